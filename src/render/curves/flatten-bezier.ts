import type { Path } from '../path.js';

/** The x and y coordinates of a cubic Bézier curve's start point, two control points and end point. */
export type CubicBezier = readonly [number, number, number, number, number, number, number, number];

/** Approximates a curve with line segments that deviate from it by at most `tolerance` (Wang's formula). */
export function flattenCubicBezier(
  path: Pick<Path, 'lineTo'>,
  [x0, y0, x1, y1, x2, y2, x3, y3]: CubicBezier,
  tolerance: number,
): void {
  const maxSquaredSecondDifference = Math.max(
    (x0 - 2 * x1 + x2) ** 2 + (y0 - 2 * y1 + y2) ** 2,
    (x1 - 2 * x2 + x3) ** 2 + (y1 - 2 * y2 + y3) ** 2,
  );
  const segmentCount = Math.ceil(Math.sqrt((0.75 * Math.sqrt(maxSquaredSecondDifference)) / tolerance));
  for (let segmentIndex = 1; segmentIndex < segmentCount; segmentIndex++) {
    const t = segmentIndex / segmentCount;
    const u = 1 - t;
    const a = u * u * u;
    const b = 3 * u * u * t;
    const c = 3 * u * t * t;
    const d = t * t * t;
    path.lineTo(a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3);
  }
  path.lineTo(x3, y3);
}
