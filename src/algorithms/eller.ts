// Eller's algorithm: generates a maze row by row, and stores only which cells of the current row are connected.
// Texture: no visible bias with the default probabilities, except for longer corridors in the last row.
// Complexity: O(cells) time and O(width) memory.
// Source: Marlin Eller, 1982, unpublished.

import type { Algorithm, AlgorithmDescription, GenerationContext, Recorder } from '../core/algorithm.js';
import { nextBiasedUint32, type Random, toFixedProbability } from '../core/random/stream.js';
import { createNumberSchema } from '../core/schema/factories.js';
import { type OptionValues, validateFactoryOptions } from '../core/schema/setting.js';
import { toDataView } from '../core/utils/data-view.js';
import { BitRow } from './internal/bit-row.js';

export const ellerSettings = {
  /**
   * The probability, from 0 to 1, of joining two adjacent cells of a row that are in different sets. 0 gives vertical
   * shafts, and 1 gives horizontal corridors.
   *
   * @defaultValue 0.5
   */
  joinOdds: createNumberSchema(0, 1, 0.5),
  /**
   * The probability, from 0 to 1, of opening a cell's south side. 0 gives one opening per set, and 1 opens every cell.
   *
   * @defaultValue 0.5
   */
  downOdds: createNumberSchema(0, 1, 0.5),
} as const;

/** The two probabilities that control Eller's algorithm. Their resolution is 1/65536. */
export type EllerOdds = OptionValues<typeof ellerSettings>;

/**
 * Generates the rows of Eller's algorithm. Each set of connected cells is a circular doubly linked list of its columns,
 * in ascending order. Sets never cross, so columns x and x + 1 are in the same set exactly when x + 1 is the successor
 * of x, and no union-find is needed.
 */
export class EllerRowGenerator {
  readonly row: BitRow;
  /** The linked lists: for column x, its successor is at index 2x and its predecessor at 2x + 1. */
  readonly rings: Int32Array;
  readonly #joinOdds: number;
  readonly #southWallOdds: number;

  constructor(
    width: number,
    readonly random: Random,
    { joinOdds, downOdds }: EllerOdds,
  ) {
    this.row = new BitRow(width);
    this.#joinOdds = toFixedProbability(joinOdds);
    this.#southWallOdds = toFixedProbability(1 - downOdds);
    this.rings = new Int32Array(2 * width);
    for (let index = 0; index < 2 * width; index++) this.rings[index] = index >> 1;
  }

  /**
   * Merges the set of each column in `candidateBits` with that of its east neighbour. Bit 0 is `firstColumn`. Returns
   * the bits of the columns where the two sets were different.
   */
  #joinColumns(firstColumn: number, candidateBits: number): number {
    const rings = this.rings;
    let joinedBits = 0;
    for (let remainingBits = candidateBits; remainingBits !== 0; remainingBits &= remainingBits - 1) {
      const bit = remainingBits & -remainingBits;
      const x = (firstColumn + 31 - Math.clz32(bit)) | 0;
      const next = rings[x << 1];
      const previous = rings[(x << 1) + 3];
      // If both columns are already in one set, this splice is a no-op, so no branch is needed.
      rings[previous << 1] = next;
      rings[(next << 1) | 1] = previous;
      rings[x << 1] = x + 1;
      rings[(x << 1) + 3] = x;
      // `-(previous ^ x) >> 31` is -1 if `previous` differs from `x`, which means that the two sets were different.
      joinedBits |= bit & (-(previous ^ x) >> 31);
    }
    return joinedBits;
  }

  /**
   * Moves each column in `candidateBits` into a set of its own. Bit 0 is `firstColumn`. Returns the bits of the columns
   * that were detached, which excludes any that was the last member of its set.
   */
  #detachColumns(firstColumn: number, candidateBits: number): number {
    const rings = this.rings;
    let detachedBits = 0;
    for (let remainingBits = candidateBits; remainingBits !== 0; remainingBits &= remainingBits - 1) {
      const bit = remainingBits & -remainingBits;
      const x = (firstColumn + 31 - Math.clz32(bit)) | 0;
      const next = rings[x << 1];
      const previous = rings[(x << 1) | 1];
      rings[previous << 1] = next;
      rings[(next << 1) | 1] = previous;
      rings[x << 1] = x;
      rings[(x << 1) | 1] = x;
      detachedBits |= bit & (-(previous ^ x) >> 31);
    }
    return detachedBits;
  }

  /**
   * Writes the next row to `cells`, starting at index `firstCell`. If `isLastRow` is true, it merges all remaining
   * sets. `onSetsJoined` is called after the east sides are opened, before the south sides split the sets.
   */
  writeNextRow(
    cells: DataView,
    firstCell: number,
    isLastRow: boolean,
    recorder?: Recorder,
    onSetsJoined?: () => void,
  ): void {
    const { row, random } = this;
    for (let wordIndex = 0; wordIndex < row.wordCount; wordIndex++) {
      const candidateBits = isLastRow ? -1 : nextBiasedUint32(random, this.#joinOdds);
      row.setEast(
        wordIndex,
        this.#joinColumns(wordIndex << 5, candidateBits & row.getColumnMask(wordIndex, row.width - 1)),
      );
    }
    onSetsJoined?.();
    for (let wordIndex = 0; wordIndex < row.wordCount; wordIndex++) {
      const columnBits = isLastRow ? 0 : row.getColumnMask(wordIndex, row.width);
      row.setSouth(
        wordIndex,
        columnBits & ~this.#detachColumns(wordIndex << 5, columnBits & nextBiasedUint32(random, this.#southWallOdds)),
      );
    }
    if (recorder) {
      recorder('row', firstCell, 0);
      row.recordOpenings(recorder, firstCell, 1);
      row.recordOpenings(recorder, firstCell, 2);
    }
    row.writeAndAdvance(cells, firstCell);
  }
}

export const description: AlgorithmDescription = {
  needs: 'rectangle',
  settings: ellerSettings,
};

function carveEller({ grid: { width, height }, cells, random, recorder }: GenerationContext, odds: EllerOdds): void {
  const generator = new EllerRowGenerator(width, random, odds);
  const view = toDataView(cells);
  for (let y = 0; y < height; y++) generator.writeNextRow(view, y * width, y === height - 1, recorder);
}

/**
 * Creates Eller's algorithm with custom probabilities.
 *
 * @param options - `joinOdds` and `downOdds`, each from 0 to 1. Both default to 0.5.
 * @returns An algorithm for `createMaze`.
 * @throws SettingError if an option is invalid or unknown.
 */
export function createEller(options: Partial<EllerOdds> = {}): Algorithm {
  const { values, settings } = validateFactoryOptions(ellerSettings, options);
  return {
    name: 'eller',
    description,
    stage: settings && { settings },
    carve: (context) => carveEller(context, values),
  };
}

/**
 * Eller's algorithm with the default probabilities: generates the maze row by row, with O(width) working memory. It
 * requires a square grid without a mask.
 */
export const eller: Algorithm = /* @__PURE__ */ createEller();
