import { describe, expect, test } from 'vitest';
import { collectChunks } from '../../../src/core/utils/bytes.js';
import {
  fitToAge,
  getAgeSizing,
  planBook,
  streamMaze,
  textMask,
  toBytes,
  writeSheets,
} from '../../../src/formats/node.js';
import { difficulties, generate } from '../../../src/index.js';
import { hasPdfReaders, readPdf } from '../../support/pdfs.js';

const countCells = ({ cells, mask }) => mask?.filter(Boolean).length ?? cells.length;

describe('getAgeSizing', () => {
  test.each([4, 6, 9, 12, 'adult'] as const)('age %s has about the cell count of a book with one puzzle', (age) => {
    const [{ maze }] = planBook({ age, count: 1, grid: 'square', seed: 1 }).puzzles;
    const ratio = getAgeSizing({ age }).cellCount / maze.cells.length;
    expect(ratio).toBeGreaterThan(0.8);
    expect(ratio).toBeLessThan(1.25);
  });

  test('passages narrow with age, and widen with the paper', () => {
    const passages = [3, 5, 7, 10, 14].map((age) => getAgeSizing({ age }).passage);
    expect(passages).toEqual(passages.toSorted((a, b) => b - a));
    expect(getAgeSizing({ age: 6, paper: 'a3' }).passage).toBeGreaterThan(1.3 * getAgeSizing({ age: 6 }).passage);
  });

  test.each([4, 6, 10])('at age %d the default level keeps the size, and harder levels do not shrink it', (age) => {
    const sizing = getAgeSizing({ age });
    expect(getAgeSizing({ age, difficulty: sizing.difficulty })).toEqual(sizing);
    const cellCounts = difficulties.map((difficulty) => getAgeSizing({ age, difficulty }).cellCount);
    expect(cellCounts).toEqual(cellCounts.toSorted((a, b) => a - b));
  });

  test('rejects a missing age, and a margin that leaves no space', () => {
    expect(() => getAgeSizing({})).toThrow('age is required');
    expect(() => getAgeSizing({ age: 6, margin: '100mm' })).toThrow('margin 100mm leaves too little space');
  });
});

describe('fitToAge', () => {
  test.each([{}, { grid: 'hex' }, { grid: 'circle' }, { mask: 'heart' }, { spell: 'cat' }] as const)(
    '%o gets about the cell count of the age',
    async (options) => {
      const ratio =
        countCells(generate(await fitToAge({ ...options, age: 6, seed: 1 }))) / getAgeSizing({ age: 6 }).cellCount;
      expect(ratio).toBeGreaterThan(0.7);
      expect(ratio).toBeLessThan(1.4);
    },
  );

  test('keeps explicit options', async () => {
    const options = {
      width: 7,
      height: 9,
      algorithm: 'kruskal',
      grid: 'hex',
      mask: 'disc',
      endpoints: 'center',
    } as const;
    expect(await fitToAge({ ...options, age: 6 })).toEqual(options);
  });

  test('enlarges the maze for a long word', async () => {
    const { labels } = generate(await fitToAge({ age: 3, spell: 'Schmetterling', seed: 1 }));
    expect(labels?.length).toBeGreaterThanOrEqual(13);
  });

  test('warns if a name needs smaller cells than the age suits', async () => {
    const warnings: string[] = [];
    for (const maskText of ['Al', 'Christopher'])
      await fitToAge({ age: 4, maskText }, { tell: (text) => warnings.push(text) });
    expect(warnings).toEqual([expect.stringMatching(/"Christopher" needs cells of about .* age 4 suits/)]);
  });
});

test('textMask with an age gives the same image for its own size', async () => {
  const mask = await textMask('Maximiliane Müller', { age: 7 });
  const { width, height } = mask.lettering.size;
  const { data } = await textMask('Maximiliane Müller', { age: 7, width, height });
  expect(Buffer.from(data).equals(Buffer.from(mask.data))).toBe(true);
});

describe.skipIf(!hasPdfReaders)('sheets', () => {
  test.each(['Al', 'Christopher', 'Anna-Maria', 'Nguyễn', 'Ελένη', 'Александра'])(
    '%s fills most of the page at age 4',
    async (maskText) => {
      const pdf = readPdf(await collectChunks(streamMaze('pdf', { maskText, age: 4, seed: 1 })));
      const { left, top, right, bottom } = pdf.measureMargins(1);
      expect(1 - (left + right) / 842).toBeGreaterThan(0.7);
      expect(1 - (top + bottom) / 842).toBeGreaterThan(0.7);
    },
  );

  test('a class set spells one word per name, with answer pages', async () => {
    const options = { names: ['Mia', 'Йосип'], words: ['cat', 'дом'], age: 7, solution: true, seed: 1 };
    const { texts } = readPdf(await collectChunks(writeSheets(options)));
    expect(texts.map((text) => text.match(/spells (\p{L}+)/u)?.[1])).toEqual(['cat', 'дом', 'cat', 'дом']);
  });

  test('a sheet with keys explains them, unless the caption is empty', async () => {
    const maze = generate({ keys: 2, seed: 1 });
    const readText = async (options) => readPdf(await toBytes('pdf', maze, options)).texts[0];
    expect(await readText({ caption: 'Use a pencil' })).toBe(
      'Use a pencil To pass a lock, first fetch the key with its number.',
    );
    expect(await readText({ lang: 'fr' })).toContain('cadenas');
    expect(await readText({ caption: '' })).toBe('');
  });
});

test.each([
  [{ words: ['cat'], count: 2 }, 'words cannot be combined with count'],
  [{ words: ['cat'], countBy: 2 }, 'words cannot be combined with countBy'],
  [{ words: ['cat'], names: ['Al', 'Bo'] }, 'words must have one word for each of the 2 names, got 1'],
  [{ words: ['cat', ' '] }, 'words must be a list of 1 to 1000 words'],
  [{ count: 1, age: 2 }, 'age must be adult, or an integer from 3 to 120'],
])('writeSheets rejects %o', async (options, message) => {
  await expect(async () => writeSheets(options).next()).rejects.toThrow(message);
});
