import type { Grid } from '../core/grid.js';
import { getLowestSide } from '../core/links.js';
import type { Maze, MazeWithoutCells } from '../core/maze.js';
import { getFlatGrid } from '../grids/decorations/nonplanar-links.js';
import { applyMaskToLinks } from '../masks/apply.js';
import { findMaskComponents } from '../masks/connected-components.js';
import { type Endpoint, getMaskBytes, gridOf } from './accessors.js';
import { isEnclosed } from './game-features.js';

/**
 * Returns a copy of `mask` with its holes filled: a cell stays 0 only if it is connected to the grid's border through
 * other 0 cells.
 */
function fillHoles(grid: Grid, mask: Uint8Array): Uint8Array {
  const filledMask = new Uint8Array(mask.length).fill(1);
  const floor = grid.floor ?? grid;
  const isBorder = createBorderMask(floor);
  for (let floorOffset = 0; floorOffset < mask.length; floorOffset += floor.cellCount) {
    for (const runs of findMaskComponents(floor, mask.subarray(floorOffset, floorOffset + floor.cellCount), 0)) {
      if (!runs.some(({ first, end }) => isBorder.subarray(first, end).includes(1))) continue;
      for (const { first, end } of runs) filledMask.fill(0, floorOffset + first, floorOffset + end);
    }
  }
  return filledMask;
}

function createBorderMask(grid: Grid): Uint8Array {
  const isBorder = new Uint8Array(grid.cellCount);
  for (const cell of grid.getBorderCells()) isBorder[cell] = 1;
  return isBorder;
}

/** The sides at which the gaps of the start and the finish are drawn. */
export interface Gaps {
  /** The side of the start cell, or -1 if there is no start or it has no gap. */
  readonly start: number;
  /** The side of the finish cell, or -1 if there is no finish or it has no gap. */
  readonly finish: number;
}

/** The outer edge of a maze: the grid's border or, with a mask, the outline of the mask without its holes. */
export class OuterEdge {
  readonly #filledMask: Uint8Array | undefined;

  constructor(
    private readonly grid: Grid,
    private readonly mask?: Uint8Array,
    private readonly maze?: MazeWithoutCells,
  ) {
    this.#filledMask = mask && fillHoles(grid, mask);
  }

  /**
   * Finds the sides of a cell that face the outside.
   *
   * @param cell - A cell index.
   * @returns A bitmask of sides.
   */
  outerSides(cell: number): number {
    const gateSides = this.grid.getGateSides?.(cell) ?? -1;
    let outerSides = 0;
    // Use the flat grid, because a stair never faces the outside, even if the adjacent floor has no cell there.
    for (const side of getFlatGrid(this.grid).sides(cell)) {
      const neighbour = this.grid.neighbour(cell, side);
      if (neighbour < 0 ? (gateSides >> side) & 1 : this.#filledMask?.[neighbour] === 0) outerSides |= 1 << side;
    }
    return outerSides;
  }

  /**
   * Returns the bitmask of the sides of `cell` that had gaps in the file from which the maze was read.
   * `settings.entrances` is a flat list of (cell, side) pairs.
   */
  #getEntranceSides(cell: number | undefined): number {
    const entrances = this.maze?.settings?.entrances;
    if (!Array.isArray(entrances)) return 0;
    return entrances.reduce(
      (sides, side, index) => (index % 2 && entrances[index - 1] === cell ? sides | (1 << side) : sides),
      0,
    );
  }

  /** Returns the indexes of the cells on the edge, in ascending order. */
  cells(): number[] {
    const { grid, mask } = this;
    const filledMask = this.#filledMask;
    if (!mask || !filledMask) return grid.getBorderCells();
    const links = getFlatGrid(grid).link();
    const unmaskedExits = links.exits.slice();
    const maskedExits = links.exits;
    const isBorder = createBorderMask(grid);
    applyMaskToLinks(links, filledMask);
    const cells: number[] = [];
    for (let cell = 0; cell < mask.length; cell++) {
      if (mask[cell] !== 0 && (unmaskedExits[cell] !== maskedExits[cell] || isBorder[cell] !== 0)) cells.push(cell);
    }
    return cells;
  }

  /** Returns the cells from which endpoints are chosen: the edge cells, or `grid.getFarCells()` if there are none. */
  getEndpointCandidates(): number[] {
    const cells = this.cells();
    return cells.length > 0 ? cells : (this.grid.getFarCells?.() ?? cells);
  }

  /**
   * Chooses the sides at which the gaps are drawn. A maze with locks or pruning has no gaps.
   *
   * @param endpoints - The start and the finish, each a cell index, a position or undefined.
   * @returns The side of each gap, or -1 for an endpoint that is absent or not on the edge.
   */
  gaps(...endpoints: [start: Endpoint | undefined, finish: Endpoint | undefined]): Gaps {
    if (this.maze && isEnclosed(this.maze)) return { start: -1, finish: -1 };
    const [start, finish] = endpoints.map((endpoint) =>
      Array.isArray(endpoint)
        ? this.grid.cellAt(endpoint[0], endpoint[1], endpoint.at(2))
        : (endpoint as number | undefined),
    );
    const [lowEndSides, highEndSides] = this.grid.getEndSides(this.mask);
    const chooseGapSide = (cell: number | undefined, preferredSides: readonly number[], usedSides: number): number => {
      const outerSides = cell === undefined ? 0 : this.outerSides(cell);
      // Use the first bitmask that contains an outer side: the source file's gaps, the preferred sides, any unused
      // side, then any side.
      const sides = [this.#getEntranceSides(cell) & ~usedSides, ...preferredSides, ~usedSides, -1]
        .map((allowedSides) => allowedSides & outerSides)
        .find((sides) => sides !== 0);
      return sides === undefined ? -1 : getLowestSide(sides);
    };
    const startSide = chooseGapSide(start, [lowEndSides, highEndSides], 0);
    const usedSides = start === finish ? 1 << startSide : 0;
    return {
      start: startSide,
      finish: chooseGapSide(finish, [highEndSides & ~usedSides, lowEndSides & ~usedSides], usedSides),
    };
  }
}

/**
 * Computes the outer edge of a maze.
 *
 * @param maze - The maze to examine.
 * @returns An object that lists the edge cells and their outer sides, and chooses the sides of the gaps.
 * @throws MazeError `not-a-maze` if `maze` is malformed.
 */
export function edgeOf(maze: Maze): OuterEdge {
  return new OuterEdge(gridOf(maze), getMaskBytes(maze), maze);
}
