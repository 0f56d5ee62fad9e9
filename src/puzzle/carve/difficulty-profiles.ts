import type { DecoyBias } from '../../algorithms/decoy-bias.js';
import type { Difficulty } from '../difficulty.js';

/** The tuning parameters of one difficulty level. */
export interface DifficultyProfile {
  /** The fraction of the cells that are on the route in a large maze. The fraction is higher in a small maze. */
  readonly routeFraction: number;
  /** The fraction of the grid's regions that the route visits. */
  readonly regionCoverage: number;
  /** The mean cell count of a decoy in a maze of 1,000 cells. */
  readonly decoySize: number;
  /** From -1 (decoys start where they are obviously wrong) to 1 (they start where they look better than the route). */
  readonly deceptiveness: number;
  /** From 0 to 1: the strength of a decoy's bias toward the finish or the start. */
  readonly goalBias: number;
  /** The probability that a decoy forks at a cell. A decoy with many forks is shallow, and easy to rule out. */
  readonly forkProbability: number;
  /** The score penalty per free neighbour of a decoy's next node. The random part of the score is in [0, 256). */
  readonly compactness: number;
  /** The fraction of the cells that are dead ends after balancing. If it is absent, the puzzle is not balanced. */
  readonly deadEndFraction?: number;
}

const GOAL_BIASED_PROFILES = {
  easy: {
    routeFraction: 0.14,
    regionCoverage: 0.85,
    decoySize: 15,
    deceptiveness: -0.3,
    goalBias: 0,
    forkProbability: 0.55,
    compactness: 10,
  },
  medium: {
    routeFraction: 0.16,
    regionCoverage: 0.8,
    decoySize: 22,
    deceptiveness: 0.22,
    goalBias: 0.2,
    forkProbability: 0.15,
    compactness: 55,
  },
  hard: {
    routeFraction: 0.18,
    regionCoverage: 0.85,
    decoySize: 30,
    deceptiveness: 0.45,
    goalBias: 0.5,
    forkProbability: 0.03,
    compactness: 70,
  },
  expert: {
    routeFraction: 0.205,
    regionCoverage: 0.85,
    decoySize: 42,
    deceptiveness: 1,
    goalBias: 1,
    forkProbability: 0,
    compactness: 110,
  },
} as const satisfies Record<Difficulty, DifficultyProfile>;

/** What differs in a balanced puzzle. Fewer dead ends make longer decoys, which cost more to rule out. */
const BALANCED_PROFILES = {
  easy: { routeFraction: 0.14, deadEndFraction: 0.25 },
  medium: { routeFraction: 0.15, deadEndFraction: 0.125 },
  hard: { routeFraction: 0.16, deadEndFraction: 0.07 },
  expert: { routeFraction: 0.165, deadEndFraction: 0.021 },
} as const satisfies Record<Difficulty, Partial<DifficultyProfile>>;

/** Returns the profile of a level. `hasReveal` is whether the solution draws an image, which balancing would destroy. */
export function getDifficultyProfile(
  difficulty: Difficulty,
  decoyBias: DecoyBias,
  hasReveal: boolean,
): DifficultyProfile {
  const profile = GOAL_BIASED_PROFILES[difficulty];
  // The decoys must resemble the route, so they rarely fork. Many small decoys hide the outline of the image.
  if (hasReveal) return { ...profile, decoySize: 26, goalBias: 0, forkProbability: 0, compactness: 110 };
  return decoyBias === 'goal'
    ? profile
    : { ...profile, deceptiveness: 0, goalBias: 0, regionCoverage: 1, ...BALANCED_PROFILES[difficulty] };
}
