import { quoteValue, RelatedSettingError, SettingError } from '../core/errors.js';
import type { Maze } from '../core/maze.js';
import type { OptionValues } from '../core/schema/setting.js';
import { generate } from '../generate.js';
import type { DecorationName } from '../grids/decorations/registry.js';
import { createBoundedGrid, formatSizeOption, type GridSize, hasTiles } from '../grids/size.js';
import type { GenerateOptions } from '../options/generate-options.js';
import { LABEL_OPTION_NAMES } from '../puzzle/labels/label-options.js';
import { withLabelSize } from '../puzzle/labels/label-size.js';
import { datasetFormats, isDatasetFormat } from './dataset-formats.js';
import { countLayouts } from './layouts.js';
import type { batchSettings } from './settings.js';

/** Cell limit for the tile and token encodings. They take up to 30 bytes per cell, and each maze is buffered whole. */
const MAX_BUFFERED_RECORD_CELLS = 2 ** 22;

/** Returns the half-open range `[start, end)` of maze indexes to generate. With `unique`, `end` is Infinity. */
export function resolveIndexRange(
  { count, unique, shard }: Partial<OptionValues<typeof batchSettings>>,
  hasSeed: boolean,
): number[] {
  if (!count) throw new SettingError('missing', 'count', 'is required: the number of mazes to generate');
  if (!shard) return [0, unique ? Number.POSITIVE_INFINITY : count];
  if (unique)
    throw new RelatedSettingError(
      'not-with-shard',
      'unique',
      (formatName) => `cannot be combined with ${formatName('shard')}: it must compare all mazes of the batch`,
    );
  if (!hasSeed)
    throw new RelatedSettingError(
      'needs-seed',
      'shard',
      (formatName) => `requires ${formatName('seed')}, with the same value for all shards`,
    );
  return [shard[0] - 1, shard[0]].map((shardBoundary) => Math.floor((count * shardBoundary) / shard[1]));
}

/** Generates a maze with the batch's grid and mask, from which the caller reads the scaled mask and its repairs. */
export function generateSampleMaze(options: GenerateOptions): Maze {
  const { grid, width, height, wrap, floors, mask, invert, unicursal } = withLabelSize(options);
  return generate({ algorithm: 'kruskal', grid, width, height, wrap, floors, mask, invert, unicursal, seed: 0 });
}

function throwUnsupportedOption(optionName: string, format: string): never {
  throw new SettingError('not-for-format', optionName, `is not supported by format ${quoteValue(format)}: use jsonl`);
}

/**
 * Throws if the dataset format `format` does not support `size` or `request`. Single-maze formats are validated
 * elsewhere.
 */
export function assertBatchFormatSupports(
  format: string,
  size: GridSize,
  request: { tiles: boolean; hasSizeRange: boolean; mixesAlgorithms: boolean; decoration?: DecorationName },
): void {
  if (request.tiles && format !== 'npz')
    throw new SettingError('not-for-format', 'tiles', `requires format "npz", got ${quoteValue(format)}`);
  if (request.mixesAlgorithms && format === 'npz')
    throw new SettingError(
      'not-for-format',
      'algorithm',
      'must be one name for format "npz", which stores only one: use jsonl',
    );
  if (!isDatasetFormat(format)) return;
  const { requiresSquareGrid, sizeConstraint } = datasetFormats[format];
  if (requiresSquareGrid && !hasTiles(size)) {
    throw new SettingError(
      'format-needs-square',
      'grid',
      `must be "square" for format ${quoteValue(format)}, got ${quoteValue(size.type)}: use jsonl`,
    );
  }
  if (request.tiles || format === 'tokens' || format === 'csv')
    createBoundedGrid(
      size,
      MAX_BUFFERED_RECORD_CELLS,
      `a maze encoded as ${request.tiles ? 'tiles' : format}`,
      ': use jsonl, or npz without tiles',
    );
  if (requiresSquareGrid && request.decoration) throwUnsupportedOption(request.decoration, format);
  if (sizeConstraint !== 'any' && request.hasSizeRange) {
    throw new SettingError(
      'not-for-format',
      'minSize',
      `is not supported by format ${quoteValue(format)}, which requires one size for all mazes: use jsonl or tokens`,
    );
  }
  if (sizeConstraint === 'one square' && size.width !== size.height) {
    throw new SettingError(
      'not-for-format',
      'size',
      `must have equal width and height for format ${quoteValue(format)}, got ${formatSizeOption(size)}`,
    );
  }
}

/**
 * Throws if `format` is a dataset format that cannot store what `options` add. Only jsonl stores labels and artwork.
 * Questions also support rooms, locks and a per-maze mask.
 */
export function assertBatchFormatStoresOptions(format: string, options: GenerateOptions): void {
  if (!isDatasetFormat(format) || format === 'jsonl') return;
  const levelOptionNames = datasetFormats[format].requiresSquareGrid ? (['rooms', 'keys', 'prune'] as const) : [];
  const optionName = ([...levelOptionNames, 'illustration', 'photo', ...LABEL_OPTION_NAMES] as const).find(
    (optionName) => options[optionName],
  );
  if (optionName) throwUnsupportedOption(optionName, format);
}

/**
 * Throws if the cells of `sample` allow fewer than `count` perfect mazes. Skips the check if `options` add rooms,
 * pruning, loops or crossings, because the spanning tree count then does not apply.
 */
export function assertEnoughLayouts(options: GenerateOptions, sample: Maze, count: number): void {
  const maxLayoutCount =
    options.rooms || options.prune || options.braid || options.weave || options.percolation
      ? count
      : countLayouts(sample);
  if (count <= maxLayoutCount) return;
  const limitText =
    maxLayoutCount === 1 ? 'only 1 maze of this shape exists' : `only ${maxLayoutCount} mazes of this shape exist`;
  throw new SettingError('too-few-layouts', 'unique', `requires ${count} distinct layouts, but ${limitText}`);
}
