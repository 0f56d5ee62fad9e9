// Estimates the effort of solving a maze by hand. The model has not been validated with human solvers.
//
// The modelled solver skips shallow branches. At any other junction it orders the branches by one feature, and it
// explores each wrong branch that comes before the right one. A strategy is a feature, a sort order and a direction of
// travel, so there are 32. The effort is that of the best strategy.

import { across, getLowestSide, type Links } from '../core/links.js';
import type { Maze } from '../core/maze.js';
import { getVectorLength, type Point } from '../core/topology.js';
import { createMazeLinks, gridOf } from '../maze/accessors.js';
import { type DeepBranches, findDeepBranches } from './deep-branches.js';
import { estimateGreedyEffort } from './greedy-effort.js';

/** The estimated effort of solving a perfect maze by hand, from a model that has not been validated with people. */
export interface SolvingEffort {
  /**
   * The number of cells that the best of 32 rules of thumb explores in wrong branches, as a fraction of all cells (0 to
   * 1).
   */
  readonly wasted: number;
  /**
   * The number of wrong branches that start closer to the goal than the route's next cell, and in which the modelled
   * solver explores at least 8 cells.
   */
  readonly traps: number;
}

/** The number of steps into a branch that the solver sees. */
const LOOKAHEAD_STEPS = 6;
const FEATURE_COUNT = 8;
/** The solver chooses at random between branches whose features differ by less than this. */
const FEATURE_EPSILON = 1e-9;

const measureDistance = ([x, y]: Point, [otherX, otherY]: Point): number => getVectorLength(x - otherX, y - otherY);

/** Returns the cosine and the sine of the turn at `vertex`. Without `previous`, there is no turn. */
function measureTurn(previous: Point | undefined, vertex: Point, next: Point): Point {
  if (!previous) return [1, 0];
  const [inX, inY, outX, outY] = [
    vertex[0] - previous[0],
    vertex[1] - previous[1],
    next[0] - vertex[0],
    next[1] - vertex[1],
  ];
  const scale = measureDistance(previous, vertex) * measureDistance(vertex, next) || 1;
  return [(inX * outX + inY * outY) / scale, (inX * outY - inY * outX) / scale];
}

/** Returns the center of the grid, or the centroid of the cells inside the mask if there is one. */
function findMazeCenter(maze: Maze): Point {
  const grid = gridOf(maze);
  if (!maze.mask) return [grid.extent[0] / 2, grid.extent[1] / 2];
  let [sumX, sumY, cellCount] = [0, 0, 0];
  maze.mask.forEach((isInside, cell) => {
    if (!isInside) return;
    const [x, y] = grid.center(cell);
    sumX += x;
    sumY += y;
    cellCount++;
  });
  return [sumX / cellCount, sumY / cellCount];
}

/** Returns the cost in cells of each strategy of one `direction`: 1 from the start of `route`, or -1 from its end. */
function computeStrategyCosts(
  maze: Maze,
  links: Links,
  route: readonly number[],
  branches: readonly number[],
  mazeCenter: Point,
  direction: number,
): number[] {
  const grid = gridOf(maze);
  const endpoints = [grid.center(route[0]), grid.center(route[route.length - 1])];
  const [origin, goal] = direction > 0 ? endpoints : endpoints.reverse();
  const landmarks: Point[] = [goal, origin, mazeCenter];

  /** Returns the features of the branch that leaves `route[routeIndex]` through `firstCell`. */
  const measureBranch = (routeIndex: number, firstCell: number): number[] => {
    const junction = grid.center(route[routeIndex]);
    const queue = [{ cell: firstCell, parent: route[routeIndex], parentCenter: junction, depth: 1 }];
    const distanceSums = landmarks.map(() => 0);
    let straightness = 0;
    for (const { cell, parent, parentCenter, depth } of queue) {
      const center = grid.center(cell);
      landmarks.forEach((landmark, index) => {
        distanceSums[index] += measureDistance(center, landmark);
      });
      if (depth === LOOKAHEAD_STEPS) continue;
      for (let sides = maze.cells[cell] & links.exits[cell]; sides !== 0; sides &= sides - 1) {
        const next = across(links, cell, getLowestSide(sides));
        if (next === parent) continue;
        straightness += measureTurn(parentCenter, center, grid.center(next))[0];
        queue.push({ cell: next, parent: cell, parentCenter: center, depth: depth + 1 });
      }
    }
    const previousCell = route[routeIndex - direction];
    const firstCenter = grid.center(firstCell);
    return [
      measureDistance(firstCenter, goal),
      ...measureTurn(previousCell === undefined ? undefined : grid.center(previousCell), junction, firstCenter),
      ...[...distanceSums, straightness].map((sum) => sum / queue.length),
      queue.length,
    ];
  };

  const costs = new Array<number>(2 * FEATURE_COUNT).fill(0);
  for (let offset = 0; offset < branches.length; offset += 3) {
    const [routeIndex, branchCell, cost] = branches.slice(offset, offset + 3);
    const nextCell = route[routeIndex + direction];
    if (nextCell === undefined) continue;
    const rightFeatures = measureBranch(routeIndex, nextCell);
    measureBranch(routeIndex, branchCell).forEach((value, feature) => {
      const margin = value - rightFeatures[feature];
      const probability = Math.abs(margin) < FEATURE_EPSILON ? 0.5 : Number(margin > 0);
      costs[2 * feature] += cost * probability;
      costs[2 * feature + 1] += cost * (1 - probability);
    });
  }
  return costs;
}

/**
 * Returns, per strategy, the fraction of the cells that it explores in wrong branches before it finds `route`. The
 * strategies are in a fixed order, so the results of several mazes can be averaged.
 */
export function computeStrategyWaste(
  maze: Maze,
  route: readonly number[],
  { branches, cellCount }: DeepBranches = findDeepBranches(maze, route),
): number[] {
  const links = createMazeLinks(maze);
  const mazeCenter = findMazeCenter(maze);
  return [1, -1]
    .flatMap((direction) => computeStrategyCosts(maze, links, route, branches, mazeCenter, direction))
    .map((cost) => cost / cellCount);
}

/** Returns a function that measures the Euclidean distance between two cells of `maze`. */
export function createCellDistanceFunction(maze: Maze): (cell: number, otherCell: number) => number {
  const grid = gridOf(maze);
  return (cell, otherCell) => measureDistance(grid.center(cell), grid.center(otherCell));
}

/** Estimates the effort of finding `route` in a perfect maze. */
export function estimateSolvingEffort(maze: Maze, route: readonly number[]): SolvingEffort {
  const deepBranches = findDeepBranches(maze, route);
  return {
    wasted: Math.min(...computeStrategyWaste(maze, route, deepBranches)),
    traps: estimateGreedyEffort(route, deepBranches, createCellDistanceFunction(maze)).traps,
  };
}
