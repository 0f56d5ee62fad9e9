import type { Grid } from '../core/grid.js';
import type { Links } from '../core/links.js';
import { across, backSide, getLowestSide, getMaxNeighbourOffset } from '../core/links.js';
import type { Topology } from '../core/topology.js';
import { toDataView } from '../core/utils/data-view.js';
import { extendGrid } from '../grids/decorations/extend.js';

/** Removes the links to and from each cell in [`startIndex`, `endIndex`) that is outside `mask`. */
function unlinkMaskedCells(links: Links, mask: Uint8Array, startIndex: number, endIndex: number): void {
  const exits = links.exits;
  for (let cell = startIndex; cell < endIndex; cell++) {
    if (mask[cell] !== 0) continue;
    for (let sides = exits[cell]; sides !== 0; sides &= sides - 1) {
      const side = getLowestSide(sides);
      exits[across(links, cell, side)] &= ~(1 << backSide(links, cell, side));
    }
    exits[cell] = 0;
  }
}

/** Returns new links for `grid`, without those of the cells outside `mask`. */
export function createMaskedLinks({ grid, mask }: { grid: Topology; mask: Uint8Array | undefined }): Links {
  const links = grid.link();
  if (mask) applyMaskToLinks(links, mask);
  return links;
}

/**
 * Returns `grid` with `mask`. The masking code is attached as `removeMaskedLinks`, so that a bundle without masks omits
 * it.
 */
export function withMask(grid: Grid, mask: Uint8Array | undefined, repairs: Grid['repairs']): Grid {
  return extendGrid(grid, { mask, repairs, removeMaskedLinks: mask && ((links) => applyMaskToLinks(links, mask)) });
}

/** Removes from `links`, in place, every link of the cells outside `mask`. */
export function applyMaskToLinks(links: Links, mask: Uint8Array): void {
  const rowStride = getMaxNeighbourOffset(links);
  const edgeCellCount = links.kinds === null ? Math.min(2 * rowStride + 4, mask.length) : mask.length;
  unlinkMaskedCells(links, mask, 0, edgeCellCount);
  if (edgeCellCount === mask.length) return;
  unlinkMaskedCells(links, mask, mask.length - edgeCellCount, mask.length);
  // On a plain square grid, the cells between the first and last rows are processed four at a time.
  const exits = toDataView(links.exits);
  const maskView = toDataView(mask);
  for (let cell = rowStride; cell + rowStride + 4 <= mask.length; cell += 4) {
    const verticalSides = maskView.getInt32(cell - rowStride, true) | (maskView.getInt32(cell + rowStride, true) << 2);
    const horizontalSides = (maskView.getInt32(cell + 1, true) << 1) | (maskView.getInt32(cell - 1, true) << 3);
    exits.setInt32(
      cell,
      exits.getInt32(cell, true) & (verticalSides | horizontalSides) & Math.imul(maskView.getInt32(cell, true), 15),
      true,
    );
  }
}

/** Returns a copy of `mask`, or a mask with all cells if there is none. */
export function copyMask({ mask, cells }: { mask?: Uint8Array; cells: Uint8Array }): Uint8Array {
  return mask?.slice() ?? new Uint8Array(cells.length).fill(1);
}
