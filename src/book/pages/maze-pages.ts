import { MIN_FONT_SIZE } from '../../formats/sheet/line-breaking.js';
import { PlacedMaze } from '../../formats/sheet/placed-maze.js';
import { getArrowMargin, getFittingPitch, getPrintGeometry, getSafeArea } from '../../formats/sheet/print-sizes.js';
import { computeGridBounds, getBoxCenter, insetBox } from '../../grids/box.js';
import { computeAnswerWallThickness, computePuzzleWallThickness, GREY, LIGHT_GREY } from '../appearance.js';
import type { PuzzleSlot } from '../layout.js';
import type { BookPuzzle } from '../plan.js';
import type { BookPage } from './book-page.js';
import { LEVEL_DOTS_WIDTH, type PageContext } from './page-context.js';
import { createDiscPath } from './path-shapes.js';
import { drawCaption, drawThemedPuzzle } from './themed-puzzle.js';

const PAGE_NUMBER_STYLE = { size: 9, color: GREY };

/** Spacing of the dot grid, in points. */
const DOT_PITCH = 24;
const DOT_RADIUS = 1;

/** Height of a capital letter, in em. */
const CAP_HEIGHT = 0.75;

/** Draws the page number: at the outer edge in a print-on-demand book, otherwise centered. */
export function drawPageNumber(context: PageContext, page: BookPage, pageNumber: number): void {
  const { layout, plan } = context;
  const { x, y, width, height } = layout.getContentBox(pageNumber);
  const align = plan.settings.printOnDemand ? Number(layout.isBoundOnLeft(pageNumber)) : 0.5;
  page.drawTextLine(`${pageNumber}`, context.getTextStyle(PAGE_NUMBER_STYLE), x + align * width, y + height - 1, align);
}

function drawPageHeading(context: PageContext, page: BookPage, text: string, pageNumber: number): void {
  const box = context.layout.getContentBox(pageNumber);
  const style = context.getTextStyle({
    size: Math.max(MIN_FONT_SIZE, 0.47 * context.layout.headerHeight),
    weight: 'bold',
  });
  context.drawText(page, text, style, box, 0, box.y + 0.9 * style.size);
}

/**
 * Draws the puzzle number and, at the opposite end, the level dots with the level name if it fits. `isSubdued` makes
 * the number small and grey, for use above a caption.
 */
function drawPuzzleHeading(
  context: PageContext,
  page: BookPage,
  { number, level }: BookPuzzle,
  { box, fontSize }: PuzzleSlot,
  isSubdued = false,
): void {
  const { strings, shaper } = context;
  const y = box.y + 0.9 * fontSize;
  const smallStyle = context.getTextStyle({ size: Math.max(MIN_FONT_SIZE, 0.62 * fontSize), color: GREY });
  const titleStyle = { size: fontSize, ...(isSubdued && smallStyle), weight: 'bold' } as const;
  const dotsOffset = box.width - LEVEL_DOTS_WIDTH * smallStyle.size;
  const title = `${strings.maze} ${number}`;
  const textWidth = context.drawText(
    page,
    shaper.measureWidth(title, titleStyle) < dotsOffset - 3 ? title : `${number}`,
    titleStyle,
    box,
    0,
    y,
  );
  page.drawHorizontalRule(LIGHT_GREY, box.x, box.x + box.width, y + 0.5 * fontSize);
  if (!context.showsLevels) return;
  context.drawLevelDots(page, level, smallStyle.size, box, dotsOffset, y);
  if (textWidth + shaper.measureWidth(strings.levels[level], smallStyle) + 1.5 * smallStyle.size < dotsOffset) {
    context.drawText(page, strings.levels[level], smallStyle, box, dotsOffset - 0.7 * smallStyle.size, y, 1);
  }
}

function drawPlainPuzzle(context: PageContext, page: BookPage, puzzle: BookPuzzle, slot: PuzzleSlot): void {
  const { plan, strings, shaper } = context;
  const frame = puzzle.caption ? drawCaption(context, page, puzzle.caption, slot).sceneBox : slot.frame;
  const input = context.createWriterInput(puzzle);
  const pitch = getFittingPitch(getSafeArea(frame), computeGridBounds(input.grid, input.maze.mask));
  const placedMaze = new PlacedMaze(input, frame, {
    wall: computePuzzleWallThickness(plan, input.grid, pitch, input.renderOptions.style, puzzle.age),
    isLargePrint: slot.isLargePrint,
  });
  page.drawLayers(placedMaze.createLayers(false), placedMaze.placement);
  const labelStyle = context.getTextStyle({ size: Math.max(MIN_FONT_SIZE, 0.48 * getArrowMargin(frame)), color: GREY });
  for (const entrance of placedMaze.entrances) {
    const box = placedMaze.findLabelBox(
      entrance,
      shaper.measureWidth(strings[entrance.name], labelStyle),
      CAP_HEIGHT * labelStyle.size,
    );
    if (box) page.drawTextLine(strings[entrance.name], labelStyle, box.x, box.y + box.height);
  }
}

function drawAnswer(
  context: PageContext,
  page: BookPage,
  puzzle: BookPuzzle,
  { frame, isLargePrint }: PuzzleSlot,
): void {
  const input = context.createWriterInput(puzzle, true);
  const pitch = getFittingPitch(getSafeArea(frame), computeGridBounds(input.grid, input.maze.mask));
  const wall = computeAnswerWallThickness(context.plan, pitch, getPrintGeometry(input));
  const placedMaze = new PlacedMaze(input, frame, { wall, isLargePrint });
  page.drawLayers(placedMaze.createLayers(true), placedMaze.placement);
}

export function drawPuzzlePage(context: PageContext, page: BookPage, pageNumber: number): void {
  const { plan, layout, strings } = context;
  const { nameLine } = plan.settings;
  if (nameLine) {
    const box = layout.getContentBox(pageNumber);
    const labelStyle = context.getTextStyle({ size: Math.max(MIN_FONT_SIZE, 0.27 * layout.headerHeight), color: GREY });
    const y = box.y + (plan.settings.largePrint ? labelStyle.size : 0.4 * layout.headerHeight);
    const textWidth = context.drawText(page, strings.nameLabel, labelStyle, box, 0, y);
    page.drawHorizontalRule(
      GREY,
      context.getXAtOffset(box, textWidth + 6),
      context.getXAtOffset(box, 0.7 * box.width),
      y + 1,
    );
  }
  const firstIndex = layout.getFirstPuzzleIndex(pageNumber);
  const slots = layout.getPuzzleSlots(pageNumber);
  for (const [index, puzzle] of plan.puzzles
    .slice(firstIndex, firstIndex + layout.getPuzzleCount(pageNumber))
    .entries()) {
    drawPuzzleHeading(context, page, puzzle, slots[index], Boolean(puzzle.scene ?? puzzle.caption));
    if (puzzle.scene) drawThemedPuzzle(context, page, puzzle, puzzle.scene, slots[index]);
    else drawPlainPuzzle(context, page, puzzle, slots[index]);
  }
  drawPageNumber(context, page, pageNumber);
}

export function drawAnswerPage(context: PageContext, page: BookPage, pageNumber: number): void {
  const { plan, layout, strings } = context;
  drawPageHeading(context, page, strings.answers, pageNumber);
  const firstIndex = (pageNumber - layout.firstAnswerPage) * layout.answersPerPage;
  const slots = layout.getAnswerSlots(pageNumber);
  for (const [index, puzzle] of plan.puzzles.slice(firstIndex, firstIndex + layout.answersPerPage).entries()) {
    drawPuzzleHeading(context, page, puzzle, slots[index]);
    drawAnswer(context, page, puzzle, slots[index]);
  }
  drawPageNumber(context, page, pageNumber);
}

/**
 * Draws a dot grid page. These pad a short book, because print-on-demand services reject many consecutive blank pages.
 */
export function drawDotGridPage(context: PageContext, page: BookPage, pageNumber: number): void {
  const { layout, strings } = context;
  drawPageHeading(context, page, strings.drawYourOwn, pageNumber);
  const box = insetBox(layout.getContentBox(pageNumber), DOT_RADIUS, layout.headerHeight, layout.headerHeight);
  const [columnCount, rowCount] = [box.width, box.height].map((length) => Math.floor(length / DOT_PITCH));
  const [centerX, centerY] = getBoxCenter(box);
  page.fillPath(GREY, (path) => {
    for (let row = 0; row <= rowCount; row++) {
      for (let column = 0; column <= columnCount; column++) {
        createDiscPath(
          [centerX + (column - columnCount / 2) * DOT_PITCH, centerY + (row - rowCount / 2) * DOT_PITCH],
          DOT_RADIUS,
        )(path);
      }
    }
  });
  drawPageNumber(context, page, pageNumber);
}
