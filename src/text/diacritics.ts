// Moves the dots and accents of a letter, so that they stay distinct at the resolution of a maze. Lengths are in em.

import type { Box } from '../grids/box.js';
import { type Contours, getContourBounds, transformContours } from './contours.js';
import type { PositionedGlyph } from './typeface.js';

/** The minimum gap between a letter and the diacritics above it, in em. */
const DIACRITIC_GAP = 0.13;
/** The factor by which accents are enlarged, because their strokes are thinner than those of a letter. */
const ACCENT_SCALE = 1.4;

/**
 * Raises a letter's dots and accents to at least `DIACRITIC_GAP` above its body, so that they do not merge with it in the
 * mask.
 */
export function separateDiacritics(glyph: PositionedGlyph): PositionedGlyph {
  if (glyph.kind !== 'letter') return glyph;
  const boxes = glyph.contours.map((contour) => getContourBounds([contour]));
  const body = boxes.reduce((tallest, box) => (box.height > tallest.height ? box : tallest));
  const clearances = boxes.map(({ y, height }) => body.y - y - height);
  const raiseDistance = Math.max(0, DIACRITIC_GAP - Math.min(...clearances.filter((clearance) => clearance > 0)));
  const contours = glyph.contours.flatMap((contour, index) =>
    transformContours([contour], 1, 0, clearances[index] > 0 ? -raiseDistance : 0),
  );
  return { ...glyph, contours };
}

/** Returns `contours` enlarged by `ACCENT_SCALE`, with the same horizontal center and their top edge at `top`. */
function enlargeAccent(contours: Contours, { x, y, width }: Box, top: number): Contours {
  return transformContours(contours, ACCENT_SCALE, (1 - ACCENT_SCALE) * (x + width / 2), top - ACCENT_SCALE * y);
}

/** Groups the contours that are side by side, such as the dots of a diaeresis, in order from the bottom. */
function groupIntoTiers(contours: Contours): Contours[] {
  const getBottom = ({ y, height }: Box): number => y + height;
  const tiers: Contours[number][][] = [];
  for (const contour of contours.toSorted(
    (a, b) => getBottom(getContourBounds([b])) - getBottom(getContourBounds([a])),
  )) {
    const tier = tiers.at(-1);
    const tierBox = tier && getContourBounds(tier);
    if (tierBox && getBottom(getContourBounds([contour])) > tierBox.y + tierBox.height / 2) tier.push(contour);
    else tiers.push([contour]);
  }
  return tiers;
}

/**
 * Enlarges the accents above and below a letter, and separates them from it and from each other, as the two accents of
 * a Vietnamese letter require.
 */
export function enlargeDiacritics(glyph: PositionedGlyph): PositionedGlyph {
  if (glyph.kind !== 'letter') return glyph;
  const boxes = glyph.contours.map((contour) => getContourBounds([contour]));
  const body = boxes.reduce((tallest, box) => (box.height > tallest.height ? box : tallest));
  const above = glyph.contours.filter((_, index) => boxes[index].y + boxes[index].height < body.y);
  const below = glyph.contours.filter((_, index) => boxes[index].y > body.y + body.height);
  const contours = glyph.contours.filter((contour) => !above.includes(contour) && !below.includes(contour));
  let top = body.y;
  for (const tier of groupIntoTiers(above)) {
    const box = getContourBounds(tier);
    top -= DIACRITIC_GAP + ACCENT_SCALE * box.height;
    contours.push(...enlargeAccent(tier, box, top));
  }
  contours.push(...enlargeAccent(below, getContourBounds(below), body.y + body.height + DIACRITIC_GAP));
  return { ...glyph, contours };
}
