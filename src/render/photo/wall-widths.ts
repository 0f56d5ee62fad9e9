// Chooses the width of each wall of a carved maze, so that the ink around it matches the tone of the photograph.

import { MAX_PHOTO_TONE } from '../../core/artwork.js';
import { getVectorLength } from '../../core/topology.js';
import { MIN_WALL_WIDTH, PHOTO_DOOR_WIDTH, WALL_WIDTHS } from './proportions.js';
import { getCenterLineDistance, type SmoothedGeometry } from './smooth-walls.js';
import { isBorderPoint, type WallNetwork } from './wall-network.js';

/** The fraction of the area that walls cover in white and in black parts of the photograph. */
const MIN_COVERAGE = 0.04;
const MAX_COVERAGE = 0.55;
/** The weight of the squared tone. It keeps light tones such as skin light, and compensates for dot gain in print. */
const QUADRATIC_WEIGHT = 0.3;
/** The minimum width of the outer wall where it fits, in cell pitches, so that its gaps are easy to see. */
const MIN_FRAME_WIDTH = 0.145;
const CORRECTION_ROUNDS = 3;

function getTargetCoverage(tone: number): number {
  const fraction = tone / MAX_PHOTO_TONE;
  return MIN_COVERAGE + (MAX_COVERAGE - MIN_COVERAGE) * fraction * (1 - QUADRATIC_WEIGHT * (1 - fraction));
}

/** Returns, for each segment, the largest width that leaves `PHOTO_DOOR_WIDTH` around all passages near it. */
function computeMaxWidths(network: WallNetwork, geometry: SmoothedGeometry): Float64Array {
  const { segments, pointCells } = network;
  const lastSegments = new Int32Array(geometry.centers.length / 2).fill(-1);
  return new Float64Array(segments.length / 2).map((_, segment) => {
    const from = segments[2 * segment];
    const to = segments[2 * segment + 1];
    let maxWidth = WALL_WIDTHS[WALL_WIDTHS.length - 1];
    for (let end = 0; end < 2; end++) {
      const point = segments[2 * segment + end];
      for (let index = pointCells.starts[point]; index < pointCells.starts[point + 1]; index++) {
        const cell = pointCells.items[index];
        if (lastSegments[cell] === segment) continue;
        lastSegments[cell] = segment;
        maxWidth = Math.min(maxWidth, 2 * getCenterLineDistance(network, geometry, cell, from, to) - PHOTO_DOOR_WIDTH);
      }
    }
    return maxWidth;
  });
}

/** Returns, for each point, the ink area that it requires: an equal part of each of its cells, at the point's tone. */
function computeTargetInk({ cellPoints }: WallNetwork, points: Float64Array, coverages: Float64Array): Float64Array {
  const { starts, items } = cellPoints;
  const targetInk = new Float64Array(coverages.length);
  for (let cell = 0; cell < starts.length - 1; cell++) {
    let area = 0;
    for (
      let corner = starts[cell], from = items[starts[cell + 1] - 1];
      corner < starts[cell + 1];
      from = items[corner++]
    )
      area += (points[2 * from] * points[2 * items[corner] + 1] - points[2 * items[corner]] * points[2 * from + 1]) / 2;
    for (let corner = starts[cell]; corner < starts[cell + 1]; corner++)
      targetInk[items[corner]] += (coverages[items[corner]] * area) / (starts[cell + 1] - starts[cell]);
  }
  return targetInk;
}

/** Returns, for each point, a weighted sum of `values` over the points of its cells. */
function sumAroundPoints({ cellPoints: { starts, items } }: WallNetwork, values: Float64Array): Float64Array {
  const sums = new Float64Array(values.length);
  for (let cell = 0; cell < starts.length - 1; cell++) {
    let sum = 0;
    for (let corner = starts[cell]; corner < starts[cell + 1]; corner++) sum += values[items[corner]];
    for (let corner = starts[cell]; corner < starts[cell + 1]; corner++) sums[items[corner]] += sum;
  }
  return sums;
}

/** Returns, for each segment of `network`, the index of its width in `WALL_WIDTHS`. */
export function chooseWallWidths(
  network: WallNetwork,
  geometry: SmoothedGeometry,
  tones: readonly number[],
): Uint8Array {
  const { segments, pointSegments } = network;
  const { points } = geometry;
  const coverages = Float64Array.from(tones).map(getTargetCoverage);
  const maxWidths = computeMaxWidths(network, geometry);
  const targetSums = sumAroundPoints(network, computeTargetInk(network, points, coverages));
  const widths = maxWidths.map((maxWidth, segment) =>
    Math.min(maxWidth, (coverages[segments[2 * segment]] + coverages[segments[2 * segment + 1]]) / 2),
  );
  for (let round = 0; round < CORRECTION_ROUNDS; round++) {
    const ink = new Float64Array(tones.length);
    for (let offset = 0; offset < segments.length; offset++) {
      const point = segments[offset];
      const other = segments[offset ^ 1];
      const width = widths[offset >> 1];
      const length = getVectorLength(
        points[2 * point] - points[2 * other],
        points[2 * point + 1] - points[2 * other + 1],
      );
      // A free end adds a round cap, and the walls of a junction overlap.
      const wallCount = pointSegments.starts[point + 1] - pointSegments.starts[point];
      ink[point] += (width * length) / 2 + (wallCount === 1 ? 0.39 : wallCount === 2 ? 0 : -0.14) * width * width;
    }
    const inkSums = sumAroundPoints(network, ink);
    for (let segment = 0; segment < widths.length; segment++) {
      const from = segments[2 * segment];
      const to = segments[2 * segment + 1];
      const gain = (targetSums[from] + targetSums[to]) / (inkSums[from] + inkSums[to]);
      const minWidth = isBorderPoint(network, from) && isBorderPoint(network, to) ? MIN_FRAME_WIDTH : MIN_WALL_WIDTH;
      widths[segment] = Math.min(maxWidths[segment], Math.max(minWidth, gain * widths[segment]));
    }
  }
  return Uint8Array.from(widths, (width, segment) => {
    let level = 0;
    while (WALL_WIDTHS[level + 1] <= maxWidths[segment] && WALL_WIDTHS[level] + WALL_WIDTHS[level + 1] < 2 * width)
      level++;
    return level;
  });
}
