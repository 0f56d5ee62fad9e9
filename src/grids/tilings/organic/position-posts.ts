// Moves the posts of traced cells from their pixel corners to their final positions.

import { getVectorLength } from '../../../core/topology.js';
import type { CellPolygons } from './cell-polygons.js';
import type { CoverageBitmap } from './coverage-bitmap.js';
import { getPixelIndex } from './nearest-site.js';

/** The minimum wall length, in cell pitches. */
const MIN_WALL_LENGTH = 0.54;

/**
 * Moves each post to the mean of its outline points or, if it has none, of its cell centers. That gives fewer short
 * walls than the Voronoi vertices do. `cells` is the order of summation.
 *
 * @returns For each post, 1 if it is on the outline.
 */
export function centerPosts(
  polygons: CellPolygons,
  cells: readonly number[],
  { width, scale }: CoverageBitmap,
  depths: Float32Array,
): Uint8Array {
  const { posts, centers, sideStarts, sideEnds, sidePosts, bends } = polygons;
  const isOnOutline = new Uint8Array(posts.length / 2);
  // Three values per post: the x sum, the y sum and the count of its points.
  const sums = new Float64Array(3 * isOnOutline.length);
  const accumulatePoint = (post: number, points: readonly number[], offset: number): void => {
    sums[3 * post] += points[offset];
    sums[3 * post + 1] += points[offset + 1];
    sums[3 * post + 2]++;
  };
  for (const [side, polyline] of bends) {
    accumulatePoint(sidePosts[side], polyline, 0);
    accumulatePoint(sidePosts[side + 1], polyline, polyline.length - 2);
    isOnOutline[sidePosts[side]] = isOnOutline[sidePosts[side + 1]] = 1;
  }
  for (const cell of cells) {
    for (let side = sideStarts[cell]; side < sideEnds[cell]; side++)
      if (!isOnOutline[sidePosts[side]]) accumulatePoint(sidePosts[side], centers, 2 * cell);
  }
  for (let post = 0; post < isOnOutline.length; post++) {
    const x = sums[3 * post] / sums[3 * post + 2];
    const y = sums[3 * post + 1] / sums[3 * post + 2];
    if (isOnOutline[post] || depths[getPixelIndex(width, x * scale, y * scale)] > 0.3 * scale) {
      posts[2 * post] = x;
      posts[2 * post + 1] = y;
    }
  }
  return isOnOutline;
}

/** Moves the endpoints of walls shorter than `MIN_WALL_LENGTH` apart. Posts marked in `isFixed` do not move. */
export function lengthenShortWalls(polygons: CellPolygons, isFixed: Uint8Array): void {
  const { posts, sideStarts, sideEnds, neighbours, sidePosts } = polygons;
  const movePost = (post: number, dx: number, dy: number): void => {
    if (isFixed[post]) return;
    posts[2 * post] += dx;
    posts[2 * post + 1] += dy;
  };
  // Each inner wall, as the side of its lower cell.
  const walls = new Int32Array(neighbours.length);
  let wallCount = 0;
  for (let cell = 0; cell < sideStarts.length; cell++) {
    for (let side = sideStarts[cell]; side < sideEnds[cell]; side++)
      if (neighbours[side] > cell) walls[wallCount++] = side;
  }
  for (let round = 0; round < 5; round++) {
    for (let wall = 0; wall < wallCount; wall++) {
      const from = sidePosts[walls[wall]];
      const to = sidePosts[walls[wall] + 1];
      const dx = posts[2 * to] - posts[2 * from];
      const dy = posts[2 * to + 1] - posts[2 * from + 1];
      const length = getVectorLength(dx, dy);
      if (length >= MIN_WALL_LENGTH || length === 0) continue;
      const pushFactor = (MIN_WALL_LENGTH - length) / length / 2;
      movePost(from, -pushFactor * dx, -pushFactor * dy);
      movePost(to, pushFactor * dx, pushFactor * dy);
    }
  }
}
