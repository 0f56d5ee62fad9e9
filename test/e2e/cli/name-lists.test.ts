import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTempDirectory, runMazewright } from '../../support/command.js';

function runWithNames(text: string, args = '') {
  const cwd = createTempDirectory();
  writeFileSync(join(cwd, 'class.csv'), text);
  const { status, err } = runMazewright(`batch --names class.csv --seed 1 -o class.pdf ${args}`, { cwd });
  return { status, lines: err.trimEnd().split('\n'), hasOutput: existsSync(join(cwd, 'class.pdf')) };
}

test('--names prints the names and the skipped rows', () => {
  expect(runWithNames('Students\nLast name,First name,Age\nKaya,Ela,7\nLee,Bo,8\nTotal,,15\n')).toEqual({
    status: 0,
    hasOutput: true,
    lines: [
      'skipped line 1 (title): Students',
      'skipped line 2 (header): Last name,First name,Age',
      'skipped line 5 (total): Total,,15',
      'read 2 names from column 2 "First name": Ela, Bo',
    ],
  });
});

test('the error for an ambiguous name column lists the columns and suggests --column', () => {
  expect(runWithNames('Kaya,Ela\nLee,Bo\n')).toEqual({
    status: 2,
    hasOutput: false,
    lines: [expect.stringMatching(/class\.csv: .*set --column .*Columns: 1 \("Kaya", "Lee"\); 2 \("Ela", "Bo"\)$/)],
  });
});

test.each([
  ['Kaya,Ela\nLee,Bo\n', '2', 'read 2 names from column 2: Ela, Bo'],
  ['Name,Alias\nElanur,Ela\n', 'alias', 'read 1 name from column 2 "Alias": Ela'],
])('in %j, --column %s selects the column', (text, column, expected) => {
  const { status, lines } = runWithNames(text, `--column ${column}`);
  expect([status, lines.at(-1)]).toEqual([0, expected]);
});

test('--column requires --names or --words', () => {
  const { status, err } = runMazewright('batch --count 2 --column 2');
  expect([status, err]).toEqual([2, 'mazewright: --column requires --names or --words\n']);
});

test('all unusable names are reported, and no file is written', () => {
  expect(runWithNames('민준\nBo\nChristopher\n', '--count-by 7 --paper a5')).toEqual({
    status: 2,
    hasOutput: false,
    lines: [
      'read 3 names: 민준, Bo, Christopher',
      expect.stringMatching(/^unusable name "민준" contains the unsupported character "민"/),
      expect.stringMatching(/^unusable name "Christopher": --count-by requires larger cells/),
      expect.stringMatching(/no sheets were written.*"민준", "Christopher"$/),
    ],
  });
});
