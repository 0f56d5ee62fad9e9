// The registry of dataset formats, which store a whole batch in one file or directory.

import type { Marks } from '../analysis/marks.js';
import type { Maze } from '../core/maze.js';
import type { ByteSink } from '../core/utils/bytes.js';
import { appendJson } from '../formats/json/write.js';
import type { WriteOptionValues } from '../formats/writer-input.js';
import type { PlatformAdapter } from '../platform/adapter.js';
import { appendCsv, CSV_HEADER } from './hrm-csv.js';
import { appendRecord, type RecordOptions } from './npz-dataset.js';
import { appendImageRecord } from './qa/image-record.js';
import { appendQuestionRow } from './qa/question-row.js';
import type { QuestionOptions } from './qa/settings.js';
import { appendTokens } from './tokens.js';

/** The options that determine how a maze is encoded. */
export interface EncodingOptions extends RecordOptions {
  readonly renderOptions: Partial<WriteOptionValues>;
  /** Present for the formats `qa` and `imagefolder`. */
  readonly questionOptions?: QuestionOptions;
}

export interface DatasetFormat {
  /** Whether the format supports only square grids without decorations. */
  readonly requiresSquareGrid: boolean;
  /** `any`: sizes may differ. `one`: all mazes have the same size. `one square`: the width also equals the height. */
  readonly sizeConstraint: 'any' | 'one' | 'one square';
  readonly requiresSolution?: boolean;
  /** The first line of each file. */
  readonly header?: string;
  /** Appends the encoding of `maze`, whose batch index is `index`, to `sink`. */
  append(
    sink: ByteSink,
    maze: Maze,
    marks: Marks,
    index: number,
    options: EncodingOptions,
    host: PlatformAdapter,
  ): Promise<void> | void;
}

const QUESTION_FORMAT = { requiresSquareGrid: false, sizeConstraint: 'any', requiresSolution: true } as const;

const registry = {
  jsonl: {
    requiresSquareGrid: false,
    sizeConstraint: 'any',
    append(sink, maze, marks) {
      for (const _ of appendJson(sink, maze, marks));
    },
  },
  npz: { requiresSquareGrid: true, sizeConstraint: 'one', append: appendRecord },
  tokens: { requiresSquareGrid: true, sizeConstraint: 'any', append: appendTokens },
  csv: {
    requiresSquareGrid: true,
    sizeConstraint: 'one square',
    requiresSolution: true,
    header: CSV_HEADER,
    append: appendCsv,
  },
  qa: {
    ...QUESTION_FORMAT,
    append: (sink, maze, marks, _index, { questionOptions }) =>
      appendQuestionRow(sink, maze, marks, questionOptions as QuestionOptions),
  },
  imagefolder: {
    ...QUESTION_FORMAT,
    append: (sink, maze, marks, index, { questionOptions, renderOptions }, host) =>
      appendImageRecord(
        sink,
        maze,
        marks,
        index,
        { questionOptions: questionOptions as QuestionOptions, renderOptions },
        host,
      ),
  },
} satisfies Record<string, DatasetFormat>;

export type DatasetFormatName = keyof typeof registry;

export const datasetFormats: Readonly<Record<DatasetFormatName, DatasetFormat>> = registry;

export function isDatasetFormat(name: string): name is DatasetFormatName {
  return Object.hasOwn(datasetFormats, name);
}
