// Traces keys and doors. Each shows the number of its lock, so that pairs can be matched in a monochrome image too.

import type { Grid } from '../../core/grid.js';
import { getWallMidpoint } from '../../core/grid-geometry.js';
import type { Lock } from '../../core/maze.js';
import { findSideToward, type Point } from '../../core/topology.js';
import { FULL_TURN, fromPolar, getPolarAngle, type Path, traceDisc, tracePolygon } from '../path.js';

/** Dark enough for white numbers, and distinct from the start, finish and solution colors. */
const LOCK_COLORS = ['#b45309', '#7e22ce', '#0f766e', '#be185d', '#4d7c0f', '#475569'];

/** Returns the color of the key and door of `maze.locks[index]`. */
export function getLockColor(index: number): string {
  return LOCK_COLORS[index % LOCK_COLORS.length];
}

/** The polyline of each digit, as pairs of x (0 to 4) and y (0 to 8). */
const DIGIT_STROKES = [
  '10 30 41 47 38 18 07 01 10',
  '12 30 38',
  '01 10 30 41 43 08 48',
  '01 10 30 41 42 24 45 47 38 18 07',
  '38 30 06 46',
  '40 00 03 33 44 47 38 18 07',
  '30 10 02 07 18 38 47 45 34 04',
  '00 40 18',
  '14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34',
  '18 38 46 41 30 10 01 03 14 44',
].map((digit) => [...digit.replaceAll(' ', '')].map(Number));

// Polygons are clockwise lists of x, y pairs. All lengths are fractions of the symbol size.
const KEY_BLADE_VERTICES = [0.05, -0.1, 0.5, 0.35, 0.4, 0.45, 0.33, 0.38, 0.22, 0.49, 0.13, 0.4, 0.24, 0.29, -0.05, 0];
const PADLOCK_VERTICES = [-0.33, -0.2, 0.33, -0.2, 0.33, 0.36, -0.33, 0.36];
/** The offset, on both axes, of the center of a key's bow (its round head). */
const KEY_BOW_OFFSET = -0.16;
const KEY_BOW_RADIUS = 0.32;
const DOOR_THICKNESS = 0.2;

/** Returns the midpoint and the two ends of a door's opening. */
export function getDoorGeometry(grid: Grid, [cell, other]: Lock['door']): { middle: Point; from: Point; to: Point } {
  const { from, to, radius } = grid.wall(cell, findSideToward(grid, cell, other));
  const middle = getWallMidpoint({ from, to });
  if (radius === 0) return { middle, from, to };
  return { middle: fromPolar(grid.extent, Math.abs(radius), getPolarAngle(grid.extent, middle)), from, to };
}

/** Traces a key with a round bow, to be filled. */
export function traceKey(path: Path, [x, y]: Point, size: number): void {
  traceDisc(path, [x + KEY_BOW_OFFSET * size, y + KEY_BOW_OFFSET * size], KEY_BOW_RADIUS * size);
  tracePolygon(path, [x, y], size, KEY_BLADE_VERTICES);
}

/** Traces a padlock, to be filled. */
export function tracePadlock(path: Path, [x, y]: Point, size: number): void {
  tracePolygon(path, [x, y], size, PADLOCK_VERTICES);
  const top = y - 0.2 * size;
  path.moveTo(x - 0.26 * size, top);
  path.arc(x, top, 0.26 * size, Math.PI, FULL_TURN, false);
  path.lineTo(x + 0.17 * size, top);
  path.arc(x, top, 0.17 * size, FULL_TURN, Math.PI, true);
  path.closePath();
}

/** Traces the bar of a door between two points, to be filled. */
export function traceDoorBar(path: Path, [fromX, fromY]: Point, [toX, toY]: Point, size: number): void {
  const scale = (DOOR_THICKNESS * size) / 2 / Math.hypot(toX - fromX, toY - fromY);
  const x = scale * (toY - fromY);
  const y = scale * (fromX - toX);
  tracePolygon(path, [0, 0], 1, [fromX + x, fromY + y, toX + x, toY + y, toX - x, toY - y, fromX - x, fromY - y]);
}

export const NUMBER_STROKE_WIDTH = 0.075;

/** Traces `number`, to be stroked, on the key or padlock centered at `[x, y]`. */
export function traceNumber(path: Path, number: number, symbol: 'key' | 'door', [x, y]: Point, size: number): void {
  const [offsetX, offsetY] = symbol === 'key' ? [KEY_BOW_OFFSET, KEY_BOW_OFFSET] : [0, 0.08];
  const digits = [...String(number)];
  const [unitX, unitY] = digits.length > 1 ? [0.036, 0.036] : [0.05, 0.043];
  for (const [digitIndex, digit] of digits.entries()) {
    const stroke = DIGIT_STROKES[Number(digit)];
    const left = 7.4 * (digitIndex - (digits.length - 1) / 2) - 2;
    for (let offset = 0; offset < stroke.length; offset += 2) {
      const strokeX = offsetX + unitX * (left + stroke[offset]);
      const strokeY = offsetY + unitY * (stroke[offset + 1] - 4);
      path[offset === 0 ? 'moveTo' : 'lineTo'](x + size * strokeX, y + size * strokeY);
    }
  }
}
