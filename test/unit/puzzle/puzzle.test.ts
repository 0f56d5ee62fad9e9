import { describe, expect, test } from 'vitest';
import { findDeepBranches } from '../../../src/analysis/deep-branches.js';
import { estimateGreedyEffort } from '../../../src/analysis/greedy-effort.js';
import { computeStrategyWaste, createCellDistanceFunction } from '../../../src/analysis/solving-effort.js';
import { openWall } from '../../../src/core/links.js';
import { createRandom } from '../../../src/core/random/stream.js';
import {
  difficulties,
  edgeOf,
  generate,
  gridOf,
  markMaze,
  maskFromText,
  scaleMask,
  statistics,
  suggestEndpoints,
  verify,
} from '../../../src/index.js';
import { carvePuzzle } from '../../../src/puzzle/carve/carve-puzzle.js';
import { measureForkFractions, measureLookaheadWaste } from '../../support/lookahead-solver.js';

const computeMedian = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function generatePuzzles(options, count = 7) {
  return Array.from({ length: count }, (_, seed) => {
    const maze = generate({ ...options, seed });
    const marks = markMaze(maze, { solution: true });
    return { maze, ...marks, metrics: statistics(maze, marks) };
  });
}

describe.each([
  [{ width: 30, height: 40 }, 0.4, 12],
  [{ grid: 'hex', width: 32 }, 0.35, 10],
  [{ grid: 'triangle', width: 40, height: 26 }, 0.35, 10],
  [{ grid: 'octagon', width: 32 }, 0.35, 10],
  [{ grid: 'circle', width: 18 }, 0.35, 10],
  [{ mask: 'heart', width: 41 }, 0.35, 10],
])('puzzles of %o', (gridOptions, minWasted, minTraps) => {
  const puzzlesByBias = Object.fromEntries(
    ['none', 'goal'].map((decoyBias) => [
      decoyBias,
      difficulties.map((difficulty) => generatePuzzles({ ...gridOptions, difficulty, decoyBias })),
    ]),
  );
  const computeMedians = (getMetric, decoyBias = 'goal') =>
    puzzlesByBias[decoyBias].map((puzzles) => computeMedian(puzzles.map(getMetric)));
  const computeDifferences = (values) => values.slice(1).map((value, index) => value - values[index]);

  test('with the goal bias cost a greedy solver more at each difficulty, and have many traps at expert', () => {
    const wasted = computeMedians(
      ({ maze, solution }) =>
        estimateGreedyEffort(solution, findDeepBranches(maze, solution), createCellDistanceFunction(maze)).wasted,
    );
    expect(Math.min(...computeDifferences(wasted))).toBeGreaterThanOrEqual(0.05);
    expect(wasted[3]).toBeGreaterThanOrEqual(minWasted);
    expect(computeMedians(({ metrics }) => metrics.traps)[3]).toBeGreaterThanOrEqual(minTraps);
  });

  test.each(['none', 'goal'])('with the bias %s have a quarter of the cells on the expert solution', (decoyBias) => {
    expect(computeMedians(({ metrics, solution }) => solution.length / metrics.cells, decoyBias)[3]).toBeCloseTo(
      0.25,
      1,
    );
  });

  test('with the goal bias are also harder at higher difficulties for a lookahead solver', () => {
    const [easy, medium, hard, expert] = computeMedians(({ maze, start, finish }) =>
      measureLookaheadWaste(maze, start, finish),
    );
    expect(Math.min(medium - easy, hard - medium, expert - medium)).toBeGreaterThan(0);
    expect(expert).toBeGreaterThan(0.25);
  });

  test.each(['none', 'goal'])(
    'with the bias %s have a solution that turns often, avoids the border, and forks like the decoys',
    (decoyBias) => {
      for (const { maze, solution, metrics } of puzzlesByBias[decoyBias].flat()) {
        const border = new Set(edgeOf(maze).cells());
        expect(metrics.solution.turns).toBeGreaterThan(solution.length / 3);
        expect(solution.filter((cell) => border.has(cell)).length).toBeLessThan(solution.length / 5);
      }
      const fractionDifferences = computeMedians(
        ({ maze, start, finish }) => Math.abs(measureForkFractions(maze, start, finish).reduce((a, b) => a - b)),
        decoyBias,
      );
      expect(Math.max(...fractionDifferences)).toBeLessThan(0.08);
    },
  );
});

test('an expert solution visits at least 8 sectors of a 3x3 partition, and usually all 9', () => {
  const sectorCounts = generatePuzzles({ width: 30, height: 39, difficulty: 'expert' }, 20).map(
    ({ solution }) => new Set(solution.map((cell) => `${Math.floor((cell % 30) / 10)} ${Math.floor(cell / 390)}`)).size,
  );
  expect(Math.min(...sectorCounts)).toBeGreaterThanOrEqual(8);
  expect(sectorCounts.filter((count) => count === 9).length).toBeGreaterThanOrEqual(17);
});

test.each([
  { width: 4, height: 3 },
  { width: 1, height: 6 },
  { grid: 'triangle', width: 5, height: 2 },
  { grid: 'circle', width: 2 },
])('a puzzle of %o is perfect between any two cells', (gridOptions) => {
  const { cells } = generate(gridOptions);
  for (const start of cells.keys()) {
    for (const finish of cells.keys()) {
      const maze = generate({ ...gridOptions, algorithm: 'puzzle', start, finish, seed: start });
      expect([verify(maze).perfect, markMaze(maze, {})]).toEqual([true, { start, finish }]);
    }
  }
});

test.each([undefined, 'opposite', 'corners', 'center', 'random', 'longest'])(
  'a puzzle with endpoints %s stores its endpoints, and is reproducible from its settings',
  (endpoints) => {
    const maze = generate({ width: 14, difficulty: 'hard', endpoints, seed: 'own' });
    const marks = markMaze(maze, {});
    expect(maze.algorithm).toBe('puzzle');
    expect([markMaze(maze, { endpoints }), suggestEndpoints(maze, endpoints)]).toEqual([marks, marks]);
    // `maze.settings` includes the endpoint options, so the regenerated maze also stores `start` and `finish`.
    expect(generate({ width: 14, seed: 'own', ...maze.settings })).toEqual({ ...maze, ...marks });
  },
);

test.each([
  { endpoints: 'anywhere', maxLength: 20 },
  { endpoints: 'random', maxLength: 12, mask: 'heart' },
  { maxLength: 45 },
  { minLength: 120, maxLength: 120 },
])('seeded endpoints allow a solution within the length limits of %o', (limits) => {
  for (const { solution } of generatePuzzles({ width: 30, difficulty: 'hard', ...limits })) {
    expect(solution.length - 1).toBeLessThanOrEqual(limits.maxLength);
    expect(solution.length - 1).toBeGreaterThanOrEqual(limits.minLength ?? 1);
  }
});

test('the puzzle algorithm generates a very short solution in a large maze', () => {
  const maze = generate({ algorithm: 'puzzle', width: 400, start: [0, 0], finish: [1, 0], maxLength: 3, seed: 1 });
  expect(markMaze(maze, { solution: true }).solution.length - 1).toBeLessThanOrEqual(3);
});

test.each(difficulties)('no %s solution has a long straight run or a long run along the border', (difficulty) => {
  const isInMargin = (cell) => Math.min(cell % 30, 29 - (cell % 30)) < 2 || cell < 60 || cell >= 38 * 30;
  for (const { solution } of generatePuzzles({ width: 30, height: 40, difficulty }, 20)) {
    const moves = solution.slice(1).map((cell, step) => 'NWES'[[-30, -1, 1, 30].indexOf(cell - solution[step])]);
    expect(moves.join('')).not.toMatch(/(.)\1{7}/);
    expect(solution.map((cell) => Number(isInMargin(cell))).join('')).not.toMatch(/1{18}/);
  }
});

test('carvePuzzle preserves pre-opened passages, and adds no loops', () => {
  const baseMaze = generate({ width: 12 });
  const grid = gridOf(baseMaze);
  const initialCells = new Uint8Array(grid.cellCount);
  for (const corner of [0, 40, 77]) {
    for (const [offset, side] of [
      [0, 1],
      [0, 2],
      [1, 2],
      [12, 1],
    ])
      openWall(grid.link(), initialCells, corner + offset, side);
  }
  for (let seed = 0; seed < 20; seed++) {
    const cells = initialCells.slice();
    const puzzleOptions = {
      start: [1, 1],
      finish: seed === 0 ? [0, 0] : [11, 11],
      difficulty: difficulties[seed % 4],
      decoyBias: seed % 3 ? 'none' : 'goal',
    };
    carvePuzzle({ grid, cells, cellsInMaze: 144, random: createRandom(`${seed}`) }, puzzleOptions);
    expect(cells.map((sides, cell) => sides & initialCells[cell])).toEqual(initialCells);
    expect(verify({ ...baseMaze, cells })).toMatchObject({ loops: 3, regions: 1 });
  }
});

test('statistics reports the expected wasted and traps values for a two-corridor maze', () => {
  // Two corridors that are joined at the top.
  const maze = { grid: { type: 'square', width: 2, height: 13 }, cells: new Uint8Array(26) };
  const links = gridOf(maze).link();
  for (let cell = 0; cell < 24; cell++) openWall(links, maze.cells, cell, 2);
  openWall(links, maze.cells, 0, 1);
  // A solver that starts at the finish meets no decoy, so the decoy at the start does not count.
  expect(statistics(maze, { start: 1, finish: 24 })).toMatchObject({ wasted: 0, traps: 0 });
  // Each of the endpoints 0,1 and 1,1 has a decoy of 11 cells. Lookahead saves 4 of those cells, which leaves 7. The
  // greedy solver enters it with probability 0.5, but the strategy "stay near the goal" never does.
  const route = [2, 0, 1, 3];
  const greedyEffort = estimateGreedyEffort(route, findDeepBranches(maze, route), createCellDistanceFunction(maze));
  expect(greedyEffort.wasted).toBeCloseTo((0.5 * 7) / 26);
  expect(new Set(computeStrategyWaste(maze, route))).toEqual(new Set([0, 3.5 / 26, 7 / 26]));
  expect(statistics(maze, { start: 2, finish: 3 }).wasted).toBe(0);
  expect(statistics(generate({ braid: 0.5 }))).not.toHaveProperty('wasted');
});

describe('reveal', () => {
  const bars = '....#########....#########....';
  const margin = Array(4).fill('.'.repeat(30));
  const twoRegionMask = maskFromText([...margin, ...Array(16).fill(bars), ...margin].join('\n'));

  test.each([
    { reveal: 'heart', width: 30 },
    { reveal: 'star', width: 40, height: 50, difficulty: 'easy' },
    { reveal: 'star', width: 30, invert: true },
    { reveal: 'disc', width: 24, grid: 'hex' },
    { reveal: 'heart', width: 50, height: 29, grid: 'triangle' },
    { reveal: twoRegionMask },
  ])('the solution covers the shape and stays inside it, and dead-end density does not expose it: %#', (options) => {
    for (const { maze, solution, metrics } of generatePuzzles(options, 2)) {
      const maskCells = scaleMask(options.reveal, maze.grid, options.invert).cells;
      const coveredCount = solution.filter((cell) => maskCells[cell]).length;
      expect([metrics.perfect, maze.mask]).toEqual([true, undefined]);
      expect(coveredCount / maskCells.filter(Boolean).length).toBeGreaterThan(0.9);
      expect(coveredCount / solution.length).toBeGreaterThan(0.85);
      const [insideDeadEndFraction, outsideDeadEndFraction] = [1, 0].map((value) => {
        const cells = maze.cells.filter((_, cell) => maskCells[cell] === value);
        return cells.filter((sides) => (sides & (sides - 1)) === 0).length / cells.length;
      });
      expect(Math.abs(insideDeadEndFraction - outsideDeadEndFraction)).toBeLessThan(0.1);
    }
  });

  test.each([
    [{ reveal: maskFromText('.........\n.#.#.#.#.\n.........') }, 'reveal-too-fine'],
    [{ reveal: 'heart', braid: 0.5 }, 'conflict'],
    [{ reveal: 'heart', maxLength: 100 }, 'conflict'],
    [{ reveal: 'heart', mask: 'disc' }, 'conflict'],
    [{ reveal: 'heart', algorithm: 'wilson' }, 'not-for-algorithm'],
    [{ reveal: 'heart', grid: 'circle' }, 'mask-needs-rows'],
  ])('generate rejects an unsupported shape or option combination: %#', (options, code) => {
    expect(() => generate(options)).toThrow(expect.objectContaining({ code, setting: 'reveal' }));
  });
});
