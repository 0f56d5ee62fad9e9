// The errors and the size limit that the format readers and recognition share.

import type { MazeErrorCode } from '../../core/error-code.js';
import { MazeError } from '../../core/errors.js';

/**
 * The maximum size of an input file in bytes. It is enough for the JSON of a 9000x9000 square maze, and well below the
 * maximum string length of JavaScript engines.
 */
export const MAX_FILE_BYTES = 200_000_000;

export function checkFileSize(byteCount: number): void {
  if (byteCount <= MAX_FILE_BYTES) return;
  const message = `the file size exceeds the limit of ${MAX_FILE_BYTES / 1e6} MB`;
  throw new MazeError('file-too-large', message, { limit: MAX_FILE_BYTES });
}

/** Throws a `bad-file` error. `cause` is a stable identifier that callers use to translate `message`. */
export function throwInvalidFile(message: string, cause = 'invalid'): never {
  throw new MazeError('bad-file', message, { fault: message, cause });
}

/** Returns a message. `formatName` spells each option in it, such as `--wall-symbol` for `wallSymbol` in the CLI. */
export type MessageBuilder = (formatName: (option: string) => string) => string;

/** An error about a file whose message names the options that resolve it, so that the CLI can spell those as flags. */
export class OptionHintError extends MazeError {
  readonly #buildMessage: MessageBuilder;

  constructor(code: MazeErrorCode, buildMessage: MessageBuilder, details?: MazeError['details']) {
    super(code, buildMessage(String), details);
    this.#buildMessage = buildMessage;
  }

  formatMessage(formatName: (option: string) => string): string {
    return this.#buildMessage(formatName);
  }
}

/** Like `throwInvalidFile`, for a message that names options. */
export function throwInvalidFileWithHint(buildMessage: MessageBuilder, cause: string, details = {}): never {
  throw new OptionHintError('bad-file', buildMessage, { fault: buildMessage(String), cause, ...details });
}
