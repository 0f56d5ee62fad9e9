// Checks the constraints that `registry.ts` declares for each format. The writers, the CLI and the web app all use it.

import { SettingError } from '../core/errors.js';
import type { Maze } from '../core/maze.js';
import { validateOptionValue } from '../core/schema/setting.js';
import { type DecorationName, findRequestedDecoration } from '../grids/decorations/registry.js';
import type { GridSize } from '../grids/size.js';
import { hasLocks } from '../maze/game-features.js';
import { type ArtworkOptions, findArtworkOption } from '../options/artwork-options.js';
import { findLabelOption } from '../puzzle/labels/label-options.js';
import type { RenderOptions } from '../render/options.js';
import { throwGridUnsupported } from '../render/tiles/row-source.js';
import { assertNoDecoration, throwLabelsUnsupported } from '../render/unsupported-features.js';
import { type FormatName, formatSetting, formats } from './registry.js';
import { assertRgbColors } from './shared/color-options.js';
import { throwKeysUnsupported } from './shared/unsupported-keys.js';

/**
 * The maze options that some formats do not support. Only the presence of each matters, except for `grid`, `wrap` and
 * `floors`, whose values are checked.
 */
interface MazeFeatures
  extends Partial<Record<'keys' | 'solution' | 'labels' | keyof ArtworkOptions | DecorationName, unknown>> {
  readonly grid?: GridSize['type'];
}

/** Returns the features of `maze`, under the names of the options that produce them. */
export function getMazeFeatures(maze: Maze): MazeFeatures {
  const { type, wrap, floors, mesh } = maze.grid;
  return {
    grid: type,
    wrap,
    floors,
    weave: maze.crossings,
    keys: hasLocks(maze),
    labels: maze.labels,
    ...(mesh?.artwork && { [mesh.artwork.type]: true }),
  };
}

/** Returns the name of an option in `features` that `formatName` cannot represent, or undefined if there is none. */
export function findFormatConflict(formatName: FormatName, features: MazeFeatures): string | undefined {
  const format = formats[formatName];
  const { grid = 'square', keys, solution, wrap } = features;
  const artworkOption = findArtworkOption(features);
  if (artworkOption && (!format.grids.includes('organic') || (features.photo && format.rejectsPhoto)))
    return artworkOption;
  if (grid === 'graph' ? !format.supportsGraphs : !format.grids.includes(grid)) return 'grid';
  if (keys && format.rejectsKeys) return 'keys';
  if (solution && !format.showsSolution) return 'solution';
  return (
    (!format.acceptsLabels && findLabelOption(features)) ||
    (format.gridRequirement && findRequestedDecoration(features, format.supportedDecorations)) ||
    (format.supportedWrap && wrap && wrap !== format.supportedWrap ? 'wrap' : undefined)
  );
}

/**
 * Validates a format before a maze is generated or written.
 *
 * @throws MazeError if `formatName` is not a format, or cannot represent one of `features`.
 */
export function assertFormatSupports(formatName: FormatName, features: MazeFeatures): void {
  const format = validateOptionValue('format', formatSetting, formatName ?? null);
  const conflict = findFormatConflict(format, features);
  if (!conflict) return;
  if (conflict === findArtworkOption(features)) {
    const reason = `cannot be shown in the ${format} format: use pdf, svg, png or json`;
    throw new SettingError('not-for-format', conflict, reason, { format });
  }
  if (conflict === 'grid') throwGridUnsupported(format, features.grid as string);
  if (conflict === 'keys') throwKeysUnsupported(format);
  if (conflict === 'solution')
    throw new SettingError('not-for-format', 'solution', `is not supported by the ${format} format`, { format });
  if (conflict === findLabelOption(features)) throwLabelsUnsupported(format);
  if (conflict === 'wrap' && formats[format].supportedWrap)
    throw new SettingError(
      'cylinder-needs-x',
      'wrap',
      `must be "x" (a cylinder) in the ${format} format, got "${features.wrap}"`,
    );
  assertNoDecoration(conflict as DecorationName, `the ${format} format`);
}

/**
 * Validates the colors that `format` uses. Every format except `svg` needs RGB values.
 *
 * @throws SettingError if such a color is `currentColor` or a CSS color function.
 */
export function assertFormatSupportsColors(format: FormatName, renderOptions: RenderOptions): void {
  if (format !== 'svg') assertRgbColors(format, renderOptions, formats[format].settings);
}
