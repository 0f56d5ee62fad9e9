import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { disconnectEndpoints } from '../../../src/evaluation/disconnect-endpoints.js';
import {
  createEmptyMaze,
  createSquareGrid,
  generate,
  getConnectedCells,
  getMoves,
  gridOf,
  openPassage,
  scoreMoves,
  solve,
  togglePassage,
} from '../../../src/index.js';
import { findShortestMoves, REFERENCE_MOVES, walkMoves } from '../../support/reference-walker.js';

const MOVE_NAMES = Object.keys(REFERENCE_MOVES);

/** Returns a maze in which the cells of each of `paths` are joined in order. */
function createMazeFromPaths(width, height, paths, fields) {
  const maze = createEmptyMaze(createSquareGrid(width, height));
  for (const path of paths)
    for (let step = 1; step < path.length; step++) openPassage(maze, path[step - 1], path[step]);
  return { ...maze, ...fields };
}

/** The only route is `right down left down right`. */
const SERPENTINE = createMazeFromPaths(2, 3, [[0, 1, 3, 2, 4, 5]], { start: 0, finish: 5 });

describe('getMoves', () => {
  test('names the steps of indexes and of positions, also through a wall', () => {
    expect(getMoves(SERPENTINE, [0, 1, 3, 2, 4, 5])).toEqual(['right', 'down', 'left', 'down', 'right']);
    expect(getMoves(SERPENTINE, [2, [0, 0]])).toEqual(['up']);
    expect(getMoves(SERPENTINE, [3])).toEqual([]);
  });

  test('rejects cells that are not adjacent, and a maze without a solution', () => {
    expect(() => getMoves(SERPENTINE, [0, 1, 2])).toThrow('path[1] and path[2] are not adjacent');
    expect(() => getMoves(SERPENTINE, [0, 9])).toThrow('path');
    expect(() => getMoves(SERPENTINE)).toThrow('path must be an array');
  });

  test('numbers the sides that share a name, and gives stairs their own names', () => {
    expect(getMoves(generate({ grid: 'circle', width: 2 }), [1, 0, 3])).toEqual(['inward', 'outward-3']);
    const path = [0, 4, 6, 4, 0];
    expect(getMoves(generate({ width: 2, floors: 2 }), path)).toEqual(['upstairs', 'down', 'up', 'downstairs']);
  });

  test.each([
    ...['square', 'hex', 'triangle', 'circle', 'octagon', 'organic'].map((grid) => ({ grid })),
    { wrap: 'both' },
    { weave: 1 },
    { floors: 3 },
    { grid: 'hex', floors: 2 },
    { mask: 'heart', keys: 2 },
  ])('gives each passage of a cell its own name, which scoreMoves follows: %o', (options) => {
    const maze = generate({ ...options, width: 8, seed: 'names', solution: true });
    expect(scoreMoves(maze, getMoves(maze).join(', ').toUpperCase()).outcome).toBe('optimal');
    const unlockedMaze = { ...maze, locks: undefined };
    for (let cell = 0; cell < gridOf(maze).cellCount; cell++) {
      for (const next of maze.mask?.[cell] === 0 ? [] : getConnectedCells(maze, cell))
        expect(scoreMoves(unlockedMaze, getMoves(maze, [cell, next]), cell, next).outcome).toBe('optimal');
    }
  });
});

describe('scoreMoves', () => {
  test.each([
    'right down left down right',
    'Right, Down, Left, Down, Right.',
    'R D L D R',
    'r,d,l,d,r',
    'RDLDR',
    'east south west south east',
    'E S W S E',
    'ESWSE',
    '→↓←↓→',
    '➡️ ⬇️ ⬅️ ⬇️ ➡️',
    '> v < v >',
    '- right\n- down\n- left\n- down\n- right!',
    'right -> down -> left->down -> right',
    '["right", "down", "left", "down", "right"]',
    '**right down left down right**',
    'right\r\ndown\r\nleft\r\ndown\r\nright\r\n',
    'First I go up. <answer>up</answer> No: <ANSWER>\nright down left down right\n</ANSWER> Done.',
    '<think>up, or <answer>left</answer>?</think>\nright down left down right',
  ])('parses %j', (answer) => {
    expect(scoreMoves(SERPENTINE, answer)).toMatchObject({ outcome: 'optimal', steps: 5, reward: 1 });
  });

  test.each([
    '',
    '<answer></answer>',
    'None',
    'Go right, down, left, down and right',
    'right down left down right done',
    'right x2',
    'right → down → left → down → right',
    '-> ->',
    'see right',
    '<answer>right down left down right',
    '<answer>right down left down right</answer> or <answer>right',
    '<think>maybe <answer>right down left down right</answer>, but',
    '(0,0) (1,0)',
    'right infeasible',
    'constructor',
  ])('does not guess at %j', (answer) => {
    expect(scoreMoves(SERPENTINE, answer)).toMatchObject({ outcome: 'unparsed', valid: false, steps: null, reward: 0 });
  });

  test('reports the first illegal move and the progress before it', () => {
    expect(scoreMoves(SERPENTINE, 'right down down right')).toEqual({
      outcome: 'illegal',
      valid: false,
      solved: false,
      optimal: false,
      steps: 4,
      shortestSteps: 5,
      illegalMove: { index: 2, move: 'down', position: [1, 1], reason: 'wall' },
      progress: 0.4,
      reward: 0,
    });
  });

  test('reads a direction in two words as one move where it cannot be two', () => {
    const countMoves = (grid, answer) => scoreMoves(generate({ grid, width: 4, endpoints: true }), answer).steps;
    expect(countMoves('hex', 'south east south west')).toBe(2);
    expect(countMoves('octagon', 'south east, south west')).toBe(2);
    expect(countMoves('octagon', 'south east south west')).toBe(4);
  });

  test('parses ten million separators', () => {
    expect(scoreMoves(SERPENTINE, `→${' '.repeat(1e7)}↓`).steps).toBe(2);
  });

  test('a route must end at the finish', () => {
    expect(scoreMoves(SERPENTINE, 'RDLDRL')).toMatchObject({ outcome: 'incomplete', valid: true, progress: 0.8 });
    expect(scoreMoves(SERPENTINE, 'RDLDRLR')).toMatchObject({ outcome: 'suboptimal', solved: true, reward: 0.5 });
    expect(scoreMoves(SERPENTINE, '', 3, 3).outcome).toBe('optimal');
  });

  test.each(['infeasible', 'No path exists.', '<answer>unsolvable</answer>'])(
    '%j is right only without a route',
    (text) => {
      expect(scoreMoves(SERPENTINE, text)).toMatchObject({ outcome: 'false-infeasible', solved: false });
      const disconnectedMaze = createMazeFromPaths(2, 3, [[0, 1]], { start: 0, finish: 5 });
      expect(scoreMoves(disconnectedMaze, text)).toMatchObject({
        outcome: 'optimal',
        solved: true,
        shortestSteps: null,
      });
    },
  );

  test('a door on a shortcut makes the route with the key the only optimal one', () => {
    const paths = [
      [2, 1, 0, 3, 6, 7, 8, 5],
      [1, 4, 5],
    ];
    const maze = createMazeFromPaths(3, 3, paths, { start: 1, finish: 5, locks: [{ key: 2, door: [4, 5] }] });
    expect(scoreMoves(maze, 'DR').illegalMove).toMatchObject({ index: 1, reason: 'locked' });
    expect(scoreMoves(maze, 'RLDR').outcome).toBe('optimal');
    expect(scoreMoves(maze, 'LDDRRU').outcome).toBe('suboptimal');
  });

  test('solve finds the shortest order of keys in an edited level', () => {
    const maze = generate({ width: 8, keys: 2, endpoints: true, seed: 12 });
    togglePassage(maze, 20, 28);
    expect(getMoves(maze, solve(maze)).length).toBe(36);
    expect(findShortestMoves(maze).length).toBe(36);
  });

  test('solve ignores the keys that its route does not need', () => {
    const level = generate({ width: 30, keys: 39, endpoints: true, seed: 'a' });
    for (let cell = 1; cell < 900; cell += 17) if (cell % 30 > 0) openPassage(level, cell, cell - 1);
    expect(scoreMoves(level, getMoves(level, solve(level))).outcome).toBe('optimal');
    const locks = Array.from({ length: 30 }, (_, index) => ({ key: 10 + index, door: [50 + index, 60 + index] }));
    expect(solve({ ...generate({ width: 10, percolation: 1 }), locks }, 0, 9).length).toBe(10);
  });

  test('rejects an answer of another type, a maze without endpoints, and too many orders of keys', () => {
    expect(() => scoreMoves(SERPENTINE, [1, 2])).toThrow('answer must be a string or an array of strings');
    expect(() => scoreMoves(generate({ width: 3 }), 'up')).toThrow('start');
    const locks = Array.from({ length: 24 }, (_, key) => ({ key, door: [23, 24] }));
    const maze = { ...generate({ width: 5, percolation: 1 }), start: 0, finish: 24 };
    const sealedLocks = [...locks, { key: 24, door: [19, 24] }, { key: 24, door: [23, 24] }];
    expect(() => scoreMoves({ ...maze, locks: sealedLocks }, 'up')).toThrow('too many orders of');
  });
});

describe('scoreMoves agrees with an independent walker', () => {
  const mazeArbitrary = fc
    .record({
      options: fc.record({
        algorithm: fc.constantFrom('wilson', 'backtracker', 'kruskal', 'division'),
        width: fc.integer({ min: 2, max: 7 }),
        height: fc.integer({ min: 2, max: 7 }),
        percolation: fc.constantFrom(0, 0, 0.3, 1),
        seed: fc.nat(),
      }),
      variant: fc.constantFrom('plain', 'blocked', 'keys', 'random locks'),
      lockCells: fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 3 }),
    })
    .map(({ options, variant, lockCells }) => {
      if (variant === 'keys') return generate({ ...options, width: 7, height: 7, keys: 2, endpoints: true });
      const maze = generate({ ...options, endpoints: 'anywhere' });
      if (variant === 'blocked') return disconnectEndpoints(maze, maze.start, maze.finish);
      const locks = lockCells
        .map((cells) => cells.map((cell) => cell % maze.cells.length))
        .map(([key, cell]) => ({ key, door: [cell, getConnectedCells(maze, cell)[0]] }));
      return variant === 'plain' ? maze : { ...maze, locks };
    });
  const moveArbitrary = fc.constantFrom(...MOVE_NAMES);
  const moveOrderArbitrary = fc.shuffledSubarray(MOVE_NAMES, { minLength: 4 });

  /** Compares both scores of each answer from `createMoves`, and returns the outcomes that occurred. */
  function compareScores(arbitrary, createMoves) {
    const outcomes = new Set();
    const property = fc.property(mazeArbitrary, arbitrary, (maze, value) => {
      const moves = createMoves(maze, value);
      fc.pre(moves?.length > 0);
      const score = scoreMoves(maze, moves.join(' '));
      expect(score).toMatchObject(walkMoves(maze, moves));
      outcomes.add(score.illegalMove?.reason ?? score.outcome);
    });
    fc.assert(property, { numRuns: 500, seed: 31 });
    return [...outcomes].sort();
  }

  test('on every kind of shortest route', () => {
    expect(compareScores(moveOrderArbitrary, findShortestMoves)).toEqual(['optimal']);
  });

  test('on mutated routes', () => {
    const mutationArbitrary = fc.tuple(fc.nat(), fc.nat(3), fc.array(moveArbitrary, { maxLength: 2 }), fc.boolean());
    const outcomes = compareScores(mutationArbitrary, (maze, [index, deleteCount, insertedMoves, ignoresLocks]) => {
      const moves = findShortestMoves(ignoresLocks ? { ...maze, locks: undefined } : maze);
      return moves?.toSpliced(index % (moves.length + 1), deleteCount, ...insertedMoves);
    });
    expect(outcomes).toEqual(['incomplete', 'locked', 'optimal', 'suboptimal', 'wall']);
  });

  test('on random moves', () => {
    const outcomes = compareScores(fc.array(moveArbitrary, { minLength: 1, maxLength: 8 }), (_maze, moves) => moves);
    expect(outcomes).toEqual(expect.arrayContaining(['incomplete', 'wall']));
  });
});
