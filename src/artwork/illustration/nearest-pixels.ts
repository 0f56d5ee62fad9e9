import { assignByRegionGrowing, UNAVAILABLE } from '../../grids/tilings/organic/nearest-site.js';

/** The value for a pixel from which no source can be reached. */
export const NO_PIXEL = -1;

/** Returns the Euclidean distance between two pixels of an image with the row length `width`. */
export function getPixelDistance(width: number, pixel: number, otherPixel: number): number {
  const dx = (pixel % width) - (otherPixel % width);
  const dy = ((pixel / width) | 0) - ((otherPixel / width) | 0);
  return Math.sqrt(dx * dx + dy * dy);
}

/** The roles of a pixel in `findNearestPixels`. A pixel with the role 0 is an obstacle. */
export const PASSABLE = 1;
export const SOURCE = 2;

/**
 * Returns the sources that are next to a passable pixel, because only those can be the nearest of another pixel. Makes
 * them and the passable pixels available in `squaredDistances`.
 */
function listBorderSources(roles: Uint8Array, width: number, squaredDistances: Float32Array): number[] {
  const sourcePixels: number[] = [];
  for (let pixel = 0; pixel < roles.length; pixel++) {
    if (roles[pixel] === 0) continue;
    if (roles[pixel] === SOURCE) {
      if (((roles[pixel - 1] | roles[pixel + 1] | roles[pixel - width] | roles[pixel + width]) & PASSABLE) === 0)
        continue;
      sourcePixels.push(pixel);
    }
    squaredDistances[pixel] = Number.POSITIVE_INFINITY;
  }
  return sourcePixels;
}

/** Replaces each of `labels`, which are indexes in `sourcePixels`, with the pixel of its source. */
function resolveLabels(labels: Int32Array, roles: Uint8Array, sourcePixels: readonly number[]): Int32Array {
  for (let pixel = 0; pixel < roles.length; pixel++) {
    if (roles[pixel] === SOURCE) labels[pixel] = pixel;
    else if (labels[pixel] >= 0) labels[pixel] = sourcePixels[labels[pixel]];
  }
  return labels;
}

/**
 * Returns, per pixel, the nearest source that is connected to it through passable pixels, or NO_PIXEL. A source is its
 * own nearest. The border of `roles` must be obstacles.
 */
export function findNearestPixels(roles: Uint8Array, width: number): Int32Array {
  const labels = new Int32Array(roles.length).fill(NO_PIXEL);
  const squaredDistances = new Float32Array(roles.length).fill(UNAVAILABLE);
  const sourcePixels = listBorderSources(roles, width, squaredDistances);
  const sites: number[] = [];
  for (const pixel of sourcePixels) sites.push(pixel % width, Math.floor(pixel / width));
  assignByRegionGrowing({ width, labels, squaredDistances }, sites);
  return resolveLabels(labels, roles, sourcePixels);
}
