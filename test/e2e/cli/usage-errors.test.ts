import { expect, test } from 'vitest';
import { toBytes } from '../../../src/formats/node.js';
import { generate, toJson } from '../../../src/index.js';
import { createTempDirectory, runMazewright } from '../../support/command.js';

test.each([
  ['--theme animals', /generate does not support it; supported commands: book/],
  ['--width 10', /use --size WxH/],
  ['--grid hex', /use the format svg or png \(add -o maze.svg\)/],
  ['--weave 1', /--weave is not supported in the text format.*\(add -o maze.svg\)/],
  ['--illustration 🐸', /--illustration cannot be shown in the text format.*\(add -o maze.pdf\)/],
  ['--seconds 3', /--seconds has no effect on text.*\(add -o maze.gif\)/],
  ['--spell CAT', /--spell cannot be shown in the text format.*add -o maze.pdf/],
  ['--weave 1 --floors 2 -o m.svg', /cannot be combined with --floors/],
  ['--seed --solution', /--seed requires a value/],
  ['--title My Maze -o m.pdf', /--title in quotes/],
  ['generate m.pdf', /put -o before it/],
  ['-o m.jpg', /use one of .*\.png/],
  ['book --unicursal -o b.pdf', /require junctions, and a unicursal maze has none/],
  ['world --icons 🐭,🧀 -o w.svg', /--icons requires a complete maze/],
])('the error for %s includes a hint', (args, expectedHint) => {
  const { status, err } = runMazewright(args, { cwd: createTempDirectory(), input: toJson(generate()) });
  expect([status, err]).toEqual([2, expect.stringMatching(expectedHint)]);
});

test('the CLI prints a note for --solution-color only if there is no solution', () => {
  const args = 'generate -s 3 --seed 1 -f svg --solution-color red';
  expect(runMazewright(args)).toMatchObject({
    status: 0,
    err: 'note: --solution-color has no effect without a solution\n',
  });
  expect(runMazewright(`${args} --solution`).err).toBe('');
});

test.each([
  ['convert - --solution', '--hide-solution', 'with --solution'],
  ['solve - --json', '--font any.ttf', 'with --json'],
])('%s ignores %s and prints a note', (args, option, expectedReason) => {
  const input = runMazewright('generate -s 3 --endpoints -f json').out;
  const { status, out, err } = runMazewright(`${args} ${option}`, { input });
  expect([status, out]).toEqual([0, runMazewright(args, { input }).out]);
  expect(err).toBe(`note: ${option.split(' ')[0]} has no effect ${expectedReason}\n`);
});

test('the CLI prints a note if the background hides the walls', () => {
  expect(runMazewright('generate -s 3 --seed 1 -f svg --background black').err).toMatch(/hides the walls/);
});

test('--labels accepts a space-separated list, and convert rejects --start for a labelled maze', () => {
  const [input, spaceSeparatedOutput] = ['Mon,Tue', 'Mon Tue'].map(
    (list) => runMazewright(`--labels ${list} --seed 1 -f json`).out,
  );
  expect(spaceSeparatedOutput).toBe(input);
  expect(runMazewright('convert - --endpoints -f svg', { input }).status).toBe(0);
  expect(runMazewright('convert - --start 2,2 -f svg', { input }).err).toMatch(/--start cannot move the endpoints/);
});

test('convert suggests an output file for a labelled maze only if text is the default format', () => {
  const input = runMazewright('--labels Mon,Tue --seed 1 -f json').out;
  expect(runMazewright('convert -', { input }).err).toMatch(/not supported in text;.*\(add -o maze\.pdf\)\n$/);
  expect(runMazewright('convert - -f text', { input }).err).toMatch(/not supported in text;.* or json\n$/);
});

test('the help omits options that a subcommand always rejects', () => {
  expect(runMazewright('book --help').out).not.toMatch(/--floors|--spell|--unicursal/);
  expect(runMazewright('world --help').out).not.toMatch(/--icons|--solver/);
});

test('--mask and --mask-text produce the same maze for an emoji', () => {
  const [maskResult, maskTextResult] = ['mask', 'mask-text'].map((name) =>
    runMazewright(`generate --${name} 🍎 --seed 1 -f json`),
  );
  expect([maskResult.status, maskResult.out]).toEqual([0, maskTextResult.out]);
});

test('the CLI writes a glb with the same default colors as the library', async () => {
  const extractBaseColors = (glb) => `${glb}`.match(/"baseColorFactor":[^\]]*/g);
  const expected = extractBaseColors(Buffer.from(await toBytes('glb', generate({ width: 2 }))));
  expect([expected.length, extractBaseColors(runMazewright('generate -s 2 -f glb').out)]).toEqual([2, expected]);
});
