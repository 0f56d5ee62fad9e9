// Breaks text into lines. It needs only text widths, so the web app can use it without loading the PDF library.

import { EMOJI_PATTERN } from '../../core/utils/emoji.js';
import type { FontWeight } from '../../platform/adapter.js';

/** The smallest font size that printing services accept, in points. */
export const MIN_FONT_SIZE = 7;

/** The distance between baselines, as a multiple of the font size. */
const LINE_HEIGHT = 1.3;

/** A unit that a line break must not split: an emoji sequence, or a character with its combining marks. */
const GRAPHEME_CLUSTER_PATTERN = new RegExp(String.raw`${EMOJI_PATTERN.source}|.\p{M}*`, 'gu');

export interface SheetTextStyle {
  readonly size: number;
  readonly weight?: FontWeight;
  readonly color?: string;
}

/** Text broken into lines, with the style in which they fit. Lengths are in points. */
export interface WrappedText {
  readonly lines: readonly string[];
  readonly style: SheetTextStyle;
  /** The width of the widest line. */
  readonly width: number;
  readonly height: number;
}

/** Returns the width of `line` in `style`, in points. */
export type TextMeasurer = (line: string, style: SheetTextStyle) => number;

/** Wraps `tokens` greedily. A token that is wider than `maxWidth` gets its own line. */
function wrapTokens(
  tokens: readonly string[],
  style: SheetTextStyle,
  maxWidth: number,
  measureWidth: TextMeasurer,
): string[] {
  const lines = [''];
  for (const token of tokens) {
    const extendedLine = lines[lines.length - 1] + token;
    if (extendedLine === token || measureWidth(extendedLine.trim(), style) <= maxWidth)
      lines[lines.length - 1] = extendedLine;
    else lines.push(token);
  }
  return lines.map((line) => line.trim());
}

/**
 * Breaks `text`, whose whitespace must be normalized, into lines of similar width. Reduces the font size, down to
 * `MIN_FONT_SIZE`, until they fit `maxWidth` and `maxHeight`.
 */
export function breakLines(
  text: string,
  preferredStyle: SheetTextStyle,
  maxWidth: number,
  maxHeight: number,
  measureWidth: TextMeasurer,
): WrappedText {
  for (let size = Math.max(MIN_FONT_SIZE, preferredStyle.size); ; size = Math.max(MIN_FONT_SIZE, 0.9 * size)) {
    const style = { ...preferredStyle, size };
    // Split long words (as in scripts without spaces) only once the font size has been halved or is at its minimum.
    const canSplitWords = size <= Math.max(MIN_FONT_SIZE, preferredStyle.size / 2);
    const tokens = text
      .split(/(?<= )/)
      .flatMap((word) =>
        canSplitWords && measureWidth(word, style) > maxWidth ? (word.match(GRAPHEME_CLUSTER_PATTERN) ?? []) : word,
      );
    let lines = text ? wrapTokens(tokens, style, maxWidth, measureWidth) : [];
    const isWithinBounds =
      lines.length * size * LINE_HEIGHT <= maxHeight && lines.every((line) => measureWidth(line, style) <= maxWidth);
    if (!isWithinBounds && size > MIN_FONT_SIZE) continue;
    // Balance the lines: narrow the wrapping width for as long as the line count stays the same.
    for (let trialWidth = 0.95 * maxWidth; lines.length > 1 && trialWidth > maxWidth / 2; trialWidth *= 0.95) {
      const balancedLines = wrapTokens(tokens, style, trialWidth, measureWidth);
      if (balancedLines.length > lines.length) break;
      lines = balancedLines;
    }
    const widestLineWidth = Math.max(0, ...lines.map((line) => measureWidth(line, style)));
    return { lines, style, width: widestLineWidth, height: lines.length * size * LINE_HEIGHT };
  }
}

/** Returns the distance from the top of a text block to the baseline of line `lineIndex`, in points. */
export function getBaselineOffset(lineIndex: number, { size }: SheetTextStyle): number {
  return size * (1 + lineIndex * LINE_HEIGHT);
}
