import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { formats } from '../../../src/formats/node.js';
import { algorithms, generate, grids, markMaze, toBlocks, toJson, toSvg } from '../../../src/index.js';
import { readPng } from '../../support/bitmaps.js';
import { createTempDirectory, PROJECT_ROOT, runMazewright } from '../../support/command.js';
import { SMALL_MAZE } from '../../support/mazes.js';

const input = toJson(SMALL_MAZE);

test('the CLI without arguments prints a maze that fits the terminal and the options that reproduce it', () => {
  const { status, out, err } = runMazewright('', { env: { COLUMNS: '41', LINES: '12' } });
  expect([status, out.split('\n')[0].length, out.split('\n').length]).toEqual([0, 41, 10]);
  const repeatedRun = runMazewright(`generate ${/repeat with (.*)\)/.exec(err)?.[1]}`);
  expect([repeatedRun.out, repeatedRun.err]).toEqual([out, '']);
});

test('generate writes the same SVG as the library', () => {
  const maze = generate({ algorithm: 'eller', width: 7, height: 3, seed: 0, joinOdds: 0.3 });
  const expectedSvg = toSvg(maze, {
    ...markMaze(maze, { solution: true, start: [1, 2] }),
    passage: '5mm',
    wallColor: 'navy',
  });
  const args = '-a eller -s 7x3 --seed 0 --join-odds 0.3 --solution --start 1,2 --passage 5mm --wall-color navy -f svg';
  expect(runMazewright(`generate ${args}`).out).toBe(expectedSvg);
});

test('the output format is inferred from the file extension unless --format is set', () => {
  const cwd = createTempDirectory();
  expect(runMazewright('generate -s 7x3 --passage 1 --wall 1 --margin 0 -o a.PNG', { cwd }).out).toBe('');
  expect(readPng(readFileSync(join(cwd, 'a.PNG')))).toMatchObject({ width: 15, height: 7 });
  runMazewright('convert - -f blocks -o b.svg', { cwd, input });
  expect(readFileSync(join(cwd, 'b.svg'), 'utf8')).toBe(toBlocks(SMALL_MAZE));
});

test('help lists every command, algorithm, grid and format, with examples', () => {
  expect(runMazewright('--help').out).toMatch(/generate.*solve.*stats.*convert.*serve.*Examples/s);
  const { out } = runMazewright('help generate');
  for (const name of Object.keys({ ...algorithms, ...grids, ...formats })) expect(out).toContain(`\n  ${name} `);
  expect(runMazewright('--version').out.trim()).toBe(
    JSON.parse(readFileSync(join(PROJECT_ROOT, 'package.json'), 'utf8')).version,
  );
});

test('every example in the help exits with status 0', async () => {
  const cwd = createTempDirectory();
  runMazewright('generate -s 8 --endpoints -o maze.png', { cwd });
  await sharp(join(cwd, 'maze.png')).toFile(join(cwd, 'photo.jpg'));
  runMazewright('generate -s 12 -o maze.json', { cwd });
  const helpText = ['', 'generate', 'solve', 'convert', 'stats']
    .map((name) => runMazewright(`${name} --help`).out)
    .join('');
  const examples = [...helpText.matchAll(/^ {2}mazewright ([^|\n]*)$/gm)];
  expect(examples.length).toBeGreaterThan(10);
  for (const [, args] of examples) expect([args, runMazewright(args, { cwd }).status]).toEqual([args, 0]);
});

test.each([
  ['-s 0', /--size .* "0"/],
  ['-s -1', /--size .* "-1"/],
  ['-s 2.5', /--size .* "2.5"/],
  ['-s NaN', /--size .* "NaN"/],
  ['-s 20000', /--size 20000x20000 exceeds the limit of 268435456/],
  ['-a kruskl', /--algorithm .* \(did you mean "kruskal"\?\)/],
  ['--join-odds 0.2', /--join-odds requires the algorithm eller/],
  ['--sise 3', /--sise.*--size/],
  ['genrate', /did you mean "generate"/],
  ['generate 30', /unexpected argument "30"/],
  ['-s 5 --finish 5,0', /--finish \(5,0\) is outside/],
  ['--reveal HELLO', /--reveal must be an existing file or one of [^;]*, got "HELLO"\n$/],
  ['--grid hex', /use the format svg/],
  ['--heat', /--heat has no effect on text; supported formats: svg, png/],
  ['-f edges --solution', /--solution is not supported by the edges format/],
  ['-f pbm --passage 1 --solution', /--solution requires a passage of at least 3 pixels/],
  ['-o maze.jpg', /--output "maze.jpg" has an unknown extension/],
  ['solve', /FILE/],
  ['solve missing.json', /cannot read missing.json: no such file/],
  ['solve - --json -f svg', /--format has no effect with --json/],
  ['stats -', /standard input: the file is empty/],
  ['serve --port 70000', /--port .* "70000"/],
])('%s prints a one-line error and exits with status 2', (args, expectedMessage) => {
  const { status, out, err } = runMazewright(args, { cwd: createTempDirectory() });
  expect([status, out]).toEqual([2, '']);
  expect(err).toMatch(/^mazewright: [^\n]+\n$/);
  expect(err).toMatch(expectedMessage);
});

test('solve uses endpoints from the options, then from the file, and otherwise reports a suggested pair', () => {
  const jsonWithEndpoints = toJson(SMALL_MAZE, { start: 0, finish: 2 });
  const { out, err } = runMazewright('solve - --json --finish 1,1', { input: jsonWithEndpoints });
  expect([JSON.parse(out), err]).toEqual([
    {
      solvable: true,
      steps: 2,
      path: [
        [0, 0],
        [1, 0],
        [1, 1],
      ],
      moves: ['right', 'down'],
      visited: 3,
      start: [0, 0],
      finish: [1, 1],
      directionKnown: true,
      assumptions: { start: 'file', finish: 'option' },
    },
    '',
  ]);
  expect(runMazewright('solve - -f blocks', { input: jsonWithEndpoints }).out).toBe(
    toBlocks(SMALL_MAZE, { solution: [0, 1, 4, 5, 2] }),
  );
  expect(runMazewright('solve -', { input }).err).toMatch(
    /^assumed start 0,\d \(suggested\) and finish 2,\d \(suggested\);.*\n$/,
  );
});

test('solve finds the shortest route in a maze with a loop, and stats counts the loop', () => {
  const jsonWithLoop = toJson({ ...SMALL_MAZE, cells: Uint8Array.of(2, 14, 12, 2, 11, 9) });
  expect(JSON.parse(runMazewright('solve - --json --start 0,0 --finish 2,0', { input: jsonWithLoop }).out).steps).toBe(
    2,
  );
  expect(JSON.parse(runMazewright('stats - --json', { input: jsonWithLoop }).out)).toMatchObject({
    perfect: false,
    loops: 1,
  });
});

test('solve exits with status 1 if there is no route', () => {
  const disconnectedJson = toJson({ ...SMALL_MAZE, cells: Uint8Array.of(2, 12, 0, 2, 11, 8) }, { start: 0, finish: 2 });
  expect(runMazewright('solve -', { input: disconnectedJson })).toMatchObject({
    status: 1,
    out: '',
    err: 'mazewright: no route exists from 0,0 to 2,0\n',
  });
  const { status, out } = runMazewright('solve - --json', { input: disconnectedJson });
  expect([status, JSON.parse(out).solvable]).toEqual([1, false]);
});

test('stats prints metrics as JSON and as text', () => {
  const expectedMetrics = { cells: 6, passages: 5, perfect: true, loops: 0, regions: 1, deadEnds: 3 };
  expect(JSON.parse(runMazewright('stats - --json', { input }).out)).toMatchObject(expectedMetrics);
  expect(runMazewright('stats - --start 0,0 --finish 2,0', { input }).out).toMatch(
    /perfect +yes.*dead ends +3 \(50.0%\).*steps +4/s,
  );
});

test("convert preserves the file's marks unless --finish or --hide-solution overrides them", () => {
  const solvedJson = toJson(SMALL_MAZE, { solution: [0, 1, 4, 5, 2] });
  const runConvert = (args: string) => runMazewright(`convert - ${args}`, { input: solvedJson }).out;
  expect(runConvert('-f json')).toBe(solvedJson);
  expect(runConvert('-f json --finish 1,1')).toBe(toJson(SMALL_MAZE, { solution: [0, 1, 4] }));
  expect(runConvert('-f json --hide-solution')).toBe(toJson(SMALL_MAZE, { start: 0, finish: 2 }));
  expect(runConvert('-f edges')).toMatch(/^from,to\n0,1\n/);
});
