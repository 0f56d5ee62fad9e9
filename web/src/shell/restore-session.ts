import { withCatalog } from '../i18n/language';
import { runAndReportErrors } from '../store/displayed-errors';
import { readSessionValue } from '../store/session';

/**
 * The function that restores each session key. It imports its module only if the key has a value, which keeps the
 * module out of the initial load.
 */
const restorers: Readonly<Record<string, () => Promise<void>>> = {
  painting: async () => (await withCatalog(import('../features/mask/mask-editor'))).restoreMaskDraft(),
  font: async () => (await import('../views/export/custom-font')).restoreFont(),
  bookFiles: async () => (await import('../views/book/uploads')).restoreBookFiles(),
  coverImage: async () => (await import('../views/book/uploads')).restoreCoverImage(),
  mazeFile: async () => (await withCatalog(import('../views/solve/opened-file'))).restoreMazeFile(),
};

/** Restores the state that the URL does not hold. Await it before the first render, so that no view starts without it. */
export function restoreSession(): Promise<unknown> {
  return Promise.all(
    Object.entries(restorers).map(([key, restoreValue]) => readSessionValue(key) && runAndReportErrors(restoreValue)),
  );
}
