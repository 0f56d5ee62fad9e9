import type { CellGraph } from './cell-graph.js';

/** Each step in one direction beyond this count adds PENALTY_PER_STEP. A step's random score is in [0, 256). */
const MAX_UNPENALIZED_STEPS = 3;
const PENALTY_PER_STEP = 75;
const MAX_TRACKED_STEPS = 15;

/** Tracks straight runs in order to penalize long ones, which a player can follow at a glance. */
export function createStraightRunTracker({ nodeCount, targets, walls }: CellGraph) {
  /** Per node: `8 * runLength + side`, for the straight run that reached the node and the side that its steps crossed. */
  const arrivals = new Uint8Array(nodeCount);

  /** Returns the score penalty for a step from `node` along `edge`. */
  function getPenalty(node: number, edge: number): number {
    return PENALTY_PER_STEP * Math.max(0, getRunLength(node, edge) - MAX_UNPENALIZED_STEPS);
  }

  function recordStep(node: number, edge: number): void {
    arrivals[targets[edge]] = 8 * Math.min(MAX_TRACKED_STEPS, getRunLength(node, edge)) + (walls[edge] & 7);
  }

  /** Returns the length, in steps, that the straight run has after a step from `node` along `edge`. */
  function getRunLength(node: number, edge: number): number {
    const arrival = arrivals[node];
    return ((arrival ^ walls[edge]) & 7) === 0 ? (arrival >> 3) + 1 : 1;
  }

  return { getPenalty, recordStep };
}

export type StraightRunTracker = ReturnType<typeof createStraightRunTracker>;
