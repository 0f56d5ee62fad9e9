// Constant-time queries of single cells and passages. Code that visits every cell uses `createMazeLinks` instead.

import { MazeError, SettingError } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import type { GridSize } from '../core/grid-size.js';
import type { Maze } from '../core/maze.js';
import { findSideToward } from '../core/topology.js';
import { type Endpoint, gridOf, hasCell, validateEndpoint } from './accessors.js';

/** The wall between two adjacent cells, as each cell's index and its side that faces the other cell. */
export interface SharedWall {
  readonly cellA: number;
  readonly sideA: number;
  readonly cellB: number;
  readonly sideB: number;
}

const gridCache = new WeakMap<GridSize, { readonly grid: Grid; readonly crossings: Maze['crossings'] }>();

/** Returns `gridOf(maze)`, which takes linear time on a woven maze, from a cache that shallow copies of `maze` share. */
export function getCachedGrid(maze: Maze): Grid {
  const entry = gridCache.get(maze?.grid);
  if (entry && entry.crossings === maze.crossings && entry.grid.cellCount === maze.cells?.length) return entry.grid;
  const grid = gridOf(maze);
  gridCache.set(maze.grid, { grid, crossings: maze.crossings });
  return grid;
}

/** Whether `cell` is an integer, or an array of two or three integers. It may still lie outside the maze. */
export function isCellReference(cell: unknown): cell is Endpoint {
  if (!Array.isArray(cell)) return Number.isInteger(cell);
  return (cell.length === 2 || cell.length === 3) && cell.every(Number.isInteger);
}

/** Returns the index that `cell` refers to, without regard to the mask, or -1 for a position outside `grid`. */
export function findCellIndex(grid: Grid, cell: Endpoint): number {
  if (typeof cell === 'number') return cell;
  const [x, y, floor = 0] = cell;
  return x < 0 || y < 0 || (floor !== 0 && !grid.floor) ? -1 : grid.cellAt(x, y, floor);
}

export function formatCell(grid: Grid, cell: number): string {
  return `cell ${cell} (${grid.position(cell)})`;
}

/**
 * Returns the index of `cell`, the argument called `name`. It throws as `validateEndpoint` does, but creates no grid
 * for a valid cell.
 */
export function resolveCell(maze: Maze, grid: Grid, name: string, cell: Endpoint): number {
  const index = isCellReference(cell) ? findCellIndex(grid, cell) : -1;
  if (hasCell(maze, index)) return index;
  if (maze.mask?.[index] !== 0) return validateEndpoint(maze, name, cell);
  const reason = `is ${formatCell(grid, index)}, which is outside the mask`;
  throw new SettingError('outside-maze', name, reason, { value: `${cell}` });
}

/** Returns the wall between the arguments `cellA` and `cellB`, and throws `not-adjacent` if they share none. */
export function resolveWall(maze: Maze, endpointA: Endpoint, endpointB: Endpoint): SharedWall {
  const grid = getCachedGrid(maze);
  const cellA = resolveCell(maze, grid, 'cellA', endpointA);
  const cellB = resolveCell(maze, grid, 'cellB', endpointB);
  const sideA = findSideToward(grid, cellA, cellB);
  if (sideA >= 0) return { cellA, sideA, cellB, sideB: findSideToward(grid, cellB, cellA) };
  const message = `${formatCell(grid, cellA)} and ${formatCell(grid, cellB)} are not adjacent`;
  throw new MazeError('not-adjacent', message, { cellA, cellB });
}

/** Whether both cells record the wall as open, which is what the solvers require of a passage. */
export function isWallOpen({ cells }: Maze, { cellA, sideA, cellB, sideB }: SharedWall): boolean {
  return ((cells[cellA] >> sideA) & (cells[cellB] >> sideB) & 1) === 1;
}

/**
 * Tests whether a passage joins two adjacent cells. A passage with a locked door counts.
 *
 * @param maze - The maze to query.
 * @param cellA - A cell index, `[x, y]` or `[x, y, floor]`.
 * @param cellB - A cell that is adjacent to `cellA`, also across a seam, a stair or a tunnel.
 * @returns `true` for a passage and `false` for a wall.
 * @throws MazeError `not-adjacent`; SettingError `outside-maze` or `not-a-cell` for a cell that the maze lacks.
 */
export function hasPassage(maze: Maze, cellA: Endpoint, cellB: Endpoint): boolean {
  return isWallOpen(maze, resolveWall(maze, cellA, cellB));
}

/**
 * Lists the cells that a passage joins to `cell`, including those behind a locked door.
 *
 * @param maze - The maze to query.
 * @param cell - A cell index, `[x, y]` or `[x, y, floor]`.
 * @returns Cell indexes, in the order of `gridOf(maze).sides(cell)`.
 * @throws SettingError `outside-maze` or `not-a-cell` for a cell that the maze lacks.
 */
export function getConnectedCells(maze: Maze, cell: Endpoint): number[] {
  const grid = getCachedGrid(maze);
  const index = resolveCell(maze, grid, 'cell', cell);
  const connectedCells: number[] = [];
  for (const side of grid.sides(index)) {
    const neighbour = grid.neighbour(index, side);
    if (!hasCell(maze, neighbour)) continue;
    const wall = { cellA: index, sideA: side, cellB: neighbour, sideB: findSideToward(grid, neighbour, index) };
    if (isWallOpen(maze, wall)) connectedCells.push(neighbour);
  }
  return connectedCells;
}
