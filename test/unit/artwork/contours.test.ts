import { expect, test } from 'vitest';
import { traceContours } from '../../../src/artwork/contours.js';

function computeSignedArea(ring) {
  let area = 0;
  for (let to = 0, from = ring.length - 2; to < ring.length; from = to, to += 2)
    area += (ring[from] * ring[to + 1] - ring[to] * ring[from + 1]) / 2;
  return area;
}

test('traceContours traces an annulus as a clockwise outline and an anticlockwise hole, with subpixel accuracy', () => {
  const values = Float32Array.from({ length: 41 * 41 }, (_, pixel) => {
    const radius = Math.hypot((pixel % 41) - 20, Math.floor(pixel / 41) - 20);
    return Math.min(radius - 6.3, 15.6 - radius);
  });
  const radii = traceContours(values, 41, 0, 0.02)
    .map(computeSignedArea)
    .map((area) => Math.sign(area) * Math.sqrt(Math.abs(area) / Math.PI));
  expect(radii).toEqual([expect.closeTo(15.6, 1), expect.closeTo(-6.3, 1)]);
});

test('traceContours closes an area at the border of the image', () => {
  const [ring, ...otherRings] = traceContours(new Float32Array(12).fill(1), 4, 0.5, 0.01);
  // Each of the four corners is cut by an eighth of a pixel.
  expect([computeSignedArea(ring), otherRings]).toEqual([11.5, []]);
});
