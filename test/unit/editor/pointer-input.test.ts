import { describe, expect, test } from 'vitest';
import {
  createEmptyMaze,
  createSquareGrid,
  extendRoute,
  findWallAtPoint,
  generate,
  gridOf,
  type Point,
} from '../../../src/index.js';
import { FLAT_MAZES, listCells, listWalls, sampleItems } from '../../support/editor-mazes.js';

describe('extendRoute', () => {
  const maze = createEmptyMaze(createSquareGrid(6, 6));

  test.each([
    ['starts a route', [], 7, [7]],
    ['appends a neighbour', [7], 8, [7, 8]],
    ['fills in two skipped cells', [7], 10, [7, 8, 9, 10]],
    ['avoids the cells of the route', [1, 0], 7, [1, 0, 6, 7]],
    ['truncates at an earlier cell', [0, 1, 2, 8, 7], 1, [0, 1]],
  ])('%s', (_title, route, cell, expected) => {
    expect(extendRoute(maze, Object.freeze(route) as number[], cell)).toEqual(expected);
  });

  test('returns the same array for the last cell and for a cell out of reach', () => {
    const route = [0, 1];
    for (const cell of [1, 5]) expect(extendRoute(maze, route, cell)).toBe(route);
  });

  test('invalid arguments throw', () => {
    expect(() => extendRoute(maze, [0], -1)).toThrow('cell must be the index of a cell');
    expect(() => extendRoute(maze, [0, 99], 1)).toThrow('route[1] must be the index of a cell of the maze, got 99');
  });

  test.each(FLAT_MAZES)('on %s, the route is always a simple path', (_name, flatMaze) => {
    const wallKeys = new Set(
      listWalls(flatMaze).flatMap(([cellA, cellB]) => [`${cellA},${cellB}`, `${cellB},${cellA}`]),
    );
    let route: number[] = [];
    let maxLength = 0;
    for (const cell of [...listCells(flatMaze), ...sampleItems(listCells(flatMaze), 100)]) {
      route = extendRoute(flatMaze, route, cell);
      maxLength = Math.max(maxLength, route.length);
      expect(new Set(route).size).toBe(route.length);
      expect(route.slice(1).filter((next, index) => !wallKeys.has(`${route[index]},${next}`))).toEqual([]);
    }
    expect(maxLength).toBeGreaterThan(3);
  });
});

describe('findWallAtPoint', () => {
  test.each(FLAT_MAZES.filter(([name]) => name !== 'dodecahedron'))('finds every wall of %s', (_name, maze) => {
    const grid = gridOf(maze);
    for (const wall of listWalls(maze)) {
      for (const [cell, other] of [wall, wall.toReversed()]) {
        const side = grid.sides(cell).find((candidate) => grid.neighbour(cell, candidate) === other);
        const { from, to, radius } = grid.wall(cell, side);
        const center = grid.extent.map((length) => length / 2);
        const offset = center.map((coordinate, axis) => (from[axis] + to[axis]) / 2 - coordinate);
        // The midpoint of an arc is the midpoint of its chord, projected onto the circle.
        const scale = radius === 0 ? 1 : Math.abs(radius) / Math.hypot(...offset);
        const point: Point = [center[0] + scale * offset[0], center[1] + scale * offset[1]];
        expect(findWallAtPoint(maze, ...point)).toEqual(wall);
      }
    }
  });

  test('ignores the border, and points outside the maze', () => {
    const maze = createEmptyMaze(createSquareGrid(3, 3));
    expect(findWallAtPoint(maze, 0.6, 0.05)).toEqual([0, 1]);
    expect(findWallAtPoint(maze, -0.5, 1)).toBeUndefined();
    expect(findWallAtPoint(generate({ mask: 'heart', width: 20 }), 0.5, 19.5)).toBeUndefined();
    expect(() => findWallAtPoint(maze, Number.NaN, 0)).toThrow('x must be a finite number, got NaN');
  });

  test('finds a seam from just outside the border, and never a stair', () => {
    expect(findWallAtPoint(generate({ width: 4, wrap: 'x' }), -0.2, 0.5)).toEqual([0, 3]);
    const maze = generate({ width: 4, floors: 2 });
    const [x, y] = gridOf(maze).center(21);
    expect(findWallAtPoint(maze, x + 0.01, y)).toEqual([21, 22]);
  });
});
