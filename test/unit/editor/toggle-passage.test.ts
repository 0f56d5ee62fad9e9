import { describe, expect, test } from 'vitest';
import { textMask } from '../../../src/formats/node.js';
import {
  createEmptyMaze,
  createSquareGrid,
  findMazeDefects,
  fromJson,
  generate,
  generateWorksheet,
  gridOf,
  hasPassage,
  type Maze,
  markMaze,
  solve,
  togglePassage,
  toJson,
  toSvg,
  verify,
} from '../../../src/index.js';
import {
  type CellPair,
  FLAT_MAZES,
  findReachableCells,
  listChangedWalls,
  listWalls,
  sampleItems,
} from '../../support/editor-mazes.js';

/** Toggles `wall`, and returns undefined after checking that a rejected edit changed nothing. */
function tryToggle(maze: Maze, wall: CellPair): ReturnType<typeof togglePassage> | undefined {
  const cells = maze.cells.slice();
  try {
    return togglePassage(maze, ...wall);
  } catch (error) {
    expect(error).toMatchObject({ code: 'passage-required', details: { cellA: wall[0], cellB: wall[1] } });
    expect(maze.cells).toEqual(cells);
    return undefined;
  }
}

function isGridBridge(maze: Maze, wall: CellPair): boolean {
  const openMaze = { ...maze, cells: gridOf(maze).link().exits };
  return !findReachableCells(openMaze, wall[0], wall).has(wall[1]);
}

describe.each([
  ...FLAT_MAZES,
  ['weave', generate({ weave: 1, width: 9, seed: 1 })],
  ['floors', generate({ floors: 2, width: 6, seed: 1 })],
] as typeof FLAT_MAZES)('togglePassage on %s', (_name, originalMaze) => {
  test('keeps the maze perfect, and reports the two walls that changed', () => {
    const maze = structuredClone(originalMaze);
    for (const wall of sampleItems(listWalls(maze), 60)) {
      const before = { ...maze, cells: maze.cells.slice() };
      const changes = tryToggle(maze, wall);
      expect(changes === undefined).toBe(isGridBridge(maze, wall));
      if (!changes) continue;
      const { opened, closed } = changes;
      expect(hasPassage(before, ...wall) ? closed : opened).toEqual([wall]);
      expect([opened, closed].map((walls) => walls.map((pair) => hasPassage(maze, ...pair)))).toEqual([
        [true],
        [false],
      ]);
      expect(listChangedWalls(before, maze).sort()).toEqual([...opened, ...closed].sort());
      expect(verify(maze).perfect).toBe(true);
    }
    expect(fromJson(toJson(maze)).cells).toEqual(maze.cells);
  });

  test('changes only the requested wall without keepPerfect', () => {
    const maze = structuredClone(originalMaze);
    for (const wall of sampleItems(listWalls(maze), 10)) {
      const before = { ...maze, cells: maze.cells.slice() };
      const { opened, closed } = togglePassage(maze, ...wall, { keepPerfect: false });
      expect([[...opened, ...closed], listChangedWalls(before, maze)]).toEqual([[wall], [wall]]);
    }
  });
});

test('the second wall is the nearest one that keeps the maze perfect', () => {
  const originalMaze = generate({ width: 7, seed: 3 });
  const grid = gridOf(originalMaze);
  const walls = listWalls(originalMaze);
  const getMidpoint = ([cellA, cellB]: CellPair): number[] =>
    [0, 1].map((axis) => grid.center(cellA)[axis] + grid.center(cellB)[axis]);
  for (const wall of walls) {
    const getDistance = (other: CellPair): number =>
      Math.hypot(...getMidpoint(other).map((coordinate, axis) => coordinate - getMidpoint(wall)[axis]));
    const validWalls = walls.filter((other) => {
      const maze = structuredClone(originalMaze);
      for (const pair of [wall, other]) togglePassage(maze, ...pair, { keepPerfect: false });
      return other !== wall && verify(maze).perfect;
    });
    const { opened, closed } = togglePassage(structuredClone(originalMaze), ...wall);
    const [secondWall] = hasPassage(originalMaze, ...wall) ? opened : closed;
    expect(getDistance(secondWall)).toBe(Math.min(...validWalls.map(getDistance)));
    const reversed = togglePassage(structuredClone(originalMaze), wall[1], wall[0]);
    expect([...reversed.opened, ...reversed.closed]).toContainEqual(secondWall);
  }
});

describe('a maze that is not perfect', () => {
  test('on an empty grid, only an opening that completes a loop changes a second wall', () => {
    const maze = createEmptyMaze(createSquareGrid(3, 3));
    expect(togglePassage(maze, [0, 0], [1, 0])).toEqual({ opened: [[0, 1]], closed: [] });
    expect(togglePassage(maze, 0, 1)).toEqual({ opened: [], closed: [[0, 1]] });
    togglePassage(maze, 0, 1);
    togglePassage(maze, 1, 4);
    expect(togglePassage(maze, 4, 3).closed).toEqual([]);
    expect(togglePassage(maze, 3, 0)).toEqual({ opened: [[3, 0]], closed: [[0, 1]] });
  });

  test('closing a passage on a loop opens nothing', () => {
    const maze = generate({ width: 5, percolation: 1, seed: 1 });
    expect(togglePassage(maze, 0, 1)).toEqual({ opened: [], closed: [[0, 1]] });
  });
});

test('closing a bridge of the grid throws and leaves every field unchanged', () => {
  const maze = generate({ width: 4, height: 1, seed: 1 });
  const before = structuredClone(maze);
  expect(() => togglePassage(maze, 1, 2)).toThrow(
    'cannot close the passage between cells 1 and 2 with keepPerfect: the grid has no other connection between them',
  );
  expect(maze).toEqual(before);
});

test('invalid arguments throw', () => {
  const maze = generate({ width: 4, seed: 1 });
  expect(() => togglePassage(maze, 0, 5)).toThrow('not adjacent');
  expect(() => togglePassage(maze, 0, [9, 9])).toThrow('cellB (9,9) is outside the maze');
  expect(() => togglePassage(maze, 0, 1, { keepPerfect: 'no' as never })).toThrow('keepPerfect must be');
  expect(() => togglePassage(maze, 0, 1, { perfect: true } as never)).toThrow('perfect');
});

describe('the other fields', () => {
  test('an edited puzzle keeps its endpoints, and loses its recipe and solution', () => {
    const puzzle = generate({ algorithm: 'puzzle', width: 10, seed: 1 });
    const { start, finish, solution } = markMaze(puzzle, { solution: true });
    for (const maze of [structuredClone(puzzle), structuredClone({ ...puzzle, solution })]) {
      togglePassage(maze, solution[3], solution[4]);
      expect(maze).toStrictEqual({ grid: puzzle.grid, cells: maze.cells, start, finish });
      expect(toSvg(maze)).not.toContain('seed');
    }
  });

  test('a text-shaped maze keeps the settings that describe its shape', async () => {
    const maze = generate({ mask: await textMask('HI'), algorithm: 'puzzle', difficulty: 'easy', seed: 1 });
    const { maskText, textEnds, textLinks } = maze.settings;
    togglePassage(maze, ...listWalls(maze)[0], { keepPerfect: false });
    expect(maze.settings).toEqual({ maskText: 'HI', textEnds, textLinks });
    expect(maskText).toBe('HI');
  });

  test.each([{ spell: 'MAZE' }, { math: 'addition' as const }])(
    'the labels of %j stay only while they are valid',
    (options) => {
      const originalMaze = generateWorksheet({ width: 9, seed: 1, ...options });
      const { solution } = markMaze(originalMaze, { solution: true });
      const questionCells = originalMaze.labels.filter(({ answers }) => answers).map(({ cell }) => cell);
      const outcomes = listWalls(originalMaze).map((wall) => {
        const maze = structuredClone(originalMaze);
        const { opened, closed } = togglePassage(maze, ...wall);
        const changesQuestion = [...opened, ...closed].flat().some((cell) => questionCells.includes(cell));
        const isValid = `${solve(maze)}` === `${solution}` && !changesQuestion;
        expect([maze.labels, maze.settings]).toEqual(isValid ? [originalMaze.labels, options] : [undefined, undefined]);
        expect(fromJson(toJson(maze)).labels).toEqual(maze.labels);
        return isValid;
      });
      expect(new Set(outcomes).size).toBe(2);
    },
  );

  test.each([1, 2, 3])('rooms and doors stay open, and every key stays reachable (seed %i)', (seed) => {
    const maze = generate({ width: 14, rooms: 3, keys: 3, seed });
    const { loops } = verify(maze);
    const editCount = sampleItems(listWalls(maze), 300).filter((wall) => {
      const changes = tryToggle(maze, wall);
      expect(verify(maze)).toMatchObject({ loops, regions: 1 });
      expect(solve(maze, undefined, markMaze(maze).finish).length).toBeGreaterThan(0);
      expect(findMazeDefects(maze)).toEqual({ loopCells: [], unreachableCells: [] });
      return changes;
    }).length;
    expect(editCount).toBeGreaterThan(200);
    expect(fromJson(toJson(maze))).toMatchObject({ rooms: maze.rooms, locks: maze.locks });
    expect(() => togglePassage(maze, ...maze.locks[0].door, { keepPerfect: false })).toThrow('door of maze.locks[0]');
  });
});
