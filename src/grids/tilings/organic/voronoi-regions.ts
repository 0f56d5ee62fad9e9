import { hashUint32 } from '../../../core/random/hash.js';
import { type CoverageBitmap, computeDepths } from './coverage-bitmap.js';
import { INFINITE_DISTANCE, type LabelRuns, relabelRuns, sumRuns } from './label-runs.js';
import {
  assignByRegionGrowing,
  assignWithinRadius,
  getPixelIndex,
  getSitePixel,
  type SiteCoordinates,
  UNAVAILABLE,
} from './nearest-site.js';
import { CORE_DEPTH } from './rasterize-shape.js';
import { MIN_SITE_SPACING, SITE_DEPTH, sampleSitePixels } from './sample-sites.js';

/** A region with a smaller area, in square pitches, is removed. */
const MIN_REGION_AREA = 0.55;
/** A region with a larger area, in square pitches, is split. */
const MAX_REGION_AREA = 1.6;
const LLOYD_ITERATIONS = 7;

export interface VoronoiRegions extends LabelRuns {
  readonly depths: Float32Array;
  readonly sites: SiteCoordinates;
  /** The area of each site's region, in pixels. */
  readonly areas: readonly number[];
  /**
   * Regenerates the regions around each of `defectiveLabels`, with one site added or removed. Other regions do not
   * change. `round` seeds the choice.
   */
  regenerateRegions(defectiveLabels: readonly number[], round: number): void;
}

/** Returns the `squaredDistances` of a shape in which no pixel is assigned. */
function createInitialDistances(depths: Float32Array): Float32Array {
  const distances = new Float32Array(depths.length);
  for (let index = 0; index < depths.length; index++)
    distances[index] = depths[index] > 0 ? INFINITE_DISTANCE : UNAVAILABLE;
  return distances;
}

/**
 * Partitions the pixels of a shape into connected, compact regions of similar area, using Lloyd's algorithm.
 *
 * @param sitePixels - The pixel indexes of the initial sites. They are relaxed only briefly, and keep their density.
 */
export function createVoronoiRegions(bitmap: CoverageBitmap, sitePixels?: readonly number[]): VoronoiRegions {
  const { width, scale } = bitmap;
  const depths = computeDepths(bitmap);
  const labels = new Int32Array(depths.length);
  const squaredDistances = new Float32Array(depths.length);
  const runLengths = new Uint8Array(depths.length);
  const sites: number[] = [];
  /** `moveSites` removes a site whose area is 0. */
  const areas: number[] = [];
  /** For each site, whether it may still move and its region may change. */
  const isMovable: boolean[] = [];
  const regions = { width, labels, squaredDistances, depths, runLengths, sites, areas, regenerateRegions };
  let sums: Float64Array;

  function addSite(pixel: number): void {
    sites.push(pixel % width, Math.floor(pixel / width));
    areas.push(1);
    isMovable.push(true);
  }

  function measureRegions(): void {
    sums = sumRuns(regions, areas.length);
    for (let label = 0; label < areas.length; label++) areas[label] = sums[3 * label] | 0;
  }

  /** Moves site `label` to the centroid of its region, and then inward if it is near the outline. */
  function moveSite(label: number): void {
    const x = sums[3 * label + 1] / areas[label];
    const y = sums[3 * label + 2] / areas[label];
    if (labels[getPixelIndex(width, x, y)] === label) {
      sites[2 * label] = x;
      sites[2 * label + 1] = y;
    }
    for (let pixel = getSitePixel(width, sites, label); depths[pixel] < SITE_DEPTH * scale; ) {
      const from = pixel;
      for (const step of [1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width])
        if (labels[from + step] === label && depths[from + step] > depths[pixel]) pixel = from + step;
      if (depths[pixel] < depths[from] + 0.3) break;
      sites[2 * label] = pixel % width;
      sites[2 * label + 1] = Math.floor(pixel / width);
    }
  }

  /** Moves the movable sites, and removes those whose area is 0. `areas` is stale until `measureRegions`. */
  function moveSites(): void {
    let retainedCount = 0;
    for (let label = 0; label < areas.length; label++) {
      if (areas[label] === 0) continue;
      // A site that was added after `measureRegions` has no centroid yet.
      if (isMovable[label] && 3 * label < sums.length) moveSite(label);
      sites[2 * retainedCount] = sites[2 * label];
      sites[2 * retainedCount + 1] = sites[2 * label + 1];
      isMovable[retainedCount++] = isMovable[label];
    }
    sites.length = 2 * retainedCount;
    areas.length = isMovable.length = retainedCount;
  }

  /**
   * Calls `visitPixel` for each assigned pixel within `radiusInPitches` of site `label` along both axes, with its
   * squared distance from the site.
   */
  function visitNearbyPixels(
    label: number,
    radiusInPitches: number,
    visitPixel: (pixel: number, squaredDistance: number) => void,
  ): void {
    const pixel = getSitePixel(width, sites, label);
    const radius = Math.ceil(radiusInPitches * scale);
    for (let row = -radius; row <= radius; row++) {
      for (let column = -radius; column <= radius; column++) {
        const index = pixel + row * width + column;
        if (index >= 0 && index < labels.length && labels[index] >= 0) visitPixel(index, row * row + column * column);
      }
    }
  }

  /** Adds a second site to region `label`, at the pixel farthest from its site that is deep enough inside the shape. */
  function splitRegion(label: number): void {
    let farthestPixel = -1;
    let maxSquaredDistance = 0;
    const minDepth = CORE_DEPTH * scale - 1;
    visitNearbyPixels(label, 1.5, (pixel, squaredDistance) => {
      if (squaredDistance > maxSquaredDistance && labels[pixel] === label && depths[pixel] > minDepth)
        [farthestPixel, maxSquaredDistance] = [pixel, squaredDistance];
    });
    if (farthestPixel >= 0) addSite(farthestPixel);
  }

  /** Splits the regions that are too large, and removes those that are too small, but never two adjacent ones. */
  function balanceAreas(): void {
    const protectedLabels = new Set<number>();
    for (let label = 0, count = areas.length; label < count; label++) {
      if (areas[label] > MAX_REGION_AREA * scale * scale) splitRegion(label);
      if (areas[label] >= MIN_REGION_AREA * scale * scale || count === 1 || protectedLabels.has(label)) continue;
      visitNearbyPixels(label, 1, (pixel) => protectedLabels.add(labels[pixel]));
      areas[label] = 0;
    }
  }

  function regenerateRegions(defectiveLabels: readonly number[], round: number): void {
    isMovable.fill(false);
    for (const label of defectiveLabels) {
      if (isMovable[label]) continue;
      // A region can be removed only if an adjacent movable region can take over its pixels.
      let hasAdjacentRegion = false;
      visitNearbyPixels(label, 1.2, (pixel) => {
        const otherLabel = labels[pixel];
        isMovable[otherLabel] = true;
        if (otherLabel !== label && areas[otherLabel] > 0)
          hasAdjacentRegion ||= labels[pixel - 1] === label || labels[pixel - width] === label;
      });
      const randomFraction = (hashUint32(label, round) >>> 0) / 2 ** 32;
      if (!hasAdjacentRegion || areas[label] > (0.5 + randomFraction) * scale * scale) splitRegion(label);
      else areas[label] = 0;
    }
    for (let iteration = 0; iteration < 3; iteration++) {
      let retainedCount = 0;
      const newLabels = areas.map((area, label) => {
        retainedCount += Number(area > 0);
        return isMovable[label] ? -1 : retainedCount - 1;
      });
      moveSites();
      relabelRuns(regions, newLabels);
      assignByRegionGrowing(regions, sites);
      measureRegions();
    }
  }

  const initialDistances = createInitialDistances(depths);
  (sitePixels ?? sampleSitePixels(bitmap, depths)).forEach(addSite);
  for (let round = sitePixels ? LLOYD_ITERATIONS - 3 : 0; ; round++) {
    squaredDistances.set(initialDistances);
    labels.fill(-1);
    if (round === LLOYD_ITERATIONS) break;
    assignWithinRadius(regions, sites, MIN_SITE_SPACING * scale);
    measureRegions();
    if (round === 1 || round === 3) balanceAreas();
    moveSites();
  }
  assignByRegionGrowing(regions, sites);
  measureRegions();
  return regions;
}
