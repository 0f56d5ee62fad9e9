// Converts text and emoji to outlines. It uses only exact arithmetic, so the result is identical in every engine.

import type { Font, Glyph } from 'fontkit';
import { RelatedSettingError } from '../core/errors.js';
import { EMOJI_PATTERN } from '../core/utils/emoji.js';
import type { PlatformAdapter } from '../platform/adapter.js';
import { detectTextDirection, splitIntoRuns, type TextDirection, type TextRun } from './bidi.js';
import { type Contours, getGlyphContours, transformContours } from './contours.js';
import {
  findCoveringFont,
  findMissingCharacter,
  openFallbackFont,
  openFont,
  openShippedFont,
  splitByFont,
} from './font-fallback.js';
import { type GlyphLayout, withNumberAssembly } from './number-layout.js';

/** A glyph at its position in a line. Coordinates are in em, with y increasing downward from the baseline. */
export interface PositionedGlyph {
  /** Empty for a space. */
  readonly contours: Contours;
  /**
   * `joined` is a letter of a script such as Arabic. `mark` is a combining mark, such as an accent.
   * `other` is a character of a script without separate accents, such as Chinese.
   */
  readonly kind: 'letter' | 'joined' | 'mark' | 'other' | 'emoji' | 'space';
}

/** The scale of an inline emoji. It sits on the baseline and is slightly taller than a capital letter. */
export const EMOJI_SCALE = 0.85;
const EMOJI_BASELINE_OFFSET = 0.11;

/** The fi ligature drops the dot of i, which is significant in Turkish. fontkit mutates its argument, so pass a copy. */
const TEXT_FEATURES = { liga: false };

/** Matches the scripts whose letters are joined, so that a word must not be letter-spaced or split. */
export const JOINED_SCRIPT_PATTERN =
  /[\p{sc=Arabic}\p{sc=Syriac}\p{sc=Nko}\p{sc=Devanagari}\p{sc=Bengali}\p{sc=Gurmukhi}\u0640]/u;

/** Throws for `optionName` if `text` has a character that none of `fonts` has. */
function assertCharactersCovered(fonts: readonly Font[], text: string, optionName: string): void {
  const uncovered = [...text].find((character) => findCoveringFont(fonts, character) < 0);
  const missing = uncovered && findMissingCharacter(fonts[0], uncovered);
  if (!missing) return;
  const buildReason = (formatName: (option: string) => string): string =>
    `contains the unsupported character "${missing.character}" (${missing.code}); the bundled fonts have Latin, Greek, Cyrillic and Arabic letters and emoji: set ${formatName('font')} to a font that has it`;
  throw new RelatedSettingError('no-such-character', optionName, buildReason, missing);
}

/**
 * Returns the first font that has all of `characters`: Vazirmatn, `host.font` or Noto Sans. If none does, returns all
 * that were loaded. Vazirmatn comes first, so that `host.font` changes no maze whose text it covers.
 */
async function loadTextFonts(characters: string, optionName: string, host: PlatformAdapter): Promise<Font[]> {
  const primaryFont = await openShippedFont('Vazirmatn_700Bold.ttf', optionName, host);
  const fonts = [primaryFont];
  const isCovered = (): boolean => findCoveringFont(fonts, characters) >= 0;
  if (!isCovered() && host.font) fonts.push(openFont(await host.font('bold')));
  const fallbackFont = !isCovered() && (await openFallbackFont(primaryFont, 'bold', characters, host));
  if (fallbackFont) fonts.push(fallbackFont);
  assertCharactersCovered(fonts, characters, optionName);
  return isCovered() ? [fonts[findCoveringFont(fonts, characters)]] : fonts;
}

async function loadEmojiFont(emoji: string, optionName: string, host: PlatformAdapter): Promise<Font> {
  const font = await openShippedFont('NotoEmoji_400Regular.ttf', optionName, host);
  assertCharactersCovered([font], emoji, optionName);
  return font;
}

function classifyGlyph(characters: string): PositionedGlyph['kind'] {
  if (/^\s+$/.test(characters)) return 'space';
  if (/^\p{M}+$/u.test(characters)) return 'mark';
  if (JOINED_SCRIPT_PATTERN.test(characters)) return 'joined';
  return /[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}]/u.test(characters) ? 'other' : 'letter';
}

/** The fonts that one text needs: bold text fonts, and a line-drawing emoji font. */
export class Typeface {
  private readonly outlineCache = new Map<Glyph, Contours>();
  private readonly layOutInPrimaryFont = withNumberAssembly((text) =>
    this.textFonts[0].layout(text, { ...TEXT_FEATURES }),
  );

  private constructor(
    private readonly textFonts: readonly Font[],
    private readonly emojiFont: Font | undefined,
    private readonly flatness: number | undefined,
  ) {}

  /**
   * Loads the fonts that `text` needs. Throws for `optionName` if they lack a character. `flatness` is the curve
   * approximation tolerance in em.
   */
  static async load(text: string, optionName: string, host: PlatformAdapter, flatness?: number): Promise<Typeface> {
    const [characters, emoji] = [text.replace(EMOJI_PATTERN, ''), text.match(EMOJI_PATTERN)?.join('')];
    const [textFonts, emojiFont] = await Promise.all([
      characters ? loadTextFonts(characters, optionName, host) : [],
      emoji ? loadEmojiFont(emoji, optionName, host) : undefined,
    ]);
    return new Typeface(textFonts, emojiFont, flatness);
  }

  /** Whether the letters are set in another font than Vazirmatn Bold. */
  get usesFallback(): boolean {
    return this.textFonts.some(({ postscriptName }) => postscriptName !== 'Vazirmatn-Bold');
  }

  /**
   * Returns the glyphs of `line` from left to right. If `line` is part of a longer text, pass that text's `direction`.
   */
  shapeLine(line: string, direction: TextDirection = detectTextDirection(line)): PositionedGlyph[] {
    const emojiMatches = [...line.matchAll(EMOJI_PATTERN)];
    const runs = splitIntoRuns(line, (this.textFonts[0] ?? this.emojiFont) as Font, direction, emojiMatches);
    return this.positionGlyphs(runs);
  }

  private layOutText(font: Font, text: string): GlyphLayout {
    // A font of the host may shape digits in a wider context than a pair, and its outlines can determine a maze.
    if (font === this.textFonts[0] && !this.usesFallback) return this.layOutInPrimaryFont(text);
    // Keep precomposed Latin letters whole: `ccmp` in Noto Sans detaches the dot below from the Vietnamese ị.
    const isPrecomposed = /^[\p{sc=Latin}\p{sc=Common}]+$/u.test(text);
    return font.layout(text, { ...TEXT_FEATURES, ...(isPrecomposed && { ccmp: false }) });
  }

  private positionGlyphs(runs: readonly TextRun[]): PositionedGlyph[] {
    const positionedGlyphs: PositionedGlyph[] = [];
    let cursorX = 0;
    const segments = runs.flatMap<TextRun & { font: Font }>(({ text, isEmoji }) =>
      isEmoji
        ? { text, isEmoji, font: this.emojiFont as Font }
        : splitByFont(text, this.textFonts).map((segment) => ({
            text: segment.text,
            isEmoji,
            font: this.textFonts[segment.fontIndex],
          })),
    );
    for (const { text, isEmoji, font } of segments) {
      const [scale, baselineOffset] = isEmoji ? [EMOJI_SCALE, EMOJI_BASELINE_OFFSET] : [1, 0];
      const emPerFontUnit = scale / font.unitsPerEm;
      const { glyphs, positions } = isEmoji ? font.layout(text, []) : this.layOutText(font, text);
      glyphs.forEach((glyph, index) => {
        const { xOffset, yOffset, xAdvance } = positions[index];
        const outline = this.outlineCache.get(glyph) ?? getGlyphContours(glyph, font.unitsPerEm, this.flatness);
        this.outlineCache.set(glyph, outline);
        const contours = transformContours(
          outline,
          scale,
          cursorX + emPerFontUnit * xOffset,
          -emPerFontUnit * yOffset - baselineOffset,
        );
        const kind = isEmoji ? 'emoji' : classifyGlyph(String.fromCodePoint(...glyph.codePoints));
        if (contours.length > 0) positionedGlyphs.push({ contours, kind });
        else if (xAdvance > 0) positionedGlyphs.push({ contours, kind: 'space' });
        cursorX += emPerFontUnit * xAdvance;
      });
    }
    return positionedGlyphs;
  }
}
