// Chooses sizes and levels for books that use the puzzle designer. Within one level, solving effort grows with the cell
// count. So each puzzle index gets a target cell count, and its grid and shape get the size closest to that count.

import { getGrowthExponent, MIN_CELLS_BY_LEVEL, selectLevel } from '../formats/sheet/sizing/levels.js';
import type { MazeKind } from '../formats/sheet/sizing/maze-kind.js';
import {
  computePitchInArea,
  countPuzzleCells,
  findNearestSize,
  listSizeCandidates,
  type SizeCandidate,
} from '../formats/sheet/sizing/size-candidates.js';
import type { Box } from '../grids/box.js';
import type { GridSize } from '../grids/size.js';
import type { GenerateOptions } from '../options/generate-options.js';
import type { Difficulty } from '../puzzle/difficulty.js';
import { getAgeProfile } from '../render/age-profiles.js';
import {
  createPuzzleSpecs,
  getProgressFraction,
  memoizeByKindAndSize,
  type PuzzleSpec,
  type ResolvedBookOptions,
} from './puzzle-specs.js';

/** A scheduled maze kind is kept if one of its sizes is within this factor of the target cell count. */
const MAX_CELL_COUNT_RATIO = 1.2;

/** A circular or masked maze covers less of the page, so its pitch may be smaller by up to this factor. */
const MAX_PITCH_REDUCTION = 1.7;

/** The usable sizes of each maze kind, in ascending order. */
type SizesByKind = ReadonlyMap<MazeKind, SizeCandidate[]>;

/** Returns the largest cell count of each kind that has a usable size. */
function listMaxCellCounts(sizesByKind: SizesByKind): number[] {
  return [...sizesByKind.values()].flatMap((sizes) => sizes.at(-1)?.cellCount ?? []);
}

/** Assigns each spec a level that its cell count supports, without changing its size. */
function assignLevels(specs: readonly PuzzleSpec[], invert?: boolean, requestedLevel?: Difficulty): PuzzleSpec[] {
  const countCells = memoizeByKindAndSize(({ kind, size }) => countPuzzleCells(kind, size, invert));
  const cellCounts = specs.map(countCells);
  const maxCellCount = Math.max(...cellCounts);
  return specs.map((spec, index) => ({
    ...spec,
    level: selectLevel(getProgressFraction(index, specs.length), cellCounts[index], maxCellCount, requestedLevel),
  }));
}

/**
 * Selects a maze kind and a size with about `cellCount` cells. Prefers `scheduledKind`, then a kind with the same grid,
 * then any kind. If none is close enough, uses the closest.
 */
function selectKindAndSize(
  scheduledKind: MazeKind,
  sizesByKind: SizesByKind,
  cellCount: number,
  puzzleIndex: number,
): [MazeKind, GridSize] {
  const candidates = [...sizesByKind].map(([kind, sizes]) => ({ kind, ...findNearestSize(sizes, cellCount) }));
  const closeCandidates = candidates.filter(({ cellCountRatio }) => cellCountRatio <= MAX_CELL_COUNT_RATIO);
  const groupsByPreference = [
    closeCandidates.filter(({ kind }) => kind === scheduledKind),
    // Small unmasked sizes differ widely in cell count, so allow a larger ratio before replacing the kind.
    candidates.filter(
      ({ kind, cellCountRatio }) =>
        kind === scheduledKind &&
        !kind.mask &&
        cellCountRatio <= MAX_CELL_COUNT_RATIO ** 2 &&
        cellCount < MIN_CELLS_BY_LEVEL.medium,
    ),
    closeCandidates.filter(({ kind }) => kind.grid === scheduledKind.grid),
    closeCandidates,
    candidates.toSorted((a, b) => a.cellCountRatio - b.cellCountRatio).slice(0, 1),
  ];
  const group = groupsByPreference.find(({ length }) => length > 0) ?? candidates;
  const { kind, size } = group[puzzleIndex % group.length];
  return [kind, size as GridSize];
}

/**
 * Returns the puzzle specs for a book that uses the puzzle designer. The parameters are those of `createPuzzleSpecs`.
 */
export function createGradedPuzzleSpecs(
  bookOptions: ResolvedBookOptions,
  mazeOptions: GenerateOptions,
  mazeArea: Box,
  getMinPitch: (kind: MazeKind) => number,
): PuzzleSpec[] {
  const baseSpecs = createPuzzleSpecs(bookOptions, mazeOptions, mazeArea, getMinPitch);
  const { invert, difficulty, width, height } = mazeOptions;
  const hasSizes = Boolean(width ?? height ?? bookOptions.minSize ?? bookOptions.maxSize);
  // If the user set both `difficulty` and a size, use both unchanged.
  const fixedLevel = hasSizes ? difficulty : undefined;
  const getSpecsWithBaseSizes = (): PuzzleSpec[] =>
    fixedLevel ? baseSpecs : assignLevels(baseSpecs, invert, difficulty);
  // Keep explicit sizes if there is only one maze kind. A mask with a `cells` bitmap also fixes the size.
  if ((hasSizes && !bookOptions.grids && !bookOptions.shapes) || Object(mazeOptions.mask).cells)
    return getSpecsWithBaseSizes();

  const squareGridOptions: ResolvedBookOptions = {
    ...bookOptions,
    count: 2,
    grids: ['square'],
    ageKinds: undefined,
    shapes: undefined,
  };
  const [firstSize, lastSize] = createPuzzleSpecs(squareGridOptions, { width, height }, mazeArea, getMinPitch).map(
    ({ size }) => size,
  );
  // Keep explicit sizes that are below the minimum pitch, so that the caller reports the error.
  if (hasSizes && computePitchInArea(lastSize, mazeArea) < getMinPitch({ grid: 'square' }))
    return getSpecsWithBaseSizes();
  const minCellCount = difficulty && !fixedLevel ? MIN_CELLS_BY_LEVEL[difficulty] : 0;
  const lastCellCount = Math.max(minCellCount, lastSize.width * lastSize.height);
  const minPitch =
    (computePitchInArea(lastSize, mazeArea) * Math.sqrt((lastSize.width * lastSize.height) / lastCellCount)) /
    MAX_PITCH_REDUCTION;
  const createSizesEntry = (kind: MazeKind): [MazeKind, SizeCandidate[]] => [
    kind,
    listSizeCandidates(
      kind,
      lastSize.height / lastSize.width,
      mazeArea,
      Math.max(mazeOptions.mask ? 0 : minPitch, getMinPitch(kind)),
      invert,
    ),
  ];
  const scheduledKinds = [...new Set(baseSpecs.map(({ kind }) => kind))];
  const [firstKind] = scheduledKinds;
  const createSizesByKind = (age?: number): SizesByKind => {
    const kinds = scheduledKinds.filter((kind) => kind.age === age);
    // An age may have only a few puzzles, so the book's first kind is an additional replacement.
    const sizesByKind = new Map(
      (age === firstKind.age ? kinds : [...kinds, { ...firstKind, age }]).map(createSizesEntry),
    );
    if (listMaxCellCounts(sizesByKind).length === 0 && bookOptions.shapes)
      sizesByKind.set(...createSizesEntry({ grid: firstKind.grid, age }));
    return sizesByKind;
  };
  // Without an age range, the only key is undefined.
  const sizesByAge = new Map(
    [...new Set(scheduledKinds.map(({ age }) => age))].map((age) => [age, createSizesByKind(age)]),
  );
  const sizeTables = [...sizesByAge.values()];
  if (sizeTables.some((sizesByKind) => listMaxCellCounts(sizesByKind).length === 0)) return getSpecsWithBaseSizes();

  const minAvailableCount = Math.min(...[...sizeTables[0].values()].flat().map(({ cellCount }) => cellCount));
  // In a children's book with `shapes`, cap the cell count at one that every shape can reach, so that none is replaced.
  const keepsAllShapes = bookOptions.shapes && getAgeProfile(bookOptions)?.isChild;
  const getMaxAvailableCount = (sizesByKind: SizesByKind): number =>
    (keepsAllShapes ? Math.min : Math.max)(...listMaxCellCounts(sizesByKind));
  const maxAvailableCount = Math.max(...sizeTables.map(getMaxAvailableCount));
  const [startCellCount, endCellCount] = [firstSize.width * firstSize.height, lastCellCount].map((cellCount) =>
    Math.min(maxAvailableCount, Math.max(minAvailableCount, cellCount)),
  );
  return baseSpecs.map(({ kind: scheduledKind }, index): PuzzleSpec => {
    const progress = getProgressFraction(index, baseSpecs.length);
    const growthExponent = getGrowthExponent(progress, fixedLevel ? undefined : difficulty);
    const sizesByKind = sizesByAge.get(scheduledKind.age) as SizesByKind;
    const targetCellCount = Math.round(
      Math.min(
        endCellCount,
        getMaxAvailableCount(sizesByKind),
        Math.max(minCellCount, startCellCount * (endCellCount / startCellCount) ** growthExponent),
      ),
    );
    const [kind, size] = selectKindAndSize(scheduledKind, sizesByKind, targetCellCount, index);
    return {
      kind,
      size,
      level: fixedLevel ?? selectLevel(progress, targetCellCount, endCellCount, difficulty),
      replacedKind: kind === scheduledKind ? undefined : scheduledKind,
    };
  });
}
