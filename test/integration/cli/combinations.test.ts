// Tests combinations of CLI options and output formats. Each run must either write correct output or fail with a
// message that names the cause, and no option may be silently ignored. A seeded sample runs by default;
// `COMBINATIONS=N` multiplies the sample size by N.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { MazeBlockGenerator } from '../../../src/batch/block-generator.js';
import { planBook } from '../../../src/book/plan.js';
import { parseArguments } from '../../../src/cli/parse-arguments.js';
import { createRandom, nextIntegerBelow } from '../../../src/core/random/stream.js';
import { formats } from '../../../src/formats/node.js';
import { fromJson, markMaze, optionName, scoreMoves } from '../../../src/index.js';
import { nodeAdapter } from '../../../src/platform/node.js';
import {
  hashBuffers,
  hashCliOutput,
  hashDirectoryFiles,
  loadCommandOptions,
  runCliInProcess,
  SHARED_TEMP_DIRECTORY,
} from '../../support/in-process-cli.js';
import { expectMazeInvariants } from '../../support/maze-invariants.js';
import {
  BATCH_OPTIONS,
  BOOK_OPTIONS,
  getFlagName,
  MAZE_OPTIONS,
  OUTPUT_OPTIONS,
  toCliArguments,
} from '../../support/option-samples.js';

vi.mock('../../../src/book/plan.js', { spy: true });

// Generates blocks in this thread: a worker thread requires the build, and its startup takes longer than these mazes.
vi.mock('../../../src/cli/batch/block-workers.js', () => ({
  async *generateBlocksInWorkers({ job }, [startIndex, endIndex]) {
    for (let index = startIndex; index < endIndex; index++)
      yield new MazeBlockGenerator(job, nodeAdapter).generateBlock(index, 1);
  },
}));

const SAMPLE_MULTIPLIER = Number(process.env.COMBINATIONS ?? 1);

/**
 * Options that may have no effect and no warning, because their condition can already hold. Each pattern matches the
 * command lines where this is allowed; `/^/` matches all.
 */
const ALLOWED_NO_OPS: Record<string, RegExp> = {
  // A route may satisfy a length limit by chance, duplicate mazes are rare, and many borders have no gap.
  '--min-length=30': /^/,
  '--max-length=45': /^/,
  '--unique': /^/,
  '--closed': /^/,
  // These are implied by other options or by the format.
  '--algorithm=puzzle': /^book|--(difficulty|reveal|spell|count-by|labels|math)/,
  '--solution': /^book|\.csv|\.qa|imagefolder|--solver/,
  '--grid=organic': /--(illustration|photo)/,
  '--style=rounded': /--illustration/,
  '--outline': /--(kerf|parts)/,
  '--tileset=terrain': /--(rooms|keys|prune)/,
  '--outside=empty': /\.map.*--prune/,
  '--belongs-to': /--(age=\d|theme)/,
  // On this small paper, the answer of a text mask already needs a whole page.
  '--answers-per-page=1': /--mask-text/,
  // With an explicit start or finish, the rule selects only the other endpoint, which may equal the default.
  '--endpoints=center': /--(start|finish)=/,
  // A maze with a physical passage width is centered on its page, and does not reach the margin.
  '--margin=5': /\.pdf.*--passage/,
};

/** Returns the arguments of a minimal run of `command` in which `options` can take effect. */
function buildArgs(command: string, output: string, options: string[]): string[] {
  const hasOption = (pattern: RegExp) => options.some((option) => pattern.test(option));
  const size = hasOption(/circle/) ? 6 : hasOption(/photo/) ? 24 : hasOption(/reveal|text/) ? 16 : 12;
  const defaults = [
    '--seed=mixed',
    `--output=HERE/${output.replace('+cover', '')}`,
    ...(output.endsWith('+cover') ? ['--cover=HERE/cover.pdf'] : []),
    ...(output === 'images' ? ['--format=imagefolder', '--image-size=256'] : []),
    ...(output.endsWith('zip') ? ['--pictures=svg'] : []),
    ...(output.endsWith('gif') ? ['--seconds=0.5'] : []),
    ...(command === 'generate' ? [] : ['--count=2']),
    ...(command === 'book' ? ['--paper=a5'] : hasOption(/-(min|max)-size/) ? [] : [`--size=${size}`]),
  ];
  const overriddenNames = toCliArguments(options).map(getFlagName);
  return toCliArguments([
    command,
    ...defaults.filter((option) => !overriddenNames.includes(getFlagName(option))),
    ...options,
  ]);
}

/** Test oracles by command name. Each compares the output files with those of another command, or checks invariants. */
const oracles = {
  async generate(files, cliOptions, options) {
    const [name] = Object.keys(files).filter((name) => /^0\.\w+$/.test(name));
    const format = name.slice(2);
    if (!formats[format].isBinary) expect(`${files[name]}`).not.toMatch(/NaN|undefined|Infinity/);
    if (format === 'json') {
      const maze = fromJson(files[name]);
      const { start, finish, solution } = maze;
      return expectMazeInvariants(
        maze,
        cliOptions,
        solution ? { start, finish, solution } : markMaze(maze, { start, finish, solution: true }),
      );
    }
    // A GIF animates the generation, which cannot be fully reproduced from a saved JSON file.
    if (format === 'gif') return;
    const renderOptions = options.filter((option) => OUTPUT_OPTIONS.includes(option));
    const jsonResult = await runCliInProcess(
      buildArgs(
        'generate',
        '0.json',
        options.filter((option) => !renderOptions.includes(option)),
      ),
    );
    // A text mask is laid out for the paper size, so the maze differs when `--paper` is omitted.
    if (cliOptions.maskText && cliOptions.paper) return;
    writeFileSync(join(SHARED_TEMP_DIRECTORY, 'saved.json'), jsonResult.files['0.json']);
    const convertResult = await runCliInProcess([
      'convert',
      join(SHARED_TEMP_DIRECTORY, 'saved.json'),
      `--output=HERE/${name}`,
      ...toCliArguments(renderOptions),
    ]);
    expect(convertResult.errorMessage ?? hashBuffers([convertResult.files[name]]), 'output of convert').toBe(
      hashBuffers([files[name]]),
    );
  },
  async batch(files, cliOptions, options) {
    const name = Object.keys(files).find((name) => /^0\.\w+$/.test(name));
    const questionsFileName = Object.keys(files).find((name) => /\.qa$|metadata\.jsonl$/.test(name));
    if (questionsFileName) {
      for (const { answer, maze } of `${files[questionsFileName]}`
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)))
        expect(scoreMoves(fromJson(maze), answer).outcome).toBe('optimal');
    }
    if (!name || cliOptions.minSize || !(cliOptions.output.includes('%') || name === '0.jsonl')) return;
    const generateOptions = options.filter((option) => !BATCH_OPTIONS.includes(option));
    const singleFileName = name.replace('jsonl', 'json');
    const singleResult = await runCliInProcess(
      buildArgs('generate', singleFileName, [...generateOptions, '--seed=mixed-0']),
    );
    const firstMazeBytes =
      name === singleFileName ? files[name] : files[name].subarray(0, files[name].indexOf('\n') + 1);
    expect(singleResult.errorMessage ?? hashBuffers([singleResult.files[singleFileName]]), 'output of generate').toBe(
      hashBuffers([firstMazeBytes]),
    );
  },
  async book(_files, cliOptions) {
    const { puzzles } = vi.mocked(planBook).mock.results.at(-1).value;
    expect(puzzles.length).toBe(2);
    for (const { maze, start, finish, solution } of puzzles)
      expectMazeInvariants(maze, cliOptions, { start, finish, solution });
    vi.mocked(planBook).mockClear();
  },
};

async function checkCombination(commandName: string, output: string, options: string[]) {
  const args = buildArgs(commandName, output, options);
  const { command, names } = await loadCommandOptions(commandName);
  const { errorMessage, stderr, files } = await runCliInProcess(args);
  const message = errorMessage ?? stderr;
  expect(message).not.toMatch(/undefined|NaN|\[object/);
  const passedFlags = args.map(getFlagName);
  expect(
    (message.match(/--[a-z-]+/g) ?? []).filter((option) => ![...names, ...passedFlags].includes(option)),
    message,
  ).toEqual([]);
  if (errorMessage) {
    expect(Object.keys(files), 'files written by a failed run').toEqual([]);
    const optionTokens = options.flatMap((option) => option.slice(2).split(/[= ,]/));
    return expect(
      optionTokens.some((token) => errorMessage.includes(token)),
      `the error names none of the options: ${errorMessage}`,
    ).toBe(true);
  }
  await oracles[commandName](
    files,
    (await parseArguments(commandName, '', command, args.slice(1))).cliOptions,
    options,
  );
  const digest = hashDirectoryFiles(files);
  for (const option of options) {
    if (stderr.includes(getFlagName(option)) || ALLOWED_NO_OPS[option]?.test(args.join(' '))) continue;
    const digestWithoutOption = await hashCliOutput(args.filter((arg) => !toCliArguments([option]).includes(arg)));
    expect(digest === digestWithoutOption, `${option} is ignored`).toBe(false);
  }
}

const OUTPUT_FILES = Object.keys(formats).map((format) => `0.${format}`);
const OUTPUT_PATTERNS = OUTPUT_FILES.map((file) => file.replace('0', '%d'));
const SINGLE_FILE_OUTPUTS = ['0.jsonl', '0.npz', '0.tokens', '0.csv', '0.qa', 'images', '0.pdf'];
const BOOK_OUTPUTS = ['0.pdf', '0.zip', '0.pdf+cover'];

/** Returns the Cartesian product of `outputs` and `optionLists`, excluding combinations that repeat an option name. */
function createCases(outputs: string[], ...optionLists: string[][]) {
  const combinations = optionLists.reduce(
    (combinations, list) =>
      combinations.flatMap((combination) =>
        list
          .filter((option) => !combination.map(getFlagName).includes(getFlagName(option)))
          .map((option) => [...combination, option]),
      ),
    [[]] as string[][],
  );
  return outputs.flatMap((output) => combinations.map((options) => ({ output, options })));
}

/** Keeps the cases whose format supports all their render options. An unsupported option fails in any combination. */
const filterSupportedCases = (cases) =>
  cases.filter(({ output, options }) =>
    options.every(
      (option) =>
        !OUTPUT_OPTIONS.includes(option) ||
        formats[output.split('.')[1]].settings.some((setting) => getFlagName(option) === `--${optionName(setting)}`),
    ),
  );

test.each([
  ['generate', 'a maze option', 45, () => createCases(OUTPUT_FILES, MAZE_OPTIONS)],
  ['generate', 'a render option', 45, () => createCases(OUTPUT_FILES, OUTPUT_OPTIONS)],
  [
    'generate',
    'a maze option and a render option',
    25,
    () => filterSupportedCases(createCases(OUTPUT_FILES, MAZE_OPTIONS, OUTPUT_OPTIONS)),
  ],
  [
    'generate',
    'two render options',
    20,
    () => filterSupportedCases(createCases(OUTPUT_FILES, OUTPUT_OPTIONS, OUTPUT_OPTIONS)),
  ],
  ['generate', 'two maze options', 25, () => createCases(OUTPUT_FILES, MAZE_OPTIONS, MAZE_OPTIONS)],
  ['generate', 'three maze options', 25, () => createCases(['0.json'], MAZE_OPTIONS, MAZE_OPTIONS, MAZE_OPTIONS)],
  [
    'batch',
    'any option',
    30,
    () =>
      createCases([...SINGLE_FILE_OUTPUTS, ...OUTPUT_PATTERNS], [...MAZE_OPTIONS, ...OUTPUT_OPTIONS, ...BATCH_OPTIONS]),
  ],
  [
    'batch',
    'a maze option and a maze or batch option',
    30,
    () => createCases([...SINGLE_FILE_OUTPUTS, '%d.svg'], MAZE_OPTIONS, [...MAZE_OPTIONS, ...BATCH_OPTIONS]),
  ],
  [
    'batch',
    'questions and two options',
    30,
    () => createCases(['0.qa', 'images'], MAZE_OPTIONS, [...MAZE_OPTIONS, ...BATCH_OPTIONS]),
  ],
  ['book', 'any option', 6, () => createCases(BOOK_OUTPUTS, [...MAZE_OPTIONS, ...BOOK_OPTIONS])],
  [
    'book',
    'two options',
    6,
    () => createCases(['0.pdf'], [...MAZE_OPTIONS, ...BOOK_OPTIONS], [...MAZE_OPTIONS, ...BOOK_OPTIONS]),
  ],
])(
  '%s with %s writes correct output or reports the cause',
  { timeout: 120_000 * SAMPLE_MULTIPLIER },
  async (command, title, sampleCount, listCases) => {
    const cases = listCases();
    const random = createRandom(title);
    const failures: string[] = [];
    for (
      let remainingCount = sampleCount * SAMPLE_MULTIPLIER;
      remainingCount > 0 && cases.length > 0;
      remainingCount--
    ) {
      const [{ output, options }] = cases.splice(nextIntegerBelow(random, cases.length), 1);
      await checkCombination(command, output, options).catch(({ message }) =>
        failures.push(`${output} ${options.join(' ')}: ${message}`),
      );
    }
    expect(failures).toEqual([]);
  },
);

test('every CLI option has a sample value or is tested separately', async () => {
  const sampledFlags = toCliArguments([...MAZE_OPTIONS, ...OUTPUT_OPTIONS, ...BATCH_OPTIONS, ...BOOK_OPTIONS]).map(
    getFlagName,
  );
  const defaultFlags = ['--seed', '--output', '--format', '--count', '--cover', '--pictures'];
  const separatelyTestedFlags = [
    '--font',
    '--names',
    '--questions',
    '--column',
    '--words',
    '--word-column',
    '--cover-picture',
    '--project',
    '--save-project',
    '--exclude-project',
    '--template',
    '--image-size',
    '--threads',
    '--endless',
    '--save-state',
    '--resume',
  ];
  for (const command of ['generate', 'batch', 'book'])
    expect([...sampledFlags, ...defaultFlags, ...separatelyTestedFlags]).toEqual(
      expect.arrayContaining((await loadCommandOptions(command)).names),
    );
});
