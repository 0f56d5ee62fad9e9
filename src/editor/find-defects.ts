import { withAllDoorsClosed } from '../analysis/locks.js';
import { createPassageLinks } from '../analysis/passage-links.js';
import { analyzeConnectivity, findLargestRegion } from '../analysis/verify.js';
import { across, closeWall, countSides, getLowestSide, type Links } from '../core/links.js';
import type { Maze } from '../core/maze.js';
import { UnionFind } from '../core/structures/union-find.js';
import { type Endpoint, normalizeMaze, validateEndpoint } from '../maze/accessors.js';
import { findPassageOwner } from '../maze/editing.js';
import { hasLocks } from '../maze/game-features.js';

/** The result of `findMazeDefects`. Both lists are in ascending order, and are empty for a perfect maze. */
export interface MazeDefects {
  /** The indexes of the cells that lie on a loop. A loop that stays inside one of `maze.rooms` does not count. */
  readonly loopCells: number[];
  /** The indexes of the cells that a player cannot reach, including those behind a door whose key is unreachable. */
  readonly unreachableCells: number[];
}

/** A passage as its two cell indexes. */
export type Passage = [number, number];

/**
 * Reduces the passages in `links.exits` to a spanning forest, in place. Returns the removed passages, each of which
 * closes a loop, except those inside a room.
 */
function reduceToSpanningForest(maze: Maze, links: Links): Passage[] {
  const { exits } = links;
  const treeSets = new UnionFind(exits.length);
  const loopPassages: Passage[] = [];
  // Rooms are joined first, so that a loop that leaves a room is always closed by a passage outside it.
  for (const isRoomPass of maze.rooms ? [true, false] : [false]) {
    for (let cell = 0; cell < exits.length; cell++) {
      for (let sides = exits[cell]; sides !== 0; sides &= sides - 1) {
        const side = getLowestSide(sides);
        const neighbour = across(links, cell, side);
        if (neighbour > cell) continue;
        if (maze.rooms && isRoomPass !== (findPassageOwner(maze, cell, neighbour)?.field === 'rooms')) continue;
        if (treeSets.unite(cell, neighbour)) continue;
        closeWall(links, exits, cell, side);
        if (!isRoomPass) loopPassages.push([cell, neighbour]);
      }
    }
  }
  return loopPassages;
}

/**
 * Roots the forest in `links.exits` by removing leaves until no passage is left. Returns the parent of each cell, and
 * its rank in the order of removal, which is lower than the rank of its parent.
 */
function computeForestParents(links: Links): { parents: Int32Array; ranks: Int32Array } {
  const { exits } = links;
  const parents = new Int32Array(exits.length);
  const ranks = new Int32Array(exits.length).fill(exits.length);
  for (let leaf = 0, rank = 0; leaf < exits.length; leaf++) {
    for (let cell = leaf; countSides(exits[cell]) === 1; cell = parents[cell]) {
      ranks[cell] = rank++;
      parents[cell] = closeWall(links, exits, cell, getLowestSide(exits[cell]));
    }
  }
  return { parents, ranks };
}

/** Returns the cells on the forest's paths between the two cells of each passage that closes a loop. */
function findLoopCells(maze: Maze): number[] {
  const links = createPassageLinks(maze);
  const loopPassages = reduceToSpanningForest(maze, links);
  if (loopPassages.length === 0) return [];
  const { parents, ranks } = computeForestParents(links);
  const isOnLoop = new Uint8Array(parents.length);
  for (let [cell, other] of loopPassages) {
    const visitedCells: number[] = [];
    // Ascend from the cell of lower rank until both meet at their common ancestor.
    for (; cell !== other; cell = parents[cell]) {
      if (ranks[cell] > ranks[other]) [cell, other] = [other, cell];
      visitedCells.push(cell);
    }
    isOnLoop[cell] = 1;
    // Path compression: later loops skip the marked cells, which keeps the total time nearly linear.
    for (const visitedCell of visitedCells) {
      isOnLoop[visitedCell] = 1;
      parents[visitedCell] = cell;
    }
  }
  return [...isOnLoop.keys()].filter((cell) => isOnLoop[cell]);
}

/** Returns the cells that a player who starts at `origin` cannot reach. It defaults to a cell of the largest region. */
export function findUnreachableCells(maze: Maze, origin: number | undefined): number[] {
  const { regionSets } = analyzeConnectivity(origin === undefined ? maze : withAllDoorsClosed(maze));
  const originCell = origin ?? findLargestRegion(maze, regionSets);
  const isReachable = (cell: number): boolean => regionSets.find(cell) === regionSets.find(originCell);
  for (let hasOpenedDoor = hasLocks(maze); hasOpenedDoor; ) {
    hasOpenedDoor = Boolean(
      maze.locks?.some(({ key, door }) => isReachable(key) && door.some(isReachable) && regionSets.unite(...door)),
    );
  }
  const unreachableCells: number[] = [];
  for (let cell = 0; cell < maze.cells.length; cell++)
    if (maze.mask?.[cell] !== 0 && !isReachable(cell)) unreachableCells.push(cell);
  return unreachableCells;
}

/**
 * Finds the cells that keep a maze from being perfect, so that an editor can highlight them.
 *
 * @param maze - The maze to check. It is not modified.
 * @param from - The cell from which the others must be reachable. Defaults to `maze.start`. Without either, the cells
 *   outside the largest region are unreachable, and locked doors count as open.
 * @returns The cells on loops, and the unreachable cells.
 * @throws SettingError if `from` is not a cell of the maze.
 */
export function findMazeDefects(maze: Maze, from?: Endpoint): MazeDefects {
  const validatedMaze = normalizeMaze(maze);
  const origin = from ?? maze.start ?? undefined;
  const originCell = origin === undefined ? origin : validateEndpoint(maze, 'from', origin);
  return { loopCells: findLoopCells(validatedMaze), unreachableCells: findUnreachableCells(validatedMaze, originCell) };
}
