// Chooses the openings between rooms. An opening is a straight gap in the line between two rooms. The cells are laid out
// afterwards, so an opening is floor like any other.

import { UnionFind } from '../../core/structures/union-find.js';
import { BACKGROUND, type ColorMap } from './color-map.js';
import { findNearestPixels, getPixelDistance, NO_PIXEL, PASSABLE, SOURCE } from './nearest-pixels.js';
import { CORE_DEPTH, HALF_GAP_WIDTH, NO_ROOM, type Rooms } from './rooms.js';

/** Half the width of an opening, in cell pitches. */
const OPENING_RADIUS = 0.38;
/** The minimum distance between two openings that join the same rooms, in cell pitches. */
const MIN_OPENING_SPACING = 4.5;
/** A room that is connected already gets another opening only if it has this area, in square pitches. */
const MIN_AREA_FOR_CHOICE = 7;

/** An opening may remove this area of artwork, in square pitches, without being needed. It suffices for a pen line. */
const MAX_HARMLESS_DAMAGE = 0.06;
const MAX_LINE_WIDTH = 0.4;
/** The area of artwork that an opening may remove, per area of the rooms that it connects. */
const MAX_DAMAGE_RATIO = 0.06;
/** The maximum thickness of the artwork that an opening crosses, in cell pitches. */
const MAX_CROSSING_LENGTH = 1.3;

/** A straight corridor between the cores of two rooms. `from` and `to` are pixel indexes. */
export interface Opening {
  readonly from: number;
  readonly to: number;
  /** The area that it takes from the background and from other colors, in square pitches. */
  readonly damage: number;
}

/**
 * Calls `visitPixel` for each pixel beside the segment between the ends of `opening`, with its distance inside the
 * opening's wall. That distance is in pixels, and at least `-margin`.
 */
export function forEachOpeningPixel(
  { width, scale }: ColorMap,
  { from, to }: Pick<Opening, 'from' | 'to'>,
  margin: number,
  visitPixel: (pixel: number, depth: number) => void,
): void {
  const [dx, dy] = [(to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width)];
  const length = getPixelDistance(width, from, to);
  const extent = Math.ceil(OPENING_RADIUS * scale + margin);
  for (let y = Math.min(0, dy) - extent; y <= Math.max(0, dy) + extent; y++) {
    for (let x = Math.min(0, dx) - extent; x <= Math.max(0, dx) + extent; x++) {
      const dotProduct = x * dx + y * dy;
      if (dotProduct < 0 || dotProduct / length > length) continue;
      const depth = OPENING_RADIUS * scale - Math.abs(x * dy - y * dx) / length;
      if (depth >= -margin) visitPixel(from + y * width + x, depth);
    }
  }
}

type OpeningEnds = Pick<Opening, 'from' | 'to'> & { readonly length: number };

/** Returns the shortest segment between two cores, per pair of rooms and square of half a pitch. */
function findShortestSegments(
  { width, scale, colors }: ColorMap,
  coreByPixel: Int32Array,
  nearestCorePixels: Int32Array,
): Map<number, OpeningEnds> {
  const minLength = 2 * (CORE_DEPTH * scale + HALF_GAP_WIDTH);
  const endsByKey = new Map<number, OpeningEnds>();
  const addCandidate = (pixel: number, from: number, to: number): void => {
    const length = getPixelDistance(width, from, to);
    const square = Math.floor((2 * (pixel / width)) / scale) * width + Math.floor((2 * (pixel % width)) / scale);
    const key = (coreByPixel[from] + coreByPixel[to]) * colors.length + square;
    if (length < (endsByKey.get(key)?.length ?? minLength + MAX_CROSSING_LENGTH * scale))
      endsByKey.set(key, { from, to, length });
  };
  for (let pixel = 0; pixel < colors.length; pixel++) {
    const from = nearestCorePixels[pixel];
    if (from === NO_PIXEL || from === pixel) continue;
    const right = nearestCorePixels[pixel + 1];
    const below = nearestCorePixels[pixel + width];
    if (right !== NO_PIXEL && coreByPixel[right] !== coreByPixel[from]) addCandidate(pixel, from, right);
    if (below !== NO_PIXEL && coreByPixel[below] !== coreByPixel[from]) addCandidate(pixel, from, below);
  }
  return endsByKey;
}

/** Returns the possible openings, the least damaging first. None touches a third room. */
function listCandidates(map: ColorMap, { roomByPixel, coreByPixel }: Rooms, nearestCorePixels: Int32Array): Opening[] {
  const { scale, colors } = map;
  const segments = findShortestSegments(map, coreByPixel, nearestCorePixels);
  const candidates = [...segments.values()].flatMap(({ from, to, length }) => {
    let damagedCount = 0;
    let touchesThirdRoom = false;
    forEachOpeningPixel(map, { from, to }, 2 * HALF_GAP_WIDTH, (pixel) => {
      const room = roomByPixel[pixel];
      touchesThirdRoom ||= room !== NO_ROOM && room !== coreByPixel[from] && room !== coreByPixel[to];
      if (colors[pixel] !== colors[from] && colors[pixel] !== colors[to]) damagedCount++;
    });
    // A shorter opening crosses its line at a better angle.
    return touchesThirdRoom ? [] : { from, to, damage: damagedCount / scale / scale, length };
  });
  return candidates.sort((a, b) => a.damage - b.damage || a.length - b.length);
}

/** The rooms that form the maze, and the openings that connect them. */
export interface Connections {
  readonly openings: readonly Opening[];
  /** Per room: whether it is part of the maze. */
  readonly isConnected: readonly boolean[];
  /** Per pixel of the artwork: the nearest pixel of a room's core, or NO_PIXEL. */
  readonly nearestCorePixels: Int32Array;
}

/** Returns the roles for the search of the nearest core through all of the artwork. */
function assignRoles(colors: Int32Array, coreByPixel: Int32Array): Uint8Array {
  const roles = new Uint8Array(colors.length);
  for (let pixel = 0; pixel < colors.length; pixel++)
    if (colors[pixel] !== BACKGROUND) roles[pixel] = coreByPixel[pixel] === NO_ROOM ? PASSABLE : SOURCE;
  return roles;
}

/** Connects as many rooms as can be reached without much damage to the artwork, and adds some alternative openings. */
export function planOpenings(map: ColorMap, rooms: Rooms): Connections {
  const { width, scale, colors } = map;
  const { coreByPixel, areas } = rooms;
  const nearestCorePixels = findNearestPixels(assignRoles(colors, coreByPixel), width);
  const candidates = listCandidates(map, rooms, nearestCorePixels);
  const sets = new UnionFind(areas.length);
  const areaBySet = [...areas];
  const openings: Opening[] = [];
  const isApart = ({ from }: Opening, spacing: number): boolean =>
    openings.every((other) => getPixelDistance(width, from, other.from) >= spacing * scale);
  // An opening through a pen line is as harmless as one between two colors.
  const isHarmless = ({ from, to, damage }: Opening): boolean =>
    damage <= MAX_HARMLESS_DAMAGE ||
    (getPixelDistance(width, from, to) < (2 * CORE_DEPTH + MAX_LINE_WIDTH) * scale + 2 * HALF_GAP_WIDTH &&
      damage < MAX_LINE_WIDTH);
  for (const opening of candidates) {
    const [set, otherSet] = [opening.from, opening.to].map((pixel) => sets.find(coreByPixel[pixel]));
    const gain = Math.min(areaBySet[set], areaBySet[otherSet]);
    if (!(isHarmless(opening) || opening.damage <= MAX_DAMAGE_RATIO * gain) || set === otherSet) continue;
    sets.unite(set, otherSet);
    areaBySet[sets.find(set)] = areaBySet[set] + areaBySet[otherSet];
    openings.push(opening);
  }
  for (const opening of candidates) {
    const isLargeEnough = [opening.from, opening.to].every((pixel) => areas[coreByPixel[pixel]] >= MIN_AREA_FOR_CHOICE);
    if (isLargeEnough && isHarmless(opening) && isApart(opening, MIN_OPENING_SPACING)) openings.push(opening);
  }
  const largestSet = sets.find(areaBySet.indexOf(areaBySet.reduce((a, b) => Math.max(a, b))));
  const isConnected = areas.map((area, room) => area > 0 && sets.find(room) === largestSet);
  return { openings: openings.filter(({ from }) => isConnected[coreByPixel[from]]), isConnected, nearestCorePixels };
}
