import { quoteValue } from '../../core/errors.js';
import type { Label, Maze } from '../../core/maze.js';
import { hasCell } from '../../maze/accessors.js';
import { listSides } from '../../puzzle/labels/forks.js';
import { MAX_LABEL_LENGTH } from '../../puzzle/labels/label-options.js';
import { MAX_QUESTION_LENGTH } from '../../puzzle/questions/question-options.js';
import { throwInvalidFile } from '../shared/file-errors.js';

function readText(fieldPath: string, text: unknown, maxLength: number): string {
  if (typeof text !== 'string' || text.trim() === '' || text.length > maxLength || /\p{Cc}/u.test(text))
    throwInvalidFile(`${fieldPath} must be a single line of 1 to ${maxLength} characters, got ${quoteValue(text)}`);
  return text;
}

/** Reads the answers of a question in a cell whose open sides are the bit mask `openSides`. */
function readAnswers(fieldPath: string, value: unknown, openSides: number): Label['answers'] {
  if (!Array.isArray(value) || value.length < 2)
    throwInvalidFile(`${fieldPath} must be an array of at least 2 { side, text }, got ${quoteValue(value)}`);
  const unusedSides = new Set(listSides(openSides));
  return value.map((answer, index) => {
    const { side, text } = Object(answer);
    if (!unusedSides.delete(side))
      throwInvalidFile(
        `${fieldPath}[${index}].side must be an open side of the cell that has no other answer, got ${quoteValue(side)}`,
      );
    return { side, text: readText(`${fieldPath}[${index}].text`, text, MAX_QUESTION_LENGTH) };
  });
}

export function readLabels(value: unknown, maze: Maze): readonly Label[] | undefined {
  if (!Array.isArray(value)) throwInvalidFile(`labels must be an array of { cell, text }, got ${quoteValue(value)}`);
  const labelledCells = new Set<number>();
  // If one label is a question, all must be.
  const areQuestions = value.some((label) => Object(label).answers !== undefined);
  const labels = value.map((label, index) => {
    const { cell, text, answers } = Object(label);
    if (!hasCell(maze, cell))
      throwInvalidFile(`labels[${index}].cell must be a cell of the maze, got ${quoteValue(cell)}`);
    readText(`labels[${index}].text`, text, areQuestions ? MAX_QUESTION_LENGTH : MAX_LABEL_LENGTH);
    if (labelledCells.has(cell)) throwInvalidFile(`labels has more than one entry for cell ${cell}`);
    labelledCells.add(cell);
    return areQuestions
      ? { cell, text, answers: readAnswers(`labels[${index}].answers`, answers, maze.cells[cell]) }
      : { cell, text };
  });
  return labels.length > 0 ? labels : undefined;
}
