// Limits the forks on the solution, because each fork needs a label and a word has few letters. Surplus branches are
// disconnected from the route and attached to an adjacent branch, so the maze stays perfect and the route is unchanged.

import { across, closeWall, getLowestSide, type Links, openWall } from '../../core/links.js';
import type { Maze } from '../../core/maze.js';
import { UnionFind } from '../../core/structures/union-find.js';
import { createMazeLinks } from '../../maze/accessors.js';

/** The entrance of a wrong branch: it leaves `route[routeIndex]` through `side` and enters `cell`. */
export interface RouteBranch {
  readonly routeIndex: number;
  readonly side: number;
  readonly cell: number;
}

/** Returns the sides in the bit mask `sides`, in ascending order. */
export const listSides = (sides: number): number[] => [0, 1, 2, 3, 4, 5, 6, 7].filter((side) => (sides >> side) & 1);

/** Returns the entrances of all wrong branches, in the order in which they leave `route`. */
export function listRouteBranches({ cells }: Maze, links: Links, route: readonly number[]): RouteBranch[] {
  const branches: RouteBranch[] = [];
  route.forEach((routeCell, routeIndex) => {
    for (const side of listSides(cells[routeCell])) {
      const cell = across(links, routeCell, side);
      if (cell !== route[routeIndex - 1] && cell !== route[routeIndex + 1]) branches.push({ routeIndex, side, cell });
    }
  });
  return branches;
}

/** Returns the route indexes directly after a fork, where its label goes. The finish is excluded: it has a marker. */
export function getIndexesAfterForks(branches: readonly RouteBranch[], route: readonly number[]): Set<number> {
  return new Set(
    branches.map(({ routeIndex }) => routeIndex + 1).filter((routeIndex) => routeIndex < route.length - 1),
  );
}

/**
 * Unites in `sets` the cells off `route` that are connected by `sides`, a side bit mask per cell. Calls `onJoin` for
 * each side that merges two sets.
 */
function uniteOffRoute(
  links: Links,
  route: readonly number[],
  sides: Uint8Array,
  sets = new UnionFind(sides.length),
  onJoin?: (cell: number, side: number) => void,
): UnionFind {
  const isOnRoute = new Uint8Array(sides.length);
  for (const cell of route) isOnRoute[cell] = 1;
  for (let cell = 0; cell < sides.length; cell++) {
    for (
      let remainingSides = isOnRoute[cell] ? 0 : sides[cell];
      remainingSides !== 0;
      remainingSides &= remainingSides - 1
    ) {
      const other = across(links, cell, getLowestSide(remainingSides));
      if (!isOnRoute[other] && sets.unite(cell, other)) onJoin?.(cell, getLowestSide(remainingSides));
    }
  }
  return sets;
}

/**
 * Returns those of `candidates` that give `route` at most `maxForkCount` evenly spread forks. The count is higher if
 * `route` splits the other cells into more components than those forks can reach.
 */
export function selectBranches(
  links: Links,
  route: readonly number[],
  candidates: readonly RouteBranch[],
  maxForkCount: number,
): RouteBranch[] {
  let remainingBranches = candidates;
  // The route splits the other cells into connected components, and each must keep one branch entrance.
  const components = uniteOffRoute(links, route, links.exits);
  const componentRoots = new Set(candidates.map(({ cell }) => components.find(cell)));
  const selectedBranches: RouteBranch[] = [];
  const lastLabelIndex = route.length - 2;
  // The score of a route index is its distance from the endpoints and the selected forks. It is -1 if the fork's label,
  // which goes in the next cell, would be on the finish.
  const scores = Int32Array.from(route, (_, routeIndex) =>
    routeIndex >= lastLabelIndex ? -1 : 2 * Math.min(routeIndex + 1, lastLabelIndex - routeIndex),
  );
  const selectBestBranch = (branches: readonly RouteBranch[]): void => {
    const best = branches.reduce((a, b) => (scores[b.routeIndex] > scores[a.routeIndex] ? b : a));
    for (const { routeIndex } of remainingBranches)
      scores[routeIndex] = Math.min(scores[routeIndex], Math.abs(best.routeIndex - routeIndex));
    selectedBranches.push(best);
    remainingBranches = remainingBranches.filter(({ cell }) => cell !== best.cell);
  };
  for (const component of componentRoots)
    selectBestBranch(remainingBranches.filter(({ cell }) => components.find(cell) === component));
  while (
    countRouteIndexes(selectedBranches) < maxForkCount &&
    remainingBranches.some(({ routeIndex }) => routeIndex < lastLabelIndex)
  )
    selectBestBranch(remainingBranches);
  return selectedBranches;
}

const countRouteIndexes = (branches: readonly RouteBranch[]): number =>
  new Set(branches.map(({ routeIndex }) => routeIndex)).size;

/** Opens walls in `cells` until each cell off `route` is connected to exactly one of `branches`. */
export function connectOffRoute(
  links: Links,
  route: readonly number[],
  cells: Uint8Array,
  branches: readonly RouteBranch[],
): void {
  const connectedCells = uniteOffRoute(links, route, cells);
  for (const { cell } of branches) connectedCells.unite(cell, branches[0].cell);
  uniteOffRoute(links, route, links.exits, connectedCells, (cell, side) => openWall(links, cells, cell, side));
}

/** Returns a copy of `maze` with only the forks that `selectBranches` selects, and their count. */
export function reduceForks(
  maze: Maze,
  route: readonly number[],
  maxForkCount: number,
): [maze: Maze, forkCount: number] {
  const links = createMazeLinks(maze);
  const cells = maze.cells.slice();
  const branches = listRouteBranches(maze, links, route);
  const selectedBranches = selectBranches(links, route, branches, maxForkCount);
  for (const branch of branches)
    if (!selectedBranches.includes(branch)) closeWall(links, cells, route[branch.routeIndex], branch.side);
  connectOffRoute(links, route, cells, selectedBranches);
  return [{ ...maze, cells }, countRouteIndexes(selectedBranches)];
}
