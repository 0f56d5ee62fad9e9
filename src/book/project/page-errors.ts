import { MazeError } from '../../core/errors.js';

/** Returns `error` with the page at `pageIndex` of a project named in its message and in `details.page`. */
export function withPageName(error: unknown, pageIndex: number): unknown {
  if (!(error instanceof MazeError)) return error;
  const page = pageIndex + 1;
  return new MazeError(error.code, `page ${page} of the project: ${error.message}`, { ...error.details, page });
}

/** Calls `action`, and names the page at `pageIndex` in its error. */
export function runForPage<Result>(pageIndex: number, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw withPageName(error, pageIndex);
  }
}
