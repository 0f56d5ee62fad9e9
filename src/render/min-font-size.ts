import { getLabelScale, hasQuestions, type LabelInput } from './label-metrics.js';
import { getLabelFontSize } from './labels.js';
import { layOutQuestions } from './questions.js';

/**
 * Returns the font size of the smallest label in cell pitches, or Infinity if there are no labels. Pass
 * `SINGLE_LETTER_LENGTH` as `minLength` to get the largest size that fits.
 */
export function getMinLabelFontSize(input: LabelInput, wallThickness: number, minLength?: number): number {
  const { maze, grid } = input;
  const scale = (maze.labels ?? []).reduce(
    (minScale, { cell }) => Math.min(minScale, getLabelScale(grid, cell)),
    Infinity,
  );
  if (!hasQuestions(maze)) return scale * getLabelFontSize(input, wallThickness, minLength);
  const { questionSize, answerSize } = layOutQuestions(input);
  return scale * Math.min(questionSize, answerSize);
}
