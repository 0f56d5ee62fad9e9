import { describe, expect, test } from 'vitest';
import { drawTiles, drawWalls, listAdjacency } from '../../../src/batch/qa/maze-text.js';
import { formatPrompt } from '../../../src/batch/qa/prompt.js';
import { computeWilsonInterval } from '../../../src/batch/qa/score-summary.js';
import { parseTemplate } from '../../../src/batch/qa/template.js';
import { isInShare, selectBalanced } from '../../../src/batch/strata.js';
import { disconnectEndpoints } from '../../../src/evaluation/disconnect-endpoints.js';
import { formatSearchTrace } from '../../../src/evaluation/search-trace.js';
import { countSides, distances, fromJson, generate, solve, toJson } from '../../../src/index.js';

const range = (length: number) => Array.from({ length }, (_, index) => index);

const KEY_MAZE = {
  grid: { type: 'square', width: 3, height: 2 },
  cells: Uint8Array.of(6, 10, 12, 3, 8, 1),
  locks: [{ key: 4, door: [1, 2] }],
};
const ENDPOINTS = { start: 0, finish: 5 };

describe('prompts', () => {
  test('each style shows the same maze', () => {
    expect(drawTiles(KEY_MAZE, ENDPOINTS).split('\n')).toEqual(['#######', '#S..A.#', '#.###.#', '#..a#F#', '#######']);
    expect(drawWalls(KEY_MAZE, ENDPOINTS).split('\n')).toEqual([
      '+---+---+---+',
      '| S     A   |',
      '+   +---+   +',
      '|     a | F |',
      '+---+---+---+',
    ]);
    expect(listAdjacency(KEY_MAZE).split('\n')).toEqual([
      '(0,0): right (1,0), down (0,1)',
      '(1,0): right (2,0), left (0,0)',
      '(2,0): down (2,1), left (1,0)',
      '(0,1): up (0,0), right (1,1)',
      '(1,1): left (0,1)',
      '(2,1): up (2,0)',
    ]);
  });

  test('a prompt defines the coordinates, a move and the locks, and mentions infeasible only if it can occur', () => {
    const prompt = formatPrompt(KEY_MAZE, ENDPOINTS, { promptStyle: 'tiles', unsolvable: 0 });
    for (const text of ['column 2x+1 and row 2y+1', 'covers two tiles', 'finish is cell (2,1)', 'collecting its key'])
      expect(prompt).toContain(text);
    expect(prompt).not.toContain('infeasible');
    const adjacencyPrompt = formatPrompt(KEY_MAZE, ENDPOINTS, { promptStyle: 'adjacency', unsolvable: 0.1 });
    expect(adjacencyPrompt).toContain('The door between (1,0) and (2,0) has its key in (1,1).');
    expect(adjacencyPrompt).toContain('<answer>infeasible</answer>');
  });

  test('a template keeps other braces and replacement patterns as text', () => {
    const template = parseTemplate('{width}x{height} $& {"a": {"b": 1}} {{maze}}\r\n{start}{finish}\r\n');
    expect(formatPrompt(KEY_MAZE, ENDPOINTS, { promptStyle: 'tiles', template })).toBe(
      '3x2 $& {"a": {"b": 1}} {maze}\n(0,0)(2,1)',
    );
    expect(() => parseTemplate('{mazes}')).toThrow(/unknown placeholder \{mazes\}.*maze/);
    expect(() => parseTemplate(' \n')).toThrow('template is empty');
  });
});

describe('disconnectEndpoints', () => {
  const listDegrees = ({ cells }) => Array.from(cells, countSides).sort();
  const countPassages = (maze) => listDegrees(maze).reduce((sum, degree) => sum + degree) / 2;

  test.each([
    {},
    { algorithm: 'backtracker' },
    { braid: 1 },
    { percolation: 0.3 },
    { keys: 2 },
    { grid: 'hex' },
    { grid: 'circle', width: 6 },
    { floors: 2 },
    { wrap: 'x' },
    { mask: 'heart' },
  ])('leaves a valid maze without a route, and with as many passages: %o', (options) => {
    for (const seed of range(20)) {
      const maze = generate({ width: 12, ...options, seed, endpoints: true });
      const disconnectedMaze = fromJson(toJson(disconnectEndpoints(maze, maze.start, maze.finish)));
      expect(solve({ ...disconnectedMaze, locks: undefined })).toEqual([]);
      expect(countPassages(disconnectedMaze)).toBe(countPassages(maze));
    }
  });

  test('keeps the numbers of dead ends and junctions, and a large part around each endpoint', () => {
    const pairs = range(200)
      .map((seed) => generate({ width: 16, seed, endpoints: true }))
      .map((maze) => [maze, disconnectEndpoints(maze, maze.start, maze.finish)]);
    const matchingPairs = pairs.filter(
      ([maze, disconnectedMaze]) => `${listDegrees(maze)}` === `${listDegrees(disconnectedMaze)}`,
    );
    expect(matchingPairs.length).toBeGreaterThan(180);
    const startPartSizes = pairs.map(([, maze]) => distances(maze).filter((distance) => distance >= 0).length);
    expect(startPartSizes.filter((size) => size >= 64 && size <= 192).length).toBeGreaterThan(190);
  });

  test('rarely adds a dead end to a maze that has none', () => {
    const mazes = range(100)
      .map((seed) => generate({ width: 8, braid: 1, seed, endpoints: true }))
      .map((maze) => disconnectEndpoints(maze, maze.start, maze.finish));
    expect(mazes.filter((maze) => listDegrees(maze).includes(1)).length).toBeLessThan(10);
  });

  test('rejects a route without a passage', () => {
    expect(() => disconnectEndpoints(generate({ width: 1, seed: 1 }), 0, 0)).toThrow(
      'unsolvable requires a route with a passage',
    );
  });
});

describe('stratified choices', () => {
  test.each([0, 0.001, 0.1, 1 / 3, 0.5, 0.7, 1])('every prefix has the share %d, to within one maze', (share) => {
    let selectedCount = 0;
    for (const index of range(3000)) {
      selectedCount += Number(isInShare(share, 'seed', index));
      expect(Math.abs(selectedCount - share * (index + 1))).toBeLessThanOrEqual(1);
    }
  });

  test('the algorithm, the share and the parity of the index are independent', () => {
    const counts = {};
    for (const index of range(8000)) {
      const key = `${selectBalanced(['a', 'b'], 'seed', index)} ${isInShare(0.5, 'seed', index)} ${index % 2}`;
      counts[key] = (counts[key] ?? 0) + 1;
    }
    expect(Object.values(counts).map((count) => Math.round(count / 250))).toEqual(Array(8).fill(4));
  });
});

describe('formatSearchTrace', () => {
  const maze = { ...KEY_MAZE, locks: undefined };

  test('A* has the costs and estimates of each cell', () => {
    expect(formatSearchTrace(maze, 0, 2, 'astar')).toBe(
      'create 0 0 c0 c2 close 0 0 c0 c2 create 1 0 c1 c1 create 0 1 c1 c3 close 1 0 c1 c1 ' +
        'create 2 0 c2 c0 close 2 0 c2 c0 plan 0 0 plan 1 0 plan 2 0',
    );
  });

  test('another solver has its own events, and a search without a route has no plan', () => {
    expect(formatSearchTrace(maze, 0, 1, 'bfs')).toBe('begin 0 0 take 0 0 enter 1 0 plan 0 0 plan 1 0');
    expect(formatSearchTrace({ ...maze, cells: new Uint8Array(6) }, 0, 5, 'astar')).toBe(
      'create 0 0 c0 c3 close 0 0 c0 c3',
    );
  });
});

test('computeWilsonInterval gives the 95% score interval', () => {
  const format = (successCount, count) => computeWilsonInterval(successCount, count).map((bound) => bound.toFixed(4));
  expect(format(81, 263)).toEqual(['0.2553', '0.3662']);
  expect(format(0, 20)).toEqual(['0.0000', '0.1611']);
  expect(format(1, 29)).toEqual(['0.0061', '0.1718']);
});
