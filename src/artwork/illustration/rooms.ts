// Finds the rooms of an illustration: the areas of one color that are wide and large enough for cells. All other areas
// stay artwork.
//
// In this directory, a loop over all pixels ends its function. V8 compiles such a loop during the first call, before the
// code after it has run, and that code would then deoptimize in every call.

import {
  labelComponents,
  type PixelComponent,
  propagateDistances,
} from '../../grids/tilings/organic/coverage-bitmap.js';
import { BACKGROUND, type ColorMap, getRgbLuma } from './color-map.js';
import { findNearestPixels, getPixelDistance, NO_PIXEL, PASSABLE, SOURCE } from './nearest-pixels.js';

/** Half the width of the gap that separates two colors, in pixels. The gap is drawn as a line of the artwork. */
export const HALF_GAP_WIDTH = 1.1;

/** The core of a room is at least this far from its walls, in cell pitches. */
export const CORE_DEPTH = 0.31;
/** The minimum area of a room, in square pitches. */
const MIN_ROOM_AREA = 1.5;

/** A dark area below this fraction of the artwork is an eye or a nose, even if cells would fit. */
const MAX_DARK_FEATURE_FRACTION = 0.045;
const MAX_DARK_LUMA = 85;

/** An outer line begins within this many pixels of the background. */
const MAX_EDGE_DISTANCE = 2.5;

/** The value for a pixel that is in no room. */
export const NO_ROOM = 0;

/** The parts of each color that are wide enough for a passage. Each can become the core of a room. */
export interface Cores {
  /** Per pixel: its distance from the nearest other color, in pixels, or 0 in the background. */
  readonly depths: Float32Array;
  readonly components: readonly PixelComponent[];
  /** Per pixel: the index of its component plus 1, or 0. */
  readonly labels: Int32Array;
  /** Per pixel: the nearest pixel of a core in the same area of one color, or NO_PIXEL. */
  readonly nearestPixels: Int32Array;
  /** The number of pixels that are not background. */
  readonly artworkPixelCount: number;
}

export interface Rooms extends Pick<Cores, 'depths'> {
  /** Per pixel: its room, or NO_ROOM. */
  readonly roomByPixel: Int32Array;
  /** Per pixel: the room whose core contains it, or NO_ROOM. */
  readonly coreByPixel: Int32Array;
  /** Per room: its area in square pitches, or 0 if the room does not exist. */
  readonly areas: readonly number[];
}

export const isDark = (color: number): boolean => color !== BACKGROUND && getRgbLuma(color) < MAX_DARK_LUMA;

/** Returns, per pixel, 0 for the background and otherwise a value that exceeds every distance. */
function markArtwork(colors: Int32Array): Float32Array {
  const distances = new Float32Array(colors.length);
  for (let pixel = 0; pixel < colors.length; pixel++)
    if (colors[pixel] !== BACKGROUND) distances[pixel] = colors.length;
  return distances;
}

/**
 * Returns the pixels of the outer line that are next to the background. Sets their `roles` to PASSABLE, and those of the
 * other pixels that are not dark to SOURCE.
 */
function findLineSeeds(
  colors: Int32Array,
  outsideDistances: Float32Array,
  isLineColor: (color: number) => boolean,
  roles: Uint8Array,
): number[] {
  const linePixels: number[] = [];
  for (let pixel = 0; pixel < colors.length; pixel++) {
    if (colors[pixel] === BACKGROUND) continue;
    if (outsideDistances[pixel] <= MAX_EDGE_DISTANCE && isLineColor(colors[pixel])) {
      roles[pixel] = PASSABLE;
      linePixels.push(pixel);
    } else if (!isDark(colors[pixel])) roles[pixel] = SOURCE;
  }
  return linePixels;
}

/**
 * Returns `map` with the pixels of a pen line around the artwork in the color behind it, so that rooms reach the outside.
 * The line is at most `maxWidth` pitches wide, and `isLineColor` selects its colors.
 */
export function absorbOuterLine(map: ColorMap, maxWidth: number, isLineColor: (color: number) => boolean): ColorMap {
  const { width, scale, padding, purities } = map;
  const colors = map.colors.slice();
  const outsideDistances = propagateDistances(markArtwork(colors), width);
  const roles = new Uint8Array(colors.length);
  const linePixels = findLineSeeds(colors, outsideDistances, isLineColor, roles);
  // The line grows inward within its own color, so that an eye near the edge is not part of it.
  for (const pixel of linePixels) {
    for (const other of [pixel - 1, pixel + 1, pixel - width, pixel + width]) {
      if (roles[other] === PASSABLE || colors[other] !== colors[pixel] || outsideDistances[other] > maxWidth * scale)
        continue;
      roles[other] = PASSABLE;
      linePixels.push(other);
    }
  }
  const sources = findNearestPixels(roles, width);
  for (const pixel of linePixels) {
    const source = sources[pixel];
    if (source !== NO_PIXEL && outsideDistances[pixel] + getPixelDistance(width, pixel, source) <= maxWidth * scale)
      colors[pixel] = colors[source];
  }
  return { width, scale, padding, colors, purities };
}

/** Returns the depth of each pixel that is next to another color, and a larger value for the rest of the artwork. */
function computeEdgeDepths({ width, colors, purities }: ColorMap): Float32Array {
  const depths = new Float32Array(colors.length);
  const steps = [1, -1, width, -width];
  for (let pixel = 0; pixel < colors.length; pixel++) {
    const color = colors[pixel];
    if (color === BACKGROUND) continue;
    depths[pixel] = colors.length;
    if (
      colors[pixel - 1] === color &&
      colors[pixel + 1] === color &&
      colors[pixel - width] === color &&
      colors[pixel + width] === color
    )
      continue;
    for (const step of steps) {
      if (colors[pixel + step] === color) continue;
      // An edge that passes through a pixel is `purity - 0.5` from its center.
      const depth = purities[pixel] < 1 ? Math.max(0.01, purities[pixel] - 0.5) : 1.5 - purities[pixel + step];
      depths[pixel] = Math.min(depths[pixel], depth);
    }
  }
  return depths;
}

/** Sets the `roles` for the search of the nearest core, and returns the number of pixels that are not background. */
function assignCoreRoles(depths: Float32Array, labels: Int32Array, roles: Uint8Array): number {
  let artworkPixelCount = 0;
  for (let pixel = 0; pixel < depths.length; pixel++) {
    if (depths[pixel] === 0) continue;
    artworkPixelCount++;
    if (depths[pixel] > HALF_GAP_WIDTH) roles[pixel] = labels[pixel] === 0 ? PASSABLE : SOURCE;
  }
  return artworkPixelCount;
}

/** Finds the cores of `map`. Two cores of one color are separate where their area is too narrow for a passage. */
export function findCores(map: ColorMap): Cores {
  const { width, scale } = map;
  const depths = propagateDistances(computeEdgeDepths(map), width);
  const { components, labels } = labelComponents(depths, CORE_DEPTH * scale + HALF_GAP_WIDTH, width);
  const roles = new Uint8Array(depths.length);
  const artworkPixelCount = assignCoreRoles(depths, labels, roles);
  return { depths, components, labels, nearestPixels: findNearestPixels(roles, width), artworkPixelCount };
}

/** Returns, per pixel, the label of the nearest core within `maxDistance` pixels. Counts each label in `pixelCounts`. */
function extendCores(
  { labels, nearestPixels }: Cores,
  width: number,
  maxDistance: number,
  pixelCounts: Int32Array,
): Int32Array {
  const roomByPixel = new Int32Array(labels.length);
  for (let pixel = 0; pixel < labels.length; pixel++) {
    const source = nearestPixels[pixel];
    if (source === NO_PIXEL || (source !== pixel && getPixelDistance(width, pixel, source) > maxDistance)) continue;
    roomByPixel[pixel] = labels[source];
    pixelCounts[labels[source]]++;
  }
  return roomByPixel;
}

/** Removes the rooms whose area is 0 from both arrays. */
function eraseRejectedRooms({ roomByPixel, coreByPixel, areas }: Rooms): void {
  for (let pixel = 0; pixel < roomByPixel.length; pixel++)
    if (roomByPixel[pixel] !== NO_ROOM && areas[roomByPixel[pixel]] === 0)
      roomByPixel[pixel] = coreByPixel[pixel] = NO_ROOM;
}

/**
 * Extends each core to a room.
 *
 * @param reach - How far a room extends from its core into a thin part, such as a tail, in cell pitches.
 */
export function findRooms({ width, scale, colors }: ColorMap, cores: Cores, reach: number): Rooms {
  const { depths, components, artworkPixelCount } = cores;
  const pixelCounts = new Int32Array(components.length + 1);
  const roomByPixel = extendCores(cores, width, reach * scale, pixelCounts);
  const areas = Array.from(pixelCounts, (pixelCount, room) => {
    const area = pixelCount / scale / scale;
    if (area < MIN_ROOM_AREA) return 0;
    return isDark(colors[components[room - 1].firstPixel]) && pixelCount < MAX_DARK_FEATURE_FRACTION * artworkPixelCount
      ? 0
      : area;
  });
  const rooms = { depths, roomByPixel, coreByPixel: cores.labels.slice(), areas };
  // A rejected room has the area 0, as does the entry of NO_ROOM.
  if (areas.lastIndexOf(0) !== NO_ROOM) eraseRejectedRooms(rooms);
  return rooms;
}

/** Returns whether the connected rooms border the background along about `minLength` cell pitches or more. */
export function hasFrontage(
  { width, scale, colors }: ColorMap,
  { roomByPixel }: Rooms,
  isConnected: readonly boolean[],
  minLength: number,
): boolean {
  const distance = Math.ceil(HALF_GAP_WIDTH + 0.5);
  let pixelCount = 0;
  for (let pixel = 0; pixel < colors.length; pixel++) {
    if (roomByPixel[pixel] === NO_ROOM) continue;
    const isNearBackground =
      colors[pixel - distance] === BACKGROUND ||
      colors[pixel + distance] === BACKGROUND ||
      colors[pixel - distance * width] === BACKGROUND ||
      colors[pixel + distance * width] === BACKGROUND;
    if (isNearBackground && isConnected[roomByPixel[pixel]] && ++pixelCount >= minLength * scale) return true;
  }
  return false;
}
