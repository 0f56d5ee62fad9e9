// Converts an image to the bounded resolution at which it is traced.

import type { Pixels } from '../../masks/mask.js';

/** The maximum width or height, in pixels, at which an image is traced. */
export const MAX_TRACED_SIDE = 768;
const MAX_UPSCALE_FACTOR = 4;

/** An image whose colors are composited on white. It keeps its alpha, so all four channels blend linearly. */
export interface WorkingImage extends Pixels {
  /** The side of a source pixel in pixels of this image: 1, unless the source was enlarged. */
  readonly pixelSize: number;
}

/** Returns the first source index and the weights of a triangle filter, for each of `targetLength` samples. */
function createFilters(sourceLength: number, targetLength: number): { first: number; weights: number[] }[] {
  const step = sourceLength / targetLength;
  const radius = Math.max(1, step);
  return Array.from({ length: targetLength }, (_, target) => {
    const center = (target + 0.5) * step - 0.5;
    const first = Math.max(0, Math.floor(center - radius) + 1);
    const length = Math.min(sourceLength, Math.ceil(center + radius)) - first;
    const weights = Array.from({ length }, (_, index) => radius - Math.abs(first + index - center));
    const sum = weights.reduce((total, weight) => total + weight);
    return { first, weights: weights.map((weight) => weight / sum) };
  });
}

function compositeOnWhite(source: Pixels['data']): Uint8ClampedArray {
  const data = new Uint8ClampedArray(source);
  for (let alphaOffset = 3; alphaOffset < data.length; alphaOffset += 4) {
    if (data[alphaOffset] === 255) continue;
    for (let offset = alphaOffset - 3; offset < alphaOffset; offset++)
      data[offset] = 255 + (data[alphaOffset] * (data[offset] - 255)) / 255;
  }
  return data;
}

/** Shrinks `source` to `MAX_TRACED_SIDE`, or enlarges a small one by an integer factor, so that its curves are smooth. */
export function createWorkingImage({ width: sourceWidth, height: sourceHeight, data: source }: Pixels): WorkingImage {
  const maxScale = MAX_TRACED_SIDE / Math.max(sourceWidth, sourceHeight);
  const pixelSize = Math.max(1, Math.min(MAX_UPSCALE_FACTOR, Math.floor(maxScale)));
  const [width, height] = [sourceWidth, sourceHeight].map((side) =>
    Math.max(1, Math.round(side * Math.min(maxScale, pixelSize))),
  );
  if (width === sourceWidth && height === sourceHeight)
    return { width, height, data: compositeOnWhite(source), pixelSize };
  const data = new Uint8ClampedArray(4 * width * height);
  const columnFilters = createFilters(sourceWidth, width);
  const row = new Float32Array(4 * sourceWidth);
  createFilters(sourceHeight, height).forEach((rowFilter, y) => {
    row.fill(0);
    rowFilter.weights.forEach((weight, index) => {
      const from = (rowFilter.first + index) * row.length;
      const sourceRow = compositeOnWhite(source.subarray(from, from + row.length));
      for (let offset = 0; offset < row.length; offset++) row[offset] += weight * sourceRow[offset];
    });
    for (let x = 0; x < width; x++) {
      const { first, weights } = columnFilters[x];
      for (let channel = 0; channel < 4; channel++) {
        let sum = 0;
        for (let index = 0; index < weights.length; index++) sum += weights[index] * row[4 * (first + index) + channel];
        data[4 * (y * width + x) + channel] = sum;
      }
    }
  });
  return { width, height, data, pixelSize };
}
