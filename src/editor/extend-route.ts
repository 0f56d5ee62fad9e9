import { throwInvalidArgument } from '../core/errors.js';
import type { Maze } from '../core/maze.js';
import { type Endpoint, hasCell } from '../maze/accessors.js';
import { getCachedGrid, resolveCell } from '../maze/adjacency.js';

/** A pointer that moves quickly, or cuts a corner, skips cells. At most this many are filled in. */
const MAX_SKIPPED_CELLS = 2;

/**
 * Updates a route that a user is drawing, for the cell under the pointer. Walls are ignored, because the route is the
 * input of `designPuzzle`.
 *
 * @param maze - The maze whose grid and mask the route lies on.
 * @param route - The cell indexes drawn so far, possibly none. It is not modified.
 * @param cell - A cell index or `[x, y]`.
 * @returns The route that ends at `cell`: truncated if it contains `cell`, and otherwise extended through at most two
 *   unused cells. If `cell` is the last cell or is out of reach, `route` itself.
 * @throws SettingError `outside-maze` or `not-a-cell` for a cell that the maze lacks.
 */
export function extendRoute(maze: Maze, route: number[], cell: Endpoint): number[] {
  const grid = getCachedGrid(maze);
  if (!Array.isArray(route)) throwInvalidArgument('route', 'an array of cell indexes', route);
  const invalidIndex = route.findIndex((routeCell) => !hasCell(maze, routeCell));
  if (invalidIndex >= 0)
    throwInvalidArgument(`route[${invalidIndex}]`, 'the index of a cell of the maze', route[invalidIndex]);
  const target = resolveCell(maze, grid, 'cell', cell);
  if (route.length === 0) return [target];
  const lastCell = route[route.length - 1];
  if (target === lastCell) return route;
  if (route.includes(target)) return route.slice(0, route.indexOf(target) + 1);

  const usedCells = new Set(route);
  const extendPath = (path: number[]): number[][] => {
    const end = path.at(-1) ?? lastCell;
    const neighbours = grid.sides(end).map((side) => grid.neighbour(end, side));
    return neighbours.filter((next) => hasCell(maze, next) && !usedCells.has(next)).map((next) => [...path, next]);
  };
  // Among the shortest paths, the one with the lowest cost is nearest to the straight line.
  const getCost = (path: number[]): number =>
    path.reduce((sum, next) => sum + grid.getSeparation(next, lastCell) + grid.getSeparation(next, target), 0);
  let paths: number[][] = [[]];
  for (let skippedCount = 0; skippedCount <= MAX_SKIPPED_CELLS; skippedCount++) {
    paths = paths.flatMap(extendPath);
    const [bestPath] = paths.filter((path) => path.at(-1) === target).sort((a, b) => getCost(a) - getCost(b));
    if (bestPath) return route.concat(bestPath);
  }
  return route;
}
