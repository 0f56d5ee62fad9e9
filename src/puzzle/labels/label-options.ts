import { createIntegerSchema } from '../../core/schema/factories.js';
import type { OptionInputs, Setting } from '../../core/schema/setting.js';
import { normalizeText } from '../../core/utils/normalize-text.js';

export const MAX_LABEL_COUNT = 200;
export const MAX_LABEL_LENGTH = 20;

/** The minimum number of `countBy` labels on the route. Fewer would not show a pattern. */
export const MIN_NUMBER_LABEL_COUNT = 3;

/** Longer text is rejected before it is normalized, which takes quadratic time in a run of combining marks. */
const MAX_RAW_LENGTH = 1000;

/** Returns `value` normalized, or undefined if it is not a string of 1 to `maxLength` characters. */
const normalizeLabelText = (value: unknown, maxLength: number): string | undefined =>
  (typeof value === 'string' &&
    value.length <= MAX_RAW_LENGTH &&
    normalizeText(value).length <= maxLength &&
    normalizeText(value)) ||
  undefined;

export const normalizeListItem = (value: unknown, maxLength: number): string | undefined =>
  normalizeLabelText(Number.isFinite(value) ? `${value}` : value, maxLength);

/** Returns the normalized items of `value`, or undefined unless it is an array of 1 to `maxCount` valid items. */
export function acceptList<Item>(
  value: unknown,
  maxCount: number,
  acceptItem: (item: unknown) => Item | undefined,
): Item[] | undefined {
  const items = Array.isArray(value) && value.length <= maxCount ? Array.from(value, acceptItem) : [];
  return items.length > 0 && items.every(Boolean) ? (items as Item[]) : undefined;
}

const spellSchema: Setting<string | undefined> = {
  type: 'text',
  expects: `text of 1 to ${MAX_LABEL_COUNT} characters`,
  default: undefined,
  max: MAX_LABEL_COUNT,
  accept: (value) => normalizeLabelText(value, MAX_LABEL_COUNT),
  fromText: (text) => text,
};

const labelsSchema: Setting<readonly (string | number)[] | undefined> = {
  type: 'labels',
  expects: `a list of 1 to ${MAX_LABEL_COUNT} labels, each of 1 to ${MAX_LABEL_LENGTH} characters`,
  default: undefined,
  max: MAX_LABEL_LENGTH,
  accept: (value) => acceptList(value, MAX_LABEL_COUNT, (text) => normalizeListItem(text, MAX_LABEL_LENGTH)),
  fromText: (text) => text.split(/[,،]/),
};

const MAX_STEP = 10_000;

/* @__NO_SIDE_EFFECTS__ */
function createSignedStepSchema(): Setting<number | undefined> {
  const schema = createIntegerSchema(-MAX_STEP, MAX_STEP, undefined);
  return { ...schema, expects: `${schema.expects}, except 0`, accept: (value) => schema.accept(value) || undefined };
}

const countBoundSchema = createIntegerSchema(-1e6, 1e6, undefined);

export const sequenceSettings = {
  /**
   * A word of 1 to 200 characters whose letters label the solution, in order.
   *
   * @defaultValue none
   */
  spell: spellSchema,
  /**
   * The step of the numbers that label the solution: an integer from 1 to 10,000.
   *
   * @defaultValue none
   */
  countBy: createIntegerSchema(1, MAX_STEP, undefined),
  /**
   * A list of 1 to 200 labels, each of 1 to 20 characters, placed along the solution in order.
   *
   * @defaultValue none
   */
  labels: labelsSchema,
} as const;

/** The sequence options of `generateWorksheet`. Its `countBy` replaces that of `sequenceSettings`. */
export const extendedSequenceSettings = {
  /**
   * The step of the numbers that label the solution: an integer from -10,000 to 10,000, except 0.
   *
   * @defaultValue none
   */
  countBy: createSignedStepSchema(),
  /**
   * With `countBy`: the first number, from -1,000,000 to 1,000,000. A negative step requires it.
   *
   * @defaultValue `countBy`
   */
  countFrom: countBoundSchema,
  /**
   * With `countBy`: the limit of the numbers, inclusive. It must allow 3 to 200 numbers.
   *
   * @defaultValue 0 for a negative step, otherwise none.
   */
  countTo: countBoundSchema,
  /**
   * With `labels`: the labels of the wrong branches, with the same limits. None may be in `labels`.
   *
   * @defaultValue The items of `labels` out of order, and similar ones.
   */
  decoyLabels: labelsSchema,
} as const;

/** Options that place labels or questions along the solution, and decoys in the wrong branches. */
export type LabelOptions = OptionInputs<typeof sequenceSettings & typeof extendedSequenceSettings> & {
  readonly questions?: unknown;
  readonly math?: unknown;
};

/** The options that request labels. They exclude each other, and the other label options depend on them. */
export const LABEL_OPTION_NAMES = ['spell', 'countBy', 'labels', 'questions', 'math'] as const;

/** Returns the name of the first of `LABEL_OPTION_NAMES` that is set in `options`, or undefined. */
export function findLabelOption(options: object): (typeof LABEL_OPTION_NAMES)[number] | undefined {
  return LABEL_OPTION_NAMES.find((name) => Object(options)[name] !== undefined);
}

/** Returns the grapheme clusters of `spell` without spaces, or `labels`, or undefined if neither is set. */
export function getListedLabels(options: LabelOptions): readonly string[] | undefined {
  const word = spellSchema.accept(options.spell);
  if (!word) return labelsSchema.accept(options.labels) as string[] | undefined;
  return Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment).filter((letter) => letter !== ' ');
}

/**
 * Returns the labels of `getListedLabels`, or the numbers of `countBy` up to their limit.
 * Returns undefined if the labels are questions, or numbers without a limit. A list of numbers is truncated after
 * `MAX_LABEL_COUNT + 1` items.
 */
export function getLabelSequence(options: LabelOptions): readonly string[] | undefined {
  const { countBy = 0, countFrom = countBy, countTo = countBy < 0 ? 0 : undefined } = options;
  if (countBy && countTo !== undefined) {
    const length = Math.min(MAX_LABEL_COUNT, (countTo - countFrom) / countBy) + 1;
    return Array.from({ length }, (_, index) => `${countFrom + index * countBy}`);
  }
  return getListedLabels(options);
}

/** The typical route length, in cells, of a maze with a text mask. Used to estimate the largest `countBy` label. */
const TEXT_MASK_ROUTE_LENGTH = 100;

/** Estimates the character count of the longest label in a maze with a text mask. Returns 0 if there are no labels. */
export function estimateMaxLabelLength(rawOptions: object): number {
  const options: LabelOptions = rawOptions;
  if (!findLabelOption(options)) return 0;
  if (options.spell !== undefined) return 1;
  if (options.questions || options.math) return options.math ? 7 : 4;
  const { countBy, countFrom = 0 } = options;
  const texts = getLabelSequence(options) ?? [`${Math.abs(countFrom) + TEXT_MASK_ROUTE_LENGTH * Number(countBy)}`];
  return Math.max(1, ...texts.map(({ length }) => length));
}
