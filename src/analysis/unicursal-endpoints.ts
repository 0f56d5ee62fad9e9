import { countSides } from '../core/links.js';
import type { Maze } from '../core/maze.js';
import { gridOf } from '../maze/accessors.js';

/**
 * Returns the two ends of a unicursal maze's path, or undefined for any other maze. The start is the end on the border,
 * which is farther from the center.
 */
export function findUnicursalEndpoints(maze: Maze): [start: number, finish: number] | undefined {
  if (!maze.settings?.unicursal) return undefined;
  const isDeadEnd = (sides: number): boolean => countSides(sides) === 1;
  const firstEnd = maze.cells.findIndex(isDeadEnd);
  const lastEnd = maze.cells.findLastIndex(isDeadEnd);
  if (firstEnd < 0) return undefined;
  const grid = gridOf(maze);
  const { middle } = grid.getLandmarks();
  // In a masked maze, the start is the end with the lower cell index.
  const startsAtFirstEnd = maze.mask || grid.getSeparation(firstEnd, middle) >= grid.getSeparation(lastEnd, middle);
  return startsAtFirstEnd ? [firstEnd, lastEnd] : [lastEnd, firstEnd];
}
