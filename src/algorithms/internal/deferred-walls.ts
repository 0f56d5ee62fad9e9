import { getMaxNeighbourOffset, type Links, openWall } from '../../core/links.js';
import { UnionFind } from '../../core/structures/union-find.js';
import { type BandIndexer, findScatteredBoundary } from './scattered-boundary.js';
import { WEIGHT_BITS } from './wall-order.js';

/** The number of array elements per entry: a weight, a wall and two cells. */
const ENTRY_STRIDE = 4;
const DIGIT_BITS = WEIGHT_BITS / 2;

/**
 * Runs one stable pass of an LSD radix sort: copies the entries from `source` to `target`, ordered by the weight digit
 * at bit `shift`.
 */
function sortByDigit(source: Int32Array, target: Int32Array, shift: number): void {
  const maxDigit = (1 << DIGIT_BITS) - 1;
  const bucketOffsets = new Int32Array(maxDigit + 2);
  for (let sourceOffset = 0; sourceOffset < source.length; sourceOffset += ENTRY_STRIDE)
    bucketOffsets[((source[sourceOffset] >> shift) & maxDigit) + 1] += ENTRY_STRIDE;
  for (let digit = 0; digit < maxDigit; digit++) bucketOffsets[digit + 1] += bucketOffsets[digit];
  for (let sourceOffset = 0; sourceOffset < source.length; sourceOffset += ENTRY_STRIDE) {
    const digit = (source[sourceOffset] >> shift) & maxDigit;
    const targetOffset = bucketOffsets[digit];
    bucketOffsets[digit] = targetOffset + ENTRY_STRIDE;
    target[targetOffset] = source[sourceOffset];
    target[targetOffset + 1] = source[sourceOffset + 1];
    target[targetOffset + 2] = source[sourceOffset + 2];
    target[targetOffset + 3] = source[sourceOffset + 3];
  }
}

/**
 * The walls that Kruskal's algorithm cannot decide within one band (a range of consecutive cells). Each is stored with
 * the two boundary cells that represent the sets it separates.
 */
export class DeferredWalls {
  /** The number of cells at each end of a band that can have a neighbour in another band. */
  readonly boundarySize: number;
  /** Replaces `boundarySize` on grids where the indexes of some neighbours are far apart. */
  readonly indexBand: BandIndexer | undefined;
  private readonly entries: Int32Array;
  #endOffset = 0;

  constructor(
    private readonly links: Links,
    cellsPerBand: number,
  ) {
    this.boundarySize = Math.min(getMaxNeighbourOffset(links), cellsPerBand);
    const [indexBand, maxDeferredWalls] =
      4 * this.boundarySize > cellsPerBand ? findScatteredBoundary(links, cellsPerBand) : [];
    this.indexBand = indexBand;
    // A band defers at most one wall per boundary cell, plus the walls that lead to other bands.
    const capacity =
      maxDeferredWalls ??
      Math.ceil(links.exits.length / cellsPerBand) * this.boundarySize * (2 + links.ownSides.length);
    this.entries = new Int32Array(ENTRY_STRIDE * capacity);
  }

  add(weight: number, wall: number, cellA: number, cellB: number): void {
    const { entries } = this;
    const endOffset = this.#endOffset;
    entries[endOffset] = weight;
    entries[endOffset + 1] = wall;
    entries[endOffset + 2] = cellA;
    entries[endOffset + 3] = cellB;
    this.#endOffset = endOffset + ENTRY_STRIDE;
  }

  /**
   * Runs Kruskal's algorithm on the deferred walls: in ascending weight order, opens each one that separates two sets.
   */
  flush(cells: Uint8Array): void {
    const { links } = this;
    const endOffset = this.#endOffset;
    const entries = this.entries.subarray(0, endOffset);
    const sortBuffer = new Int32Array(endOffset);
    sortByDigit(entries, sortBuffer, 0);
    sortByDigit(sortBuffer, entries, DIGIT_BITS);
    const sets = new UnionFind(cells.length);
    for (let offset = 0; offset < endOffset; offset += ENTRY_STRIDE) {
      const wall = entries[offset + 1];
      if (sets.unite(entries[offset + 2], entries[offset + 3])) openWall(links, cells, wall >> 3, wall & 7);
    }
  }
}
