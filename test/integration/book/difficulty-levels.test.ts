import { expect, test } from 'vitest';
import { type BookOptions, planBook } from '../../../src/formats/index.js';
import { difficulties, statistics } from '../../../src/index.js';

const mixedGridOptions: BookOptions = {
  grids: ['square', 'hex', 'triangle', 'circle'],
  shapes: ['plain', 'heart', 'star'],
};

const listLevels = (options: BookOptions) => [
  ...new Set(planBook({ seed: 1, count: 12, ...options }).puzzles.map(({ level }) => level)),
];

test.each<BookOptions>([{}, mixedGridOptions, { ...mixedGridOptions, paper: '6x9in' }])(
  'every puzzle of a level takes more steps to solve than every puzzle of the previous level: %o',
  (options) => {
    const { puzzles } = planBook({ seed: 1, count: 24, ...options });
    const effortsByLevel = difficulties.map((difficulty) =>
      puzzles
        .filter(({ level }) => level === difficulty)
        .map(({ maze, solution }) => {
          const { wasted, cells } = statistics(maze, { solution });
          expect(maze.algorithm).toBe('puzzle');
          return solution.length + wasted * cells;
        }),
    );
    for (const levelIndex of [1, 2, 3]) {
      expect(effortsByLevel[levelIndex].length).toBeGreaterThan(3);
      expect(Math.min(...effortsByLevel[levelIndex])).toBeGreaterThan(Math.max(...effortsByLevel[levelIndex - 1]));
    }
  },
);

test('planBook caps the level of puzzles that are too small, and reports the cap as topLevel', () => {
  expect(listLevels({ paper: 'a5', perPage: 12 })).toEqual(['easy']);
  expect(listLevels({ width: 6 })).toEqual(['easy']);
  expect(listLevels({ perPage: 4 })).toEqual(['easy', 'medium', 'hard']);
  expect(planBook({ count: 3, passage: '0.7in', difficulty: 'expert' }).remarks.topLevel).toBe('easy');
  expect(planBook({ count: 3 }).remarks).toEqual({ leftOut: [] });
});

test('planBook keeps a requested difficulty, and chooses a sufficient size unless the size is specified', () => {
  const [{ maze, level }] = planBook({ count: 2, perPage: 6, difficulty: 'expert' }).puzzles;
  expect([level, maze.cells.length > 450]).toEqual(['expert', true]);
  expect(listLevels({ width: 8, difficulty: 'expert' })).toEqual(['expert']);
});

test('planBook omits a shape that would be unrecognisable, and reports the affected puzzle numbers', () => {
  const { puzzles, remarks } = planBook({ count: 4, passage: '0.7in', shapes: ['plain', 'heart'] });
  expect(puzzles.filter(({ maze }) => maze.mask)).toEqual([]);
  expect(remarks.leftOut).toEqual([{ grid: 'square', shape: 'heart', numbers: [2, 4] }]);
  expect(planBook({ count: 2, passage: '0.7in', shapes: ['star'] }).remarks.leftOut[0].numbers).toEqual([1, 2]);
});

test('balanced puzzles run between the top and the bottom of the page, in both directions', () => {
  const directions = planBook({ seed: 1, count: 12 }).puzzles.map(({ maze, start, finish }) =>
    [start, finish].map((cell) => Math.floor(cell / maze.grid.width) / (maze.grid.height - 1)).join(' '),
  );
  expect(new Set(directions)).toEqual(new Set(['0 1', '1 0']));
});

test('a book of tiny puzzles with the goal bias falls back to Wilson without an option conflict', () => {
  const { puzzles } = planBook({ seed: 1, count: 60, width: 3, height: 3, decoyBias: 'goal' });
  expect(new Set(puzzles.map(({ maze }) => maze.algorithm))).toEqual(new Set(['puzzle', 'wilson']));
});
