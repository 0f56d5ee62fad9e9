import { expect, test } from 'vitest';
import { planBook, prepareBook } from '../../../src/formats/node.js';

const theme = { title: 'Frogs', pages: [{ start: '🐸', finish: '🪰', shape: '🐸', caption: 'Catch the fly.' }] };
const options = { theme, count: 3, width: 14, height: 14, seed: 1 };

test('options that were prepared for illustrations give the same silhouettes as those prepared for silhouettes', async () => {
  const { puzzles } = planBook({ ...(await prepareBook(options)), artwork: 'silhouette' });
  const expected = planBook(await prepareBook({ ...options, artwork: 'silhouette' }));
  expect(puzzles.map(({ scene }) => scene?.isFramed)).toEqual([false, false, false]);
  expect(puzzles.map(({ maze }) => maze)).toEqual(expected.puzzles.map(({ maze }) => maze));
});

test('puzzles with the same silhouette and size share one mesh, and have different walls', async () => {
  const { puzzles } = planBook(await prepareBook({ ...options, grid: 'organic', artwork: 'silhouette' }));
  expect(puzzles[0].maze.grid.mesh).toBeDefined();
  expect(new Set(puzzles.map(({ maze }) => maze.grid.mesh)).size).toBe(1);
  expect(new Set(puzzles.map(({ maze }) => maze.cells.join())).size).toBe(3);
});
