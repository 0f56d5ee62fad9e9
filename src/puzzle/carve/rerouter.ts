import { nextUint32, type Random } from '../../core/random/stream.js';
import { type AdjacencyGraph, findEdge, NONE } from './adjacency-graph.js';

/**
 * The maximum number of nodes that one reroute adds or removes: enough to go around a post where six triangles meet.
 */
const MAX_DETOUR_LENGTH = 4;

/** Tries one detour at `fromNode`. Returns the gain in the total of `weights`, or NaN if the path is unchanged. */
type Rerouter = (fromNode: number, weights: Int8Array, minGain: number) => number;

/**
 * Returns the move of a local search that modifies a path with fixed endpoints, one short detour at a time, to raise its
 * total node weight.
 *
 * @param successors - Per node: the next node on the path, or NONE if it is not on the path. The finish is its own
 *   successor. The move modifies it.
 */
export function createRerouter(graph: AdjacencyGraph, successors: Int32Array, random: Random): Rerouter {
  const detour = new Int32Array(MAX_DETOUR_LENGTH);

  /**
   * Takes a random walk from `fromNode` through free nodes. If the walk can rejoin the path a few nodes later, and
   * raises the total of `weights` by at least `minGain`, it replaces the bypassed section. Returns the gain, or NaN if
   * the path is unchanged.
   */
  function tryReroute(fromNode: number, weights: Int8Array, minGain: number): number {
    let gain = 0;
    for (let detourLength = 0, tip = fromNode; ; detourLength++) {
      let removedWeight = 0;
      for (let toNode = successors[fromNode], removedCount = 0; removedCount <= MAX_DETOUR_LENGTH; removedCount++) {
        if (detourLength + removedCount > 0 && gain - removedWeight >= minGain && isAdjacent(tip, toNode)) {
          spliceDetour(fromNode, toNode, detourLength);
          return gain - removedWeight;
        }
        if (successors[toNode] === toNode) break;
        removedWeight += weights[toNode];
        toNode = successors[toNode];
      }
      tip = detourLength < MAX_DETOUR_LENGTH ? pickFreeNeighbour(tip, detourLength) : NONE;
      if (tip === NONE) return Number.NaN;
      detour[detourLength] = tip;
      gain += weights[tip];
    }
  }

  function isAdjacent(node: number, other: number): boolean {
    return findEdge(graph, node, other) !== NONE;
  }

  /**
   * Returns a random neighbour that is neither on the path nor in the first `detourLength` nodes of `detour`, or NONE.
   */
  function pickFreeNeighbour(node: number, detourLength: number): number {
    const { firstEdge, targets } = graph;
    let selectedNode = NONE;
    let bestPriority = -1;
    for (let edge = firstEdge[node], end = firstEdge[node + 1]; edge < end; edge++) {
      const next = targets[edge];
      if (successors[next] !== NONE || (detourLength > 0 && detour.lastIndexOf(next, detourLength - 1) >= 0)) continue;
      const priority = nextUint32(random) >>> 8;
      if (priority <= bestPriority) continue;
      selectedNode = next;
      bestPriority = priority;
    }
    return selectedNode;
  }

  /** Replaces the nodes between `fromNode` and `toNode` with the first `detourLength` nodes of `detour`. */
  function spliceDetour(fromNode: number, toNode: number, detourLength: number): void {
    for (let node = successors[fromNode]; node !== toNode; ) {
      const next = successors[node];
      successors[node] = NONE;
      node = next;
    }
    let previousNode = fromNode;
    for (let step = 0; step < detourLength; previousNode = detour[step++]) successors[previousNode] = detour[step];
    successors[previousNode] = toNode;
  }

  return tryReroute;
}
