// Reads questions and their answers from a table that a spreadsheet exported.

import { MazeError, quoteValue, throwInvalidArgument } from '../core/errors.js';
import { type OptionInputs, validateFactoryOptions } from '../core/schema/setting.js';
import { isBytes } from '../core/utils/bytes.js';
import { decodeText } from '../core/utils/decode-text.js';
import { sheetSettings } from '../formats/sheet/settings.js';
import {
  MAX_QUESTION_COUNT,
  MAX_QUESTION_LENGTH,
  MAX_WRONG_ANSWER_COUNT,
  type Question,
} from '../puzzle/questions/question-options.js';
import { getNonEmptyCells, type NameListRow } from './name-row.js';
import { getLineNumber, parseRows } from './name-table.js';
import { DEFAULT_COLUMNS, parseQuestionHeader, type QuestionColumns } from './question-columns.js';

/** The options of `readQuestions`. `lang` selects the Windows code page of a file that is not Unicode. */
export type QuestionListOptions = OptionInputs<Pick<typeof sheetSettings, 'lang'>>;

type WarningCallback = (message: string) => void;

const MAX_FILE_LENGTH = 2 ** 20;

/** The code page in which Excel saves "CSV", for the languages that do not use windows-1252. */
const CODE_PAGES: Partial<Record<string, string>> = { tr: 'windows-1254', az: 'windows-1254', ur: 'windows-1256' };

function throwInvalidRow(line: number, cause: string, reason: string, limit = 0): never {
  throw new MazeError('bad-questions', `line ${line} ${reason}`, { line, cause, limit });
}

async function decodeTable(bytes: Uint8Array, lang: string, onWarning: WarningCallback): Promise<string> {
  const text = await decodeText(bytes);
  if (!text.includes('\uFFFD') || text.includes('\0')) return text;
  const encoding = CODE_PAGES[lang] ?? 'windows-1252';
  onWarning(`the file is not UTF-8, and was read as ${encoding}; if letters are wrong, save it as "CSV UTF-8"`);
  return decodeText(bytes, encoding);
}

async function parseTable(text: string): Promise<NameListRow[]> {
  const invalidIndex = text.search(/[\0\uFFFD]/);
  if (invalidIndex >= 0)
    throwInvalidRow(getLineNumber(text, invalidIndex), 'not-a-list', 'is not text: save the table as "CSV UTF-8"');
  const { default: Papa } = await import('papaparse');
  try {
    return parseRows(text, Papa, true);
  } catch (error) {
    throw error instanceof MazeError ? new MazeError('bad-questions', error.message, error.details) : error;
  }
}

function parseQuestion({ line, cells }: NameListRow, columns: QuestionColumns): Question {
  const [question, answerCell] = [cells[columns.question], cells[columns.answer]];
  if (!question || !answerCell)
    throwInvalidRow(
      line,
      'no-answer',
      `must have a question in column ${columns.question + 1} and its answer in column ${columns.answer + 1}, got ${quoteValue(cells.join(', '))}`,
    );
  // Beside columns of choices, the answer is one of them or the identifier of its column.
  const isChoice = (index: number): boolean => columns.choiceIds[index] !== undefined;
  const repeatsChoice = cells.some((cell, index) => isChoice(index) && cell === answerCell);
  const answer = (!repeatsChoice && cells[columns.choiceIds.indexOf(answerCell.toLowerCase())]) || answerCell;
  const wrongAnswers = cells.filter(
    (cell, index) => cell && columns.isWrongAnswer(index) && !(isChoice(index) && cell === answer),
  );
  if (wrongAnswers.includes(answer))
    throwInvalidRow(line, 'same-answer', `has ${quoteValue(answer)} as both the answer and a wrong answer`);
  if (wrongAnswers.length > MAX_WRONG_ANSWER_COUNT) {
    const reason = `must have at most ${MAX_WRONG_ANSWER_COUNT} wrong answers, got ${wrongAnswers.length}`;
    throwInvalidRow(line, 'too-many-answers', reason, MAX_WRONG_ANSWER_COUNT);
  }
  const longText = [question, answer, ...wrongAnswers].find(({ length }) => length > MAX_QUESTION_LENGTH);
  if (longText) {
    const reason = `must have at most ${MAX_QUESTION_LENGTH} characters per cell, got ${longText.length}`;
    throwInvalidRow(line, 'long-cell', reason, MAX_QUESTION_LENGTH);
  }
  return { question, answer, wrongAnswers };
}

/** Removes the numbers of questions that are numbered consecutively, because they would reveal the route. */
function removeNumbering(questions: Question[]): Question[] {
  const isNumbered = questions.every(({ question }, index) => question.match(/^(\d+)[.)] ./)?.[1] === `${index + 1}`);
  return isNumbered ? questions.map((item) => ({ ...item, question: item.question.replace(/^\S+ /, '') })) : questions;
}

/** Removes the leading columns that are empty in all `rows`. */
function removeEmptyColumns(rows: readonly NameListRow[]): NameListRow[] {
  const count = rows.reduce((min, { cells }) => Math.min(min, cells.findIndex(Boolean)), Infinity);
  return rows.map((row) => ({ ...row, cells: row.cells.slice(count) }));
}

function selectQuestions(rows: readonly NameListRow[], onWarning: WarningCallback): Question[] {
  const headerIndex = rows.findIndex(parseQuestionHeader);
  const columns = headerIndex < 0 ? DEFAULT_COLUMNS : (parseQuestionHeader(rows[headerIndex]) as QuestionColumns);
  if (columns.question < 0 || columns.answer < 0)
    throwInvalidRow(rows[headerIndex].line, 'no-answer', 'is a header without a column for the question or the answer');
  // Without a header, the rows before the first with two cells are titles, unless they end like a question.
  const isTitle = (row: NameListRow): boolean => getNonEmptyCells(row).length === 1 && !/[?؟=]$/.test(row.text);
  const tableIndex =
    headerIndex < 0
      ? Math.max(
          0,
          rows.findIndex((row) => !isTitle(row)),
        )
      : headerIndex;
  for (const { line, text } of rows.slice(0, tableIndex)) onWarning(`skipped line ${line} (title): ${text}`);
  rows[headerIndex]?.cells.forEach((header, index) => {
    if (header && index !== columns.question && index !== columns.answer && !columns.isWrongAnswer(index))
      onWarning(`skipped column ${index + 1} (${header}): its header does not name wrong answers`);
  });
  const dataRows =
    headerIndex < 0
      ? removeEmptyColumns(rows.slice(tableIndex))
      : rows.slice(headerIndex).filter((row) => !parseQuestionHeader(row));
  if (dataRows.length === 0)
    throw new MazeError('bad-questions', 'the file has no questions', { line: 1, cause: 'empty' });
  if (dataRows.length > MAX_QUESTION_COUNT) {
    const reason = `exceeds the limit of ${MAX_QUESTION_COUNT} questions`;
    throwInvalidRow(dataRows[MAX_QUESTION_COUNT].line, 'too-many-questions', reason, MAX_QUESTION_COUNT);
  }
  return removeNumbering(dataRows.map((row) => parseQuestion(row, columns)));
}

/**
 * Reads a table whose rows are a question, its answer and any wrong answers. It may have a header, and is delimited by
 * commas, semicolons, tabs or `|`.
 *
 * @param file - The file's bytes or text. Its length must not exceed 2^20.
 * @param options - `lang` selects the code page of a file that is neither UTF-8 nor UTF-16.
 * @param onWarning - Receives a message for each skipped row or column, and for an assumed code page.
 * @returns The value for the `questions` option of `generateWorksheet`.
 * @throws MazeError with the code `bad-questions` if `file` is not such a table. `details.line` is the invalid line.
 */
export async function readQuestions(
  file: Uint8Array | string,
  options: QuestionListOptions = {},
  onWarning: (message: string) => void = () => {},
): Promise<Question[]> {
  if (typeof file !== 'string' && !isBytes(file)) throwInvalidArgument('file', 'a string or a Uint8Array', file);
  const { lang } = validateFactoryOptions({ lang: sheetSettings.lang }, options).values;
  if (file.length > MAX_FILE_LENGTH) {
    const message = `file size (${file.length}) exceeds the limit of ${MAX_FILE_LENGTH} for questions`;
    throw new MazeError('file-too-large', message, { limit: MAX_FILE_LENGTH });
  }
  const text = typeof file === 'string' ? file : await decodeTable(file, lang, onWarning);
  return selectQuestions(await parseTable(text.replace(/\r\n?/g, '\n')), onWarning);
}
