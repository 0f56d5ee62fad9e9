import { throwInvalidArgument } from '../core/errors.js';
import type { Maze } from '../core/maze.js';
import { validateOptionsObject } from '../core/schema/setting.js';
import { collectChunks } from '../core/utils/bytes.js';
import { isCreateMazeOptions } from '../options/recipe.js';
import { type PlatformAdapter, removeFileExtension } from '../platform/adapter.js';
import { withIconsLoaded, withIllustration, withTextMask } from '../text/lazy-text-api.js';
import type { Writer } from './format.js';
import { assertFormatSupports, assertFormatSupportsColors, getMazeFeatures } from './format-conflict.js';
import { createFullWriterInput } from './full-writer-input.js';
import type { RacePanel } from './gif/race.js';
import { type FormatName, formats, writers } from './registry.js';
import { assertCurveCellLimit } from './shared/curves-limit.js';
import type { WriteOptions } from './writer-input.js';
import type { NamedFile } from './zip/write.js';

async function* runWriter(
  loadWriter: () => Promise<Writer>,
  format: FormatName,
  maze: Maze,
  options: WriteOptions = {},
  host: PlatformAdapter = {},
): AsyncGenerator<Uint8Array> {
  // If the format cannot show a solution, omit one that is stored on the maze. Requesting one explicitly still throws.
  const hidesSolution = !formats[format]?.showsSolution && validateOptionsObject(options).solution === undefined;
  const input = createFullWriterInput(maze, hidesSolution ? { ...options, solution: false } : options);
  assertFormatSupports(format, { ...getMazeFeatures(maze), solution: input.marks.solution });
  assertFormatSupportsColors(format, input.renderOptions);
  assertCurveCellLimit(format, maze.grid, input.renderOptions.style, Boolean(maze.crossings));
  yield* (await loadWriter()).write(input, validateOptionsObject(host));
}

/**
 * Writes a maze in any format, as a stream of chunks.
 *
 * @param format - The name of the output format.
 * @param maze - The maze to write.
 * @param options - The marks and render options. Render options that the format does not use are ignored.
 * @param host - The platform adapter.
 * @returns The chunks of the file.
 * @throws MazeError during iteration, if an argument is invalid or the format cannot represent `maze`.
 */
export async function* writeMaze(
  format: FormatName,
  maze: Maze,
  options: WriteOptions = {},
  host: PlatformAdapter = {},
): AsyncGenerator<Uint8Array> {
  const showsIcons = formats[format]?.settings.includes('icons');
  const loadedOptions = showsIcons
    ? await withIconsLoaded(options, host)
    : { ...validateOptionsObject(options), icons: undefined };
  let { recipe } = loadedOptions;
  if (recipe && !isCreateMazeOptions(recipe))
    recipe = await withIllustration(await withTextMask(recipe, loadedOptions.paper, host), host);
  yield* runWriter(() => writers[format](), format, maze, { ...loadedOptions, recipe }, host);
}

/** Writes one GIF with the search of each solver in `panels`, side by side. `options` are those of the `gif` format. */
export function writeRaceGif(
  maze: Maze,
  options: WriteOptions,
  panels: readonly RacePanel[],
): AsyncGenerator<Uint8Array> {
  const loadWriter = async (): Promise<Writer> => {
    const { writeRace } = await import('./gif/race.js');
    return { write: (input) => writeRace(input, panels) };
  };
  return runWriter(loadWriter, 'gif', maze, options);
}

/**
 * Writes a maze in any format, into one byte array.
 *
 * @param format - The name of the output format.
 * @param maze - The maze to write.
 * @param options - The marks and render options. Render options that the format does not use are ignored.
 * @param host - The platform adapter.
 * @returns The contents of the file.
 * @throws MazeError if an argument is invalid, or the format cannot represent `maze`.
 */
export function toBytes(
  format: FormatName,
  maze: Maze,
  options?: WriteOptions,
  host?: PlatformAdapter,
): Promise<Uint8Array<ArrayBuffer>> {
  return collectChunks(writeMaze(format, maze, options, host));
}

/**
 * Writes a maze together with its sidecar files, such as the tileset image of a Tiled map.
 *
 * @param format - The name of the output format.
 * @param maze - The maze to write.
 * @param name - The main file's name, from which the sidecar files' names are derived.
 * @param options - The marks and render options.
 * @param host - The platform adapter. Its `name` and `companion` are overridden.
 * @returns The main file, followed by the sidecar files.
 * @throws MazeError if an argument is invalid, or the format cannot represent `maze`.
 */
export async function toFiles(
  format: FormatName,
  maze: Maze,
  name: string,
  options?: WriteOptions,
  host?: PlatformAdapter,
): Promise<NamedFile[]> {
  if (typeof name !== 'string' || name === '') throwInvalidArgument('name', 'a non-empty string', name);
  const sidecarFiles: NamedFile[] = [];
  const collectSidecarFile: PlatformAdapter['companion'] = async (
    suffix,
    chunks,
    _isRequested,
    stem = removeFileExtension(name),
  ) => {
    const file = { name: stem + suffix, bytes: await collectChunks(chunks) };
    sidecarFiles.push(file);
    return file.name;
  };
  return [
    { name, bytes: await toBytes(format, maze, options, { ...host, name, companion: collectSidecarFile }) },
    ...sidecarFiles,
  ];
}

// `toPng` and `toStl` import their writer directly, so that a bundler can omit the other writers and pdfkit.

/**
 * Renders a maze as a PNG. Unlike `toBytes`, it adds no other writer to a bundle.
 *
 * @param maze - The maze to render.
 * @param options - The marks and render options. `passage`, `wall` and `margin` are in pixels.
 * @param host - The platform adapter.
 * @returns The contents of the PNG file.
 * @throws MazeError if an argument is invalid, or the image is too large.
 */
export async function toPng(
  maze: Maze,
  options: WriteOptions = {},
  host: PlatformAdapter = {},
): Promise<Uint8Array<ArrayBuffer>> {
  return collectChunks(
    runWriter(() => import('./png/write.js'), 'png', maze, await withIconsLoaded(options, host), host),
  );
}

/**
 * Writes a maze as an STL solid for 3D printing. Unlike `toBytes`, it adds no other writer to a bundle.
 *
 * @param maze - The maze to write.
 * @param options - The marks and dimensions. Lengths are in millimetres by default.
 * @param host - The platform adapter.
 * @returns The contents of the STL file.
 * @throws MazeError if an argument is invalid, or the format cannot represent `maze`.
 */
export async function toStl(
  maze: Maze,
  options: WriteOptions = {},
  host?: PlatformAdapter,
): Promise<Uint8Array<ArrayBuffer>> {
  const withoutIcons = { ...validateOptionsObject(options), icons: undefined };
  return collectChunks(runWriter(() => import('./stl/write.js'), 'stl', maze, withoutIcons, host));
}
