import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { HashTable } from '../../../src/batch/hash-table.js';
import { countLayouts } from '../../../src/batch/layouts.js';
import { batchSeed } from '../../../src/batch/seed.js';
import { generate, gridOf, markMaze, toJson, toSvg } from '../../../src/index.js';
import { CLI_SCRIPT_PATH, createTempDirectory, runExecutable, runMazewright } from '../../support/command.js';
import { findProgram } from '../../support/programs.js';
import { findPython } from '../../support/python.js';

const pythonPath = findPython('numpy') as string;
const parallelPath = findProgram('parallel') as string;

const parseJsonLines = (text: string) =>
  text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
const parseLayouts = (text: string) => parseJsonLines(text).map(({ cells }) => cells.join());
const readTextFile = (...pathSegments: string[]) => fs.readFileSync(join(...pathSegments), 'utf8');

test('batch generates maze i from batchSeed(seed, i), regardless of --count and --threads', () => {
  const options = { algorithm: 'kruskal', grid: 'hex', width: 12, height: 9, mask: 'heart', braid: 0.2 } as const;
  const expectedLines = Array.from({ length: 100 }, (_, index) =>
    toJson(generate({ ...options, seed: batchSeed(7, index) }), { solution: true }),
  );
  const args = 'batch -a kruskal --grid hex -s 12x9 --mask heart --braid 0.2 --seed 7 --solution';
  expect(runMazewright(`${args} --count 100 --threads 3`).out).toBe(expectedLines.join(''));
  expect(runMazewright(`${args} --count 99 --threads 1`).out).toBe(expectedLines.slice(0, 99).join(''));
});

test('batch writes one file per maze for an output pattern', () => {
  const cwd = createTempDirectory();
  expect(runMazewright('batch --count 11 -s 5 --seed a --endpoints --wall 3 -o m-%02d.svg', { cwd }).status).toBe(0);
  const maze = generate({ width: 5, seed: batchSeed('a', 9) });
  expect(fs.readdirSync(cwd)).toHaveLength(11);
  expect(readTextFile(cwd, 'm-09.svg')).toBe(toSvg(maze, { ...markMaze(maze, { endpoints: true }), wall: 3 }));
});

test.each(['tmj', 'map --scenarios 3'])(
  'batch writes the same file and sidecar file as generate for %s',
  (extensionAndArgs) => {
    const [cwd, generateDirectory] = [createTempDirectory(), createTempDirectory()];
    runMazewright(`batch --count 1 -s 5 --seed a -o m-%d.${extensionAndArgs}`, { cwd });
    runMazewright(`generate -s 5 --seed a-0 -o m-0.${extensionAndArgs}`, { cwd: generateDirectory });
    const readFiles = (directory: string) =>
      fs.readdirSync(directory).map((name) => [name, readTextFile(directory, name)]);
    expect(readFiles(cwd)).toHaveLength(2);
    expect(readFiles(cwd)).toEqual(readFiles(generateDirectory));
  },
);

test('batch -f json writes JSON Lines to stdout', () => {
  expect(parseJsonLines(runMazewright('batch --count 3 -s 2 -f json').out)).toHaveLength(3);
});

test('batch --unique generates all 192 layouts of a 3x3 maze', () => {
  const layouts = parseLayouts(runMazewright('batch --count 192 -s 3 --unique').out);
  expect([layouts.length, new Set(layouts).size]).toEqual([192, 192]);
});

describe('batch --split', () => {
  function runSplitBatch(args: string) {
    const cwd = createTempDirectory();
    runMazewright(`batch ${args} --seed 1 --split 80,10,10 -o m.jsonl`, { cwd });
    return ['train', 'validation', 'test'].map((splitName) => parseLayouts(readTextFile(cwd, `m-${splitName}.jsonl`)));
  }

  test.each(['-s 10', '-s 3x4 --unique'])('produces the exact split sizes with %s', (args) => {
    expect(runSplitBatch(`--count 1000 ${args}`).map(({ length }) => length)).toEqual([800, 100, 100]);
  });

  test('assigns each layout to one split, also beyond MAX_BALANCED_MAZES, and shards match the unsharded output', () => {
    const args = '--count 140000 -s 4';
    const splits = runSplitBatch(args);
    expect(splits.flat()).toHaveLength(140_000);
    expect(splits.flatMap((layouts) => [...new Set(layouts)]).length).toBe(new Set(splits.flat()).size);
    for (const [splitIndex, expectedFraction] of [0.8, 0.1, 0.1].entries())
      expect(splits[splitIndex].length / 140_000).toBeCloseTo(expectedFraction, 2);
    const [firstShard, lastShard] = ['1/40', '40/40'].map((shard) => runSplitBatch(`${args} --shard ${shard}`));
    expect(firstShard).toEqual(splits.map((layouts, splitIndex) => layouts.slice(0, firstShard[splitIndex].length)));
    expect(lastShard).toEqual(splits.map((layouts, splitIndex) => layouts.slice(-lastShard[splitIndex].length)));
  });
});

test.each([
  ['--count 5 -s 2 --unique -o m.npz', 2, /requires 5 distinct layouts, but only 4 mazes/],
  ['--count 17 -s 3 -a binary-tree --unique -o m.jsonl', 1, /had only 16/],
  ['--count 5 --unique --shard 1/2 --seed 1', 2, /--unique cannot be combined with --shard/],
  ['--count 5 --shard 1/2', 2, /--shard requires --seed/],
  ['--count 5 --shard 0/2 --seed 1', 2, /--shard must be I\/N/],
  ['--count 5 --split 80,20', 2, /--split requires --output/],
  ['--count 5 -o m.svg', 2, /pattern/],
  ['--count 5 --grid hex -o m.npz', 2, /--grid must be "square"/],
  [
    '--count 5 --start 30,0 -o m.jsonl',
    2,
    /^mazewright: --start \(30,0\) is outside the maze, where X,Y ranges from 0,0 to 19,19\n$/,
  ],
  ['-o m.jsonl', 2, /--count is required/],
])('batch rejects %s and writes no file', (args, expectedStatus, expectedMessage) => {
  const cwd = createTempDirectory();
  expect(runMazewright(`batch ${args}`, { cwd })).toMatchObject({
    status: expectedStatus,
    err: expect.stringMatching(expectedMessage),
  });
  expect(fs.readdirSync(cwd)).toEqual([]);
});

test('batch exits cleanly on a full disk and on a closed pipe', () => {
  const cwd = createTempDirectory();
  const batchCommand = `"${process.execPath}" "${CLI_SCRIPT_PATH}" batch --count 100000000 --seed 1`;
  const fullDiskResult = runExecutable('sh', ['-c', `ulimit -f 100; ${batchCommand} -o m.npz`], { cwd });
  expect([fullDiskResult.status, fullDiskResult.err, fs.readdirSync(cwd)]).toEqual([
    1,
    expect.stringMatching(/file too large\n$/),
    [],
  ]);
  expect(runExecutable('sh', ['-c', `(${batchCommand}; echo $? >&2) | head -c 1`]).err).toBe('0\n');
});

test('countLayouts returns exact counts, and HashTable retains all hashes when it grows', () => {
  const sizes = [
    [1, 1],
    [5, 1],
    [2, 3],
    [3, 4],
    [4, 4],
  ];
  expect(sizes.map(([width, height]) => countLayouts(generate({ width, height })))).toEqual([1, 1, 15, 2415, 100_352]);
  const hashSet = new HashTable();
  const addHashes = () =>
    Array.from({ length: 5000 }, (_, index) => hashSet.add(2 ** 52 + 7 * index)).filter(Boolean).length;
  expect([addHashes(), addHashes()]).toEqual([5000, 0]);
});

test.skipIf(!parallelPath)('batch shards run by GNU parallel concatenate to the unsharded output', () => {
  const cwd = createTempDirectory();
  const args = 'batch --count 103 -s 6 --seed jobs --solution';
  const jobCommand = `"${process.execPath}" "${CLI_SCRIPT_PATH}" ${args} --threads 1 --shard {}/4 -o part-{}.jsonl`;
  expect(runExecutable(parallelPath, ['--will-cite', jobCommand, ':::', '1', '2', '3', '4'], { cwd }).status).toBe(0);
  expect([1, 2, 3, 4].map((shardNumber) => readTextFile(cwd, `part-${shardNumber}.jsonl`)).join('')).toBe(
    runMazewright(args).out,
  );
});

describe.skipIf(!pythonPath)('NumPy', () => {
  const NPZ_TO_JSON_SCRIPT = `import json, numpy, sys
print(json.dumps({name: [str(array.dtype), array.tolist()] for name, array in numpy.load(sys.argv[1]).items()}))`;

  test.each([
    [7, 3, 'int8'],
    [128, 2, 'int8'],
    [2, 129, 'int16'],
    [32_769, 1, 'int32'],
  ])('loads an npz of %ix%i mazes with coordinates of dtype %s', (width, height, expectedDtype) => {
    const npzPath = join(createTempDirectory(), 'm.npz');
    runMazewright(`batch --count 11 -s ${width}x${height} -a kruskal --seed ağ😀 --solution -o ${npzPath}`);
    const arrays = JSON.parse(runExecutable(pythonPath, ['-c', NPZ_TO_JSON_SCRIPT, npzPath]).out);
    const mazes = arrays.seeds[1].map((seed) => generate({ ...JSON.parse(arrays.settings[1]), seed }));
    expect(arrays.seeds[1]).toEqual(Array.from({ length: 11 }, (_, index) => batchSeed('ağ😀', index)));
    const getPassageMatrix = ({ cells }, sideBit) =>
      Array.from({ length: height }, (_, y) =>
        Array.from(cells.subarray(y * width, (y + 1) * width), (sides: number) => (sides & sideBit) > 0),
      );
    const routes = mazes.map((maze) =>
      markMaze(maze, { solution: true }).solution?.map((cell) => gridOf(maze).position(cell).toReversed()),
    );
    const maxRouteLength = Math.max(...routes.map((route) => route.length));
    const expected = {
      maze_connection_lists: ['bool', mazes.map((maze) => [getPassageMatrix(maze, 4), getPassageMatrix(maze, 2)])],
      maze_endpoints: [expectedDtype, routes.map((route) => [route[0], route.at(-1)])],
      maze_solutions: [
        expectedDtype,
        routes.map((route) => [...route, ...Array(maxRouteLength - route.length).fill([-1, -1])]),
      ],
      maze_solution_lengths: ['int32', routes.map((route) => route.length)],
    };
    for (const name in expected)
      expect(JSON.stringify(arrays[name]) === JSON.stringify(expected[name]), name).toBe(true);
  });

  test('loads the mask and the arrays of an empty shard', () => {
    const npzPath = join(createTempDirectory(), 'm.npz');
    runMazewright(`batch --count 1 --shard 1/2 --seed 1 -s 9 --mask disc --solution -o ${npzPath}`);
    const { mask, maze_solutions } = JSON.parse(runExecutable(pythonPath, ['-c', NPZ_TO_JSON_SCRIPT, npzPath]).out);
    expect(mask[1].flat().map(Number)).toEqual([...(generate({ width: 9, mask: 'disc' }).mask ?? [])]);
    expect(maze_solutions[1]).toEqual([]);
  });
});
