import { type Marks, validateMarks } from '../../analysis/marks.js';
import { SettingError, throwInvalidArgument } from '../../core/errors.js';
import type { Maze } from '../../core/maze.js';
import { decodeUtf8Chunks, isBytes } from '../../core/utils/bytes.js';
import { getGridType } from '../../grids/registry.js';
import { createBoundedGrid, parseGridSize } from '../../grids/size.js';
import { pickDefinedFields } from '../../maze/added-fields.js';
import type { MutableMaze } from '../../maze/editing.js';
import { closeWindowBorder, findInvalidWall } from '../../maze/invalid-wall.js';
import { throwInvalidFile } from '../shared/file-errors.js';
import { readAddedGridFields, readAddedMazeFields } from './read-added-fields.js';
import { type JsonFields, parseJsonFields } from './read-fields.js';
import { readGraphSize } from './read-graph.js';
import { validateIntegers } from './read-numbers.js';

function readCellBytes(fieldPath: string, values: readonly unknown[], cellCount: number, maxValue: number): Uint8Array {
  if (values.length !== cellCount)
    throwInvalidFile(`${fieldPath} must have one entry per cell (${cellCount}), got ${values.length}`);
  return new Uint8Array(validateIntegers(fieldPath, values, maxValue));
}

function buildMaze(file: JsonFields): Maze {
  const { type, width, height } = file.grid;
  const size =
    type === 'graph' ? readGraphSize(file) : readAddedGridFields(parseGridSize({ grid: type, width, height }), file);
  if (getGridType(size.type).hasMesh && !size.mesh)
    throwInvalidFile(`grid.type "${type}" requires grid.mesh and version 2`);
  const { cellCount, sideCount } = createBoundedGrid(size);
  const cells = readCellBytes('cells', file.cells, cellCount, 2 ** sideCount - 1);
  const mask = file.mask && readCellBytes('mask', file.mask, cellCount, 1);
  if (mask && !mask.includes(1)) throwInvalidFile('mask must include at least one cell, got only zeros');
  const { algorithm, seed, settings } = file;
  const maze: MutableMaze = { grid: size, cells };
  if (mask) maze.mask = mask;
  if (algorithm) maze.algorithm = algorithm;
  if (seed?.toString()) maze.seed = `${seed}`;
  if (settings) maze.settings = settings;
  return readAddedMazeFields(maze, file);
}

export interface ParsedJson {
  readonly maze: Maze;
  /** A copy of `maze` whose outward sides are closed, if it is a window of an endless maze. Otherwise `maze` itself. */
  readonly closedMaze: Maze;
  readonly marks: Marks;
}

export function parseJson(json: string | object): ParsedJson {
  const file = parseJsonFields(json);
  try {
    const maze = buildMaze(file);
    const closedMaze = closeWindowBorder(maze);
    const invalidWall = findInvalidWall(closedMaze);
    if (invalidWall)
      throwInvalidFile(invalidWall.message, invalidWall.neighbour === undefined ? 'invalid' : 'sides-disagree');
    const solution = file.solution ? validateIntegers('solution', file.solution, maze.cells.length - 1) : undefined;
    const marks = validateMarks(maze, { start: file.start ?? undefined, finish: file.finish ?? undefined, solution });
    return { maze, closedMaze, marks };
  } catch (error) {
    // The invalid value comes from the file, not from the caller's options, so report it as a file error.
    if (error instanceof SettingError) throwInvalidFile(error.message);
    throw error;
  }
}

/**
 * Parses a maze in Mazewright's `json` format.
 *
 * @param json - The JSON as a string, as UTF-8 bytes, or as a parsed object.
 * @returns The maze, with the `start`, `finish` and `solution` that the JSON stores.
 * @throws MazeError if `json` is not a valid maze, or has a newer format version.
 */
export function fromJson(json: string | object): Maze {
  if (typeof json !== 'string' && Object(json) !== json)
    throwInvalidArgument('json', 'a string, a Uint8Array or an object', json);
  const { maze, marks } = parseJson(isBytes(json) ? decodeUtf8Chunks([json]) : json);
  return Object.assign(maze, pickDefinedFields(marks, ['start', 'finish', 'solution']));
}
