// Writes a class set: one PDF of distinct worksheets, followed by their solutions.

import { markMaze, markSettings } from '../analysis/marks.js';
import { SettingError, throwOptionConflict } from '../core/errors.js';
import type { Maze } from '../core/maze.js';
import { drawSeed, seedSetting } from '../core/random/seed.js';
import {
  assertKnownOptions,
  validateOptionsObject,
  validateOptionValue,
  validateOptionValues,
} from '../core/schema/setting.js';
import { createFullWriterInput, pictureSettings } from '../formats/full-writer-input.js';
import { resolveSheetOptions } from '../formats/sheet/sizing/fit-to-age.js';
import type { SheetOptions } from '../formats/sheet/sizing/sheet-options.js';
import type { MazeStream } from '../formats/stream-maze.js';
import type { WriterInput } from '../formats/writer-input.js';
import { generateUnmarked } from '../generate-any.js';
import { createGrid } from '../grids/size.js';
import { computeLayoutHash } from '../maze/layout-hash.js';
import { findArtworkOption } from '../options/artwork-options.js';
import { allGenerateSettings, resolveMazeSize } from '../options/generate-options.js';
import type { PlatformAdapter } from '../platform/adapter.js';
import { findLabelOption } from '../puzzle/labels/label-options.js';
import { ageSetting } from '../render/age-profiles.js';
import { withIconsLoaded } from '../text/lazy-text-api.js';
import { batchSeed } from './seed.js';
import { type SheetsOptions, sheetsSettings } from './sheet-settings.js';
import { parseSizeRange, pickRandomSize } from './size-range.js';
import { isCausedByName, type NameFailure, UnusableNamesError } from './unusable-names.js';

/** The platform adapter of `writeSheets`, with an optional progress callback. */
export interface SheetsHost extends PlatformAdapter {
  /**
   * Called after each maze is generated.
   *
   * @param completedCount - The number of mazes processed so far.
   * @param totalCount - The number of worksheets.
   */
  readonly onProgress?: (completedCount: number, totalCount: number) => void;
}

const sheetSettings = { ...allGenerateSettings, ...pictureSettings };
const allSettings = { ...sheetSettings, ...sheetsSettings, age: ageSetting };

/** The limit on the total cell count. All mazes stay in memory, so that errors are thrown before the first page. */
const MAX_TOTAL_CELLS = 2 ** 24;

/** After this many consecutive duplicate layouts, the options are assumed to allow no further distinct layout. */
const MAX_CONSECUTIVE_DUPLICATES = 200;

/** Returns the number of worksheets: `count`, or the length of `names` or `words`. Throws if they conflict. */
function resolveSheetCount(options: SheetsOptions): number {
  const { count, names, words, maskText } = options;
  const namesConflict = count ? 'count' : maskText ? 'maskText' : findArtworkOption(options);
  if (names && namesConflict) throwOptionConflict('names', namesConflict);
  const wordsConflict = count ? 'count' : findLabelOption(options);
  if (words && wordsConflict) throwOptionConflict('words', wordsConflict);
  if (names && words && names.length !== words.length)
    throw new SettingError(
      'bad-value',
      'words',
      `must have one word for each of the ${names.length} names, got ${words.length}`,
      { value: words.length },
    );
  const sheetCount = (names ?? words)?.length ?? count;
  if (sheetCount) return sheetCount;
  throw new SettingError('missing', 'count', 'is required: the number of worksheets to generate');
}

function assertTotalCellLimit(sheetCount: number, cellsPerSheet: number): void {
  if (sheetCount * cellsPerSheet <= MAX_TOTAL_CELLS) return;
  const reason = `(${sheetCount}) is too large for this maze size: all mazes in one PDF must not exceed ${MAX_TOTAL_CELLS} cells in total`;
  throw new SettingError('too-many-sheets', 'count', reason, { value: sheetCount, limit: MAX_TOTAL_CELLS });
}

/**
 * Converts an error about `maskText` or `spell` to one about `names` or `words`, if the caller set that option instead.
 * Returns others unchanged.
 */
function toListError(error: unknown, { names, words }: SheetsOptions): unknown {
  if (!(error instanceof SettingError)) return error;
  const setting = (names && error.setting === 'maskText' && 'names') || (words && error.setting === 'spell' && 'words');
  return setting ? new SettingError(error.code, setting, error.reason, { ...error.details, setting }) : error;
}

function pickOptions(options: object, schema: object): object {
  return Object.fromEntries(Object.entries(options).filter(([name]) => name in schema));
}

/**
 * Returns a function that generates the next maze of the batch with `seed`, for the name and the word at `sheetIndex`,
 * and returns it with its options. It skips mazes that repeat an earlier layout.
 */
async function createMazeSource(
  sheetsOptions: SheetsOptions,
  seed: string,
  host: PlatformAdapter,
): Promise<(sheetIndex: number) => Promise<{ maze: Maze; options: SheetOptions }>> {
  const { names, words, age, width, height } = sheetsOptions;
  const sheetCount = resolveSheetCount(sheetsOptions);
  // `parseSizeRange` checks only whether `size` is set, so a placeholder represents `width` and `height`.
  const sizeRange = parseSizeRange({ ...sheetsOptions, size: (width ?? height) ? { width: 1, height: 1 } : undefined });
  const commonOptions: SheetOptions = pickOptions(sheetsOptions, sheetSettings);
  // Resolve the options once if they are the same for every sheet.
  const isUniform = !sizeRange && !names && !words;
  const sharedOptions =
    isUniform || !age ? await resolveSheetOptions({ ...commonOptions, age }, 'pdf', host) : commonOptions;
  // Check the limit first, because generating an oversized maze is slow. A mask may reduce the cell count.
  if (isUniform && !sharedOptions.mask)
    assertTotalCellLimit(sheetCount, createGrid(resolveMazeSize(sharedOptions)).cellCount);
  const layoutHashes = new Set<number>();
  let batchIndex = 0;
  const warnings = new Set<string>();
  const tell = (message: string): void => {
    if (!warnings.has(message)) host.tell?.(message);
    warnings.add(message);
  };
  const hostWithoutRepeats = { ...host, tell };
  return async (sheetIndex) => {
    for (let attempt = 0; attempt < MAX_CONSECUTIVE_DUPLICATES; attempt++) {
      const mazeSeed = batchSeed(seed, batchIndex++);
      const requestedOptions = {
        ...sharedOptions,
        ...(sizeRange && pickRandomSize(sizeRange, mazeSeed)),
        ...(words && { spell: words[sheetIndex] }),
        ...(names && { maskText: names[sheetIndex] }),
        ...{ age: isUniform ? undefined : age, seed: mazeSeed },
      };
      const options = await resolveSheetOptions(requestedOptions, 'pdf', hostWithoutRepeats);
      const maze = generateUnmarked(pickOptions(options, allGenerateSettings));
      const hash = computeLayoutHash(maze);
      if (layoutHashes.has(hash)) continue;
      layoutHashes.add(hash);
      return { maze, options };
    }
    const reason = `(${sheetCount}) exceeds the number of distinct mazes found with these options (${layoutHashes.size}): use a larger size`;
    throw new SettingError('too-few-sheets', 'count', reason, { found: layoutHashes.size });
  };
}

async function* generateChunks(options: SheetsOptions, seed: string, host: SheetsHost): AsyncGenerator<Uint8Array> {
  const { names } = options;
  const sheetCount = resolveSheetCount(options);
  const renderOptions = await withIconsLoaded(pickOptions(options, pictureSettings), host);
  // A worksheet is a puzzle, so it always has endpoints.
  const markOptions = { ...pickOptions(options, markSettings), endpoints: options.endpoints || true };
  const generateMaze = await createMazeSource(options, seed, host);
  const { writePdfSheets } = await import('../formats/pdf/write.js');
  const writerInputs: WriterInput[] = [];
  const failures: NameFailure[] = [];
  let cellCount = 0;
  for (let index = 0; index < sheetCount; index++) {
    try {
      const {
        maze,
        options: { style, wall },
      } = await generateMaze(index);
      cellCount += maze.cells.length;
      assertTotalCellLimit(sheetCount, cellCount / (writerInputs.length + 1));
      const writerInput = createFullWriterInput(maze, {
        ...renderOptions,
        style,
        wall,
        ...markMaze(maze, markOptions),
      });
      // Validate each name's page layout separately (`writePdfSheets` does so before its first chunk), to report all
      // failing names.
      if (names) await writePdfSheets([writerInput], { isNumbered: true }, host).next();
      writerInputs.push(writerInput);
    } catch (error) {
      if (!names || !isCausedByName(error)) throw toListError(error, options);
      failures.push({ index, name: names[index], error });
    }
    host.onProgress?.(index + 1, sheetCount);
  }
  if (failures.length > 0) throw new UnusableNamesError(failures);
  yield* writePdfSheets(writerInputs, { keywords: `seed ${seed}`, isNumbered: true }, host);
}

/**
 * Writes a PDF of distinct worksheets: `count` of them, or one for each of `names` or `words`. With `solution`, the
 * solution pages follow the worksheets.
 *
 * @param options - The options in `sheetsSettings`, `age`, and those of `generate`, `markMaze` and the `pdf` format.
 * @param host - Platform services, such as fonts, and the `onProgress` callback.
 * @returns The PDF as an async stream of chunks. Its `seed` property reproduces the set.
 * @throws SettingError if an option is unknown or invalid. Some options are validated only when the stream is read.
 * @throws UnusableNamesError when the stream is read, if some of `names` cannot be turned into a worksheet.
 */
export function writeSheets(options: SheetsOptions, host: SheetsHost = {}): MazeStream {
  assertKnownOptions(allSettings, options);
  validateOptionsObject(host);
  const validatedOptions = { ...options, ...validateOptionValues(sheetsSettings, options) };
  const seed = validateOptionValue('seed', seedSetting, options.seed) ?? drawSeed();
  return Object.assign(generateChunks(validatedOptions, seed, host), { seed });
}
