import type { Font } from 'fontkit';
import { quoteValue, SettingError } from '../../core/errors.js';
import { EMOJI_PATTERN } from '../../core/utils/emoji.js';
import type { FontWeight, PlatformAdapter } from '../../platform/adapter.js';
import { findMissingCharacter, openFallbackFont, openFont, openShippedFont } from '../../text/font-fallback.js';

export interface Fonts extends Readonly<Record<FontWeight, Font>> {
  /** The fallbacks for Vietnamese, Greek and Cyrillic. Loaded only if a text needs them. */
  readonly regularFallback?: Font;
  readonly boldFallback?: Font;
  /** The fallback for emoji. Loaded only if a text needs it. */
  readonly emoji?: Font;
}

/** Returns the emoji sequences in `text` for which `font` lacks a glyph. Symbols that it has, such as ©, are excluded. */
export function findFallbackEmoji(font: Font, text: string): RegExpExecArray[] {
  return [...text.matchAll(EMOJI_PATTERN)].filter(([emoji]) => findMissingCharacter(font, emoji));
}

/**
 * Loads the text fonts, and the fallback fonts for the letters and emoji of `texts` that they lack. `fontCache` holds the
 * parsed text fonts between calls. A PDF must not use one, because a font's glyph cache affects the embedded text.
 */
export async function loadFonts(
  host: PlatformAdapter,
  texts: readonly (string | undefined)[] = [],
  fontCache = new WeakMap<Uint8Array, Font>(),
): Promise<Fonts> {
  const { font } = host;
  if (!font) throw new SettingError('no-font', 'font', 'is required for text in a PDF; provide host.font');
  const [regular, bold] = (await Promise.all([font('regular'), font('bold')])).map((bytes) => {
    const textFont = fontCache.get(bytes) ?? openFont(bytes);
    fontCache.set(bytes, textFont);
    return textFont;
  });
  const allText = texts.join(' ');
  const letters = allText.replace(EMOJI_PATTERN, '');
  const needsEmojiFont = [regular, bold].some((textFont) => findFallbackEmoji(textFont, allText).length > 0);
  const [regularFallback, boldFallback, emoji] = await Promise.all([
    openFallbackFont(regular, 'regular', letters, host),
    openFallbackFont(bold, 'bold', letters, host),
    needsEmojiFont && openShippedFont('NotoEmoji_400Regular.ttf', 'font', host),
  ]);
  return {
    regular,
    bold,
    ...(regularFallback && { regularFallback }),
    ...(boldFallback && { boldFallback }),
    ...(emoji && { emoji }),
  };
}

/** Throws `missing-character` if `font` lacks a glyph for `characters`, a part of `text`. */
export function checkCharacters(font: Font, characters: string, text: string): void {
  const missing = findMissingCharacter(font, characters);
  if (!missing) return;
  const reason = `must have a glyph for "${missing.character}" (${missing.code}) in ${quoteValue(text)}, but ${font.familyName} has none`;
  throw new SettingError('missing-character', 'font', reason, missing);
}
