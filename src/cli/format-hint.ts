// Suggests an output file if the default format, text, cannot show the maze or an option.

import type { MazeErrorCode } from '../core/error-code.js';
import { MazeError } from '../core/errors.js';
import { CliError, EXIT_USAGE, toCliError } from './cli-error.js';

const FORMAT_BY_CODE: Partial<Record<MazeErrorCode, string>> = {
  'format-needs-square': 'svg',
  'graph-unsupported': 'svg',
  'no-keys-in-format': 'svg',
  'no-labels-in-format': 'pdf',
};

/** For the code `not-for-format`, unless the error has `details.suggestedFormat`. */
const FORMAT_BY_OPTION: Partial<Record<string, string>> = { weave: 'svg', illustration: 'pdf', photo: 'pdf' };

function findSuggestedFormat({ code, details }: MazeError): string | number | undefined {
  if ((details.format ?? 'text') !== 'text') return undefined;
  if (code !== 'not-for-format') return FORMAT_BY_CODE[code];
  return details.suggestedFormat ?? FORMAT_BY_OPTION[details.setting];
}

/** Appends a hint such as "(add -o maze.svg)" to `error`, unless `cliOptions` select a file or a format. */
export function withFormatHint(error: unknown, cliOptions: { output?: string; format?: string }): unknown {
  if (!(error instanceof MazeError) || cliOptions.output || cliOptions.format) return error;
  const format = findSuggestedFormat(error);
  return format ? new CliError(`${toCliError(error).message} (add -o maze.${format})`, EXIT_USAGE) : error;
}
