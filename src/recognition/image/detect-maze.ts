// Runs the cell, tile and outline detectors on each maze candidate in an image.

import type { Point } from '../../core/topology.js';
import { throwInvalidFileWithHint } from '../../formats/shared/file-errors.js';
import { getBoxCenter, insetBox } from '../../grids/box.js';
import type { Pixels } from '../../masks/mask.js';
import { ConnectedRegions } from '../connected-regions.js';
import { FLOOR, getSquarePosition } from '../floor-map.js';
import { MAX_GAP_COUNT, MAX_WALL_RATIO, MIN_CANDIDATE_PERIMETER_FRACTION } from '../thresholds.js';
import { findAnnotations } from './annotations.js';
import { enclosesBox, getBoxDistance, overlapsBox } from './bounding-boxes.js';
import { detectCells, detectUnannotatedCells } from './detect-cells.js';
import { detectOutline } from './detect-outline.js';
import { detectTiles } from './detect-tiles.js';
import type { DetectedGeometry, DetectionContext } from './detection-types.js';
import { findMazeCandidates, isTexture, type MazeCandidate } from './maze-candidates.js';
import { findOcclusions, hasColoredWalls } from './occlusions.js';
import { mergeHuesIntoWalls, type Segmentation, segmentImage } from './segmentation.js';
import { removeGridLines } from './tile-grid.js';

/** Returns whether a detected maze has its own border with few gaps, rather than a surrounding frame or no border. */
export function hasBorder({ gaps, context }: DetectedGeometry): boolean {
  return gaps !== undefined && gaps.length <= MAX_GAP_COUNT && !context.candidate.isFramed;
}

/** Collects the input of the detectors for one candidate. Removes the grid lines of a tile map, if it has any. */
function createDetectionContext(
  segmentation: Segmentation,
  foreground: ConnectedRegions,
  originalCandidate: MazeCandidate,
  hasMask: boolean,
): DetectionContext {
  const withoutGridLines = removeGridLines(segmentation.map, originalCandidate.box);
  const candidate: MazeCandidate = withoutGridLines
    ? {
        ...originalCandidate,
        wallThickness: withoutGridLines.tileSize,
        passageWidth: withoutGridLines.tileSize,
        isFramed: false,
      }
    : originalCandidate;
  const annotations = findAnnotations(segmentation, foreground, candidate);
  const context: DetectionContext = {
    segmentation,
    foreground,
    candidate,
    annotations,
    occlusions: findOcclusions(foreground, candidate, annotations),
    hasMask,
  };
  if (!withoutGridLines) return context;
  const redrawnForeground = new ConnectedRegions(withoutGridLines.map.floor, withoutGridLines.map.width, FLOOR, true);
  return {
    ...context,
    segmentation: { ...segmentation, map: withoutGridLines.map },
    foreground: redrawnForeground,
    candidate: { ...candidate, wallRegions: new Set(redrawnForeground.listByPerimeter()) },
  };
}

/**
 * Returns whether at least two pairs of gaps lie opposite each other, as on the seam of a cylinder. Also checks the
 * arrowheads that Mazewright draws beside a seam.
 */
function hasSeam({ gaps = [], map, context }: DetectedGeometry): boolean {
  const { box, passageWidth } = context.candidate;
  const gapPoints = gaps.map(({ square }) => getSquarePosition(map.width, square));
  const arrowheads = context.annotations.shapes.filter(
    (shape) =>
      shape.isSolid && !shape.hue && getBoxDistance(shape.box, box) < passageWidth / 2 && !enclosesBox(box, shape.box),
  );
  return [gapPoints, arrowheads.map((shape) => getBoxCenter(shape.box))].some((points) =>
    [box.width, box.height].some((length, axis) => {
      const isOpposite = (a: Point, b: Point): boolean =>
        b[axis] - a[axis] > length - 2 * passageWidth && Math.abs(b[1 - axis] - a[1 - axis]) < passageWidth / 2;
      return points.filter((a) => points.some((b) => isOpposite(a, b))).length >= 2;
    }),
  );
}

/**
 * Runs the detectors. A grid of cells or tiles takes precedence over an outline, unless only the outline has a border.
 */
function detectGeometry(context: DetectionContext): DetectedGeometry | undefined {
  const cellGeometry = detectCells(context);
  if (context.candidate.wallThickness > MAX_WALL_RATIO * context.candidate.passageWidth) return cellGeometry;
  const gridGeometry = cellGeometry ?? detectTiles(context);
  const outlineGeometry = gridGeometry?.gaps ? undefined : detectOutline(context);
  const geometry = outlineGeometry && (!gridGeometry || hasBorder(outlineGeometry)) ? outlineGeometry : gridGeometry;
  return geometry && (geometry === cellGeometry ? geometry : { ...geometry, wraps: hasSeam(geometry) });
}

/** Returns the first detected maze that has its own border, or else the first detected maze. */
function detectMazeInSegmentation(segmentation: Segmentation, hasMask: boolean): DetectedGeometry | undefined {
  const { map, isLossless } = segmentation;
  const foreground = new ConnectedRegions(map.floor, map.width, FLOOR, true);
  const candidates = findMazeCandidates(map, foreground);
  let firstGeometry: DetectedGeometry | undefined;
  for (const [index, candidate] of candidates.entries()) {
    if (
      candidate.perimeter < MIN_CANDIDATE_PERIMETER_FRACTION * candidates[0].perimeter ||
      (!isLossless && isTexture(candidate, map))
    )
      continue;
    const context = createDetectionContext(segmentation, foreground, candidate, hasMask);
    if (hasColoredWalls(foreground, context.candidate, context.annotations))
      return detectMazeInSegmentation(mergeHuesIntoWalls(segmentation), hasMask);
    const geometry = detectGeometry(context);
    firstGeometry ??= geometry;
    if (!geometry || !hasBorder(geometry)) continue;
    // If an earlier candidate encloses this one and fits a lattice of cells, its rectangle is the maze's border rather
    // than a frame, so prefer that candidate.
    if (firstGeometry?.hasCells && !geometry.lattice && enclosesBox(firstGeometry.context.candidate.box, candidate.box))
      return firstGeometry;
    const isOtherMaze = (otherCandidate: MazeCandidate): boolean => {
      const otherGeometry =
        !overlapsBox(insetBox(otherCandidate.box, otherCandidate.wallThickness), candidate.box) &&
        detectGeometry(createDetectionContext(segmentation, foreground, otherCandidate, hasMask));
      return Boolean(otherGeometry && hasBorder(otherGeometry));
    };
    if (candidates.slice(index + 1).some(isOtherMaze))
      throwInvalidFileWithHint(
        (formatName) =>
          `the image contains more than one maze: crop it to one maze, or solve it with ${formatName('start')} and ${formatName('finish')}`,
        'several-mazes',
      );
    return geometry;
  }
  return firstGeometry;
}

/**
 * Returns the walls and gaps of the maze in `pixels`, or undefined if no maze is detected.
 *
 * @param hasMask - Whether the file's metadata declares that the maze has a mask.
 * @throws MazeError if the image contains more than one maze.
 */
export function detectMaze(pixels: Pixels, hasLightWalls: boolean, hasMask: boolean): DetectedGeometry | undefined {
  const segmentation = segmentImage(pixels, hasLightWalls);
  return (
    segmentation && (detectUnannotatedCells(segmentation, hasMask) ?? detectMazeInSegmentation(segmentation, hasMask))
  );
}
