// Lists the pages of a book that precede its answers.

import { getAgeProfile } from '../render/age-profiles.js';
import type { BookOptionValues } from './settings.js';

/** Minimum number of puzzle pages for which a table of contents is added. A print-on-demand book always has one. */
const MIN_PAGES_FOR_CONTENTS = 8;

/**
 * The content of a book page. `owner` is the "This book belongs to" page, `inserted` is a project's text,
 * image or certificate, and `dots` is a dot grid that pads a book to its minimum page count.
 */
export type PageKind =
  'title' | 'copyright' | 'owner' | 'contents' | 'puzzles' | 'inserted' | 'answers' | 'dots' | 'blank';

export function listFrontPages(values: BookOptionValues, puzzlePageCount: number): PageKind[] {
  const ageProfile = getAgeProfile(values);
  const pages: PageKind[] = ['title'];
  if (ageProfile || values.copyright) pages.push('copyright');
  if (ageProfile?.isChild || values.belongsTo) pages.push('owner');
  if (values.printOnDemand || puzzlePageCount >= MIN_PAGES_FOR_CONTENTS) pages.push('contents');
  // With `blankBacks`, puzzles must start on an odd page, so that each blank page is the back of a puzzle page.
  return values.blankBacks && pages.length % 2 === 1 ? [...pages, 'blank'] : pages;
}

/** A page between the contents and the answers: the puzzles from `firstIndex`, or the inserted page `insertedIndex`. */
export interface BodyPage {
  readonly firstIndex: number;
  readonly puzzleCount: number;
  readonly insertedIndex?: number;
}

/** Distributes the puzzles over pages. Each inserted page ends the page of the puzzles before it. */
export function listBodyPages(
  { count, perPage }: BookOptionValues,
  insertedPages: readonly InsertionPoint[],
): BodyPage[] {
  const pages: BodyPage[] = [];
  let firstIndex = 0;
  const addPuzzlePages = (endIndex: number): void => {
    while (firstIndex < endIndex) {
      const puzzleCount = Math.min(perPage, endIndex - firstIndex);
      pages.push({ firstIndex, puzzleCount });
      firstIndex += puzzleCount;
    }
  };
  for (const [insertedIndex, { precedingPuzzleCount }] of insertedPages.entries()) {
    addPuzzlePages(Math.min(count, precedingPuzzleCount));
    pages.push({ firstIndex, puzzleCount: 0, insertedIndex });
  }
  addPuzzlePages(count);
  return pages;
}

/** The position of an inserted page. */
export interface InsertionPoint {
  /** The number of puzzles before the page. */
  readonly precedingPuzzleCount: number;
}
