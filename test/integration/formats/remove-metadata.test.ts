import sharp from 'sharp';
import { expect, test } from 'vitest';
import { removeImageMetadata } from '../../../src/formats/image/remove-metadata.js';
import { createBookProject, planBook } from '../../../src/formats/node.js';
import { nodeAdapter } from '../../../src/platform/node.js';

const SECRET = 'Secret Street';

function createPhoto() {
  const pixels = Uint8Array.from({ length: 3 * 48 * 32 }, (_, index) => (index * index) % 251);
  return sharp(pixels, { raw: { width: 48, height: 32, channels: 3 } })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: SECRET } })
    .withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/">${SECRET}</x:xmpmeta>`);
}

test.each([
  ['JPEG', () => createPhoto().jpeg()],
  ['progressive JPEG', () => createPhoto().jpeg({ progressive: true })],
  ['PNG', () => createPhoto().png()],
])('a %s keeps its pixels and its orientation, and loses its metadata and its trailer', async (_name, encodePhoto) => {
  const original = await encodePhoto().toBuffer();
  expect(original.includes(SECRET)).toBe(true);
  const cleaned = Buffer.from(removeImageMetadata(Buffer.concat([original, Buffer.from(SECRET)])));
  expect(cleaned.includes(SECRET)).toBe(false);
  const pixels = await nodeAdapter.decodePicture(cleaned);
  expect([pixels.width, pixels.height]).toEqual([32, 48]);
  expect(pixels).toEqual(await nodeAdapter.decodePicture(original));
  for (let length = 0; length < 200; length++)
    expect(removeImageMetadata(original.subarray(0, length)).length).toBeLessThanOrEqual(length + 40);
});

test.each(['webp', 'tiff', 'avif'])('a %s file with metadata is rejected', async (format) => {
  const bytes = await createPhoto().toFormat(format).toBuffer();
  expect(() => removeImageMetadata(bytes)).toThrow('export the image as JPEG or PNG');
});

test('a project stores its cover image without metadata', async () => {
  const coverPicture = await createPhoto().jpeg().toBuffer();
  const project = await createBookProject(await planBook({ count: 1, seed: 1 }), { coverPicture });
  expect(Buffer.from(project.assets[project.coverPicture].data, 'base64').includes(SECRET)).toBe(false);
});
