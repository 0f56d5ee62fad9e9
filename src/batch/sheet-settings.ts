import type { MarkOptions } from '../analysis/marks.js';
import { integerSetting } from '../core/schema/factories.js';
import type { OptionValues, Setting } from '../core/schema/setting.js';
import { normalizeText } from '../core/utils/normalize-text.js';
import type { AgeOption } from '../formats/sheet/sizing/sheet-options.js';
import type { WriteOptionValues } from '../formats/writer-input.js';
import type { GenerateOptions } from '../options/generate-options.js';
import { labelSettings } from '../puzzle/questions/question-options.js';
import { batchSettings } from './settings.js';

const MAX_SHEET_COUNT = 1000;

const namesSetting: Setting<readonly string[] | undefined> = {
  type: 'names',
  summary: 'generate one worksheet per name, in the shape of that name',
  expects: `a list of 1 to ${MAX_SHEET_COUNT} names`,
  default: undefined,
  max: MAX_SHEET_COUNT,
  accept: (value) =>
    Array.isArray(value) &&
    value.length > 0 &&
    value.length <= MAX_SHEET_COUNT &&
    value.every((name) => typeof name === 'string')
      ? value
      : undefined,
  fromText: (text) => text.split('\n'),
};

const wordsSetting: Setting<readonly string[] | undefined> = {
  ...namesSetting,
  summary: 'generate one worksheet per word, whose solution spells that word',
  expects: `a list of 1 to ${MAX_SHEET_COUNT} words, each ${labelSettings.spell.expects}`,
  accept(value) {
    const words = namesSetting.accept(value);
    return words?.every((word) => labelSettings.spell.accept(word)) ? words : undefined;
  },
};

const columnSetting: Setting<string | number | undefined> = {
  type: 'text',
  summary: 'the column of the names or words file to read: its header, or its 1-based number',
  expects: 'a column header or a 1-based column number',
  default: undefined,
  accept(value) {
    if (typeof value === 'string') return normalizeText(value) || undefined;
    return Number.isInteger(value) && Number(value) >= 1 ? Number(value) : undefined;
  },
  fromText: (text) => (/^\d+$/.test(text) ? Number(text) : text),
};

/** The option schemas of `readNames` and `readNameList`. */
export const nameListSettings = {
  /** The header of the name column, or its 1-based number. By default, the column is detected. */
  column: columnSetting,
  /** The header or 1-based number of a column with one word per name. By default, no words are read. */
  wordColumn: {
    ...columnSetting,
    summary: "the column of the names file with each pupil's word to spell: its header, or its 1-based number",
  } as typeof columnSetting,
} as const;

/** The schemas of the options that are specific to `writeSheets`, for example to build a form. */
export const sheetsSettings = {
  /** The number of worksheets, from 1 to 1000. Required unless `names` or `words` is set. */
  count: integerSetting('the number of worksheets', 1, MAX_SHEET_COUNT, undefined),
  /** From 1 to 1000 names. Each gets a maze in the shape of its text. Cannot be combined with `count` or `maskText`. */
  names: namesSetting,
  /**
   * From 1 to 1000 words. Each gets a maze whose solution spells it. With `names`, there must be one word per name.
   * Cannot be combined with `count` or another label option.
   */
  words: wordsSetting,
  /**
   * The lower bound of a size range, in the units of `width` and `height`. Each maze gets a random size from the range.
   * Requires `maxSize`, and cannot be combined with `width` or `height`.
   */
  minSize: batchSettings.minSize,
  /** The upper bound of the size range. Requires `minSize`. */
  maxSize: batchSettings.maxSize,
} as const;

/**
 * The options of `writeSheets`: those in `sheetsSettings`, plus `age` and the options of `generate`, `markMaze` and the `pdf`
 * format, which apply to every worksheet.
 */
export type SheetsOptions = Partial<OptionValues<typeof sheetsSettings>> &
  GenerateOptions &
  MarkOptions &
  AgeOption &
  Partial<WriteOptionValues>;
