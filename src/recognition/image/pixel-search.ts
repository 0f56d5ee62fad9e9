// Searches for floor pixels that connect the `start` and `finish` options. This is the fallback if no maze was detected
// around those endpoints.

import { MazeError, SettingError } from '../../core/errors.js';
import type { Point } from '../../core/topology.js';
import { OptionHintError } from '../../formats/shared/file-errors.js';
import { type Box, insetBox } from '../../grids/box.js';
import type { Pixels } from '../../masks/mask.js';
import type { Assumptions } from '../assumptions.js';
import { areConnected, ConnectedRegions } from '../connected-regions.js';
import {
  FLOOR,
  type FloorMap,
  findNearestFloor,
  getEuclideanDistance,
  getSquarePosition,
  getWallBounds,
  WALL,
} from '../floor-map.js';
import { getQuantile } from '../frequencies.js';
import {
  ENDPOINT_RADIUS,
  MAX_FAINT_LINE_DARK_FRACTION,
  MAX_SEARCH_CANDIDATE_COUNT,
  MIN_CONTRAST,
  MIN_FAINT_WALL_FRACTION,
  MIN_LOSSY_PASSAGE_WIDTH,
  THIN_LINE_RATIO,
} from '../thresholds.js';
import { getBoxPointDistance, getLongerSide } from './bounding-boxes.js';
import { computeDistanceTransform, createDistanceMask, DISTANCE_PER_PIXEL } from './distance-transform.js';
import {
  findMazeCandidates,
  type MazeCandidate,
  type MazeExtent,
  measureWallAndPassageWidths,
} from './maze-candidates.js';
import { createFloorMask, findOutline, rasterizeWalls } from './outline.js';
import { getLuma, getPixelColor, WHITE } from './packed-color.js';
import { mergeHuesIntoWalls, type Segmentation, segmentImage } from './segmentation.js';

export interface PixelSearchResult extends Pick<Assumptions, 'crosses'> {
  readonly map: FloorMap;
  readonly segmentation: Segmentation;
  /** The typical passage width, in pixels. */
  readonly passageWidth: number;
}

/**
 * Returns the first candidate that contains both `endpoints`. If there is none, as for walls in many small pieces,
 * returns the extent of all wall-coloured regions.
 */
function findMazeExtent(map: FloorMap, foreground: ConnectedRegions, endpoints: readonly Point[]): MazeExtent {
  const containsAllEndpoints = ({ box, passageWidth, isFramed }: MazeCandidate): boolean =>
    !isFramed && endpoints.every((point) => getBoxPointDistance(box, point) <= ENDPOINT_RADIUS * passageWidth);
  const box = getWallBounds(map) as Box;
  return (
    findMazeCandidates(map, foreground, MAX_SEARCH_CANDIDATE_COUNT).find(containsAllEndpoints) ?? {
      wallRegions: new Set(foreground.listByPerimeter()),
      box,
      ...measureWallAndPassageWidths(map, box),
    }
  );
}

/**
 * Removes lines that are much thinner than the walls, by a morphological opening. Returns undefined if the walls are
 * too thin for that, or if too few walls remain inside the border of `box`.
 */
function removeThinLines(map: FloorMap, box: Box): FloorMap | undefined {
  const { width, floor } = map;
  const depths = computeDistanceTransform(floor, width, FLOOR);
  const isPixelInBox = (pixel: number, bounds: Box): boolean =>
    getBoxPointDistance(bounds, getSquarePosition(width, pixel)) === 0;
  const wallThickness =
    (2 *
      getQuantile(
        depths.filter((depth, pixel) => depth > 0 && isPixelInBox(pixel, box)),
        0.9,
      )) /
    DISTANCE_PER_PIXEL;
  const radius = wallThickness / THIN_LINE_RATIO / 2;
  if (!(radius >= 1)) return undefined;
  const outsideThickWalls = createDistanceMask(
    computeDistanceTransform(createDistanceMask(depths, radius), width, 1),
    1.5 * radius,
  );
  const openedFloor = floor.map((value, pixel) => value | outsideThickWalls[pixel]);
  const innerBox = insetBox(box, wallThickness + 1);
  const edgeLength = openedFloor.reduce(
    (sum, value, pixel) =>
      sum +
      Number(
        (value !== openedFloor[pixel + 1] || value !== openedFloor[pixel + width]) && isPixelInBox(pixel, innerBox),
      ),
    0,
  );
  return edgeLength >= 2 * (box.width + box.height) ? { ...map, floor: openedFloor } : undefined;
}

/**
 * Returns a copy of `openedMap` in which each removed line is restored, unless it is fainter than the thick walls in
 * `box`. Thickness alone does not distinguish a pencil mark from a wall, because a shadow or a background can be
 * thicker than the real walls.
 */
function restoreDarkLines(
  { map, pixels }: Segmentation,
  openedMap: FloorMap,
  box: Box,
  hasLightWalls: boolean,
): FloorMap {
  const getPixelLuma = (pixel: number): number => getLuma(getPixelColor(pixels.data, pixel, hasLightWalls ? WHITE : 0));
  const wallLumas: number[] = [];
  openedMap.floor.forEach((value, pixel) => {
    if (value === WALL && getBoxPointDistance(box, getSquarePosition(map.width, pixel)) === 0)
      wallLumas.push(getPixelLuma(pixel));
  });
  const minLineLuma = getQuantile(wallLumas, 0.5) + MIN_CONTRAST;
  const removedMask = map.floor.map((value, pixel) => value ^ openedMap.floor[pixel]);
  const lineRegions = new ConnectedRegions(removedMask, map.width, 0, true);
  const darkCounts = new Uint32Array(lineRegions.areas.length);
  lineRegions.forEachRun((lineRegion, runStart, runEnd) => {
    for (let pixel = runStart; pixel < runEnd; pixel++)
      darkCounts[lineRegion] += Number(getPixelLuma(pixel) < minLineLuma);
  });
  const floor = openedMap.floor.slice();
  lineRegions.forEachRun((lineRegion, runStart, runEnd) => {
    if (darkCounts[lineRegion] > MAX_FAINT_LINE_DARK_FRACTION * lineRegions.areas[lineRegion])
      floor.fill(WALL, runStart, runEnd);
  });
  return { ...openedMap, floor };
}

/**
 * Yields maps of the pixels that block a path, from the strictest to the most permissive. Each comes with the kind of
 * pixels that it allows a path to cross.
 */
function* generateObstacleMaps(
  segmentation: Segmentation,
  sensitiveSegmentation: Segmentation,
  { box, passageWidth }: MazeExtent,
  hasLightWalls: boolean,
): Generator<[FloorMap, PixelSearchResult['crosses']]> {
  const { map, hues, isLossless } = segmentation;
  for (const variant of [sensitiveSegmentation, segmentation]) yield [mergeHuesIntoWalls(variant).map, undefined];
  if (hues && (isLossless || passageWidth >= MIN_LOSSY_PASSAGE_WIDTH)) yield [map, 'color'];
  const openedMap = removeThinLines(map, box);
  if (openedMap) yield [restoreDarkLines(segmentation, openedMap, box, hasLightWalls), 'thin-lines'];
}

/**
 * Returns a map of the floor inside the maze's outline, on which the two `endpoints` are connected.
 *
 * @param scale - The factor by which `pixels` and `endpoints` were downscaled, for error messages.
 * @throws MazeError `unclear-picture` or `no-route`, or SettingError `inside-wall` or `outside-maze`.
 */
export function searchPixels(
  pixels: Pixels,
  hasLightWalls: boolean,
  endpoints: readonly Point[],
  scale: number,
): PixelSearchResult {
  const segmentation = segmentImage(pixels, hasLightWalls);
  if (!segmentation?.map.floor.includes(WALL) || !segmentation.map.floor.includes(FLOOR))
    throw new MazeError(
      'unclear-picture',
      'no walls were found in the image: walls and floor must differ in lightness',
    );
  const foreground = new ConnectedRegions(segmentation.map.floor, pixels.width, FLOOR, true);
  const extent = findMazeExtent(segmentation.map, foreground, endpoints);
  const passageWidth = Math.max(1, extent.passageWidth);
  const outline = findOutline(segmentation.map, foreground, { ...extent, passageWidth });
  const { view } = outline;
  // For an endpoint just outside the maze, such as on a label, treat a disc around it as inside, so that a path can
  // reach it.
  const insideDistances = computeDistanceTransform(outline.outsideMask, view.width, 0);
  const endpointDiscs = endpoints.flatMap((point) => {
    const distance = (insideDistances[view.toIndex(point)] * view.scale) / DISTANCE_PER_PIXEL;
    return distance > 0 && distance <= ENDPOINT_RADIUS * passageWidth
      ? { point, radius: distance + passageWidth / 2 }
      : [];
  });
  const outsideMask = outline.outsideMask.map((value, index) =>
    Number(
      value && !endpointDiscs.some(({ point, radius }) => getEuclideanDistance(point, view.toPoint(index)) < radius),
    ),
  );
  const sensitiveSegmentation = segmentImage(pixels, hasLightWalls, MIN_FAINT_WALL_FRACTION) as Segmentation;
  let endpointPixels: (number | undefined)[] = [];
  for (const [obstacles, crosses] of generateObstacleMaps(segmentation, sensitiveSegmentation, extent, hasLightWalls)) {
    const regions = new ConnectedRegions(obstacles.floor, pixels.width, FLOOR, true);
    // A small region under an endpoint is its marker, not an obstacle.
    const isMarker = (region: number): boolean =>
      getLongerSide(regions.getBounds(region)) <= ENDPOINT_RADIUS * passageWidth &&
      endpoints.some((point) => getBoxPointDistance(regions.getBounds(region), point) === 0);
    const markers = new Set(regions.listByPerimeter(isMarker));
    const walls = rasterizeWalls(view, regions, (region) => !markers.has(region));
    const map = view.upscale(
      createFloorMask({ ...outline, outsideMask }, computeDistanceTransform(walls, view.width, WALL)),
    );
    endpointPixels = endpoints.map((point) => findNearestFloor(map, point, 1 + passageWidth / 4));
    if (
      !endpointPixels.includes(undefined) &&
      areConnected(map, endpointPixels[0] as number, [endpointPixels[1] as number])
    )
      return { map, segmentation, passageWidth, crosses };
  }
  const invalidIndex = endpointPixels.indexOf(undefined);
  const wallPolarity = hasLightWalls ? 'light' : 'dark';
  if (invalidIndex < 0)
    throw new OptionHintError(
      'no-route',
      (formatName) =>
        `no path of floor pixels connects start and finish inside the maze, assuming ${wallPolarity} walls (see the option ${formatName('walls')})`,
    );
  const value = String(endpoints[invalidIndex].map((coordinate) => Math.round(coordinate * scale)));
  const isOutside =
    outsideMask[view.toIndex(endpoints[invalidIndex])] !== 0 ||
    getBoxPointDistance({ ...pixels, x: 0, y: 0 }, endpoints[invalidIndex]) > 0;
  const [code, reason] = isOutside
    ? (['outside-maze', `(${value}) is outside the maze`] as const)
    : (['inside-wall', `must be on the floor, got ${value}, which is inside a ${wallPolarity} wall`] as const);
  throw new SettingError(code, invalidIndex === 0 ? 'start' : 'finish', reason, { value });
}
