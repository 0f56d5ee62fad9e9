import type { Geometry } from '../../core/grid-geometry.js';
import { parseRgba } from '../color.js';
import type { FloorLayer, Layer, SolidColorLayer } from '../layer.js';
import type { Layout } from '../layout.js';
import { createCoverageRenderer } from './coverage.js';
import { paintImage } from './paint-image.js';
import { createShapedFloorFiller } from './shaped-floor.js';

/** Two views of one RGBA scanline: one byte per channel, and one int32 per pixel. */
interface RgbaScanline {
  readonly pixels: Uint8Array;
  readonly packedPixels: Int32Array;
}

/** Paints one layer onto scanline `y`. */
type ScanlinePainter = (line: RgbaScanline, y: number) => void;

const SAMPLES_PER_PITCH = 8;

/** Returns the RGBA bytes of `color` as one int32, in the platform's byte order. */
export const packColor = (color: string): number => new Int32Array(Uint8Array.from(parseRgba(color)).buffer)[0];

/** Composites `rgba` over pixel `x`, with `coverage` (1 to 255) as its alpha. */
export function blendPixel(pixels: Uint8Array, x: number, coverage: number, rgba: readonly number[]): void {
  const opacity = coverage + (pixels[4 * x + 3] * (255 - coverage)) / 255;
  const weight = coverage / opacity;
  for (let channel = 0, offset = 4 * x; channel < 3; channel++, offset++)
    pixels[offset] += weight * (rgba[channel] - pixels[offset]) + 0.5;
  pixels[4 * x + 3] = opacity + 0.5;
}

function createShapedFloorPainter(layer: FloorLayer, layout: Layout): ScanlinePainter {
  const fillScanline = createShapedFloorFiller(layer, layout, packColor);
  return ({ packedPixels }, y) => fillScanline(packedPixels, y);
}

/**
 * Returns a painter that colors each pixel by the cell that contains it, which leaves no seams. Cells are sampled every
 * `stride` pixels; pixels between two samples in the same cell skip the lookup.
 */
function createFloorPainter(layer: FloorLayer, grid: Geometry, layout: Layout): ScanlinePainter {
  if (layer.isShaped) return createShapedFloorPainter(layer, layout);
  const [{ shades, getColor }, { inset, pitch }] = [layer.floor, layout];
  const colors: number[] = [];
  const stride = Math.ceil(pitch / SAMPLES_PER_PITCH);
  return ({ packedPixels }, y) => {
    const getCellAtPixel = (x: number): number =>
      grid.cellAtPoint((x + 0.5 - inset) / pitch, (y + 0.5 - inset) / pitch);
    for (let firstX = 0, firstCell = getCellAtPixel(0); firstX < packedPixels.length; firstX += stride) {
      const nextCell = getCellAtPixel(firstX + stride);
      for (let x = firstX; x < Math.min(firstX + stride, packedPixels.length); x++) {
        const cell = x === firstX || nextCell === firstCell ? firstCell : getCellAtPixel(x);
        const shade = cell < 0 ? 0 : shades ? shades[cell] : 1;
        if (shade !== 0) packedPixels[x] = colors[shade] ??= packColor(getColor(shade));
      }
      firstCell = nextCell;
    }
  };
}

function createSolidColorPainter(layer: SolidColorLayer, layout: Layout, background: number): ScanlinePainter {
  const { image } = layer;
  if (image) return ({ pixels }, y) => paintImage(pixels, y, image, layout);
  const rgba = parseRgba(layer.color);
  if (rgba[3] === 0) return () => {};
  const renderCoverage = createCoverageRenderer(layer, layout);
  // Most of a scanline has zero coverage, so it is skipped four pixels at a time.
  const coverageGroups = new Int32Array(Math.ceil(layout.width / 4));
  const coverage = new Uint8Array(coverageGroups.buffer, 0, layout.width);
  // A lookup table from alpha to the layer's color blended over the background.
  const backgroundBlends = new Int32Array(256).fill(background);
  const backgroundBlendBytes = new Uint8Array(backgroundBlends.buffer);
  for (let alpha = 1; alpha < 256; alpha++) blendPixel(backgroundBlendBytes, alpha, alpha, rgba);
  return ({ pixels, packedPixels }, y) => {
    if (!renderCoverage(coverage, y)) return;
    for (let groupIndex = 0; groupIndex < coverageGroups.length; groupIndex++) {
      if (coverageGroups[groupIndex] === 0) continue;
      for (let x = 4 * groupIndex; x < Math.min(4 * groupIndex + 4, packedPixels.length); x++) {
        const alpha = coverage[x];
        if (packedPixels[x] === background || alpha === 255) packedPixels[x] = backgroundBlends[alpha];
        else if (alpha !== 0) blendPixel(pixels, x, alpha, rgba);
      }
      coverageGroups[groupIndex] = 0;
    }
  };
}

/** Yields the anti-aliased RGBA scanlines of `layers`, top to bottom. All scanlines reuse the same buffer. */
export function* rasterizeLayers(
  layers: readonly Layer[],
  grid: Geometry,
  layout: Layout,
  backgroundColor: string,
): Generator<Uint8Array> {
  const background = packColor(backgroundColor);
  const painters = layers.map((layer) =>
    layer.floor ? createFloorPainter(layer, grid, layout) : createSolidColorPainter(layer, layout, background),
  );
  const packedPixels = new Int32Array(layout.width);
  // Copying a line is several times faster than filling it.
  const backgroundLine = packedPixels.slice().fill(background);
  const line: RgbaScanline = { packedPixels, pixels: new Uint8Array(packedPixels.buffer) };
  for (let y = 0; y < layout.height; y++) {
    packedPixels.set(backgroundLine);
    for (const paintLayer of painters) paintLayer(line, y);
    yield line.pixels;
  }
}
