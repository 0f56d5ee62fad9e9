// Draws the pages that a project inserts between its puzzles: text, an image or a certificate.

import { SettingError } from '../../core/errors.js';
import { IDENTITY_PAGE_TRANSFORM } from '../../formats/pdf/canvas.js';
import type { ShapedTextBlock } from '../../formats/pdf/shaper.js';
import { getBaselineOffset, MIN_FONT_SIZE } from '../../formats/sheet/line-breaking.js';
import { type Box, getBoxCenter, insetBox } from '../../grids/box.js';
import type { IconImage } from '../../render/icons/icon.js';
import { BLACK, GREY, listThemeIcons } from '../appearance.js';
import { LARGE_PRINT_FONT_SIZE } from '../large-print.js';
import { FOOTER_HEIGHT } from '../layout.js';
import type { InsertedPage } from '../plan.js';
import type { BookLanguage } from '../translations.js';
import type { BookPage } from './book-page.js';
import { drawOptionalBorder, getBodyFontSize } from './front-pages.js';
import { drawPageNumber } from './maze-pages.js';
import type { PageContext } from './page-context.js';
import { createRosettePath, createRoundedBoxPath } from './path-shapes.js';

type TextPage = Exclude<InsertedPage, { type: 'image' }>;

/** The built-in heading and text of a certificate, and the label of its date. */
const CERTIFICATE_STRINGS: Readonly<Record<BookLanguage, readonly [heading: string, text: string, date: string]>> = {
  en: ['Certificate', 'has solved every maze in this book.', 'Date'],
  de: ['Urkunde', 'hat alle Labyrinthe in diesem Buch gelöst.', 'Datum'],
  tr: ['Başarı Belgesi', 'bu kitaptaki bütün labirentleri çözdü.', 'Tarih'],
  az: ['Diplom', 'bu kitabdakı bütün labirintləri həll etdi.', 'Tarix'],
  ur: ['سند', 'نے اس کتاب کی تمام بھول بھلیاں حل کر لی ہیں۔', 'تاریخ'],
  es: ['Diploma', 'ha resuelto todos los laberintos de este libro.', 'Fecha'],
  fr: ['Diplôme', 'a résolu tous les labyrinthes de ce livre.', 'Date'],
};

/** An image is enlarged only down to this resolution, in pixels per inch. */
const MIN_IMAGE_RESOLUTION = 100;

/** The distance between paragraphs, in em. */
const PARAGRAPH_SPACING = 0.6;

/** Lays out the paragraphs of `text` in the largest font, up to `maxFontSize`, at which they fit in `box`. */
function layOutParagraphs(
  { plan, shaper }: PageContext,
  text: string,
  box: Box,
  maxFontSize: number,
): ShapedTextBlock[] {
  const paragraphs = text.split(/[\r\n]+/).filter((paragraph) => paragraph.trim());
  const minFontSize = plan.settings.largePrint ? LARGE_PRINT_FONT_SIZE : MIN_FONT_SIZE;
  for (let size = maxFontSize; ; size = Math.max(minFontSize, 0.92 * size)) {
    const blocks = paragraphs.map((paragraph) => shaper.layOutBlock(paragraph, { size }, box.width, Infinity));
    if (blocks.reduce((sum, { height }) => sum + height + PARAGRAPH_SPACING * size, 0) <= box.height) return blocks;
    if (size <= minFontSize) {
      const value = `(${text.length} characters)`;
      throw new SettingError('page-text-too-long', 'text', `${value} does not fit on one page; split it`, { value });
    }
  }
}

/** Draws `heading` at the top of `box`, and returns the area below it. */
function drawHeading(context: PageContext, page: BookPage, heading: string, box: Box, fontSize: number): Box {
  const block = context.layOutText(heading, { size: fontSize, weight: 'bold' }, box.width, box.height / 5);
  page.drawCenteredBlock(block, getBoxCenter(box)[0], box.y);
  return insetBox(box, 0, block.height > 0 ? block.height + 0.6 * fontSize : 0, 0);
}

function drawTextPage(context: PageContext, page: BookPage, { heading, text }: TextPage, box: Box): void {
  const fontSize = getBodyFontSize(context, box);
  const textBox = drawHeading(
    context,
    page,
    heading,
    insetBox(box, 0.06 * box.width, 0.05 * box.height, 0),
    2 * fontSize,
  );
  let y = textBox.y;
  for (const { lines, style, direction, height } of layOutParagraphs(context, text, textBox, fontSize)) {
    const align = Number(direction === 'rtl');
    for (const [index, line] of lines.entries())
      page.drawTextLine(
        line,
        style,
        textBox.x + align * textBox.width,
        y + getBaselineOffset(index, style),
        align,
        direction,
      );
    y += height + PARAGRAPH_SPACING * style.size;
  }
}

function drawCertificate(context: PageContext, page: BookPage, { heading, text }: TextPage, outerBox: Box): void {
  const [defaultHeading, defaultText, dateLabel] = CERTIFICATE_STRINGS[context.plan.settings.lang];
  const fontSize = getBodyFontSize(context, outerBox);
  const frame = drawOptionalBorder(page, outerBox, listThemeIcons(context.plan));
  page.strokePath(BLACK, fontSize / 4, createRoundedBoxPath(insetBox(frame, fontSize / 8), 2 * fontSize));
  page.strokePath(GREY, 0, createRoundedBoxPath(insetBox(frame, 0.7 * fontSize), 1.4 * fontSize));
  const box = insetBox(frame, 0.1 * frame.width, 0.1 * frame.height);
  const [centerX] = getBoxCenter(box);
  const getY = (fraction: number): number => box.y + fraction * box.height;
  drawHeading(context, page, heading || defaultHeading, box, 3.4 * fontSize);
  page.drawHorizontalRule(BLACK, box.x, box.x + box.width, getY(0.34));
  const textBox = { ...box, y: getY(0.37), height: 0.24 * box.height };
  let { y } = textBox;
  for (const block of layOutParagraphs(context, text || defaultText, textBox, 1.4 * fontSize))
    y = page.drawCenteredBlock(block, centerX, y) + PARAGRAPH_SPACING * block.style.size;
  const sealRadius = Math.min(0.11 * box.height, 0.3 * box.width);
  for (const fraction of [1, 0.8])
    page.strokePath(BLACK, fontSize / 7, createRosettePath([centerX, getY(0.74)], fraction * sealRadius, 16));
  const labelWidth = context.drawText(page, dateLabel, { size: fontSize }, box, 0.15 * box.width, getY(0.98));
  const [startX, endX] = [0.15 * box.width + labelWidth + fontSize / 2, 0.85 * box.width].map((offset) =>
    context.getXAtOffset(box, offset),
  );
  page.drawHorizontalRule(BLACK, startX, endX, getY(0.98) + 1);
}

/** A decoded image. `fullWidth` is its width in pixels before any reduction for a preview. */
export type PageImage = IconImage & { readonly fullWidth: number };

function drawImagePage(context: PageContext, page: BookPage, image: PageImage, caption: string, outerBox: Box): void {
  const area = drawHeading(context, page, caption, outerBox, 1.4 * getBodyFontSize(context, outerBox));
  const aspectRatio = image.width / image.height;
  const width = Math.min(area.width, aspectRatio * area.height, (72 * image.fullWidth) / MIN_IMAGE_RESOLUTION);
  const [centerX, centerY] = getBoxCenter(area);
  const box = { x: centerX - width / 2, y: centerY - width / aspectRatio / 2, width, height: width / aspectRatio };
  page.drawLayers([{ name: 'picture', color: BLACK, parts: [], image: { ...image, box } }], IDENTITY_PAGE_TRANSFORM);
}

/** Draws an inserted page. `image` is the decoded file of an image page. */
export function drawInsertedPage(context: PageContext, page: BookPage, pageNumber: number, image?: PageImage): void {
  const content = context.getInsertedPage(pageNumber) as InsertedPage;
  const box = insetBox(context.layout.getContentBox(pageNumber), 0, 0, FOOTER_HEIGHT);
  if (content.type === 'image') drawImagePage(context, page, image as PageImage, content.caption, box);
  else (content.type === 'text' ? drawTextPage : drawCertificate)(context, page, content, box);
  drawPageNumber(context, page, pageNumber);
}
