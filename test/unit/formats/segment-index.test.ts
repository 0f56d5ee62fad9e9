import { expect, test } from 'vitest';
import { SegmentIndex } from '../../../src/formats/sheet/segment-index.js';
import { FlattenedPath } from '../../../src/render/raster/flattened-path.js';

test('SegmentIndex.isNear agrees with the distance to the nearest of all segments', () => {
  const path = new FlattenedPath();
  // A spiral of 150 segments, so the last group is partial.
  for (let step = 1; step <= 150; step++) path.lineTo(step * Math.cos(step / 8), step * Math.sin(step / 8));
  const index = new SegmentIndex(path);
  for (let x = -170.5; x < 170; x += 17) {
    for (let y = -170.5; y < 170; y += 13) {
      const distance = path.getDistanceTo([x, y]);
      expect([index.isNear(x, y, 0.999 * distance), index.isNear(x, y, 1.001 * distance)]).toEqual([false, true]);
    }
  }
});

test('SegmentIndex.isNear is false for an empty path', () => {
  expect(new SegmentIndex(new FlattenedPath()).isNear(0, 0, 1000)).toBe(false);
});
