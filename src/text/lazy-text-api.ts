// Entry points for the features that need fonts or emoji artwork. Each imports its implementation on first use.

import type { Illustration } from '../core/artwork.js';
import { throwOptionConflict } from '../core/errors.js';
import { validateOptionsObject, validateOptionValue } from '../core/schema/setting.js';
import type { TextMask } from '../masks/mask.js';
import type { GenerateOptions } from '../options/generate-options.js';
import type { PlatformAdapter } from '../platform/adapter.js';
import { estimateMaxLabelLength } from '../puzzle/labels/label-options.js';
import { type Icon, type IconSource, iconsSetting } from '../render/icons/icon.js';
import type { TextMaskOptions } from './text-mask-options.js';

/**
 * Renders a word, a name or an emoji as an image for the `mask` or `reveal` option of `generate`. The result is
 * identical in every JavaScript engine.
 *
 * @param text - The text, in Latin, Greek, Cyrillic or Arabic letters and emoji, or in a script that `host.font` has.
 * @param options - The grid, size and paper of the maze. Without a size, one is chosen to fit `paper`.
 * @param host - The platform adapter that loads the bundled fonts.
 * @returns The image, with the maze size that it was laid out for.
 * @throws SettingError if `text` or an option is invalid, the fonts are unavailable or lack a character, or the size is
 *   too small for the text.
 */
export async function textMask(
  text: string,
  options: TextMaskOptions = {},
  host: PlatformAdapter = {},
): Promise<TextMask> {
  return (await import('./text-mask.js')).renderTextMask(text, options, host);
}

/** Returns `options` with `maskText` replaced by the rendered `mask`. */
export async function withTextMask<Options extends GenerateOptions>(
  options: Options,
  paper: string | undefined,
  host: PlatformAdapter,
  age?: TextMaskOptions['age'],
): Promise<Options> {
  const { maskText } = options;
  if (maskText === undefined) return options;
  const conflictingOption = (['mask', 'reveal'] as const).find((name) => options[name]);
  if (conflictingOption) throwOptionConflict('maskText', conflictingOption);
  const { grid, width, height, invert, unicursal } = options;
  const labelLength = estimateMaxLabelLength(options);
  return {
    ...options,
    maskText: undefined,
    mask: await textMask(maskText, { grid, width, height, invert, unicursal, labelLength, paper, age }, host),
  };
}

/**
 * Loads an emoji or a letter for the `icons` option: its line drawing, and the color artwork of an emoji that has any.
 * The icon can be reused for many mazes.
 *
 * @param emoji - One emoji or one character.
 * @param host - The platform adapter that loads the bundled fonts and artwork.
 * @returns The icon.
 * @throws SettingError if `emoji` is not one emoji or character, or the fonts are unavailable or lack it.
 */
export async function emojiIcon(emoji: string, host: PlatformAdapter = {}): Promise<Icon> {
  return (await import('./emoji-icon.js')).loadEmojiIcon(emoji, host);
}

/**
 * Loads the bundled color artwork of an emoji, for the `illustration` option. The result is identical in every
 * JavaScript engine.
 *
 * @param emoji - One emoji. Its skin tone and variation selectors are ignored.
 * @param host - The platform adapter that loads the bundled artwork.
 * @returns The artwork, cropped to its bounding box.
 * @throws SettingError if `emoji` is not one emoji or has no artwork, or if `host.shippedEmoji` does not supply it.
 */
export async function emojiIllustration(emoji: string, host: PlatformAdapter = {}): Promise<Illustration> {
  return (await import('./emoji-illustration.js')).loadEmojiIllustration(emoji, host);
}

/** Returns `options` with each string in `icons` replaced by its loaded icon. */
export async function withIconsLoaded<Options extends { readonly icons?: readonly IconSource[] | string }>(
  options: Options,
  host: PlatformAdapter,
): Promise<Options> {
  const sources = validateOptionValue('icons', iconsSetting, validateOptionsObject(options).icons) as
    | readonly IconSource[]
    | undefined;
  if (!sources) return options;
  const pendingIcons = sources.map((source) =>
    source && typeof source === 'string' ? emojiIcon(source, host) : source,
  );
  return { ...options, icons: await Promise.all(pendingIcons) };
}

/** Returns `options` with an emoji in `illustration` replaced by its loaded artwork. */
export async function withIllustration<Options extends GenerateOptions>(
  options: Options,
  host: PlatformAdapter,
): Promise<Options> {
  const { illustration } = options;
  return typeof illustration === 'string'
    ? { ...options, illustration: await emojiIllustration(illustration, host) }
    : options;
}
