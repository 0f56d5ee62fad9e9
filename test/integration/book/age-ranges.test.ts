import { expect, test } from 'vitest';
import {
  type BookOptions,
  bookLanguages,
  bookSettings,
  fitToAge,
  planBook,
  prepareBook,
  previewBook,
} from '../../../src/formats/node.js';
import { difficulties, gridOf, parseSetting } from '../../../src/index.js';
import { getStyleGeometry } from '../../../src/render/styles/proportions.js';
import { measurePuzzles } from '../../support/book-pages.js';

const planSeededBook = async (options: BookOptions) => planBook(await prepareBook({ seed: 1, ...options }));

test.each(['4-6', '4–6', ' 4 – 6 ', '4 - 6', '4—6'])('%j is the range 4-6', (text) => {
  expect(parseSetting('age', bookSettings.age, text)).toBe('4-6');
  expect(planBook({ age: text as '4-6', count: 1 }).settings.age).toBe('4-6');
});

test.each(['6-4', '4-4', '2-6', '4-121', '4-', '-6', '4-6-8', '4.5-6', '4-adult'])('%j is rejected', (text) => {
  expect(() => parseSetting('age', bookSettings.age, text)).toThrow(`an ascending range such as 4-6, got "${text}"`);
});

test('a sheet rejects a range', async () => {
  await expect(fitToAge({ age: '4-6' as never })).rejects.toThrow('(only a book takes a range), got "4-6"');
});

test.each([
  [4, 6, 'puzzle'],
  [10, 14, 'puzzle'],
  [3, 9, 'wilson'],
] as const)(
  'ages %i-%i with %s start like the youngest age and end like the oldest',
  (youngestAge, oldestAge, algorithm) => {
    const [rangePlan, youngestPlan, oldestPlan] = [`${youngestAge}-${oldestAge}` as const, youngestAge, oldestAge].map(
      (age) => planBook({ age, algorithm, grids: ['square'], count: 7, seed: 1 }),
    );
    expect(rangePlan.puzzles[0].maze.grid).toEqual(youngestPlan.puzzles[0].maze.grid);
    expect(rangePlan.puzzles[6].maze.grid).toEqual(oldestPlan.puzzles[6].maze.grid);
    expect(youngestPlan.puzzles[0]).not.toHaveProperty('age');
  },
);

test('each age gets an equal part of the book, and a reordered puzzle keeps its wall thickness', () => {
  const plan = planBook({ age: '4-6', grid: 'square', count: 6, seed: 1 });
  expect(plan.puzzles.map(({ age }) => age)).toEqual([4, 4, 5, 5, 6, 6]);
  const reversedPlan = { ...plan, puzzles: plan.puzzles.toReversed() };
  expect(measurePuzzles(reversedPlan).map(({ wall }) => Number(wall.toFixed(2)))).toEqual([3.5, 3.5, 4, 4, 4.5, 4.5]);
});

test('grading ends at age 18', () => {
  expect(planBook({ age: '16-99', count: 3, seed: 1 }).puzzles.map(({ age }) => age)).toEqual([16, 17, 18]);
});

test('only puzzles from age 8 have bridges', () => {
  const { puzzles } = planBook({ age: '6-9', count: 16, seed: 1 });
  expect(puzzles.filter(({ maze }) => maze.crossings).map(({ age }) => age)).toEqual([8, 9]);
});

test.each<BookOptions>([
  {},
  { theme: 'animals' },
  { theme: 'animals', artwork: 'silhouette' },
  { shapes: ['heart', 'star'] },
])('with %j, each door suits the age of its puzzle, and the levels ascend', async (options) => {
  const minDoorWidthByAge = { 4: 21, 5: 16, 6: 12, 7: 9.5, 8: 7.5 };
  const plan = await planSeededBook({ age: '4-8', count: 10, style: 'rounded', weave: 0, ...options });
  for (const [index, { pitch, wall }] of measurePuzzles(plan).entries()) {
    const { maze, age } = plan.puzzles[index];
    expect(age).toBe(4 + Math.floor(index / 2));
    expect(pitch * getStyleGeometry(gridOf(maze), 'rounded').narrowestDoor - wall).toBeGreaterThanOrEqual(
      minDoorWidthByAge[age],
    );
  }
  const levelIndexes = plan.puzzles.map(({ level }) => difficulties.indexOf(level));
  expect(levelIndexes).toEqual(levelIndexes.toSorted());
});

test('a caption suits the age of its puzzle', async () => {
  const theme = { pages: [{ start: 'A', finish: 'B', caption: 'Younger', olderCaption: 'Older' }] };
  const { puzzles } = await planSeededBook({ age: '8-9', count: 2, theme });
  expect(puzzles.map(({ scene }) => scene.caption)).toEqual(['Younger', 'Older']);
});

test.each([
  ['en', '4-6', 'Ages 4-6'],
  ['en', '13-17', 'Ages 13-17'],
  ['ur', '4-6', '4 سے 6 سال'],
] as const)('the cover in %s for %s says %s', async (lang, age, badgeText) => {
  expect((await previewBook(planBook({ age, lang, count: 1, seed: 1 }), 'cover')).text).toContain(badgeText);
});

test('every language names the youngest age first', () => {
  for (const strings of Object.values(bookLanguages)) expect(strings.formatAgeRangeBadge(4, 6)).toMatch(/4\D+6/);
});
