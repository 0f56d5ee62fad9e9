import { createReadStream, existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { MazeError, RelatedSettingError } from '../core/errors.js';
import { checkFileSize } from '../formats/shared/file-errors.js';
import { CliError, convertSystemError, EXIT_USAGE, formatMessageWithHint, toFlag } from './cli-error.js';
import { statPath } from './file-stats.js';
import { registerInput } from './overwrite-check.js';

/**
 * Streams `file`, or stdin for `-`. All inputs must be read through this function, which registers them so that no
 * output overwrites them.
 */
export function openInputStream(file: string): AsyncIterable<Buffer> {
  registerInput(file);
  return file === '-' ? process.stdin : createReadStream(file, { highWaterMark: 2 ** 18 });
}

/** Reads all of `file`, or of stdin for `-`. */
export async function readInputBytes(file: string): Promise<Uint8Array> {
  if (file !== '-') checkFileSize(Number(statPath(file)?.size ?? 0));
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of openInputStream(file)) {
    chunks.push(chunk);
    byteCount += chunk.length;
    checkFileSize(byteCount);
  }
  return Buffer.concat(chunks);
}

/**
 * Reads the file at `path`, relative to `inputFile`, or to the working directory for standard input. Returns undefined
 * unless it is a regular file: `path` comes from the content of `inputFile`, and a device or a pipe could block.
 */
export async function readReferencedFile(inputFile: string, path: string): Promise<Uint8Array | undefined> {
  const file = resolve(dirname(inputFile), path);
  return existsSync(file) && statPath(file)?.isFile()
    ? readInputBytes(file).catch(createReadErrorHandler(file))
    : undefined;
}

/**
 * Returns a `catch` handler that rethrows a `MazeError` or system error as a usage error that names `file`.
 * `messagePrefix` is a flag with a trailing space, such as `'--font '`.
 */
export function createReadErrorHandler(file: string, messagePrefix = ''): (error: unknown) => never {
  const sourceName = messagePrefix + (file === '-' ? 'standard input' : file);
  return (error) => {
    // An error about the option itself, such as a photograph in `--illustration`, may name other flags.
    if (error instanceof RelatedSettingError)
      throw new CliError(`${sourceName} ${error.formatReason(toFlag)}`, EXIT_USAGE);
    if (error instanceof MazeError) throw new CliError(`${sourceName}: ${formatMessageWithHint(error)}`, EXIT_USAGE);
    throw convertSystemError(error, `read ${sourceName}`, EXIT_USAGE);
  };
}

/** Reads `file` and parses it with `parseBytes`. An error names the file, after `messagePrefix`. */
export function readInputFile<Value>(
  file: string,
  messagePrefix: string,
  parseBytes: (bytes: Uint8Array) => Promise<Value>,
): Promise<Value> {
  return readInputBytes(file).then(parseBytes).catch(createReadErrorHandler(file, messagePrefix));
}
