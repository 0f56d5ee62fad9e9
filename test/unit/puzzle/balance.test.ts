import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { measureClassifierWaste } from '../../../bench/junction-classifier.mjs';
import { computeStrategyWaste } from '../../../src/analysis/solving-effort.js';
import * as library from '../../../src/index.js';

const { difficulties, generate, gridOf, markMaze, statistics, verify } = library;

const generateMazes = (options, count) => Array.from({ length: count }, (_, seed) => generate({ ...options, seed }));
const getSolution = (maze) => markMaze(maze, { solution: true }).solution;

/** Returns the mean waste over 60 seeds of the best strategy, and of a coin toss. */
function measureLevel(options) {
  const rows = generateMazes(options, 60).map((maze) => computeStrategyWaste(maze, getSolution(maze)));
  const means = rows[0].map((_, strategy) => rows.reduce((sum, row) => sum + row[strategy], 0) / rows.length);
  return { best: Math.min(...means), coinToss: means.reduce((sum, mean) => sum + mean) / means.length };
}

test('each level of 30x40 costs the best strategy 0.04 more than the one before, and expert at least 0.28', () => {
  const levels = difficulties.map((difficulty) => measureLevel({ width: 30, height: 40, difficulty }));
  for (let index = 1; index < levels.length; index++)
    expect(levels[index].best - levels[index - 1].best).toBeGreaterThanOrEqual(0.04);
  expect(levels[3].best).toBeGreaterThanOrEqual(0.28);
  expect(levels[3].coinToss).toBeGreaterThanOrEqual(0.31);
}, 120_000);

test.each([
  { grid: 'hex', width: 32 },
  { grid: 'triangle', width: 40, height: 26 },
  { grid: 'octagon', width: 32 },
  { grid: 'circle', width: 18 },
  { grid: 'organic', width: 32 },
  { mask: 'heart', width: 41 },
])(
  'an expert puzzle of %o costs the best strategy at least 0.25',
  (options) => {
    expect(measureLevel({ ...options, difficulty: 'expert' }).best).toBeGreaterThanOrEqual(0.25);
  },
  120_000,
);

test('a trained classifier finds the giveaway of the goal bias, but no such giveaway in a balanced puzzle', () => {
  const [balancedWaste, biasedWaste] = ['none', 'goal'].map((decoyBias) =>
    measureClassifierWaste(library, generateMazes({ width: 30, height: 40, difficulty: 'expert', decoyBias }, 250), 0),
  );
  expect(biasedWaste).toBeLessThan(0.03);
  expect(balancedWaste).toBeGreaterThan(0.23);
}, 120_000);

test('statistics rates an expert puzzle with the goal bias as easier than a balanced one', () => {
  const [balanced, biased] = ['none', 'goal'].map((decoyBias) =>
    generateMazes({ width: 30, height: 40, difficulty: 'expert', decoyBias }, 5).map((maze) => statistics(maze).wasted),
  );
  expect(Math.max(...biased)).toBeLessThan(Math.min(...balanced));
});

describe('endpoints', () => {
  const getBorderName = (cell) => (cell < 15 ? 'top' : cell >= 15 * 19 ? 'bottom' : cell % 15 === 0 ? 'left' : 'right');
  const listBorders = (options) =>
    generateMazes({ width: 15, height: 20, difficulty: 'easy', ...options }, 40).map((maze) => {
      const { start, finish } = markMaze(maze);
      return `${getBorderName(start)} ${getBorderName(finish)}`;
    });

  test('are on every border by default, and no direction has more than half of the puzzles', () => {
    const directions = listBorders({});
    for (const index of [0, 1])
      expect(new Set(directions.map((direction) => direction.split(' ')[index])).size).toBe(4);
    for (const direction of directions)
      expect(directions.filter((other) => other === direction).length).toBeLessThan(20);
  });

  test.each([{ endpoints: 'opposite' }, { decoyBias: 'goal' }, { start: [3, 0] }])(
    'run from the top to the bottom with %o',
    (options) => {
      expect(new Set(listBorders(options))).toEqual(new Set(['top bottom']));
    },
  );
});

test('a balanced puzzle is perfect, and its recorded events reproduce it', () => {
  const variantArbitrary = fc.constantFrom(
    {},
    { grid: 'hex' },
    { grid: 'triangle' },
    { wrap: 'both' },
    { floors: 2 },
    { mask: 'disc' },
  );
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 2, max: 12 }),
      variantArbitrary,
      fc.constantFrom(...difficulties),
      (seed, halfWidth, variant, difficulty) => {
        const events = [];
        const maze = generate({ ...variant, width: 2 * halfWidth, difficulty, seed }, (...event) => events.push(event));
        expect(verify(maze).perfect).toBe(true);
        const grid = gridOf(maze);
        const replayedMaze = { ...maze, cells: new Uint8Array(maze.cells.length) };
        for (const [event, cell, side] of events) {
          if (event === 'open') library.openPassage(replayedMaze, cell, grid.neighbour(cell, side));
          if (event === 'close') library.closePassage(replayedMaze, cell, grid.neighbour(cell, side));
        }
        expect(replayedMaze.cells).toEqual(maze.cells);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test('decoyBias requires the puzzle algorithm, and is stored only if it is not the default', () => {
  expect(() => generate({ algorithm: 'wilson', decoyBias: 'goal' })).toThrow(/decoyBias requires the algorithm puzzle/);
  expect(generate({ difficulty: 'easy', decoyBias: 'goal' }).settings.decoyBias).toBe('goal');
  expect(generate({ difficulty: 'easy', decoyBias: 'none' }).settings).not.toHaveProperty('decoyBias');
});
