import { countSides } from '../core/links.js';
import type { Maze } from '../core/maze.js';
import { findSideToward } from '../core/topology.js';
import { gridOf } from '../maze/accessors.js';

/** Metrics of one route through a maze. */
export interface RouteStatistics {
  /** The length of the route: its cell count minus 1. */
  readonly steps: number;
  /** The number of cells at which the route changes direction. */
  readonly turns: number;
  /** The number of cells at which the route has more than one passage to continue through. */
  readonly decisions: number;
  /** The number of steps that increase the Euclidean distance to the finish. */
  readonly stepsAway: number;
  /** A heuristic difficulty score: `steps + turns + 3 * decisions + 2 * stepsAway`. */
  readonly difficulty: number;
}

/** The weights in `difficulty`, relative to a step or a turn. */
const DECISION_WEIGHT = 3;
const STEP_AWAY_WEIGHT = 2;

export function computeRouteStatistics(maze: Maze, route: readonly number[]): RouteStatistics {
  const grid = gridOf(maze);
  const steps = route.length - 1;
  const finish = route[steps];
  let turns = 0;
  let decisions = 0;
  let stepsAway = 0;
  let previousDirection: number | string | undefined;
  let distanceToFinish = grid.getSeparation(route[0], finish);
  for (let step = 0; step < steps; step++) {
    const side = findSideToward(grid, route[step], route[step + 1]);
    const nextDistanceToFinish = grid.getSeparation(route[step + 1], finish);
    // The side numbers of a graph do not encode directions.
    const direction = grid.isGraph ? grid.sideName(route[step], side) : side;
    if (step > 0 && direction !== previousDirection) turns++;
    if (countSides(maze.cells[route[step]]) > (step === 0 ? 1 : 2)) decisions++;
    if (nextDistanceToFinish > distanceToFinish) stepsAway++;
    previousDirection = direction;
    distanceToFinish = nextDistanceToFinish;
  }
  const difficulty = steps + turns + DECISION_WEIGHT * decisions + STEP_AWAY_WEIGHT * stepsAway;
  return { steps, turns, decisions, stepsAway, difficulty };
}
