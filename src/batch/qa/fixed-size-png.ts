// Renders a maze as large as fits into an image of a fixed size, centred on the background.

import type { Marks } from '../../analysis/marks.js';
import { SettingError } from '../../core/errors.js';
import type { Maze } from '../../core/maze.js';
import type { Chunks } from '../../core/utils/bytes.js';
import { createFullWriterInput } from '../../formats/full-writer-input.js';
import { encodePng } from '../../formats/png/encoder.js';
import type { WriteOptionValues, WriterInput } from '../../formats/writer-input.js';
import type { PlatformAdapter } from '../../platform/adapter.js';
import { deflate } from '../../platform/deflate-web.js';
import { getLayoutGeometry } from '../../render/compose.js';
import { createRasterLayout, type Layout } from '../../render/layout.js';
import { getMinPassage } from '../../render/raster/antialiased-layout.js';
import { packColor, rasterizeLayers } from '../../render/raster/rasterizer.js';
import { composeRasterLayers } from '../../render/raster/wall-tiles.js';
import type { Scanline } from '../../render/tiles/scanlines.js';
import type { QuestionOptions } from './settings.js';

type ImageSize = QuestionOptions['imageSize'];

/** Keeps the outer wall apart from the edge of the image. */
const MIN_MARGIN = 2;

/** Returns the layout with the widest passage that fits. Its lengths are whole pixels, so straight walls are sharp. */
function fitLayout(input: WriterInput, { width, height }: ImageSize): Layout {
  const geometry = getLayoutGeometry(input);
  const minPassage = getMinPassage(input.maze);
  const createLayout = (passage: number): Layout =>
    createRasterLayout(geometry, { passage, wall: input.renderOptions.wall, margin: MIN_MARGIN }, minPassage);
  const maxPitch = Math.min(width / geometry.extent[0], height / geometry.extent[1]);
  for (let passage = Math.floor(maxPitch * geometry.narrowestDoor); passage >= minPassage; passage--) {
    const layout = createLayout(passage);
    if (layout.width <= width && layout.height <= height) return layout;
  }
  const minLayout = createLayout(minPassage);
  const { grid } = input.maze;
  const reason = `must be at least ${minLayout.width}x${minLayout.height} for a maze of ${grid.width}x${grid.height}, got ${width}x${height}`;
  throw new SettingError('too-narrow', 'imageSize', reason);
}

function* generateCenteredScanlines(
  input: WriterInput,
  layout: Layout,
  { width, height }: ImageSize,
): Generator<Scanline> {
  const { background } = input.renderOptions;
  const createBackgroundLine = (): Uint8Array =>
    new Uint8Array(new Int32Array(width).fill(packColor(background)).buffer);
  const [left, top] = [(width - layout.width) >> 1, (height - layout.height) >> 1];
  const line = createBackgroundLine();
  yield { line, repeatCount: top };
  for (const mazeLine of rasterizeLayers(composeRasterLayers(input, layout), input.grid, layout, background)) {
    line.set(mazeLine, 4 * left);
    yield { line, repeatCount: 1 };
  }
  yield { line: createBackgroundLine(), repeatCount: height - layout.height - top };
}

/** Writes an RGBA PNG of exactly `imageSize`. The border is closed, because a move through a gap would be illegal. */
export function writeFixedSizePng(
  maze: Maze,
  options: Marks & Partial<WriteOptionValues>,
  imageSize: ImageSize,
  host: PlatformAdapter,
): Chunks {
  const input = createFullWriterInput(maze, { ...options, closed: true });
  const lines = generateCenteredScanlines(input, fitLayout(input, imageSize), imageSize);
  return encodePng(imageSize, { depth: 8, lines }, undefined, host.deflate ?? deflate);
}
