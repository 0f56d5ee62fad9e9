import { MazeError } from '../../core/errors.js';
import { collectChunks } from '../../core/utils/bytes.js';
import type { Pixels } from '../../masks/mask.js';
import type { PlatformAdapter } from '../../platform/adapter.js';
import { deflate } from '../../platform/deflate-web.js';
import type { Icon } from '../../render/icons/icon.js';
import { normalizeSvg } from '../svg/normalize.js';
import { decodeImage } from './decode.js';
import { detectFileType } from './file-type.js';
import { assertReadArguments } from './read-arguments.js';

declare function btoa(bytes: string): string;

/** The maximum width or height in pixels: 300 DPI at the size of an icon on a printed sheet. */
const MAX_ICON_SIDE = 512;
/** An SVG file larger than this is rasterized and embedded as a PNG. */
const MAX_SVG_BYTES = 500_000;
/**
 * Matches scripts and external references in an SVG. They are inert in an SVG that is displayed as an image, but as a
 * precaution such a file is rasterized instead of embedded.
 */
const ACTIVE_CONTENT_PATTERN =
  /script|foreignObject|<!ENTITY|@import|\son\w+\s*=|href\s*=\s*["'](?!#|data:image)|url\(\s*["']?[^#"'\s]|\0/i;

const toBinaryString = (bytes: Uint8Array): string => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

/** Shrinks `pixels` by an integer factor (nearest neighbour) to less than twice `maxSide`, which a decoder may ignore. */
export function downsamplePixels(pixels: Pixels, maxSide: number): Pixels {
  const step = Math.floor(Math.max(pixels.width, pixels.height) / maxSide);
  if (step <= 1) return pixels;
  const [width, height] = [pixels.width, pixels.height].map((side) => Math.ceil(side / step));
  const getSourcePixelIndex = (pixel: number): number =>
    step * (Math.floor(pixel / width) * pixels.width + (pixel % width));
  return {
    width,
    height,
    data: new Uint8Array(4 * width * height).map(
      (_, offset) => pixels.data[4 * getSourcePixelIndex(offset >> 2) + (offset & 3)],
    ),
  };
}

async function encodeIconPng({ width, height, data }: Pixels, host: PlatformAdapter): Promise<Uint8Array> {
  const { encodePng } = await import('../png/encoder.js');
  const copyScanline = (y: number): Uint8Array => Uint8Array.from(data.subarray(4 * width * y, 4 * width * (y + 1)));
  const lines = Array.from({ length: height }, (_, y) => ({ line: copyScanline(y), repeatCount: 1 }));
  return collectChunks(encodePng({ width, height }, { depth: 8, lines }, undefined, host.deflate ?? deflate));
}

const toDataUri = (mediaSubtype: string, file: Uint8Array): string =>
  `data:image/${mediaSubtype};base64,${btoa(toBinaryString(file))}`;

export async function toPngDataUri(pixels: Pixels, host: PlatformAdapter): Promise<string> {
  return toDataUri('png', await encodeIconPng(pixels, host));
}

/**
 * Decodes an image file into an element of the `icons` option. A raster image is re-encoded, which drops its metadata,
 * such as a photograph's location.
 *
 * @param bytes - The contents of an image file, such as an SVG, a PNG or a JPEG.
 * @param host - The platform adapter. Outside Node, most formats require `host.decodePicture`.
 * @returns The icon.
 * @throws MazeError if the file is too large, is not an image, or cannot be decoded.
 */
export async function readIcon(bytes: Uint8Array, host: PlatformAdapter = {}): Promise<Icon> {
  assertReadArguments(bytes, host);
  const type = await detectFileType(bytes);
  if (type === 'text')
    throw new MazeError('not-a-picture', 'an icon must be an image file (SVG, PNG or JPEG), got a text file');
  const { width, height, data } = downsamplePixels(await decodeImage(bytes, host, MAX_ICON_SIDE), MAX_ICON_SIDE);
  const svg = type === 'SVG' && (await normalizeSvg(bytes));
  const canEmbedSvg = svg && svg.length <= MAX_SVG_BYTES && !ACTIVE_CONTENT_PATTERN.test(toBinaryString(svg));
  const uri = canEmbedSvg ? toDataUri('svg+xml', svg) : await toPngDataUri({ width, height, data }, host);
  return { image: { width, height, data, uri } };
}
