import fc from 'fast-check';
import { expect, test } from 'vitest';
import { getDoorClearance } from '../../../src/grids/table/polygon.js';
import { labelComponents } from '../../../src/grids/tilings/organic/coverage-bitmap.js';
import { areAllDoorsWide, MIN_DOOR_WIDTH } from '../../../src/grids/tilings/organic/doors.js';
import { rasterizeShape } from '../../../src/grids/tilings/organic/rasterize-shape.js';
import { createVoronoiRegions } from '../../../src/grids/tilings/organic/voronoi-regions.js';

const RUN_OPTIONS = { seed: 1, numRuns: 300 };

/** Labels the pixels whose value is 1 by flood fill, in the order of each component's first pixel. */
function floodFill(values: readonly number[], width: number): number[] {
  const labels = values.map(() => 0);
  let componentCount = 0;
  for (const firstPixel of values.keys()) {
    if (values[firstPixel] !== 1 || labels[firstPixel] !== 0) continue;
    componentCount++;
    const pixels = new Set([firstPixel]);
    for (const pixel of pixels) {
      labels[pixel] = componentCount;
      for (const step of [1, -1, width, -width]) if (values[pixel + step] === 1) pixels.add(pixel + step);
    }
  }
  return labels;
}

test('labelComponents returns the labels and areas of a flood fill, above and below the threshold', () => {
  const bitmaps = fc.array(fc.integer({ min: 0, max: 1 }), { minLength: 120, maxLength: 120 });
  fc.assert(
    fc.property(bitmaps, fc.constantFrom(3, 8, 15, 40), fc.boolean(), (values, width, isAbove) => {
      const expectedLabels = floodFill(isAbove ? values : values.map((value) => 1 - value), width);
      const { labels, components } = labelComponents(Float32Array.from(values), 0.5, width, isAbove);
      expect([...labels]).toEqual(expectedLabels);
      expect(components.map(({ area }) => area)).toEqual(
        components.map((_, index) => expectedLabels.filter((label) => label === index + 1).length),
      );
    }),
    RUN_OPTIONS,
  );
});

test('areAllDoorsWide accepts only rings in which every edge has a clearance of MIN_DOOR_WIDTH', () => {
  // Each vertex is an angular offset, in percent of a sector, and a radius, in percent of a pitch.
  const vertex = fc.tuple(fc.integer({ min: -30, max: 30 }), fc.integer({ min: 35, max: 90 }));
  const samples = fc.sample(fc.array(vertex, { minLength: 3, maxLength: 8 }), { seed: 1, numRuns: 5000 });
  const rings = samples.map((vertices) =>
    vertices.flatMap(([offset, radius], index) => {
      const angle = (2 * Math.PI * (index + offset / 100)) / vertices.length;
      return [(radius / 100) * Math.cos(angle), (radius / 100) * Math.sin(angle)];
    }),
  );
  const getMinClearance = (ring: number[]): number =>
    Math.min(...Array.from({ length: ring.length / 2 }, (_, edge) => getDoorClearance(ring, 0, 0, 2 * edge)));
  const acceptedRings = rings.filter((ring) => areAllDoorsWide(ring, 0, 0));
  expect(acceptedRings.length).toBeGreaterThan(500);
  expect(rings.filter((ring) => getMinClearance(ring) < MIN_DOOR_WIDTH).length).toBeGreaterThan(500);
  expect(Math.min(...acceptedRings.map(getMinClearance))).toBeGreaterThanOrEqual(MIN_DOOR_WIDTH);
});

test('the areas of Voronoi regions equal their pixel counts, before and after regeneration', () => {
  // The empty rows of this bitmap are longer than the longest cached run.
  const regions = createVoronoiRegions(rasterizeShape(30, 4).bitmap);
  for (let round = 0; round < 4; round++) {
    const pixelCounts = regions.areas.map(() => 0);
    for (const label of regions.labels) if (label >= 0) pixelCounts[label]++;
    expect(regions.areas).toEqual(pixelCounts);
    expect(regions.labels.findIndex((label, pixel) => label >= 0 !== regions.depths[pixel] > 0)).toBe(-1);
    regions.regenerateRegions([3, 40, 77], round);
  }
});
