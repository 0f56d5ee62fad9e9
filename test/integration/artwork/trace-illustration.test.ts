import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { readIllustration, traceIllustration } from '../../../src/formats/node.js';
import { createSheet, drawCat, drawCrayonFill, drawRuling, photographSheet } from '../../support/drawings.js';

const WOOD = [150, 100, 60];

/** Returns the color of the top shape at a position in fractions of the size, or undefined for the background. */
function getColorAt({ width, height, shapes }, fractionX, fractionY) {
  const [x, y] = [fractionX * width, fractionY * height];
  const getWinding = (ring) => {
    let winding = 0;
    for (let offset = 0; offset < ring.length; offset += 2) {
      const [ax, ay, bx, by] = [0, 1, 2, 3].map((step) => ring[(offset + step) % ring.length]);
      if (ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay)) winding += Math.sign(by - ay);
    }
    return winding;
  };
  return shapes.findLast(({ rings }) => rings.reduce((sum, ring) => sum + getWinding(ring), 0) !== 0)?.color;
}

const toChannels = (color) => [...Buffer.from(color.slice(1), 'hex')];
const getColorError = (color, expected) =>
  Math.max(...toChannels(color).map((value, channel) => Math.abs(value - toChannels(expected)[channel])));
const countPoints = ({ shapes }) => shapes.flatMap(({ rings }) => rings.flat()).length / 2;

describe('flat-color images', () => {
  const badge = `<circle cx="500" cy="500" r="400" fill="#e03020"/><path d="M500 100A400 400 0 0 1 500 900Z" fill="#2060d0"/>
    <circle cx="500" cy="500" r="150" fill="#fff" stroke="#000" stroke-width="20"/>`;

  test.each([
    ['a transparent SVG', () => createSheet(badge)],
    ['a PNG on a color', () => sharp(createSheet(badge, '#7c5')).png().toBuffer()],
    ['a JPEG on white', () => sharp(createSheet(badge, '#fff')).resize(600).jpeg({ quality: 60 }).toBuffer()],
    ['a small PNG', () => sharp(createSheet(badge)).resize(160).png().toBuffer()],
  ])('readIllustration finds the four colors and the background of %s', async (_, createFile) => {
    const illustration = await readIllustration(await createFile());
    expect(illustration.shapes).toHaveLength(4);
    expect(getColorAt(illustration, 0.05, 0.05)).toBeUndefined();
    for (const [x, expected] of [
      [0.1, '#e03020'],
      [0.9, '#2060d0'],
      [0.5, '#ffffff'],
      [0.3125, '#000000'],
    ])
      expect(getColorError(getColorAt(illustration, x, 0.5), expected)).toBeLessThan(12);
    expect(countPoints(illustration)).toBeLessThan(2000);
  });

  test('an outline is within a third of a pixel of the edge', async () => {
    const { width, shapes } = await readIllustration(createSheet('<circle cx="500" cy="500" r="400" fill="#e03020"/>'));
    const [ring] = shapes[0].rings;
    const radii = Array.from({ length: ring.length / 2 }, (_, index) =>
      Math.hypot(ring[2 * index] - width / 2, ring[2 * index + 1] - width / 2),
    );
    expect(Math.max(...radii) - Math.min(...radii)).toBeLessThan(width / (0.8 * 768) / 3);
  });

  test('adjacent shapes leave no sliver between them', async () => {
    const illustration = await readIllustration(createSheet(badge));
    const colors = Array.from({ length: 4000 }, (_, step) => getColorAt(illustration, 0.2 + (0.6 * step) / 4000, 0.4));
    expect(colors).not.toContain(undefined);
  });

  test('a mild gradient becomes one shape, and specks are removed', async () => {
    const markup = `<linearGradient id="g"><stop stop-color="#fb2"/><stop offset="1" stop-color="#e82"/></linearGradient>
      <circle cx="500" cy="500" r="400" fill="url(#g)"/><path d="M500 500h3v3h-3zM20 20h3v3h-3z"/>`;
    const { shapes } = await readIllustration(createSheet(markup));
    expect(shapes.map(({ rings }) => rings.length)).toEqual([1]);
  });

  test('a silhouette becomes one shape', async () => {
    const { shapes } = await readIllustration(createSheet('<circle cx="500" cy="500" r="300"/>', '#fff'));
    expect(shapes.map(({ color }) => color)).toEqual(['#000000']);
  });
});

describe('line drawings', () => {
  const cat = drawCat({ gap: 25, hasSignature: true });
  const pencilCat = drawCat({ gap: 20, pen: '#808080', penWidth: 3 });
  const frame = '<path d="M30 30H970V970H30Z" fill="none" stroke="#000" stroke-width="5"/>';
  const addExifRotation = async (file) => sharp(file).rotate(-90).withMetadata({ orientation: 6 }).jpeg().toBuffer();

  test.each([
    ['an SVG with a gap and a signature', () => createSheet(cat)],
    ['a framed colouring page', () => createSheet(drawCat() + frame, '#fff')],
    ['a photograph with a shadow', () => photographSheet(cat)],
    ['a photograph with EXIF rotation', async () => addExifRotation(await photographSheet(cat, { table: WOOD }))],
    ['pencil on tinted paper', () => photographSheet(pencilCat, { table: WOOD, paper: '#f5e9b0' })],
    ['pencil on lined paper', () => photographSheet(drawRuling('#9bd') + pencilCat, { table: [40, 40, 45] })],
  ])('readIllustration fills the areas and keeps the eyes of %s', async (_, createFile) => {
    const illustration = await readIllustration(await createFile());
    const { width, height, shapes } = illustration;
    // The head, two ears, the nose and the pen.
    expect(new Set(shapes.map(({ color }) => color)).size).toBe(5);
    expect(Math.abs(width / height - 750 / 625)).toBeLessThan(0.06);
    expect(getColorAt(illustration, 0.5, 0.35)).toBe('#ffe082');
    expect(getColorAt(illustration, 0.5, 0.05)).toBeUndefined();
    const { color, rings } = shapes.at(-1);
    expect(Math.max(...toChannels(color))).toBeLessThan(60);
    const isEye = (ring) => ring.every((value, index) => index % 2 === 0 || Math.abs(value / height - 0.48) < 0.06);
    expect(rings.filter(isEye)).toHaveLength(2);
    expect(countPoints(illustration)).toBeLessThan(3000);
  });

  test('an area keeps the color of its crayon', async () => {
    const markup = drawCrayonFill(500, 520, 285, 250, '#30a040') + drawCat({ gap: 20 });
    const illustration = await readIllustration(await photographSheet(markup, { table: WOOD }));
    const [red, green, blue] = toChannels(getColorAt(illustration, 0.5, 0.35));
    expect(green - Math.max(red, blue)).toBeGreaterThan(40);
  });

  test('a narrow opening between unbroken lines is not closed', async () => {
    const outline = 'M200 200H800V800H520V700H560V620H440V700H480V800H200Z';
    const { shapes } = await readIllustration(
      createSheet(`<path d="${outline}" fill="none" stroke="#000" stroke-width="5"/>`),
    );
    expect(shapes.map(({ rings }) => rings.length)).toEqual([1, 2]);
  });
});

describe('errors', () => {
  const strokes = '<path d="M200 200L500 800L800 200" fill="none" stroke="#222" stroke-width="6"/>';
  const texture =
    '<filter id="f"><feTurbulence baseFrequency="0.02" numOctaves="5"/></filter><rect width="1000" height="1000" filter="url(#f)"/>';

  test.each([
    ['blank-image', 'an empty SVG', () => createSheet('')],
    ['blank-image', 'a photograph of lined paper', () => photographSheet(drawRuling('#9bd'), { table: WOOD })],
    ['no-enclosed-area', 'open strokes', () => photographSheet(strokes)],
    ['photograph', 'a texture', () => createSheet(texture, '#000')],
  ])('readIllustration reports %s for %s', async (cause, _, createFile) => {
    await expect(readIllustration(await createFile())).rejects.toMatchObject({
      code: 'not-an-illustration',
      details: { cause },
    });
  });

  test('readIllustration rejects a text file', async () => {
    await expect(readIllustration(Buffer.from('a cat'))).rejects.toMatchObject({ code: 'not-a-picture' });
  });

  test('traceIllustration rejects pixels of the wrong length', () => {
    expect(() => traceIllustration({ width: 2, height: 2, data: new Uint8Array(4) })).toThrow(
      'pixels must be an image',
    );
  });

  test.each([
    [1, 1],
    [3000, 1],
    [2, 3000],
  ])('traceIllustration reports a white image of %ix%i as blank', (width, height) => {
    const data = new Uint8Array(4 * width * height).fill(255);
    expect(() => traceIllustration({ width, height, data })).toThrow('is blank');
  });
});
