// Estimates the effort of a greedy solver. The model has not been validated with human solvers.
//
// The solver skips shallow branches. At any other junction it prefers the branch whose first cell is closer to the goal,
// and it explores a wrong branch completely, except for its shallow parts. People also solve from the finish, so each
// metric is the minimum over both directions.

import type { DeepBranches } from './deep-branches.js';

interface GreedyEffort {
  /** The expected number of cells explored in wrong branches, as a fraction of all cells. */
  readonly wasted: number;
  /** The number of wrong branches that start closer to the goal than the route, and cost at least MIN_TRAP_COST. */
  readonly traps: number;
}

/** Returns a number that increases with the Euclidean distance between `cell` and `otherCell`. */
type CellDistanceFunction = (cell: number, otherCell: number) => number;

/** The probability that the solver first tries the branch that starts closer to the goal. */
const GREEDY_CHOICE_PROBABILITY = 0.8;
/** The minimum cost, in explored cells, of a branch that counts as a trap. */
const MIN_TRAP_COST = 8;
const DISTANCE_EPSILON = 1e-9;

/** Estimates the effort of finding `route` in a perfect maze. Each metric is the minimum over both directions. */
export function estimateGreedyEffort(
  route: readonly number[],
  { branches, cellCount }: DeepBranches,
  getDistance: CellDistanceFunction,
): GreedyEffort {
  const [forwardEffort, backwardEffort] = [1, -1].map((direction) => {
    const goal = route[direction > 0 ? route.length - 1 : 0];
    let wasted = 0;
    let traps = 0;
    for (let offset = 0; offset < branches.length; offset += 3) {
      const nextRouteCell = route[branches[offset] + direction];
      const branchCell = branches[offset + 1];
      const cost = branches[offset + 2];
      if (nextRouteCell === undefined) continue;
      const branchAdvantage = getDistance(nextRouteCell, goal) - getDistance(branchCell, goal);
      wasted +=
        cost *
        (branchAdvantage > DISTANCE_EPSILON
          ? GREEDY_CHOICE_PROBABILITY
          : branchAdvantage < -DISTANCE_EPSILON
            ? 1 - GREEDY_CHOICE_PROBABILITY
            : 0.5);
      if (branchAdvantage > DISTANCE_EPSILON && cost >= MIN_TRAP_COST) traps++;
    }
    return { wasted, traps };
  });
  return {
    wasted: Math.min(forwardEffort.wasted, backwardEffort.wasted) / cellCount,
    traps: Math.min(forwardEffort.traps, backwardEffort.traps),
  };
}
