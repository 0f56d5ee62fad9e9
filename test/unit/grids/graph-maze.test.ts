import { describe, expect, test } from 'vitest';
import { closeWall, openWall } from '../../../src/core/links.js';
import * as library from '../../../src/index.js';
import {
  type Algorithm,
  algorithms,
  braid,
  createGraphGrid,
  createMaze,
  createRouter,
  deadEnds,
  defineAlgorithm,
  endpointRules,
  fromJson,
  gridOf,
  keys,
  markMaze,
  percolation,
  prune,
  rooms,
  search,
  selectByRoute,
  solve,
  solvers,
  statistics,
  suggestEndpoints,
  toJson,
  toSvg,
  unicursal,
  verify,
  weave,
  wilson,
} from '../../../src/index.js';
import { createCompleteGraph, createStreetMap, createTriangulation, K33 } from '../../support/graphs.js';
import { computeChiSquareZScore, countSpanningTrees } from '../../support/spanning-trees.js';

const streetGrid = createGraphGrid(createStreetMap(12, 9));
const createStreetMaze = (...transforms: library.Transform[]): library.Maze =>
  createMaze({ grid: streetGrid, algorithm: wilson, seed: 'graph', transforms });

const graphGrids = Object.entries({
  'one node': { positions: [[0, 0]], edges: [] },
  'two coincident nodes': {
    positions: [
      [1, 1],
      [1, 1],
    ],
    edges: [[0, 1]],
  },
  'a star': { positions: createCompleteGraph(9).positions, edges: [0, 1, 2, 3, 4, 5, 6, 7].map((node) => [node, 8]) },
  K9: createCompleteGraph(9),
  'K3,3': K33,
  'a street map': createStreetMap(12, 9),
  'a shuffled triangulation': createTriangulation(500),
}).map(([name, input]) => [name, createGraphGrid(input)] as const);

describe.each(Object.entries(algorithms))('%s', (name, { needs }) => {
  const algorithm: Algorithm = Object(library)[name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())];

  if (needs === 'rectangle') {
    test('rejects a graph', () => {
      expect(() => createMaze({ grid: streetGrid, algorithm })).toThrow(
        expect.objectContaining({ code: 'needs-rectangle' }),
      );
    });
    return;
  }

  test.each(graphGrids)('generates a perfect maze on %s, which its events reproduce', (_name, grid) => {
    for (let seed = 0; seed < 5; seed++) {
      const replayedCells = new Uint8Array(grid.cellCount);
      const links = grid.link();
      const maze = createMaze({ grid, algorithm, seed }, (event, cell, side) => {
        if (event === 'open') openWall(links, replayedCells, cell, side);
        if (event === 'close') closeWall(links, replayedCells, cell, side);
      });
      expect(verify(maze)).toEqual({ perfect: true, loops: 0, regions: 1 });
      expect(replayedCells).toEqual(maze.cells);
    }
  });
});

test.each([
  ['K5', createCompleteGraph(5), 125],
  ['K3,3', K33, 81],
])('wilson is uniform over the spanning trees of %s', (_name, input, treeCount) => {
  const grid = createGraphGrid(input);
  const counts = new Map<string, number>();
  for (let seed = 0; seed < 100 * treeCount; seed++) {
    const key = createMaze({ grid, algorithm: wilson, seed }).cells.join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(countSpanningTrees(createMaze({ grid, algorithm: wilson }))).toBe(treeCount);
  expect(counts.size).toBe(treeCount);
  expect(computeChiSquareZScore([...counts.values()], Array(treeCount).fill(1 / treeCount))).toBeLessThan(3);
});

test('gridOf rebuilds the grid after structuredClone', () => {
  const maze = createStreetMaze();
  const clone = structuredClone(maze);
  expect(gridOf(clone)).not.toBe(streetGrid);
  expect(gridOf(clone).link()).toEqual(streetGrid.link());
  expect(toSvg(clone, { solution: true })).toBe(toSvg(maze, { solution: true }));
  expect(() => gridOf({ ...maze, grid: { ...maze.grid, graph: undefined } })).toThrow('maze must be a Maze object');
});

describe('transforms', () => {
  test('braid removes the dead ends, and percolation opens every edge', () => {
    expect(deadEnds(createStreetMaze(braid(1)))).toHaveLength(0);
    expect(statistics(createStreetMaze(percolation(1))).passages).toBe(streetGrid.size.graph?.edges.length);
  });

  test('keys and prune produce a solvable maze that round-trips through JSON', () => {
    const maze = createStreetMaze(keys(2), prune(0.5));
    expect(maze.locks).toHaveLength(2);
    expect(maze.mask).toContain(0);
    expect(markMaze(maze, { solution: true }).solution).toEqual(
      expect.arrayContaining(maze.locks?.map(({ key }) => key) ?? []),
    );
    expect(toSvg(fromJson(toJson(maze)), { solution: true })).toBe(toSvg(maze, { solution: true }));
  });

  test('selectByRoute satisfies minLength', () => {
    expect(
      markMaze(createStreetMaze(selectByRoute({ minLength: 30 })), { solution: true }).solution?.length,
    ).toBeGreaterThan(30);
  });

  test.each([rooms(1), weave(0.5), unicursal()])('transform %# needs a lattice, and rejects a graph', (transform) => {
    expect(() => createStreetMaze(transform)).toThrow(/is not supported on grid "graph"; use one of square/);
  });
});

test('a custom algorithm runs on a graph', () => {
  const algorithm = defineAlgorithm('star', ({ getNeighbours, openPassage }) => {
    for (const neighbour of getNeighbours(0)) openPassage(0, neighbour);
  });
  expect(solve(createMaze({ grid: createGraphGrid(createCompleteGraph(5)), algorithm }), 1, 4)).toEqual([1, 0, 4]);
});

test.each(Object.entries(solvers))('the solver %s finds the route', (name, { findsShortest, alwaysFinds }) => {
  const maze = createStreetMaze();
  expect(search(maze, 3, 100, name as library.SolverName).route).toEqual(solve(maze, 3, 100));
  const braidedMaze = createStreetMaze(braid(1));
  const { route } = search(braidedMaze, 3, 100, name as library.SolverName);
  if (alwaysFinds) expect([route[0], route.at(-1)]).toEqual([3, 100]);
  if (findsShortest) expect(route).toHaveLength(solve(braidedMaze, 3, 100).length);
});

test.each([0, 1])('createRouter matches solve with braid %d', (braidFraction) => {
  const maze = createMaze({
    grid: createGraphGrid(createTriangulation(3000)),
    algorithm: wilson,
    seed: 1,
    transforms: [braid(braidFraction)],
  });
  const router = createRouter(maze);
  for (let cell = 0; cell < 3000; cell += 211)
    expect(router.route([7, 0], cell)).toHaveLength(solve(maze, 7, cell).length);
});

test.each(Object.keys(endpointRules) as library.EndpointRule[])('the rule %s selects two different nodes', (rule) => {
  for (const grid of [streetGrid, createGraphGrid(K33)]) {
    const maze = createMaze({ grid, algorithm: wilson, seed: 2 });
    const { start, finish } = suggestEndpoints(maze, rule);
    expect(solve(maze, start, finish).length).toBeGreaterThan(1);
  }
});

test('statistics counts turns by direction, not by side number', () => {
  const grid = createGraphGrid({
    positions: [
      [2, 0],
      [1, 0],
      [0, 0],
      [0, 1],
    ],
    edges: [
      [0, 1],
      [1, 2],
      [2, 3],
    ],
  });
  const result = statistics(createMaze({ grid, algorithm: wilson }), { start: 0, finish: 3 });
  expect(result).toMatchObject({
    cells: 4,
    passages: 3,
    deadEnds: 2,
    longestRoute: 3,
    solution: { steps: 3, turns: 1 },
  });
});
