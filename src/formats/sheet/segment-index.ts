import { getSquaredSegmentDistance } from '../../grids/table/polygon.js';
import type { FlattenedPath } from '../../render/raster/flattened-path.js';

/** The number of coordinates in a group. Consecutive segments of a path are close together, so a group's box is small. */
const GROUP_LENGTH = 4 * 32;

/** Answers proximity queries on the segments of a path. A query skips each group whose bounding box is out of range. */
export class SegmentIndex {
  private readonly coordinates: Float64Array;
  /** Four numbers per group: left, top, right and bottom. */
  private readonly boxes: number[] = [];

  constructor(path: FlattenedPath) {
    const coordinates = path.coordinates.subarray(0, 4 * path.count);
    this.coordinates = coordinates;
    for (let start = 0; start < coordinates.length; start += GROUP_LENGTH) {
      let left = Infinity;
      let top = Infinity;
      let right = -Infinity;
      let bottom = -Infinity;
      for (let offset = start; offset < Math.min(coordinates.length, start + GROUP_LENGTH); offset += 2) {
        left = Math.min(left, coordinates[offset]);
        top = Math.min(top, coordinates[offset + 1]);
        right = Math.max(right, coordinates[offset]);
        bottom = Math.max(bottom, coordinates[offset + 1]);
      }
      this.boxes.push(left, top, right, bottom);
    }
  }

  /** Returns whether any segment is closer than `distance` to `x`, `y`. */
  isNear(x: number, y: number, distance: number): boolean {
    const { coordinates, boxes } = this;
    for (let box = 0, start = 0; box < boxes.length; box += 4, start += GROUP_LENGTH) {
      if (Math.max(boxes[box] - x, boxes[box + 1] - y, x - boxes[box + 2], y - boxes[box + 3]) >= distance) continue;
      for (let offset = start; offset < Math.min(coordinates.length, start + GROUP_LENGTH); offset += 4) {
        const squaredDistance = getSquaredSegmentDistance(
          x,
          y,
          coordinates[offset],
          coordinates[offset + 1],
          coordinates[offset + 2],
          coordinates[offset + 3],
        );
        if (squaredDistance < distance * distance) return true;
      }
    }
    return false;
  }
}
