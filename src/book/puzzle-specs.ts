import type { Illustration } from '../core/artwork.js';
import { RelatedSettingError } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import type { Point } from '../core/topology.js';
import { getArrowMargin, getFittingPitch } from '../formats/sheet/print-sizes.js';
import { getGrowthExponent } from '../formats/sheet/sizing/levels.js';
import {
  computeSizeForSpan,
  computeSpanInArea,
  MAX_PITCH_REDUCTION,
  type MazeKind,
} from '../formats/sheet/sizing/maze-kind.js';
import { type Box, computeGridBounds, insetBox } from '../grids/box.js';
import { grids } from '../grids/registry.js';
import { createBoundedGrid, createGrid, type GridSize, parseGridSize } from '../grids/size.js';
import { assertGridSupportsMasks, type MaskSource, rasterizeMask, resolveGridSize } from '../masks/mask-options.js';
import type { GenerateOptions } from '../options/generate-options.js';
import { type Difficulty, difficulties } from '../puzzle/difficulty.js';
import { getAgeProfile, getPitchRange, SINGLE_PUZZLE_PROGRESS } from '../render/age-profiles.js';
import { getPuzzleAge } from './age-range.js';
import { LARGE_PRINT_PITCH_RANGE } from './large-print.js';
import { type BookOptionValues, NO_SHAPE } from './settings.js';
import type { NamedIllustration, PuzzleScene } from './themes/theme.js';

/** Cell pitches of the first and the last puzzle, in points, if neither sizes nor an age profile apply. */
const DEFAULT_FIRST_PITCH = 44;
const DEFAULT_LAST_PITCH = 13;
/** Minimum length of the shorter side of a derived size, in square cells, if no age profile applies. */
const MIN_SPAN = 6;

/** Validated book options. If `ageKinds` is set, the puzzles cycle through those of their age instead of `grids`. */
export interface ResolvedBookOptions extends BookOptionValues {
  readonly ageKinds?: readonly MazeKind[];
  /** The grid type and style of the theme's illustrations. Not set if the book has none. */
  readonly illustrationKind?: MazeKind;
}

/** A maze kind that a puzzle does not have. It has either a mask or an `illustration`. */
export type OmittedArtwork = MazeKind & { readonly illustration?: Illustration };

/** A theme's illustration at the size of one puzzle. */
export interface FittedIllustration {
  readonly illustration: NamedIllustration;
  readonly grid: Grid;
  /** The cells of the upper and the lower endpoint. */
  readonly endpointCells: readonly [number, number];
}

/** The parameters from which one puzzle is generated. */
export interface PuzzleSpec {
  /** Puzzles of equal kind share one object, so kinds can be compared by identity. */
  readonly kind: MazeKind;
  readonly size: GridSize;
  readonly level: Difficulty;
  /** The scheduled kind, if it was replaced because it has no recognizable size near the target cell count. */
  readonly replacedKind?: MazeKind;
  /** The illustration or silhouette that the user's theme has for this puzzle, if an icon border replaced it. */
  readonly omittedArtwork?: OmittedArtwork;
  readonly artwork?: FittedIllustration;
  readonly scene?: PuzzleScene;
}

/**
 * Maps a puzzle index to the range 0 (first) to 1 (last). A single puzzle gets 0.4, which selects the `medium` level.
 */
export function getProgressFraction(index: number, count: number): number {
  return count > 1 ? index / (count - 1) : SINGLE_PUZZLE_PROGRESS;
}

function throwPerPuzzleConflict(optionName: string, otherOptionName: string): never {
  throw new RelatedSettingError(
    'conflict',
    optionName,
    (formatName) => `cannot be combined with ${formatName(otherOptionName)}, which applies to all puzzles`,
    { other: otherOptionName },
  );
}

/**
 * Returns the maze kind of each puzzle. The mask cycle shifts by one after each grid cycle, so that every grid is
 * eventually combined with every mask. A grid without mask support gets none.
 */
function assignMazeKinds(bookOptions: ResolvedBookOptions, mazeOptions: GenerateOptions): MazeKind[] {
  if (bookOptions.grids && mazeOptions.grid) throwPerPuzzleConflict('grids', 'grid');
  if (bookOptions.shapes && mazeOptions.mask) throwPerPuzzleConflict('shapes', 'mask');
  const allKinds =
    bookOptions.ageKinds ?? (bookOptions.grids ?? [mazeOptions.grid ?? 'square']).map((grid): MazeKind => ({ grid }));
  const masks = bookOptions.shapes?.map((shape) => (shape === NO_SHAPE ? undefined : (shape as MaskSource))) ?? [
    mazeOptions.mask,
  ];
  if (masks.some(Boolean) && !allKinds.some(({ grid }) => grids[grid].takesMasks))
    assertGridSupportsMasks(allKinds[0].grid, bookOptions.shapes ? 'shapes' : 'mask');
  const distinctKinds: MazeKind[] = [];
  return Array.from({ length: bookOptions.count }, (_, index) => {
    const age = getPuzzleAge(bookOptions.age, getProgressFraction(index, bookOptions.count));
    const kindCycle = allKinds.filter((kind) => (kind.age ?? age) === age);
    const { grid, style, weave } = kindCycle[index % kindCycle.length];
    const maskIndex = (index % kindCycle.length) + Math.floor(index / kindCycle.length);
    const mask = grids[grid].takesMasks ? masks[maskIndex % masks.length] : undefined;
    const isSameKind = (kind: MazeKind): boolean =>
      kind.grid === grid && kind.mask === mask && kind.style === style && kind.weave === weave && kind.age === age;
    if (!distinctKinds.some(isSameKind)) distinctKinds.push({ grid, mask, style, weave, age });
    return distinctKinds.find(isSameKind) as MazeKind;
  });
}

/** Returns the cell pitches of the first and the last puzzle in `mazeArea`, in points. */
function getBookPitchRange(bookOptions: ResolvedBookOptions, mazeArea: Box): number[] {
  const { age, largePrint, passage } = bookOptions;
  return [DEFAULT_FIRST_PITCH, DEFAULT_LAST_PITCH].map((defaultPitch, progress) => {
    const ageProfile = getAgeProfile(bookOptions, getPuzzleAge(age, progress));
    const pitch = ageProfile ? getPitchRange(ageProfile, mazeArea)[progress] : defaultPitch;
    return largePrint && !passage ? Math.max(pitch, LARGE_PRINT_PITCH_RANGE[progress]) : pitch;
  });
}

/**
 * Returns the puzzle specs in page order, with sizes that grow geometrically. `mazeArea` is the space for one maze, in
 * points, and `getMinPitch` returns the minimum pitch of a kind.
 */
export function createPuzzleSpecs(
  bookOptions: ResolvedBookOptions,
  mazeOptions: GenerateOptions,
  mazeArea: Box,
  getMinPitch: (kind: MazeKind) => number,
): PuzzleSpec[] {
  const { count, minSize, maxSize } = bookOptions;
  const kinds = assignMazeKinds(bookOptions, mazeOptions);
  const fixedSize = (mazeOptions.width ?? mazeOptions.height) ? parseGridSize(mazeOptions) : undefined;
  if (fixedSize && (minSize || maxSize)) throwPerPuzzleConflict(minSize ? 'minSize' : 'maxSize', 'size');
  const [firstSize, lastSize] = [minSize, maxSize].map(
    (size) => fixedSize ?? (size && parseGridSize({ ...mazeOptions, ...size })),
  );
  if (firstSize && lastSize && firstSize.width * firstSize.height > lastSize.width * lastSize.height) {
    throw new RelatedSettingError(
      'sizes-reversed',
      'minSize',
      (formatName) =>
        `(${firstSize.width}x${firstSize.height}) must not exceed ${formatName('maxSize')} (${lastSize.width}x${lastSize.height})`,
    );
  }
  // Without `grids` and `shapes`, explicit sizes are used exactly. Otherwise they are spans in square cells, which are
  // converted for each kind.
  const usesExactSizes = (firstSize ?? lastSize) && !bookOptions.grids && !bookOptions.shapes;
  const ageProfile = getAgeProfile(bookOptions);
  const [firstPitch, lastPitch] = getBookPitchRange(bookOptions, mazeArea);
  const [firstAge, lastAge] = [0, 1].map((progress) => getPuzzleAge(bookOptions.age, progress));
  /** Returns the spans of the first and the last puzzle. Each derived span has at least its minimum pitch. */
  const computeSpanRange = ([firstMinPitch, lastMinPitch]: number[]): [from: Point, to: Point] => {
    const computeSpanAtPitch = (pitch: number, minPitch: number): Point => {
      const span = computeSpanInArea(mazeArea, pitch, minPitch, ageProfile ? undefined : MIN_SPAN);
      const size = usesExactSizes && computeSizeForSpan(kinds[0], span, span[0]);
      return size ? [size.width, size.height] : span;
    };
    let firstSpan: Point = firstSize
      ? [firstSize.width, firstSize.height]
      : computeSpanAtPitch(
          Math.max(firstPitch, ageProfile && !bookOptions.passage ? 0 : 1.7 * firstMinPitch),
          firstMinPitch,
        );
    let lastSpan: Point = lastSize ? [lastSize.width, lastSize.height] : computeSpanAtPitch(lastPitch, lastMinPitch);
    if (!firstSize && (firstSpan[0] > lastSpan[0] || firstSpan[1] > lastSpan[1])) firstSpan = lastSpan;
    if (!lastSize && (firstSpan[0] > lastSpan[0] || firstSpan[1] > lastSpan[1])) lastSpan = firstSpan;
    return [firstSpan, lastSpan];
  };
  const levelCount = difficulties.length;
  return kinds.map((kind, index) => {
    const minPitch = getMinPitch(kind);
    const [firstSpan, lastSpan] = computeSpanRange(
      [firstAge, lastAge].map((age) => (age === kind.age ? minPitch : getMinPitch({ ...kind, age }))),
    );
    const progress = getProgressFraction(index, count);
    const level = mazeOptions.difficulty ?? difficulties[Math.min(levelCount - 1, Math.floor(progress * levelCount))];
    const growthExponent = getGrowthExponent(progress, firstSize || lastSize ? undefined : mazeOptions.difficulty);
    const [spanX, spanY] = [0, 1].map((axis) => firstSpan[axis] * (lastSpan[axis] / firstSpan[axis]) ** growthExponent);
    const exactSize = { grid: kind.grid, width: Math.round(spanX), height: Math.round(spanY) };
    // A mask with a `cells` bitmap determines the grid size.
    if (Object(kind.mask).cells)
      return { kind, level, size: resolveGridSize(kind.mask, firstSize || lastSize ? exactSize : kind) };
    const maxSpanX = lastSize ? Math.max(firstSpan[0], lastSpan[0]) : 1.2 * lastSpan[0];
    if (usesExactSizes) return { kind, level, size: parseGridSize(exactSize) };
    const spec = { kind, level, size: computeSizeForSpan(kind, [spanX, spanY], maxSpanX) };
    // If the user set no size, shrink the derived size until its pitch reaches `minPitch`.
    for (let shrinkFactor = 0.97; !firstSize && !lastSize && shrinkFactor > 0.3; shrinkFactor -= 0.03) {
      if (
        getFittingPitch(insetBox(mazeArea, getArrowMargin(mazeArea), 0), computeGridBounds(createGrid(spec.size))) >=
        minPitch
      )
        break;
      spec.size = computeSizeForSpan(
        kind,
        [shrinkFactor * spanX, shrinkFactor * spanY],
        shrinkFactor * Math.min(maxSpanX, MAX_PITCH_REDUCTION * spanX),
      );
    }
    return spec;
  });
}

/** Returns the bounding box of a puzzle in cell pitches, without generating the maze. */
export function computeSpecBounds({ kind, size }: PuzzleSpec, invert = false): Box {
  if (!kind.mask) return computeGridBounds(createGrid(size));
  const grid = createBoundedGrid(size);
  return computeGridBounds(grid, rasterizeMask(grid, kind.mask, invert));
}

/** Returns a function that calls `computeValue` once for each combination of a kind and a size. */
export function memoizeByKindAndSize<Value>(computeValue: (spec: PuzzleSpec) => Value): (spec: PuzzleSpec) => Value {
  const cache = new Map<MazeKind, Map<string, Value>>();
  return (spec) => {
    const valuesBySize = cache.get(spec.kind) ?? new Map<string, Value>();
    const key = `${spec.size.width}x${spec.size.height}`;
    const value = valuesBySize.get(key) ?? computeValue(spec);
    cache.set(spec.kind, valuesBySize.set(key, value));
    return value;
  };
}
