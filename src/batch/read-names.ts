// Reads a list of names or words from plain text or from a table that a spreadsheet exported.

import { MazeError, throwInvalidArgument } from '../core/errors.js';
import { assertKnownOptions, type OptionInputs, validateOptionValues } from '../core/schema/setting.js';
import { isBytes } from '../core/utils/bytes.js';
import { decodeText } from '../core/utils/decode-text.js';
import type { NameList } from './name-list.js';
import type { NameListRow } from './name-row.js';
import { selectNames } from './name-selection.js';
import { getLineNumber, parseRows } from './name-table.js';
import { nameListSettings } from './sheet-settings.js';
import { selectWords } from './word-selection.js';

/** The options of `readNames` and `readNameList`. `column` is the header of the name column, or its 1-based number. */
export type NameListOptions = OptionInputs<typeof nameListSettings>;

/** The options of `readWordList`. `column` is the header of the word column, or its 1-based number. */
export type WordListOptions = Pick<NameListOptions, 'column'>;

const MAX_FILE_LENGTH = 2 ** 22;

function throwInvalidFile(message: string, line: number): never {
  throw new MazeError('bad-names', message, { line, cause: 'not-a-list' });
}

async function readRows(file: Uint8Array | string): Promise<NameListRow[]> {
  if (typeof file !== 'string' && !isBytes(file)) throwInvalidArgument('file', 'a string or a Uint8Array', file);
  if (file.length > MAX_FILE_LENGTH)
    throwInvalidFile(`file size (${file.length}) exceeds the limit of ${MAX_FILE_LENGTH} for a list`, 1);
  const { default: Papa } = await import('papaparse');
  const text = (typeof file === 'string' ? file : await decodeText(file)).replace(/\r\n?/g, '\n');
  const invalidIndex = text.search(/[\0\uFFFD]/);
  if (invalidIndex >= 0) {
    const line = getLineNumber(text, invalidIndex);
    throwInvalidFile(`line ${line} is not UTF-8 text: save the list as "CSV UTF-8"`, line);
  }
  return parseRows(text, Papa);
}

/**
 * Reads a list of names from plain text, or from a table delimited by commas, semicolons, tabs or `|`.
 *
 * @param file - The file's bytes or text. Its length must not exceed 2^22.
 * @param options - `column` selects the name column, which is detected by default. `wordColumn` selects a column
 *   with one word per name.
 * @returns The names, the list's columns, and every non-empty row that was not read as a name.
 * @throws NameColumnError if the name column or header is ambiguous or unknown, or a row has no name.
 * @throws MazeError with the code `bad-names` if `file` is too large, is not text, is malformed or has no names.
 */
export async function readNameList(file: Uint8Array | string, options: NameListOptions = {}): Promise<NameList> {
  assertKnownOptions(nameListSettings, options);
  const { column, wordColumn } = validateOptionValues(nameListSettings, options);
  return selectNames(await readRows(file), column, wordColumn);
}

/**
 * Reads a list of names. Use `readNameList` to also get the columns and the skipped rows.
 *
 * @param file - The bytes or text of a plain-text list or a delimited table such as CSV.
 * @param options - `column` selects the name column, which is detected by default.
 * @returns The names, in file order.
 * @throws MazeError with the code `bad-names` in the same cases as `readNameList`.
 */
export async function readNames(file: Uint8Array | string, options?: NameListOptions): Promise<string[]> {
  return (await readNameList(file, options)).names;
}

/**
 * Reads a list of spelling words for the `words` option of `writeSheets`, in the file formats of `readNameList`.
 *
 * @param file - The file's bytes or text. Its length must not exceed 2^22.
 * @param options - `column` selects the word column, which is detected by default.
 * @returns The words as `names`, the list's columns, and every non-empty row that was not read as a word.
 * @throws NameColumnError if the word column is ambiguous or unknown, or a row has no word.
 * @throws MazeError with the code `bad-names` if `file` is too large, is not text, is malformed or has no words.
 */
export async function readWordList(file: Uint8Array | string, options: WordListOptions = {}): Promise<NameList> {
  assertKnownOptions({ column: nameListSettings.column }, options);
  const { column } = validateOptionValues(nameListSettings, options);
  return selectWords(await readRows(file), column);
}
