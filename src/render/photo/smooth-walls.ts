// Moves the posts of a carved maze so that its zigzag walls become flowing lines. That also evens out the width of the
// passages, which leaves room for thick walls.

import { MAX_PHOTO_TONE } from '../../core/artwork.js';
import type { Mesh } from '../../core/grid-size.js';
import { getVectorLength } from '../../core/topology.js';
import { UNITS_PER_PITCH } from '../../grids/table/mesh-encoding.js';
import { getSquaredSegmentDistance } from '../../grids/table/polygon.js';
import { MIN_WALL_WIDTH, PHOTO_DOOR_WIDTH } from './proportions.js';
import { isBorderPoint, type WallNetwork } from './wall-network.js';

/** The doors push the posts during the first iterations, and the center lines of the passages during the others. */
const SMOOTHING_ITERATIONS = 5;
const WIDENING_ITERATIONS = 6;
/** Per iteration, the fraction by which each wall pulls a post toward its other end, by the post's number of walls. */
const TENSION_WEIGHTS = [0, 0, 0.22, 0.04];
/** The target distance of a post from a center line, in cell pitches: in a white area, and the addition in a black one. */
const MIN_POST_DISTANCE = 0.36;
const EXTRA_POST_DISTANCE = 0.26;
const PASSAGE_WEIGHT = 0.3;
/** Per iteration, the fraction by which a post returns to its position in the mesh. */
const ANCHOR_WEIGHT = 0.13;
/** The posts of a narrower door, in cell pitches, move apart by `DOOR_WEIGHT` of the difference per iteration. */
const TARGET_DOOR_WIDTH = 0.95;
const DOOR_WEIGHT = 0.16;
/** After this many rounds in which they move halfway back, the posts of a narrow cell return fully. */
const PARTIAL_REVERT_ROUNDS = 2;

/** Interleaved x and y, in cell pitches. */
export interface SmoothedGeometry {
  readonly points: Float64Array;
  /** The center line of the passages runs straight from each cell's center to the midpoint of each of its doors. */
  readonly centers: Float64Array;
}

/** Returns the distance from the wall between the points `from` and `to` to the center lines of the passages of `cell`. */
export function getCenterLineDistance(
  { cellDoors: { starts, items } }: WallNetwork,
  { points, centers }: SmoothedGeometry,
  cell: number,
  from: number,
  to: number,
): number {
  const x = centers[2 * cell];
  const y = centers[2 * cell + 1];
  const ax = points[2 * from];
  const ay = points[2 * from + 1];
  const bx = points[2 * to];
  const by = points[2 * to + 1];
  let minSquaredDistance = getSquaredSegmentDistance(x, y, ax, ay, bx, by);
  for (let offset = starts[cell]; offset < starts[cell + 1]; offset += 2) {
    const doorX = (points[2 * items[offset]] + points[2 * items[offset + 1]]) / 2;
    const doorY = (points[2 * items[offset] + 1] + points[2 * items[offset + 1] + 1]) / 2;
    minSquaredDistance = Math.min(
      minSquaredDistance,
      getSquaredSegmentDistance(doorX, doorY, ax, ay, bx, by),
      getSquaredSegmentDistance(ax, ay, x, y, doorX, doorY),
      getSquaredSegmentDistance(bx, by, x, y, doorX, doorY),
    );
  }
  return Math.sqrt(minSquaredDistance);
}

/** Sets the center of `cell` to the mean of its points. */
function centerCell(
  { cellPoints: { starts, items } }: WallNetwork,
  { points, centers }: SmoothedGeometry,
  cell: number,
): void {
  let sumX = 0;
  let sumY = 0;
  for (let corner = starts[cell]; corner < starts[cell + 1]; corner++) {
    sumX += points[2 * items[corner]];
    sumY += points[2 * items[corner] + 1];
  }
  centers[2 * cell] = sumX / (starts[cell + 1] - starts[cell]);
  centers[2 * cell + 1] = sumY / (starts[cell + 1] - starts[cell]);
}

/** Adds to `moves` the pull of each wall on its two posts. */
function addWallTension(
  { segments, pointSegments: { starts } }: WallNetwork,
  points: Float64Array,
  moves: Float64Array,
): void {
  for (let offset = 0; offset < segments.length; offset++) {
    const point = segments[offset];
    const other = segments[offset ^ 1];
    const weight = TENSION_WEIGHTS[Math.min(3, starts[point + 1] - starts[point])];
    moves[2 * point] += weight * (points[2 * other] - points[2 * point]);
    moves[2 * point + 1] += weight * (points[2 * other + 1] - points[2 * point + 1]);
  }
}

/** Adds to `moves` the push of each narrow door on its posts. Both cells list a door, so each entry moves one post. */
function addDoorPressure({ cellDoors: { items } }: WallNetwork, points: Float64Array, moves: Float64Array): void {
  for (let offset = 0; offset < items.length; offset += 2) {
    const to = items[offset + 1];
    const dx = points[2 * to] - points[2 * items[offset]];
    const dy = points[2 * to + 1] - points[2 * items[offset] + 1];
    const factor = DOOR_WEIGHT * Math.max(0, TARGET_DOOR_WIDTH / (getVectorLength(dx, dy) || 1) - 1);
    moves[2 * to] += factor * dx;
    moves[2 * to + 1] += factor * dy;
  }
}

/** Adds to `moves` the push of the center lines of `cell` on each post that is too near to them for its tone. */
function addPassagePressure(
  { cellPoints, cellDoors: { starts, items } }: WallNetwork,
  { points, centers }: SmoothedGeometry,
  tones: readonly number[],
  moves: Float64Array,
  cell: number,
): void {
  const centerX = centers[2 * cell];
  const centerY = centers[2 * cell + 1];
  for (let corner = cellPoints.starts[cell]; corner < cellPoints.starts[cell + 1]; corner++) {
    const point = cellPoints.items[corner];
    const x = points[2 * point] - centerX;
    const y = points[2 * point + 1] - centerY;
    // The vector to the post from the nearest point of a center line.
    let offsetX = x;
    let offsetY = y;
    for (let offset = starts[cell]; offset < starts[cell + 1]; offset += 2) {
      const doorX = (points[2 * items[offset]] + points[2 * items[offset + 1]]) / 2 - centerX;
      const doorY = (points[2 * items[offset] + 1] + points[2 * items[offset + 1] + 1]) / 2 - centerY;
      const fraction = Math.max(0, Math.min(1, (x * doorX + y * doorY) / (doorX * doorX + doorY * doorY || 1)));
      const dx = x - fraction * doorX;
      const dy = y - fraction * doorY;
      if (dx * dx + dy * dy >= offsetX * offsetX + offsetY * offsetY) continue;
      offsetX = dx;
      offsetY = dy;
    }
    const targetDistance = MIN_POST_DISTANCE + (EXTRA_POST_DISTANCE * tones[point]) / MAX_PHOTO_TONE;
    const factor = PASSAGE_WEIGHT * Math.max(0, targetDistance / (getVectorLength(offsetX, offsetY) || 1) - 1);
    moves[2 * point] += factor * offsetX;
    moves[2 * point + 1] += factor * offsetY;
  }
}

function relaxPosts(
  network: WallNetwork,
  geometry: SmoothedGeometry,
  origins: Float64Array,
  tones: readonly number[],
): void {
  const { points, centers } = geometry;
  const moves = new Float64Array(points.length);
  for (let iteration = 0; iteration < SMOOTHING_ITERATIONS + WIDENING_ITERATIONS; iteration++) {
    moves.fill(0);
    addWallTension(network, points, moves);
    if (iteration < SMOOTHING_ITERATIONS) addDoorPressure(network, points, moves);
    else {
      for (let cell = 0; cell < centers.length / 2; cell++) {
        centerCell(network, geometry, cell);
        addPassagePressure(network, geometry, tones, moves, cell);
      }
    }
    for (let offset = 0; offset < points.length; offset++)
      if (!isBorderPoint(network, offset >> 1))
        points[offset] += moves[offset] + ANCHOR_WEIGHT * (origins[offset] - points[offset]);
  }
}

/** Returns whether the thinnest walls leave `PHOTO_DOOR_WIDTH` around the center lines of `cell`. */
function hasClearance(network: WallNetwork, geometry: SmoothedGeometry, cell: number): boolean {
  const minDistance = (PHOTO_DOOR_WIDTH + MIN_WALL_WIDTH) / 2;
  const { cellWalls, cellDoors } = network;
  for (let offset = cellWalls.starts[cell]; offset < cellWalls.starts[cell + 1]; offset += 2)
    if (
      getCenterLineDistance(network, geometry, cell, cellWalls.items[offset], cellWalls.items[offset + 1]) < minDistance
    )
      return false;
  // A post between two doors may be the end of another cell's wall.
  for (let offset = cellDoors.starts[cell]; offset < cellDoors.starts[cell + 1]; offset += 2)
    if (getCenterLineDistance(network, geometry, cell, cellDoors.items[offset], cellDoors.items[offset]) < minDistance)
      return false;
  return true;
}

/** Smooths the walls of `network`. Where that would make a passage too narrow, the geometry of `mesh` is restored. */
export function smoothWalls(mesh: Mesh, network: WallNetwork, tones: readonly number[]): SmoothedGeometry {
  const { cellPoints, pointCells } = network;
  const origins = Float64Array.from(mesh.points).map((value) => value / UNITS_PER_PITCH);
  const points = origins.slice();
  const centers = new Float64Array(mesh.centers.length);
  const geometry = { points, centers };
  relaxPosts(network, geometry, origins, tones);

  /** Centers `cell` on the mean of its points or, failing that, as in the mesh. Returns whether it has clearance. */
  const placeCenter = (cell: number): boolean => {
    centerCell(network, geometry, cell);
    if (hasClearance(network, geometry, cell)) return true;
    for (const offset of [2 * cell, 2 * cell + 1]) centers[offset] = mesh.centers[offset] / UNITS_PER_PITCH;
    return hasClearance(network, geometry, cell);
  };

  let pendingCells = [...mesh.sideCounts.keys()];
  for (let round = 0; pendingCells.length > 0; round++) {
    const changedCells = new Set<number>();
    for (const cell of pendingCells.filter((cell) => !placeCenter(cell))) {
      for (let corner = cellPoints.starts[cell]; corner < cellPoints.starts[cell + 1]; corner++) {
        const point = cellPoints.items[corner];
        for (const offset of [2 * point, 2 * point + 1]) {
          if (points[offset] === origins[offset]) continue;
          points[offset] = round < PARTIAL_REVERT_ROUNDS ? (points[offset] + origins[offset]) / 2 : origins[offset];
          for (let index = pointCells.starts[point]; index < pointCells.starts[point + 1]; index++)
            changedCells.add(pointCells.items[index]);
        }
      }
    }
    pendingCells = [...changedCells];
  }
  return geometry;
}
