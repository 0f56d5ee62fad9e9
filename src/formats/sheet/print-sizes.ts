import { MazeError, RelatedSettingError, SettingError } from '../../core/errors.js';
import { type Box, insetBox } from '../../grids/box.js';
import { formatSizeOption, type GridSize, hasTiles } from '../../grids/size.js';
import { type AgeProfile, getMinAgePitch } from '../../render/age-profiles.js';
import type { RenderInput } from '../../render/layer.js';
import { getPassageForPitch, getPitchForPassage, type LayoutGeometry } from '../../render/layout.js';
import { type Length, toInches } from '../../render/length.js';
import { POINTS_PER_MM } from '../../render/paper-size.js';
import { hasPhoto, PHOTO_DOOR_WIDTH } from '../../render/photo/proportions.js';
import { getStyleGeometry } from '../../render/styles/proportions.js';
import { MIN_PRINTED_LINE_WIDTH } from '../pdf/canvas.js';

/**
 * The smallest printable cell pitch, in points. Below it, the thinnest solution line would touch the thinnest walls.
 */
export const MIN_PRINT_PITCH = 2.5;

/** The default margin of a sheet, in points. */
export const DEFAULT_MARGIN = 36;

const MAX_DEFAULT_WALL_THICKNESS = 3;

/** The narrowest door of a photograph's maze that is printed without a `passage` option, in points. */
export const MIN_PHOTO_PASSAGE = 0.5 * POINTS_PER_MM;

/** The area of A4 paper, in square points. Letter is slightly smaller. */
const A4_AREA = 210 * 297 * POINTS_PER_MM * POINTS_PER_MM;
/** A paper whose area exceeds that of A4 by less than this factor, such as Legal, has the headings of A4. */
const MIN_SCALED_AREA_RATIO = 1.25;

/** Returns the factor by which the title and the caption are enlarged on `paper`. It is about 1.4 on A3. */
export function getHeadingScale({ width, height }: Pick<Box, 'width' | 'height'>): number {
  const areaRatio = (width * height) / A4_AREA;
  return areaRatio < MIN_SCALED_AREA_RATIO ? 1 : Math.sqrt(areaRatio);
}

/** Returns the geometry that determines the width of a printed door. That of a photograph excludes its walls. */
export function getPrintGeometry({ maze, grid, renderOptions }: RenderInput): LayoutGeometry {
  const geometry = getStyleGeometry(grid, renderOptions.style);
  return hasPhoto(maze) ? { ...geometry, narrowestDoor: PHOTO_DOOR_WIDTH } : geometry;
}

/** Returns the default wall thickness for cells of size `pitch`. Both are in points. */
export function getDefaultWallThickness(pitch: number, { wallWeight = 1 }: Partial<LayoutGeometry> = {}): number {
  // Limit the wall to a quarter of the pitch, so that it does not close the doors of very small cells.
  const weightedThickness = wallWeight * Math.min(MAX_DEFAULT_WALL_THICKNESS, 0.5 + pitch / 16);
  return Math.max(MIN_PRINTED_LINE_WIDTH, Math.min(weightedThickness, pitch / 4));
}

/** Returns the wall thickness for `profile` in cells of size `pitch`: at most a quarter of a door. In points. */
export function getWallThicknessForAge(profile: AgeProfile, pitch: number, geometry: LayoutGeometry): number {
  return Math.max(MIN_PRINTED_LINE_WIDTH, Math.min(profile.wallThickness, getPassageForPitch(geometry, pitch, 0) / 4));
}

/** Returns the smallest pitch, in points, at which cells and doors suit `profile`. It is 0 except for a child. */
export function getMinPitchForAge(profile: AgeProfile, geometry: LayoutGeometry, wall = profile.wallThickness): number {
  return profile.isChild
    ? Math.max(getMinAgePitch(profile), getPitchForPassage(geometry, profile.minDoorWidth, wall))
    : 0;
}

/** The requested passage width and wall thickness, in points. */
export interface PrintSizes {
  readonly passage?: number;
  readonly wall?: number;
}

/** Converts `length` to points. As in SVG, a number without a unit is in 1/96 inch. */
export function toPrintPoints(length: Length | undefined): number | undefined {
  return typeof length === 'string' ? 72 * toInches(length) : length && 0.75 * length;
}

/** Converts `passage` and `wall` to points, and throws if either is too small to print. */
export function parsePrintSizes(lengths: { passage?: Length; wall?: Length }): PrintSizes {
  const parseSize = (name: keyof PrintSizes, minSize: number): number | undefined => {
    const size = toPrintPoints(lengths[name]);
    if (size === undefined || size > minSize - 1e-9) return size;
    const reason = `must be at least ${minSize}pt to print, got ${lengths[name]}; a size may have a unit, such as 8mm`;
    throw new SettingError('too-thin', name, reason, { least: `${minSize}pt` });
  };
  return {
    passage: parseSize('passage', MIN_PRINT_PITCH - MIN_PRINTED_LINE_WIDTH),
    wall: parseSize('wall', MIN_PRINTED_LINE_WIDTH),
  };
}

/**
 * Returns the pitch that `passage` and `wall` require with `geometry`, in points, or `minPitch` if neither is set. If
 * only `wall` is set, the passage defaults to `minPitch - MIN_PRINTED_LINE_WIDTH`.
 */
export function getRequiredPitch(geometry: LayoutGeometry, { passage, wall }: PrintSizes, minPitch: number): number {
  if (!passage && !wall) return minPitch;
  return getPitchForPassage(
    geometry,
    passage ?? minPitch - MIN_PRINTED_LINE_WIDTH,
    wall ?? getDefaultWallThickness(passage ?? 0, geometry),
  );
}

/** Returns how far an entrance arrow extends beyond a maze in a frame of this size, in points. */
export function getArrowMargin({ width, height }: Box): number {
  return Math.min(22, Math.max(8, Math.min(width, height) / 22));
}

/** Returns the part of `frame` that is available to the maze regardless of which sides have arrows. */
export function getSafeArea(frame: Box): Box {
  return insetBox(frame, getArrowMargin(frame) + MAX_DEFAULT_WALL_THICKNESS / 2);
}

/** Returns the largest pitch at which `bounds`, in cell pitches, fits into `area`. */
export function getFittingPitch(area: Box, bounds: Box): number {
  return Math.min(area.width / bounds.width, area.height / bounds.height);
}

/**
 * Throws because the cells are too small to print, and suggests a size that fits.
 *
 * @param pitchRatio - The available pitch divided by the required pitch.
 * @param context - Follows "to print" in the message, such as "on a4 paper".
 * @param remedy - Follows "choose" in the message.
 * @param lengthOptions - The `passage` and `wall` options. The message names those that are set.
 */
export function throwCellsTooSmall(
  optionName: string,
  size: GridSize,
  pitchRatio: number,
  context: string,
  remedy: string,
  lengthOptions: { passage?: Length; wall?: Length } = {},
): never {
  const formatContext = (formatName: (option: string) => string): string => {
    const lengths = (['passage', 'wall'] as const).flatMap((name) =>
      lengthOptions[name] ? `${formatName(name)} ${lengthOptions[name]}` : [],
    );
    return lengths.length > 0 ? `${context} with ${lengths.join(' and ')}` : context;
  };
  if (size.graph) {
    const message = `the graph (${size.width} nodes) is too dense to print ${formatContext(String)}: choose ${remedy}`;
    throw new MazeError('graph-too-dense', message, { nodeCount: size.width });
  }
  // Subtract a cell on grids with staggered rows, which extend up to a cell beyond their scaled size.
  const slackCells = hasTiles(size) ? 0 : 1;
  const scaleSide = (sideLength: number): number => Math.max(1, Math.floor(sideLength * pitchRatio) - slackCells);
  const [value, fits] = [size, { ...size, width: scaleSide(size.width), height: scaleSide(size.height) }].map(
    formatSizeOption,
  );
  const buildReason = (formatName: (option: string) => string): string =>
    `(${value}) has too many cells to print ${formatContext(formatName)}: use at most ${fits}, or choose ${remedy}`;
  throw new RelatedSettingError('too-fine', optionName, buildReason, { value, fits });
}
