// Determines the start and finish of a parsed maze, from the options, the file or a suggestion.

import type { Endpoints } from '../analysis/endpoints.js';
import { findFarthestPairInTree } from '../analysis/farthest-pair.js';
import { type MarkOptions, type Marks, markMaze } from '../analysis/marks.js';
import { solve } from '../analysis/solve.js';
import { SettingError } from '../core/errors.js';
import type { Maze } from '../core/maze.js';
import { type Position, toPoint } from '../core/topology.js';
import { OptionHintError } from '../formats/shared/file-errors.js';
import { gridOf, hasCell, resolvePosition } from '../maze/accessors.js';
import { formatEvidence } from './assumptions.js';
import { cellOfSquare, getInnerMaze, isInsideLattice, squareOfCell } from './coordinates.js';
import { findNearestFloor, getEuclideanDistance } from './floor-map.js';
import type { Lattice, ParsedMaze } from './parsed-maze.js';

/**
 * Returns the index of the tile at `point`. Throws a SettingError for `optionName` if it is a wall or outside the maze.
 * `lattice` distinguishes the margin from the walls.
 */
export function resolveFloorTile(tiles: Maze, optionName: string, point: Position, lattice?: Lattice): number {
  const [x, y] = point;
  const tile = gridOf(tiles).cellAt(x, y);
  const isInside = tile >= 0 && (!lattice || isInsideLattice(lattice, [x, y]));
  if (!isInside || hasCell(tiles, tile)) return resolvePosition(tiles, optionName, point);
  throw new SettingError('inside-wall', optionName, `(${x},${y}) must be on the floor, but is inside a wall`, {
    value: `${x},${y}`,
  });
}

/**
 * Returns the index of the square at `point`. In an image without an axis-aligned lattice, the detected floor is inset
 * from the walls, so `point` snaps to the nearest floor.
 */
export function resolveEndpointSquare(
  { maze, squares, lattice, hasCells, picture }: ParsedMaze,
  optionName: string,
  point: Position,
): number {
  if (picture && !point.at(2) && (!lattice || lattice.perspective)) {
    const { grid, mask } = squares.maze;
    const nearest = findNearestFloor({ ...grid, floor: mask as Uint8Array }, toPoint(point), 1 + picture.passage / 4);
    if (nearest !== undefined) return nearest;
    throw new SettingError('outside-maze', optionName, `(${point}) must be on a passage of the maze`, {
      value: `${point}`,
    });
  }
  return lattice || !hasCells
    ? resolveFloorTile(squares.maze, optionName, point, lattice)
    : resolvePosition(maze, optionName, point);
}

/** Returns `parsedMaze` with its start and finish swapped, or unchanged unless it has a start and exactly one goal. */
function swapEndpoints(parsedMaze: ParsedMaze): ParsedMaze {
  const { marks, squares, assumptions } = parsedMaze;
  if (squares.start === undefined || squares.goals.length !== 1) return parsedMaze;
  const solution = marks.solution?.toReversed();
  return {
    ...parsedMaze,
    marks: { start: marks.finish, finish: marks.start, ...(solution && { solution }) },
    squares: { ...squares, start: squares.goals[0], goals: [squares.start] },
    assumptions: { ...assumptions, start: assumptions.finish, finish: assumptions.start },
  };
}

/**
 * Whether a route connects the first tile of a tile grid to its last. These are the conventional endpoints of a grid
 * without a border.
 */
function isCornerToCorner({ form, squares: { maze } }: ParsedMaze): boolean {
  const lastTile = maze.cells.length - 1;
  return form === 'blocks' && hasCell(maze, 0) && hasCell(maze, lastTile) && solve(maze, 0, lastTile).length > 0;
}

/**
 * Returns both endpoints as cells, choosing the missing ones by `rule`. If both are missing and no rule is named, it
 * prefers a connected pair.
 */
export function completeEndpoints(
  maze: Maze,
  start: number | undefined,
  finish: number | undefined,
  rule: MarkOptions['endpoints'],
): Endpoints {
  const [from, to] = [start, finish].map((cell) => (cell === undefined ? cell : gridOf(maze).position(cell)));
  const endpointPair = markMaze(maze, { endpoints: rule || true, start: from, finish: to });
  if (from || to || typeof rule === 'string') return endpointPair;
  const hasRoute =
    endpointPair.start !== endpointPair.finish && solve(maze, endpointPair.start, endpointPair.finish).length > 0;
  if (hasRoute || !maze.cells.some(Boolean)) return endpointPair;
  const farthestPair = findFarthestPairInTree(maze);
  return { start: Math.min(farthestPair.from, farthestPair.to), finish: Math.max(farthestPair.from, farthestPair.to) };
}

/** Returns the squares [start, finish], choosing whichever of `start` and `goal` is undefined by `rule`. */
export function suggestEndpointSquares(
  parsedMaze: ParsedMaze,
  start: number | undefined,
  goal: number | undefined,
  rule: MarkOptions['endpoints'],
): number[] {
  const usesCorners = !rule && isCornerToCorner(parsedMaze);
  if (usesCorners && start === undefined && goal === undefined) return [0, parsedMaze.squares.maze.cells.length - 1];
  const [from, to] = [start, goal].map((square) => (square === undefined ? square : cellOfSquare(parsedMaze, square)));
  const endpointPair = completeEndpoints(getInnerMaze(parsedMaze), from, to, usesCorners ? 'corners' : rule);
  return [endpointPair.start, endpointPair.finish].map((cell) => squareOfCell(parsedMaze, cell));
}

/** Whether both endpoints come from the file, and nothing determines which of them is the start. */
export function isEndpointOrderUnknown({ squares }: ParsedMaze, { start, finish, endpoints }: MarkOptions): boolean {
  return Boolean(squares.isUnordered) && !start && !finish && typeof endpoints !== 'string';
}

/**
 * If the file does not determine the order of `endpoints`, orders them so that the one nearer to the `start` or
 * `finish` option has that role.
 */
export function orientEndpoints(
  parsedMaze: ParsedMaze,
  maze: Maze,
  endpoints: Marks,
  { start, finish }: { start?: Position; finish?: Position },
): ParsedMaze {
  const point = start ?? finish;
  if (!parsedMaze.squares.isUnordered || !point) return parsedMaze;
  const [startDistance, finishDistance] = [endpoints.start, endpoints.finish].map((endpoint) =>
    getEuclideanDistance(toPoint(point), toPoint(gridOf(maze).position(endpoint as number))),
  );
  return startDistance < finishDistance === Boolean(start) ? parsedMaze : swapEndpoints(parsedMaze);
}

/**
 * Throws `unclear-endpoints`.
 *
 * @param missingOptions - The options to request from the user; `false` entries are ignored.
 */
export function throwUnclearEndpoints(
  { picture, squares }: ParsedMaze,
  missingOptions: readonly (string | false)[],
): never {
  const evidence = formatEvidence(squares.unexplained ?? []);
  const reason = evidence
    ? `the start and the finish are ambiguous, because the file has other possible endpoints (${evidence})`
    : `could not detect both a start and a finish in the ${picture ? 'image' : 'file'}`;
  const optionNames = missingOptions.filter((name) => name !== false);
  throw new OptionHintError(
    'unclear-endpoints',
    (formatName) => `${reason}: pass ${optionNames.map(formatName).join(' and ')} as X,Y${picture ? ' in pixels' : ''}`,
    evidence ? { evidence } : {},
  );
}
