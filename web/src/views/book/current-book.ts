// Holds the displayed book, and defines the validator that plans a new book when the settings change.

import { signal } from '@preact/signals';
import { type BookOptions, bookSettings } from 'mazewright/formats';
import { WorkerClient } from '../../store/maze/worker-client';
import type { AppOptions } from '../../store/options';
import type { SettingsState } from '../../store/state';
import { addValidator } from '../../store/store';
import { createExportWorker } from '../export/file-export';
import type { ExportWorkerApi } from '../export/worker';
import { clearProgress, runWithProgress } from './progress';
import { loadExcludedProjects } from './project/session-list';
import { bookUrlKeys, listExcludedProjectIds, selectBookState, serializeBookError, toBookOptions } from './settings';
import { bookUploads, withBookUploads } from './uploads';
import type { PlannedBook } from './worker-api';

/** The worker that plans and writes the book. It stores the puzzles of the latest plan. */
export const bookWorker = new WorkerClient<ExportWorkerApi>(createExportWorker);

/** The displayed book, or undefined while a new one is being planned. */
export const currentBook = signal<PlannedBook | undefined>(undefined);

/** The inputs and result of the latest planning request, so that unchanged inputs are not planned again. */
let latestRequest: { optionsJson: string; uploads: unknown; result: Promise<() => void> } | undefined;

/** Plans a book and resolves to a callback that displays it. */
async function planBookInWorker(options: BookOptions, excludedIds: readonly string[]): Promise<() => void> {
  try {
    const plannedBook = await runWithProgress(
      ['making', 0, Number(options.count ?? bookSettings.count.default)],
      (onProgress) =>
        bookWorker.call(async (api) =>
          api.planBook({ ...options, excludeProjects: await loadExcludedProjects(excludedIds) }, onProgress),
        ),
    );
    return () => {
      currentBook.value = plannedBook;
    };
  } catch (error) {
    throw serializeBookError(error);
  }
}

/**
 * Plans the book for `settings`, and resolves to a callback that displays it. Returns undefined if that book is already
 * displayed. In any other view, and while a project is open, terminates the worker and discards the book.
 */
function validateBookSettings({ view }: AppOptions, settings: SettingsState): Promise<() => void> | undefined {
  if (view !== 'book' || settings.views.book.project) {
    bookWorker.terminate();
    clearProgress();
    latestRequest = currentBook.value = undefined;
    return undefined;
  }
  const options = toBookOptions(selectBookState(settings));
  const excludedIds = listExcludedProjectIds(settings.views.book);
  const optionsJson = JSON.stringify([options, excludedIds]);
  const uploads = bookUploads.peek();
  if (latestRequest?.optionsJson === optionsJson && latestRequest.uploads === uploads)
    return currentBook.peek() ? undefined : latestRequest.result;
  bookWorker.cancel();
  currentBook.value = undefined;
  latestRequest = { optionsJson, uploads, result: planBookInWorker(withBookUploads(options), excludedIds) };
  return latestRequest.result;
}

export function registerBookValidator(): void {
  addValidator({ validate: validateBookSettings, fallbackKeys: bookUrlKeys });
}
