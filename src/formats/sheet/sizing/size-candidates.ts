// Lists the grid sizes that a maze kind can have in a book or on a sheet, with their cell counts.

import { type Box, computeGridBounds, insetBox } from '../../../grids/box.js';
import { createBoundedGrid, createGrid, type GridSize } from '../../../grids/size.js';
import { rasterizeMask } from '../../../masks/mask-options.js';
import { getArrowMargin, getFittingPitch } from '../print-sizes.js';
import { computeSizeForSpan, type MazeKind } from './maze-kind.js';

export interface SizeCandidate {
  readonly size: GridSize;
  /** Number of cells. For a masked maze this is an estimate. */
  readonly cellCount: number;
}

/** Ratio between consecutive spans that `listSizeCandidates` tries. */
const SPAN_GROWTH_FACTOR = 1.02;

/**
 * Minimum cell count of a derived size. A smaller maze cannot have two junctions on its solution. Sizes that the user
 * sets are exempt.
 */
export const MIN_CELL_COUNT = 12;

/** Width in square cells at which the coverage of a mask is measured. */
const SAMPLE_SPAN = 30;

/** Returns the largest cell pitch, in points, at which an unmasked grid of `size` and its arrows fit in `area`. */
export function computePitchInArea(size: GridSize, area: Box): number {
  return getFittingPitch(insetBox(area, getArrowMargin(area), 0), computeGridBounds(createGrid(size)));
}

export function countPuzzleCells({ mask }: MazeKind, size: GridSize, invert = false): number {
  if (!mask) return createGrid(size).cellCount;
  return rasterizeMask(createBoundedGrid(size), mask, invert).reduce((sum, isInside) => sum + isInside, 0);
}

/**
 * Returns whether any spec has fewer than MIN_CELL_COUNT cells. Sizes only grow, so only the first spec of each kind is
 * counted.
 */
export function hasUndersizedSpec(specs: readonly { kind: MazeKind; size: GridSize }[], invert?: boolean): boolean {
  const firstSizes = new Map(specs.toReversed().map(({ kind, size }) => [kind, size]));
  return [...firstSizes].some(([kind, size]) => countPuzzleCells(kind, size, invert) < MIN_CELL_COUNT);
}

/**
 * Returns sizes in ascending order, from the smallest at which `kind` is recognizable to the largest whose pitch in
 * `area` is at least `minPitch`. The result may be empty. `heightRatio` is the height divided by the width of an
 * unmasked maze.
 */
export function listSizeCandidates(
  kind: MazeKind,
  heightRatio: number,
  area: Box,
  minPitch: number,
  invert = false,
): SizeCandidate[] {
  const getSizeAtSpan = (spanX: number): GridSize =>
    computeSizeForSpan(kind, [spanX, spanX * heightRatio], Number.POSITIVE_INFINITY);
  const sampleSize = getSizeAtSpan(SAMPLE_SPAN);
  const maskCoverage = countPuzzleCells(kind, sampleSize, invert) / createGrid(sampleSize).cellCount;
  const sizes: SizeCandidate[] = [];
  for (let spanX = 2; ; spanX *= SPAN_GROWTH_FACTOR) {
    const size = getSizeAtSpan(spanX);
    if (computePitchInArea(size, area) < minPitch) return sizes;
    const cellCount = maskCoverage * createGrid(size).cellCount;
    if (cellCount !== sizes.at(-1)?.cellCount) sizes.push({ size, cellCount });
  }
}

/**
 * Returns the size whose cell count is closest to `targetCellCount` by ratio, and that ratio (at least 1). If `sizes`
 * is empty, the ratio is infinite.
 */
export function findNearestSize(
  sizes: readonly SizeCandidate[],
  targetCellCount: number,
): { size?: GridSize; cellCountRatio: number } {
  let nearest: { size?: GridSize; cellCountRatio: number } = { cellCountRatio: Number.POSITIVE_INFINITY };
  for (const candidate of sizes) {
    const cellCountRatio = Math.max(candidate.cellCount / targetCellCount, targetCellCount / candidate.cellCount);
    if (cellCountRatio < nearest.cellCountRatio) nearest = { size: candidate.size, cellCountRatio };
  }
  return nearest;
}

/** Minimum cell count at which a theme's illustration or silhouette is usable as a puzzle. */
export const MIN_SHAPE_CELL_COUNT = 16;

/** Returns the size candidates of a theme silhouette that fills `area`, in ascending order. */
export function listSilhouetteSizes(kind: MazeKind, area: Box, minPitch: number, invert = false): SizeCandidate[] {
  // Add 3% to `minPitch`, because mask repair thickens narrow parts and so enlarges the shape slightly.
  const sizes = listSizeCandidates(kind, 1, insetBox(area, 0, getArrowMargin(area)), 1.03 * minPitch, invert);
  return sizes.filter(({ cellCount }) => cellCount >= MIN_SHAPE_CELL_COUNT);
}
