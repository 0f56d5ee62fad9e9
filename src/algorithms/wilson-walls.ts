// Wilson's algorithm on the dual grid: walks between posts (wall corners) with the whole border as the root, and so
// adds walls instead of passages.
// Texture: the same as Wilson's algorithm. The walls of a perfect maze also form a tree, so the distribution is
// uniform.
// Complexity: about half the steps of walking the cells, and no more on a thin shape, where the border is always near.
// Source: David Bruce Wilson, 1996, applied to the dual of the grid.

import type { Algorithm, AlgorithmDescription, GenerationContext, Recorder } from '../core/algorithm.js';
import { allocateScratchBytes } from '../core/scratch.js';
import { toDataView } from '../core/utils/data-view.js';
import { EAST, NORTH, SOUTH, SquareGrid, WEST } from '../grids/tilings/square.js';
import { type WalkListener, walkToRoots } from './internal/loop-erased-walk.js';

/** Multiplying a byte by this copies it to all four bytes of a 32-bit integer. */
const BYTE_BROADCAST = 0x01010101;

/** Computes each cell's open sides from the walls at its top-left and bottom-right posts, four cells at a time. */
function convertPostsToCells({ grid: { width, height }, cells }: GenerationContext, postWalls: Uint8Array): void {
  const source = toDataView(postWalls);
  const target = toDataView(cells);
  for (let y = 0; y < height; y++) {
    for (let cell = y * width, end = cell + width; cell < end; cell += 4) {
      const topLeft = source.getInt32(cell + y, true);
      const bottomRight = source.getInt32(cell + y + width + 2, true);
      const northAndSouth = ((topLeft & (EAST * BYTE_BROADCAST)) | (bottomRight & (WEST * BYTE_BROADCAST))) >> 1;
      const westAndEast = ((topLeft & (SOUTH * BYTE_BROADCAST)) | (bottomRight & (NORTH * BYTE_BROADCAST))) << 1;
      const packedCells = (northAndSouth | westAndEast) ^ (15 * BYTE_BROADCAST);
      // Bytes written past the end of a row are overwritten by the next row.
      if (cell + 4 <= cells.length) target.setInt32(cell, packedCells, true);
      else
        for (let tailCell = cell; tailCell < end; tailCell++) cells[tailCell] = packedCells >> (8 * (tailCell - cell));
    }
  }
}

function createWalkListener({ grid }: GenerationContext, posts: SquareGrid, recorder: Recorder): WalkListener {
  return {
    onStep: (post, side) => recorder('walk-post', post, side),
    onCommit(post, side) {
      const [x, y] = posts.position(post);
      // A vertical wall is the west side (3) of the cell to its right; a horizontal one is the north side (0) of the
      // cell below it.
      recorder('close', grid.cellAt(x - Number(side === 3), y - Number(side === 0)), side % 2 === 0 ? 3 : 0);
    },
  };
}

export const description: AlgorithmDescription = {
  needs: 'rectangle',
  settings: {},
};

function carveWilsonWalls(context: GenerationContext): void {
  const { grid, random, recorder } = context;
  const posts = new SquareGrid(grid.width + 1, grid.height + 1);
  const links = posts.link(allocateScratchBytes(posts.cellCount));
  const lastPost = posts.cellCount - 1;
  // For each post, the bitmask of the walls that start at it. Three bytes of padding allow 32-bit reads at the end.
  const postWalls = allocateScratchBytes(posts.cellCount + 3);
  // Make each border post a root by clearing its `exits`, and add the four border walls.
  for (let post = 0; post < posts.width; post++) {
    links.exits[post] = links.exits[lastPost - post] = 0;
    postWalls[post] = EAST;
    postWalls[lastPost - post] = WEST;
  }
  for (let post = 0; post < lastPost; post += posts.width) {
    links.exits[post] = links.exits[lastPost - post] = 0;
    postWalls[post] |= SOUTH;
    postWalls[lastPost - post] |= NORTH;
  }
  recorder?.('clear', 0, 0);
  walkToRoots(links, postWalls, random, recorder && createWalkListener(context, posts, recorder));
  convertPostsToCells(context, postWalls);
}

/**
 * Wilson's algorithm applied to the walls: grows them inward from the border, and generates every perfect maze with
 * equal probability. It requires a square grid without a mask.
 */
export const wilsonWalls: Algorithm = { name: 'wilson-walls', description, carve: carveWilsonWalls };
