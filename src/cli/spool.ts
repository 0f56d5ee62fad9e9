// A temporary file of length-prefixed blocks of bytes.

import * as fs from 'node:fs';
import { allocateBytes, ByteSink } from '../core/utils/bytes.js';
import { toDataView } from '../core/utils/data-view.js';
import { wrapSystemErrors } from './cli-error.js';
import { createTempPath } from './output/atomic-file-set.js';

const LENGTH_PREFIX_BYTES = 8;

/** The minimum size of a read, so that consecutive small blocks share one system call. */
const READ_AHEAD_BYTES = 2 ** 13;

/** A complete spool. It is plain data, and valid in every thread of the process. */
export interface SpoolFile {
  readonly fileDescriptor: number;
  readonly byteCount: number;
}

/** Writes a spool. The file is unlinked right after it is opened, so it is freed however the process exits. */
export class Spool {
  /** The total size of the blocks and their prefixes, which is the offset of the next block. */
  byteCount = 0;
  private readonly fileDescriptor: number;
  private readonly errorContext: string;
  private readonly unwrittenBytes = new ByteSink();

  constructor(directory: string) {
    this.errorContext = `write a temporary file in ${directory}`;
    const path = createTempPath(directory);
    this.fileDescriptor = wrapSystemErrors(this.errorContext, () => fs.openSync(path, 'wx+', 0o600));
    fs.rmSync(path);
  }

  append(block: Uint8Array): void {
    toDataView(allocateBytes(this.unwrittenBytes, LENGTH_PREFIX_BYTES)).setFloat64(0, block.length);
    this.unwrittenBytes.append(block);
    this.byteCount += LENGTH_PREFIX_BYTES + block.length;
    if (this.unwrittenBytes.isFull) this.flush();
  }

  /** Writes the buffered blocks, and returns the file for a `SpoolReader`. */
  flush(): SpoolFile {
    const { fileDescriptor, byteCount, unwrittenBytes } = this;
    const bytes = unwrittenBytes.bytes.subarray(0, unwrittenBytes.length);
    wrapSystemErrors(this.errorContext, () => fs.writeFileSync(fileDescriptor, bytes));
    unwrittenBytes.length = 0;
    return { fileDescriptor, byteCount };
  }
}

export class SpoolReader {
  private lastRead: { readonly offset: number; readonly bytes: Buffer } = { offset: 0, bytes: Buffer.alloc(0) };

  constructor(private readonly file: SpoolFile) {}

  /** Returns the block that was appended when the spool's `byteCount` was `offset`. */
  readBlockAt(offset: number): Buffer {
    return this.readBytes(offset + LENGTH_PREFIX_BYTES, this.readBytes(offset, LENGTH_PREFIX_BYTES).readDoubleBE());
  }

  *readBlocks(): Generator<Buffer> {
    for (let offset = 0; offset < this.file.byteCount; ) {
      const block = this.readBlockAt(offset);
      offset += LENGTH_PREFIX_BYTES + block.length;
      yield block;
    }
  }

  private readBytes(offset: number, length: number): Buffer {
    const { fileDescriptor, byteCount } = this.file;
    if (offset < this.lastRead.offset || offset + length > this.lastRead.offset + this.lastRead.bytes.length) {
      const bytes = Buffer.allocUnsafe(Math.min(Math.max(length, READ_AHEAD_BYTES), byteCount - offset));
      for (let bytesRead = 0; bytesRead < bytes.length; ) {
        const readLength = Math.min(bytes.length - bytesRead, 2 ** 30);
        bytesRead += fs.readSync(fileDescriptor, bytes, bytesRead, readLength, offset + bytesRead);
      }
      this.lastRead = { offset, bytes };
    }
    const startIndex = offset - this.lastRead.offset;
    return this.lastRead.bytes.subarray(startIndex, startIndex + length);
  }
}
