// Generates a new maze for one page of a project. The page's own maze supplies the grid and the options.

import { algorithms } from '../../algorithms/registry.js';
import type { Illustration } from '../../core/artwork.js';
import { MazeError, SettingError } from '../../core/errors.js';
import type { Maze } from '../../core/maze.js';
import { ILLUSTRATION_STYLE } from '../../formats/full-writer-input.js';
import { getSafeArea } from '../../formats/sheet/print-sizes.js';
import { MIN_CELLS_BY_LEVEL, selectLevel } from '../../formats/sheet/sizing/levels.js';
import type { MazeKind } from '../../formats/sheet/sizing/maze-kind.js';
import { findNearestSize, listSizeCandidates, MIN_CELL_COUNT } from '../../formats/sheet/sizing/size-candidates.js';
import type { Box } from '../../grids/box.js';
import type { GridName } from '../../grids/registry.js';
import { withMask } from '../../masks/apply.js';
import { gridOf } from '../../maze/accessors.js';
import { edgeOf } from '../../maze/outer-edge.js';
import { type GenerateOptions, generateSettings } from '../../options/generate-options.js';
import type { Difficulty } from '../../puzzle/difficulty.js';
import { getIllustration } from '../../render/illustration.js';
import { createMinPitchGetter } from '../fit-puzzles.js';
import { BookLayout } from '../layout.js';
import type { BookPlan } from '../plan.js';
import { countCells, PuzzleGenerator } from '../puzzle-generator.js';
import type { PuzzleSpec } from '../puzzle-specs.js';
import { canVaryGrid } from '../resolve-options.js';
import { MIN_LEVEL_CELL_FRACTION } from '../themes/fit-context.js';
import { IllustrationFitter } from '../themes/illustrations.js';
import type { NamedIllustration } from '../themes/theme.js';
import { encodeMaze, omitUndefined } from './create.js';
import { getMazeArea } from './page-fit.js';
import type { ProjectPuzzlePage } from './types.js';
import { decodePageMaze, type SolvedMaze } from './validate.js';

/** The lowest target cell count of a level, relative to that level's minimum. */
const LEVEL_CELL_COUNT_FACTOR = 1.3;
const EASY_CELL_COUNT = 90;

/** The options of a maze that describe its old grid or its old puzzle. */
const REPLACED_OPTIONS = ['invert', 'difficulty'];

export interface PuzzleChanges {
  readonly level?: Difficulty;
  /** The new artwork, or null for a plain maze. */
  readonly illustration?: NamedIllustration | null;
}

/** Returns the options with which `maze` was generated, apart from its grid. A maze without them gets a designed puzzle. */
function getMazeOptions({ algorithm = '', settings = {} }: Maze): GenerateOptions {
  if (settings.reveal) {
    const message =
      'the page cannot be regenerated, because a project does not store the shape that its solution reveals';
    throw new MazeError('conflict', message, { setting: 'reveal', other: 'project' });
  }
  const entries = Object.entries(settings).filter(
    ([name]) => Object.hasOwn(generateSettings, name) && !REPLACED_OPTIONS.includes(name),
  );
  return {
    ...Object.fromEntries(entries),
    algorithm: Object.hasOwn(algorithms, algorithm) ? algorithm : 'puzzle',
  } as GenerateOptions;
}

/** Returns the `options` that suit any grid. */
function omitGridOptions({ weave, rooms, prune, ...options }: GenerateOptions): GenerateOptions {
  return canVaryGrid(options) ? options : { algorithm: 'puzzle', keys: options.keys, braid: options.braid };
}

/** Throws if a maze of `cellCount` cells is too small for `level`. */
function assertLevelSupported(level: Difficulty, cellCount: number): void {
  const maxLevel = selectLevel(1, cellCount / MIN_LEVEL_CELL_FRACTION, Number.POSITIVE_INFINITY, level);
  if (maxLevel === level) return;
  const reason = `${level} needs more cells than fit on this page at its passage width; the highest level is ${maxLevel}`;
  throw new SettingError('level-too-high', 'level', reason, { value: level, fits: maxLevel });
}

/** Returns the artwork of an illustrated maze, as the input for a grid of another size. */
function extractIllustration(maze: Maze): Illustration | undefined {
  const shapes = getIllustration(maze)?.shapes;
  if (!shapes) return undefined;
  const coordinates = shapes.flatMap(({ rings }) => rings).flat();
  const [width, height] = [0, 1].map((axis) =>
    coordinates.reduce((max, coordinate, offset) => (offset % 2 === axis ? Math.max(max, coordinate) : max), 1),
  );
  return { width, height, shapes };
}

export class PageRegenerator {
  private readonly generator: PuzzleGenerator;

  constructor(private readonly plan: BookPlan) {
    this.generator = new PuzzleGenerator(
      plan.puzzles.length + 1,
      'size',
      plan.puzzles.map(({ maze }) => maze),
    );
  }

  /** Returns `page` with a maze that differs from all others in the book. */
  regenerate(page: ProjectPuzzlePage, seed: string, changes: PuzzleChanges = {}): ProjectPuzzlePage {
    const current = decodePageMaze(page);
    const { level = page.level, illustration } = changes;
    const { grid, mask } = current.maze;
    // A project does not store the image of a silhouette, so that keeps its size at every level.
    const isSilhouette = Boolean(mask ?? grid.mesh) && !getIllustration(current.maze);
    const keepsArtwork = illustration === undefined || (illustration === null && !mask && !grid.mesh);
    const keepsGrid = keepsArtwork && (level === page.level || isSilhouette || grid.wrap);
    const { maze, solution, ...fields } = keepsGrid
      ? this.generateOnSameGrid(current, level, seed)
      : this.generateOnNewGrid(page, level, seed, keepsArtwork ? undefined : illustration);
    if (MIN_CELLS_BY_LEVEL[level] > MIN_CELLS_BY_LEVEL[page.level]) assertLevelSupported(level, countCells(maze));
    return omitUndefined({ ...page, ...fields, level, maze: encodeMaze(maze, solution) });
  }

  private generateOnSameGrid({ maze, solution }: SolvedMaze, level: Difficulty, seed: string): SolvedMaze {
    // The mask of a pruned maze already lacks the pruned cells.
    const { prune, ...options } = getMazeOptions(maze);
    const { type, width, height, wrap } = maze.grid;
    const wholeGrid = gridOf({ grid: maze.grid, cells: maze.cells });
    const grid = maze.mask ? withMask(wholeGrid, maze.mask.slice(), maze.repairs) : wholeGrid;
    const [start, finish] = [solution[0], solution[solution.length - 1]].map((cell) => grid.position(cell));
    const gridOptions = { grid: type as GridName, width, height, wrap };
    const puzzleOptions = { ...options, ...gridOptions, difficulty: level, endpoints: true };
    const puzzle = this.generator.generatePuzzle(puzzleOptions, seed, grid, { start, finish });
    return prune ? { ...puzzle, maze: { ...puzzle.maze, settings: { ...puzzle.maze.settings, prune } } } : puzzle;
  }

  /** Generates a maze of another size or, if `newArtwork` is not undefined, with that artwork. */
  private generateOnNewGrid(
    page: ProjectPuzzlePage,
    level: Difficulty,
    seed: string,
    newArtwork: PuzzleChanges['illustration'],
  ): SolvedMaze & Pick<ProjectPuzzlePage, 'style' | 'illustration' | 'framed'> {
    const { maze, solution } = decodePageMaze(page);
    const isSameKind = newArtwork === undefined;
    const artwork = isSameKind ? extractIllustration(maze) : newArtwork;
    const options = isSameKind ? getMazeOptions(maze) : omitGridOptions(getMazeOptions(maze));
    const kind: MazeKind =
      isSameKind && !artwork
        ? { grid: maze.grid.type as GridName, style: page.style, weave: options.weave }
        : { grid: 'square' };
    const cellCount = level === page.level ? countCells(maze) : this.getLevelCellCount(level);
    const plainSpec = this.createPlainSpec(page, { ...kind, age: page.age }, cellCount, level);
    const spec = artwork ? this.createIllustratedSpec(page, plainSpec, artwork) : plainSpec;
    const endsInside = isSameKind && !options.keys && edgeOf(maze).outerSides(solution[solution.length - 1]) === 0;
    const position = { seed, index: page.tint ?? 0, isUpward: page.icons && Boolean(page.upward) };
    return {
      ...this.generator.prepareSpec(spec, { ...options, endpoints: endsInside && 'center' }, position)(seed),
      style: spec.kind.style,
      illustration: isSameKind ? page.illustration : newArtwork?.name,
      framed: (page.icons && !artwork && (page.framed || !isSameKind)) || undefined,
    };
  }

  /** Returns the median cell count of the book's puzzles at `level`, but at least one that suits the level. */
  private getLevelCellCount(level: Difficulty): number {
    const cellCounts = this.plan.puzzles.filter((puzzle) => puzzle.level === level).map(({ maze }) => countCells(maze));
    const median = cellCounts.sort((a, b) => a - b)[cellCounts.length >> 1];
    return Math.max(median ?? EASY_CELL_COUNT, LEVEL_CELL_COUNT_FACTOR * MIN_CELLS_BY_LEVEL[level]);
  }

  private getMazeArea({ icons, caption }: ProjectPuzzlePage, isFramed: boolean): Box {
    const { settings, insertedPages } = this.plan;
    const [slot] = new BookLayout(settings, settings.answersPerPage, insertedPages).getPuzzleSlots();
    return getMazeArea(slot, { scene: icons && { isFramed }, caption });
  }

  /** Returns the spec nearest to `cellCount` whose passages are wide enough for the book. */
  private createPlainSpec(page: ProjectPuzzlePage, kind: MazeKind, cellCount: number, level: Difficulty): PuzzleSpec {
    const area = getSafeArea(this.getMazeArea(page, true));
    const minPitch = createMinPitchGetter(this.plan.settings, {})(kind);
    const sizes = listSizeCandidates(kind, area.height / area.width, area, minPitch);
    const { size } = findNearestSize(sizes, Math.max(MIN_CELL_COUNT, cellCount));
    if (size) return { kind, size, level };
    const { paper } = this.plan.settings;
    throw new SettingError('no-room', 'paper', `${paper} leaves too little space for this maze`, { value: paper });
  }

  private createIllustratedSpec(
    page: ProjectPuzzlePage,
    plainSpec: PuzzleSpec,
    illustration: Illustration,
  ): PuzzleSpec {
    const { settings } = this.plan;
    const context = {
      bookOptions: settings,
      mazeOptions: {},
      mazeArea: this.getMazeArea(page, false),
      getMinPitch: createMinPitchGetter(settings, {}),
    };
    const fitter = new IllustrationFitter(context, { grid: 'organic', style: ILLUSTRATION_STYLE });
    const spec = fitter.tryFit(plainSpec, illustration);
    if (spec) return spec;
    const value = `${plainSpec.size.width}x${plainSpec.size.height}`;
    const reason =
      "has no room for a maze at this page's level and passage width; use an image with larger areas of one color";
    throw new SettingError('illustration-too-intricate', 'illustration', reason, { value });
  }
}
