import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { readMaze } from '../../../src/formats/node.js';
import { fromJson, generate } from '../../../src/index.js';
import {
  CLI_SCRIPT_PATH,
  createTempDirectory,
  PROJECT_ROOT,
  runExecutable,
  runMazewright,
} from '../../support/command.js';
import { findShortestMoves, walkMoves } from '../../support/reference-walker.js';

const parseRows = (text) =>
  `${text}`
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const formatRows = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

const MIXED_BATCH = 'batch -f qa --count 40 --min-size 4 --max-size 6 -a wilson,kruskal --unsolvable 0.25 --seed t';

test('the recipe in the datasets guide prints its table', () => {
  const guide = readFileSync(join(PROJECT_ROOT, 'docs/guides/datasets.md'), 'utf8');
  const recipe = guide.split(/^## /m).find((section) => section.startsWith('Evaluate a model'));
  const readBlocks = (language) =>
    [...recipe.matchAll(/^```(\w+)\n(.*?)^```/gms)].filter((match) => match[1] === language);
  const cwd = createTempDirectory();
  writeFileSync(join(cwd, 'ask.mjs'), readBlocks('js')[0][2]);
  const lines = readBlocks('console').flatMap((match) => match[2].trimEnd().split('\n'));
  const commands = lines.filter((line) => line.startsWith('$ ')).map((line) => line.slice(2));
  const script = ['set -e', 'mazewright() { node "$CLI" "$@"; }', ...commands].join('\n');
  const { status, out, err } = runExecutable('sh', ['-c', script], {
    cwd,
    env: { ...process.env, CLI: CLI_SCRIPT_PATH },
  });
  expect({ status, err }).toEqual({ status: 0, err: '' });
  expect(out.trimEnd().split('\n')).toEqual(lines.filter((line) => !line.startsWith('$ ')));
});

test('each question has its reference answer, and a solvable one has the maze of its seed', () => {
  const rows = parseRows(runMazewright(MIXED_BATCH).out);
  expect(rows.filter(({ algorithm }) => algorithm === 'kruskal').length).toBe(20);
  expect(rows.filter(({ answer }) => answer === 'infeasible').length).toBe(10);
  for (const [index, { id, answer, maze, solvable, steps, algorithm, width, height }] of rows.entries()) {
    expect(id).toBe(`t-${index}`);
    expect(findShortestMoves(maze)?.length ?? null).toBe(steps);
    if (!solvable) continue;
    expect(walkMoves(maze, answer.split(' ')).optimal).toBe(true);
    expect(fromJson(maze).cells).toEqual(generate({ algorithm, width, height, seed: id }).cells);
  }
});

test('threads, shards and splits give the rows of the whole batch', () => {
  const { out } = runMazewright(`${MIXED_BATCH} --threads 3`);
  expect([1, 2].map((shard) => runMazewright(`${MIXED_BATCH} --threads 1 --shard ${shard}/2`).out).join('')).toBe(out);
  const cwd = createTempDirectory();
  const readSplits = (flags) => {
    runMazewright(`${MIXED_BATCH} --split 3,1 ${flags} -o q.jsonl`, { cwd });
    return ['train', 'test'].map((name) => readFileSync(join(cwd, `q-${name}.jsonl`), 'utf8'));
  };
  const [splits, firstShard, secondShard] = ['', '--shard 1/2', '--shard 2/2'].map(readSplits);
  expect(splits.join('').split('\n').sort()).toEqual(out.split('\n').sort());
  expect(splits).toEqual(firstShard.map((text, index) => text + secondShard[index]));
});

test('score matches answers in any order and encoding, and reports missing, unknown and duplicate ids', () => {
  const cwd = createTempDirectory();
  runMazewright('batch -f qa --count 600 -s 6 --seed t -o q.jsonl', { cwd });
  const [, ...answers] = parseRows(readFileSync(join(cwd, 'q.jsonl'))).map(({ id, answer }) => ({ id, answer }));
  answers[0].answer = null;
  answers[1].answer = 'up';
  answers[2].answer = answers[2].answer.split(' ');
  const text = formatRows([...answers.toReversed(), { id: 7, answer: 'up' }, { id: 't-9', answer: 'up' }]);
  writeFileSync(join(cwd, 'a.jsonl'), `\ufeff${text.replaceAll('\n', '\r\n\r\n')}`, 'utf16le');
  const { status, out, err } = runMazewright('score q.jsonl a.jsonl --json --details d.jsonl', { cwd });
  expect(status).toBe(0);
  expect(JSON.parse(out)).toMatchObject({
    ...{ count: 600, solved: 597, optimal: 597, illegal: 1, unparsed: 1, missing: 1, unknown: 1, duplicate: 1 },
    ...{ missingIds: ['t-0'], unknownIds: ['7'], duplicateIds: ['t-9'] },
    groups: [{ size: '6x6', algorithm: 'wilson', count: 600 }],
  });
  expect(err).toMatch(/^missing ids: 1 .*"t-0"\nunknown ids: 1 .*"7"\nduplicate ids: 1 .*"t-9"\n$/);
  const details = parseRows(readFileSync(join(cwd, 'd.jsonl')));
  expect(details.map(({ id }) => id)).toEqual(['t-0', ...answers.map(({ id }) => id)]);
  expect(details.slice(0, 4).map(({ outcome }) => outcome)).toEqual(['missing', 'unparsed', 'illegal', 'optimal']);
  expect(runMazewright('score q.jsonl - --json --threads 1', { cwd, input: text }).out).toBe(out);
});

test('score names the file and the line of malformed input, and writes nothing', () => {
  const cwd = createTempDirectory();
  const questions = runMazewright('batch -f qa --count 2 -s 3 --seed t').out;
  const answers = '{"id":"t-0","answer":"up"}\n';
  for (const [dataset, answerText, message] of [
    [questions, `${answers}{"id":"t-1","ans`, 'a.jsonl: line 2: expected JSON Lines'],
    [
      questions,
      `[${answers}]`,
      'a.jsonl: line 1: expected JSON Lines, with one complete object per line, got an array',
    ],
    [questions, '{"id":"t-0","reply":"up"}', 'the field "answer" is missing; the row has "id", "reply"'],
    [answers, questions, 'q.jsonl: line 1: the field "maze" is missing'],
    [questions + questions, answers, 'duplicate id "t-0"'],
    ['\n', answers, 'DATASET contains no question'],
  ]) {
    writeFileSync(join(cwd, 'q.jsonl'), dataset);
    writeFileSync(join(cwd, 'a.jsonl'), answerText);
    const result = runMazewright('score q.jsonl a.jsonl --details d.jsonl', { cwd });
    expect(result).toMatchObject({ status: 2, out: '', err: expect.stringContaining(message) });
    expect(readdirSync(cwd).sort()).toEqual(['a.jsonl', 'q.jsonl']);
  }
  expect(runMazewright('score q.jsonl a.jsonl --details a.jsonl', { cwd }).err).toContain('it is also an input');
});

test('an imagefolder has images of one size that show the mazes of its metadata', async () => {
  const cwd = createTempDirectory();
  const flags = '--count 4 --min-size 5x4 --max-size 9x6 --unsolvable 0.5 --split 3,1 --seed t --image-size 200x160';
  expect(runMazewright(`batch -f imagefolder ${flags} -o out/images`, { cwd }).status).toBe(0);
  expect(readdirSync(join(cwd, 'out/images')).sort()).toEqual(['test', 'train']);
  const directory = join(cwd, 'out/images/train');
  const rows = parseRows(readFileSync(join(directory, 'metadata.jsonl')));
  expect(rows.length).toBe(3);
  for (const row of rows) {
    expect(Object.values(row)).not.toContain(null);
    const [puzzle, solution] = [row.file_name, row.solution_image_file_name].map((name) =>
      readFileSync(join(directory, name)),
    );
    for (const bytes of [puzzle, solution]) expect(PNG.sync.read(bytes)).toMatchObject({ width: 200, height: 160 });
    expect(puzzle.equals(solution)).toBe(!row.solvable);
    expect((await readMaze(puzzle)).maze.cells).toEqual(fromJson(row.maze).cells);
  }
  const { out } = runMazewright('score . metadata.jsonl --json', { cwd: directory });
  expect(JSON.parse(out)).toMatchObject({ count: 3, optimal: 3 });
});

test('a failed imagefolder leaves nothing, and a directory with files is rejected', () => {
  const cwd = createTempDirectory();
  const result = runMazewright('batch -f imagefolder --count 2 -s 30 --image-size 64 -o a/b', { cwd });
  expect(result).toMatchObject({ status: 2, err: expect.stringContaining('--image-size must be at least 185x185') });
  expect(existsSync(join(cwd, 'a'))).toBe(false);
  mkdirSync(join(cwd, 'a/b'), { recursive: true });
  expect(runMazewright('batch -f imagefolder --count 2 -o a', { cwd }).err).toContain('the directory a is not empty');
});

test('a template file replaces the prompt', () => {
  const input = '\ufeffGo from {start}:\r\n{maze}\r\n';
  const [{ prompt }] = parseRows(runMazewright('batch -f qa --count 1 -s 2x1 --template - --seed t', { input }).out);
  expect(prompt).toBe('Go from (0,0):\n#####\n#S.F#\n#####');
});

test.each([
  ['--unsolvable 0.5', '--unsolvable requires -f qa or -f imagefolder'],
  ['-f qa --unsolvable 10', '--unsolvable must be a number from 0 to 1'],
  ['-f qa --unsolvable 0.5 --rooms 1', '--unsolvable cannot be combined with --rooms'],
  ['-f qa --prompt-style tiles --grid hex', 'cannot show the grid "hex": use adjacency'],
  ['-f qa --image-size 100', '--image-size requires format "imagefolder"'],
  ['-f qa -s 513', 'exceeds the limit of 262144 cells'],
  ['-f qa -a wilson,krusal', 'kruskal'],
  ['-f npz -a wilson,kruskal -o never.npz', '--algorithm must be one name'],
  ['-f imagefolder --floors 2 -o never', 'cannot show a maze with floors: use adjacency'],
  ['-f imagefolder', 'requires --output DIRECTORY'],
])('batch %s is rejected', (flags, message) => {
  expect(runMazewright(`batch --count 2 ${flags}`)).toMatchObject({
    status: 2,
    out: '',
    err: expect.stringContaining(message),
  });
});

test('solve --json has one move per step of its path', () => {
  const { moves, steps } = JSON.parse(runMazewright('solve - --json', { input: '#####\n#S#F#\n#...#\n#####\n' }).out);
  expect({ moves, steps }).toEqual({ moves: ['down', 'right', 'right', 'up'], steps: 4 });
});
