// Keeps the other fields of a maze consistent with its edited walls.

import { markMaze } from '../analysis/marks.js';
import { solve } from '../analysis/solve.js';
import type { Maze } from '../core/maze.js';
import { pickDefinedFields } from '../maze/added-fields.js';
import { deleteSolution, type MutableMaze } from '../maze/editing.js';

/** The entries of `maze.settings` that describe the maze's shape, whatever its walls and endpoints are. */
export const SHAPE_SETTING_NAMES = ['maskText', 'textEnds', 'textLinks', 'prune'];

/** The entries of `maze.settings` that writers read, and that an edit does not invalidate. */
const RETAINED_SETTING_NAMES = [...SHAPE_SETTING_NAMES, 'entrances', 'x', 'y', 'braid', 'percolation', 'reveal'];

/** The entries of `maze.settings` from which a sheet derives the instructions for `maze.labels`. */
const LABEL_SETTING_NAMES = ['spell', 'countBy', 'countFrom', 'countTo', 'labels', 'math', 'questions'];

/** Deletes the fields from which `maze` could be generated again, except the `settings` in `settingNames`. */
export function deleteGenerationFields(maze: MutableMaze, settingNames: readonly string[]): void {
  const settings = pickDefinedFields(maze.settings ?? {}, settingNames);
  delete maze.algorithm;
  delete maze.seed;
  if (Object.keys(settings).length > 0) maze.settings = settings;
  else delete maze.settings;
}

/** Whether `maze.labels` are valid for `editedCells`: the solution and the exits of every question are unchanged. */
function areLabelsValid(maze: Maze, editedCells: Uint8Array): boolean {
  if (maze.labels?.some(({ cell, answers }) => answers && maze.cells[cell] !== editedCells[cell])) return false;
  const { start, finish } = markMaze(maze, { endpoints: true });
  return `${solve(maze, start, finish)}` === `${solve({ ...maze, cells: editedCells }, start, finish)}`;
}

/** Copies `editedCells` into `maze.cells`, and deletes the fields that no longer describe the maze. */
export function applyEdit(maze: MutableMaze, editedCells: Uint8Array): void {
  const endpointMaze = { ...maze };
  deleteSolution(endpointMaze);
  // Endpoints that `algorithm` and `settings` imply must be stored before those fields are deleted.
  const endpoints = markMaze(endpointMaze, maze.labels ? { endpoints: true } : {});
  const keepsLabels = maze.labels && areLabelsValid(endpointMaze, editedCells);
  Object.assign(maze, pickDefinedFields(endpoints, ['start', 'finish']));
  delete maze.solution;
  if (!keepsLabels) delete maze.labels;
  deleteGenerationFields(
    maze,
    keepsLabels ? [...RETAINED_SETTING_NAMES, ...LABEL_SETTING_NAMES] : RETAINED_SETTING_NAMES,
  );
  // In parsed JSON, `cells` is a plain array, which has no `set`.
  for (let cell = 0; cell < editedCells.length; cell++) maze.cells[cell] = editedCells[cell];
}
