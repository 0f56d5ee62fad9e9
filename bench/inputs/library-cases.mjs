// The library cases of ../inputs.mjs, as `[name, size, createOperation]`. `createOperation(size)` prepares the input
// and returns the function to time. A size counts cells unless the name has another unit.

import * as mazewright from 'mazewright';
import * as formats from 'mazewright/formats';
import {
  computeSide,
  createDiscPng,
  createDiscSvg,
  createPhotoJpeg,
  createProjectFile,
  createQuestionCsv,
  createWordList,
  GRAPH_FACTORIES,
} from './samples.mjs';

const { createGraphGrid, createMaze, createSquareGrid, generate, kruskal } = mazewright;

/** Returns a `createOperation` that times `callback` with the result of `createInput(size)`. */
const defineOperation = (createInput, callback) => async (size) => {
  const input = await createInput(size);
  return () => callback(input);
};

const createSquare = (cellCount) => createSquareGrid(computeSide(cellCount));
const createGraphMaze = (graph, algorithm = kruskal) =>
  createMaze({ grid: createGraphGrid(graph), algorithm, seed: 1 });
const createSolvedMaze = (options) => (cellCount) =>
  generate({ width: computeSide(cellCount), algorithm: 'backtracker', solution: true, seed: 1, ...options });

const graphCases = Object.entries(GRAPH_FACTORIES).flatMap(([name, createGraph]) => [
  [`graph, ${name}, kruskal`, 1e5, defineOperation(createGraph, createGraphMaze)],
  [`graph, ${name}, wilson`, 3e4, defineOperation(createGraph, (graph) => createGraphMaze(graph, mazewright.wilson))],
  ...Object.entries({ svg: 1e5, png: 1e4 }).map(([format, nodeCount]) => [
    `graph, ${name}, ${format}`,
    nodeCount,
    defineOperation(
      (size) => createGraphMaze(createGraph(size)),
      (maze) => formats.toBytes(format, maze),
    ),
  ]),
]);

const customAlgorithm = mazewright.defineAlgorithm('lowest-neighbour', ({ cells, getNeighbours, openPassage }) => {
  for (const cell of cells.slice(1)) openPassage(cell, Math.min(...getNeighbours(cell)));
});
const customTransform = mazewright.defineTransform('open-all', ({ cells, getNeighbours, openPassage }) => {
  for (const cell of cells) for (const neighbour of getNeighbours(cell)) openPassage(cell, neighbour);
});

function openAllRows(maze) {
  for (const cell of maze.cells.keys()) if (cell % maze.grid.width) mazewright.openPassage(maze, cell - 1, cell);
}

function walkSolution(maze) {
  let player = mazewright.createPlayer(maze);
  for (const cell of maze.solution.slice(1)) player = mazewright.movePlayer(maze, player, cell).player;
}

const gridCases = Object.entries({
  'custom algorithm': (grid) => createMaze({ grid, algorithm: customAlgorithm, seed: 1 }),
  'custom transform': (grid) => createMaze({ grid, algorithm: kruskal, transforms: [customTransform], seed: 1 }),
}).map(([name, callback]) => [name, 1e6, defineOperation(createSquare, callback)]);

const mazeCases = [
  ['openPassage for each cell', {}, openAllRows],
  ['movePlayer along the solution', { keys: 5 }, walkSolution],
  ['togglePassage', {}, (maze) => mazewright.togglePassage(maze, [5, 5], [5, 6])],
  ['findMazeDefects', { braid: 1 }, mazewright.findMazeDefects],
  ['regenerateArea', {}, (maze) => mazewright.regenerateArea(maze, maze.cells.keys(), { seed: 1 })],
  ['designPuzzle', {}, (maze) => mazewright.designPuzzle({ grid: maze, route: maze.solution, seed: 1 })],
  ['getMoves and scoreMoves', { keys: 5 }, (maze) => mazewright.scoreMoves(maze, mazewright.getMoves(maze))],
].map(([name, options, callback]) => [name, 1e6, defineOperation(createSolvedMaze(options), callback)]);

async function editProject(bytes) {
  await formats.editBookProject(await formats.readBookProject(bytes), { type: 'move', index: 0, toIndex: 1 });
}

const fileCases = [
  ['readQuestions, questions', 100, (count) => createQuestionCsv(count, 200), formats.readQuestions],
  ['readWordList, words', 1e5, createWordList, formats.readWordList],
  ['readIllustration, SVG discs', 1e5, createDiscSvg, formats.readIllustration],
  ['readIllustration, PNG pixels', 5e7, createDiscPng, formats.readIllustration],
  ['readPhoto, JPEG pixels', 5e7, createPhotoJpeg, formats.readPhoto],
  ['readBookProject and an edit, pages', 5000, createProjectFile, editProject],
].map(([name, size, createFile, callback]) => [name, size, defineOperation(createFile, callback)]);

export const LIBRARY_CASES = [...graphCases, ...gridCases, ...mazeCases, ...fileCases];
