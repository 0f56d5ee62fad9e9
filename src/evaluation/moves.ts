// The names of moves. A move leads from a cell to an adjacent cell, and no two moves from one cell have the same name.

import { MazeError, throwInvalidArgument } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import { across, getLowestSide } from '../core/links.js';
import type { Maze } from '../core/maze.js';
import { hasTiles } from '../grids/size.js';
import { type Endpoint, gridOf } from '../maze/accessors.js';
import { formatCell, resolveCell } from '../maze/adjacency.js';

/** Returns the name of the move from `cell` through `side`. */
export type MoveNamer = (cell: number, side: number) => string;

/** Stairs do not use their side names, because `up` and `down` are moves within a floor. */
const STAIR_MOVES: Readonly<Record<string, string>> = { up: 'upstairs', down: 'downstairs' };

/** The moves of the square grid, indexed by side. */
export const SQUARE_MOVES = ['up', 'right', 'down', 'left', STAIR_MOVES.up, STAIR_MOVES.down];

export function createMoveNamer(grid: Grid): MoveNamer {
  if (hasTiles(grid.size)) return (_cell, side) => SQUARE_MOVES[side];
  return (cell, side) => {
    const name = grid.sideName(cell, side);
    const sidesWithName = grid.sides(cell).filter((otherSide) => grid.sideName(cell, otherSide) === name);
    return sidesWithName.length > 1 ? `${name}-${sidesWithName.indexOf(side) + 1}` : (STAIR_MOVES[name] ?? name);
  };
}

/**
 * Converts a path to the names of its moves. They are `up`, `down`, `left` and `right` on the square grid, the side
 * names on other grids, and `upstairs` and `downstairs` between floors. Sides of one cell that share a name are numbered
 * in the order of `sides`, as in `outward-2`.
 *
 * @param maze - The maze. Its walls are ignored, so that an illegal path can be converted and passed to `scoreMoves`.
 * @param path - Cell indexes or positions. Defaults to `maze.solution`.
 * @returns One name per step, so one fewer than `path` has cells.
 * @throws MazeError `not-adjacent` if two consecutive cells are not adjacent, or `bad-argument` if there is no path.
 * @throws SettingError `outside-maze` or `not-a-cell` for a cell that the maze lacks.
 */
export function getMoves(maze: Maze, path: readonly Endpoint[] | undefined = maze?.solution): string[] {
  const grid = gridOf(maze);
  if (!Array.isArray(path)) throwInvalidArgument('path', 'an array of cell indexes or positions', path);
  const links = grid.link();
  const getMoveName = createMoveNamer(grid);
  const cells = path.map((cell) => resolveCell(maze, grid, 'path', cell));
  return cells.slice(1).map((nextCell, step) => {
    const cell = cells[step];
    for (let sides = links.exits[cell]; sides !== 0; sides &= sides - 1) {
      const side = getLowestSide(sides);
      if (across(links, cell, side) === nextCell) return getMoveName(cell, side);
    }
    const message = `path[${step}] and path[${step + 1}] are not adjacent: ${formatCell(grid, cell)} and ${formatCell(grid, nextCell)}`;
    throw new MazeError('not-adjacent', message, { cellA: cell, cellB: nextCell });
  });
}
