import bidiModule, { type Bidi } from 'bidi-js';
import type { Font } from 'fontkit';

export type TextDirection = 'ltr' | 'rtl';

// The package's type declarations describe its ES module, but the package is declared as CommonJS.
const bidi = (bidiModule as unknown as () => Bidi)();

/** No script below U+0590 (Hebrew) is right-to-left. Testing this first avoids slow calls to bidi-js and fontkit. */
const POSSIBLE_RTL_PATTERN = /[\u0590-\uffff]/;

export function detectTextDirection(text: string): TextDirection {
  return POSSIBLE_RTL_PATTERN.test(text) && bidi.getEmbeddingLevels(text).paragraphs[0]?.level ? 'rtl' : 'ltr';
}

/** Replaces an emoji during bidirectional reordering. Its bidi class is neutral. */
const EMOJI_PLACEHOLDER = '\uFFFC';

/** A substring with one direction and one font. */
export interface TextRun {
  /** In the character order that fontkit requires. */
  readonly text: string;
  readonly isEmoji: boolean;
}

/**
 * Splits `line` into runs, ordered from left to right. Each of `emojiMatches` becomes one run in logical order, so that
 * its ligature applies in right-to-left text too.
 */
export function splitIntoRuns(
  line: string,
  font: Font,
  direction: TextDirection,
  emojiMatches: readonly RegExpExecArray[] = [],
): TextRun[] {
  if (line && direction === 'ltr' && emojiMatches.length === 0 && !POSSIBLE_RTL_PATTERN.test(line))
    return [{ text: line, isEmoji: false }];
  const codeUnits = line.split('');
  const emojiByIndex: (RegExpExecArray | undefined)[] = Array(line.length);
  for (const match of emojiMatches) {
    codeUnits.fill(EMOJI_PLACEHOLDER, match.index, match.index + match[0].length);
    emojiByIndex.fill(match, match.index, match.index + match[0].length);
  }
  const neutralLine = codeUnits.join('');
  const embedding = bidi.getEmbeddingLevels(neutralLine, direction);
  const { levels } = embedding;
  const order = bidi.getReorderedIndices(neutralLine, embedding);
  const runs: TextRun[] = [];
  for (let start = 0, end = 1; start < order.length; start = end++) {
    const level = levels[order[start]];
    const emoji = emojiByIndex[order[start]];
    while (end < order.length && levels[order[end]] === level && emojiByIndex[order[end]] === emoji) end++;
    if (emoji) {
      runs.push({ text: emoji[0], isEmoji: true });
      continue;
    }
    const logicalStart = Math.min(order[start], order[end - 1]);
    const characters = [...line.slice(logicalStart, logicalStart + end - start)];
    const isRtl = level % 2 === 1;
    const run = characters.map((character) => (isRtl && bidi.getMirroredCharacter(character)) || character);
    // fontkit infers the direction from the script alone: it wrongly reverses Urdu digits, and does not reverse a run
    // of only punctuation.
    const willReverse = POSSIBLE_RTL_PATTERN.test(run.join('')) && font.layout(run.join('')).direction === 'rtl';
    runs.push({ text: (willReverse === isRtl ? run : run.reverse()).join(''), isEmoji: false });
  }
  return runs;
}
