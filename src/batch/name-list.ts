// The result of reading a name list or a word list.

import type { NameColumn } from './name-columns.js';
import type { NameListRow } from './name-row.js';

/** A non-empty row of a name list that was not read as a name. */
export interface SkippedRow {
  /** The 1-based number of the line on which the row starts. */
  readonly line: number;
  /** The row's normalized text, including delimiters. */
  readonly text: string;
  /** Why the row was skipped. A `separator` is a horizontal rule such as `-----`, or a Markdown code fence. */
  readonly kind: 'title' | 'header' | 'total' | 'separator';
}

/** The result of `readNameList`, and of `readWordList`, whose `names` are the words. */
export interface NameList {
  /** The names, in file order. */
  readonly names: string[];
  /** The word of each name. Present only if the `wordColumn` option is set. */
  readonly words?: string[];
  /** 1-based number of the column that `names` were read from. */
  readonly column: number;
  /** The list's non-empty columns, at most 100. */
  readonly columns: readonly NameColumn[];
  /** Every non-empty row that is not in `names`. */
  readonly skippedRows: readonly SkippedRow[];
}

/** The value of the `column` option: a header, a 1-based column number, or undefined for automatic detection. */
export type ColumnOption = string | number | undefined;

export const toSkippedRow = ({ line, text }: NameListRow, kind: SkippedRow['kind']): SkippedRow => ({
  line,
  text,
  kind,
});
