// Converts words, images and text files to mask options that can be stored in the URL.

import { signal } from '@preact/signals';
import {
  type GridName,
  generateSettings,
  grids,
  type Mask,
  type Maze,
  MazeError,
  type Pixels,
  scaleMask,
} from 'mazewright';
import { textMask } from 'mazewright/formats';
import { withMarginsKept } from 'mazewright/internal';
import { addDisplayedError, displayedErrors, displayRejection } from '../../store/displayed-errors';
import { encodeMask, isEncodedMask } from '../../store/mask-codec';
import { assertWebAppCellLimit, getEffectiveMazeSize } from '../../store/maze/generate-options';
import {
  type AppOptions,
  getDefaultSizeForViewport,
  type MazeDimensions,
  type SourceMask,
  serializeOptionValue,
} from '../../store/options';
import { serializeError } from '../../store/serialized-error';
import { draftOptions, setGeometry } from '../../store/store';
import { customFont } from '../../views/export/custom-font';
import { createBrowserAdapter } from '../../views/export/platform-adapter';
import { decodeImageFile } from '../files/decode-image';
import { bundledFontAdapter } from './fonts';
import { rasterizeEncodedMask } from './rasterize-mask';

/** The maximum length of an encoded mask, in characters. Browsers reject URLs of about twice this length. */
const MAX_ENCODED_MASK_LENGTH = 1_000_000;
const MAX_IMAGE_SIDE = 2048;
/**
 * For a mesh grid, an image is stored as a mask of at most about 320 x 320 cells, regardless of the maze size.
 */
const MESH_MASK_SIDE = 320;
/** Side length, in cells, of a sample grid that is measured to convert cell pitches to column and row counts. */
const SAMPLE_GRID_SIDE = 50;

/** The latest word, if the bundled fonts lack one of its characters. */
export const wordWithoutFont = signal<string | undefined>(undefined);

/** The latest encoded mask and its source image. Resizing from the image is sharper than resizing from the mask. */
let latestSource: { mask: string; pixels: Pixels } | undefined;

/**
 * Applies the result of `getChanges`, resetting `invert`. Reports any error. Resolves to whether the changes were
 * accepted.
 */
export async function applyMaskChanges(getChanges: () => AppOptions | Promise<AppOptions>): Promise<boolean> {
  try {
    return await setGeometry({ invert: undefined, ...(await getChanges()) });
  } catch (error) {
    addDisplayedError(serializeError(error));
    return false;
  }
}

function encodeMaskForUrl(mask: Mask): string {
  const text = encodeMask(mask);
  if (text.length > MAX_ENCODED_MASK_LENGTH)
    throw new MazeError(
      'mask-too-detailed',
      `encoded mask length (${text.length}) exceeds the URL limit of ${MAX_ENCODED_MASK_LENGTH} characters`,
    );
  return text;
}

/** Scales `pixels` to a mask for `grid` and `size`, and returns it encoded. */
function fitImageToGrid(pixels: Pixels, grid: GridName, size: MazeDimensions): string {
  assertWebAppCellLimit({ grid, size });
  if (!grids[grid].hasMesh) return encodeMaskForUrl(scaleMask(pixels, { type: grid, ...size }));
  const scale = Math.min(1, MESH_MASK_SIDE / Math.sqrt(pixels.width * pixels.height));
  const [width, height] = [pixels.width, pixels.height].map((side) => Math.ceil(scale * side));
  return encodeMaskForUrl(scaleMask(withMarginsKept(pixels), { type: 'square', width, height }));
}

const createMaskChanges = (sourceMask: SourceMask): AppOptions => ({
  mask: sourceMask.mask,
  maskText: undefined,
  size: undefined,
  drawing: sourceMask,
});

/** Returns the `size` option to store with a mask. Only mesh grids need one: other grids take the mask's size. */
const getExplicitSize = (grid: GridName, size: MazeDimensions): MazeDimensions | undefined =>
  grids[grid].hasMesh ? size : undefined;

function createImageChanges(pixels: Pixels, size: MazeDimensions, metadata: Omit<SourceMask, 'mask'>): AppOptions {
  latestSource = { mask: fitImageToGrid(pixels, metadata.grid, size), pixels };
  return { ...createMaskChanges({ ...metadata, mask: latestSource.mask }), size: getExplicitSize(metadata.grid, size) };
}

/**
 * Returns the source mask in the `drawing` option. A mask opened from a URL has none, so `mask` itself is the source.
 */
function getSourceMask({ drawing, mask, grid = 'square' }: AppOptions): SourceMask {
  return drawing ?? { mask: mask as string, grid, formerSize: getDefaultSizeForViewport() };
}

/** Returns the size that the user selected, as opposed to one derived from a word or a text mask. */
function getUserSize(appOptions: AppOptions): MazeDimensions {
  return (
    ((isEncodedMask(appOptions.mask) || appOptions.maskText) && getSourceMask(appOptions).formerSize) ||
    getEffectiveMazeSize(appOptions)
  );
}

/** Returns the changes that rescale the encoded mask of `previousOptions` to the size and grid in `changes`. */
export function refitMask(previousOptions: AppOptions, changes: AppOptions): AppOptions {
  const sourceMask = getSourceMask(previousOptions);
  const { grid = previousOptions.grid ?? 'square', size = getEffectiveMazeSize(previousOptions) } = changes;
  const { invert } = { ...previousOptions, ...changes };
  const image = latestSource?.mask === sourceMask.mask ? latestSource.pixels : undefined;
  // With `invert`, an image's margins are part of the maze.
  const invertedImage = invert && image && withMarginsKept(image);
  // The source mask needs no resampling if it already has the requested grid and size. A mesh grid samples a mask of
  // any size, and also accepts one from a tile grid if the source image is not available.
  const canReuseMask = grids[grid].hasMesh
    ? grid === sourceMask.grid || (grids[sourceMask.grid].hasTiles && latestSource?.mask !== sourceMask.mask)
    : grid === sourceMask.grid && sourceMask.mask.startsWith(`${serializeOptionValue(size)}.`);
  const mask =
    canReuseMask && !invertedImage
      ? sourceMask.mask
      : fitImageToGrid(invertedImage || image || rasterizeEncodedMask(sourceMask), grid, size);
  return { ...createMaskChanges(sourceMask), mask, size: getExplicitSize(grid, size) };
}

/**
 * Returns the changes for toggling `invert`. A word gets its automatic size again, and an uploaded image is refitted.
 */
export function createInvertChanges(previousOptions: AppOptions, isInverted: boolean): AppOptions {
  const changes = { invert: isInverted || undefined };
  if (previousOptions.maskText) return { ...changes, size: undefined };
  return latestSource && latestSource.mask === previousOptions.drawing?.mask
    ? { ...changes, ...refitMask(previousOptions, changes) }
    : changes;
}

export function createOutlineChanges(name: string | undefined, appOptions: AppOptions): AppOptions {
  return {
    mask: name,
    maskText: undefined,
    size: getUserSize(appOptions),
    drawing: undefined,
    reveal: name ? appOptions.reveal : undefined,
  };
}

export function createPaintedMaskChanges(size: Maze['grid'], cells: Uint8Array): AppOptions {
  const grid = size.type as GridName;
  return {
    ...createMaskChanges({ mask: encodeMaskForUrl({ ...size, cells }), grid }),
    grid: grid === generateSettings.grid.default ? undefined : grid,
  };
}

/**
 * Returns the changes that use a word or an emoji as the mask, at its automatic size. With `reveal`, it is stored as an
 * encoded mask instead of `maskText`.
 */
async function createWordChanges(word: string, appOptions: AppOptions): Promise<AppOptions> {
  const { grid = 'square', reveal } = appOptions;
  const formerSize = getUserSize(appOptions);
  if (!reveal) return { maskText: word, mask: undefined, size: undefined, drawing: { mask: '', grid, formerSize } };
  const pixels = await textMask(word, { grid }, bundledFontAdapter);
  const { width, height } = pixels.lettering.size;
  return createImageChanges(pixels, { width, height }, { grid, word, formerSize });
}

/**
 * Returns the changes that use `word` in the uploaded font as an encoded mask, so that the URL shows the maze without
 * the font file.
 */
async function createCustomFontChanges(word: string, appOptions: AppOptions): Promise<AppOptions> {
  const { grid = 'square', sheetAge: age, paper } = appOptions;
  const pixels = await textMask(word, { grid, age, paper }, createBrowserAdapter(customFont.peek()));
  const { width, height } = pixels.lettering.size;
  return createImageChanges(pixels, { width, height }, { grid, formerSize: getUserSize(appOptions) });
}

/**
 * Returns the changes that use `word` in the system font as an encoded mask. `drawing.word` is omitted, because the
 * bundled fonts could not render it again.
 */
async function createSystemFontChanges(word: string, appOptions: AppOptions): Promise<AppOptions> {
  const { grid = 'square' } = appOptions;
  const { pixels, sizeInPitches } = (await import('./system-font-text')).rasterizeWord(word);
  // Mesh cells are one pitch apart. Cells of other grids may be narrower or shorter, so measure a sample grid.
  const extent = grids[grid].hasMesh
    ? [SAMPLE_GRID_SIDE, SAMPLE_GRID_SIDE]
    : grids[grid].create(SAMPLE_GRID_SIDE, SAMPLE_GRID_SIDE).extent;
  const [width, height] = sizeInPitches.map((pitches, axis) => Math.ceil((pitches * SAMPLE_GRID_SIDE) / extent[axis]));
  return createImageChanges(withMarginsKept(pixels), { width, height }, { grid, formerSize: getUserSize(appOptions) });
}

/**
 * Applies `word` as the mask, together with `extraChanges`. If the bundled fonts lack a character, the uploaded font is
 * used, or else the error offers the system font. Resolves to whether the changes were accepted.
 */
export async function applyWordMask(word: string, extraChanges: AppOptions = {}): Promise<boolean> {
  const applyWord = (createChanges: typeof createWordChanges): Promise<boolean> =>
    applyMaskChanges(async () => ({
      ...extraChanges,
      ...(await createChanges(word, { ...draftOptions.peek(), ...extraChanges })),
    }));
  wordWithoutFont.value = undefined;
  if (await applyWord(createWordChanges)) return true;
  const findMissingGlyphError = () => displayedErrors.peek().find(({ code }) => code === 'no-such-character');
  wordWithoutFont.value = findMissingGlyphError() && word;
  if (wordWithoutFont.peek() && customFont.peek() && (await applyWord(createCustomFontChanges))) return true;
  const missingGlyphError = findMissingGlyphError();
  if (missingGlyphError)
    displayRejection({
      ...missingGlyphError,
      recoveryAction: { name: 'deviceFont', run: () => applyWord(createSystemFontChanges) },
    });
  return false;
}

/**
 * Returns the changes that use `file` as the mask. An image is scaled to the maze size; a text file has one character
 * per cell.
 */
export async function createFileChanges(file: File, appOptions: AppOptions): Promise<AppOptions> {
  const { readMask } = await import('../files/read-mask');
  const host = { decodePicture: () => decodeImageFile(file, MAX_IMAGE_SIDE) };
  const mask = await readMask(new Uint8Array(await file.arrayBuffer()), host);
  const { grid = 'square' } = appOptions;
  const size = getUserSize(appOptions);
  if (!('cells' in mask)) return createImageChanges(mask, size, { grid });
  if (file.type.startsWith('image/'))
    throw new MazeError(
      'unreadable-mask',
      `file "${file.name}" has the type ${file.type}, but its content is not an image`,
    );
  return createMaskChanges({ mask: encodeMaskForUrl(mask), grid, formerSize: size });
}
