import { isDesignedAlgorithm } from '../algorithms/registry.js';
import { SettingError } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import {
  getArrowMargin,
  getFittingPitch,
  getMinPitchForAge,
  getRequiredPitch,
  getSafeArea,
  MIN_PRINT_PITCH,
  parsePrintSizes,
  throwCellsTooSmall,
} from '../formats/sheet/print-sizes.js';
import type { MazeKind } from '../formats/sheet/sizing/maze-kind.js';
import { hasUndersizedSpec } from '../formats/sheet/sizing/size-candidates.js';
import { type Box, insetBox } from '../grids/box.js';
import { createGrid } from '../grids/size.js';
import type { GenerateOptions } from '../options/generate-options.js';
import type { Difficulty } from '../puzzle/difficulty.js';
import { getAgeProfile } from '../render/age-profiles.js';
import { getStyleGeometry } from '../render/styles/proportions.js';
import { createGradedPuzzleSpecs } from './graded-specs.js';
import {
  enlargeWallThickness,
  getLargePrintCaptionHeight,
  getMinLargePrintPitch,
  LARGE_PRINT_MIN_CONTENT_SIZE,
} from './large-print.js';
import { BookLayout } from './layout.js';
import {
  createNoRoomError,
  describeLayout,
  explainLayoutError,
  getSizeOptionName,
  isLayoutError,
} from './layout-errors.js';
import { assertPageCountLimit, assertSupportedTrim } from './print-on-demand.js';
import {
  computeSpecBounds,
  createPuzzleSpecs,
  memoizeByKindAndSize,
  type PuzzleSpec,
  type ResolvedBookOptions,
} from './puzzle-specs.js';
import { resolveBookOptions } from './resolve-options.js';
import { computeThemedSlotAreas } from './themes/slot-areas.js';

/** Minimum cell pitch of a puzzle, in points: the smallest that can be solved with a sharp pencil. */
export const MIN_PUZZLE_PITCH = 4.5;

/** Each entry is [answers per page, minimum answer pitch in points], in order of preference. */
const ANSWER_LAYOUTS = [
  [6, 6],
  [4, 3],
  [2, 3],
  [1, MIN_PRINT_PITCH],
];

const LARGE_PRINT_ANSWER_LAYOUTS = [
  [2, 8],
  [1, MIN_PRINT_PITCH],
];

/**
 * A book with an age profile limits its puzzle sizes so that this many answers fit on a page, because each page adds to
 * the printing cost.
 */
const PREFERRED_ANSWERS_PER_PAGE = 4;

const hasExplicitCellSize = (bookOptions: ResolvedBookOptions, mazeOptions: GenerateOptions): boolean =>
  Boolean(bookOptions.passage ?? getSizeOptionName(bookOptions, mazeOptions));

/**
 * Returns a function that computes the minimum pitch of a maze kind, in points. The minimum comes from the `passage`
 * option or, if the user set neither that nor a size, from the reader's age and `largePrint`. Without `grid`, it suits
 * any grid of the kind.
 */
export function createMinPitchGetter(
  bookOptions: ResolvedBookOptions,
  mazeOptions: GenerateOptions,
): (kind: MazeKind, grid?: Grid) => number {
  const printLengths = parsePrintSizes(bookOptions);
  const isCellSizeExplicit = hasExplicitCellSize(bookOptions, mazeOptions);
  const { largePrint } = bookOptions;
  return ({ grid: type, style = bookOptions.style, weave = mazeOptions.weave, age }, grid) => {
    // A 9x9 grid is large enough to contain the narrowest door of every grid type.
    const styleGeometry = getStyleGeometry(grid ?? createGrid({ type, width: 9, height: 9 }), weave ? 'tubes' : style);
    const minPitch = Math.max(MIN_PUZZLE_PITCH, getRequiredPitch(styleGeometry, printLengths, MIN_PUZZLE_PITCH));
    if (isCellSizeExplicit) return minPitch;
    const ageProfile = getAgeProfile(bookOptions, age);
    const wall = printLengths.wall ?? (largePrint ? enlargeWallThickness(ageProfile?.wallThickness ?? 0) : undefined);
    return Math.max(
      minPitch,
      ageProfile ? getMinPitchForAge(ageProfile, styleGeometry, wall) : 0,
      largePrint ? getMinLargePrintPitch(styleGeometry, wall) : 0,
    );
  };
}

/** Throws `no-room` if the book has `largePrint` and its pages or its theme's captions have too little space for it. */
export function assertLargePrintFits(bookOptions: ResolvedBookOptions, layout: BookLayout): void {
  if (!bookOptions.largePrint) return;
  const { width, height } = layout.getContentBox(1);
  const [slot] = layout.getPuzzleSlots();
  if (
    width < LARGE_PRINT_MIN_CONTENT_SIZE.width ||
    height < LARGE_PRINT_MIN_CONTENT_SIZE.height ||
    (bookOptions.theme && computeThemedSlotAreas(slot).captionBox.height < getLargePrintCaptionHeight(slot.frame.width))
  )
    throw createNoRoomError(bookOptions);
}

interface BookArrangement {
  readonly layout: BookLayout;
  readonly specs: PuzzleSpec[];
}

/**
 * Computes the layout and the puzzle specs for one entry of ANSWER_LAYOUTS. Throws a layout error if a puzzle or an
 * answer does not fit.
 */
function arrangeWithAnswerLayout(
  bookOptions: ResolvedBookOptions,
  mazeOptions: GenerateOptions,
  [answersPerPage, minAnswerPitch]: readonly number[],
): BookArrangement {
  const sizeOptionName = getSizeOptionName(bookOptions, mazeOptions);
  const getMinPitch = createMinPitchGetter(bookOptions, mazeOptions);
  const getBounds = memoizeByKindAndSize((spec) => computeSpecBounds(spec, mazeOptions.invert));
  const computePitch = (spec: PuzzleSpec, frame: Box): number => getFittingPitch(getSafeArea(frame), getBounds(spec));
  const layout = new BookLayout(bookOptions, answersPerPage);
  assertLargePrintFits(bookOptions, layout);
  const [[puzzleSlot], [answerSlot]] = [layout.getPuzzleSlots(), layout.getAnswerSlots()];
  const frame = bookOptions.theme ? computeThemedSlotAreas(puzzleSlot).framedMazeBox : puzzleSlot.frame;
  const mazeArea = bookOptions.theme ? getSafeArea(frame) : insetBox(frame, 0, 1.3 * getArrowMargin(frame));
  const mustFitAnswers =
    getAgeProfile(bookOptions) &&
    !hasExplicitCellSize(bookOptions, mazeOptions) &&
    (bookOptions.answersPerPage || answersPerPage === PREFERRED_ANSWERS_PER_PAGE);
  const minPitchForAnswers = mustFitAnswers
    ? minAnswerPitch / getFittingPitch(getSafeArea(answerSlot.frame), mazeArea)
    : 0;
  const createSpecs = (pitchFactor: number): PuzzleSpec[] =>
    (isDesignedAlgorithm(mazeOptions.algorithm) ? createGradedPuzzleSpecs : createPuzzleSpecs)(
      bookOptions,
      mazeOptions,
      mazeArea,
      (kind) => pitchFactor * Math.max(getMinPitch(kind), minPitchForAnswers),
    );
  let specs = createSpecs(1.02);
  // Without `maxSize`, rounding the derived sizes to whole cells can violate the minimum pitch. Shrink them until all
  // fit.
  for (let pitchFactor = 1.05; sizeOptionName === 'minSize' && pitchFactor < 2; pitchFactor += 0.03) {
    if (specs.every((spec) => computePitch(spec, frame) >= getMinPitch(spec.kind))) break;
    specs = createSpecs(pitchFactor);
  }
  for (const spec of specs.toReversed()) {
    const pitchRatios = [
      computePitch(spec, frame) / getMinPitch(spec.kind),
      computePitch(spec, answerSlot.frame) / minAnswerPitch,
    ];
    if (Math.min(...pitchRatios) >= 1) continue;
    const description = describeLayout(bookOptions, pitchRatios[0] <= pitchRatios[1] ? undefined : answersPerPage);
    throwCellsTooSmall('size', spec.size, Math.min(...pitchRatios), ...description);
  }
  const isSizeAutomatic = !sizeOptionName && !Object(mazeOptions.mask).cells;
  if (isSizeAutomatic && hasUndersizedSpec(specs, mazeOptions.invert)) throw createNoRoomError(bookOptions);
  return { layout, specs };
}

/**
 * Returns the arrangement with the most answers per page that fits. If none fits, returns the layout error of the last
 * attempt.
 */
function tryArrangeBook(
  bookOptions: ResolvedBookOptions,
  mazeOptions: GenerateOptions,
): BookArrangement | SettingError {
  const defaultLayouts = bookOptions.largePrint ? LARGE_PRINT_ANSWER_LAYOUTS : ANSWER_LAYOUTS;
  const answerLayouts = bookOptions.answersPerPage ? [[bookOptions.answersPerPage, MIN_PRINT_PITCH]] : defaultLayouts;
  for (let index = 0; ; index++) {
    try {
      return arrangeWithAnswerLayout(bookOptions, mazeOptions, answerLayouts[index]);
    } catch (error) {
      if (!isLayoutError(error)) throw error;
      if (index === answerLayouts.length - 1) return error;
    }
  }
}

/** Returns the page layout and the puzzle specs. Runs every check that does not need a generated maze. */
export function arrangeBook(
  bookOptions: ResolvedBookOptions,
  mazeOptions: GenerateOptions,
): [BookLayout, PuzzleSpec[]] {
  if (bookOptions.printOnDemand) assertSupportedTrim(bookOptions.paper);
  const result = tryArrangeBook(bookOptions, mazeOptions);
  if (result instanceof SettingError)
    throw explainLayoutError(
      result,
      bookOptions,
      mazeOptions,
      (...args) => !(tryArrangeBook(...args) instanceof SettingError),
    );
  const { layout, specs } = result;
  if (bookOptions.printOnDemand)
    assertPageCountLimit(
      bookOptions,
      (count) => new BookLayout({ ...bookOptions, count }, layout.answersPerPage).pageCount,
    );
  return [layout, specs];
}

/**
 * Returns the difficulty of the last puzzle in a book that sets only `age`, `theme`, `largePrint` and `algorithm`, so
 * that no other option limits it.
 */
export function getDefaultTopLevel(
  { age, theme, largePrint, count }: ResolvedBookOptions,
  { algorithm }: GenerateOptions,
): Difficulty {
  const defaultOptions = resolveBookOptions({ age, theme, largePrint, count: Math.min(2, count) }, { algorithm });
  return (tryArrangeBook(defaultOptions, { algorithm }) as BookArrangement).specs.at(-1)?.level as Difficulty;
}
