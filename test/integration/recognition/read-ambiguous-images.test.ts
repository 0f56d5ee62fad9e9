// Tests images that are easy to misread: mazes that only resemble a plain square maze, and decorations that are not
// walls.

import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readMaze, solveReading, toBytes } from '../../../src/formats/node.js';
import { generate, MazeError, markMaze, maskFromText, toSvg } from '../../../src/index.js';

const encodeJpeg = (file) => sharp(file).jpeg({ quality: 90 }).toBuffer();
const writeWithEndpoints = (format, maze, renderOptions = {}) =>
  toBytes(format, maze, { ...markMaze(maze, { endpoints: true }), ...renderOptions });

async function expectRoundTrip(format, maze, marks, renderOptions = {}) {
  const parsedMaze = await readMaze(await toBytes(format, maze, { ...marks, ...renderOptions }));
  expect(parsedMaze.maze).toEqual({ grid: maze.grid, cells: maze.cells, mask: maze.mask });
  expect([parsedMaze.marks.start, parsedMaze.marks.finish]).toEqual([marks.start, marks.finish]);
}

test.each([{ weave: 0.1 }, { wrap: 'x' }, { wrap: 'both' }, { floors: 2 }])(
  'readMaze rejects a maze with %o',
  async (mazeOptions) => {
    const maze = generate({ width: 10, height: 9, seed: 0, ...mazeOptions });
    for (const format of ['png', 'pbm', 'svg', ...('wrap' in mazeOptions ? ['text', 'blocks', 'tmj'] : [])]) {
      await expect(readMaze(await writeWithEndpoints(format, maze))).rejects.toMatchObject({
        details: { cause: 'decorated' },
      });
    }
    // Re-encoding as JPEG removes the embedded metadata.
    const copy = await encodeJpeg(await writeWithEndpoints('png', maze));
    await expect(readMaze(copy).then(solveReading)).rejects.toThrow(MazeError);
  },
);

test('readMaze rejects an image without metadata of a maze with locks', async () => {
  const file = await writeWithEndpoints('png', generate({ width: 9, height: 8, seed: 10, keys: 2 }));
  await expect(readMaze(await sharp(file).png().toBuffer())).rejects.toMatchObject({ details: { cause: 'locked' } });
});

test('readMaze does not mistake the lines of the tubes style for one-pixel passages', async () => {
  const maze = generate({ width: 10, height: 9, seed: 2 });
  const file = await writeWithEndpoints('svg', maze, { style: 'tubes', solution: true });
  await expect(readMaze(file)).rejects.toMatchObject({ code: 'unclear-picture' });
});

test.each(['#555', '#8cf'])('readMaze distinguishes start from finish with floorColor %s', async (floorColor) => {
  const maze = generate({ width: 10, height: 9, seed: 0 });
  await expectRoundTrip('png', maze, markMaze(maze, { endpoints: true }), { floorColor });
});

test('readMaze round-trips a small SVG with a heat map', async () => {
  for (let seed = 0; seed < 20; seed++) {
    const maze = generate({ width: 3 + (seed % 7), height: 3 + (seed % 5), seed });
    const renderOptions = { heat: true, passage: 5 + (seed % 3), wall: 1.5 };
    await expectRoundTrip('svg', maze, markMaze(maze, { endpoints: true, solution: seed % 2 === 0 }), renderOptions);
  }
});

test('readMaze round-trips a tiny maze with light walls', async () => {
  for (let seed = 0; seed < 20; seed++) {
    const maze = generate({ width: 1 + (seed % 4), height: 1 + (seed % 5), seed });
    await expectRoundTrip('png', maze, {}, { wallColor: 'white', background: 'black', passage: 1, wall: 1, margin: 1 });
  }
});

test('readMaze preserves the endpoint order in a pbm that is too small for markers', async () => {
  const maze = generate({ width: 5, height: 4, seed: 1 });
  for (const marks of [
    { start: 1, finish: 18 },
    { start: 18, finish: 1 },
    { start: 9, finish: 5 },
  ])
    await expectRoundTrip('pbm', maze, marks, { passage: 1, wall: 1 });
});

test.each(['png', 'pbm', 'svg', 'tmx', 'tmj'])(
  'readMaze round-trips a mask with one-cell-wide holes through %s',
  async (format) => {
    const maze = generate({ mask: maskFromText('##.##\n#####\n#...#\n#####'), seed: 1 });
    await expectRoundTrip(format, maze, markMaze(maze, { endpoints: true }));
  },
);

const maze = generate({ width: 9, height: 9, seed: 1 });
const renderOptions = { passage: 28, wall: 2, margin: 60, startColor: 'transparent', finishColor: 'transparent' };

test.each([
  ['a word', 'M148 50V30h12M166 50l8-20 8 20M169 43h10M188 30v20h12'],
  ['an A', 'M158 50l8-22 8 22M161 43h10'],
  ['a 1', 'M160 33l6-5v22M159 50h14'],
])('readMaze does not mistake %s above a gap for an arrow', async (_, pathData) => {
  const textPath = `<path d="${pathData}" fill="none" stroke="#000" stroke-width="2"/>`;
  const svg = toSvg(maze, { start: 3, finish: 77, ...renderOptions }).replace('</svg>', `${textPath}</svg>`);
  expect((await readMaze(Buffer.from(svg))).marks).toMatchObject({ start: 3, finish: 77 });
});

test('solveReading requires explicit endpoints for a closed maze with a faint route', async () => {
  const svg = toSvg(maze, { ...renderOptions, start: 10, finish: 60, solution: true, solutionColor: '#ddd' });
  const parsedMaze = await readMaze(Buffer.from(svg));
  expect(() => solveReading(parsedMaze)).toThrow(/pass start and finish/);
});
