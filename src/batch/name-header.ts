// Finds the header row of a name list.

import {
  classifyHeader,
  getHeaderKey,
  hasLetters,
  hasTitleKeyword,
  isCommonName,
  isHomonym,
  isNameLike,
  isTitle,
  isTotalLabel,
} from './name-keywords.js';
import { getNonEmptyCells, type NameListRow } from './name-row.js';

export interface HeaderMatch {
  readonly rowIndex: number;
  /** False if the row, or a row above it, could also contain a name. */
  readonly isCertain: boolean;
}

/** Only this many leading rows are searched for the header. */
const MAX_HEADER_SEARCH_ROWS = 1000;

const countWords = (cell = ''): number => cell.split(' ').length;
const hasMultipleCells = (row: NameListRow): boolean => getNonEmptyCells(row).length > 1;

/** Returns whether `row` contains the header of a name column or, if it has several cells, any known column header. */
function hasHeaderKeyword(row: NameListRow): boolean {
  const cells = getNonEmptyCells(row);
  if (cells.some((cell) => !hasLetters(cell) && /\p{N}/u.test(cell)) && !hasNameHeader(row)) return false;
  const headers = cells.filter(classifyHeader);
  if (cells.length === 1) return hasNameHeader(row);
  return headers.length > 1 || headers.some((cell) => !isHomonym(cell));
}

function hasNameHeader(row: NameListRow): boolean {
  return row.cells.some((cell) => (classifyHeader(cell) ?? 'other') !== 'other' && !isHomonym(cell));
}

/**
 * Returns whether `row` has text above a numeric column of `dataRows`, which indicates a header in an unknown language.
 */
export function hasTextAboveNumbers(row: NameListRow, dataRows: readonly NameListRow[]): boolean {
  return row.cells.some((cell, index) => {
    const values = dataRows.map(({ cells }) => cells[index]).filter(Boolean);
    return isNameLike(cell) && values.length > 0 && !values.some(hasLetters);
  });
}

/**
 * Returns whether the keywords in `row` are column headers, and not values as in "Olivia,student" or "Olivia,new
 * student".
 */
function isCertainHeader(row: NameListRow, dataRows: readonly NameListRow[]): boolean {
  const cells = getNonEmptyCells(row);
  if (cells.every(classifyHeader)) return true;
  if (classifyHeader(cells[0]) && (hasNameHeader(row) || hasTextAboveNumbers(row, dataRows))) return true;
  return row.cells.some((cell, index) => {
    const kind = classifyHeader(cell);
    if (kind !== 'person') return kind !== undefined && kind !== 'other' && !isHomonym(cell);
    const values = dataRows.map((dataRow) => dataRow.cells[index]).filter(isNameLike);
    return values.length > 0 && !values.some(hasTitleKeyword);
  });
}

/** Returns whether `precedingRows`, the rows above `header`, include a row that resembles the `dataRows` below it. */
function hasDataAboveHeader(
  precedingRows: readonly NameListRow[],
  header: NameListRow,
  dataRows: readonly NameListRow[],
): boolean {
  const candidateRows = precedingRows.filter(
    (row) =>
      hasMultipleCells(row) === hasMultipleCells(header) &&
      row.cells.some(isNameLike) &&
      !row.cells.some((cell) => hasTitleKeyword(cell) || isTitle(cell)),
  );
  const isConsistentWithColumn = (cell: string, index: number): boolean =>
    !isNameLike(cell) ||
    dataRows.some(({ cells }) => isNameLike(cells[index]) && countWords(cells[index]) >= countWords(cell));
  // A single row with more words than any name, such as "Oak Primary", is a title.
  return candidateRows.length > 1 || candidateRows.some(({ cells }) => cells.every(isConsistentWithColumn));
}

/**
 * Returns whether a row has several column headers, including one for names. False for a title such as "Students,2027".
 */
function hasMultipleHeaders({ cells }: NameListRow): boolean {
  const kinds = cells.filter((cell) => !isHomonym(cell)).flatMap((cell) => classifyHeader(cell) ?? []);
  return kinds.length > 1 && kinds.some((kind) => kind !== 'other' && kind !== 'person');
}

/** Returns the index of the first row with header keywords, or of a better header among the titles that follow it. */
function findKeywordRow(rows: readonly NameListRow[]): number {
  const searchedRows = rows.slice(0, MAX_HEADER_SEARCH_ROWS);
  const multipleHeadersIndex = searchedRows.findIndex(hasMultipleHeaders);
  if (multipleHeadersIndex >= 0) return multipleHeadersIndex;
  const nameHeaderIndex = searchedRows.findIndex((row) => hasMultipleCells(row) && hasNameHeader(row));
  if (nameHeaderIndex >= 0) return nameHeaderIndex;
  let rowIndex = searchedRows.findIndex(hasNameHeader);
  if (rowIndex < 0) {
    // Without a name keyword, only the first row of the table can be the header: "notes" may be a value below it.
    rowIndex = searchedRows.findIndex((row) => hasMultipleCells(row) && !row.cells.some((cell) => cell.endsWith(':')));
    return rowIndex >= 0 && hasHeaderKeyword(rows[rowIndex]) ? rowIndex : -1;
  }
  // In "Students", "Class 3B", "Name", the last row is the header.
  for (let index = rowIndex + 1; index < searchedRows.length; index++) {
    if (hasHeaderKeyword(rows[index])) rowIndex = index;
    else if (!isTitle(rows[index].text)) break;
  }
  return rowIndex;
}

/** Returns whether `row`, the first data row of a list without header keywords, could be a header or a title. */
function isPossibleHeader(row: NameListRow, dataRows: readonly NameListRow[]): boolean {
  if (dataRows.length === 0) return false;
  if (hasTextAboveNumbers(row, dataRows)) return true;
  if (hasMultipleCells(row)) return false;
  const [cell] = getNonEmptyCells(row);
  if (dataRows.length > 1 && dataRows.every(hasMultipleCells)) return true;
  if (isHomonym(cell)) return !isCommonName(cell) && Boolean(classifyHeader(cell));
  if (classifyHeader(cell) || hasTitleKeyword(cell)) return !dataRows.some(({ text }) => hasTitleKeyword(text));
  return /\p{N}/u.test(cell) && dataRows.every(({ text }) => isNameLike(text));
}

/** Returns whether `row` is a title, regardless of its position in the list. */
export function isTitleRow(row: NameListRow): boolean {
  const cells = getNonEmptyCells(row);
  return isTitle(cells[0]) && (cells.length === 1 || cells[0].endsWith(':') || cells[0].startsWith('# '));
}

/** Returns the header row, or undefined if the list starts with data. */
export function detectHeader(rows: readonly NameListRow[]): HeaderMatch | undefined {
  const rowIndex = findKeywordRow(rows);
  if (rowIndex >= 0) {
    const header = rows[rowIndex];
    const dataRows = rows.slice(rowIndex + 1, rowIndex + MAX_HEADER_SEARCH_ROWS);
    const hasDataAbove = hasDataAboveHeader(rows.slice(0, rowIndex), header, dataRows);
    return { rowIndex, isCertain: isCertainHeader(header, dataRows) && !hasDataAbove };
  }
  const [firstRow, ...dataRows] = rows.filter((row) => !isTitleRow(row) && !isTotalLabel(getNonEmptyCells(row)[0]));
  if (!firstRow || !isPossibleHeader(firstRow, dataRows)) return undefined;
  return { rowIndex: rows.indexOf(firstRow), isCertain: false };
}

/** Returns the indices of the cells of `row` that match `header`. An exact match excludes approximate ones. */
export function findHeaderCells({ cells }: NameListRow, header: string): number[] {
  const key = getHeaderKey(header);
  const indices = [...cells.keys()].filter((index) => getHeaderKey(cells[index]) === key);
  const exactIndices = indices.filter((index) => cells[index] === header);
  return exactIndices.length > 0 ? exactIndices : indices;
}
