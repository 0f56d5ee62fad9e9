import { getFittingPitch, getSafeArea } from '../formats/sheet/print-sizes.js';
import { toBytes } from '../formats/write.js';
import { type NamedFile, zipFiles } from '../formats/zip/write.js';
import { computeGridBounds } from '../grids/box.js';
import { gridOf } from '../maze/accessors.js';
import type { PlatformAdapter } from '../platform/adapter.js';
import { getPassageForPitch } from '../render/layout.js';
import type { Length } from '../render/length.js';
import { getStyleGeometry } from '../render/styles/proportions.js';
import { computePuzzleWallThickness, getPuzzleRenderOptions } from './appearance.js';
import { BookLayout } from './layout.js';
import type { BookPlan } from './plan.js';
import type { BookImageFormat, BookProgressCallback } from './settings.js';

/** Upper bound on the passage width, wall thickness and margin of an image, in points. */
const MAX_LENGTH_POINTS = 1000;

/**
 * Yields a zip archive with a puzzle image and an answer image for each puzzle, both at the puzzle's size in the book.
 */
export function writeBookImageZip(
  plan: BookPlan,
  format: BookImageFormat,
  host: PlatformAdapter,
  onProgress?: BookProgressCallback,
): AsyncGenerator<Uint8Array> {
  const { settings, puzzles, insertedPages } = plan;
  const [{ frame }] = new BookLayout(settings, settings.answersPerPage, insertedPages).getPuzzleSlots();
  const formatPoints = (length: number): Length => `${Number(Math.min(MAX_LENGTH_POINTS, length).toFixed(2))}pt`;
  async function* generateFiles(): AsyncGenerator<NamedFile> {
    for (const puzzle of puzzles) {
      const { number, level, maze, start, finish, solution, scene, style = settings.style } = puzzle;
      const grid = gridOf(maze);
      const pitch = getFittingPitch(getSafeArea(frame), computeGridBounds(grid, maze.mask));
      const wallThickness = computePuzzleWallThickness(plan, grid, pitch, style, puzzle.age);
      const renderOptions = {
        passage: formatPoints(getPassageForPitch(getStyleGeometry(grid, style), pitch, wallThickness)),
        wall: formatPoints(wallThickness),
        margin: formatPoints(9),
        ...(scene && { icons: [scene.start, scene.finish] }),
        title: (scene?.caption ?? puzzle.caption) || undefined,
      };
      const baseName = `${`${number}`.padStart(Math.max(3, `${puzzles.length}`.length), '0')}-${level}`;
      for (const [suffix, imageOptions] of Object.entries({
        puzzle: { start, finish, ...getPuzzleRenderOptions(plan, false, puzzle) },
        answer: { solution, ...getPuzzleRenderOptions(plan, true, puzzle) },
      })) {
        yield {
          name: `${baseName}-${suffix}.${format}`,
          bytes: await toBytes(format, maze, { ...renderOptions, ...imageOptions }, host),
        };
      }
      onProgress?.('writing', number, puzzles.length);
    }
  }
  return zipFiles(generateFiles());
}
