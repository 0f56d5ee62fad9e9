// The editing operations that can take longer than a frame.

import { expose } from 'comlink';
import { type Difficulty, designPuzzle, type Maze, regenerateArea } from 'mazewright';
import { encodeMaze } from '../../features/edited-maze/codec';
import { withSerializedErrors } from '../../store/maze/worker-client';

const editorWorkerApi = {
  encodeMaze: withSerializedErrors(encodeMaze),
  /** Returns the cells of a puzzle on the grid of `maze` whose solution is `route`. */
  designCells: withSerializedErrors(
    (maze: Maze, route: readonly number[], difficulty: Difficulty): Uint8Array =>
      designPuzzle({ grid: maze, route, difficulty }).cells,
  ),
  /** Returns the cells of `maze` with new walls between the cells of `area`. */
  regenerateCells: withSerializedErrors(
    (maze: Maze, area: readonly number[]): Uint8Array => regenerateArea(maze, area).cells,
  ),
};

export type EditorWorkerApi = typeof editorWorkerApi;

expose(editorWorkerApi);
