import { type DecoyBias, decoyBiasSettings } from '../algorithms/decoy-bias.js';
import { verify } from '../analysis/verify.js';
import type { Algorithm, MazeGrid } from '../core/algorithm.js';
import { createMaze } from '../core/create-maze.js';
import { assertValidOption, quoteValue, SettingError } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import type { Maze } from '../core/maze.js';
import { assertKnownOptions, validateOptionValues } from '../core/schema/setting.js';
import { findSideToward } from '../core/topology.js';
import { createBoundedGrid, MAX_CELLS_WITH_FEATURES } from '../grids/size.js';
import { withMask } from '../masks/apply.js';
import { createMazeLinks, type Endpoint, getMaskBytes, gridOf } from '../maze/accessors.js';
import { resolveCell } from '../maze/adjacency.js';
import { createEmptyMaze } from '../maze/editing.js';
import { carvePuzzle } from '../puzzle/carve/carve-puzzle.js';
import { type Difficulty, difficultySettings } from '../puzzle/difficulty.js';
import { DEFAULT_DIFFICULTY } from '../puzzle/puzzle-algorithm.js';
import { deleteGenerationFields, SHAPE_SETTING_NAMES } from './apply-edit.js';

/** The options of `designPuzzle`. */
export interface DesignPuzzleOptions {
  /**
   * A grid such as `createSquareGrid(30, 20)`, or a maze whose grid and mask are used. It must have one floor and no
   * crossings.
   */
  readonly grid: Grid | Maze;
  /** The solution from start to finish: at least two distinct cells, each adjacent to the previous one. */
  readonly route: readonly Endpoint[];
  /**
   * The difficulty level, which determines the length and the branching of the decoys.
   *
   * @defaultValue `hard`
   */
  readonly difficulty?: Difficulty;
  /**
   * Whether the decoys resemble the solution (`none`), or head for the finish and the start (`goal`).
   *
   * @defaultValue `none`
   */
  readonly decoyBias?: DecoyBias;
  /**
   * A number, or text of 1 to 1000 characters. The same options and seed give the same maze.
   *
   * @defaultValue A random seed.
   */
  readonly seed?: string | number;
}

/** Returns the grid of the `grid` option with its mask, and throws if no puzzle can be designed on it. */
function resolveGrid(source: Grid | Maze): MazeGrid {
  const isMaze = Object(source).cells !== undefined && !Object(source).size;
  const maze = source as Maze;
  const grid = isMaze ? withMask(gridOf(maze), getMaskBytes(maze), maze.repairs) : (source as Grid);
  const { size, crossings } = isMaze ? { size: maze.grid, crossings: maze.crossings } : Object(grid);
  assertValidOption(size?.type, 'grid', 'a grid, such as createSquareGrid(20, 20), or a maze');
  assertValidOption(!grid.floor && !crossings?.length, 'grid', 'flat, without floors or crossings');
  createBoundedGrid(size, MAX_CELLS_WITH_FEATURES, 'a puzzle');
  const emptyMaze = createEmptyMaze(grid);
  const { regions } = verify({ ...emptyMaze, cells: createMazeLinks(emptyMaze).exits });
  assertValidOption(regions === 1, 'grid', `connected, but its mask has ${regions} regions`);
  return grid;
}

/** Returns the cell indexes of `route`, and throws unless it is a simple path of at least two cells. */
function resolveRoute(grid: Grid, route: readonly Endpoint[]): Int32Array {
  if (!(Array.isArray(route) || ArrayBuffer.isView(route)) || !(route.length >= 2))
    throw new SettingError('not-a-route', 'route', `must be an array of at least 2 cells, got ${quoteValue(route)}`);
  const maze = createEmptyMaze(grid);
  const cells = new Int32Array(route.length);
  const isOnRoute = new Uint8Array(grid.cellCount);
  for (let index = 0; index < route.length; index++) {
    const cell = resolveCell(maze, grid, `route[${index}]`, route[index]);
    const reason = isOnRoute[cell]
      ? `repeats cell ${cell} at index ${index}, which is also at index ${cells.indexOf(cell)}`
      : index > 0 &&
        findSideToward(grid, cells[index - 1], cell) < 0 &&
        `has cell ${cell} at index ${index}, which is not adjacent to the previous cell ${cells[index - 1]}`;
    if (reason) throw new SettingError('not-a-route', 'route', reason, { index });
    cells[index] = cell;
    isOnRoute[cell] = 1;
  }
  return cells;
}

/**
 * Designs a perfect maze around a given solution, with the decoys of the `puzzle` algorithm. The route may start and
 * end at any cell, and may enclose others.
 *
 * @param options - The grid and the route, and optionally the difficulty, the decoy bias and the seed.
 * @returns A new maze whose `start` and `finish` are the ends of `route`. It has no `algorithm` or `seed`, because
 *   those cannot reproduce it.
 * @throws SettingError `not-a-route`, with `details.index` if one cell is invalid; `outside-maze` or `not-a-cell` for a
 *   cell that the grid lacks; `bad-value` for another invalid option.
 */
export function designPuzzle(options: DesignPuzzleOptions): Maze {
  const schemas = { difficulty: difficultySettings.difficulty, ...decoyBiasSettings };
  assertKnownOptions({ ...schemas, grid: true, route: true, seed: true }, options);
  const { difficulty = DEFAULT_DIFFICULTY, decoyBias } = validateOptionValues(schemas, options);
  const grid = resolveGrid(options.grid);
  const route = resolveRoute(grid, options.route);
  const [start, finish] = [route[0], route[route.length - 1]];
  const parameters = { start: grid.position(start), finish: grid.position(finish), difficulty, decoyBias, route };
  const algorithm: Algorithm = {
    name: 'puzzle',
    description: { needs: 'neighbours', settings: {} },
    carve: (context) => carvePuzzle(context, parameters),
  };
  const maze = createMaze({ grid, algorithm, seed: options.seed });
  const puzzle = { ...maze, settings: maze.settings ?? (options.grid as Maze).settings, start, finish };
  deleteGenerationFields(puzzle, SHAPE_SETTING_NAMES);
  return puzzle;
}
