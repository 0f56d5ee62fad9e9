// The layout of a printed sheet, shared by the PDF writer and the web app's preview and printing. Lengths are in
// points.

import { quoteValue, SettingError } from '../../core/errors.js';
import type { Point } from '../../core/topology.js';
import { type Box, computeGridBounds, getBoxCenter, insetBox } from '../../grids/box.js';
import { findLabelOption } from '../../puzzle/labels/label-options.js';
import { getTextColor } from '../../render/color.js';
import { listIconDiscs } from '../../render/icons/layers.js';
import { expandBoxToDiscs } from '../../render/icons/placement.js';
import { SINGLE_LETTER_LENGTH } from '../../render/labels.js';
import { getMinLabelFontSize } from '../../render/min-font-size.js';
import { getPaperSize, isNamedPaper } from '../../render/paper-size.js';
import { hasPhoto } from '../../render/photo/proportions.js';
import { assertRgbColors } from '../shared/color-options.js';
import type { WriterInput } from '../writer-input.js';
import { getKeyInstruction, KEY_LEGEND_HEIGHT, type KeyLegendSlot } from './key-legend.js';
import { getBaselineOffset, MIN_FONT_SIZE, type SheetTextStyle, type WrappedText } from './line-breaking.js';
import { PlacedMaze } from './placed-maze.js';
import {
  DEFAULT_MARGIN,
  getFittingPitch,
  getHeadingScale,
  getPrintGeometry,
  getRequiredPitch,
  getSafeArea,
  MIN_PHOTO_PASSAGE,
  MIN_PRINT_PITCH,
  parsePrintSizes,
  throwCellsTooSmall,
  toPrintPoints,
} from './print-sizes.js';
import { layOutQuestionList, throwQuestionsDoNotFit } from './question-list.js';
import { getLabelInstruction, sheetTranslations } from './translations.js';

const TITLE_STYLE = { size: 22, weight: 'bold' } as const;
const CAPTION_STYLE = { size: 15 };
const NAME_STYLE = { size: 13 };
const FOOTER_STYLE = { size: 9 };
/** The space above the name line, sized for a child's handwriting, and the space below it. */
const SPACE_ABOVE_NAME = 12;
const SPACE_BELOW_NAME = 14;
/** The width of the name label and its line, as a fraction of the width inside the margins. */
const NAME_WIDTH_FRACTION = 0.7;
const MIN_FRAME_SIZE = 72;

/** A named paper size is rotated by 90 degrees if that enlarges the maze by more than this factor. */
export const MIN_ROTATION_GAIN = 1.15;

/** Returns the paper's bounds, in the orientation that suits the maze and its icons. */
function getPaperBox(input: WriterInput): Box {
  const { paper } = input.renderOptions;
  const bounds = expandBoxToDiscs(computeGridBounds(input.grid, input.maze.mask), listIconDiscs(input));
  const [width, height] = getPaperSize(paper) as Point;
  const unrotated = { x: 0, y: 0, width, height };
  const rotated = { ...unrotated, width: height, height: width };
  return isNamedPaper(paper) &&
    getFittingPitch(rotated, bounds) > MIN_ROTATION_GAIN * getFittingPitch(unrotated, bounds)
    ? rotated
    : unrotated;
}

/** Fits the maze into `frame`, and throws if its cells or labels would be too small to print. */
function placeMaze(frame: Box, input: WriterInput, bounds: Box, keyLegend?: KeyLegendSlot): PlacedMaze {
  const { maze, renderOptions } = input;
  const { passage, wall: requestedWall } = parsePrintSizes(renderOptions);
  // The tones of a photograph determine its wall widths.
  const wall = hasPhoto(maze) ? 0 : requestedWall;
  if (Math.min(frame.width, frame.height) < MIN_FRAME_SIZE) {
    throw new SettingError(
      'no-room',
      'margin',
      `(${renderOptions.margin ?? `${DEFAULT_MARGIN}pt`}) must leave at least ${MIN_FRAME_SIZE}pt of width and height for the maze on ${renderOptions.paper} paper`,
    );
  }
  const placedMaze = new PlacedMaze(input, frame, { passage, wall, keyLegend });
  const requiredPitch = getRequiredPitch(
    getPrintGeometry(input),
    { passage: passage ?? (hasPhoto(maze) ? MIN_PHOTO_PASSAGE : undefined), wall },
    MIN_PRINT_PITCH,
  );
  const { scale } = placedMaze.placement;
  const minLabelSize = scale * getMinLabelFontSize(input, placedMaze.wall / scale, SINGLE_LETTER_LENGTH);
  if (minLabelSize < MIN_FONT_SIZE) {
    // Suggest no size for a text mask, because the text might be illegible with fewer cells.
    const maskText = maze.settings?.maskText;
    if (typeof maskText === 'string' && !passage) {
      const reason = `requires larger cells than the text ${quoteValue(maskText)} has on ${renderOptions.paper} paper: choose a larger paper, a shorter text or fewer cells`;
      throw new SettingError('no-room-for-labels', findLabelOption(Object(maze.settings)) ?? 'labels', reason, {
        value: maskText,
      });
    }
    // Suggest no size for questions either, because a smaller maze might have too few forks.
    if (maze.settings?.questions) throwQuestionsDoNotFit(input);
    const pitchRatio = (0.85 * minLabelSize) / MIN_FONT_SIZE;
    throwCellsTooSmall(
      'size',
      maze.grid,
      pitchRatio,
      `with labels${maze.settings?.math ? ' for math questions' : ''} on ${renderOptions.paper} paper`,
      'a larger paper or wider passages',
    );
  }
  if (scale > requiredPitch - 1e-9) return placedMaze;
  const pitchRatio = getFittingPitch(insetBox(getSafeArea(frame), requiredPitch / 2), bounds) / requiredPitch;
  const remedy = `a larger paper${passage ? ' or narrower passages' : wall ? ' or thinner walls' : ''}`;
  return throwCellsTooSmall('size', maze.grid, pitchRatio, `on ${renderOptions.paper} paper`, remedy, renderOptions);
}

/** A text block, positioned by its horizontal center and its top edge. */
interface PlacedText<Text> {
  readonly text: Text;
  readonly centerX: number;
  readonly top: number;
}

export interface SheetPage<Text extends WrappedText> {
  readonly showsSolution: boolean;
  readonly texts: readonly PlacedText<Text>[];
  /** Horizontal lines to write on. `from` and `to` are x coordinates. */
  readonly rules: readonly { readonly from: number; readonly to: number; readonly y: number }[];
}

/** The content of a sheet and its position on the paper. */
export interface SheetLayout<Text extends WrappedText> {
  readonly paper: Box;
  /** The background color, or undefined if it is white and need not be printed. */
  readonly background: string | undefined;
  /** The color of all `texts` and `rules`. */
  readonly textColor: string;
  readonly placedMaze: PlacedMaze;
  /** The puzzle page, followed by the answer page if the maze has a solution marked. */
  readonly pages: readonly SheetPage<Text>[];
}

/** Breaks `text` into lines that fit `width` and `height`, using the font metrics of the caller's renderer. */
type TextLayoutFunction<Text> = (text: string, style: SheetTextStyle, width: number, height: number) => Text;

/** Returns the "Name" label and its line. On the answer page, returns the "Answer" label without a line. */
function layOutNameLine<Text extends WrappedText>(
  input: WriterInput,
  contentBox: Box,
  layOutText: TextLayoutFunction<Text>,
  isAnswer: boolean,
): Pick<SheetPage<Text>, 'texts' | 'rules'> {
  const translations = sheetTranslations[input.renderOptions.lang];
  const toPageX = (offset: number): number =>
    contentBox.x + (translations.isRightToLeft ? contentBox.width - offset : offset);
  const text = layOutText(
    isAnswer ? translations.answer : translations.name,
    NAME_STYLE,
    contentBox.width,
    2 * NAME_STYLE.size,
  );
  const top = contentBox.y + SPACE_ABOVE_NAME;
  const y = top + getBaselineOffset(0, text.style) + 1;
  const rule = {
    from: toPageX(text.width + NAME_STYLE.size / 2),
    to: toPageX(NAME_WIDTH_FRACTION * contentBox.width),
    y,
  };
  return { texts: [{ text, centerX: toPageX(text.width / 2), top }], rules: isAnswer ? [] : [rule] };
}

/** Returns the `caption` option, or by default the instruction for a maze with labels. */
export function getCaption({ maze, renderOptions }: WriterInput): string | undefined {
  return renderOptions.caption ?? getLabelInstruction(maze, renderOptions.lang, renderOptions.style);
}

/**
 * Lays out the pages of one maze.
 *
 * @param sheetNumber - Printed in the footer, to match each sheet of a set with its answer page.
 */
export function layOutSheet<Text extends WrappedText>(
  input: WriterInput,
  layOutText: TextLayoutFunction<Text>,
  sheetNumber?: number,
): SheetLayout<Text> {
  assertRgbColors('pdf', input.renderOptions);
  const { maze, grid, marks, renderOptions } = input;
  const translations = sheetTranslations[renderOptions.lang];
  const paper = getPaperBox(input);
  const contentBox = insetBox(paper, toPrintPoints(renderOptions.margin) ?? DEFAULT_MARGIN);
  const [centerX] = getBoxCenter(contentBox);
  const headings: PlacedText<Text>[] = [];
  let headerHeight = renderOptions.nameLine ? SPACE_ABOVE_NAME + NAME_STYLE.size + SPACE_BELOW_NAME : 0;
  for (const [heading, style] of [
    [renderOptions.title, TITLE_STYLE],
    [getCaption(input), CAPTION_STYLE],
    [getKeyInstruction(input), CAPTION_STYLE],
  ] as const) {
    if (!heading) continue;
    const text = layOutText(
      heading,
      { ...style, size: style.size * getHeadingScale(paper) },
      contentBox.width,
      contentBox.height / 8,
    );
    headings.push({ text, centerX, top: contentBox.y + headerHeight });
    headerHeight += text.height + text.style.size / 2;
  }
  const keyLegend = getKeyInstruction(input)
    ? { centerX, top: contentBox.y + headerHeight, width: contentBox.width }
    : undefined;
  if (keyLegend) headerHeight += KEY_LEGEND_HEIGHT;
  const footerHeight = sheetNumber ? 2 * FOOTER_STYLE.size : 0;
  const questionList = layOutQuestionList(input, insetBox(contentBox, 0, headerHeight, footerHeight), layOutText);
  const createPage = (showsSolution: boolean): SheetPage<Text> => {
    const nameLine = renderOptions.nameLine
      ? layOutNameLine(input, contentBox, layOutText, showsSolution)
      : { texts: [], rules: [] };
    const texts = [...nameLine.texts, ...headings, ...questionList.texts];
    if (sheetNumber) {
      const text = layOutText(
        showsSolution ? `${translations.answer} ${sheetNumber}` : `${sheetNumber}`,
        FOOTER_STYLE,
        contentBox.width,
        footerHeight,
      );
      texts.push({ text, centerX, top: contentBox.y + contentBox.height - text.height });
    }
    return { showsSolution, texts, rules: nameLine.rules };
  };
  return {
    paper,
    background: renderOptions.background === '#ffffff' ? undefined : renderOptions.background,
    textColor: getTextColor(renderOptions.background),
    placedMaze: placeMaze(
      insetBox(contentBox, 0, headerHeight, footerHeight + questionList.height),
      input,
      computeGridBounds(grid, maze.mask),
      keyLegend,
    ),
    pages: (marks.solution ? [false, true] : [false]).map(createPage),
  };
}

/** Returns whether the sheet has any text, and therefore needs a font. */
export function hasText(input: WriterInput): boolean {
  const { maze, renderOptions } = input;
  return Boolean(
    renderOptions.title || renderOptions.caption || renderOptions.nameLine || maze.labels || getKeyInstruction(input),
  );
}
