import { UnionFind } from '../../../core/structures/union-find.js';
import { getSquaredSegmentDistance } from '../../table/polygon.js';

/** A rasterized shape. It has empty padding, so every pixel inside the shape has eight neighbours. */
export interface CoverageBitmap {
  readonly width: number;
  /** The number of pixels per cell pitch. */
  readonly scale: number;
  /** The width of the empty border on each side of the shape, in pixels. */
  readonly padding: number;
  /**
   * The coverage of each pixel, from 0 to 1. The outline is the isoline at `COVERAGE_THRESHOLD`, which has subpixel
   * precision.
   */
  readonly coverage: Float32Array;
}

/** A pixel whose coverage exceeds this value is inside the shape. */
export const COVERAGE_THRESHOLD = 0.5;

/**
 * Returns the distance, in pixels, from the center of `pixel` to the outline, in the direction of the adjacent
 * `outsidePixel`. `pixel` must be inside the shape.
 */
export function interpolateOutline(coverage: Float32Array, pixel: number, outsidePixel: number): number {
  return (coverage[pixel] - COVERAGE_THRESHOLD) / (coverage[pixel] - coverage[outsidePixel]);
}

/** Blurs the coverage in place with a 3x3 binomial kernel. Each pass adds 0.5 square pixels to the variance. */
export function blurBitmap({ width, coverage }: Pick<CoverageBitmap, 'width' | 'coverage'>, passCount: number): void {
  const horizontalSums = new Float32Array(coverage.length);
  const first = 2 * width;
  const end = coverage.length - 2 * width;
  for (let pass = 0; pass < passCount; pass++) {
    for (let index = first; index < end; index++)
      horizontalSums[index] = coverage[index - 1] + 2 * coverage[index] + coverage[index + 1];
    for (let index = first; index < end; index++)
      coverage[index] =
        (horizontalSums[index - width] + 2 * horizontalSums[index] + horizontalSums[index + width]) / 16;
  }
}

/**
 * Applies a two-pass chamfer distance transform in place: lowers each value to a neighbour's value plus the distance to
 * that neighbour. Returns `distances`.
 */
export function propagateDistances(distances: Float32Array, width: number): Float32Array {
  const innerPixelCount = distances.length - 2 * width - 2;
  for (const direction of [1, -1]) {
    const rowStep = direction * width;
    for (
      let count = 0, index = direction > 0 ? width + 1 : width + innerPixelCount;
      count < innerPixelCount;
      count++, index += direction
    ) {
      if (distances[index] === 0) continue;
      const straightDistance = Math.min(distances[index - direction], distances[index - rowStep]) + 1;
      const diagonalDistance = Math.min(distances[index - rowStep - 1], distances[index - rowStep + 1]) + Math.SQRT2;
      distances[index] = Math.min(distances[index], straightDistance, diagonalDistance);
    }
  }
  return distances;
}

/** Returns each pixel's distance to the outline, in pixels, or 0 for a pixel outside the shape. */
export function computeDepths({ width, coverage }: CoverageBitmap): Float32Array {
  const depths = new Float32Array(coverage.length);
  for (let index = 0; index < coverage.length; index++) {
    if (coverage[index] <= COVERAGE_THRESHOLD) continue;
    const minCoverage = Math.min(
      coverage[index - 1],
      coverage[index + 1],
      coverage[index - width],
      coverage[index + width],
    );
    depths[index] =
      minCoverage > COVERAGE_THRESHOLD
        ? coverage.length
        : (coverage[index] - COVERAGE_THRESHOLD) / (coverage[index] - minCoverage);
  }
  return propagateDistances(depths, width);
}

/** A 4-connected component of pixels. */
export interface PixelComponent {
  readonly firstPixel: number;
  area: number;
  /** The mean column index of the component's pixels. */
  meanX: number;
  /** The approximate height of the component, in rows. */
  rowSpan: number;
}

/**
 * Labels the connected components of the pixels whose value is above `threshold`, or of the other pixels if `isAbove`
 * is false. In `labels`, a pixel has its component's index plus 1, or 0.
 */
export function labelComponents(
  values: Float32Array,
  threshold: number,
  width: number,
  isAbove = true,
): { components: PixelComponent[]; labels: Int32Array } {
  // The horizontal runs of selected pixels: the first pixel of each, and the index after its last pixel.
  const starts: number[] = [];
  const ends: number[] = [];
  for (let pixel = 0; pixel < values.length; pixel++) {
    if (values[pixel] > threshold !== isAbove) continue;
    starts.push(pixel);
    while (pixel < values.length && values[pixel] > threshold === isAbove) pixel++;
    ends.push(pixel);
  }
  const sets = new UnionFind(starts.length);
  for (let upper = 0, lower = 0; lower < starts.length; ) {
    if (starts[upper] + width < ends[lower] && starts[lower] < ends[upper] + width) sets.unite(upper, lower);
    if (ends[upper] + width < ends[lower]) upper++;
    else lower++;
  }
  const labels = new Int32Array(values.length);
  const components: PixelComponent[] = [];
  starts.forEach((firstPixel, run) => {
    // The root of a set is its first run, so it is labelled before the others.
    const label = labels[starts[sets.find(run)]] || components.push({ firstPixel, area: 0, meanX: 0, rowSpan: 0 });
    const component = components[label - 1];
    const length = ends[run] - firstPixel;
    labels.fill(label, firstPixel, ends[run]);
    component.rowSpan = (firstPixel - component.firstPixel) / width;
    component.area += length;
    component.meanX += length * ((firstPixel % width) + (length - 1) / 2);
  });
  for (const component of components) component.meanX /= component.area;
  return { components, labels };
}

/** Sets `values` to `value` in each component of a result of `labelComponents` that satisfies `isSelected`. */
export function fillComponents(
  values: Float32Array,
  { components, labels }: ReturnType<typeof labelComponents>,
  isSelected: (component: PixelComponent) => boolean,
  value: number,
): void {
  const selection = components.map(isSelected);
  if (!selection.includes(true)) return;
  for (let index = 0; index < values.length; index++)
    if (labels[index] !== 0 && selection[labels[index] - 1]) values[index] = value;
}

/** Draws a line with round caps from pixel `from` to pixel `to`. `radius` is half its width, in pixels. */
export function drawThickLine(
  { width, coverage }: Pick<CoverageBitmap, 'width' | 'coverage'>,
  from: number,
  to: number,
  radius: number,
): void {
  const dx = (to % width) - (from % width);
  const dy = Math.floor(to / width) - Math.floor(from / width);
  const stepCount = Math.max(Math.abs(dx), Math.abs(dy), 1);
  const halfExtent = Math.ceil(radius + 1);
  for (let step = from === to ? 1 : 0; step <= stepCount; step++) {
    const x = Math.round((dx * step) / stepCount);
    const y = Math.round((dy * step) / stepCount);
    for (let row = y - halfExtent; row <= y + halfExtent; row++) {
      for (let column = x - halfExtent; column <= x + halfExtent; column++) {
        const index = from + row * width + column;
        const distance = Math.sqrt(getSquaredSegmentDistance(column, row, 0, 0, dx, dy));
        coverage[index] = Math.max(coverage[index], Math.min(1, COVERAGE_THRESHOLD + (radius - distance) / 2));
      }
    }
  }
}
