// Randomizes a puzzle with reversible moves. Each joins a dead end to a neighbour, and closes another passage on the
// resulting loop. The moves treat the solution and the decoys alike, so both converge to the same texture.
// Source: the backbite move for Hamiltonian paths (Mansfield, 1982), extended to trees.

import { nextIntegerBelow, nextUint32, type Random } from '../../core/random/stream.js';
import { NONE } from '../carve/adjacency-graph.js';
import type { CellGraph } from '../carve/cell-graph.js';
import { listRouteNodes, type PuzzleTree } from './puzzle-tree.js';

/** A move is rejected if its loop has more than about this many nodes, so that each move takes constant time. */
const MAX_LOOP_LENGTH = 100;

/** A dead end is moved several times in a row. In a large maze it is moved more often, to improve cache locality. */
const MOVES_PER_DEAD_END = 8;
const LARGE_MOVES_PER_DEAD_END = 48;
export const LARGE_NODE_COUNT = 2 ** 15;

/** In a maze of n nodes, the sum of `borderProximity` over the solution may increase by this factor times √n. */
const BORDER_ALLOWANCE_FACTOR = 1.5;

/** Balancing may change the length of the route by a factor in this range. */
const MIN_ROUTE_GROWTH = 0.9;
const MAX_ROUTE_GROWTH = 1.24;

/** Balancing leaves this many dead ends in addition to `deadEndFraction`, so that a small maze has junctions. */
const MIN_DEAD_END_COUNT = 4;

/** Attempts `moveCount` random moves on `tree`. */
export type TreeMixer = (tree: PuzzleTree, moveCount: number) => void;

/** The constraints on the solution. `minLength` and `maxLength` are in steps. */
export interface RouteLimits {
  readonly minLength?: number;
  readonly maxLength?: number;
  /** The cells of the solution, if the caller fixes it. Only the decoys are then designed. */
  readonly route?: Int32Array;
}

/**
 * Returns a mixer whose limits are relative to `initialRoute`. A move may not exceed a limit, unless it brings the tree
 * closer to that limit.
 *
 * @param deadEndFraction - The fraction of the nodes that remain dead ends.
 */
export function createTreeMixer(
  { nodeCount, firstEdge, targets, borderProximity }: CellGraph,
  initialRoute: Int32Array,
  deadEndFraction: number,
  random: Random,
  { minLength = 0, maxLength = nodeCount, route: fixedRoute }: RouteLimits,
): TreeMixer {
  const sumBorderProximity = (route: readonly number[]): number =>
    route.reduce((sum, node) => sum + borderProximity[node], 0);
  const scaleLength = (factor: number): number =>
    Math.min(maxLength + 1, Math.max(minLength + 1, factor * initialRoute.length));
  const minRouteLength = scaleLength(MIN_ROUTE_GROWTH);
  const maxRouteLength = scaleLength(MAX_ROUTE_GROWTH);
  const minDeadEndCount = MIN_DEAD_END_COUNT + deadEndFraction * nodeCount;
  const maxBorderSum = sumBorderProximity([...initialRoute]) + BORDER_ALLOWANCE_FACTOR * Math.sqrt(nodeCount);
  const repeatCount = nodeCount < LARGE_NODE_COUNT ? MOVES_PER_DEAD_END : LARGE_MOVES_PER_DEAD_END;
  // Per node: the last search of `findCommonAncestor` that visited it.
  const searchIds = new Int32Array(nodeCount);
  let lastSearchId = 0;

  return (tree, moveCount) => {
    const { parents, degrees, isOnRoute, deadEnds } = tree;
    const route = listRouteNodes(tree);
    let routeLength = route.length;
    let borderSum = sumBorderProximity(route);

    /** Walks from both nodes toward the start in turn. Returns the node where the walks meet, or NONE if it is too far. */
    const findCommonAncestor = (node: number, otherNode: number): number => {
      const searchId = ++lastSearchId;
      for (let step = 0, current = node, other = otherNode; step < MAX_LOOP_LENGTH; step++) {
        let next = NONE;
        if (current !== NONE) {
          if (searchIds[current] === searchId) return current;
          searchIds[current] = searchId;
          next = parents[current];
        }
        current = other;
        other = next;
      }
      return NONE;
    };

    /** Returns the first node of the decoy that contains `deadEnd`, or NONE if it is too far. */
    const findEntrance = (deadEnd: number): number => {
      for (let step = 0, node = deadEnd; step < MAX_LOOP_LENGTH; step++, node = parents[node])
        if (isOnRoute[parents[node]]) return node;
      return NONE;
    };

    /** Moves the solution to the other side of the loop if the limits allow it, so a decoy and the solution swap roles. */
    const tryReroute = (deadEnd: number, target: number, ancestor: number): boolean => {
      const junction = parents[findEntrance(deadEnd)];
      const toggledNodes = [];
      let newLength = routeLength;
      let newBorderSum = borderSum;
      for (const firstNode of [deadEnd, target]) {
        for (let node = firstNode; node !== ancestor; node = parents[node]) {
          if (node === junction || node === target) continue;
          toggledNodes.push(node);
          const sign = 1 - 2 * isOnRoute[node];
          newLength += sign;
          newBorderSum += sign * borderProximity[node];
        }
      }
      if (
        fixedRoute ||
        newBorderSum > maxBorderSum ||
        newLength > Math.max(routeLength, maxRouteLength) ||
        newLength < Math.min(routeLength, minRouteLength)
      )
        return false;
      for (const node of toggledNodes) isOnRoute[node] ^= 1;
      routeLength = newLength;
      borderSum = newBorderSum;
      return true;
    };

    /** Joins `deadEnd` to `target`, and closes the passage between `child` and its parent. */
    const swapPassages = (deadEnd: number, target: number, child: number): void => {
      degrees[deadEnd]++;
      degrees[target]++;
      degrees[child]--;
      degrees[parents[child]]--;
      if (child === target) {
        parents[target] = deadEnd;
        return;
      }
      // `deadEnd` is a descendant of `child`, so reverse the parent links between them.
      for (let node = deadEnd, parent = target; parent !== child; ) {
        const next = parents[node];
        parents[node] = parent;
        parent = node;
        node = next;
      }
    };

    /** Moves the entrance of a decoy to `deadEnd`. Returns the old entrance, which is the new dead end. */
    const moveEntrance = (deadEnd: number, target: number): number => {
      const entrance = findEntrance(deadEnd);
      if (entrance === NONE || degrees[entrance] !== 2 || degrees[parents[entrance]] !== 3) return deadEnd;
      swapPassages(deadEnd, target, entrance);
      return entrance;
    };

    /** Closes the passage of `target` that leads to `deadEnd`. Returns the node at the other end of that passage. */
    const applyBackbiteMove = (deadEnd: number, target: number): number => {
      const ancestor = findCommonAncestor(deadEnd, target);
      if (ancestor === NONE) return deadEnd;
      let cutNode = parents[target];
      if (ancestor === target) for (cutNode = deadEnd; parents[cutNode] !== target; ) cutNode = parents[cutNode];
      // If `cutNode` is a junction, the move removes a dead end.
      if (degrees[cutNode] > 2 && deadEnds.length <= minDeadEndCount) return deadEnd;
      if (isOnRoute[target] && isOnRoute[cutNode] && !tryReroute(deadEnd, target, ancestor)) return deadEnd;
      swapPassages(deadEnd, target, ancestor === target ? cutNode : target);
      return cutNode;
    };

    for (let move = 0; move < moveCount && deadEnds.length > 0; move += repeatCount) {
      const index = nextIntegerBelow(random, deadEnds.length);
      let node = deadEnds[index];
      for (let repeat = 0; repeat < repeatCount && degrees[node] === 1; repeat++) {
        const target = targets[firstEdge[node] + nextIntegerBelow(random, firstEdge[node + 1] - firstEdge[node])];
        if (target === parents[node] || target === node) continue;
        const movesEntrance = isOnRoute[target] && degrees[target] === 2 && nextUint32(random) & 1;
        node = movesEntrance ? moveEntrance(node, target) : applyBackbiteMove(node, target);
      }
      deadEnds[index] = node;
      if (degrees[node] === 1) continue;
      deadEnds[index] = deadEnds[deadEnds.length - 1];
      deadEnds.pop();
    }
  };
}
