// Converts a project to a plan.

import { SettingError } from '../../core/errors.js';
import type { PlatformAdapter } from '../../platform/adapter.js';
import { getAgeProfile } from '../../render/age-profiles.js';
import { hasEmojiArtwork } from '../emoji-use.js';
import { assertLargePrintFits } from '../fit-puzzles.js';
import { BookLayout } from '../layout.js';
import type { BookPlan, BookPuzzle, InsertedPage } from '../plan.js';
import { assertPageCountLimit, assertSupportedTrim } from '../print-on-demand.js';
import type { BookOptionValues } from '../settings.js';
import { type IconVariants, loadIconVariants } from '../themes/load-icons.js';
import type { LoadedTheme, PuzzleScene, SceneIcons } from '../themes/theme.js';
import { bookLanguages } from '../translations.js';
import { decodeIcon, getAssetFile } from './assets.js';
import { runForPage } from './page-errors.js';
import { PageFitChecker } from './page-fit.js';
import type { BookProject, ProjectIcon, ProjectPuzzlePage } from './types.js';
import { decodePageMaze, throwInvalidProject, validateProject, validateProjectOptions } from './validate.js';

const DEFAULT_ANSWERS_PER_PAGE = 4;
const LARGE_PRINT_ANSWERS_PER_PAGE = 2;

/**
 * A saved book opens if its pitches are at least this fraction of the required ones. `planBook` estimates the narrowest
 * door of an irregular grid, so the measured one may be narrower.
 */
const MIN_PITCH_RATIO = 0.75;

/** The plan of a project. */
export interface ProjectPlan extends BookPlan {
  /** For each entry of the project's `pages`, the number of the printed page that shows it. */
  readonly pageNumbers: readonly number[];
}

/** Returns both icons of a pair, for the pages or for the cover. */
type IconPairGetter = (icons: readonly ProjectIcon[], variant: keyof IconVariants) => SceneIcons;

/** The loaded icons of the projects that share one `options` object, by emoji or by asset. */
const iconCaches = new WeakMap<object, Map<unknown, IconVariants>>();

const isPuzzlePage = (page: { type: string }): page is ProjectPuzzlePage => page.type === 'puzzle';

async function loadProjectIcons(
  { options, theme, pages, assets }: BookProject,
  values: BookOptionValues,
  host: PlatformAdapter,
): Promise<IconPairGetter> {
  const cache = iconCaches.get(options) ?? new Map<unknown, IconVariants>();
  iconCaches.set(options, cache);
  const getKey = (icon: ProjectIcon) => (typeof icon === 'string' ? icon : assets[icon.asset]);
  const loadIcons = async (icons: readonly ProjectIcon[], field: string, pageIndex?: number): Promise<void> => {
    const keys = [...new Set(icons.map(getKey))].filter((key) => !cache.has(key));
    const sources = keys.map((key) => (typeof key === 'string' ? key : decodeIcon(key)));
    try {
      const variants = await loadIconVariants(sources, values, host);
      for (const [index, key] of keys.entries()) cache.set(key, variants.get(sources[index]) as IconVariants);
    } catch (error) {
      if (error instanceof SettingError && error.code !== 'no-font')
        throwInvalidProject(field, error.reason, pageIndex);
      throw error;
    }
  };
  await loadIcons(theme?.icons.flat() ?? [], 'theme.icons');
  for (const [index, page] of pages.entries())
    if (isPuzzlePage(page) && page.icons) await loadIcons(page.icons, 'icons', index);
  return (icons, variant) => {
    const [start, finish] = icons.map((icon) => (cache.get(getKey(icon)) as IconVariants)[variant]);
    return { start, finish };
  };
}

function createTheme({ theme }: BookProject, getIconPair: IconPairGetter): LoadedTheme | undefined {
  if (!theme) return undefined;
  const [pages, coverPages] = (['interior', 'cover'] as const).map((variant) =>
    theme.icons.map((icons) => ({ ...getIconPair(icons, variant), caption: '' })),
  );
  return { title: theme.title, color: theme.color, pages, coverPages, isLoaded: true, isBuiltIn: false };
}

function createPuzzle(page: ProjectPuzzlePage, number: number, getIconPair: IconPairGetter): BookPuzzle {
  const { level, style, age, tint, illustration, caption, icons } = page;
  const { maze, solution } = decodePageMaze(page);
  const scene: PuzzleScene | undefined = icons && {
    index: page.themePage ?? -1,
    ...getIconPair(icons, 'interior'),
    coverIcons: getIconPair(icons, 'cover'),
    caption,
    isFramed: Boolean(page.framed),
    isUpward: Boolean(page.upward),
  };
  const [start, finish] = [solution[0], solution[solution.length - 1]];
  return {
    number,
    level,
    maze,
    start,
    finish,
    solution,
    style,
    age,
    tint,
    illustration,
    ...(scene ? { scene } : { caption }),
  };
}

function listInsertedPages(project: BookProject): InsertedPage[] {
  const insertedPages: InsertedPage[] = [];
  for (const [index, page] of project.pages.entries()) {
    if (isPuzzlePage(page)) continue;
    const precedingPuzzleCount = index - insertedPages.length;
    insertedPages.push(
      page.type === 'image'
        ? { precedingPuzzleCount, type: 'image', image: getAssetFile(project, page.image), caption: page.caption }
        : { precedingPuzzleCount, type: page.type, heading: page.heading, text: page.text },
    );
  }
  return insertedPages;
}

/** Returns the puzzle of `plan` for each puzzle page of `project`. */
export function listPuzzlesByPage(
  { pages }: BookProject,
  { puzzles }: Pick<BookPlan, 'puzzles'>,
): Map<ProjectPuzzlePage, BookPuzzle> {
  return new Map(pages.filter(isPuzzlePage).map((page, index) => [page, puzzles[index]]));
}

export async function convertProjectToPlan(input: BookProject, host: PlatformAdapter): Promise<ProjectPlan> {
  const project = validateProject(input);
  const values = validateProjectOptions(project.options);
  const getIconPair = await loadProjectIcons(project, values, host);
  const puzzles = project.pages.filter(isPuzzlePage).map((page, index) => createPuzzle(page, index + 1, getIconPair));
  const settings = {
    ...values,
    count: puzzles.length,
    answersPerPage:
      values.answersPerPage ?? (values.largePrint ? LARGE_PRINT_ANSWERS_PER_PAGE : DEFAULT_ANSWERS_PER_PAGE),
    theme: createTheme(project, getIconPair),
  };
  // The licence notice of the artwork needs a copyright page.
  if (hasEmojiArtwork({ settings, puzzles }) && !getAgeProfile(settings))
    settings.copyright ||= bookLanguages[settings.lang].rights;
  const plan = {
    settings,
    seed: project.seed,
    volume: project.volume,
    puzzles,
    insertedPages: listInsertedPages(project),
    font: project.font === undefined ? undefined : getAssetFile(project, project.font),
    coverPicture: project.coverPicture === undefined ? undefined : getAssetFile(project, project.coverPicture),
    remarks: { leftOut: [] },
  };
  const createLayout = (count: number): BookLayout =>
    new BookLayout({ ...settings, count }, settings.answersPerPage, plan.insertedPages);
  if (settings.printOnDemand) {
    assertSupportedTrim(settings.paper);
    assertPageCountLimit(settings, (count) => createLayout(count).pageCount);
  }
  const layout = createLayout(puzzles.length);
  assertLargePrintFits(settings, layout);
  const checker = new PageFitChecker(plan);
  const puzzlesByPage = listPuzzlesByPage(project, plan);
  for (const [index, page] of project.pages.entries())
    if (isPuzzlePage(page))
      runForPage(index, () => checker.assertFits(puzzlesByPage.get(page) as BookPuzzle, MIN_PITCH_RATIO));
  let puzzleCount = 0;
  const pageNumbers = project.pages.map((page, index) =>
    isPuzzlePage(page) ? layout.getPuzzlePageNumber(puzzleCount++) : layout.getInsertedPageNumber(index - puzzleCount),
  );
  return { ...plan, pageCount: layout.pageCount, pageNumbers };
}
