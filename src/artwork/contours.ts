// Traces the isolines of a scalar field (marching squares).

import { simplifyToBends } from '../grids/tilings/organic/trace-cells.js';

/**
 * Returns the outlines of the 4-connected areas in which `values` exceed `threshold`, as closed polygons of interleaved
 * x and y. The center of the top left pixel is 0, 0. Outer outlines run clockwise and holes anticlockwise.
 *
 * @param width - The row length of `values`.
 * @param tolerance - The maximum distance, in pixels, of a polygon from its isoline.
 */
export function traceContours(values: Float32Array, width: number, threshold: number, tolerance: number): number[][] {
  const height = values.length / width;
  const isInGrid = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < width && y < height;
  const isInside = (x: number, y: number): boolean => isInGrid(x, y) && values[y * width + x] > threshold;
  // Per pixel: whether its top edge has been traced. Every outline has such an edge.
  const isTraced = new Uint8Array(values.length);

  const traceRing = (firstX: number, firstY: number): number[] => {
    const points: number[] = [];
    // The walk has the direction `dx`, `dy`, with the inside pixel `x`, `y` on its right. Negating 0 would
    // give -0, which makes V8 treat every index as a double.
    let [x, y, dx, dy] = [firstX, firstY, 1, 0];
    do {
      const value = values[y * width + x];
      const offset = isInGrid(x + dy, y - dx) ? (value - threshold) / (value - values[(y - dx) * width + x + dy]) : 0.5;
      points.push(x + offset * dy, y - offset * dx);
      if (dx === 1) isTraced[y * width + x] = 1;
      if (!isInside(x + dx, y + dy)) [dx, dy] = [0 - dy, dx];
      else if (isInside(x + dx + dy, y + dy - dx)) [x, y, dx, dy] = [x + dx + dy, y + dy - dx, dy, 0 - dx];
      else [x, y] = [x + dx, y + dy];
    } while (x !== firstX || y !== firstY || dx !== 1);
    return [points[0], points[1], ...simplifyToBends([...points, points[0], points[1]], tolerance)];
  };

  const rings: number[][] = [];
  for (let pixel = 0; pixel < values.length; pixel++) {
    if (values[pixel] <= threshold || isTraced[pixel] || (pixel >= width && values[pixel - width] > threshold))
      continue;
    const ring = traceRing(pixel % width, Math.floor(pixel / width));
    if (ring.length >= 6) rings.push(ring);
  }
  return rings;
}
