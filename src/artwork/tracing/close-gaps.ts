// Closes the gaps in pen lines. A gap is a saddle of the distance from the ink, next to the end of a stroke.

import { UnionFind } from '../../core/structures/union-find.js';
import { propagateDistances } from '../../grids/tilings/organic/coverage-bitmap.js';

/** A gap between two ink pixels. */
export type Gap = readonly [from: number, to: number];

/** The areas on both sides of a gap must be wider than the gap by this factor. */
const MIN_WIDENING = 1.35;
/** The maximum width of a gap, relative to the drawing: between two enclosed areas, and in the outline. */
const MAX_INNER_GAP = 0.03;
const MAX_OUTER_GAP = 0.06;
/** The maximum width of a gap in the outline of an area that is much larger than the gap. */
const MAX_WIDE_GAP = 0.2;
/** An outline is closed even away from the end of a stroke if it then encloses this fraction of the drawing's square. */
const MIN_BODY_AREA = 0.04;
/** The asymmetry of the ink around a point is near 1 at a stroke's end, 0.7 at a corner, and 0 along a line. */
const MIN_END_ASYMMETRY = 0.88;
/** Distances are sorted in steps of the reciprocal of this many pixels. */
const LEVELS_PER_PIXEL = 2;

/** Returns the ink pixel within `radius` that is nearest to `center`, among those whose offset `isAllowed` accepts. */
function findNearestInk(
  ink: Uint8Array,
  width: number,
  center: number,
  radius: number,
  isAllowed: (dx: number, dy: number) => boolean,
): [dx: number, dy: number] | undefined {
  let nearest: [number, number] | undefined;
  let minDistance = radius * radius + 1;
  for (let dy = -radius; dy <= radius; dy++) {
    for (let dx = -Math.min(radius, center % width); dx <= Math.min(radius, width - 1 - (center % width)); dx++) {
      if (!ink[center + dy * width + dx] || dx * dx + dy * dy >= minDistance || !isAllowed(dx, dy)) continue;
      nearest = [dx, dy];
      minDistance = dx * dx + dy * dy;
    }
  }
  return nearest;
}

/** Returns whether the ink that is `stepCount` steps along the stroke from `pixel` lies in one direction. */
function isStrokeEnd(ink: Uint8Array, width: number, pixel: number, stepCount: number): boolean {
  const steps = new Map([[pixel, 0]]);
  let [sumX, sumY, sumOfDistances] = [0, 0, 0];
  for (const [current, step] of steps) {
    if (step === stepCount) {
      const dx = (current % width) - (pixel % width);
      const dy = Math.floor(current / width) - Math.floor(pixel / width);
      sumX += dx;
      sumY += dy;
      sumOfDistances += Math.sqrt(dx * dx + dy * dy);
      continue;
    }
    for (const next of [current - 1, current + 1, current - width, current + width])
      if (ink[next] && !steps.has(next)) steps.set(next, step + 1);
  }
  return Math.sqrt(sumX * sumX + sumY * sumY) >= MIN_END_ASYMMETRY * sumOfDistances;
}

/** Returns the ink pixels on both sides of `saddle`, which is `distance` pixels from the ink. */
function findGapAt(ink: Uint8Array, width: number, saddle: number, distance: number): Gap | undefined {
  const radius = Math.ceil(distance) + 3;
  const first = findNearestInk(ink, width, saddle, radius, () => true);
  const isOpposite = (dx: number, dy: number): boolean => !!first && dx * first[0] + dy * first[1] < 0;
  const second = findNearestInk(ink, width, saddle, radius, isOpposite);
  if (!first || !second) return;
  const [from, to] = [first, second].map(([dx, dy]) => saddle + dy * width + dx);
  return [from, to];
}

/** Returns the pixel indices in descending order of distance, by counting sort. Those beyond `maxDistance` are ties. */
function sortByDescendingDistance(distances: Float32Array, maxDistance: number): Int32Array {
  const maxLevel = Math.ceil(LEVELS_PER_PIXEL * maxDistance);
  const getKey = (pixel: number): number => maxLevel - Math.min(maxLevel, (LEVELS_PER_PIXEL * distances[pixel]) | 0);
  const offsets = new Int32Array(maxLevel + 2);
  for (let pixel = 0; pixel < distances.length; pixel++) offsets[getKey(pixel) + 1]++;
  for (let key = 1; key <= maxLevel; key++) offsets[key] += offsets[key - 1];
  const order = new Int32Array(distances.length);
  for (let pixel = 0; pixel < distances.length; pixel++) order[offsets[getKey(pixel)]++] = pixel;
  return order;
}

/**
 * Returns the gaps of `ink` whose closure encloses an area. It floods the
 * paper from the pixels that are farthest from the ink, and tests each point at which two basins meet.
 *
 * @param ink - A mask with a blank margin.
 * @param extent - The longer side of the drawing, in pixels.
 */
export function findGaps(ink: Uint8Array, width: number, penWidth: number, extent: number): Gap[] {
  const distances = new Float32Array(ink.length);
  for (let pixel = 0; pixel < ink.length; pixel++) if (!ink[pixel]) distances[pixel] = ink.length;
  propagateDistances(distances, width);
  // Basin 0 is the outside. Every other one starts at a pixel that has no flooded neighbour.
  const basins = new Int32Array(ink.length).fill(-1).fill(0, 0, width).fill(0, -width);
  for (let rowStart = width; rowStart < ink.length; rowStart += width) basins.fill(0, rowStart - 1, rowStart + 1);
  const sets = new UnionFind(ink.length);
  // Per basin: its maximum distance from the ink, and the number of pixels flooded so far.
  const peaks = [ink.length];
  const areas = [0];
  const gaps: Gap[] = [];
  // Marks the surroundings of each gap, where its two basins stay apart.
  const isNearGap = new Uint8Array(ink.length);
  const isSeparated = (pixel: number, root: number, otherRoot: number): boolean => {
    const distance = distances[pixel];
    if (Math.min(peaks[root], peaks[otherRoot]) < distance + 1.5) return false;
    const isOutline = root === 0 || otherRoot === 0;
    const area = isOutline ? areas[root + otherRoot] : 0;
    const isLarge = area > 2 * distance * distance + 100;
    if (!isLarge && Math.min(peaks[root], peaks[otherRoot]) < MIN_WIDENING * distance + 1.5) return false;
    if (isNearGap[pixel]) return true;
    if (2 * distance > (isLarge ? MAX_WIDE_GAP : isOutline ? MAX_OUTER_GAP : MAX_INNER_GAP) * extent) return false;
    const gap = findGapAt(ink, width, pixel, distance);
    if (!gap) return false;
    const isCertain = distance < 2 || area > MIN_BODY_AREA * extent * extent;
    if (!isCertain && !gap.some((end) => isStrokeEnd(ink, width, end, Math.ceil(2 * penWidth) + 8))) return false;
    gaps.push(gap);
    const radius = Math.ceil(distance) + 2;
    for (let row = pixel - radius * width; row <= pixel + radius * width; row += width)
      isNearGap.fill(1, Math.max(0, row - radius), Math.max(0, row + radius + 1));
    return true;
  };
  const steps = [-1, 1, -width, width];
  const order = sortByDescendingDistance(distances, (MAX_WIDE_GAP * extent) / 2);
  for (let rank = 0; rank < order.length; rank++) {
    const pixel = order[rank];
    if (basins[pixel] === 0 || ink[pixel]) continue;
    let root = -1;
    for (let side = 0; side < 4; side++) {
      const basin = basins[pixel + steps[side]];
      if (basin < 0 || basin === root) continue;
      const otherRoot = sets.find(basin);
      if (root < 0) root = otherRoot;
      if (root === otherRoot || isSeparated(pixel, root, otherRoot)) continue;
      const mergedRoot = sets.merge(root, otherRoot);
      root = Math.min(root, otherRoot);
      peaks[root] = Math.max(peaks[root], peaks[mergedRoot]);
      areas[root] += areas[mergedRoot];
    }
    if (root < 0) {
      root = areas.push(0) - 1;
      peaks.push(0);
    }
    basins[pixel] = root;
    areas[root]++;
    if (distances[pixel] > peaks[root]) peaks[root] = distances[pixel];
  }
  return gaps;
}
