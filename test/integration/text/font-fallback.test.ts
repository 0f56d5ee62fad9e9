import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { textMask, toBytes } from '../../../src/formats/node.js';
import { generate, verify } from '../../../src/index.js';
import { readShippedFont } from '../../../src/platform/font-node.js';
import { getContourBounds } from '../../../src/text/contours.js';
import { enlargeDiacritics } from '../../../src/text/diacritics.js';
import { Typeface } from '../../../src/text/typeface.js';
import { hasPdfReaders, readPdf } from '../../support/pdfs.js';

const host = { shippedFont: readShippedFont };

test.each(['Nguyễn Thị Huệ', 'Ελένη', 'Йосип', 'Иван علی'])('%s gives a perfect maze', async (text) => {
  expect(verify(generate({ mask: await textMask(text), seed: 1 })).perfect).toBe(true);
});

test.each([
  ['ễ', 2, 0],
  ['ệ', 1, 1],
  ['ị', 1, 1],
  ['Й', 1, 0],
])('%s is one glyph with %d separate accents above and %d below', async (letter, aboveCount, belowCount) => {
  const glyphs = (await Typeface.load(letter, 'maskText', host)).shapeLine(letter);
  expect(glyphs).toHaveLength(1);
  const boxes = enlargeDiacritics(glyphs[0]).contours.map((contour) => getContourBounds([contour]));
  const body = boxes.reduce((tallest, box) => (box.height > tallest.height ? box : tallest));
  expect(boxes.filter(({ y, height }) => y + height < body.y - 0.1)).toHaveLength(aboveCount);
  expect(boxes.filter(({ y }) => y > body.y + body.height + 0.1)).toHaveLength(belowCount);
});

test('Noto Sans is loaded only for a text that needs it', async () => {
  const files: string[] = [];
  const shippedFont = (file: string) => {
    files.push(file);
    return readShippedFont(file);
  };
  await textMask('Zoë', {}, { shippedFont });
  await toBytes('pdf', generate({ seed: 1 }), { title: 'İpek 🐭' }, { shippedFont });
  await expect(textMask('李', {}, { shippedFont })).rejects.toThrow(/"李" \(U\+674E\).*set font/);
  expect(files.filter((file) => file.startsWith('NotoSans'))).toEqual([]);
});

test('host.font shapes a text that Vazirmatn lacks, and changes no other', async () => {
  const font = () => readFileSync('node_modules/@expo-google-fonts/noto-sans/900Black/NotoSans_900Black.ttf');
  const isUnchanged = async (text: string) =>
    Buffer.from((await textMask(text, {}, { font })).data).equals(Buffer.from((await textMask(text)).data));
  expect([await isUnchanged('Mia'), await isUnchanged('Мия')]).toEqual([true, false]);
});

test.skipIf(!hasPdfReaders)('a PDF has its title and caption in Greek, Cyrillic and Vietnamese', async () => {
  const pdf = readPdf(await toBytes('pdf', generate({ seed: 1 }), { title: 'Ελένη Йосип', caption: 'Nguyễn' }));
  expect(pdf.texts).toEqual(['Ελένη Йосип Nguyễn']);
  for (const font of pdf.fonts) expect(font).toMatch(/NotoSans.* yes +yes +yes/);
});
