// Classifies each row of a name list as the header, a data row or a skipped row.

import { describeColumns, type NameColumn } from './name-columns.js';
import { findHeaderCells, type HeaderMatch, isTitleRow } from './name-header.js';
import { hasLetters, isHomonym, isNameHeader, isNameLike, isTitle, isTotalLabel } from './name-keywords.js';
import { type SkippedRow, toSkippedRow } from './name-list.js';
import type { NameListRow } from './name-row.js';

export interface NameTable {
  readonly header: NameListRow | undefined;
  readonly dataRows: readonly NameListRow[];
  readonly columns: readonly NameColumn[];
  readonly skippedRows: readonly SkippedRow[];
}

/** Returns whether a row is a horizontal rule such as `-----`, or a Markdown code fence. */
export const isSeparatorRow = ({ cells }: NameListRow): boolean =>
  cells[0].startsWith('```') || cells.every((cell) => /^[\p{P}\p{Sk}\p{Sm}\s]*$/u.test(cell));

/** Returns whether a cell of `row` is the sum of the same column in `previousRows`. */
export function hasColumnSum(row: NameListRow, previousRows: readonly NameListRow[]): boolean {
  const parseNumber = (cell = ''): number => Number(cell.replace(',', '.'));
  return row.cells.some((cell, index) => {
    const sum = previousRows.reduce((total, { cells }) => total + parseNumber(cells[index]), 0);
    return previousRows.length > 1 && sum > 0 && Math.abs(parseNumber(cell) - sum) < 1e-6;
  });
}

/**
 * Returns whether `row` is a total. "Average,Olivia" is not: it has a name, so the keyword is a value of another
 * column.
 */
function isTotalRow(
  row: NameListRow,
  header: NameListRow | undefined,
  previousRows: readonly NameListRow[],
  isLastRow: boolean,
): boolean {
  const label = row.cells.find(hasLetters) ?? '';
  if (!isTotalLabel(label)) return false;
  const hasName = row.cells.some(
    (cell, index) =>
      isNameLike(cell) && !isTotalLabel(cell) && !isTitle(cell) && (!header || isNameHeader(header.cells[index])),
  );
  return !hasName && (!isHomonym(label) || (isLastRow && hasColumnSum(row, previousRows)));
}

/** Partitions `rows` into the header, data rows and skipped rows. An uncertain header is kept as a data row. */
export function createTable(rows: readonly NameListRow[], headerMatch: HeaderMatch | undefined): NameTable {
  const headerIndex = headerMatch?.isCertain ? headerMatch.rowIndex : -1;
  const header: NameListRow | undefined = rows[headerIndex];
  // If all rows look like titles ("Room 1", "Room 2"), they are treated as data.
  const hasTitles = !rows.slice(headerIndex + 1).every(isTitleRow);
  let dataRows: NameListRow[] = [];
  const skippedRows: SkippedRow[] = [];
  const classifyRow = (row: NameListRow, index: number): SkippedRow['kind'] | undefined => {
    if (index < headerIndex) return 'title';
    if (index === headerIndex || (row.text === header?.text && !isHomonym(row.text))) return 'header';
    if (index === headerMatch?.rowIndex) return undefined;
    if (isTotalRow(row, header, dataRows, index === rows.length - 1)) return 'total';
    return hasTitles && isTitleRow(row) ? 'title' : undefined;
  };
  rows.forEach((row, index) => {
    const kind = classifyRow(row, index);
    if (kind) skippedRows.push(toSkippedRow(row, kind));
    else dataRows.push(row);
  });
  // If the header has a single cell, the comma in "Smith, Bob" is part of the name and not a delimiter.
  if (header?.cells.length === 1 && dataRows.every((row) => row.hasProseCommas && row.cells.every(isNameLike)))
    dataRows = dataRows.map((row) => ({ ...row, cells: [row.text] }));
  const possibleHeader = header ? undefined : headerMatch ? rows[headerMatch.rowIndex] : dataRows[0];
  return { header, dataRows, skippedRows, columns: describeColumns(dataRows, header, possibleHeader) };
}

/** Returns the 0-based indices of the columns that `column`, a header or a 1-based number, selects. */
export function findColumnIndices(
  { header, dataRows }: Pick<NameTable, 'header' | 'dataRows'>,
  column: string | number,
): number[] {
  if (typeof column === 'string') return header ? findHeaderCells(header, column) : [];
  return [column - 1].filter((index) => [header, ...dataRows].some((row) => row?.cells[index]));
}
