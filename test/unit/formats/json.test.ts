import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type FormatName, formats, readMaze, toBytes } from '../../../src/formats/node.js';
import { fromJson, type GridName, generate, grids, MazeError, markMaze, toJson } from '../../../src/index.js';
import { generateSampleMaze, pruneMaze, RING_MAZE, SMALL_MAZE } from '../../support/mazes.js';

const gridNames = Object.keys(grids) as GridName[];
const validJson = { format: 'mazewright', version: 1, grid: SMALL_MAZE.grid, cells: [...SMALL_MAZE.cells] };

test('toJson writes the documented fields', () => {
  expect(JSON.parse(toJson({ ...SMALL_MAZE, algorithm: 'wilson', seed: 'a' }))).toEqual({
    ...validJson,
    algorithm: 'wilson',
    seed: 'a',
  });
});

test('a maze round-trips through JSON with its mask, settings and marks', async () => {
  const largeMaze = generate({ algorithm: 'eller', width: 300, height: 410, joinOdds: 0.2, seed: '"<é>' });
  for (const maze of [
    largeMaze,
    RING_MAZE,
    ...gridNames.flatMap((grid) => [generateSampleMaze(grid), pruneMaze(generateSampleMaze(grid), 1)]),
  ]) {
    const marks = markMaze(maze, { solution: true });
    expect(await readMaze(await toBytes('json', maze, marks))).toEqual(expect.objectContaining({ maze, marks }));
  }
});

test('readMaze ignores a byte-order mark, CRLF, indentation and unknown fields in JSON', async () => {
  const text = `\ufeff${JSON.stringify({ note: 'mine', ...validJson }, null, 2).replaceAll('\n', '\r\n')}`;
  for (const fileContent of [text, Buffer.from(text), `My maze\n\`\`\`json\n${JSON.stringify(validJson)}\n\`\`\`\n`])
    expect((await readMaze(fileContent)).maze).toEqual(SMALL_MAZE);
});

test.each([
  [{ version: 4, cells: 'new' }, /version must be at most 3, got 4; .* newer Mazewright/],
  [{ format: 'other' }, /not a maze/],
  [{ cells: undefined }, /cells is missing/],
  [{ cells: [2, 12, 4, 2, 11] }, /one entry per cell \(6\), got 5/],
  [{ cells: [2, 12, 4, 2, 11, 265] }, /cells\[5\] must be an integer from 0 to 15, got 265/],
  [{ cells: [2, 12, 4, 2, 11, 8] }, /disagree: cell 2 \(2,0\) is open to cell 5/],
  [{ cells: [3, 12, 4, 2, 11, 9] }, /cell 0 \(0,0\) has an open side that leads to no cell/],
  [{ mask: [0, 1, 1, 1, 1, 1] }, /cell 0 .* leads to no cell/],
  [{ mask: [0, 0, 0, 0, 0, 0] }, /mask must include at least one cell/],
  [{ grid: { type: 'square', width: 1e6, height: 1e6 } }, /exceeds the limit of 268435456 cells/],
  [{ grid: { type: 'square', width: 16000, height: 16000 } }, /one entry per cell \(256000000\), got 6/],
  [{ grid: { type: 'square', width: 2.5, height: 2 } }, /width must be an integer/],
  [{ grid: { type: 'constructor', width: 3, height: 2 } }, /grid must be one of/],
  [{ start: 6 }, /start must be the index of a cell/],
  [{ solution: [0, 3] }, /no passage connects cells 0 and 3/],
  [{ solution: [0, 1], finish: 5 }, /leads from cell 0 to 1/],
])('readMaze rejects JSON with %j and reports the cause', async (overrides, message) => {
  await expect(readMaze(JSON.stringify({ ...validJson, ...overrides }))).rejects.toThrow(message);
});

test.each([
  ['', /empty/],
  [JSON.stringify(validJson).slice(0, -9), /JSON is invalid or truncated/],
  [Buffer.from(JSON.stringify(validJson), 'utf16le'), /save it as .*UTF-8/],
  [
    JSON.stringify(validJson).replace('[2,', `[${'['.repeat(1e5)}${']'.repeat(1e5)},`),
    /nesting depth exceeds the limit of 64/,
  ],
])('readMaze rejects malformed file %# and reports the cause', async (text, message) => {
  await expect(readMaze(text)).rejects.toThrow(message);
});

test('readMaze of corrupted JSON returns a renderable maze or throws a MazeError', async () => {
  const validRingJson = JSON.parse(toJson({ ...RING_MAZE, seed: 'a', settings: { joinOdds: 1 } }, { solution: true }));
  const propertyPaths = [
    ...Object.keys(validRingJson).map((key) => [key]),
    ['grid', 'type'],
    ['grid', 'width'],
    ['cells', 1],
    ['mask', 3],
    ['solution', 0],
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...propertyPaths),
      fc.oneof(fc.nat(20), fc.jsonValue({ maxDepth: 2 })),
      async ([key, nestedKey], value) => {
        const corruptedJson = structuredClone(validRingJson);
        if (nestedKey === undefined) corruptedJson[key] = value;
        else corruptedJson[key][nestedKey] = value;
        await readMaze(JSON.stringify(corruptedJson)).then(
          async ({ maze, marks }) => expect((await toBytes('svg', maze, marks)).length).toBeGreaterThan(0),
          (error) => expect(error).toBeInstanceOf(MazeError),
        );
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test.each(Object.keys(formats) as FormatName[])(
  'the %s writer supports the grids and options that its registry entry lists',
  async (name) => {
    const format = formats[name];
    for (const grid of gridNames) {
      const writeAsHex = async (options: object) =>
        Buffer.from(
          await toBytes(name, generateSampleMaze(grid), { start: 0, finish: 40, seconds: 0.5, ...options }),
        ).toString('hex');
      if (!format.grids.includes(grid)) {
        await expect(writeAsHex({})).rejects.toThrow(/svg/);
        continue;
      }
      const defaultOutput = await writeAsHex({});
      expect((await writeAsHex({ wall: 5 })) !== defaultOutput).toBe(format.settings.includes('wall'));
      expect((await writeAsHex({ heat: true })) !== defaultOutput).toBe(format.settings.includes('heat'));
      if (format.showsSolution) expect(await writeAsHex({ solution: true })).not.toBe(defaultOutput);
      else
        await expect(writeAsHex({ solution: true })).rejects.toThrow(`solution is not supported by the ${name} format`);
    }
  },
);

test('a door in a tunnel is read back', () => {
  const mazes = Array.from({ length: 40 }, (_, seed) => generate({ width: 6, weave: 1, keys: 1, seed }));
  expect(mazes.some(({ locks: [{ door }] }) => [2, 12].includes(Math.abs(door[0] - door[1])))).toBe(true);
  for (const maze of mazes) expect(fromJson(toJson(maze)).locks).toEqual(maze.locks);
});
