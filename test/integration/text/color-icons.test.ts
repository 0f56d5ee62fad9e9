import { expect, test, vi } from 'vitest';
import { emojiIcon, planBook, prepareBook, previewBook, toBytes } from '../../../src/formats/node.js';
import { generate } from '../../../src/index.js';
import { readShippedEmoji } from '../../../src/platform/emoji-node.js';
import { readPng } from '../../support/bitmaps.js';
import { hasPdfReaders, readPdf } from '../../support/pdfs.js';

/** The main color of the artwork of 🐸. */
const FROG_GREEN = '#00d26a';

const maze = generate({ width: 6, seed: 1 });
const renderSvg = async (options, host?) => String(Buffer.from(await toBytes('svg', maze, options, host)));

function hasFrogGreen({ width, height, at }): boolean {
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (at(x, y) === FROG_GREEN) return true;
  return false;
}

test.each([false, true])(
  'an SVG and a PNG have color icons unless blackAndWhite, which is %s',
  async (blackAndWhite) => {
    const options = { icons: '🐸,', blackAndWhite };
    expect((await renderSvg(options)).includes(FROG_GREEN)).toBe(!blackAndWhite);
    expect(hasFrogGreen(readPng(await toBytes('png', maze, options)))).toBe(!blackAndWhite);
  },
);

test.skipIf(!hasPdfReaders).each([false, true])(
  'a PDF has color icons unless blackAndWhite, which is %s',
  async (blackAndWhite) => {
    const pdf = readPdf(await toBytes('pdf', maze, { icons: '🐸,', blackAndWhite }));
    expect(hasFrogGreen(pdf.renderPage(1, 36))).toBe(!blackAndWhite);
  },
);

test('the line icon is drawn with blackAndWhite, with outline, and if the artwork is unavailable', async () => {
  const lineIcon = { contours: (await emojiIcon('🐸')).contours };
  const expected = await renderSvg({ icons: [lineIcon] });
  expect(await renderSvg({ icons: ['🐸'], blackAndWhite: true })).toBe(expected);
  expect(await renderSvg({ icons: ['🐸'] }, { shippedEmoji: () => undefined })).toBe(expected);
  expect(await renderSvg({ icons: ['🐸'], outline: true })).toBe(await renderSvg({ icons: [lineIcon], outline: true }));
});

test.each(['A', '🇩🇪', '👨‍👩‍👧', '❤\uFE0E'])('emojiIcon returns only a line icon for %s', async (text) => {
  expect(Object.keys(await emojiIcon(text))).toEqual(['contours']);
});

test('the artwork of an icon fits the unit circle', async () => {
  const points = (await emojiIcon('🟦')).shapes.flatMap(({ contours }) => contours.flat());
  expect(Math.max(...points.map((point) => Math.hypot(...point)))).toBeCloseTo(1, 9);
});

test.each([[{ color: '"><script>', contours: [] }], [{ color: '#000000', contours: [['x']] }], [null]])(
  'an icon with the shape %j is rejected',
  async (shape) => {
    await expect(renderSvg({ icons: [{ contours: [], shapes: [shape] }] })).rejects.toThrow('icons must be');
  },
);

test.each([
  [{}, true],
  [{ blackAndWhite: true }, false],
  [{ artwork: 'silhouette' }, false],
])("with %j a book's cover has color icons, and its pages have them: %s", async (options, expectedColor) => {
  const theme = { pages: [{ start: '🐸', finish: '🪷', caption: 'Go.' }] };
  const plan = planBook(await prepareBook({ theme, count: 1, seed: 1, stock: 'color', ...options }));
  expect((await previewBook(plan, 'cover')).svg).toContain(FROG_GREEN);
  expect('shapes' in plan.puzzles[0].scene.start).toBe(expectedColor);
});

test('a book of silhouettes loads artwork only for the stickers of its cover', async () => {
  const host = { shippedEmoji: vi.fn(readShippedEmoji) };
  const plan = planBook(await prepareBook({ theme: 'animals', artwork: 'silhouette', count: 1, seed: 1 }, host));
  expect(host.shippedEmoji).not.toHaveBeenCalled();
  await previewBook(plan, 'cover', {}, host);
  expect(host.shippedEmoji.mock.calls.length).toBeGreaterThan(6);
  expect(host.shippedEmoji.mock.calls.length).toBeLessThan(16);
});
