import { getSystemErrorMap } from 'node:util';
import type { MazeErrorCode } from '../core/error-code.js';
import { MazeError, RelatedSettingError, SettingError } from '../core/errors.js';
import { optionName } from '../core/schema/setting.js';
import { OptionHintError } from '../formats/shared/file-errors.js';

export const EXIT_FAILURE = 1;
export const EXIT_USAGE = 2;

/** Errors of a search that found no result for valid input. They exit with `EXIT_FAILURE` instead of `EXIT_USAGE`. */
const SEARCH_FAILURE_CODES: readonly MazeErrorCode[] = [
  'no-route',
  'length-not-reached',
  'layouts-not-found',
  'farthest-not-found',
];

/** Text that is appended to the message of an error, to name the option that suits the input. */
const HINTS: Partial<Record<MazeErrorCode, string>> = {
  'empty-mask': '; for an outline drawing, use --illustration instead of --mask',
  'no-grid': '. Run solve with -o answer.png to draw its route, or with --json to list it',
};

/** An expected error, which the CLI prints as one line without a stack trace before it exits with `exitCode`. */
export class CliError extends Error {
  constructor(
    message: string,
    readonly exitCode: number,
  ) {
    super(message);
  }
}

/**
 * Converts an operating system error to a `CliError` with the message "cannot `action`: reason". Returns any other
 * error unchanged.
 */
export function convertSystemError(error: unknown, action: string, exitCode: number): unknown {
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return reason ? new CliError(`cannot ${action}: ${reason}`, exitCode) : error;
}

/** Calls `operation` and rethrows an operating system error as a `CliError` that names `action`. */
export function wrapSystemErrors<Result>(action: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw convertSystemError(error, action, EXIT_FAILURE);
  }
}

/**
 * Returns the CLI flag for the library option `name`. The CLI sets both `width` and `height` with `--size`, so those
 * become `--size (width)` and `--size (height)`.
 */
export function toFlag(name: string): string {
  return name === 'width' || name === 'height' ? `--size (${name})` : `--${optionName(name)}`;
}

/** Returns the message of `error` and its hint. The options that an `OptionHintError` names are spelled as flags. */
export function formatMessageWithHint(error: MazeError): string {
  return (error instanceof OptionHintError ? error.formatMessage(toFlag) : error.message) + (HINTS[error.code] ?? '');
}

/** Returns the message of `error` and its hint, with its option names as CLI flags. */
function formatOptionError(error: SettingError): string {
  const reason = error instanceof RelatedSettingError ? error.formatReason(toFlag) : error.reason;
  return `${toFlag(error.setting)} ${reason}${HINTS[error.code] ?? ''}`;
}

/** Converts an expected error to a `CliError` with a message and an exit code. Rethrows any other error. */
export function toCliError(error: unknown): CliError {
  if (error instanceof CliError) return error;
  if (error instanceof MazeError) {
    const message = error instanceof SettingError ? formatOptionError(error) : formatMessageWithHint(error);
    return new CliError(message, SEARCH_FAILURE_CODES.includes(error.code) ? EXIT_FAILURE : EXIT_USAGE);
  }
  if (error instanceof RangeError && /allocation failed/.test(error.message)) {
    return new CliError('out of memory: the maze is too large', EXIT_FAILURE);
  }
  // Any other error is a bug: rethrow it to keep its stack trace.
  throw error;
}

/**
 * Writes `line` to stderr. Control characters become spaces, so that file content and file names cannot inject terminal
 * escape sequences.
 */
export function logToStderr(line: string): void {
  process.stderr.write(`${line.replace(/\p{Cc}+/gu, ' ')}\n`);
}

export function reportFatalError(error: unknown): void {
  const { message, exitCode } = toCliError(error);
  logToStderr(`mazewright: ${message}`);
  process.exitCode = exitCode;
}
