// Generates a maze with letters, numbers or questions along its solution and decoys in the wrong branches.

import { isDesignedAlgorithm } from '../algorithms/registry.js';
import { markMaze } from '../analysis/marks.js';
import type { Recorder } from '../core/algorithm.js';
import { SettingError, throwOptionConflict } from '../core/errors.js';
import { ownsWall } from '../core/links.js';
import type { Maze } from '../core/maze.js';
import { drawSeed } from '../core/random/seed.js';
import { getNonDefaultValues, validateOptionValues } from '../core/schema/setting.js';
import { createBoundedGrid, createGrid, formatSizeOption } from '../grids/size.js';
import { createMazeLinks, gridOf } from '../maze/accessors.js';
import { listSides } from '../puzzle/labels/forks.js';
import { withDefaultSize } from '../puzzle/labels/label-size.js';
import type { LabelKind } from '../puzzle/labels/label-strategy.js';
import type { PenaltyFunction } from '../puzzle/selection.js';
import { type GenerateOptions, resolveAlgorithmName, resolveExplicitSize } from './generate-options.js';

/**
 * Generates a maze without labels. If it compares several candidates, it prefers those for which `getPenalty` returns
 * the lowest value.
 */
export type UnlabelledGenerator = (options: GenerateOptions, recorder?: Recorder, getPenalty?: PenaltyFunction) => Maze;

const MAX_LABELLED_CELLS = 2 ** 14;

export const isMinLengthError = (error: unknown): boolean =>
  error instanceof SettingError && error.setting === 'minLength';

/**
 * Throws because the solution is too short for the labels. The error suggests the first larger size for which `options`
 * succeed.
 */
function throwSizeTooSmall(
  options: GenerateOptions,
  optionName: string,
  labelCount: number,
  tryGenerate: (options: GenerateOptions) => unknown,
): never {
  const size = resolveExplicitSize(options);
  // A per-cell mask cannot be scaled, so the larger sizes are tried without it.
  const mask = Object(options.mask).cells ? undefined : options.mask;
  for (let largerSize = size; createGrid(largerSize).cellCount <= MAX_LABELLED_CELLS; ) {
    largerSize = { ...size, width: Math.ceil(1.2 * largerSize.width), height: Math.ceil(1.2 * largerSize.height) };
    if (!tryGenerate({ ...options, mask, width: largerSize.width, height: largerSize.height })) continue;
    const [value, sufficientSize] = [size, largerSize].map(formatSizeOption);
    const reason = `(${value}) is too small for ${labelCount} labels along the solution; use ${sufficientSize}`;
    throw new SettingError('too-small-for-labels', 'size', reason, { value, count: labelCount, fits: sufficientSize });
  }
  throw new SettingError('conflict', optionName, 'needs a longer solution than the requested endpoints allow', {
    other: 'endpoints',
  });
}

/** Emits an `open` or `close` event for each wall that differs between `before` and `after`. */
function emitWallChanges(before: Maze, after: Maze, recorder: Recorder): void {
  const links = createMazeLinks(before);
  before.cells.forEach((openSides, cell) => {
    for (const side of listSides(openSides ^ after.cells[cell])) {
      if (ownsWall(links, cell, side)) recorder((openSides >> side) & 1 ? 'close' : 'open', cell, side);
    }
  });
}

/** Generates a maze with labels. `optionName` is the option that requests them, one of `LABEL_OPTION_NAMES`. */
export function generateLabelled(
  userOptions: GenerateOptions,
  optionName: string,
  { settings, createStrategy }: LabelKind,
  generateMaze: UnlabelledGenerator,
  recorder?: Recorder,
): Maze {
  const values = validateOptionValues(settings, userOptions);
  const algorithm = resolveAlgorithmName(userOptions);
  const seed = userOptions.seed ?? drawSeed();
  // Forks are edited only in a designed puzzle without `weave`: other algorithms' output must stay unchanged, and a
  // crossing needs all its passages.
  const canEditForks = isDesignedAlgorithm(algorithm) && !userOptions.weave;
  const { labelCount, defaultCellCount, adaptForks, getPenalty, createLabels } = createStrategy(
    values,
    canEditForks,
    `${seed}`,
    userOptions,
  );
  if (Number(userOptions.maxLength) <= labelCount) throwOptionConflict(optionName, 'maxLength');

  const needsMinLength = !userOptions.reveal && !(Number(userOptions.minLength) > labelCount);
  const options = {
    ...withDefaultSize(userOptions, defaultCellCount),
    algorithm,
    seed,
    ...(needsMinLength && { minLength: labelCount + 1 }),
  };
  createBoundedGrid(resolveExplicitSize(options), MAX_LABELLED_CELLS, 'a maze with labels');
  const findSolution = (maze: Maze): readonly number[] => markMaze(maze, { ...userOptions, solution: true }).solution;
  /** Returns the maze with its labels, or undefined if the labels do not fit. */
  const tryGenerate = (options: GenerateOptions, recorder?: Recorder): Maze | undefined => {
    let original: Maze;
    try {
      original = generateMaze(options, recorder, getPenalty);
    } catch (error) {
      if (options.minLength !== userOptions.minLength && isMinLengthError(error)) return undefined;
      throw error;
    }
    const route = findSolution(original);
    const adapted = canEditForks && adaptForks?.(original, route);
    // An endpoint rule that searches for a long route may choose a different one in the modified maze.
    const maze = adapted && String(findSolution(adapted)) === String(route) ? adapted : original;
    const labels = createLabels(maze, route);
    if (!labels) return undefined;
    if (recorder) emitWallChanges(original, maze, recorder);
    const [start, finish] = [route[0], route[route.length - 1]].map((cell) => gridOf(maze).position(cell));
    const endpointPositions = maze.settings?.start && { start, finish };
    return {
      ...maze,
      settings: {
        ...maze.settings,
        ...Object(endpointPositions),
        ...getNonDefaultValues(settings, values, userOptions),
      },
      labels,
    };
  };
  return (
    tryGenerate(options, recorder) ??
    throwSizeTooSmall({ ...options, reveal: undefined, minLength: labelCount + 1 }, optionName, labelCount, tryGenerate)
  );
}
