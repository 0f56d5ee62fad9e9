import { SettingError } from '../core/errors.js';
import { type BatchJob, isCandidateSearch } from './batch-job.js';
import type { MazeBlock } from './block-generator.js';
import { isDatasetFormat } from './dataset-formats.js';
import { HashTable } from './hash-table.js';
import { SplitAssigner } from './split-assigner.js';

/** An encoded maze that is selected for output. */
export interface BatchEntry {
  /** The maze's index in the batch. */
  readonly index: number;
  /** The index of the maze's dataset split (train, validation or test), or 0 if the batch is not split. */
  readonly splitIndex: number;
  readonly bytes: Uint8Array;
}

/** Generates the mazes of the half-open index range `range` in order, `blockSize` mazes per block. */
type BlockSource = (job: BatchJob, range: readonly number[], blockSize: number) => AsyncIterable<MazeBlock>;

/** Specifies which mazes of a batch to generate, and on how many threads. */
export interface BatchRequest {
  /** The half-open range `[start, end)` of maze indexes. */
  readonly range: readonly number[];
  readonly count: number;
  readonly unique: boolean;
  /** The relative size of each dataset split. */
  readonly shares: readonly number[];
  readonly threads: number;
  /** The cell count of one maze, or of the largest maze if the batch has a size range. */
  readonly cellCount: number;
}

// These limits keep a block at a few milliseconds of work. Single-maze formats and candidate searches take far longer
// per cell, so their blocks are smaller.
const TARGET_CELLS_PER_BLOCK = 2 ** 17;
const MAX_MAZES_PER_BLOCK = 512;
const MAX_SLOW_MAZES_PER_BLOCK = 4;

// With `unique`, the batch fails after BASE_DUPLICATE_LIMIT + DUPLICATE_LIMIT_PER_LAYOUT * (layouts found) consecutive
// duplicates. If all layouts are equally likely, the probability of missing a remaining one is below 10^-13.
const BASE_DUPLICATE_LIMIT = 2000;
const DUPLICATE_LIMIT_PER_LAYOUT = 30;

/**
 * Yields the mazes of each block with their dataset splits. If `uniqueCount` is set, skips duplicate layouts and stops
 * after that many mazes.
 */
async function* selectEntries(
  blocks: AsyncIterable<MazeBlock>,
  splitAssigner: SplitAssigner,
  uniqueCount?: number,
): AsyncGenerator<BatchEntry[]> {
  const seenHashes = new HashTable();
  let duplicateCount = 0;
  for await (const { firstIndex, bytes, endOffsets, hashes } of blocks) {
    const entries: BatchEntry[] = [];
    for (let blockOffset = 0; blockOffset < endOffsets.length && seenHashes.size !== uniqueCount; blockOffset++) {
      const index = firstIndex + blockOffset;
      duplicateCount = uniqueCount && !seenHashes.add(hashes[blockOffset]) ? duplicateCount + 1 : 0;
      if (duplicateCount === 0) {
        const splitIndex = splitAssigner.assignSplit(index, hashes[blockOffset]);
        entries.push({
          index,
          splitIndex,
          bytes: bytes.subarray(blockOffset > 0 ? endOffsets[blockOffset - 1] : 0, endOffsets[blockOffset]),
        });
      } else if (duplicateCount > BASE_DUPLICATE_LIMIT + DUPLICATE_LIMIT_PER_LAYOUT * seenHashes.size) {
        const foundText = `${index + 1} mazes generated with these options had only ${seenHashes.size}`;
        throw new SettingError(
          'layouts-not-found',
          'unique',
          `requires ${uniqueCount} distinct layouts, but ${foundText}`,
        );
      }
    }
    yield entries;
    if (seenHashes.size === uniqueCount) return;
  }
}

/** Yields the encoded mazes of a batch in index order, one array per block. */
export async function* generateBatch(
  job: BatchJob,
  request: BatchRequest,
  generateBlocks: BlockSource,
): AsyncGenerator<BatchEntry[]> {
  const { range, count, unique, shares, threads, cellCount } = request;
  const isSlow = isCandidateSearch(job) || !isDatasetFormat(job.format) || job.format === 'imagefolder';
  const maxBlockSize = isSlow ? MAX_SLOW_MAZES_PER_BLOCK : MAX_MAZES_PER_BLOCK;
  const blockSize = Math.ceil(Math.min(maxBlockSize, TARGET_CELLS_PER_BLOCK / cellCount, count / threads));
  const splitAssigner = new SplitAssigner(shares, cellCount, unique);
  // Split assignment depends on earlier mazes. A shard therefore generates and discards the mazes that precede it, so
  // that its assignments match those of the whole batch.
  const precedingRange = [0, Math.min(range[0], splitAssigner.balancedMazeCount)];
  for await (const _ of selectEntries(
    generateBlocks({ ...job, skipsEncoding: true }, precedingRange, blockSize),
    splitAssigner,
  ));
  yield* selectEntries(generateBlocks(job, range, blockSize), splitAssigner, unique ? count : undefined);
}
