import { expect, test } from 'vitest';
import { planBook } from '../../../src/formats/index.js';
import { parseSetting, pictureSettings } from '../../../src/index.js';
import { CLI_SCRIPT_PATH, runExecutable } from '../../support/command.js';

const parsePassage = (text) => parseSetting('passage', pictureSettings.passage, text);
const parsePaper = (text) => parseSetting('paper', pictureSettings.paper, text);

test.each([
  ['0.5 inch', '0.5in'],
  ['2 Inches', '2in'],
  ['1,5cm', '1.5cm'],
  ['0,125 in.', '0.125in'],
  ['1/2"', '0.5in'],
  ['1 1/4”', '1.25in'],
  ['1-1/4in', '1.25in'],
  ['1½ in', '1.5in'],
  ['¾″', '0.75in'],
  [' 8\u00a0millimetres ', '8mm'],
  ['12 px', 12],
  ['.5', 0.5],
])('parseSetting parses the length %s as %s', (text, expected) => expect(parsePassage(text)).toBe(expected));

test.each(['', 'mm', '1,000', '11/2in', '1/0', '1 2mm', '-3mm', '1.5.2', '2 feet', "2'"])(
  'parseSetting rejects the length "%s"',
  (text) => expect(() => parsePassage(text)).toThrow('must be a length'),
);

test.each([
  ['8.5x11', '8.5x11in'],
  ['8 1/2 x 11 inches', '8.5x11in'],
  ['6" × 9"', '6x9in'],
  ['6in by 9in', '6x9in'],
  ['14,8 X 21 cm', '14.8x21cm'],
  ['210x297', '210x297mm'],
  ['DIN A4', 'a4'],
  ['US Letter', 'letter'],
])('parseSetting parses the paper size %s as %s', (text, expected) => expect(parsePaper(text)).toBe(expected));

test.each(['17x24', '6inx20cm', '6x9x2in', '6x', '600x900px', '1x1in', 'constructor'])(
  'parseSetting rejects the paper size "%s"',
  (text) => expect(() => parsePaper(text)).toThrow('must be a1'),
);

test('the CLI accepts a length in fractional inches', () => {
  const runWithPassage = (passage) =>
    runExecutable(process.execPath, [CLI_SCRIPT_PATH, '-s', '3', '--seed', 'a', '-f', 'svg', '--passage', passage]);
  expect(runWithPassage('1/2"')).toMatchObject({ status: 0, out: runWithPassage('0.5in').out });
});

test.each(['a4', 'a5', 'letter', '6x9in'])('on %s, the default maxSize of a book fits the passage width', (paper) => {
  for (const passage of ['8mm', '10mm', '12mm', '15mm'] as const) {
    const { puzzles } = planBook({ count: 2, seed: 'a', paper, passage, minSize: { width: 5, height: 5 } });
    expect(puzzles[0].maze.grid).toMatchObject({ width: 5, height: 5 });
    expect(puzzles[1].maze.grid.width).toBeGreaterThanOrEqual(5);
  }
});

test('planBook attributes an oversized passage to the passage option, not to the size', () => {
  expect(() => planBook({ count: 1, passage: '6in' })).toThrow('passage 6in leaves too little space');
});
