import { MazeError, quoteValue, SettingError } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import type { Links } from '../core/links.js';
import type { Maze, MazeWithoutCells } from '../core/maze.js';
import type { Setting } from '../core/schema/setting.js';
import type { Position } from '../core/topology.js';
import { decorateGrid } from '../grids/decorations/registry.js';
import { getGridType, grids } from '../grids/registry.js';
import { createGrid } from '../grids/size.js';
import { createMaskedLinks } from '../masks/apply.js';
import type { Mask } from '../masks/mask.js';

/** A reference to a cell: its index, `[x, y]` or `[x, y, floor]`. */
export type Endpoint = number | Position;

const isArrayOrView = (list: unknown): boolean => Array.isArray(list) || ArrayBuffer.isView(list);

const isPositiveInteger = (value: number): boolean => Number.isInteger(value) && value > 0;

/**
 * Builds the grid of a maze, which gives the neighbours, coordinates and geometry of its cells.
 *
 * @param maze - A maze, or the parsed JSON of one.
 * @returns The grid, including its seams, floors and tunnels.
 * @throws MazeError `not-a-maze` if `maze` is malformed, or if its `cells` or `mask` do not match its grid.
 */
export function gridOf(maze: Maze): Grid {
  const { grid: size, cells, mask } = Object(maze) as Maze;
  const hasValidSize =
    size &&
    (size.type === 'graph' ? size.graph : Object.hasOwn(grids, size.type)) &&
    isPositiveInteger(size.width) &&
    isPositiveInteger(size.height);
  if (
    !hasValidSize ||
    (getGridType(size.type).hasMesh && !size.mesh) ||
    !isArrayOrView(cells) ||
    (mask && !isArrayOrView(mask))
  ) {
    throw new MazeError(
      'not-a-maze',
      `maze must be a Maze object with a valid grid and cells, got ${quoteValue(maze)}`,
    );
  }
  const grid = createGrid(size);
  const mismatchedArray = cells.length !== grid.cellCount ? cells : mask?.length !== grid.cellCount && mask;
  if (!mismatchedArray) return decorateGrid(grid, maze);
  const fieldName = mismatchedArray === cells ? 'maze.cells' : 'maze.mask';
  throw new MazeError(
    'not-a-maze',
    `${fieldName} must have ${grid.cellCount} entries, one per cell, got ${mismatchedArray.length}`,
  );
}

/** Validates `maze` and returns it with `cells` and `mask` as Uint8Arrays. In parsed JSON they are plain arrays. */
export function normalizeMaze(maze: Maze): Maze {
  gridOf(maze);
  const { cells, mask } = maze;
  if (cells instanceof Uint8Array && (!mask || mask instanceof Uint8Array)) return maze;
  return { ...maze, cells: new Uint8Array(cells), mask: getMaskBytes(maze) };
}

export function getMaskBytes({ mask }: MazeWithoutCells): Uint8Array | undefined {
  return !mask || mask instanceof Uint8Array ? mask : new Uint8Array(mask);
}

/** Returns the mask of the lowest floor, as a `mask` option that gives another maze the same shape. */
export function getFirstFloorMask({ grid: { width, height }, mask }: MazeWithoutCells): Mask | undefined {
  return mask && { width, height, cells: mask.slice(0, width * height) };
}

/** Returns the adjacency tables of the cells inside the mask, regardless of which walls are open. */
export function createMazeLinks(maze: Maze): Links {
  return createMaskedLinks({ grid: gridOf(maze), mask: getMaskBytes(maze) });
}

/** Whether `cell` is a valid cell index of `maze` and is inside its mask. */
export function hasCell(maze: Maze, cell: number): boolean {
  return Number.isInteger(cell) && cell >= 0 && cell < maze.cells.length && maze.mask?.[cell] !== 0;
}

export function createPositionSchema(): Setting<Position | undefined> {
  const isCoordinate = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;
  return {
    type: 'position',
    expects: 'X,Y or X,Y,FLOOR in non-negative integers, such as 3,0',
    default: undefined,
    accept: (value) =>
      Array.isArray(value) && (value.length === 2 || value.length === 3) && [...value].every(isCoordinate)
        ? ([...value] as unknown as Position)
        : undefined,
    fromText: (text) => (/^\s*\d+\s*(,\s*\d+\s*){1,2}$/.test(text) ? text.split(',').map(Number) : undefined),
  };
}

/**
 * Returns the index of the cell at `position`. Throws a SettingError for the option `name` if it is outside the maze.
 */
export function resolvePosition({ grid, mask }: MazeWithoutCells, name: string, position: Position): number {
  const [x, y, floor = 0] = position;
  const { type, width, height, floors = 1 } = grid;
  const cell = floor < floors ? createGrid(grid).cellAt(x, y, floor) : -1;
  if (cell >= 0 && mask?.[cell] !== 0) return cell;
  const rangeHint =
    floor >= floors
      ? `, whose highest floor is ${floors - 1}`
      : cell < 0 && getGridType(type).sizeUnit === 'cells' && (x >= width || y >= height)
        ? `, where X,Y ranges from 0,0 to ${width - 1},${height - 1}`
        : '';
  throw new SettingError('outside-maze', name, `(${position}) is outside the maze${rangeHint}`, {
    value: `${position}`,
  });
}

const positionSetting = createPositionSchema();

/**
 * Returns the cell index of `endpoint`. Throws a SettingError for the argument `name` if it is not a cell of the maze.
 */
export function validateEndpoint(maze: MazeWithoutCells, name: string, endpoint: Endpoint | undefined): number {
  const position = positionSetting.accept(endpoint);
  if (position) return resolvePosition(maze, name, position);
  const cell = endpoint as number;
  if (Number.isInteger(cell) && cell >= 0 && cell < createGrid(maze.grid).cellCount && maze.mask?.[cell] !== 0)
    return cell;
  const value = quoteValue(endpoint);
  throw new SettingError('not-a-cell', name, `must be the index of a cell of the maze or [x, y], got ${value}`, {
    value,
  });
}

export const hasIllustration = ({ grid }: Partial<Pick<Maze, 'grid'>>): boolean =>
  grid?.mesh?.artwork?.type === 'illustration';
