import { expect, test } from 'vitest';
import { buildBookPage } from '../../../src/book/pages/build-page.js';
import { computeThemedSlotAreas } from '../../../src/book/themes/slot-areas.js';
import type { LoadedTheme } from '../../../src/book/themes/theme.js';
import { themeNames } from '../../../src/book/themes/theme.js';
import {
  type BookLanguage,
  type BookOptions,
  bookLanguages,
  createBookProject,
  editBookProject,
  planBook,
  planBookProject,
  prepareBook,
} from '../../../src/formats/node.js';
import { createPageContext, measureMaze, measurePuzzles } from '../../support/book-pages.js';

const planLargePrintBook = async (options: BookOptions) =>
  planBook(await prepareBook({ largePrint: true, count: 4, seed: 1, ...options }));

const SMALLEST_PAPER = { paper: '5x8in', printOnDemand: true } as const;

test.each<BookOptions>([
  ...(Object.keys(bookLanguages) as BookLanguage[]).flatMap((lang) => [
    {
      ...SMALLEST_PAPER,
      lang,
      age: 'adult',
      grid: 'square',
      weave: 0.8,
      keys: 1,
      nameLine: true,
      belongsTo: true,
      author: 'Ann Lee',
    } as const,
    { ...SMALLEST_PAPER, lang, theme: 'space', age: '7-10', count: 2 } as const,
  ]),
  { perPage: 4, answersPerPage: 6, nameLine: true },
  { paper: 'a5', age: 4 },
])('with %j, all text but the licence notice is black, at least 16 pt and inside the margins', async (options) => {
  const context = createPageContext(await planLargePrintBook(options));
  const { layout, plan, shaper } = context;
  for (let pageNumber = 1; pageNumber <= plan.pageCount; pageNumber++) {
    const box = layout.getContentBox(pageNumber);
    const { textLines } = buildBookPage(context, pageNumber);
    const licenceIndex = textLines.findIndex(({ text }) => text.startsWith('Fluent Emoji'));
    for (const [index, { text, textStyle, x, y, direction }] of textLines.entries()) {
      expect(textStyle.color ?? '#000000', text).toBe('#000000');
      if (licenceIndex < 0 || index < licenceIndex) expect(textStyle.size, text).toBeGreaterThanOrEqual(16);
      const right = x + shaper.measureWidth(text, textStyle, direction);
      const clearances = [
        x - box.x,
        box.x + box.width - right,
        y - 0.75 * textStyle.size - box.y,
        box.y + box.height - y,
      ];
      expect(Math.min(...clearances), text).toBeGreaterThan(-0.01);
    }
  }
});

test.each<BookOptions>([SMALLEST_PAPER, { paper: 'a5' }, { paper: 'a4' }, { perPage: 4 }])(
  'with %j, every built-in caption fits at 16 pt',
  async (options) => {
    const context = createPageContext(await planLargePrintBook({ ...options, count: 1 }));
    const { width, height } = computeThemedSlotAreas(context.layout.getPuzzleSlots()[0]).captionBox;
    for (const name of themeNames) {
      const { default: theme } = await import(`../../../src/book/themes/${name}.json`);
      const captions = (theme as LoadedTheme).pages.flatMap(({ caption, olderCaption }) =>
        [caption, olderCaption ?? {}].flatMap(Object.values),
      );
      expect(captions.length).toBeGreaterThan(0);
      const isShrunk = (caption: string) =>
        context.layOutText(caption, { size: 16, weight: 'bold' }, width, 0.9 * height).style.size < 16;
      expect(captions.filter(isShrunk)).toEqual([]);
    }
  },
);

test.each<BookOptions>([{}, { age: 'adult', grid: 'square' }, { age: 10, grid: 'square' }])(
  'with %j, cells are at least 24 pt and walls at least 3 pt',
  async (options) => {
    const measurements = measurePuzzles(await planLargePrintBook(options));
    expect(measurements[0].pitch).toBeGreaterThan(44);
    for (const { pitch, wall } of measurements) {
      expect(pitch).toBeGreaterThan(23);
      expect(wall).toBeGreaterThan(2.999);
    }
  },
);

test('answers are two per page, with a thicker route than in the same layout without large print', async () => {
  const plan = await planLargePrintBook({});
  expect(plan.settings.answersPerPage).toBe(2);
  const [largeAnswer, regularAnswer] = [true, false].map((largePrint) => {
    const context = createPageContext({ ...plan, settings: { ...plan.settings, largePrint } });
    return measureMaze(context, context.layout.firstAnswerPage);
  });
  expect(largeAnswer.route).toBeGreaterThan(1.5 * regularAnswer.route);
  expect(largeAnswer.wall).toBeGreaterThan(regularAnswer.wall);
});

test('a project keeps large print on inserted pages, and rejects a paper that is too small for it', async () => {
  let project = await createBookProject(
    await planLargePrintBook({ ...SMALLEST_PAPER, theme: 'food', lang: 'de', count: 1 }),
  );
  project = await editBookProject(project, { type: 'insertText', index: 0, heading: 'Hallo', text: 'Viel Spaß!' });
  project = await editBookProject(project, { type: 'insertCertificate', index: 1 });
  const plan = await planBookProject(project);
  const textLines = plan.pageNumbers.flatMap(
    (pageNumber) => buildBookPage(createPageContext(plan), pageNumber).textLines,
  );
  expect(textLines.map(({ text }) => text)).toEqual(expect.arrayContaining(['Hallo', 'Urkunde']));
  expect(Math.min(...textLines.map(({ textStyle }) => textStyle.size))).toBeGreaterThanOrEqual(16);
  await expect(editBookProject(project, { type: 'setOptions', options: { paper: '4x6in' } })).rejects.toMatchObject({
    code: 'no-room',
  });
});

test('wall, passage and answersPerPage take precedence', async () => {
  const plan = await planLargePrintBook({ wall: '1pt', passage: '4mm', answersPerPage: 4 });
  expect(plan.settings.answersPerPage).toBe(4);
  const { pitch, wall } = measurePuzzles(plan)[3];
  expect(wall).toBeCloseTo(1);
  expect(pitch).toBeLessThan(15);
});

test.each<[BookOptions, RegExp]>([
  [{ paper: '4x6in' }, /paper 4x6in leaves too little space.*would fit on a4/],
  [{ paper: 'a5', margin: '40mm' }, /margin 40mm leaves too little space.*19mm would fit/],
  [{ perPage: 12, theme: 'food' }, /perPage 12 leaves too little space.*\d would fit/],
])('%j is rejected with a value that fits', async (options, expectedMessage) => {
  await expect(planLargePrintBook(options)).rejects.toThrow(expectedMessage);
});
