import { type Fonts, loadFonts } from '../formats/pdf/fonts.js';
import type { PlatformAdapter } from '../platform/adapter.js';
import { getBookTitle } from './appearance.js';
import type { BookPlan } from './plan.js';

/** Loads the fonts for all user-supplied text in `plan`. */
export function loadBookFonts(plan: BookPlan, host: PlatformAdapter): Promise<Fonts> {
  const { subtitle, author, copyright, blurb } = plan.settings;
  const captions = plan.puzzles.map(({ scene, caption }) => scene?.caption ?? caption);
  const pageTexts = (plan.insertedPages ?? []).flatMap((page) =>
    page.type === 'image' ? page.caption : [page.heading, page.text],
  );
  const { font } = plan;
  return loadFonts(font ? { ...host, font: () => font } : host, [
    getBookTitle(plan),
    subtitle,
    author,
    copyright,
    blurb,
    ...captions,
    ...pageTexts,
  ]);
}
