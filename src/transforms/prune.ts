// Pruning removes cells from the maze, breadth first from all dead ends. It keeps the start, the finish, the keys, all
// rooms and loops, and the corridors between them.

import type { GenerationRequest, Transform } from '../core/algorithm.js';
import { closeWall, countSides, getLowestSide, type Links } from '../core/links.js';
import type { Maze } from '../core/maze.js';
import { nextIntegerBelow } from '../core/random/stream.js';
import { createNumberSchema } from '../core/schema/factories.js';
import { copyMask, createMaskedLinks } from '../masks/apply.js';
import { pinEndpoints, type RouteOptions, validateRouteOptions } from './route-options.js';
import { createEditStage, NO_TRANSFORM, type StageContext, type StageResult } from './stages.js';

export const pruneSettings = {
  /**
   * The fraction of the cells in dead-end branches to remove from the maze, from 0 to 1.
   *
   * @defaultValue 0
   */
  prune: createNumberSchema(0, 1, 0),
} as const;

/** Returns all removable cells, ordered so that each is a dead end once the cells before it are removed. */
function computeRemovalOrder(
  { cells, random }: StageContext,
  links: Links,
  protectedCells: ReadonlySet<number>,
): Int32Array {
  const remainingSides = cells.slice();
  const order = new Int32Array(cells.length);
  const isRemovable = (cell: number): boolean => countSides(remainingSides[cell]) === 1 && !protectedCells.has(cell);
  let queuedCount = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (!isRemovable(cell)) continue;
    // Shuffle the initial dead ends as they are queued (inside-out Fisher-Yates).
    const index = nextIntegerBelow(random, queuedCount + 1);
    order[queuedCount++] = order[index];
    order[index] = cell;
  }
  for (let head = 0; head < queuedCount; head++) {
    const next = closeWall(links, remainingSides, order[head], getLowestSide(remainingSides[order[head]]));
    if (isRemovable(next)) order[queuedCount++] = next;
  }
  return order.subarray(0, queuedCount);
}

/** Removes `fraction` of the removable cells, and returns the new mask and the settings with the endpoints. */
function pruneDeadEnds(fraction: number, context: StageContext, maze: Maze, request: GenerationRequest): StageResult {
  const { cells, recorder } = context;
  const { start, finish, settings } = pinEndpoints(maze, request);
  const links = createMaskedLinks(context);
  const order = computeRemovalOrder(
    context,
    links,
    new Set([start, finish, ...(maze.locks ?? []).map(({ key }) => key)]),
  );
  const mask = copyMask(context);
  for (const cell of order.subarray(0, Math.round(fraction * order.length))) {
    const side = getLowestSide(cells[cell]);
    closeWall(links, cells, cell, side);
    recorder?.('close', cell, side);
    mask[cell] = 0;
  }
  return { settings, mask };
}

/**
 * Creates a transform that removes cells of dead-end branches from the maze and its mask.
 *
 * @param fraction - The fraction of those cells to remove, from 0 to 1.
 * @param routeOptions - The endpoints, which are never removed. Defaults to those of the default endpoint rule.
 * @returns A transform for `createMaze`.
 * @throws SettingError if an argument is invalid.
 */
export function prune(fraction: number, routeOptions: RouteOptions = {}): Transform {
  const { settings } = validateRouteOptions(pruneSettings, { ...routeOptions, prune: fraction ?? null });
  return fraction
    ? createEditStage('prune', settings, (...editArgs) => pruneDeadEnds(fraction, ...editArgs), 'a pruned maze')
    : NO_TRANSFORM;
}
