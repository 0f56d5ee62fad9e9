import { UnionFind } from '../../../core/structures/union-find.js';
import { getVectorLength } from '../../../core/topology.js';
import { MAX_SIDES, SHARED, WALL } from '../../table/mesh-encoding.js';
import { getDoorClearance, type Ring } from '../../table/polygon.js';
import { buildCellRing, type CellPolygons, getBends, hasNeighbour } from './cell-polygons.js';

/** The minimum clearance of a door, in cell pitches. A narrower side stays closed unless connectivity requires it. */
export const MIN_DOOR_WIDTH = 0.45;

/** A margin, in cell pitches, that exceeds any rounding error of a clearance. */
const ROUNDING_MARGIN = 1e-6;

/** The minimum area of a cell, in square pitches. */
const MIN_CELL_AREA = 0.45;
/**
 * At or above this cell count, `MIN_CELL_AREA` is not enforced: small cells are inconspicuous, and removing them takes
 * many rounds.
 */
const MAX_CELLS_FOR_AREA_CHECK = 10_000;

/** Returns a positive value if `x`, `y` is on the interior (right) side of the edge that starts at `ring[from]`. */
function getCrossProduct(ring: Ring, from: number, x: number, y: number): number {
  const to = from + 2 < ring.length ? from + 2 : 0;
  return (ring[to] - ring[from]) * (y - ring[from + 1]) - (ring[to + 1] - ring[from + 1]) * (x - ring[from]);
}

/** Returns whether the edge that starts at `ring[edgeOffset]` crosses another edge of `ring`. */
function isEdgeCrossed(ring: Ring, edgeOffset: number): boolean {
  const hasEndsOnBothSides = (a: number, b: number): boolean =>
    getCrossProduct(ring, a, ring[b], ring[b + 1]) *
      getCrossProduct(ring, a, ring[(b + 2) % ring.length], ring[(b + 3) % ring.length]) <
    0;
  for (let otherOffset = 0; otherOffset < ring.length; otherOffset += 2)
    if (hasEndsOnBothSides(edgeOffset, otherOffset) && hasEndsOnBothSides(otherOffset, edgeOffset)) return true;
  return false;
}

/**
 * Tests a sufficient condition for a clearance of `MIN_DOOR_WIDTH` from `x`, `y` through every edge of `ring`, which
 * is much cheaper than measuring the edges. In a convex ring, the path to a door is free if the disc around the center
 * crosses no edge, and the ends of the door are outside the strip that the disc sweeps toward the door's midpoint.
 */
export function areAllDoorsWide(ring: Ring, x: number, y: number): boolean {
  for (let to = 0, from = ring.length - 2; to < ring.length; from = to, to += 2) {
    const edgeLength = getVectorLength(ring[to] - ring[from], ring[to + 1] - ring[from + 1]);
    const pathLength = getVectorLength((ring[from] + ring[to]) / 2 - x, (ring[from + 1] + ring[to + 1]) / 2 - y);
    const minCrossProduct = (MIN_DOOR_WIDTH + ROUNDING_MARGIN) * Math.max(edgeLength / 2, pathLength);
    if (
      getCrossProduct(ring, from, x, y) <= minCrossProduct ||
      getCrossProduct(ring, to, ring[from], ring[from + 1]) <= 0
    )
      return false;
  }
  return true;
}

/**
 * Sets `widths` for each side of `cell` that has a neighbour. A width of at least `MIN_DOOR_WIDTH` may be a lower
 * bound. Returns the cell's area, or 0 if its polygon is invalid.
 */
function measureCell(polygons: CellPolygons, cell: number, widths: Float64Array): number {
  const { centers, sideStarts, sideEnds, neighbours } = polygons;
  const ring = buildCellRing(polygons, cell);
  const x = centers[2 * cell];
  const y = centers[2 * cell + 1];
  const hasOnlyWideDoors = areAllDoorsWide(ring, x, y);
  // Only border cells need the self-intersection test: sides that all face the cell center cannot cross.
  const isOnBorder = hasNeighbour(polygons, cell, WALL);
  let isValid = sideEnds[cell] - sideStarts[cell] <= MAX_SIDES && ring.length >= 6;
  for (let side = sideStarts[cell], offset = 0; side < sideEnds[cell]; side++) {
    if (neighbours[side] >= 0) {
      // The cell center must be on the interior side of every door.
      if (getCrossProduct(ring, offset, x, y) <= 0 || (isOnBorder && isEdgeCrossed(ring, offset))) isValid = false;
      widths[side] = hasOnlyWideDoors ? MIN_DOOR_WIDTH : getDoorClearance(ring, x, y, offset);
    }
    offset += 2 + getBends(polygons, side).length;
  }
  let area = 0;
  for (let offset = 0; offset < ring.length; offset += 2) area += getCrossProduct(ring, offset, x, y) / 2;
  return isValid ? area : 0;
}

/**
 * Permanently closes each side that is too narrow for a door, or that duplicates another between the same two cells,
 * unless connectivity requires it. Adds invalid cells to `invalidCells`.
 *
 * @param strictness - The required fraction of `MIN_CELL_AREA` and `MIN_DOOR_WIDTH`.
 * @returns The cells that are too small, or that have a required door that is too narrow.
 */
export function chooseDoors(polygons: CellPolygons, strictness: number, invalidCells: number[]): number[] {
  const { sideStarts, sideEnds, neighbours, sidePosts } = polygons;
  const cellCount = sideStarts.length;
  const widths = new Float64Array(neighbours.length);
  const undersizedCells: number[] = [];
  for (let cell = 0; cell < cellCount; cell++) {
    const area = measureCell(polygons, cell, widths);
    if (area <= 0) invalidCells.push(cell);
    else if (area < strictness * MIN_CELL_AREA && cellCount > 1 && cellCount < MAX_CELLS_FOR_AREA_CHECK)
      undersizedCells.push(cell);
  }
  const sets = new UnionFind(cellCount);
  const rejectedDoors: { cell: number; side: number; backSide: number; width: number }[] = [];
  for (let cell = 0; cell < cellCount; cell++) {
    for (let side = sideStarts[cell]; side < sideEnds[cell]; side++) {
      const neighbour = neighbours[side];
      if (neighbour < cell) continue;
      let backSide = sideStarts[neighbour];
      while (
        backSide < sideEnds[neighbour] &&
        (neighbours[backSide] !== cell || sidePosts[backSide] !== sidePosts[side + 1])
      )
        backSide++;
      if (backSide === sideEnds[neighbour]) {
        invalidCells.push(cell);
        continue;
      }
      let isDuplicate = false;
      for (let other = sideStarts[cell]; other < side; other++)
        isDuplicate ||= neighbours[other] === neighbour && widths[other] > 0;
      const width = Math.min(widths[side], widths[backSide]);
      if (width >= MIN_DOOR_WIDTH && !isDuplicate) sets.unite(cell, neighbour);
      else {
        widths[side] = 0;
        rejectedDoors.push({ cell, side, backSide, width });
      }
    }
  }
  for (const { cell, side, backSide, width } of rejectedDoors.sort((a, b) => b.width - a.width)) {
    if (!sets.unite(cell, neighbours[side])) [neighbours[side], neighbours[backSide]] = [WALL, SHARED];
    else if (width < strictness * MIN_DOOR_WIDTH)
      undersizedCells.push(...(widths[backSide] < MIN_DOOR_WIDTH ? [neighbours[side], cell] : [cell]));
  }
  return undersizedCells;
}
