const INITIAL_CAPACITY = 1024;

/** The content of a `HashTable`. It is plain data, so it can be sent to a worker thread. */
export interface HashTableData {
  size: number;
  /** 0 marks an empty slot. */
  hashes: Float64Array;
  /** The number that belongs to each hash. Absent in a set. */
  values?: Float64Array;
}

function createData(capacity: number, hasValues: boolean): HashTableData {
  return { size: 0, hashes: new Float64Array(capacity), values: hasValues ? new Float64Array(capacity) : undefined };
}

/**
 * A set of non-zero 53-bit hashes with linear probing, at 11 to 21 bytes per entry, or a map from them to numbers at
 * twice that. The built-in `Set` and `Map` use more memory and are limited to 2^24 entries.
 */
export class HashTable {
  constructor(public data = createData(INITIAL_CAPACITY, false)) {}

  static createMap(): HashTable {
    return new HashTable(createData(INITIAL_CAPACITY, true));
  }

  get size(): number {
    return this.data.size;
  }

  /** Adds `hash` with `value`. Returns false, and keeps the old value, if it was already present. */
  add(hash: number, value = 0): boolean {
    const { hashes, values } = this.data;
    const slot = this.findSlot(hash);
    if (hashes[slot] === hash) return false;
    hashes[slot] = hash;
    if (values) values[slot] = value;
    if (++this.data.size > 0.75 * hashes.length) this.grow();
    return true;
  }

  /** Returns the value of `hash`, or undefined if it is absent. */
  get(hash: number): number | undefined {
    const { hashes, values } = this.data;
    const slot = this.findSlot(hash);
    return hashes[slot] === hash ? values?.[slot] : undefined;
  }

  /** Returns the index of the slot that contains `hash`, or else of the empty slot where it belongs. */
  private findSlot(hash: number): number {
    const { hashes } = this.data;
    let slot = hash & (hashes.length - 1);
    while (hashes[slot] !== 0 && hashes[slot] !== hash) slot = (slot + 1) & (hashes.length - 1);
    return slot;
  }

  private grow(): void {
    const { hashes, values } = this.data;
    this.data = createData(2 * hashes.length, Boolean(values));
    for (let slot = 0; slot < hashes.length; slot++) if (hashes[slot] !== 0) this.add(hashes[slot], values?.[slot]);
  }
}
