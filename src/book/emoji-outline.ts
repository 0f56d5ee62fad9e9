import type { Pixels } from '../masks/mask.js';
import { convertBitmapToPixels, createEmptyBitmap, fillSilhouette } from '../text/bitmap.js';
import { type Contours, getContourBounds, transformContours } from '../text/contours.js';

/** Length of the longer side of a rasterized silhouette, in pixels. It is enough for a smooth outline at page size. */
const SILHOUETTE_RESOLUTION = 280;

/** The line drawing of an emoji or a letter. `name` is its text. */
export interface EmojiOutline {
  readonly name: string;
  readonly contours: Contours;
}

/** Returns the area that an outline encloses, as a mask. */
export function rasterizeEmojiOutline({ name, contours }: EmojiOutline): Pixels & { readonly name: string } {
  const { x, y, width, height } = getContourBounds(contours);
  const scale = SILHOUETTE_RESOLUTION / Math.max(width, height);
  const bitmap = createEmptyBitmap(Math.ceil(scale * width), Math.ceil(scale * height));
  fillSilhouette(bitmap, transformContours(contours, scale, -scale * x, -scale * y));
  return { ...convertBitmapToPixels(bitmap), name };
}
