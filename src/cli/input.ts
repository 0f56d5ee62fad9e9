import { SettingError } from '../core/errors.js';
import { nodeAdapter } from '../platform/node.js';
import { type ParsedMaze, type ReadOptions, readMaze } from '../recognition/index.js';
import { ProgressIndicator } from './output/progress.js';
import { createReadErrorHandler, readInputBytes, readReferencedFile } from './read-file.js';

export const MAZE_FILE_ARGUMENT = { FILE: 'maze file (JSON, text or an image), or - for standard input' };

/**
 * Parses the maze in `file`, or on stdin for `-`, and calls `task` with it. Parsing and `task` share one progress line.
 */
export async function withParsedMaze<Result>(
  file: string,
  options: ReadOptions,
  task: (parsedMaze: ParsedMaze, progress: ProgressIndicator) => Result | Promise<Result>,
): Promise<Result> {
  const throwReadError = createReadErrorHandler(file);
  const bytes = await readInputBytes(file).catch(throwReadError);
  const host = { ...nodeAdapter, readReferencedFile: (path: string) => readReferencedFile(file, path) };
  return ProgressIndicator.withProgress(bytes.length, async (progress) => {
    progress.startStep('reading the maze');
    const parsedMaze = await readMaze(bytes, host, options).catch((error) => {
      // A SettingError is reported with its option's name instead of the file's.
      if (error instanceof SettingError) throw error;
      return throwReadError(error);
    });
    return task(parsedMaze, progress);
  });
}
