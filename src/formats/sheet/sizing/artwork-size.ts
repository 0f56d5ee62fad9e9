// Selects the size of a maze with an illustration or a photograph. Lengths are in points.

import { MAX_SPAN } from '../../../artwork/illustration/grid.js';
import { fitPhotoSize } from '../../../artwork/photo/grid.js';
import type { Illustration } from '../../../core/artwork.js';
import { RelatedSettingError, SettingError } from '../../../core/errors.js';
import type { Grid } from '../../../core/grid.js';
import { type Box, computeGridBounds, insetBox } from '../../../grids/box.js';
import { sizeSetting } from '../../../grids/size-setting.js';
import type { Pixels } from '../../../masks/mask.js';
import { getArtworkGrid } from '../../../options/artwork-grid.js';
import { findLabelOption } from '../../../puzzle/labels/label-options.js';
import { getDefaultCellCount } from '../../../puzzle/labels/label-size.js';
import { getAgeProfile } from '../../../render/age-profiles.js';
import { getPassageForPitch, getPitchForPassage } from '../../../render/layout.js';
import { isNamedPaper, POINTS_PER_MM, paperSetting } from '../../../render/paper-size.js';
import { getStyleGeometry } from '../../../render/styles/proportions.js';
import { ILLUSTRATION_STYLE } from '../../full-writer-input.js';
import { MIN_ROTATION_GAIN } from '../layout.js';
import { getArrowMargin, getDefaultWallThickness, getFittingPitch, parsePrintSizes } from '../print-sizes.js';
import { getAgeSizing, getSheetMazeArea, HEADER_HEIGHT } from './age-sizing.js';
import { getPhotoSize, type PhotoSizeOptions } from './photo-size.js';
import type { AgeOption, SheetOptions } from './sheet-options.js';

type Dimensions = typeof sizeSetting.default;
type SizingOptions = SheetOptions & AgeOption;

/** The default cell count of an illustration on A4 paper. */
const ILLUSTRATION_CELL_COUNT = 300;
/** The fraction of its bounding box that a typical illustration fills with cells. */
const TYPICAL_COVERAGE = 0.6;
/** The first estimate of the size is kept if its cell count is within this factor of the target. */
const CELL_COUNT_TOLERANCE = 1.2;
/** An icon extends beyond the maze by up to this fraction of the square root of the maze's area. */
const ICON_OVERHANG = 0.2;

/** The papers that an error may suggest, in ascending order. */
const SUGGESTED_PAPERS = ['a4', 'a3', 'a2', 'a1'];

/** Returns the pitch at which `grid` fills a sheet with a title, in the orientation that the sheet would have. */
function getSheetPitch(grid: Grid, { paper = paperSetting.default, margin, icons, passage }: SizingOptions): number {
  const fullArea = getSheetMazeArea({ paper, margin });
  const area = insetBox(fullArea, getArrowMargin(fullArea), 0);
  const mazeBounds = computeGridBounds(grid);
  const overhang = icons && passage ? ICON_OVERHANG * Math.sqrt(mazeBounds.width * mazeBounds.height) : 0;
  const bounds = insetBox(mazeBounds, -overhang);
  const rotatedArea: Box = { ...area, width: area.height + HEADER_HEIGHT, height: area.width - HEADER_HEIGHT };
  const [pitch, rotatedPitch] = [area, rotatedArea].map((box) => getFittingPitch(box, bounds));
  return isNamedPaper(paper) && rotatedPitch > MIN_ROTATION_GAIN * pitch ? rotatedPitch : pitch;
}

/**
 * Returns the clear width of the narrowest door of `grid` on the sheet, and the ratio of the sheet's pitch to the pitch
 * that `passage` or `age` requires. The grid fits if that ratio is at least 1.
 */
function measureDoors(grid: Grid, options: SizingOptions): { doorWidth: number; pitchRatio: number } {
  const profile = getAgeProfile({ age: options.age });
  const printSizes = parsePrintSizes(options);
  const geometry = getStyleGeometry(grid, options.style ?? ILLUSTRATION_STYLE);
  const pitch = getSheetPitch(grid, options);
  const defaultWall = getDefaultWallThickness(printSizes.passage ?? pitch, geometry);
  const wall = printSizes.wall ?? Math.max(defaultWall, profile?.wallThickness ?? 0);
  const minDoorWidth = printSizes.passage ?? profile?.minDoorWidth;
  return {
    doorWidth: getPassageForPitch(geometry, pitch, wall),
    pitchRatio: minDoorWidth ? pitch / getPitchForPassage(geometry, minDoorWidth, wall) : Number.POSITIVE_INFINITY,
  };
}

/**
 * Throws because the doors are too narrow for `passage` or `age` at `size`, the smallest that the image allows.
 *
 * @param doorWidth - The width of the narrowest door at that size.
 * @param fitsPaper - Returns whether the doors are wide enough on another paper.
 */
function throwDoorsTooNarrow(
  options: SizingOptions,
  size: Dimensions,
  doorWidth: number,
  fitsPaper: (paper: string) => boolean,
): never {
  const name = options.passage ? 'passage' : 'age';
  const { paper = paperSetting.default } = options;
  const fits = `${size.width}x${size.height}`;
  const passage = `${Math.max(1, Math.floor((10 * doorWidth) / POINTS_PER_MM)) / 10}mm`;
  const largerPaper = SUGGESTED_PAPERS.find(fitsPaper);
  const buildReason = (formatName: (option: string) => string): string =>
    `(${options[name]}) requires wider passages than this image has on ${paper} paper at its smallest size (${fits}): use ${formatName('passage')} ${passage}${largerPaper ? ` or ${formatName('paper')} ${largerPaper}` : ''}`;
  throw new RelatedSettingError('image-too-detailed', name, buildReason, { fits, passage });
}

/** Returns the size that `error` suggests for an image that has no room for a maze. Rethrows any other error. */
function getSuggestedSize(error: unknown): Dimensions {
  if (!(error instanceof SettingError && error.setting === 'size' && error.details.fits)) throw error;
  return sizeSetting.fromText(String(error.details.fits)) as Dimensions;
}

/** Returns the cell count that suits `age` or else the paper, and that has space for the labels. */
function getTargetCellCount(options: SizingOptions): number {
  const { age, paper, margin, difficulty } = options;
  const getArea = ({ width, height }: Box): number => width * height;
  // A larger paper gets both more and larger cells.
  const paperScale = Math.sqrt(getArea(getSheetMazeArea({ paper, margin })) / getArea(getSheetMazeArea({})));
  const labelCellCount = findLabelOption(options) ? getDefaultCellCount({ ...options, grid: 'organic' }) : 0;
  if (age) return Math.max(labelCellCount, getAgeSizing({ age, paper, margin, difficulty }).cellCount);
  return labelCellCount || ILLUSTRATION_CELL_COUNT * paperScale;
}

/** Returns the size of `illustration` whose longer side is `span`. */
export function getIllustrationSize(illustration: Illustration, span: number): Dimensions {
  const longerSide = Math.max(illustration.width, illustration.height);
  const [width, height] = [illustration.width, illustration.height].map((side) =>
    Math.ceil((span * side) / longerSide),
  );
  return { width, height };
}

/** Estimates the longer side at which `illustration` has `cellCount` cells. */
export function estimateIllustrationSpan({ width, height }: Illustration, cellCount: number): number {
  const boxFraction = Math.min(width, height) / Math.max(width, height);
  return Math.round(Math.sqrt(cellCount / (TYPICAL_COVERAGE * boxFraction)));
}

/** Returns the size nearest to the target cell count that has room for a maze and has the doors that `options` require. */
function selectIllustrationSize(illustration: Illustration, options: SizingOptions): Dimensions {
  /** Builds the grid whose longer side is `span`, or the next larger one that has room for a maze. */
  const buildCandidate = (requestedSpan: number): { span: number; size: Dimensions; grid: Grid } => {
    const span = Math.min(MAX_SPAN, requestedSpan);
    const { width, height } = getIllustrationSize(illustration, span);
    try {
      return { span, size: { width, height }, grid: getArtworkGrid({ illustration, width, height }) };
    } catch (error) {
      const size = getSuggestedSize(error);
      return { span: Math.max(size.width, size.height), size, grid: getArtworkGrid({ illustration, ...size }) };
    }
  };
  const cellCount = getTargetCellCount(options);
  let candidate = buildCandidate(estimateIllustrationSpan(illustration, cellCount));
  const countRatio = cellCount / candidate.grid.cellCount;
  if (Math.max(countRatio, 1 / countRatio) > CELL_COUNT_TOLERANCE)
    candidate = buildCandidate(Math.round(candidate.span * Math.sqrt(countRatio)));
  // The narrowest door differs between sizes, so measure each grid.
  for (;;) {
    const { grid, size, span } = candidate;
    const { pitchRatio, doorWidth } = measureDoors(grid, options);
    if (pitchRatio >= 1) return size;
    const smallerSpan = Math.max(1, Math.min(span - 1, Math.ceil(span * pitchRatio)));
    candidate = buildCandidate(smallerSpan);
    // Whether a size has room for a maze is not monotonic, so also try the next smaller one.
    if (candidate.span >= span && smallerSpan > 1) candidate = buildCandidate(smallerSpan - 1);
    if (candidate.span >= span)
      throwDoorsTooNarrow(
        options,
        size,
        doorWidth,
        (paper) => measureDoors(grid, { ...options, paper }).pitchRatio >= 1,
      );
  }
}

/** Returns the largest size whose doors have the width of `passage`, or that of a child's `age`, or the default. */
function selectPhotoSize(photo: Pixels, options: SizingOptions): Dimensions {
  const { margin, age } = options;
  const ageDoorWidth = getAgeProfile({ age })?.minDoorWidth;
  const passage = options.passage ?? (ageDoorWidth ? (`${ageDoorWidth}pt` as const) : undefined);
  const photoSize = getPhotoSize(photo, { paper: options.paper, margin, passage });
  // The grid fits the photograph into the size again, and rounding may reduce a side.
  const [width, height] = fitPhotoSize(photo, photoSize.width, photoSize.height).map((side) => Math.max(1, side));
  try {
    getArtworkGrid({ photo, width, height });
    return { width, height };
  } catch (error) {
    const size = getSuggestedSize(error);
    if (!passage) throw error;
    const fitsSize = (sheet: PhotoSizeOptions): boolean => {
      const maxSize = getPhotoSize(photo, { margin, ...sheet });
      return maxSize.width >= size.width && maxSize.height >= size.height;
    };
    // Scale from a fine maze, whose size has a negligible rounding error.
    const fineSize = getPhotoSize(photo, { paper: options.paper, margin, passage: '1mm' });
    let doorWidth = (POINTS_PER_MM * fineSize.width) / size.width;
    while (!fitsSize({ paper: options.paper, passage: `${doorWidth}pt` })) doorWidth *= 0.98;
    return throwDoorsTooNarrow(options, size, doorWidth, (paper) => fitsSize({ paper, passage }));
  }
}

/**
 * Returns the size of the maze of validated `options`, which have a `photo` or a loaded `illustration`.
 *
 * @throws SettingError if no size has both a maze and the doors that `passage` or `age` requires.
 */
export function selectArtworkSize(options: SizingOptions): Dimensions {
  return options.photo
    ? selectPhotoSize(options.photo, options)
    : selectIllustrationSize(options.illustration as Illustration, options);
}
