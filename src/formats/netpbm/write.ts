import { SettingError } from '../../core/errors.js';
import { getLowestSide } from '../../core/links.js';
import { toDataView } from '../../core/utils/data-view.js';
import { areGapsReversed } from '../../maze/gap-order.js';
import { composeLayers, getStrokeSizes } from '../../render/compose.js';
import { createRowsLayout, type Layout } from '../../render/layout.js';
import { createAntialiasedLayout } from '../../render/raster/antialiased-layout.js';
import { createCoverageRenderer } from '../../render/raster/coverage.js';
import { createMarkerMask, MIN_PASSAGE_FOR_MARKER } from '../../render/raster/marker-mask.js';
import {
  canRenderAsRows,
  createSingleFloorRowSource,
  getRowSourceMarks,
  getRowSourceShape,
  type RowSource,
} from '../../render/tiles/row-source.js';
import { type PixelValues, renderTileScanlines, type Scanline } from '../../render/tiles/scanlines.js';
import { formatMonochromeMetadata } from '../metadata/write.js';
import { joinLines } from '../shared/join-lines.js';
import type { WriteOptionValues, WriterInput } from '../writer-input.js';

/**
 * The minimum passage width in pixels: a black route needs a white pixel on each side, or it would merge with the
 * walls.
 */
const MIN_PASSAGE_FOR_ROUTE = 3;

function encodePbm(
  { width, height, passage }: Layout,
  hasRoute: boolean,
  lines: Iterable<Scanline>,
  metadata?: string,
): Generator<Uint8Array> {
  const comment = metadata ? `# ${metadata}\n` : '';
  if (!hasRoute || passage >= MIN_PASSAGE_FOR_ROUTE) return joinLines(`P4\n${comment}${width} ${height}\n`, lines);
  const reason = `requires a passage of at least ${MIN_PASSAGE_FOR_ROUTE} pixels in pbm, got ${passage}; widen the passage or use png`;
  throw new SettingError('no-room-for-route', 'solution', reason, { value: passage });
}

/** Streams the rows of `source` as a raw PBM image. `maze` supplies the metadata comment. */
export function writeRows(
  source: RowSource,
  renderOptions: WriteOptionValues,
  _host?: unknown,
  maze = getRowSourceShape(source),
): Generator<Uint8Array> {
  // An endpoint without a gap in the border is visible only through its marker.
  const needsMarker = source.endpoints.some(({ gap }) => gap === 0);
  const minPassage = needsMarker ? MIN_PASSAGE_FOR_MARKER : source.hasRoute ? MIN_PASSAGE_FOR_ROUTE : 1;
  const layout = createRowsLayout(source, renderOptions, minPassage);
  const isMarkerPixel = createMarkerMask(layout.passage);
  if (needsMarker && !isMarkerPixel) {
    const reason = `must be at least ${minPassage} pixels in pbm to show an endpoint inside the maze, got ${layout.passage}; increase it or use png`;
    throw new SettingError('no-room-for-marker', 'passage', reason, { value: layout.passage });
  }
  const [start, finish] = source.endpoints.map(({ x, y, gap }) => ({
    cell: y * source.width + x,
    side: getLowestSide(gap),
  }));
  const getMarkerBit: PixelValues['getMarkerValue'] = (name, x, y) => (isMarkerPixel?.(name, x, y) ? 1 : undefined);
  return encodePbm(
    layout,
    source.hasRoute,
    renderTileScanlines(source, layout, { depth: 1, floor: 0, wall: 1, route: 1, getMarkerValue: getMarkerBit }),
    formatMonochromeMetadata(
      maze,
      layout,
      getRowSourceMarks(source),
      !isMarkerPixel && Boolean(finish) && areGapsReversed(maze, start, finish),
    ),
  );
}

/**
 * Packs the most significant bit of each byte of `bytes` into `line`, and returns `line`. The multiplication gathers
 * the bits of four bytes into the top four bits of the product.
 */
function packTopBits(bytes: DataView, line: Uint8Array): Uint8Array {
  const packFourBits = (offset: number): number => Math.imul(bytes.getInt32(offset) & 0x80808080, 0x00204081) >>> 28;
  for (let offset = 0; offset < line.length; offset++)
    line[offset] = (packFourBits(8 * offset) << 4) | packFourBits(8 * offset + 4);
  return line;
}

/** Yields 1-bit scanlines in which a pixel is black if the layers cover at least half of it. */
function* rasterizeBitmap(input: WriterInput, layout: Layout): Generator<Scanline> {
  const layerCoverages = composeLayers(input, getStrokeSizes(layout)).flatMap((layer) =>
    layer.floor || layer.isShading
      ? []
      : { renderCoverage: createCoverageRenderer(layer, layout), isKnockout: layer.isKnockout },
  );
  const knockoutCoverage = new Uint8Array(layout.width);
  const line = new Uint8Array(Math.ceil(layout.width / 8));
  const paddedCoverage = new Uint8Array(8 * line.length);
  const coverage = paddedCoverage.subarray(0, layout.width);
  for (let y = 0; y < layout.height; y++) {
    coverage.fill(0);
    for (const { renderCoverage, isKnockout } of layerCoverages) {
      if (!renderCoverage(isKnockout ? knockoutCoverage : coverage, y) || !isKnockout) continue;
      for (let x = 0; x < knockoutCoverage.length; x++) coverage[x] = Math.min(coverage[x], 255 - knockoutCoverage[x]);
      knockoutCoverage.fill(0);
    }
    yield { line: packTopBits(toDataView(paddedCoverage), line), repeatCount: 1 };
  }
}

/** Writes the maze as a raw PBM image, with 1 bit per pixel. */
export function write(input: WriterInput): Generator<Uint8Array> {
  const { maze, marks, renderOptions } = input;
  if (canRenderAsRows(input))
    return writeRows(createSingleFloorRowSource(input, 'pbm'), renderOptions, undefined, maze);
  const layout = createAntialiasedLayout(input);
  return encodePbm(
    layout,
    Boolean(marks.solution),
    rasterizeBitmap(input, layout),
    formatMonochromeMetadata(maze, layout, marks),
  );
}
