import { across, backSide, getLowestSide } from '../core/links.js';
import type { Maze } from '../core/maze.js';
import { UnionFind } from '../core/structures/union-find.js';
import { createMazeLinks } from '../maze/accessors.js';
import { findInvalidWall, type InvalidWall } from '../maze/invalid-wall.js';

/** The result of `verify`. */
export interface VerificationResult {
  /** True if the maze has one region and no loop, and every open side is a passage that both of its cells record. */
  readonly perfect: boolean;
  /** The number of independent loops: how many passages could be closed without disconnecting any cell. */
  readonly loops: number;
  /** The number of connected components. */
  readonly regions: number;
  /** The first open side that is not a passage between two cells. Absent if `cells` is consistent. */
  readonly invalidWall?: InvalidWall;
}

/** The result of `analyzeConnectivity`. */
export interface ConnectivityAnalysis extends Pick<VerificationResult, 'loops' | 'regions'> {
  /** Whether every open side is a passage that both of its cells record. */
  readonly isConsistent: boolean;
  /** The index of a cell on a loop, or -1 if there is no loop. */
  readonly loopCell: number;
  /** The disjoint sets of cells, one for each region. */
  readonly regionSets: UnionFind;
}

/** Counts the regions and loops of `maze` with union-find, and checks that adjacent cells agree on their walls. */
export function analyzeConnectivity(maze: Maze): ConnectivityAnalysis {
  const links = createMazeLinks(maze);
  const { cells, mask } = maze;
  const regionSets = new UnionFind(cells.length);
  let regions = 0;
  let loops = 0;
  let loopCell = -1;
  let isConsistent = true;
  for (let cell = 0; cell < cells.length; cell++) {
    if (mask?.[cell] !== 0) regions++;
    if (cells[cell] & ~links.exits[cell]) isConsistent = false;
    for (let sides = cells[cell] & links.exits[cell]; sides !== 0; sides &= sides - 1) {
      const side = getLowestSide(sides);
      const neighbour = across(links, cell, side);
      if (((cells[neighbour] >> backSide(links, cell, side)) & 1) === 0) isConsistent = false;
      else if (neighbour > cell) continue;
      else if (regionSets.unite(cell, neighbour)) regions--;
      else if (loops++ === 0) loopCell = cell;
    }
  }
  return { loops, regions, isConsistent, loopCell, regionSets };
}

export function toVerificationResult(
  maze: Maze,
  { loops, regions, isConsistent }: ConnectivityAnalysis,
): VerificationResult {
  const perfect = isConsistent && regions === 1 && loops === 0;
  return { perfect, loops, regions, ...(!isConsistent && { invalidWall: findInvalidWall(maze) }) };
}

/**
 * Checks whether a maze is perfect, which means that exactly one route connects any two cells.
 *
 * @param maze - The maze to check. Locked doors count as open.
 * @returns Whether it is perfect, its loop and region counts, and the first inconsistent wall, if any.
 * @throws MazeError if `maze` is not a valid maze object.
 */
export function verify(maze: Maze): VerificationResult {
  return toVerificationResult(maze, analyzeConnectivity(maze));
}

/** Returns the lowest cell of the largest region, which is its root in `regionSets`. */
export function findLargestRegion({ cells, mask }: Maze, regionSets: UnionFind): number {
  const regionSizes = new Int32Array(cells.length);
  let largestRegion = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    const region = regionSets.find(cell);
    if (mask?.[cell] !== 0 && ++regionSizes[region] > regionSizes[largestRegion]) largestRegion = region;
  }
  return largestRegion;
}

/** Returns the lowest cell outside the largest region, or -1 if there is only one region. */
export function findDisconnectedCell(maze: Maze, { regionSets }: ConnectivityAnalysis): number {
  const largestRegion = findLargestRegion(maze, regionSets);
  return maze.cells.findIndex((_, cell) => maze.mask?.[cell] !== 0 && regionSets.find(cell) !== largestRegion);
}
