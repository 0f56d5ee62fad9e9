// Scans of the pixel labels by horizontal runs. Runs of final labels are cached, so the cost of a regeneration round
// depends little on the pixels that it does not change.

import { type AssignmentBuffers, UNAVAILABLE } from './nearest-site.js';

/** The squared distance of a pixel that is inside the shape and has no site yet. */
export const INFINITE_DISTANCE = 2 ** 60;
const MAX_RUN_LENGTH = 255;

export interface LabelRuns extends AssignmentBuffers {
  /** At the first pixel of a horizontal run of one final label: its length. Elsewhere 0. */
  readonly runLengths: Uint8Array;
}

/**
 * Returns three values for each of `regionCount` regions: its area, and the sums of its pixels' x and y. Caches the
 * runs that are final.
 */
export function sumRuns({ width, labels, squaredDistances, runLengths }: LabelRuns, regionCount: number): Float64Array {
  const sums = new Float64Array(3 * regionCount);
  for (let pixel = 0, length = 0; pixel < labels.length; pixel += length) {
    const label = labels[pixel];
    length = runLengths[pixel];
    if (length === 0) {
      const maxEnd = Math.min(pixel + MAX_RUN_LENGTH, labels.length);
      const squaredDistance = squaredDistances[pixel];
      let end = pixel + 1;
      // Of the pixels without a label, those outside the shape are final, and the others are not.
      while (end < maxEnd && labels[end] === label && (label >= 0 || squaredDistances[end] === squaredDistance)) end++;
      length = end - pixel;
      if (squaredDistance === UNAVAILABLE) runLengths[pixel] = length;
    }
    if (label < 0) continue;
    const y = (pixel / width) | 0;
    sums[3 * label] += length;
    sums[3 * label + 1] += length * (pixel - y * width + (length - 1) / 2);
    sums[3 * label + 2] += length * y;
  }
  return sums;
}

/** Replaces each label by its entry in `newLabels`. Pixels whose new label is -1 become available for assignment. */
export function relabelRuns({ labels, squaredDistances, runLengths }: LabelRuns, newLabels: readonly number[]): void {
  for (let pixel = 0, end = 0; pixel < labels.length; pixel = end) {
    const label = labels[pixel];
    end = pixel + (runLengths[pixel] || 1);
    if (label < 0 || newLabels[label] === label) continue;
    const newLabel = newLabels[label];
    for (let index = pixel; index < end; index++) {
      labels[index] = newLabel;
      if (newLabel >= 0) continue;
      squaredDistances[index] = INFINITE_DISTANCE;
      runLengths[index] = 0;
    }
  }
}
