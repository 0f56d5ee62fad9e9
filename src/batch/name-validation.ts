// Rejects a name list whose rows cannot be read as names with certainty.

import { quoteValue } from '../core/errors.js';
import type { NameTable } from './name-classification.js';
import { NameColumnError } from './name-columns.js';
import { hasLetters, isNameLike, isTotalLabel } from './name-keywords.js';
import type { NameListRow } from './name-row.js';

const MAX_LISTED_LINES = 20;

export function throwAmbiguousHeader(row: NameListRow, { columns }: NameTable): never {
  const formatReason = (option: string): string =>
    `line ${row.line} (${quoteValue(row.text)}) could be a header or a name: set ${option} to the name column's header` +
    ' to read the rows below it, or to its number to read every row';
  throw new NameColumnError(formatReason, { line: row.line, cause: 'ambiguous-header', value: row.text }, columns);
}

/** Throws if an unquoted delimiter may have split a name, or shifted another cell into the name column. */
export function assertNoSplitNames({ header, dataRows, columns }: NameTable, columnIndex: number): void {
  if (!header?.cells[columnIndex]) return;
  const row = dataRows.find(({ cells }) => cells.length > header.cells.length && isNameLike(cells[columnIndex + 1]));
  if (!row) return;
  const formatReason = (option: string): string =>
    `line ${row.line} (${quoteValue(row.text)}) has ${row.cells.length} cells, but the header has ${header.cells.length}:` +
    ` put names that contain the delimiter in quotation marks, or set ${option} to a column number`;
  throw new NameColumnError(formatReason, { line: row.line, cause: 'extra-cells' }, columns);
}

/** Throws if the last row, such as "Sum,14", could be a total or a name. */
export function assertUnambiguousLastRow({ dataRows, columns }: NameTable, columnIndex: number): void {
  const { line, cells, text } = dataRows[dataRows.length - 1];
  if (!isTotalLabel(cells[columnIndex]) || !cells.slice(columnIndex + 1).some((cell) => /\d/.test(cell))) return;
  const formatReason = (option: string): string =>
    `line ${line} (${quoteValue(text)}) could be a total or a name: delete it, or set ${option} to read it as a name`;
  throw new NameColumnError(formatReason, { line, cause: 'ambiguous-total', value: text }, columns);
}

/** Throws if a data row has no name at `columnIndex`. `isColumnExplicit` is true if the `column` option is set. */
export function assertNoMissingNames(table: NameTable, columnIndex: number, isColumnExplicit: boolean): void {
  const { header, dataRows, columns } = table;
  // A number can be drawn as a mask, but counts as a name only if `column` was set or the list contains only numbers.
  const allowsNumbers =
    isColumnExplicit || (!header && dataRows.every(({ text, fieldCount }) => fieldCount === 1 && !hasLetters(text)));
  const isName = (cell = ''): boolean =>
    (hasLetters(cell) && !/^#[A-Z/]+[\d!?]*$/.test(cell)) || (allowsNumbers && /\p{N}/u.test(cell));
  const lines = dataRows.filter(({ cells }) => !isName(cells[columnIndex])).map(({ line }) => line);
  if (lines.length === 0) return;
  const omittedSuffix = lines.length > MAX_LISTED_LINES ? ` and ${lines.length - MAX_LISTED_LINES} more` : '';
  const messagePrefix =
    lines.length > 1
      ? `lines ${lines.slice(0, MAX_LISTED_LINES).join(', ')}${omittedSuffix} have`
      : `line ${lines[0]} has`;
  const formatReason = (option: string): string =>
    `${messagePrefix} no name in column ${columnIndex + 1}: add the name, delete the row, or set ${option}`;
  throw new NameColumnError(formatReason, { line: lines[0], cause: 'no-name' }, columns);
}
