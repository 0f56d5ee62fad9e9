// Scores how much a puzzle reveals its solution. Mixing removes the differences in texture, but not those that follow
// from the solution having to reach the finish. The score measures those differences, as cues at each junction.

import { MAX_STRAIGHT_STEPS } from '../../analysis/route-defects.js';
import type { Topology } from '../../core/topology.js';
import { findEdge, NONE } from '../carve/adjacency-graph.js';
import type { EndpointDistances } from '../carve/branch-points.js';
import { type CellGraph, computeNodeDistances } from '../carve/cell-graph.js';
import { listRouteNodes, type PuzzleTree } from './puzzle-tree.js';
import type { SectorCounter } from './sectors.js';

/** The number of steps into each branch that a cue covers. */
const LOOKAHEAD_STEPS = 6;

/** A solver does not enter a decoy with at most this many nodes. */
const MAX_IGNORED_DECOY_SIZE = 4;

/**
 * The cues are the distances from the goal, the origin and the center, the number of walls that a branch shares with the
 * route behind it, and the straightness of its first step. Annealing removes only part of a cue's natural bias, so each
 * target is on the opposite side of zero. In a maze of n nodes, the targets are these values divided by
 * √(n + TARGET_NODE_OFFSET), as the biases are.
 */
const CUE_TARGETS = [6.6, -3.6, 3.6, 3.6, 2];
const TARGET_NODE_OFFSET = 300;

/** The weight of the fraction of nodes that are dead ends. It makes the rounds that remove some more likely to be kept. */
const DEAD_END_PENALTY = 15;

/** The weight of the squared difference between the fork rates of the solution and the decoys. */
const FORK_RATE_PENALTY = 50;

/** The maximum number of consecutive steps in the outer two layers of cells. */
const MAX_BORDER_RUN = 16;

/** The penalty for each excess step of a straight run or a border run. */
const EXCESS_STEP_PENALTY = 0.2;
/** Above this node count some long runs are unavoidable, so their penalty decreases. */
const FULL_PENALTY_NODE_COUNT = 1500;

/** Returns the number of steps by which the straight runs and the border runs of `route` exceed their limits. */
function countExcessSteps(graph: CellGraph, route: readonly number[]): number {
  let excessSteps = 0;
  let straightRun = 0;
  let borderRun = 0;
  let previousSide = NONE;
  for (let index = 1; index < route.length; index++) {
    const side = graph.walls[findEdge(graph, route[index - 1], route[index])] & 7;
    straightRun = side === previousSide ? straightRun + 1 : 1;
    borderRun = graph.borderProximity[route[index]] ? borderRun + 1 : 0;
    previousSide = side;
    if (straightRun > MAX_STRAIGHT_STEPS || borderRun > MAX_BORDER_RUN) excessSteps++;
  }
  return excessSteps;
}

/** Returns the node at `index` of `route`, or the nearest end if `index` is out of range. */
const getRouteNode = (route: readonly number[], index: number): number =>
  route[Math.max(0, Math.min(route.length - 1, index))];

/** Returns the number of neighbours of `node` on the part of the route that a solver at `junctionIndex` has passed. */
function countWallsBehind(
  { firstEdge, targets }: CellGraph,
  routeIndexes: Int32Array,
  node: number,
  junctionIndex: number,
  direction: number,
): number {
  let wallCount = 0;
  for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
    const routeIndex = routeIndexes[targets[edge]];
    wallCount += Number(routeIndex !== NONE) & Number(direction * (junctionIndex - routeIndex) > 0);
  }
  return wallCount;
}

/**
 * Returns a function that sums the squared errors of the cues, over both directions of travel. The value of a cue is the
 * fraction of the nodes that are in decoys where it is lower than on the solution, minus the fraction where it is higher.
 *
 * @param distances - The distances of each node from the start, the finish and the center.
 */
function createCueErrorFunction(
  grid: Topology,
  graph: CellGraph,
  distances: readonly Float64Array[],
): (tree: PuzzleTree, route: readonly number[]) => number {
  const { nodeCount, cellByNode } = graph;
  // Working arrays per node. Every round reuses them.
  const [routeIndexes, sizes, largestChildren, remainingDegrees] = Array.from(
    { length: 4 },
    () => new Int32Array(nodeCount),
  );
  const targetScale = 1 / Math.sqrt(nodeCount + TARGET_NODE_OFFSET);
  const errors = new Float64Array(2 * CUE_TARGETS.length);

  /** Adds the errors of the decoy that begins at `entrance`, for a solver whose `goal` is the start (0) or the finish (1). */
  const addDecoy = (route: readonly number[], junctionIndex: number, entrance: number, goal: number): void => {
    // `route` ends at the start.
    const direction = 1 - 2 * goal;
    const goalDistances = distances[goal];
    const originDistances = distances[1 - goal];
    const centerDistances = distances[2];
    // Each is the cue of the solution minus that of the decoy.
    let goalDifference = 0;
    let originDifference = 0;
    let centerDifference = 0;
    let wallDifference = 0;
    for (let step = 1, node = entrance; step <= LOOKAHEAD_STEPS; step++) {
      const routeNode = getRouteNode(route, junctionIndex + direction * step);
      goalDifference = goalDifference + goalDistances[routeNode] - goalDistances[node];
      originDifference = originDifference + originDistances[routeNode] - originDistances[node];
      centerDifference = centerDifference + centerDistances[routeNode] - centerDistances[node];
      wallDifference +=
        countWallsBehind(graph, routeIndexes, routeNode, junctionIndex, direction) -
        countWallsBehind(graph, routeIndexes, node, junctionIndex, direction);
      if (largestChildren[node] !== NONE) node = largestChildren[node];
    }
    const previousCell = cellByNode[getRouteNode(route, junctionIndex - direction)];
    const straightnessDifference =
      grid.getSeparation(previousCell, cellByNode[getRouteNode(route, junctionIndex + direction)]) -
      grid.getSeparation(previousCell, cellByNode[entrance]);
    const differences = [goalDifference, originDifference, centerDifference, wallDifference, straightnessDifference];
    const weight = (sizes[entrance] - MAX_IGNORED_DECOY_SIZE) / nodeCount;
    for (let cue = 0; cue < differences.length; cue++)
      errors[2 * cue + goal] += weight * (Math.sign(differences[cue]) - CUE_TARGETS[cue] * targetScale);
  };

  return ({ parents, degrees, isOnRoute, deadEnds }, route) => {
    routeIndexes.fill(NONE);
    for (let index = 0; index < route.length; index++) routeIndexes[route[index]] = index;
    sizes.fill(0);
    largestChildren.fill(NONE);
    errors.fill(0);
    // Remove dead ends repeatedly, adding the size of each to its parent.
    remainingDegrees.set(degrees);
    for (let node of deadEnds) {
      for (; remainingDegrees[node] === 1; node = parents[node]) {
        const parent = parents[node];
        sizes[node]++;
        if (isOnRoute[parent]) {
          if (sizes[node] > MAX_IGNORED_DECOY_SIZE)
            for (let goal = 0; goal < 2; goal++) addDecoy(route, routeIndexes[parent], node, goal);
          break;
        }
        if (sizes[parent] === 0 || sizes[node] > sizes[largestChildren[parent]]) largestChildren[parent] = node;
        sizes[parent] += sizes[node];
        remainingDegrees[parent]--;
      }
    }
    return errors.reduce((sum, error) => sum + error * error, 0);
  };
}

/** Returns the squared difference between the fractions of nodes that are forks, on and off `route`. */
function measureForkRateError({ degrees, deadEnds }: PuzzleTree, route: readonly number[]): number {
  const routeForkCount = route.filter((node) => degrees[node] > 2).length;
  let forkCount = 0;
  for (let node = 0; node < degrees.length; node++) forkCount += Number(degrees[node] > 2);
  const decoyForkRate = (forkCount - routeForkCount) / (1 + degrees.length - route.length - deadEnds.length);
  const difference = routeForkCount / route.length - decoyForkRate;
  return difference * difference;
}

/** Returns a function that scores a tree of `graph`. Lower is better. */
export function createTreeScorer(
  grid: Topology,
  graph: CellGraph,
  endpointDistances: EndpointDistances,
  countSectors: SectorCounter,
): (tree: PuzzleTree) => number {
  const distances = [...endpointDistances, computeNodeDistances(grid, graph, grid.getLandmarks().middle)];
  const measureCueError = createCueErrorFunction(grid, graph, distances);
  const runWeight = Math.min(1, FULL_PENALTY_NODE_COUNT / graph.nodeCount);
  return (tree) => {
    const route = listRouteNodes(tree);
    const runPenalty = EXCESS_STEP_PENALTY * runWeight * runWeight * countExcessSteps(graph, route);
    const deadEndPenalty = (DEAD_END_PENALTY * tree.deadEnds.length) / graph.nodeCount;
    const forkPenalty = FORK_RATE_PENALTY * measureForkRateError(tree, route);
    // One sector outweighs the change that a round makes to the other terms.
    return measureCueError(tree, route) + deadEndPenalty + runPenalty + forkPenalty - countSectors(route);
  };
}
