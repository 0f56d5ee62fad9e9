// Keeps the editor's undo history and the current maze equal. An edit is displayed from the history immediately, and
// is encoded and stored in the options after that frame.

import { computed, effect, signal } from '@preact/signals';
import { gridOf } from 'mazewright';
import type { MazeScene } from '../../canvas/scene';
import { storeEditedMaze } from '../../features/edited-maze/storage';
import { createTaskQueue } from '../../shell/task-queue';
import { runAndReportErrors } from '../../store/displayed-errors';
import { displayedMazeKey } from '../../store/maze/displayed-maze';
import type { AppOptions } from '../../store/options';
import type { EditSnapshot } from '../../store/reducer';
import {
  committedOptions,
  committedSettings,
  dispatchEdit,
  draftOptions,
  draftSettings,
  editHistory,
  setOptions,
} from '../../store/store';
import { toEditableMaze } from './editable-maze';
import { editorWorker } from './worker-client';

export const currentSnapshot = computed(() => editHistory.value?.snapshots[editHistory.value.index]);
/** The number of edits that are displayed but not yet stored in the options. */
export const pendingSaveCount = signal(0);

/** Identifies the walls of each snapshot: the value of `edited`, or `displayedMazeKey` for a generated maze. */
const mazeKeys = new WeakMap<EditSnapshot, string>();

/** Resolves after the next frame has been painted. A hidden tab has no frames, so a timeout also resolves it. */
export function waitForPaint(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });
}

/** Resolves when no change is being validated. The promise of a change never settles if a later one cancels its worker. */
function waitForCommit(): Promise<void> {
  return new Promise((resolve) => {
    effect(function (this: { dispose(): void }) {
      if (draftSettings.value !== committedSettings.value) return;
      this.dispose();
      resolve();
    });
  });
}

const enqueueEncoding = createTaskQueue();

/** Encodes the maze of `snapshot`. Resolves to an empty string if a later edit replaces it before its turn. */
function encodeSnapshot(snapshot: EditSnapshot): Promise<string> {
  return enqueueEncoding(() =>
    snapshot === currentSnapshot.peek() ? editorWorker.call((api) => api.encodeMaze(snapshot.maze)) : '',
  );
}

/** Stores `snapshot` in the options, unless a later edit replaces it first. */
async function saveSnapshot(snapshot: EditSnapshot): Promise<void> {
  const { maze, start, finish, sourceOptions } = snapshot;
  await waitForPaint();
  const text = sourceOptions ? '' : await encodeSnapshot(snapshot);
  if (snapshot !== currentSnapshot.peek()) return;
  if (sourceOptions) setOptions(sourceOptions);
  else if (text) {
    const grid = gridOf(maze);
    // The endpoints are explicit, because an endpoint rule would select other cells after each edit.
    storeEditedMaze(maze, text, { start: grid.position(start), finish: grid.position(finish) });
    mazeKeys.set(snapshot, draftOptions.peek().edited as string);
  }
  await waitForCommit();
}

async function saveCurrentSnapshot(): Promise<void> {
  pendingSaveCount.value++;
  await runAndReportErrors(() => saveSnapshot(currentSnapshot.peek() as EditSnapshot));
  pendingSaveCount.value--;
}

export function recordEdit({ maze, start, finish }: EditSnapshot): void {
  dispatchEdit({ type: 'recordEdit', snapshot: { maze, start, finish } });
  saveCurrentSnapshot();
}

/** Undoes (`offset` -1) or redoes (`offset` 1) an edit. Returns false if there is none. */
export function moveInHistory(offset: -1 | 1): boolean {
  const previousSnapshot = currentSnapshot.peek();
  dispatchEdit({ type: 'selectEdit', index: (editHistory.peek()?.index ?? 0) + offset });
  if (currentSnapshot.peek() === previousSnapshot) return false;
  saveCurrentSnapshot();
  return true;
}

/**
 * Updates the history for `scene`, the current maze, which may have changed outside the editor. Back and Forward select
 * the matching snapshot, moved endpoints are an edit, and any other maze starts a new history.
 */
export function syncHistory({ maze, start, finish }: MazeScene): void {
  if (start === undefined || finish === undefined) return;
  // After Back, the options change before the maze has loaded, so they do not identify `scene`.
  const { edited }: AppOptions = JSON.parse(displayedMazeKey.peek());
  const mazeKey = edited ?? displayedMazeKey.peek();
  const isMatch = (snapshot: EditSnapshot): boolean =>
    mazeKeys.get(snapshot) === mazeKey && snapshot.start === start && snapshot.finish === finish;
  const previousSnapshot = currentSnapshot.peek();
  if (previousSnapshot && isMatch(previousSnapshot)) return;
  const index = editHistory.peek()?.snapshots.findIndex(isMatch) ?? -1;
  if (index >= 0) {
    dispatchEdit({ type: 'selectEdit', index });
    return;
  }
  const options = committedOptions.peek();
  const sourceOptions = edited ? undefined : { edited: undefined, start: options.start, finish: options.finish };
  const snapshot = { maze: toEditableMaze(maze), start, finish, sourceOptions };
  const hasSameWalls = previousSnapshot && mazeKeys.get(previousSnapshot) === mazeKey;
  mazeKeys.set(snapshot, mazeKey);
  dispatchEdit({ type: hasSameWalls ? 'recordEdit' : 'resetEdits', snapshot });
}
