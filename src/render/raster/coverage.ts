import type { Point } from '../../core/topology.js';
import type { Layer, LayerPart } from '../layer.js';
import type { Layout } from '../layout.js';
import { ActiveEdgeTable } from './active-edge-table.js';
import { FlattenedPath } from './flattened-path.js';

/** The minimum passage width, in pixels, that does not blur into adjacent slanted or curved walls. */
export const MIN_ANTIALIASED_PASSAGE = 5;

/**
 * Raises each entry of `coverage` to the layer's coverage (0 to 255) of that pixel in scanline `y`. Returns false if no
 * entry can have changed. Must be called for each scanline from top to bottom.
 */
export type CoverageRenderer = (coverage: Uint8Array, y: number) => boolean;

/** A layer of a raster image. `renderCoverage`, if set, replaces tracing `parts`, and requires zeroed `coverage`. */
export type RasterLayer = Layer & { readonly renderCoverage?: CoverageRenderer };

/**
 * Adds the coverage of the pixels at height `y` that are within `radius` of the segment at `offset` in `coordinates`.
 * Returns whether the segment may also cover the next scanline.
 */
function addSegmentCoverage(
  coverage: Uint8Array,
  coordinates: Float64Array,
  offset: number,
  y: number,
  radius: number,
): boolean {
  // Below, integer x values are pixel centers, and y is relative to the start of the segment.
  const x0 = coordinates[offset] - 0.5;
  const relativeY = y - coordinates[offset + 1];
  const deltaX = coordinates[offset + 2] - coordinates[offset];
  const deltaY = coordinates[offset + 3] - coordinates[offset + 1];
  // Only the part of the segment within `radius` of this scanline can cover it.
  const inverseDeltaY = 1 / (Math.abs(deltaY) < 1e-6 ? 1e-6 : deltaY);
  const firstClipX = x0 + deltaX * clampToUnit((relativeY - radius) * inverseDeltaY);
  const secondClipX = x0 + deltaX * clampToUnit((relativeY + radius) * inverseDeltaY);
  const firstX = (Math.min(firstClipX, secondClipX) - radius + 1) | 0;
  const lastX = Math.min(coverage.length - 1, (Math.max(firstClipX, secondClipX) + radius) | 0);
  const inverseSquaredLength = 1 / (deltaX * deltaX + deltaY * deltaY || 1);
  for (let x = Math.max(0, firstX); x <= lastX; x++) {
    // Skip fully covered pixels, which are common because the segments of a flattened curve overlap.
    if (coverage[x] === 255) continue;
    const projection = clampToUnit(((x - x0) * deltaX + relativeY * deltaY) * inverseSquaredLength);
    const distanceX = x - x0 - projection * deltaX;
    const distanceY = relativeY - projection * deltaY;
    const alpha = (255 * clampToUnit(radius - Math.sqrt(distanceX * distanceX + distanceY * distanceY)) + 0.5) | 0;
    coverage[x] = Math.max(alpha, coverage[x]);
  }
  return relativeY + 1 < radius + Math.max(0, deltaY);
}

/** Clamps `value` to the range 0 to 1. It is branchless, to avoid branch mispredictions. */
function clampToUnit(value: number): number {
  return (Math.abs(value) - Math.abs(value - 1) + 1) / 2;
}

/** Returns the coverage renderer that strokes `segments` with round caps. */
function createStrokeRenderer(segments: FlattenedPath, thickness: number, height: number): CoverageRenderer {
  const { coordinates } = segments;
  const radius = thickness / 2 + 0.5;
  const edgeTable = new ActiveEdgeTable(segments, radius, height);
  const { active } = edgeTable;
  return (coverage, line) => {
    const activeCount = edgeTable.advanceToScanline(line);
    let remainingCount = 0;
    for (let index = 0; index < activeCount; index++) {
      active[remainingCount] = active[index];
      remainingCount += Number(addSegmentCoverage(coverage, coordinates, active[index], line + 0.5, radius));
    }
    edgeTable.count = remainingCount;
    return activeCount > 0;
  };
}

/**
 * Adds the signed area of one edge within scanline `line` to `coverageDeltas`, whose prefix sums are the coverage of
 * each pixel.
 */
function addEdgeCoverage(coverageDeltas: Float32Array, coordinates: Float64Array, offset: number, line: number): void {
  const relativeY = line - coordinates[offset + 1];
  const top = clampToUnit(-relativeY);
  const bottom = clampToUnit(coordinates[offset + 3] - line);
  if (Math.abs(top - bottom) < 1e-9) return;
  const slope = (coordinates[offset + 2] - coordinates[offset]) / (coordinates[offset + 3] - coordinates[offset + 1]);
  const topX = coordinates[offset] + slope * (relativeY + top);
  const bottomX = coordinates[offset] + slope * (relativeY + bottom);
  const maxX = coverageDeltas.length - 2;
  const left = Math.min(maxX, Math.max(0, Math.min(topX, bottomX)));
  const right = Math.min(maxX, Math.max(0, topX, bottomX));
  for (let x = left | 0; x <= right; x++) {
    const from = Math.max(left, x);
    const to = Math.min(right, x + 1);
    const signedHeight = (bottom - top) * (right > left ? (to - from) / (right - left) : 1);
    const leftFraction = (from + to) / 2 - x;
    coverageDeltas[x] += signedHeight * (1 - leftFraction);
    coverageDeltas[x + 1] += signedHeight * leftFraction;
  }
}

/** Raises `coverage` to the prefix sums of `coverageDeltas` from `firstX` to `endX`, and zeroes those deltas. */
function accumulateCoverage(coverage: Uint8Array, coverageDeltas: Float32Array, firstX: number, endX: number): void {
  for (let x = firstX, signedCoverage = 0, alpha = 0; x < endX; x++) {
    if (coverageDeltas[x] !== 0) {
      signedCoverage += coverageDeltas[x];
      coverageDeltas[x] = 0;
      alpha = (255 * Math.min(1, Math.abs(signedCoverage)) + 0.5) | 0;
    }
    if (alpha > coverage[x]) coverage[x] = alpha;
  }
}

/** Returns the coverage renderer that fills closed paths. A hole must wind opposite to the shape around it. */
function createFillRenderer(segments: FlattenedPath, { width, height }: Layout): CoverageRenderer {
  const { coordinates } = segments;
  const edgeTable = new ActiveEdgeTable(segments, 0.5, height);
  const { active } = edgeTable;
  const coverageDeltas = new Float32Array(width + 2);
  // A marker or an icon spans only a few pixels of the scanline.
  let [minX, maxX] = [width - 1, 0];
  for (let index = 0; index < 4 * segments.count; index += 2) {
    minX = Math.min(minX, coordinates[index]);
    maxX = Math.max(maxX, coordinates[index]);
  }
  const [firstX, endX] = [Math.max(0, Math.floor(minX) - 1) | 0, Math.min(width, Math.ceil(maxX) + 2) | 0];
  return (coverage, line) => {
    const activeCount = edgeTable.advanceToScanline(line);
    if (activeCount === 0) return false;
    edgeTable.count = 0;
    for (let index = 0; index < activeCount; index++) {
      const offset = active[index];
      addEdgeCoverage(coverageDeltas, coordinates, offset, line);
      if (Math.max(coordinates[offset + 1], coordinates[offset + 3]) > line + 1) active[edgeTable.count++] = offset;
    }
    accumulateCoverage(coverage, coverageDeltas, firstX, endX);
    return true;
  };
}

function flattenParts(parts: Iterable<LayerPart>, { pitch, inset }: Layout, origin?: Point): FlattenedPath {
  const segments = new FlattenedPath(pitch, inset);
  for (const part of parts) part.trace(segments);
  if (origin) for (let index = 0; index < 4 * segments.count; index++) segments.coordinates[index] -= origin[index & 1];
  return segments;
}

/** Returns the coverage renderer of a solid-color layer. `origin` is the image position of the first pixel. */
export function createCoverageRenderer(
  { pen, parts, renderCoverage }: RasterLayer,
  layout: Layout,
  origin?: Point,
): CoverageRenderer {
  if (renderCoverage) return renderCoverage;
  const segments = flattenParts(parts, layout, origin);
  return pen
    ? createStrokeRenderer(segments, pen.width * layout.pitch, layout.height)
    : createFillRenderer(segments, layout);
}
