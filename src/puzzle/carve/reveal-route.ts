// Builds a route that draws an image, for the `reveal` option. It starts with a short path through the foreground, and
// repeatedly reroutes short sections to cover more of it. Changes that lower the score slightly are sometimes accepted
// (simulated annealing), which lets the route enter narrow areas.

import { nextIntegerBelow, nextUint32, type Random } from '../../core/random/stream.js';
import { MinHeap } from '../../core/structures/min-heap.js';
import { type AdjacencyGraph, NONE } from './adjacency-graph.js';
import { createRerouter } from './rerouter.js';

/** The categories of a cell in `revealMask`. BRIDGE cells connect foreground components, such as a word's letters. */
export const BLANK = 0;
export const BRIDGE = 1;
export const FOREGROUND = 2;

// The score that a node adds to the route. THIN_MARGIN_WEIGHT applies next to a foreground area that is too thin for
// the route to both enter and leave. While trimming, a blank node costs more than a foreground node gains.
const FOREGROUND_WEIGHT = 4;
const THIN_MARGIN_WEIGHT = 1;
const BLANK_WEIGHT = -3;
const TRIMMING_BLANK_WEIGHT = -5;
const HOLE_WEIGHT = -8;

/** The cost of a blank node in the initial path. Other nodes cost 1 to 16 at random, so the path is not straight. */
const BLANK_COST = 100;

/** The sweep counts of the three phases. One sweep tries to reroute the path at each of its nodes. */
const FILLING_SWEEPS = 24;
const TRIMMING_SWEEPS = 40;
const MAX_FINAL_SWEEPS = 60;
/** After a reroute improves the score, this many consecutive path nodes are tried again. */
const FOLLOW_UP_NODE_COUNT = 4;

/** The fraction of interior foreground nodes that the route avoids. They become dead ends, which hide the image. */
const HOLE_FRACTION = 0.055;
/** The final sweeps run until the route covers this fraction of the foreground. */
const TARGET_COVERAGE = 0.915;

/**
 * Returns the successor of each node on the cheapest path from `start` to `finish`, using Dijkstra's algorithm. Blank
 * nodes cost BLANK_COST.
 */
function findInitialPath(
  { nodeCount, firstEdge, targets }: AdjacencyGraph,
  start: number,
  finish: number,
  revealMask: Uint8Array,
  random: Random,
): Int32Array {
  const nextNodes = new Int32Array(nodeCount).fill(NONE);
  const heap = new MinHeap();
  nextNodes[finish] = finish;
  heap.push(finish);
  while (nextNodes[start] === NONE) {
    // A heap key encodes `distance * nodeCount + node`.
    const key = heap.popMin();
    const node = key % nodeCount;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      const next = targets[edge];
      if (nextNodes[next] !== NONE) continue;
      nextNodes[next] = node;
      heap.push(
        key - node + nodeCount * (revealMask[next] === BLANK ? BLANK_COST : 1 + (nextUint32(random) & 15)) + next,
      );
    }
  }
  const successors = new Int32Array(nodeCount).fill(NONE);
  for (let node = start; successors[node] === NONE; node = nextNodes[node]) successors[node] = nextNodes[node];
  return successors;
}

/** Returns the node weights for the two phases: filling the image, and trimming the route to its outline. */
function computeWeights(
  graph: AdjacencyGraph,
  revealMask: Uint8Array,
  random: Random,
): [fillingWeights: Int8Array, trimmingWeights: Int8Array] {
  const { nodeCount, firstEdge, targets } = graph;
  const getNeighbours = (node: number): Int32Array => targets.subarray(firstEdge[node], firstEdge[node + 1]);
  const isInterior = revealMask.map((category, node) =>
    Number(category === FOREGROUND && getNeighbours(node).every((next) => revealMask[next])),
  );
  const fillingWeights = computeBaseWeights(revealMask);
  const trimmingWeights = fillingWeights.map((weight) => (weight < 0 ? TRIMMING_BLANK_WEIGHT : weight));
  for (let node = 0; node < nodeCount; node++) {
    if (revealMask[node] === BLANK) continue;
    if (!isInterior[node] && !getNeighbours(node).some((next) => isInterior[next])) {
      for (const nearbyNode of [node, ...getNeighbours(node)])
        fillingWeights[nearbyNode] = Math.max(fillingWeights[nearbyNode], THIN_MARGIN_WEIGHT);
    } else if (isInterior[node] && nextUint32(random) >>> 0 < HOLE_FRACTION * 2 ** 32) {
      trimmingWeights[node] = HOLE_WEIGHT;
    }
  }
  return [fillingWeights, trimmingWeights];
}

function computeBaseWeights(revealMask: Uint8Array): Int8Array {
  return Int8Array.from(revealMask, (category) => (category === FOREGROUND ? FOREGROUND_WEIGHT : BLANK_WEIGHT));
}

/** Returns the nodes of a route that covers most of the foreground and few other nodes. `revealMask` is per node. */
export function buildRevealRoute(
  graph: AdjacencyGraph,
  start: number,
  finish: number,
  revealMask: Uint8Array,
  random: Random,
): Int32Array {
  const successors = findInitialPath(graph, start, finish, revealMask, random);
  const tryReroute = createRerouter(graph, successors, random);
  const [fillingWeights, trimmingWeights] = computeWeights(graph, revealMask, random);

  /**
   * Tries to reroute the path at each of its nodes, then again near each improvement. A reroute may lower the score with
   * probability `temperature / 256`.
   */
  function runAnnealingSweep(weights: Int8Array, temperature: number): void {
    const improvedNodes: number[] = [];
    for (let node = 0; node < successors.length; node++) {
      if (successors[node] === NONE || successors[node] === node) continue;
      const minGain = (nextUint32(random) & 255) < temperature ? -2 * FOREGROUND_WEIGHT : 0;
      if (tryReroute(node, weights, minGain) > 0) improvedNodes.push(node);
    }
    while (improvedNodes.length > 0) {
      const index = nextIntegerBelow(random, improvedNodes.length);
      let node = improvedNodes[index];
      improvedNodes[index] = improvedNodes[improvedNodes.length - 1];
      improvedNodes.pop();
      for (
        let step = 0;
        step < FOLLOW_UP_NODE_COUNT && successors[node] !== NONE && successors[node] !== node;
        step++
      ) {
        if (tryReroute(node, weights, 1) > 0 || tryReroute(node, weights, 1) > 0) improvedNodes.push(node);
        node = successors[node];
      }
    }
  }

  for (let sweep = 0; sweep < FILLING_SWEEPS; sweep++) runAnnealingSweep(fillingWeights, 20);
  for (let remainingSweeps = TRIMMING_SWEEPS; remainingSweeps > 0; remainingSweeps--)
    runAnnealingSweep(trimmingWeights, remainingSweeps / 2);
  const weights = computeBaseWeights(revealMask);
  const maxUncoveredCount = (1 - TARGET_COVERAGE) * revealMask.filter((category) => category === FOREGROUND).length;
  const countUncovered = (): number =>
    revealMask.filter((category, node) => category === FOREGROUND && successors[node] === NONE).length;
  for (let sweep = 0; sweep < MAX_FINAL_SWEEPS && countUncovered() > maxUncoveredCount; sweep++)
    runAnnealingSweep(weights, 0);
  const route = [start];
  for (let node = start; node !== finish; route.push(node)) node = successors[node];
  return Int32Array.from(route);
}
