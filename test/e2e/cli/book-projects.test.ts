import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { createTempDirectory, PROJECT_ROOT, runMazewright } from '../../support/command.js';

function createWorkspace() {
  const directory = createTempDirectory();
  const getPath = (name: string) => join(directory, name);
  return {
    directory,
    getPath,
    runBook: (args: string) => runMazewright(`book ${args}`, { cwd: directory }),
    readProject: (name: string) => JSON.parse(readFileSync(getPath(name), 'utf8')),
  };
}

test('--project renders the same bytes without the font and the cover image that it was saved with', async () => {
  const { getPath, runBook } = createWorkspace();
  copyFileSync(join(PROJECT_ROOT, 'dist/fonts/NotoSans_400Regular.ttf'), getPath('font.ttf'));
  await sharp({ create: { width: 900, height: 1250, channels: 3, background: 'teal' } }).toFile(getPath('front.png'));
  const files = '--font font.ttf --cover-picture front.png';
  expect(runBook(`--count 3 --age 6 ${files} --save-project a.json --cover a-cover.pdf -o a.pdf`).status).toBe(0);
  for (const name of ['font.ttf', 'front.png']) rmSync(getPath(name));
  expect(runBook('--project a.json --save-project b.json --cover b-cover.pdf -o b.pdf')).toMatchObject({
    status: 0,
    err: '',
  });
  for (const suffix of ['.pdf', '-cover.pdf', '.json'])
    expect(readFileSync(getPath(`b${suffix}`)).equals(readFileSync(getPath(`a${suffix}`))), suffix).toBe(true);
});

test('--project takes a new title, and --exclude-project makes the next volume', () => {
  const { runBook, readProject } = createWorkspace();
  runBook('--count 2 --seed 1 --save-project a.json -o a.pdf');
  runBook('--project a.json --title New --save-project b.json -o b.pdf');
  runBook('--count 2 --seed 1 --exclude-project a.json,b.json --save-project c.json -o c.pdf');
  const [first, retitled, second] = ['a.json', 'b.json', 'c.json'].map(readProject);
  expect(retitled).toEqual({ ...first, options: { ...first.options, title: 'New' } });
  expect(runBook('--project a.json --title New --save-project a.json -o a.pdf').status).toBe(0);
  expect(readProject('a.json')).toEqual(retitled);
  expect(second.volume).toBe(2);
  expect(second.pages[0].maze.cells).not.toEqual(first.pages[0].maze.cells);
});

test('an error names its cause and writes no file', () => {
  const { directory, getPath, runBook, readProject } = createWorkspace();
  runBook('--count 2 --save-project a.json -o a.pdf');
  const project = readProject('a.json');
  project.pages[1].level = 'tough';
  writeFileSync(getPath('bad.json'), JSON.stringify(project));
  for (const [args, expectedMessage] of [
    ['--project bad.json', '--project bad.json: page 2 of the project: pages[1].level must be one of easy'],
    ['--project a.json --count 5', '--count cannot be combined with --project'],
    ['--exclude-project a.json --save-project a.json', 'it is also an input'],
    ['--project a.json --blurb 迷 --save-project a.json', 'must have a glyph'],
    ['--exclude-project missing.json', 'cannot read --exclude-project missing.json'],
    ['--save-project a.txt', '--save-project must end in .json'],
  ])
    expect(runBook(`${args} -o new.pdf`)).toMatchObject({ status: 2, err: expect.stringContaining(expectedMessage) });
  expect(readdirSync(directory).sort()).toEqual(['a.json', 'a.pdf', 'bad.json']);
});
