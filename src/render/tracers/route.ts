import type { Marks } from '../../analysis/marks.js';
import type { Grid } from '../../core/grid.js';
import { getWallMidpoint } from '../../core/grid-geometry.js';
import type { Maze } from '../../core/maze.js';
import { findSideToward, type Point } from '../../core/topology.js';
import { buildPathPolylines } from '../../grids/decorations/nonplanar-links.js';
import { gridOf } from '../../maze/accessors.js';
import { flattenCubicBezier } from '../curves/flatten-bezier.js';
import { FULL_TURN, fromPolar, getPolarAngle, type Path } from '../path.js';

const EPSILON = 1e-6;

function getPolarRadius([width, height]: Point, [x, y]: Point): number {
  return Math.hypot(x - width / 2, y - height / 2);
}

/** Draws lines from the current point, `points[0]`, through the other `points`. Collinear points are skipped. */
function tracePolyline(path: Path, points: readonly Point[]): void {
  for (let index = 1; index < points.length; index++) {
    const previous = points[index - 1];
    const [x, y] = points[index];
    const next = points[index + 1];
    const crossProduct = next ? (x - previous[0]) * (next[1] - y) - (y - previous[1]) * (next[0] - x) : 1;
    if (Math.abs(crossProduct) > EPSILON) path.lineTo(x, y);
  }
}

/** The maximum distance between a curve and the segments that approximate it, in cell pitches. */
const CURVE_TOLERANCE = 0.005;

/** Traces a route through the midpoint of each door, curving toward the cell center between two doors. */
function traceThroughDoors(path: Path, grid: Grid, cells: ArrayLike<number>): void {
  let door: Point | undefined;
  for (let step = 1; step < cells.length; step++) {
    const cell = cells[step - 1];
    const nextDoor = getWallMidpoint(grid.wall(cell, Math.max(0, findSideToward(grid, cell, cells[step]))));
    const center = grid.center(cell);
    // With both control points at the cell center, the curve stays clear of the post between the two doors.
    if (door) flattenCubicBezier(path, [...door, ...center, ...center, ...nextDoor], CURVE_TOLERANCE);
    else path.lineTo(...nextDoor);
    door = nextDoor;
  }
  if (door) path.lineTo(...grid.center(cells[cells.length - 1]));
}

/**
 * Traces a route on a circular grid: an arc along each ring, and a radial line at the angle of the outer point between
 * rings.
 */
function tracePolarRoute(path: Path, points: readonly Point[], extent: Point): void {
  let radius = getPolarRadius(extent, points[0]);
  let drawnAngle = getPolarAngle(extent, points[0]);
  let angle = drawnAngle;
  const rotateToPoint = (point: Point): void => {
    const angleDelta = getPolarAngle(extent, point) - angle;
    angle += angleDelta - FULL_TURN * Math.round(angleDelta / FULL_TURN);
  };
  const drawArc = (): void => {
    if (radius * Math.abs(angle - drawnAngle) > EPSILON)
      path.arc(extent[0] / 2, extent[1] / 2, radius, drawnAngle, angle, angle < drawnAngle);
    drawnAngle = angle;
  };
  for (const [index, point] of points.entries()) {
    const nextRadius = getPolarRadius(extent, point);
    rotateToPoint(nextRadius > radius - EPSILON ? point : points[index - 1]);
    if (Math.abs(nextRadius - radius) < EPSILON) continue;
    drawArc();
    radius = nextRadius;
    path.lineTo(...fromPolar(extent, radius, angle));
  }
  rotateToPoint(points[points.length - 1]);
  drawArc();
}

/**
 * Splits `walk` wherever it reverses, as it does at a key. Each section starts with the last cell of the previous one.
 */
export function splitAtReversals(walk: readonly number[]): (readonly number[])[] {
  const sections = [];
  let startIndex = 0;
  for (let step = 1; step < walk.length - 1; step++) {
    if (walk[step - 1] !== walk[step + 1]) continue;
    sections.push(walk.slice(startIndex, step + 1));
    startIndex = step;
  }
  return [...sections, startIndex === 0 ? walk : walk.slice(startIndex)];
}

export function traceRouteOnGrid(path: Path, grid: Grid, cells: readonly number[]): void {
  for (const points of buildPathPolylines(grid, Array.from(cells))) {
    path.moveTo(...points[0]);
    if (grid.isGraph) for (const point of points.slice(1)) path.lineTo(...point);
    else if (grid.isIrregular) traceThroughDoors(path, grid, cells);
    else if (grid.sides(0).some((side) => grid.wall(0, side).radius !== 0)) tracePolarRoute(path, points, grid.extent);
    else tracePolyline(path, points);
  }
}

/** Traces the solution through the centers of its cells. A new stroke starts at each reversal and non-planar link. */
export function traceRoute(path: Path, maze: Maze, { solution }: Marks): void {
  const grid = gridOf(maze);
  if (!solution?.length) return;
  for (const cells of splitAtReversals(solution)) traceRouteOnGrid(path, grid, cells);
}
