import { expect, test } from 'vitest';
import { createEmptyMaze, createSquareGrid, generate, openPassage, statistics } from '../../../src/index.js';

/** Returns a maze whose only passages are a loop along the border. Proving its farthest pair takes a search per cell. */
function createRingMaze(side: number) {
  const maze = createEmptyMaze(createSquareGrid(side));
  for (const border of [0, side - 1]) {
    for (let index = 0; index < side - 1; index++) {
      openPassage(maze, [index, border], [index + 1, border]);
      openPassage(maze, [border, index], [border, index + 1]);
    }
  }
  return maze;
}

test('statistics reports whether longestRoute is only a lower bound', () => {
  expect(statistics(createRingMaze(512))).toMatchObject({ longestRoute: 1022, longestRouteIsLowerBound: true });
  for (const maze of [createRingMaze(16), generate({ width: 16, seed: 1 })])
    expect(statistics(maze)).not.toHaveProperty('longestRouteIsLowerBound');
});
