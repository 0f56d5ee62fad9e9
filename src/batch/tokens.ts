// The token format of the maze-dataset package: one maze per line, as space-separated tokens. A cell is `(row,column)`.

import type { Marks } from '../analysis/marks.js';
import type { Maze } from '../core/maze.js';
import { hashUint32, scaleUint32 } from '../core/random/hash.js';
import { createRandom, nextUint32 } from '../core/random/stream.js';
import { type ByteSink, encodeUtf8, writeDigits } from '../core/utils/bytes.js';
import { EAST, SOUTH } from '../grids/tilings/square.js';

const SPACE = 32;
const OPEN_PARENTHESIS = 40;
const COMMA = 44;
const CLOSE_PARENTHESIS = 41;
const SEMICOLON = 59;
const NEWLINE = 10;
const CONNECTOR = encodeUtf8(' <-->');

/** An upper bound on the longest cell token, ` (268435455,0)`, plus the separator that follows it. */
const MAX_BYTES_PER_CELL = 24;

const writeCellToken = (bytes: Uint8Array, offset: number, cell: number, width: number): number => {
  const row = (cell / width) | 0;
  bytes[offset] = SPACE;
  bytes[offset + 1] = OPEN_PARENTHESIS;
  const commaOffset = writeDigits(bytes, offset + 2, row);
  bytes[commaOffset] = COMMA;
  const endOffset = writeDigits(bytes, commaOffset + 1, cell - row * width);
  bytes[endOffset] = CLOSE_PARENTHESIS;
  return endOffset + 1;
};

/**
 * Returns the two cells of each passage as a flat array. A Fisher-Yates shuffle, seeded by the maze's seed, randomizes
 * the order of the passages and of each pair, so that the order leaks no information.
 */
function listShuffledPassages({ cells, grid, seed = '' }: Maze): Int32Array {
  const random = createRandom(seed, 'tokens');
  const hashKey = nextUint32(random);
  const counterStart = nextUint32(random);
  const pairs = new Int32Array(4 * cells.length);
  let passageCount = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    for (let sides = cells[cell] & (EAST | SOUTH); sides !== 0; sides &= sides - 1, passageCount++) {
      const randomBits = hashUint32((counterStart + passageCount) | 0, hashKey);
      const swapOffset = 2 * scaleUint32(randomBits, passageCount + 1);
      pairs[2 * passageCount] = pairs[swapOffset];
      pairs[2 * passageCount + 1] = pairs[swapOffset + 1];
      pairs[swapOffset + (randomBits & 1)] = cell;
      pairs[swapOffset + (~randomBits & 1)] = cell + (sides & EAST ? 1 : grid.width);
    }
  }
  return pairs.subarray(0, 2 * passageCount);
}

function appendPassages(sink: ByteSink, maze: Maze): void {
  const pairs = listShuffledPassages(maze);
  const width = maze.grid.width | 0;
  sink.reserve(MAX_BYTES_PER_CELL * pairs.length);
  const { bytes } = sink;
  let offset = sink.length;
  for (let pairOffset = 0; pairOffset < pairs.length; pairOffset += 2) {
    offset = writeCellToken(bytes, offset, pairs[pairOffset], width);
    for (let byteIndex = 0; byteIndex < CONNECTOR.length; byteIndex++) bytes[offset++] = CONNECTOR[byteIndex];
    offset = writeCellToken(bytes, offset, pairs[pairOffset + 1], width);
    bytes[offset++] = SPACE;
    bytes[offset++] = SEMICOLON;
  }
  sink.length = offset;
}

const encodeSectionTags = (name: string): Uint8Array[] => [
  encodeUtf8(` <${name}_START>`),
  encodeUtf8(` <${name}_END>`),
];
const [ADJLIST_TAGS, ORIGIN_TAGS, TARGET_TAGS, PATH_TAGS] = ['ADJLIST', 'ORIGIN', 'TARGET', 'PATH'].map(
  encodeSectionTags,
);

function appendCells(sink: ByteSink, [startTag, endTag]: Uint8Array[], cells: readonly number[], width: number): void {
  sink.append(startTag);
  sink.reserve(MAX_BYTES_PER_CELL * cells.length);
  for (const cell of cells) sink.length = writeCellToken(sink.bytes, sink.length, cell, width);
  sink.append(endTag);
}

export function appendTokens(sink: ByteSink, maze: Maze, { start, finish, solution }: Marks): void {
  const { width } = maze.grid;
  // Omit the leading space of the line's first token.
  sink.append(ADJLIST_TAGS[0].subarray(1));
  appendPassages(sink, maze);
  sink.append(ADJLIST_TAGS[1]);
  if (start !== undefined) appendCells(sink, ORIGIN_TAGS, [start], width);
  if (finish !== undefined) appendCells(sink, TARGET_TAGS, [finish], width);
  if (solution) appendCells(sink, PATH_TAGS, solution, width);
  sink.writeByte(NEWLINE);
}
