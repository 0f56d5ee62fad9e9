// Selects the size of a photograph's maze for a paper. Lengths are in points unless stated otherwise.

import { assertValidPhoto, fitPhotoSize } from '../../../artwork/photo/grid.js';
import { SettingError } from '../../../core/errors.js';
import { assertKnownOptions, type OptionInputs, validateOptionValues } from '../../../core/schema/setting.js';
import type { Point } from '../../../core/topology.js';
import { type Box, insetBox } from '../../../grids/box.js';
import type { Pixels } from '../../../masks/mask.js';
import { getPaperSize, isNamedPaper, POINTS_PER_MM, paperSetting } from '../../../render/paper-size.js';
import { PHOTO_DOOR_WIDTH } from '../../../render/photo/proportions.js';
import { pictureSettings } from '../../full-writer-input.js';
import { MIN_ROTATION_GAIN } from '../layout.js';
import {
  DEFAULT_MARGIN,
  getArrowMargin,
  getFittingPitch,
  getHeadingScale,
  getSafeArea,
  MIN_PHOTO_PASSAGE,
  parsePrintSizes,
  toPrintPoints,
} from '../print-sizes.js';

const DEFAULT_PASSAGE = 0.6 * POINTS_PER_MM;
/** The height that is reserved on A4 for a title, whether or not it is set, so that it changes no maze. */
const TITLE_HEIGHT = 42;
/** The height on A4 of a title, a caption and a name line together. */
const FULL_HEADER_HEIGHT = 110;

const photoSizeSettings: {
  /**
   * The paper size, as for the `pdf` format.
   *
   * @defaultValue `a4`
   */
  readonly paper: typeof paperSetting;
  /**
   * The page margin, as for the `pdf` format.
   *
   * @defaultValue `0.5in`
   */
  readonly margin: typeof pictureSettings.margin;
  /**
   * The minimum clear width of a door. A larger value gives fewer cells.
   *
   * @defaultValue `0.6mm`
   */
  readonly passage: typeof pictureSettings.passage;
} = { paper: paperSetting, margin: pictureSettings.margin, passage: pictureSettings.passage };

/** The options of `getPhotoSize`. */
export type PhotoSizeOptions = OptionInputs<typeof photoSizeSettings>;

/** The size of a photograph's maze that fills one sheet. */
export interface PhotoSize {
  /** The width, in cell pitches. */
  readonly width: number;
  /** The height, in cell pitches. */
  readonly height: number;
  /** The minimum clear width of a door on the sheet, in millimetres. */
  readonly passage: number;
}

/**
 * Returns the largest size at which the maze of a photograph fits below a title and can be solved with a pen.
 *
 * @param pixels - The photograph. Only its aspect ratio affects the result.
 * @param options - `paper`, `margin` and `passage`.
 * @returns The `width` and `height` for `createPhotoGrid`, and the door width.
 * @throws SettingError if the photograph or an option is invalid, or the margin leaves no space for a maze.
 */
export function getPhotoSize(pixels: Pixels, options: PhotoSizeOptions = {}): PhotoSize {
  assertValidPhoto(pixels);
  assertKnownOptions(photoSizeSettings, options);
  const values = validateOptionValues(photoSizeSettings, options);
  const { passage } = parsePrintSizes(values);
  const bounds = { x: 0, y: 0, width: pixels.width, height: pixels.height };
  const [paperWidth, paperHeight] = getPaperSize(values.paper) as Point;
  const unrotated = { x: 0, y: 0, width: paperWidth, height: paperHeight };
  const rotated = { ...unrotated, width: paperHeight, height: paperWidth };
  const rotationGain = isNamedPaper(values.paper)
    ? getFittingPitch(rotated, bounds) / getFittingPitch(unrotated, bounds)
    : 0;

  /** Returns the largest number of cell pitches per pixel on `paper`. */
  const getMaxScale = (paper: Box): number => {
    const content = insetBox(paper, toPrintPoints(values.margin) ?? DEFAULT_MARGIN);
    const getFrame = (headerHeight: number): Box => insetBox(content, 0, headerHeight * getHeadingScale(paper), 0);
    const frame = getFrame(TITLE_HEIGHT);
    const arrowMargin = getArrowMargin(frame);
    // The default endpoints have their arrows at the ends of the longer axis.
    const area = pixels.width > pixels.height ? insetBox(frame, arrowMargin, 0) : insetBox(frame, 0, arrowMargin);
    // With a full header and arrows on any side, the doors must still have the width that the sheet requires.
    const smallestArea = getSafeArea(getFrame(FULL_HEADER_HEIGHT));
    return (
      PHOTO_DOOR_WIDTH *
      Math.min(
        getFittingPitch(area, bounds) / (passage ?? DEFAULT_PASSAGE),
        getFittingPitch(smallestArea, bounds) / (passage ?? MIN_PHOTO_PASSAGE),
      )
    );
  };
  const scale = getMaxScale(rotationGain > MIN_ROTATION_GAIN ? rotated : unrotated);
  if (scale <= 0) {
    const value = values.margin ?? values.paper;
    const reason = `${value} leaves too little space for a maze on ${values.paper} paper`;
    throw new SettingError('no-room', values.margin ? 'margin' : 'paper', reason, { value });
  }
  const [width, height] = fitPhotoSize(pixels, Math.floor(scale * pixels.width), Math.floor(scale * pixels.height));
  return { width, height, passage: (passage ?? DEFAULT_PASSAGE) / POINTS_PER_MM };
}
