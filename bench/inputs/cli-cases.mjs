// The CLI cases of ../inputs.mjs, as `[name, size, command line, createFiles]`. `createFiles(size)` returns the content
// of each input file by name.

import { createGraphGrid, createMaze, generate, getMoves, kruskal, toJson } from 'mazewright';
import {
  computeSide,
  createDiscPng,
  createDiscSvg,
  createPhotoJpeg,
  createProjectFile,
  createQuestionCsv,
  createWordList,
  GRAPH_FACTORIES,
  listIndexes,
} from './samples.mjs';

const createGraphJson = (nodeCount) =>
  toJson(createMaze({ grid: createGraphGrid(GRAPH_FACTORIES.dense(nodeCount)), algorithm: kruskal, seed: 1 }));

/** Returns `rowCount` questions about one maze, and their right answers. */
function createScoreFiles(rowCount, width) {
  const maze = generate({ width, algorithm: 'backtracker', solution: true, seed: 1 });
  const formatRows = (fields) => listIndexes(rowCount).map((id) => `{"id":${id},${fields}}\n`);
  return {
    questions: formatRows(`"maze":${JSON.stringify(JSON.parse(toJson(maze)))}`).join(''),
    answers: formatRows(`"answer":"${getMoves(maze).join(' ')}"`).join(''),
  };
}

const QUESTION_COMMAND = 'generate --questions input --paper 100x100in --seed 1 -o out.pdf';
const ILLUSTRATION_COMMAND = 'generate --illustration input --seed 1 -o out.pdf';

const singleFileCases = [
  ['graph to svg, nodes', 1e5, 'convert input -o out.svg', createGraphJson],
  ['short questions, questions', 100, QUESTION_COMMAND, (count) => createQuestionCsv(count, 10)],
  ['long questions, questions', 100, QUESTION_COMMAND, (count) => createQuestionCsv(count, 200)],
  ['word list, words', 100, 'batch --words input --seed 1 -o out.pdf', createWordList],
  ['illustration, SVG discs', 1e4, ILLUSTRATION_COMMAND, createDiscSvg],
  ['illustration, PNG pixels', 5e7, ILLUSTRATION_COMMAND, createDiscPng],
  ['photo, JPEG pixels', 5e7, 'generate --photo input --seed 1 -o out.pdf', createPhotoJpeg],
  ['project, pages', 2000, 'book --project input -o out.pdf', createProjectFile],
].map(([name, size, commandLine, createFile]) => [
  name,
  size,
  commandLine,
  async (fileSize) => ({ input: await createFile(fileSize) }),
]);

export const CLI_CASES = [
  ...singleFileCases,
  ['score of one maze, cells', 2 ** 18, 'score questions answers', (size) => createScoreFiles(1, computeSide(size))],
  ['score of 2x2 mazes, rows', 3e5, 'score questions answers', (size) => createScoreFiles(size, 2)],
];
