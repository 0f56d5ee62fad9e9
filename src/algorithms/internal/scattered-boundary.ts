import { across, type Links, ownsWall } from '../../core/links.js';

/**
 * The union-find indexes of one band: per cell its index, the inverse of that, and the number of boundary cells, which
 * get the lowest indexes. Cells are relative to the band's first cell.
 */
type BandIndexes = readonly [setIndexByCell: Int32Array, cellBySetIndex: Int32Array, boundaryCellCount: number];

/** Assigns the indexes of the band that starts at `firstCell`. The next call overwrites the result. */
export type BandIndexer = (firstCell: number) => BandIndexes;

/**
 * Finds the boundary cells (those with a neighbour in another band) for Kruskal's algorithm, on grids where seams or
 * stairs put them anywhere in a band instead of only at its ends. `maxDeferredWalls` is the number of boundary cells
 * plus the number of walls between bands.
 */
export function findScatteredBoundary(
  links: Links,
  cellsPerBand: number,
): [indexBand: BandIndexer, maxDeferredWalls: number] {
  const { exits } = links;
  const isBoundaryCell = new Uint8Array(exits.length);
  let maxDeferredWalls = 0;
  for (const side of links.ownSides) {
    for (let cell = 0; cell < exits.length; cell++) {
      if (((exits[cell] >> side) & 1) === 0) continue;
      const neighbour = across(links, cell, side);
      // `cellsPerBand` is a power of two, so two cells are in the same band exactly when their XOR is below it.
      if ((cell ^ neighbour) < cellsPerBand || !ownsWall(links, cell, side)) continue;
      // Count the wall, plus each of its two cells that is not yet marked as a boundary cell.
      maxDeferredWalls += 3 - isBoundaryCell[cell] - isBoundaryCell[neighbour];
      isBoundaryCell[cell] = isBoundaryCell[neighbour] = 1;
    }
  }
  const setIndexByCell = new Int32Array(cellsPerBand);
  const cellBySetIndex = new Int32Array(cellsPerBand);
  const indexBand: BandIndexer = (firstCell) => {
    let nextBoundaryIndex = 0;
    let lastInteriorIndex = cellsPerBand;
    for (let cell = 0; cell < cellsPerBand; cell++) {
      const setIndex =
        firstCell + cell < isBoundaryCell.length && isBoundaryCell[firstCell + cell] === 1
          ? nextBoundaryIndex++
          : --lastInteriorIndex;
      setIndexByCell[cell] = setIndex;
      cellBySetIndex[setIndex] = cell;
    }
    return [setIndexByCell, cellBySetIndex, nextBoundaryIndex];
  };
  return [indexBand, maxDeferredWalls];
}
