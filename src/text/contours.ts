import type { Glyph } from 'fontkit';
import type { Point } from '../core/topology.js';
import type { Box } from '../grids/box.js';

/** Closed polygons. A hole has the opposite winding direction to the polygon that contains it. */
export type Contours = readonly (readonly Point[])[];

/** The default maximum distance, in em, between a curve and the line segments that approximate it. */
export const DEFAULT_FLATNESS = 0.0006;

/** Returns the coordinate on `axis` at parameter `t` of the Bézier curve of `degree` that starts at `points[first]`. */
function evaluateBezier(points: readonly Point[], first: number, degree: number, axis: number, t: number): number {
  // De Casteljau's algorithm.
  const from = degree > 1 ? evaluateBezier(points, first, degree - 1, axis, t) : points[first][axis];
  const to = degree > 1 ? evaluateBezier(points, first + 1, degree - 1, axis, t) : points[first + 1][axis];
  return from + t * (to - from);
}

/** Approximates a line or Bézier curve by a polyline with tolerance `flatness`. The result omits the start point. */
export function flattenBezier(controlPoints: readonly Point[], flatness: number): Point[] {
  const degree = controlPoints.length - 1;
  let maxSecondDifference = 0;
  for (let index = 2; index <= degree; index++) {
    const [previous, middle, next] = [controlPoints[index - 2], controlPoints[index - 1], controlPoints[index]];
    maxSecondDifference = Math.max(
      maxSecondDifference,
      Math.abs(previous[0] - 2 * middle[0] + next[0]) + Math.abs(previous[1] - 2 * middle[1] + next[1]),
    );
  }
  const segmentCount = Math.ceil(Math.sqrt(maxSecondDifference / (4 * flatness)));
  const points: Point[] = [];
  for (let segment = 1; segment < segmentCount; segment++) {
    const t = segment / segmentCount;
    points.push([evaluateBezier(controlPoints, 0, degree, 0, t), evaluateBezier(controlPoints, 0, degree, 1, t)]);
  }
  points.push(controlPoints[degree]);
  return points;
}

/** Returns the outline of `glyph` as polygons in em units, with y increasing downward from the baseline. */
export function getGlyphContours(glyph: Glyph, unitsPerEm: number, flatness = DEFAULT_FLATNESS): Contours {
  const contours: Point[][] = [];
  for (const { command, args } of glyph.path.commands) {
    const points: Point[] = [];
    for (let index = 0; index < args.length; index += 2)
      points.push([args[index] / unitsPerEm, -args[index + 1] / unitsPerEm]);
    const contour = contours[contours.length - 1];
    if (command === 'moveTo') contours.push(points);
    else if (command !== 'closePath')
      contour.push(...flattenBezier([contour[contour.length - 1], ...points], flatness));
  }
  return contours;
}

/** Maps each point of `contours` to `[x, y] + scale * point`. */
export function transformContours(contours: Contours, scale: number, x: number, y: number): Contours {
  return contours.map((contour) => contour.map((point) => [x + scale * point[0], y + scale * point[1]]));
}

export function getContourBounds(contours: Contours): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const contour of contours) {
    for (const point of contour) {
      // Destructuring would use an iterator, which is several times slower.
      const x = point[0];
      const y = point[1];
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/**
 * Returns the mean stroke width of `glyphs`: twice their area divided by their perimeter. Each glyph's area is unsigned,
 * because fonts differ in the direction of their contours.
 */
export function measureStrokeWidth(glyphs: readonly Contours[]): number {
  let [doubleArea, perimeter] = [0, 0];
  for (const contours of glyphs) {
    let signedDoubleArea = 0;
    for (const contour of contours) {
      contour.forEach(([x, y], index) => {
        const [toX, toY] = contour[(index + 1) % contour.length];
        signedDoubleArea += x * toY - toX * y;
        perimeter += Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y));
      });
    }
    doubleArea += Math.abs(signedDoubleArea);
  }
  return doubleArea / perimeter;
}
