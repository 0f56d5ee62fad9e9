import { MIN_FONT_SIZE } from '../../formats/sheet/line-breaking.js';
import { PlacedMaze } from '../../formats/sheet/placed-maze.js';
import { createWriterInput } from '../../formats/writer-input.js';
import { type Box, getBoxCenter, insetBox } from '../../grids/box.js';
import { hasLocks } from '../../maze/game-features.js';
import { getAgeProfile } from '../../render/age-profiles.js';
import type { Icon } from '../../render/icons/icon.js';
import { endpointNames, traceMarker } from '../../render/tracers/markers.js';
import emojiLicence from '../../text/emoji-licence.json' with { type: 'json' };
import {
  BLACK,
  bookCover,
  CHILD_EMBLEM_RING_COUNT,
  GREY,
  getPuzzleRenderOptions,
  LIGHT_GREY,
  listThemeIcons,
} from '../appearance.js';
import { hasEmojiArtwork } from '../emoji-use.js';
import type { BookPage } from './book-page.js';
import { drawIconBorder } from './icon-placement.js';
import { LEVEL_DOTS_WIDTH, type PageContext } from './page-context.js';
import { createRoundedBoxPath } from './path-shapes.js';

/** The height that is reserved for the contents page in large print, and that of everything but its rules, in em. */
const [LARGE_PRINT_CONTENTS_HEIGHT, LARGE_PRINT_FIXED_HEIGHT] = [32, 19.6];

/** Returns the font size of body text for a content box, in points. */
function computeBodyFontSize({ width, height }: Box): number {
  return Math.max(MIN_FONT_SIZE, Math.min(width / 34, height / 50));
}

/** Returns the font size of body text for a content box, enlarged if the book has `largePrint`. */
export function getBodyFontSize(context: PageContext, box: Box): number {
  return context.getTextStyle({ size: computeBodyFontSize(box) }).size;
}

/** Draws a border of `icons` inside `box` and returns the remaining area. Returns `box` if `icons` is empty. */
export function drawOptionalBorder(page: BookPage, box: Box, icons: readonly Icon[]): Box {
  if (icons.length === 0) return box;
  const borderWidth = Math.min(box.width, box.height) / 10;
  drawIconBorder(page, box, borderWidth, icons, BLACK);
  return insetBox(box, 1.5 * borderWidth, 1.3 * borderWidth);
}

export function drawTitlePage(context: PageContext, page: BookPage, pageNumber: number): void {
  const { plan, layout } = context;
  const { title, subtitle, author, maze, solution } = bookCover(
    plan,
    getAgeProfile(plan.settings)?.isChild ? CHILD_EMBLEM_RING_COUNT : undefined,
  );
  const fontSize = computeBodyFontSize(layout.getContentBox(pageNumber));
  const box = drawOptionalBorder(page, layout.getContentBox(pageNumber), listThemeIcons(plan));
  const [centerX] = getBoxCenter(box);
  const titleBlock = context.layOutText(
    title,
    context.getTextStyle({ size: 4.2 * fontSize, weight: 'bold' }),
    box.width,
    0.24 * box.height,
  );
  const subtitleBlock = context.layOutText(
    subtitle,
    context.getTextStyle({ size: 1.25 * fontSize, color: GREY }),
    box.width,
    0.08 * box.height,
    0.2 * box.height,
  );
  const top = box.y + Math.max(0, 0.19 * box.height - (titleBlock.height + subtitleBlock.height) / 2);
  const textBottom = page.drawCenteredBlock(
    subtitleBlock,
    centerX,
    page.drawCenteredBlock(titleBlock, centerX, top) + fontSize / 2,
  );
  const authorBlock = context.layOutText(
    author,
    context.getTextStyle({ size: 1.35 * fontSize, weight: 'bold' }),
    box.width,
    0.07 * box.height,
    0.1 * box.height,
  );
  page.drawCenteredBlock(authorBlock, centerX, box.y + 0.97 * box.height - authorBlock.height);

  const frame = insetBox(box, 0.08 * box.width, textBottom - box.y + 2 * fontSize, 0.13 * box.height);
  const placedMaze = new PlacedMaze(
    createWriterInput(maze, { solution, ...getPuzzleRenderOptions(plan, true) }),
    frame,
    { wall: fontSize / 5 },
  );
  page.drawLayers(placedMaze.createLayers(true), placedMaze.placement);
}

/**
 * Draws the copyright page. It has no year unless the `copyright` option contains one, so that the output is
 * reproducible.
 */
export function drawCopyrightPage(context: PageContext, page: BookPage, pageNumber: number): void {
  const { plan, strings, shaper, layout } = context;
  const { title, author } = bookCover(plan);
  const box = layout.getContentBox(pageNumber);
  const { size: fontSize, color: licenceColor } = context.getTextStyle({
    size: Math.max(MIN_FONT_SIZE, 0.65 * computeBodyFontSize(box)),
    color: GREY,
  });
  const notice = plan.settings.copyright ? [plan.settings.copyright] : [author && `© ${author}`, strings.rights];
  const blocks = [title, ...notice, strings.credits].map((text, index) =>
    shaper.layOutBlock(
      text,
      { size: fontSize, weight: index === 0 ? 'bold' : 'regular' },
      0.8 * box.width,
      box.height / 5,
    ),
  );
  if (hasEmojiArtwork(plan)) {
    const licence = `Fluent Emoji: ${emojiLicence.join(' ')}`;
    blocks.push(
      shaper.layOutBlock(licence, { size: MIN_FONT_SIZE, color: licenceColor }, box.width, 0.55 * box.height),
    );
  }
  let y = box.y + 0.96 * box.height - blocks.reduce((sum, { height }) => sum + height + fontSize / 2, 0);
  for (const block of blocks)
    if (block.height > 0) y = page.drawCenteredBlock(block, getBoxCenter(box)[0], y) + fontSize / 2;
}

export function drawOwnerPage(context: PageContext, page: BookPage, pageNumber: number): void {
  const { plan, strings, layout } = context;
  const contentBox = layout.getContentBox(pageNumber);
  const fontSize = computeBodyFontSize(contentBox);
  const panelBox = insetBox(contentBox, 0.06 * contentBox.width, 0.3 * contentBox.height);
  const [centerX, centerY] = getBoxCenter(panelBox);
  page.strokePath(BLACK, fontSize / 4, createRoundedBoxPath(panelBox, 2 * fontSize));
  page.strokePath(GREY, 0, createRoundedBoxPath(insetBox(panelBox, 0.6 * fontSize), 1.4 * fontSize));
  const textBlock = context.layOutText(
    strings.belongsTo,
    context.getTextStyle({ size: 2.3 * fontSize, weight: 'bold' }),
    0.84 * panelBox.width,
    0.35 * panelBox.height,
  );
  page.drawCenteredBlock(textBlock, centerX, centerY - 0.1 * panelBox.height - textBlock.height);
  page.drawHorizontalRule(
    BLACK,
    panelBox.x + 0.1 * panelBox.width,
    panelBox.x + 0.9 * panelBox.width,
    centerY + 0.26 * panelBox.height,
  );
  const radius = Math.min(contentBox.width / 8.5, 0.1 * contentBox.height);
  for (const [index, icon] of listThemeIcons(plan).slice(0, 6).entries()) {
    const [column, side] = [(index % 3) - 1, index < 3 ? -1 : 1];
    const center = [
      centerX + 0.3 * contentBox.width * column,
      centerY + side * (panelBox.height / 2 + (column ? 1.3 : 1.7) * radius),
    ] as const;
    page.drawIcon(icon, radius, [{ position: center, degrees: -side * 8 * column }], BLACK);
  }
}

/** Returns the rules text, with an extra sentence for each of weaves, seams and locks that the book contains. */
function formatRules({ plan, strings }: PageContext): string {
  const mazes = plan.puzzles.map(({ maze }) => maze);
  const sentences = [
    strings.rules,
    mazes.some(({ crossings }) => crossings) && strings.weaveRule,
    mazes.some(({ grid }) => grid.wrap) && strings.seamRule,
    mazes.some(hasLocks) && strings.keyRule,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Draws the rules, the marker legend, and the first page number of each level and of the answers. */
export function drawContentsPage(context: PageContext, page: BookPage, pageNumber: number): void {
  const { plan, strings, shaper, layout } = context;
  const contentBox = layout.getContentBox(pageNumber);
  const { largePrint } = plan.settings;
  const fontSize = getBodyFontSize(context, contentBox);
  // Large print needs the whole width, and smaller gaps. The gaps are in em.
  const [sectionGap, entryPitch] = largePrint ? [3.5, 2] : [7, 2.4];
  const box = largePrint
    ? insetBox(
        contentBox,
        0,
        Math.max(fontSize / 4, (contentBox.height - LARGE_PRINT_CONTENTS_HEIGHT * fontSize) / 2),
        0,
      )
    : insetBox(contentBox, 0.12 * contentBox.width, 0.14 * contentBox.height, 0);
  const maxRulesHeight = largePrint ? box.height - LARGE_PRINT_FIXED_HEIGHT * fontSize : box.height / 4;
  const [centerX] = getBoxCenter(box);
  const [bodyStyle, headingStyle] = [{ size: fontSize }, { size: 1.6 * fontSize, weight: 'bold' } as const];

  page.drawTextLine(strings.rulesHeading, headingStyle, centerX, box.y + fontSize, 0.5);
  const rules = formatRules(context);
  let y =
    page.drawCenteredBlock(
      context.layOutText(rules, bodyStyle, box.width, maxRulesHeight),
      centerX,
      box.y + 2.2 * fontSize,
    ) +
    2.4 * fontSize;
  const { renderOptions } = context.createWriterInput(plan.puzzles[0]);
  const legendWidths = endpointNames.map((name) => 1.7 * fontSize + shaper.measureWidth(strings[name], bodyStyle));
  let legendOffset = (box.width - legendWidths[0] - legendWidths[1]) / 2 - 1.5 * fontSize;
  for (const [index, name] of endpointNames.entries()) {
    const center = [context.getXAtOffset(box, legendOffset + 0.6 * fontSize), y - 0.35 * fontSize] as const;
    page.fillPath(renderOptions[`${name}Color`], (path) => traceMarker(path, name, center, 1.4 * fontSize));
    context.drawText(page, strings[name], bodyStyle, box, legendOffset + 1.7 * fontSize, y);
    legendOffset += legendWidths[index] + 3 * fontSize;
  }

  y += sectionGap * fontSize;
  page.drawTextLine(strings.contents, headingStyle, centerX, y, 0.5);
  y += 0.6 * fontSize;
  const drawContentsEntry = (text: string, startPageNumber: number): void => {
    y += entryPitch * fontSize;
    context.drawText(page, text, bodyStyle, box, context.showsLevels ? (LEVEL_DOTS_WIDTH + 1) * fontSize : 0, y);
    context.drawText(page, `${startPageNumber}`, bodyStyle, box, box.width, y, 1);
    page.drawHorizontalRule(LIGHT_GREY, box.x, box.x + box.width, y + 0.85 * fontSize);
  };
  // A project's puzzles may be in any order.
  for (const level of new Set(plan.puzzles.map((puzzle) => puzzle.level))) {
    const index = plan.puzzles.findIndex((puzzle) => puzzle.level === level);
    drawContentsEntry(context.showsLevels ? strings.levels[level] : strings.title, layout.getPuzzlePageNumber(index));
    if (context.showsLevels) context.drawLevelDots(page, level, fontSize, box, 0, y);
  }
  drawContentsEntry(strings.answers, layout.firstAnswerPage);
}
