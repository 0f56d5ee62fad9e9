import type { Grid } from '../../core/grid.js';
import type { Wall } from '../../core/grid-geometry.js';
import { across, backSide, type Links } from '../../core/links.js';
import type { Point } from '../../core/topology.js';
import { getFlatGrid } from '../../grids/decorations/nonplanar-links.js';
import { createMaskedLinks } from '../../masks/apply.js';
import { getMaskBytes } from '../../maze/accessors.js';
import { edgeOf } from '../../maze/outer-edge.js';
import { getGapEndpoints } from '../entrances.js';
import type { RenderInput, VisibleCells } from '../layer.js';

/** Identifies one side of one cell: `8 * cell + side`. */
export type SideId = number;

export const NO_SIDE = -1;

export const toSideId = (cell: number, side: number): SideId => 8 * cell + side;

/** Returns whether `side` is set in `sideMasks`, which has a side bitmask per cell. */
export const hasSide = (sideMasks: Uint8Array, side: SideId): boolean =>
  ((sideMasks[side >>> 3] >> (side & 7)) & 1) === 1;

/** Sets `side` in `sideMasks`, which has a side bitmask per cell. */
export function addSide(sideMasks: Uint8Array, side: SideId): void {
  sideMasks[side >>> 3] |= 1 << (side & 7);
}

/** A maze prepared for navigation by cell side, for the curved styles. Each query reads only nearby cells. */
export interface SideGraph {
  readonly input: RenderInput;
  /** The planar grid, without seam and stair links. */
  readonly grid: Grid;
  readonly extent: Point;
  readonly cells: Uint8Array;
  /** The gaps of the start and the finish, or `NO_SIDE`. */
  readonly gaps: readonly SideId[];
  /** Undefined when only `visibleCells` are drawn. */
  readonly links: Links | undefined;
}

export function createSideGraph(input: RenderInput): SideGraph {
  const { maze, visibleCells } = input;
  const grid = getFlatGrid(input.grid);
  const { start, finish } = getGapEndpoints(input);
  const gaps = visibleCells || (start ?? finish) === undefined ? visibleCells?.gaps : edgeOf(maze).gaps(start, finish);
  const getGapSide = (cell: number | undefined, side = -1): SideId =>
    cell === undefined || side < 0 ? NO_SIDE : toSideId(cell, side);
  return {
    input,
    grid,
    extent: grid.extent,
    cells: maze.cells,
    gaps: [getGapSide(start, gaps?.start), getGapSide(finish, gaps?.finish)],
    links: visibleCells ? undefined : createMaskedLinks({ grid, mask: getMaskBytes(maze) }),
  };
}

export const isGap = ({ gaps }: SideGraph, side: SideId): boolean => side === gaps[0] || side === gaps[1];

export const isOpen = (sideGraph: SideGraph, side: SideId): boolean =>
  hasSide(sideGraph.cells, side) || isGap(sideGraph, side);

export const getWall = ({ grid }: SideGraph, side: SideId): Wall => grid.wall(side >>> 3, side & 7);

/** Returns the next side of the same cell: clockwise if `direction` is 1, anticlockwise if it is -1. */
export function getNextSide({ grid }: SideGraph, side: SideId, direction: number): SideId {
  const sides = grid.sides(side >>> 3);
  const index = sides[side & 7] === (side & 7) ? side & 7 : sides.indexOf(side & 7);
  return side - (side & 7) + sides[(index + direction + sides.length) % sides.length];
}

/** Returns the matching side of the neighbouring cell, or `NO_SIDE` at the boundary of the maze. */
export function getOppositeSide({ input, grid, links }: SideGraph, side: SideId): SideId {
  const cell = side >>> 3;
  if (!links) return (input.visibleCells as VisibleCells).getOppositeSide(grid, input.maze.mask, cell, side & 7);
  return hasSide(links.exits, side)
    ? toSideId(across(links, cell, side & 7), backSide(links, cell, side & 7))
    : NO_SIDE;
}
