// The `imagefolder` dataset format, which is that of the Hugging Face loader of the same name. A worker encodes each
// question as one record of three length-prefixed parts: the puzzle image, the solution image and the metadata row.

import type { Marks } from '../../analysis/marks.js';
import type { Maze } from '../../core/maze.js';
import { allocateBytes, ByteSink, type Chunks, decodeUtf8Chunks, encodeUtf8 } from '../../core/utils/bytes.js';
import { toDataView } from '../../core/utils/data-view.js';
import { COLOR_OPTIONS } from '../../formats/shared/color-options.js';
import type { WriteOptionValues } from '../../formats/writer-input.js';
import type { PlatformAdapter } from '../../platform/adapter.js';
import { appendQuestionMaze, createQuestionFields } from './question-row.js';
import type { QuestionOptions } from './settings.js';

export const METADATA_FILE_NAME = 'metadata.jsonl';
export const IMAGE_DIRECTORY_NAMES = ['puzzles', 'solutions'];

/** The rendering options that an `imagefolder` supports. The others would change the size or reveal the route. */
export const IMAGE_RENDER_OPTIONS: readonly (keyof WriteOptionValues)[] = ['style', 'wall', ...COLOR_OPTIONS];

const LENGTH_PREFIX_BYTES = 4;

/** Returns the paths of the puzzle and the solution image of the maze at `index`, relative to the metadata file. */
export function getImagePaths(index: number): string[] {
  return IMAGE_DIRECTORY_NAMES.map((directoryName) => `${directoryName}/${index}.png`);
}

async function appendPart(sink: ByteSink, chunks: Chunks): Promise<void> {
  const prefixOffset = sink.length;
  allocateBytes(sink, LENGTH_PREFIX_BYTES);
  for await (const chunk of chunks) sink.append(chunk);
  toDataView(sink.bytes).setUint32(prefixOffset, sink.length - prefixOffset - LENGTH_PREFIX_BYTES);
}

export function splitImageRecord(record: Uint8Array): Uint8Array[] {
  const parts: Uint8Array[] = [];
  for (let offset = 0; offset < record.length; ) {
    const startOffset = offset + LENGTH_PREFIX_BYTES;
    offset = startOffset + toDataView(record).getUint32(offset);
    parts.push(record.subarray(startOffset, offset));
  }
  return parts;
}

export async function appendImageRecord(
  sink: ByteSink,
  maze: Maze,
  marks: Marks,
  index: number,
  { questionOptions, renderOptions }: { questionOptions: QuestionOptions; renderOptions: Partial<WriteOptionValues> },
  host: PlatformAdapter,
): Promise<void> {
  const { writeFixedSizePng } = await import('./fixed-size-png.js');
  for (const visibleMarks of [{ start: marks.start, finish: marks.finish }, marks])
    await appendPart(
      sink,
      writeFixedSizePng(maze, { ...renderOptions, ...visibleMarks }, questionOptions.imageSize, host),
    );
  const mazeSink = new ByteSink();
  appendQuestionMaze(mazeSink, maze, marks);
  const [puzzlePath, solutionPath] = getImagePaths(index);
  const row = {
    file_name: puzzlePath,
    // The loader turns `NAME_file_name` into the image column NAME, which must not be `answer`.
    solution_image_file_name: solutionPath,
    ...createQuestionFields(maze, marks, questionOptions),
    // A string, because the loader requires one schema for all rows, and the fields of a maze vary.
    maze: decodeUtf8Chunks([mazeSink.takeChunk()]),
  };
  // A column that is null throughout one split would have another type there, which the loader rejects.
  const rowJson = JSON.stringify(row, (_name, value) => (value === null ? -1 : value));
  await appendPart(sink, [encodeUtf8(`${rowJson}\n`)]);
}
