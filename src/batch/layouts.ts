// Utilities for layouts. A layout is the set of walls of a maze, regardless of its seed and marks.

import { across, getLowestSide } from '../core/links.js';
import type { Maze } from '../core/maze.js';
import { createMazeLinks } from '../maze/accessors.js';

/** Maps the 53-bit layout hash `hash` to the index of a dataset split, with probabilities proportional to `shares`. */
export function selectSplitByHash(hash: number, shares: readonly number[]): number {
  let remainder = (hash / 2 ** 53) * shares.reduce((a, b) => a + b);
  let splitIndex = 0;
  for (; splitIndex < shares.length - 1 && remainder >= shares[splitIndex]; splitIndex++)
    remainder -= shares[splitIndex];
  return splitIndex;
}

/** Counting takes cubic time in the cell count. A larger shape has few layouts only if it is a thin line. */
const MAX_CELLS_TO_COUNT = 200;

/**
 * Returns the number of perfect mazes (spanning trees) on the cells of `maze`, or Infinity above `MAX_CELLS_TO_COUNT`.
 * Uses Kirchhoff's theorem: the determinant of the reduced Laplacian matrix, by Gaussian elimination.
 */
export function countLayouts(maze: Maze): number {
  if (maze.cells.length > MAX_CELLS_TO_COUNT) return Number.POSITIVE_INFINITY;
  const links = createMazeLinks(maze);
  const rows = Array.from(links.exits, (exits, cell) => {
    const row = new Float64Array(maze.cells.length);
    for (let sides = exits; sides !== 0; sides &= sides - 1) {
      row[cell]++;
      row[across(links, cell, getLowestSide(sides))]--;
    }
    return row;
  });
  const cells = [...rows.keys()].filter((cell) => links.exits[cell] !== 0).slice(1);
  let determinant = 1;
  for (const [pivotIndex, pivot] of cells.entries()) {
    determinant *= rows[pivot][pivot];
    for (const cell of cells.slice(pivotIndex + 1)) {
      const factor = rows[cell][pivot] / rows[pivot][pivot];
      for (let column = pivot; column < rows.length; column++) rows[cell][column] -= factor * rows[pivot][column];
    }
  }
  return Math.round(determinant);
}
