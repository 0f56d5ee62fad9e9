// Finds the palette of a flat-color image, and explains each pixel as a blend of two of its colors.

import type { WorkingImage } from './resample.js';

/** The red, green, blue and alpha of a color that is composited on white. */
type Color = readonly number[];

/** The palette indices of each pixel, as in `LayeredImage`. */
export interface QuantizedImage {
  readonly palette: readonly Color[];
  readonly labels: Uint8Array;
  readonly minorLabels: Uint8Array;
  readonly minorCoverage: Float32Array;
}

/** A set of palette colors is a bit mask. */
const MAX_PALETTE_SIZE = 30;
/** The minimum Euclidean distance between two palette colors. */
const MIN_COLOR_DISTANCE = 22;
/** A pixel whose opposite neighbours differ by more than this distance lies on an edge. */
const MAX_FLAT_DISTANCE = 20;
/** The minimum number of flat pixels with a palette color. */
const MIN_COLOR_AREA = 12;
/** Added to the squared error of a blend, so that a color that matches by itself is preferred. */
const BLEND_PENALTY = 30;

/** Returns the squared distance between the colors at two offsets. */
export function getSquaredColorDistance(
  a: ArrayLike<number>,
  aOffset: number,
  b: ArrayLike<number>,
  bOffset: number,
): number {
  const red = a[aOffset] - b[bOffset];
  const green = a[aOffset + 1] - b[bOffset + 1];
  const blue = a[aOffset + 2] - b[bOffset + 2];
  const alpha = a[aOffset + 3] - b[bOffset + 3];
  return red * red + green * green + blue * blue + alpha * alpha;
}

const getBin = (data: ArrayLike<number>, offset: number): number =>
  ((data[offset] >> 3) << 12) |
  ((data[offset + 1] >> 3) << 7) |
  ((data[offset + 2] >> 3) << 2) |
  (data[offset + 3] >> 6);

/** Returns a mask of the pixels that are no blend of their neighbours: those in a flat area or on the ridge of a line. */
function findUnblendedPixels({ width, height, data, pixelSize }: WorkingImage): Uint8Array {
  const mask = new Uint8Array(width * height);
  const isBlend = (offset: number, before: number, after: number): boolean => {
    const span = getSquaredColorDistance(data, before, data, after);
    if (span <= MAX_FLAT_DISTANCE * MAX_FLAT_DISTANCE) return false;
    return (
      span >
      Math.max(getSquaredColorDistance(data, offset, data, before), getSquaredColorDistance(data, offset, data, after))
    );
  };
  for (let y = 0, pixel = 0; y < height; y++) {
    const up = 4 * width * Math.min(y, pixelSize);
    const down = 4 * width * Math.min(height - 1 - y, pixelSize);
    for (let x = 0; x < width; x++, pixel++) {
      const offset = 4 * pixel;
      const left = 4 * Math.min(x, pixelSize);
      const right = 4 * Math.min(width - 1 - x, pixelSize);
      if (!isBlend(offset, offset - left, offset + right) && !isBlend(offset, offset - up, offset + down))
        mask[pixel] = 1;
    }
  }
  return mask;
}

function findNearestColor(palette: readonly Color[], data: ArrayLike<number>, offset: number): [number, number] {
  let [nearest, minDistance] = [0, Number.POSITIVE_INFINITY];
  for (let index = 0; index < palette.length; index++) {
    const distance = getSquaredColorDistance(palette[index], 0, data, offset);
    if (distance < minDistance) [nearest, minDistance] = [index, distance];
  }
  return [nearest, minDistance];
}

/** Returns the peaks of the histogram of the unblended pixels. Their minimum distance grows until they fit a palette. */
function findPalette({ data, pixelSize }: WorkingImage, isUnblended: Uint8Array): Color[] {
  // Per bin: the sums of the four channels, then the pixel count.
  const sums = new Uint32Array(5 << 17);
  const bins: number[] = [];
  for (let pixel = 0; pixel < isUnblended.length; pixel++) {
    if (!isUnblended[pixel]) continue;
    const bin = 5 * getBin(data, 4 * pixel);
    for (let channel = 0; channel < 4; channel++) sums[bin + channel] += data[4 * pixel + channel];
    if (sums[bin + 4]++ === 0) bins.push(bin);
  }
  bins.sort((a, b) => sums[b + 4] - sums[a + 4] || a - b);
  const peaks = bins
    .filter((bin, rank) => rank === 0 || sums[bin + 4] >= MIN_COLOR_AREA * pixelSize)
    .map((bin) => [0, 1, 2, 3].map((channel) => sums[bin + channel] / sums[bin + 4]));
  for (let minDistance = MIN_COLOR_DISTANCE; ; minDistance *= 1.2) {
    const palette: Color[] = [];
    for (const color of peaks)
      if (findNearestColor(palette, color, 0)[1] > minDistance * minDistance) palette.push(color);
    if (palette.length <= MAX_PALETTE_SIZE) return palette;
  }
}

/** Replaces each bit mask with the union of those within `radius` pixels. */
function dilateBitMasks(masks: Int32Array, width: number, radius: number): void {
  for (let pass = 0; pass < radius; pass++) {
    for (const step of [1, width]) {
      for (let pixel = step; pixel < masks.length; pixel++) masks[pixel - step] |= masks[pixel];
      for (let pixel = masks.length - 1; pixel >= step; pixel--) masks[pixel] |= masks[pixel - step];
    }
  }
}

/**
 * Maps `image` to its palette. A pixel on an edge blends two colors that occur unblended near it, so anti-aliasing
 * never introduces a third color.
 */
export function quantizeImage(image: WorkingImage): QuantizedImage {
  const { width, data, pixelSize } = image;
  const isUnblended = findUnblendedPixels(image);
  const palette = findPalette(image, isUnblended);
  const labels = new Uint8Array(isUnblended.length);
  const labelsByBin = new Int8Array(1 << 17).fill(-1);
  for (let pixel = 0; pixel < labels.length; pixel++) {
    const bin = getBin(data, 4 * pixel);
    if (labelsByBin[bin] < 0) labelsByBin[bin] = findNearestColor(palette, data, 4 * pixel)[0];
    labels[pixel] = labelsByBin[bin];
  }
  const nearbyColors = new Int32Array(labels.length);
  for (let pixel = 0; pixel < labels.length; pixel++) if (isUnblended[pixel]) nearbyColors[pixel] = 1 << labels[pixel];
  dilateBitMasks(nearbyColors, width, pixelSize + 1);

  const minorLabels = labels.slice();
  const minorCoverage = new Float32Array(labels.length);
  for (let pixel = 0; pixel < labels.length; pixel++) {
    if (nearbyColors[pixel] === 1 << labels[pixel]) continue;
    let minError = Number.POSITIVE_INFINITY;
    for (let firstSet = nearbyColors[pixel]; firstSet; firstSet &= firstSet - 1) {
      const first = 31 - Math.clz32(firstSet & -firstSet);
      const firstDistance = getSquaredColorDistance(palette[first], 0, data, 4 * pixel);
      for (let secondSet = firstSet; secondSet; secondSet &= secondSet - 1) {
        const second = 31 - Math.clz32(secondSet & -secondSet);
        // Project the pixel's color on the segment between the two palette colors.
        const span = getSquaredColorDistance(palette[first], 0, palette[second], 0);
        const product = (firstDistance + span - getSquaredColorDistance(palette[second], 0, data, 4 * pixel)) / 2;
        const fraction = span && Math.max(0, Math.min(1, product / span));
        const error = firstDistance - fraction * (2 * product - fraction * span) + (span && BLEND_PENALTY);
        if (error >= minError) continue;
        minError = error;
        labels[pixel] = fraction > 0.5 ? second : first;
        minorLabels[pixel] = fraction > 0.5 ? first : second;
        minorCoverage[pixel] = Math.min(fraction, 1 - fraction);
      }
    }
  }
  return { palette, labels, minorLabels, minorCoverage };
}
