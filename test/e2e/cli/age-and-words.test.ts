import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { collectChunks } from '../../../src/core/utils/bytes.js';
import { streamMaze, writeSheets } from '../../../src/formats/node.js';
import { createTempDirectory, runMazewright } from '../../support/command.js';

test.each([
  ['generate --age 6 --mask heart', () => streamMaze('pdf', { age: 6, mask: 'heart', seed: 1 })],
  ['batch --age 6 --count 2', () => writeSheets({ age: 6, count: 2, seed: 1 })],
  ['batch --words list.csv --column Term', () => writeSheets({ words: ['cat'], seed: 1 })],
  ['batch --names list.csv --word-column Term', () => writeSheets({ names: ['Mia'], words: ['cat'], seed: 1 })],
])('%s writes the same PDF as the library', async (args, writeExpected) => {
  const cwd = createTempDirectory();
  writeFileSync(join(cwd, 'list.csv'), 'Name,Term\nMia,cat\n');
  expect(runMazewright(`${args} --seed 1 -o sheet.pdf`, { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, 'sheet.pdf')).equals(await collectChunks(writeExpected()))).toBe(true);
});
