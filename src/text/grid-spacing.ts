// Converts between the size of a grid, in rows and columns, and its extent in cell pitches.

import type { Point } from '../core/topology.js';
import type { GridName } from '../grids/registry.js';
import { createGrid, type GridSize } from '../grids/size.js';
import type { CellSpacing } from './text-layout.js';

/** Returns the distances between adjacent columns and between adjacent rows of the grid `type`, in cell pitches. */
export function getCellSpacing(type: GridSize['type']): CellSpacing {
  const [small, large] = [2, 4].map((side) => createGrid({ type, width: side, height: side }).extent);
  return [(large[0] - small[0]) / 2, (large[1] - small[1]) / 2];
}

/** Returns the horizontal offset between adjacent rows, in cell pitches. */
export function getRowStagger(type: GridSize['type']): number {
  const grid = createGrid({ type, width: 2, height: 2 });
  const [upperX, lowerX] = [0, 1].map((row) => grid.center(grid.cellAt(0, row))[0]);
  return Math.abs(lowerX - upperX);
}

/** Returns the smallest grid size that covers `extent`, which is in cell pitches. */
export function getCoveringGridSize(type: GridName, extent: Point): GridSize {
  const [width, height] = getCellSpacing(type).map((spacing, axis) => Math.ceil(extent[axis] / spacing - 1e-9));
  return { type, width, height };
}

/** Returns the extent, in cell pitches, that the full rows and columns of a grid cover. */
export function getGridExtent({ type, width, height }: GridSize): Point {
  const [columnSpacing, rowSpacing] = getCellSpacing(type);
  return [width * columnSpacing + 1e-9, height * rowSpacing + 1e-9];
}
