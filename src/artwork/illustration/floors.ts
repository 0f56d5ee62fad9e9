// Converts a floor plan to the bitmap that the organic grid fills with cells, and to the colored floors.

import type { ColoredShape } from '../../core/artwork.js';
import {
  blurBitmap,
  COVERAGE_THRESHOLD,
  type CoverageBitmap,
  fillComponents,
  labelComponents,
} from '../../grids/tilings/organic/coverage-bitmap.js';
import { traceContours } from '../contours.js';
import { BACKGROUND } from './color-map.js';
import type { FloorPlan } from './floor-plan.js';
import { NO_PIXEL } from './nearest-pixels.js';
import { forEachOpeningPixel } from './openings.js';
import { HALF_GAP_WIDTH, NO_ROOM, type Rooms } from './rooms.js';

/** The coverage changes from 0 to 1 over this distance, in pixels. It is wide enough for a blur not to move an outline. */
const RAMP_WIDTH = 5;

/** A smaller hole, in square pitches, cannot be drawn as artwork between walls, and becomes floor. */
const MIN_HOLE_AREA = 0.04;

/** The accuracy of a floor's outline, in pixels. The outline is hidden under the line around its room. */
const FLOOR_TOLERANCE = 0.6;

const toCoverage = (depth: number): number =>
  depth >= RAMP_WIDTH / 2 ? 1 : Math.max(0, COVERAGE_THRESHOLD + depth / RAMP_WIDTH);

/** Erases all components but the largest, and fills the smallest holes. */
function removeFragments({ width, scale, coverage }: CoverageBitmap): void {
  const { components, labels } = labelComponents(coverage, COVERAGE_THRESHOLD, width);
  const largest = components.reduce((a, b) => (b.area > a.area ? b : a));
  fillComponents(coverage, { components, labels }, (component) => component !== largest, 0);
  const holes = labelComponents(coverage, COVERAGE_THRESHOLD, width, false);
  fillComponents(coverage, holes, ({ area }) => area < MIN_HOLE_AREA * scale * scale, 1);
}

/** Returns the coverage of the connected rooms. */
function computeRoomCoverage(
  { depths, roomByPixel }: Rooms,
  width: number,
  isConnected: readonly boolean[],
): Float32Array {
  const coverage = new Float32Array(depths.length);
  const isOtherRoom = (pixel: number, room: number): boolean =>
    roomByPixel[pixel] !== room && roomByPixel[pixel] !== NO_ROOM;
  for (let pixel = 0; pixel < coverage.length; pixel++) {
    if (depths[pixel] === 0) continue;
    const room = roomByPixel[pixel];
    // Two rooms of one color touch at a neck, where no line of the artwork separates them.
    const isInside =
      isConnected[room] &&
      !(
        isOtherRoom(pixel - 1, room) ||
        isOtherRoom(pixel + 1, room) ||
        isOtherRoom(pixel - width, room) ||
        isOtherRoom(pixel + width, room)
      );
    if (isInside || depths[pixel] <= HALF_GAP_WIDTH) coverage[pixel] = toCoverage(depths[pixel] - HALF_GAP_WIDTH);
  }
  return coverage;
}

/** Returns the area of the maze: the connected rooms and their openings. */
export function createFloorBitmap({ map, rooms, connections }: FloorPlan): CoverageBitmap {
  const { width, scale, padding } = map;
  const coverage = computeRoomCoverage(rooms, width, connections.isConnected);
  for (const opening of connections.openings) {
    forEachOpeningPixel(map, opening, RAMP_WIDTH / 2, (pixel, depth) => {
      coverage[pixel] = Math.max(coverage[pixel], toCoverage(depth));
    });
  }
  const bitmap = { width, scale, padding, coverage };
  blurBitmap(bitmap, 1);
  removeFragments(bitmap);
  return bitmap;
}

/** Returns, per color, a field that is 1 in the maze's area of that color and 0 elsewhere. */
function createFloorFields({ map, rooms, connections }: FloorPlan, coverage: Float32Array): Map<number, Float32Array> {
  const { width, colors } = map;
  const fieldsByColor = new Map<number, Float32Array>();
  // The field of the previous pixel, which saves most map look-ups.
  let field: Float32Array | undefined;
  let color = BACKGROUND;
  for (let pixel = 0; pixel < coverage.length; pixel++) {
    if (coverage[pixel] <= COVERAGE_THRESHOLD) continue;
    const source = rooms.roomByPixel[pixel] === NO_ROOM ? connections.nearestCorePixels[pixel] : pixel;
    if (source === NO_PIXEL) continue;
    if (!field || colors[source] !== color) {
      color = colors[source];
      field = fieldsByColor.get(color) ?? new Float32Array(coverage.length);
      fieldsByColor.set(color, field);
    }
    // Each floor is one pixel larger than its area, so that no seam shows between two.
    field[pixel] = field[pixel - 1] = field[pixel + 1] = field[pixel - width] = field[pixel + width] = 1;
  }
  return fieldsByColor;
}

/** Returns one shape per color that covers the maze's area of that color. The coordinates are in pixels. */
export function traceFloors(plan: FloorPlan, { width, coverage }: CoverageBitmap): ColoredShape[] {
  return [...createFloorFields(plan, coverage)].map(([color, field]) => ({
    color: `#${color.toString(16).padStart(6, '0')}`,
    rings: traceContours(field, width, 0.5, FLOOR_TOLERANCE),
  }));
}
