import { type GenerateOptions, grids, SettingError, sizeSetting } from 'mazewright';
import { decodeMask, getEncodedMaskSize, isEncodedMask } from '../mask-codec';
import type { AppOptions, MazeDimensions } from '../options';

const MAX_SQUARE_SIDE = 4096;
const MAX_WEB_APP_CELLS = MAX_SQUARE_SIDE ** 2;

/** Returns the maze's size. An encoded mask determines it, except that `size` takes precedence on a mesh grid. */
export function getEffectiveMazeSize({ size, mask, grid = 'square' }: AppOptions): MazeDimensions {
  return isEncodedMask(mask) && !(size && grids[grid].hasMesh)
    ? getEncodedMaskSize(mask)
    : (size ?? sizeSetting.default);
}

export function assertWebAppCellLimit(appOptions: AppOptions): void {
  const { width, height } = getEffectiveMazeSize(appOptions);
  const gridType = grids[appOptions.grid ?? 'square'];
  const cellCount = gridType.create(width, height).cellCount * Number(appOptions.floors ?? 1);
  if (cellCount <= MAX_WEB_APP_CELLS) return;
  const value = gridType.sizeUnit === 'cells' ? `${width}x${height}` : String(width);
  const details = { value, cells: cellCount, limit: `${MAX_SQUARE_SIDE}x${MAX_SQUARE_SIDE}` };
  const reason = `${value} has ${cellCount} cells, which exceeds the web app's limit of ${MAX_WEB_APP_CELLS}`;
  throw new SettingError('too-big-for-page', isEncodedMask(appOptions.mask) ? 'mask' : 'size', reason, details);
}

/** Converts the web app's options to those of `generate`. Throws if the maze exceeds `MAX_WEB_APP_CELLS`. */
export function toGenerateOptions(appOptions: AppOptions): GenerateOptions {
  assertWebAppCellLimit(appOptions);
  const { size, mask, reveal, sheetAge: _age, paper: _paper, image, ...otherOptions } = appOptions;
  return {
    ...otherOptions,
    ...(image && { [appOptions.photo ? 'photo' : 'illustration']: image }),
    ...size,
    [reveal ? 'reveal' : 'mask']: isEncodedMask(mask) ? decodeMask(mask) : mask,
  } as GenerateOptions;
}
