// Route finding and validation in a maze with locked doors.

import { reconstructRoute, searchBreadthFirst } from '../core/breadth-first-search.js';
import { MazeError } from '../core/errors.js';
import { closeWall } from '../core/links.js';
import type { Lock, Maze } from '../core/maze.js';
import { findSideToward } from '../core/topology.js';
import { createMazeLinks, gridOf } from '../maze/accessors.js';
import { MAX_KEY_COUNT } from '../maze/game-features.js';

/** Returns a copy of `maze` without `locks`, in which the doors of `closedLocks` are walls. */
export function withDoorsClosed(maze: Maze, closedLocks: readonly Lock[]): Maze {
  const grid = gridOf(maze);
  const links = grid.link();
  const cells = new Uint8Array(maze.cells);
  for (const { door } of closedLocks) closeWall(links, cells, door[0], findSideToward(grid, ...door));
  return { ...maze, cells, locks: undefined };
}

/** Returns a copy of `maze` in which every locked door is a wall, or `maze` itself if it has no locks. */
export function withAllDoorsClosed(maze: Maze): Maze {
  return Object(maze).locks?.length ? withDoorsClosed(maze, maze.locks ?? []) : maze;
}

/** The limit on candidates times their cost, which is the cell count plus `CANDIDATE_OVERHEAD`. */
const MAX_SEARCH_COST = 2 ** 26;
const CANDIDATE_OVERHEAD = 500;

/**
 * Returns a shortest walk to `finish` that respects `locks`, by Dijkstra's algorithm over the orders of their keys. If
 * there is none, the walk ends at a key or at `start`.
 */
function findBestKeyOrder(maze: Maze, locks: readonly Lock[], start: number, finish: number): number[] {
  let walk = [start];
  const candidatesByLength: [walk: number[], closedLocks: readonly Lock[]][][] = [[[walk, locks]]];
  const expandedStates = new Set<string>();
  // The locks that `keys` places allow one order, which has one candidate per key and one for the finish.
  let remainingCandidates = MAX_KEY_COUNT + 1 + MAX_SEARCH_COST / (maze.cells.length + CANDIDATE_OVERHEAD);
  for (const candidates of candidatesByLength) {
    for (const candidate of candidates ?? []) {
      [walk] = candidate;
      const cell = walk[walk.length - 1];
      if (cell === finish) return walk;
      const closedLocks = candidate[1].filter(({ key }) => key !== cell);
      const targets = [finish, ...closedLocks.map(({ key }) => key)];
      if (expandedStates.has(`${cell},${targets}`)) continue;
      expandedStates.add(`${cell},${targets}`);
      const links = createMazeLinks(maze);
      const distances = new Int32Array(maze.cells.length).fill(-1);
      searchBreadthFirst(links, withDoorsClosed(maze, closedLocks).cells, cell, finish, distances);
      for (const target of targets) {
        if (distances[target] < 0) continue;
        if (--remainingCandidates < 0)
          throw new MazeError(
            'bad-argument',
            `maze.locks allows too many orders of ${locks.length} keys; use fewer keys`,
          );
        const nextWalk = walk.concat(reconstructRoute(links, cell, target).slice(1));
        candidatesByLength[nextWalk.length - 1] ??= [];
        candidatesByLength[nextWalk.length - 1].push([nextWalk, closedLocks]);
      }
    }
  }
  return walk;
}

/**
 * Returns a shortest walk that collects each key before its door and ends at `finish`. If there is none, the walk ends
 * elsewhere. Each key can double the number of orders, so a door counts as open until a best walk passes it.
 */
export function findWalkWithKeys(maze: Maze, start: number, finish: number): number[] {
  const { locks = [] } = maze;
  for (let activeLocks: Lock[] = []; ; ) {
    const walk = findBestKeyOrder(maze, activeLocks, start, finish);
    if (!findLockedStep(locks, walk)) return walk;
    activeLocks = locks.filter((lock) => activeLocks.includes(lock) || lock.door.every((cell) => walk.includes(cell)));
  }
}

/**
 * Finds the first step of `walk` that passes a door before its key was collected.
 *
 * @returns The index in `walk` of the cell behind the door and the door's index in `locks`, or undefined.
 */
export function findLockedStep(
  locks: readonly Lock[],
  walk: ArrayLike<number>,
): { index: number; lockIndex: number } | undefined {
  const lockCells = new Set(locks.flatMap(({ key, door }) => [key, ...door]));
  const visited = new Set<number>();
  for (let index = 1; index < walk.length; index++) {
    const from = walk[index - 1];
    const to = walk[index];
    if (!lockCells.has(from)) continue;
    visited.add(from);
    const lockIndex = locks.findIndex(({ key, door }) => door.includes(from) && door.includes(to) && !visited.has(key));
    if (lockIndex >= 0) return { index, lockIndex };
  }
  return undefined;
}
