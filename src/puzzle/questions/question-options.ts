import { createChoiceSchema, createIntegerSchema } from '../../core/schema/factories.js';
import type { OptionInputs, Setting } from '../../core/schema/setting.js';
import { acceptList, extendedSequenceSettings, normalizeListItem, sequenceSettings } from '../labels/label-options.js';

export const MAX_QUESTION_COUNT = 100;
export const MAX_QUESTION_LENGTH = 200;
export const MAX_WRONG_ANSWER_COUNT = 20;

/** A question for a junction. Each text has 1 to 200 characters. */
export interface Question {
  /** The text of the question. */
  readonly question: string;
  /** The right answer. */
  readonly answer: string | number;
  /** Up to 20 wrong answers. If there are none, the answers of the other questions are used. */
  readonly wrongAnswers?: readonly (string | number)[];
}

const questionsSchema: Setting<readonly Question[] | undefined> = {
  type: 'questions',
  expects: `a list of 1 to ${MAX_QUESTION_COUNT} { question, answer, wrongAnswers }, with texts of 1 to ${MAX_QUESTION_LENGTH} characters and at most ${MAX_WRONG_ANSWER_COUNT} wrong answers`,
  default: undefined,
  max: MAX_QUESTION_COUNT,
  accept: (value) =>
    acceptList(value, MAX_QUESTION_COUNT, (item) => {
      const fields = Object(item);
      const [question, answer, ...wrongAnswers] =
        acceptList(
          [fields.question, fields.answer].concat(fields.wrongAnswers ?? []),
          2 + MAX_WRONG_ANSWER_COUNT,
          (text) => normalizeListItem(text, MAX_QUESTION_LENGTH),
        ) ?? [];
      return question ? { question, answer, wrongAnswers } : undefined;
    }),
  // One line per question, with tabs between its texts.
  fromText: (text) =>
    text
      .trim()
      .split('\n')
      .map((line) => {
        const [question, answer, ...wrongAnswers] = line.split('\t');
        return { question, answer, wrongAnswers };
      }),
};

const mathNumberSchema = createIntegerSchema(1, 1000, undefined);

export const MATH_OPERATIONS = ['addition', 'subtraction', 'multiplication', 'division'] as const;

const questionSettings = {
  /**
   * A list of 1 to 100 questions, placed at the forks of the solution in order.
   *
   * @defaultValue none
   */
  questions: questionsSchema,
  /**
   * Places generated questions at the forks: `addition`, `subtraction`, `multiplication`, `division` or `mixed`.
   *
   * @defaultValue none
   */
  math: createChoiceSchema([...MATH_OPERATIONS, 'mixed'], undefined),
  /**
   * With `math`: the smallest addend or factor, from 1 to 1000.
   *
   * @defaultValue 1, or 2 for a factor without `timesTable`.
   */
  minNumber: mathNumberSchema,
  /**
   * With `math`: the largest sum or factor, from 1 to 1000.
   *
   * @defaultValue 20 for a sum, and 10 for a factor.
   */
  maxNumber: mathNumberSchema,
  /**
   * With `math` set to `multiplication` or `division`: the factor or divisor of every question, from 1 to 1000.
   *
   * @defaultValue none
   */
  timesTable: mathNumberSchema,
} as const;

export type QuestionOptions = OptionInputs<typeof questionSettings>;

/** The options that `generateWorksheet` adds to those of `generate`, and its signed `countBy`. */
export const worksheetSettings: typeof extendedSequenceSettings & typeof questionSettings = {
  ...extendedSequenceSettings,
  ...questionSettings,
};

/** The options that `generateWorksheet` takes and `generate` rejects: questions, counting limits and `decoyLabels`. */
export type WorksheetOptions = Omit<OptionInputs<typeof worksheetSettings>, 'countBy'>;

/** The options of every kind of label. */
export const labelSettings: typeof sequenceSettings & typeof worksheetSettings = {
  ...sequenceSettings,
  ...worksheetSettings,
};
