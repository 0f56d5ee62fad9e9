// Ranks the branch points: the edges by which a decoy (wrong branch) can leave the solution route.

import { nextUint32, type Random } from '../../core/random/stream.js';
import { type AdjacencyGraph, floodFillLabels, NONE } from './adjacency-graph.js';

/** All candidate branch points, in descending order of priority: the index of each in the route, and its edge. */
type BranchPoints = readonly [routeIndexes: Int32Array, edges: Int32Array];

/** Per node: values that increase with its Euclidean distance from the start and from the finish. */
export type EndpointDistances = readonly [fromStart: Float64Array, fromFinish: Float64Array];

/** The number of route steps that a player is assumed to see ahead. */
const LOOKAHEAD_STEPS = 5;

/** Every branch point's score is in [-MAX_SCORE, MAX_SCORE]. */
const MAX_SCORE = 1.1;

/** Returns, per node, the size of its connected component after `route` is removed, or 0 for a node on `route`. */
export function computeComponentSizes(graph: AdjacencyGraph, route: Int32Array): Int32Array {
  const componentSizes = new Int32Array(graph.nodeCount).fill(NONE);
  const queue = new Int32Array(graph.nodeCount);
  for (const node of route) componentSizes[node] = 0;
  for (let node = 0; node < graph.nodeCount; node++) {
    if (componentSizes[node] !== NONE) continue;
    queue[0] = node;
    componentSizes[node] = 0;
    const size = floodFillLabels(graph, componentSizes, queue, 1);
    for (let queueIndex = 0; queueIndex < size; queueIndex++) componentSizes[queue[queueIndex]] = size;
  }
  return componentSizes;
}

/**
 * Scores, from -1 to 1, how much better than the route a step to `decoyNode` looks to a player at `routeIndex`.
 * `direction` is 1 toward the finish and -1 toward the start. The route's next node has weight 0.7, and the node
 * LOOKAHEAD_STEPS ahead has weight 0.3.
 */
function scoreDeception(
  route: Int32Array,
  routeIndex: number,
  direction: number,
  decoyNode: number,
  goalDistances: Float64Array,
): number {
  const nextIndex = routeIndex + direction;
  if (nextIndex < 0 || nextIndex >= route.length) return -1;
  const lookaheadIndex = Math.max(0, Math.min(route.length - 1, routeIndex + LOOKAHEAD_STEPS * direction));
  return (
    0.7 * Math.sign(goalDistances[route[nextIndex]] - goalDistances[decoyNode]) +
    0.3 * Math.sign(goalDistances[route[lookaheadIndex]] - goalDistances[decoyNode])
  );
}

/**
 * Returns the indexes of `scores` by descending score, using a counting sort. Scores in one bucket keep their order.
 */
function sortIndexesDescending(scores: readonly number[]): Int32Array {
  const count = scores.length;
  const getBucket = (index: number): number => Math.trunc(count * (1 - scores[index] / MAX_SCORE));
  const bucketStarts = new Int32Array(2 * count + 2);
  for (let index = 0; index < count; index++) bucketStarts[getBucket(index) + 1]++;
  for (let bucket = 1; bucket < bucketStarts.length; bucket++) bucketStarts[bucket] += bucketStarts[bucket - 1];
  const order = new Int32Array(count);
  for (let index = 0; index < count; index++) order[bucketStarts[getBucket(index)]++] = index;
  return order;
}

/**
 * Ranks every edge that leaves `route`. If `deceptiveness` is positive, edges that look promising from both endpoints
 * tend to come first; if it is negative, they tend to come last.
 */
export function rankBranchPoints(
  graph: AdjacencyGraph,
  route: Int32Array,
  componentSizes: Int32Array,
  distances: EndpointDistances,
  deceptiveness: number,
  random: Random,
): BranchPoints {
  const { firstEdge, targets } = graph;
  const [routeIndexes, edges, scores]: number[][] = [[], [], []];
  for (let routeIndex = 0; routeIndex < route.length; routeIndex++) {
    for (let edge = firstEdge[route[routeIndex]]; edge < firstEdge[route[routeIndex] + 1]; edge++) {
      const decoyNode = targets[edge];
      if (componentSizes[decoyNode] === 0) continue;
      const deceptionScore =
        scoreDeception(route, routeIndex, 1, decoyNode, distances[1]) +
        scoreDeception(route, routeIndex, -1, decoyNode, distances[0]);
      // `nextUint32` returns a signed integer, so dividing it by 2^31 gives noise in [-1, 1).
      scores.push(
        (deceptiveness * deceptionScore) / 2 + ((MAX_SCORE - Math.abs(deceptiveness)) * nextUint32(random)) / 2 ** 31,
      );
      routeIndexes.push(routeIndex);
      edges.push(edge);
    }
  }
  const order = sortIndexesDescending(scores);
  return [order.map((branchIndex) => routeIndexes[branchIndex]), order.map((branchIndex) => edges[branchIndex])];
}
