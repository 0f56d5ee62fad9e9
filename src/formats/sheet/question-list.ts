// Lays out the numbered questions at the bottom of a sheet. Lengths are in points.

import { SettingError } from '../../core/errors.js';
import { type Box, computeGridBounds } from '../../grids/box.js';
import { hasQuestions } from '../../render/label-metrics.js';
import { getMinLabelFontSize } from '../../render/min-font-size.js';
import { isRightToLeft, layOutQuestions, RIGHT_TO_LEFT_MARK } from '../../render/questions.js';
import type { WriterInput } from '../writer-input.js';
import { MIN_FONT_SIZE, type SheetTextStyle, type WrappedText } from './line-breaking.js';

const MAX_FONT_SIZE = 13;
/**
 * The font shrinks until the list takes at most this fraction of the height. It goes below `MIN_PREFERRED_FONT_SIZE`
 * only if the maze would be illegible otherwise.
 */
const PREFERRED_HEIGHT_FRACTION = 0.36;
const MIN_PREFERRED_FONT_SIZE = 9;
/** The height that the entrance arrows and the walls add to the maze. */
const MAZE_PADDING = 50;
/** The space between the maze and the list, and between columns. */
const GAP = 14;

type TextLayoutFunction<Text> = (text: string, style: SheetTextStyle, width: number, height: number) => Text;

interface QuestionListLayout<Text> {
  /** Single lines, each positioned by its horizontal center and its top edge. */
  readonly texts: { readonly text: Text; readonly centerX: number; readonly top: number }[];
  readonly height: number;
}

export function throwQuestionsDoNotFit({ renderOptions }: WriterInput): never {
  const reason = `would be under ${MIN_FONT_SIZE}pt on ${renderOptions.paper} paper: use fewer or shorter questions, fewer cells or a larger paper`;
  throw new SettingError('no-room', 'questions', reason);
}

/** Returns the listed questions of a maze, each followed by its listed answers. */
export function getQuestionList(input: WriterInput): readonly (readonly string[])[] {
  return hasQuestions(input.maze) ? layOutQuestions(input).list : [];
}

/** Lays out one question and its answers in a column from x = 0. Short answers share a line. */
function layOutEntry<Text extends WrappedText>(
  entry: readonly string[],
  size: number,
  width: number,
  isMirrored: boolean,
  layOutText: TextLayoutFunction<Text>,
): QuestionListLayout<Text> {
  const texts: QuestionListLayout<Text>['texts'] = [];
  const indent = 1.8 * size;
  let [x, top, height] = [width, 0, 0];
  entry.forEach((item, itemIndex) => {
    const [, marker, body] = item.split(/^(\S+) /);
    const bodyOffset = itemIndex === 0 ? indent : 1.4 * size;
    const markerText = layOutText(
      isMirrored ? RIGHT_TO_LEFT_MARK + marker : marker,
      { size, weight: 'bold' },
      width,
      Infinity,
    );
    const block = layOutText(body, { size }, width - bodyOffset - (itemIndex && indent), Infinity);
    if (x + bodyOffset + block.width > width || itemIndex < 2) [x, top] = [itemIndex && indent, height];
    texts.push({ text: markerText, centerX: x + markerText.width / 2, top });
    block.lines.forEach((line, lineIndex) => {
      const text = { ...block, lines: [line], width: layOutText(line, block.style, Infinity, Infinity).width };
      const lineTop = top + (lineIndex * block.height) / block.lines.length;
      texts.push({ text, centerX: x + bodyOffset + text.width / 2, top: lineTop });
    });
    x += bodyOffset + block.width + size;
    height = Math.max(height, top + block.height);
  });
  return { texts, height: height + size / 3 };
}

/** Distributes `entries` over columns of similar height. The positions are relative to the start of the first. */
function arrangeColumns<Text>(
  entries: readonly QuestionListLayout<Text>[],
  columnCount: number,
  columnPitch: number,
): QuestionListLayout<Text> {
  const averageHeight = entries.reduce((sum, { height }) => sum + height, 0) / columnCount;
  let [column, y, height] = [0, 0, 0];
  const texts = entries.flatMap((entry) => {
    if (column < columnCount - 1 && y > 0 && y + entry.height / 2 > averageHeight) [column, y] = [column + 1, 0];
    const entryTop = y;
    y += entry.height;
    height = Math.max(height, y);
    return entry.texts.map(({ text, centerX, top }) => ({
      text,
      centerX: column * columnPitch + centerX,
      top: entryTop + top,
    }));
  });
  return { texts, height };
}

/**
 * Returns the question list at the bottom of `frame`, and the height that it takes from the maze.
 *
 * @throws SettingError if the list does not fit at the minimum font size.
 */
export function layOutQuestionList<Text extends WrappedText>(
  input: WriterInput,
  frame: Box,
  layOutText: TextLayoutFunction<Text>,
): QuestionListLayout<Text> {
  const list = getQuestionList(input);
  if (list.length === 0) return { texts: [], height: 0 };
  const isMirrored = 2 * list.filter(([question]) => isRightToLeft(question)).length > list.length;
  const minMazeHeight =
    (computeGridBounds(input.grid, input.maze.mask).height * MIN_FONT_SIZE) / getMinLabelFontSize(input, 0) +
    MAZE_PADDING;
  for (let size = MAX_FONT_SIZE; size >= MIN_FONT_SIZE; size--) {
    const [{ texts, height }] = [1, 2]
      .map((columnCount) => {
        const columnPitch = (frame.width + GAP) / columnCount;
        const entries = list.map((entry) => layOutEntry(entry, size, columnPitch - GAP, isMirrored, layOutText));
        return arrangeColumns(entries, columnCount, columnPitch);
      })
      .sort((a, b) => a.height - b.height);
    if (height + GAP + minMazeHeight > frame.height) continue;
    if (size > MIN_PREFERRED_FONT_SIZE && height > PREFERRED_HEIGHT_FRACTION * frame.height) continue;
    return {
      texts: texts.map(({ text, centerX, top }) => ({
        text,
        centerX: frame.x + (isMirrored ? frame.width - centerX : centerX),
        top: frame.y + frame.height - height + top,
      })),
      height: height + GAP,
    };
  }
  return throwQuestionsDoNotFit(input);
}
