import { MazeError } from '../errors.js';

/** The content of a file as a synchronous or asynchronous sequence of byte arrays. */
export type Chunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

// Every runtime has these globals, but the ECMAScript type library does not declare them.
declare const TextEncoder: new () => {
  encode(text: string): Uint8Array;
  encodeInto(text: string, bytes: Uint8Array): { written: number };
};
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

/** The size in bytes at which a writer yields its buffered output as a chunk. */
export const CHUNK_BYTES = 2 ** 18;

/** The length of 2^31 - 1 in decimal. */
export const MAX_INTEGER_DIGITS = 10;

const ASCII_MINUS = 45;
const ASCII_PERIOD = 46;
const ASCII_ZERO = 48;

/** V8's maximum string length, which is the lowest among JavaScript engines. */
const MAX_STRING_LENGTH = 2 ** 29 - 24;
/** V8's maximum array length, which is the lowest among JavaScript engines. */
const MAX_ARRAY_LENGTH = 2 ** 31 - 1;

function assertOutputLength(length: number, limit: number, unit: string): void {
  if (length <= limit) return;
  const message = `output size exceeds the in-memory limit of ${limit} ${unit}; use writeMaze() to stream it`;
  throw new MazeError('picture-too-large', message, { limit });
}

/**
 * Whether `value` is a byte array. Unlike `instanceof`, this accepts arrays from another realm, such as a test runner's
 * VM context.
 */
export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && (value as Uint8Array).BYTES_PER_ELEMENT === 1;
}

export function encodeUtf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/**
 * Decodes UTF-8 `chunks` to one string. Each chunk is decoded separately, which is several times faster than streaming,
 * so no character may be split between chunks.
 */
export function decodeUtf8Chunks(chunks: Iterable<Uint8Array>): string {
  const decoder = new TextDecoder();
  let text = '';
  for (const chunk of chunks) {
    const chunkText = decoder.decode(chunk);
    assertOutputLength(text.length + chunkText.length, MAX_STRING_LENGTH, 'characters');
    text += chunkText;
  }
  return text;
}

/** A growable byte buffer in which a writer accumulates the next chunk of its output. */
export class ByteSink {
  bytes = new Uint8Array(1024);
  length = 0;

  get isFull(): boolean {
    return this.length >= CHUNK_BYTES;
  }

  /** Grows `bytes`, if necessary, so that `byteCount` more bytes fit. */
  reserve(byteCount: number): void {
    if (this.length + byteCount <= this.bytes.length) return;
    const grownBytes = new Uint8Array(2 * this.length + byteCount);
    grownBytes.set(this.bytes);
    this.bytes = grownBytes;
  }

  writeByte(byte: number): void {
    this.reserve(1);
    this.bytes[this.length++] = byte;
  }

  append(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  writeText(text: string): void {
    // A UTF-16 code unit takes at most 3 bytes. Encoding in place avoids an allocation, which costs more than the text.
    this.reserve(3 * text.length);
    this.length += new TextEncoder().encodeInto(text, this.bytes.subarray(this.length)).written;
  }

  /** Writes an integer from 0 to 2^31 - 1 as decimal digits. */
  writeInteger(value: number): void {
    this.reserve(MAX_INTEGER_DIGITS);
    this.length = writeDigits(this.bytes, this.length, value | 0);
  }

  /** Writes the integer `value` divided by `divisor`, a power of ten, as a decimal number without trailing zeros. */
  writeDecimal(value: number, divisor: number): void {
    if (value < 0) this.writeByte(ASCII_MINUS);
    const magnitude = Math.abs(value);
    const integerPart = Math.floor(magnitude / divisor);
    if (integerPart < 2 ** 31) this.writeInteger(integerPart);
    else this.writeText(`${integerPart}`);
    let remainder = (magnitude - integerPart * divisor) | 0;
    if (remainder === 0) return;
    this.reserve(10);
    const bytes = this.bytes;
    let offset = this.length;
    bytes[offset++] = ASCII_PERIOD;
    while (remainder > 0) {
      const digit = ((10 * remainder) / divisor) | 0;
      bytes[offset++] = ASCII_ZERO + digit;
      remainder = 10 * remainder - digit * divisor;
    }
    this.length = offset;
  }

  /** Returns a copy of the buffered bytes and empties the buffer. */
  takeChunk(): Uint8Array<ArrayBuffer> {
    const chunk = this.bytes.slice(0, this.length);
    this.length = 0;
    return chunk;
  }
}

export async function collectChunks(chunks: Chunks): Promise<Uint8Array<ArrayBuffer>> {
  const sink = new ByteSink();
  for await (const chunk of chunks) {
    assertOutputLength(sink.length + chunk.length, MAX_ARRAY_LENGTH, 'bytes');
    sink.append(chunk);
  }
  return sink.takeChunk();
}

/**
 * Appends `byteCount` uninitialized bytes to `sink` and returns a view of them, which the caller must fill before the
 * next write. It is not a method, so that a bundler can omit it.
 */
export function allocateBytes(sink: ByteSink, byteCount: number): Uint8Array {
  sink.reserve(byteCount);
  sink.length += byteCount;
  return sink.bytes.subarray(sink.length - byteCount, sink.length);
}

/**
 * Writes an integer from 0 to 2^31 - 1 in decimal at `offset`, and returns the end offset. The caller must reserve the
 * space.
 */
export const writeDigits = (bytes: Uint8Array, offset: number, value: number): number => {
  const tens = (value / 10) | 0;
  let endOffset = offset;
  if (tens >= 10) endOffset = writeDigits(bytes, offset, tens);
  else {
    // Avoids an unpredictable branch: always writes the tens digit, and advances past it only if it is non-zero.
    bytes[offset] = ASCII_ZERO + tens;
    endOffset += -tens >>> 31;
  }
  bytes[endOffset] = ASCII_ZERO + value - 10 * tens;
  return endOffset + 1;
};
