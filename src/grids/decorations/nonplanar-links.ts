// A non-planar link crosses a seam or follows a stair, so its two cells are not adjacent in the drawing.

import type { Grid } from '../../core/grid.js';
import { findSideToward, getVectorLength, type Point } from '../../core/topology.js';

/** The distance that a route line extends beyond a seam, in cell pitches. */
export const SEAM_OVERSHOOT = 0.3;

export const getFlatGrid = (grid: Grid): Grid => grid.flat ?? grid;

export function isNonPlanarLink(grid: Grid, cell: number, other: number): boolean {
  return grid.flat !== undefined && findSideToward(grid.flat, cell, other) < 0;
}

/** Returns the point `distance` cell pitches outward from the midpoint of the wall at `side` of `cell`. */
export function getPointBeyondWall(grid: Grid, cell: number, side: number, distance: number): Point {
  const { from, to } = grid.wall(cell, side);
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const scale = distance / getVectorLength(dx, dy);
  return [from[0] + dx / 2 + scale * dy, from[1] + dy / 2 - scale * dx];
}

/**
 * Converts `path`, a list of cells, to polylines through the cell centers. Each non-planar link starts a new polyline.
 * At a seam, both polylines extend beyond the border.
 */
export function buildPathPolylines(grid: Grid, path: readonly number[]): Point[][] {
  const polylines: Point[][] = [[]];
  const getOvershootPoints = (cell: number, other: number): Point[] => {
    const side = findSideToward(grid, cell, other);
    return side >= 0 && grid.sideKind?.(cell, side) === 'seam'
      ? [getPointBeyondWall(grid, cell, side, SEAM_OVERSHOOT)]
      : [];
  };
  for (const [index, cell] of path.entries()) {
    if (index > 0 && isNonPlanarLink(grid, path[index - 1], cell)) {
      polylines[polylines.length - 1].push(...getOvershootPoints(path[index - 1], cell));
      polylines.push(getOvershootPoints(cell, path[index - 1]));
    }
    polylines[polylines.length - 1].push(grid.center(cell));
  }
  return polylines;
}

/** Bit flags for the stairs of a cell. */
export const STAIR_UP = 1;
export const STAIR_DOWN = 2;

export function getStairBits(grid: Grid, cells: Uint8Array, cell: number): number {
  return grid.withStairsAt ? cells[cell] >> (grid.sideCount - 2) : 0;
}

/** Returns the cells that have any stair in `stairBits`: `STAIR_UP`, `STAIR_DOWN` or both. */
export function findCellsWithStairs(grid: Grid, cells: Uint8Array, stairBits: number): number[] {
  const stairCells: number[] = [];
  for (let cell = 0; grid.floor && cell < cells.length; cell++)
    if (getStairBits(grid, cells, cell) & stairBits) stairCells.push(cell);
  return stairCells;
}
