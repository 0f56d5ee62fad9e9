import { nextUint32, type Random } from '../../core/random/stream.js';
import { type AdjacencyGraph, NONE } from './adjacency-graph.js';
import type { StraightRunTracker } from './straight-run-tracker.js';

// A step's score is a random integer in [0, 256) plus these adjustments.
const PROGRESS_BONUS = 150;
const AVOIDANCE_SCORE = -75;
const EARLY_EXIT_SCORE = -1000;

/**
 * Returns, per node, the number of steps to the next segment. In the last segment it is the number of steps to `finish`
 * plus 1.
 */
function computeExitDistances(
  { nodeCount, firstEdge, targets }: AdjacencyGraph,
  segmentByNode: Int32Array,
  finish: number,
): Int32Array {
  const distances = new Int32Array(nodeCount);
  const queue = new Int32Array(nodeCount);
  let tail = 0;
  distances[finish] = 1;
  for (let node = 0; node < nodeCount; node++) {
    if (segmentByNode[node] === NONE) continue;
    for (let edge = firstEdge[node], end = firstEdge[node + 1]; edge < end && distances[node] === 0; edge++) {
      if (segmentByNode[targets[edge]] === segmentByNode[node] + 1) distances[node] = 1;
    }
    if (distances[node] === 1) queue[tail++] = node;
  }
  for (let head = 0; head < tail; head++) {
    const node = queue[head];
    for (let edge = firstEdge[node], end = firstEdge[node + 1]; edge < end; edge++) {
      const next = targets[edge];
      if (distances[next] !== 0 || segmentByNode[next] !== segmentByNode[node]) continue;
      distances[next] = distances[node] + 1;
      queue[tail++] = next;
    }
  }
  return distances;
}

/**
 * Returns, per segment, the target length of the walk on leaving it. The length is divided in proportion to node count.
 */
function computeTargetLengths(segmentByNode: Int32Array, segmentCount: number, length: number): Float64Array {
  const targetLengths = new Float64Array(segmentCount);
  for (let node = 0; node < segmentByNode.length; node++)
    if (segmentByNode[node] !== NONE) targetLengths[segmentByNode[node]]++;
  for (let segment = 1; segment < segmentCount; segment++) targetLengths[segment] += targetLengths[segment - 1];
  const lengthPerNode = length / targetLengths[segmentCount - 1];
  return targetLengths.map((nodeCount) => nodeCount * lengthPerNode);
}

/**
 * Returns the path of a randomized depth-first search that never steps into an earlier segment. It moves randomly until
 * it needs its remaining steps to leave the segment, and is then biased toward the next one. It always reaches
 * `finish`, because each segment is connected and unvisited on entry.
 *
 * @param segmentByNode - Per node: its segment index, or NONE if the walk must not enter it. The walk visits the segments
 *   (connected node sets) in order, and `finish` is in the last one.
 * @param length - The target node count of the walk.
 * @param avoidance - Per node: how strongly the walk avoids it. 0 means no penalty.
 */
export function runGuidedWalk(
  graph: AdjacencyGraph,
  start: number,
  finish: number,
  segmentByNode: Int32Array,
  length: number,
  random: Random,
  avoidance?: Uint8Array,
  straightRuns?: StraightRunTracker,
): Int32Array {
  const { firstEdge, targets } = graph;
  const exitDistances = computeExitDistances(graph, segmentByNode, finish);
  const targetLengths = computeTargetLengths(segmentByNode, segmentByNode[finish] + 1, length);
  const isVisited = new Uint8Array(graph.nodeCount);
  const path = new Int32Array(graph.nodeCount);
  path[0] = start;
  isVisited[start] = 1;
  let lastIndex = 0;
  while (path[lastIndex] !== finish) {
    const node = path[lastIndex];
    const segment = segmentByNode[node];
    const isLengthExhausted = lastIndex + exitDistances[node] >= targetLengths[segment];
    let bestEdge = NONE;
    let bestScore = Number.NEGATIVE_INFINITY;
    for (let edge = firstEdge[node], end = firstEdge[node + 1]; edge < end; edge++) {
      const next = targets[edge];
      const entersNextSegment = segmentByNode[next] === segment + 1;
      if (isVisited[next] !== 0 || (segmentByNode[next] !== segment && !entersNextSegment)) continue;
      let score =
        (nextUint32(random) & 255) +
        AVOIDANCE_SCORE * (avoidance?.[next] ?? 0) -
        (straightRuns?.getPenalty(node, edge) ?? 0);
      if (isLengthExhausted)
        score += PROGRESS_BONUS * (entersNextSegment ? 1 : exitDistances[node] - exitDistances[next]);
      // Penalize leaving the segment or reaching `finish` early, and entering the last segment directly at `finish`.
      if (isLengthExhausted ? entersNextSegment && next === finish : entersNextSegment || next === finish)
        score += EARLY_EXIT_SCORE;
      if (score <= bestScore) continue;
      bestEdge = edge;
      bestScore = score;
    }
    if (bestEdge === NONE) lastIndex--;
    else {
      straightRuns?.recordStep(node, bestEdge);
      isVisited[targets[bestEdge]] = 1;
      path[++lastIndex] = targets[bestEdge];
    }
  }
  return path.subarray(0, lastIndex + 1);
}
