// Generates the labels of wrong branches. Each resembles the correct label, but never equals it.

import { nextIntegerBelow, type Random } from '../../core/random/stream.js';
import type { LabelOptions } from './label-options.js';

/** Groups of letters that look or sound similar. The Urdu letters in a group differ mainly in their dots. */
const CONFUSABLE_LETTER_GROUPS =
  `AEOU ƏEA BDPR CGOQ CKS EFH IJLT MNW SZ UVWY XKZ aeo əea bdpq ceo cks ftl gqy hnr ijl ıil mnuw sz uvwy xkz
  بپتٹثن جچحخ ادڈذ رڑزژو سشصض طظ عغ فقم کگل نں ہھء یےئ آا`.split(/\s+/);

/**
 * Returns a wrong label for a branch where the label at `index` is expected. `depth` is the number of labels that
 * precede it in the branch.
 */
type DecoyLabelGenerator = (index: number, depth: number) => string;

/** Returns the default and the Turkish lowercase form of `text`. Turkish maps İ to i and I to ı. */
const getCaseFoldings = (text: string): string[] => [
  text.toLowerCase(),
  text.replace('İ', 'i').replace('I', 'ı').toLowerCase(),
];

/**
 * Generates numbers near the expected one. None is reached by counting from `start`, unless `step` is 1. They stay near
 * the first `count` numbers, and are negative only near a negative one.
 */
function createNumberDecoyGenerator(start: number, step: number, count: number, random: Random): DecoyLabelGenerator {
  const distance = Math.abs(step);
  return (index, depth) => {
    if (step === 1) return `${start + index + 2 + 2 * depth + nextIntegerBelow(random, 2)}`;
    const offset = 1 + nextIntegerBelow(random, Math.min(distance - 1, Math.max(3, distance >> 1)));
    const expected = start + step * ((index + depth) % count);
    return `${expected + (nextIntegerBelow(random, 2) || (expected >= 0 && expected < offset) ? offset : -offset)}`;
  };
}

/** Generates similar letters, nearby numbers, and other labels of `sequence` out of order. */
function createSequenceDecoyGenerator(sequence: readonly string[], random: Random): DecoyLabelGenerator {
  const distinctLabels = [...new Set(sequence)];
  const listSimilarLabels = (text: string): string[] => {
    if (/^[1-9]\d{0,8}$/.test(text)) return [-1, 1, 2].map((offset) => `${Number(text) + offset}`);
    const baseLetter = text.normalize('NFD').replace(/\p{M}/gu, '');
    return baseLetter.length === 1
      ? CONFUSABLE_LETTER_GROUPS.filter((group) => group.includes(baseLetter)).flatMap((group) => [...group])
      : [];
  };
  // Only some alphabets have these letters, so use them only if `sequence` contains them.
  const excludedLetters = [...'Əəı'].filter((letter) => !distinctLabels.includes(letter));
  return (index, depth) => {
    const correctFoldings = getCaseFoldings(sequence[index]);
    const isValidDecoy = (text: string): boolean =>
      getCaseFoldings(text).every((folding, foldingIndex) => folding !== correctFoldings[foldingIndex]) &&
      !excludedLetters.includes(text);
    const similarLabels = listSimilarLabels(sequence[(index + depth) % sequence.length]).filter(isValidDecoy);
    const candidates =
      similarLabels.length > 0 && nextIntegerBelow(random, 3) > 0
        ? similarLabels
        : [...similarLabels, ...distinctLabels.filter(isValidDecoy)];
    return candidates.length > 0
      ? candidates[nextIntegerBelow(random, candidates.length)]
      : sequence[index] === '?'
        ? '!'
        : '?';
  };
}

/** Returns the generator for `options`. `sequence` holds the labels of the solution, unless they count without a limit. */
export function createDecoyGenerator(
  { countBy = 1, countFrom = countBy, decoyLabels }: LabelOptions,
  sequence: readonly string[] | undefined,
  random: Random,
): DecoyLabelGenerator {
  if (decoyLabels) return () => `${decoyLabels[nextIntegerBelow(random, decoyLabels.length)]}`;
  return sequence && Math.abs(countBy) === 1
    ? createSequenceDecoyGenerator(sequence, random)
    : createNumberDecoyGenerator(countFrom, countBy, sequence?.length ?? Infinity, random);
}
