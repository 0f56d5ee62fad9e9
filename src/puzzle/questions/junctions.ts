// Rebuilds the wrong branches of a maze, so that its solution has one fork per question.

import { across, countSides, type Links, openWall } from '../../core/links.js';
import type { Maze } from '../../core/maze.js';
import { createRandom, nextIntegerBelow } from '../../core/random/stream.js';
import { createMazeLinks } from '../../maze/accessors.js';
import { connectOffRoute, listRouteBranches, listSides, selectBranches } from '../labels/forks.js';

/** Returns whether a passage connects `cell` to a junction. */
const isBesideJunction = (links: Links, cells: Uint8Array, cell: number): boolean =>
  listSides(cells[cell]).some((side) => countSides(cells[across(links, cell, side)]) > 2);

/**
 * Returns a copy of `maze` with the same `route`, and `forkCount` forks spread along it if they fit. The wrong branches
 * grow in rotation, so that they have similar sizes.
 */
export function rebuildBranches(maze: Maze, route: readonly number[], forkCount: number, seed: string): Maze {
  const links = createMazeLinks(maze);
  const random = createRandom(seed, 'branches');
  const cells = new Uint8Array(maze.cells.length);
  route.forEach((cell, index) => {
    for (const side of listSides(maze.cells[cell]))
      if (across(links, cell, side) === route[index + 1]) openWall(links, cells, cell, side);
  });
  const candidates = listRouteBranches({ ...maze, cells: links.exits }, links, route).filter(
    ({ cell }) => !cells[cell],
  );
  const branches = selectBranches(links, route, candidates, forkCount);
  for (const { routeIndex, side } of branches) openWall(links, cells, route[routeIndex], side);
  const queue = branches.map(({ cell }) => [cell]);
  for (const activeCells of queue) {
    // Growing from the oldest cell gives the most junctions, which a branch needs to match the solution.
    const [cell] = activeCells;
    const sides = listSides(links.exits[cell]).filter((side) => !cells[across(links, cell, side)]);
    // Adjacent junctions leave little space for an answer, and more than two branches need more wrong answers.
    const maxSideCount = isBesideJunction(links, cells, cell) ? 2 : 3;
    if (sides.length > 0 && countSides(cells[cell]) < maxSideCount) {
      const side = sides[nextIntegerBelow(random, sides.length)];
      openWall(links, cells, cell, side);
      activeCells.push(across(links, cell, side));
    } else activeCells.shift();
    if (activeCells.length > 0) queue.push(activeCells);
  }
  connectOffRoute(links, route, cells, branches);
  return { ...maze, cells };
}

/** Returns the number of cells of `route`, except the finish, at which a wrong branch starts. */
export const countForks = ({ cells }: Maze, route: readonly number[]): number =>
  route.slice(0, -1).filter((cell, index) => countSides(cells[cell]) > (index ? 2 : 1)).length;

/** The most junctions per cell that wrong branches can have without adjacent junctions and one-cell dead ends. */
export const MAX_JUNCTION_DENSITY = 0.17;

/** A fork density of 1 above `MAX_JUNCTION_DENSITY` weighs as much as this many defects. */
const DENSITY_WEIGHT = 60;

/**
 * Returns a penalty for the defects that `matchJunctionDensity` cannot remove: a question that crowds
 * another or a marker, a fork into a single cell, and more forks per cell than the wrong branches can match.
 */
export function getJunctionPenalty(maze: Maze, route: readonly number[]): number {
  const { cells } = maze;
  const links = createMazeLinks(maze);
  const junctions = [...cells.keys()].filter((cell) => countSides(cells[cell]) > 2);
  const countCrowded = (candidates: number[]): number =>
    candidates.filter((cell) => isBesideJunction(links, cells, cell)).length;
  return (
    10 * countCrowded(junctions) +
    countCrowded(route.slice(-1)) +
    3 * listRouteBranches(maze, links, route).filter(({ cell }) => countSides(cells[cell]) === 1).length +
    3 * countForks(maze, route.slice(0, 2)) +
    DENSITY_WEIGHT * Math.max(0, countForks(maze, route) / route.length - MAX_JUNCTION_DENSITY)
  );
}
