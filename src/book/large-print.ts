// The dimensions of a book with `largePrint`. Lengths are in points.

import { getPassageForPitch, getPitchForPassage, type LayoutGeometry } from '../render/layout.js';

/** The minimum font size, as in common large-print guidelines. */
export const LARGE_PRINT_FONT_SIZE = 16;
const FONT_SCALE = 1.25;

/** Lower bounds on the cell pitches of the first and the last puzzle. */
export const LARGE_PRINT_PITCH_RANGE = [48, 24];

/** The minimum pitch of any maze kind. It is below that of the last puzzle, because a shape covers less of the page. */
const MIN_PITCH = 20;
const MIN_DOOR_WIDTH = 9;

const MIN_WALL_THICKNESS = 3;
const WALL_SCALE = 1.5;

/** The smallest area inside the page margins that holds the front pages at LARGE_PRINT_FONT_SIZE. */
export const LARGE_PRINT_MIN_CONTENT_SIZE = { width: 275, height: 480 };

/** Returns the large-print equivalent of `fontSize`. */
export function enlargeFontSize(fontSize: number): number {
  return Math.max(LARGE_PRINT_FONT_SIZE, FONT_SCALE * fontSize);
}

/** Returns the large-print equivalent of a wall of `thickness`, in cells of any size. */
export function enlargeWallThickness(thickness: number): number {
  return Math.max(MIN_WALL_THICKNESS, WALL_SCALE * thickness);
}

/** Returns the large-print equivalent of a wall of `thickness`. It grows to at most a quarter of a door at `pitch`. */
export function fitLargePrintWall(thickness: number, pitch: number, geometry: LayoutGeometry): number {
  return Math.max(thickness, Math.min(enlargeWallThickness(thickness), getPassageForPitch(geometry, pitch, 0) / 4));
}

/** Returns the smallest pitch at which cells and doors suit large print. */
export function getMinLargePrintPitch(geometry: LayoutGeometry, wall = MIN_WALL_THICKNESS): number {
  return Math.max(MIN_PITCH, getPitchForPassage(geometry, MIN_DOOR_WIDTH, wall));
}

/** The total line length that large print reserves for a caption, in em. The longest built-in caption fits. */
const CAPTION_LENGTH = 50;

/** Returns the height of a caption in large print, which wraps to more lines instead of shrinking. */
export function getLargePrintCaptionHeight(width: number): number {
  return 1.5 * LARGE_PRINT_FONT_SIZE * Math.ceil((CAPTION_LENGTH * LARGE_PRINT_FONT_SIZE) / width);
}
