// Checks what an edit changed, so that the edit fails instead of the next download.

import { TextShaper } from '../../formats/pdf/shaper.js';
import type { PlatformAdapter } from '../../platform/adapter.js';
import { buildCoverPage } from '../cover/build-cover.js';
import { loadBookFonts } from '../fonts.js';
import { loadBookPage } from '../pages/build-page.js';
import { PageContext } from '../pages/page-context.js';
import { convertProjectToPlan, listPuzzlesByPage, type ProjectPlan } from './load.js';
import { runForPage } from './page-errors.js';
import { PageFitChecker } from './page-fit.js';
import type { BookProject, ProjectPage } from './types.js';

/** Throws if a changed puzzle is too fine for its page, unless it was as fine before. */
async function assertChangedPuzzlesFit(
  project: BookProject,
  plan: ProjectPlan,
  previous: BookProject,
  host: PlatformAdapter,
): Promise<void> {
  const unchangedPages = new Set(project.options === previous.options ? previous.pages : []);
  const checker = new PageFitChecker(plan);
  const finePuzzles = [...listPuzzlesByPage(project, plan)].filter(
    ([page, puzzle]) => !unchangedPages.has(page) && Math.min(...checker.getPitchRatios(puzzle)) < 1,
  );
  if (finePuzzles.length === 0) return;
  const previousPlan = await convertProjectToPlan(previous, host);
  const previousChecker = new PageFitChecker(previousPlan);
  const previousPuzzles = [...listPuzzlesByPage(previous, previousPlan)];
  for (const [page, puzzle] of finePuzzles) {
    const [, previousPuzzle] = previousPuzzles.find(([{ id, maze }]) => id === page.id || maze === page.maze) ?? [];
    const minRatio = Math.min(1, ...(previousPuzzle ? previousChecker.getPitchRatios(previousPuzzle) : []));
    runForPage(project.pages.indexOf(page), () => checker.assertFits(puzzle, minRatio));
  }
}

/** Throws if the parts of `project` that differ from `previous` cannot be printed. */
export async function assertEditPrints(
  project: BookProject,
  previous: BookProject,
  host: PlatformAdapter,
): Promise<void> {
  const plan = await convertProjectToPlan(project, host);
  await assertChangedPuzzlesFit(project, plan, previous, host);
  const hasNewFont = project.font !== previous.font;
  const hasNewCover =
    hasNewFont || project.options !== previous.options || project.coverPicture !== previous.coverPicture;
  const previousPages = new Map(previous.pages.map((page) => [page.id, page]));
  const hasNewContent = (page: ProjectPage): boolean =>
    hasNewFont ||
    (hasNewCover && page.type === 'text') ||
    ['caption', 'heading', 'text', 'image'].some(
      (field) => Object(page)[field] !== Object(previousPages.get(page.id))[field],
    );
  const pageNumbers = plan.pageNumbers.filter((_, index) => hasNewContent(project.pages[index]));
  // The title page and the copyright page show the same options as the cover.
  if (hasNewCover) pageNumbers.push(1, 2);
  if (pageNumbers.length === 0) return;
  const context = new PageContext(plan, new TextShaper(await loadBookFonts(plan, host)));
  for (const pageNumber of pageNumbers) await loadBookPage(context, pageNumber, host, true);
  if (hasNewCover) await buildCoverPage(context, undefined, host, true);
}
