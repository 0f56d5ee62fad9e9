import { throwInvalidArgument } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import type { Maze } from '../core/maze.js';
import { getSquaredDistance, type Point } from '../core/topology.js';
import { getSquaredSegmentDistance } from '../grids/table/polygon.js';
import { hasCell } from '../maze/accessors.js';
import { getCachedGrid } from '../maze/adjacency.js';

/** How far outside the maze a point may be, in cell pitches, so that a seam can be selected from either side. */
const BORDER_TOLERANCE = 0.25;

/** The maximum distance from an edge of a graph, in cell pitches. */
const MAX_GRAPH_EDGE_DISTANCE = 1;

/** Returns the squared distance from `point` to the wall at `side` of `cell`, or to that edge of a graph. */
function getSquaredWallDistance(grid: Grid, cell: number, side: number, point: Point): number {
  const { from, to, radius } = grid.isGraph
    ? { from: grid.center(cell), to: grid.center(grid.neighbour(cell, side)), radius: 0 }
    : grid.wall(cell, side);
  if (radius === 0) return getSquaredSegmentDistance(...point, ...from, ...to);
  const center: Point = [grid.extent[0] / 2, grid.extent[1] / 2];
  const isInArcOrder = ([x, y]: Point, [nextX, nextY]: Point): boolean =>
    radius * ((x - center[0]) * (nextY - center[1]) - (y - center[1]) * (nextX - center[0])) >= 0;
  if (!isInArcOrder(from, point) || !isInArcOrder(point, to))
    return Math.min(getSquaredDistance(point, from), getSquaredDistance(point, to));
  const radialDistance = Math.sqrt(getSquaredDistance(point, center)) - Math.abs(radius);
  return radialDistance * radialDistance;
}

/** Returns the cells at `point` and their neighbours. One of them has the nearest inner wall. */
function listNearbyCells(maze: Maze, grid: Grid, [x, y]: Point): number[] {
  const offsets = [0, -BORDER_TOLERANCE, BORDER_TOLERANCE];
  const cells = new Set(offsets.flatMap((dy) => offsets.map((dx) => grid.cellAtPoint(x + dx, y + dy))));
  return [...cells]
    .filter((cell) => hasCell(maze, cell))
    .flatMap((cell) => [cell, ...grid.sides(cell).map((side) => grid.neighbour(cell, side))]);
}

/**
 * Finds the inner wall, open or closed, that is nearest to a point. Seams count as inner walls, and stairs do not. On a
 * graph, it finds the nearest edge.
 *
 * @param maze - The maze to query.
 * @param x - The horizontal coordinate in cell pitches, as for `gridOf(maze).cellAtPoint`.
 * @param y - The vertical coordinate in cell pitches.
 * @returns The wall's two cell indexes in ascending order. It is undefined if the point is more than a quarter of a
 *   pitch outside the maze, or more than one pitch from every edge of a graph.
 * @throws MazeError `bad-argument` if `x` or `y` is not a finite number.
 */
export function findWallAtPoint(maze: Maze, x: number, y: number): [number, number] | undefined {
  const grid = getCachedGrid(maze);
  if (!Number.isFinite(x)) throwInvalidArgument('x', 'a finite number', x);
  if (!Number.isFinite(y)) throwInvalidArgument('y', 'a finite number', y);
  let nearestWall: [number, number] | undefined;
  let minSquaredDistance = grid.isGraph ? MAX_GRAPH_EDGE_DISTANCE * MAX_GRAPH_EDGE_DISTANCE : Number.POSITIVE_INFINITY;
  for (const cell of grid.isGraph ? maze.cells.keys() : listNearbyCells(maze, grid, [x, y])) {
    if (!hasCell(maze, cell)) continue;
    for (const side of grid.sides(cell)) {
      const neighbour = grid.neighbour(cell, side);
      if (!hasCell(maze, neighbour) || grid.sideKind?.(cell, side) === 'stair') continue;
      const squaredDistance = getSquaredWallDistance(grid, cell, side, [x, y]);
      if (squaredDistance >= minSquaredDistance) continue;
      minSquaredDistance = squaredDistance;
      nearestWall = [Math.min(cell, neighbour), Math.max(cell, neighbour)];
    }
  }
  return nearestWall;
}
