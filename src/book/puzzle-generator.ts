// Generates the mazes of a book, and retries any maze that has too few junctions or duplicates an earlier one.

import { isDesignedAlgorithm } from '../algorithms/registry.js';
import { markMaze } from '../analysis/marks.js';
import { computeRouteStatistics } from '../analysis/route-statistics.js';
import { batchSeed } from '../batch/seed.js';
import type { MazeGrid } from '../core/algorithm.js';
import { SettingError } from '../core/errors.js';
import { getWallMidpoint } from '../core/grid-geometry.js';
import type { Maze } from '../core/maze.js';
import { validateOptionValues } from '../core/schema/setting.js';
import type { Point } from '../core/topology.js';
import { MIN_CELL_COUNT } from '../formats/sheet/sizing/size-candidates.js';
import { generateUnmarked } from '../generate-any.js';
import { computeGridBounds, getBoxCenter } from '../grids/box.js';
import { grids } from '../grids/registry.js';
import { gridOf } from '../maze/accessors.js';
import { computeLayoutHash } from '../maze/layout-hash.js';
import { commonSettings, type GenerateOptions } from '../options/generate-options.js';
import { buildGrid } from '../options/grid-from-options.js';
import { countMazeCells } from '../puzzle/selection.js';
import { isBalancedPuzzle, selectOppositeEndpoints } from './balanced-puzzles.js';
import type { PuzzleSpec } from './puzzle-specs.js';
import { selectThemeEndpoints } from './themes/theme-endpoints.js';

/**
 * Attempts after this many ignore `difficulty`, because selection by difficulty yields only a subset of the mazes of a
 * very small size.
 */
const MAX_ATTEMPTS_WITH_DIFFICULTY = 8;
const MAX_ATTEMPTS = 2000;
const MAX_ATTEMPTS_WITHOUT_JUNCTIONS = 200;

/**
 * Minimum number of junctions on the solution of a maze with at least MIN_CELL_COUNT cells. A smaller maze needs
 * proportionally fewer.
 */
export const MIN_JUNCTION_COUNT = 2;

/**
 * Maximum cell count for detecting mirrored or rotated duplicates. In larger mazes they are too improbable to check
 * for.
 */
const MAX_CELLS_FOR_SYMMETRY_CHECK = 40;

/**
 * Factor applied to coordinates before rounding. The irregular value keeps the coordinates of regular grids away from
 * rounding ties.
 */
const COORDINATE_SCALE = 97.31;

/** Options that can prevent junctions. An error names the first one that is set. */
const JUNCTION_LIMITING_OPTIONS = ['prune', 'maxLength', 'finish', 'start', 'mask'] as const;

export const countCells = ({ cells, mask }: Maze): number => countMazeCells({ mask, cellCount: cells.length });

/** Returns a key that is equal for mazes whose walls are reflections or 90-degree rotations of each other. */
function getSymmetricKey(maze: Maze): string {
  const grid = gridOf(maze);
  const [centerX, centerY] = getBoxCenter(computeGridBounds(grid, maze.mask));
  const passages = [...maze.cells.entries()].flatMap(([cell, openSides]) =>
    grid
      .sides(cell)
      .filter((side) => openSides & (1 << side))
      .map((side): Point => {
        const [x, y] = getWallMidpoint(grid.wall(cell, side));
        return [Math.round(COORDINATE_SCALE * (x - centerX)), Math.round(COORDINATE_SCALE * (y - centerY))];
      }),
  );
  const keys = [1, -1].flatMap((signX) =>
    [1, -1].flatMap((signY) => [
      passages.map(([x, y]) => `${signX * x},${signY * y}`),
      passages.map(([x, y]) => `${signX * y},${signY * x}`),
    ]),
  );
  return keys.map((points) => points.sort().join(' ')).sort()[0];
}

/**
 * Generates one maze. Appends the puzzle size to a `minLength` or `maxLength` error, because sizes vary within a book.
 */
function generateMaze(options: GenerateOptions, grid?: MazeGrid): Maze {
  try {
    return generateUnmarked(options, undefined, grid);
  } catch (error) {
    if (!(error instanceof SettingError) || !['minLength', 'maxLength'].includes(error.setting)) throw error;
    const reason = `${error.reason}, in a puzzle of ${options.width}x${options.height} cells`;
    throw new SettingError(error.code, error.setting, reason, error.details);
  }
}

/** Returns a key that is equal for two mazes that count as the same puzzle. */
function getMazeKey(maze: Maze): string {
  const cellCount = countCells(maze);
  // Allow reflections below MIN_CELL_COUNT: only the user can set such a size, and it has few distinct mazes.
  const isSymmetryChecked = cellCount >= MIN_CELL_COUNT && cellCount <= MAX_CELLS_FOR_SYMMETRY_CHECK;
  return `${maze.grid.type} ${isSymmetryChecked ? getSymmetricKey(maze) : `${maze.grid.width} ${computeLayoutHash(maze)}`}`;
}

/** What determines the endpoints of a puzzle, apart from its grid. */
interface PuzzlePosition {
  readonly seed: string;
  readonly index: number;
  /** Whether the route leads upward, or undefined if the puzzle has no icons. */
  readonly isUpward?: boolean;
}

export class PuzzleGenerator {
  private readonly usedKeys: Set<string>;
  /** The organic grids that have been built, by mask and then by size. They are slow to build, and sizes repeat. */
  private readonly meshGridCache = new Map<GenerateOptions['mask'], Map<string, MazeGrid>>();

  /**
   * `puzzleCount` is the number of puzzles in the book. `sizeOptionName` is the option that an error names if the size
   * is too small for junctions. No puzzle equals one of `excludedMazes`.
   */
  constructor(
    private readonly puzzleCount: number,
    private readonly sizeOptionName: string,
    excludedMazes: readonly Maze[],
  ) {
    this.usedKeys = new Set(excludedMazes.map(getMazeKey));
  }

  /** Builds the grid and selects the endpoints of `spec`, and returns a function that generates its puzzle for a seed. */
  prepareSpec(
    spec: PuzzleSpec,
    mazeOptions: GenerateOptions,
    { seed, index, isUpward }: PuzzlePosition,
  ): (seed: string) => { maze: Maze; solution: readonly number[] } {
    const { kind, size, level, artwork } = spec;
    const hasIcons = isUpward !== undefined;
    const options = {
      ...mazeOptions,
      grid: kind.grid,
      mask: kind.mask,
      weave: kind.weave ?? mazeOptions.weave,
      width: size.width,
      height: size.height,
      difficulty: level,
      endpoints: mazeOptions.endpoints || (grids[kind.grid].sizeUnit === 'rings' && !hasIcons ? 'center' : true),
      illustration: artwork?.illustration,
    } satisfies GenerateOptions;
    const hasThemeEndpoints = hasIcons || artwork;
    if (!hasThemeEndpoints && !isBalancedPuzzle(mazeOptions)) return (seed) => this.generatePuzzle(options, seed);
    const grid = artwork?.grid ?? this.getGrid(options);
    const endpoints = hasThemeEndpoints
      ? selectThemeEndpoints(grid, options, spec, index, Boolean(isUpward))
      : selectOppositeEndpoints(grid, options, seed);
    return (seed) => this.generatePuzzle(options, seed, grid, endpoints);
  }

  private getGrid(options: GenerateOptions): MazeGrid {
    const values = validateOptionValues(commonSettings, options);
    if (!grids[values.grid].hasMesh) return buildGrid(values);
    const gridsBySize = this.meshGridCache.get(options.mask) ?? new Map<string, MazeGrid>();
    const key = `${values.width}x${values.height} ${values.wrap} ${values.invert}`;
    const grid = gridsBySize.get(key) ?? buildGrid(values);
    this.meshGridCache.set(options.mask, gridsBySize.set(key, grid));
    return grid;
  }

  /**
   * Returns a maze that has junctions on its solution and differs from all mazes returned before.
   *
   * @param bookEndpoints - The endpoints that the book selects. An error never names them, as the user did not set them.
   */
  generatePuzzle(
    requestedOptions: GenerateOptions,
    seed: string,
    grid?: MazeGrid,
    bookEndpoints?: Pick<GenerateOptions, 'start' | 'finish'>,
  ): { maze: Maze; solution: readonly number[] } {
    const options = { ...requestedOptions, ...bookEndpoints };
    const algorithm = isDesignedAlgorithm(options.algorithm) && !options.reveal ? 'wilson' : options.algorithm;
    let attemptsWithoutJunctions = 0;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const attemptOptions =
        attempt < MAX_ATTEMPTS_WITH_DIFFICULTY
          ? options
          : { ...options, algorithm, difficulty: undefined, decoyBias: undefined };
      const maze = generateMaze({ ...attemptOptions, seed: attempt === 0 ? seed : batchSeed(seed, attempt) }, grid);
      const { solution } = markMaze(maze, { ...options, solution: true });
      const cellCount = countCells(maze);
      const minJunctionCount = Math.floor(MIN_JUNCTION_COUNT * Math.min(1, cellCount / MIN_CELL_COUNT));
      if (computeRouteStatistics(maze, solution).decisions < minJunctionCount) {
        if (++attemptsWithoutJunctions < MAX_ATTEMPTS_WITHOUT_JUNCTIONS) continue;
        const optionName = JUNCTION_LIMITING_OPTIONS.find((name) => requestedOptions[name]) ?? this.sizeOptionName;
        const reason = `leaves fewer than ${minJunctionCount} junctions on the solution of a ${options.width}x${options.height} puzzle`;
        throw new SettingError('too-few-junctions', optionName, reason);
      }
      attemptsWithoutJunctions = 0;
      const key = getMazeKey(maze);
      if (this.usedKeys.has(key)) continue;
      this.usedKeys.add(key);
      return { maze, solution };
    }
    const [value, found] = [this.puzzleCount, this.usedKeys.size];
    const reason = `(${value}) exceeds the number of distinct puzzles found at this size (${found})`;
    throw new SettingError('too-few-mazes', 'count', reason, { value, found });
  }
}
