import type { Marks } from '../analysis/marks.js';
import type { Maze } from '../core/maze.js';
import { ByteSink } from '../core/utils/bytes.js';
import type { FormatName } from '../formats/registry.js';
import { writeMaze } from '../formats/write.js';
import { computeLayoutHash } from '../maze/layout-hash.js';
import type { PlatformAdapter } from '../platform/adapter.js';
import { type BatchJob, generateBatchMaze } from './batch-job.js';
import { datasetFormats, isDatasetFormat } from './dataset-formats.js';

/** Consecutive mazes of a batch, encoded back to back in `bytes`. The first has the batch index `firstIndex`. */
export interface MazeBlock {
  readonly firstIndex: number;
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** For each maze, the exclusive end offset of its data in `bytes`. */
  readonly endOffsets: Float64Array;
  /** The layout hash of each maze, or zeros if the job's `needsHashes` is false. */
  readonly hashes: Float64Array;
}

const MAX_BUFFERED_FILE_BYTES = 2 ** 24;

/** Generates and encodes the mazes of a batch, one block per call. */
export class MazeBlockGenerator {
  private readonly sink = new ByteSink();

  constructor(
    private readonly job: BatchJob,
    private readonly host: PlatformAdapter,
  ) {}

  async generateBlock(firstIndex: number, count: number): Promise<MazeBlock> {
    const { job, sink } = this;
    const [endOffsets, hashes] = [new Float64Array(count), new Float64Array(count)];
    for (let blockOffset = 0; blockOffset < count; blockOffset++) {
      const index = firstIndex + blockOffset;
      const { maze, marks } = generateBatchMaze(job, index);
      if (job.needsHashes) hashes[blockOffset] = computeLayoutHash(maze);
      if (job.skipsEncoding) continue;
      const pendingAppend = isDatasetFormat(job.format)
        ? datasetFormats[job.format].append(sink, maze, marks, index, job, this.host)
        : this.appendFile(job.format, maze, marks);
      if (pendingAppend) await pendingAppend;
      endOffsets[blockOffset] = sink.length;
    }
    return { firstIndex, bytes: sink.takeChunk(), endOffsets, hashes };
  }

  /**
   * Appends `maze` as one file in `format`. Appends nothing if the file needs a sidecar file (the two refer to each
   * other by name) or exceeds `MAX_BUFFERED_FILE_BYTES`. The consumer of the block must then write that file itself.
   */
  private async appendFile(format: FormatName, maze: Maze, marks: Marks): Promise<void> {
    const { job, sink } = this;
    const startOffset = sink.length;
    let isLeftEmpty = false;
    const skipSidecarFile = async (): Promise<string> => {
      isLeftEmpty = true;
      return '';
    };
    const host = { ...this.host, name: 'maze', companion: skipSidecarFile };
    for await (const chunk of writeMaze(format, maze, { ...marks, ...job.renderOptions }, host)) {
      isLeftEmpty ||= sink.length - startOffset > MAX_BUFFERED_FILE_BYTES;
      if (isLeftEmpty) break;
      sink.append(chunk);
    }
    if (isLeftEmpty) sink.length = startOffset;
  }
}
