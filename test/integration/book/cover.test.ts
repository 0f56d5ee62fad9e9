import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { collectChunks } from '../../../src/core/utils/bytes.js';
import {
  type BookOptions,
  planBook,
  prepareBook,
  previewBook,
  writeBook,
  writeCover,
} from '../../../src/formats/node.js';
import { readPng } from '../../support/bitmaps.js';
import { createTempDirectory, runMazewright } from '../../support/command.js';
import { hasPdfReaders, readPdf } from '../../support/pdfs.js';

const baseOptions = { seed: 1, paper: '6x9in', printOnDemand: true, width: 5, algorithm: 'wilson' } as const;
const createSolidPng = (sideLength: number) =>
  sharp({ create: { width: sideLength, height: sideLength, channels: 3, background: '#20c040' } })
    .png()
    .toBuffer();

describe.skipIf(!hasPdfReaders)('cover PDF, read with qpdf and poppler', () => {
  test.each<[BookOptions, number]>([
    [{ count: 2 }, 0.002252],
    [{ count: 80, stock: 'cream' }, 0.0025],
    [{ count: 2, stock: 'color', lang: 'ur' }, 0.002347],
  ])('the cover for %j has the expected spine width, bleed and blank barcode area', async (options, inchesPerPage) => {
    const plan = planBook({ ...baseOptions, title: 'Lost', ...options });
    const pdf = readPdf(await collectChunks(writeCover(plan)));
    const spineWidth = 72 * inchesPerPage * plan.pageCount;
    expect(pdf.size[0]).toBeCloseTo(2 * (432 + 9) + spineWidth, 1);
    expect([pdf.size[1], pdf.texts.length]).toEqual([666, 1]);
    expect(pdf.measureMargins(1)).toEqual({ left: 0, top: 0, right: 0, bottom: 0, hasColor: true });
    for (const font of pdf.fonts) expect(font).toMatch(/Vazirmatn.* yes +yes +yes/);
    expect(Math.min(...pdf.listStrokes(1).map(({ width }) => width))).toBeGreaterThanOrEqual(0.75);
    const titles = pdf.listWords(1).filter(({ text }) => text === 'Lost');
    expect(titles.map(({ x }) => Math.abs(x - 441) < spineWidth)).toEqual(expect.arrayContaining([false]));
    expect(titles).toHaveLength(plan.pageCount > 79 ? 2 : 1);
    const { at } = pdf.renderPage(1, 72);
    const barcodeLeft = Math.ceil(options.lang === 'ur' ? 441 + spineWidth + 18 : 441 - 18 - 144);
    const colors = new Set(
      Array.from({ length: 143 * 85 }, (_, index) => at(barcodeLeft + (index % 143), 553 + Math.floor(index / 143))),
    );
    expect([...colors]).toEqual(['#ffffff']);
  });

  test("previewBook matches poppler's rendering of a page and of the cover", async () => {
    const plan = planBook(await prepareBook({ age: 6, theme: 'play', count: 2, seed: 1, paper: '6x9in', lang: 'ur' }));
    const [book, cover] = [
      readPdf(await collectChunks(writeBook(plan))),
      readPdf(await collectChunks(writeCover(plan))),
    ];
    for (const page of [1, 4, 'cover'] as const) {
      const pdfImage = page === 'cover' ? cover.renderPage(1, 72) : book.renderPage(page, 72);
      const { svg } = await previewBook(plan, page);
      const previewImage = readPng(await sharp(Buffer.from(svg)).png().toBuffer());
      const getGreenChannel = (color: string) => Number.parseInt(color.slice(3, 5), 16);
      let differentPixelCount = 0;
      for (let y = 0; y < 640; y++)
        for (let x = 0; x < pdfImage.width - 2; x++)
          differentPixelCount += Number(
            Math.abs(getGreenChannel(pdfImage.at(x, y)) - getGreenChannel(previewImage.at(x, y))) > 150,
          );
      expect([page, differentPixelCount / (640 * pdfImage.width) < 0.002]).toEqual([page, true]);
    }
  });

  test('the CLI writes the book and its cover with a custom theme, shapes and cover image', async () => {
    const cwd = createTempDirectory();
    writeFileSync(join(cwd, 'my photo.png'), await createSolidPng(1000));
    writeFileSync(join(cwd, 'my shape.txt'), '####\n####\n##..\n##..\n');
    writeFileSync(
      join(cwd, 'mine.json'),
      JSON.stringify({ title: 'Mine', pages: [{ start: 'my photo.png', finish: '🧀', caption: 'Go!' }] }),
    );
    const args =
      'book --count 2 --paper 6x9in --theme mine.json --cover cover.pdf -o book.pdf --seed 1 --print-on-demand'.split(
        ' ',
      );
    expect(
      runMazewright([...args, '--shapes', '🍎,my shape.txt', '--cover-picture', 'my photo.png'], { cwd }),
    ).toMatchObject({ status: 0, err: 'levels: the puzzles are too small for a difficulty above easy\n' });
    const [book, cover] = ['book.pdf', 'cover.pdf'].map((name) => readPdf(readFileSync(join(cwd, name))));
    expect(book.measureMargins(5).hasColor).toBe(false);
    expect([book.texts[4], cover.texts[0]]).toEqual(['Maze 1 Go! 5', expect.stringContaining('Mine')]);
    expect(cover.renderPage(1, 72).at(660, 400)).toBe('#20c040');
  });
});

test.each([
  ['--cover book.pdf', /--cover must be a different file from --output/],
  ['--cover cover.png', /--cover must end in .pdf/],
  ['--stock cream', /--stock has no effect without/],
  ['--cover-picture small.png', /--cover-picture has no effect without/],
  ['--cover cover.pdf --cover-picture small.png', /must be at least \d+x\d+ pixels.*, got 50x50/],
  ['--cover cover.pdf --title 迷', /U\+8FF7/],
  ['--theme animls', /did you mean "?animals/i],
  ['--age 2', /--age must be adult, an integer from 3/],
  ['--print-on-demand --stock cream --count 700', /print-on-demand limit of 730 for/],
])('the CLI rejects %s and leaves the existing book and cover files unchanged', async (args, expectedMessage) => {
  const cwd = createTempDirectory();
  for (const name of ['book.pdf', 'cover.pdf']) writeFileSync(join(cwd, name), 'old');
  writeFileSync(join(cwd, 'small.png'), await createSolidPng(50));
  const countOption = args.includes('--count') ? '' : '--count 2';
  const { status, err } = runMazewright(`book ${countOption} -o book.pdf ${args}`, { cwd });
  expect([status, err]).toEqual([2, expect.stringMatching(expectedMessage)]);
  expect([
    readdirSync(cwd).length,
    ...['book.pdf', 'cover.pdf'].map((name) => readFileSync(join(cwd, name), 'utf8')),
  ]).toEqual([3, 'old', 'old']);
});

test('the back cover mentions increasing difficulty only if the difficulty increases', async () => {
  const getCoverText = async (options) =>
    (await previewBook(planBook({ count: 4, seed: 1, ...options }), 'cover')).text;
  expect(await getCoverText({ age: 5 })).toMatch(/harder/);
  expect(await getCoverText({ width: 8, difficulty: 'easy' })).not.toMatch(/harder/);
  const plan = planBook({ count: 4, seed: 1, width: 12 });
  expect((await previewBook({ ...plan, puzzles: plan.puzzles.toReversed() }, 'cover')).text).not.toMatch(/harder/);
});
