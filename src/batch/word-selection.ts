// Selects the words of a spelling list. The keywords of a name list do not apply, because "class" and "total" are
// ordinary words here.

import { MazeError, quoteValue } from '../core/errors.js';
import { findColumnIndices, hasColumnSum, isSeparatorRow, type NameTable } from './name-classification.js';
import { describeColumns, type NameColumn, NameColumnError } from './name-columns.js';
import { findHeaderCells, hasTextAboveNumbers } from './name-header.js';
import { isNameLike, isTotalLabel, isWordHeader } from './name-keywords.js';
import { type ColumnOption, type NameList, type SkippedRow, toSkippedRow } from './name-list.js';
import { getNonEmptyCells, type NameListRow } from './name-row.js';

/** Returns whether `row` is a heading or a comment, such as "Week 3", "Spelling list:" or "# animals". */
function isHeadingRow(row: NameListRow): boolean {
  const cells = getNonEmptyCells(row);
  return /^(#|\/\/)|:$/.test(cells[0]) || (cells.length === 1 && /[\p{N}:]/u.test(cells[0]) && /[ :]/.test(cells[0]));
}

/**
 * Returns the index of the header row, or -1. A keyword counts only in a table of several columns or before the first
 * word, so that "word" can be in the list.
 */
function findHeaderIndex(rows: readonly NameListRow[], column: ColumnOption): number {
  if (typeof column === 'string') return rows.findIndex((row) => findHeaderCells(row, column).length > 0);
  const firstTableIndex = rows.findIndex((row) => getNonEmptyCells(row).length > 1 && !isHeadingRow(row));
  if (firstTableIndex >= 0 && rows[firstTableIndex].cells.some(isWordHeader)) return firstTableIndex;
  if (column !== undefined) return -1;
  // A title has several words, and may itself be a header, as in "Spelling words" above "Word".
  const titleCount = rows.findIndex((row) => !isHeadingRow(row) && !row.text.includes(' '));
  return rows.slice(0, titleCount < 0 ? 1 : titleCount + 1).findLastIndex(({ cells }) => cells.some(isWordHeader));
}

/** Returns the cell of each data row in `wordColumn`. Throws unless it selects one column, without empty cells. */
export function selectWordCells(table: NameTable, wordColumn: string | number): string[] {
  const { header, dataRows, columns } = table;
  const indices = findColumnIndices(table, wordColumn);
  if (indices.length !== 1) {
    const formatReason = (option: string): string =>
      `${option} is ${quoteValue(wordColumn)}, which matches ${indices.length > 0 ? 'several columns' : 'no column'}`;
    const details = { line: (header ?? dataRows[0]).line, cause: 'unknown-column', value: wordColumn };
    throw new NameColumnError(formatReason, details, columns, 'wordColumn');
  }
  return getWordCells(dataRows, indices[0], columns, 'wordColumn');
}

/** Returns the cell at `columnIndex` of each of `dataRows`. Throws for `optionName` if one is empty. */
function getWordCells(
  dataRows: readonly NameListRow[],
  columnIndex: number,
  columns: readonly NameColumn[],
  optionName: NameColumnError['optionName'],
): string[] {
  const line = dataRows.find(({ cells }) => !cells[columnIndex])?.line;
  if (!line) return dataRows.map(({ cells }) => cells[columnIndex]);
  const formatReason = (option: string): string =>
    `line ${line} has no word in column ${columnIndex + 1}: add the word, delete the row, or set ${option}`;
  throw new NameColumnError(formatReason, { line, cause: 'no-word' }, columns, optionName);
}

/** Returns the words in `allRows` as `names`, from the column that `column` selects or else from the detected one. */
export function selectWords(allRows: readonly NameListRow[], column: ColumnOption): NameList {
  const rows = allRows.filter((row) => !isSeparatorRow(row));
  const headerIndex = findHeaderIndex(rows, column);
  const header: NameListRow | undefined = rows[headerIndex];
  const isRepeatedHeader = (row: NameListRow): boolean => row.cells.length > 1 && row.text === header?.text;
  let dataRows = rows.slice(headerIndex + 1).filter((row) => !isHeadingRow(row) && !isRepeatedHeader(row));
  const lastRow = dataRows.at(-1);
  const totalRow =
    lastRow?.cells.some(isTotalLabel) && hasColumnSum(lastRow, dataRows.slice(0, -1)) ? dataRows.pop() : undefined;
  const getSkippedKind = (row: NameListRow): SkippedRow['kind'] => {
    if (isSeparatorRow(row)) return 'separator';
    return row === totalRow ? 'total' : row.text === header?.text ? 'header' : 'title';
  };
  const dataRowSet = new Set(dataRows);
  const skippedRows = allRows
    .filter((row) => !dataRowSet.has(row))
    .map((row) => toSkippedRow(row, getSkippedKind(row)));
  if (dataRows.length === 0)
    throw new MazeError('bad-names', 'the word list must contain at least one word, got none', {
      line: 1,
      cause: 'no-word',
    });
  // A single line such as "cat, dog, fish" is a list, not a row of a table.
  if (column === undefined && dataRows.length === 1 && (header?.cells.length ?? 1) === 1)
    dataRows = getNonEmptyCells(dataRows[0]).map((cell) => ({ ...dataRows[0], cells: [cell] }));
  const columns = describeColumns(dataRows, header, header ? undefined : dataRows[0]);
  const wordColumns = columns.filter((candidate) => isWordHeader(candidate.header ?? ''));
  const textColumns = columns.filter(({ examples }) => examples.some(isNameLike));
  const indices =
    column === undefined
      ? (wordColumns.length > 0 ? wordColumns : textColumns).map(({ number }) => number - 1)
      : findColumnIndices({ header, dataRows }, column);
  const { line, text } = dataRows[0];
  if (column === undefined && !header && hasTextAboveNumbers(dataRows[0], dataRows.slice(1))) {
    const formatReason = (option: string): string =>
      `line ${line} (${quoteValue(text)}) could be a header or a word: set ${option} to the word column's header`;
    throw new NameColumnError(formatReason, { line, cause: 'ambiguous-header', value: text }, columns);
  }
  if (indices.length !== 1) {
    const isUnknown = column !== undefined && indices.length === 0;
    const formatReason = (option: string): string =>
      isUnknown
        ? `${option} is ${quoteValue(column)}, which matches no column`
        : `the word column is ambiguous: set ${option} to its header or number`;
    throw new NameColumnError(
      formatReason,
      { line, cause: isUnknown ? 'unknown-column' : 'which-word-column', value: column ?? '' },
      columns,
    );
  }
  return { names: getWordCells(dataRows, indices[0], columns, 'column'), column: indices[0] + 1, columns, skippedRows };
}
