import type { Wall } from '../core/grid-geometry.js';
import type { Point } from '../core/topology.js';

/**
 * The drawing target of the tracers. A canvas 2D context or a `Path2D` satisfies it. Lengths are in cell pitches, and y
 * increases downward.
 */
export interface Path {
  /**
   * Starts a new subpath.
   *
   * @param x - The x coordinate of its first point.
   * @param y - The y coordinate of its first point.
   */
  moveTo(x: number, y: number): void;
  /**
   * Adds a straight line from the current point.
   *
   * @param x - The x coordinate of its end.
   * @param y - The y coordinate of its end.
   */
  lineTo(x: number, y: number): void;
  /**
   * Adds a circular arc, which always starts at the current point.
   *
   * @param x - The x coordinate of the center.
   * @param y - The y coordinate of the center.
   * @param radius - The radius.
   * @param startAngle - In radians, clockwise from the positive x axis.
   * @param endAngle - In radians, clockwise from the positive x axis.
   * @param anticlockwise - Whether the arc runs anticlockwise.
   */
  arc(x: number, y: number, radius: number, startAngle: number, endAngle: number, anticlockwise: boolean): void;
  /** Closes the current subpath with a straight line to its first point. */
  closePath(): void;
}

/** The drawing target of layers. The public tracers require only a `Path`. */
export interface CurvedPath extends Path {
  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void;
}

export const FULL_TURN = 2 * Math.PI;

/** Returns the angle of a point around the center of a grid of size `extent`, in radians. */
export function getPolarAngle(extent: Point, [x, y]: Point): number {
  return Math.atan2(y - extent[1] / 2, x - extent[0] / 2);
}

/**
 * Extends a path along a wall to the wall's end. An arc that ends at its start is drawn as a full circle. The arguments
 * are not validated.
 *
 * @param path - The path to extend.
 * @param extent - The size of the grid (`grid.extent`); arcs are centered on the grid.
 * @param from - The current point of `path`. It must be on the line or circle of the wall.
 * @param wall - The wall, from `grid.wall(cell, side)`.
 */
export function followWall(path: Path, extent: Point, from: Point, { to, radius, bends }: Wall): void {
  if (radius === 0) {
    if (bends) for (const bend of bends) path.lineTo(bend[0], bend[1]);
    path.lineTo(to[0], to[1]);
    return;
  }
  const direction = Math.sign(radius);
  const startAngle = getPolarAngle(extent, from);
  const sweep = (direction * (getPolarAngle(extent, to) - startAngle) + FULL_TURN) % FULL_TURN || FULL_TURN;
  path.arc(extent[0] / 2, extent[1] / 2, direction * radius, startAngle, startAngle + direction * sweep, direction < 0);
}

/** Traces a closed polygon. `vertices` is a flat list of x, y pairs, scaled by `scale` and translated by `[x, y]`. */
export function tracePolygon(path: Path, [x, y]: Point, scale: number, vertices: readonly number[]): void {
  for (let offset = 0; offset < vertices.length; offset += 2)
    path[offset === 0 ? 'moveTo' : 'lineTo'](x + scale * vertices[offset], y + scale * vertices[offset + 1]);
  path.closePath();
}

export function traceDisc(path: Path, [x, y]: Point, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, FULL_TURN, false);
  path.closePath();
}

/** Returns the point at `radius` and `angle` from the center of a grid of size `extent`. */
export function fromPolar([width, height]: Point, radius: number, angle: number): Point {
  return [width / 2 + radius * Math.cos(angle), height / 2 + radius * Math.sin(angle)];
}
