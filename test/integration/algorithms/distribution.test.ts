import { describe, expect, test } from 'vitest';
import { createBandShuffler, getCellsPerBand, getWallWeight } from '../../../src/algorithms/internal/wall-order.js';
import { createRandom } from '../../../src/core/random/stream.js';
import { generate, gridOf, maskFromText } from '../../../src/index.js';
import {
  computeChiSquareZScore,
  countMazeFrequencies,
  countSpanningTrees,
  getDegreeFraction,
  listInnerWalls,
} from '../../support/spanning-trees.js';

const MAX_Z_SCORE = 4;

/** Returns the z-score of a chi-square test that all `mazeCount` possible mazes are equally frequent. */
function computeUniformityZScore(options, mazeCount, runsPerMaze = 100) {
  const counts = [...countMazeFrequencies(options, mazeCount * runsPerMaze).values()];
  expect(counts).toHaveLength(mazeCount);
  return computeChiSquareZScore(counts, Array(mazeCount).fill(1 / mazeCount));
}

describe.each(['wilson', 'wilson-walls', 'aldous-broder', 'origin-shift'])(
  '%s generates a uniform distribution of mazes',
  (algorithm) => {
    test.each([
      [3, 3, 192, 500],
      [2, 4, 56, 200],
      [4, 3, 2415, 40],
    ])('over the %ix%i grid, which has %i spanning trees', (width, height, mazeCount, runsPerMaze) => {
      expect(computeUniformityZScore({ algorithm, width, height }, mazeCount, runsPerMaze)).toBeLessThan(MAX_Z_SCORE);
    });
  },
);

describe.each(['wilson', 'aldous-broder', 'origin-shift'])(
  "%s is uniform over the spanning trees that Kirchhoff's theorem counts",
  (algorithm) => {
    test.each([
      ['hex', { grid: 'hex', width: 3, height: 2 }],
      ['triangle', { grid: 'triangle', width: 5, height: 3 }],
      ['circle', { grid: 'circle', width: 2 }],
      ['a mask', { mask: maskFromText('###.\n####\n.##.') }],
    ])('on %s', (_, gridOptions) => {
      expect(
        computeUniformityZScore({ algorithm, ...gridOptions }, countSpanningTrees(generate(gridOptions))),
      ).toBeLessThan(MAX_Z_SCORE);
    });
  },
);

test.each([
  ['square', [0.2945449, 0.4469901, 0.222385, 0.03608]],
  ['hex', [0.3217404, 0.4170958, 0.2065963, 0.0488, 0.0055262, 0.0002414]],
  ['triangle', [0.25, 0.5, 0.25]],
])(
  'a large uniform spanning tree on the %s grid has the theoretical degree distribution',
  (grid, expectedFractions) => {
    for (const algorithm of grid === 'square' ? ['wilson', 'wilson-walls'] : ['wilson']) {
      const maze = generate({ algorithm, grid, width: 800, seed: 1 });
      expectedFractions.forEach((expectedFraction, index) => {
        expect(Math.abs(getDegreeFraction(maze, index + 1) - expectedFraction)).toBeLessThan(0.002);
      });
    }
  },
);

test.each([
  ['eller', 0.296],
  ['kruskal', 0.307],
  ['prim', 0.307],
  ['prim-frontier', 0.356],
  ['aldous-broder', 0.2945],
  ['origin-shift', 0.2945],
  ['growing-tree', 0.272],
  ['backtracker', 0.1],
  ['hunt-and-kill', 0.093],
  ['sidewinder', 0.277],
  ['binary-tree', 0.25],
  ['division', 0.27],
])('%s generates its expected fraction of dead ends', (algorithm, expectedFraction) => {
  expect(getDegreeFraction(generate({ algorithm, width: 400, seed: 1 }), 1)).toBeCloseTo(expectedFraction, 2);
});

describe('kruskal', () => {
  test('matches its exact, non-uniform distribution on 2x3', () => {
    const options = { algorithm: 'kruskal', width: 2, height: 3 };
    const counts = countMazeFrequencies(options, 150_000);
    // The six mazes with a wall between the two middle cells have probability 5/84, the other nine 1/14.
    const probabilities = [...counts.keys()].map((key) => (Number(key.split(',')[2]) & 2 ? 1 / 14 : 5 / 84));
    expect(probabilities.filter((probability) => probability === 1 / 14)).toHaveLength(9);
    expect(computeChiSquareZScore([...counts.values()], probabilities)).toBeLessThan(MAX_Z_SCORE);
    expect(computeChiSquareZScore([...counts.values()], Array(15).fill(1 / 15))).toBeGreaterThan(MAX_Z_SCORE);
  });

  test('matches the exact mean dead-end count on 3x3', () => {
    let deadEndCount = 0;
    for (let seed = 0; seed < 50_000; seed++)
      deadEndCount += 9 * getDegreeFraction(generate({ algorithm: 'kruskal', width: 3, seed }), 1);
    expect(Math.abs(deadEndCount / 50_000 - 3.547643)).toBeLessThan(0.015);
  });

  test.each([
    { width: 13, height: 9 },
    { width: 611, height: 450 },
    { width: 140_000, height: 2 },
    { width: 3, height: 90_000 },
    { grid: 'hex', width: 390 },
    { mask: 'star', width: 560 },
  ])('matches a reference implementation that sorts the same wall weights: %o', (gridOptions) => {
    const maze = generate({ algorithm: 'kruskal', seed: 'plain', ...gridOptions });
    const grid = gridOf(maze);
    const links = grid.link();
    links.exits.fill(0);
    const findSideTo = (cell, neighbour) =>
      grid.sides(neighbour).find((side) => grid.neighbour(neighbour, side) === cell);
    const openPassage = (cells, cell, neighbour) => {
      cells[cell] |= 1 << findSideTo(neighbour, cell);
      cells[neighbour] |= 1 << findSideTo(cell, neighbour);
    };
    for (const { cell, neighbour } of listInnerWalls(maze)) openPassage(links.exits, cell, neighbour);
    const walls = [];
    const cellsPerBand = getCellsPerBand(links);
    const shuffleBand = createBandShuffler(links, createRandom('plain'));
    for (let firstCell = 0; firstCell < grid.cellCount; firstCell += cellsPerBand) {
      const band = shuffleBand(firstCell);
      for (const [index, wall] of band.entries()) walls.push({ wall, weight: getWallWeight(index, band.length) });
    }
    walls.sort((a, b) => a.weight - b.weight || a.wall - b.wall);

    const sets = Array.from(maze.cells, (_, cell) => [cell]);
    const cells = new Uint8Array(grid.cellCount);
    for (const { wall } of walls) {
      const [cell, neighbour] = [wall >> 3, grid.neighbour(wall >> 3, wall & 7)];
      const [smallerSet, largerSet] = [sets[cell], sets[neighbour]].sort((a, b) => a.length - b.length);
      if (smallerSet === largerSet) continue;
      for (const member of smallerSet) {
        largerSet.push(member);
        sets[member] = largerSet;
      }
      openPassage(cells, cell, neighbour);
    }
    expect(Buffer.compare(cells, maze.cells)).toBe(0);
  });
});
