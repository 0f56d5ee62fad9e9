// A map from ids to JSON values. The entries are in a temporary file, so memory holds only a hash and an offset for each.

import { tmpdir } from 'node:os';
import { HashTable, type HashTableData } from '../../batch/hash-table.js';
import { createRandom } from '../../core/random/stream.js';
import { Spool, type SpoolFile, SpoolReader } from '../spool.js';

/** A complete `IdMap`. It is sent to each worker thread, and all of them share its memory. */
export interface SharedIdMap {
  /** Each block is the JSON of an `Entry`. */
  readonly spoolFile: SpoolFile;
  /** The offset of each block, by the hash of its id. */
  readonly offsets: HashTableData;
}

type Entry = [id: string, value: unknown];

/** Returns a non-zero 53-bit hash. Each `collisionCount` selects an independent hash function. */
function hashId(id: string, collisionCount: number): number {
  const random = createRandom(id, collisionCount > 0 ? `${collisionCount}` : '');
  return (random[0] >>> 11) * 2 ** 32 + (random[1] >>> 0) || 1;
}

/** Returns the entry of `id` and its hash, or else the unused hash under which to add it. */
function findEntry(id: string, offsets: HashTable, getReader: () => SpoolReader): { hash: number; entry?: Entry } {
  for (let collisionCount = 0; ; collisionCount++) {
    const hash = hashId(id, collisionCount);
    const offset = offsets.get(hash);
    if (offset === undefined) return { hash };
    const entry: Entry = JSON.parse(getReader().readBlockAt(offset).toString());
    if (entry[0] === id) return { hash, entry };
  }
}

function copyToSharedMemory(numbers: Float64Array): Float64Array {
  const sharedNumbers = new Float64Array(new SharedArrayBuffer(numbers.byteLength));
  sharedNumbers.set(numbers);
  return sharedNumbers;
}

export class IdMap {
  private readonly spool = new Spool(tmpdir());
  private readonly offsets = HashTable.createMap();
  /** Undefined if an entry was added since the last read. */
  private reader?: SpoolReader;

  private readonly getReader = (): SpoolReader => {
    this.reader ??= new SpoolReader(this.spool.flush());
    return this.reader;
  };

  get size(): number {
    return this.offsets.size;
  }

  /** Returns false, and keeps the old value, if `id` was already present. */
  add(id: string, value?: unknown): boolean {
    const { hash, entry } = findEntry(id, this.offsets, this.getReader);
    if (entry) return false;
    this.offsets.add(hash, this.spool.byteCount);
    this.spool.append(Buffer.from(JSON.stringify([id, value])));
    this.reader = undefined;
    return true;
  }

  has(id: string): boolean {
    return findEntry(id, this.offsets, this.getReader).entry !== undefined;
  }

  toShared(): SharedIdMap {
    const { size, hashes, values } = this.offsets.data;
    const offsets = { size, hashes: copyToSharedMemory(hashes), values: values && copyToSharedMemory(values) };
    return { spoolFile: this.spool.flush(), offsets };
  }
}

export class IdMapReader<Value> {
  private readonly reader: SpoolReader;
  private readonly offsets: HashTable;

  constructor({ spoolFile, offsets }: SharedIdMap) {
    this.reader = new SpoolReader(spoolFile);
    this.offsets = new HashTable(offsets);
  }

  get(id: string): Value | undefined {
    return findEntry(id, this.offsets, () => this.reader).entry?.[1] as Value | undefined;
  }

  *listIds(): Generator<string> {
    for (const block of this.reader.readBlocks()) yield JSON.parse(block.toString())[0];
  }
}
