import type { Chunks } from '../core/utils/bytes.js';
import type { DecorationName } from '../grids/decorations/registry.js';
import type { GridName } from '../grids/registry.js';
import type { GridSize } from '../grids/size.js';
import type { PlatformAdapter } from '../platform/adapter.js';
import type { RowSource } from '../render/tiles/row-source.js';
import type { WriteOptionValues, WriterInput } from './writer-input.js';

/**
 * The exports of a format's writer module. The consumer owns each yielded chunk: a writer must not reuse its memory.
 */
export interface Writer {
  /** Encodes `input` as the chunks of one file. */
  write(input: WriterInput, host: PlatformAdapter): Chunks;
  /** Throws if `size` is too large for the format. Called before the maze is generated. */
  checkSize?(size: GridSize, renderOptions: WriteOptionValues): void;
  /**
   * Streams a square maze row by row, without holding it in memory. Absent if the format does not support streaming.
   */
  writeRows?(source: RowSource, renderOptions: WriteOptionValues, host: PlatformAdapter): Chunks;
}

/** Describes an output format: its file type, and the grids, features and options that it supports. */
export interface Format {
  /** A one-line English description, for help text and menus. */
  readonly summary: string;
  /** File extensions without the dot, the default first. A shared extension selects the first format that lists it. */
  readonly extensions: readonly string[];
  /** The MIME type, such as `image/png`. */
  readonly mediaType: string;
  /** Whether the output is binary data rather than UTF-8 text. */
  readonly isBinary: boolean;
  /**
   * The capability that a grid must have, if any: `tiles` for square cells, or `plain-sides` for no decorations (weave,
   * wrap, floors) other than `supportedDecorations`. `tiles` implies `plain-sides`.
   */
  readonly gridRequirement?: 'tiles' | 'plain-sides';
  /** The grid decorations that the format supports despite its `gridRequirement`. */
  readonly supportedDecorations?: readonly DecorationName[];
  /** The only supported value of the `wrap` option. Undefined if the format does not restrict the value. */
  readonly supportedWrap?: 'x';
  /** The names of the grid types that the format supports. */
  readonly grids: readonly GridName[];
  /** The names of the options in `pictureSettings` that the format uses. It ignores the others. */
  readonly settings: readonly (keyof WriteOptionValues)[];
  /** Whether the format supports a maze on a graph. The `graph` type is never listed in `grids`. */
  readonly supportsGraphs?: boolean;
  /** Whether the format can include the solution. */
  readonly showsSolution: boolean;
  /** Whether the format accepts a maze with labels. It either shows them or, like `edges`, stores only the passages. */
  readonly acceptsLabels?: boolean;
  /** Whether the format cannot represent keys and doors, and therefore rejects a maze that has them. */
  readonly rejectsKeys?: boolean;
  /** Whether the format rejects a maze with a `photo`, because it cannot show the widths of its walls. */
  readonly rejectsPhoto?: boolean;
}
