import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { IdMap, IdMapReader } from '../../../src/cli/score/id-map.js';
import { loadAnswers } from '../../../src/cli/score/load-answers.js';
import { createTempDirectory } from '../../support/command.js';

/** Two ids with the same 53-bit hash. */
const [FIRST_ID, SECOND_ID] = ['kHaKSL3_I', 'x4HgZXFQV'];

test('IdMap distinguishes two ids with the same hash', () => {
  const ids = new IdMap();
  expect([ids.add(FIRST_ID), ids.has(SECOND_ID)]).toEqual([true, false]);
  expect(new IdMapReader(ids.toShared()).get(SECOND_ID)).toBeUndefined();
  expect([ids.add(SECOND_ID), ids.has(SECOND_ID), ids.add(SECOND_ID), ids.size]).toEqual([true, true, false, 2]);
});

test('loadAnswers keeps the first answer of each of two ids with the same hash', async () => {
  const file = join(createTempDirectory(), 'answers.jsonl');
  const rows = [
    { id: FIRST_ID, answer: 'up' },
    { id: SECOND_ID, answer: 'down' },
    { id: SECOND_ID, answer: 'left' },
  ];
  writeFileSync(file, rows.map((row) => JSON.stringify(row)).join('\n'));
  const { store, duplicate } = await loadAnswers(file);
  const answers = new IdMapReader(store);
  expect([answers.get(FIRST_ID), answers.get(SECOND_ID)]).toEqual(['up', 'down']);
  expect([...answers.listIds()]).toEqual([FIRST_ID, SECOND_ID]);
  expect(duplicate.ids).toEqual([SECOND_ID]);
});
