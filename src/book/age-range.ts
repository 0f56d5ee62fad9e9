// The `age` option of a book, which may be a range. Each puzzle then has its own age.

import type { Setting } from '../core/schema/setting.js';
import { ADULT_AGE, type AgeRange, ageSetting } from '../render/age-profiles.js';

type BookAge = typeof ageSetting.default | AgeRange;

/** Returns `text` as a normalized range, or undefined unless it has two ascending ages around a hyphen or a dash. */
function normalizeAgeRange(text: string): AgeRange | undefined {
  const ages = text.split(/\p{Pd}/u).map((part) => ageSetting.accept(ageSetting.fromText(part.trim())) as number);
  return ages.length === 2 && ages[0] < ages[1] ? `${ages[0]}-${ages[1]}` : undefined;
}

export const bookAgeSetting: Setting<BookAge> = {
  ...ageSetting,
  type: 'ages',
  expects: 'adult, an integer from 3 to 120, or an ascending range such as 4-6',
  accept: (value) => ageSetting.accept(value) ?? normalizeAgeRange(typeof value === 'string' ? value : ''),
  fromText: (text) => normalizeAgeRange(text) ?? ageSetting.fromText(text),
};

/** Returns the youngest and the oldest age of `age`, or undefined if it is not a range. */
export function parseAgeRange(age: BookAge): [youngestAge: number, oldestAge: number] | undefined {
  return typeof age === 'string' && age !== 'adult' ? (age.split('-').map(Number) as [number, number]) : undefined;
}

/**
 * Returns the ages of a book's puzzles in ascending order, or `[undefined]` if `age` is not a range. They end at
 * ADULT_AGE, because all higher ages have the same profile.
 */
export function listPuzzleAges(age: BookAge): (number | undefined)[] {
  const range = parseAgeRange(age);
  if (!range) return [undefined];
  const [youngestAge, oldestAge] = range;
  const length = Math.max(1, Math.min(oldestAge, ADULT_AGE) - youngestAge + 1);
  return Array.from({ length }, (_, index) => youngestAge + index);
}

/**
 * Returns the age of the puzzle at `progress` (0 to 1) through a book, or undefined if `age` is not a range. Each age
 * gets an equal part of the book.
 */
export function getPuzzleAge(age: BookAge, progress: number): number | undefined {
  const ages = listPuzzleAges(age);
  return ages[Math.min(ages.length - 1, Math.floor(progress * ages.length))];
}
