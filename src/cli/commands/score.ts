import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { METADATA_FILE_NAME } from '../../batch/qa/image-record.js';
import { type ScoredQuestion, ScoreSummary } from '../../batch/qa/score-summary.js';
import { quoteValue, SettingError } from '../../core/errors.js';
import { flagSetting } from '../../core/schema/factories.js';
import { encodeUtf8 } from '../../core/utils/bytes.js';
import { CliError, EXIT_USAGE, logToStderr } from '../cli-error.js';
import { createFileSetting, defineCommand } from '../command.js';
import { writeToTarget } from '../output/safe-write.js';
import { writeToStdout } from '../output/standard-output.js';
import { resolveOutputOption } from '../output/target.js';
import { SCORE_THREAD_URL } from '../package-files.js';
import { IdMapReader } from '../score/id-map.js';
import { type IdReport, QuestionIds } from '../score/ids.js';
import { readLineBlocks } from '../score/json-lines.js';
import { loadAnswers } from '../score/load-answers.js';
import { formatScoreTable } from '../score/table.js';
import { threadsSetting } from '../threads/setting.js';
import { mapInWorkers } from '../threads/worker-pool.js';

const MAX_PRINTED_IDS = 5;

const ID_DEFECT_DESCRIPTIONS = {
  missing: 'questions without an answer, counted as not solved',
  unknown: 'answers without a question, ignored',
  duplicate: 'repeated answers, ignored in favour of the first',
};

type IdReports = Readonly<Record<keyof typeof ID_DEFECT_DESCRIPTIONS, IdReport>>;

function resolveDatasetFile(path: string): string {
  return existsSync(join(path, METADATA_FILE_NAME)) ? join(path, METADATA_FILE_NAME) : path;
}

function printIdReports(reports: IdReports): void {
  for (const name of Object.keys(reports) as (keyof IdReports)[]) {
    const { count, ids } = reports[name];
    const examples = `${ids.slice(0, MAX_PRINTED_IDS).map(quoteValue).join(', ')}${count > MAX_PRINTED_IDS ? ', …' : ''}`;
    if (count > 0) logToStderr(`${name} ids: ${count} (${ID_DEFECT_DESCRIPTIONS[name]}): ${examples}`);
  }
}

function formatSummaryAsJson(summary: ScoreSummary, { missing, unknown, duplicate }: IdReports): string {
  return `${JSON.stringify({
    ...summary.groupBy()[0],
    unknown: unknown.count,
    duplicate: duplicate.count,
    missingIds: missing.ids,
    unknownIds: unknown.ids,
    duplicateIds: duplicate.ids,
    groups: summary.groupBy('size', 'algorithm'),
    bySize: summary.groupBy('size'),
    byAlgorithm: summary.groupBy('algorithm'),
    bySolvability: summary.groupBy('solvable'),
  })}\n`;
}

export const command = defineCommand({
  fileArguments: {
    DATASET: 'questions from batch -f qa, an imagefolder or its metadata.jsonl, or - for standard input',
    ANSWERS: 'JSON Lines with the fields id and answer, in any order, or - for standard input',
  },
  options: {
    Scoring: { threads: threadsSetting },
    Output: {
      json: flagSetting('print the summary as JSON instead of a table'),
      details: createFileSetting('also write the score of each question to this JSON Lines file'),
    },
  },
  examples: [
    'mazewright score questions.jsonl answers.jsonl',
    'mazewright score questions.jsonl answers.jsonl --json --details scores.jsonl',
  ],
  async run({ cliOptions, files: [datasetFile, answersFile] }) {
    if (datasetFile === '-' && answersFile === '-')
      throw new CliError('DATASET and ANSWERS cannot both be standard input', EXIT_USAGE);
    const detailsTarget = resolveOutputOption(cliOptions.details);
    if (cliOptions.details && !detailsTarget)
      throw new SettingError('needs-file', 'details', 'must not be standard output, which gets the summary');
    const { store, duplicate } = await loadAnswers(answersFile);
    const { threads = availableParallelism() } = cliOptions;
    const [summary, questionIds] = [new ScoreSummary(), new QuestionIds()];
    async function* scoreQuestions(): AsyncGenerator<Uint8Array> {
      const blocks = readLineBlocks(resolveDatasetFile(datasetFile));
      for await (const scores of mapInWorkers<ScoredQuestion[]>(SCORE_THREAD_URL, store, blocks, threads)) {
        for (const score of scores) {
          questionIds.add(score);
          summary.add(score);
        }
        if (detailsTarget) yield encodeUtf8(scores.map((score) => `${JSON.stringify(score)}\n`).join(''));
      }
      if (summary.groupBy().length === 0) throw new CliError('DATASET contains no question', EXIT_USAGE);
    }
    await writeToTarget(detailsTarget, scoreQuestions());
    const unknown = questionIds.findUnknownIds(new IdMapReader(store).listIds(), store.offsets.size);
    const reports = { missing: questionIds.missing, unknown, duplicate };
    await writeToStdout(cliOptions.json ? formatSummaryAsJson(summary, reports) : formatScoreTable(summary));
    printIdReports(reports);
  },
});
