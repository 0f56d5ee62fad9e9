import { type MarksInput, markMaze, removeStoredMarks, validateMarks } from '../analysis/marks.js';
import type { Maze } from '../core/maze.js';
import {
  assertKnownOptions,
  type OptionValues,
  type Setting,
  validateOptionsObject,
  validateOptionValues,
} from '../core/schema/setting.js';
import { gridOf, normalizeMaze } from '../maze/accessors.js';
import { hasLocks, isPruned } from '../maze/game-features.js';
import type { Recipe } from '../options/recipe.js';
import type { iconsSetting } from '../render/icons/icon.js';
import type { RenderInput } from '../render/layer.js';
import { type RenderOptions, renderSettings } from '../render/options.js';
import { paperSetting } from '../render/paper-size.js';
import { createTextFloorColors, getDefaultTextTint } from '../render/text-floor-colors.js';
import { fabricationSettings } from './fabrication/settings.js';
import { animationSettings } from './gif/settings.js';
import { sheetSettings } from './sheet/settings.js';
import { tilemapSettings } from './tilemap/settings.js';

/**
 * The schemas of the options of all output formats, except `icons`, which only `createFullWriterInput` supports. The
 * annotation lets a bundler drop the table, which it would keep because a spread can have side effects.
 */
export const settingsWithoutIcons: typeof renderSettings &
  typeof sheetSettings &
  typeof fabricationSettings &
  typeof tilemapSettings &
  typeof animationSettings & {
    /**
     * The paper size of a printed page: `a1` to `a5`, `letter`, `legal`, or a trim size such as `6x9in` or
     * `170x240mm`.
     *
     * @defaultValue `'a4'`
     */
    readonly paper: Setting<string>;
  } = /* @__PURE__ */ (() => ({
  ...renderSettings,
  paper: paperSetting,
  ...sheetSettings,
  ...fabricationSettings,
  ...tilemapSettings,
  ...animationSettings,
}))();

/** The validated value of each option in `pictureSettings`, with defaults applied. */
export type WriteOptionValues = OptionValues<typeof settingsWithoutIcons> & {
  /**
   * Icons for the start and the finish: a string such as `'🐭,🧀'`, or an array of up to two `IconSource` values.
   *
   * @defaultValue no icons
   */
  icons?: (typeof iconsSetting)['default'];
};

/** The options of `writeMaze`, `toSvg` and the other writers: render options, and the marks to draw. */
export interface WriteOptions extends Partial<WriteOptionValues>, MarksInput {
  /**
   * The options that were passed to `generate` or `createMaze`. A GIF of the generation needs them if the maze does not
   * store them all.
   */
  readonly recipe?: Recipe;
}

/** The input of every writer: a maze with validated marks and options. */
export interface WriterInput extends RenderInput {
  readonly renderOptions: WriteOptionValues;
  /** The options as the caller passed them, without defaults, for a format that has its own defaults. */
  readonly explicitOptions?: Partial<WriteOptionValues>;
  readonly recipe?: Recipe;
}

/** The options of the formats other than SVG, without their schemas. The type keeps the list complete. */
const otherFormatOptions: Record<Exclude<keyof typeof settingsWithoutIcons, keyof RenderOptions>, true> = {
  paper: true,
  caption: true,
  nameLine: true,
  lang: true,
  outline: true,
  parts: true,
  kerf: true,
  overallSize: true,
  wallHeight: true,
  baseHeight: true,
  goal: true,
  tileSize: true,
  tileset: true,
  outside: true,
  scenarios: true,
  solver: true,
  seconds: true,
};

const knownOptions = { ...renderSettings, ...otherFormatOptions };

/** A `WriterInput` whose `renderOptions` has only the options in `Table`. */
export type PartialWriterInput<Table extends typeof renderSettings = typeof renderSettings> = Omit<
  WriterInput,
  'renderOptions'
> & {
  readonly renderOptions: OptionValues<Table>;
};

/** Validates `sourceMaze` and `options`, applies the defaults, and resolves the marks. It ignores `icons`. */
export function createWriterInput(sourceMaze: Maze, options?: WriteOptions): WriterInput {
  return createPartialWriterInput(settingsWithoutIcons, sourceMaze, options);
}

/**
 * Like `createWriterInput`, but ignores the values of the options that `table` lacks, so that `toSvg` does not bundle
 * their schemas.
 */
export function createPartialWriterInput<Table extends typeof renderSettings>(
  table: Table,
  sourceMaze: Maze,
  options: WriteOptions = {},
): PartialWriterInput<Table> {
  const maze = removeStoredMarks(normalizeMaze(sourceMaze));
  const {
    endpoints,
    start,
    finish,
    solution,
    recipe,
    icons: _icons,
    ...explicitOptions
  } = validateOptionsObject(options);
  assertKnownOptions(knownOptions, explicitOptions);
  const renderOptions = validateOptionValues(table, explicitOptions);
  // A graph supports only the `walls` style. Other styles would only shrink its icons and move its labels.
  if (maze.grid.graph) renderOptions.style = 'walls';
  const hasTextMask = Boolean(maze.settings?.maskText);
  // By default, tint the floor if it could be confused with blank background: in a text mask, a weave, a graph, or a
  // pruned maze with curved walls, whose uncarved cells are blank.
  const needsTint =
    hasTextMask || maze.crossings || maze.grid.graph || (isPruned(maze) && renderOptions.style !== 'walls');
  if (needsTint && explicitOptions.floorColor === undefined)
    renderOptions.floorColor = getDefaultTextTint(renderOptions);
  const floor = hasTextMask ? createTextFloorColors(maze, renderOptions.floorColor) : undefined;
  const validatedMarks = validateMarks(sourceMaze, { endpoints, start, finish, solution });
  // Locks are valid only for the start and finish that they were placed for, so default to those endpoints.
  const marks =
    hasLocks(maze) && (validatedMarks.start ?? validatedMarks.finish) === undefined ? markMaze(maze) : validatedMarks;
  return { maze, grid: gridOf(maze), marks, renderOptions, explicitOptions, floor, recipe };
}
