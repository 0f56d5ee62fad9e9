import { tmpdir } from 'node:os';
import { dirname, extname } from 'node:path';
import { type BatchJob, generateBatchMaze } from '../../batch/batch-job.js';
import { type DatasetFormatName, datasetFormats, isDatasetFormat } from '../../batch/dataset-formats.js';
import type { BatchEntry } from '../../batch/generate-batch.js';
import { writeNpz } from '../../batch/npz.js';
import { createNpyArrays, type NpzDataset } from '../../batch/npz-dataset.js';
import { IMAGE_RENDER_OPTIONS } from '../../batch/qa/image-record.js';
import { SPLIT_NAMES } from '../../batch/split-assigner.js';
import { quoteValue, SettingError } from '../../core/errors.js';
import { encodeUtf8 } from '../../core/utils/bytes.js';
import { assertFormatSupports } from '../../formats/format-conflict.js';
import type { FormatName } from '../../formats/registry.js';
import type { GridSize } from '../../grids/size.js';
import { findArtworkOption } from '../../options/artwork-options.js';
import { type ParsedOptions, pickOptions } from '../command.js';
import { assertEmptyDirectory } from '../output/atomic-directory.js';
import { AtomicFileSet } from '../output/atomic-file-set.js';
import { findFormatByExtension, getFileExtension, MazeOutput, outputOptions } from '../output/maze-output.js';
import type { ProgressIndicator } from '../output/progress.js';
import { writeToTarget } from '../output/safe-write.js';
import {
  assertNoStaleFile,
  assertNotTerminal,
  isRegularFileTarget,
  type OutputTarget,
  resolveOutputOption,
} from '../output/target.js';
import { hasInputFiles } from '../overwrite-check.js';
import { Spool, SpoolReader } from '../spool.js';
import { expandPattern, findExistingIndexes, isFilePattern } from './file-pattern.js';
import { writeImageFolder } from './image-folder.js';
import type { batchOutputOptions } from './options.js';

type BatchOutputOptions = ParsedOptions<typeof batchOutputOptions & typeof outputOptions.Rendering> & {
  solution?: boolean;
  tiles?: boolean;
};

/** Writes the mazes of a batch. Creating a destination runs every validation that needs no generated maze. */
export interface BatchDestination {
  readonly format: BatchJob['format'];
  write(
    batch: AsyncIterable<BatchEntry[]>,
    job: BatchJob,
    datasetInfo: Omit<NpzDataset, 'readRecords'>,
    progress: ProgressIndicator,
  ): Promise<void>;
}

/** Returns one file name per split, such as `mazes-train.jsonl`, or only `fileName` if `splitNames` is empty. */
function getSplitFileNames(fileName: string, splitNames: readonly string[]): string[] {
  const stem = fileName.slice(0, fileName.length - extname(fileName).length);
  return splitNames.length === 0
    ? [fileName]
    : splitNames.map((splitName) => `${stem}-${splitName}${extname(fileName)}`);
}

/**
 * Throws if a file exists for a split that is not in `writtenSplitNames`. A stale test split could share mazes with the
 * new train split.
 */
function assertNoStaleSplitFiles(fileName: string, writtenSplitNames: readonly string[]): void {
  for (const splitName of SPLIT_NAMES[3]) {
    if (!writtenSplitNames.includes(splitName))
      assertNoStaleFile(getSplitFileNames(fileName, [splitName])[0], 'delete it or choose another --output path');
  }
}

/** Creates a destination that writes each maze to its own file, named by expanding `pattern` with the maze's index. */
function createFilePerMazeDestination(
  cliOptions: BatchOutputOptions,
  pattern: string,
  splitNames: readonly string[],
  gridType: GridSize['type'],
  [startIndex, endIndex]: readonly number[],
): BatchDestination {
  const createOutput = (index: number, splitIndex: number, fileSet?: AtomicFileSet): MazeOutput => {
    const output = getSplitFileNames(expandPattern(pattern, index), splitNames)[splitIndex];
    return new MazeOutput(
      { ...cliOptions, format: cliOptions.format as FormatName | undefined, output },
      fileSet,
      true,
    );
  };
  const { format } = createOutput(startIndex, 0);
  assertFormatSupports(format, { grid: gridType, solution: cliOptions.solution });
  /** Throws before the first file is written if any file of the batch would replace an input. */
  const assertNoInputOverwritten = (): void => {
    for (const index of findExistingIndexes(pattern)) {
      if (index < startIndex || index >= endIndex) continue;
      for (let splitIndex = 0; splitIndex < Math.max(1, splitNames.length); splitIndex++)
        createOutput(index, splitIndex);
    }
  };
  return {
    format,
    write(batch, job, _datasetInfo, progress) {
      if (hasInputFiles()) assertNoInputOverwritten();
      async function writeAllMazes(fileSet?: AtomicFileSet): Promise<void> {
        for await (const entries of batch) {
          for (const { index, splitIndex, bytes } of entries) {
            if (splitNames.length > 0) assertNoStaleSplitFiles(expandPattern(pattern, index), [splitNames[splitIndex]]);
            const output = createOutput(index, splitIndex, fileSet);
            if (bytes.length > 0) await output.writeChunks([bytes]);
            else {
              const { maze, marks } = generateBatchMaze(job, index);
              await output.write(maze, marks, progress);
            }
          }
        }
      }
      // The files of a split dataset are committed atomically. Without splits, each file is committed as soon as it is
      // complete.
      return splitNames.length > 0 ? AtomicFileSet.runTransaction(writeAllMazes) : writeAllMazes();
    },
  };
}

function concatSplitRecords(entries: readonly BatchEntry[], splitIndex: number): Uint8Array {
  return Buffer.concat(entries.filter((entry) => entry.splitIndex === splitIndex).map(({ bytes }) => bytes));
}

function* prependHeader(header: Uint8Array, blocks: Iterable<Uint8Array>): Generator<Uint8Array> {
  yield header;
  yield* blocks;
}

/**
 * Creates the spool in the directory of `target` if possible, because the temp directory is often small or
 * memory-backed.
 */
function createSpool(target: OutputTarget | undefined): Spool {
  return new Spool(target && isRegularFileTarget(target) ? dirname(target.path) : tmpdir());
}

/** Creates a destination that writes one dataset file per split, or to stdout if `fileName` is undefined. */
function createDatasetDestination(
  format: DatasetFormatName,
  fileName: string | undefined,
  splitNames: readonly string[],
): BatchDestination {
  if (!fileName && splitNames.length > 0)
    throw new SettingError('needs-output', 'split', 'requires --output FILE, because it writes several files');
  const targets = getSplitFileNames(fileName ?? '-', splitNames).map((splitFileName) =>
    resolveOutputOption(splitFileName),
  );
  if (fileName && splitNames.length > 0) assertNoStaleSplitFiles(fileName, splitNames);
  if (format === 'npz') assertNotTerminal(format, targets[0]);
  const header = encodeUtf8(datasetFormats[format].header ?? '');
  return {
    format,
    async write(batch, _job, datasetInfo, progress) {
      async function* streamRecords(): AsyncGenerator<Uint8Array> {
        let pendingHeader = header;
        // Defer the header until the first block is generated, so that an early error leaves stdout empty.
        for await (const entries of batch) {
          if (pendingHeader.length > 0) yield pendingHeader;
          pendingHeader = new Uint8Array();
          yield concatSplitRecords(entries, 0);
        }
      }
      if (!targets[0] && process.stdout.isTTY) progress.end();
      if (format !== 'npz' && targets.length === 1) return writeToTarget(targets[0], streamRecords());
      const spools = targets.map(createSpool);
      for await (const entries of batch)
        for (const [splitIndex, spool] of spools.entries()) spool.append(concatSplitRecords(entries, splitIndex));
      progress.startStep(`writing ${format}`);
      await AtomicFileSet.runTransaction(async (fileSet) => {
        for (const [splitIndex, spool] of spools.entries()) {
          const readRecords = (): Iterable<Uint8Array> => new SpoolReader(spool.flush()).readBlocks();
          await writeToTarget(
            targets[splitIndex],
            format === 'npz'
              ? writeNpz(createNpyArrays({ ...datasetInfo, readRecords }))
              : prependHeader(header, readRecords()),
            fileSet,
          );
        }
      });
    },
  };
}

function createImageFolderDestination(directory: string | undefined, splitNames: readonly string[]): BatchDestination {
  if (!directory) throw new SettingError('needs-output', 'format', '"imagefolder" requires --output DIRECTORY');
  assertEmptyDirectory(directory);
  return { format: 'imagefolder', write: (batch) => writeImageFolder(directory, splitNames, batch) };
}

/** Returns whether the batch is written as worksheets in a single PDF file. */
export function isSinglePdfOutput({ format, output = '' }: BatchOutputOptions): boolean {
  return (format ?? getFileExtension(output)) === 'pdf' && !isFilePattern(output);
}

/**
 * Selects and validates the destination for `--output` and `--format`. `range` holds the start index and the exclusive
 * end index.
 */
export function createBatchDestination(
  cliOptions: BatchOutputOptions,
  splitNames: readonly string[],
  gridType: GridSize['type'],
  range: readonly number[],
): BatchDestination {
  const fileName = cliOptions.output === '-' ? undefined : cliOptions.output;
  const isPattern = isFilePattern(fileName);
  // On stdout, `json` is written as `jsonl`, one maze per line.
  const requestedFormat = !fileName && cliOptions.format === 'json' ? 'jsonl' : cliOptions.format;
  const formatName = requestedFormat ?? (getFileExtension(fileName ?? '') || (isPattern ? 'text' : 'jsonl'));
  // A file pattern that ends in .csv selects one edge list per maze, not the csv dataset format.
  const format =
    isDatasetFormat(formatName) && !(isPattern && !requestedFormat && formatName === 'csv') ? formatName : undefined;
  if (fileName && isPattern && !format)
    return createFilePerMazeDestination(cliOptions, fileName, splitNames, gridType, range);
  if (!format || isPattern) {
    const expected = 'a jsonl, npz, tokens, csv or pdf file, or a pattern for one file per maze, such as maze-%04d.svg';
    throw new SettingError(
      'not-for-batch',
      'output',
      `must be ${expected}${fileName ? `, got ${quoteValue(fileName)}` : ''}`,
    );
  }
  // `--closed` is accepted for the formats whose border is always closed, and for npz with `--tiles`.
  const supportsClosed = ['csv', 'qa', 'imagefolder'].includes(format) || cliOptions.tiles;
  const supportedOptions = [
    ...(supportsClosed ? ['closed'] : []),
    ...(format === 'imagefolder' ? IMAGE_RENDER_OPTIONS : []),
  ];
  const unsupportedOption = Object.keys(
    pickOptions(cliOptions, { ...outputOptions.Rendering, font: outputOptions.Output.font }),
  ).find((optionName) => !supportedOptions.includes(optionName));
  const condition = unsupportedOption === 'closed' && format === 'npz' ? ' without --tiles' : '';
  if (unsupportedOption)
    throw new SettingError('not-for-format', unsupportedOption, `has no effect on ${format}${condition}`);
  return format === 'imagefolder'
    ? createImageFolderDestination(fileName, splitNames)
    : createDatasetDestination(format, fileName, splitNames);
}

/**
 * Returns the format whose capabilities limit the defaults of `--age`. A dataset counts as `blocks`, which has only the
 * square grid and no style, or as `json` if an image requires the organic grid.
 */
export function getMazeFormat(cliOptions: BatchOutputOptions & Parameters<typeof findArtworkOption>[0]): FormatName {
  const { format, output = '' } = cliOptions;
  const datasetFormat = findArtworkOption(cliOptions) ? 'json' : 'blocks';
  if (format) return isDatasetFormat(format) ? datasetFormat : format;
  return (isFilePattern(output) && findFormatByExtension(getFileExtension(output))) || datasetFormat;
}
