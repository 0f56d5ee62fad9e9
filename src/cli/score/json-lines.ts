import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { MazeError } from '../../core/errors.js';
import { throwInvalidFile } from '../../formats/shared/file-errors.js';
import { createReadErrorHandler, openInputStream } from '../read-file.js';

/** Above the longest row that `batch` writes, and well below the maximum string length. */
const MAX_LINE_LENGTH = 2 ** 27;

export type JsonRow = Readonly<Record<string, unknown>>;

/** Consecutive lines of `file`. The first has the 1-based number `firstLineNumber`. */
export interface LineBlock {
  readonly file: string;
  readonly firstLineNumber: number;
  readonly lines: readonly string[];
}

/** Yields the lines of `file`, or of stdin for `-`. It ends within the first line that is too long. */
export async function* readLineBlocks(file: string): AsyncGenerator<LineBlock> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let partialLine = '';
  let firstLineNumber = 1;
  try {
    for await (const chunk of openInputStream(file)) {
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
      const lines = decoder.decode(chunk, { stream: true }).split('\n');
      lines[0] = partialLine + lines[0];
      partialLine = lines.pop() as string;
      if (lines.length > 0) yield { file, firstLineNumber, lines };
      firstLineNumber += lines.length;
      if (partialLine.length > MAX_LINE_LENGTH) break;
    }
  } catch (error) {
    createReadErrorHandler(file)(error);
  }
  if (partialLine !== '') yield { file, firstLineNumber, lines: [partialLine] };
}

function parseRow(line: string): JsonRow {
  if (line.length > MAX_LINE_LENGTH) throwInvalidFile(`its length exceeds the limit of ${MAX_LINE_LENGTH} characters`);
  const expected = 'expected JSON Lines, with one complete object per line';
  if (!line.startsWith('{')) throwInvalidFile(`${expected}, got ${line.startsWith('[') ? 'an array' : 'other text'}`);
  try {
    return JSON.parse(line);
  } catch (error) {
    throwInvalidFile(`${expected} (${(error as Error).message.slice(0, 120)})`);
  }
}

/**
 * Returns the result of `mapRow` for each line that is not blank. A `MazeError` is rethrown with the file's name and the
 * line number.
 */
export function mapRows<Result>(
  { file, firstLineNumber, lines }: LineBlock,
  mapRow: (row: JsonRow) => Result,
): Result[] {
  return lines.flatMap((line, index) => {
    const text = line.trim();
    try {
      return text === '' ? [] : [mapRow(parseRow(text))];
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      return createReadErrorHandler(file)(
        new MazeError(error.code, `line ${firstLineNumber + index}: ${error.message}`),
      );
    }
  });
}
