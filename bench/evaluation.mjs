// Measures the time and peak resident memory of writing questions and of scoring their answers, one process per run.

import { execFileSync } from 'node:child_process';
import { createReadStream, createWriteStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { CLI_PATH, createCliArgs, runProcessGroups } from './processes.mjs';

const createBatchArgs = (count, flags) => createCliArgs(`batch --count ${count} -s 16 ${flags}`);

async function* readAnswerLines(datasetPath) {
  for await (const line of createInterface({ input: createReadStream(datasetPath) })) {
    const { id, answer } = JSON.parse(line);
    yield `${JSON.stringify({ id, answer })}\n`;
  }
}

/** Writes `count` questions and their reference answers to `directory`, and returns the arguments that score them. */
async function prepareScoring(directory, count) {
  const [datasetPath, answersPath] = ['questions', 'answers'].map((name) => join(directory, `${name}-${count}.jsonl`));
  execFileSync(process.execPath, [...createBatchArgs(count, '-f qa'), '-o', datasetPath]);
  await pipeline(readAnswerLines(datasetPath), createWriteStream(answersPath));
  return [CLI_PATH, 'score', datasetPath, answersPath];
}

export async function runSuite() {
  const directory = mkdtempSync(join(tmpdir(), 'mazewright-'));
  try {
    const cases = {
      '100,000 to npz, for comparison': createBatchArgs(100_000, '--solution -o mazes.npz'),
      '100,000 questions': createBatchArgs(100_000, '-f qa -o questions.jsonl'),
      '300,000 questions': createBatchArgs(300_000, '-f qa -o questions.jsonl'),
      '100,000, a tenth unsolvable': createBatchArgs(100_000, '-f qa --unsolvable 0.1 -o questions.jsonl'),
      '10,000 with A* traces': createBatchArgs(10_000, '-f qa --trace astar -o questions.jsonl'),
      '1,000 with two images each': createBatchArgs(1000, '-f imagefolder -o images'),
      'scoring 100,000': await prepareScoring(directory, 100_000),
      'scoring 300,000': await prepareScoring(directory, 300_000),
    };
    await runProcessGroups([{ name: 'evaluation 16x16', cases }]);
  } finally {
    rmSync(directory, { recursive: true });
  }
}
