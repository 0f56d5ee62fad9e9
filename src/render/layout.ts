import { SettingError } from '../core/errors.js';
import type { Geometry } from '../core/grid-geometry.js';
import type { Point } from '../core/topology.js';
import { getLengthUnit, type Length, toInches, UNITS_PER_INCH, type Unit } from './length.js';
import type { RenderOptions } from './options.js';

/** The size and position of a maze in its image. A grid point maps to `inset + pitch * point`. */
export interface Layout {
  /** The clear width of a passage. */
  readonly passage: number;
  /** The wall thickness. */
  readonly wall: number;
  readonly margin: number;
  /** The length of one grid unit, which is about the width of a cell. */
  readonly pitch: number;
  /** The offset of the grid's origin from the left and top edges of the image. */
  readonly inset: number;
  readonly width: number;
  readonly height: number;
  /** The thickness of the solution. */
  readonly route: number;
  /** The first physical unit used by the `passage`, `wall` or `margin` option. */
  readonly unit?: Unit;
}

/** The grid properties that a layout depends on. */
export interface LayoutGeometry extends Pick<Geometry, 'extent' | 'narrowestDoor'> {
  /** The default wall thickness, relative to that of the `walls` style. */
  readonly wallWeight?: number;
  /** How far icons extend beyond the grid, in cell pitches. It is added to the margin. */
  readonly overhang?: number;
  /** The factor by which the default cell size is multiplied. */
  readonly defaultScale?: number;
}

type SizeOptions = Pick<RenderOptions, 'passage' | 'wall' | 'margin'>;

/** The resolution of a raster image whose sizes have physical units. */
export const PRINT_DPI = 300;

export const CSS_DPI = 96;
/** In CSS pixels. */
const DEFAULT_VECTOR_PASSAGE = 18;
const PASSAGE_TO_WALL_RATIO = 9;
const MAX_DEFAULT_PITCH = 40;
/** The default pitch of a raster image is reduced so that the image has at most about this many pixels. */
const TARGET_PIXEL_COUNT = 2 ** 24;
/** The maximum side of a default-sized image, in pixels. Many viewers and editors cannot open a longer one. */
const TARGET_MAX_SIDE_LENGTH = 32000;
const MAX_SIDE_LENGTH = 2 ** 31 - 1;
/**
 * An image whose pitch exceeds `pitch` may have at most `area` pixels or tiles. More would take hours to write and fill
 * a disk.
 */
const LARGE_CELL_LIMIT = { pitch: 16, area: 2 ** 40 };
/** A larger size almost certainly has the wrong unit, and the image would take hours to write. */
const MAX_INCHES = 40;

function findPhysicalUnit({ passage, wall, margin }: SizeOptions): Unit | undefined {
  return getLengthUnit(passage) ?? getLengthUnit(wall) ?? getLengthUnit(margin);
}

/** Returns the pitch at which the narrowest door of the grid has the clear width `passage`. */
export function getPitchForPassage(
  { narrowestDoor }: Pick<Geometry, 'narrowestDoor'>,
  passage: number,
  wall: number,
): number {
  return (passage + wall) / narrowestDoor;
}

/** Returns the clear width of the narrowest door of the grid. */
export function getPassageForPitch(
  { narrowestDoor }: Pick<Geometry, 'narrowestDoor'>,
  pitch: number,
  wall: number,
): number {
  return pitch * narrowestDoor - wall;
}

/**
 * Returns the pitch. An explicit `sizes.passage` is the width of the narrowest door; the default passage is measured
 * across a cell instead, so that cells have a similar size on all grids.
 */
function computePitch(grid: LayoutGeometry, sizes: SizeOptions, passage: number, wall: number): number {
  return sizes.passage
    ? getPitchForPassage(grid, passage, wall)
    : Math.max(passage + wall, getPitchForPassage(grid, wall, wall));
}

function createLayout(
  { extent, overhang = 0 }: Omit<LayoutGeometry, 'narrowestDoor'>,
  lengths: Omit<Layout, 'inset' | 'width' | 'height'>,
): Layout {
  const { pitch, wall } = lengths;
  const margin = lengths.margin + Math.ceil(overhang * pitch);
  const [width, height] = extent.map((cells) => cells * pitch + wall + 2 * margin);
  return { ...lengths, margin, inset: margin + wall / 2, width, height };
}

/** Creates the layout of a vector image. Lengths are in the layout's `unit`, or in CSS pixels if it has none. */
export function createVectorLayout(grid: LayoutGeometry, sizes: SizeOptions): Layout {
  const unit = findPhysicalUnit(sizes);
  const unitsPerInch = unit ? UNITS_PER_INCH[unit] : CSS_DPI;
  const toLayoutUnits = (length: Length): number =>
    unitsPerInch * (typeof length === 'number' ? length / CSS_DPI : toInches(length));
  const passage = sizes.passage
    ? toLayoutUnits(sizes.passage)
    : Math.max(toLayoutUnits(DEFAULT_VECTOR_PASSAGE * (grid.defaultScale ?? 1)), toLayoutUnits(sizes.wall ?? 0));
  const wall = sizes.wall ? toLayoutUnits(sizes.wall) : ((grid.wallWeight ?? 1) * passage) / PASSAGE_TO_WALL_RATIO;
  const margin = sizes.margin === undefined ? passage : toLayoutUnits(sizes.margin);
  return createLayout(grid, {
    passage,
    wall,
    margin,
    pitch: computePitch(grid, sizes, passage, wall),
    route: passage / 4,
    unit,
  });
}

/**
 * Returns the option `name` as an integer number of pixels or tiles, or undefined if it is not set. A physical length
 * is converted to pixels at `PRINT_DPI`.
 */
function resolveIntegerSize(
  sizes: SizeOptions,
  name: keyof SizeOptions,
  unitName: 'pixels' | 'tiles',
): number | undefined {
  const length = sizes[name];
  if (length === undefined || Number.isInteger(length)) return length as number | undefined;
  if (typeof length === 'string' && unitName === 'pixels') {
    if (toInches(length) <= MAX_INCHES)
      return Math.max(name === 'margin' ? 0 : 1, Math.round(toInches(length) * PRINT_DPI));
    const reason = `must not exceed ${MAX_INCHES}in in a raster image, got ${length}`;
    throw new SettingError('bad-value', name, reason, { value: length });
  }
  throw new SettingError('not-whole', name, `must be an integer number of ${unitName} in this format, got ${length}`, {
    value: length,
  });
}

/** Rounds `targetWidth` so that a line centered in `passage` leaves the same number of pixels on both sides. */
function roundToCenteredWidth(passage: number, targetWidth: number): number {
  return passage - 2 * Math.min((passage - 1) >> 1, Math.round((passage - targetWidth) / 2));
}

/** Creates the raster layout of a square maze from its size alone, for rows that are streamed. */
export function createRowsLayout(
  { width, height }: { width: number; height: number },
  sizes: SizeOptions,
  minPassage: number,
): Layout {
  return createRasterLayout({ extent: [width, height], narrowestDoor: 1 }, sizes, minPassage);
}

/**
 * Creates the layout of a raster image. Lengths are integer pixels, except the pitch of a grid with narrow doors. The
 * default passage shrinks as the maze grows, down to `minPassage`.
 */
export function createRasterLayout(
  grid: LayoutGeometry,
  sizes: SizeOptions,
  minPassage: number,
  maxPitch = MAX_DEFAULT_PITCH * (grid.defaultScale ?? 1),
): Layout {
  const { extent } = grid;
  const [gridWidth, gridHeight] = extent;
  const defaultPitch = Math.floor(
    Math.min(
      maxPitch,
      Math.sqrt(TARGET_PIXEL_COUNT / gridWidth / gridHeight),
      TARGET_MAX_SIDE_LENGTH / Math.max(...extent),
    ),
  );
  const getDefaultWall = (passage: number): number =>
    Math.max(1, Math.round(((grid.wallWeight ?? 1) * passage) / PASSAGE_TO_WALL_RATIO));
  const requestedWall = resolveIntegerSize(sizes, 'wall', 'pixels');
  const passage =
    resolveIntegerSize(sizes, 'passage', 'pixels') ??
    Math.max(minPassage, defaultPitch - getDefaultWall(defaultPitch), requestedWall ?? 0);
  const margin = resolveIntegerSize(sizes, 'margin', 'pixels') ?? passage;
  const route = roundToCenteredWidth(passage, passage / 4);
  const wall = requestedWall ?? getDefaultWall(passage);
  const pitch = computePitch(grid, sizes, passage, wall);
  const layout = createLayout(grid, { passage, wall, margin, pitch, route, unit: findPhysicalUnit(sizes) });
  const [width, height] = [Math.ceil(layout.width), Math.ceil(layout.height)];
  assertSideLength(Math.max(width, height), 'pixels', sizes);
  assertImageArea(layout, 'pixels');
  return { ...layout, width, height };
}

function assertSideLength(sideLength: number, unitName: 'pixels' | 'tiles', { passage }: SizeOptions): void {
  if (sideLength <= MAX_SIDE_LENGTH) return;
  const reason = `results in an image side of ${sideLength} ${unitName}, which exceeds the limit of ${MAX_SIDE_LENGTH}`;
  const name = passage === undefined || passage === 1 ? 'size' : 'passage';
  throw new SettingError('picture-too-large', name, reason, { value: sideLength, limit: MAX_SIDE_LENGTH });
}

function assertImageArea({ width, height, pitch, passage, wall }: Layout, unitName: 'pixels' | 'tiles'): void {
  const { area: limit } = LARGE_CELL_LIMIT;
  if (pitch <= LARGE_CELL_LIMIT.pitch || width * height <= limit) return;
  const value = `${Math.ceil(width)}x${Math.ceil(height)}`;
  const reason = `results in an image of ${value} ${unitName}, which exceeds the limit of ${limit} ${unitName} for this cell size`;
  throw new SettingError('picture-too-large', wall > passage ? 'wall' : 'passage', reason, { value, limit });
}

/**
 * Creates the layout of a tile map. Lengths are integer tile counts; the defaults are passage 1, wall 1 and margin 0.
 */
export function createTileLayout(extent: Point, sizes: SizeOptions): Layout {
  const passage = resolveIntegerSize(sizes, 'passage', 'tiles') ?? 1;
  const wall = resolveIntegerSize(sizes, 'wall', 'tiles') ?? 1;
  const margin = resolveIntegerSize(sizes, 'margin', 'tiles') ?? 0;
  const layout = createLayout({ extent }, { passage, wall, margin, pitch: passage + wall, route: 1 });
  assertSideLength(layout.width, 'tiles', sizes);
  // An endless row stream has infinite height, so the area limit does not apply.
  if (Number.isFinite(layout.height)) assertImageArea(layout, 'tiles');
  return layout;
}
