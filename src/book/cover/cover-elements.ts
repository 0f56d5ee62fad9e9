// Helpers shared by the front cover and the back cover.

import type { Point } from '../../core/topology.js';
import type { WriteOptionValues } from '../../formats/writer-input.js';
import { type Box, insetBox } from '../../grids/box.js';
import type { PlatformAdapter } from '../../platform/adapter.js';
import { mixColors, TRANSPARENT } from '../../render/color.js';
import { getIllustration } from '../../render/illustration.js';
import { withEmojiArtwork } from '../../text/emoji-icon.js';
import type { BookPage } from '../pages/book-page.js';
import { createDiscPath, createRoundedBoxPath } from '../pages/path-shapes.js';
import type { BookPlan, BookPuzzle } from '../plan.js';
import type { ThemeIcon } from '../themes/theme.js';
import { type CoverPalette, STICKER_COLORS, WHITE } from './palette.js';
import { rotateForVolume } from './volume-variation.js';

/** Returns the first unframed puzzle of each theme page, in theme order. A theme lists its best artwork first. */
export function listArtworkPuzzles({ puzzles, volume }: Pick<BookPlan, 'puzzles' | 'volume'>): BookPuzzle[] {
  const artworkPuzzles = puzzles.filter(({ scene }) => scene && scene.index >= 0 && !scene.isFramed);
  const puzzlesByThemePage = new Map(
    artworkPuzzles.toReversed().map((puzzle) => [Number(puzzle.scene?.index), puzzle]),
  );
  return rotateForVolume(
    [...puzzlesByThemePage].sort(([a], [b]) => a - b).map(([, puzzle]) => puzzle),
    volume,
  );
}

/** Returns the render options of a puzzle's floor on the cover: `floorColor`, or the colors of its illustration. */
export function getCoverFloorOptions({ maze }: BookPuzzle, floorColor: string): Partial<WriteOptionValues> {
  return { blackAndWhite: false, floorColor: getIllustration(maze) ? TRANSPARENT : floorColor };
}

/** Draws the background panel for a block of text. `unit` is about 1% of the cover width, in points. */
export function drawTextPanel(
  page: BookPage,
  box: Box,
  { isForChildren, panelColor, darkColor, accentColor }: CoverPalette,
  unit: number,
): void {
  if (isForChildren) page.fillPath(darkColor, createRoundedBoxPath({ ...box, y: box.y + 1.3 * unit }, 5 * unit));
  page.fillPath(panelColor, createRoundedBoxPath(box, isForChildren ? 5 * unit : 0));
  if (!isForChildren) page.strokePath(accentColor, unit / 5, createRoundedBoxPath(insetBox(box, 1.4 * unit)));
}

/** An icon on a colored disc with a white rim. */
export interface Sticker {
  readonly icon: ThemeIcon;
  readonly center: Point;
  readonly radius: number;
  /** Selects the color and the rotation. */
  readonly index: number;
}

function drawSticker(page: BookPage, { icon, center, radius, index }: Sticker, { darkColor }: CoverPalette): void {
  page.fillPath(darkColor, createDiscPath([center[0], center[1] + 0.06 * radius], 0.96 * radius));
  page.fillPath(WHITE, createDiscPath(center, 0.96 * radius));
  // Only vector icons get a colored disc: a raster icon has its own white background.
  if ('contours' in icon) {
    // The disc is paler behind color artwork, which may have the same hue.
    const discColor = mixColors(STICKER_COLORS[index % STICKER_COLORS.length], WHITE, icon.shapes ? 140 : 0);
    page.fillPath(discColor, createDiscPath(center, 0.88 * radius));
  }
  page.drawIcon(
    icon,
    ('image' in icon ? 0.92 : icon.shapes ? 0.82 : 0.76) * radius,
    [{ position: center, degrees: index % 2 === 0 ? -7 : 7 }],
    darkColor,
    WHITE,
  );
}

/** Loads the color artwork of `stickers`, which show only a few of a theme's emoji, and draws them. */
export async function drawStickers(
  page: BookPage,
  stickers: readonly Sticker[],
  palette: CoverPalette,
  host: PlatformAdapter,
): Promise<void> {
  const icons = await Promise.all(
    stickers.map(({ icon }) => (icon.emoji ? withEmojiArtwork(icon, icon.emoji, host) : icon)),
  );
  for (const [index, sticker] of stickers.entries()) drawSticker(page, { ...sticker, icon: icons[index] }, palette);
}
