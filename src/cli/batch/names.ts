// Loads the `--names` and `--words` files, and reports on stderr what was read from them.

import { NameColumnError } from '../../batch/name-columns.js';
import type { NameList } from '../../batch/name-list.js';
import { readNameList, readWordList } from '../../batch/read-names.js';
import { formatNameFailure, UnusableNamesError } from '../../batch/unusable-names.js';
import { MazeError, quoteValue } from '../../core/errors.js';
import { CliError, EXIT_USAGE, logToStderr, toCliError } from '../cli-error.js';
import type { ParsedOptions } from '../command.js';
import { createReadErrorHandler, readInputBytes } from '../read-file.js';
import type { batchOptions } from './options.js';

type ListOption = 'names' | 'words';

function printList({ names, words, column, columns, skippedRows }: NameList, optionName: ListOption): void {
  for (const { line, kind, text } of skippedRows) logToStderr(`skipped line ${line} (${kind}): ${text}`);
  const header = columns.find(({ number }) => number === column)?.header;
  const source = columns.length > 1 ? ` from column ${column}${header ? ` ${quoteValue(header)}` : ''}` : '';
  const separator = names.some((name) => name.includes(',')) ? '; ' : ', ';
  const entries = words ? names.map((name, index) => `${name} (${words[index]})`) : names;
  const noun = names.length === 1 ? optionName.slice(0, -1) : optionName;
  logToStderr(`read ${names.length} ${noun}${source}: ${entries.join(separator)}`);
}

/** Reads `file`, the value of `optionName`, with `readList`. An error about a column names `columnFlag`. */
async function loadList(
  file: string,
  optionName: ListOption,
  readList: (bytes: Uint8Array) => Promise<NameList>,
  columnFlag = '--column',
): Promise<NameList> {
  try {
    const list = await readList(await readInputBytes(file));
    printList(list, optionName);
    return list;
  } catch (error) {
    const cliError =
      error instanceof NameColumnError
        ? new MazeError(error.code, error.formatMessage(error.optionName === 'column' ? columnFlag : '--word-column'))
        : error;
    return createReadErrorHandler(file, `--${optionName} `)(cliError);
  }
}

/** Reads `--names` and `--words`. If both are set, `--column` applies to the first and `--word-column` to the second. */
export async function loadNamesAndWords({
  names: namesFile,
  words: wordsFile,
  column,
  wordColumn,
}: ParsedOptions<typeof batchOptions>): Promise<{ names?: string[]; words?: string[] }> {
  const nameOptions = { column, wordColumn: wordsFile ? undefined : wordColumn };
  const nameList = namesFile
    ? await loadList(namesFile, 'names', (bytes) => readNameList(bytes, nameOptions))
    : undefined;
  if (!wordsFile) return { names: nameList?.names, words: nameList?.words };
  const wordOptions = { column: namesFile ? wordColumn : column };
  const wordList = await loadList(
    wordsFile,
    'words',
    (bytes) => readWordList(bytes, wordOptions),
    namesFile && '--word-column',
  );
  return { names: nameList?.names, words: wordList.names };
}

/** Prints one line per unusable name, then throws a summary. Rethrows any other error. */
export function reportUnusableNames(error: unknown): never {
  if (!(error instanceof UnusableNamesError)) throw error;
  const { failures } = error;
  for (const failure of failures)
    logToStderr(`unusable name ${formatNameFailure(failure, (cause) => toCliError(cause).message)}`);
  const names = failures.map(({ name }) => quoteValue(name)).join(', ');
  throw new CliError(`--names: no sheets were written, because these names are unusable: ${names}`, EXIT_USAGE);
}
