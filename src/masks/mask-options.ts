import { SettingError } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import { createFlagSchema, listRegistryNames } from '../core/schema/factories.js';
import type { Setting } from '../core/schema/setting.js';
import { validateOptionsObject, validateOptionValue } from '../core/schema/setting.js';
import { normalizeText } from '../core/utils/normalize-text.js';
import { assertGridSupports } from '../grids/decorations/surface.js';
import { type GridName, getGridType, grids } from '../grids/registry.js';
import { createBoundedGrid, type GridSize, getFloorSize, parseGridSize } from '../grids/size.js';
import { sampleImageAtCells } from './image-mask.js';
import { isTextMask, type Mask, type Pixels } from './mask.js';
import { sampleShapeAtCells } from './shape-sampler.js';
import { rasterizeSilhouette, type SilhouetteName, silhouettes } from './silhouettes.js';

/**
 * A value of the `mask` option. A named silhouette or an image is scaled to the grid, whereas a `Mask` determines the
 * grid's size.
 */
export type MaskSource = SilhouetteName | Mask | Pixels;

export const silhouetteNames = listRegistryNames(silhouettes);

/** Whether the argument is a `Mask` or `Pixels` whose array length matches its `width` and `height`. */
export function isBitmap({ width, height, cells, data }: Partial<Mask & Pixels>): boolean {
  const area = Number.isInteger(width) && Number.isInteger(height) ? Number(width) * Number(height) : -1;
  return Number(width) > 0 && area > 0 && (cells ? cells.length === area : data?.length === 4 * area);
}

const maskSchema: Setting<MaskSource | undefined> = {
  type: 'mask',
  expects: `one of ${silhouetteNames.join(', ')}, or { width, height } with cells or RGBA data of that size`,
  default: undefined,
  choices: silhouetteNames,
  accept: (value) =>
    silhouetteNames.includes(value as SilhouetteName) || isBitmap(Object(value)) ? (value as MaskSource) : undefined,
  fromText: (text) => text,
};

const MAX_TEXT_LENGTH = 100;

/**
 * Returns `value` normalized to one line, or undefined if it is not a string, is too long or has no visible character.
 */
function normalizeMaskText(value: unknown): string | undefined {
  if (typeof value !== 'string' || value.length > 4 * MAX_TEXT_LENGTH) return undefined;
  const text = normalizeText(value);
  return text.length <= MAX_TEXT_LENGTH && /[^\s\p{Default_Ignorable_Code_Point}]/u.test(text) ? text : undefined;
}

const maskTextSchema: Setting<string | undefined> = {
  type: 'text',
  expects: `a word or an emoji, of at most ${MAX_TEXT_LENGTH} characters`,
  default: undefined,
  max: MAX_TEXT_LENGTH,
  accept: normalizeMaskText,
  fromText: (text) => text,
};

export const maskSettings = {
  /** The shape of the maze: a name in `outlines`, an RGBA image or a per-cell mask. By default the maze fills the grid. */
  mask: maskSchema,
  /**
   * A word or an emoji, of at most 100 characters, as the shape of the maze. It requires fonts, so `streamMaze` supports
   * it, whereas `generate` needs `mask: await textMask(text)` instead.
   */
  maskText: maskTextSchema,
  /**
   * Whether the maze fills the background of the mask instead of its foreground.
   *
   * @defaultValue false
   */
  invert: createFlagSchema(),
} as const;

function hasCells(source: MaskSource | undefined): source is Mask {
  return typeof source === 'object' && 'cells' in source;
}

/**
 * Returns the validated grid size for `options` and an optional mask `source`. Throws if it differs from the size of a
 * per-cell mask.
 */
export function resolveGridSize(
  source: MaskSource | undefined,
  options: Parameters<typeof parseGridSize>[0],
): GridSize {
  const { grid, floors } = Object(options);
  if (isTextMask(source) && options.width === undefined && options.height === undefined) {
    return parseGridSize({ ...source.lettering.size, grid, floors });
  }
  // A mesh grid scales any mask to the requested size.
  const isScaled = grids[options.grid as GridName]?.hasMesh && (options.width ?? options.height) !== undefined;
  if (isScaled) return parseGridSize(options);
  const size = parseGridSize(hasCells(source) ? { grid, floors, width: source.width, height: source.height } : options);
  if (
    hasCells(source) &&
    ((options.width ?? size.width) !== size.width || (options.height ?? size.height) !== size.height)
  ) {
    const value = `${options.width ?? size.width}x${options.height ?? size.height}`;
    const maskSize = `${size.width}x${size.height}`;
    const reason = `(${value}) must equal the size of the mask (${maskSize}), which has one value per cell`;
    throw new SettingError('size-differs-from-mask', 'size', reason, { value, own: maskSize });
  }
  return size;
}

export function assertGridSupportsMasks(type: GridSize['type'] | undefined, optionName = 'mask'): void {
  if (type && getGridType(type))
    assertGridSupports(optionName, type, ({ takesMasks }) => takesMasks, 'mask-needs-rows');
}

/**
 * Returns a new array of one byte per cell, which is 1 inside `source` (outside it with `invert`). The result may be
 * disconnected.
 */
export function rasterizeMask(grid: Grid, source: MaskSource, invert: boolean): Uint8Array {
  if (typeof source === 'object' && !hasCells(source)) return sampleImageAtCells(grid, source, invert);
  if (grid.isIrregular) return sampleShapeAtCells(grid, source, invert);
  if (typeof source === 'string' && !invert) return rasterizeSilhouette(grid, source);
  const sourceCells = typeof source === 'string' ? rasterizeSilhouette(grid, source) : source.cells;
  const mask = new Uint8Array(grid.cellCount);
  for (let cell = 0; cell < mask.length; cell++) mask[cell] = Number(sourceCells[cell] ? !invert : invert);
  return mask;
}

/**
 * Converts a silhouette or an image to a per-cell mask for one floor of a grid, as `generate` does before it makes the
 * mask connected.
 *
 * @param mask - A name in `outlines`, an RGBA image or a per-cell mask.
 * @param size - The type and size of the grid, such as `maze.grid`.
 * @param invert - Whether to select the cells outside the shape. The default is `false`.
 * @returns A new mask.
 * @throws SettingError if `mask` or `size` is invalid, or the grid does not support masks.
 */
export function scaleMask(mask: MaskSource, size: GridSize, invert = false): Mask {
  const source = validateOptionValue('mask', maskSettings.mask, mask ?? null) as MaskSource;
  assertGridSupportsMasks(validateOptionsObject(size).type);
  const validatedSize = resolveGridSize(source, { ...size, grid: size.type });
  return {
    width: validatedSize.width,
    height: validatedSize.height,
    cells: rasterizeMask(createBoundedGrid(getFloorSize(validatedSize)), source, invert),
  };
}
