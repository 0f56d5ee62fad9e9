// Loads the theme and the emoji shapes of a book asynchronously, so that `planBook` can be synchronous.

import { assertIllustration } from '../artwork/illustration/validate.js';
import { SettingError } from '../core/errors.js';
import { validateOptionValues } from '../core/schema/setting.js';
import { isSingleEmoji } from '../core/utils/emoji.js';
import { normalizeText } from '../core/utils/normalize-text.js';
import { type MaskSource, silhouetteNames } from '../masks/mask-options.js';
import type { PlatformAdapter } from '../platform/adapter.js';
import { convertBitmapToPixels } from '../text/bitmap.js';
import { loadLineIcons } from '../text/emoji-icon.js';
import { loadEmojiIllustration } from '../text/emoji-illustration.js';
import { type EmojiOutline, rasterizeEmojiOutline } from './emoji-outline.js';
import { type BookOptions, type BookOptionValues, bookSettings, type PuzzleShape, shapeNames } from './settings.js';
import { loadBuiltInTheme } from './themes/built-in-themes.js';
import { type IconVariants, loadIconVariants } from './themes/load-icons.js';
import {
  type BookTheme,
  isLoadedTheme,
  type LoadedTheme,
  type LoadedThemePage,
  type NamedIllustration,
  type SceneIcons,
  type ThemeName,
  type ThemePage,
} from './themes/theme.js';

/** Converts a cell mask, which fixes the grid size, to pixels, which can be scaled to each puzzle's size. */
const toScalableShape = (shape: PuzzleShape): PuzzleShape =>
  typeof shape !== 'string' && 'cells' in shape ? { ...convertBitmapToPixels(shape), name: shape.name } : shape;

/** Loads the outline of each emoji in `shapes`. Errors name `optionName`. */
async function loadEmojiOutlines(
  shapes: readonly PuzzleShape[],
  optionName: string,
  host: PlatformAdapter,
): Promise<Map<PuzzleShape, EmojiOutline>> {
  const emoji = shapes.filter((shape): shape is string => typeof shape === 'string' && !shapeNames.includes(shape));
  const iconsByEmoji = await loadLineIcons([...new Set(emoji)], optionName, host);
  return new Map([...iconsByEmoji].map(([name, { contours }]) => [name, { name, contours }]));
}

/** Returns `shapes` with each emoji and image as a mask that can be scaled. */
async function loadShapes(shapes: readonly PuzzleShape[], host: PlatformAdapter): Promise<PuzzleShape[]> {
  const outlines = await loadEmojiOutlines(shapes, 'shapes', host);
  return shapes.map((shape) => {
    const outline = outlines.get(shape);
    return outline ? rasterizeEmojiOutline(outline) : toScalableShape(shape);
  });
}

/** Returns the illustration of a theme page, or undefined if it sets none and its `shape` has no artwork. */
async function loadPageIllustration(
  { illustration, shape }: ThemePage,
  host: PlatformAdapter,
): Promise<NamedIllustration | undefined> {
  const source = illustration ?? (typeof shape === 'string' && isSingleEmoji(normalizeText(shape)) ? shape : undefined);
  if (typeof source !== 'string') {
    if (source) assertIllustration(source);
    return source;
  }
  try {
    return { ...(await loadEmojiIllustration(source, host, 'theme')), name: source };
  } catch (error) {
    if (illustration === undefined && error instanceof SettingError && error.code === 'no-emoji-artwork')
      return undefined;
    throw error;
  }
}

async function loadTheme(
  themeOption: ThemeName | BookTheme,
  values: BookOptionValues,
  host: PlatformAdapter,
): Promise<LoadedTheme> {
  const theme =
    typeof themeOption === 'string'
      ? await loadBuiltInTheme(themeOption)
      : (await import('./themes/validate-theme.js')).validateTheme(themeOption, values.lang);
  const icons = await loadIconVariants(
    theme.pages.flatMap(({ start, finish }) => [start, finish]),
    values,
    host,
  );
  const outlines = await loadEmojiOutlines(
    theme.pages.flatMap(({ shape }) => shape || []),
    'theme',
    host,
  );
  const loadPage = async (page: ThemePage): Promise<Omit<LoadedThemePage, keyof SceneIcons>> => {
    const { caption, olderCaption, direction, shape } = page;
    const mask = shape && toScalableShape(shape);
    const isMask = typeof mask === 'object' || silhouetteNames.includes(mask as never);
    return {
      caption,
      olderCaption,
      direction,
      ...(values.artwork === 'illustration' && { illustration: await loadPageIllustration(page, host) }),
      ...(isMask && { shape: mask as MaskSource }),
      emojiOutline: shape ? outlines.get(shape) : undefined,
    };
  };
  const loadedPages = await Promise.all(theme.pages.map(loadPage));
  const [pages, coverPages] = (['interior', 'cover'] as const).map((variant) =>
    theme.pages.map(({ start, finish }, index) => ({
      ...loadedPages[index],
      start: (icons.get(start) as IconVariants)[variant],
      finish: (icons.get(finish) as IconVariants)[variant],
    })),
  );
  return { ...theme, pages, coverPages, isLoaded: true, isBuiltIn: typeof themeOption === 'string' };
}

/** Returns `options` with the icons and artwork of `theme` loaded, and each emoji in `shapes` rasterized. */
export async function loadBookAssets(options: BookOptions, host: PlatformAdapter): Promise<BookOptions> {
  const values = validateOptionValues(bookSettings, options);
  const { theme, shapes } = values;
  return {
    ...options,
    ...(theme && !isLoadedTheme(theme) && { theme: await loadTheme(theme, values, host) }),
    ...(shapes && { shapes: await loadShapes(shapes, host) }),
  };
}
