import type { BatchJob } from '../../batch/batch-job.js';
import type { MazeBlock } from '../../batch/block-generator.js';
import { BATCH_THREAD_URL } from '../package-files.js';
import { mapInWorkers } from '../threads/worker-pool.js';

export interface BatchWorkerData {
  readonly job: BatchJob;
  /** The path of the font file, from `--font`. */
  readonly font?: string;
}

/** Yields the mazes from `startIndex` to `endIndex` (exclusive) in order, as blocks of `blockSize` mazes. */
export function generateBlocksInWorkers(
  workerData: BatchWorkerData,
  [startIndex, endIndex]: readonly number[],
  blockSize: number,
  threadCount: number,
): AsyncGenerator<MazeBlock> {
  function* generateRequests(): Generator<number[]> {
    for (let index = startIndex; index < endIndex; index += blockSize)
      yield [index, Math.min(blockSize, endIndex - index)];
  }
  return mapInWorkers(BATCH_THREAD_URL, workerData, generateRequests(), threadCount);
}
