// Validates the rows of a dataset and of an answer file. Other fields are ignored.

import { quoteValue } from '../../core/errors.js';
import type { Maze } from '../../core/maze.js';
import { getAnswerText, isAnswer } from '../../evaluation/score-moves.js';
import { fromJson } from '../../formats/json/read.js';
import { throwInvalidFile } from '../../formats/shared/file-errors.js';
import type { JsonRow } from './json-lines.js';

const MAX_LISTED_FIELDS = 8;

function throwInvalidField(row: JsonRow, name: string, expected: string, hint = ''): never {
  if (row[name] !== undefined) throwInvalidFile(`"${name}" must be ${expected}, got ${quoteValue(row[name])}`);
  const fieldNames = Object.keys(row).slice(0, MAX_LISTED_FIELDS).map(quoteValue).join(', ');
  throwInvalidFile(`the field "${name}" is missing${fieldNames && `; the row has ${fieldNames}`}${hint}`);
}

function readId(row: JsonRow): string {
  const { id } = row;
  return typeof id === 'string' || typeof id === 'number'
    ? `${id}`
    : throwInvalidField(row, 'id', 'a string or a number');
}

/** A null answer, as from a failed request, becomes empty text, which counts as unparsed. */
export function readAnswerRow(row: JsonRow): { id: string; answer: string } {
  const id = readId(row);
  const answer = row.answer === null ? '' : row.answer;
  if (!isAnswer(answer)) throwInvalidField(row, 'answer', 'a string, an array of strings or null');
  return { id, answer: getAnswerText(answer) };
}

export function readQuestionRow(row: JsonRow): { id: string; maze: Maze } {
  if (!row.maze)
    throwInvalidField(row, 'maze', 'a maze', '. DATASET is the first argument, and comes from batch -f qa');
  return { id: readId(row), maze: fromJson(row.maze as string | object) };
}
