import { expose } from 'comlink';
import { type Maze, markMaze, type Statistics, statistics } from 'mazewright';
import { generateMarked } from 'mazewright/internal';
import { loadGenerateOptions } from '../../store/maze/load-generate-options';
import { withSerializedErrors } from '../../store/maze/worker-client';
import type { AppOptions } from '../../store/options';

export interface MazeSample {
  readonly maze: Maze;
  readonly statistics: Statistics;
}

const workerApi = {
  computeStatistics: withSerializedErrors(statistics),
  /**
   * Generates a maze and computes its statistics for the endpoints in `markOptions`, or else for the default endpoints.
   */
  generateSample: withSerializedErrors(
    async (mazeOptions: AppOptions, markOptions: AppOptions): Promise<MazeSample> => {
      const maze = generateMarked(await loadGenerateOptions(mazeOptions));
      const { start, finish } = markMaze(maze, {
        ...markOptions,
        endpoints: markOptions.endpoints || true,
        solution: false,
      });
      return { maze, statistics: statistics(maze, { start, finish }) };
    },
  ),
};

export type StatisticsWorkerApi = typeof workerApi;

expose(workerApi);
