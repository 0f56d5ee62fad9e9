import { expect, test } from 'vitest';
import { textMask } from '../../../src/formats/node.js';
import {
  createGridFromOptions,
  createSquareGrid,
  deadEnds,
  designPuzzle,
  difficulties,
  fromJson,
  generate,
  markMaze,
  regenerateArea,
  solve,
  toJson,
  verify,
} from '../../../src/index.js';
import { FLAT_MAZES, listCells, listWalls } from '../../support/editor-mazes.js';

test.each(FLAT_MAZES)('designPuzzle on %s gives a perfect maze whose solution is the route', (_name, source) => {
  const cells = listCells(source);
  const routes = [1, 2, 3].map((seed) =>
    solve(regenerateArea(source, cells, { seed }), cells[3 * seed], cells.at(-2 * seed)),
  );
  for (const route of [...routes, listWalls(source)[9]]) {
    for (const difficulty of difficulties) {
      for (const decoyBias of ['none', 'goal'] as const) {
        const maze = designPuzzle({ grid: source, route, difficulty, decoyBias, seed: route.length });
        expect(verify(maze).perfect).toBe(true);
        expect(maze.mask).toEqual(source.mask);
        expect(solve(maze)).toEqual(route);
      }
    }
  }
});

test('a route may enclose cells, or visit all of them', () => {
  const grid = createSquareGrid(5, 5);
  const enclosingRoute = [6, 7, 8, 13, 18, 17, 16, 11, 10, 5, 0, 1, 2, 3, 4, 9, 14, 19, 24, 23];
  const fullRoute = Array.from({ length: 25 }, (_, step) => (step % 10 < 5 ? step : step + 4 - 2 * (step % 5)));
  for (const route of [enclosingRoute, fullRoute]) {
    const maze = designPuzzle({ grid, route });
    expect([verify(maze).perfect, solve(maze)]).toEqual([true, route]);
  }
});

test('a higher difficulty gives fewer, longer decoys', () => {
  const source = generate({ algorithm: 'puzzle', width: 25, seed: 1 });
  const { solution: route } = markMaze(source, { solution: true });
  const [easy, medium, hard, expert] = difficulties.map(
    (difficulty) => deadEnds(designPuzzle({ grid: source, route, difficulty, seed: 1 })).length,
  );
  expect([easy > medium, medium > hard, hard > expert]).toEqual([true, true, true]);
});

test('the result stores its endpoints but no recipe, and depends on the seed', () => {
  const grid = createSquareGrid(8, 8);
  const maze = designPuzzle({ grid, route: [[1, 1], [2, 1], 18], seed: 1 });
  expect(maze).toStrictEqual({ grid: grid.size, cells: maze.cells, start: 9, finish: 18 });
  expect(fromJson(toJson(maze))).toEqual(maze);
  expect(designPuzzle({ grid, route: [9, 10, 18], seed: 1 })).toEqual(maze);
  expect(designPuzzle({ grid, route: [9, 10, 18], seed: 2 }).cells).not.toEqual(maze.cells);
});

test('a text-shaped grid and its maze give the same puzzle', async () => {
  const mask = await textMask('HI');
  const source = generate({ mask, seed: 1 });
  const { solution: route } = markMaze(source, { solution: true });
  const maze = designPuzzle({ grid: createGridFromOptions({ mask }), route, seed: 1 });
  expect(maze.settings).toEqual(source.settings);
  expect(designPuzzle({ grid: source, route, seed: 1 })).toEqual(maze);
});

test.each([
  [{ route: [0] }, 'route must be an array of at least 2 cells, got [0]'],
  [{ route: undefined }, 'route must be an array of at least 2 cells, got undefined'],
  [{ route: [0, 1, 3] }, 'route has cell 3 at index 2, which is not adjacent to the previous cell 1'],
  [{ route: [0, 1, 5, 1] }, 'route repeats cell 1 at index 3, which is also at index 1'],
  [{ route: [0, 16] }, 'route[1] must be the index of a cell'],
  [
    { grid: createGridFromOptions({ mask: 'heart', width: 12 }) },
    'route[0] is cell 0 (0,0), which is outside the mask',
  ],
  [{ grid: undefined }, 'grid must be a grid'],
  [{ grid: createGridFromOptions({ width: 4, floors: 2 }) }, 'grid must be flat'],
  [{ grid: generate({ width: 8, weave: 1, seed: 1 }) }, 'grid must be flat'],
  [{ grid: { ...generate({ width: 4, height: 1 }), mask: Uint8Array.of(1, 1, 0, 1) } }, 'its mask has 2 regions'],
  [{ difficulty: 'extreme' }, 'difficulty must be'],
  [{ seed: '' }, 'seed must be'],
  [{ level: 'easy' }, 'level'],
])('invalid options throw (%#)', (options, message) => {
  expect(() => designPuzzle({ grid: createSquareGrid(4, 4), route: [0, 1], ...(options as object) })).toThrow(message);
});
