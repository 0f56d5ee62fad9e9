// Finds the direction of the contours at each point of a photograph, from its structure tensor, and its subject.

import { getVectorLength, type Point } from '../../core/topology.js';
import { blurField, clamp, type Field, getSamplePosition, mapField, SAMPLES_PER_PITCH, sampleField } from './field.js';

/**
 * The blur radius, in cell pitches, and the weight of each scale of the structure tensor. The coarse scales extend the
 * direction of a contour into the plain areas beside it.
 */
const TENSOR_SCALES = [
  [1.5, 1],
  [5, 0.6],
  [16, 0.3],
];
/** The gradient, in tone per cell pitch, at which the strength of a contour is 0.5. */
const HALF_STRENGTH_GRADIENT = 0.03;
/** The minimum distance of the subject from each border, as a fraction of the side length. */
const SUBJECT_MARGIN = 0.3;

export interface ContourFlow {
  /** The dominant gradient as a vector with twice its angle, so that opposite gradients add up instead of cancelling. */
  readonly doubledGradient: readonly [x: Field, y: Field];
  /** How pronounced the contour is, from 0 in a plain or isotropic area to 1. */
  readonly strengths: Field;
  /** The center of the most detailed area near the middle of the image, in cell pitches. */
  readonly subject: Point;
}

function blurAtAllScales(field: Field): Field {
  const sums = mapField(field, () => 0);
  for (const [radius, weight] of TENSOR_SCALES) {
    const { values } = blurField(field, radius);
    for (let index = 0; index < values.length; index++) sums.values[index] += weight * values[index];
  }
  return sums;
}

function findSubject(gradientLengths: Field): Point {
  const [width, height] = [gradientLengths.width / SAMPLES_PER_PITCH, gradientLengths.height / SAMPLES_PER_PITCH];
  // The square root favors an area with many contours, such as a face, over one strong edge.
  const { values } = blurField(mapField(gradientLengths, Math.sqrt), Math.min(width, height) / 10);
  let subject: Point = [width / 2, height / 2];
  let maxScore = 0;
  for (let index = 0; index < values.length; index++) {
    const [x, y] = getSamplePosition(gradientLengths, index);
    const [dx, dy] = [x / width - 0.5, y / height - 0.5];
    const score = values[index] * (1 - 5 * (dx * dx + dy * dy));
    if (score > maxScore && Math.max(Math.abs(dx), Math.abs(dy)) <= 0.5 - SUBJECT_MARGIN)
      [subject, maxScore] = [[x, y], score];
  }
  return subject;
}

export function computeContourFlow(tones: Field): ContourFlow {
  const { width, values } = blurField(tones, 0.5);
  const dx = mapField(tones, (_, index) =>
    index % width > 0 && (index + 1) % width > 0 ? values[index + 1] - values[index - 1] : 0,
  );
  const dy = mapField(tones, (_, index) =>
    index >= width && index + width < values.length ? values[index + width] - values[index - width] : 0,
  ).values;
  const doubledX = blurAtAllScales(mapField(dx, (x, index) => x * x - dy[index] * dy[index]));
  const doubledY = blurAtAllScales(mapField(dx, (x, index) => 2 * x * dy[index]));
  return {
    doubledGradient: [doubledX, doubledY],
    strengths: mapField(doubledX, (x, index) => {
      const gradient = Math.sqrt(getVectorLength(x, doubledY.values[index]));
      return gradient / (gradient + HALF_STRENGTH_GRADIENT);
    }),
    subject: findSubject(mapField(dx, (x, index) => getVectorLength(x, dy[index]))),
  };
}

/** Returns a unit vector along the contour at `x`, `y`, in cell pitches. Its sign is arbitrary. */
export function getContourDirection({ doubledGradient }: ContourFlow, x: number, y: number): Point {
  const doubledX = sampleField(doubledGradient[0], x, y);
  const doubledY = sampleField(doubledGradient[1], x, y);
  const cosine = clamp(doubledX / getVectorLength(doubledX, doubledY) || 0, -1, 1);
  // The half-angle formulas give the gradient, and the contour is perpendicular to it.
  return [(doubledY < 0 ? 1 : -1) * Math.sqrt((1 - cosine) / 2), Math.sqrt((1 + cosine) / 2)];
}
