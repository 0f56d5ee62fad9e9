// Describes the columns of a name list, for error messages and column selection controls.

import { MazeError, quoteValue } from '../core/errors.js';
import type { NameListRow } from './name-row.js';

/** One column of a name list. */
export interface NameColumn {
  /** The 1-based column number. */
  readonly number: number;
  /** The column's header. Undefined if the list has no header row or the cell is empty. */
  readonly header?: string;
  /**
   * If no header row was identified with certainty, this column's cell in the row that may be the header. Pass it as
   * the `column` option to read that row as the header.
   */
  readonly possibleHeader?: string;
  /** The column's first non-empty values, at most three. */
  readonly examples: readonly string[];
}

const EXAMPLE_COUNT = 3;
const MAX_LISTED_COLUMNS = 100;

/** Returns the first `MAX_LISTED_COLUMNS` non-empty columns, each with example values from `dataRows`. */
export function describeColumns(
  dataRows: readonly NameListRow[],
  header?: NameListRow,
  possibleHeader?: NameListRow,
): NameColumn[] {
  const examples: string[][] = Array.from(header?.cells ?? [], () => []);
  for (const { cells } of dataRows) {
    cells.forEach((cell, index) => {
      examples[index] ??= [];
      if (cell && examples[index].length < EXAMPLE_COUNT) examples[index].push(cell);
    });
  }
  return examples
    .map((values, index) => {
      const candidate = possibleHeader?.cells[index];
      return {
        number: index + 1,
        header: header?.cells[index] || undefined,
        possibleHeader: /\p{L}/u.test(candidate ?? '') ? candidate : undefined,
        examples: values,
      };
    })
    .filter((column) => column.header || column.examples.length > 0)
    .slice(0, MAX_LISTED_COLUMNS);
}

function formatColumn({ number, header, examples }: NameColumn): string {
  return `${number}${header ? ` ${quoteValue(header)}` : ''} (${examples.map(quoteValue).join(', ') || 'empty'})`;
}

/** Thrown if a name list cannot be read with the current `column` option. Its `code` is `bad-names`. */
export class NameColumnError extends MazeError {
  /** Returns the error message, with `option` (such as `--column`) in place of `optionName`. */
  readonly formatMessage: (option: string) => string;

  /**
   * @param formatReason - Returns the reason, given the display name of the `column` option.
   * @param details - The 1-based line number, the identifier of the cause, and the offending value if there is one.
   * @param columns - The list's columns, from which the user can select one.
   * @param optionName - The option that resolves the error.
   */
  constructor(
    formatReason: (option: string) => string,
    details: { readonly line: number; readonly cause: string; readonly value?: string | number },
    readonly columns: readonly NameColumn[],
    readonly optionName: 'column' | 'wordColumn' = 'column',
  ) {
    const formatMessage = (option: string): string =>
      `${formatReason(option)}. Columns: ${columns.map(formatColumn).join('; ')}`;
    super('bad-names', formatMessage(`the ${optionName} option`), details);
    this.formatMessage = formatMessage;
  }
}
