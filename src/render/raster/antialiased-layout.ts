import { SettingError } from '../../core/errors.js';
import { hasLocks } from '../../maze/game-features.js';
import { getLayoutGeometry } from '../compose.js';
import type { RenderInput } from '../layer.js';
import { createRasterLayout, type Layout } from '../layout.js';
import type { RenderOptions } from '../options.js';
import { MIN_ANTIALIASED_PASSAGE } from './coverage.js';

/** The minimum passage width, in pixels, at which the number on a key is legible. */
const MIN_PASSAGE_FOR_KEYS = 14;

/** Returns the narrowest passage, in pixels, at which an anti-aliased image of `maze` is legible. */
export function getMinPassage(maze: RenderInput['maze']): number {
  return hasLocks(maze) ? MIN_PASSAGE_FOR_KEYS : MIN_ANTIALIASED_PASSAGE;
}

/** Creates the layout of an image that is rasterized from layers. Throws if `passage` is too narrow for the keys. */
export function createAntialiasedLayout(input: RenderInput & { renderOptions: RenderOptions }): Layout {
  const layout = createRasterLayout(getLayoutGeometry(input), input.renderOptions, getMinPassage(input.maze));
  if (!hasLocks(input.maze) || layout.passage >= MIN_PASSAGE_FOR_KEYS) return layout;
  const reason = `must be at least ${MIN_PASSAGE_FOR_KEYS} pixels to show keys, got ${layout.passage}; increase it, or use the format tmj or blocks`;
  throw new SettingError('no-room-for-keys', 'passage', reason, { least: MIN_PASSAGE_FOR_KEYS });
}
