import { zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { measureReading, readMaze, solveReading, toBytes } from '../../../src/formats/node.js';
import { generate, markMaze, toBlocks } from '../../../src/index.js';

const maze = generate({ width: 6, height: 5, seed: 3 });
const marks = { start: 8, finish: 21 };
const rows = toBlocks(maze, marks).trimEnd().split('\n');

/** Returns the maze's tiles, with `symbols` for wall, floor, start and goal in that order. */
const createTileGrid = (...symbols) => rows.map((row) => [...row].map((tile) => symbols['# SF'.indexOf(tile)]));
const formatGrid = (grid, separator = '', wrapRow = (row) => row) =>
  grid.map((row) => wrapRow(row.join(separator))).join('\n');
const digitGrid = createTileGrid(1, 0, 2, 3);

function createNpy(descr: string, isFortran: boolean, data: ArrayBufferView) {
  const header = `{'descr': '${descr}', 'fortran_order': ${isFortran ? 'True' : 'False'}, 'shape': (11, 13), }`;
  return Buffer.concat([
    Buffer.from(`\x93NUMPY\x01\0\x76\0${header.padEnd(117)}\n`, 'latin1'),
    Buffer.from(data.buffer),
  ]);
}

const createTmx = (data: string) =>
  `<?xml version="1.0"?>\n<map width="13" height="11" tilewidth="8" tileheight="8"><layer name="a">${data}</layer></map>`;

test.each([
  ['A and B', formatGrid(createTileGrid('#', ' ', 'A', 'B'))],
  ['Pac-Man', formatGrid(createTileGrid('%', ' ', 'P', '.'))],
  ['letters', formatGrid(createTileGrid('w', 'c', 's', 'e'))],
  ['stars', formatGrid(createTileGrid('*', ' ', '1', '2'))],
  ['emoji', formatGrid(createTileGrid('🧱', '⬜️', '🐭', '🧀'))],
  ['a size line', `13 11\n${formatGrid(createTileGrid('#', '-', 'S', 'E'))}`],
  ['bare digits', `11\n${formatGrid(createTileGrid(0, 1, 'S', 'G'))}`],
  ['commas', formatGrid(digitGrid, ',')],
  ['semicolons, a title and empty cells', `My maze;;;\n${formatGrid(createTileGrid('x', '', 'S', 'F'), ';')}`],
  ['an empty row', formatGrid(digitGrid, ',').replace('\n', '\n,,,\n')],
  ['tabs', formatGrid(digitGrid, '\t')],
  ['quoted cells', formatGrid(createTileGrid('"1"', '"0"', '"S"', '"F"'), ',')],
  ['savetxt', formatGrid(createTileGrid('1.000e+00', '0.000e+00', '2.000e+00', '3.000e+00'), ' ')],
  ['negative numbers', formatGrid(createTileGrid('-1', ' 0', ' 2', ' 3'), ' ')],
  ['true and false', formatGrid(createTileGrid('true', 'false', 'S', 'F'), ' ')],
  ['grey levels', formatGrid(createTileGrid(0, 255, 2, 3), ' ')],
  ['stars for walls and a dot for the goal', formatGrid(createTileGrid('*', 0, 'P', '.'))],
  ['a matrix', `M = [${digitGrid.map((row) => row.join(' ')).join(';\n')}];`],
  ['a name in json', JSON.stringify({ maze: digitGrid })],
  ['strings in braces', `{${rows.map((row) => `"${row}"`).join(',\n')}}`],
  ['a named list', `maze = np.array([${formatGrid(digitGrid, ', ', (row) => `[${row}],`)}])`],
  ['a C array', `int maze[11][13] = {\n${formatGrid(digitGrid, ',', (row) => `  {${row}}, // a row`)}\n};`],
  ['json of words', JSON.stringify(createTileGrid('wall', 'path', 'start', 'zgoal'), null, 1)],
  ['lists of characters', formatGrid(createTileGrid("'#'", "' '", "'S'", "'E'"), ', ', (row) => `[${row}]`)],
  ['a list of strings', `const level = [\n${rows.map((row) => `  "${row}",`).join('\n')}\n];`],
  ['npy', createNpy('<i8', false, BigInt64Array.from(digitGrid.flat(), BigInt))],
  [
    'npy by columns',
    createNpy('<f4', true, Float32Array.from(digitGrid[0].flatMap((_, x) => digitGrid.map((row) => row[x])))),
  ],
  [
    'tmx',
    createTmx(
      `<data encoding="base64" compression="zlib">${Buffer.from(zlibSync(new Uint8Array(Uint32Array.from(digitGrid.flat()).buffer))).toString('base64')}</data>`,
    ),
  ],
])('readMaze parses the cells and endpoints of a grid with %s', async (_, file) => {
  const parsedMaze = await readMaze(Buffer.from(file));
  expect([parsedMaze.maze.cells, parsedMaze.marks]).toEqual([maze.cells, marks]);
});

test.each(['tmx', 'tmj', 'map'])('the %s format round-trips with a margin', async (format) => {
  const endpoints = markMaze(maze, { endpoints: true });
  const parsedMaze = await readMaze(await toBytes(format, maze, { ...endpoints, margin: 1, passage: 2 }));
  expect([parsedMaze.maze.cells, parsedMaze.marks]).toEqual([maze.cells, endpoints]);
});

test.each([
  [1, 0],
  [0, 1],
])(
  'without a border, %i is the wall if that forms a maze, and the endpoints are opposite corners',
  async (wall, floor) => {
    const borderlessRows = createTileGrid(wall, floor, floor, floor)
      .slice(1, -1)
      .map((row) => row.slice(1, -1));
    const parsedMaze = await readMaze(formatGrid(borderlessRows, ','));
    expect(parsedMaze.maze.cells).toEqual(maze.cells);
    expect(solveReading(parsedMaze)).toMatchObject({ start: [0, 0], finish: [10, 8] });
  },
);

test('an ambiguous wall symbol is reported with both candidates, and the symbol options resolve it', async () => {
  const stripes = 'aab\naab\naab\n'.replaceAll('aab', 'aaabbb');
  await expect(readMaze(stripes)).rejects.toThrow(
    /either "a" or "b" could be the wall.*with wallSymbol, floorSymbol, startSymbol and goalSymbol$/,
  );
  expect((await readMaze(stripes, {}, { wallSymbol: 'b' })).squares.maze.mask.join('')).toBe('111000'.repeat(3));
  const strayCharacterText = formatGrid(createTileGrid('#', '.', 'q', 'k')).replace('.', '?');
  await expect(readMaze(strayCharacterText)).rejects.toMatchObject({ details: { cause: 'stray-character' } });
  const symbols = { floorSymbol: '.,?', startSymbol: 'q', goalSymbol: 'k' };
  expect((await readMaze(strayCharacterText, {}, symbols)).marks).toEqual(marks);
  await expect(readMaze(strayCharacterText, {}, { wallSymbol: '1' })).rejects.toThrow(
    'wallSymbol "1" does not occur in the grid',
  );
  await expect(readMaze(await toBytes('pbm', maze), {}, symbols)).rejects.toThrow(
    /floorSymbol applies only to a grid of symbols/,
  );
});

test.each([
  ['a short first row', formatGrid(digitGrid, ',').slice(2)],
  ['a short last row', formatGrid(digitGrid, ',').slice(0, -22)],
  ['a lost bracket', formatGrid(digitGrid, ', ', (row) => `[${row}],`).slice(0, -2)],
  [
    'a lost quote',
    rows
      .map((row) => `"${row}",`)
      .join('\n')
      .slice(0, -2),
  ],
])('a grid with %s is rejected instead of losing the row', async (_, text) => {
  await expect(readMaze(text)).rejects.toMatchObject({ details: { cause: expect.stringMatching(/ragged|cut-off/) } });
});

test('readMaze parses hexadecimal wall masks followed by a start and a goal', async () => {
  const hex = [...maze.cells].map((sides) => (15 - sides).toString(16).toUpperCase()).join('');
  const parsedMaze = await readMaze(`${hex.match(/.{6}/g).join('\n')}\n\n2,1\n3,3\nESSW\n`);
  expect([parsedMaze.maze.cells, parsedMaze.marks]).toEqual([maze.cells, marks]);
});

test('a micromouse file starts at the bottom left and has the four centre cells as goals', async () => {
  const contestMaze = generate({ width: 16, seed: 1 });
  const walls = Uint8Array.from(
    { length: 256 },
    (_, index) => 15 - contestMaze.cells[16 * (15 - (index & 15)) + (index >> 4)],
  );
  const lines = [...walls].map((bits, index) =>
    [index >> 4, index & 15, ...[0, 1, 2, 3].map((side) => (bits >> side) & 1)].join(' '),
  );
  for (const file of [walls, lines.join('\r\n')]) {
    const { maze: read, squares } = await readMaze(file);
    expect([read.cells, squares.start, squares.goals]).toEqual([contestMaze.cells, 240, [119, 120, 135, 136]]);
  }
  await expect(readMaze(lines.slice(0, -3).join('\n'))).rejects.toThrow(/got 253 lines: is the file truncated/);
});

test.each(['disc', 'heart', 'star', 'triangle', 'hexagon'])(
  'a maze with an inverted %s mask round-trips through text and blocks',
  async (mask) => {
    for (let width = 12; width <= 30; width += 2) {
      const maskedMaze = generate({ mask, invert: true, width, seed: width });
      const cellCount = maskedMaze.mask.filter(Boolean).length;
      for (const format of ['text', 'blocks']) {
        const parsedMaze = await readMaze(await toBytes(format, maskedMaze, markMaze(maskedMaze, { endpoints: true })));
        expect([width, measureReading(parsedMaze)]).toMatchObject([width, { cells: cellCount, perfect: true }]);
      }
    }
  },
);

test('wall and floor are not swapped in a borderless grid whose walls rarely touch the edge', async () => {
  const borderlessRows = ['S0000000000', '01111111110', '00000001000', '01111101110', '0000000001G'].join('\n');
  expect(solveReading(await readMaze(borderlessRows))).toMatchObject({ steps: 14, assumptions: { wallSymbol: '1' } });
});

test('wall and floor are not swapped in a two-symbol grid, unless the swapped grid is also a closed maze', async () => {
  for (let seed = 0; seed < 300; seed++) {
    const expectedMaze = generate({ width: 3 + (seed % 6), height: 3 + (seed % 4), seed, braid: seed % 3 ? 0 : 0.4 });
    const rows = toBlocks(expectedMaze).trimEnd().split('\n');
    const borderlessRows = rows.slice(1, -1).map((row) => row.slice(1, -1));
    const [wall, floor] = ['10', '01', 'wc'][seed % 3];
    const text = borderlessRows.join('\n').replaceAll('#', wall).replaceAll(' ', floor);
    const parsedMaze = await readMaze(text).catch((error) => void expect(error.code).toMatch(/two-readings|bad-file/));
    if (!parsedMaze) continue;
    const borderTiles = text.replace(/(?<=\n.).*(?=.\n)|\n/g, '');
    const isBorderAllOnes = !/[^1]/.test(borderTiles);
    if (parsedMaze.squares.maze.mask[0] === 1) expect(parsedMaze.maze.cells, text).toEqual(expectedMaze.cells);
    else if (!isBorderAllOnes) expect(measureReading(parsedMaze).regions, text).toBe(1);
  }
});

test.each([
  ['a blocked passage or no border', '1011111\n1000101\n1111101\n1000001\n1111101'],
  ['marks in the corners', 'S0111\n10101\n1111E'],
  ['too few walls', '__7\n__|\n*_7'],
])('a grid with %s is rejected as ambiguous', async (_, text) => {
  await expect(readMaze(text)).rejects.toMatchObject({ code: 'two-readings' });
});

test('readMaze finds a nested array in source code, and rejects two arrays or an unparsable one', async () => {
  const list = "{\n{'1','1','1','1'}, // top\n{'S','0','0','1'},\n{'1','1','0','G'},\n{'1','1','1','1'}};\n";
  const otherCode =
    'int[][] steps = {{0, 1}, {1, 0}};\nvoid solve(int row, int column, int depth) { visit(row, column); }\n';
  const createProgram = (lists) =>
    `import java.util.Queue;\nclass Solver {\nchar[][] map = ${lists}${otherCode.repeat(5)}}`;
  expect(solveReading(await readMaze(createProgram(list), {}, { wallSymbol: '1' }))).toMatchObject({
    start: [0, 1],
    finish: [3, 2],
    steps: 4,
  });
  const twoMazeProgram = createProgram(`${list}char[][] other = ${list}`);
  await expect(readMaze(twoMazeProgram)).rejects.toMatchObject({ details: { cause: 'several-mazes' } });
  const unparsableProgram = createProgram(list.replace("{'1','1','1','1'}}", "{'1','1','1',WALL}}"));
  await expect(readMaze(unparsableProgram)).rejects.toMatchObject({ details: { cause: 'cut-off' } });
});

test('an empty column of a table is floor where the maze has no border', async () => {
  const parsedMaze = await readMaze(',W,,,\n,W,G,W,\n,W,W,W,\n,,S,,');
  expect(parsedMaze.squares.maze.grid).toMatchObject({ width: 5, height: 4 });
  expect(solveReading(parsedMaze)).toMatchObject({ start: [2, 3], finish: [2, 1], steps: 8 });
});

test('readMaze parses a wall table with one line per cell, and a contest file with one line per column', async () => {
  const lines = [...maze.cells].map((sides, cell) => {
    const { width } = maze.grid;
    return `"(${Math.floor(cell / width) + 1}, ${(cell % width) + 1})",${[2, 8, 1, 4].map((side) => Number((sides & side) > 0))}`;
  });
  const table = ['  cell  ,E,W,N,S', ...lines.reverse()];
  expect((await readMaze(table.join('\n'))).maze.cells).toEqual(maze.cells);
  await expect(readMaze(table.slice(0, -1).join('\n'))).rejects.toMatchObject({ details: { cause: 'cut-off' } });
  const { cells } = generate({ width: 6, height: 6, seed: 1 });
  const columns = [0, 1, 2, 3, 4, 5].map((x) => [5, 4, 3, 2, 1, 0].map((y) => cells[6 * y + x]));
  const parsedMaze = await readMaze(['6', ...columns].join('\n'));
  expect([parsedMaze.maze.cells, parsedMaze.marks.start]).toEqual([cells, 30]);
});
