import { describe, expect, test } from 'vitest';
import { markReading, measureReading, readMaze, solveReading } from '../../../src/formats/node.js';
import { edgeOf, toBlocks, toJson, toText } from '../../../src/index.js';
import { SMALL_MAZE } from '../../support/mazes.js';

const joinLines = (...rows: string[]) => `${rows.join('\n')}\n`;
const solveText = async (text: string, options = {}) => solveReading(await readMaze(text), options);
const createMovingAiMap = (...rows: string[]) =>
  joinLines('type octile', `height ${rows.length}`, `width ${rows[0].length}`, 'map', ...rows);

// `[name, text, steps]`. Every text encodes the 3x2 test maze. `steps` is the solution length, if the text has
// endpoints.
const TEXT_FORMATS: [string, string, number?][] = [
  ['toText output', toText(SMALL_MAZE, { start: 0, finish: 2 }), 4],
  ['toBlocks output', toBlocks(SMALL_MAZE, { solution: [0, 1, 4, 5, 2] }), 8],
  ['marks in the border', joinLines('#######', 'S   # E', '### # #', '#     #', '#######'), 10],
  ['two gaps', joinLines('# #####', '#   #  ', '### # #', '#     #', '#######'), 10],
  [
    'spaces between the tiles',
    joinLines('# # # # # # #', 'S       #   E', '# # #   #   #', '#           #', '# # # # # # #'),
    10,
  ],
  ['digits', joinLines('1011111', '1000100', '1110101', '1000001', '1111111'), 10],
  [
    'digits with 0 for wall',
    joinLines('0 1 0 0 0 0 0', '0 1 1 1 0 1 1', '0 0 0 1 0 1 0', '0 1 1 1 1 1 0', '0 0 0 0 0 0 0'),
    10,
  ],
  [
    'lists',
    joinLines(
      '[[1, 0, 1, 1, 1, 1, 1],',
      ' [1, 0, 0, 0, 1, 0, 0],',
      ' [1, 1, 1, 0, 1, 0, 1],',
      ' [1, 0, 0, 0, 0, 0, 1],',
      ' [1, 1, 1, 1, 1, 1, 1]]',
    ),
    10,
  ],
  ['an existing route', joinLines('#######', 'S+++#*G', '###+#*#', '#  ***#', '#######'), 10],
  [
    'double full blocks',
    joinLines('██████████████', '██S     ██F ██', '██████  ██  ██', '██          ██', '██████████████'),
    12,
  ],
  [
    'wide corridors',
    joinLines('#S########', '#.....#..#', '#.....#..#', '####..#..G', ...Array(2).fill('#........#'), '##########'),
    13,
  ],
  ['o posts', joinLines('o---o---o---o', '| S     | G |', 'o---o   o   o', '|           |', 'o---o---o---o'), 4],
  ['cells one wide', joinLines('+ +-+ +', '|   | |', '+-+ + +', '|     |', '+-+-+-+'), 4],
  ['cells two wide', joinLines('+--+--+--+', 'S     |  E', '+--+  +  +', '|        |', '+--+--+--+'), 4],
  [
    'tall cells',
    joinLines('+--+--+--+', '|S    |E |', '|     |  |', '+--+  +  +', '|        |', '|        |', '+--+--+--+'),
    4,
  ],
  ['underscores', joinLines(' _____', '|_  | |', '|_____|')],
  ['a map without two borders', createMovingAiMap('@@@@@@', '@S.GT.', '@@O.@.', '@.....')],
];

const TEXT_VARIATIONS: [string, (text: string) => string][] = [
  ['unchanged', (text) => text],
  ['with CRLF and a byte-order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['with trailing whitespace removed', (text) => text.replace(/ +$/gm, '').trimEnd()],
  ['with trailing whitespace added', (text) => text.replaceAll('\n', '   \n')],
  ['indented', (text) => text.replace(/^/gm, '\t  ')],
  [
    'under a title',
    (text) => `\n# Maze #1 of 20 - a 3X2 one\n--------------------------------\n${text}\nSee you | S. E.\n\n`,
  ],
  ['in a code fence', (text) => `\`\`\`text\n${text}\`\`\`\n`],
  ['in lower case', (text) => text.replace(/[SEFG]/g, (mark) => mark.toLowerCase())],
  ['with no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
];

describe.each(TEXT_FORMATS)('%s', (_, text, steps) => {
  test.each(TEXT_VARIATIONS)('is parsed as the same maze %s', async (_, applyVariation) => {
    const parsedMaze = await readMaze(Buffer.from(applyVariation(text)));
    expect({ ...parsedMaze.maze, settings: undefined }).toEqual(SMALL_MAZE);
    expect(solveReading(parsedMaze)).toEqual(await solveText(text));
    expect(solveReading(parsedMaze)).toMatchObject(steps ? { steps, isSuggested: false } : { isSuggested: true });
    if (steps) expect(parsedMaze.marks).toMatchObject({ start: 0, finish: 2 });
  });
});

test('a drawing that lacks two borders is parsed, but needs explicit endpoints because of its extra gap', async () => {
  const text = joinLines('+--+--+--+', '|S    |E', '+--+  +  +', '|');
  expect((await readMaze(text)).maze.cells).toEqual(SMALL_MAZE.cells);
  await expect(solveText(text)).rejects.toThrow('gap at 2,1');
  expect((await solveText(text, { start: [0, 0], finish: [2, 0] })).steps).toBe(4);
});

test('a gap at a corner keeps its side, also after a JSON round trip', async () => {
  const text = joinLines('# #####', '#S  #F#', '### # #', '#     #', '#######').replace('F#', 'F ');
  const { maze, marks } = await readMaze(text);
  for (const candidate of [maze, (await readMaze(toJson(maze, marks))).maze]) {
    expect(edgeOf(candidate).gaps(marks.start, marks.finish)).toEqual({ start: 0, finish: 1 });
    expect(toBlocks(candidate, marks)).toBe(text);
  }
});

test('the solution ends at the nearest reachable goal', async () => {
  const text = joinLines('+-+-+-+-+-+-+', '|G|S     G G|', '+-+ +-+-+-+-+', '|G          |', '+-+-+-+-+-+-+');
  expect(await solveText(text)).toMatchObject({ steps: 2, finish: [0, 1] });
  expect(markReading(await readMaze(text), { start: [3, 0] })).toEqual({ start: 3, finish: 4 });
});

test('a solution never passes outside the maze', async () => {
  expect(await solveText(joinLines('# ### #', '# # # #', '#######'))).toMatchObject({
    solvable: false,
    steps: null,
    path: [],
  });
  const indentedText = joinLines('  #########', '   S  #  F ', '  # ##### #', '  #   #   #', '  #########');
  const raggedText = joinLines('   ####', '   S  ###', '   ## # #', '#### ## #', 'E       #', '#########');
  expect((await solveText(indentedText)).solvable).toBe(false);
  expect((await solveText(raggedText)).solvable).toBe(false);
});

test('a layout without a cell lattice is solved and drawn tile by tile', async () => {
  const parsedMaze = await readMaze(joinLines('## ###', '#    #', '# ## #', '#  # #', '#### #'));
  const { steps, marks } = solveReading(parsedMaze);
  expect([parsedMaze.hasCells, steps]).toEqual([false, 6]);
  expect(toText(parsedMaze.maze, marks)).toMatch(/S.*•.*F/s);
});

test('measureReading locates a loop and an unreachable cell in cell and file coordinates', async () => {
  const metrics = measureReading(
    await readMaze(joinLines('#########', '# #     #', '### # ###', '#       #', '#########')),
  );
  expect(metrics).toMatchObject({ perfect: false, loops: 1, regions: 2, loopAt: [2, 1], cutOffAt: [0, 0] });
  expect(metrics.inFile).toEqual({ loopAt: [5, 3], cutOffAt: [1, 1] });
});

test('a sealed room is a second region, whether its floor is dots or spaces', async () => {
  const text = joinLines('#########', '#...#...#', '#...###.#', '#...#...#', '#########');
  expect(measureReading(await readMaze(text))).toMatchObject({ cells: 8, regions: 2 });
  expect(measureReading(await readMaze(text.replaceAll('.', ' ')))).toMatchObject({ cells: 8, regions: 2 });
});

test('readMaze errors have structured details', async () => {
  await expect(readMaze('#####\n#S S#\n#####')).rejects.toMatchObject({
    details: { cause: 'two-starts', line: 2, column: 4 },
  });
  await expect(readMaze(' ')).rejects.toMatchObject({ code: 'bad-file', details: { cause: 'empty' } });
});

test('an endpoint in a wall or outside the maze is rejected with its coordinates', async () => {
  await expect(solveText(toBlocks(SMALL_MAZE), { start: [2, 2] })).rejects.toThrow(
    'start (2,2) must be on the floor, but is inside a wall',
  );
  await expect(solveText(toBlocks(SMALL_MAZE), { finish: [7, 1] })).rejects.toThrow('finish (7,1) is outside the maze');
  await expect(solveText(toText(SMALL_MAZE), { finish: [3, 1] })).rejects.toThrow('finish (3,1) is outside the maze');
});

test('suggested endpoints are connected even if a corner cell is sealed', async () => {
  expect((await solveText(joinLines('+-+-+-+', '| |   |', '+-+-+-+'))).steps).toBe(1);
});

test.each([
  [joinLines('Title', '  #####', '  # ? #', '  #####'), /line 3, column 5: "\?" is neither wall/],
  [joinLines('##?##', '#   #', '#####'), /line 1, column 3/],
  [joinLines('#####', '#\t#', '#####'), /line 2, column 2: a tab/],
  [joinLines('#####', '#S S#', '#####'), /line 2, column 4: the maze has a second start/],
  [joinLines('  S', '# ###', '#   #', '### #'), /line 1, column 3: mark "S" is outside/],
  [`${toBlocks(SMALL_MAZE)}\n${toBlocks(SMALL_MAZE)}`, /line 6, column 1: a blank line/],
  [`${toText(SMALL_MAZE)}\n${toText(SMALL_MAZE)}`, /line 6, column 1: a blank line/],
  [
    toBlocks(SMALL_MAZE).slice(0, -5),
    /line 5, column 4: expected 7 characters in the last row, got 3: is the file truncated/,
  ],
  [
    toBlocks(SMALL_MAZE).replace('#     #', '#      #'),
    /line 4, column 8: expected 7 characters as in the other rows, got 8/,
  ],
  [joinLines('+---+---+---+', '|     |     |', '+---+---+---+'), /line 2, column 7: "\|" is not aligned/],
  [joinLines('+---+- -+', '|       |', '+---+---+'), /line 1, column 7: .* partly drawn/],
  [
    joinLines('+---+---+', '|   |   |', '+   +   +', '|       |', '+---+'),
    /line 5, column 6: expected 9 characters in the last row, got 5: is the file truncated/,
  ],
  [createMovingAiMap('@@@', '@.?'), /line 6, column 3/],
  [createMovingAiMap('@@@', '@.'), /line 6, column 3: .* 3 characters per row, got 2/],
  [createMovingAiMap('@@@', '@..').replace('height 2', 'height 9000'), /header states 9000 rows, got 2/],
  [createMovingAiMap('@@@', '@..').replace('width 3', 'width 4000000000'), /exceeds the limit of 134217728/],
  [joinLines('#'.repeat(9000), ...Array(9000).fill('#')), /line lengths vary too much/],
  ['\n'.repeat(2 ** 22).concat('#'), /exceeds the limit of 4194304 lines/],
  [joinLines('###', '###'), /must have at least one floor tile/],
  ['Dear diary,\nno maze today.', /no maze was found/],
])('readMaze rejects malformed file %# with its position or cause', async (text, message) => {
  await expect(readMaze(text)).rejects.toThrow(message);
});

test('readMaze parses a single-line nested array, and rejects ambiguous digits and multiple JSON mazes', async () => {
  expect(
    (await solveText('[[1,0,1,1,1,1,1],[1,0,0,0,1,0,0],[1,1,1,0,1,0,1],[1,0,0,0,0,0,1],[1,1,1,1,1,1,1]]')).steps,
  ).toBe(10);
  await expect(readMaze(joinLines('1010', '0101', '1010', '0101'))).rejects.toThrow(
    /either "0" or "1" could be the wall|either "1" or "0"/,
  );
  await expect(readMaze(toJson(SMALL_MAZE).repeat(2))).rejects.toThrow(/2 mazes.*the option index,/);
});
