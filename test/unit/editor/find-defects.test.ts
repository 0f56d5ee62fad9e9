import { expect, test } from 'vitest';
import {
  createEmptyMaze,
  createSquareGrid,
  findMazeDefects,
  generate,
  getConnectedCells,
  openPassage,
  togglePassage,
} from '../../../src/index.js';
import { FLAT_MAZES, findReachableCells, listCells, listWalls, sampleItems } from '../../support/editor-mazes.js';

test.each(FLAT_MAZES)('findMazeDefects on %s agrees with a breadth-first search after each edit', (_name, original) => {
  const maze = structuredClone(original);
  const cells = listCells(maze);
  expect(findMazeDefects(maze)).toEqual({ loopCells: [], unreachableCells: [] });
  for (const wall of sampleItems(listWalls(maze), 25)) {
    togglePassage(maze, ...wall, { keepPerfect: false });
    const reachableCells = findReachableCells(maze, cells[3]);
    const isOnLoop = (cell: number): boolean =>
      getConnectedCells(maze, cell).some((other) => findReachableCells(maze, cell, [cell, other]).has(other));
    expect(findMazeDefects(maze, cells[3])).toEqual({
      loopCells: cells.filter(isOnLoop),
      unreachableCells: cells.filter((cell) => !reachableCells.has(cell)),
    });
  }
});

test('the origin defaults to maze.start, and then to the largest region', () => {
  const maze = createEmptyMaze(createSquareGrid(4, 1));
  openPassage(maze, 2, 3);
  expect(findMazeDefects(maze).unreachableCells).toEqual([0, 1]);
  expect(findMazeDefects({ ...maze, start: 1 }).unreachableCells).toEqual([0, 2, 3]);
  expect(findMazeDefects({ ...maze, start: 1 }, [0, 0]).unreachableCells).toEqual([1, 2, 3]);
  expect(() => findMazeDefects(maze, 4)).toThrow('from must be the index of a cell');
});

test('a loop counts only if it leaves a room', () => {
  const maze = { ...createEmptyMaze(createSquareGrid(3, 2)), rooms: [{ x: 0, y: 0, width: 2, height: 2 }] };
  for (const wall of listWalls(maze)) if (`${wall}` !== '2,5') openPassage(maze, ...wall);
  expect(findMazeDefects(maze).loopCells).toEqual([]);
  openPassage(maze, 2, 5);
  expect(findMazeDefects(maze).loopCells).toEqual(expect.arrayContaining([1, 2, 4, 5]));
});

test('the cells behind a door are unreachable if its key is behind it too', () => {
  const maze = generate({ width: 5, height: 1, seed: 1 });
  expect(findMazeDefects({ ...maze, locks: [{ key: 1, door: [2, 3] }] }, 0).unreachableCells).toEqual([]);
  expect(findMazeDefects({ ...maze, locks: [{ key: 4, door: [2, 3] }] }, 0).unreachableCells).toEqual([3, 4]);
});
