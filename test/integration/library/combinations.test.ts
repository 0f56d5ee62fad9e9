// Tests every pair of maze options: `generate` must return a valid maze or throw a `MazeError`. Formats, render
// options, batches and books are combined in test/integration/cli/combinations.test.ts.

import { expect, test } from 'vitest';
import { formats, toBytes } from '../../../src/formats/node.js';
import {
  findMazeDefects,
  fromJson,
  generateWorksheet,
  getConnectedCells,
  getMoves,
  grids,
  MazeError,
  markMaze,
  regenerateArea,
  scoreMoves,
  togglePassage,
  toJson,
} from '../../../src/index.js';
import { expectMazeInvariants } from '../../support/maze-invariants.js';

const FEATURES = [
  ...Object.keys(grids)
    .slice(1)
    .map((grid) => ({ grid })),
  ...['eller', 'kruskal', 'backtracker', 'origin-shift', 'puzzle'].map((algorithm) => ({ algorithm })),
  { mask: 'heart' },
  { reveal: 'disc' },
  { wrap: 'x' },
  { wrap: 'both' },
  { floors: 2 },
  { weave: 0.7 },
  { unicursal: true },
  { braid: 0.6 },
  { percolation: 0.2 },
  { rooms: 2 },
  { keys: 2 },
  { prune: 0.3 },
  { difficulty: 'expert' },
  { minLength: 30 },
  { maxLength: 45 },
  { spell: 'CAT' },
  { countBy: 3 },
  { math: 'addition' },
  { questions: ['a', 'b', 'c'].map((answer) => ({ question: `${answer}?`, answer, wrongAnswers: ['x', 'y'] })) },
];

const featurePairs = FEATURES.flatMap((a, index) =>
  FEATURES.slice(index + 1)
    .filter((b) => !(Object.keys(b)[0] in a))
    .map((b) => [a, b]),
);

/** Returns the result of `runOperation`, or undefined if it throws a `MazeError`. Rethrows any other error. */
async function catchMazeError(runOperation) {
  try {
    return await runOperation();
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    expect(error.message).not.toMatch(/undefined|NaN|\[object/);
  }
}

const tryGenerate = (options) =>
  catchMazeError(() => generateWorksheet({ seed: 'mixed', width: options.grid === 'circle' ? 7 : 14, ...options }));

/** Returns the maze without the `algorithm` and `settings` fields, which record how it was generated. */
const omitGenerationMetadata = ({ algorithm, settings, ...maze }) => maze;

/** Saves, scores and edits `maze`. An edit must keep it connected, without a new loop, or throw a `MazeError`. */
async function expectOperationsToWork(maze) {
  const marks = markMaze(maze, { solution: true });
  const savedMaze = fromJson(toJson(maze, marks));
  expect(scoreMoves(savedMaze, getMoves(savedMaze)).outcome).toBe('optimal');
  const hasLoops = findMazeDefects(maze).loopCells.length > 0;
  const middleCell = marks.solution[marks.solution.length >> 1];
  const edits = [
    () => regenerateArea(savedMaze, marks.solution, { seed: 1 }),
    () => togglePassage(savedMaze, middleCell, getConnectedCells(savedMaze, middleCell)[0]) && savedMaze,
  ];
  for (const edit of edits) {
    const editedMaze = await catchMazeError(edit);
    if (!editedMaze) continue;
    const { loopCells, unreachableCells } = findMazeDefects(fromJson(toJson(editedMaze)));
    expect(unreachableCells).toEqual([]);
    if (!hasLoops) expect(loopCells).toEqual([]);
  }
}

test.each(featurePairs)('generate applies both %j and %j, or throws a MazeError', async (a, b) => {
  const options = { ...a, ...b };
  const maze = await tryGenerate(options);
  if (!maze) return expect(await Promise.all([a, b].map(tryGenerate))).not.toEqual([undefined, undefined]);
  expectMazeInvariants(maze, options);
  await expectOperationsToWork(maze);

  // Each option must change the maze. Exceptions: a length limit may already hold, and other options imply the `puzzle`
  // algorithm.
  for (const [feature, otherFeature] of [
    [a, b],
    [b, a],
  ]) {
    const isImplied = feature.algorithm === 'puzzle' || feature.minLength || feature.maxLength;
    const mazeWithoutFeature = isImplied ? undefined : await tryGenerate(otherFeature);
    if (mazeWithoutFeature)
      expect(omitGenerationMetadata(maze), JSON.stringify(feature)).not.toEqual(
        omitGenerationMetadata(mazeWithoutFeature),
      );
  }
});

test.each(FEATURES)('toBytes writes a maze with %j in every format, or throws a MazeError', async (feature) => {
  const maze = await tryGenerate(feature);
  expectMazeInvariants(maze, feature);
  for (const [name, { showsSolution, isBinary }] of Object.entries(formats)) {
    const marks = markMaze(maze, { endpoints: true, solution: showsSolution });
    const bytes = await catchMazeError(() => toBytes(name, maze, { ...marks, seconds: 0.5 }));
    if (!bytes) continue;
    expect(bytes.length).toBeGreaterThan(50);
    if (!isBinary) expect(Buffer.from(bytes).toString()).not.toMatch(/NaN|undefined|Infinity/);
  }
});
