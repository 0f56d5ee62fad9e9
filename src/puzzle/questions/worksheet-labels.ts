import { SettingError, throwOptionRequired } from '../../core/errors.js';
import {
  getLabelSequence,
  type LabelOptions,
  MAX_LABEL_COUNT,
  MIN_NUMBER_LABEL_COUNT,
} from '../labels/label-options.js';
import { getDefaultCellCount } from '../labels/label-size.js';
import type { LabelKind } from '../labels/label-strategy.js';
import { createSequenceStrategy } from '../labels/sequence-labels.js';
import { labelSettings } from './question-options.js';
import { createQuestionStrategy } from './question-strategy.js';

/** Returns the result of `getLabelSequence`. Throws if the counting limits or `decoyLabels` are inconsistent. */
function getValidatedSequence(values: LabelOptions): readonly string[] | undefined {
  const { countBy = 0, countFrom, labels, decoyLabels } = values;
  const sequence = getLabelSequence(values);
  const labelCount = sequence?.length ?? MIN_NUMBER_LABEL_COUNT;
  if (countBy < 0 && countFrom === undefined) throwOptionRequired('countBy', 'countFrom', ' if it is negative');
  if (countBy && (labelCount < MIN_NUMBER_LABEL_COUNT || labelCount > MAX_LABEL_COUNT)) {
    const details = { least: MIN_NUMBER_LABEL_COUNT, most: MAX_LABEL_COUNT };
    const reason = `(${values.countTo ?? 0}) must allow ${details.least} to ${details.most} numbers from ${countFrom ?? countBy} in steps of ${countBy}`;
    throw new SettingError('bad-count-range', 'countTo', reason, details);
  }
  const value = decoyLabels?.find((label) => labels?.includes(label));
  if (value)
    throw new SettingError('label-in-both-lists', 'decoyLabels', `must not contain the label "${value}"`, { value });
  return sequence;
}

/** Every kind of label: the sequences of `generate`, those with limits or `decoyLabels`, and questions. */
export const worksheetLabels: LabelKind<typeof labelSettings> = {
  settings: labelSettings,
  createStrategy: (values, canEditForks, seed, { grid, mask }) =>
    values.questions || values.math
      ? createQuestionStrategy(values, canEditForks, seed, getDefaultCellCount({ ...values, grid, mask }))
      : createSequenceStrategy(values, canEditForks, getValidatedSequence(values)),
};
