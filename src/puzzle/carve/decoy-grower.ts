import { nextUint32, type Random } from '../../core/random/stream.js';
import { NONE } from './adjacency-graph.js';
import type { EndpointDistances } from './branch-points.js';
import type { CellGraph } from './cell-graph.js';
import type { DifficultyProfile } from './difficulty-profiles.js';
import { createStraightRunTracker } from './straight-run-tracker.js';

/** Sentinel in `parents`: the node is on the route, or the search has backtracked past it. */
const EXHAUSTED = -2;

// A step's score is a random integer in [0, 256). A step toward the goal adds one of these bonuses, scaled by the
// profile's `goalBias`.
const INITIAL_GOAL_BONUS = 300;
const GOAL_BONUS = 50;

/** An arm uses INITIAL_GOAL_BONUS for this many steps, because a player sees them from the route. */
const INITIAL_STEP_COUNT = 5;

/** Nearby arms are advanced in groups, for several rounds at a time, to improve cache locality in large mazes. */
const ARMS_PER_GROUP = 128;
const ROUNDS_PER_GROUP = 16;

/**
 * Grows decoys (wrong branches) in round-robin order. Each arm of a decoy is a randomized depth-first search. A decoy
 * can have one arm that heads for the finish and one for the start, so it looks promising from either end.
 */
export function createDecoyGrower(
  graph: CellGraph,
  distances: EndpointDistances,
  profile: DifficultyProfile,
  random: Random,
  openEdge: (edge: number) => void,
) {
  const { nodeCount, firstEdge, targets } = graph;
  const straightRuns = createStraightRunTracker(graph);
  /** Per node: its parent in the depth-first search, NONE while the node is free, or EXHAUSTED. */
  const parents = new Int32Array(nodeCount).fill(NONE);
  /** Per node: the number of free neighbours. */
  const freeNeighbourCounts = new Int32Array(nodeCount);
  for (let node = 0; node < nodeCount; node++) freeNeighbourCounts[node] = firstEdge[node + 1] - firstEdge[node];
  /**
   * The active arms as flat pairs: the tip node, then `2 * age + goalIndex`. `age` is the number of steps since the
   * decoy started. `goalIndex` is 0 if the arm heads for the start, and 1 for the finish.
   */
  let queuedArms: number[] = [];

  function isFree(node: number): boolean {
    return parents[node] === NONE;
  }

  /** Marks `node` as no longer free. If `parent` is omitted, no arm grows from the node. */
  function markOccupied(node: number, parent = EXHAUSTED): void {
    parents[node] = parent;
    for (let edge = firstEdge[node], end = firstEdge[node + 1]; edge < end; edge++)
      freeNeighbourCounts[targets[edge]]--;
  }

  /** Starts a decoy by opening `edge`, which must lead from `node` on the route to a free node. */
  function startDecoy(node: number, edge: number): void {
    openEdge(edge);
    markOccupied(targets[edge], node);
    queuedArms.push(targets[edge], nextUint32(random) & 1);
  }

  /** Grows the decoys until they can reach no free node. */
  function grow(): void {
    while (queuedArms.length > 0) {
      const pendingArms = queuedArms;
      queuedArms = [];
      for (let groupStart = 0; groupStart < pendingArms.length; groupStart += 2 * ARMS_PER_GROUP) {
        let group = pendingArms.slice(groupStart, groupStart + 2 * ARMS_PER_GROUP);
        for (let round = 0; round < ROUNDS_PER_GROUP && group.length > 0; round++) group = advanceArms(group);
        for (const entry of group) queuedArms.push(entry);
      }
    }
  }

  /** Advances each of `arms` by at most one step. Returns the arms that are still active, including new forks. */
  function advanceArms(arms: readonly number[]): number[] {
    const { forkProbability, goalBias } = profile;
    const activeArms: number[] = [];
    for (let offset = 0; offset < arms.length; offset += 2) {
      // Skip arms at random: adjacent arms that advance in lockstep would form parallel straight corridors.
      if (nextRandomFraction() < 1.4 * forkProbability) {
        activeArms.push(arms[offset], arms[offset + 1]);
        continue;
      }
      const goalIndex = arms[offset + 1] & 1;
      const age = arms[offset + 1] >> 1;
      const tip = extendArm(
        arms[offset],
        distances[goalIndex],
        goalBias * (age < INITIAL_STEP_COUNT ? INITIAL_GOAL_BONUS : GOAL_BONUS),
      );
      if (tip === NONE) continue;
      activeArms.push(tip, arms[offset + 1] + 2);
      if (nextRandomFraction() < (age === 0 ? goalBias : forkProbability))
        activeArms.push(tip, (arms[offset + 1] + 2) ^ 1);
    }
    return activeArms;
  }

  /** Returns a random number in [0, 1). */
  function nextRandomFraction(): number {
    return (nextUint32(random) >>> 16) / 2 ** 16;
  }

  /**
   * Backtracks from `tip` to a node with a free neighbour, and opens the edge with the highest score. Returns the new
   * tip, or NONE if the arm cannot grow.
   */
  function extendArm(tip: number, goalDistances: Float64Array, goalBonus: number): number {
    let node = tip;
    while (parents[node] !== EXHAUSTED && freeNeighbourCounts[node] === 0) {
      const parent = parents[node];
      parents[node] = EXHAUSTED;
      node = parent;
    }
    if (parents[node] === EXHAUSTED) return NONE;
    let bestEdge = NONE;
    let bestScore = Number.NEGATIVE_INFINITY;
    for (let edge = firstEdge[node], end = firstEdge[node + 1]; edge < end; edge++) {
      const next = targets[edge];
      if (parents[next] !== NONE) continue;
      // Prefer nodes with few free neighbours. This leaves few isolated nodes, which could only become short dead ends.
      const compactnessScore = freeNeighbourCounts[next] === 0 ? -3 : -freeNeighbourCounts[next];
      const bias = (goalDistances[next] < goalDistances[node] ? goalBonus : 0) + profile.compactness * compactnessScore;
      const score = (nextUint32(random) & 255) + bias - straightRuns.getPenalty(node, edge);
      if (score <= bestScore) continue;
      bestEdge = edge;
      bestScore = score;
    }
    openEdge(bestEdge);
    straightRuns.recordStep(node, bestEdge);
    markOccupied(targets[bestEdge], node);
    return targets[bestEdge];
  }

  return { isFree, markOccupied, startDecoy, grow };
}

export type DecoyGrower = ReturnType<typeof createDecoyGrower>;
