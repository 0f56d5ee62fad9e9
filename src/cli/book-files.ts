// Loads the user-supplied files of a book: shape images, and a theme file with the images that it references.

import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type BookOptions, bookSettings, type PuzzleShape, shapeNames } from '../book/settings.js';
import { type BookTheme, type ThemePage, themeNames } from '../book/themes/theme.js';
import { readTheme } from '../book/write.js';
import { quoteValue, SettingError } from '../core/errors.js';
import type { Setting } from '../core/schema/setting.js';
import { formatSuggestion } from '../core/suggest.js';
import { isEmojiLike } from '../core/utils/emoji.js';
import { readIllustrationFile } from './artwork.js';
import { createFileSetting } from './command.js';
import { isFileName, readIconFile } from './icons.js';
import { loadMask } from './maze-options.js';

const shapesSetting: Setting<readonly string[] | undefined> = {
  ...bookSettings.shapes,
  summary: 'shapes to cycle through: names, emoji or image files, such as plain,heart,🐢,logo.png, or all',
  default: undefined,
  accept: (value) => (Array.isArray(value) && value.length > 0 ? value : undefined),
  // A list with file names is split only at commas, because a file name may contain spaces.
  fromText: (text) =>
    isFileName(text) ? text.split(',').map((name) => name.trim()) : bookSettings.shapes.fromText(text),
};

/** CLI versions of the `theme` and `shapes` options, which also accept file paths. */
export const bookFileOptions = {
  theme: createFileSetting(
    `${bookSettings.theme.summary}: ${themeNames.join(', ')}, or a .json file`,
    'a file path or a built-in theme name',
  ),
  shapes: shapesSetting,
};

function assertFileExists(optionName: string, name: string, builtInNames: readonly string[]): void {
  if (existsSync(name)) return;
  const reason = `must be an existing file or one of ${builtInNames.join(', ')}, got ${quoteValue(name)}${formatSuggestion(name, builtInNames)}`;
  throw new SettingError('bad-value', optionName, reason);
}

async function loadShape(name: string): Promise<PuzzleShape> {
  if (shapeNames.includes(name) || isEmojiLike(name)) return name;
  assertFileExists('shapes', name, shapeNames);
  return { ...Object(await loadMask('shapes', name)), name };
}

/** Reads the image at `path` for a field of a theme page. A warning refers to an illustration or a shape by `name`. */
async function readThemeImage(field: keyof ThemePage, path: string, name: string): Promise<unknown> {
  if (field === 'illustration') return { ...(await readIllustrationFile(path, '--theme ')), name };
  return field === 'shape' ? { ...Object(await loadMask('theme', path)), name } : readIconFile(path, '--theme ');
}

/**
 * Reads the theme in `file` and loads its images. Image paths are relative to the directory of `file`, and loaded
 * images are cached.
 */
async function loadTheme(file: string): Promise<BookTheme> {
  assertFileExists('theme', file, themeNames);
  const { readInputFile } = await import('./read-file.js');
  const theme = await readInputFile(file, '--theme ', readTheme);
  const imageCache = new Map<string, unknown>();
  for (const page of theme.pages) {
    for (const field of ['start', 'finish', 'illustration', 'shape'] as const) {
      const name = page[field];
      if (typeof name !== 'string' || !isFileName(name)) continue;
      const path = resolve(dirname(file), name);
      const cacheKey = `${field === 'finish' ? 'start' : field} ${path}`;
      if (!imageCache.has(cacheKey)) imageCache.set(cacheKey, await readThemeImage(field, path, name));
      Object.assign(page, { [field]: imageCache.get(cacheKey) });
    }
  }
  return theme;
}

/** Resolves the values of `--theme` and `--shapes`: loads those that are files, and keeps built-in names and emoji. */
export async function readBookFiles({
  theme,
  shapes,
}: {
  theme?: string;
  shapes?: readonly string[];
}): Promise<Pick<BookOptions, 'theme' | 'shapes'>> {
  const builtInTheme = themeNames.find((name) => name === theme);
  return {
    theme: builtInTheme ?? (theme === undefined ? theme : await loadTheme(theme)),
    shapes: shapes && (await Promise.all(shapes.map((name) => loadShape(name)))),
  };
}
