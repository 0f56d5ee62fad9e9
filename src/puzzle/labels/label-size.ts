// The default size of a maze with labels.

import { type GridName, grids } from '../../grids/registry.js';
import { silhouettes } from '../../masks/silhouettes.js';
import { findLabelOption, getLabelSequence, type LabelOptions } from './label-options.js';

interface Dimensions {
  readonly width: number;
  readonly height: number;
}

/** The options that determine the default size. */
export type SizeOptions = LabelOptions & {
  readonly grid?: GridName;
  readonly mask?: unknown;
  readonly age?: unknown;
  readonly maxNumber?: number;
  readonly timesTable?: number;
};

/** The default cell count for `math`. The solution then asks about seven questions. */
const MATH_CELL_COUNT = 104;

/** Replaces `MATH_CELL_COUNT` on the square grid if the questions are short. The solution asks about ten. */
const SHORT_MATH_CELL_COUNT = 169;

/** Replaces `MATH_CELL_COUNT` on the grids whose cells have less space for a question. */
const MATH_CELL_COUNT_BY_GRID: Partial<Record<GridName, number>> = { triangle: 54, octagon: 54 };

/** The largest sum and factor of a short question, which has at most six characters. */
const MAX_SHORT_SUM = 100;
const MAX_SHORT_FACTOR = 20;

/** The minimum width, in cells, at which a silhouette is recognizable. */
const MIN_SILHOUETTE_SIDE = 15;

/** Returns a cell count that is small enough for large labels and short distances between them. */
export const getSequenceCellCount = (labelCount = 6): number => 24 + 6 * labelCount;

/** Returns a cell count whose solution is long enough to fork no more often than the wrong branches can. */
const getQuestionCellCount = (questionCount: number): number => Math.max(42, 13 * questionCount);

/** Returns a cell count at which the questions of `math` are legible on A4 paper. */
function getMathCellCount({ math, grid = 'square', mask, age, maxNumber = 0, timesTable = 0 }: SizeOptions): number {
  const hasFactors = math === 'multiplication' || math === 'division';
  const isShort = Math.max(maxNumber, timesTable) <= (hasFactors ? MAX_SHORT_FACTOR : MAX_SHORT_SUM);
  // A mask enlarges the grid, and an age treats the count as a minimum.
  if (grid === 'square' && isShort && !mask && !age) return SHORT_MATH_CELL_COUNT;
  return MATH_CELL_COUNT_BY_GRID[grid] ?? MATH_CELL_COUNT;
}

/** Returns the default cell count for any kind of label. */
export function getDefaultCellCount(options: SizeOptions): number {
  if (options.math) return getMathCellCount(options);
  return Array.isArray(options.questions)
    ? getQuestionCellCount(options.questions.length)
    : getSequenceCellCount(getLabelSequence(options)?.length);
}

/** Returns a portrait size of about `cellCount` cells. */
function getPortraitSize(cellCount: number, grid: GridName = 'square'): Dimensions {
  if (grids[grid]?.sizeUnit === 'rings') {
    const ringCount = Math.ceil(Math.sqrt(cellCount / 3));
    return { width: ringCount, height: ringCount };
  }
  const width = Math.ceil(Math.sqrt(cellCount / 1.2));
  return { width: grid === 'triangle' ? 2 * width - 1 : width, height: Math.round(1.2 * width) };
}

/** Returns `options` with a size of about `cellCount` cells, unless another option determines the size. */
export function withDefaultSize<Options extends object>(options: Options, cellCount: number): Options {
  const { width, height, mask, reveal, grid = 'square' } = Object(options);
  if ((width ?? height ?? reveal) !== undefined) return options;
  const unmaskedSize = getPortraitSize(cellCount, grid);
  if (mask === undefined) return { ...options, ...unmaskedSize };
  if (!grids[grid as GridName]?.hasTiles || typeof mask !== 'string' || !Object.hasOwn(silhouettes, mask))
    return options;
  // A silhouette covers about half of its bounding square.
  const sideLength = Math.max(MIN_SILHOUETTE_SIDE, Math.ceil(1.5 * unmaskedSize.width));
  return { ...options, width: sideLength, height: sideLength };
}

/** Returns the default size for the labels of `options`, without a mask. */
export function getDefaultSizeForLabels(options: SizeOptions): Dimensions {
  return getPortraitSize(getDefaultCellCount(options), options.grid);
}

/** Returns `options` with a default size for its labels, if it has labels and no other option determines the size. */
export function withLabelSize<Options extends SizeOptions>(options: Options): Options {
  return findLabelOption(options) ? withDefaultSize(options, getDefaultCellCount(options)) : options;
}
