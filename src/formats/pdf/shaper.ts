import type { Font, GlyphRun } from 'fontkit';
import { normalizeText } from '../../core/utils/normalize-text.js';
import type { FontWeight } from '../../platform/adapter.js';
import { detectTextDirection, splitIntoRuns, type TextDirection } from '../../text/bidi.js';
import { splitByFont } from '../../text/font-fallback.js';
import { type GlyphLayout, type LayoutFunction, withNumberAssembly } from '../../text/number-layout.js';
import { EMOJI_SCALE } from '../../text/typeface.js';
import { breakLines, type SheetTextStyle, type TextMeasurer, type WrappedText } from '../sheet/line-breaking.js';
import { checkCharacters, type Fonts, findFallbackEmoji } from './fonts.js';

export interface ShapedTextBlock extends WrappedText {
  readonly direction: TextDirection;
}

/** A substring with one direction and one font. */
export interface TextRun {
  readonly text: string;
  readonly fontName: keyof Fonts;
  /** The run's font size, as a multiple of the line's. */
  readonly scale: number;
  /** The advance width, as a multiple of the line's font size. */
  readonly width: number;
  readonly layout: GlyphLayout;
}

/**
 * Returns OpenType features that disable ligatures, because "fi" would lose the dot of a Turkish i. fontkit mutates the
 * object, so each call returns a new one.
 */
export const createFontFeatures = (): Record<string, boolean> => ({ liga: false });

/** Measures bidirectional text and breaks it into lines, without loading pdfkit. */
export class TextShaper {
  private readonly runCache = new Map<string, TextRun[]>();
  private readonly layoutFunctions: Partial<Record<keyof Fonts, LayoutFunction>> = {};

  constructor(readonly fonts: Fonts) {}

  getFont(fontName: keyof Fonts): Font {
    return this.fonts[fontName] as Font;
  }

  layOutGlyphs({ text, fontName }: Pick<TextRun, 'text' | 'fontName'>): GlyphRun {
    return this.getFont(fontName).layout(text, createFontFeatures());
  }

  /** Splits `line` into measured runs, ordered from left to right. The result is cached. */
  shapeLine(
    line: string,
    weight: FontWeight = 'regular',
    direction: TextDirection = detectTextDirection(line),
  ): TextRun[] {
    const cacheKey = `${weight} ${direction} ${line}`;
    let runs = this.runCache.get(cacheKey);
    if (runs) return runs;
    const font = this.fonts[weight];
    const emojiMatches = this.fonts.emoji && findFallbackEmoji(font, line);
    const fontNames = ([weight, `${weight}Fallback`] as const).filter((fontName) => this.fonts[fontName]);
    const textFonts = fontNames.map((fontName) => this.getFont(fontName));
    const measureRun = (text: string, fontName: keyof Fonts, scale: number): TextRun => {
      const runFont = this.getFont(fontName);
      checkCharacters(runFont, text, line);
      this.layoutFunctions[fontName] ??= withNumberAssembly((text) => this.layOutGlyphs({ text, fontName }));
      const layout = this.layoutFunctions[fontName](text);
      return { text, fontName, scale, width: (scale * layout.advanceWidth) / runFont.unitsPerEm, layout };
    };
    runs = splitIntoRuns(line, font, direction, emojiMatches).flatMap((run) =>
      run.isEmoji
        ? measureRun(run.text, 'emoji', EMOJI_SCALE)
        : splitByFont(run.text, textFonts).map(({ text, fontIndex }) => measureRun(text, fontNames[fontIndex], 1)),
    );
    this.runCache.set(cacheKey, runs);
    return runs;
  }

  measureWidth(line: string, { size, weight }: SheetTextStyle, direction?: TextDirection): number {
    return size * this.shapeLine(line, weight, direction).reduce((sum, run) => sum + run.width, 0);
  }

  /**
   * Breaks `rawText` into lines of similar length, and reduces the font size until it fits `maxWidth` by `maxHeight`.
   */
  layOutBlock(rawText: string, preferredStyle: SheetTextStyle, maxWidth: number, maxHeight: number): ShapedTextBlock {
    const text = normalizeText(rawText);
    const direction = detectTextDirection(text);
    // Shape the whole text first, so that a `missing-character` error quotes all of it.
    this.shapeLine(text, preferredStyle.weight, direction);
    // Measure word by word, so that each word is shaped once however many lines are tried.
    const measureLine: TextMeasurer = (line, style) =>
      line.split(/( )/).reduce((sum, word) => sum + this.measureWidth(word, style), 0);
    return { ...breakLines(text, preferredStyle, maxWidth, maxHeight, measureLine), direction };
  }
}
