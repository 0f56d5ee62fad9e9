// Handles the extensions in Mazewright's own `text` and `blocks` output. Mazes with floors or locks are rejected with a
// specific error.

import { isStartAtFinish } from '../../analysis/marks.js';
import { assertReadableArea } from '../../core/utils/area-limit.js';
import * as metadataComments from '../../formats/metadata/comments.js';
import {
  type DrawingMetadata,
  parseMetadata,
  throwDecorationsUnreadable,
  throwLocksUnreadable,
} from '../../formats/metadata/read.js';
import { getCommonIndent } from '../../masks/mask-from-text.js';
import { getDrawingLength, parseTilesWithMetadata } from '../cells/from-metadata.js';
import { createFloorMap, FLOOR, WALL } from '../floor-map.js';
import type { ParsedMaze } from '../parsed-maze.js';

/**
 * Parses the trailing `lines` as the `blocks` format, with the size in `metadata`. Returns undefined if they do not
 * match.
 */
function parseBlocksWithMetadata(
  lines: readonly string[],
  indent: number,
  metadata: DrawingMetadata,
): ParsedMaze | undefined {
  const [width, height] = [getDrawingLength(metadata, metadata.width), getDrawingLength(metadata, metadata.height)];
  const rows = lines.slice(-height).map((line) => line.slice(indent));
  const isBlocks = rows.length === height && rows.every((row) => row.length <= width && !/[^#~ .SF]/.test(row));
  if (!isBlocks || !Number.isInteger(width)) return undefined;
  assertReadableArea(width, height);
  const map = createFloorMap(width, height, FLOOR);
  const [starts, goals]: number[][] = [[], []];
  rows.forEach((row, y) => {
    for (const { 0: run, index } of row.matchAll(/[#~]+|[SF]/g)) {
      const square = y * width + index;
      if (run === 'S' || run === 'F') (run === 'S' ? starts : goals).push(square);
      else map.floor.fill(WALL, square, square + run.length);
    }
  });
  const marks = { start: starts[0], goals, hasRoute: rows.some((row) => row.includes('.')) };
  return starts.length > 1 ? undefined : parseTilesWithMetadata(map, metadata, marks);
}

/**
 * Replaces `~`, the void around a masked maze in `blocks`, with `#`. It does so only if walls enclose all of it, so
 * that no route changes.
 */
function replaceVoidWithWall(lines: string[]): string[] {
  const voidLineIndexes = lines.flatMap((line, y) => (line.includes('~') && /^[\s#~.SF]*$/.test(line) ? y : []));
  const isVoidEnclosed = (y: number): boolean =>
    [...lines[y].matchAll(/~+/g)].every(({ index, 0: run }) => {
      const verticalNeighbours = [lines[y - 1], lines[y + 1]].map((line = '') => line.slice(index, index + run.length));
      const horizontalNeighbours =
        lines[y].slice(0, index).trimStart().slice(-1) + (lines[y][index + run.length] ?? '');
      const isHorizontalRule =
        run === lines[y].trim() && ![y - 1, y + 1].some((lineIndex) => lines[lineIndex]?.length === lines[y].length);
      return (
        !isHorizontalRule &&
        [horizontalNeighbours, ...verticalNeighbours].every((part) => /^[#~]*$/.test(part) || /\p{L}{2}/u.test(part))
      );
    });
  if (
    voidLineIndexes.length === 0 ||
    !lines.some((line) => line.includes('#')) ||
    !voidLineIndexes.every(isVoidEnclosed)
  )
    return lines;
  const voidLineSet = new Set(voidLineIndexes);
  return lines.map((line, y) => (voidLineSet.has(y) ? line.replaceAll('~', '#') : line));
}

/** Returns `parsedMaze` with its start at its only goal, for a file in which the finish marker covers the start. */
function setStartToFinish(parsedMaze: ParsedMaze): ParsedMaze {
  const { marks, squares, assumptions } = parsedMaze;
  if (squares.goals.length !== 1) return parsedMaze;
  return {
    ...parsedMaze,
    marks: { ...marks, start: marks.finish },
    squares: { ...squares, start: squares.goals[0] },
    assumptions: { ...assumptions, start: 'file' },
  };
}

/**
 * Parses `lines`, using the metadata comment on the last line if there is one. `parseLines` is the general text parser.
 */
export function parseWithMetadata(
  lines: string[],
  parseLines: (lines: string[]) => ParsedMaze,
  hasSymbolOptions: boolean,
): ParsedMaze {
  const lastLineIndex = lines.findLastIndex(Boolean);
  const lastLine = lines[lastLineIndex] ?? '';
  if (!Object.values(metadataComments).some((sentence) => lastLine.includes(sentence)))
    return parseLines(hasSymbolOptions ? lines : replaceVoidWithWall(lines));
  const { drawing: metadata } = parseMetadata(lastLine);
  const linesAbove = lines.slice(0, lastLineIndex);
  const parsedMaze =
    (metadata && !hasSymbolOptions && parseBlocksWithMetadata(linesAbove, getCommonIndent([lastLine]), metadata)) ||
    parseLines(linesAbove);
  const hasSharedEndpoint =
    (lastLine.includes(metadataComments.STARTS_AT_FINISH) || (metadata && isStartAtFinish(metadata))) &&
    !linesAbove.some((line) => line.includes('S'));
  return hasSharedEndpoint ? setStartToFinish(parsedMaze) : parsedMaze;
}

/**
 * Throws for a maze with several floors. In `text` each floor has a numbered heading; in `blocks` a blank line
 * separates floors that contain stairs.
 */
export function assertSingleFloor(lines: readonly string[]): void {
  const hasHeading = (floor: number): boolean => lines.some((line) => line.endsWith(`floor ${floor}`));
  const [upStairLine, downStairLine] = [
    lines.findIndex((line) => line.includes('<')),
    lines.findLastIndex((line) => line.includes('>')),
  ];
  const linesBetweenStairs = upStairLine < 0 ? [] : lines.slice(upStairLine, downStairLine + 1);
  const hasStairs =
    linesBetweenStairs.includes('') && linesBetweenStairs.every((line) => /^[# .~<>%\p{L}]*$/u.test(line));
  if (hasStairs || (hasHeading(0) && hasHeading(1))) throwDecorationsUnreadable();
}

/** Throws for a maze with locks, which is detected by a single key `a`, its door `A`, and an endpoint. */
export function assertNoLocks(lines: readonly string[]): void {
  const mazeText = lines
    .filter((line) => /^[#─-╿·•.~\sA-Za-z]*$/.test(line) && !/([a-z])(?!\1)[a-z]{2}/.test(line))
    .join('');
  const hasSingleOccurrence = (letter: string): boolean => mazeText.split(letter).length === 2;
  if (hasSingleOccurrence('a') && /A/.test(mazeText) && /[SF]/.test(mazeText)) throwLocksUnreadable();
}
