import { markSettings } from '../../analysis/marks.js';
import { SettingError } from '../../core/errors.js';
import { pictureSettings } from '../../formats/full-writer-input.js';
import { isSinglePdfOutput } from '../batch/destination.js';
import { writeMazeBatch } from '../batch/mazes.js';
import { algorithmListSetting, batchOptions, batchOutputOptions, questionOptions } from '../batch/options.js';
import { assertNoQuestionOptions } from '../batch/questions.js';
import { defineCommand } from '../command.js';
import { ageOptions, artworkOptions, mazeOptions } from '../maze-options.js';

export const command = defineCommand({
  options: {
    Batch: batchOptions,
    Questions: questionOptions,
    Maze: { ...mazeOptions, algorithm: algorithmListSetting, ...artworkOptions, ...ageOptions },
    Marks: markSettings,
    Output: batchOutputOptions,
    Rendering: pictureSettings,
  },
  examples: [
    'mazewright batch --count 30 --name-line --solution -o class.pdf',
    'mazewright batch --names class.txt -o class.pdf',
    'mazewright batch --words spelling.txt --age 7 -o class.pdf',
    'mazewright batch --count 1000 -s 16 --solution --seed demo -o mazes.npz',
    'mazewright batch --count 1000 -s 5 --unique --split 80,10,10 -o mazes.jsonl',
    'mazewright batch --count 1000 --min-size 4 --max-size 8 --endpoints anywhere --solution -o mazes.tokens',
    'mazewright batch --count 1000 -s 8 -a wilson,backtracker -f qa --unsolvable 0.1 -o questions.jsonl',
    'mazewright batch --count 100 -s 8 -f imagefolder --image-size 448 -o maze-images',
    'mazewright batch --count 1000 --seed demo --shard 2/8 -o part-2.jsonl',
    'mazewright batch --count 30 -s 12x16 --endpoints -o maze-%02d.svg',
  ],
  async run({ cliOptions: { algorithm: algorithmNames = [], ...otherCliOptions } }) {
    const cliOptions = { ...otherCliOptions, ...(algorithmNames.length > 0 && { algorithm: algorithmNames[0] }) };
    const algorithms = algorithmNames.length > 1 ? algorithmNames : undefined;
    if (cliOptions.column !== undefined && !cliOptions.names && !cliOptions.words)
      throw new SettingError('missing', 'column', 'requires --names or --words');
    if (cliOptions.wordColumn !== undefined && !cliOptions.names)
      throw new SettingError('missing', 'wordColumn', 'requires --names');
    if (isSinglePdfOutput(cliOptions)) {
      assertNoQuestionOptions(cliOptions);
      if (algorithms) throw new SettingError('not-for-format', 'algorithm', 'must be one name for a single pdf');
      return (await import('../batch/sheets.js')).writeClassSet(cliOptions);
    }
    const listOption = (['names', 'words'] as const).find((name) => cliOptions[name]);
    if (listOption) throw new SettingError('not-for-format', listOption, 'requires pdf output: add -o FILE.pdf');
    return writeMazeBatch(cliOptions, algorithms);
  },
});
