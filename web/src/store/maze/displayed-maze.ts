import { signal } from '@preact/signals';
import { createMaze, createSquareGrid, gridOf, type Maze, markSettings, sizeSetting, wilson } from 'mazewright';
import type { MazeScene, SceneAnnotations } from '../../canvas/scene';
import { loadImage } from '../../features/artwork/load-image';
import { prefetchPermission } from '../../shell/prefetch';
import { isMenuView } from '../../shell/view-names';
import { isEncodedMask } from '../mask-codec';
import { type AppOptions, pickSchemaValues, selectWallOptions } from '../options';
import { mazeSchema } from '../schema';
import { serializeError } from '../serialized-error';
import { addValidator, committedOptions, dispatchReplace } from '../store';
import type { MazeWorkerApi } from './worker';
import { WorkerClient } from './worker-client';

/** The cell limit for generating on the main thread. A maze of this size with default options takes 1 to 2 ms. */
const MAX_MAIN_THREAD_CELLS = 10_000;

/** The worker that generates the current maze and keeps it for later requests. */
const mazeWorker = new WorkerClient<MazeWorkerApi>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** The displayed maze with its grid and overlays. It keeps its value until the next maze is ready. */
export const displayedMaze = signal<MazeScene | undefined>(undefined);
export const isGeneratingMaze = signal(false);

/** The JSON of the options that determined the walls of the displayed maze. Equal keys mean equal walls. */
export const displayedMazeKey = signal('');
let displayedMarksKey = '';

/** The maze that the worker has stored or is generating, with the JSON of its options. */
let workerMaze: { mazeKey: string; maze: Promise<Maze>; edited?: string } | undefined;
let pendingRequest: { requestKey: string; result: Promise<() => void> } | undefined;

function selectMarkOptions(appOptions: AppOptions): AppOptions {
  const { heat, view, endpoints } = appOptions;
  // `icons` implies `endpoints`, because icons are drawn at the endpoints. So does a photograph, as in the library.
  const markOptions = {
    ...pickSchemaValues(appOptions, markSettings),
    ...(appOptions.icons || appOptions.photo ? { endpoints: endpoints || true } : {}),
  };
  if (view === 'edit') return { ...markOptions, endpoints: endpoints || true };
  return view === 'play' ? { ...markOptions, endpoints: endpoints || true, solution: false } : { ...markOptions, heat };
}

/** Resolves to the maze for `mazeKey` (its options as JSON), and ensures that the worker has that maze stored. */
function loadMazeInWorker(mazeKey: string): Promise<Maze> {
  if (workerMaze?.mazeKey === mazeKey) return workerMaze.maze;
  const options: AppOptions = JSON.parse(mazeKey);
  // Between two edits the worker has no long task, and a restart would delay saving each edit.
  if (!(options.edited && workerMaze?.edited)) mazeWorker.cancel();
  // If the maze is already displayed, as after a rejected change, send it to the worker instead of regenerating it.
  const reusableMaze = mazeKey === displayedMazeKey.peek() && displayedMaze.peek()?.maze;
  const maze = mazeWorker.call(async (api) => {
    const existingMaze =
      reusableMaze ||
      (options.edited && (await (await import('../../features/edited-maze/storage')).loadEditedMaze(options.edited)));
    if (!existingMaze) return api.generateMaze(await loadImage(options));
    // A later request may have finished loading first.
    if (reusableMaze || workerMaze?.mazeKey === mazeKey) await api.storeMaze(existingMaze);
    return existingMaze;
  });
  workerMaze = { mazeKey, maze, edited: options.edited };
  return maze;
}

/**
 * Resolves to the distance in steps from each cell of the displayed maze to the cell `finish`. First restores that maze
 * in the worker, which may have lost it after a rejected change.
 */
export async function fetchDistancesToFinish(finish: number): Promise<Int32Array> {
  await loadMazeInWorker(displayedMazeKey.peek());
  return mazeWorker.call((api) => api.computeDistances(finish));
}

/** Generates the maze and its overlays in the worker. Resolves to a callback that displays them. */
async function generateInWorker(mazeKey: string, marksKey: string): Promise<() => void> {
  const mazePromise = loadMazeInWorker(mazeKey);
  const maze = await mazePromise;
  // A newer request has replaced the worker's maze, so the result of this one is unused.
  if (workerMaze?.maze !== mazePromise) return () => {};
  const overlays: SceneAnnotations = await mazeWorker.call((api) => api.computeOverlays(JSON.parse(marksKey)));
  return () => displayMaze(maze, overlays, mazeKey, marksKey);
}

function displayMaze(maze: Maze, overlays: SceneAnnotations, mazeKey: string, marksKey: string): void {
  const previousScene = displayedMaze.peek();
  displayedMaze.value = { maze, grid: previousScene?.maze === maze ? previousScene.grid : gridOf(maze), ...overlays };
  displayedMazeKey.value = mazeKey;
  displayedMarksKey = marksKey;
  clearPendingRequest();
}

/**
 * Generates the first maze on the main thread, so that it does not wait for the worker's large script. Returns the
 * callback that displays it, or undefined unless the maze is small and has only `seed` and `size` set.
 */
function generateInitialMaze(mazeKey: string, marksKey: string): (() => void) | undefined {
  const {
    seed,
    size = sizeSetting.default,
    ...otherOptions
  }: AppOptions = { ...JSON.parse(mazeKey), ...JSON.parse(marksKey) };
  if (displayedMaze.peek() || !seed || Object.keys(otherOptions).length > 0) return undefined;
  if (size.width * size.height > MAX_MAIN_THREAD_CELLS) return undefined;
  const maze = createMaze({ grid: createSquareGrid(size.width, size.height), algorithm: wilson, seed });
  // Start the worker once background loading is allowed, so that it is ready for the first change.
  prefetchPermission.then(() => {
    if (!workerMaze && mazeKey === displayedMazeKey.peek()) loadMazeInWorker(mazeKey);
  });
  return () => displayMaze(maze, {}, mazeKey, marksKey);
}

function clearPendingRequest(): void {
  pendingRequest = undefined;
  isGeneratingMaze.value = false;
}

/**
 * Starts generating the maze for `appOptions`, and resolves to a callback that displays it. Returns undefined if that
 * maze is already displayed or a menu view is active.
 */
export function validateMazeOptions(appOptions: AppOptions): Promise<() => void> | undefined {
  if (isMenuView(appOptions.view)) {
    if (pendingRequest) {
      mazeWorker.terminate();
      workerMaze = undefined;
    }
    clearPendingRequest();
    return undefined;
  }
  const { edited } = appOptions;
  const [mazeKey, marksKey] = [edited ? { edited } : selectWallOptions(appOptions), selectMarkOptions(appOptions)].map(
    (options) => JSON.stringify(options),
  );
  if (mazeKey === displayedMazeKey.peek() && marksKey === displayedMarksKey) {
    loadMazeInWorker(mazeKey);
    clearPendingRequest();
    return undefined;
  }
  const displayInitialMaze = generateInitialMaze(mazeKey, marksKey);
  if (displayInitialMaze) return Promise.resolve(displayInitialMaze);
  const requestKey = mazeKey + marksKey;
  if (pendingRequest?.requestKey === requestKey) return pendingRequest.result;
  isGeneratingMaze.value = true;
  const result = generateInWorker(mazeKey, marksKey).catch(async (error) => {
    if (pendingRequest?.result === result) {
      workerMaze = undefined;
      clearPendingRequest();
    }
    const serializedError = serializeError(error);
    if (serializedError.code !== 'too-big-for-page') throw serializedError;
    // If the module cannot be fetched, the error has no command.
    const cliFallback = await import('./cli-fallback').catch(() => undefined);
    throw { ...serializedError, command: cliFallback?.suggestCliCommand(appOptions, serializedError) };
  });
  pendingRequest = { requestKey, result };
  return result;
}

/**
 * If `maskText`, `sheetAge` or an artwork is set without `size`, stores the computed size, so that the form and the URL show it.
 */
function storeDerivedSize(): void {
  const { mask, maskText, sheetAge, size } = committedOptions.peek();
  const grid = displayedMaze.peek()?.maze.grid;
  if (grid && !size && (maskText || grid.mesh?.artwork || (sheetAge && !isEncodedMask(mask))))
    dispatchReplace({ type: 'setOptions', changes: { size: { width: grid.width, height: grid.height } } });
}

/** Registers the store validator that regenerates the displayed maze when its options change. */
export function startMazeSync(): void {
  displayedMaze.subscribe(storeDerivedSize);
  addValidator({
    validate: validateMazeOptions,
    fallbackKeys: ['edited', 'mask', 'maskText', 'illustration', 'photo', ...Object.keys(mazeSchema)],
  });
}
