// Theme types, before and after their icons are loaded. The built-in themes are imported on demand.

import type { Illustration } from '../../core/artwork.js';
import type { Setting } from '../../core/schema/setting.js';
import type { MaskSource } from '../../masks/mask-options.js';
import type { Icon, IconSource } from '../../render/icons/icon.js';
import type { EmojiOutline } from '../emoji-outline.js';

/** The names of the built-in themes. */
export const themeNames = [
  'animals',
  'food',
  'vehicles',
  'fantasy',
  'play',
  'ocean',
  'space',
  'halloween',
  'winter',
] as const;

/** The name of a built-in theme. */
export type ThemeName = (typeof themeNames)[number];

/** A string for all languages, or an object that maps language codes to strings. */
export type LocalizedText = string | Readonly<Record<string, string>>;

/** The icons, shape and caption that a theme provides for one puzzle. */
export interface ThemePage {
  /** The icon at the start: an emoji or an image. */
  readonly start: IconSource;
  /** The icon at the finish: an emoji or an image. */
  readonly finish: IconSource;
  /**
   * The artwork whose regions the maze fills: an emoji, or the result of `readIllustration`.
   *
   * @defaultValue `shape`, if it is an emoji that has artwork
   */
  readonly illustration?: string | Illustration;
  /**
   * The silhouette of a maze without an illustration: an emoji, a silhouette name or a mask image. With neither, the
   * maze gets an icon border.
   */
  readonly shape?: string | MaskSource;
  /** The text above the maze, at most 200 characters. It must exist in the book's language. */
  readonly caption: LocalizedText;
  /** Replaces `caption` from age 9, if it exists in the book's language. */
  readonly olderCaption?: LocalizedText;
  /**
   * With `up`, the start is at the bottom of the maze and the finish at the top.
   *
   * @defaultValue `'down'`
   */
  readonly direction?: 'up' | 'down';
}

/** A book theme, in the structure of a theme JSON file. */
export interface BookTheme {
  /** The default title of the book, at most 200 characters. */
  readonly title?: LocalizedText;
  /** The default background color of the cover. */
  readonly color?: string;
  /** From 1 to 500 pages, which are assigned to the puzzles in random order. The first page is always used. */
  readonly pages: readonly ThemePage[];
}

/** An icon of a theme. One that was given as text has `emoji`, by which a cover loads its color artwork. */
export type ThemeIcon = Icon & { readonly emoji?: string };

/** The icons at the two endpoints of a puzzle. */
export interface SceneIcons {
  readonly start: ThemeIcon;
  readonly finish: ThemeIcon;
}

/** An illustration with the emoji or the file name by which a warning refers to it. */
export type NamedIllustration = Illustration & { readonly name?: string };

/** A theme page whose emoji have been converted to icons, illustrations and masks. */
export interface LoadedThemePage extends ThemePage {
  readonly start: ThemeIcon;
  readonly finish: ThemeIcon;
  readonly illustration?: NamedIllustration;
  readonly shape?: MaskSource;
  /** Replaces `shape` if that is an emoji. It is rasterized only if a puzzle needs the silhouette. */
  readonly emojiOutline?: EmojiOutline;
}

/** A theme as `prepareBook` returns it, with all icons, illustrations and silhouettes loaded. */
export interface LoadedTheme extends BookTheme {
  readonly isLoaded: true;
  /** False for a custom theme. */
  readonly isBuiltIn: boolean;
  readonly pages: readonly LoadedThemePage[];
  /** A copy of `pages` whose icons keep their colors even if the interior is greyscale. */
  readonly coverPages: readonly LoadedThemePage[];
}

/** The theme content that is assigned to one puzzle. */
export interface PuzzleScene {
  /** Index of the source page in the theme's `pages`, or -1 if a project's puzzle has none. */
  readonly index: number;
  /** The icon at the start. */
  readonly start: Icon;
  /** The icon at the finish. */
  readonly finish: Icon;
  /** The two icons as the cover shows them. */
  readonly coverIcons: SceneIcons;
  /** The caption in the book's language. */
  readonly caption: string;
  /** Whether the maze has an icon border instead of an illustration or a silhouette. */
  readonly isFramed: boolean;
  /** Whether the route leads from the bottom to the top. */
  readonly isUpward: boolean;
}

export const isLoadedTheme = (theme: unknown): theme is LoadedTheme => Object(theme).isLoaded === true;

export function getLocalizedText(text: LocalizedText | undefined, lang: string): string | undefined {
  return typeof text === 'string' ? text : text?.[lang];
}

export const themeSetting: Setting<ThemeName | BookTheme | undefined> = {
  type: 'choice',
  summary: 'a theme that adds an illustration, two icons and a caption to each puzzle',
  expects: `one of ${themeNames.join(', ')}, or a custom theme`,
  default: undefined,
  choices: themeNames,
  accept: (value) =>
    themeNames.includes(value as ThemeName) || Array.isArray(Object(value).pages) ? (value as BookTheme) : undefined,
  fromText: (text) => text,
};
