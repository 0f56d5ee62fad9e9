import { type AlgorithmName, isDesignedAlgorithm } from '../algorithms/registry.js';
import type { Endpoints } from '../analysis/endpoints.js';
import { hasRouteConstraints, type MarkOptions, type Marks, markMaze } from '../analysis/marks.js';
import type { Maze } from '../core/maze.js';
import { disconnectEndpoints } from '../evaluation/disconnect-endpoints.js';
import type { FormatName } from '../formats/registry.js';
import { generateUnmarked } from '../generate-any.js';
import type { GridSize } from '../grids/size.js';
import { getTextEndCells } from '../maze/text-cells.js';
import { type GenerateOptions, resolveAlgorithmName } from '../options/generate-options.js';
import type { DatasetFormatName, EncodingOptions } from './dataset-formats.js';
import type { NpzDataset } from './npz-dataset.js';
import { batchSeed } from './seed.js';
import { pickRandomSize, type SizeRange } from './size-range.js';
import { isInShare, selectBalanced } from './strata.js';

/**
 * The parameters that determine every maze of a batch and its encoding. Plain data, so it can be sent to a worker
 * thread.
 */
export interface BatchJob extends EncodingOptions {
  readonly options: GenerateOptions;
  /** The algorithms of a batch that mixes several. They override `options.algorithm`. */
  readonly algorithms?: readonly AlgorithmName[];
  readonly seed: string;
  readonly sizeRange?: SizeRange;
  readonly markOptions: MarkOptions;
  readonly format: FormatName | DatasetFormatName;
  readonly needsHashes: boolean;
  /** Whether only the layout hashes are needed. */
  readonly skipsEncoding?: boolean;
}

/** Returns whether each maze is selected among several candidates by its solution, which is slow. */
export function isCandidateSearch({ options, algorithms = [resolveAlgorithmName(options)] }: BatchJob): boolean {
  return algorithms.some(isDesignedAlgorithm) || hasRouteConstraints(options);
}

export function generateBatchMaze(job: BatchJob, index: number): { maze: Maze; marks: Marks } {
  const { options, algorithms, seed, sizeRange } = job;
  const mazeSeed = batchSeed(seed, index);
  const maze = generateUnmarked({
    ...options,
    ...(algorithms && { algorithm: selectBalanced(algorithms, seed, index) }),
    ...(sizeRange && pickRandomSize(sizeRange, mazeSeed)),
    seed: mazeSeed,
  });
  if (!isInShare(job.questionOptions?.unsolvable ?? 0, seed, index))
    return { maze, marks: job.skipsEncoding ? {} : markMaze(maze, job.markOptions) };
  const { start, finish } = markMaze(maze, job.markOptions) as Endpoints;
  return { maze: disconnectEndpoints(maze, start, finish), marks: { start, finish } };
}

/**
 * Returns the npz metadata that all mazes of `job` share. If they have a mask, `sample` must be a maze with that mask.
 */
export function describeNpzDataset(
  job: BatchJob,
  { width, height }: GridSize,
  sample?: Maze,
): Omit<NpzDataset, 'readRecords'> {
  const { options, markOptions } = job;
  const { mask: _mask, invert: _invert, reveal, ...settings } = options;
  const hasImplicitEndpoints = isCandidateSearch(job) || options.unicursal || (sample && getTextEndCells(sample));
  return {
    width,
    height,
    mask: sample?.mask,
    hasEndpoints: Boolean(hasImplicitEndpoints) || Object.values(markOptions).some(Boolean),
    hasSolutions: Boolean(markOptions.solution),
    hasTiles: job.hasTiles,
    // Masks and a `reveal` image are omitted, because they are too large for the stored JSON.
    settings: {
      algorithm: resolveAlgorithmName(options),
      ...settings,
      reveal: typeof reveal === 'string' ? reveal : undefined,
      width,
      height,
    },
    getSeed: (index) => batchSeed(job.seed, index),
  };
}
