// Reads the cell lists that a text-shaped maze stores in `maze.settings`. They may come from a file, so they are
// validated.

import type { Maze } from '../core/maze.js';
import { copyMask } from '../masks/apply.js';
import { hasCell } from './accessors.js';

function readCellList(maze: Maze, key: string): number[] {
  const cells = maze.settings?.[key];
  return Array.isArray(cells) ? cells.filter((cell) => hasCell(maze, cell)) : [];
}

/** Returns the cell at the first letter and the cell at the last letter, or undefined if they are not stored. */
export function getTextEndCells(maze: Maze): readonly number[] | undefined {
  const ends = readCellList(maze, 'textEnds');
  return ends.length === 2 ? ends : undefined;
}

/** Returns the cells that were added to connect the letters. */
export function getTextLinkCells(maze: Maze): number[] {
  return readCellList(maze, 'textLinks');
}

/** Returns the maze's mask without the cells that connect the letters. */
export function getLetterMask(maze: Maze): Uint8Array | undefined {
  const linkCells = getTextLinkCells(maze);
  if (linkCells.length === 0) return maze.mask;
  const cells = copyMask(maze);
  for (const linkCell of linkCells) cells[linkCell] = 0;
  return cells;
}
