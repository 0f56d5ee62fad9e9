import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readPng } from '../../support/bitmaps.js';
import { createTempDirectory, PROJECT_ROOT, runExecutable, runMazewright } from '../../support/command.js';
import { hasPdfReaders, readPdf } from '../../support/pdfs.js';
import { findProgram } from '../../support/programs.js';

const unzipPath = findProgram('unzip') as string;

test('book: the seed printed on stderr reproduces identical PDF bytes', () => {
  const cwd = createTempDirectory();
  const { err } = runMazewright('book --count 3 -o book.pdf', { cwd });
  const repeatedRun = runMazewright(`book --count 3 -f pdf --solution --seed ${/^seed: (\w+)\n$/.exec(err)?.[1]}`);
  expect(repeatedRun.bytes.equals(readFileSync(join(cwd, 'book.pdf')))).toBe(true);
});

test.each([
  ['--title 迷宫', /--font .*"迷" \(U\+8FF7\)/],
  [`--font ${join(PROJECT_ROOT, 'package.json')}`, /--font must be a complete TrueType/],
  ['--font none.ttf', /cannot read --font none.ttf/],
  ['--max-size 300x400', /--max-size 300x400 makes the cells too small .* use at most \d+x\d+/],
  ['--pictures svg', /must end in .zip/],
  ['--min-length 9999', /--min-length \(9999\) must not exceed \d+.* in a puzzle of \d+x\d+ cells/],
  ['--grids square,round', /--grids must be all, or a comma-separated list/],
])('book rejects %s and preserves the existing output file', (args, expectedMessage) => {
  const cwd = createTempDirectory();
  writeFileSync(join(cwd, 'book.pdf'), 'old');
  const { status, err } = runMazewright(`book --count 2 -o book.pdf ${args}`, { cwd });
  expect([status, err]).toEqual([2, expect.stringMatching(expectedMessage)]);
  expect([readdirSync(cwd), readFileSync(join(cwd, 'book.pdf'), 'utf8')]).toEqual([['book.pdf'], 'old']);
});

test.skipIf(!hasPdfReaders).each(['book --count 1', 'generate -f pdf'])(
  '%s embeds the font passed to --font',
  (command) => {
    const fontPath = join(PROJECT_ROOT, 'node_modules/@expo-google-fonts/vazirmatn/900Black/Vazirmatn_900Black.ttf');
    const { fonts } = readPdf(runMazewright([...command.split(' '), '--title', 'Hi', '--font', fontPath]).bytes);
    expect(fonts).toEqual([expect.stringMatching(/Vazirmatn-Black.* yes +yes +yes/)]);
  },
);

test.skipIf(!unzipPath)('book writes a zip with a puzzle and an answer image that differ only in the solution', () => {
  const cwd = createTempDirectory();
  runMazewright('book --count 2 --per-page 12 -o book.zip', { cwd });
  expect(runExecutable(unzipPath, ['book.zip'], { cwd }).status).toBe(0);
  const expectedFileNames = [
    '001-easy-answer.png',
    '001-easy-puzzle.png',
    '002-easy-answer.png',
    '002-easy-puzzle.png',
  ];
  expect(readdirSync(cwd).sort()).toEqual([...expectedFileNames, 'book.zip']);
  const [answer, puzzle] = expectedFileNames.slice(2).map((name) => readPng(readFileSync(join(cwd, name))));
  const colorChanges = new Set<string>();
  for (let y = 0; y < answer.height; y++) {
    for (let x = 0; x < answer.width; x++)
      if (puzzle.at(x, y) !== answer.at(x, y)) colorChanges.add(puzzle.at(x, y) + answer.at(x, y));
  }
  expect([...colorChanges]).toEqual(['#ffffff#1c64d9']);
  runMazewright('book --count 1 --pictures svg -o book.zip', { cwd });
  expect(runExecutable(unzipPath, ['-p', 'book.zip', '*answer.svg'], { cwd }).out).toContain('class="solution"');
});
