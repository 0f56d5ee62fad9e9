import crc32 from 'crc-32';
import { ByteSink, encodeUtf8 } from '../../core/utils/bytes.js';
import type { DeflateFunction } from '../../platform/adapter.js';
import { type Layout, PRINT_DPI } from '../../render/layout.js';
import type { Scanline } from '../../render/tiles/scanlines.js';

/**
 * The content of a PNG. `lines` holds packed indexes into `palette` (RGBA colors), or 4 RGBA bytes per pixel if there
 * is no palette.
 */
export interface PngImageData {
  readonly depth: number;
  readonly palette?: readonly number[][];
  readonly lines: Iterable<Scanline>;
  /** Whether sequences of pixels repeat, as anti-aliased edges do. The default is true if there is no palette. */
  readonly hasPatterns?: boolean;
  /** The text of the `Comment` chunk. Must be ASCII. */
  readonly comment?: string;
}

type PngSize = Pick<Layout, 'width' | 'height' | 'unit'>;

const SIGNATURE = [137, 80, 78, 71, 13, 10, 26, 10];
const COLOR_TYPE_INDEXED = 3;
const COLOR_TYPE_RGBA = 6;
const NO_FILTER = 0;
const UP_FILTER = 2;
const INCHES_PER_METRE = 1 / 0.0254;

function toBigEndianBytes(value: number): number[] {
  return [value >>> 24, (value >>> 16) & 255, (value >>> 8) & 255, value & 255];
}

function createPngChunk(type: string, data: ArrayLike<number>): Uint8Array {
  const bytes = new Uint8Array(data.length + 12);
  bytes.set([...toBigEndianBytes(data.length), ...encodeUtf8(type)]);
  bytes.set(data, 8);
  bytes.set(toBigEndianBytes(crc32.buf(bytes.subarray(4, -4))), data.length + 8);
  return bytes;
}

/** Prefixes each scanline with its PNG filter type. A repeated line uses the Up filter, which encodes it as zeros. */
function* filterScanlines({ lines }: PngImageData): Generator<Uint8Array> {
  const sink = new ByteSink();
  let zeros: Uint8Array | undefined;
  for (const { line, repeatCount } of lines) {
    zeros ??= new Uint8Array(line.length);
    for (let repeat = 0; repeat < repeatCount; repeat++) {
      if (sink.isFull) yield sink.takeChunk();
      sink.writeByte(repeat > 0 ? UP_FILTER : NO_FILTER);
      sink.append(repeat > 0 ? zeros : line);
    }
  }
  yield sink.takeChunk();
}

function* createHeaderChunks(
  imageSize: PngSize,
  { depth, palette, comment }: PngImageData,
  title: string | undefined,
): Generator<Uint8Array> {
  yield Uint8Array.from(SIGNATURE);
  yield createPngChunk('IHDR', [
    ...toBigEndianBytes(imageSize.width),
    ...toBigEndianBytes(imageSize.height),
    depth,
    palette ? COLOR_TYPE_INDEXED : COLOR_TYPE_RGBA,
    0,
    0,
    0,
  ]);
  if (palette) {
    yield createPngChunk(
      'PLTE',
      palette.flatMap((rgba) => rgba.slice(0, 3)),
    );
    const opacities = palette.map((rgba) => rgba[3]);
    if (opacities.includes(0)) yield createPngChunk('tRNS', opacities);
  }
  if (imageSize.unit) {
    const density = toBigEndianBytes(Math.round(PRINT_DPI * INCHES_PER_METRE));
    yield createPngChunk('pHYs', [...density, ...density, 1]);
  }
  if (comment) yield createPngChunk('tEXt', encodeUtf8(`Comment\0${comment}`));
  // The 5 zero bytes are the keyword terminator, the compression flag and method, and the terminators of the empty
  // language tag and translated keyword.
  if (title) yield createPngChunk('iTXt', encodeUtf8(`Title\0\0\0\0\0${title.replace(/\p{Cc}/gu, ' ')}`));
}

export async function* encodePng(
  imageSize: PngSize,
  imageData: PngImageData,
  title: string | undefined,
  deflate: DeflateFunction,
): AsyncGenerator<Uint8Array> {
  // Delay the header until the first compressed data is ready, so that an error in rendering the first scanlines is
  // thrown before any chunk is yielded.
  const pendingHeaderChunks = [...createHeaderChunks(imageSize, imageData, title)];
  for await (const data of deflate(filterScanlines(imageData), {
    hasPatterns: imageData.hasPatterns ?? !imageData.palette,
  }))
    yield* [...pendingHeaderChunks.splice(0), createPngChunk('IDAT', data)];
  yield createPngChunk('IEND', []);
}
