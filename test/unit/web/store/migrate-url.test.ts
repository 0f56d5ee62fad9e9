import { expect, test } from 'vitest';
import { migrateUrlParameters } from '../../../../web/src/store/migrate-url.js';

const migrateQuery = (query: string) => String(migrateUrlParameters(new URLSearchParams(query)));

test.each([
  ['seed=demo&closed=24&view=rows&columns=32', 'seed=demo&view=rows&columns=32&closed-height=24&v=1'],
  ['view=rows&closed=1', 'view=rows&closed-height=1&v=1'],
  ['seed=a&difficulty=hard', 'seed=a&difficulty=hard&algorithm=wilson&v=1'],
  ['view=book&seed=a', 'view=book&seed=a&book-algorithm=wilson&v=1'],
  [
    'view=book&seed=a&algorithm=puzzle',
    'view=book&seed=a&algorithm=puzzle&book-algorithm=puzzle&decoy-bias=goal&book-decoy-bias=goal&v=1',
  ],
  ['seed=a&algorithm=puzzle', 'seed=a&algorithm=puzzle&decoy-bias=goal&v=1'],
  ['seed=a&spell=cat', 'seed=a&spell=cat&decoy-bias=goal&v=1'],
  ['seed=a&spell=cat&algorithm=kruskal', 'seed=a&spell=cat&algorithm=kruskal&v=1'],
  ['algorithm=puzzle', 'algorithm=puzzle&v=1'],
  ['view=keep&seed=a', 'view=keep&seed=a&format=svg&v=1'],
  ['seed=a&passage=300&wall=100', 'seed=a&passage=300&wall=100&format=svg&v=1'],
  ['view=play&outline=1', 'view=play&outline=1&format=svg&v=1'],
  ['view=book&seed=a&theme=food', 'view=book&seed=a&theme=food&book-algorithm=wilson&artwork=silhouette&v=1'],
  ['view=book&theme=food', 'view=book&theme=food&book-algorithm=puzzle&v=1'],
  ['view=book', 'view=book&book-algorithm=puzzle&v=1'],
])('migrateUrlParameters converts %s, and is idempotent', (query, expected) => {
  expect(migrateQuery(query)).toBe(expected);
  expect(migrateQuery(expected)).toBe(expected);
});

test.each([
  'seed=demo&closed=1',
  'view=keep&format=png&closed=1&columns=32&row=5',
  'view=book&closed=true&seed=a&book-algorithm=prim',
  'view=book&seed=a&book-algorithm=prim&theme=food&artwork=illustration',
  'view=rows&closed=0',
  'view=solve&passage=20',
  'format=stl&passage=9mm',
  'view=rows&closed=1&closed-height=24',
  'difficulty=hard&algorithm=kruskal',
  'difficulty=hard&reveal=heart',
  'difficulty=hard&spell=cat',
  'difficulty=hard&count-by=2',
])('migrateUrlParameters only adds the version to %s', (query) => {
  expect(migrateQuery(query)).toBe(`${query}&v=1`);
});

test.each([
  'v=1&view=rows&closed=1',
  'v=1&difficulty=hard',
  'v=1&view=keep',
  'v=1&view=book&seed=a',
  'v=1&view=book&seed=a&theme=food',
  'v=2&difficulty=hard',
])('migrateUrlParameters does not change the versioned URL %s', (query) => {
  expect(migrateQuery(query)).toBe(query);
});

test('migrateUrlParameters does not mutate its argument', () => {
  const parameters = new URLSearchParams('view=rows&closed=24');
  migrateUrlParameters(parameters);
  expect(String(parameters)).toBe('view=rows&closed=24');
});
