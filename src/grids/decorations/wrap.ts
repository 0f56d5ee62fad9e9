// Joins opposite borders: one pair gives a cylinder, and both pairs a torus. Cells keep their positions and sides, but
// a side on a joined border is a seam, which leads to the opposite border:
//
//       : A   B   C :      the west side of A leads to C, and the east side of C to A

import type { Grid, GridType } from '../../core/grid.js';
import type { Wrap } from '../../core/grid-size.js';
import type { Links } from '../../core/links.js';
import { toPoint } from '../../core/topology.js';

/** The margin of `unrolledGrid`, in cells. It is a multiple of the period of every tiling that can wrap. */
const PADDING = 2;

/**
 * Returns `baseLinks` with the seam sides added to `exits`. The cells on a seam get new kinds (table entries in
 * `Links`) whose steps cross the seam.
 */
function createWrappedLinks(
  grid: Grid,
  baseLinks: Links,
  borderCells: number[],
  getWrappedNeighbour: Grid['neighbour'],
): Links {
  const { exits } = baseLinks;
  const kinds = baseLinks.kinds ?? new Int32Array(exits.length);
  const steps = [...baseLinks.steps];
  const backs = [...baseLinks.backs];
  const owns = [...baseLinks.owns];
  const addSeamKind = (cell: number): [kind: number, seamSides: number] => {
    const firstEntry = kinds[cell];
    const endEntry = kinds[cell] + grid.sideCount;
    const seamSteps = steps.slice(firstEntry, endEntry);
    let seamSides = 0;
    for (const side of grid.sides(cell)) {
      const next = (exits[cell] >> side) & 1 ? -1 : getWrappedNeighbour(cell, side);
      if (next < 0) continue;
      seamSides |= 1 << side;
      seamSteps[side] = next - cell;
    }
    if (seamSides === 0) return [firstEntry, 0];
    backs.push(...backs.slice(firstEntry, endEntry));
    owns.push(...owns.slice(firstEntry, endEntry));
    return [steps.push(...seamSteps) - seamSteps.length, seamSides];
  };
  // The tiling is periodic, so border cells whose x and y have the same class share one kind. A class is the first
  // position (2), the last position (3), or the parity of any other.
  const seamKindCache: ReturnType<typeof addSeamKind>[] = [];
  const classifyCoordinate = (coordinate: number, count: number): number =>
    coordinate === 0 ? 2 : coordinate === count - 1 ? 3 : coordinate % PADDING;
  for (const cell of borderCells) {
    const key =
      4 * classifyCoordinate(cell % grid.width, grid.width) +
      classifyCoordinate(Math.floor(cell / grid.width), grid.height);
    seamKindCache[key] ??= addSeamKind(cell);
    kinds[cell] = seamKindCache[key][0];
    exits[cell] |= seamKindCache[key][1];
  }
  return {
    exits,
    kinds,
    steps: new Int32Array(steps),
    backs: new Uint8Array(backs),
    owns: new Uint8Array(owns),
    ownSides: baseLinks.ownSides,
    isMostlyPlain: !baseLinks.kinds,
  };
}

/** Returns the overrides that join the opposite borders of a row-based `grid` along `axes`. */
export function createWrapOverrides(grid: Grid, axes: Wrap, type: GridType): Partial<Grid> {
  const { width, height } = grid;
  const wrapsX = axes !== 'y';
  const wrapsY = axes !== 'x';
  // A larger grid of the same tiling is used to find neighbours and distances across a seam.
  const unrolledGrid = type.create(2 * width + PADDING, 2 * height + PADDING);
  const getNeighbour = (cell: number, side: number): number => {
    const next = grid.neighbour(cell, side);
    if (next >= 0) return next;
    const [column, row] = grid.position(cell);
    const unrolledNeighbour = unrolledGrid.neighbour(unrolledGrid.cellAt(column + PADDING, row + PADDING), side);
    const [x, y] = toPoint(unrolledGrid.position(unrolledNeighbour)).map((coordinate) => coordinate - PADDING);
    return grid.cellAt(wrapsX ? (x + width) % width : x, wrapsY ? (y + height) % height : y);
  };
  /** Returns the copy of `cell` in the unrolled grid that is nearest to `other`. */
  const findNearestCopy = (cell: number, other: number): number => {
    const [x, y] = grid.position(cell);
    const [otherX, otherY] = grid.position(other);
    return unrolledGrid.cellAt(
      wrapsX && 2 * (otherX - x) > width ? x + width : x,
      wrapsY && 2 * (otherY - y) > height ? y + height : y,
    );
  };
  return {
    flat: grid,
    link: (exits) => createWrappedLinks(grid, grid.link(exits), grid.getBorderCells(), getNeighbour),
    neighbour: getNeighbour,
    sideKind: (cell, side) => (grid.neighbour(cell, side) === getNeighbour(cell, side) ? 'plain' : 'seam'),
    getBorderCells: () =>
      grid.getBorderCells().filter((cell) => grid.sides(cell).some((side) => getNeighbour(cell, side) < 0)),
    // Returns the cells of the first and the middle row, which are opposite each other on the torus.
    getFarCells: () => [0, height >> 1].flatMap((y) => Array.from({ length: width }, (_, x) => y * width + x)),
    isWide: () => !wrapsX,
    getSeparation: (cell, other) =>
      unrolledGrid.getSeparation(findNearestCopy(cell, other), findNearestCopy(other, cell)),
  };
}
