// Creates inputs of a given size.

import { readFileSync } from 'node:fs';
import { createBookProject, planBook, writeBookProject } from 'mazewright/formats';

export const listIndexes = (count) => [...Array(count).keys()];
export const computeSide = (area) => Math.round(Math.sqrt(area));

/** Returns an integer below `bound` that looks random, and depends only on `index`. */
const scrambleIndex = (index, bound) => (Math.imul(index + 1, Math.imul(index + 7, 0x9e3779b1)) >>> 8) % bound;

/** Returns a square lattice with diagonals, whose inner nodes have the maximum of eight edges. */
function createDenseGraph(nodeCount) {
  const side = computeSide(nodeCount);
  const positions = listIndexes(side * side).map((node) => [node % side, Math.floor(node / side)]);
  const edges = positions.flatMap(([x], node) =>
    [1, side - 1, side, side + 1]
      .filter((step) => Math.abs(positions[node + step]?.[0] - x) <= 1)
      .map((step) => [node, node + step]),
  );
  return { positions, edges };
}

/** Functions from a node count to the input of `createGraphGrid`. */
export const GRAPH_FACTORIES = {
  dense: createDenseGraph,
  'vertical path': (nodeCount) => ({
    positions: listIndexes(nodeCount).map((node) => [0, node]),
    edges: listIndexes(nodeCount - 1).map((node) => [node, node + 1]),
  }),
  'tree of stars, scattered': (nodeCount) => ({
    positions: listIndexes(nodeCount).map((node) => [scrambleIndex(2 * node, 1e4), scrambleIndex(2 * node + 1, 1e4)]),
    edges: listIndexes(nodeCount - 1).map((node) => [Math.floor(node / 7), node + 1]),
  }),
};

/** Returns an SVG file of overlapping discs in 24 colors. */
export function createDiscSvg(discCount) {
  const discs = listIndexes(discCount).map((index) => {
    const [x, y, hue] = [800, 800, 24].map((bound, offset) => scrambleIndex(3 * index + offset, bound));
    return `<circle cx="${100 + x}" cy="${100 + y}" r="50" fill="hsl(${15 * hue},70%,55%)"/>`;
  });
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 1000">${discs.join('')}</svg>`);
}

/** Returns the image file `bytes` as a square file of `format` with `pixelCount` pixels. */
async function resizeImage(bytes, pixelCount, format) {
  const { default: sharp } = await import('sharp');
  const side = computeSide(pixelCount);
  return sharp(bytes).resize(side, side).toFormat(format, { optimiseCoding: false }).toBuffer();
}

export const createDiscPng = (pixelCount) => resizeImage(createDiscSvg(500), pixelCount, 'png');
export const createPhotoJpeg = (pixelCount) =>
  resizeImage(readFileSync(new URL('../../test/fixtures/photos/portrait.jpg', import.meta.url)), pixelCount, 'jpeg');

/** Returns a question file with 20 wrong answers per row, whose cells have `cellLength` characters. */
export function createQuestionCsv(questionCount, cellLength) {
  const createCell = (row, column) => `Cell ${row}-${column}`.padEnd(cellLength, ' lorem ipsum');
  const createRow = (row) => listIndexes(22).map((column) => createCell(row, column));
  return listIndexes(questionCount).map(createRow).join('\n');
}

export const createWordList = (wordCount) =>
  listIndexes(wordCount)
    .map((index) => ['maze', 'because', 'friend'][index % 3])
    .join('\n');

/** Returns the file of a project that repeats one puzzle on `pageCount` pages. */
export async function createProjectFile(pageCount) {
  const project = await createBookProject(planBook({ count: 1, seed: 1 }));
  const pages = listIndexes(pageCount).map((index) => ({ ...project.pages[0], id: `${index}` }));
  return writeBookProject({ ...project, pages });
}
