import type { Marks } from '../analysis/marks.js';
import type { Maze } from '../core/maze.js';
import { allocateBytes, type ByteSink } from '../core/utils/bytes.js';
import { EAST, SOUTH, STEP_X, STEP_Y } from '../grids/tilings/square.js';
import { edgeOf } from '../maze/outer-edge.js';

/** The byte value to write for each kind of tile. */
export interface TileValues {
  readonly floor: number;
  readonly wall: number;
  readonly route: number;
  readonly start: number;
  readonly finish: number;
}

export const countTiles = ({ width, height }: { width: number; height: number }): number =>
  (2 * width + 1) * (2 * height + 1);

/** Returns the index of the tile of `cell`, in a maze that is `width` cells wide. */
export const getCellTileIndex = (width: number, cell: number): number =>
  (2 * Math.floor(cell / width) + 1) * (2 * width + 1) + 2 * (cell % width) + 1;

/**
 * Appends a square-grid maze to `sink` as a tile map, with one byte per cell, wall and post. Cells outside the mask
 * become wall. The scanline renderer gives the same tiles, but building its lookup tables costs far more than encoding
 * a small maze.
 */
export function appendTiles(sink: ByteSink, maze: Maze, marks: Marks, isClosed: boolean, values: TileValues): void {
  const { cells, mask } = maze;
  const { width, height } = maze.grid;
  const { floor, wall, route } = values;
  const rowStride = 2 * width + 1;
  const tiles = allocateBytes(sink, countTiles(maze.grid)).fill(wall);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0, tile = (2 * y + 1) * rowStride + 1; x < width; x++, cell++, tile += 2) {
      if (mask?.[cell] !== 0) tiles[tile] = floor;
      tiles[tile + 1] = cells[cell] & EAST ? floor : wall;
      tiles[tile + rowStride] = cells[cell] & SOUTH ? floor : wall;
    }
  }
  const getTileIndex = (cell: number): number => getCellTileIndex(width, cell);
  const { solution = [] } = marks;
  for (let step = 1; step < solution.length; step++) {
    const tile = getTileIndex(solution[step]);
    tiles[tile] = tiles[(tile + getTileIndex(solution[step - 1])) / 2] = route;
  }
  const gaps = isClosed ? undefined : edgeOf(maze).gaps(marks.start, marks.finish);
  for (const endpoint of ['start', 'finish'] as const) {
    const cell = marks[endpoint];
    if (cell === undefined) continue;
    tiles[getTileIndex(cell)] = values[endpoint];
    const side = gaps?.[endpoint] ?? -1;
    if (side >= 0) tiles[getTileIndex(cell) + STEP_Y[side] * rowStride + STEP_X[side]] = floor;
  }
}
