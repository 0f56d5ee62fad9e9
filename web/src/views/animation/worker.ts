import { expose } from 'comlink';
import { type Marks, type Maze, markMaze, type SolverName, solve } from 'mazewright';
import { recordGeneration, recordSearch } from 'mazewright/internal';
import { loadGenerateOptions } from '../../store/maze/load-generate-options';
import { createMazeOverlays } from '../../store/maze/overlays';
import { withSerializedErrors } from '../../store/maze/worker-client';
import type { AppOptions } from '../../store/options';

const animationWorkerApi = {
  recordGeneration: withSerializedErrors(async (appOptions: AppOptions) =>
    recordGeneration(await loadGenerateOptions(appOptions)),
  ),

  /** Records one search per solver. `markMaze` chooses any endpoint that `requestedEndpoints` omits. */
  recordSearches: withSerializedErrors((maze: Maze, requestedEndpoints: Marks, solverNames: readonly SolverName[]) => {
    const endpoints = markMaze(maze, {
      endpoints: true,
      start: requestedEndpoints.start,
      finish: requestedEndpoints.finish,
    });
    return {
      annotations: createMazeOverlays(maze, endpoints),
      shortestStepCount: solve(maze, endpoints.start, endpoints.finish).length - 1,
      recordings: solverNames.map((name) => recordSearch(maze, endpoints, name)),
    };
  }),
};

export type AnimationWorkerApi = typeof animationWorkerApi;

expose(animationWorkerApi);
