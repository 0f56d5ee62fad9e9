import { type MarkOptions, type Marks, markMaze, markSettings, withEndpointPositions } from '../analysis/marks.js';
import { findRouteToNearestGoal, solve } from '../analysis/solve.js';
import { type Statistics, statistics } from '../analysis/statistics.js';
import { MazeError } from '../core/errors.js';
import { validateOptionsObject, validateOptionValues } from '../core/schema/setting.js';
import { type Position, toPoint } from '../core/topology.js';
import { throwInvalidFile } from '../formats/shared/file-errors.js';
import { gridOf, resolvePosition } from '../maze/accessors.js';
import type { Assumptions, EndpointSource } from './assumptions.js';
import { cellOfSquare, getInnerMaze, squareOfCell } from './coordinates.js';
import { getBoxPointDistance } from './image/bounding-boxes.js';
import { type ParsedMaze, validateParsedMaze } from './parsed-maze.js';
import {
  completeEndpoints,
  isEndpointOrderUnknown,
  orientEndpoints,
  resolveEndpointSquare,
  resolveFloorTile,
  suggestEndpointSquares,
  throwUnclearEndpoints,
} from './resolve-endpoints.js';
import { GAP_DISTANCE } from './thresholds.js';

/** The result of `solveReading`. Positions are in the file's own squares: characters, tiles, pixels or cells. */
export interface SolveResult {
  /** Whether a route connects the start to a goal. */
  readonly solvable: boolean;
  /** The number of moves in `path`, or null if there is no route. */
  readonly steps: number | null;
  /** The positions on a shortest route, including both endpoints. Empty if there is no route. */
  readonly path: readonly Position[];
  /** The number of squares that the search visited. */
  readonly visited: number;
  /** The position of the start. */
  readonly start: Position;
  /** The nearest goal or, if none can be reached, the first. */
  readonly finish: Position;
  /** Whether an endpoint came from neither the options nor the file. */
  readonly isSuggested: boolean;
  /** Whether the route may run from the finish to the start, since nothing in the file establishes their order. */
  readonly isUnordered: boolean;
  /** The assumptions of the parsed maze, with the sources of the endpoints that were used. */
  readonly assumptions: Assumptions;
  /** The same endpoints and route as cells of the parsed `maze`, for any writer. */
  readonly marks: Marks;
}

/** The result of `measureReading`. */
export interface ParsedMazeStatistics extends Statistics {
  /**
   * The number of cells that were read as outside the maze. It includes sealed rooms, which look like holes in a mask.
   */
  readonly blankCells?: number;
  /** `loopAt` and `cutOffAt` in the file's own squares, where those are not the cells. */
  readonly inFile?: Pick<Statistics, 'loopAt' | 'cutOffAt'>;
}

/**
 * Tests whether a parsed maze has cells or tiles, which are needed to measure it or to convert it.
 *
 * @param parsedMaze - A result of `readMaze`.
 * @returns False for an image in which no grid was detected, whose `maze` has a cell for each floor pixel.
 */
export function hasGrid(parsedMaze: ParsedMaze): boolean {
  return !parsedMaze.picture || Boolean(parsedMaze.lattice);
}

/** Returns `parsedMaze`, or throws `no-grid` if it was read from an image without cells or tiles. */
export function validateHasGrid(parsedMaze: ParsedMaze): ParsedMaze {
  if (hasGrid(validateParsedMaze(parsedMaze))) return parsedMaze;
  throw new MazeError('no-grid', 'cannot measure or convert this image: no grid was detected');
}

/**
 * Throws if `path` crosses an annotation that may hide a wall. An annotation near either end of `path` is taken as a
 * marker.
 */
function assertNotOccluded({ picture }: ParsedMaze, path: readonly Position[]): void {
  if (!picture?.occlusions?.length) return;
  const { occlusions, passage } = picture;
  const endpointMargin = Math.ceil(GAP_DISTANCE * passage);
  const point = path
    .slice(endpointMargin, -endpointMargin)
    .find((point) => occlusions.some((box) => getBoxPointDistance(box, toPoint(point)) === 0));
  if (point)
    throwInvalidFile(
      `the path crosses a coloured region at ${point} that may hide a wall: use the image without it`,
      'painted-over',
    );
}

/**
 * Finds a shortest route through a parsed maze, in the file's own squares. The endpoints come from, in order of
 * precedence: `start` and `finish`; the rule named by `endpoints`; the file; a suggestion.
 *
 * @param reading - A result of `readMaze`.
 * @param options - The endpoints. `start` and `finish` are positions in the file's squares.
 * @returns The route and its endpoints. `solvable` is false if there is no route.
 * @throws MazeError `unclear-endpoints` if the endpoints cannot be determined, or `bad-file` if the route crosses a
 *   coloured region that may hide a wall.
 * @throws SettingError if `start` or `finish` is not on the floor.
 */
export function solveReading(reading: ParsedMaze, options: Omit<MarkOptions, 'solution'> = {}): SolveResult {
  const { maze, squares, lattice } = validateParsedMaze(reading);
  const validatedOptions = validateOptionValues(
    markSettings,
    withEndpointPositions(options, () => ({ grid: squares.maze.grid })),
  );
  const resolveEndpoint = (optionName: string, point: Position): number =>
    resolveEndpointSquare(reading, optionName, point);
  const orientedMaze = orientEndpoints(
    reading,
    squares.maze,
    { start: squares.start, finish: squares.goals[0] },
    validatedOptions,
  );
  const fileEndpoints =
    typeof validatedOptions.endpoints === 'string' ? { start: undefined, goals: [] } : orientedMaze.squares;
  let start = validatedOptions.start ? resolveEndpoint('start', validatedOptions.start) : fileEndpoints.start;
  let goals = validatedOptions.finish ? [resolveEndpoint('finish', validatedOptions.finish)] : fileEndpoints.goals;
  const getSource = (optionName: 'start' | 'finish', isInFile: boolean): EndpointSource =>
    // A MovingAI map has no endpoints, so its gaps only suggest them.
    validatedOptions[optionName]
      ? 'option'
      : (isInFile && reading.form !== 'map' && orientedMaze.assumptions[optionName]) || 'suggestion';
  const sources = { start: getSource('start', start !== undefined), finish: getSource('finish', goals.length > 0) };
  if (start === undefined || goals.length === 0) {
    // The only marker of an image may be either endpoint, so the error requests both.
    const needsStart = reading.picture ? !validatedOptions.start : start === undefined;
    if (!hasGrid(reading) || (squares.isUnclear && !validatedOptions.endpoints))
      throwUnclearEndpoints(reading, [needsStart && 'start', goals.length === 0 && 'finish']);
    const [suggestedStart, suggestedFinish] = suggestEndpointSquares(
      reading,
      start,
      goals[0],
      validatedOptions.endpoints,
    );
    start ??= suggestedStart;
    if (goals.length === 0) goals = [suggestedFinish];
  }
  const counters = { visited: 0 };
  // No side is open toward a wall, so the search can skip the mask test.
  const route = findRouteToNearestGoal({ ...squares.maze, mask: undefined }, start, goals, counters);
  const finish = route.at(-1) ?? goals[0];
  const [from, to] = [cellOfSquare(reading, start), cellOfSquare(reading, finish)];
  const grid = gridOf(squares.maze);
  const solvable = route.length > 0;
  const path = route.map((square) => grid.position(square));
  assertNotOccluded(reading, path);
  return {
    solvable,
    steps: solvable ? route.length - 1 : null,
    path,
    visited: counters.visited,
    start: grid.position(start),
    finish: grid.position(finish),
    isSuggested: Object.values(sources).includes('suggestion'),
    isUnordered: isEndpointOrderUnknown(reading, validatedOptions),
    assumptions: { ...reading.assumptions, ...sources },
    marks: { start: from, finish: to, ...(solvable && { solution: lattice ? solve(maze, from, to) : route }) },
  };
}

/**
 * Returns the marks with which to write a parsed maze. The file's own marks are kept unless `options` override them.
 *
 * @param reading - A result of `readMaze`.
 * @param options - The endpoints, and whether to include the solution. `start` and `finish` are positions in
 *   `reading.maze`.
 * @returns The start, the finish and the solution, as cell indexes of `reading.maze`.
 * @throws MazeError `no-grid` for an image without cells or tiles.
 * @throws SettingError if `start` or `finish` is not on the floor.
 */
export function markReading(reading: ParsedMaze, options: MarkOptions = {}): Marks {
  const { maze, marks, hasCells, squares } = validateHasGrid(reading);
  const validatedOptions = validateOptionValues(
    markSettings,
    withEndpointPositions(options, () => ({ grid: maze.grid })),
  );
  const showsSolution = options.solution ?? Boolean(marks.solution);
  if (
    !validatedOptions.endpoints &&
    !validatedOptions.start &&
    !validatedOptions.finish &&
    (!showsSolution || marks.solution)
  ) {
    return showsSolution ? marks : { start: marks.start, finish: marks.finish };
  }
  const resolveEndpoint = (optionName: string, point: Position): number =>
    (hasCells ? resolvePosition : resolveFloorTile)(maze, optionName, point);
  const fileEndpoints =
    typeof validatedOptions.endpoints === 'string' ? {} : orientEndpoints(reading, maze, marks, validatedOptions).marks;
  const from = validatedOptions.start ? resolveEndpoint('start', validatedOptions.start) : fileEndpoints.start;
  let to = validatedOptions.finish ? resolveEndpoint('finish', validatedOptions.finish) : fileEndpoints.finish;
  if (validatedOptions.start && !validatedOptions.finish && fileEndpoints === marks && squares.goals.length > 1) {
    const goals = squares.goals.map((goal) => cellOfSquare(reading, goal));
    to = findRouteToNearestGoal(maze, from as number, goals).at(-1) ?? to;
  }
  const endpointPair = completeEndpoints(getInnerMaze(reading), from, to, validatedOptions.endpoints);
  const [start, finish] = [endpointPair.start, endpointPair.finish].map((cell) => gridOf(maze).position(cell));
  return markMaze(maze, { start, finish, solution: showsSolution });
}

/**
 * Computes the statistics of a parsed maze, as the `stats` command does.
 *
 * @param reading - A result of `readMaze`.
 * @param options - The endpoints. `start` and `finish` are positions in `reading.maze`.
 * @returns The statistics of `reading.maze`, with the positions of a loop and of an unreachable cell also in the file's
 *   squares.
 * @throws MazeError `no-grid` for an image without cells or tiles.
 * @throws SettingError if `start` or `finish` is not on the floor.
 */
export function measureReading(reading: ParsedMaze, options: Omit<MarkOptions, 'solution'> = {}): ParsedMazeStatistics {
  const { maze, squares, lattice } = validateHasGrid(reading);
  const baseStatistics = statistics(
    getInnerMaze(reading),
    markReading(reading, { ...validateOptionsObject(options), solution: false }),
  );
  const hasInferredMask = maze.mask && reading.hasCells && reading.form !== 'json';
  const mazeStatistics = hasInferredMask
    ? { ...baseStatistics, blankCells: maze.cells.length - baseStatistics.cells }
    : baseStatistics;
  if (!lattice || mazeStatistics.perfect) return mazeStatistics;
  const [loopAt, cutOffAt] = [mazeStatistics.loopAt, mazeStatistics.cutOffAt].map(
    (point) => point && gridOf(squares.maze).position(squareOfCell(reading, gridOf(maze).cellAt(...point))),
  );
  return { ...mazeStatistics, inFile: { loopAt, cutOffAt } };
}
