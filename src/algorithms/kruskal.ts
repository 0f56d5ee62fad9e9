// Randomized Kruskal's algorithm: visits the walls in random order, and opens each one that separates two disjoint sets
// of cells.
// Texture: no directional bias, and many short dead ends (31% of the cells). The distribution of mazes is not uniform.
// Complexity: O(cells) time, and memory for one band plus the boundary cells of the others.
// Source: Joseph Kruskal, "On the shortest spanning subtree of a graph...", 1956.
//
// A large maze is processed in bands of consecutive cells. Within a band, a wall between two cells of one set always
// stays closed, and a wall that leads out of a set with no boundary cell always opens. Only the remaining walls depend
// on other bands. They are deferred to the end, so the result equals that of processing all walls in one global order.
//
//     +----------------+
//     | x x x x x x x  |   x: boundary cells, which can have a neighbour in the band above
//     |   A---A   B    |   set A has no boundary cell: the next wall that leads out of it opens
//     |           |    |   set B has a boundary cell: a wall between it and another such set is deferred
//     | x x x x x B x  |   boundary cells that can have a neighbour in the band below
//     +----------------+

import type { Algorithm, AlgorithmDescription, GenerationContext, Recorder } from '../core/algorithm.js';
import type { Links } from '../core/links.js';
import { across, backSide } from '../core/links.js';
import type { Random } from '../core/random/stream.js';
import { UnionFind } from '../core/structures/union-find.js';
import { DeferredWalls } from './internal/deferred-walls.js';
import { createScratchLinks } from './internal/scratch-links.js';
import {
  createBandShuffler,
  getCellsPerBand,
  getWallWeight,
  listWallsByWeight,
  MAX_BAND_BITS,
} from './internal/wall-order.js';

// Every run reuses these. V8 compiles a constant array's address and length into the loop, which saves about a sixth.
const bandStorage = /* @__PURE__ */ new Int32Array(1 << MAX_BAND_BITS);
const sets = /* @__PURE__ */ new UnionFind(bandStorage);

/**
 * Processes the band that starts at `firstCell`. Boundary cells get the lowest union-find indexes, so that they become
 * the roots of their sets.
 */
function carveBand(
  context: GenerationContext,
  links: Links,
  walls: Int32Array,
  firstCell: number,
  cellsPerBand: number,
  deferredWalls?: DeferredWalls,
): void {
  const cells = context.cells;
  const wallCount = walls.length | 0;
  const boundarySize = (deferredWalls?.boundarySize ?? 0) | 0;
  const bandMask = deferredWalls ? (cellsPerBand - 1) | 0 : -1;
  const [setIndexByCell, cellBySetIndex, scatteredCellCount] = deferredWalls?.indexBand?.(firstCell) ?? [];
  const boundaryCellCount = (scatteredCellCount ?? 2 * boundarySize) | 0;
  const getCellOfSetIndex = (setIndex: number): number =>
    firstCell + (cellBySetIndex ? cellBySetIndex[setIndex] : (setIndex - boundarySize) & bandMask);
  for (let wallIndex = 0; wallIndex < wallCount; wallIndex++) {
    const wall = walls[wallIndex];
    const cell = wall >> 3;
    const neighbour = across(links, cell, wall & 7);
    if (((cell ^ neighbour) & ~bandMask) !== 0) {
      deferredWalls?.add(getWallWeight(wallIndex, wallCount), wall, cell, neighbour);
      continue;
    }
    const absorbedRoot =
      setIndexByCell === undefined
        ? sets.merge((cell + boundarySize) & bandMask, (neighbour + boundarySize) & bandMask)
        : sets.merge(setIndexByCell[cell & bandMask], setIndexByCell[neighbour & bandMask]);
    // -1 is the largest unsigned number, so this is true only for a merge of two sets with boundary cells.
    if (absorbedRoot >>> 0 < boundaryCellCount) {
      const rootCell = getCellOfSetIndex(sets.find(absorbedRoot));
      deferredWalls?.add(getWallWeight(wallIndex, wallCount), wall, getCellOfSetIndex(absorbedRoot), rootCell);
      continue;
    }
    // Branchless, because about half of the walls open.
    const openBit = ~absorbedRoot >>> 31;
    cells[cell] |= openBit << (wall & 7);
    cells[neighbour] |= openBit << backSide(links, cell, wall & 7);
  }
}

function carveBands(context: GenerationContext, links: Links, random: Random): void {
  const cellCount = context.cells.length;
  const cellsPerBand = getCellsPerBand(links);
  const shuffleBand = createBandShuffler(links, random);
  const deferredWalls = cellCount > cellsPerBand ? new DeferredWalls(links, cellsPerBand) : undefined;
  for (let firstCell = 0; firstCell < cellCount; firstCell += cellsPerBand) {
    bandStorage.fill(0, 0, Math.min(cellsPerBand, cellCount));
    carveBand(context, links, shuffleBand(firstCell), firstCell, cellsPerBand, deferredWalls);
  }
  deferredWalls?.flush(context.cells);
}

/**
 * Records an `open` or `keep` event for each wall of the finished maze in ascending weight order, up to the last open
 * wall.
 */
function recordWallEvents(
  links: Links,
  cells: Uint8Array,
  random: Random,
  passageCount: number,
  recorder: Recorder,
): void {
  let remainingPassages = passageCount;
  for (const wall of listWallsByWeight(links, random)) {
    if (remainingPassages === 0) return;
    const openBit = (cells[wall >> 3] >> (wall & 7)) & 1;
    recorder(openBit ? 'open' : 'keep', wall >> 3, wall & 7);
    remainingPassages -= openBit;
  }
}

export const description: AlgorithmDescription = {
  needs: 'neighbours',
  settings: {},
};

function carveKruskal(context: GenerationContext): void {
  const { cells, random, recorder } = context;
  const links = createScratchLinks(context);
  carveBands(context, links, random.slice());
  if (recorder) recordWallEvents(links, cells, random, context.cellsInMaze - 1, recorder);
}

/**
 * Randomized Kruskal's algorithm: opens walls in random order wherever they separate two disconnected sets of cells. It
 * supports every grid and mask.
 */
export const kruskal: Algorithm = { name: 'kruskal', description, carve: carveKruskal };
