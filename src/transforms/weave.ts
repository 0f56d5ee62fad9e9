// Crossings are placed once, before any candidate maze is generated, because they change which cells are adjacent. Each
// bridge and tunnel is then opened before the algorithm runs. Crossings are never adjacent, so these passages form no
// loop.

import type { GenerationContext, Transform } from '../core/algorithm.js';
import { SettingError } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import { openWall } from '../core/links.js';
import { createRandom, nextIntegerBelow, type Random } from '../core/random/stream.js';
import { createNumberSchema } from '../core/schema/factories.js';
import { validateFactoryOptions } from '../core/schema/setting.js';
import { decorateGrid } from '../grids/decorations/registry.js';
import { canPlaceCrossing, getBridgeSides } from '../grids/decorations/weave.js';
import { applyPlan } from './planned-passages.js';
import { assertRequestSupported, getStageOrder, NO_TRANSFORM } from './stages.js';

export const weaveSettings = {
  /**
   * The density of passages that cross over and under each other, from 0 (none) to 1 (as many as fit).
   *
   * @defaultValue 0
   */
  weave: createNumberSchema(0, 1, 0),
} as const;

/** The name of the random stream that places the crossings. Changing it changes the maze of a seed. */
const CROSSINGS_STREAM = 'crossings';

/**
 * Greedily selects crossing cells in random order. Returns the first `fraction` of them (at least one) in ascending
 * order.
 */
function placeCrossings(grid: Grid, mask: Uint8Array | undefined, fraction: number, random: Random): number[] {
  const candidates = new Int32Array(grid.cellCount).map((_, cell) => cell);
  const isCrossing = new Uint8Array(grid.cellCount);
  const crossings: number[] = [];
  for (let remainingCount = candidates.length; remainingCount > 0; ) {
    const index = nextIntegerBelow(random, remainingCount);
    const cell = candidates[index];
    candidates[index] = candidates[--remainingCount];
    if (!canPlaceCrossing(grid, mask, isCrossing, cell)) continue;
    isCrossing[cell] = 1;
    crossings.push(cell);
  }
  if (crossings.length === 0) {
    throw new SettingError('too-narrow', 'weave', 'requires an area of at least 3x3 cells inside the maze', {
      limit: 3,
    });
  }
  return Array.from(Int32Array.from(crossings.slice(0, Math.ceil(fraction * crossings.length))).sort());
}

/** Opens the bridge and the tunnel of every crossing. */
function openCrossings({ grid, cells, recorder }: GenerationContext): undefined {
  const links = grid.link();
  const openSide = (cell: number, side: number): void => {
    openWall(links, cells, cell, side);
    recorder?.('open', cell, side);
  };
  for (let cell = 0; cell < cells.length; cell++) {
    const sides = grid.sides(cell);
    if (sides !== getBridgeSides(grid, cell)) continue;
    for (const side of sides) openSide(cell, side);
    // Open the tunnel: from the west under a north-south bridge, otherwise from the north.
    if (sides[0] === 0) openSide(cell - 1, 1);
    else openSide(cell - grid.width, 2);
  }
}

/**
 * Creates a transform that makes passages of a square grid cross over and under each other.
 *
 * @param fraction - The density of crossings, from 0 (none) to 1 (as many as fit).
 * @returns A transform for `createMaze`.
 * @throws SettingError if `fraction` is not a number from 0 to 1. `createMaze` throws `too-narrow` if no crossing fits.
 */
export function weave(fraction: number): Transform {
  validateFactoryOptions(weaveSettings, { weave: fraction ?? null });
  return fraction ? createWeaveStage(fraction) : NO_TRANSFORM;
}

/** Like `weave`, for a positive `fraction` that is already validated. */
export function createWeaveStage(fraction: number): Transform {
  return {
    order: getStageOrder('weave'),
    settings: { weave: fraction },
    prepare(request) {
      assertRequestSupported(request, 'a weave');
      const { grid, seed } = request;
      const crossings = placeCrossings(grid, grid.mask, fraction, createRandom(seed, CROSSINGS_STREAM));
      return { ...request, grid: decorateGrid(grid, { grid: grid.size, crossings }), emitsCarved: true };
    },
    run: (request, buildInput) => applyPlan('weave', openCrossings, false, request, buildInput),
  };
}
