import { describe, expect, test } from 'vitest';
import { readNames, readQuestions, readWordList } from '../../../src/formats/node.js';
import { generate } from '../../../src/index.js';

describe.each([
  ['readNames', readNames],
  ['readWordList', readWordList],
  ['readQuestions', readQuestions],
])('%s', (_, readList) => {
  test.each([
    ['a run of combining marks', `Ann\nE${'\u0301'.repeat(31)}`, 'line 2 must have at most 30 consecutive combining'],
    ['too many rows', 'Ann\n'.repeat(100_001), 'line 100001 exceeds the limit of 100000 rows'],
    [
      'a long row in a long table',
      `${'a,'.repeat(2049)}${'\nb'.repeat(2047)}`,
      'line 1 must have at most 2048 cells in a table of 2048 rows, got 2049',
    ],
  ])('rejects %s', (_, file, message) => expect(readList(file)).rejects.toThrow(message));
});

test('readWordList does not count empty rows', async () => {
  expect((await readWordList(`cat\ndog${'\n'.repeat(100_001)}`)).names).toEqual(['cat', 'dog']);
});

test('readQuestions ignores parentheses in a header, and finishes on many unclosed ones', async () => {
  const file = `Question (short),Answer (one word),Wrong,${'('.repeat(500_000)}\nq,a,b`;
  expect(await readQuestions(file)).toEqual([{ question: 'q', answer: 'a', wrongAnswers: ['b'] }]);
});

test('generate rejects a label with a million combining marks without normalizing it', () => {
  expect(() => generate({ spell: `a${'\u0301\u0316'.repeat(500_000)}` })).toThrow('spell must be text of 1 to 200');
});
