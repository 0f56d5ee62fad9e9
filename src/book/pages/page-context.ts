import type { ShapedTextBlock, TextShaper } from '../../formats/pdf/shaper.js';
import type { SheetTextStyle } from '../../formats/sheet/line-breaking.js';
import { createWriterInput, type WriteOptionValues, type WriterInput } from '../../formats/writer-input.js';
import type { Box } from '../../grids/box.js';
import { type Difficulty, difficulties } from '../../puzzle/difficulty.js';
import { getAgeProfile } from '../../render/age-profiles.js';
import { BLACK, getPuzzleRenderOptions, LIGHT_GREY } from '../appearance.js';
import { enlargeFontSize, LARGE_PRINT_FONT_SIZE } from '../large-print.js';
import { BookLayout } from '../layout.js';
import type { BookPlan, BookPuzzle, InsertedPage } from '../plan.js';
import { type BookStrings, bookLanguages } from '../translations.js';
import type { BookPage } from './book-page.js';
import { createDiscPath } from './path-shapes.js';

/** Width of the row of level dots, in em. */
export const LEVEL_DOTS_WIDTH = 0.8 * (difficulties.length - 1) + 0.58;

/**
 * State and helpers shared by all pages of a book. An `offset` is measured from the edge at which reading starts: the
 * right edge in a right-to-left language.
 */
export class PageContext {
  readonly layout: BookLayout;
  readonly strings: BookStrings;
  /** False for a children's book whose puzzles are all `easy`, because the label would be misleading for that age. */
  readonly showsLevels: boolean;

  constructor(
    readonly plan: BookPlan,
    readonly shaper: TextShaper,
  ) {
    this.layout = new BookLayout(plan.settings, plan.settings.answersPerPage, plan.insertedPages);
    this.strings = bookLanguages[plan.settings.lang];
    this.showsLevels = !getAgeProfile(plan.settings)?.isChild || plan.puzzles.some(({ level }) => level !== 'easy');
  }

  createWriterInput(puzzle: BookPuzzle, isAnswer = false, overrides?: Partial<WriteOptionValues>): WriterInput {
    return createWriterInput(puzzle.maze, {
      solution: puzzle.solution,
      ...getPuzzleRenderOptions(this.plan, isAnswer, puzzle),
      ...overrides,
    });
  }

  /** Returns `style`, enlarged and in black if the book has `largePrint`. */
  getTextStyle(style: SheetTextStyle): SheetTextStyle {
    return this.plan.settings.largePrint ? { ...style, size: enlargeFontSize(style.size), color: BLACK } : style;
  }

  /**
   * Breaks `text` into lines that fit `maxWidth` by `maxHeight`. With `largePrint`, the block grows up to
   * `maxLargePrintHeight` before its font size falls below LARGE_PRINT_FONT_SIZE.
   */
  layOutText(
    text: string,
    style: SheetTextStyle,
    maxWidth: number,
    maxHeight: number,
    maxLargePrintHeight = maxHeight,
  ): ShapedTextBlock {
    const block = this.shaper.layOutBlock(text, style, maxWidth, maxHeight);
    if (!this.plan.settings.largePrint || block.style.size >= LARGE_PRINT_FONT_SIZE) return block;
    return this.shaper.layOutBlock(text, { ...style, size: LARGE_PRINT_FONT_SIZE }, maxWidth, maxLargePrintHeight);
  }

  getInsertedPage(pageNumber: number): InsertedPage | undefined {
    return this.plan.insertedPages?.[this.layout.getInsertedPageIndex(pageNumber) ?? -1];
  }

  getXAtOffset(box: Box, offset: number): number {
    return box.x + (this.layout.isRightToLeft ? box.width - offset : offset);
  }

  /**
   * Draws `text` at `offset` in `box` and returns its width. `align` is the fraction of the text that precedes
   * `offset`.
   */
  drawText(
    page: BookPage,
    text: string,
    textStyle: SheetTextStyle,
    box: Box,
    offset: number,
    y: number,
    align = 0,
  ): number {
    return page.drawTextLine(
      text,
      textStyle,
      this.getXAtOffset(box, offset),
      y,
      this.layout.isRightToLeft ? 1 - align : align,
    );
  }

  /**
   * Draws one dot per difficulty level, black up to `level` and grey above it. The dots align with text of `fontSize`
   * on the baseline `y`.
   */
  drawLevelDots(page: BookPage, level: Difficulty, fontSize: number, box: Box, offset: number, y: number): void {
    const radius = 0.29 * fontSize;
    for (let dotIndex = 0; dotIndex < difficulties.length; dotIndex++) {
      const x = this.getXAtOffset(box, offset + radius + 0.8 * fontSize * dotIndex);
      page.fillPath(
        dotIndex <= difficulties.indexOf(level) ? BLACK : LIGHT_GREY,
        createDiscPath([x, y - 0.34 * fontSize], radius),
      );
    }
  }
}
