import { computeDistancesIgnoringLocks } from '../analysis/distances.js';
import { throwInvalidArgument } from '../core/errors.js';
import type { Maze } from '../core/maze.js';
import { toHexColor } from '../core/utils/hex-color.js';
import { type Endpoint, normalizeMaze } from '../maze/accessors.js';
import type { Rgb } from './color.js';

/** The number of heat map shades. Shades range from 1 (nearest) to this value (farthest). */
export const HEAT_SHADES = 128;

// Luminance decreases monotonically, so the gradient works in grayscale. All stops are light enough to contrast with
// dark walls and the solution.
const COLOR_STOPS: readonly Rgb[] = [
  [255, 250, 205],
  [255, 217, 125],
  [252, 165, 112],
  [238, 122, 138],
  [176, 110, 190],
];

/**
 * Returns the heat map color for a relative distance.
 *
 * @param fraction - The distance divided by the maximum distance. It is clamped to the range 0 to 1.
 * @returns The color as `[red, green, blue]`.
 * @throws MazeError `bad-argument` if `fraction` is not a number.
 */
export function heatColor(fraction: number): Rgb {
  if (Number.isNaN(Number(fraction))) throwInvalidArgument('fraction', 'a number', fraction);
  const position = Math.min(1, Math.max(0, fraction)) * (COLOR_STOPS.length - 1);
  const stopIndex = Math.min(COLOR_STOPS.length - 2, Math.floor(position));
  const interpolateChannel = (channel: number): number =>
    Math.round(
      COLOR_STOPS[stopIndex][channel] +
        (position - stopIndex) * (COLOR_STOPS[stopIndex + 1][channel] - COLOR_STOPS[stopIndex][channel]),
    );
  return [interpolateChannel(0), interpolateChannel(1), interpolateChannel(2)];
}

/**
 * Returns the heat map color of a shade.
 *
 * @param shade - A shade from `heatShades`, from 1 to `HEAT_SHADES`.
 * @returns The color as `#rrggbb`.
 * @throws MazeError `bad-argument` if `shade` is not a number.
 */
export function shadeColor(shade: number): string {
  return toHexColor(heatColor((shade - 1) / (HEAT_SHADES - 1)));
}

/**
 * Computes the heat map shade of each cell from its path distance to a source cell.
 *
 * @param maze - The maze to measure.
 * @param from - The source cell. Defaults to `maze.start`, or else the first cell of the maze.
 * @returns One shade per cell, from 1 to `HEAT_SHADES`, or 0 for an unreachable cell.
 * @throws MazeError if `maze` is invalid or `from` is not one of its cells.
 */
export function heatShades(maze: Maze, from?: Endpoint): Uint8Array {
  const distances = computeDistancesIgnoringLocks(
    maze,
    from === undefined ? (normalizeMaze(maze).start ?? maze.mask?.indexOf(1) ?? 0) : from,
  );
  let maxDistance = 1;
  for (let cell = 0; cell < distances.length; cell++) if (distances[cell] > maxDistance) maxDistance = distances[cell];
  const scale = (HEAT_SHADES - 1) / maxDistance;
  const shades = new Uint8Array(distances.length);
  for (let cell = 0; cell < distances.length; cell++)
    // Add 1 for the first shade, and 0.5 to round, because the Uint8Array truncates.
    if (distances[cell] >= 0) shades[cell] = 1.5 + distances[cell] * scale;
  return shades;
}
