// Validates named options, maps them to a grid, an algorithm and transforms, and runs the same stages as `createMaze`.

import { markMaze, withEndpointPositions } from '../analysis/marks.js';
import type { MazeGrid, Recorder } from '../core/algorithm.js';
import { runStages } from '../core/create-maze.js';
import { throwInvalidArgument } from '../core/errors.js';
import type { Maze } from '../core/maze.js';
import { drawSeed } from '../core/random/seed.js';
import { assertKnownOptions, validateOptionValues } from '../core/schema/setting.js';
import { findLabelOption } from '../puzzle/labels/label-options.js';
import type { LabelKind } from '../puzzle/labels/label-strategy.js';
import type { PenaltyFunction } from '../puzzle/selection.js';
import { generateLabelled, type UnlabelledGenerator } from './generate-labelled.js';
import {
  type coreGenerateSettings,
  type GenerateOptions,
  type GenerateValues,
  resolveAlgorithmName,
} from './generate-options.js';
import { assertOptionConstraints, buildGrid } from './grid-from-options.js';
import { getAlgorithm, getTransforms } from './values-by-name.js';

/** Builds the grid for validated option values. */
export type GridBuilder = (values: GenerateValues) => MazeGrid;

function generateUnlabelled(
  table: typeof coreGenerateSettings,
  createMazeGrid: GridBuilder,
  options: GenerateOptions,
  recorder?: Recorder,
  getPenalty?: PenaltyFunction,
): Maze {
  // Called only if `start` or `finish` is a cell index, which needs the grid's size to be converted to a position.
  const createSizeOnlyMaze = (): Pick<Maze, 'grid'> => ({
    grid: createMazeGrid(validateOptionValues(table, { ...options, start: undefined, finish: undefined })).size,
  });
  const values = validateOptionValues(table, withEndpointPositions(options, createSizeOnlyMaze));
  values.algorithm = resolveAlgorithmName(options);
  assertOptionConstraints(values);
  return runStages(
    createMazeGrid(values),
    getAlgorithm(values, getPenalty),
    values.seed ?? drawSeed(),
    getTransforms(values, getPenalty),
    recorder,
  );
}

/**
 * Generates a maze without marks. The caller supplies its features, so that a bundle contains only those.
 *
 * @param table - The schemas of the accepted options.
 * @param labelKind - Places the labels, if `options` request any.
 * @param createMazeGrid - Builds the grid. Label placement may call it for several sizes.
 */
export function runNamedOptions(
  table: typeof coreGenerateSettings,
  labelKind: LabelKind,
  options: GenerateOptions,
  recorder?: Recorder,
  createMazeGrid: GridBuilder = buildGrid,
): Maze {
  assertKnownOptions(table, options);
  if (recorder !== undefined && typeof recorder !== 'function')
    throwInvalidArgument('recorder', 'a function', recorder);
  const labelOption = findLabelOption(options);
  const generateMaze: UnlabelledGenerator = (...args) => generateUnlabelled(table, createMazeGrid, ...args);
  return labelOption
    ? generateLabelled(options, labelOption, labelKind, generateMaze, recorder)
    : generateMaze(options, recorder);
}

/** Returns `maze` with the marks that `options` request stored on it. */
export function withRequestedMarks(maze: Maze, { endpoints, start, finish, solution }: GenerateOptions): Maze {
  const isMarked = endpoints || solution || (start ?? finish) !== undefined;
  return isMarked ? { ...maze, ...markMaze(maze, { endpoints, start, finish, solution }) } : maze;
}
