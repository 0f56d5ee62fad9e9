import type { Marks } from '../../analysis/marks.js';
import type { Maze } from '../../core/maze.js';
import { ByteSink, MAX_INTEGER_DIGITS, writeDigits } from '../../core/utils/bytes.js';
import { addedGridFields, addedMazeFields, pickDefinedFields } from '../../maze/added-fields.js';
import { assertValidWalls } from '../../maze/invalid-wall.js';
import { hasQuestions } from '../../render/label-metrics.js';
import type { WriterInput } from '../writer-input.js';

export const JSON_FORMAT = 'mazewright';
/** The latest version. A maze is written as the lowest version that has all its fields. */
export const JSON_VERSION = 3;

const COMMA = 44;
const NUMBERS_PER_CHUNK = 2 ** 16;

function writeNumbers(sink: ByteSink, numbers: ArrayLike<number>, startIndex: number, endIndex: number): void {
  sink.reserve((MAX_INTEGER_DIGITS + 1) * (endIndex - startIndex));
  const { bytes } = sink;
  let offset = sink.length;
  for (let index = startIndex; index < endIndex; index++) {
    if (index > 0) bytes[offset++] = COMMA;
    offset = writeDigits(bytes, offset, numbers[index]);
  }
  sink.length = offset;
}

/** Appends `maze` to `sink` as one line of JSON, which is also a `jsonl` record. Yields whenever `sink` is full. */
export function* appendJson(sink: ByteSink, maze: Maze, { start, finish, solution }: Marks): Generator<void> {
  const { grid, algorithm, seed, settings, cells, mask } = maze;
  const { type, width, height, graph } = grid;
  const [gridFields, mazeFields] = [pickDefinedFields(grid, addedGridFields), pickDefinedFields(maze, addedMazeFields)];
  const headerFields = {
    format: JSON_FORMAT,
    version:
      graph || grid.mesh?.artwork || hasQuestions(maze)
        ? 3
        : Object.keys({ ...gridFields, ...mazeFields }).length > 0
          ? 2
          : 1,
    grid: { type, width, height, graph, ...gridFields },
    algorithm,
    seed,
    settings,
    start,
    finish,
    ...mazeFields,
  };
  let prefix = JSON.stringify(headerFields).slice(0, -1);
  for (const [name, numbers] of Object.entries({ cells, mask, solution })) {
    if (!numbers) continue;
    sink.writeText(`${prefix},"${name}":[`);
    for (let startIndex = 0; startIndex < numbers.length; startIndex += NUMBERS_PER_CHUNK) {
      writeNumbers(sink, numbers, startIndex, Math.min(numbers.length, startIndex + NUMBERS_PER_CHUNK));
      if (sink.isFull) yield;
    }
    prefix = ']';
  }
  sink.writeText(']}\n');
}

/** Writes the maze and its marks as one line of JSON. */
export function* write({ maze, marks }: WriterInput): Generator<Uint8Array> {
  assertValidWalls(maze);
  const sink = new ByteSink();
  for (const _ of appendJson(sink, maze, marks)) yield sink.takeChunk();
  yield sink.takeChunk();
}
