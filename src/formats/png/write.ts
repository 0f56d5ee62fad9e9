import type { Chunks } from '../../core/utils/bytes.js';
import { getLetterMask } from '../../maze/text-cells.js';
import type { PlatformAdapter } from '../../platform/adapter.js';
import { deflate } from '../../platform/deflate-web.js';
import { findLabelOption } from '../../puzzle/labels/label-options.js';
import { parseRgba, TRANSPARENT } from '../../render/color.js';
import { HEAT_SHADES, shadeColor } from '../../render/heat-map.js';
import type { Layer, RenderInput } from '../../render/layer.js';
import { createRowsLayout, type Layout } from '../../render/layout.js';
import { createAntialiasedLayout } from '../../render/raster/antialiased-layout.js';
import { createMarkerMask } from '../../render/raster/marker-mask.js';
import { tryRasterizeToPalette } from '../../render/raster/palette-rasterizer.js';
import { rasterizeLayers } from '../../render/raster/rasterizer.js';
import { composeRasterLayers } from '../../render/raster/wall-tiles.js';
import {
  canRenderAsRows,
  createSingleFloorRowSource,
  getRowSourceMarks,
  getRowSourceShape,
  type MazeRow,
  type RowSource,
} from '../../render/tiles/row-source.js';
import { type PixelValues, renderTileScanlines, type Scanline } from '../../render/tiles/scanlines.js';
import { formatImageMetadata } from '../metadata/write.js';
import type { WriteOptionValues, WriterInput } from '../writer-input.js';
import { encodePng } from './encoder.js';

/** The palette index of each element. Heat map shade `n`, counted from 1, has the index `heat + n`. */
const PALETTE_INDEXES = { floor: 0, wall: 1, start: 2, finish: 3, route: 4, heat: 4 };

/**
 * The solution fills passages of at most this many pixels, because a thinner line would be invisible in a large image.
 */
const MAX_FILLED_PASSAGE = 4;

function buildPalette({ endpoints, hasRoute, hasHeat }: RowSource, renderOptions: WriteOptionValues): string[] {
  const colors = [renderOptions.background, renderOptions.wallColor];
  const hasShades = hasHeat || renderOptions.floorColor !== TRANSPARENT;
  if (endpoints.length > 0 || hasRoute || hasShades) colors.push(renderOptions.startColor, renderOptions.finishColor);
  if (hasRoute || hasShades) colors.push(renderOptions.solutionColor);
  if (hasShades && !hasHeat) colors.push(renderOptions.floorColor);
  for (let shade = 1; hasHeat && shade <= HEAT_SHADES; shade++) colors.push(shadeColor(shade));
  return colors;
}

/**
 * Adds `shades` to each row, to draw the floor color as a heat map with one shade. Without `tintMask`, tints all cells.
 */
function* addFloorTint({ width, rows }: RowSource, tintMask: Uint8Array | undefined): Generator<MazeRow> {
  const fullyTintedRow = new Uint8Array(width).fill(1);
  let rowEndCell = 0;
  for (const row of rows) {
    rowEndCell += width;
    yield { ...row, shades: tintMask?.subarray(rowEndCell - width, rowEndCell) ?? fullyTintedRow };
  }
}

/**
 * Streams the rows of `source` as an indexed-color PNG. `maze`, if the whole maze is in memory, supplies the floor tint
 * and the metadata.
 */
export function writeRows(
  source: RowSource,
  renderOptions: WriteOptionValues,
  host: PlatformAdapter,
  maze?: RenderInput['maze'],
): Chunks {
  const revealsImage = maze?.settings?.reveal;
  const isTinted = renderOptions.floorColor !== TRANSPARENT && !source.hasHeat;
  const baseLayout = createRowsLayout(source, renderOptions, 1);
  const layout =
    revealsImage || baseLayout.passage <= MAX_FILLED_PASSAGE
      ? { ...baseLayout, route: baseLayout.passage }
      : baseLayout;
  const palette = buildPalette(source, renderOptions).map(parseRgba);
  const depth = isTinted ? 8 : ([1, 2, 4].find((bits) => palette.length <= 2 ** bits) ?? 8);
  const isMarkerPixel = createMarkerMask(layout.passage);
  const getMarkerIndex: PixelValues['getMarkerValue'] = (name, x, y) =>
    !isMarkerPixel || isMarkerPixel(name, x, y) ? PALETTE_INDEXES[name] : undefined;
  const lines = renderTileScanlines(
    isTinted ? { ...source, rows: addFloorTint(source, maze && getLetterMask(maze)) } : source,
    layout,
    { ...PALETTE_INDEXES, depth, getMarkerValue: getMarkerIndex },
  );
  return encodePng(
    layout,
    {
      depth,
      palette,
      lines,
      comment: formatImageMetadata(maze ?? getRowSourceShape(source), layout, getRowSourceMarks(source), renderOptions),
    },
    renderOptions.title,
    host.deflate ?? deflate,
  );
}

function writeAntialiasedPng(
  { maze, grid, marks, renderOptions }: WriterInput,
  layout: Layout,
  layers: readonly Layer[],
  host: PlatformAdapter,
): Chunks {
  const indexedImage = tryRasterizeToPalette(layers, layout, renderOptions);
  function* generateScanlines(): Generator<Scanline> {
    for (const line of indexedImage?.lines ?? rasterizeLayers(layers, grid, layout, renderOptions.background))
      yield { line, repeatCount: 1 };
  }
  const comment = formatImageMetadata(maze, layout, marks, renderOptions);
  return encodePng(
    layout,
    { depth: 8, palette: indexedImage?.palette, hasPatterns: true, lines: generateScanlines(), comment },
    renderOptions.title,
    host.deflate ?? deflate,
  );
}

/** Writes a maze with labels. Lazily loads the font library, which converts the labels to outlines. */
async function* writeLabelledPng(input: WriterInput, host: PlatformAdapter): AsyncGenerator<Uint8Array> {
  const { convertTextsToOutlines } = await import('../../text/text-to-outlines.js');
  const layout = createAntialiasedLayout(input);
  const optionName = findLabelOption(input.maze.settings ?? {}) ?? 'labels';
  const layers = await convertTextsToOutlines(composeRasterLayers(input, layout), optionName, host, {
    pitch: layout.pitch,
  });
  yield* writeAntialiasedPng(input, layout, layers, host);
}

/** Writes the maze as a PNG, which is anti-aliased unless it can be rendered row by row. */
export function write(input: WriterInput, host: PlatformAdapter): Chunks {
  const { maze, renderOptions } = input;
  if (maze.labels) return writeLabelledPng(input, host);
  if (canRenderAsRows(input))
    return writeRows(createSingleFloorRowSource(input, 'png', renderOptions.heat), renderOptions, host, maze);
  const layout = createAntialiasedLayout(input);
  return writeAntialiasedPng(input, layout, composeRasterLayers(input, layout), host);
}
