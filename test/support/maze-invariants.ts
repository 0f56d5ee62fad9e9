import { expect } from 'vitest';
import { decodeUtf8Chunks } from '../../src/core/utils/bytes.js';
import { writeStrokedSvg } from '../../src/formats/svg/document.js';
import { createWriterInput } from '../../src/formats/writer-input.js';
import { fromJson, gridOf, markMaze, toEdges, toJson, verify } from '../../src/index.js';
import { composeLayers, getLayoutGeometry } from '../../src/render/compose.js';

/** Like `toSvg`, but also draws questions. Unlike `toBytes`, it is synchronous. */
function renderStrokedSvg(...args: Parameters<typeof createWriterInput>): string {
  const input = createWriterInput(...args);
  return decodeUtf8Chunks(writeStrokedSvg(input, getLayoutGeometry(input), composeLayers));
}

/**
 * Returns the cells that `solution` enters through a wall, or through a locked door before it has collected the key.
 */
function findInvalidSteps(maze, solution) {
  const passages = new Set(toEdges({ ...maze, locks: undefined }).split('\n'));
  return solution.slice(1).filter((cell, step) => {
    const pair = [solution[step], cell];
    const lock = maze.locks?.find(({ door }) => door.every((doorCell) => pair.includes(doorCell)));
    const isLocked = lock && !solution.slice(0, step + 1).includes(lock.key);
    return isLocked || !passages.has(pair.sort((a, b) => a - b).join());
  });
}

/**
 * Asserts that `maze` satisfies `options`, that its solution is a valid route, and that it round-trips through JSON.
 */
export function expectMazeInvariants(maze, options, marks = markMaze(maze, { solution: true })) {
  const { perfect, regions } = verify(maze);
  expect(regions).toBe(1);
  if (!(options.braid || options.percolation || options.rooms)) expect(perfect).toBe(true);
  expect([maze.rooms?.length, maze.locks?.length]).toEqual([options.rooms, options.keys]);

  const { start, finish, solution } = marks;
  expect([solution[0], solution.at(-1), findInvalidSteps(maze, solution)]).toEqual([start, finish, []]);
  expect(solution.length - 1).toBeGreaterThanOrEqual(options.minLength ?? 1);
  expect(solution.length - 1).toBeLessThanOrEqual(options.maxLength ?? Number.POSITIVE_INFINITY);
  expect(solution.flatMap((cell) => gridOf(maze).center(cell)).every(Number.isFinite)).toBe(true);

  const json = toJson(maze, marks);
  const parsedMaze = fromJson(json);
  expect(toJson(parsedMaze, marks)).toBe(json);
  expect(markMaze(parsedMaze, { start, finish, solution: true })).toEqual(marks);
  expect(renderStrokedSvg(parsedMaze, marks)).toBe(renderStrokedSvg(maze, marks));
}
