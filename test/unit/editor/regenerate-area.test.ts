import { expect, test } from 'vitest';
import {
  createEmptyMaze,
  createSquareGrid,
  deadEnds,
  distances,
  fromJson,
  generate,
  gridOf,
  markMaze,
  regenerateArea,
  solve,
  toJson,
  verify,
} from '../../../src/index.js';
import { FLAT_MAZES, listCells, listChangedWalls } from '../../support/editor-mazes.js';

test.each(FLAT_MAZES)('regenerateArea on %s keeps the maze perfect and changes only the area', (_name, maze) => {
  const cells = listCells(maze);
  const originalCells = maze.cells.slice();
  const areas = [cells, cells.slice(cells.length >> 2, -5), cells.filter((cell) => cell % 5 !== 0)];
  for (const area of areas) {
    const changeCounts = [1, 2, 3, 4].map((seed) => {
      const result = regenerateArea(maze, new Set(area), { seed });
      const changedCells = listChangedWalls(maze, result).flat();
      expect(verify(result).perfect).toBe(true);
      expect(changedCells.filter((cell) => !area.includes(cell))).toEqual([]);
      expect(regenerateArea(maze, area.toReversed(), { seed })).toEqual(result);
      return changedCells.length;
    });
    expect(Math.max(...changeCounts)).toBeGreaterThan(0);
  }
  expect(maze.cells).toEqual(originalCells);
});

test('the result loses its recipe only if a wall changed, and the source keeps it', () => {
  const maze = generate({ width: 8, seed: 1 });
  expect(Object.keys(regenerateArea(maze, listCells(maze), { seed: 2 }))).toEqual(['grid', 'cells']);
  for (const area of [[], [0, 63]]) expect(regenerateArea(maze, area)).toEqual(maze);
  expect(maze.seed).toBe('1');
});

test('an area of an empty grid becomes one region without loops', () => {
  const result = regenerateArea(createEmptyMaze(createSquareGrid(5, 5)), Array(15).keys(), { seed: 1 });
  expect(verify(result)).toMatchObject({ loops: 0, regions: 11 });
});

test.each(['backtracker', 'kruskal'] as const)('a regenerated %s maze keeps its fraction of dead ends', (algorithm) => {
  const maze = generate({ width: 40, algorithm, seed: 1 });
  const result = regenerateArea(maze, listCells(maze), { seed: 2 });
  expect(deadEnds(result).length / 1600).toBeCloseTo(deadEnds(maze).length / 1600, 1);
});

test.each([{ weave: 1 }, { floors: 3 }])('the tunnels and stairs of %j are unchanged', (options) => {
  const maze = generate({ width: 9, seed: 1, ...options });
  const grid = gridOf(maze);
  const result = regenerateArea(maze, listCells(maze), { seed: 2 });
  const changedSideKinds = listCells(maze).flatMap((cell) =>
    grid
      .sides(cell)
      .filter((side) => ((maze.cells[cell] ^ result.cells[cell]) >> side) & 1)
      .map((side) => grid.sideKind(cell, side)),
  );
  expect(new Set(changedSideKinds)).toEqual(new Set(['plain']));
  expect(verify(result).perfect).toBe(true);
});

test.each([1, 2, 3])('rooms stay open, and every cell stays on its side of the doors (seed %i)', (seed) => {
  const maze = generate({ width: 16, rooms: 3, keys: 3, seed });
  const result = regenerateArea(maze, listCells(maze), { seed });
  const { start } = markMaze(maze);
  expect(result.cells).not.toEqual(maze.cells);
  expect(verify(result)).toEqual(verify(maze));
  for (const cell of [start, ...maze.locks.map(({ door }) => door[1])])
    expect(distances(result, cell).map((steps) => steps >> 31)).toEqual(
      distances(maze, cell).map((steps) => steps >> 31),
    );
  expect(solve(fromJson(toJson(result))).length).toBeGreaterThan(0);
});

test('invalid arguments throw', () => {
  const maze = generate({ width: 4, seed: 1 });
  expect(() => regenerateArea(maze, 3 as never)).toThrow('cells must be an iterable');
  expect(() => regenerateArea(maze, [0, [4, 0]])).toThrow('cells[1] (4,0) is outside the maze');
  expect(() => regenerateArea(maze, [0], { seed: '' })).toThrow('seed must be');
});
