// The layers of game level features: pruned cells, keys and doors.

import type { Point } from '../../core/topology.js';
import { isPruned } from '../../maze/game-features.js';
import type { Layer, RenderInput, StrokeSizes } from '../layer.js';
import type { Path } from '../path.js';
import {
  getDoorGeometry,
  getLockColor,
  NUMBER_STROKE_WIDTH,
  traceDoorBar,
  traceKey,
  traceNumber,
  tracePadlock,
} from '../tracers/locks.js';
import { traceCell } from '../tracers/walls.js';
import { createCellLayer, createPathLayer } from './common-layers.js';

const WHITE = '#ffffff';
const BLACK = '#000000';
/** In cell pitches. A numbered key or padlock needs more space than an endpoint marker. */
const TARGET_LOCK_SIZE = 0.85;

/**
 * Returns a layer that fills the pruned cells, which would otherwise look like rooms. With `visibleCells` there is no
 * such layer, because the web app tints the floor instead.
 */
export function createPrunedCellLayers(input: RenderInput): Layer[] {
  const { maze, grid, renderOptions, visibleCells } = input;
  if (!isPruned(maze) || visibleCells || grid.isGraph || renderOptions.style !== 'walls') return [];
  const cells = [...maze.cells.keys()].filter((cell) => maze.mask?.[cell] === 0);
  return [createCellLayer(input, 'rock', renderOptions.wallColor, cells, (path, cell) => traceCell(path, grid, cell))];
}

/** Returns one layer for each key and its door, and one layer for all their numbers. */
export function createLockLayers(
  { maze: { locks = [] }, grid, renderOptions }: RenderInput,
  { marker, wall }: StrokeSizes,
): Layer[] {
  if (!marker || locks.length === 0) return [];
  const size = Math.max(marker, Math.min(TARGET_LOCK_SIZE, 1 - wall));
  const positions = locks.map(({ key, door }) => ({ key: grid.center(key), ...getDoorGeometry(grid, door) }));
  return createLockSymbolLayers(positions, size, renderOptions);
}

/** Returns the layers of numbered keys and padlocks of `size`. A door's bar leads from `from` to `to`. */
export function createLockSymbolLayers(
  positions: readonly Record<'key' | 'middle' | 'from' | 'to', Point>[],
  size: number,
  renderOptions: RenderInput['renderOptions'],
): Layer[] {
  // Black markers indicate a monochrome image, in which only the numbers identify the key and door pairs.
  const hasColor = renderOptions.startColor !== BLACK || renderOptions.finishColor !== BLACK;
  const symbolLayers = positions.map(({ key, middle, from, to }, index) =>
    createPathLayer(`lock-${index + 1}`, hasColor ? getLockColor(index) : BLACK, (path) => {
      traceKey(path, key, size);
      traceDoorBar(path, from, to, size);
      tracePadlock(path, middle, size);
    }),
  );
  const traceLockNumbers = (path: Path): void => {
    for (const [index, { key, middle }] of positions.entries()) {
      traceNumber(path, index + 1, 'key', key, size);
      traceNumber(path, index + 1, 'door', middle, size);
    }
  };
  const pen = { width: NUMBER_STROKE_WIDTH * size };
  return [...symbolLayers, { ...createPathLayer('lock-numbers', WHITE, traceLockNumbers), isKnockout: true, pen }];
}
