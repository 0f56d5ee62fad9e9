// The sizes and shapes at which each scaling case runs.

import { optionName } from 'mazewright';
import { SCALING_CASES } from './cases.mjs';

/** The width and height, in cells, assumed for a book's puzzles. The book chooses their actual sizes. */
const BOOK_PUZZLE_SIZE = 20;
const CORRIDOR_WIDTH = 3;

const computeSquareSize = (cellCount) => ({
  width: Math.round(Math.sqrt(cellCount)),
  height: Math.round(Math.sqrt(cellCount)),
});
const defineStripShape = (width) => (cellCount) => ({ width, height: Math.ceil(cellCount / width) });

/** Returns `maskRows`, a text mask of a serpentine corridor that fills a square of `cellCount` cells. */
function createSerpentineShape(cellCount) {
  const { width, height } = computeSquareSize(cellCount);
  const connectorRows = ['#'.repeat(CORRIDOR_WIDTH).padEnd(width), '#'.repeat(CORRIDOR_WIDTH).padStart(width)];
  const rows = Array.from({ length: height }, (_, y) =>
    y % (CORRIDOR_WIDTH + 1) < CORRIDOR_WIDTH
      ? '#'.repeat(width)
      : connectorRows[Math.floor(y / (CORRIDOR_WIDTH + 1)) % 2],
  );
  return { maskRows: rows.join('\n') };
}

/** Each value is `[fraction of the case's cell count, function from a cell count to size or mask options]`. */
export const SCALING_SHAPES = {
  small: [0.01, computeSquareSize],
  medium: [0.1, computeSquareSize],
  large: [1, computeSquareSize],
  '1xN': [0.03, defineStripShape(1)],
  '7xN': [0.03, defineStripShape(7)],
  Nx7: [0.03, (cellCount) => ({ width: Math.ceil(cellCount / 7), height: 7 })],
  serpentine: [0.03, createSerpentineShape],
};

export const NARROW_SHAPES = ['1xN', '7xN', 'Nx7', 'serpentine'];

/** Returns the cell count and options of case `name` in `shape`, or undefined if the case does not support `shape`. */
export function resolveCaseRun(name, shape) {
  const { cellCount: maxCellCount, getOptions } = SCALING_CASES.find((scalingCase) => scalingCase.name === name);
  const [cellFraction, createShapeOptions] = SCALING_SHAPES[shape];
  const cellCount = maxCellCount * cellFraction;
  const options = getOptions(cellCount);
  if (options.job) {
    const count = Math.round(cellCount / (options.width ?? BOOK_PUZZLE_SIZE) ** 2);
    return createShapeOptions === computeSquareSize ? { cellCount, options: { ...options, count } } : undefined;
  }
  if (
    createShapeOptions === createSerpentineShape &&
    (options.mask ?? options.maskText ?? options.reveal ?? options.illustration)
  )
    return undefined;
  // Use Kruskal for narrow shapes: Wilson's time is quadratic in their length, which would hide the cost of the case.
  const isDesigned = ['difficulty', 'reveal', 'spell', 'countBy', 'labels', 'math'].some((name) => name in options);
  const algorithm = createShapeOptions === computeSquareSize || isDesigned ? undefined : 'kruskal';
  return { cellCount, options: { algorithm, ...createShapeOptions(cellCount / (options.floors ?? 1)), ...options } };
}

/** Converts library options to `[name, string value]` pairs, named as CLI flags and URL parameters are. */
export function toOptionEntries({ width, height = width, ...options }) {
  return Object.entries({ size: width && `${width}x${height}`, ...options })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [optionName(name), String(value)]);
}

/**
 * Returns, for each of `cases`, the results of `measureCase(options)` by shape. Uses the three square sizes but only
 * one narrow shape, because each run starts a process or loads a page.
 */
export async function collectResults(cases, measureCase) {
  const caseResults = [];
  for (const { name } of cases) {
    const results = {};
    for (const shape of ['small', 'medium', 'large', '7xN']) {
      const caseRun = resolveCaseRun(name, shape);
      if (caseRun) results[shape] = await measureCase(caseRun.options);
    }
    caseResults.push(results);
  }
  return caseResults;
}
