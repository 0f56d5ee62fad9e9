import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { convertEmoji } from '../../../scripts/emoji/build.mjs';
import * as portable from '../../../src/formats/index.js';
import { emojiIllustration } from '../../../src/formats/node.js';
import { readShippedEmoji } from '../../../src/platform/emoji-node.js';
import { PROJECT_ROOT } from '../../support/command.js';
import { SOURCE_IMAGES } from '../../support/emoji.js';

function renderSvg(viewBox: number[], body: string, size: number, background?: string): Buffer {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="${viewBox.join(' ')}">${body}</svg>`;
  return new Resvg(svg, { background, font: { loadSystemFonts: false } }).render().pixels;
}

/** Returns the box around the visible pixels of a source image, as x, y, width and height. */
function measureVisibleBox(body: string): number[] {
  const [size, scale] = [512, 16];
  const pixels = renderSvg([0, 0, 32, 32], body, size);
  let [left, top, right, bottom] = [size, size, 0, 0];
  for (let index = 0; index < size * size; index++) {
    if (pixels[4 * index + 3] < 32) continue;
    left = Math.min(left, index % size);
    right = Math.max(right, (index % size) + 1);
    top = Math.min(top, Math.floor(index / size));
    bottom = Math.floor(index / size) + 1;
  }
  return [left, top, right - left, bottom - top].map((length) => length / scale);
}

test('every emoji looks like its source image: under 3% of the pixels differ', async () => {
  const size = 128;
  const differingEmoji = [];
  for (const [emoji, body] of SOURCE_IMAGES) {
    const { width, height, shapes } = await emojiIllustration(emoji);
    const paths = shapes.map(({ color, rings }) => `<path fill="${color}" d="M${rings.join('zM')}z"/>`);
    const actual = renderSvg([0, 0, width, height], paths.join(''), size, 'white');
    const expected = renderSvg(measureVisibleBox(body), body, size, 'white');
    const differingPixels = new Set();
    for (let offset = 0; offset < actual.length; offset++)
      if (Math.abs(actual[offset] - expected[offset]) > 48) differingPixels.add(offset >> 2);
    if (differingPixels.size >= 0.03 * size * size) differingEmoji.push(emoji);
  }
  expect(SOURCE_IMAGES).toHaveLength(1595);
  expect(differingEmoji).toEqual([]);
});

test('every emoji has integer polygons that touch all four sides of a box of about 4,096 units', async () => {
  for (const [emoji] of SOURCE_IMAGES) {
    const { width, height, shapes } = await emojiIllustration(emoji);
    const coordinates = shapes.flatMap(({ rings }) => rings.flat());
    const [xs, ys] = [0, 1].map((axis) => coordinates.filter((_, index) => index % 2 === axis));
    expect([Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)], emoji).toEqual([0, 0, width, height]);
    expect(Math.abs(Math.max(width, height) - 4096), emoji).toBeLessThan(8);
    expect(coordinates.every(Number.isInteger), emoji).toBe(true);
    expect(
      shapes.filter(({ color }) => !/^#[\da-f]{6}$/.test(color)),
      emoji,
    ).toEqual([]);
  }
});

test.each([1, -1])('the conversion is unchanged by errors of sign %i in the inexact Math functions', async (sign) => {
  const originals = Object.getOwnPropertyDescriptors(Math);
  onTestFinished(() => void Object.defineProperties(Math, originals));
  for (const name of ['sin', 'cos', 'tan', 'acos', 'atan', 'atan2', 'hypot', 'pow', 'log10'])
    Math[name] = (...args) => originals[name].value(...args) * (1 + 2 * sign * Number.EPSILON);
  const changedEmoji = [...(await convertEmoji())].flatMap(([name, images]) => {
    const builtImages = JSON.parse(readFileSync(join(PROJECT_ROOT, 'dist/emoji', name), 'utf8'));
    return Object.keys(images).filter((key) => JSON.stringify(images[key]) !== JSON.stringify(builtImages[key]));
  });
  expect(changedEmoji).toEqual([]);
});

test.each([
  ['❤️', '❤'],
  ['❤\uFE0E', '❤'],
  ['1️⃣', '1\u20E3'],
  ['👍🏿', '👍'],
  ['🧑🏽‍🚀', '🧑‍🚀'],
  ['🏳️‍🌈', '🏳\u200D🌈'],
  ['🫱🏽‍🫲🏿', '🤝'],
  [' 🐸\n', '🐸'],
])('emojiIllustration returns for %j the artwork of %s', async (emoji, baseEmoji) => {
  expect(await emojiIllustration(emoji)).toEqual(await emojiIllustration(baseEmoji));
});

test('a sequence with a joiner has its own artwork', async () => {
  expect(await emojiIllustration('🐻‍❄️')).not.toEqual(await emojiIllustration('🐻'));
});

test.each([
  ...['🇩🇪', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', '👨‍👩‍👧', '🐸‍🐸', '🏽'].map((emoji) => [emoji, 'no-emoji-artwork']),
  ...['', 'A', '🐸🐸', 'constructor', '../1', 5, undefined].map((emoji) => [emoji, 'not-an-emoji']),
])('emojiIllustration rejects %j with %s', async (emoji, code) => {
  await expect(emojiIllustration(emoji as string)).rejects.toMatchObject({ code, setting: 'illustration' });
});

test('outside Node, emojiIllustration reads one small file through host.shippedEmoji', async () => {
  await expect(portable.emojiIllustration('🐸')).rejects.toMatchObject({ code: 'emoji-not-loaded' });
  const shippedEmoji = vi.fn(readShippedEmoji);
  expect(await portable.emojiIllustration('🐸', { shippedEmoji })).toEqual(await emojiIllustration('🐸'));
  expect(shippedEmoji).toHaveBeenCalledOnce();
  expect((await shippedEmoji.mock.results[0].value).length).toBeLessThan(50_000);
});
