// Parses the text of a name list into rows of cells.

import type Papa from 'papaparse';
import { MazeError } from '../core/errors.js';
import { normalizeText } from '../core/utils/normalize-text.js';
import type { NameListRow } from './name-row.js';

/** In order of precedence, for delimiters that occur on equally many lines. */
const DELIMITERS = ['\t', ';', ',', '|'];

/** Excel's optional first line, which declares the delimiter. */
const DELIMITER_DECLARATION = /^"?sep=(.)"?[,;\t]*$/im;

/**
 * Matches the number or bullet of a list item, as in `1. Ann` or `- Ann`. Only spaces may follow it, because a tab is a
 * delimiter.
 */
const LIST_MARKER = /^ *(\d+[.)]|[-*•]) +(?=\p{L})/gmu;

/** The limit of Unicode's stream-safe format. Normalization takes quadratic time in a run of combining marks. */
const MAX_CONSECUTIVE_MARKS = 30;
const LONG_MARK_RUN = new RegExp(`[\\p{M}\\uFF9E\\uFF9F]{${MAX_CONSECUTIVE_MARKS + 1}}`, 'u');

/**
 * The maximum of the row count times the cell count of the longest row, which bounds the time to examine each column.
 * A table with rows of equal length exceeds the limit of the file size first.
 */
const MAX_TABLE_CELLS = 2 ** 22;

/** The maximum number of non-empty rows: 100 times the sheets of a class set. */
const MAX_ROW_COUNT = 100_000;

function throwNotAList(line: number, reason: string): never {
  throw new MazeError('bad-names', `line ${line} ${reason}`, { line, cause: 'not-a-list' });
}

/** Returns the 1-based number of the line that contains `index`. */
export function getLineNumber(text: string, index: number | undefined): number {
  return text.slice(0, index).split('\n').length;
}

/**
 * Returns the delimiter that occurs on the most lines. Papa Parse's own detection reads only the first rows, which
 * fails if those are a title.
 */
function detectDelimiter(text: string): string {
  const lines = text.replace(/"[^"]*"/g, '').split('\n');
  const countLines = (delimiter: string): number => lines.filter((line) => line.includes(delimiter)).length;
  return [...DELIMITERS].sort((a, b) => countLines(b) - countLines(a))[0];
}

/** Returns the non-empty rows of `text`, whose line endings must be LF. By default, list markers are removed. */
export function parseRows(text: string, parser: typeof Papa, keepsListMarkers = false): NameListRow[] {
  const delimiter = text.match(DELIMITER_DECLARATION)?.[1] ?? detectDelimiter(text);
  const content = text
    .replace(/\uFEFF|\u200B/g, '')
    .replace(DELIMITER_DECLARATION, '')
    .replace(LIST_MARKER, keepsListMarkers ? '$&' : '');
  const markRunIndex = content.search(LONG_MARK_RUN);
  if (markRunIndex >= 0)
    throwNotAList(
      getLineNumber(content, markRunIndex),
      `must have at most ${MAX_CONSECUTIVE_MARKS} consecutive combining marks`,
    );
  const { data, errors } = parser.parse<string[]>(content, { delimiter, newline: '\n' });
  if (errors[0]) {
    const line = getLineNumber(content, errors[0].index);
    throw new MazeError('bad-names', `line ${line} has an unmatched quotation mark`, { line, cause: 'open-quote' });
  }
  let nextLine = 1;
  let rowCount = 0;
  const rows = data.flatMap((fields) => {
    const line = nextLine;
    nextLine += fields.join('').split('\n').length;
    const cells = fields.map(normalizeText);
    while (cells.at(-1) === '') cells.pop();
    if (cells.length === 0) return [];
    if (++rowCount > MAX_ROW_COUNT) throwNotAList(line, `exceeds the limit of ${MAX_ROW_COUNT} rows`);
    const usedFields = fields.slice(0, cells.length);
    const hasProseCommas = delimiter === ',' && usedFields.slice(1).every((field) => /^\s/.test(field));
    return { line, cells, fieldCount: fields.length, text: normalizeText(usedFields.join(delimiter)), hasProseCommas };
  });
  const maxCellCount = Math.floor(MAX_TABLE_CELLS / rows.length);
  const longRow = rows.find(({ cells }) => cells.length > maxCellCount);
  if (longRow)
    throwNotAList(
      longRow.line,
      `must have at most ${maxCellCount} cells in a table of ${rows.length} rows, got ${longRow.cells.length}`,
    );
  return rows;
}
