import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fromJson } from '../../../src/index.js';
import { runCliInProcess, SHARED_TEMP_DIRECTORY } from '../../support/in-process-cli.js';
import { FISH_DRAWING_SVG, SAMPLE_PHOTO_PATH } from '../../support/sample-images.js';

const drawingPath = join(SHARED_TEMP_DIRECTORY, 'fish.svg');
const photoPath = join(SHARED_TEMP_DIRECTORY, 'portrait.jpg');
writeFileSync(drawingPath, FISH_DRAWING_SVG);
copyFileSync(SAMPLE_PHOTO_PATH, photoPath);

test.each([
  ['illustration', drawingPath],
  ['photo', photoPath],
])('--%s reads a file, and does not overwrite it', async (optionName, path) => {
  const args = ['generate', `--${optionName}`, path, '--size=24', '--format=json', '--output'];
  const { files } = await runCliInProcess([...args, 'HERE/maze.json']);
  expect(fromJson(files['maze.json']).grid.mesh.artwork.type).toBe(optionName);
  const bytes = readFileSync(path);
  expect((await runCliInProcess([...args, path])).errorMessage).toContain('it is also an input');
  expect(readFileSync(path)).toEqual(bytes);
});

test.each([
  ['a missing file', ['--illustration', 'missing.png'], 'cannot read --illustration missing.png: no such file'],
  ['text that is not an emoji', ['--illustration', 'frog'], 'must be one emoji, such as 🐸, or an existing image file'],
  ['a photograph as an illustration', ['--illustration', photoPath], 'use --photo instead'],
  ['an emoji as a photograph', ['--photo', '🐸'], 'for an emoji, use --illustration'],
  ['an outline drawing as a mask', ['--mask', drawingPath], 'for an outline drawing, use --illustration'],
  ['a size that is too small', ['--illustration', '🐸', '--size=2'], '--size (2x2) is too small'],
])('the error for %s names the remedy', async (_, args, message) => {
  const { errorMessage } = await runCliInProcess(['generate', ...args, '--output=HERE/maze.svg']);
  expect(errorMessage).toContain(message);
});
