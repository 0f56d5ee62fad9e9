import { expect, test } from 'vitest';
import { computeStrategyWaste } from '../../../src/analysis/solving-effort.js';
import { generate, markMaze } from '../../../src/index.js';

test('the waste of a masked maze does not depend on the empty rows below the mask', () => {
  const maze = generate({ mask: 'heart', width: 31, difficulty: 'hard', seed: 1 });
  const { solution } = markMaze(maze, { solution: true });
  const addEmptyRows = (values: Uint8Array): Uint8Array => Uint8Array.of(...values, ...new Uint8Array(values.length));
  const paddedMaze = {
    ...maze,
    grid: { ...maze.grid, height: 2 * maze.grid.height },
    cells: addEmptyRows(maze.cells),
    mask: addEmptyRows(maze.mask),
  };
  expect(computeStrategyWaste(paddedMaze, solution)).toEqual(computeStrategyWaste(maze, solution));
});
