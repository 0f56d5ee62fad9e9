import { expect, test } from 'vitest';
import { difficulties, generate, markMaze, statistics } from '../../../src/index.js';

const measureSolution = (options) => {
  const maze = generate(options);
  return statistics(maze, markMaze(maze, { ...options, solution: true })).solution;
};

test.each([{ width: 15 }, { grid: 'hex', width: 12, algorithm: 'kruskal' }, { grid: 'circle', width: 8 }])(
  'the median steps, decisions and difficulty score increase with each difficulty: %o',
  (gridOptions) => {
    const solutionsByDifficulty = difficulties.map((difficulty) =>
      Array.from({ length: 41 }, (_, seed) =>
        measureSolution({ algorithm: 'wilson', ...gridOptions, seed, difficulty }),
      ),
    );
    for (const metric of ['steps', 'decisions', 'difficulty']) {
      const medians = solutionsByDifficulty.map(
        (solutions) => solutions.map((solution) => solution[metric]).sort((a, b) => a - b)[20],
      );
      for (let level = 1; level < medians.length; level++) expect(medians[level]).toBeGreaterThan(medians[level - 1]);
    }
  },
);

test('generate with difficulty is reproducible, sets endpoints, and records only the selected candidate', () => {
  const options = { width: 10, seed: 'wish', difficulty: 'hard', minLength: 30 };
  let passageCount = 0;
  const maze = generate(options, (event) => {
    passageCount += Number(event === 'open') - Number(event === 'close');
  });
  // `maze.settings` includes the endpoint options, so the regenerated maze also stores `start` and `finish`.
  expect(generate({ width: 10, seed: maze.seed, ...maze.settings })).toEqual({ ...maze, ...markMaze(maze) });
  expect(passageCount).toBe(99);
  expect(Object.keys(markMaze(maze, {}))).toEqual(['start', 'finish']);
});

test.each([{}, { endpoints: 'corners' }, { endpoints: 'random' }, { start: [4, 4], finish: [5, 4] }])(
  'minLength applies to the solution between the endpoints of %o',
  (endpointOptions) => {
    for (let seed = 0; seed < 10; seed++) {
      expect(measureSolution({ width: 10, seed, minLength: 29, ...endpointOptions }).steps).toBeGreaterThanOrEqual(29);
    }
  },
);

test('a selected candidate stores the endpoints that it was scored with', () => {
  const maze = generate({ width: 10, difficulty: 'expert', endpoints: 'corners', start: [3, 3] });
  expect(maze).toEqual(generate({ width: 10, seed: maze.seed, ...maze.settings }));
  expect(markMaze(maze, {})).toEqual({ start: 33, finish: 99 });
});

test('generate rejects an impossible minLength, and reports an achievable length if the search fails', () => {
  expect(() => generate({ width: 10, minLength: 100 })).toThrow(/minLength \(100\) must not exceed 99,/);
  const generateUnlikely = () => generate({ width: 10, seed: 1, minLength: 99 });
  expect(generateUnlikely).toThrow(/minLength \(99\) was not met in 2000 attempts: the closest solution has \d+ steps/);
  try {
    generateUnlikely();
  } catch ({ details }) {
    expect(measureSolution({ width: 10, seed: 1, minLength: details.best }).steps).toBe(details.best);
  }
});
