import { reconstructRoute, searchBreadthFirst, type VisitCounter } from '../core/breadth-first-search.js';
import type { Maze } from '../core/maze.js';
import { createMazeLinks, type Endpoint, validateEndpoint } from '../maze/accessors.js';
import { hasLocks } from '../maze/game-features.js';
import { findWalkWithKeys, withDoorsClosed } from './locks.js';
import { iterateRouteSegments, joinRouteSegments } from './route-segments.js';

/**
 * Finds a shortest route by breadth-first search. In a maze with locks, the route collects each required key before its
 * door, so it may contain a cell more than once.
 *
 * @param maze - The maze to solve.
 * @param start - A cell index or `[x, y]`. Defaults to `maze.start`.
 * @param finish - A cell index or `[x, y]`. Defaults to `maze.finish`.
 * @returns Cell indexes, both ends included, or an empty array if there is no route.
 * @throws SettingError if an endpoint is not a cell of the maze.
 * @throws MazeError `bad-argument` if the route depends on too many keys that can be collected in any order: about
 *   12 in a small maze.
 */
export function solve(maze: Maze, start?: Endpoint, finish?: Endpoint): number[] {
  const links = createMazeLinks(maze);
  const from = validateEndpoint(maze, 'start', start ?? maze.start);
  const to = validateEndpoint(maze, 'finish', finish ?? maze.finish);
  if (hasLocks(maze)) {
    const walk = findWalkWithKeys(maze, from, to);
    return walk.at(-1) === to ? walk : [];
  }
  return searchBreadthFirst(links, maze.cells, from, to) === to ? reconstructRoute(links, from, to) : [];
}

/** Like `solve` in a maze with locks, but also counts the cells that a search for `finish` reaches from each key. */
function solveWithKeys(lockedMaze: Maze, start: number, finish: number, visitCounter: VisitCounter): number[] {
  const distances = new Int32Array(lockedMaze.cells.length).fill(-1);
  const searchFrom = (maze: Maze, cell: number): number =>
    searchBreadthFirst(createMazeLinks(maze), maze.cells, cell, finish, distances);
  const routes = Array.from(iterateRouteSegments(lockedMaze, start, finish), ({ maze, route }) => {
    searchFrom(maze, route[0]);
    return route;
  });
  const route = joinRouteSegments(routes, finish);
  if (route.length === 0) {
    const closedLocks = (lockedMaze.locks ?? []).filter(({ key }) => key !== start && distances[key] < 0);
    searchFrom(withDoorsClosed(lockedMaze, closedLocks), start);
  }
  visitCounter.visited = distances.reduce((count, distance) => count + Number(distance >= 0), 0);
  return route;
}

/** Returns a shortest route from `start` to the nearest of `goals`, or an empty array. The first goal wins a tie. */
export function findRouteToNearestGoal(
  maze: Maze,
  start: number,
  goals: readonly number[],
  visitCounter: VisitCounter = { visited: 0 },
): number[] {
  const links = createMazeLinks(maze);
  validateEndpoint(maze, 'start', start);
  for (const goal of goals) validateEndpoint(maze, 'finish', goal);
  if (goals.length === 1) {
    const [goal] = goals;
    if (hasLocks(maze)) return solveWithKeys(maze, start, goal, visitCounter);
    const lastCell = searchBreadthFirst(links, maze.cells, start, goal, undefined, visitCounter);
    return lastCell === goal ? reconstructRoute(links, start, goal) : [];
  }
  const distances = new Int32Array(maze.cells.length).fill(-1);
  searchBreadthFirst(links, maze.cells, start, -1, distances, visitCounter);
  const [nearestGoal] = goals.filter((goal) => distances[goal] >= 0).sort((a, b) => distances[a] - distances[b]);
  return nearestGoal === undefined ? [] : reconstructRoute(links, start, nearestGoal);
}
