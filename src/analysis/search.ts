import { throwInvalidArgument } from '../core/errors.js';
import type { Maze } from '../core/maze.js';
import { validateOptionValue } from '../core/schema/setting.js';
import { type Endpoint, getMaskBytes, gridOf, validateEndpoint } from '../maze/accessors.js';
import { hasLocks } from '../maze/game-features.js';
import { type SolverName, solverFunctions, solvers } from '../solvers/registry.js';
import { solverSetting } from '../solvers/setting.js';
import type { SearchRecorder } from '../solvers/solver.js';
import { createPassageLinks } from './passage-links.js';
import { iterateRouteSegments, joinRouteSegments } from './route-segments.js';

/** The result of `search`. */
export interface SearchResult {
  /**
   * `found` means that `route` is set, and `no-route` that no route exists. `circled` means that the solver returned to
   * its start without reaching the finish, so a route may still exist.
   */
  readonly outcome: 'found' | 'no-route' | 'circled';
  /** The cell indexes from the start to the finish, or an empty array if no route was found. */
  readonly route: number[];
  /** The number of distinct cells that the solver visited. */
  readonly visited: number;
  /** True if a route was found and the solver guarantees a shortest route. */
  readonly isSurelyShortest: boolean;
}

/** Runs the solver in a maze with locks, once for each segment of the route: to each required key, then to `finish`. */
function searchWithKeys(
  lockedMaze: Maze,
  start: number,
  finish: number,
  solverName: SolverName,
  recorder?: SearchRecorder,
): SearchResult {
  const grid = gridOf(lockedMaze);
  const isVisited = new Uint8Array(grid.cellCount);
  const recordEvent: SearchRecorder = (event, cell, side, ...costs) => {
    if (event === 'begin' || event === 'fill') isVisited[cell] = 1;
    if (event === 'enter') isVisited[grid.neighbour(cell, side)] = 1;
    recorder?.(event, cell, side, ...costs);
  };
  const routes: number[][] = [];
  let outcome: SearchResult['outcome'] = 'no-route';
  for (const { maze, route } of iterateRouteSegments(lockedMaze, start, finish)) {
    const segmentResult = search(maze, route[0], route[route.length - 1], solverName, recordEvent);
    if (segmentResult.outcome !== 'found') outcome = segmentResult.outcome;
    if (segmentResult.outcome !== 'found') break;
    routes.push(segmentResult.route);
  }
  const route = joinRouteSegments(routes, finish);
  const visitedCount = isVisited.reduce((sum, flag) => sum + flag, 0);
  const isFound = route.length > 0;
  return {
    outcome: isFound ? 'found' : outcome,
    route,
    visited: visitedCount,
    isSurelyShortest: isFound && solvers[solverName].findsShortest,
  };
}

/**
 * Searches for a route with one of the `solvers`. In a maze with locks, the route collects each key before its door.
 *
 * @param maze - The maze to search.
 * @param start - A cell index or `[x, y]`. Defaults to `maze.start`.
 * @param finish - A cell index or `[x, y]`. Defaults to `maze.finish`.
 * @param solver - A key of `solvers`. Defaults to `bfs`.
 * @param recorder - A callback that is invoked synchronously for each search event.
 * @returns The outcome, the route and the number of visited cells.
 * @throws SettingError if `solver` is unknown or an endpoint is not a cell of the maze.
 * @throws MazeError `bad-argument` if `recorder` is not a function.
 */
export function search(
  maze: Maze,
  start?: Endpoint,
  finish?: Endpoint,
  solver?: SolverName,
  recorder?: SearchRecorder,
): SearchResult {
  const solverName = validateOptionValue('solver', solverSetting, solver) ?? 'bfs';
  if (recorder !== undefined && typeof recorder !== 'function')
    throwInvalidArgument('recorder', 'a function', recorder);
  const grid = gridOf(maze);
  const [from, to] = [
    validateEndpoint(maze, 'start', start ?? maze.start),
    validateEndpoint(maze, 'finish', finish ?? maze.finish),
  ];
  if (hasLocks(maze)) return searchWithKeys(maze, from, to, solverName, recorder);
  const { route, visited, hasCircled } = solverFunctions[solverName]({
    grid,
    links: createPassageLinks(maze),
    mask: getMaskBytes(maze),
    start: from,
    finish: to,
    recorder,
  });
  const outcome = route.length > 0 ? 'found' : hasCircled ? 'circled' : 'no-route';
  return { outcome, route, visited, isSurelyShortest: outcome === 'found' && solvers[solverName].findsShortest };
}
