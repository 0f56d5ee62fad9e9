import type { AlgorithmName } from '../../algorithms/registry.js';
import { datasetFormats } from '../../batch/dataset-formats.js';
import { questionSettings } from '../../batch/qa/settings.js';
import { batchSettings } from '../../batch/settings.js';
import { nameListSettings } from '../../batch/sheet-settings.js';
import { choiceSetting, listRegistryNames } from '../../core/schema/factories.js';
import { parseSetting, type Setting } from '../../core/schema/setting.js';
import { formats } from '../../formats/registry.js';
import { commonSettings } from '../../options/generate-options.js';
import { describeSettings } from '../../options/summaries.js';
import { createFileSetting } from '../command.js';
import { outputOptions } from '../output/maze-output.js';
import { threadsSetting } from '../threads/setting.js';

export const batchOptions = {
  ...batchSettings,
  names: createFileSetting(
    'a text or CSV file of names; the pdf gets one sheet per name, with a maze in the shape of that name',
  ),
  words: createFileSetting(
    'a text or CSV file of words; the pdf gets one sheet per word, whose solution spells that word',
  ),
  ...nameListSettings,
  threads: threadsSetting,
};

const { algorithm } = describeSettings(commonSettings);

/** Like the `algorithm` of other commands, but takes several names. PowerShell passes a list with spaces for its commas. */
export const algorithmListSetting: Setting<readonly AlgorithmName[] | undefined> = {
  ...algorithm,
  summary: `${algorithm.summary}, and otherwise to ${algorithm.default}; several names, such as wilson,kruskal, get equal shares`,
  expects: `${algorithm.expects}, or several of them separated by commas`,
  default: undefined,
  accept: (value) => (Array.isArray(value) ? value : undefined),
  fromText: (text) =>
    text
      .trim()
      .split(/[\s,]+/)
      .map((name) => parseSetting('algorithm', algorithm, name)),
};

export const questionOptions = {
  ...questionSettings,
  template: createFileSetting('a text file to use as the prompt, with placeholders such as {maze} and {rules}'),
};

export const batchOutputOptions = {
  ...outputOptions.Output,
  format: choiceSetting(
    'jsonl, qa, npz, tokens, csv or pdf for a single file, imagefolder for a directory, or a format listed below for one file per maze (default: from the file extension, or jsonl)',
    [...listRegistryNames(datasetFormats), ...listRegistryNames(formats)],
    undefined,
  ),
  output: createFileSetting('output file or directory, or a pattern in which %d or %04d is replaced by the maze index'),
};
