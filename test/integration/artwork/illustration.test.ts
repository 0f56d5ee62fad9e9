import { describe, expect, test } from 'vitest';
import { createIllustrationGrid } from '../../../src/artwork/illustration/grid.js';
import { emojiIllustration, toBytes } from '../../../src/formats/node.js';
import { createWriterInput } from '../../../src/formats/writer-input.js';
import {
  backtracker,
  createMaze,
  createPuzzle,
  fromJson,
  gridOf,
  markMaze,
  toJson,
  verify,
  wilson,
} from '../../../src/index.js';
import { getColorLuma } from '../../../src/render/color.js';
import { createAntialiasedLayout } from '../../../src/render/raster/antialiased-layout.js';
import { readPng } from '../../support/bitmaps.js';
import { labelComponents } from '../../support/connected-components.js';
import { findBlockedPixels } from '../../support/disc-clearance.js';

const createRectangle = (color, left, top, right, bottom) => ({
  color,
  rings: [[left, top, right, top, right, bottom, left, bottom]],
});

/** Two areas and an eye, with a pen line around and between them. */
const OUTLINED_DRAWING = {
  width: 1000,
  height: 700,
  shapes: [
    createRectangle('#111111', 0, 0, 1000, 700),
    createRectangle('#ffcc88', 15, 15, 493, 685),
    createRectangle('#88ccff', 507, 15, 985, 685),
    createRectangle('#111111', 200, 200, 280, 280),
  ],
};

const loadIllustration = (source) => (typeof source === 'string' ? emojiIllustration(source) : source);

/** Renders `maze` as ink and floor. Returns the bitmap, and a function that gives the pixel at a point of the grid. */
async function renderInk(maze, options) {
  const bitmap = readPng(await toBytes('png', maze, options));
  const { inset, pitch } = createAntialiasedLayout(createWriterInput(maze, options));
  return {
    ...bitmap,
    at: (x, y) => (getColorLuma(bitmap.at(Math.floor(x), Math.floor(y))) < 128 ? '#000000' : '#ffffff'),
    colorAt: bitmap.at,
    toPixel: (point) => point.map((coordinate) => Math.floor(inset + pitch * coordinate)),
  };
}

/** Returns the component of the floor at the center of each cell. */
function listCellComponents(maze, ink, components = labelComponents(ink)) {
  return Array.from(maze.cells, (_, cell) => components.at(...ink.toPixel(gridOf(maze).center(cell))));
}

describe.each([
  ['🦁', 20, 'rounded', false],
  ['🦉', 12, 'rounded', true],
  ['🚀', 20, 'walls', true],
  ['🦋', 14, 'rounded', false],
  [OUTLINED_DRAWING, 14, 'walls', true],
])('the rendered maze of illustration %#', async (source, size, style, blackAndWhite) => {
  const grid = createIllustrationGrid(await loadIllustration(source), size);
  const maze = createMaze({ grid, algorithm: backtracker, seed: 1 });
  const options = { style, blackAndWhite, passage: 12, wall: 3 };

  test('has a wall on every closed side', async () => {
    const closedMaze = { ...maze, cells: new Uint8Array(maze.cells.length) };
    const cellComponents = listCellComponents(closedMaze, await renderInk(closedMaze, options));
    expect(new Set(cellComponents).size).toBe(grid.cellCount);
  });

  test('connects all cells by a flood fill, with no loop and no leak to the outside', async () => {
    const ink = await renderInk(maze, options);
    const components = labelComponents(ink);
    const [floor, ...otherFloors] = new Set(listCellComponents(maze, ink, components));
    expect(otherFloors).toEqual([]);
    expect(floor).not.toBe(components.at(0, 0));
    // A loop would enclose a second component of ink.
    const adjacentInk = new Set(
      components.labels.filter((label, pixel) => label !== floor && components.labels[pixel + 1] === floor),
    );
    expect(adjacentInk.size).toBe(1);
  });

  test('lets a disc of nearly the passage width reach the center of every cell', async () => {
    const ink = await renderInk(maze, options);
    const blocked = findBlockedPixels(ink, options.passage - 2);
    const clearance = {
      ...ink,
      at: (x, y) => (blocked[Math.floor(y) * ink.width + Math.floor(x)] ? '#000000' : '#ffffff'),
    };
    expect(clearance.at(...ink.toPixel(grid.center(0)))).toBe('#ffffff');
    expect(new Set(listCellComponents(maze, clearance)).size).toBe(1);
  });

  test('is open to the outside at the start and at the finish', async () => {
    const { start, finish } = markMaze(maze, { endpoints: true });
    const closedMaze = { ...maze, cells: new Uint8Array(maze.cells.length) };
    const ink = await renderInk(closedMaze, {
      ...options,
      start,
      finish,
      blackAndWhite: false,
      startColor: 'white',
      finishColor: 'white',
    });
    const components = labelComponents(ink);
    const outerCells = listCellComponents(closedMaze, ink, components).flatMap((component, cell) =>
      component === components.at(0, 0) ? cell : [],
    );
    expect(outerCells).toEqual([start, finish].sort((a, b) => a - b));
  });
});

test('floors are light, and black and white has only gray pixels', async () => {
  const maze = createMaze({
    grid: createIllustrationGrid(await emojiIllustration('🐻'), 12),
    algorithm: wilson,
    seed: 1,
  });
  const ink = await renderInk(maze, {});
  const floorColors = Array.from(maze.cells, (_, cell) => ink.colorAt(...ink.toPixel(gridOf(maze).center(cell))));
  expect(Math.min(...floorColors.map(getColorLuma))).toBeGreaterThan(185);
  expect(floorColors).not.toContain('#ffffff');
  const { width, height, colorAt } = await renderInk(maze, { blackAndWhite: true, endpoints: true });
  const colors = new Set(
    Array.from({ length: width * height }, (_, pixel) => colorAt(pixel % width, Math.floor(pixel / width))),
  );
  expect([...colors].filter((color) => !/^#(..)\1\1$/.test(color))).toEqual([]);
});

test('an eye stays artwork, and both areas of a drawing hold cells', () => {
  const grid = createIllustrationGrid(OUTLINED_DRAWING, 20);
  expect(grid.cellAtPoint(4.8, 4.8)).toBe(-1);
  expect(Math.min(grid.cellAtPoint(7, 10), grid.cellAtPoint(15, 7))).toBeGreaterThanOrEqual(0);
});

test.each([
  ['a grey outline around a white body becomes floor', '#9b9b9b', '#ffffff', true],
  ['a saturated border around a white body stays artwork', '#e04040', '#ffffff', false],
  ['a grey border around a colored body stays artwork', '#9b9b9b', '#ffb02e', false],
])('%s', (_, borderColor, bodyColor, isFloor) => {
  // The blue area borders the outside, so the border is not needed for an entrance.
  const shapes = [
    createRectangle(borderColor, 0, 0, 1000, 800),
    createRectangle(bodyColor, 30, 30, 970, 770),
    createRectangle('#88ccff', 0, 760, 1000, 1000),
  ];
  const grid = createIllustrationGrid({ width: 1000, height: 1000, shapes }, 14);
  expect(grid.cellAtPoint(7, 0.25) >= 0).toBe(isFloor);
});

test.each([
  ['🏫', 21],
  ['🦴', 10],
  ['📄', 10],
])('%s has room for a maze at size %i', async (emoji, size) => {
  expect(createIllustrationGrid(await emojiIllustration(emoji), size).getBorderCells().length).toBeGreaterThan(1);
});

test.each(['🐸', '🐳', '🐘', '🐎', '🚗', '⛄', '🐧', '🐙'])(
  '%s gives a perfect puzzle whose json draws the same again',
  async (emoji) => {
    const grid = createIllustrationGrid(await emojiIllustration(emoji), 16);
    const maze = createMaze({ grid, algorithm: createPuzzle({ difficulty: 'medium' }), seed: emoji });
    expect(verify(maze).perfect).toBe(true);
    const json = toJson(maze);
    expect(JSON.parse(json).version).toBe(3);
    expect(await toBytes('svg', fromJson(json), { solution: true })).toEqual(
      await toBytes('svg', maze, { solution: true }),
    );
  },
);

test('a size that is too small is rejected with a size that works', async () => {
  const horse = await emojiIllustration('🐎');
  const { code, details } = await Promise.resolve()
    .then(() => createIllustrationGrid(horse, 3))
    .catch((error) => error);
  expect(code).toBe('too-small-for-illustration');
  expect(createIllustrationGrid(horse, ...details.fits.split('x').map(Number)).cellCount).toBeGreaterThan(10);
});

test.each([
  [
    { width: 1000, height: 1000, shapes: [createRectangle('#000000', 0, 0, 1000, 4)] },
    20,
    'illustration-too-intricate',
  ],
  [{ width: 10, height: 10, shapes: [] }, 20, 'illustration-too-intricate'],
  [OUTLINED_DRAWING, 65, 'too-many-cells'],
  [{ ...OUTLINED_DRAWING, width: 500 }, 20, 'bad-argument'],
  [{ width: 10, height: 10, shapes: [createRectangle('"><script>', 0, 0, 9, 9)] }, 20, 'bad-argument'],
  [undefined, 20, 'bad-argument'],
])('createIllustrationGrid rejects unusable input %#', (illustration, size, code) => {
  expect(() => createIllustrationGrid(illustration, size)).toThrow(expect.objectContaining({ code }));
});

test.each([
  [(file) => Object.assign(file, { version: 2 }), /requires version 3/],
  [(file) => Object.assign(file.grid.mesh.artwork, { type: 'mural' }), /artwork\.type/],
  [(file) => Object.assign(file.grid.mesh.artwork, { gapWidth: -1 }), /artwork\.gapWidth/],
  [(file) => Object.assign(file.grid.mesh.artwork.floors[0], { color: 'url(#x)' }), /artwork\.floors/],
])('fromJson rejects invalid artwork %#', (corruptFile, message) => {
  const file = JSON.parse(toJson(createMaze({ grid: createIllustrationGrid(OUTLINED_DRAWING, 8), algorithm: wilson })));
  corruptFile(file);
  expect(() => fromJson(JSON.stringify(file))).toThrow(message);
});
