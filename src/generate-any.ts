// The entry for callers that accept every named option: the CLI, streams, batches, books, replays and the web app.

import type { MazeGrid, Recorder } from './core/algorithm.js';
import type { Maze } from './core/maze.js';
import { generateUnmarkedWorksheet } from './generate-worksheet.js';
import { getArtworkGrid } from './options/artwork-grid.js';
import { findArtworkOption } from './options/artwork-options.js';
import type { GenerateOptions } from './options/generate-options.js';
import { withRequestedMarks } from './options/run-named-options.js';
import { findLabelOption } from './puzzle/labels/label-options.js';

/**
 * Generates a maze from any named options, and stores no marks on it. This is the only function that dispatches to the
 * features that `generate` rejects. Options with `maskText`, `illustration` or `photo` must come from
 * `resolveSheetOptions`, which loads the fonts and the emoji and selects the size.
 *
 * @param grid - The grid for `options`, if the caller has already built it. Building an organic grid takes most of the
 *   time.
 */
export function generateUnmarked(options: GenerateOptions, recorder?: Recorder, grid?: MazeGrid): Maze {
  // Label placement may try other sizes, so it cannot reuse `grid`.
  if (grid && !findLabelOption(options)) return generateUnmarkedWorksheet(options, recorder, () => grid);
  return generateUnmarkedWorksheet(options, recorder, findArtworkOption(Object(options)) && getArtworkGrid);
}

/** Like `generateUnmarked`, but stores the requested marks on the maze, as `generate` does. */
export function generateMarked(options: GenerateOptions): Maze {
  return withRequestedMarks(generateUnmarked(options), options);
}
