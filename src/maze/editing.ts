// In-place edits of single walls that keep `cells` and the other fields of a maze consistent.

import { MazeError, throwInvalidArgument } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import type { Maze, Room } from '../core/maze.js';
import type { Endpoint } from './accessors.js';
import { isWallOpen, resolveWall, type SharedWall } from './adjacency.js';
import { getRoomFirstCell, isDoorBetween } from './game-features.js';

/**
 * Creates a maze in which every wall is closed, to be carved with `openPassage`.
 *
 * @param grid - For example `createSquareGrid(30, 20)`. The maze gets the grid's mask and crossings, if it has them.
 * @returns A new maze without an algorithm or a seed.
 * @throws MazeError `bad-argument` if `grid` is not a grid.
 */
export function createEmptyMaze(grid: Grid): Maze {
  if (!grid?.size || !Number.isInteger(grid.cellCount))
    throwInvalidArgument('grid', 'a grid, such as createSquareGrid(20, 20)', grid);
  const { size, cellCount, mask, crossings } = grid;
  return { grid: size, cells: new Uint8Array(cellCount), ...(mask && { mask }), ...(crossings && { crossings }) };
}

/** A maze whose fields an edit may replace or delete. */
export type MutableMaze = { -readonly [Field in keyof Maze]: Maze[Field] };

const roomIndexCache = new WeakMap<readonly Room[], Int32Array>();

/** Returns for each cell the index of its room in `rooms`, or -1. */
function getRoomIndexes({ grid, cells }: Maze, rooms: readonly Room[]): Int32Array {
  const cached = roomIndexCache.get(rooms);
  if (cached?.length === cells.length) return cached;
  const roomIndexes = new Int32Array(cells.length).fill(-1);
  for (const [roomIndex, room] of rooms.entries()) {
    for (let row = 0; row < room.height; row++) {
      const firstCell = getRoomFirstCell(room, grid) + row * grid.width;
      roomIndexes.fill(roomIndex, firstCell, firstCell + room.width);
    }
  }
  roomIndexCache.set(rooms, roomIndexes);
  return roomIndexes;
}

/**
 * Returns the entry of `maze.locks` or `maze.rooms` that requires the passage between `cellA` and `cellB` to be open,
 * if any. The locks are searched linearly, because a maze has at most 99.
 */
export function findPassageOwner(
  maze: Maze,
  cellA: number,
  cellB: number,
): { field: 'locks' | 'rooms'; index: number } | undefined {
  const lockIndex = maze.locks?.findIndex((lock) => isDoorBetween(lock, cellA, cellB)) ?? -1;
  if (lockIndex >= 0) return { field: 'locks', index: lockIndex };
  if (!maze.rooms) return undefined;
  const roomIndexes = getRoomIndexes(maze, maze.rooms);
  const index = roomIndexes[cellA];
  return index >= 0 && index === roomIndexes[cellB] ? { field: 'rooms', index } : undefined;
}

/** Asserts that `wall` is neither a door nor inside a room. */
export function assertClosable(maze: Maze, { cellA, cellB }: SharedWall): void {
  const owner = findPassageOwner(maze, cellA, cellB);
  if (!owner) return;
  const description = `${owner.field === 'locks' ? 'the door of' : 'inside'} maze.${owner.field}[${owner.index}]`;
  const message = `the passage between cells ${cellA} and ${cellB} is ${description}: remove that entry before closing it`;
  throw new MazeError('passage-required', message, { cellA, cellB, ...owner });
}

/** Deletes `maze.solution`, which an edit may block or make longer than the shortest route. Its endpoints stay stored. */
export function deleteSolution(maze: MutableMaze): void {
  if (!maze.solution?.length) return;
  maze.start ??= maze.solution[0];
  maze.finish ??= maze.solution.at(-1);
  delete maze.solution;
}

/**
 * Removes the wall between two adjacent cells, in both cells. If that changes the maze, it deletes `maze.solution`.
 *
 * @param maze - The maze to modify in place.
 * @param cellA - A cell index, `[x, y]` or `[x, y, floor]`.
 * @param cellB - A cell that is adjacent to `cellA`, also across a seam, a stair or a tunnel.
 * @throws MazeError `not-adjacent`; SettingError `outside-maze` or `not-a-cell` for a cell that the maze lacks.
 */
export function openPassage(maze: Maze, cellA: Endpoint, cellB: Endpoint): void {
  const wall = resolveWall(maze, cellA, cellB);
  if (!isWallOpen(maze, wall)) deleteSolution(maze);
  maze.cells[wall.cellA] |= 1 << wall.sideA;
  maze.cells[wall.cellB] |= 1 << wall.sideB;
}

/**
 * Adds the wall between two adjacent cells, in both cells. If that changes the maze, it deletes `maze.solution`.
 *
 * @param maze - The maze to modify in place.
 * @param cellA - A cell index, `[x, y]` or `[x, y, floor]`.
 * @param cellB - A cell that is adjacent to `cellA`, also across a seam, a stair or a tunnel.
 * @throws MazeError `passage-required` if the passage is a door in `maze.locks` or is inside one of `maze.rooms`.
 * @throws MazeError `not-adjacent`; SettingError `outside-maze` or `not-a-cell` for a cell that the maze lacks.
 */
export function closePassage(maze: Maze, cellA: Endpoint, cellB: Endpoint): void {
  const wall = resolveWall(maze, cellA, cellB);
  assertClosable(maze, wall);
  if (isWallOpen(maze, wall)) deleteSolution(maze);
  maze.cells[wall.cellA] &= ~(1 << wall.sideA);
  maze.cells[wall.cellB] &= ~(1 << wall.sideB);
}
