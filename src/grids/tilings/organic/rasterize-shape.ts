import { createEmptyMaskError } from '../../../core/errors.js';
import type { MeshLayout, ShapeSampler } from '../../../core/grid.js';
import { connectComponents } from './connect-components.js';
import {
  blurBitmap,
  COVERAGE_THRESHOLD,
  type CoverageBitmap,
  computeDepths,
  drawThickLine,
  fillComponents,
  labelComponents,
  propagateDistances,
} from './coverage-bitmap.js';

/**
 * The target pixel count of the bitmap. A small maze gets more pixels per cell, because its cells are printed larger.
 */
const TARGET_PIXEL_COUNT = 50_000;
/** The minimum resolution, in pixels per cell pitch. */
const MIN_SCALE = 5;
/** The maximum resolution, in pixels per cell pitch. */
const MAX_SCALE = 24;

/**
 * The distance from the outline, in cell pitches, at which a passage fits. Pixels at least this deep form the core of
 * the shape.
 */
export const CORE_DEPTH = 0.29;
/**
 * The maximum length of a tip beyond the core, in cell pitches, that is not thickened. It keeps the points of a star
 * sharp.
 */
const MAX_TIP_LENGTH = 0.9;
/** Holes with a smaller area, in square pitches, are filled. */
const MIN_HOLE_AREA = 0.06;
/**
 * The coverage threshold at which a small component, such as the tip of a sharp point, counts as attached to the shape
 * and is not reported as a speck.
 */
const FAINT_COVERAGE = 0.05;

function sampleCoverage({ width, scale, padding, coverage }: CoverageBitmap, shape: ShapeSampler): void {
  const samplesPerAxis = Math.max(2, Math.min(6, Math.ceil(1 / (scale * shape.pixelSize || 0.5))));
  const samplesPerPitch = scale * samplesPerAxis;
  const sampleWeight = 1 / (samplesPerAxis * samplesPerAxis);
  for (let row = 0; row + 0.5 < shape.height * samplesPerPitch; row++) {
    const getCoverageAt = shape.createRowSampler((row + 0.5) / samplesPerPitch);
    const rowStart = (padding + Math.floor(row / samplesPerAxis)) * width + padding;
    for (let column = 0; column + 0.5 < shape.width * samplesPerPitch; column++)
      coverage[rowStart + ((column / samplesPerAxis) | 0)] +=
        sampleWeight * getCoverageAt((column + 0.5) / samplesPerPitch);
  }
}

/**
 * Erases components and fills holes that are small enough to be noise. Returns the number of erased components,
 * excluding those that faint coverage connected to a remaining one.
 */
function removeSpecks({ width, scale, coverage }: CoverageBitmap): number {
  const { components, labels } = labelComponents(coverage, COVERAGE_THRESHOLD, width);
  if (components.length === 0) throw createEmptyMaskError();
  const maxArea = components.reduce((maximum, { area }) => Math.max(maximum, area), 0);
  const minArea = Math.min(maxArea / 8, Math.max(0.1 * scale * scale, Math.min(scale * scale, maxArea / 500)));
  const smallComponents = components.filter(({ area }) => area < minArea);
  const faintLabels = smallComponents.length > 0 ? labelComponents(coverage, FAINT_COVERAGE, width).labels : labels;
  const retainedLabels = new Set(
    components.filter(({ area }) => area >= minArea).map(({ firstPixel }) => faintLabels[firstPixel]),
  );
  fillComponents(coverage, { components, labels }, ({ area }) => area < minArea, 0);
  const holes = labelComponents(coverage, COVERAGE_THRESHOLD, width, false);
  fillComponents(coverage, holes, ({ area }) => area < MIN_HOLE_AREA * scale * scale, 1);
  return smallComponents.filter(({ firstPixel }) => !retainedLabels.has(faintLabels[firstPixel])).length;
}

/** Widens each thin part of the shape, such as a tail, by drawing discs of `radius` pixels along its medial axis. */
function thickenThinParts(bitmap: CoverageBitmap, radius: number): void {
  const { width, scale } = bitmap;
  const depths = computeDepths(bitmap);
  const coreDistances = new Float32Array(depths.length);
  for (let index = 0; index < depths.length; index++)
    if (depths[index] <= CORE_DEPTH * scale) coreDistances[index] = depths.length;
  propagateDistances(coreDistances, width);
  const isOnMedialAxis = (index: number): boolean =>
    [1, width - 1, width, width + 1].every(
      (step) => Math.max(depths[index - step], depths[index + step]) < depths[index] + 0.4,
    );
  for (let index = 0; index < depths.length; index++) {
    if (depths[index] !== 0 && coreDistances[index] >= MAX_TIP_LENGTH * scale && isOnMedialAxis(index))
      drawThickLine(bitmap, index, index, radius);
  }
}

/**
 * Rasterizes `shape`, or a rectangle of `gridWidth` by `gridHeight` pitches if `shape` is omitted. The result is
 * connected, and wide enough for a passage throughout.
 */
export function rasterizeShape(
  gridWidth: number,
  gridHeight: number,
  shape?: ShapeSampler,
): { bitmap: CoverageBitmap } & Pick<MeshLayout, 'repairs'> {
  const [shapeWidth, shapeHeight] = shape ? [shape.width, shape.height] : [gridWidth, gridHeight];
  const scale = Math.max(
    MIN_SCALE,
    Math.min(MAX_SCALE, Math.floor(Math.sqrt(TARGET_PIXEL_COUNT / shapeWidth / shapeHeight))),
  );
  const padding = shape ? scale + 2 : 2;
  const [width, height] = [shapeWidth, shapeHeight].map((length) => Math.ceil(length * scale) + 2 * padding);
  const bitmap: CoverageBitmap = { width, scale, padding, coverage: new Float32Array(width * height) };
  if (!shape) {
    for (let row = padding; row < height - padding; row++)
      bitmap.coverage.fill(1, row * width + padding, (row + 1) * width - padding);
    return { bitmap };
  }
  sampleCoverage(bitmap, shape);
  // Blur enough to smooth the staircase edges of the shape's source pixels.
  const blurSigma = scale * Math.min(0.4, 0.8 * shape.pixelSize);
  blurBitmap(bitmap, Math.round(2 * blurSigma * blurSigma));
  const speckCount = removeSpecks(bitmap);
  const radius = CORE_DEPTH * scale + 1;
  thickenThinParts(bitmap, radius);
  const bridgeCount = connectComponents(bitmap, CORE_DEPTH * scale, radius);
  blurBitmap(bitmap, Math.ceil(scale / 8));
  // Blurring may have closed a narrow gap into a hole, or detached a small fragment.
  removeSpecks(bitmap);
  return { bitmap, repairs: { bridges: bridgeCount, specks: speckCount } };
}
