// Draws each question as a filled box in its junction, with a pointer to the answer of each branch. Texts that are too
// long for a cell are replaced by numbers and letters, and listed below the maze.

import { getWallMidpoint } from '../core/grid-geometry.js';
import type { Label } from '../core/maze.js';
import { getBackdropColor } from './color.js';
import type { RenderExtension } from './extension.js';
import { CHARACTER_WIDTH, getLabelScale, getTextLength, type LabelInput } from './label-metrics.js';
import { composeWithSolutionBand } from './labels.js';
import type { Layer, LayerPart, PlacedText, RenderInput } from './layer.js';
import { tracePolygon } from './path.js';
import { hasCorridors } from './styles/proportions.js';

/** The ratio of a maze's width to the font size of its list. On A4 paper, that font size is about 10 pt. */
const EMS_PER_MAZE_WIDTH = 48;

/** Matches a line of the list: as many words as fit, or a part of a longer word. */
const LIST_LINE_PATTERN = /\S.{0,63}(?= |$)|\S{64}/gu;

const RIGHT_TO_LEFT_PATTERN = /^\P{L}*[\u0590-\u08ff]/u;

/** Makes a line right-to-left even if it starts with a number or a Latin letter. */
export const RIGHT_TO_LEFT_MARK = '\u200f';

export const isRightToLeft = (text: string): boolean => RIGHT_TO_LEFT_PATTERN.test(text);

/** How the questions of a maze are displayed. Lengths are in cell pitches. */
interface QuestionLayout {
  /** The labels of the maze, with numbers and letters instead of the texts that are listed. */
  readonly labels: readonly Label[];
  /** The listed questions: a numbered question each, followed by its lettered answers if those are listed too. */
  readonly list: readonly (readonly string[])[];
  readonly questionSize: number;
  readonly answerSize: number;
  /** Whether the answers are in the doors of their junction, instead of in the adjacent cells. */
  readonly isCompact: boolean;
}

/**
 * Returns the layout with the fewest listed texts whose font is legible. Questions are numbered in the order of their
 * cells and answers are lettered in sort order, so neither reveals the solution.
 */
export function layOutQuestions({ maze, grid, renderOptions }: LabelInput): QuestionLayout {
  const { labels: questions = [] } = maze;
  const junctions = new Set(questions.map(({ cell }) => cell));
  const isCompact =
    hasCorridors(grid, renderOptions.style) ||
    questions.some(({ cell, answers = [] }) => answers.some(({ side }) => junctions.has(grid.neighbour(cell, side))));
  for (let listedLevel = 0; ; listedLevel++) {
    const numbers = new Map<string, number>();
    const list: string[][] = [];
    let [questionLength, answerLength] = [2, 1];
    const labels = questions.map(({ cell, text, answers = [] }) => {
      const choices = listedLevel > 1 ? [...new Set(answers.map(({ text }) => text))].sort() : [];
      const getLetter = (choice: string): string => 'ABCDEFGH'[choices.indexOf(choice)];
      const key = [text, ...choices].join('\n');
      if (listedLevel && !numbers.has(key))
        numbers.set(
          key,
          list.push([`${list.length + 1}. ${text}`, ...choices.map((choice) => `${getLetter(choice)}) ${choice}`)]),
        );
      const label = {
        cell,
        text: `${numbers.get(key) ?? text}`,
        answers: answers.map(({ side, text }) => ({ side, text: getLetter(text) ?? text })),
      };
      questionLength = Math.max(questionLength, getTextLength(label.text));
      answerLength = Math.max(answerLength, ...label.answers.map(({ text }) => getTextLength(text)));
      return label;
    });
    // In a compact layout, a question, a pointer and an answer share one cell pitch.
    const [questionSize, answerSize] = [questionLength + 0.7, answerLength].map(
      (length) => 1 / CHARACTER_WIDTH / (isCompact ? questionLength + answerLength + 2 : 1.25 * Math.max(4.7, length)),
    );
    const isLegible = Math.min(questionSize, answerSize) * EMS_PER_MAZE_WIDTH >= 0.9 * Math.max(...grid.extent);
    // Arithmetic is never listed.
    if (maze.settings?.math || listedLevel > 1 || isLegible)
      return { labels, list, questionSize, answerSize, isCompact };
  }
}

/** Returns the lines of the question list below the maze, and the height of the maze together with them. */
function layOutQuestionList(input: RenderInput): { texts: PlacedText[]; height: number } {
  const [width, mazeHeight] = input.grid.extent;
  const size = width / EMS_PER_MAZE_WIDTH;
  const texts: PlacedText[] = [];
  const { list } = layOutQuestions(input);
  let y = mazeHeight + (list.length && 0.5 + Math.max(0, ...(input.icons ?? []).map((icon) => icon.overhang)));
  for (const entry of list) {
    const isRtl = isRightToLeft(entry[0]);
    entry
      .flatMap((text) => text.match(LIST_LINE_PATTERN) ?? [])
      .forEach((text, index) => {
        const indent = index && 2 * size;
        y += (index ? 1.4 : 2) * size;
        const center = [isRtl ? width - indent : indent, y] as const;
        texts.push({
          text: isRtl ? RIGHT_TO_LEFT_MARK + text : text,
          center,
          size,
          maxWidth: width - indent,
          direction: isRtl ? 'rtl' : 'ltr',
        });
      });
  }
  return { texts, height: y };
}

/** Returns the layers of the question boxes, the questions, the answers and the list. */
function createQuestionLayers(input: RenderInput): Layer[] {
  const { grid, marks, renderOptions, visibleCells } = input;
  const { labels, questionSize, answerSize, isCompact } = layOutQuestions(input);
  const color = renderOptions.wallColor;
  const [questionTexts, answerTexts]: PlacedText[][] = [[], []];
  const parts: LayerPart[] = [];
  const addPolygon = (...args: [readonly [number, number], number, number[]]): number =>
    parts.push({ color, trace: (path) => tracePolygon(path, ...args) });
  for (const { cell, text, answers = [] } of labels) {
    const center = grid.center(cell);
    const scale = getLabelScale(grid, cell);
    const size = scale * questionSize;
    // The half width and half height of the box, in em.
    const [x, y] = [(CHARACTER_WIDTH * (Math.max(2, getTextLength(text)) + 0.7)) / 2, 0.65];
    addPolygon(center, size, [-x, -y, x, -y, x, y, -x, y]);
    questionTexts.push({ text, center, size, maxWidth: 2 * x * size });
    for (const { side, text } of answers) {
      const [doorX, doorY] = getWallMidpoint(grid.wall(cell, side)).map((value, axis) => value - center[axis]);
      const doorDistance = Math.hypot(doorX, doorY);
      const [dx, dy] = [doorX / doorDistance, doorY / doorDistance];
      // Returns the distance from the center of a text to the edge of its box in this direction, in em.
      const getEdgeDistance = (halfWidth: number): number => Math.min(halfWidth / Math.abs(dx), y / Math.abs(dy));
      const edge = getEdgeDistance(x);
      // The pointer has the winding of the box, so that their overlap is filled.
      addPolygon([center[0] + size * (edge - 0.3) * dx, center[1] + size * (edge - 0.3) * dy], size, [
        dy / 2,
        -dx / 2,
        0.85 * dx,
        0.85 * dy,
        -dy / 2,
        dx / 2,
      ]);
      const distance = Math.max(
        size * (edge + 0.55) + scale * answerSize * getEdgeDistance((CHARACTER_WIDTH * getTextLength(text)) / 2),
        isCompact || grid.neighbour(cell, side) === marks.finish ? 0 : 1.4 * doorDistance,
      );
      answerTexts.push({
        text,
        center: [center[0] + distance * dx, center[1] + distance * dy],
        size: scale * answerSize,
        maxWidth: 1,
      });
    }
  }
  return [
    { name: 'question-boxes', color, parts },
    { name: 'questions', color: getBackdropColor(renderOptions), parts: [], texts: questionTexts },
    { name: 'answers', color, parts: [], texts: answerTexts },
    { name: 'question-list', color, parts: [], texts: visibleCells ? [] : layOutQuestionList(input).texts },
  ];
}

export const questionExtension: RenderExtension = {
  wrapStyle: (composeStyle) => (input, sizes) => [
    // Smaller markers leave space for an answer in the door of their cell.
    ...composeWithSolutionBand(composeStyle, input, { ...sizes, marker: sizes.marker && Math.min(0.5, sizes.marker) }),
    ...createQuestionLayers(input),
  ],
  // Questions have a small font, so their cells are larger by default and their walls relatively thinner.
  getGeometry: (input) => ({
    defaultScale: 4,
    wallWeight: 0.4,
    extent: [input.grid.extent[0], layOutQuestionList(input).height],
  }),
};
