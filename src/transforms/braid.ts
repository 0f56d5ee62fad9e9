import { chooseSide } from '../algorithms/internal/side-choice.js';
import { listDeadEnds } from '../analysis/dead-ends.js';
import type { GenerationContext, Transform } from '../core/algorithm.js';
import type { Links } from '../core/links.js';
import { across, countSides, getLowestSide, openWall } from '../core/links.js';
import { nextIntegerBelow, nextUint32 } from '../core/random/stream.js';
import { createNumberSchema } from '../core/schema/factories.js';
import { validateFactoryOptions } from '../core/schema/setting.js';
import { createEditStage, getOpenableLinks, NO_TRANSFORM, type StageContext } from './stages.js';

export const braidSettings = {
  /**
   * The fraction of dead ends to remove by opening a wall, from 0 to 1. This adds loops.
   *
   * @defaultValue 0
   */
  braid: createNumberSchema(0, 1, 0),
} as const;

/** Dead ends are sampled in batches of this many consecutive entries, for cache locality in large mazes. */
const DEAD_END_BATCH_SIZE = 16_384;

const isDeadEnd = (sides: number): boolean => countSides(sides) === 1;

/** Opens a wall of `cell` if it is still a dead end. Returns the number of dead ends that this removes: 0, 1 or 2. */
function openDeadEnd(
  { cells, random, recorder }: GenerationContext,
  links: Links,
  cell: number,
  remainingCount: number,
): number {
  const walls = links.exits[cell] & ~cells[cell];
  if (walls === 0 || !isDeadEnd(cells[cell])) return 0;
  let wallsToDeadEnds = 0;
  for (let sides = walls; sides !== 0; sides &= sides - 1) {
    if (isDeadEnd(cells[across(links, cell, getLowestSide(sides))])) wallsToDeadEnds |= sides & -sides;
  }
  // Opening a wall between two dead ends removes both with one loop. Prefer that, unless `remainingCount` is 1.
  const side = chooseSide(
    (remainingCount > 1 ? wallsToDeadEnds : walls & ~wallsToDeadEnds) || walls,
    nextUint32(random),
  );
  openWall(links, cells, cell, side);
  recorder?.('open', cell, side);
  return 1 + ((wallsToDeadEnds >> side) & 1);
}

/** Opens walls until `fraction` of the dead ends are removed. A dead end with no wall that can be opened remains. */
function removeDeadEnds(context: StageContext, fraction: number): undefined {
  const links = getOpenableLinks(context);
  const deadEnds = listDeadEnds(context.cells);
  let removedCount = 0;
  for (let batchStart = 0; batchStart < deadEnds.length; batchStart += DEAD_END_BATCH_SIZE) {
    const batch = deadEnds.subarray(batchStart, batchStart + DEAD_END_BATCH_SIZE);
    // Opening a wall may also remove a dead end of a later batch. If `fraction` is 1, that must not end this batch
    // early.
    const targetCount = fraction === 1 ? deadEnds.length : Math.round(fraction * (batchStart + batch.length));
    for (let unsampledCount = batch.length; removedCount < targetCount && unsampledCount > 0; ) {
      const index = nextIntegerBelow(context.random, unsampledCount);
      removedCount += openDeadEnd(context, links, batch[index], targetCount - removedCount);
      batch[index] = batch[--unsampledCount];
    }
  }
}

/** Like `braid`, for a positive `fraction` that is already validated. */
export function createBraidStage(fraction: number): Transform {
  return createEditStage('braid', { braid: fraction }, (context) => removeDeadEnds(context, fraction));
}

/**
 * Creates a transform that removes dead ends by opening walls, which adds loops.
 *
 * @param fraction - The fraction of dead ends to remove, from 0 to 1.
 * @returns A transform for `createMaze`.
 * @throws SettingError if `fraction` is not a number from 0 to 1.
 */
export function braid(fraction: number): Transform {
  validateFactoryOptions(braidSettings, { braid: fraction ?? null });
  return fraction ? createBraidStage(fraction) : NO_TRANSFORM;
}
