import { clearClosedSides } from '../core/breadth-first-search.js';
import type { Links } from '../core/links.js';
import { across, backSide, countSides, getLowestSide } from '../core/links.js';
import type { Maze } from '../core/maze.js';
import type { Position } from '../core/topology.js';
import { createMazeLinks, gridOf } from '../maze/accessors.js';
import { hasLocks } from '../maze/game-features.js';
import { MAX_ENDPOINT_SEARCH_CELLS, suggestEndpoints } from './endpoints.js';
import { findFarthestPair } from './farthest-pair.js';
import { type MarksInput, validateMarks } from './marks.js';
import { computeRouteStatistics, type RouteStatistics } from './route-statistics.js';
import { solve } from './solve.js';
import { estimateSolvingEffort, type SolvingEffort } from './solving-effort.js';
import { analyzeConnectivity, findDisconnectedCell, toVerificationResult, type VerificationResult } from './verify.js';

/** Statistics of a maze's corridors. A corridor runs from a junction or dead end to the next one. */
export interface CorridorStatistics {
  /** The number of corridors. */
  readonly count: number;
  /** The mean corridor length in steps, or 0 if there are no corridors. */
  readonly mean: number;
  /** The maximum corridor length in steps. */
  readonly longest: number;
}

/**
 * The result of `statistics`. `wasted` and `traps` are present only for a perfect maze without keys. They apply to the
 * route between its endpoints, or between those from `suggestEndpoints` if it has none.
 */
export interface Statistics extends VerificationResult, Partial<SolvingEffort> {
  /** The number of cells inside the mask. */
  readonly cells: number;
  /** The number of passages between cells. */
  readonly passages: number;
  /** The position of a cell on a loop. Absent if the maze has no loop. */
  readonly loopAt?: Position;
  /** The position of a cell outside the largest region. Absent if the maze is connected. */
  readonly cutOffAt?: Position;
  /** The number of cells with exactly one passage. */
  readonly deadEnds: number;
  /** The number of rooms. Absent if the maze has none. */
  readonly rooms?: number;
  /** The number of keys. Absent if the maze has none. All metrics except `solution` treat locked doors as open. */
  readonly keys?: number;
  /** A histogram: element n is the number of cells with n passages. */
  readonly cellsByPassages: readonly number[];
  /** The number and lengths of the corridors. */
  readonly corridors: CorridorStatistics;
  /** The greatest distance between two cells, in steps. */
  readonly longestRoute: number;
  /** Present if the search limit was reached, which happens only in a maze that is not perfect. */
  readonly longestRouteIsLowerBound?: true;
  /** The metrics of the solution. Present if the maze has both endpoints and a route connects them. */
  readonly solution?: RouteStatistics;
}

/**
 * Counts and measures the corridors. `openSides` holds a bit mask per cell of the open sides that lead to another cell.
 */
function measureCorridors(links: Links, openSides: Uint8Array): CorridorStatistics {
  const unvisitedSides = openSides.slice();
  let count = 0;
  let totalLength = 0;
  let maxLength = 0;
  for (let endCell = 0; endCell < openSides.length; endCell++) {
    if (countSides(openSides[endCell]) === 2) continue;
    while (unvisitedSides[endCell] !== 0) {
      let steps = 0;
      let cell = endCell;
      do {
        const side = getLowestSide(unvisitedSides[cell]);
        const next = across(links, cell, side);
        unvisitedSides[cell] &= ~(1 << side);
        unvisitedSides[next] &= ~(1 << backSide(links, cell, side));
        cell = next;
        steps++;
      } while (countSides(openSides[cell]) === 2 && unvisitedSides[cell] !== 0);
      count++;
      totalLength += steps;
      maxLength = Math.max(maxLength, steps);
    }
  }
  return { count, mean: count && totalLength / count, longest: maxLength };
}

/**
 * Estimates the solving effort between the ends of `route`, or between suggested endpoints if `route` is empty. Returns
 * undefined if `route` is empty and the maze is too large to search for endpoints.
 */
function estimateRouteEffort(maze: Maze, route: readonly number[]): SolvingEffort | undefined {
  // In a perfect maze, a walk that never backtracks is the unique route between its ends.
  if (route.length > 0 && route.every((cell, step) => cell !== route[step + 2]))
    return estimateSolvingEffort(maze, route);
  if (route.length === 0 && maze.cells.length > MAX_ENDPOINT_SEARCH_CELLS) return undefined;
  const { start, finish } =
    route.length > 0 ? { start: route[0], finish: route[route.length - 1] } : suggestEndpoints(maze);
  return estimateSolvingEffort(maze, solve(maze, start, finish));
}

/**
 * Computes the metrics of a maze: connectivity, dead ends, corridors, the longest route and solving effort.
 *
 * @param maze - The maze to analyse.
 * @param marks - The endpoints or the solution to measure. Defaults to the marks stored on the maze.
 * @returns The metrics.
 * @throws SettingError if an endpoint is not a cell of the maze, or if `marks.solution` is not a valid route.
 * @throws MazeError `no-route` if `marks.solution` is `true` and no route connects the endpoints.
 */
export function statistics(maze: Maze, marks: MarksInput = {}): Statistics {
  const links = createMazeLinks(maze);
  const { cells, mask } = maze;
  const { start, finish, solution } = validateMarks(maze, marks);
  const openSides = links.exits;
  clearClosedSides(openSides, cells);
  const passageHistogram = new Int32Array(9);
  for (let cell = 0; cell < cells.length; cell++) {
    if (mask?.[cell] !== 0) passageHistogram[countSides(openSides[cell])]++;
  }
  const cellsByPassages = [...passageHistogram.subarray(0, passageHistogram.findLastIndex(Boolean) + 1)];
  const connectivity = analyzeConnectivity(maze);
  const verification = toVerificationResult(maze, connectivity);
  const farthestPair = findFarthestPair(maze, connectivity);
  const cellCount = cellsByPassages.reduce((sum, count) => sum + count, 0);
  const route = solution ?? (start === undefined || finish === undefined ? [] : solve(maze, start, finish));
  return {
    cells: cellCount,
    passages: cellCount - verification.regions + verification.loops,
    ...verification,
    ...(verification.loops > 0 && { loopAt: gridOf(maze).position(connectivity.loopCell) }),
    ...(verification.regions > 1 && { cutOffAt: gridOf(maze).position(findDisconnectedCell(maze, connectivity)) }),
    deadEnds: passageHistogram[1],
    ...(maze.rooms && { rooms: maze.rooms.length }),
    ...(maze.locks && { keys: maze.locks.length }),
    cellsByPassages,
    corridors: measureCorridors(links, openSides),
    longestRoute: farthestPair.steps,
    ...(!farthestPair.isProved && { longestRouteIsLowerBound: true }),
    ...(verification.perfect && !hasLocks(maze) && estimateRouteEffort(maze, route)),
    ...(route.length > 0 && { solution: computeRouteStatistics(maze, route) }),
  };
}
