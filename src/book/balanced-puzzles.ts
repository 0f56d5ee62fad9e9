// Adapts balanced puzzles to a book: their endpoints suit the page, and their effort rises from level to level.

import { isDesignedAlgorithm } from '../algorithms/registry.js';
import { planEndpoints } from '../analysis/planned-endpoints.js';
import type { MazeGrid } from '../core/algorithm.js';
import { createRandom, nextIntegerBelow } from '../core/random/stream.js';
import { isTextMask } from '../masks/mask.js';
import { createEmptyMaze } from '../maze/editing.js';
import type { GenerateOptions } from '../options/generate-options.js';

/** The maximum number of designs for a puzzle that must be harder than all those of the previous level. */
const MAX_DESIGN_COUNT = 8;

export const isBalancedPuzzle = ({ algorithm, decoyBias }: GenerateOptions): boolean =>
  isDesignedAlgorithm(algorithm) && decoyBias !== 'goal';

/**
 * Selects endpoints at the two ends of the maze's longer axis, where the page has space for their arrows and labels.
 * `seed` determines their positions and the direction. Returns an empty object if `options` determine the endpoints.
 */
export function selectOppositeEndpoints(
  grid: MazeGrid,
  options: GenerateOptions,
  seed: string,
): Pick<GenerateOptions, 'start' | 'finish'> {
  const { start, finish, endpoints, reveal, maxLength, mask } = options;
  if (start || finish || endpoints !== true || reveal || maxLength || isTextMask(mask)) return {};
  const [first, last] = Object.values(planEndpoints({ ...createEmptyMaze(grid), seed })).map((cell) =>
    grid.position(cell),
  );
  const isReversed = nextIntegerBelow(createRandom(seed, 'direction'), 2) === 1;
  return isReversed ? { start: last, finish: first } : { start: first, finish: last };
}

/** Returns the first design whose score exceeds `minScore`, or the one with the highest score if none does. */
export function findDesignAbove<Design extends { readonly score: number }>(
  minScore: number,
  createDesign: (attempt: number) => Design,
): Design {
  let best = createDesign(0);
  for (let attempt = 1; attempt < MAX_DESIGN_COUNT && best.score <= minScore; attempt++) {
    const design = createDesign(attempt);
    if (design.score > best.score) best = design;
  }
  return best;
}
