import { expect, test } from 'vitest';
import { groupByBridgeLevel, type Segment } from '../../../src/render/bridge-levels.js';

const createItem = (x: number, y: number, toX: number, toY: number): { segment: Segment } => ({
  segment: [
    [x, y],
    [toX, toY],
  ],
});

const countByLevel = (items: { segment: Segment }[]): number[] =>
  groupByBridgeLevel(items, 0.5).map((group) => group.length);

test('groupByBridgeLevel finds a crossing at each height of a long segment', () => {
  for (let y = 0; y <= 100; y += 10) {
    const distantItems = Array.from({ length: 50 }, (_, row) => createItem(10, row, 11, row));
    expect(countByLevel([createItem(1, 0, 1, 100), createItem(0, y, 2, y), ...distantItems])).toEqual([51, 1]);
  }
});

test('groupByBridgeLevel puts segments of length 0 on the lowest level', () => {
  expect(countByLevel(Array.from({ length: 100_000 }, () => createItem(1, 1, 1, 1)))).toEqual([100_000]);
});
