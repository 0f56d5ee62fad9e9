import { describe, expect, test } from 'vitest';
import { collectChunks } from '../../../src/core/utils/bytes.js';
import { type BookOptions, planBook, prepareBook, previewBook, writeBook } from '../../../src/formats/node.js';
import { verify } from '../../../src/index.js';
import { difficulties } from '../../../src/puzzle/difficulty.js';
import { hasPdfReaders, readPdf } from '../../support/pdfs.js';

const createPlan = async (options: BookOptions) => planBook(await prepareBook({ seed: 1, ...options }));
const isIllustrated = ({ maze }) => maze.grid.mesh?.artwork?.type === 'illustration';
const createPage = (fields: object) => ({ start: '🐭', finish: '🧀', caption: 'Go.', ...fields });

test('every page of the animals book for age 5 is a perfect maze in an illustration', async () => {
  const { puzzles, remarks } = await createPlan({ age: 5, theme: 'animals' });
  expect(puzzles.filter((puzzle) => !isIllustrated(puzzle)).map(({ scene }) => scene?.caption)).toEqual([]);
  expect(new Set(puzzles.map(({ scene }) => scene?.caption)).size).toBe(50);
  expect(puzzles.every(({ maze }) => verify(maze).perfect)).toBe(true);
  expect(remarks).toEqual({ leftOut: [] });
});

test('a short book for age 3 omits the pages whose illustration does not fit', async () => {
  const { puzzles } = await createPlan({ age: 3, theme: 'animals', count: 15 });
  expect(puzzles.every(isIllustrated)).toBe(true);
});

test('cell counts and levels rise through an illustrated book', async () => {
  const { puzzles } = await createPlan({ age: 10, theme: 'food', count: 8 });
  const cellCounts = puzzles.map(({ maze }) => maze.cells.length);
  const levelIndexes = puzzles.map(({ level }) => difficulties.indexOf(level));
  for (const values of [cellCounts, levelIndexes]) {
    expect(values).toEqual(values.toSorted((a, b) => a - b));
    expect(values[7]).toBeGreaterThan(values[0]);
  }
});

test('a page uses its illustration, or else its emoji shape, or else a silhouette, or else a frame', async () => {
  const pages = [
    createPage({ caption: 'illustration', illustration: '🐸', shape: 'heart' }),
    createPage({ caption: 'emoji', shape: '🐻' }),
    createPage({ caption: 'silhouette', shape: 'heart' }),
    createPage({ caption: 'frame' }),
  ];
  const { puzzles } = await createPlan({ age: 7, theme: { pages }, count: 4 });
  const entries = puzzles.map((puzzle) => [puzzle.scene?.caption, [isIllustrated(puzzle), puzzle.scene?.isFramed]]);
  expect(Object.fromEntries(entries)).toEqual({
    illustration: [true, false],
    emoji: [true, false],
    silhouette: [false, false],
    frame: [false, true],
  });
});

test("a custom theme's illustration that does not fit is reported", async () => {
  const { puzzles, remarks } = await createPlan({
    age: 3,
    theme: { pages: [createPage({ illustration: '🦒' })] },
    count: 1,
  });
  expect(puzzles[0].scene?.isFramed).toBe(true);
  expect(remarks.leftOut).toEqual([{ grid: 'organic', shape: '🦒', numbers: [1] }]);
});

test('another grid gives silhouettes, and conflicts with an explicit artwork option', async () => {
  const options = { theme: 'animals', age: 9, grid: 'hex', count: 2 } as const;
  expect((await createPlan(options)).puzzles.map(({ maze }) => maze.grid.type)).toEqual(['hex', 'hex']);
  await expect(createPlan({ ...options, artwork: 'illustration' })).rejects.toThrow(
    'artwork cannot be combined with grid',
  );
});

test('a length limit gives silhouettes, which can meet it', async () => {
  const { puzzles } = await createPlan({ theme: 'animals', age: 6, minLength: 25, count: 4 });
  expect(puzzles.filter(({ solution }) => solution.length <= 25)).toEqual([]);
});

test('the language and the age of prepared options can be changed', async () => {
  const pages = [createPage({ caption: { en: 'Go.', de: 'Los.' }, olderCaption: { de: 'Weiter.' } })];
  const options = await prepareBook({ theme: { pages }, count: 1, seed: 1 });
  const captions = [6, 9].map((age) => planBook({ ...options, lang: 'de', age }).puzzles[0].scene?.caption);
  expect(captions).toEqual(['Los.', 'Weiter.']);
});

test.each([
  [8, 'en', 'Young.'],
  [9, 'en', 'Older.'],
  ['adult', 'en', 'Older.'],
  [9, 'de', 'Young.'],
] as const)('age %s in %s gets the caption %s', async (age, lang, expectedCaption) => {
  const pages = [createPage({ caption: 'Young.', olderCaption: { en: 'Older.' } })];
  expect((await createPlan({ age, lang, theme: { pages }, count: 1 })).puzzles[0].scene?.caption).toBe(expectedCaption);
});

describe.skipIf(!hasPdfReaders)('illustrated book PDF, read with poppler', () => {
  test.each([
    [{}, true],
    [{ blackAndWhite: true }, false],
    [{ printOnDemand: true }, false],
  ])('with %j, the pages have color: %s', async (options, expectedColor) => {
    const plan = await createPlan({ age: 5, theme: 'animals', count: 1, ...options });
    const pdf = readPdf(await collectChunks(writeBook(plan)));
    const puzzlePage = 1 + pdf.texts.findIndex((text) => text.startsWith('Maze 1'));
    for (const page of [1, puzzlePage, puzzlePage + 1]) expect(pdf.measureMargins(page).hasColor).toBe(expectedColor);
    expect(pdf.texts[1]).toContain('Copyright (c) Microsoft Corporation.');
  });
});

test('the cover of a black-and-white book shows the illustration in color', async () => {
  const theme = { pages: [createPage({ illustration: '🐸' })] };
  const [colorCover, otherCover] = await Promise.all(
    [false, true].map(async (blackAndWhite) =>
      previewBook(await createPlan({ theme, count: 1, blackAndWhite }), 'cover'),
    ),
  );
  expect(otherCover.svg).toBe(colorCover.svg);
});
