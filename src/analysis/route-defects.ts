// Detects properties that make a route too easy for a puzzle, regardless of its wrong branches.

import type { Maze } from '../core/maze.js';
import { findSideToward } from '../core/topology.js';
import { gridOf } from '../maze/accessors.js';
import { edgeOf } from '../maze/outer-edge.js';
import type { RouteStatistics } from './route-statistics.js';

/** The maximum number of consecutive steps in one direction. */
export const MAX_STRAIGHT_STEPS = 7;
/**
 * In a maze of n cells, a route may stay in the outer two layers of cells for this many consecutive cells plus √n / 4.
 */
const BASE_BORDER_RUN_LIMIT = 9;

/** Returns the length of the longest run of consecutive `values` that satisfy `isMatch`. */
function measureLongestRun(values: readonly number[], isMatch: (value: number, index: number) => boolean): number {
  let maxRunLength = 0;
  let runLength = 0;
  values.forEach((value, index) => {
    runLength = isMatch(value, index) ? runLength + 1 : 0;
    maxRunLength = Math.max(maxRunLength, runLength);
  });
  return maxRunLength;
}

/**
 * Returns a function that counts the defects (0 to 6) of a route on the grid of `uncarvedMaze`. The defects are: too
 * few turns, too few steps away from the finish, too few junctions, a long straight run, too many border cells, and a
 * long run near the border.
 */
export function createRouteDefectCounter(
  uncarvedMaze: Maze,
  mazeCellCount: number,
): (route: readonly number[], metrics: RouteStatistics) => number {
  const grid = gridOf(uncarvedMaze);
  const borderCells = new Set(edgeOf(uncarvedMaze).cells());
  const nearBorderCells = new Set(borderCells);
  for (const cell of borderCells) for (const side of grid.sides(cell)) nearBorderCells.add(grid.neighbour(cell, side));
  return (route, { steps, turns, decisions, stepsAway }) => {
    const exitSides = route.slice(1).map((next, index) => findSideToward(grid, route[index], next));
    return [
      3 * turns < steps,
      stepsAway < 2,
      decisions < 3,
      1 + measureLongestRun(exitSides, (side, index) => side === exitSides[index - 1]) > MAX_STRAIGHT_STEPS,
      5 * route.filter((cell) => borderCells.has(cell)).length > 2 * route.length,
      measureLongestRun(route, (cell) => nearBorderCells.has(cell)) >
        BASE_BORDER_RUN_LIMIT + Math.sqrt(mazeCellCount) / 4,
    ].filter(Boolean).length;
  };
}
