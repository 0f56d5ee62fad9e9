import type { Recorder } from '../../core/algorithm.js';

/**
 * Moves each of the low four `bits` to bit 0 of its own byte. The multiplication adds four shifted copies that do not
 * overlap.
 */
function spreadBitsToBytes(bits: number): number {
  return Math.imul(bits & 15, 0x00204081) & 0x01010101;
}

/** One row of a square grid as bitsets of 32 columns per word, for algorithms that process 32 cells at a time. */
export class BitRow {
  readonly wordCount: number;
  /** Three 32-bit words per 32 columns: the bitsets of open north, east and south sides. */
  readonly words: Int32Array;

  constructor(readonly width: number) {
    this.wordCount = (width + 31) >> 5;
    this.words = new Int32Array(3 * this.wordCount);
  }

  /** Returns the bitmask of the columns in word `wordIndex` that are less than `endColumn`. */
  getColumnMask(wordIndex: number, endColumn: number): number {
    const count = endColumn - (wordIndex << 5);
    return count >= 32 ? -1 : (1 << count) - 1;
  }

  setEast(wordIndex: number, bits: number): void {
    this.words[3 * wordIndex + 1] = bits;
  }

  setSouth(wordIndex: number, bits: number): void {
    this.words[3 * wordIndex + 2] = bits;
  }

  /** Records an `open` event for each cell of the row whose `side` is open: 1 is east, and 2 is south. */
  recordOpenings(recorder: Recorder, firstCell: number, side: 1 | 2): void {
    for (let x = 0; x < this.width; x++) {
      if ((this.words[3 * (x >> 5) + side] >> x) & 1) recorder('open', firstCell + x, side);
    }
  }

  /**
   * Writes the row to `cells` at index `firstCell`, then copies its south openings to the north openings for the next
   * row.
   */
  writeAndAdvance(cells: DataView, firstCell: number): void {
    const words = this.words;
    const endCell = firstCell + this.width;
    let carry = 0;
    for (let index = 0, cell = firstCell; index < words.length; index += 3) {
      let north = words[index];
      let east = words[index + 1];
      let south = words[index + 2];
      let west = (east << 1) | carry;
      carry = east >>> 31;
      words[index] = south;
      for (const wordEndCell = Math.min(cell + 32, endCell); cell < wordEndCell; cell += 4) {
        let packedCells =
          spreadBitsToBytes(north) |
          (spreadBitsToBytes(east) << 1) |
          (spreadBitsToBytes(south) << 2) |
          (spreadBitsToBytes(west) << 3);
        if (cell + 4 <= endCell) cells.setInt32(cell, packedCells, true);
        else
          for (let tailCell = cell; tailCell < endCell; tailCell++, packedCells >>= 8)
            cells.setInt8(tailCell, packedCells);
        north >>= 4;
        east >>= 4;
        south >>= 4;
        west >>= 4;
      }
    }
  }
}

export function isOpenNorth({ words }: BitRow, x: number): boolean {
  return ((words[3 * (x >> 5)] >> x) & 1) === 1;
}

export function openNorth({ words }: BitRow, x: number): void {
  words[3 * (x >> 5)] |= 1 << x;
}
