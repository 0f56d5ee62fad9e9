import { SettingError } from '../core/errors.js';
import type { Point } from '../core/topology.js';
import { toPrintPoints } from '../formats/sheet/print-sizes.js';
import { type Box, insetBox } from '../grids/box.js';
import { getPaperSize } from '../render/paper-size.js';
import { enlargeFontSize } from './large-print.js';
import { type BodyPage, type InsertionPoint, listBodyPages, listFrontPages, type PageKind } from './page-sequence.js';
import { getGutterWidth, paperStocks } from './print-on-demand.js';
import type { BookOptionValues } from './settings.js';
import { bookLanguages } from './translations.js';

/**
 * Inner margin added to the gutter that print-on-demand services require, because passages near the fold are hard
 * to reach with a pencil.
 */
const EXTRA_GUTTER_INCHES = 0.375;

/**
 * Minimum page margin, in points: the minimum of print-on-demand services, plus 1/8 in for their trimming tolerance.
 */
const MIN_PRINT_ON_DEMAND_MARGIN = 27;

/** Height reserved for the page number, in points. */
export const FOOTER_HEIGHT = 22;
/** Minimum width and height of the area in which a maze is drawn, in points. */
const MIN_FRAME_SIZE = 50;

/** The area of a page that holds one puzzle or answer. Lengths are in points. */
export interface PuzzleSlot {
  /** The whole slot, including the heading. */
  readonly box: Box;
  /** Font size of the heading. */
  readonly fontSize: number;
  /** The area below the heading, in which the maze is drawn. */
  readonly frame: Box;
  /** The book's `largePrint` option. */
  readonly isLargePrint?: boolean;
}

/** The page sequence and page geometry of a book. Page numbers start at 1, and lengths are in points. */
export class BookLayout {
  /** Page width and height. */
  readonly paper: Point;
  /** Whether the book's language is written from right to left. */
  readonly isRightToLeft: boolean;
  /** Kinds of the pages before the first puzzle. */
  private readonly frontPageKinds: readonly PageKind[];
  private readonly bodyPages: readonly BodyPage[];
  /** Page number difference between consecutive puzzle pages: 2 with `blankBacks`, otherwise 1. */
  private readonly puzzlePageStride: number;
  /** Number of the first page with puzzles, or of an inserted page before them. */
  readonly firstPuzzlePage: number;
  /** Number of the first page with answers. */
  readonly firstAnswerPage: number;
  /** Number of the last page with answers. */
  readonly lastAnswerPage: number;
  /** Total number of pages, including the padding pages of a print-on-demand book. */
  readonly pageCount: number;
  /** Height of the page header, which holds the name line or the "Answers" heading. */
  readonly headerHeight: number;
  private readonly outerMargin: number;
  private readonly innerMargin: number;

  /**
   * Computes the layout of a book.
   *
   * @param values - Validated book options, such as `plan.settings`.
   * @param answersPerPage - Number of answers on each answer page.
   * @param insertedPages - The `insertedPages` of a project's plan.
   */
  constructor(
    private readonly values: BookOptionValues,
    readonly answersPerPage: number,
    insertedPages: readonly InsertionPoint[] = [],
  ) {
    const { count, printOnDemand } = values;
    this.paper = getPaperSize(values.paper) as Point;
    this.isRightToLeft = Boolean(bookLanguages[values.lang].isRightToLeft);
    this.bodyPages = listBodyPages(values, insertedPages);
    const puzzlePageCount = this.bodyPages.length;
    this.frontPageKinds = listFrontPages(values, puzzlePageCount);
    this.puzzlePageStride = values.blankBacks ? 2 : 1;
    this.firstPuzzlePage = this.frontPageKinds.length + 1;
    this.firstAnswerPage = this.firstPuzzlePage + this.puzzlePageStride * puzzlePageCount;
    this.lastAnswerPage = this.firstAnswerPage + Math.ceil(count / answersPerPage) - 1;
    const paddedPageCount = Math.max(
      paperStocks[values.stock].minPageCount,
      this.lastAnswerPage + (this.lastAnswerPage % 2),
    );
    this.pageCount = printOnDemand ? paddedPageCount : this.lastAnswerPage;
    const shortSide = Math.min(...this.paper);
    this.headerHeight = Math.min(42, shortSide / 12);
    const margin = toPrintPoints(values.margin) ?? Math.min(45, Math.max(20, shortSide / 12));
    this.outerMargin = Math.max(printOnDemand ? MIN_PRINT_ON_DEMAND_MARGIN : 0, margin);
    this.innerMargin = Math.max(
      printOnDemand ? 72 * (getGutterWidth(this.pageCount) + EXTRA_GUTTER_INCHES) : 0,
      this.outerMargin,
    );
  }

  /**
   * Returns what a page contains.
   *
   * @param pageNumber - Page number, from 1 to `pageCount`.
   * @returns The page kind.
   */
  getPageKind(pageNumber: number): PageKind {
    const { firstPuzzlePage, lastAnswerPage } = this;
    if (pageNumber < firstPuzzlePage) return this.frontPageKinds[pageNumber - 1];
    const bodyPage = this.getBodyPage(pageNumber);
    if (bodyPage) return bodyPage.puzzleCount > 0 ? 'puzzles' : 'inserted';
    if (pageNumber < this.firstAnswerPage) return 'blank';
    if (pageNumber <= lastAnswerPage) return 'answers';
    // A single padding page stays blank. Two or more get a dot grid.
    return this.pageCount - lastAnswerPage > 1 ? 'dots' : 'blank';
  }

  /**
   * Finds the page that contains a puzzle.
   *
   * @param index - Zero-based puzzle index.
   * @returns The page number.
   */
  getPuzzlePageNumber(index: number): number {
    return this.findPageNumber(({ firstIndex, puzzleCount }) => index < firstIndex + puzzleCount);
  }

  /**
   * Finds an inserted page.
   *
   * @param index - Zero-based index in `insertedPages`.
   * @returns The page number.
   */
  getInsertedPageNumber(index: number): number {
    return this.findPageNumber(({ insertedIndex }) => insertedIndex === index);
  }

  /**
   * Finds the inserted page with a number.
   *
   * @param pageNumber - Page number.
   * @returns The zero-based index in `insertedPages`, or undefined if the page is of another kind.
   */
  getInsertedPageIndex(pageNumber: number): number | undefined {
    return this.getBodyPage(pageNumber)?.insertedIndex;
  }

  /**
   * Counts the puzzles on a page.
   *
   * @param pageNumber - Page number.
   * @returns At most `perPage`.
   */
  getPuzzleCount(pageNumber: number): number {
    return this.getBodyPage(pageNumber)?.puzzleCount ?? 0;
  }

  private getBodyPage(pageNumber: number): BodyPage | undefined {
    return this.bodyPages[(pageNumber - this.firstPuzzlePage) / this.puzzlePageStride];
  }

  private findPageNumber(isMatch: (page: BodyPage) => boolean): number {
    return this.firstPuzzlePage + this.puzzlePageStride * this.bodyPages.findIndex(isMatch);
  }

  /**
   * Finds the first puzzle on a page.
   *
   * @param pageNumber - Number of a page of kind `puzzles`.
   * @returns The zero-based puzzle index.
   */
  getFirstPuzzleIndex(pageNumber: number): number {
    return this.getBodyPage(pageNumber)?.firstIndex ?? this.values.count;
  }

  /**
   * Returns the side on which a page is bound.
   *
   * @param pageNumber - Page number.
   * @returns True for the odd pages of a left-to-right book and the even pages of a right-to-left book.
   */
  isBoundOnLeft(pageNumber: number): boolean {
    return (pageNumber % 2 === 1) !== this.isRightToLeft;
  }

  /**
   * Computes the area inside the margins, including the header and the footer.
   *
   * @param pageNumber - Page number.
   * @returns The area, in points from the top left corner.
   */
  getContentBox(pageNumber: number): Box {
    const { paper, innerMargin, outerMargin } = this;
    const x = this.isBoundOnLeft(pageNumber) ? innerMargin : outerMargin;
    return { x, y: outerMargin, width: paper[0] - innerMargin - outerMargin, height: paper[1] - 2 * outerMargin };
  }

  /**
   * Computes the slots of a puzzle page.
   *
   * @param pageNumber - Page number. Defaults to `firstPuzzlePage`.
   * @returns `perPage` slots in reading order.
   * @throws SettingError with code `no-room` if a slot is too small for a maze.
   */
  getPuzzleSlots(pageNumber = this.firstPuzzlePage): PuzzleSlot[] {
    return this.computeSlots(
      pageNumber,
      'perPage',
      this.values.perPage,
      this.values.nameLine ? this.headerHeight : 0,
      20,
    );
  }

  /**
   * Computes the slots of an answer page.
   *
   * @param pageNumber - Page number. Defaults to `firstAnswerPage`.
   * @returns `answersPerPage` slots in reading order.
   * @throws SettingError with code `no-room` if a slot is too small for a maze.
   */
  getAnswerSlots(pageNumber = this.firstAnswerPage): PuzzleSlot[] {
    return this.computeSlots(pageNumber, 'answersPerPage', this.answersPerPage, this.headerHeight, 10);
  }

  /**
   * Returns `count` slots in reading order, using the column count that maximizes the shorter side of a slot.
   * `countOptionName` is the option that sets `count`, for error messages.
   */
  private computeSlots(
    pageNumber: number,
    countOptionName: string,
    count: number,
    headerHeight: number,
    maxFontSize: number,
  ): PuzzleSlot[] {
    const body = insetBox(this.getContentBox(pageNumber), 0, headerHeight, FOOTER_HEIGHT);
    const gap = Math.min(body.width, body.height) / 17;
    const [{ columnCount, width, height }] = Array.from({ length: count }, (_, index) => {
      const [columnCount, rowCount] = [index + 1, Math.ceil(count / (index + 1))];
      return {
        columnCount,
        width: (body.width + gap) / columnCount - gap,
        height: (body.height + gap) / rowCount - gap,
      };
    }).sort((a, b) => Math.min(b.width, b.height) - Math.min(a.width, a.height));
    const isLargePrint = this.values.largePrint;
    const regularFontSize = Math.min(maxFontSize, Math.max(8, Math.min(width, height) / 20));
    const fontSize = isLargePrint ? enlargeFontSize(regularFontSize) : regularFontSize;
    if (Math.min(width, height - 2 * fontSize) < MIN_FRAME_SIZE) {
      const { paper, margin } = this.values;
      // If even one maze does not fit, name `margin` or `paper` instead of the count option.
      const [name, value] = count > 1 ? [countOptionName, count] : margin ? ['margin', margin] : ['paper', paper];
      const reason = `${value} leaves too little space for a maze on ${paper} paper${margin && count > 1 ? ` with a margin of ${margin}` : ''}`;
      throw new SettingError('no-room', name, reason, { value });
    }
    return Array.from({ length: count }, (_, index) => {
      const column = this.isRightToLeft ? columnCount - 1 - (index % columnCount) : index % columnCount;
      const [x, y] = [body.x + column * (width + gap), body.y + Math.floor(index / columnCount) * (height + gap)];
      const box = { x, y, width, height };
      return { box, fontSize, frame: insetBox(box, 0, 1.9 * fontSize, 0), isLargePrint };
    });
  }
}
