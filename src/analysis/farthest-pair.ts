// Finds the two cells with the greatest distance (the graph diameter). In a tree, two breadth-first searches suffice.
// Otherwise each search tightens bounds on every cell's eccentricity (the distance to its farthest cell) until no cell
// can improve on the best pair. This is the BoundingDiameters algorithm of Takes and Kosters (2011).

import { reconstructRoute, searchBreadthFirst } from '../core/breadth-first-search.js';
import type { Maze } from '../core/maze.js';
import { createMazeLinks } from '../maze/accessors.js';
import { analyzeConnectivity, type ConnectivityAnalysis } from './verify.js';

/** Two cells, and the length in steps of the shortest route between them. */
export interface FarthestPair {
  readonly from: number;
  readonly to: number;
  readonly steps: number;
  /** False if the search limit was reached before the pair was proved to be the farthest. */
  readonly isProved: boolean;
}

// The search count is limited to `MAX_VISITED_CELLS / cellCount`, but at least `MIN_SEARCH_LIMIT` searches are allowed.
// Most mazes need a few dozen; a thin ring needs one per cell.
const MAX_VISITED_CELLS = 2 ** 28;
const MIN_SEARCH_LIMIT = 128;

/** Runs a double-sweep breadth-first search. The pair is connected, and is the farthest pair if the maze is a tree. */
export function findFarthestPairInTree(maze: Maze): FarthestPair {
  const firstLinkedCell = maze.cells.findIndex(Boolean);
  const from = searchBreadthFirst(
    createMazeLinks(maze),
    maze.cells,
    firstLinkedCell < 0 ? (maze.mask?.indexOf(1) ?? 0) : firstLinkedCell,
    -1,
  );
  const links = createMazeLinks(maze);
  const to = searchBreadthFirst(links, maze.cells, from, -1);
  return { from, to, steps: reconstructRoute(links, from, to).length - 1, isProved: true };
}

/** Returns the cell with the greatest upper bound, or -1 if no upper bound exceeds `minEccentricity`. */
function findPeripheralCell(upperBounds: Int32Array, minEccentricity: number): number {
  let bestCell = -1;
  for (let cell = 0, maxBound = minEccentricity; cell < upperBounds.length; cell++) {
    if (upperBounds[cell] <= maxBound) continue;
    bestCell = cell;
    maxBound = upperBounds[cell];
  }
  return bestCell;
}

/**
 * Returns the cell with the least lower bound among those in the last searched region whose bounds differ, or -1. A
 * search from such a central cell tightens the upper bounds most.
 */
function findCentralCell(lowerBounds: Int32Array, upperBounds: Int32Array, distances: Int32Array): number {
  let bestCell = -1;
  for (let cell = 0; cell < distances.length; cell++) {
    if (
      distances[cell] >= 0 &&
      lowerBounds[cell] < upperBounds[cell] &&
      (bestCell < 0 || lowerBounds[cell] < lowerBounds[bestCell])
    )
      bestCell = cell;
  }
  return bestCell;
}

/** Tightens the bounds by the triangle inequality, given the `distances` from a cell and its `eccentricity`. */
function tightenBounds(
  lowerBounds: Int32Array,
  upperBounds: Int32Array,
  distances: Int32Array,
  eccentricity: number,
): void {
  for (let cell = 0; cell < distances.length; cell++) {
    const distance = distances[cell];
    if (distance < 0) continue;
    lowerBounds[cell] = Math.max(lowerBounds[cell], distance, eccentricity - distance);
    upperBounds[cell] = Math.min(upperBounds[cell], eccentricity + distance);
  }
}

/** Returns the two cells with the greatest distance. On a tie, it keeps the pair from `findFarthestPairInTree`. */
export function findFarthestPair(
  maze: Maze,
  { loops, regions, regionSets }: ConnectivityAnalysis = analyzeConnectivity(maze),
): FarthestPair {
  let bestPair = findFarthestPairInTree(maze);
  if (loops === 0 && regions === 1) return bestPair;
  const { cells } = maze;
  const regionSizes = new Int32Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) regionSizes[regionSets.find(cell)]++;
  const upperBounds = regionSizes.map((_, cell) => regionSizes[regionSets.find(cell)] - 1);
  const lowerBounds = new Int32Array(cells.length);
  // Reuse the array, because the region sizes are no longer needed.
  const distances = regionSizes;
  const maxSearchCount = Math.max(MIN_SEARCH_LIMIT, MAX_VISITED_CELLS / cells.length);
  for (let iteration = 0; ; iteration++) {
    const peripheralCell = findPeripheralCell(upperBounds, bestPair.steps);
    if (peripheralCell < 0) return bestPair;
    if (iteration >= maxSearchCount) return { ...bestPair, isProved: false };
    const centralCell = iteration % 2 === 1 ? findCentralCell(lowerBounds, upperBounds, distances) : -1;
    const from = centralCell < 0 ? peripheralCell : centralCell;
    const to = searchBreadthFirst(createMazeLinks(maze), cells, from, -1, distances.fill(-1));
    const steps = distances[to];
    tightenBounds(lowerBounds, upperBounds, distances, steps);
    if (steps > bestPair.steps) bestPair = { from, to, steps, isProved: true };
  }
}
