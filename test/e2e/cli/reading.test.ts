import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { toPng } from '../../../src/formats/node.js';
import { generate, markMaze, toText } from '../../../src/index.js';
import { createTempDirectory, runMazewright } from '../../support/command.js';
import { createLetteredMazeSvg } from '../../support/lettered-maze.js';
import { SMALL_MAZE } from '../../support/mazes.js';

const input = '#######\nS   # E\n### # #\n#     #\n#######\n';

test('solve reports the path in character coordinates and draws the solution on the cells', () => {
  const { out, err } = runMazewright('solve - --json', { input });
  const result = JSON.parse(out);
  expect([Object.keys(result), result.steps, result.path[0], err]).toEqual([
    ['solvable', 'steps', 'path', 'moves', 'visited', 'start', 'finish', 'directionKnown', 'assumptions'],
    10,
    [0, 1],
    expect.stringContaining('assumed start 0,1 (marker) and finish 6,1 (marker)'),
  ]);
  expect(runMazewright('solve -', { input }).out).toBe(toText(SMALL_MAZE, { solution: [0, 1, 4, 5, 2] }));
});

test('convert detects an image by its content, regardless of the file extension', async () => {
  const cwd = createTempDirectory();
  writeFileSync(join(cwd, 'maze.txt'), await toPng(SMALL_MAZE, { start: 0, finish: 2 }));
  expect(runMazewright('convert maze.txt', { cwd }).out).toBe(toText(SMALL_MAZE, { start: 0, finish: 2 }));
});

test('solve draws on the source image if it has no detectable grid, and stats and convert reject the image', async () => {
  const cwd = createTempDirectory();
  const hexMaze = generate({ grid: 'hex', width: 7, seed: 1 });
  const photo = await sharp(await toPng(hexMaze, { ...markMaze(hexMaze, { endpoints: true }), background: 'wheat' }))
    .jpeg()
    .toBuffer();
  writeFileSync(join(cwd, 'photo.jpg'), photo);
  expect(runMazewright('solve photo.jpg -o answer.png --solution-color magenta', { cwd })).toMatchObject({
    status: 0,
    err: expect.stringMatching(/^(assumed .*\n){1,2}$/),
  });
  const [originalPixels, solvedPixels] = await Promise.all(
    [photo, join(cwd, 'answer.png')].map((file) => sharp(file).ensureAlpha().raw().toBuffer()),
  );
  const changedColors = new Set();
  for (let offset = 0; offset < originalPixels.length; offset += 4) {
    if (originalPixels.readInt32BE(offset) !== solvedPixels.readInt32BE(offset))
      changedColors.add(solvedPixels.toString('hex', offset, offset + 4));
  }
  expect(changedColors).toEqual(new Set(['ff00ffff']));
  for (const args of ['stats photo.jpg', 'convert photo.jpg', 'solve photo.jpg -o answer.svg']) {
    expect(runMazewright(args, { cwd })).toMatchObject({
      status: 2,
      err: expect.stringContaining('no grid was detected'),
    });
  }
});

test('solve uses --wall-symbol, --start-symbol and --goal-symbol to parse text', () => {
  const { out } = runMazewright('solve - --json --wall-symbol b --start-symbol 7 --goal-symbol 4', {
    input: '4aabbb\naaabbb\naa7bbb\n',
  });
  expect(JSON.parse(out).path).toMatchObject({ 0: [2, 2], 4: [0, 0] });
});

test('solve exits with status 1 if there is no route, and with status 2 if an endpoint is inside a wall', () => {
  const disconnectedResult = runMazewright('solve - --json', { input: input.replace('### # #', '##### #') });
  expect([disconnectedResult.status, JSON.parse(disconnectedResult.out).solvable]).toEqual([1, false]);
  expect(runMazewright('solve - --start 0,0', { input })).toMatchObject({
    status: 2,
    err: 'mazewright: --start (0,0) must be on the floor, but is inside a wall\n',
  });
});

test('stats reports the coordinates of a loop and of an unreachable cell', () => {
  const { out } = runMazewright('stats -', { input: '#########\n# #     #\n### # ###\n#       #\n#########\n' });
  expect(out).toMatch(/perfect +no.*loop at +2,1 \(5,3 in the file\)\ncut off at +0,0 \(1,1 in the file\)/s);
});

const lShapeSvg = Buffer.from(
  '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"><path d="M0 0h30v30h60v30H0z"/></svg>',
);
const flattenOnWhite = () => sharp(lShapeSvg).flatten({ background: 'white' });

test.each([
  ['a transparent PNG', () => sharp(lShapeSvg).png().toBuffer()],
  [
    'a JPEG with an EXIF orientation',
    async () =>
      sharp(await flattenOnWhite().rotate(270).toBuffer())
        .withMetadata({ orientation: 6 })
        .jpeg()
        .toBuffer(),
  ],
  ['a WebP', () => flattenOnWhite().webp().toBuffer()],
  ['an SVG', () => lShapeSvg],
  ['a pbm', () => 'P1 3 2 100 111'],
  ['text', () => '\ufeffAn ell\r\n\r\n  #\r\n  ###'],
])('--mask accepts %s', async (_, createFileContent) => {
  const cwd = createTempDirectory();
  writeFileSync(join(cwd, 'shape'), await createFileContent());
  const { out } = runMazewright('generate --mask shape -s 3x2 --seed 1 -f json', { cwd });
  expect(JSON.parse(out).mask).toEqual([1, 0, 0, 1, 1, 1]);
});

test('solve and convert report an unknown direction for endpoints labelled with text, unless one endpoint is set', () => {
  const cwd = createTempDirectory();
  writeFileSync(join(cwd, 'sheet.svg'), createLetteredMazeSvg());
  const ambiguousResult = runMazewright('solve sheet.svg --json', { cwd });
  const { path } = JSON.parse(ambiguousResult.out);
  expect(ambiguousResult).toMatchObject({
    status: 0,
    err: expect.stringMatching(`direction is unknown.*--start ${path.at(-1)}`),
  });
  expect(runMazewright('convert sheet.svg', { cwd }).err).toMatch(/direction is unknown.*--start 5,4/);
  for (const option of [`--start ${path.at(-1)}`, `--finish ${path[0]}`]) {
    const { out, err } = runMazewright(`solve sheet.svg --json ${option}`, { cwd });
    expect([JSON.parse(out).path[0], JSON.parse(out).path.at(-1), err]).toEqual([
      path.at(-1),
      path[0],
      expect.not.stringContaining('unknown'),
    ]);
  }
  const { out, err } = runMazewright('convert sheet.svg --start 5,4 -f json', { cwd });
  expect([JSON.parse(out), err]).toMatchObject([{ start: 29, finish: 0 }, expect.not.stringContaining('unknown')]);
});
