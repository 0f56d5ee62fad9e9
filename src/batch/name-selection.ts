// Selects the header and the name column of a table, and returns its names.

import { MazeError, quoteValue } from '../core/errors.js';
import { createTable, findColumnIndices, isSeparatorRow, type NameTable } from './name-classification.js';
import { NameColumnError } from './name-columns.js';
import { detectHeader, findHeaderCells, type HeaderMatch } from './name-header.js';
import { classifyHeader, hasLetters, isNameHeader, isNameLike, NAME_COLUMN_KINDS } from './name-keywords.js';
import { type ColumnOption, type NameList, toSkippedRow } from './name-list.js';
import { getNonEmptyCells, type NameListRow } from './name-row.js';
import {
  assertNoMissingNames,
  assertNoSplitNames,
  assertUnambiguousLastRow,
  throwAmbiguousHeader,
} from './name-validation.js';
import { selectWordCells } from './word-selection.js';

/** Returns the indices of the columns that are equally likely to hold the names. */
function findNameColumns({ header, dataRows, columns }: NameTable): number[] {
  const indices = columns.map(({ number }) => number - 1);
  const filterColumns = (predicate: (cell?: string) => boolean): number[] =>
    indices.filter((index) => dataRows.some(({ cells }) => predicate(cells[index])));
  const getKind = (index: number) => classifyHeader(header?.cells[index] ?? '');
  const [textColumns, nameLikeColumns] = [filterColumns(hasLetters), filterColumns(isNameLike)];
  const fallbackColumns = nameLikeColumns.length > 0 ? nameLikeColumns : textColumns;
  for (const kind of NAME_COLUMN_KINDS) {
    // "Student" may be the header of IDs, or a title above the first of several columns.
    const isWeakKeyword = kind === 'person';
    if (isWeakKeyword && header && getNonEmptyCells(header).length === 1) break;
    const matches = (isWeakKeyword ? nameLikeColumns : textColumns).filter((index) => getKind(index) === kind);
    if (matches.length > 0) return matches;
  }
  if (indices.length === 1) return indices;
  const hasNameHeader = header?.cells.some(isNameHeader);
  if (hasNameHeader && header && getNonEmptyCells(header).length > 1) return [];
  return fallbackColumns.length === 1 && getKind(fallbackColumns[0]) === 'other' ? [] : fallbackColumns;
}

/** Returns the 0-based index of the name column. Throws unless `column`, or else detection, selects exactly one. */
function selectColumnIndex(table: NameTable, column: ColumnOption): number {
  const { header, dataRows, columns } = table;
  const { line } = header ?? dataRows[0];
  const indices = column === undefined ? findNameColumns(table) : findColumnIndices(table, column);
  if (indices.length === 1) return indices[0];
  if (column !== undefined && indices.length === 0) {
    const formatReason = (option: string): string => `${option} is ${quoteValue(column)}, which matches no column`;
    throw new NameColumnError(formatReason, { line, cause: 'unknown-column', value: column }, columns);
  }
  const selectorPhrase = header && column === undefined ? 'its header or number' : 'its number';
  const commaHint = dataRows.some((row) => row.hasProseCommas && row.cells.length > 1)
    ? ', or put names that contain a comma in quotation marks'
    : '';
  const formatReason = (option: string): string =>
    `the name column is ambiguous: set ${option} to ${selectorPhrase}${commaHint}`;
  throw new NameColumnError(formatReason, { line, cause: 'which-column' }, columns);
}

/** Returns the row that contains the header `column`, or else the automatically detected header row. */
function findHeader(rows: readonly NameListRow[], column: ColumnOption): HeaderMatch | undefined {
  const detected = detectHeader(rows);
  if (typeof column !== 'string') return detected;
  const hasColumn = (row: NameListRow): boolean => findHeaderCells(row, column).length > 0;
  if (detected && hasColumn(rows[detected.rowIndex])) return { ...detected, isCertain: true };
  // If a header was detected with certainty, a match for `column` in another row is a data value and is ignored.
  const rowIndex = detected?.isCertain ? -1 : rows.findIndex(hasColumn);
  return rowIndex < 0 ? detected : { rowIndex, isCertain: true };
}

/** Returns the names in `allRows`, from the column that `column` selects or else from the detected name column. */
export function selectNames(
  allRows: readonly NameListRow[],
  column: ColumnOption,
  wordColumn?: ColumnOption,
): NameList {
  const rows = allRows.filter((row) => !isSeparatorRow(row));
  const headerMatch = findHeader(
    rows,
    typeof column === 'string' || typeof wordColumn !== 'string' ? column : wordColumn,
  );
  const table = createTable(rows, headerMatch);
  const { dataRows, columns } = table;
  if (dataRows.length === 0)
    throw new MazeError('bad-names', 'the name list must contain at least one name, got none', {
      line: 1,
      cause: 'no-name',
    });
  const uncertainRow = headerMatch && !headerMatch.isCertain ? rows[headerMatch.rowIndex] : undefined;
  if (uncertainRow && column === undefined) throwAmbiguousHeader(uncertainRow, table);
  // The word column is not a candidate for the names.
  const wordIndices = wordColumn === undefined ? [] : findColumnIndices(table, wordColumn);
  const candidateColumns = columns.filter(({ number }) => !wordIndices.includes(number - 1));
  if (column === undefined && candidateColumns.length === 0) {
    const formatReason = (option: string): string =>
      `${option} selects the only column, which leaves none for the names`;
    throw new NameColumnError(formatReason, { line: dataRows[0].line, cause: 'no-name' }, columns, 'wordColumn');
  }
  const columnIndex = selectColumnIndex(column === undefined ? { ...table, columns: candidateColumns } : table, column);
  // If the name column is not the first, the single-cell rows that start at an uncertain header are titles.
  const hasLeadingTitles = uncertainRow === dataRows[0] && columnIndex > 0;
  const titleCount = hasLeadingTitles ? dataRows.findIndex(({ cells }) => cells.length > 1) : 0;
  const nameRows = dataRows.slice(titleCount);
  if (typeof column !== 'number') assertNoSplitNames(table, columnIndex);
  assertNoMissingNames({ ...table, dataRows: nameRows }, columnIndex, column !== undefined);
  if (column === undefined) assertUnambiguousLastRow(table, columnIndex);
  const skippedRows = [
    ...table.skippedRows,
    ...dataRows.slice(0, titleCount).map((row) => toSkippedRow(row, 'title')),
    ...allRows.filter(isSeparatorRow).map((row) => toSkippedRow(row, 'separator')),
  ].sort((a, b) => a.line - b.line);
  const words = wordColumn !== undefined && selectWordCells({ ...table, dataRows: nameRows }, wordColumn);
  return {
    names: nameRows.map(({ cells }) => cells[columnIndex]),
    ...(words && { words }),
    column: columnIndex + 1,
    columns,
    skippedRows,
  };
}
