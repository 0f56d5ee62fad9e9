// Stratified choices for the mazes of a batch. Each depends only on the batch's seed and the maze's index, and keeps its
// proportions in every prefix of the batch. A fixed cycle would do so too, but would correlate with the other choices
// and with the splits.

import { createRandom, nextIntegerBelow } from '../core/random/stream.js';

/** Shares are rounded to a multiple of its inverse, so that the bounds of a stratum are exact. */
const SHARE_DENOMINATOR = 1_000_000;

/** Returns one of `choices`. Each run of `choices.length` mazes has every choice once. */
export function selectBalanced<Choice>(choices: readonly Choice[], seed: string, index: number): Choice {
  const stratum = Math.floor(index / choices.length);
  const offset = nextIntegerBelow(createRandom(seed, `algorithm stratum ${stratum}`), choices.length);
  return choices[(index + offset) % choices.length];
}

/** Returns whether the maze at `index` belongs to a random subset with the relative size `share`, from 0 to 1. */
export function isInShare(share: number, seed: string, index: number): boolean {
  if (share > 0.5) return !isInShare(1 - share, seed, index);
  const numerator = Math.round(share * SHARE_DENOMINATOR);
  if (numerator === 0) return false;
  // Each stratum has about 1 / `share` consecutive mazes, of which one is selected.
  const stratum = Math.floor((index * numerator) / SHARE_DENOMINATOR);
  const [startIndex, endIndex] = [stratum, stratum + 1].map((bound) =>
    Math.ceil((bound * SHARE_DENOMINATOR) / numerator),
  );
  return index === startIndex + nextIntegerBelow(createRandom(seed, `share stratum ${stratum}`), endIndex - startIndex);
}
