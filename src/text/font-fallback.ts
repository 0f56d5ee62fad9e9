// Opens fonts, and selects the font for each part of a text that the primary font does not cover.

import { create, type Font } from 'fontkit';
import { SettingError } from '../core/errors.js';
import type { FontWeight, PlatformAdapter, ShippedFont } from '../platform/adapter.js';

const FALLBACK_FONT_FILES = { regular: 'NotoSans_400Regular.ttf', bold: 'NotoSans_700Bold.ttf' } as const;

/** Matches the characters for which the fallback font is loaded. */
const FALLBACK_SCRIPT_PATTERN = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Inherited}\p{sc=Common}]/gu;

/** Matches the scripts that fontkit lays out from right to left. */
const RTL_SCRIPT_PATTERN = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** The code points that were found in each font. fontkit searches the font's `cmap` table in every query. */
const coveredCodePointCache = new WeakMap<Font, Set<number>>();

/** Returns the first character of `text` that `font` has no glyph for, with its `U+XXXX` code, or undefined. */
export function findMissingCharacter(font: Font, text: string): { character: string; code: string } | undefined {
  let coveredCodePoints = coveredCodePointCache.get(font);
  if (!coveredCodePoints) {
    coveredCodePoints = new Set();
    coveredCodePointCache.set(font, coveredCodePoints);
  }
  for (const character of text) {
    const codePoint = character.codePointAt(0) as number;
    if (coveredCodePoints.has(codePoint)) continue;
    if (!font.hasGlyphForCodePoint(codePoint) && !/\p{Default_Ignorable_Code_Point}/u.test(character))
      return { character, code: `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}` };
    coveredCodePoints.add(codePoint);
  }
  return undefined;
}

/** Opens a font that ships with the package. Throws `no-font` for `optionName` if the host has no `shippedFont`. */
export async function openShippedFont(
  file: ShippedFont,
  optionName: string,
  { shippedFont }: PlatformAdapter,
): Promise<Font> {
  if (shippedFont) return create(await shippedFont(file)) as Font;
  const reason = "requires fonts: pass a host whose shippedFont(file) returns the bytes of 'mazewright/fonts/FILE'";
  throw new SettingError('no-font', optionName, reason);
}

/**
 * Opens Noto Sans if `primaryFont` lacks a Latin, Greek or Cyrillic character of `text`, or a symbol. Otherwise, and if
 * the host has no `shippedFont`, returns undefined.
 */
export async function openFallbackFont(
  primaryFont: Font,
  weight: FontWeight,
  text: string,
  host: PlatformAdapter,
): Promise<Font | undefined> {
  const characters = text.replace(/\s/g, '').match(FALLBACK_SCRIPT_PATTERN)?.join('') ?? '';
  if (!host.shippedFont || !findMissingCharacter(primaryFont, characters)) return undefined;
  return openShippedFont(FALLBACK_FONT_FILES[weight], 'font', host);
}

/** Returns the index of the first of `fonts` that has every character of `text`, or -1. */
export function findCoveringFont(fonts: readonly Font[], text: string): number {
  return fonts.findIndex((font) => !findMissingCharacter(font, text));
}

/**
 * Splits a run with one direction into segments with one font each. A run that one font covers is not split, nor is
 * right-to-left text. Characters that no font has get the `fontIndex` 0.
 */
export function splitByFont(text: string, fonts: readonly Font[]): { text: string; fontIndex: number }[] {
  const isSplit = findCoveringFont(fonts, text) < 0 && !RTL_SCRIPT_PATTERN.test(text);
  const segments: { text: string; fontIndex: number }[] = [];
  for (const part of isSplit ? (text.match(/.\p{M}*/gsu) ?? []) : [text]) {
    const fontIndex = Math.max(0, findCoveringFont(fonts, part));
    const lastSegment = segments.at(-1);
    if (lastSegment?.fontIndex === fontIndex) lastSegment.text += part;
    else segments.push({ text: part, fontIndex });
  }
  return segments;
}

/**
 * Parses a font file, or the first font of a collection. Rejects a web font, which would be embedded as blank glyphs.
 */
export function openFont(bytes: Uint8Array): Font {
  try {
    const file = create(bytes);
    const font = 'fonts' in file ? file.fonts[0] : file;
    const subset = font.createSubset();
    subset.includeGlyph(font.numGlyphs - 1);
    if (font.type === 'TTF' && subset.encode().length > 0 && font.layout(' ')) return font;
  } catch {
    // Discard fontkit's error, which refers to tables and offsets, and throw the one below.
  }
  throw new SettingError('not-a-font', 'font', 'must be a complete TrueType or OpenType file (.ttf, .otf or .ttc)');
}
