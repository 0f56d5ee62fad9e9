import { clearClosedSides } from '../core/breadth-first-search.js';
import { across, backSide, getLowestSide } from '../core/links.js';
import type { Maze } from '../core/maze.js';
import { createMazeLinks } from '../maze/accessors.js';

/** A modelled solver recognises a branch that is fewer than this many cells deep as a dead end without entering it. */
const MIN_BRANCH_DEPTH = 4;

/** The wrong branches that a modelled solver may enter. */
export interface DeepBranches {
  /** A flat array of triples: the index in the route, the first cell of the branch, and its cost in explored cells. */
  readonly branches: readonly number[];
  /** The number of cells in the route and all its branches. */
  readonly cellCount: number;
}

/** Finds the branches off `route`, in a perfect maze, that are at least `MIN_BRANCH_DEPTH` cells deep. */
export function findDeepBranches(maze: Maze, route: readonly number[]): DeepBranches {
  const { cells } = maze;
  const links = createMazeLinks(maze);
  const openSides = links.exits;
  clearClosedSides(openSides, cells);
  const isOnRoute = new Uint8Array(cells.length);
  for (const cell of route) isOnRoute[cell] = 1;
  // Remove leaves repeatedly, adding the weight of each to its parent. A weight below `MIN_BRANCH_DEPTH` is the depth of
  // the cell's subtree. A higher weight is `MIN_BRANCH_DEPTH` plus the number of descendants that the solver explores.
  const weights = new Int32Array(cells.length);
  let cellCount = route.length;
  for (let scanCell = 0; scanCell < openSides.length; scanCell++) {
    for (let cell = scanCell; cell <= scanCell && isOnRoute[cell] === 0; cellCount++) {
      const sides = openSides[cell];
      if (sides === 0 || (sides & (sides - 1)) !== 0) break;
      const next = across(links, cell, getLowestSide(sides));
      if (isOnRoute[next] === 0) openSides[next] &= ~(1 << backSide(links, cell, getLowestSide(sides)));
      const weight = weights[cell];
      // Branchless mask: -1 if `weight >= MIN_BRANCH_DEPTH`, otherwise 0.
      const deepMask = (MIN_BRANCH_DEPTH - 1 - weight) >> 31;
      weights[next] =
        Math.max(weights[next], Math.min(MIN_BRANCH_DEPTH, weight + 1)) + (deepMask & (weight - MIN_BRANCH_DEPTH + 1));
      cell = next;
    }
  }
  const branches: number[] = [];
  for (let routeIndex = route.length - 1; routeIndex >= 0; routeIndex--) {
    for (let sides = openSides[route[routeIndex]]; sides !== 0; ) {
      const side = 31 - Math.clz32(sides);
      sides ^= 1 << side;
      const cell = across(links, route[routeIndex], side);
      if (isOnRoute[cell] === 0 && weights[cell] >= MIN_BRANCH_DEPTH)
        branches.push(routeIndex, cell, weights[cell] - MIN_BRANCH_DEPTH + 1);
    }
  }
  return { branches, cellCount };
}
