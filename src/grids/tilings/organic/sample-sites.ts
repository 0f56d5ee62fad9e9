import { hashUint32, scaleUint32 } from '../../../core/random/hash.js';
import type { CoverageBitmap } from './coverage-bitmap.js';
import { CORE_DEPTH } from './rasterize-shape.js';

/** The minimum distance between initial sites, in cell pitches. It gives each region about one square pitch. */
export const MIN_SITE_SPACING = 0.82;
/** The preferred minimum distance of a site from the outline, in cell pitches. */
export const SITE_DEPTH = 0.42;

/**
 * Selects the initial sites by Poisson disk sampling: random samples first, then a scan for uncovered pixels at least
 * `CORE_DEPTH` inside the outline. Returns their pixel indexes in ascending order, for memory locality.
 */
export function sampleSitePixels({ width, scale }: CoverageBitmap, depths: Float32Array): Int32Array {
  const sitePixels: number[] = [];
  const isNearSite = new Uint8Array(depths.length);
  const radius = MIN_SITE_SPACING * scale;
  const sampleCount = Math.ceil((6 * depths.length) / (scale * scale));
  for (let iteration = -sampleCount; iteration < depths.length; iteration++) {
    const pixel = iteration < 0 ? scaleUint32(hashUint32(iteration, width), depths.length) : iteration;
    if (isNearSite[pixel] !== 0 || depths[pixel] < (iteration < 0 ? SITE_DEPTH : CORE_DEPTH) * scale - 0.5) continue;
    sitePixels.push(pixel);
    for (let row = -Math.floor(radius); row < radius; row++) {
      const halfWidth = Math.floor(Math.sqrt(radius * radius - row * row));
      const end = pixel + row * width + halfWidth;
      for (let index = Math.max(0, end - 2 * halfWidth); index <= end && index < isNearSite.length; index++)
        isNearSite[index] = 1;
    }
  }
  if (sitePixels.length === 0) sitePixels.push(depths.findIndex(Boolean));
  return new Int32Array(sitePixels).sort();
}
