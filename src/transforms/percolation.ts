import type { Transform } from '../core/algorithm.js';
import { getLowestSide, openWall, ownsWall } from '../core/links.js';
import { nextUint32 } from '../core/random/stream.js';
import { createNumberSchema } from '../core/schema/factories.js';
import { validateFactoryOptions } from '../core/schema/setting.js';
import { createEditStage, getOpenableLinks, NO_TRANSFORM, type StageContext } from './stages.js';

export const percolationSettings = {
  /**
   * The probability of opening each remaining inner wall, from 0 to 1. This adds loops.
   *
   * @defaultValue 0
   */
  percolation: createNumberSchema(0, 1, 0),
} as const;

function openRandomWalls(context: StageContext, probability: number): undefined {
  const { cells, random, recorder } = context;
  const links = getOpenableLinks(context);
  const threshold = probability * 2 ** 32;
  for (let cell = 0; cell < cells.length; cell++) {
    for (let walls = links.exits[cell] & ~cells[cell]; walls !== 0; walls &= walls - 1) {
      const side = getLowestSide(walls);
      if (!ownsWall(links, cell, side) || nextUint32(random) >>> 0 >= threshold) continue;
      openWall(links, cells, cell, side);
      recorder?.('open', cell, side);
    }
  }
}

/** Like `percolation`, for a positive `probability` that is already validated. */
export function createPercolationStage(probability: number): Transform {
  return createEditStage('percolation', { percolation: probability }, (context) =>
    openRandomWalls(context, probability),
  );
}

/**
 * Creates a transform that opens each remaining inner wall independently at random, which adds loops.
 *
 * @param probability - The probability of opening a wall, from 0 to 1.
 * @returns A transform for `createMaze`.
 * @throws SettingError if `probability` is not a number from 0 to 1.
 */
export function percolation(probability: number): Transform {
  validateFactoryOptions(percolationSettings, { percolation: probability ?? null });
  return probability ? createPercolationStage(probability) : NO_TRANSFORM;
}
