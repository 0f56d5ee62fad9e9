import { PlacedMaze } from '../../formats/sheet/placed-maze.js';
import { type Box, getBoxCenter, insetBox } from '../../grids/box.js';
import { difficulties } from '../../puzzle/difficulty.js';
import { mixColors } from '../../render/color.js';
import { listThemeIcons } from '../appearance.js';
import type { BookPage } from '../pages/book-page.js';
import type { PageContext } from '../pages/page-context.js';
import { createRoundedBoxPath } from '../pages/path-shapes.js';
import type { BookPuzzle } from '../plan.js';
import { drawTextPanel, getCoverFloorOptions, listArtworkPuzzles, type Sticker } from './cover-elements.js';
import { type CoverGeometry, getLayoutUnit, SAFE_MARGIN } from './geometry.js';
import { type CoverPalette, STICKER_COLORS, WHITE } from './palette.js';
import { PAGES_PER_COVER } from './volume-variation.js';

/** Number of sample puzzles on the back cover. Each is drawn on a card, in a 2×2 arrangement. */
const CARD_COUNT = 4;
/** Minimum number of leading puzzles from which the samples of a book for adults are selected. */
const MIN_SAMPLE_POOL_SIZE = 12;

/**
 * Selects up to CARD_COUNT puzzles for the back cover. Uses the theme's artwork if there are enough besides the one on
 * the front. Otherwise takes one puzzle from each quarter of `puzzles`, preferring a weave or a grid type that is not
 * yet selected.
 */
function selectSamplePuzzles(puzzles: readonly BookPuzzle[], volume?: number): BookPuzzle[] {
  const artworkPuzzles = listArtworkPuzzles({ puzzles, volume });
  if (artworkPuzzles.length > CARD_COUNT) return artworkPuzzles.slice(1, 1 + CARD_COUNT);
  const samples: BookPuzzle[] = [];
  const scoreNovelty = ({ maze }: BookPuzzle): number =>
    maze.crossings
      ? Number(!samples.some((other) => other.maze.crossings)) * 2
      : Number(samples.every((other) => other.maze.grid.type !== maze.grid.type));
  for (let cardIndex = 0; cardIndex < CARD_COUNT; cardIndex++) {
    const candidates = puzzles.slice(
      Math.floor((cardIndex * puzzles.length) / CARD_COUNT),
      Math.floor(((cardIndex + 1) * puzzles.length) / CARD_COUNT),
    );
    if (candidates.length > 0)
      samples.push(candidates.reduce((best, puzzle) => (scoreNovelty(puzzle) > scoreNovelty(best) ? puzzle : best)));
  }
  return samples;
}

function hasIncreasingDifficulty(puzzles: readonly BookPuzzle[]): boolean {
  const [first, last] = [puzzles[0], puzzles[puzzles.length - 1]];
  const levelIncrease = difficulties.indexOf(last.level) - difficulties.indexOf(first.level);
  return (levelIncrease || last.maze.cells.length - first.maze.cells.length) > 0;
}

function drawSampleCards(context: PageContext, page: BookPage, box: Box, palette: CoverPalette): void {
  const { isForChildren, darkColor, routeColor } = palette;
  const { puzzles } = context.plan;
  // In a book for adults, sample only the early puzzles: the cells of later ones are too small for a card.
  const samples = selectSamplePuzzles(
    isForChildren ? puzzles : puzzles.slice(0, Math.max(MIN_SAMPLE_POOL_SIZE, puzzles.length / 4)),
    context.plan.volume,
  );
  const cardSpacing = Math.min(box.width, box.height) / 2;
  const cardBox = {
    x: -0.45 * cardSpacing,
    y: -0.45 * cardSpacing,
    width: 0.9 * cardSpacing,
    height: 0.9 * cardSpacing,
  };
  const [x, y] = getBoxCenter(box);
  for (const [index, puzzle] of samples.entries()) {
    const isAloneInRow = index === samples.length - 1 && index % 2 === 0;
    const center = [
      x + (isAloneInRow ? 0 : (index % 2) - 0.5) * 1.04 * cardSpacing,
      y + (samples.length > 2 ? (index >> 1) - 0.5 : 0) * cardSpacing,
    ] as const;
    const floorOptions = isForChildren
      ? getCoverFloorOptions(puzzle, mixColors(STICKER_COLORS[index], WHITE, 130))
      : { blackAndWhite: false };
    const input = context.createWriterInput(puzzle, false, {
      ...floorOptions,
      wallColor: darkColor,
      startColor: routeColor,
      finishColor: routeColor,
    });
    const placedMaze = new PlacedMaze(input, insetBox(cardBox, 0.03 * cardSpacing));
    page.withTransform({ position: center, degrees: isForChildren ? [-3, 3, 2, -2][index] : 0 }, () => {
      const cornerRadius = isForChildren ? 0.06 * cardSpacing : 0;
      page.fillPath(darkColor, createRoundedBoxPath({ ...cardBox, y: cardBox.y + 0.02 * cardSpacing }, cornerRadius));
      page.fillPath(WHITE, createRoundedBoxPath(cardBox, cornerRadius));
      page.drawLayers(placedMaze.createLayers(false), placedMaze.placement);
    });
  }
}

/** Draws the heading, the blurb, sample puzzles and the blank barcode area. Returns the theme's stickers. */
export function drawBackCover(
  context: PageContext,
  page: BookPage,
  { back, barcode }: CoverGeometry,
  palette: CoverPalette,
): Sticker[] {
  const { plan, strings, shaper } = context;
  const unit = getLayoutUnit(back);
  const safeArea = insetBox(back, Math.max(SAFE_MARGIN, 7 * unit));
  const [centerX] = getBoxCenter(safeArea);
  const textWidth = safeArea.width - 10 * unit;
  const heading = shaper.layOutBlock(
    strings.backCoverHeading,
    { size: 6.4 * unit, weight: 'bold', color: palette.textColor },
    textWidth,
    9 * unit,
  );
  const blurb = shaper.layOutBlock(
    plan.settings.blurb ??
      (hasIncreasingDifficulty(plan.puzzles) ? `${strings.difficultyBlurb} ${strings.blurb}` : strings.blurb),
    { size: 3.2 * unit, color: palette.textColor },
    textWidth,
    20 * unit,
  );
  const panelBox = { ...safeArea, height: heading.height + blurb.height + 10 * unit };
  drawTextPanel(page, panelBox, palette, unit);
  page.drawCenteredBlock(blurb, centerX, page.drawCenteredBlock(heading, centerX, panelBox.y + 4 * unit) + unit);
  drawSampleCards(
    context,
    page,
    insetBox(safeArea, 0, panelBox.height + 4 * unit, safeArea.y + safeArea.height - barcode.y + 2 * unit),
    palette,
  );

  page.fillPath(WHITE, createRoundedBoxPath(barcode));
  const radius = Math.min(7 * unit, 0.4 * barcode.height);
  const stickerCount = Math.floor((safeArea.width - barcode.width) / (2.2 * radius));
  return listThemeIcons(plan, 'cover')
    .slice(PAGES_PER_COVER, PAGES_PER_COVER + stickerCount)
    .map((icon, index) => {
      const center = [context.getXAtOffset(safeArea, (1 + 2.2 * index) * radius), barcode.y + radius] as const;
      return { icon, center, radius, index };
    });
}
