// The dimensions of a photograph's maze, in cell pitches. They are in their own module so that sizing bundles no drawing.

import type { Maze } from '../../core/maze.js';

export const hasPhoto = (maze: Maze): boolean => maze.grid.mesh?.artwork?.type === 'photo';

/** The minimum clear width of every passage. With `MIN_WALL_WIDTH` it stays below the organic grid's narrowest door. */
export const PHOTO_DOOR_WIDTH = 0.39;
export const MIN_WALL_WIDTH = 0.055;
/** The ratio between consecutive wall widths is about constant, so that thin walls also get fine steps. */
export const WALL_WIDTHS = [
  MIN_WALL_WIDTH,
  0.08,
  0.11,
  0.145,
  0.185,
  0.23,
  0.28,
  0.33,
  0.38,
  0.43,
  0.48,
  0.53,
  0.59,
  0.65,
  0.72,
  0.8,
];
