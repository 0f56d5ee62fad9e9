// Saves and restores an EllerRowGenerator between two rows.

import { type EllerOdds, EllerRowGenerator } from '../../algorithms/eller.js';
import { isOpenNorth, openNorth } from '../../algorithms/internal/bit-row.js';

/** The complete state of Eller's algorithm between two rows. */
export interface EllerSnapshot {
  /** The state of the random number generator. */
  readonly random: ArrayLike<number>;
  /** For each column whose north side is open, the first column of its set; -1 for every other column. */
  readonly sets: ArrayLike<number>;
}

export function createEllerSnapshot({ row, rings, random }: EllerRowGenerator): EllerSnapshot {
  const sets = new Int32Array(row.width);
  for (let x = 0; x < sets.length; x++) {
    const previous = rings[2 * x + 1];
    sets[x] = !isOpenNorth(row, x) ? -1 : previous < x ? sets[previous] : x;
  }
  return { random: random.slice(), sets };
}

/** Returns a generator that continues with the row after the snapshot. */
export function restoreEllerGenerator({ random, sets }: EllerSnapshot, odds: EllerOdds): EllerRowGenerator {
  const generator = new EllerRowGenerator(sets.length, Int32Array.from(random), odds);
  const { row, rings } = generator;
  for (let x = 0; x < sets.length; x++) {
    const firstColumn = sets[x];
    if (firstColumn < 0) continue;
    openNorth(row, x);
    const lastColumn = rings[2 * firstColumn + 1];
    rings[2 * x] = firstColumn;
    rings[2 * x + 1] = lastColumn;
    rings[2 * lastColumn] = rings[2 * firstColumn + 1] = x;
  }
  return generator;
}
