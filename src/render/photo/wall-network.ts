// The walls and the doors of a maze on a mesh, as pairs of point indexes.

import type { Mesh } from '../../core/grid-size.js';
import { computePrefixSums } from '../../grids/table/mesh-encoding.js';

/** One list of integers per index, concatenated: list `n` is `items` from `starts[n]` up to `starts[n + 1]`. */
interface PackedLists {
  readonly starts: ArrayLike<number>;
  readonly items: ArrayLike<number>;
}

export interface WallNetwork {
  /** The two points of each straight wall segment. A segment that two cells share occurs once. */
  readonly segments: readonly number[];
  /** For each cell, its points in clockwise order. */
  readonly cellPoints: PackedLists;
  /** For each cell, the two points of each of its open sides, in the order of the sides. */
  readonly cellDoors: PackedLists;
  /** For each cell, the two points of each of its wall segments. */
  readonly cellWalls: PackedLists;
  /** For each point, the cells that have it as a corner. */
  readonly pointCells: PackedLists;
  /** For each point, the indexes of the segments that end at it. */
  readonly pointSegments: PackedLists;
}

/** Returns whether `point` is on the outer border, where fewer than three cells meet. */
export const isBorderPoint = ({ pointCells: { starts } }: WallNetwork, point: number): boolean =>
  starts[point + 1] - starts[point] < 3;

/** Returns, for each value below `valueCount`, the `getOwner` of each of its offsets in `values`. */
function invertLists(values: ArrayLike<number>, valueCount: number, getOwner: (offset: number) => number): PackedLists {
  const counts = new Int32Array(valueCount);
  for (let offset = 0; offset < values.length; offset++) counts[values[offset]]++;
  const starts = computePrefixSums(counts);
  const items = new Int32Array(values.length);
  for (let offset = 0; offset < values.length; offset++)
    items[starts[values[offset] + 1] - counts[values[offset]]--] = getOwner(offset);
  return { starts, items };
}

/** @param openSides - For each cell, the bitmask of its sides without a wall. A cell outside `mask` has no doors. */
export function buildWallNetwork(mesh: Mesh, openSides: Uint8Array, mask: Uint8Array | undefined): WallNetwork {
  const { sideCounts, cornerCounts, corners } = mesh;
  const pointCount = mesh.points.length / 2;
  const [pointStarts, doorStarts, wallStarts] = [[0], [0], [0]];
  const [doors, walls, segments]: number[][] = [[], [], []];
  const cornerCells = new Int32Array(corners.length);
  const cornerStarts = computePrefixSums(cornerCounts);
  const segmentKeys = new Set<number>();
  for (let cell = 0, firstSide = 0; cell < sideCounts.length; firstSide += sideCounts[cell++]) {
    const [firstCorner, endCorner] = [cornerStarts[firstSide], cornerStarts[firstSide + sideCounts[cell]]];
    const getPoint = (corner: number): number => corners[corner < endCorner ? corner : firstCorner];
    cornerCells.fill(cell, firstCorner, endCorner);
    for (let side = 0; side < sideCounts[cell] && mask?.[cell] !== 0; side++) {
      const [start, end] = [cornerStarts[firstSide + side], cornerStarts[firstSide + side + 1]];
      if ((openSides[cell] >> side) & 1) {
        doors.push(getPoint(start), getPoint(end));
        continue;
      }
      for (let corner = start; corner < end; corner++) {
        const [from, to] = [getPoint(corner), getPoint(corner + 1)];
        walls.push(from, to);
        if (segmentKeys.delete(to * pointCount + from)) continue;
        segmentKeys.add(from * pointCount + to);
        segments.push(from, to);
      }
    }
    pointStarts.push(endCorner);
    doorStarts.push(doors.length);
    wallStarts.push(walls.length);
  }
  return {
    segments,
    cellPoints: { starts: pointStarts, items: corners },
    cellDoors: { starts: doorStarts, items: doors },
    cellWalls: { starts: wallStarts, items: walls },
    pointCells: invertLists(corners, pointCount, (corner) => cornerCells[corner]),
    pointSegments: invertLists(segments, pointCount, (offset) => offset >> 1),
  };
}
