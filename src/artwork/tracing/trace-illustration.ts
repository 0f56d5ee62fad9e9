// Traces an image: decides whether it is a line drawing or has flat colors, segments it, and vectorizes the layers.

import type { Illustration } from '../../core/artwork.js';
import { throwInvalidArgument } from '../../core/errors.js';
import type { Pixels } from '../../masks/mask.js';
import { isBitmap } from '../../masks/mask-options.js';
import { throwUntraceable } from './errors.js';
import { segmentFlatColors } from './flat-colors.js';
import { extractDrawing } from './ink.js';
import { segmentLineDrawing } from './line-drawing.js';
import { findPaper } from './paper.js';
import { createWorkingImage, type WorkingImage } from './resample.js';
import { type LayeredImage, vectorizeLayers } from './vectorize.js';

/** A digital image in which a larger fraction of the marks are filled areas has flat colors. */
const MAX_FILLED_FRACTION = 0.1;
/** The minimum blank fraction of a sheet of paper. */
const MIN_BLANK_FRACTION = 0.3;
/** A sheet with a smaller blank fraction may be a wall or the sky in a photograph. */
const MIN_CERTAIN_BLANK_FRACTION = 0.55;

function segmentImage(image: WorkingImage): LayeredImage {
  const paper = findPaper(image);
  const hasFills = !!paper && paper.filledFraction > MAX_FILLED_FRACTION;
  const isSheet = paper && (paper.isDigital || paper.blankFraction >= MIN_BLANK_FRACTION);
  const flatLayers = hasFills || !isSheet ? segmentFlatColors(image) : undefined;
  if (flatLayers || !isSheet) return flatLayers ?? throwUntraceable('photograph');
  const mayBePhotograph = paper.isDigital ? hasFills : paper.blankFraction < MIN_CERTAIN_BLANK_FRACTION;
  const result = segmentLineDrawing(extractDrawing(image, paper), mayBePhotograph);
  if (typeof result === 'object') return result;
  if (mayBePhotograph) throwUntraceable('photograph');
  // A silhouette, or a white shape on a transparent background, has flat colors but no fills.
  const mayBeSilhouette = paper.isDigital && result !== 'no-enclosed-area';
  return (mayBeSilhouette && segmentFlatColors(image)) || throwUntraceable(result);
}

/**
 * Traces a flat-color image or a line drawing, which may be photographed, as a value for the `illustration` option.
 *
 * @param pixels - The image, such as the `ImageData` of a canvas. It is traced at up to 768 pixels a side.
 * @returns The shapes of the subject, without the background.
 * @throws SettingError `not-an-illustration`, whose `details.cause` is `photograph`, `blank-image` or
 * `no-enclosed-area`.
 */
export function traceIllustration(pixels: Pixels): Illustration {
  if (!pixels?.data || !isBitmap(pixels))
    throwInvalidArgument('pixels', 'an image with width, height and 4 bytes of data per pixel', pixels);
  const illustration = vectorizeLayers(segmentImage(createWorkingImage(pixels)));
  return illustration.shapes.length > 0 ? illustration : throwUntraceable('blank-image');
}
