// Makes a maze unsolvable and preserves its local statistics. A cut across the route would change the numbers of walls and
// of dead ends, so as many walls are opened elsewhere, where they restore those numbers best.

import { distances } from '../analysis/distances.js';
import { computeRouteBranches } from '../analysis/route-branches.js';
import { solve } from '../analysis/solve.js';
import { SettingError } from '../core/errors.js';
import { across, closeWall, countSides, getLowestSide, type Links, openWall } from '../core/links.js';
import type { Maze } from '../core/maze.js';
import { createRandom, nextIntegerBelow, type Random } from '../core/random/stream.js';
import { MAX_SIDES } from '../grids/table/mesh-encoding.js';
import { createMazeLinks } from '../maze/accessors.js';
import { findPassageOwner } from '../maze/editing.js';

/** Each endpoint keeps at least this fraction of the cells if the route allows it, since a small sealed area is easy to detect. */
const MIN_PART_FRACTION = 0.25;

/** A shorter loop surrounds a small island of wall, which no perfect maze has. */
const MIN_LOOP_LENGTH = 10;

/** The length of the loop around one free post. In a maze with loops, only that is avoided. */
const SQUARE_LOOP_LENGTH = 4;

/** The number of walls among which each opening is selected. It keeps the time linear if many passages cross the cut. */
const MAX_COMPARED_WALLS = 4096;

/** The best of several cuts is kept. Their number is limited both directly and by their total cell count. */
const MAX_ATTEMPTS = 12;
const MAX_ATTEMPT_CELLS = 2 ** 16;

/** A difference in dead ends costs this many times one in other degrees, because `braid` may have removed them all. */
const DEAD_END_WEIGHT = 16;

/** A wall that can be opened without joining the two parts of the maze. */
interface WallCandidate {
  readonly cell: number;
  readonly side: number;
  readonly neighbour: number;
  /** A lower bound on the length of the loop that opening the wall creates. */
  readonly loopLength: number;
}

/** Returns a uniformly random index among those below `count` that have the lowest cost, or -1 if every cost is infinite. */
function selectCheapest(random: Random, count: number, getCost: (index: number) => number): number {
  let cheapestIndexes: number[] = [];
  let minCost = Number.MAX_VALUE;
  for (let index = 0; index < count; index++) {
    const cost = getCost(index);
    if (cost < minCost) [cheapestIndexes, minCost] = [[], cost];
    if (cost === minCost) cheapestIndexes.push(index);
  }
  return cheapestIndexes.length === 0 ? -1 : cheapestIndexes[nextIntegerBelow(random, cheapestIndexes.length)];
}

/** Returns the index in `route` of the last cell before the cut. `branchSizes` has the cell count at each route index. */
function selectCutIndex(
  maze: Maze,
  route: readonly number[],
  branchSizes: Int32Array,
  minFraction: number,
  random: Random,
): number {
  const cellCount = branchSizes.reduce((sum, size) => sum + size);
  let startPartSize = 0;
  const cutIndex = selectCheapest(random, route.length - 1, (index) => {
    startPartSize += branchSizes[index];
    if (findPassageOwner(maze, route[index], route[index + 1])) return Number.POSITIVE_INFINITY;
    return Math.max(0, minFraction * cellCount - Math.min(startPartSize, cellCount - startPartSize));
  });
  if (cutIndex >= 0) return cutIndex;
  const reason = `requires a route with a passage that can be closed, but the maze with the seed "${maze.seed}" has none: use a larger size, or endpoints that are farther apart`;
  throw new SettingError('no-room', 'unsolvable', reason);
}

/**
 * Moves each cell that the cut would turn into a permanent dead end to the other part. Such a cell has a passage across
 * the cut, and at most one adjacent cell in its own part. `isInStartPart` is modified in place.
 */
function smoothCut(links: Links, cells: Uint8Array, isInStartPart: Uint8Array, fixedCells: readonly number[]): void {
  // Each move shortens the cut, so this terminates.
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (let cell = 0; cell < cells.length; cell++) {
      const cutSides = getCutSides(links, isInStartPart, cell);
      if ((cutSides & cells[cell]) === 0 || fixedCells.includes(cell)) continue;
      if (countSides(links.exits[cell] & ~cutSides) > 1 || countSides(cutSides) < 2) continue;
      isInStartPart[cell] ^= 1;
      hasChanged = true;
    }
  }
}

/** Returns the bitmask of the sides of `cell` that face the other part. */
function getCutSides(links: Links, isInStartPart: Uint8Array, cell: number): number {
  let cutSides = 0;
  for (let sides = links.exits[cell]; sides !== 0; sides &= sides - 1)
    if (isInStartPart[across(links, cell, getLowestSide(sides))] !== isInStartPart[cell]) cutSides |= sides & -sides;
  return cutSides;
}

/** Closes each passage between the two parts, and returns their number. */
function closeCut(links: Links, cells: Uint8Array, isInStartPart: Uint8Array): number {
  let closedCount = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (!isInStartPart[cell]) continue;
    for (
      let sides = getCutSides(links, isInStartPart, cell) & cells[cell];
      sides !== 0;
      sides &= sides - 1, closedCount++
    )
      closeWall(links, cells, cell, getLowestSide(sides));
  }
  return closedCount;
}

/** Lists the walls between cells that are both reachable from `source` without a key. */
function listWallCandidates(maze: Maze, links: Links, source: number): WallCandidate[] {
  const cellDistances = distances(maze, source);
  const candidates: WallCandidate[] = [];
  for (let cell = 0; cell < cellDistances.length; cell++) {
    if (cellDistances[cell] < 0) continue;
    for (let sides = links.exits[cell] & ~maze.cells[cell]; sides !== 0; sides &= sides - 1) {
      const side = getLowestSide(sides);
      const neighbour = across(links, cell, side);
      if (neighbour < cell || cellDistances[neighbour] < 0) continue;
      candidates.push({
        cell,
        side,
        neighbour,
        loopLength: Math.abs(cellDistances[cell] - cellDistances[neighbour]) + 1,
      });
    }
  }
  return candidates;
}

/** Returns, for each number of passages, how many more cells have that number in `cells` than in `originalCells`. */
function computeDegreeSurplus(cells: Uint8Array, originalCells: Uint8Array): Int32Array {
  const surplus = new Int32Array(MAX_SIDES + 1);
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === originalCells[cell]) continue;
    surplus[countSides(cells[cell])]++;
    surplus[countSides(originalCells[cell])]--;
  }
  return surplus;
}

function getDegreeCost(surplus: Int32Array): number {
  let cost = (DEAD_END_WEIGHT - 1) * Math.abs(surplus[1]);
  for (let degree = 0; degree <= MAX_SIDES; degree++) cost += Math.abs(surplus[degree]);
  return cost;
}

/**
 * Opens up to `count` walls of `maze` in place, within the part of each of `endpoints`. Returns the cost of the result,
 * which is 0 if its cells have the same degrees as `originalCells` and it has no short loop.
 */
function reopenWalls(
  maze: Maze,
  originalCells: Uint8Array,
  endpoints: number[],
  count: number,
  random: Random,
): number {
  const { cells, settings } = maze;
  const links = createMazeLinks(maze);
  const candidates = endpoints.flatMap((source) => listWallCandidates(maze, links, source));
  const minLoopLength = settings?.braid || settings?.percolation ? SQUARE_LOOP_LENGTH + 1 : MIN_LOOP_LENGTH;
  const getLoopCost = ({ loopLength }: WallCandidate): number => Math.max(0, minLoopLength - loopLength);
  const surplus = computeDegreeSurplus(cells, originalCells);
  const addToSurplus = ({ cell, neighbour }: WallCandidate, sign: number): void => {
    const [degreeA, degreeB] = [countSides(cells[cell]), countSides(cells[neighbour])];
    surplus[degreeA] -= sign;
    surplus[degreeA + 1] += sign;
    surplus[degreeB] -= sign;
    surplus[degreeB + 1] += sign;
  };
  let totalLoopCost = 0;
  for (let openedCount = 0; openedCount < count; openedCount++) {
    if (candidates.length === 0) return Number.MAX_SAFE_INTEGER;
    const windowSize = Math.min(candidates.length, MAX_COMPARED_WALLS);
    const windowStart = nextIntegerBelow(random, candidates.length - windowSize + 1);
    const windowOffset = selectCheapest(random, windowSize, (offset) => {
      const candidate = candidates[windowStart + offset];
      addToSurplus(candidate, 1);
      const degreeCost = getDegreeCost(surplus);
      addToSurplus(candidate, -1);
      return degreeCost + getLoopCost(candidate);
    });
    const [wall] = candidates.splice(windowStart + windowOffset, 1);
    addToSurplus(wall, 1);
    totalLoopCost += getLoopCost(wall);
    openWall(links, cells, wall.cell, wall.side);
  }
  return getDegreeCost(surplus) + totalLoopCost;
}

/**
 * Returns a copy of `maze` in which no route connects `start` and `finish`. The maze's seed determines the result. It
 * has as many passages as `maze`, unless it is too small or too thin to have a wall that can be opened.
 */
export function disconnectEndpoints(maze: Maze, start: number, finish: number): Maze {
  const random = createRandom(maze.seed ?? '', 'unsolvable');
  const links = createMazeLinks(maze);
  const route = solve({ ...maze, locks: undefined }, start, finish);
  const [routeIndexes, , branchSizes] = computeRouteBranches(links, maze.cells, route);
  const fixedCells = [start, finish, ...(maze.locks ?? []).flatMap(({ key, door }) => [key, ...door])];
  const attemptCount = Math.min(MAX_ATTEMPTS, Math.ceil(MAX_ATTEMPT_CELLS / maze.cells.length));
  let best = { maze, cost: Number.POSITIVE_INFINITY };
  for (let attempt = 0; attempt < 2 * attemptCount && best.cost > 0; attempt++) {
    // If the balanced cuts all leave extra dead ends, as at a corner, further attempts allow smaller parts.
    const isRelaxed = attempt >= attemptCount;
    if (isRelaxed && best.cost < DEAD_END_WEIGHT) break;
    const cutIndex = selectCutIndex(maze, route, branchSizes, MIN_PART_FRACTION / (isRelaxed ? 2 : 1), random);
    const cutMaze = { ...maze, cells: maze.cells.slice() };
    const isInStartPart = new Uint8Array(maze.cells.length).map((_, cell) => Number(routeIndexes[cell] <= cutIndex));
    if (maze.settings?.braid) smoothCut(links, maze.cells, isInStartPart, fixedCells);
    const closedCount = closeCut(links, cutMaze.cells, isInStartPart);
    // Each further passage in the cut lengthens one continuous wall.
    const cost = reopenWalls(cutMaze, maze.cells, [start, finish], closedCount, random) + closedCount - 1;
    if (cost < best.cost) best = { maze: cutMaze, cost };
  }
  return best.maze;
}
