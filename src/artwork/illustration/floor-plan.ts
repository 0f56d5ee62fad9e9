// Decides which parts of an illustration become the maze, at one size.

import type { ColoredShape, Illustration } from '../../core/artwork.js';
import { type ColorMap, rasterizeShapes, transformShapes } from './color-map.js';
import { type Connections, planOpenings } from './openings.js';
import { findOutline } from './outline.js';
import { absorbOuterLine, type Cores, findCores, findRooms, hasFrontage, isDark, type Rooms } from './rooms.js';

/** The target pixel count of the bitmap. It also determines the width of the artwork's lines. */
const TARGET_PIXEL_COUNT = 80_000;
const MIN_SCALE = 8;
const MAX_SCALE = 24;

/** The minimum area of the maze in square pitches, and as a fraction of the artwork's area. */
const MIN_MAZE_AREA = 12;
const MIN_COVERED_FRACTION = 0.4;

/** The minimum length along which the maze borders the outside, in cell pitches. */
const MIN_FRONTAGE = 6;

/** If the maze borders the outside too little, a line around the artwork of up to this many pitches becomes floor. */
const MAX_OUTER_LINE_WIDTH = 1.4;
/** The line also has at most this fraction of the map's longer side, so that a coarse maze keeps the artwork's features. */
const MAX_OUTER_LINE_FRACTION = 0.125;

/** An outline is absorbed where it has up to this multiple of its median width. Wider parts are features, such as ears. */
const OUTLINE_WIDTH_TOLERANCE = 1.8;

/** The colors of the outer line that each attempt absorbs: none, then the dark ones, then all. */
const OUTER_LINE_FILTERS = [undefined, isDark, () => true];

/**
 * How far a room extends into a thin part, in cell pitches, in each plan. A long reach draws fewer walls across tails
 * and ears, but it can produce a thin ring that no cell can fill. The last one is for artwork whose rooms are too small
 * with the shortest.
 */
const REACHES = [2, 0.8, 0.3, 0.55];

export interface FloorPlan {
  readonly map: ColorMap;
  /** The shapes of the illustration, in pixels of `map`. */
  readonly shapes: readonly ColoredShape[];
  readonly rooms: Rooms;
  readonly connections: Connections;
}

/** Yields a plan for each reach that leaves enough of `originalMap` for a maze. */
function* generatePlansForMap(originalMap: ColorMap, shapes: readonly ColoredShape[]): Generator<FloorPlan> {
  const { scale, width, colors } = originalMap;
  const maxLineWidth = Math.min(
    MAX_OUTER_LINE_WIDTH,
    (MAX_OUTER_LINE_FRACTION * Math.max(width, colors.length / width)) / scale,
  );
  // Per entry of OUTER_LINE_FILTERS: the results that do not depend on the reach, computed on first use.
  const variants: { map: ColorMap; cores: Cores }[] = [];
  const createFloorPlan = (reach: number): FloorPlan | undefined => {
    for (const [index, isLineColor] of OUTER_LINE_FILTERS.entries()) {
      if (index === variants.length) {
        const map = isLineColor ? absorbOuterLine(variants[index - 1].map, maxLineWidth, isLineColor) : originalMap;
        variants.push({ map, cores: findCores(map) });
      }
      const { map, cores } = variants[index];
      const rooms = findRooms(map, cores, reach);
      const connections = planOpenings(map, rooms);
      const { isConnected } = connections;
      const mazeArea = rooms.areas.reduce((sum, area, room) => sum + (isConnected[room] ? area : 0), 0);
      const artworkArea = cores.artworkPixelCount / scale / scale;
      const isLargeEnough = mazeArea >= Math.max(MIN_MAZE_AREA, MIN_COVERED_FRACTION * artworkArea);
      if (isLargeEnough && hasFrontage(map, rooms, isConnected, MIN_FRONTAGE))
        return { map, shapes, rooms, connections };
    }
    return undefined;
  };
  for (const reach of REACHES) {
    const plan = createFloorPlan(reach);
    if (plan) yield plan;
    // A shorter reach would only make the maze smaller.
    else if (reach === REACHES[0]) return;
  }
}

/**
 * Yields alternative plans for `illustration`, the best first. Yields none if too little of it is wide enough for a maze.
 *
 * @param pitchesPerUnit - The scale of the illustration's coordinates.
 */
export function* generateFloorPlans(illustration: Illustration, pitchesPerUnit: number): Generator<FloorPlan> {
  const extent = [illustration.width * pitchesPerUnit, illustration.height * pitchesPerUnit];
  const scale = Math.max(
    MIN_SCALE,
    Math.min(MAX_SCALE, Math.floor(Math.sqrt(TARGET_PIXEL_COUNT / extent[0] / extent[1]))),
  );
  const padding = (scale >> 1) + 5;
  const [width, height] = extent.map((length) => Math.ceil(length * scale) + 2 * padding);
  const shapes = transformShapes(
    illustration.shapes,
    (coordinate) => coordinate * pitchesPerUnit * scale + padding - 0.5,
  );
  const { colors, purities } = rasterizeShapes(shapes, width, height);
  const map: ColorMap = { width, scale, padding, colors, purities };
  const outline = findOutline(map);
  if (outline) {
    const maxWidth = OUTLINE_WIDTH_TOLERANCE * outline.width;
    yield* generatePlansForMap(
      absorbOuterLine(map, maxWidth, (color) => color === outline.color),
      shapes,
    );
  }
  yield* generatePlansForMap(map, shapes);
}
