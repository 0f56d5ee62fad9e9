import { quoteValue } from '../../core/errors.js';
import { assertReadableArea } from '../../core/utils/area-limit.js';
import { type MessageBuilder, throwInvalidFile } from '../../formats/shared/file-errors.js';
import { getCommonIndent } from '../../masks/mask-from-text.js';
import { FLOOR, type FloorMap, WALL } from '../floor-map.js';
import { throwTextError } from '../parsed-maze.js';
import { MAX_UNEVEN_ROW_COUNT } from '../thresholds.js';

/**
 * The maximum ratio of the grid's area to the text's length. Short rows are padded, so a few long lines among many
 * short ones would otherwise allocate a huge grid.
 */
const MAX_SQUARES_PER_CHARACTER = 256;

/** Matches two different adjacent letters, unless both could be marks, posts or walls. */
const WORD = /(?![sefgox]{2})(\p{L})(?!\1)\p{L}/iu;

/**
 * Returns whether `line` is a row of a maze, not a title. It must match `wallPattern`. If it has matches of
 * `unexpectedPattern`, they must be fewer than half of its characters, and it must contain no word.
 */
export function isMazeRow(line: string, wallPattern: RegExp, unexpectedPattern: RegExp): boolean {
  if (!wallPattern.test(line)) return false;
  const unexpectedCount = line.match(unexpectedPattern)?.length ?? 0;
  return unexpectedCount === 0 || (!WORD.test(line) && 2 * unexpectedCount < line.replaceAll(' ', '').length);
}

/**
 * The lines of a text that hold a maze, without their common indentation. Its errors report the line and column in the
 * original text.
 */
export class TextRows {
  readonly rows: readonly string[];
  readonly width: number;
  private readonly indent: number;

  constructor(
    lines: readonly string[],
    private readonly from: number,
    to: number,
  ) {
    const mazeLines = lines.slice(from, to);
    this.indent = getCommonIndent(mazeLines);
    this.rows = mazeLines.map((line) => line.slice(this.indent));
    this.width = this.rows.reduce((maxWidth, row) => Math.max(maxWidth, row.length), 0);
    assertReadableArea(this.width, mazeLines.length);
    const characterCount = this.rows.reduce((sum, row) => sum + row.length + 1, 0);
    if (this.width * mazeLines.length > MAX_SQUARES_PER_CHARACTER * characterCount)
      throwInvalidFile(
        `the line lengths vary too much for a maze: the longest of ${mazeLines.length} lines has ${this.width} characters`,
        'ragged',
      );
    const tabRowIndex = this.rows.findIndex((row) => row.includes('\t'));
    if (tabRowIndex >= 0)
      this.throwAt(
        this.rows[tabRowIndex].indexOf('\t'),
        tabRowIndex,
        'a tab has no defined width: replace it with spaces',
        'tab',
      );
  }

  /** Throws `unclear-text` for column `x` of row `y`, both counted from 0 within `rows`. */
  throwAt(x: number, y: number, reason: string | MessageBuilder, cause: string): never {
    return throwTextError(this.from + y + 1, this.indent + x + 1, reason, cause);
  }

  /** Throws as `throwAt` does, with the quoted character at that position before `reason`. */
  throwAtCharacter(x: number, y: number, reason: string, cause: string): never {
    return this.throwAt(
      x,
      y,
      `${quoteValue(String.fromCodePoint(this.rows[y].codePointAt(x) ?? 32))} ${reason}`,
      cause,
    );
  }

  assertNoBlankLine(): void {
    const blankRowIndex = this.rows.indexOf('');
    if (blankRowIndex >= 0)
      this.throwAt(
        0,
        blankRowIndex,
        'a blank line could be a corridor or separate two mazes: remove it, and keep only one maze',
        'blank-line',
      );
  }

  /** Throws at the first row whose length differs from the median. */
  assertEqualRowLengths(): void {
    const medianLength = this.getMedianRowLength();
    const y = this.rows.findIndex((row) => row.length !== medianLength);
    if (y < 0) return;
    this.assertNoBlankLine();
    const { length } = this.rows[y];
    this.throwAt(
      Math.min(medianLength, length),
      y,
      `expected ${medianLength} symbols as in the other rows, got ${length}`,
      'ragged',
    );
  }

  private getMedianRowLength(): number {
    return this.rows.map((row) => row.length).sort((a, b) => a - b)[this.rows.length >> 1];
  }

  /**
   * If nearly all rows have the same length, throws for a single longer row or a short last row: it is a typing error,
   * not part of an outline.
   */
  assertNoOutlierRow(): void {
    const { rows } = this;
    const medianLength = this.getMedianRowLength();
    const outlierRows = rows.flatMap((row, y) => (row.length === medianLength ? [] : y));
    if (outlierRows.length > MAX_UNEVEN_ROW_COUNT || 3 * outlierRows.length > rows.length) return;
    const longerRows = outlierRows.filter((y) => rows[y].length > medianLength);
    if (longerRows.length === 1)
      this.throwAt(
        medianLength,
        longerRows[0],
        `expected ${medianLength} characters as in the other rows, got ${rows[longerRows[0]].length}`,
        'ragged',
      );
    const lastRowIndex = rows.length - 1;
    if (rows[lastRowIndex].length < medianLength - 1)
      this.throwAt(
        rows[lastRowIndex].length,
        lastRowIndex,
        `expected ${medianLength} characters in the last row, got ${rows[lastRowIndex].length}: is the file truncated?`,
        'cut-off',
      );
  }

  /**
   * Returns the start and the goals, as the indexes that `getIndex` computes from their positions. Throws if there are
   * two separate starts.
   */
  findMarks(
    getIndex: (x: number, y: number) => number,
    startSymbols: string,
    goalSymbols: string,
  ): { start?: number; goals: number[] } {
    const markPattern = new RegExp(`[${(startSymbols + goalSymbols).replace(/[\\\]^-]/g, '\\$&')}]`, 'g');
    let start: number | undefined;
    let previousStart = [0, 0];
    const goals = new Set<number>();
    const symbols = [...(startSymbols + goalSymbols)];
    this.rows.forEach((row, y) => {
      // `includes` is many times faster than the regular expression, so use it to skip rows without marks.
      if (!symbols.some((symbol) => row.includes(symbol))) return;
      for (const { 0: mark, index: x } of row.matchAll(markPattern)) {
        if (goalSymbols.includes(mark)) goals.add(getIndex(x, y));
        if (!startSymbols.includes(mark)) continue;
        // Adjacent start marks count as one, since they may span a wide corridor.
        const isSeparateStart =
          start !== undefined && Math.abs(x - previousStart[0]) + y - previousStart[1] > 1 && getIndex(x, y) !== start;
        if (isSeparateStart) this.throwAt(x, y, 'the maze has a second start mark: keep only one', 'two-starts');
        start ??= getIndex(x, y);
        previousStart = [x, y];
      }
    });
    return { start, goals: [...goals] };
  }
}

export function convertTextToFloorMap({ rows, width }: TextRows, walls: string): FloorMap {
  const values = new Uint8Array(2 ** 16).fill(FLOOR);
  for (const wall of walls) values[wall.charCodeAt(0)] = WALL;
  const floor = new Uint8Array(width * rows.length);
  for (let y = 0; y < rows.length; y++) {
    const [row, rowStart] = [rows[y], y * width];
    for (let x = 0; x < row.length; x++) floor[rowStart + x] = values[row.charCodeAt(x)];
    floor.fill(FLOOR, rowStart + row.length, rowStart + width);
  }
  return { width, height: rows.length, floor };
}
