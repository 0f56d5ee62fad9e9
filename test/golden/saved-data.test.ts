// Opens files that a release saved. A failure here is a breaking change: do not save the files again.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { createTempDirectory, PROJECT_ROOT, runMazewright } from '../support/command.js';
import { computeBookHash } from './fingerprints.js';

const { planBookProject, previewBook, readBookProject, readMaze, toBytes, writeBookProject } = await import(
  pathToFileURL(join(PROJECT_ROOT, 'dist/formats/node.js')).href
);

const FROG_COLOR = '#00d26a';
const SAVED_DIRECTORY = join(import.meta.dirname, 'saved');
const readSavedFile = (name: string) => readFileSync(join(SAVED_DIRECTORY, name));
const parseJson = (bytes: Uint8Array) => JSON.parse(new TextDecoder().decode(bytes));

const PROJECT_FILE = readSavedFile('book-project.json');
const savedPuzzles = parseJson(PROJECT_FILE).pages.filter(({ type }) => type === 'puzzle');

test.each([
  ['graph', '<path'],
  ['questions', '>Ankara<'],
  ['illustration', FROG_COLOR],
  ['photograph', '<path'],
])('readMaze loads every field of a version 3 %s, which can be rendered', async (kind, expectedSvgText) => {
  const file = readSavedFile(`v3-${kind}.json`);
  const { maze, marks } = await readMaze(file);
  expect(parseJson(await toBytes('json', maze, marks))).toEqual(parseJson(file));
  expect(new TextDecoder().decode(await toBytes('svg', maze, marks))).toContain(expectedSvgText);
});

test('readBookProject loads every field of a saved project', async () => {
  expect(parseJson(writeBookProject(await readBookProject(PROJECT_FILE)))).toEqual(parseJson(PROJECT_FILE));
});

test('a saved project has the same mazes, and each of its pages has the same number and text', async () => {
  const plan = await planBookProject(await readBookProject(PROJECT_FILE));
  expect(computeBookHash(plan.puzzles)).toBe(computeBookHash(savedPuzzles));
  const previews = await Promise.all(plan.pageNumbers.map((pageNumber) => previewBook(plan, pageNumber)));
  expect([plan.pageNumbers, plan.pageCount]).toEqual([[4, 5, 6, 7, 8, 9], 10]);
  expect(previews.map(({ text }) => text)).toEqual(
    [
      'Welcome Use a pencil. Take your time.',
      'Feed the frog.',
      'A small maze',
      'Fly to the flower.',
      'Climb to the letter.',
      'Certificate',
    ].map((text) => expect.stringContaining(text)),
  );
  const [, illustrationPage, imagePage, , imageIconPage] = previews;
  expect(illustrationPage.svg).toContain(FROG_COLOR);
  for (const { svg } of [imagePage, imageIconPage]) expect(svg).toContain('<image');
});

test('a saved theme file gives the puzzles of the project that was saved with it', () => {
  const directory = createTempDirectory();
  const projectPath = join(directory, 'book.json');
  const args = 'book --theme theme.json --age 4-5 --count 3 --seed saved'.split(' ');
  const outputArgs = ['--save-project', projectPath, '-o', join(directory, 'book.pdf')];
  const { status, err } = runMazewright([...args, ...outputArgs], { cwd: SAVED_DIRECTORY });
  expect(status, err).toBe(0);
  const { pages } = parseJson(readFileSync(projectPath));
  expect(computeBookHash(pages)).toBe(computeBookHash(savedPuzzles));
  expect(pages.map(({ caption }) => caption)).toEqual(savedPuzzles.map(({ caption }) => caption));
});

test('score reads saved questions, and gives saved answers the same outcomes', () => {
  const { status, out, err } = runMazewright('score questions.jsonl answers.jsonl --json', { cwd: SAVED_DIRECTORY });
  expect(status, err).toBe(0);
  expect(JSON.parse(out)).toMatchObject({ count: 6, solved: 5, optimal: 4, illegal: 1, unparsed: 0, missing: 0 });
});
