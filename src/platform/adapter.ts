import type { Chunks } from '../core/utils/bytes.js';
import type { Pixels } from '../masks/mask.js';

/**
 * Compresses data to a zlib stream. It must not consume input faster than its output is read.
 *
 * @param chunks - The uncompressed data.
 * @param hint - `hasPatterns` is true if the data has repeated sequences and not only runs. It may be ignored.
 * @returns The compressed chunks.
 */
export type DeflateFunction = (
  chunks: Iterable<Uint8Array>,
  hint?: { readonly hasPatterns: boolean },
) => AsyncIterable<Uint8Array>;

/**
 * Decodes an image file.
 *
 * @param bytes - The content of the file.
 * @param maxSideLength - If passed, a larger image is scaled down so that its longer side has this many pixels.
 * @returns The RGBA pixels.
 */
export type ImageDecodeFunction = (bytes: Uint8Array, maxSideLength?: number) => Promise<Pixels>;

/** The weight of the font for the text in a PDF. */
export type FontWeight = 'regular' | 'bold';

/** The name of a file in `mazewright/fonts` for text masks, icons, and characters that `font` lacks. */
export type ShippedFont =
  'Vazirmatn_700Bold.ttf' | 'NotoSans_400Regular.ttf' | 'NotoSans_700Bold.ttf' | 'NotoEmoji_400Regular.ttf';

/** The dimensions of an STL solid, in millimetres. */
export interface SolidDimensions {
  /** The bounding box along x, y and z. */
  readonly size: readonly [number, number, number];
  /** The width of a passage. */
  readonly passage: number;
  /** The thickness of a wall. */
  readonly wall: number;
}

/** The platform services and callbacks that readers and writers use. It is their `host` argument. */
export interface PlatformAdapter {
  /**
   * The zlib compressor.
   *
   * @defaultValue `node:zlib` in Node, and `CompressionStream` elsewhere.
   */
  readonly deflate?: DeflateFunction;
  /**
   * The image decoder.
   *
   * @defaultValue sharp in Node. Other platforms have no default.
   */
  readonly decodePicture?: ImageDecodeFunction;
  /**
   * Reads a file that the input refers to, such as the tileset of a Tiled map. There is no default.
   *
   * @param path - The path from the input: absolute, or relative to the input's directory.
   * @returns The file's bytes, or undefined if it is unavailable.
   */
  readonly readReferencedFile?: (path: string) => Uint8Array | undefined | Promise<Uint8Array | undefined>;
  /** Whether text output goes to a terminal that supports color. */
  readonly color?: boolean;
  /**
   * Loads the font for the text in a PDF, and for a text mask or PNG labels that Vazirmatn does not cover. In Node the
   * default is Vazirmatn.
   *
   * @param weight - The font weight to load.
   * @returns The bytes of a TrueType or OpenType font.
   */
  readonly font?: (weight: FontWeight) => Uint8Array | Promise<Uint8Array>;
  /**
   * Loads a bundled font, for `maskText`, `icons`, and characters that `font` lacks. In Node the default reads it from
   * the package.
   *
   * @param file - The name of a file in `mazewright/fonts`.
   * @returns The file's bytes.
   */
  readonly shippedFont?: (file: ShippedFont) => Uint8Array | Promise<Uint8Array>;
  /**
   * Loads a file of the bundled color artwork, for `emojiIllustration`, `icons` and covers. In Node the default reads it
   * from the package.
   *
   * @param file - The name of a file in `mazewright/emoji`.
   * @returns The file's bytes, or undefined if it is unavailable. Icons are then line drawings.
   */
  readonly shippedEmoji?: (file: string) => Uint8Array | undefined | Promise<Uint8Array | undefined>;
  /**
   * Receives a warning about content that is omitted because the output format does not support it.
   *
   * @param message - An English sentence for the user.
   */
  readonly tell?: (message: string) => void;
  /**
   * Called by the `stl` writer before its first chunk.
   *
   * @param dimensions - The size of the solid.
   */
  readonly onDimensions?: (dimensions: SolidDimensions) => void;
  /** The name of the main output file, by which a sidecar file refers to it. */
  readonly name?: string;
  /**
   * Stores a sidecar file beside the main output file.
   *
   * @param suffix - The end of the sidecar's name, which follows `stem`.
   * @param chunks - The sidecar's content.
   * @param isRequested - Whether the user explicitly requested the file. Only then may it overwrite an existing file.
   * @param stem - The start of the sidecar's name. The default is the main file's name without its extension.
   * @returns The name by which the main file refers to the sidecar.
   */
  readonly companion?: (suffix: string, chunks: Chunks, isRequested: boolean, stem?: string) => Promise<string>;
}

export const removeFileExtension = (name: string): string => name.replace(/\.[^.]*$/, '');
