import { expect, test } from 'vitest';
import { formatSearchTrace } from '../../../src/evaluation/search-trace.js';
import { generate, markMaze, scoreMoves } from '../../../src/index.js';

test('scoreMoves accepts an answer of 2^24 characters, and rejects a longer one', () => {
  const maze = generate({ width: 2, height: 1, start: [0, 0], finish: [1, 0] });
  const answer = '</think>right'.padStart(2 ** 24);
  expect(scoreMoves(maze, answer).outcome).toBe('optimal');
  expect(() => scoreMoves(maze, `${answer} `)).toThrow('answer must have at most 16777216 characters, got 16777217');
});

test('formatSearchTrace rejects a search with more than 2^21 events', () => {
  const maze = generate({ width: 300, keys: 24, seed: 1 });
  const { start, finish } = markMaze(maze, { endpoints: true });
  expect(() => formatSearchTrace(maze, start, finish, 'dead-end')).toThrow('trace exceeds 2097152 events');
});
