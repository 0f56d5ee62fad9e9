import { expect, test } from 'vitest';
import { generateImageMaze } from '../../../src/formats/node.js';

const getMesh = async (image) => (await generateImageMaze({ ...image, width: 16, height: 16, seed: 1 })).grid.mesh;

async function expectMeshToFollowEdit(image, editImage: () => void) {
  const originalMesh = await getMesh(image);
  expect(await getMesh(image)).toBe(originalMesh);
  editImage();
  const editedMesh = await getMesh(image);
  expect(editedMesh).not.toEqual(originalMesh);
  expect(editedMesh).toEqual(await getMesh(structuredClone(image)));
}

test('generateImageMaze reuses the grid of a photograph until its pixels change', async () => {
  const data = Uint8Array.from({ length: 4 * 64 * 64 }, (_, offset) => (offset % 4 === 3 ? 255 : offset % 256));
  await expectMeshToFollowEdit({ photo: { width: 64, height: 64, data } }, () => data.fill(255, 0, data.length / 2));
});

test('generateImageMaze reuses the grid of an illustration until its shapes change', async () => {
  const ring = [0, 0, 1000, 0, 1000, 1000, 0, 1000];
  const illustration = { width: 1000, height: 1000, shapes: [{ color: '#ffe082', rings: [ring] }] };
  await expectMeshToFollowEdit({ illustration }, () => ring.splice(4, 2));
});
