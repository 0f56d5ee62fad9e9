// The named options `illustration` and `photo`: their sizes, conflicts and formats.

import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { describe, expect, test, vi } from 'vitest';
import { createIllustrationGrid } from '../../../src/artwork/illustration/grid.js';
import { createFullWriterInput } from '../../../src/formats/full-writer-input.js';
import {
  fitToAge,
  generateImageMaze,
  getPhotoSize,
  readPhoto,
  streamMaze,
  toBytes,
  writeSheets,
} from '../../../src/formats/node.js';
import { layOutSheet } from '../../../src/formats/sheet/layout.js';
import { generate, generateWorksheet, gridOf, toSvg } from '../../../src/index.js';
import { getAgeProfile } from '../../../src/render/age-profiles.js';
import { POINTS_PER_MM } from '../../../src/render/paper-size.js';
import { SAMPLE_PHOTO_PATH } from '../../support/sample-images.js';

vi.mock('../../../src/artwork/illustration/grid.js', { spy: true });

const photo = await readPhoto(readFileSync(SAMPLE_PHOTO_PATH));

/** Returns the clear width of the narrowest door of `maze` on its sheet, in points. */
function measurePrintedDoor(maze, options = {}): number {
  const { placedMaze } = layOutSheet(createFullWriterInput(maze, options), undefined);
  return placedMaze.placement.scale * gridOf(maze).narrowestDoor - placedMaze.wall;
}

const getRejection = (promise: Promise<unknown>) => promise.then(() => expect.unreachable()).catch((error) => error);

describe('the size of an illustration', () => {
  test.each(['🐸', '🚗', '🦒'])('of %s is about 300 cells by default', async (illustration) => {
    const { cells } = await generateImageMaze({ illustration, seed: 1 });
    expect(cells.length).toBeGreaterThan(225);
    expect(cells.length).toBeLessThan(400);
  });

  test('grows with the paper', async () => {
    const [small, large] = await Promise.all(['a5', 'a3'].map((paper) => fitToAge({ illustration: '🐸', paper })));
    expect(large.width).toBeGreaterThan(small.width);
  });

  test.each([
    ['🐸', 4],
    ['🐳', 6],
    ['🚗', 9],
  ])('of %s has the minimum door width of age %i', async (illustration, age) => {
    const maze = await generateImageMaze({ illustration, age, seed: 1 });
    const { minDoorWidth, wallThickness } = getAgeProfile({ age });
    expect(measurePrintedDoor(maze, { wall: `${wallThickness}pt` })).toBeGreaterThanOrEqual(minDoorWidth);
  });

  test('has doors of the requested passage width', async () => {
    const maze = await generateImageMaze({ illustration: '🐸', passage: '7mm', seed: 1 });
    expect(measurePrintedDoor(maze, { passage: '7mm' })).toBeCloseTo(7 * POINTS_PER_MM);
  });

  test('is reused by every sheet of a class set', async () => {
    vi.mocked(createIllustrationGrid).mockClear();
    await buffer(writeSheets({ illustration: '🐸', width: 12, count: 3, seed: 1 }));
    expect(createIllustrationGrid).toHaveBeenCalledTimes(1);
  });
});

test.each([
  ['an illustration', { illustration: '🐸', passage: '30mm' }],
  ['a photograph', { photo, age: 4 }],
] as const)('the passage and the paper that the error suggests for %s both work', async (_, options) => {
  const { code, details, message } = await getRejection(fitToAge(options));
  expect(code).toBe('image-too-detailed');
  const [, paper] = /or paper (\w+)/.exec(message);
  for (const remedy of [{ passage: details.passage }, { paper }])
    expect(String(await buffer(streamMaze('pdf', { ...options, ...remedy })))).toMatch(/^%PDF/);
});

test('a photograph has endpoints, and the size that suits the paper', async () => {
  const sheet = { paper: 'a5', passage: '1.5mm' } as const;
  const { grid, start, finish } = await generateImageMaze({ photo, ...sheet, seed: 1 });
  expect([start, finish]).toEqual([expect.any(Number), expect.any(Number)]);
  expect(grid.width).toBe(getPhotoSize(photo, sheet).width);
});

test('streamMaze writes the maze of generateImageMaze, in the rounded style by default', async () => {
  const options = { illustration: '🐸', width: 12, difficulty: 'easy', endpoints: true, seed: 1 } as const;
  const maze = await generateImageMaze(options);
  const svg = String(await buffer(streamMaze('svg', options)));
  expect(svg).toBe(String(Buffer.from(await toBytes('svg', maze, { style: 'rounded' }))));
  expect(svg).not.toBe(String(Buffer.from(await toBytes('svg', maze, { style: 'walls' }))));
});

test('labels are drawn over an illustration', async () => {
  const svg = String(await buffer(streamMaze('svg', { illustration: '🐸', spell: 'FROG', seed: 1 })));
  for (const letter of 'FROG') expect(svg).toContain(`>${letter}</text>`);
});

test('the synchronous functions name the function to call instead', async () => {
  expect(() => generate({ illustration: '🐸' } as object)).toThrow('illustration requires generateImageMaze');
  expect(() => generateWorksheet({ photo } as object)).toThrow('photo requires generateImageMaze');
  const maze = await generateImageMaze({ illustration: '🐸', width: 12 });
  expect(() => toSvg(maze)).toThrow("illustration requires toBytes from 'mazewright/formats'");
});

test.each([
  [{ illustration: 'frog' }, 'illustration must be one emoji'],
  [{ photo: { width: 2, height: 2, data: new Uint8Array(3) } }, 'photo must be { width, height, data }'],
  [{ illustration: '🐸', photo }, 'illustration cannot be combined with photo'],
  [{ illustration: '🐸', maskText: 'A' }, 'illustration cannot be combined with maskText'],
  [{ illustration: '🐸', prune: 0.5 }, 'illustration cannot be combined with prune'],
  [{ illustration: '🐸', grid: 'hex' }, 'illustration is not supported on grid "hex"'],
  [{ illustration: '🐸', algorithm: 'eller' }, '"eller" needs a plain square grid'],
  [{ photo, spell: 'CAT' }, 'spell cannot be combined with photo'],
] as const)('generateImageMaze rejects invalid options (%#)', async (options, message) => {
  await expect(generateImageMaze(options)).rejects.toThrow(message);
});

test.each(['text', 'tmj', 'gif', 'pbm', 'dxf', 'stl', 'glb'] as const)('%s rejects a photograph', async (format) => {
  const message = `photo cannot be shown in the ${format} format`;
  await expect(buffer(streamMaze(format, { photo }))).rejects.toThrow(message);
  await expect(toBytes(format, await generateImageMaze({ photo, width: 24 }))).rejects.toThrow(message);
});

test("an illustration's default size stays within its limit on large paper", async () => {
  const { grid } = await generateImageMaze({
    illustration: '🐸',
    age: 'adult',
    paper: 'a3',
    algorithm: 'wilson',
    seed: 1,
  });
  expect(Math.max(grid.width, grid.height)).toBe(64);
});
