// Converts pixel regions to polygons.

import { WALL } from '../../table/mesh-encoding.js';
import { getSquaredSegmentDistance } from '../../table/polygon.js';
import { buildSidePolyline, type CellPolygons } from './cell-polygons.js';
import { type CoverageBitmap, interpolateOutline } from './coverage-bitmap.js';
import { centerPosts, lengthenShortWalls } from './position-posts.js';
import type { VoronoiRegions } from './voronoi-regions.js';

/** The maximum distance of the simplified border from the shape's outline, in cell pitches. */
const SIMPLIFY_TOLERANCE = 0.004;

/** Simplifies `polyline` with the Ramer-Douglas-Peucker algorithm, and returns it without its two endpoints. */
export function simplifyToBends(polyline: readonly number[], tolerance = SIMPLIFY_TOLERANCE): number[] {
  const bends: number[] = [];
  const endStack = [polyline.length - 2];
  for (let from = 0; endStack.length > 0; ) {
    const to = endStack[endStack.length - 1];
    let farthestOffset = -1;
    let maxSquaredDistance = tolerance * tolerance;
    for (let offset = from + 2; offset < to; offset += 2) {
      const squaredDistance = getSquaredSegmentDistance(
        polyline[offset],
        polyline[offset + 1],
        polyline[from],
        polyline[from + 1],
        polyline[to],
        polyline[to + 1],
      );
      if (squaredDistance > maxSquaredDistance) [farthestOffset, maxSquaredDistance] = [offset, squaredDistance];
    }
    if (farthestOffset >= 0) endStack.push(farthestOffset);
    else {
      from = endStack.pop() as number;
      if (endStack.length > 0) bends.push(polyline[from], polyline[from + 1]);
    }
  }
  return bends;
}

/**
 * Returns the polygon of each region.
 *
 * @param invalidCells - Receives the cells whose polygons are invalid and must be regenerated.
 * @param postsByCorner - A working array, reused across rounds: per pixel corner, the index of its post plus 1, or 0.
 */
export function traceCells(
  bitmap: CoverageBitmap,
  { labels, depths, runLengths, sites, areas }: VoronoiRegions,
  invalidCells: number[],
  postsByCorner: Int32Array,
): CellPolygons {
  const { width, scale, coverage } = bitmap;
  // A cell has six sides on average, and an end entry. Growing the arrays from empty would allocate three times their final size.
  const sideCapacity = 7 * areas.length;
  const polygons: CellPolygons = {
    posts: [],
    centers: sites.map((coordinate) => coordinate / scale),
    sideStarts: new Int32Array(areas.length),
    sideEnds: new Int32Array(areas.length),
    neighbours: new Array(sideCapacity),
    sidePosts: new Array(sideCapacity),
    bends: new Map(),
  };
  const { posts, sideStarts, sideEnds, neighbours, sidePosts, bends } = polygons;
  postsByCorner.fill(0);
  let sideCount = 0;

  /** Appends a side that starts at the top left corner of pixel `corner`. */
  const addSide = (neighbour: number, corner: number): void => {
    postsByCorner[corner] ||= posts.push(((corner % width) - 0.5) / scale, (((corner / width) | 0) - 0.5) / scale) / 2;
    neighbours[sideCount] = neighbour;
    sidePosts[sideCount++] = postsByCorner[corner] - 1;
  };
  const addOutlinePoints = (polyline: number[], pixel: number, step: number, outwardStep: number): void => {
    const x = pixel % width;
    const y = Math.floor(pixel / width);
    const outlineDistance = interpolateOutline(coverage, pixel, pixel + outwardStep);
    const dx = outwardStep % width;
    const dy = (outwardStep - dx) / width;
    polyline.push((x + outlineDistance * dx) / scale, (y + outlineDistance * dy) / scale);
    // If a fully covered pixel has empty neighbours on two sides, as in a plain rectangle, add a sharp corner.
    if (coverage[pixel] - coverage[pixel + outwardStep] - coverage[pixel + step] === 1)
      polyline.push((x + (dx - dy) / 2) / scale, (y + (dy + dx) / 2) / scale);
  };

  /** Traces the boundary of region `cell` clockwise from the top edge of `firstPixel`, and appends its sides. */
  const traceRegion = (firstPixel: number, cell: number): void => {
    // The current edge is the side of `pixel` that faces `outwardStep`. It runs in the direction `step`.
    let pixel = firstPixel;
    let step = 1;
    let outwardStep = -width;
    let neighbour = labels[pixel + outwardStep];
    let startPixel = -1;
    let startStep = 0;
    let polyline: number[] | undefined;
    let area = 0;
    sideStarts[cell] = sideCount;
    for (;;) {
      const previousStep = step;
      if (labels[pixel + step] !== cell) {
        step = -outwardStep;
        outwardStep = previousStep;
      } else if (labels[pixel + step + outwardStep] === cell) {
        pixel += step + outwardStep;
        step = outwardStep;
        outwardStep = -previousStep;
      } else pixel += step;
      if (pixel === startPixel && step === startStep) break;
      // The first side begins at a post, or after a full loop if there is none.
      if (labels[pixel + outwardStep] !== neighbour || (startPixel < 0 && pixel === firstPixel && step === 1)) {
        if (startPixel < 0) {
          startPixel = pixel;
          startStep = step;
          area = 0;
        }
        neighbour = labels[pixel + outwardStep];
        polyline = neighbour === WALL ? [] : undefined;
        if (polyline) bends.set(sideCount, polyline);
        addSide(neighbour, pixel + ((width + 1 + outwardStep - step) >> 1));
      }
      if (step === width) area += pixel + 1;
      else if (step === -width) area -= pixel;
      if (polyline) addOutlinePoints(polyline, pixel, step, outwardStep);
    }
    sideEnds[cell] = sideCount;
    neighbours[sideCount] = cell;
    sidePosts[sideCount++] = sidePosts[sideStarts[cell]];
    // If the enclosed area differs from the region's pixel count, the region has a hole.
    if (area !== areas[cell]) invalidCells.push(cell);
  };
  const tracedCells: number[] = [];
  for (let pixel = 0; pixel < labels.length; pixel += runLengths[pixel] || 1) {
    const cell = labels[pixel];
    if (cell < 0 || sideEnds[cell] > 0) continue;
    traceRegion(pixel, cell);
    tracedCells.push(cell);
  }
  neighbours.length = sidePosts.length = sideCount;
  lengthenShortWalls(polygons, centerPosts(polygons, tracedCells, bitmap, depths));
  for (const [side] of bends) bends.set(side, simplifyToBends(buildSidePolyline(polygons, side)));
  return polygons;
}
