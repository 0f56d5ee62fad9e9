import { describe, expect, test } from 'vitest';
import { collectChunks } from '../../../src/core/utils/bytes.js';
import { planBook, readNames, toBytes, toPng, writeBook, writeSheets } from '../../../src/formats/node.js';
import { generate, markMaze, toBlocks } from '../../../src/index.js';
import { readPng } from '../../support/bitmaps.js';
import { hasPdfReaders, readPdf } from '../../support/pdfs.js';

async function renderWorksheet(options, renderOptions = {}) {
  const maze = generate({ ...options, seed: 1 });
  return {
    maze,
    pdf: readPdf(await toBytes('pdf', maze, { ...markMaze(maze, renderOptions), ...renderOptions } as never)),
  };
}

describe.skipIf(!hasPdfReaders)('worksheets', () => {
  test('a sheet has its name line, title and caption inside the margins, in embedded fonts', async () => {
    const { pdf } = await renderWorksheet({}, { title: 'Friday', caption: 'Use a <pencil>', nameLine: true });
    expect(pdf.texts).toEqual(['Name Friday Use a <pencil>']);
    for (const font of pdf.fonts) expect(font).toMatch(/Vazirmatn.* yes +yes +yes/);
    const { left, top, right, bottom } = pdf.measureMargins(1);
    expect(Math.min(left, top, right, bottom)).toBeGreaterThanOrEqual(35);
  });

  test.each([
    [{ spell: 'CAT' }, 'en', 'Find the way that spells CAT.'],
    [{ spell: 'İşıq' }, 'az', 'yolu tap: İşıq'],
    [{ countBy: 7 }, 'de', '7, 14, 21'],
    [{ spell: 'کتاب' }, 'ur', ''],
  ])('a sheet with %o prints the instruction and every label', async (options, lang, expectedInstruction) => {
    const { maze, pdf } = await renderWorksheet(options, { lang });
    expect(pdf.texts[0]).toContain(expectedInstruction);
    const printedWords = pdf.listWords(1).map(({ text }) => text);
    const labels = (maze.labels ?? []).map(({ text }) => text);
    expect(printedWords.slice().sort()).toEqual(expect.arrayContaining(labels));
  });

  test('writeSheets writes distinct sheets, followed by their answers in the same order', async () => {
    const options = { count: 12, width: 3, seed: 1, solution: true, nameLine: true };
    const pdf = readPdf(await collectChunks(writeSheets(options)));
    const sheetNumbers = Array.from({ length: 12 }, (_, index) => index + 1);
    expect(pdf.texts).toEqual([
      ...sheetNumbers.map((sheetNumber) => `Name ${sheetNumber}`),
      ...sheetNumbers.map((sheetNumber) => `Answer Answer ${sheetNumber}`),
    ]);
    const getWallStrokes = (page) =>
      pdf.listStrokes(page).filter(({ width, color }) => width > 1 && color === 'rgb(0%,0%,0%)');
    const sheets = sheetNumbers.map((page) => JSON.stringify(getWallStrokes(page)));
    expect(new Set(sheets).size).toBe(12);
    expect(sheetNumbers.map((page) => JSON.stringify(getWallStrokes(12 + page)))).toEqual(sheets);
    expect(pdf.listStrokes(1).filter(({ color }) => color !== 'rgb(0%,0%,0%)')).toEqual([]);
    expect(pdf.listStrokes(13).filter(({ color }) => color !== 'rgb(0%,0%,0%)')).toHaveLength(1);
  });

  test.each([{ spell: 'CAT' }, { countBy: 7 }])(
    'writeSheets gives name-shaped mazes cells that are large enough for %o',
    async (labelOptions) => {
      const pdf = readPdf(await collectChunks(writeSheets({ names: ['Olivia', 'İpek'], ...labelOptions, seed: 1 })));
      expect(pdf.texts).toEqual(Array(2).fill(expect.stringMatching(/spells CAT|Count by 7s/)));
    },
  );

  test('writeSheets fits the spell labels into mazes shaped as long names', async () => {
    const names = ['Christopher', 'Alexandria-Rose'];
    const pdf = readPdf(await collectChunks(writeSheets({ names, spell: 'CAT', nameLine: true, seed: 1 })));
    expect(pdf.texts).toEqual(Array(2).fill(expect.stringMatching(/spells CAT/)));
  });

  test('writeSheets writes different sheets for duplicate names', async () => {
    const pdf = readPdf(await collectChunks(writeSheets({ names: ['Ela', 'Ela'], seed: 1 })));
    expect(pdf.texts).toEqual(['1', '2']);
    expect(pdf.listStrokes(1)).not.toEqual(pdf.listStrokes(2));
  });
});

test.each([
  [{ count: 30, width: 2 }, /count \(30\) exceeds the number of distinct mazes .*\(4\)/],
  [{ names: ['Ann', '민준'] }, /names has 1 unusable entry:\n- "민준" contains the unsupported character "민"/],
  [
    { names: ['Christopher'], countBy: 7, paper: 'a5' },
    /\n- "Christopher" cannot be used because countBy requires larger cells than the text "Christopher" has/,
  ],
  [{ names: ['민준', '李明'] }, /^names has 2 unusable entries:\n- "민준" contains .*\n- "李明" contains /],
  [{ names: ['Ann'], count: 2 }, /cannot be combined/],
  [{ count: 2, countBy: 7, width: 60 }, /too many cells to print with labels/],
])('writeSheets rejects %o before the first chunk', async (options, expectedMessage) => {
  await expect(writeSheets({ ...options, seed: 1 }).next()).rejects.toThrow(expectedMessage);
});

test('toPng draws labels as the png format does', async () => {
  const maze = generate({ spell: 'CAT', seed: 1 });
  expect(await toPng(maze)).toEqual(await toBytes('png', maze));
});

test('png has foreground pixels inside exactly the labelled cells', async () => {
  const maze = generate({ spell: 'İəب', seed: 1 });
  const { at: getPixel } = readPng(Buffer.from(await toBytes('png', maze, { passage: 38, wall: 2, margin: 0 })));
  const hasForegroundPixel = (cell) => {
    const [left, top] = [cell % maze.grid.width, Math.floor(cell / maze.grid.width)].map(
      (coordinate) => 40 * coordinate + 6,
    );
    return Array.from({ length: 900 }).some(
      (_, index) => getPixel(left + (index % 30), top + Math.floor(index / 30)) !== '#ffffff',
    );
  };
  expect([...maze.cells.keys()].filter(hasForegroundPixel)).toEqual(maze.labels?.map(({ cell }) => cell));
});

test.each(['gif', 'dxf', 'stl', 'pbm', 'tmj', 'map'] as const)('%s rejects a maze with labels', async (format) => {
  await expect(toBytes(format, generate({ spell: 'CAT' }))).rejects.toMatchObject({ code: 'no-labels-in-format' });
});

test.each([
  'Zoë\nİpek Su\n',
  '\uFEFF"Zoë"\r\n\r\n İpek\u00a0Su ,\r\n',
  'Class 2b;;\nNo.;Surname;First name\n1;Ray, Jr.;Zoë\n2;Kaya;İpek Su\n;;\n',
  '-----\nNote,Name\nshy; new,Zoë\n,İpek Su',
  'sep=,\n1,Zoë\n2,İpek Su',
  Buffer.from('\uFEFFName\tAge\r\nZoë\t7\r\nİpek Su\t8\r\n', 'utf16le'),
])('readNames parses %j', async (file) => {
  expect(await readNames(Buffer.from(file))).toEqual(['Zoë', 'İpek Su']);
});

test.each([
  [Buffer.from('Ann\nZoë\n', 'latin1'), /line 2 is not UTF-8/],
  ['Ray, Zoë\nKaya, İpek\n', /Columns: 1 \("Ray", "Kaya"\); 2 \("Zoë", "İpek"\)/],
  ['Name,Age\nAnn,7\n,8\n', /line 3 has no name/],
  ['\n', /at least one name, got none/],
])('readNames rejects %j and reports the cause', async (file, expectedMessage) => {
  await expect(readNames(file)).rejects.toThrow(expectedMessage);
});

test('toBlocks names the blocks format when it rejects a masked maze with labels', () => {
  expect(() => toBlocks(generate({ spell: 'CAT', mask: 'heart', seed: 1 }))).toThrow(
    /^cell labels .* are not supported in blocks/,
  );
});

test('a book rejects the spell option', async () => {
  const writeLabelledBook = async () => collectChunks(writeBook(planBook({ count: 1, spell: 'CAT' })));
  await expect(writeLabelledBook()).rejects.toThrow(/book/);
});
