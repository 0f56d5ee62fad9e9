// Tests images with annotations (drawn routes, blots, frames and letters) that give a wrong solution if the reader
// ignores them.

import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readMaze, solveReading, toBytes } from '../../../src/formats/node.js';
import { generate, gridOf, markMaze, toSvg } from '../../../src/index.js';

const [passage, wall, margin] = [24, 2, 60];
const maze = generate({ width: 10, height: 9, seed: 3, algorithm: 'backtracker' });
const { start, finish, solution } = markMaze(maze, { endpoints: true, solution: true });
const grid = gridOf(maze);
const getCellCenter = (cell) =>
  grid.center(cell).map((coordinate) => margin + wall / 2 + (passage + wall) * coordinate);
const createRouteSvg = (cells, width) =>
  `<path d="M${cells.map(getCellCenter).join('L')}" fill="none" stroke="orange" stroke-width="${width}"/>`;

const HIDDEN_MARKERS = { startColor: 'transparent', finishColor: 'transparent' };

async function readWithOverlay(overlay: string, angle = 0, markers = HIDDEN_MARKERS) {
  const renderOptions = { start, finish, passage, wall, margin, ...markers };
  const image = sharp(Buffer.from(toSvg(maze, renderOptions).replace('</svg>', `${overlay}</svg>`)));
  return readMaze(await image.rotate(angle, { background: 'white' }).png().toBuffer());
}

/** Indexes into `solution` of two adjacent cells that a wall separates. */
const [shortcutStartIndex, shortcutEndIndex] = solution
  .flatMap((cell, fromIndex) =>
    grid.sides(cell).map((side) => [fromIndex, solution.indexOf(grid.neighbour(cell, side))]),
  )
  .find(([fromIndex, toIndex]) => fromIndex > 3 && toIndex > fromIndex + 4);

test.each([
  [
    'a route drawn across a wall',
    createRouteSvg([...solution.slice(0, shortcutStartIndex + 1), ...solution.slice(shortcutEndIndex)], 12),
    HIDDEN_MARKERS,
  ],
  ['a blot on a wall', createRouteSvg([solution[shortcutStartIndex], solution[shortcutEndIndex]], 20), {}],
])('solveReading rejects an image with %s', async (_, overlay, markers) => {
  const result = readWithOverlay(overlay, 4, markers).then(solveReading);
  await expect(result).rejects.toMatchObject({ details: { cause: 'painted-over' } });
});

test.each([3, 12, passage])('solveReading finds the correct route when it is drawn %i pixels wide', async (width) => {
  expect(solveReading(await readWithOverlay(createRouteSvg(solution, width))).marks.solution).toEqual(solution);
});

test('solveReading requires explicit endpoints if the drawn route does not connect the gaps', async () => {
  const parsedMaze = await readWithOverlay(createRouteSvg(solution.slice(0, solution.length >> 1), 3));
  expect(() => solveReading(parsedMaze)).toThrow('pass start and finish');
});

test('solveReading does not mistake a coloured frame for a route', async () => {
  const frame = `<rect x="50" y="50" width="${26 * 10 + 22}" height="${26 * 9 + 22}" fill="none" stroke="orange" stroke-width="3"/>`;
  expect(solveReading(await readWithOverlay(frame)).marks.solution).toEqual(solution);
});

test('readMaze does not mistake black endpoint markers in narrow passages for letters', async () => {
  const marks = markMaze(maze, { endpoints: 'center' });
  const parsedMaze = await readMaze(
    await toBytes('png', maze, { ...marks, passage: 7, wall: 1, startColor: 'black', finishColor: 'black' }).then(
      (png) => sharp(png).png().toBuffer(),
    ),
  );
  expect(solveReading(parsedMaze)).toMatchObject({ isUnordered: false, marks });
});

/** Returns an SVG path of the letter E, about 18 pixels high, centred on (`x`, `y`). */
const createLetterSvg = ([x, y], color) =>
  `<path d="M${x + 7} ${y - 8}h-14v16h14m-14 -8h12" fill="none" stroke="${color}" stroke-width="2.5"/>`;

test('solveReading reports isUnordered for gaps without arrows, since a letter may be faint or touch a wall', async () => {
  const isUnordered = async (overlay) => solveReading(await readWithOverlay(overlay, 4)).isUnordered;
  const [x, y] = getCellCenter(start);
  expect(await isUnordered('')).toBe(true);
  expect(await isUnordered(createLetterSvg([x, y], '#ddd'))).toBe(true);
  expect(await isUnordered(createLetterSvg([x - 22, y + 24], 'black'))).toBe(true);
});
