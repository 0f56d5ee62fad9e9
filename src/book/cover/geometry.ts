import type { Point } from '../../core/topology.js';
import { type Box, insetBox } from '../../grids/box.js';
import type { BookLayout } from '../layout.js';
import { paperStocks } from '../print-on-demand.js';
import type { BookOptionValues } from '../settings.js';

/** Width of the border that is trimmed off after printing, in points. */
const BLEED = 9;
/** Minimum distance of important content from a trimmed edge or a fold, in points. */
export const SAFE_MARGIN = 27;
/** Size of the blank area for the barcode, and its distance from the edges of the back cover, in points. */
const BARCODE = { width: 144, height: 86.4, margin: 18 };

/** With fewer pages, the spine is too narrow for text, given the binding tolerance. */
const MIN_PAGES_FOR_SPINE_TEXT = 80;

/** Regions of a cover, in points. `size` includes the bleed; `back`, `spine` and `front` exclude it. */
export interface CoverGeometry {
  readonly size: Point;
  readonly back: Box;
  readonly spine: Box;
  readonly front: Box;
  readonly frontWithBleed: Box;
  readonly barcode: Box;
  readonly hasSpineText: boolean;
}

/** Computes the regions of the cover. A right-to-left book has its front on the left. */
export function computeCoverGeometry(
  { paper: [width, height], pageCount, isRightToLeft }: BookLayout,
  stock: BookOptionValues['stock'],
): CoverGeometry {
  // Round `pageCount` up to an even number, because each sheet has two pages.
  const spineWidth = 72 * paperStocks[stock].thickness * (pageCount + (pageCount % 2));
  const left = { x: BLEED, y: BLEED, width, height };
  const spine = { ...left, x: BLEED + width, width: spineWidth };
  const right = { ...left, x: spine.x + spineWidth };
  const [back, front] = isRightToLeft ? [right, left] : [left, right];
  const { margin, ...barcode } = BARCODE;
  const barcodeArea = insetBox(back, margin);
  return {
    size: [2 * (width + BLEED) + spineWidth, height + 2 * BLEED],
    back,
    spine,
    front,
    frontWithBleed: { x: isRightToLeft ? 0 : front.x, y: 0, width: width + BLEED, height: height + 2 * BLEED },
    barcode: {
      ...barcode,
      x: barcodeArea.x + (isRightToLeft ? 0 : barcodeArea.width - barcode.width),
      y: barcodeArea.y + barcodeArea.height - barcode.height,
    },
    hasSpineText: pageCount >= MIN_PAGES_FOR_SPINE_TEXT,
  };
}

/** Returns the layout unit of one side, in points: 1% of its width, or less if its height is under 1.25 times that. */
export function getLayoutUnit({ width, height }: Box): number {
  return Math.min(width, height / 1.25) / 100;
}
