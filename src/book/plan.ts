import { isDesignedAlgorithm } from '../algorithms/registry.js';
import { findDeepBranches } from '../analysis/deep-branches.js';
import { estimateGreedyEffort } from '../analysis/greedy-effort.js';
import { endpointSettings, withEndpointPositions } from '../analysis/marks.js';
import { computeRouteStatistics } from '../analysis/route-statistics.js';
import { computeStrategyWaste, createCellDistanceFunction } from '../analysis/solving-effort.js';
import { verify } from '../analysis/verify.js';
import { batchSeed } from '../batch/seed.js';
import { SettingError, throwInvalidArgument } from '../core/errors.js';
import type { Maze } from '../core/maze.js';
import { drawSeed } from '../core/random/seed.js';
import { assertKnownOptions, validateOptionValues } from '../core/schema/setting.js';
import { createGrid, type GridSize } from '../grids/size.js';
import { hasLocks } from '../maze/game-features.js';
import { findArtworkOption } from '../options/artwork-options.js';
import { type GenerateOptions, generateSettings, resolveMazeSize } from '../options/generate-options.js';
import { type Difficulty, difficulties } from '../puzzle/difficulty.js';
import { findLabelOption } from '../puzzle/labels/label-options.js';
import type { StyleName } from '../render/options.js';
import { throwLabelsUnsupported } from '../render/unsupported-features.js';
import { findDesignAbove, isBalancedPuzzle } from './balanced-puzzles.js';
import { arrangeBook } from './fit-puzzles.js';
import { getSizeOptionName } from './layout-errors.js';
import { countCells, PuzzleGenerator } from './puzzle-generator.js';
import type { PuzzleSpec } from './puzzle-specs.js';
import { resolveBookOptions } from './resolve-options.js';
import { type BookOptions, type BookOptionValues, type BookProgressCallback, bookSettings } from './settings.js';
import { assignScenes } from './themes/assign-scenes.js';
import type { LoadedTheme, PuzzleScene } from './themes/theme.js';
import { readEarlierVolumes } from './volumes.js';
import { type BookWarnings, collectBookWarnings } from './warnings.js';

/** One puzzle of a planned book. */
export interface BookPuzzle {
  /** Position in the book, starting at 1. */
  readonly number: number;
  /** The difficulty level. */
  readonly level: Difficulty;
  /** The generated maze. */
  readonly maze: Maze;
  /** Index of the start cell. */
  readonly start: number;
  /** Index of the finish cell. */
  readonly finish: number;
  /** Cell indexes of the solution, from `start` to `finish`. */
  readonly solution: readonly number[];
  /** If set, overrides the book's `style` for this puzzle. */
  readonly style?: StyleName;
  /** The age in years that the puzzle suits, which selects its wall thickness. Set only if `age` is a range. */
  readonly age?: number;
  /** The icons and the caption. Set only in a book with a theme. */
  readonly scene?: PuzzleScene;
  /** The text above a project's puzzle that has no `scene`. */
  readonly caption?: string;
  /** The emoji or the file name of the maze's illustration. */
  readonly illustration?: string;
  /** Selects the pale floor color of a children's book. The default is `number`. */
  readonly tint?: number;
}

/** A page that a project inserts between its puzzles. `image` is the content of an image file. */
export type InsertedPage = {
  /** The number of puzzles before this page. */
  readonly precedingPuzzleCount: number;
} & (
  | { readonly type: 'text' | 'certificate'; readonly heading: string; readonly text: string }
  | { readonly type: 'image'; readonly image: Uint8Array; readonly caption: string }
);

/** The content of a book as plain data. `planBook` creates it, and the book writers take it as input. */
export interface BookPlan {
  /** The validated book options, with defaults applied. */
  readonly settings: BookOptionValues & { readonly answersPerPage: number };
  /** The seed that reproduces this plan. */
  readonly seed: string;
  /** Number of pages, excluding the cover. */
  readonly pageCount: number;
  /** The puzzles in page order. */
  readonly puzzles: readonly BookPuzzle[];
  /** The position of the book in its series. The default is 1. */
  readonly volume?: number;
  /** For each entry of a project's `pages`, the number of the printed page that shows it. */
  readonly pageNumbers?: readonly number[];
  /** A project's other pages, in order. */
  readonly insertedPages?: readonly InsertedPage[];
  /** The font of the text, which replaces `host.font`. */
  readonly font?: Uint8Array;
  /** The image file for the front cover, unless `writeCover` is given another. */
  readonly coverPicture?: Uint8Array;
  /** Differences between the requested book and this plan. */
  readonly remarks: BookWarnings;
}

const MAX_BOOK_CELL_COUNT = 2 ** 25;

const mazeSettings = { ...generateSettings, ...endpointSettings };

function assertCellCountLimit(specs: readonly PuzzleSpec[]): void {
  const cellCount = specs.reduce((sum, { size }) => sum + createGrid(size).cellCount, 0);
  if (cellCount <= MAX_BOOK_CELL_COUNT) return;
  const reason = `${specs.length} results in ${cellCount} cells at these sizes, which exceeds the limit of ${MAX_BOOK_CELL_COUNT} cells per book`;
  throw new SettingError('book-too-large', 'count', reason, { value: specs.length, limit: MAX_BOOK_CELL_COUNT });
}

/**
 * Estimates how many cells a person visits: the solution length plus the number of cells on wrong branches. Puzzles with
 * a goal bias are designed for a greedy solver, so they are graded for one.
 */
function estimateVisitedCells(maze: Maze, solution: readonly number[]): number {
  if (hasLocks(maze) || !verify(maze).perfect) return solution.length;
  const deepBranches = findDeepBranches(maze, solution);
  const wasted =
    maze.settings?.decoyBias === 'goal'
      ? estimateGreedyEffort(solution, deepBranches, createCellDistanceFunction(maze)).wasted
      : Math.min(...computeStrategyWaste(maze, solution, deepBranches));
  return solution.length + wasted * countCells(maze);
}

/**
 * Returns the grid size that all puzzles share, which is needed to interpret a numeric `start` or `finish`. Throws if
 * the puzzles differ in size.
 */
function getSharedGridSize(options: BookOptions): GridSize {
  if ((options.width ?? options.height) !== undefined && !options.grids && !options.shapes)
    return resolveMazeSize(options);
  const name = typeof options.start === 'number' ? 'start' : 'finish';
  throw new SettingError(
    'not-a-cell',
    name,
    `must be [x, y] in a book whose puzzles differ in size, got ${options[name]}`,
  );
}

/**
 * Generates the puzzles of a book, all distinct and in ascending order of difficulty. The same options and seed give
 * the same plan.
 *
 * @param options - Book options, and `generate` options that apply to every puzzle. With a `theme` or emoji `shapes`,
 *   pass the result of `prepareBook`.
 * @param onProgress - Called with the stage `making` after each puzzle.
 * @returns The plan, for `writeBook`, `writeCover`, `writeBookPictures` and `previewBook`.
 * @throws SettingError if an option is invalid, or if the puzzles do not fit on the pages.
 */
export function planBook(options: BookOptions = {}, onProgress?: BookProgressCallback): BookPlan {
  assertKnownOptions({ ...bookSettings, ...mazeSettings, excludeProjects: true }, options);
  if (findLabelOption(options)) throwLabelsUnsupported('a book');
  const artworkOption = findArtworkOption(options);
  if (artworkOption)
    throw new SettingError('not-for-format', artworkOption, 'is not supported in a book: list the images in a theme', {
      format: 'book',
    });
  if (Number(options.floors) > 1)
    throw new SettingError('not-for-format', 'floors', `is not supported in a book, got ${options.floors}`, {
      format: 'book',
    });
  if (options.unicursal) {
    const reason = 'is not supported in a book: difficulty levels require junctions, and a unicursal maze has none';
    throw new SettingError('conflict', 'unicursal', reason, { other: 'difficulty' });
  }
  if (onProgress && typeof onProgress !== 'function') throwInvalidArgument('onProgress', 'a function', onProgress);
  const validatedEntries = Object.entries(
    validateOptionValues(
      mazeSettings,
      withEndpointPositions(options, () => ({ grid: getSharedGridSize(options) })),
    ),
  );
  const mazeOptions: GenerateOptions = Object.fromEntries(
    validatedEntries.filter(([name]) => Object(options)[name] !== undefined),
  );
  mazeOptions.algorithm ??= 'puzzle';
  const bookOptions = resolveBookOptions(options, mazeOptions);
  const { ageKinds: _kinds, illustrationKind: _kind, ...values } = bookOptions;
  const isDesigned = isDesignedAlgorithm(mazeOptions.algorithm);
  const seed = `${mazeOptions.seed ?? drawSeed()}`;
  const [layout, plainSpecs] = arrangeBook(bookOptions, mazeOptions);
  assertCellCountLimit(plainSpecs);
  const theme = bookOptions.theme as LoadedTheme | undefined;
  const {
    nextVolume: volume,
    mazes: excludedMazes,
    themePageUseCounts,
  } = readEarlierVolumes(options.excludeProjects, theme);
  const puzzlesSeed = volume > 1 ? `${seed} volume ${volume}` : seed;
  const specs = theme
    ? assignScenes(plainSpecs, bookOptions, mazeOptions, layout, puzzlesSeed, themePageUseCounts)
    : plainSpecs;
  const generator = new PuzzleGenerator(
    values.count,
    bookOptions.minSize ? 'minSize' : (getSizeOptionName(bookOptions, mazeOptions) ?? 'paper'),
    excludedMazes,
  );
  const isBalanced = isBalancedPuzzle(mazeOptions);
  // The kinds of an age profile have their own `weave`.
  const sharedOptions = bookOptions.ageKinds ? { ...mazeOptions, weave: undefined } : mazeOptions;
  const maxScoreByLevel: number[] = [];
  const generatedPuzzles = specs.map((spec, index) => {
    const { kind, level, scene } = spec;
    const puzzleSeed = batchSeed(puzzlesSeed, index + 1);
    const generatePuzzle = generator.prepareSpec(spec, sharedOptions, {
      seed: puzzleSeed,
      index,
      isUpward: scene?.isUpward,
    });
    const levelIndex = difficulties.indexOf(level);
    const design = findDesignAbove(isBalanced ? (maxScoreByLevel[levelIndex - 1] ?? -1) : -1, (attempt) => {
      const { maze, solution } = generatePuzzle(attempt === 0 ? puzzleSeed : `${puzzleSeed} design ${attempt}`);
      const score = isDesigned
        ? estimateVisitedCells(maze, solution)
        : computeRouteStatistics(maze, solution).difficulty;
      return { maze, solution, score };
    });
    maxScoreByLevel[levelIndex] = Math.max(maxScoreByLevel[levelIndex] ?? 0, design.score);
    onProgress?.('making', index + 1, values.count);
    return { kind, level, isUpward: scene?.isUpward, ...design };
  });
  // Reorder the mazes by ascending score, but only among puzzles with the same kind and direction and, for designed
  // puzzles, the same level.
  generatedPuzzles.sort((a, b) => a.score - b.score);
  const puzzles = specs.map(({ kind, level, scene, artwork }, index): BookPuzzle => {
    const [{ maze, solution }] = generatedPuzzles.splice(
      generatedPuzzles.findIndex(
        (puzzle) =>
          puzzle.kind === kind && puzzle.isUpward === scene?.isUpward && (!isDesigned || puzzle.level === level),
      ),
      1,
    );
    const [start, finish] = [solution[0], solution[solution.length - 1]];
    return {
      number: index + 1,
      level,
      maze,
      start,
      finish,
      solution,
      ...(kind.style && { style: kind.style }),
      ...(kind.age && { age: kind.age }),
      ...(scene && { scene }),
      ...(artwork?.illustration.name && { illustration: artwork.illustration.name }),
    };
  });
  return {
    settings: { ...values, answersPerPage: layout.answersPerPage },
    seed,
    volume,
    pageCount: layout.pageCount,
    puzzles,
    remarks: collectBookWarnings(specs, plainSpecs[plainSpecs.length - 1].level, bookOptions, mazeOptions),
  };
}
