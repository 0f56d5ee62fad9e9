import type { Maze } from '../core/maze.js';
import { findWalkWithKeys, withDoorsClosed } from './locks.js';

/** A part of a route that ends at a key or at the finish. */
interface RouteSegment {
  /** The maze in which the doors that are still locked are walls. */
  readonly maze: Maze;
  readonly route: number[];
}

/** Yields the parts of a shortest route, split at each key. If there is no route, the last part ends at a key. */
export function* iterateRouteSegments(lockedMaze: Maze, start: number, finish: number): Generator<RouteSegment> {
  const walk = findWalkWithKeys(lockedMaze, start, finish);
  let closedLocks = (lockedMaze.locks ?? []).filter(({ key }) => key !== start);
  if (start === finish) yield { maze: withDoorsClosed(lockedMaze, closedLocks), route: walk };
  for (let firstIndex = 0, index = 1; index < walk.length; index++) {
    if (index < walk.length - 1 && !closedLocks.some(({ key }) => key === walk[index])) continue;
    yield { maze: withDoorsClosed(lockedMaze, closedLocks), route: walk.slice(firstIndex, index + 1) };
    closedLocks = closedLocks.filter(({ key }) => key !== walk[index]);
    firstIndex = index;
  }
}

/**
 * Concatenates `routes`, each of which starts at the last cell of the previous one. Returns an empty array unless the
 * result ends at `finish`.
 */
export function joinRouteSegments(routes: readonly number[][], finish: number): number[] {
  const walk = routes.flatMap((route, segmentIndex) => (segmentIndex === 0 ? route : route.slice(1)));
  return walk.at(-1) === finish ? walk : [];
}
