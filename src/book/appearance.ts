// Colors, wall thicknesses and cover content of a book. The PDF writer and the SVG preview share this module, so it
// must not import the PDF library.

import { markMaze } from '../analysis/marks.js';
import { batchSeed } from '../batch/seed.js';
import type { Geometry } from '../core/grid-geometry.js';
import type { Maze } from '../core/maze.js';
import {
  getArrowMargin,
  getDefaultWallThickness,
  getWallThicknessForAge,
  toPrintPoints,
} from '../formats/sheet/print-sizes.js';
import type { WriteOptionValues } from '../formats/writer-input.js';
import { generate } from '../generate.js';
import type { Box } from '../grids/box.js';
import { gridOf } from '../maze/accessors.js';
import { getAgeProfile } from '../render/age-profiles.js';
import { getColorLuma, TRANSPARENT, toGrayscaleColor } from '../render/color.js';
import type { Icon } from '../render/icons/icon.js';
import { getIllustration } from '../render/illustration.js';
import { getPassageForPitch, type LayoutGeometry } from '../render/layout.js';
import { getStyleGeometry } from '../render/styles/proportions.js';
import { rotateForVolume } from './cover/volume-variation.js';
import { fitLargePrintWall } from './large-print.js';
import type { BookPlan, BookPuzzle } from './plan.js';
import { paperStocks } from './print-on-demand.js';
import type { BookOptionValues } from './settings.js';
import { getLocalizedText, type LoadedTheme } from './themes/theme.js';
import { bookLanguages } from './translations.js';
import { validateBookPlan } from './validate-plan.js';

/** Number of rings of the circular maze on the title page and the cover (the emblem). */
const EMBLEM_RING_COUNT = 8;
export const CHILD_EMBLEM_RING_COUNT = 5;

export const [BLACK, GREY, LIGHT_GREY] = ['#000000', '#555555', '#c8c8c8'];

/**
 * Floor colors that successive puzzles cycle through in a children's book, a themed book or a weave. A greyscale book
 * uses LIGHTEST_GREY instead.
 */
const FLOOR_TINTS = ['#fff0b8', '#d9f1ff', '#ffe0e6', '#dff5d3', '#ece0ff', '#ffe4c7'];

/** 10.2% black. Print-on-demand services require at least 10% in a grey fill. */
const LIGHTEST_GREY = '#e5e5e5';

export function isPrintedInColor({ blackAndWhite, printOnDemand, stock }: BookOptionValues): boolean {
  return !blackAndWhite && (!printOnDemand || paperStocks[stock].hasColor);
}

/**
 * Returns whether `color` is a grey lighter than LIGHTEST_GREY. White and transparent are not printed, so they are
 * allowed.
 */
function isTooLightGrey(color: string): boolean {
  const lightness = getColorLuma(color);
  return color === toGrayscaleColor(color) && lightness > getColorLuma(LIGHTEST_GREY) && lightness < 255;
}

function getFloorColor(plan: BookPlan, puzzle?: BookPuzzle): string {
  const { floorColor } = plan.settings;
  // A weave needs a floor color to distinguish its tubes from the background between them. An illustration has its own.
  if (
    puzzle &&
    !getIllustration(puzzle.maze) &&
    (puzzle.scene || puzzle.maze.crossings || getAgeProfile(plan.settings, puzzle.age)?.isChild) &&
    floorColor === TRANSPARENT
  )
    return isPrintedInColor(plan.settings)
      ? FLOOR_TINTS[(puzzle.tint ?? puzzle.number) % FLOOR_TINTS.length]
      : LIGHTEST_GREY;
  const color = isPrintedInColor(plan.settings) ? floorColor : toGrayscaleColor(floorColor);
  return plan.settings.printOnDemand && isTooLightGrey(color) ? LIGHTEST_GREY : color;
}

/**
 * Returns the style and colors of a puzzle or an answer. In a greyscale book, an answer has grey walls so that its
 * black solution is visible.
 */
export function getPuzzleRenderOptions(
  plan: BookPlan,
  isAnswer: boolean,
  puzzle?: BookPuzzle,
): Partial<WriteOptionValues> {
  const { style, closed } = plan.settings;
  const renderOptions = {
    style: puzzle?.style ?? style,
    closed,
    floorColor: getFloorColor(plan, isAnswer ? undefined : puzzle),
  };
  if (isPrintedInColor(plan.settings)) return renderOptions;
  return {
    ...renderOptions,
    blackAndWhite: true,
    wallColor: isAnswer ? '#787878' : BLACK,
    solutionColor: BLACK,
    startColor: BLACK,
    finishColor: BLACK,
  };
}

/**
 * Returns the wall thickness of a puzzle, in points. Unless `wall` is set, it is reduced as far as needed to satisfy
 * the `passage` option. `puzzleAge` is the `age` of the puzzle.
 */
export function computePuzzleWallThickness(
  { settings }: BookPlan,
  grid: Geometry,
  pitch: number,
  style = settings.style,
  puzzleAge?: number,
): number {
  const styleGeometry = getStyleGeometry(grid, style);
  const doorWidth = getPassageForPitch(styleGeometry, pitch, 0);
  const ageProfile = getAgeProfile(settings, puzzleAge);
  const regularThickness = ageProfile
    ? getWallThicknessForAge(ageProfile, pitch, styleGeometry)
    : getDefaultWallThickness(pitch, styleGeometry);
  const defaultThickness = settings.largePrint
    ? fitLargePrintWall(regularThickness, pitch, styleGeometry)
    : regularThickness;
  return toPrintPoints(settings.wall) ?? Math.min(defaultThickness, doorWidth - (toPrintPoints(settings.passage) ?? 0));
}

/** Returns the wall thickness of an answer with cells of size `pitch`. Both are in points. */
export function computeAnswerWallThickness({ settings }: BookPlan, pitch: number, geometry: LayoutGeometry): number {
  const thickness = getDefaultWallThickness(pitch, geometry);
  // Fit the wall to a smaller pitch, to leave space for the thick route.
  return settings.largePrint ? fitLargePrintWall(thickness, 0.7 * pitch, geometry) : thickness;
}

/** Returns the `title` option, or else the theme's title, or else the default title of the book's language. */
export function getBookTitle({ settings: { title, theme, lang } }: BookPlan): string {
  return title || getLocalizedText((theme as LoadedTheme | undefined)?.title, lang) || bookLanguages[lang].title;
}

/** Returns the distinct icons of the book's theme in page order: all start icons, then all finish icons. */
export function listThemeIcons({ settings, volume }: BookPlan, target: 'interior' | 'cover' = 'interior'): Icon[] {
  const theme = settings.theme as LoadedTheme | undefined;
  const pages = rotateForVolume((target === 'cover' ? theme?.coverPages : theme?.pages) ?? [], volume);
  return [...new Set([...pages.map(({ start }) => start), ...pages.map(({ finish }) => finish)])];
}

/**
 * Computes the render options that fit one of a book's mazes into a frame.
 *
 * @param plan - A plan from `planBook`.
 * @param maze - The maze to draw.
 * @param frame - The available area, in points.
 * @param isAnswer - Whether to use the colors and wall thickness of an answer.
 * @returns The style, the colors, and `passage`, `wall` and `margin` in points.
 */
export function bookPicture(plan: BookPlan, maze: Maze, frame: Box, isAnswer: boolean): Partial<WriteOptionValues> {
  const grid = gridOf(maze);
  const [gridWidth, gridHeight] = grid.extent;
  const pitch = Math.min(frame.width / gridWidth, frame.height / gridHeight);
  const styleGeometry = getStyleGeometry(grid, plan.settings.style);
  const wallThickness = isAnswer
    ? computeAnswerWallThickness(plan, pitch, styleGeometry)
    : computePuzzleWallThickness(
        plan,
        grid,
        pitch,
        undefined,
        plan.puzzles.find((puzzle) => puzzle.maze === maze)?.age,
      );
  return {
    ...getPuzzleRenderOptions(plan, isAnswer),
    passage: getPassageForPitch(styleGeometry, pitch, wallThickness),
    wall: wallThickness,
    margin: getArrowMargin(frame),
  };
}

/** The text and the maze of a book's title page and cover. */
export interface BookCoverContent {
  /** The `title` option, or else the theme's title, or else the language's default. */
  readonly title: string;
  /** The `subtitle` option, or else a description that states the number of puzzles. */
  readonly subtitle: string;
  /** The `author` option, or an empty string. */
  readonly author: string;
  /** A circular maze that is generated separately from the puzzles. */
  readonly maze: Maze;
  /** Cell indexes of the solution of `maze`, from start to finish. */
  readonly solution: readonly number[];
}

/**
 * Creates the content of the title page and the cover.
 *
 * @param plan - A plan from `planBook`.
 * @param ringCount - Number of rings of the circular maze. Defaults to 8.
 * @returns The title, subtitle and author, and a maze with its solution.
 * @throws MazeError with code `bad-argument` if `plan` is not a book plan.
 */
export function bookCover(plan: BookPlan, ringCount = EMBLEM_RING_COUNT): BookCoverContent {
  const { settings, puzzles, seed } = validateBookPlan(plan);
  const { count, lang, subtitle, author = '' } = settings;
  const strings = bookLanguages[lang];
  const isGraded = puzzles[0].level === 'easy' && ['hard', 'expert'].includes(puzzles[count - 1].level);
  const endpointOptions = { endpoints: 'center', start: [0, ringCount - 1] } as const;
  const maze = generate({
    ...endpointOptions,
    algorithm: 'wilson',
    grid: 'circle',
    width: ringCount,
    difficulty: 'expert',
    seed: batchSeed(seed, 0),
  });
  const { solution } = markMaze(maze, { solution: true });
  const resolvedSubtitle = subtitle ?? (isGraded ? strings.formatGradedSubtitle(count) : strings.formatSubtitle(count));
  return { title: getBookTitle(plan), subtitle: resolvedSubtitle, author, maze, solution };
}
