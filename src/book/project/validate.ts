// Validates a project. The results are cached by object identity, so an edit validates only what it changed.

import * as v from 'valibot';
import { markMaze } from '../../analysis/marks.js';
import { MazeError, quoteValue, SettingError } from '../../core/errors.js';
import type { Maze } from '../../core/maze.js';
import { assertKnownOptions, type Setting, validateOptionValues } from '../../core/schema/setting.js';
import { parseJson } from '../../formats/json/read.js';
import { describeSchemaIssue } from '../../formats/shared/schema-issue.js';
import { difficulties } from '../../puzzle/difficulty.js';
import { ageSetting } from '../../render/age-profiles.js';
import { iconsSetting } from '../../render/icons/icon.js';
import { renderSettings } from '../../render/options.js';
import { assertMazeSuitsBook } from '../maze-support.js';
import { type BookOptionValues, bookSettings, MAX_PUZZLE_COUNT } from '../settings.js';
import { localizedTextSchema, textSchema, themeColorSchema } from '../themes/validate-theme.js';
import { decodeAssetBytes, decodeIcon } from './assets.js';
import { withPageName } from './page-errors.js';
import {
  type BookProject,
  PROJECT_FORMAT,
  PROJECT_VERSION,
  type ProjectAsset,
  type ProjectIcon,
  type ProjectPage,
  type ProjectPuzzlePage,
} from './types.js';

const MAX_PAGE_COUNT = 2 * MAX_PUZZLE_COUNT;
const MAX_PAGE_TEXT_LENGTH = 5000;
/** The maximum side of an icon in pixels. `readIcon` returns less than half of that. */
const MAX_ICON_SIDE = 2048;
/** The maximum area of all icons, which is 512 MiB when decompressed. Their compressed size does not bound it. */
const MAX_TOTAL_ICON_PIXELS = 2 ** 27;

// These options only select the puzzles, which a project holds.
const { count, theme, grids, shapes, minSize, maxSize, ...projectSettings } = bookSettings;

export { projectSettings };

const OBJECT = 'an object';
const createIntegerSchema = (min: number, max: number) =>
  v.custom<number>(
    (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
    `an integer from ${min} to ${max}`,
  );
const fromSetting = (setting: Setting) => v.custom((value) => setting.accept(value) !== undefined, setting.expects);
const stringSchema = v.string('a string');
const flagSchema = v.optional(v.boolean('true or false'));
const indexSchema = v.optional(createIntegerSchema(0, MAX_PAGE_COUNT));
const iconSchema = v.union([textSchema, v.strictObject({ asset: stringSchema })], 'an emoji, or { "asset": id }');
const iconPairSchema = v.strictTuple([iconSchema, iconSchema], 'an array of two icons');
const pageFields = { id: stringSchema, locked: flagSchema };
const PAGE_TEXT = `a string of at most ${MAX_PAGE_TEXT_LENGTH} characters`;
const PAGES = `an array of at most ${MAX_PAGE_COUNT} pages`;

const pageSchema = v.variant(
  'type',
  [
    v.strictObject({
      ...pageFields,
      type: v.literal('puzzle'),
      maze: v.looseObject({}, 'a maze in the json format'),
      caption: textSchema,
      level: v.picklist(difficulties, `one of ${difficulties.join(', ')}`),
      style: v.optional(fromSetting(renderSettings.style)),
      age: v.optional(createIntegerSchema(ageSetting.min as number, ageSetting.max as number)),
      tint: indexSchema,
      illustration: v.optional(stringSchema),
      icons: v.optional(iconPairSchema),
      framed: flagSchema,
      upward: flagSchema,
      themePage: indexSchema,
    }),
    v.strictObject({
      ...pageFields,
      type: v.picklist(['text', 'certificate']),
      heading: textSchema,
      text: v.pipe(v.string(PAGE_TEXT), v.maxLength(MAX_PAGE_TEXT_LENGTH, PAGE_TEXT)),
    }),
    v.strictObject({ ...pageFields, type: v.literal('image'), image: stringSchema, caption: textSchema }),
  ],
  'one of puzzle, text, image, certificate',
);

const sideSchema = createIntegerSchema(1, MAX_ICON_SIDE);
const assetSchema = v.variant(
  'type',
  [
    v.strictObject({ type: v.literal('file'), data: stringSchema }),
    v.strictObject({ type: v.literal('pixels'), width: sideSchema, height: sideSchema, data: stringSchema }),
    v.strictObject({ type: v.literal('contours'), contours: v.unknown(), shapes: v.optional(v.unknown()) }),
  ],
  'one of file, pixels, contours',
);

const projectSchema = v.strictObject(
  {
    format: v.unknown(),
    version: v.unknown(),
    seed: stringSchema,
    volume: createIntegerSchema(1, 1000),
    options: v.looseObject({}, OBJECT),
    theme: v.optional(
      v.strictObject(
        {
          title: v.optional(localizedTextSchema),
          color: v.optional(themeColorSchema),
          icons: v.array(iconPairSchema, 'an array'),
        },
        OBJECT,
      ),
    ),
    font: v.optional(stringSchema),
    coverPicture: v.optional(stringSchema),
    pages: v.pipe(v.array(v.unknown(), PAGES), v.maxLength(MAX_PAGE_COUNT, PAGES)),
    assets: v.looseObject({}, OBJECT),
  },
  OBJECT,
);

/** Throws a `bad-project` error about `field`, which is relative to the page at `pageIndex` if that is set. */
export function throwInvalidProject(field: string, reason: string, pageIndex?: number): never {
  if (pageIndex === undefined) throw new MazeError('bad-project', `${field} ${reason}`, { field });
  const fieldPath = [`pages[${pageIndex}]`, field].filter(Boolean).join('.');
  throw withPageName(new MazeError('bad-project', `${fieldPath} ${reason}`, { field }), pageIndex);
}

function assertSchema(schema: v.GenericSchema, input: unknown, parentField: string, pageIndex?: number): void {
  const issue = describeSchemaIssue(schema, input);
  if (issue) throwInvalidProject([parentField, issue.fieldPath].filter(Boolean).join('.'), issue.reason, pageIndex);
}

/** A puzzle's maze without marks, and its solution. */
export interface SolvedMaze {
  readonly maze: Maze;
  readonly solution: readonly number[];
}

const solvedMazes = new WeakMap<object, SolvedMaze>();

/** Returns the maze of the puzzle `page`, whose index is `pageIndex`. */
export function decodePageMaze(page: ProjectPuzzlePage, pageIndex?: number): SolvedMaze {
  try {
    if (!solvedMazes.has(page.maze)) {
      const { closedMaze: maze, marks } = parseJson(page.maze);
      assertMazeSuitsBook(maze);
      solvedMazes.set(page.maze, {
        maze,
        solution: marks.solution ?? markMaze(maze, { ...marks, solution: true }).solution,
      });
    }
    return solvedMazes.get(page.maze) as SolvedMaze;
  } catch (error) {
    if (error instanceof MazeError) throwInvalidProject('maze', `is invalid: ${error.message}`, pageIndex);
    throw error;
  }
}

/** Returns the validated `options` of a project, with defaults applied. */
export function validateProjectOptions(options: object): BookOptionValues {
  try {
    assertKnownOptions(projectSettings, options);
    return validateOptionValues(bookSettings, options);
  } catch (error) {
    if (error instanceof SettingError) throwInvalidProject(`options.${error.setting}`, error.reason);
    throw error;
  }
}

/** The pages and assets that have the fields of their type. */
const validatedParts = new WeakSet<object>();

function validateAssetData(id: string, asset: ProjectAsset): void {
  if (asset.type === 'contours') {
    if (!iconsSetting.accept([decodeIcon(asset)])) throwInvalidProject(`assets.${id}`, 'must have lists of [x, y]');
  } else {
    try {
      decodeAssetBytes(asset);
    } catch (error) {
      throwInvalidProject(`assets.${id}.data`, `is damaged: ${(error as Error).message}`);
    }
  }
  validatedParts.add(asset);
}

function validateAssets(assets: BookProject['assets']): void {
  const newAssets = Object.entries(assets).filter(([, asset]) => !validatedParts.has(asset));
  for (const [id, asset] of newAssets) assertSchema(assetSchema, asset, `assets.${id}`);
  let pixelCount = 0;
  for (const asset of Object.values(assets)) if (asset.type === 'pixels') pixelCount += asset.width * asset.height;
  if (pixelCount > MAX_TOTAL_ICON_PIXELS)
    throwInvalidProject('assets', `must have at most ${MAX_TOTAL_ICON_PIXELS} pixels in all icons, got ${pixelCount}`);
  for (const [id, asset] of newAssets) validateAssetData(id, asset);
}

function assertAssetsExist({ assets, font, coverPicture, theme, pages }: BookProject): void {
  const assertAsset = (id: string | undefined, isFile: boolean, field: string, pageIndex?: number): void => {
    if (id === undefined || (Object.hasOwn(assets, id) && (assets[id].type === 'file') === isFile)) return;
    const reason = `must refer to ${isFile ? 'a file' : 'an icon'} in assets, got ${quoteValue(id)}`;
    throwInvalidProject(field, reason, pageIndex);
  };
  const assertIcons = (icons: readonly ProjectIcon[], field: string, pageIndex?: number): void => {
    for (const icon of icons) if (typeof icon !== 'string') assertAsset(icon.asset, false, field, pageIndex);
  };
  assertAsset(font, true, 'font');
  assertAsset(coverPicture, true, 'coverPicture');
  assertIcons(theme?.icons.flat() ?? [], 'theme.icons');
  for (const [index, page] of pages.entries()) {
    if (page.type === 'image') assertAsset(page.image, true, 'image', index);
    if (page.type === 'puzzle') assertIcons(page.icons ?? [], 'icons', index);
  }
}

function validatePages(pages: readonly ProjectPage[]): void {
  const ids = new Set<string>();
  for (const [index, page] of pages.entries()) {
    if (!validatedParts.has(page)) assertSchema(pageSchema, page, '', index);
    validatedParts.add(page);
    if (ids.has(page.id)) throwInvalidProject('id', `must be unique, got ${quoteValue(page.id)} twice`, index);
    ids.add(page.id);
    if (page.type === 'puzzle') decodePageMaze(page, index);
  }
  const puzzleCount = pages.filter(({ type }) => type === 'puzzle').length;
  if (puzzleCount < 1 || puzzleCount > MAX_PUZZLE_COUNT)
    throwInvalidProject('pages', `must have from 1 to ${MAX_PUZZLE_COUNT} puzzles, got ${puzzleCount}`);
}

/** Returns `input` if it is a valid project, and otherwise throws a `bad-project` error. */
export function validateProject(input: unknown): BookProject {
  const { format, version } = Object(input);
  if (format !== PROJECT_FORMAT)
    throwInvalidProject('format', `must be "${PROJECT_FORMAT}" in a book project, got ${quoteValue(format)}`);
  if (version !== PROJECT_VERSION) {
    const hint = version > PROJECT_VERSION ? '; open it with a later release of Mazewright' : '';
    throwInvalidProject('version', `must be ${PROJECT_VERSION}, got ${quoteValue(version)}${hint}`);
  }
  assertSchema(projectSchema, input, '');
  const project = input as BookProject;
  validateProjectOptions(project.options);
  validateAssets(project.assets);
  validatePages(project.pages);
  assertAssetsExist(project);
  return project;
}

/** Parses and validates the text of a project file. */
export function parseProject(text: string): BookProject {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    const message = `the file is not valid JSON: ${(error as Error).message}`;
    throw new MazeError('bad-project', message, { field: 'the file', cause: 'not-json' });
  }
  return validateProject(parsed);
}
