import { describe, expect, test } from 'vitest';
import { collectChunks } from '../../../src/core/utils/bytes.js';
import { type BookLanguage, type BookOptions, bookLanguages, planBook, writeBook } from '../../../src/formats/node.js';
import { hasPdfReaders, readPdf } from '../../support/pdfs.js';

const writeBookBytes = (options: BookOptions) => collectChunks(writeBook(planBook({ seed: 1, ...options })));
const renderBook = async (options: BookOptions) => readPdf(await writeBookBytes(options));

/** Scales the interleaved x and y `coordinates` of a path to the range 0..1 of its bounding box. */
function normalizeCoordinates(coordinates: number[]) {
  const axes = [0, 1].map((axis) => coordinates.filter((_, index) => index % 2 === axis));
  const spans = axes.map((values) => [Math.min(...values), Math.max(...values) - Math.min(...values)]);
  return coordinates.map((value, index) => (value - spans[index % 2][0]) / spans[index % 2][1]);
}

describe.skipIf(!hasPdfReaders)('book PDF, read with qpdf and poppler', () => {
  test('has a title page, a table of contents, numbered puzzles and answers', async () => {
    const { texts, fonts, size } = await renderBook({ count: 8 });
    expect(size).toEqual([595.28, 841.89]);
    expect(texts[0]).toBe('Mazes 8 puzzles from easy to hard, with answers');
    expect(texts[1]).toContain('Contents Easy 3 Medium 5 Hard 7 Expert 9 Answers 11');
    expect(texts[2]).toMatch(/^Maze 1 Easy (Start Finish|Finish Start) 3$/);
    expect(texts[9]).toMatch(/^Maze 8 Expert (Start Finish|Finish Start) 10$/);
    expect(texts.slice(10)).toEqual([
      'Answers Maze 1 Easy Maze 2 Easy Maze 3 Medium Maze 4 Medium 11',
      'Answers Maze 5 Hard Maze 6 Hard Maze 7 Expert Maze 8 Expert 12',
    ]);
    expect(fonts).toHaveLength(2);
    for (const font of fonts) expect(font).toMatch(/Vazirmatn.* yes +yes +yes/);
  });

  test('each answer has the walls of its puzzle, no puzzle shows a route, and no stroke is under 0.75 pt', async () => {
    const pdf = await renderBook({
      count: 8,
      perPage: 2,
      answersPerPage: 4,
      grids: ['square', 'hex', 'triangle', 'circle'],
      shapes: ['plain', 'star'],
    });
    expect(Math.min(...[1, 2, 3, 4, 5, 6, 7].flatMap(pdf.listStrokes).map(({ width }) => width))).toBe(0.75);
    // Excluding straight ruled lines, the paths are: the walls and route of the title page, the walls of each puzzle,
    // and the walls and route of each answer.
    const paths = pdf.listPaths().filter((coordinates) => coordinates.length > 4);
    expect(paths).toHaveLength(2 + 8 + 16);
    const [puzzlePaths, answerPaths] = [paths.slice(2, 10), paths.slice(10)];
    for (const [puzzleIndex, walls] of puzzlePaths.entries()) {
      const [puzzleCoordinates, answerCoordinates] = [
        normalizeCoordinates(walls),
        normalizeCoordinates(answerPaths[2 * puzzleIndex]),
      ];
      expect(answerCoordinates).toHaveLength(puzzleCoordinates.length);
      expect(
        Math.max(...puzzleCoordinates.map((coordinate, index) => Math.abs(coordinate - answerCoordinates[index]))),
      ).toBeLessThan(0.001);
    }
  });

  test.each([
    ['en', 'left', 'right'],
    ['ur', 'right', 'left'],
  ] as const)(
    'a print-on-demand book in %s has its binding margin on the %s, and is greyscale',
    async (lang, bindingSide, outerSide) => {
      const pdf = await renderBook({
        count: 2,
        lang,
        paper: '6x9in',
        printOnDemand: true,
        nameLine: true,
        grids: ['hex', 'circle'],
      });
      expect([pdf.size, pdf.texts.length]).toEqual([[432, 648], 24]);
      if (lang === 'en') expect(pdf.texts[23]).toContain('Draw your own maze');
      expect(pdf.texts[2]).toContain(bookLanguages[lang].nameLabel);
      for (const page of [1, 2, 3, 4, 5, 6, 23]) {
        const margins = pdf.measureMargins(page);
        expect(margins.hasColor).toBe(false);
        expect(margins[page % 2 ? bindingSide : outerSide]).toBeGreaterThanOrEqual(53);
        expect(Math.min(margins.left, margins.top, margins.right, margins.bottom)).toBeGreaterThanOrEqual(27);
      }
      expect(Math.max(pdf.measureMargins(3)[outerSide], pdf.measureMargins(4)[bindingSide])).toBeLessThan(38);
    },
  );

  test('applies the wall, passage and margin options', async () => {
    const pdf = await renderBook({
      count: 4,
      passage: '0.5in',
      wall: '4pt',
      margin: '1in',
      grids: ['hex', 'triangle', 'circle', 'square'],
    });
    const wallCoordinates = pdf.listStrokes(5).find(({ width }) => width === 4)?.numbers ?? [];
    const columns = [...new Set(wallCoordinates.filter((_, index) => index % 2 === 0))].sort((a, b) => a - b);
    expect(columns[1] - columns[0]).toBeGreaterThanOrEqual(40);
    expect(columns[1] - columns[0]).toBeLessThan(48);
    const { left, top, right, bottom } = pdf.measureMargins(5);
    expect(Math.min(left, top, right, bottom)).toBeGreaterThanOrEqual(71);
  });

  test('the inner margin grows with the page count', async () => {
    const pdf = await renderBook({ count: 150, width: 4, paper: '6x9in', printOnDemand: true });
    expect(pdf.measureMargins(3).left).toBeGreaterThanOrEqual(62);
  });

  test.each<[BookLanguage, string]>([
    ['en', 'Fifty (fine) mazes'],
    ['de', 'Größte Irrgärten'],
    ['tr', 'Çılgın İğne fiyonk'],
    ['az', 'Əyləncəli şəkillər'],
    ['ur', 'بچوں کی بھول بھلیاں'],
  ])('contains the title and the translated headings in %s', async (lang, title) => {
    const translations = bookLanguages[lang];
    const { texts, info } = await renderBook({
      count: 8,
      width: 23,
      lang,
      title: title.normalize('NFD'),
      nameLine: true,
    });
    expect(texts[0]).toContain(title);
    expect(info.normalize()).toContain(title);
    for (const text of [translations.rulesHeading, translations.answers, ...Object.values(translations.levels)])
      expect(texts[1]).toContain(text);
  });

  test('lays out Urdu right to left, and its digits left to right', async () => {
    const pdf = await renderBook({ count: 1, title: 'کتاب ۱۲۳ (Maze 4)', subtitle: '' });
    const wordsFromLeft = pdf.listWords(1).sort((a, b) => a.x - b.x);
    expect(wordsFromLeft.map(({ text }) => text)).toEqual(['(Maze', '4)', '۱۲۳', 'باتک']);
  });
});

test('writeBook produces identical bytes for the same seed', async () => {
  expect(Buffer.from(await writeBookBytes({ count: 2 })).equals(await writeBookBytes({ count: 2 }))).toBe(true);
});

test('planBook and writeBook call onProgress for every puzzle and page', async () => {
  const progressReports: string[] = [];
  const onProgress = (...report: unknown[]) => void progressReports.push(report.join(' '));
  await collectChunks(writeBook(planBook({ count: 2, perPage: 2 }, onProgress), { onProgress }));
  expect(progressReports).toEqual(['making 1 2', 'making 2 2', 'writing 1 3', 'writing 2 3', 'writing 3 3']);
});
