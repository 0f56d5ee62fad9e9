import sharp from 'sharp';
import { expect, test } from 'vitest';
import { createRandom, nextIntegerBelow } from '../../../src/core/random/stream.js';
import * as portable from '../../../src/formats/index.js';
import { markReading, measureReading, readMaze, solveReading, toPng } from '../../../src/formats/node.js';
import { generate, markMaze, toSvg } from '../../../src/index.js';
import { SMALL_MAZE } from '../../support/mazes.js';

const maze = generate({ width: 13, height: 9, seed: 1 });
const { start, finish } = markMaze(maze, { endpoints: true });
const createPngImage = async (options = {}) => sharp(await toPng(maze, { start, finish, ...options }));
const createSvgImage = (density: number, options = {}) =>
  sharp(Buffer.from(toSvg(maze, { start, finish, ...options })), { density });

function createPixels(rows: string[], scale: number) {
  const [width, height] = [rows[0].length * scale, rows.length * scale];
  const isWall = (pixel: number) =>
    rows[Math.floor(pixel / width / scale)][Math.floor((pixel % width) / scale)] === '#';
  const data = new Uint8Array(4 * width * height).map((_, byteIndex) =>
    byteIndex % 4 < 3 && isWall(byteIndex >> 2) ? 0 : 255,
  );
  return { width, height, data };
}

const titleSvg = Buffer.from('<svg width="200" height="16"><path d="M9 2h50v9H9zM80 3l30 9 30-9z"/></svg>');

test.each([
  ['with anti-aliasing', () => createSvgImage(99)],
  ['with hairline walls', () => createSvgImage(81, { wall: 1, passage: 14 })],
  ['with a red route', () => createSvgImage(144, { solution: true, solutionColor: 'red' })],
  ['with a black route', () => createPngImage({ solution: true, solutionColor: 'black' })],
  ['rotated by 7 degrees', async () => (await createPngImage()).rotate(7, { background: 'white' })],
  ['scaled down', async () => (await createPngImage()).resize(377)],
  [
    'scaled up by a non-integer factor',
    async () => (await createPngImage({ passage: 1, wall: 1 })).resize(211, null, { kernel: 'nearest' }),
  ],
  ['on a near-white background', () => createPngImage({ background: '#f3f1ec', wallColor: '#334' })],
  ['with light walls on a dark background', () => createPngImage({ background: '#112', wallColor: '#eed' })],
  [
    'with white walls on a transparent background',
    () => createPngImage({ background: 'transparent', wallColor: 'white' }),
  ],
  ['with JPEG artifacts', async () => sharp(await (await createPngImage()).jpeg({ quality: 80 }).toBuffer())],
  [
    'in a frame',
    async () => (await createPngImage()).extend({ top: 3, right: 3, bottom: 3, left: 3, background: 'black' }),
  ],
  [
    'with a thick border',
    async () =>
      (await createPngImage({ margin: 0 })).extend({ top: 20, right: 20, bottom: 20, left: 20, background: 'black' }),
  ],
  ['under a title', async () => (await createPngImage()).composite([{ input: titleSvg, left: 40, top: 4 }])],
])('readMaze recognises the maze and endpoints in an image %s', async (_, createImage) => {
  const parsedMaze = await readMaze(await (await createImage()).png().toBuffer());
  expect(parsedMaze.maze.cells).toEqual(maze.cells);
  expect(parsedMaze.marks).toMatchObject({ start, finish });
});

test('solveReading uses the pixel coordinates of the file, and rejects a start in the margin', async () => {
  const parsedMaze = await readMaze(await toPng(SMALL_MAZE, { start: 0, finish: 2, passage: 1, wall: 1, margin: 2 }));
  expect(solveReading(parsedMaze)).toMatchObject({ steps: 8, start: [3, 3], finish: [7, 3] });
  expect(() => solveReading(parsedMaze, { start: [1, 3] })).toThrow('start (1,3) is outside the maze');
});

test.each([1, 6])(
  'readMaze reads tiles without a cell lattice at scale %i, using host.decodePicture',
  async (scale) => {
    const decodePicture = async () => createPixels(['## ###', '#    #', '# ## #', '#  # #', '#### #'], scale);
    const parsedMaze = await portable.readMaze(Uint8Array.of(0), { decodePicture });
    expect(parsedMaze).toMatchObject({ hasCells: false, maze: { grid: { width: 6, height: 5 } } });
    expect(solveReading(structuredClone(parsedMaze)).marks.solution).toEqual([2, 8, 9, 10, 16, 22, 28]);
  },
);

test('readMaze reads a plain pbm without an image decoder', async () => {
  const parsedMaze = await portable.readMaze(Buffer.from('P1\n# made by hand\n5 3\n1 0 1 1 1\n10001\n1 1 1 0 1\n'));
  expect(solveReading(parsedMaze).steps).toBe(4);
});

test.each([
  ['beside', { right: 600 }, 'east'],
  ['above', { bottom: 440 }, 'south'],
])('readMaze rejects an image with one maze %s another', async (_, padding, gravity) => {
  const input = await toPng(generate({ width: 6, seed: 2 }));
  const sheet = (await createPngImage()).extend({ ...padding, background: 'white' }).composite([{ input, gravity }]);
  await expect(readMaze(await sheet.png().toBuffer())).rejects.toMatchObject({ details: { cause: 'several-mazes' } });
});

const NOISE_FORMAT = {
  width: 200,
  height: 150,
  channels: 1,
} as const;

function createNoiseImage() {
  const stream = createRandom('1', 'noise');
  return sharp(
    new Uint8Array(200 * 150).map(() => nextIntegerBelow(stream, 256)),
    { raw: NOISE_FORMAT },
  );
}

const createPathImage = (pathData: string) =>
  sharp(
    Buffer.from(
      `<svg width="400" height="200"><path d="${pathData}" fill="none" stroke="black" stroke-width="2"/></svg>`,
    ),
  );

test.each([
  ['a photograph', () => createNoiseImage().blur(2).normalise()],
  ['a dithered photograph', () => createNoiseImage().threshold(110)],
  ['a blank image', () => sharp({ create: { width: 9, height: 9, channels: 3, background: 'white' } })],
  [
    'a table',
    () =>
      createPathImage([0, 1, 2, 3, 4, 5].map((line) => `M20 ${20 + 30 * line}h300M${20 + 60 * line} 20v150`).join('')),
  ],
  ['block letters', () => createPathImage('M60 20H20v80h40M20 60h40M90 20v80h40V20zM160 20v80h40')],
])('readMaze rejects %s', async (_, createImage) => {
  await expect(readMaze(await (await createImage()).png().toBuffer())).rejects.toMatchObject({
    code: 'unclear-picture',
  });
});

test('an image of a hex maze can be solved, but not measured or marked', async () => {
  const hex = generate({ grid: 'hex', width: 8, seed: 1 });
  const marked = await readMaze(await toPng(hex, markMaze(hex, { endpoints: true })));
  expect(solveReading(marked)).toMatchObject({ solvable: true, isSuggested: false });
  for (const analyze of [measureReading, markReading]) expect(() => analyze(marked)).toThrow(/no grid was detected/);
  const unmarked = await readMaze(await toPng(hex));
  expect(() => solveReading(unmarked)).toThrow(/pass start and finish/);
  const { start: from, finish: to } = solveReading(marked);
  expect(solveReading(unmarked, { start: from, finish: to }).solvable).toBe(true);
});

const renderClosedMaze = (overlay: string) =>
  sharp(Buffer.from(toSvg(maze, { passage: 18, wall: 2, margin: 19 }).replace('</svg>', `${overlay}</svg>`)))
    .png()
    .toBuffer();
const createMarkerSvg = (cell: number, color: string) =>
  `<circle cx="${30 + 20 * (cell % 13)}" cy="${30 + 20 * Math.floor(cell / 13)}" r="5" fill="${color}"/>`;

test.each([
  ['red', 'blue'],
  ['lime', 'orange'],
  ['gold', 'purple'],
])('readMaze reads a %s marker as the start and a %s marker as the finish', async (startColor, finishColor) => {
  expect(
    (await readMaze(await renderClosedMaze(createMarkerSvg(70, startColor) + createMarkerSvg(15, finishColor)))).marks,
  ).toEqual({ start: 70, finish: 15 });
});

test('solveReading requires explicit endpoints for an image with three markers', async () => {
  const parsedMaze = await readMaze(
    await renderClosedMaze(createMarkerSvg(70, 'red') + createMarkerSvg(15, 'blue') + createMarkerSvg(3, 'gold')),
  );
  expect(() => solveReading(parsedMaze)).toThrow(expect.objectContaining({ code: 'unclear-endpoints' }));
  expect(solveReading(parsedMaze, { start: [30, 30], finish: [270, 190] }).marks).toMatchObject({
    start: 0,
    finish: 116,
  });
});

test('readMaze recognises walls of two colours', async () => {
  const { data, info } = await (await createPngImage({ start: undefined, finish: undefined }))
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  for (let pixelIndex = data.length >> 3; pixelIndex < data.length / 4; pixelIndex++)
    if (pixelIndex % info.width > 300) data[4 * pixelIndex] = 255;
  expect((await readMaze(await sharp(data, { raw: info }).png().toBuffer())).maze.cells).toEqual(maze.cells);
});

test.each(['gray', 'black', 'white'])('readMaze ignores %s grid lines between tiles', async (color) => {
  const rows = ['## #####', '#    # #', '# ##   #', '#  # ###', '## #   #', '#### # #', '#    # #', '###### #'];
  const tiles = rows.flatMap((row, y) =>
    [...row].map(
      (tile, x) =>
        `<rect x="${20 * x}.5" y="${20 * y}.5" width="20" height="20" fill="${tile === '#' ? 'black' : 'white'}"/>`,
    ),
  );
  const parsedMaze = await readMaze(
    Buffer.from(`<svg width="161" height="161"><g stroke="${color}">${tiles.join('')}</g></svg>`),
  );
  expect(solveReading(parsedMaze).marks.solution).toEqual([2, 10, 11, 12, 20, 28, 36, 37, 38, 46, 54, 62]);
});

test.each([
  ['hairlines', { width: 20, seed: 'a' }, { passage: '8mm', wall: '0.1mm' }],
  ['a heat map and a route', { width: 15, algorithm: 'kruskal', seed: 's185' }, { heat: true, solution: true }],
])('readMaze rasterizes an SVG with %s at a sufficient resolution', async (_, options, style) => {
  const sourceMaze = generate(options);
  const marks = markMaze(sourceMaze, { endpoints: true });
  const parsedMaze = await readMaze(Buffer.from(toSvg(sourceMaze, { ...marks, ...style })));
  expect([parsedMaze.maze.cells, parsedMaze.marks]).toMatchObject([sourceMaze.cells, marks]);
});

test('readMaze rejects a truncated file and a header that exceeds the pixel limit', async () => {
  const bytes = Buffer.from(await toPng(maze));
  await expect(readMaze(bytes.subarray(0, bytes.length >> 1))).rejects.toThrow(/PNG image is corrupt or truncated/);
  bytes.writeUInt32BE(2 ** 30, 16);
  await expect(portable.readMaze(bytes)).rejects.toThrow(/exceeds the limit of 134217728/);
  await expect(readMaze(Buffer.from('P4\n99999 99999\n'))).rejects.toThrow(/exceeds the limit of 134217728/);
  await expect(readMaze(Buffer.from('P4\n9999 9999\nabc'))).rejects.toThrow(/file is truncated/);
});

test.each([
  ['upright', 0],
  ['tilted', 5],
])('solveReading uses the original pixel coordinates of a large %s photograph', async (_, angle) => {
  const sheet = await (await createPngImage({ margin: 40 }))
    .rotate(angle, { background: 'white' })
    .resize(1900)
    .toBuffer();
  const { width, height } = await sharp(sheet).metadata();
  const stream = createRandom('1', 'grain');
  const grain = new Uint8Array(width * height).map(() => 225 + nextIntegerBelow(stream, 20));
  const layer = { input: Buffer.from(grain), raw: { width, height, channels: 1 }, blend: 'multiply' } as const;
  const photo = await sharp(sheet).linear(0.8, 40).toBuffer();
  const parsedMaze = await readMaze(await sharp(photo).composite([layer]).jpeg().toBuffer());
  expect([parsedMaze.maze.cells, parsedMaze.marks]).toMatchObject([maze.cells, { start, finish }]);
  expect(parsedMaze.squares.maze.grid).toMatchObject({ width, height });
  const { path, marks } = solveReading(parsedMaze);
  expect(marks.solution).toEqual(markMaze(maze, { start, finish, solution: true }).solution);
  const { data } = parsedMaze.picture.pixels;
  expect(
    path.filter(([x, y]) => Math.max(...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)) < 90),
  ).toEqual([]);
});

test('an image with wide passages and no cell grid is solved on its pixels', async () => {
  const rows = [
    '# ########',
    '#     #  #',
    '#     #  #',
    '####  #  #',
    '#        #',
    '#        #',
    '#  #######',
    '#         ',
    '#        #',
    '##########',
  ];
  const parsedMaze = await portable.readMaze(Uint8Array.of(0), { decodePicture: async () => createPixels(rows, 1) });
  expect([portable.hasGrid(parsedMaze), solveReading(parsedMaze).steps]).toEqual([false, 19]);
});

test('readMaze does not mistake a filled drawing in a notch of the maze for a wall', async () => {
  const mask = new Uint8Array(400).map((_, cell) => Number(cell % 20 > 7 || cell < 240));
  const maskedMaze = generate({ mask: { width: 20, height: 20, cells: mask }, seed: 1 });
  const renderOptions = { passage: 18, wall: 2, margin: 19, startColor: 'transparent', finishColor: 'transparent' };
  const house = '<path d="M30 410V310l65 -35 65 35V410H120V350H70V410z"/></svg>';
  const sheet = toSvg(maskedMaze, { start: 0, finish: 399, ...renderOptions }).replace('</svg>', house);
  const result = solveReading(await readMaze(Buffer.from(sheet)));
  expect(
    [result.start, result.finish].map(([x, y]) => [x, y].map((coordinate) => Math.round(coordinate / 100))),
  ).toEqual([
    [0, 0],
    [4, 4],
  ]);
});

test('solveReading orders coloured endpoint cells by colour, but reports isUnordered if they contain letters', async () => {
  const createLetteredCellSvg = (x: number, color: string, letterPath: string) =>
    `<path d="M${x} 21h18v18h-18z" fill="${color}"/><path d="M${x + 12} 25${letterPath}" fill="none" stroke="black"/>`;
  const solveWithLetters = async (firstLetterPath: string, secondLetterPath: string) =>
    solveReading(
      await readMaze(
        await renderClosedMaze(
          createLetteredCellSvg(21, 'red', firstLetterPath) + createLetteredCellSvg(221, 'lime', secondLetterPath),
        ),
      ),
    );
  expect(await solveWithLetters('', '')).toMatchObject({ marks: { start: 10, finish: 0 }, isUnordered: false });
  expect(await solveWithLetters('h-6v5h6v5h-6', 'h-6v10h6m-6 -5h5')).toMatchObject({
    solvable: true,
    isUnordered: true,
  });
});
