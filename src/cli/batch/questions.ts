import { type QuestionOptions, resolveQuestionOptions } from '../../batch/qa/settings.js';
import { parseTemplate } from '../../batch/qa/template.js';
import { SettingError } from '../../core/errors.js';
import { decodeText } from '../../core/utils/decode-text.js';
import type { GridSize } from '../../grids/size.js';
import type { GenerateOptions } from '../../options/generate-options.js';
import { type ParsedOptions, pickOptions } from '../command.js';
import { readInputFile } from '../read-file.js';
import { questionOptions } from './options.js';

type QuestionCliOptions = ParsedOptions<typeof questionOptions>;

export function assertNoQuestionOptions(cliOptions: QuestionCliOptions): void {
  const [optionName] = Object.keys(pickOptions(cliOptions, questionOptions));
  const formatFlags = optionName === 'imageSize' ? '-f imagefolder' : '-f qa or -f imagefolder';
  if (optionName) throw new SettingError('not-for-format', optionName, `requires ${formatFlags}`);
}

/** Reads `--template` and resolves the options of a question. Returns undefined if `format` has no questions. */
export async function loadQuestionOptions(
  cliOptions: QuestionCliOptions,
  format: string,
  size: GridSize,
  generateOptions: GenerateOptions,
): Promise<QuestionOptions | undefined> {
  if (format !== 'qa' && format !== 'imagefolder') {
    assertNoQuestionOptions(cliOptions);
    return undefined;
  }
  const { template: file } = cliOptions;
  const template = file === undefined ? file : parseTemplate(await readInputFile(file, '--template ', decodeText));
  return resolveQuestionOptions({ ...cliOptions, template }, format === 'imagefolder', size, generateOptions);
}
