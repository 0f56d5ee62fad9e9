import { describe, expect, test } from 'vitest';
import { loadBuiltInTheme } from '../../../src/book/themes/built-in-themes.js';
import { type LoadedTheme, themeNames } from '../../../src/book/themes/theme.js';
import { collectChunks } from '../../../src/core/utils/bytes.js';
import {
  type BookOptions,
  bookLanguages,
  planBook,
  prepareBook,
  readTheme,
  writeBook,
} from '../../../src/formats/node.js';
import { hasPdfReaders, readPdf } from '../../support/pdfs.js';

const createPlan = async (options: BookOptions) => planBook(await prepareBook({ seed: 1, ...options }));
const mousePage = { start: '🐭', finish: '🧀', caption: 'Go.' };
const PAGE_COUNTS: Record<string, number> = { ocean: 32, space: 31, halloween: 35 };

test.each(themeNames)('theme %s has distinct pages, each with artwork and two captions per language', async (name) => {
  const { pages } = await loadBuiltInTheme(name);
  const listDuplicates = (values: unknown[]) => values.filter((value, index) => values.indexOf(value) < index);
  expect(pages.length).toBe(PAGE_COUNTS[name] ?? 50);
  expect(listDuplicates(pages.map(({ start, finish }) => `${start}${finish}`))).toEqual([]);
  expect(listDuplicates(pages.flatMap(({ shape }) => shape ?? []))).toEqual([]);
  for (const lang of Object.keys(bookLanguages)) {
    const captions = pages.flatMap(({ caption, olderCaption }) => [caption[lang], olderCaption?.[lang]]);
    expect(listDuplicates(captions)).toEqual([]);
    for (const caption of captions)
      expect(caption).toMatch(lang === 'ur' ? /^\p{sc=Arabic}.+[۔؟]$/u : /^¿?\p{Lu}.+[.?]$/u);
  }
  // Loading succeeds only if the fonts and the artwork contain every emoji of the theme.
  const { theme } = await prepareBook({ theme: name });
  const illustrationNames = (theme as LoadedTheme).pages.map(({ illustration }) => illustration?.name);
  expect(illustrationNames).not.toContain(undefined);
  expect(listDuplicates(illustrationNames)).toEqual([]);
});

test('a book of 50 silhouettes repeats no caption, and few puzzles have a frame', async () => {
  const { puzzles } = await createPlan({ age: 5, theme: 'animals', artwork: 'silhouette' });
  expect(new Set(puzzles.map(({ scene }) => scene?.caption)).size).toBe(50);
  expect(puzzles.filter(({ scene }) => !scene?.isFramed).length).toBeGreaterThan(30);
  expect(puzzles.filter(({ maze }) => maze.grid.mesh?.artwork)).toEqual([]);
});

test('the cell count increases with age, and an adult book has several grid types and weave crossings', () => {
  const plans = ([3, 5, 8, 12, 'adult'] as const).map((age) => planBook({ age, count: 14, seed: 1 }));
  const cellCounts = plans.map(({ puzzles }) => puzzles.reduce((sum, { maze }) => sum + maze.cells.length, 0));
  for (const [index, count] of cellCounts.slice(1).entries()) expect(count).toBeGreaterThan(1.5 * cellCounts[index]);
  const mazes = plans[4].puzzles.map(({ maze }) => maze);
  expect(new Set(mazes.map(({ grid }) => grid.type)).size).toBeGreaterThanOrEqual(5);
  expect(mazes.some(({ crossings }) => crossings)).toBe(true);
});

test('an adult book on a small trim size has four answers per page and reaches the expert level', () => {
  const plan = planBook({ age: 'adult', paper: '6x9in', printOnDemand: true, count: 40, seed: 1 });
  expect(plan.settings.answersPerPage).toBe(4);
  expect(plan.puzzles[39].level).toBe('expert');
  expect(new Set(plan.puzzles.map(({ maze }) => maze.grid.type)).size).toBeGreaterThanOrEqual(5);
});

test('explicit options override an age preset', () => {
  const createAgePlan = (options: BookOptions) => planBook({ age: 8, count: 4, seed: 1, ...options });
  const listMazes = (options: BookOptions) => createAgePlan(options).puzzles.map(({ maze }) => maze);
  expect(listMazes({}).some(({ crossings }) => crossings)).toBe(true);
  expect(listMazes({ weave: 0 }).some(({ crossings }) => crossings)).toBe(false);
  expect(listMazes({ grid: 'hex', width: 40 }).map(({ grid }) => grid)).toEqual(
    Array(4).fill({ type: 'hex', width: 40, height: 40 }),
  );
  expect(listMazes({ algorithm: 'sidewinder' })[3].algorithm).toBe('sidewinder');
  expect(createAgePlan({ difficulty: 'medium' }).puzzles.map(({ level }) => level)).toEqual(Array(4).fill('medium'));
  const { settings, puzzles } = createAgePlan({ style: 'walls' });
  expect(new Set(puzzles.map(({ style }) => style ?? settings.style))).toEqual(new Set(['walls']));
});

test('an emoji in shapes requires prepareBook, and uses the organic grid', async () => {
  expect(() => planBook({ shapes: ['🐢'] })).toThrow(/prepareBook/);
  expect(() => planBook({ theme: 'animals' })).toThrow(/prepareBook/);
  const { puzzles, remarks } = await createPlan({ count: 2, age: 8, shapes: ['🐢', '🍎'] });
  expect([puzzles.map(({ maze }) => maze.grid.type), remarks.leftOut]).toEqual([['organic', 'organic'], []]);
});

test.each([
  [{ pages: [] }, /pages must be an array of 1 to 500/],
  [{ pages: [{ ...mousePage, finish: undefined }] }, /pages\[0\].finish is missing/],
  [{ pages: [mousePage, { ...mousePage, shap: '🧀' }] }, /pages\[1\].shap is not a known field/],
  [{ pages: [{ ...mousePage, caption: { de: 'Los.' } }] }, /no text for the book's language "en"/],
  [{ pages: [{ ...mousePage, start: 'mouse' }] }, /theme contains an invalid item: expected one emoji.*, got "mouse"/],
  [{ pages: [{ ...mousePage, start: 'heart' }] }, /theme contains an invalid item: expected one emoji.*, got "heart"/],
  [{ pages: [{ ...mousePage, illustration: 'frog' }] }, /theme must be one emoji, such as 🐸, got "frog"/],
  [{ pages: [{ ...mousePage, illustration: '🇩🇪' }] }, /theme must be an emoji that has artwork/],
  [{ pages: [{ ...mousePage, olderCaption: 3 }] }, /pages\[0\].olderCaption must be a string/],
  [{ color: 'nice', pages: [mousePage] }, /color must be a color/],
])('prepareBook rejects an invalid theme and identifies the field: %j', async (theme, expectedMessage) => {
  await expect(prepareBook({ theme: theme as never })).rejects.toThrow(expectedMessage);
});

test('readTheme accepts a BOM, CRLF and UTF-16, and rejects invalid JSON', async () => {
  const text = `\ufeff${JSON.stringify({ pages: [mousePage] }, null, 2).replaceAll('\n', '\r\n')}`;
  for (const encoding of ['utf8', 'utf16le'] as const)
    expect(await readTheme(Buffer.from(text, encoding))).toEqual({ pages: [mousePage] });
  await expect(readTheme(Buffer.from('{"pages": [,]}'))).rejects.toThrow(/is not valid JSON/);
});

describe.skipIf(!hasPdfReaders)('themed book PDF, read with qpdf and poppler', () => {
  const renderBook = async (options: BookOptions) => readPdf(await collectChunks(writeBook(await createPlan(options))));

  test("a children's book has front matter, blank reverse pages, thick walls and empty margins", async () => {
    const pdf = await renderBook({
      age: 4,
      theme: 'animals',
      artwork: 'silhouette',
      count: 5,
      paper: '8x10in',
      author: 'A. Name',
      printOnDemand: true,
      blankBacks: true,
    });
    expect(pdf.texts.slice(0, 3)).toEqual([
      'Animal Mazes 5 puzzles with answers A. Name',
      expect.stringMatching(
        /^Animal Mazes © A. Name All rights reserved. Made with Mazewright. Fluent Emoji: MIT License Copyright \(c\) Microsoft .+ THE SOFTWARE$/,
      ),
      'This book belongs to',
    ]);
    expect(pdf.texts[3]).toContain('Mazes 5 Answers 15');
    expect(pdf.texts.join()).toContain('Help the bee find the flower.');
    for (const font of pdf.fonts) expect(font).toMatch(/Vazirmatn.* yes +yes +yes/);
    for (const page of [5, 7, 9, 11, 13]) {
      expect([pdf.texts[page - 1], pdf.texts[page]]).toEqual([expect.stringMatching(/^Maze \d .+[.?] \d+$/), '']);
      expect(pdf.listStrokes(page).map(({ width }) => width)).toEqual([0.75, 4.5]);
    }
    for (const page of [1, 3, 5, 7, 9, 11, 13, 15]) {
      const { left, top, right, bottom, hasColor } = pdf.measureMargins(page);
      expect([left >= 53, Math.min(top, right, bottom) >= 44, hasColor]).toEqual([true, true, false]);
    }
  });

  test.each(['es', 'fr', 'ur'] as const)('contains the captions and the front matter in %s', async (lang) => {
    const { texts } = await renderBook({ age: 6, theme: 'animals', count: 1, lang, copyright: 'ISBN 1' });
    expect(texts[1]).toContain('ISBN 1');
    expect(texts[2]).toContain(bookLanguages[lang].belongsTo);
    expect(texts[3]).toContain((await loadBuiltInTheme('animals')).pages[0].caption[lang].slice(0, -1));
  });
});
