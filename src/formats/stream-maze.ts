import { type Marks, markMaze, markSettings, withEndpointPositions } from '../analysis/marks.js';
import type { Maze } from '../core/maze.js';
import { drawSeed, seedSetting } from '../core/random/seed.js';
import {
  assertKnownOptions,
  validateOptionsObject,
  validateOptionValue,
  validateOptionValues,
} from '../core/schema/setting.js';
import { createEllerRowSource, findStreamingConflict, type MarkedOptions } from '../endless/eller/row-source.js';
import { generateUnmarked } from '../generate-any.js';
import { getGridType } from '../grids/registry.js';
import { createBoundedGrid, MAX_CELLS } from '../grids/size.js';
import { generateSettings, resolveMazeSize } from '../options/generate-options.js';
import type { PlatformAdapter } from '../platform/adapter.js';
import { ageSetting } from '../render/age-profiles.js';
import { assertFormatSupports, assertFormatSupportsColors } from './format-conflict.js';
import { pictureSettings } from './full-writer-input.js';
import { type FormatName, formats, writers } from './registry.js';
import { assertCurveCellLimit } from './shared/curves-limit.js';
import { resolveSheetOptions } from './sheet/sizing/fit-to-age.js';
import type { AgeOption } from './sheet/sizing/sheet-options.js';
import { writeMaze } from './write.js';
import type { WriteOptionValues } from './writer-input.js';

/** The options of `streamMaze`: those of `generate`, `markMaze` and `writeMaze` in one object, and `age`. */
export type StreamOptions = MarkedOptions & Partial<WriteOptionValues> & AgeOption;

/** A maze that is ready to be written. `write` may be called only once. */
interface PreparedMaze {
  readonly seed: string;
  /** Undefined if the maze is generated row by row while it is written. */
  readonly maze?: Maze;
  readonly marks?: Marks;
  write(host: PlatformAdapter): AsyncGenerator<Uint8Array>;
}

/** The chunks of a file. `seed` is the seed from the options, or the random seed that was chosen if they had none. */
export type MazeStream = AsyncGenerator<Uint8Array> & { readonly seed: string };

const streamSettings = { ...generateSettings, ...markSettings, ...pictureSettings, age: ageSetting };

function resolveSeed(options: StreamOptions): string {
  assertKnownOptions(streamSettings, options);
  return validateOptionValue('seed', seedSetting, options.seed) ?? drawSeed();
}

/**
 * Prepares to stream the maze row by row if the format and options allow it, and otherwise generates it immediately.
 */
export async function prepareMazeForWriting(
  format: FormatName,
  requestedOptions: StreamOptions,
  host: PlatformAdapter = {},
): Promise<PreparedMaze> {
  const seed = resolveSeed(requestedOptions);
  const optionsWithMask = await resolveSheetOptions(requestedOptions, format, host);
  const allOptions = withEndpointPositions(optionsWithMask, () => ({ grid: resolveMazeSize(optionsWithMask) }));
  const renderOptions = validateOptionValues(pictureSettings, allOptions);
  const mazeOptions: MarkedOptions = Object.fromEntries(
    Object.entries(allOptions).filter(([name]) => !(name in renderOptions)),
  );
  const size = resolveMazeSize(mazeOptions);
  const { type } = size;
  assertFormatSupports(format, { ...mazeOptions, grid: type });
  assertFormatSupportsColors(format, renderOptions);
  const { writeRows, checkSize } = await writers[format]();
  const { settings } = formats[format];
  const hasHeat = renderOptions.heat && settings.includes('heat');
  const hasIcons = renderOptions.icons && settings.includes('icons');
  const hasCurves = renderOptions.style !== 'walls' && settings.includes('style');
  const hasSolidBackground = renderOptions.outside && renderOptions.outside !== 'floor' && settings.includes('outside');
  const streamingConflict =
    findStreamingConflict(mazeOptions) ??
    (writeRows
      ? (hasHeat && 'a heat map') ||
        (hasSolidBackground && 'the outside option') ||
        (hasIcons && 'icons') ||
        (hasCurves && `style "${renderOptions.style}"`)
      : `the ${format} format (only png, pbm, blocks and text can be streamed)`);
  if (writeRows && !streamingConflict) {
    const source = createEllerRowSource(mazeOptions, seed, renderOptions.closed);
    return {
      seed,
      async *write(host) {
        yield* writeRows(source, renderOptions, host);
      },
    };
  }
  if (getGridType(type).hasTiles)
    createBoundedGrid(
      size,
      MAX_CELLS,
      'a maze in memory',
      `; a larger maze must be streamed, but streaming does not support ${streamingConflict}`,
    );
  assertCurveCellLimit(format, size, renderOptions.style, Boolean(mazeOptions.weave));
  // Irregular cells cover only the inside of a mask, so their count is not known yet.
  if (!(getGridType(type).hasMesh && (mazeOptions.mask || mazeOptions.illustration))) checkSize?.(size, renderOptions);
  const recipe = { ...mazeOptions, seed };
  const maze = generateUnmarked(recipe);
  const marks = markMaze(maze, mazeOptions);
  // Pass only explicit options, because a format or a shape may have its own defaults.
  const explicitRenderOptions = Object.fromEntries(
    Object.entries(allOptions).filter(([name]) => name in renderOptions),
  );
  const writeOptions = { ...explicitRenderOptions, ...marks, recipe };
  return { seed, maze, marks, write: (host) => writeMaze(format, maze, writeOptions, host) };
}

/**
 * Generates a maze and writes it as a stream, with backpressure. With the `eller` algorithm and a format that supports
 * it (png, pbm, blocks, text), the maze is generated row by row and is not held in memory, unless an option needs the
 * whole maze.
 *
 * @param format - The name of the output format.
 * @param options - The options of `generate`, `markMaze` and `writeMaze`, and `age`.
 * @param host - The platform adapter.
 * @returns The chunks of the file, with the maze's `seed` as a property.
 * @throws MazeError for an unknown option or an invalid seed. Other invalid options throw when the stream is read.
 */
export function streamMaze(format: FormatName, options: StreamOptions = {}, host: PlatformAdapter = {}): MazeStream {
  const seed = resolveSeed(options);
  validateOptionsObject(host);
  async function* generateChunks(): AsyncGenerator<Uint8Array> {
    yield* (await prepareMazeForWriting(format, { ...options, seed }, host)).write(host);
  }
  return Object.assign(generateChunks(), { seed });
}
