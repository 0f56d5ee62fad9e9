// Places the sites of the cells in rows along the contours, as evenly spaced streamlines (after Jobard and Lefer). The
// rows are closer where the photograph is dark or detailed.

import type { Point } from '../../core/topology.js';
import { type ContourFlow, getContourDirection } from './contour-flow.js';
import { blurField, type Field, getSamplePosition, mapField, SAMPLES_PER_PITCH, sampleField } from './field.js';

/** The distance between sites in dark or detailed areas and in plain white ones, in cell pitches. */
const MIN_SPACING = 0.86;
const MAX_SPACING = 1.3;
/** A thick wall needs room beside its passage: the minimum spacing in black, and its decrease toward white. */
const BLACK_SPACING = 1.12;
const SPACING_PER_TONE = 0.42;
/** A streamline ends at this fraction of the spacing from another site. */
const MIN_SPACING_RATIO = 0.87;
/** The minimum distance of a site from the border, in cell pitches. */
const BORDER_DISTANCE = 0.4;
/** Streamlines start first at the contours with at least these strengths, in order. */
const SEED_STRENGTHS = [0.87, 0.8, 0.7, 0];

/** Returns the positions of the sites, in cell pitches. */
export function createStreamlineSites(tones: Field, flow: ContourFlow): Point[] {
  const [width, height] = [tones.width / SAMPLES_PER_PITCH, tones.height / SAMPLES_PER_PITCH];
  const strengths = flow.strengths.values;
  const spacings = mapField(blurField(tones, 1), (tone, index) => {
    const density = Math.min(1, Math.max(1.5 * tone, 3 * strengths[index] - 1.2));
    return Math.max(MAX_SPACING - density * (MAX_SPACING - MIN_SPACING), BLACK_SPACING - SPACING_PER_TONE * (1 - tone));
  });
  const sites: Point[] = [];
  // A spatial hash with buckets of `MAX_SPACING`. Each bucket is a linked list of site indexes.
  const bucketsPerRow = Math.ceil(width / MAX_SPACING) + 2;
  const firstSites = new Int32Array(bucketsPerRow * (Math.ceil(height / MAX_SPACING) + 2)).fill(-1);
  const nextSites: number[] = [];

  /** Adds a site unless it would be too near to the border or to another site. Returns whether it was added. */
  function tryAddSite(x: number, y: number): boolean {
    if (Math.min(x, y, width - x, height - y) < BORDER_DISTANCE) return false;
    const minDistance = MIN_SPACING_RATIO * sampleField(spacings, x, y);
    const bucket = (Math.floor(y / MAX_SPACING) + 1) * bucketsPerRow + Math.floor(x / MAX_SPACING) + 1;
    for (let rowCenter = bucket - bucketsPerRow; rowCenter <= bucket + bucketsPerRow; rowCenter += bucketsPerRow) {
      for (let nearBucket = rowCenter - 1; nearBucket <= rowCenter + 1; nearBucket++) {
        for (let site = firstSites[nearBucket]; site >= 0; site = nextSites[site]) {
          const dx = sites[site][0] - x;
          const dy = sites[site][1] - y;
          if (dx * dx + dy * dy < minDistance * minDistance) return false;
        }
      }
    }
    nextSites.push(firstSites[bucket]);
    firstSites[bucket] = sites.push([x, y]) - 1;
    return true;
  }

  /** Adds a site at `startX`, `startY` if it fits, and more along the contour in both directions. */
  function traceStreamline(startX: number, startY: number): void {
    if (!tryAddSite(startX, startY)) return;
    const [startDx, startDy] = getContourDirection(flow, startX, startY);
    for (const sign of [1, -1]) {
      let [x, y, dx, dy] = [startX, startY, sign * startDx, sign * startDy];
      do {
        const spacing = sampleField(spacings, x, y);
        // The midpoint method keeps a streamline on a curved contour.
        const [nextDx, nextDy] = getContourDirection(flow, x + (dx * spacing) / 2, y + (dy * spacing) / 2);
        const orientation = nextDx * dx + nextDy * dy < 0 ? -1 : 1;
        [dx, dy] = [orientation * nextDx, orientation * nextDy];
        x += dx * spacing;
        y += dy * spacing;
      } while (tryAddSite(x, y));
    }
  }

  let expandedCount = 0;
  for (const minStrength of SEED_STRENGTHS) {
    for (let index = 0; index < strengths.length; index++) {
      if (strengths[index] < minStrength) continue;
      traceStreamline(...getSamplePosition(tones, index));
      // Start a parallel streamline on each side of every new site, offset by half a step as in a brick wall.
      for (; expandedCount < sites.length; expandedCount++) {
        const [x, y] = sites[expandedCount];
        const [dx, dy] = getContourDirection(flow, x, y);
        const spacing = sampleField(spacings, x, y);
        traceStreamline(x + spacing * (dx / 2 - dy), y + spacing * (dy / 2 + dx));
        traceStreamline(x + spacing * (dx / 2 + dy), y + spacing * (dy / 2 - dx));
      }
    }
  }
  return sites;
}
