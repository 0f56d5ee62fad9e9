// Positions the endpoint icons. Each gets a disc that no wall intersects, so the icon's shape does not matter.

import type { Grid } from '../../core/grid.js';
import type { Point } from '../../core/topology.js';
import { type Box, computeGridBounds } from '../../grids/box.js';
import { hasCell } from '../../maze/accessors.js';
import { edgeOf } from '../../maze/outer-edge.js';
import { type Entrance, getPointOutsideEntrance, listEntrances } from '../entrances.js';
import type { RenderInput } from '../layer.js';
import { FlattenedPath } from '../raster/flattened-path.js';
import type { EndpointName } from '../tracers/markers.js';
import { traceCell } from '../tracers/walls.js';
import type { IconDisc } from './icon.js';

/**
 * The disc of each icon outside the maze. An endpoint inside the maze or in a narrow concavity has none, and its icon
 * is drawn in its cell.
 */
export type IconDiscs = Partial<Record<EndpointName, IconDisc>>;

type MazeWithGrid = Pick<RenderInput, 'maze' | 'grid'>;

/** The minimum distance from a disc to a wall's center line, in cell pitches. Walls are less than one pitch thick. */
const WALL_CLEARANCE = 0.55;
/** The ratio of the maze size (the square root of its bounding box area) to the target icon radius. */
const MAZE_SIZE_TO_RADIUS_RATIO = 11;
const MIN_TARGET_RADIUS = 0.8;

/** The fractions of the target radius to try, in descending order. */
const RADIUS_SCALES = [1, 0.8, 0.62, 0.45, 0.3];
/** The distance outside the gap at which the search starts, in cell pitches. */
const SEARCH_START_DISTANCE = 0.3;
/** The number of search steps straight out from the gap to the center of a full-size icon. */
const STEPS_TO_FULL_SIZE = 8;
/** The search depth limit, large enough to lead out of a concavity. */
const MAX_SEARCH_STEPS = 22;

const getDistance = ([x, y]: Point, [toX, toY]: Point): number => Math.sqrt((x - toX) ** 2 + (y - toY) ** 2);

/** Returns the largest disc around the center of `cell` that crosses no wall's center line. */
export function getInscribedDisc(grid: Grid, cell: number): IconDisc {
  const outline = new FlattenedPath();
  traceCell(outline, grid, cell);
  const center = grid.center(cell);
  return { center, radius: outline.getDistanceTo(center) };
}

function isSegmentOutsideMaze({ maze, grid }: MazeWithGrid, from: Point, to: Point): boolean {
  for (let fraction = 1; fraction > 0; fraction -= 0.25 / getDistance(from, to)) {
    const [x, y] = from.map((coordinate, axis) => coordinate + fraction * (to[axis] - coordinate));
    if (hasCell(maze, grid.cellAtPoint(x, y))) return false;
  }
  return true;
}

/** Yields the points reachable from `entrance` without crossing a maze cell, in breadth-first order. */
function* iterateReachablePoints(input: MazeWithGrid, entrance: Entrance, stepLength: number): Generator<Point> {
  const toPoint = ([forward, lateral]: readonly number[]): Point =>
    getPointOutsideEntrance(entrance, SEARCH_START_DISTANCE + stepLength * forward, stepLength * lateral);
  const visited = new Map([['0,0', [0, 0, 0]]]);
  for (const [forward, lateral, steps] of visited.values()) {
    const point = toPoint([forward, lateral]);
    yield point;
    if (steps === MAX_SEARCH_STEPS) continue;
    for (const next of [
      [forward + 1, lateral],
      [forward, lateral + 1],
      [forward, lateral - 1],
      [forward - 1, lateral],
    ]) {
      if (!visited.has(String(next)) && isSegmentOutsideMaze(input, point, toPoint(next)))
        visited.set(String(next), [...next, steps + 1]);
    }
  }
}

/** Returns the icon discs outside the maze, each as large and as close to its gap as the surrounding walls allow. */
export function placeIcons(input: MazeWithGrid & Pick<RenderInput, 'marks'>): IconDiscs {
  const { maze, grid } = input;
  const { width, height } = computeGridBounds(grid, maze.mask);
  const targetRadius = Math.max(MIN_TARGET_RADIUS, Math.sqrt(width * height) / MAZE_SIZE_TO_RADIUS_RATIO);
  const outline = new FlattenedPath();
  for (const cell of edgeOf(maze).cells()) traceCell(outline, grid, cell);
  const discs: IconDiscs = {};
  const getMaxRadius = (point: Point): number => {
    const { start } = discs;
    return Math.min(
      outline.getDistanceTo(point) - WALL_CLEARANCE,
      start ? getDistance(start.center, point) - start.radius : Infinity,
    );
  };
  const stepLength = (targetRadius + WALL_CLEARANCE + 0.05 - SEARCH_START_DISTANCE) / STEPS_TO_FULL_SIZE;
  // With the `closed` option there are no gaps, but the icons keep the same positions.
  for (const entrance of listEntrances({ ...input, renderOptions: { closed: false } })) {
    let best: IconDisc | undefined;
    for (const center of iterateReachablePoints(input, entrance, stepLength)) {
      const maxRadius = getMaxRadius(center);
      const radius = targetRadius * (RADIUS_SCALES.find((scale) => scale * targetRadius <= maxRadius) ?? 0);
      if (radius > (best?.radius ?? 0.5)) best = { center, radius };
      if (radius === targetRadius) break;
    }
    if (best) discs[entrance.name] = best;
  }
  return discs;
}

/** Returns the bounding box of `box` and `discs`. */
export function expandBoxToDiscs(box: Box, discs: readonly (IconDisc | undefined)[]): Box {
  let [left, top, right, bottom] = [box.x, box.y, box.x + box.width, box.y + box.height];
  for (const disc of discs) {
    if (!disc) continue;
    const { center, radius } = disc;
    left = Math.min(left, center[0] - radius);
    top = Math.min(top, center[1] - radius);
    right = Math.max(right, center[0] + radius);
    bottom = Math.max(bottom, center[1] + radius);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Returns the maximum distance by which `discs` extend beyond any side of the grid, in cell pitches. */
export function computeOverhang(
  { extent: [width, height] }: Pick<Grid, 'extent'>,
  discs: readonly (IconDisc | undefined)[],
): number {
  const box = expandBoxToDiscs({ x: 0, y: 0, width, height }, discs);
  return Math.max(-box.x, -box.y, box.x + box.width - width, box.y + box.height - height);
}
