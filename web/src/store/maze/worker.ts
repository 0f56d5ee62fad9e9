import { expose, transfer } from 'comlink';
import { distances, type Marks, type Maze, MazeError, markMaze } from 'mazewright';
import { generateMarked } from 'mazewright/internal';
import type { SceneAnnotations } from '../../canvas/scene';
import type { AppOptions } from '../options';
import { loadGenerateOptions } from './load-generate-options';
import { createMazeOverlays } from './overlays';
import { withSerializedErrors } from './worker-client';

let storedMaze: Maze;

/** Returns the marks of `storedMaze`, without a solution if no route exists, which is possible in an edited maze. */
function computeMarks(options: AppOptions): Marks {
  try {
    return markMaze(storedMaze, options);
  } catch (error) {
    if (!(error instanceof MazeError && error.code === 'no-route')) throw error;
    return markMaze(storedMaze, { ...options, endpoints: options.endpoints || true, solution: false });
  }
}

const mazeWorkerApi = {
  generateMaze: withSerializedErrors(async (appOptions: AppOptions): Promise<Maze> => {
    storedMaze = generateMarked(await loadGenerateOptions(appOptions));
    return storedMaze;
  }),

  storeMaze(maze: Maze): void {
    storedMaze = maze;
  },

  /** Returns the endpoints, solution and heat map of `storedMaze`. */
  computeOverlays: withSerializedErrors(({ heat, ...marks }: AppOptions): SceneAnnotations => {
    const overlays = createMazeOverlays(storedMaze, computeMarks(marks), heat);
    return transfer(overlays, overlays.colors ? [overlays.colors.buffer] : []);
  }),

  /** Returns the distance in steps from each cell of `storedMaze` to the cell `finish`, ignoring locks. */
  computeDistances: withSerializedErrors((finish: number): Int32Array => {
    const cellDistances = distances({ ...storedMaze, locks: [] }, finish);
    return transfer(cellDistances, [cellDistances.buffer]);
  }),
};

export type MazeWorkerApi = typeof mazeWorkerApi;

expose(mazeWorkerApi);
