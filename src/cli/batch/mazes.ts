// Writes a batch as a dataset or as one file per maze. `sheets.ts` writes it as a single PDF.

import { availableParallelism } from 'node:os';
import type { AlgorithmName } from '../../algorithms/registry.js';
import { markSettings } from '../../analysis/marks.js';
import { type BatchJob, describeNpzDataset, generateBatchMaze } from '../../batch/batch-job.js';
import { datasetFormats, isDatasetFormat } from '../../batch/dataset-formats.js';
import { type BatchEntry, type BatchRequest, generateBatch } from '../../batch/generate-batch.js';
import { parseSizeRange } from '../../batch/size-range.js';
import { SPLIT_NAMES } from '../../batch/split-assigner.js';
import {
  assertBatchFormatStoresOptions,
  assertBatchFormatSupports,
  assertEnoughLayouts,
  generateSampleMaze,
  resolveIndexRange,
} from '../../batch/validation.js';
import type { Maze } from '../../core/maze.js';
import { drawSeed } from '../../core/random/seed.js';
import { pictureSettings } from '../../formats/full-writer-input.js';
import { writeMaze } from '../../formats/write.js';
import { findRequestedDecoration } from '../../grids/decorations/registry.js';
import { createBoundedGrid, type GridSize } from '../../grids/size.js';
import { isTextMask } from '../../masks/mask.js';
import { resolveGridSize } from '../../masks/mask-options.js';
import { getFirstFloorMask } from '../../maze/accessors.js';
import { findArtworkOption } from '../../options/artwork-options.js';
import type { SolidDimensions } from '../../platform/adapter.js';
import { logToStderr } from '../cli-error.js';
import { type ParsedOptions, pickOptions } from '../command.js';
import { loadIconFiles } from '../icons.js';
import { type ageOptions, type MazeCliOptions, printMaskRepairs, resolveSheet } from '../maze-options.js';
import { formatDimensions } from '../output/dimensions.js';
import { ProgressIndicator } from '../output/progress.js';
import { getSlowWalkHint } from '../slow-walk-hint.js';
import { warnUnusedOptions } from '../unused-options.js';
import { generateBlocksInWorkers } from './block-workers.js';
import { type BatchDestination, createBatchDestination, getMazeFormat } from './destination.js';
import type { batchOptions, batchOutputOptions, questionOptions } from './options.js';
import { loadQuestionOptions } from './questions.js';

type BatchCliOptions = MazeCliOptions &
  ParsedOptions<
    typeof batchOptions &
      typeof questionOptions &
      typeof batchOutputOptions &
      typeof markSettings &
      typeof ageOptions &
      typeof pictureSettings
  >;

/** A validated batch whose input files have been read. */
interface PreparedBatch {
  readonly job: BatchJob;
  readonly request: BatchRequest;
  readonly destination: BatchDestination;
  /** The size of every maze, or of the largest if the batch has a size range. */
  readonly size: GridSize;
  readonly splitNames: readonly string[];
  /** A maze with the batch's options, if its mask or its uniqueness required one. */
  readonly sampleMaze: Maze | undefined;
  readonly hasRandomSeed: boolean;
  readonly slowWalkHint: string | undefined;
}

async function prepareBatch(
  cliOptions: BatchCliOptions,
  algorithms?: readonly AlgorithmName[],
): Promise<PreparedBatch> {
  const range = resolveIndexRange(cliOptions, cliOptions.seed !== undefined);
  const {
    count = 0,
    unique = false,
    tiles = false,
    split: shares = [1],
    threads = availableParallelism(),
  } = cliOptions;
  const { generateOptions, ageRenderOptions } = await resolveSheet(cliOptions, getMazeFormat(cliOptions));
  const { seed: requestedSeed, ...requestedOptions } = generateOptions;
  const sizeRange = parseSizeRange({ ...cliOptions, grid: requestedOptions.grid });
  const size = resolveGridSize(requestedOptions.mask ?? requestedOptions.reveal, {
    ...requestedOptions,
    ...sizeRange?.[1],
  });
  const { cellCount } = createBoundedGrid(size);
  const splitNames = SPLIT_NAMES[shares.length] ?? [];
  const destination = createBatchDestination({ ...cliOptions, ...ageRenderOptions }, splitNames, size.type, range);
  const { format } = destination;
  assertBatchFormatStoresOptions(format, requestedOptions);
  assertBatchFormatSupports(format, size, {
    tiles,
    hasSizeRange: Boolean(sizeRange),
    mixesAlgorithms: Boolean(algorithms),
    decoration: findRequestedDecoration(cliOptions),
  });
  const questions = await loadQuestionOptions(cliOptions, format, size, requestedOptions);
  const sampleMaze =
    (requestedOptions.mask || unique) && !sizeRange && !findArtworkOption(requestedOptions)
      ? generateSampleMaze(requestedOptions)
      : undefined;
  if (sampleMaze && unique && !questions?.unsolvable) assertEnoughLayouts(requestedOptions, sampleMaze, count);

  const seed = String(requestedSeed ?? drawSeed());
  const needsSolution = isDatasetFormat(format) && datasetFormats[format].requiresSolution;
  const markOptions = {
    ...pickOptions({ ...generateOptions, ...cliOptions }, markSettings),
    ...(needsSolution && { solution: true }),
  };
  const renderOptions = await loadIconFiles({ ...pickOptions(cliOptions, pictureSettings), ...ageRenderOptions });
  // Reuse the sample's scaled and repaired mask for every maze. A text mask is not reused, because its cells alone do
  // not specify the entrance.
  const scaledMask = sampleMaze && !isTextMask(requestedOptions.mask) ? getFirstFloorMask(sampleMaze) : undefined;
  const options = scaledMask ? { ...requestedOptions, mask: scaledMask, invert: undefined } : requestedOptions;
  const job: BatchJob = {
    options,
    algorithms,
    questionOptions: questions,
    seed,
    sizeRange,
    markOptions,
    format,
    renderOptions,
    needsHashes: unique || splitNames.length > 0,
    hasTiles: tiles,
    isClosed: Boolean(renderOptions.closed),
  };
  const request = { range, count, unique, shares, threads, cellCount };
  return {
    job,
    request,
    destination,
    size,
    splitNames,
    sampleMaze,
    hasRandomSeed: requestedSeed === undefined,
    slowWalkHint: getSlowWalkHint(requestedOptions),
  };
}

/** Generates the mazes and writes them to the destination. Resolves to the number of mazes in each split. */
async function writePreparedBatch(
  { job, request, destination, size, sampleMaze, slowWalkHint }: PreparedBatch,
  font: string | undefined,
): Promise<number[]> {
  const { range, count, unique, shares, threads, cellCount } = request;
  const datasetInfo = describeNpzDataset(job, size, sampleMaze);
  const splitCounts = shares.map(() => 0);
  await ProgressIndicator.withProgress(count * cellCount, (progress) => {
    progress.startStep('generating the first mazes', slowWalkHint);
    const batch = generateBatch(job, request, (job, range, blockSize) =>
      generateBlocksInWorkers({ job, font }, range, blockSize, threads),
    );
    async function* trackProgress(): AsyncGenerator<BatchEntry[]> {
      for await (const entries of batch) {
        for (const { splitIndex } of entries) splitCounts[splitIndex]++;
        progress.startStep(`${splitCounts.reduce((a, b) => a + b)} of ${unique ? count : range[1] - range[0]} mazes`);
        yield entries;
      }
    }
    return destination.write(trackProgress(), job, datasetInfo, progress);
  });
  return splitCounts;
}

/** Prints the dimensions of the solid for maze `index`, which the writer reports before its first chunk. */
async function printDimensions(job: BatchJob, index: number): Promise<void> {
  const { maze, marks } = generateBatchMaze(job, index);
  const onDimensions = (dimensions: SolidDimensions): void =>
    logToStderr(`maze ${index} ${formatDimensions(dimensions)}`);
  await writeMaze('stl', maze, { ...marks, ...job.renderOptions }, { onDimensions }).next();
}

/** @param algorithms - The algorithms of a batch that mixes several. */
export async function writeMazeBatch(
  cliOptions: BatchCliOptions,
  algorithms?: readonly AlgorithmName[],
): Promise<void> {
  const batch = await prepareBatch(cliOptions, algorithms);
  const splitCounts = await writePreparedBatch(batch, cliOptions.font);
  const { job, splitNames, sampleMaze } = batch;
  const [startIndex, endIndex] = batch.request.range;
  warnUnusedOptions(cliOptions, () => ({ format: job.format, ...generateBatchMaze(job, startIndex) }));
  if (job.format === 'stl' && startIndex < endIndex) await printDimensions(job, startIndex);
  printMaskRepairs(sampleMaze?.repairs);
  if (splitNames.length > 0)
    logToStderr(splitNames.map((name, splitIndex) => `${name}: ${splitCounts[splitIndex]}`).join(', '));
  if (batch.hasRandomSeed) logToStderr(`seed: ${job.seed}`);
}
