import type { Links } from '../../core/links.js';
import { getMaxNeighbourOffset } from '../../core/links.js';
import { hashUint32, scaleUint32 } from '../../core/random/hash.js';
import { nextUint32, type Random } from '../../core/random/stream.js';
import { allocateScratchInt32 } from '../../core/scratch.js';

/** The bit width of a wall's weight. A band has at most 2^20 walls, so weights are unique within a band. */
export const WEIGHT_BITS = 20;

/** A band has at most 2^18 cells. */
export const MAX_BAND_BITS = 18;

/** Returns the number of cells in a band: a power of two that fits in the CPU cache but spans many rows. */
export function getCellsPerBand(links: Links): number {
  const rowStride = links.isMostlyPlain ? links.steps[2] : getMaxNeighbourOffset(links);
  // A power of two that spans 32 to 64 rows, clamped to [2^16, 2^18].
  return 1 << Math.max(16, Math.min(MAX_BAND_BITS, 37 - Math.clz32(rowStride)));
}

/**
 * Creates the random wall order that Kruskal's and Prim's algorithms share. A wall is encoded as `cell << 3 | side`,
 * where `cell` is its owner. Walls are shuffled per band (a range of consecutive cells), and a wall's weight is its
 * relative position in that shuffle. Between bands, ties go to the lower wall code.
 *
 * @returns A function that returns the walls of the band that starts at `firstCell`, in ascending weight order (an
 *   inside-out Fisher-Yates shuffle). Call it once per band, in order. The next call overwrites the result.
 */
export function createBandShuffler(links: Links, random: Random): (firstCell: number) => Int32Array {
  const cellsPerBand = getCellsPerBand(links);
  const walls = allocateScratchInt32(Math.min(cellsPerBand, links.exits.length) * links.ownSides.length);
  return (firstCell) => {
    const { exits, kinds, owns, ownSides } = links;
    const endCell = Math.min(firstCell + cellsPerBand, exits.length);
    const hashKey = nextUint32(random) | 0;
    const counter = nextUint32(random) | 0;
    let wallCount = 0;
    for (let sideIndex = 0; sideIndex < ownSides.length; sideIndex++) {
      const side = ownSides[sideIndex] | 0;
      for (let cell = firstCell; cell < endCell; cell++) {
        if (((exits[cell] >> side) & 1) === 0 || (kinds !== null && owns[kinds[cell] + side] === 0)) continue;
        const swapIndex = scaleUint32(hashUint32((counter + wallCount) | 0, hashKey), wallCount + 1);
        walls[wallCount++] = walls[swapIndex];
        walls[swapIndex] = (cell << 3) | side;
      }
    }
    return walls.subarray(0, wallCount);
  };
}

/** Returns the weight, in [0, 2^WEIGHT_BITS), of the wall at `index` in a shuffle of `wallCount` walls. */
export function getWallWeight(index: number, wallCount: number): number {
  return Math.floor(((index + 0.5) * 2 ** WEIGHT_BITS) / wallCount);
}

/**
 * Calls `visitWall` for every wall, band by band, with its rank in the global ascending weight order. Returns the
 * number of walls.
 */
export function rankWalls(links: Links, random: Random, visitWall: (wall: number, rank: number) => void): number {
  const cellsPerBand = getCellsPerBand(links);
  const shuffleBand = createBandShuffler(links, random);
  if (links.exits.length <= cellsPerBand) {
    const walls = shuffleBand(0);
    for (let rank = 0; rank < walls.length; rank++) visitWall(walls[rank], rank);
    return walls.length;
  }
  const bands: Int32Array[] = [];
  for (let firstCell = 0; firstCell < links.exits.length; firstCell += cellsPerBand)
    bands.push(shuffleBand(firstCell).slice());

  // A stable counting sort by weight: walls of equal weight stay in band order.
  const ranks = new Int32Array(2 ** WEIGHT_BITS + 1);
  for (const { length } of bands)
    for (let index = 0; index < length; index++) ranks[getWallWeight(index, length) + 1]++;
  for (let weight = 1; weight < ranks.length; weight++) ranks[weight] += ranks[weight - 1];
  for (const band of bands) {
    for (let index = 0; index < band.length; index++)
      visitWall(band[index], ranks[getWallWeight(index, band.length)]++);
  }
  return ranks[ranks.length - 1];
}

/** Returns all walls in ascending weight order. */
export function listWallsByWeight(links: Links, random: Random): Int32Array {
  const walls = new Int32Array(links.exits.length * links.ownSides.length);
  const wallCount = rankWalls(links, random, (wall, rank) => {
    walls[rank] = wall;
  });
  return walls.subarray(0, wallCount);
}
