// Assigns theme pages to puzzles in shuffled rounds, so that no page repeats until all pages have been used.

import { isDesignedAlgorithm } from '../../algorithms/registry.js';
import { createRandom, nextIntegerBelow, type Random } from '../../core/random/stream.js';
import { selectLevel } from '../../formats/sheet/sizing/levels.js';
import { countPuzzleCells } from '../../formats/sheet/sizing/size-candidates.js';
import type { GenerateOptions } from '../../options/generate-options.js';
import { createMinPitchGetter } from '../fit-puzzles.js';
import type { BookLayout } from '../layout.js';
import {
  getProgressFraction,
  type OmittedArtwork,
  type PuzzleSpec,
  type ResolvedBookOptions,
} from '../puzzle-specs.js';
import type { FitContext } from './fit-context.js';
import { IllustrationFitter } from './illustrations.js';
import { SilhouetteFitter } from './silhouettes.js';
import { computeThemedSlotAreas } from './slot-areas.js';
import { getLocalizedText, type LoadedTheme, type ThemePage } from './theme.js';

/** From this age, a page has its `olderCaption`. */
const MIN_OLDER_READER_AGE = 9;

/** The theme page of one puzzle. Without `fittedSpec`, the puzzle keeps its spec and gets an icon border. */
interface PageAssignment {
  readonly pageIndex: number;
  readonly fittedSpec?: PuzzleSpec;
}

/** Returns `spec` with the artwork of a theme page, or undefined if the page has none that fits. */
type PageFitter = (spec: PuzzleSpec, pageIndex: number) => PuzzleSpec | undefined;

/** Returns the caption of a theme page for the book's language and the age of the puzzle, or else of the book. */
function selectCaption(
  { caption, olderCaption }: ThemePage,
  { age, lang }: ResolvedBookOptions,
  puzzleAge?: number,
): string {
  const isOlderReader = age === 'adult' || Number(puzzleAge ?? age) >= MIN_OLDER_READER_AGE;
  return getLocalizedText(isOlderReader ? olderCaption : undefined, lang) ?? getLocalizedText(caption, lang) ?? '';
}

/**
 * Returns the page indexes in random order, except that 0 stays first: the cover shows page 0, so every book must
 * contain it.
 */
function shufflePageIndexes(pageCount: number, random: Random): number[] {
  const pageIndexes = [0];
  for (let pageIndex = 1; pageIndex < pageCount; pageIndex++)
    pageIndexes.splice(1 + nextIntegerBelow(random, pageIndex), 0, pageIndex);
  return pageIndexes;
}

/** Assigns the first of `pageIndexes` to `specs`, each to a random position at which its silhouette fits. */
function assignSilhouettes(
  specs: readonly PuzzleSpec[],
  pageIndexes: readonly number[],
  tryFit: PageFitter,
  random: Random,
): PageAssignment[] {
  const pageCandidates = pageIndexes.slice(0, specs.length).map((pageIndex) => ({
    pageIndex,
    fittedSpecs: specs.map((spec) => tryFit(spec, pageIndex)),
  }));
  const countFittingPositions = ({ fittedSpecs }: (typeof pageCandidates)[number]): number =>
    fittedSpecs.filter(Boolean).length || Infinity;
  const freePositions = specs.map((_, position) => position);
  const assignments: PageAssignment[] = [];
  // Assign the silhouettes with the fewest fitting positions first. Pages that fit nowhere have the count Infinity, and
  // get a border and the remaining positions. `|| 0` replaces the NaN of Infinity - Infinity.
  for (const { pageIndex, fittedSpecs } of pageCandidates.sort(
    (a, b) => countFittingPositions(a) - countFittingPositions(b) || 0,
  )) {
    const fittingPositions = freePositions.filter((position) => fittedSpecs[position]);
    const allowedPositions = fittingPositions.length > 0 ? fittingPositions : freePositions;
    const position = allowedPositions[nextIntegerBelow(random, allowedPositions.length)];
    freePositions.splice(freePositions.indexOf(position), 1);
    assignments[position] = { pageIndex, fittedSpec: fittedSpecs[position] };
  }
  return assignments;
}

/**
 * Assigns `pageIndexes` to `specs` in order. If `allowsPostponing`, a page that does not fit moves to the end of the
 * round, so a short book omits it.
 */
function assignIllustrations(
  specs: readonly PuzzleSpec[],
  pageIndexes: readonly number[],
  tryFit: PageFitter,
  allowsPostponing: boolean,
): PageAssignment[] {
  const remainingPages = [...pageIndexes];
  const postponedPages: number[] = [];
  return specs.map((spec) => {
    for (;;) {
      const isPostponed = remainingPages.length === 0;
      const pageIndex = (isPostponed ? postponedPages : remainingPages).shift() as number;
      const fittedSpec = tryFit(spec, pageIndex);
      if (fittedSpec || isPostponed || !allowsPostponing) return { pageIndex, fittedSpec };
      postponedPages.push(pageIndex);
    }
  });
}

/**
 * Returns `specs` in ascending order of cell count, which an illustration only approximates, each with the level that
 * suits its new position. With an age range, they are sorted within each age, because their doors suit only that age.
 */
function sortByCellCount(specs: readonly PuzzleSpec[], { algorithm, difficulty }: GenerateOptions): PuzzleSpec[] {
  const entries = specs
    .map((spec) => ({ spec, cellCount: spec.artwork?.grid.cellCount ?? countPuzzleCells(spec.kind, spec.size) }))
    .sort((a, b) => (a.spec.kind.age ?? 0) - (b.spec.kind.age ?? 0) || a.cellCount - b.cellCount);
  const maxCellCount = entries[entries.length - 1].cellCount;
  // Grade each puzzle by the smallest cell count from its position on, so that the levels never descend between ages.
  for (let index = entries.length - 2; index >= 0; index--)
    entries[index].cellCount = Math.min(entries[index].cellCount, entries[index + 1].cellCount);
  const isGradedBySize = isDesignedAlgorithm(algorithm) && !difficulty;
  return entries.map(({ spec, cellCount }, index) => ({
    ...spec,
    level: isGradedBySize
      ? selectLevel(getProgressFraction(index, specs.length), cellCount, maxCellCount)
      : specs[index].level,
  }));
}

/** Returns `specs` with a scene for each, and with its illustration or silhouette where that fits. The theme pages with the lowest `pageUseCounts` come first. */
export function assignScenes(
  specs: readonly PuzzleSpec[],
  bookOptions: ResolvedBookOptions,
  mazeOptions: GenerateOptions,
  layout: BookLayout,
  seed: string,
  pageUseCounts: readonly number[],
): PuzzleSpec[] {
  const { illustrationKind } = bookOptions;
  const { pages, coverPages, isBuiltIn } = bookOptions.theme as LoadedTheme;
  const context: FitContext = {
    bookOptions,
    mazeOptions,
    mazeArea: computeThemedSlotAreas(layout.getPuzzleSlots()[0]).silhouetteMazeBox,
    getMinPitch: createMinPitchGetter(bookOptions, mazeOptions),
  };
  const silhouetteFitter = new SilhouetteFitter(context);
  const illustrationFitter =
    illustrationKind && pages.some((page) => page.illustration) && new IllustrationFitter(context, illustrationKind);
  const tryFit: PageFitter = (spec, pageIndex) => {
    const page = pages[pageIndex];
    return illustrationFitter && page.illustration
      ? illustrationFitter.tryFit(spec, page.illustration)
      : silhouetteFitter.tryFit(spec, page);
  };
  // Report omitted artwork only for custom themes: built-in themes cover all ages and routinely fall back to borders.
  // `shapes` and `mask` override it on purpose.
  const reportsOmissions = !isBuiltIn && !bookOptions.shapes && !mazeOptions.mask;
  const getArtworkKind = (spec: PuzzleSpec, pageIndex: number): OmittedArtwork | undefined => {
    const page = pages[pageIndex];
    if (illustrationKind && page.illustration) return { ...illustrationKind, illustration: page.illustration };
    const kind = silhouetteFitter.getKind(spec, page);
    return kind.mask && kind;
  };

  const random = createRandom(seed, 'theme');
  const assignments: PageAssignment[] = [];
  while (assignments.length < specs.length) {
    const roundSpecs = specs.slice(assignments.length, assignments.length + pages.length);
    const pageIndexes = shufflePageIndexes(pages.length, random).sort((a, b) => pageUseCounts[a] - pageUseCounts[b]);
    assignments.push(
      ...(illustrationFitter
        ? assignIllustrations(roundSpecs, pageIndexes, tryFit, isBuiltIn)
        : assignSilhouettes(roundSpecs, pageIndexes, tryFit, random)),
    );
  }
  const themedSpecs = assignments.map(({ pageIndex, fittedSpec }, index): PuzzleSpec => {
    const { start, finish, direction } = pages[pageIndex];
    const caption = selectCaption(pages[pageIndex], bookOptions, specs[index].kind.age);
    return {
      ...(fittedSpec ?? specs[index]),
      scene: {
        index: pageIndex,
        start,
        finish,
        coverIcons: { start: coverPages[pageIndex].start, finish: coverPages[pageIndex].finish },
        caption,
        isFramed: !fittedSpec,
        isUpward: direction === 'up',
      },
      omittedArtwork: reportsOmissions && !fittedSpec ? getArtworkKind(specs[index], pageIndex) : undefined,
    };
  });
  return illustrationFitter ? sortByCellCount(themedSpecs, mazeOptions) : themedSpecs;
}
