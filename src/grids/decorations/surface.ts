// The decorations that are stored in a `GridSize` (`wrap` and `floors`): their option schemas and validation.

import type { MazeErrorCode } from '../../core/error-code.js';
import { SettingError } from '../../core/errors.js';
import type { GridCapabilities } from '../../core/grid.js';
import type { GridSize } from '../../core/grid-size.js';
import { createChoiceSchema, createIntegerSchema, listRegistryNames } from '../../core/schema/factories.js';
import { validateOptionValues } from '../../core/schema/setting.js';
import { getGridType, grids } from '../registry.js';

/** The maximum floor count. Floor numbers are drawn with at most two digits. */
const MAX_FLOORS = 99;

/** The minimum cell count along a wrapped axis. With fewer, two cells would share two walls. */
const MIN_WRAP_LENGTH = 3;

export const surfaceSettings = {
  /**
   * Joins opposite borders: `x` the left and right, `y` the top and bottom, `both` both pairs. A wrapped axis needs at
   * least 3 cells, and an even count on some grids.
   *
   * @defaultValue no wrapping
   */
  wrap: createChoiceSchema(['x', 'y', 'both'] as const, undefined),
  /**
   * The number of floors, which stairs connect: an integer from 1 to 99.
   *
   * @defaultValue 1
   */
  floors: createIntegerSchema(1, MAX_FLOORS, 1),
} as const;

/** For each surface option, a function whose result is truthy if a grid type supports it. */
export const surfaceSupport = {
  wrap: ({ period }: GridCapabilities) => period,
  floors: ({ hasFloors }: GridCapabilities) => hasFloors,
};

/** Throws a SettingError for `optionName` unless the grid `type` satisfies `isSupported`. */
export function assertGridSupports(
  optionName: string,
  type: GridSize['type'],
  isSupported: (type: GridCapabilities) => unknown,
  code: MazeErrorCode = 'not-on-grid',
): void {
  if (isSupported(getGridType(type))) return;
  const supportedGridNames = listRegistryNames(grids)
    .filter((gridName) => isSupported(grids[gridName]))
    .join(', ');
  throw new SettingError(code, optionName, `is not supported on grid "${type}"; use one of ${supportedGridNames}`, {
    value: type,
    others: supportedGridNames,
  });
}

function assertWrappable(dimension: 'width' | 'height', value: number, period = 1): void {
  if (value >= MIN_WRAP_LENGTH && value % period === 0) return;
  const minLength = Math.ceil(MIN_WRAP_LENGTH / period) * period;
  const reason = `requires ${period > 1 ? 'an even' : 'a'} ${dimension} of at least ${minLength} on this grid, got ${value}`;
  throw new SettingError(`seam-needs-${period > 1 ? 'even-' : ''}${dimension}`, 'wrap', reason, {
    value,
    limit: minLength,
  });
}

/** Validates `options.wrap` and `options.floors`, and returns `size` with them. Default values are omitted. */
export function withSurface(size: GridSize, options: { wrap?: unknown; floors?: unknown }): GridSize {
  if (options.wrap === undefined && (options.floors === undefined || options.floors === 1)) return size;
  const { wrap, floors } = validateOptionValues(surfaceSettings, options);
  if (floors > 1) assertGridSupports('floors', size.type, surfaceSupport.floors);
  if (wrap) {
    assertGridSupports('wrap', size.type, surfaceSupport.wrap);
    if (wrap !== 'y') assertWrappable('width', size.width, getGridType(size.type).period?.[0]);
    if (wrap !== 'x') assertWrappable('height', size.height, getGridType(size.type).period?.[1]);
  }
  return { ...size, ...(wrap && { wrap }), ...(floors > 1 && { floors }) };
}
