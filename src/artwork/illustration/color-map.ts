// Rasterizes an illustration to one color per pixel, with exact arithmetic.

import type { ColoredShape } from '../../core/artwork.js';
import { computeLuma } from '../../core/utils/luma.js';

/** The color of a pixel that no shape covers. Every other color is `0xrrggbb`. */
export const BACKGROUND = -1;

/** Returns the luma of `color`, which is `0xrrggbb`, from 0 to 255. */
export const getRgbLuma = (color: number): number => computeLuma(color >> 16, (color >> 8) & 255, color & 255);

/** Each pixel is sampled at this many points per axis. The number is odd, so that one sample is at its center. */
const SAMPLES_PER_AXIS = 3;
const CENTER_SAMPLE = SAMPLES_PER_AXIS >> 1;

/** Exceeds twice the number of samples in any row. */
const ROW_STRIDE = 2 ** 20;

/** A rasterized illustration. Its border is background. */
export interface ColorMap {
  readonly width: number;
  /** The number of pixels per cell pitch. */
  readonly scale: number;
  /** The width of the background around the artwork's bounding box, in pixels. */
  readonly padding: number;
  /** Per pixel: the color at its center. */
  readonly colors: Int32Array;
  /** Per pixel: the fraction of its area that has that color. */
  readonly purities: Float32Array;
}

/**
 * Appends the horizontal spans of samples whose centers are inside `rings` to `spansByRow`, each as its first column, its
 * end column and `color`. The coordinates are in samples.
 */
function addSpans(spansByRow: number[][], rings: ColoredShape['rings'], color: number): void {
  // Each crossing of the outline with a row is `row * ROW_STRIDE + 2 * column`, plus 1 if the outline runs downward.
  const crossings: number[] = [];
  for (const ring of rings) {
    for (let to = 0, from = ring.length - 2; to < ring.length; from = to, to += 2) {
      const fromY = ring[from + 1];
      const toY = ring[to + 1];
      for (let row = Math.ceil(Math.min(fromY, toY)); row < Math.max(fromY, toY); row++) {
        const column = Math.ceil(ring[from] + ((ring[to] - ring[from]) * (row - fromY)) / (toY - fromY));
        crossings.push(row * ROW_STRIDE + 2 * column + Number(toY > fromY));
      }
    }
  }
  let winding = 0;
  let previousColumn = 0;
  for (const crossing of new Float64Array(crossings).sort()) {
    const row = Math.floor(crossing / ROW_STRIDE);
    const column = (crossing - row * ROW_STRIDE) >> 1;
    if (winding !== 0) spansByRow[row].push(previousColumn, column, color);
    winding += crossing & 1 ? 1 : -1;
    previousColumn = column;
  }
}

/** Returns `shapes` with `transform` applied to each coordinate. `axis` is 0 for x and 1 for y. */
export function transformShapes(
  shapes: readonly ColoredShape[],
  transform: (coordinate: number, axis: number) => number,
): ColoredShape[] {
  return shapes.map(({ color, rings }) => ({
    color,
    rings: rings.map((ring) => ring.map((coordinate, offset) => transform(coordinate, offset & 1))),
  }));
}

/** Sets the colors and purities of each pixel from the spans of its rows of samples. */
function resolveSamples(
  spansByRow: readonly number[][],
  width: number,
  colors: Int32Array,
  purities: Float32Array,
): void {
  const sampleWidth = SAMPLES_PER_AXIS * width;
  // The samples of one row of pixels, and whether each of its pixels can differ from the previous one.
  const samples = new Int32Array(SAMPLES_PER_AXIS * sampleWidth);
  const mayDiffer = new Uint8Array(width + 1);
  for (let y = 0, pixel = 0; pixel < colors.length; y++) {
    samples.fill(BACKGROUND);
    mayDiffer.fill(0);
    for (let row = 0; row < SAMPLES_PER_AXIS; row++) {
      const spans = spansByRow[SAMPLES_PER_AXIS * y + row];
      for (let offset = 0; offset < spans.length; offset += 3) {
        samples.fill(spans[offset + 2], row * sampleWidth + spans[offset], row * sampleWidth + spans[offset + 1]);
        const firstX = (spans[offset] / SAMPLES_PER_AXIS) | 0;
        const lastX = (spans[offset + 1] / SAMPLES_PER_AXIS) | 0;
        mayDiffer[firstX] = mayDiffer[firstX + 1] = mayDiffer[lastX] = mayDiffer[lastX + 1] = 1;
      }
    }
    for (let x = 0, color = BACKGROUND, purity = 1; x < width; x++, pixel++) {
      if (mayDiffer[x] !== 0) {
        color = samples[SAMPLES_PER_AXIS * x + CENTER_SAMPLE * (sampleWidth + 1)];
        let matchCount = 0;
        for (let rowStart = SAMPLES_PER_AXIS * x; rowStart < samples.length; rowStart += sampleWidth)
          for (let column = 0; column < SAMPLES_PER_AXIS; column++)
            if (samples[rowStart + column] === color) matchCount++;
        purity = matchCount / (SAMPLES_PER_AXIS * SAMPLES_PER_AXIS);
      }
      colors[pixel] = color;
      purities[pixel] = purity;
    }
  }
}

/** Rasterizes `shapes`, whose coordinates are in pixels from the center of the top left pixel. */
export function rasterizeShapes(
  shapes: readonly ColoredShape[],
  width: number,
  height: number,
): Pick<ColorMap, 'colors' | 'purities'> {
  const spansByRow = Array.from({ length: SAMPLES_PER_AXIS * height }, (): number[] => []);
  for (const { color, rings } of transformShapes(shapes, (coordinate) => SAMPLES_PER_AXIS * coordinate + CENTER_SAMPLE))
    addSpans(spansByRow, rings, Number.parseInt(color.slice(1), 16));
  const colors = new Int32Array(width * height);
  const purities = new Float32Array(colors.length);
  resolveSamples(spansByRow, width, colors, purities);
  return { colors, purities };
}
