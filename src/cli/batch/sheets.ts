import { markSettings } from '../../analysis/marks.js';
import { writeSheets } from '../../batch/sheets.js';
import { SettingError } from '../../core/errors.js';
import { drawSeed } from '../../core/random/seed.js';
import { findLabelOption } from '../../puzzle/labels/label-options.js';
import { logToStderr } from '../cli-error.js';
import { type ParsedOptions, pickOptions } from '../command.js';
import { loadIconFiles } from '../icons.js';
import { type ageOptions, loadMazeOptions, type MazeCliOptions } from '../maze-options.js';
import { MazeOutput, type OutputCliOptions } from '../output/maze-output.js';
import { ProgressIndicator } from '../output/progress.js';
import { warnUnusedOptions } from '../unused-options.js';
import { loadNamesAndWords, reportUnusableNames } from './names.js';
import type { batchOptions } from './options.js';

type ClassSetCliOptions = ParsedOptions<typeof batchOptions & typeof markSettings & typeof ageOptions> &
  MazeCliOptions &
  Omit<OutputCliOptions, 'format'>;

/**
 * The assumed cell count of one sheet. It only determines whether the batch is large enough to show a progress line.
 */
const ESTIMATED_CELLS_PER_SHEET = 400;

/** Writes the batch as worksheets in a single PDF. The sheets are always distinct, so `--unique` is ignored. */
export async function writeClassSet(cliOptions: ClassSetCliOptions): Promise<void> {
  const unsupportedOption = (['tiles', 'split', 'shard', 'threads'] as const).find((name) => cliOptions[name]);
  if (unsupportedOption)
    throw new SettingError(
      'not-for-format',
      unsupportedOption,
      'has no effect when the batch is written to a single pdf',
    );
  const output = new MazeOutput({ ...cliOptions, format: 'pdf' });
  const { count, minSize, maxSize, age, seed = drawSeed() } = cliOptions;
  const { names, words } = await loadNamesAndWords(cliOptions);
  const options = {
    ...(await loadMazeOptions(cliOptions)),
    ...pickOptions(cliOptions, markSettings),
    ...(await loadIconFiles(output.renderOptions)),
    ...{ count, names, words, minSize, maxSize, age, seed },
  };
  await ProgressIndicator.withProgress(
    ESTIMATED_CELLS_PER_SHEET * ((names ?? words)?.length ?? count ?? 0),
    (progress) => {
      const onProgress = (completedCount: number, totalCount: number): void =>
        progress.startStep(`${completedCount} of ${totalCount} sheets`);
      return output.runWriter((host) => writeSheets(options, { ...host, onProgress }), progress);
    },
  ).catch(reportUnusableNames);
  const outputSummary = {
    maze: { labels: words ?? findLabelOption(cliOptions), locks: cliOptions.keys },
    marks: { start: true, solution: cliOptions.solution },
  };
  warnUnusedOptions(cliOptions, () => ({ format: 'pdf', ...outputSummary, isNumbered: true }));
  if (cliOptions.seed === undefined) logToStderr(`seed: ${seed}`);
}
