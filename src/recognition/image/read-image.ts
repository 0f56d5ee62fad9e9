// Reads the maze in an image:
//
// 1. Collect votes on whether the floor is the light or the dark class (polarity-votes.ts).
// 2. Detect the walls and gaps for each polarity that the votes allow (detect-maze.ts), and select one.
// 3. List the endpoints and all other evidence (endpoints.ts, route-evidence.ts), and verify them (../verify.ts).
// 4. If the caller passed two endpoints and no detected maze contains them, search the pixels (pixel-search.ts).

import { MazeError } from '../../core/errors.js';
import type { Point, Position } from '../../core/topology.js';
import { toHexColor } from '../../core/utils/hex-color.js';
import { type FileMetadata, throwDecorationsUnreadable, throwLocksUnreadable } from '../../formats/metadata/read.js';
import { OptionHintError } from '../../formats/shared/file-errors.js';
import type { Pixels } from '../../masks/mask.js';
import type { Assumptions } from '../assumptions.js';
import { areConnected } from '../connected-regions.js';
import { isInsideLattice } from '../coordinates.js';
import { convertMapToMaze, type FloorMap, findNearestFloor, getSquareIndex, WALL } from '../floor-map.js';
import { getQuantile, sampleIndexes } from '../frequencies.js';
import type { ParsedMaze } from '../parsed-maze.js';
import type { ImageOptions } from '../read-options.js';
import {
  GAP_DISTANCE,
  MAX_MARKER_COUNT,
  MIN_LOSSY_LATTICE_PASSAGE_WIDTH,
  MIN_LOSSY_PASSAGE_WIDTH,
  MIN_TINT,
} from '../thresholds.js';
import { type DetectedEvidence, getMarkedSquares, verifyDetection } from '../verify.js';
import { getBoxDistance } from './bounding-boxes.js';
import { detectMaze } from './detect-maze.js';
import type { DetectedGeometry, DetectionContext } from './detection-types.js';
import { chooseDownscaleFactor, downscaleImage, upscaleParsedMaze } from './downscale.js';
import { detectMarks } from './endpoints.js';
import { getBlue, getChroma, getGreen, getLuma, getPixelColor, getRed, WHITE } from './packed-color.js';
import { searchPixels } from './pixel-search.js';
import { collectPolarityVotes } from './polarity-votes.js';
import { findConflictingRoute, findShadedCells } from './route-evidence.js';
import { hasLockColor } from './segmentation.js';
import { type PolarityDetection, selectPolarity } from './select-polarity.js';

/**
 * Builds the parsed maze for `geometry` and verifies its endpoints. Returns undefined if the detection is unreliable.
 */
function createParsedMaze(geometry: DetectedGeometry): ParsedMaze | undefined {
  const { context, map, lattice, hasCells } = geometry;
  const { segmentation, annotations, candidate } = context;
  const { passageWidth, wallThickness, box } = candidate;
  if (!segmentation.isLossless && passageWidth < (lattice ? MIN_LOSSY_LATTICE_PASSAGE_WIDTH : MIN_LOSSY_PASSAGE_WIDTH))
    return undefined;
  const pixelMaze = convertMapToMaze(map);
  const marks = detectMarks(geometry);
  const hasBothEndpoints = marks.start !== undefined && marks.goals.length > 0;
  const shadedCells = hasBothEndpoints && segmentation.isLossless ? [] : findShadedCells(geometry);
  const faintMarkers = marks.hasRoute || shadedCells.length > MAX_MARKER_COUNT ? [] : shadedCells;
  const evidence: DetectedEvidence[] = [
    ...(marks.evidence ?? []),
    ...findConflictingRoute(geometry, pixelMaze, marks),
    ...faintMarkers.map((position) => ({
      kind: 'marker' as const,
      position,
      radius: GAP_DISTANCE * passageWidth + wallThickness,
    })),
  ];
  const maze = geometry.maze ?? pixelMaze;
  const parsedMaze = verifyDetection({
    form: 'picture',
    maze,
    hasCells,
    lattice,
    squaresMaze: pixelMaze,
    marks: { ...marks, evidence },
    gaps: geometry.gaps ?? [],
  });
  // Only an axis-aligned lattice with a border proves that there is no path. Otherwise a passage may be blurred or
  // covered, so discard the detection.
  const { start, goals } = parsedMaze.squares;
  const canProveUnsolvable = lattice && !lattice.perspective && geometry.gaps;
  if (
    start !== undefined &&
    goals.length > 0 &&
    !canProveUnsolvable &&
    !geometry.wraps &&
    !areConnected(map, start, goals)
  )
    return undefined;
  // Allow endpoints to be suggested only if the image contains nothing but the maze's walls.
  const hasLabel = annotations.shapes.some((shape) => !shape.isSolid && getBoxDistance(shape.box, box) < passageWidth);
  const hasOnlyWalls =
    getMarkedSquares(marks).length === 0 &&
    !marks.hasRoute &&
    !hasLabel &&
    shadedCells.length === 0 &&
    Boolean(lattice);
  return hasBothEndpoints || hasOnlyWalls
    ? parsedMaze
    : { ...parsedMaze, squares: { ...parsedMaze.squares, isUnclear: true } };
}

/** Returns the wall polarity, and the wall colour as the median of each channel over a sample of wall pixels. */
function getWallAssumptions(pixels: Pixels, { floor }: FloorMap, hasLightWalls: boolean): Assumptions {
  const inversion = hasLightWalls ? WHITE : 0;
  const colors = sampleIndexes(0, floor.length, 4096).flatMap((pixel) =>
    floor[pixel] === WALL ? getPixelColor(pixels.data, pixel, inversion) ^ inversion : [],
  );
  const channels = [getRed, getGreen, getBlue].map(
    (getChannel) => getQuantile(colors.map(getChannel), 0.5) ?? inversion & 255,
  );
  return {
    walls: hasLightWalls ? 'light' : 'dark',
    wallColor: toHexColor(channels),
  };
}

/** Returns whether both `endpoints` lie within an axis-aligned lattice or, without one, on connected floor. */
function containsEndpoints({ map, lattice, context }: DetectedGeometry, endpoints: readonly Point[]): boolean {
  if (lattice && !lattice.perspective) return endpoints.every((point) => isInsideLattice(lattice, point));
  const [start, finish] = endpoints.map((point) => findNearestFloor(map, point, context.candidate.passageWidth / 4));
  return start !== undefined && finish !== undefined && areConnected(map, start, [finish]);
}

/**
 * Returns the maze in `pixels`.
 *
 * @throws MazeError `unclear-picture` if no maze is detected and `start` or `finish` is not set.
 */
export function readImage(pixels: Pixels, metadata: FileMetadata, { walls, start, finish }: ImageOptions): ParsedMaze {
  const scale = chooseDownscaleFactor(pixels);
  const votes = walls || metadata.hasLightWalls ? undefined : collectPolarityVotes(pixels);
  const polarityScore = votes ? votes.background + votes.markers + votes.lineWidth : walls === 'dark' ? 1 : -1;
  const endpoints = start && finish && [start, finish].map(([x, y]): Point => [x / scale, y / scale]);
  const detectWithPolarity = (hasLightWalls: boolean): PolarityDetection | undefined => {
    const geometry = detectMaze(downscaleImage(pixels, scale, hasLightWalls), hasLightWalls, metadata.hasMask);
    const parsedMaze = geometry && createParsedMaze(geometry);
    return parsedMaze && { ...geometry, hasLightWalls, parsedMaze };
  };
  const finalizeParsedMaze = (
    parsedMaze: ParsedMaze,
    hasLightWalls: boolean,
    map: FloorMap,
    passageWidth: number,
    occlusions?: DetectionContext['occlusions'],
  ): ParsedMaze => ({
    ...upscaleParsedMaze(parsedMaze, scale, pixels),
    assumptions: {
      ...getWallAssumptions(downscaleImage(pixels, scale, hasLightWalls), map, hasLightWalls),
      ...parsedMaze.assumptions,
    },
    picture: {
      pixels,
      passage: scale * passageWidth,
      occlusions: occlusions?.map(({ x, y, width, height }) => ({
        x: x * scale,
        y: y * scale,
        width: width * scale,
        height: height * scale,
      })),
    },
  });

  let detection: PolarityDetection | undefined;
  try {
    detection = votes ? selectPolarity(polarityScore, detectWithPolarity) : detectWithPolarity(polarityScore < 0);
  } catch (error) {
    if (!endpoints || !(error instanceof MazeError)) throw error;
  }
  if (detection?.wraps) throwDecorationsUnreadable();
  if (detection && (!endpoints || containsEndpoints(detection, endpoints))) {
    const { parsedMaze, hasLightWalls, context, lattice } = detection;
    const { segmentation, candidate, occlusions } = context;
    if (scale === 1 && hasLockColor(segmentation, pixels)) throwLocksUnreadable();
    return finalizeParsedMaze(
      parsedMaze,
      hasLightWalls,
      segmentation.map,
      candidate.passageWidth,
      lattice ? undefined : occlusions,
    );
  }
  if (!endpoints) {
    throw new OptionHintError(
      'unclear-picture',
      (formatName) =>
        `no maze was detected in this image: solve it with ${formatName('start')} and ${formatName('finish')} as X,Y to search its pixels, or set ${formatName('walls')} to dark or light`,
    );
  }

  // If the votes are tied, infer the polarity from the endpoints' pixels, which are floor or a coloured marker.
  const isDarkFloor = ([x, y]: Position): boolean => {
    const color = getPixelColor(pixels.data, getSquareIndex(pixels, [x, y]), 0);
    return getLuma(color) < 128 && getChroma(color) < MIN_TINT;
  };
  const hasLightWalls = polarityScore === 0 ? isDarkFloor(start) && isDarkFloor(finish) : polarityScore < 0;
  const { map, segmentation, passageWidth, crosses } = searchPixels(
    downscaleImage(pixels, scale, hasLightWalls),
    hasLightWalls,
    endpoints,
    scale,
  );
  const maze = convertMapToMaze(map);
  const parsedMaze = verifyDetection({
    form: 'picture',
    maze,
    hasCells: false,
    squaresMaze: maze,
    marks: { goals: [] },
    gaps: [],
  });
  return finalizeParsedMaze(
    { ...parsedMaze, assumptions: crosses ? { crosses } : {} },
    hasLightWalls,
    segmentation.map,
    passageWidth,
  );
}
