import { getSquaredDistance, type Point } from '../core/topology.js';
import { getSquaredSegmentDistance } from '../grids/table/polygon.js';

export type Segment = readonly [from: Point, to: Point];

/** The index of the highest bridge level. It bounds the running time for a graph in which most edges cross. */
const HIGHEST_LEVEL = 7;

/** Returns a number whose sign is the side of the line through `segment` on which a point lies. */
function getSide([[x, y], [toX, toY]]: Segment, point: Point): number {
  return (toX - x) * (point[1] - y) - (toY - y) * (point[0] - x);
}

function hasEndsOnBothSides(segment: Segment, [from, to]: Segment): boolean {
  return getSide(segment, from) * getSide(segment, to) < 0;
}

/** Returns whether two segments cross or come closer than `clearance`. Returns false if they share an end point. */
function isOverlapping(first: Segment, second: Segment, clearance: number): boolean {
  const hasEndNear = ([from, to]: Segment, other: Segment): boolean =>
    other.some((point) => getSquaredSegmentDistance(...point, ...from, ...to) < clearance * clearance);
  return (
    !first.some((point) => second.includes(point)) &&
    ((hasEndsOnBothSides(first, second) && hasEndsOnBothSides(second, first)) ||
      hasEndNear(first, second) ||
      hasEndNear(second, first))
  );
}

/**
 * Groups `items` by level, from the lowest up, so that no two segments of a level overlap. A segment that overlaps one
 * on each level goes to the highest. Each `segment` must run from left to right, and have no negative y. Reorders
 * `items`.
 */
export function groupByBridgeLevel<Item extends { segment: Segment }>(items: Item[], clearance: number): Item[][] {
  // The spatial index has a row per unit of y. Each lists its segments below the highest level, from right to left.
  const rows: [Segment, level: number][][] = [];
  const groups: Item[][] = [[]];
  for (const item of items.sort((a, b) => a.segment[0][0] - b.segment[0][0]).reverse()) {
    const { segment } = item;
    const [from, to] = segment;
    const visitedRows: typeof rows = [];
    // A bit for each level that is unavailable. The highest level is always available.
    let usedLevels = 0;
    // A segment of length 0 is in no row, because the segments that share its ends hide it.
    const bottom = getSquaredDistance(from, to) && Math.max(from[1], to[1]) + clearance;
    for (let y = Math.floor(Math.min(from[1], to[1])); y < bottom && usedLevels < 2 ** HIGHEST_LEVEL - 1; y++) {
      rows[y] ??= [];
      visitedRows.push(rows[y]);
      for (let offset = rows[y].length - 1; offset >= 0; offset--) {
        const [other, level] = rows[y][offset];
        if (other[0][0] >= to[0] + clearance) break;
        if (!((usedLevels >> level) & 1) && isOverlapping(segment, other, clearance)) usedLevels |= 1 << level;
      }
    }
    let level = 0;
    while ((usedLevels >> level) & 1) level++;
    if (level < HIGHEST_LEVEL) for (const row of visitedRows) row.push([segment, level]);
    groups[level] ??= [];
    groups[level].push(item);
  }
  return groups;
}
