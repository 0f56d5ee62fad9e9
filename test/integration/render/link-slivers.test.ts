import { expect, test } from 'vitest';
import { textMask } from '../../../src/formats/node.js';
import { createWriterInput } from '../../../src/formats/writer-input.js';
import { generate, gridOf, type Maze } from '../../../src/index.js';
import { composeLayers } from '../../../src/render/compose.js';
import type { RenderInput } from '../../../src/render/layer.js';
import { FlattenedPath } from '../../../src/render/raster/flattened-path.js';
import { createVisibleCells } from '../../../src/render/visible-cells.js';

const PIXELS_PER_PITCH = 40;
const mask = await textMask('Happy Birthday Mum', { grid: 'organic', paper: '7x5in' });
const maze = generate({ grid: 'organic', mask, seed: 't' });
const visibleCells = createVisibleCells(new Set(maze.cells.keys()), undefined);

/**
 * Returns the closed cell sides that the wall layer omits. `isInLink` is true if both adjacent cells belong to a link
 * between letters (`textLinks`).
 */
function findOmittedWalls(input: RenderInput): { cell: number; isInLink: boolean }[] {
  const { maze, grid } = input;
  const segments = new FlattenedPath(PIXELS_PER_PITCH);
  const wallLayer = composeLayers(input, { wall: 0.1, route: 0.2 }).find(({ name }) => name === 'walls');
  for (const { trace } of wallLayer?.parts ?? []) trace(segments);
  const linkCells = maze.settings?.textLinks as number[];
  return [...maze.cells.keys()].flatMap((cell) =>
    grid.sides(cell).flatMap((side) => {
      const { from, to, bends } = grid.wall(cell, side);
      if (bends || (maze.cells[cell] >> side) & 1) return [];
      const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
      if (segments.getDistanceTo([PIXELS_PER_PITCH * x, PIXELS_PER_PITCH * y]) < 2) return [];
      const neighbour = grid.cellAtPoint(x + 0.05 * (to[1] - from[1]), y + 0.05 * (from[0] - to[0]));
      return { cell, isInLink: linkCells.includes(cell) && linkCells.includes(neighbour) };
    }),
  );
}

test.each([
  ['walls', undefined],
  ['walls', visibleCells],
  ['rounded', undefined],
  ['rounded', visibleCells],
] as const)(
  'style %s omits only the three sliver walls inside the links between letters (case %#)',
  (style, visibleCells) => {
    const originalCells = maze.cells.slice();
    const omittedWalls = findOmittedWalls({ ...createWriterInput(maze, { style }), visibleCells });
    // Each wall is a side of two cells.
    expect(omittedWalls.map(({ isInLink }) => isInLink)).toEqual(Array(6).fill(true));
    expect(maze.cells).toEqual(originalCells);
  },
);

test('showsAllWalls draws the sliver walls', () => {
  expect(findOmittedWalls({ ...createWriterInput(maze), visibleCells, showsAllWalls: true })).toEqual([]);
});

test('a sliver wall next to a label or a locked door is drawn', () => {
  const [{ cell }] = findOmittedWalls(createWriterInput(maze));
  const grid = gridOf(maze);
  const neighbour = grid.neighbour(cell, Math.log2(maze.cells[cell] & -maze.cells[cell]));
  const additions: Partial<Maze>[] = [
    { labels: [{ cell, text: 'A' }] },
    { locks: [{ key: 0, door: [cell, neighbour] }] },
  ];
  for (const addition of additions) {
    expect(findOmittedWalls({ ...createWriterInput(maze), maze: { ...maze, ...addition } })).toHaveLength(4);
  }
});

test('a link that is several cells wide keeps its walls', async () => {
  const wideMask = await textMask('Hi', { grid: 'organic', width: 80, height: 60 });
  const wideMaze = generate({ grid: 'organic', mask: wideMask, seed: 't' });
  expect(Object(wideMaze.settings).textLinks.length).toBeGreaterThan(20);
  expect(findOmittedWalls(createWriterInput(wideMaze))).toEqual([]);
});
