// Symbols for passages that continue elsewhere in the image: an up or down triangle for a stair, and an arrowhead
// outside each end of a passage across a seam. Also draws the number above each floor.

import type { Grid } from '../../core/grid.js';
import {
  getPointBeyondWall,
  getStairBits,
  SEAM_OVERSHOOT,
  STAIR_DOWN,
  STAIR_UP,
} from '../../grids/decorations/nonplanar-links.js';
import type { Layer, RenderInput, StrokeSizes } from '../layer.js';
import type { Path } from '../path.js';
import { tracePolygon } from '../path.js';
import { NUMBER_STROKE_WIDTH, traceNumber } from '../tracers/locks.js';
import { createCellLayer, createPathLayer } from './common-layers.js';
import { getCorridorWidth, hasCorridors } from './proportions.js';

/** These colors are visible on both light and dark backgrounds. */
export const nonplanarLinkColors = { up: '#0d9488', down: '#a23be8', seam: '#8c8c8c' };

/** A triangle that points up. A negative scale makes it point down. */
const TRIANGLE_VERTICES = [0, -0.46, 0.44, 0.3, -0.44, 0.3];
/** The scale of a stair symbol that shares its cell with another symbol. */
const SHARED_CELL_SCALE = 0.56;
/** The offset of a stair symbol from the center of a shared cell, on both axes, as a fraction of its full size. */
const SHARED_CELL_OFFSET = 0.25;
const FLOOR_NUMBER_SIZE = 1.8;

function createStairLayers(input: RenderInput, { wall }: StrokeSizes): Layer[] {
  const { maze, grid, marks, renderOptions, visibleCells } = input;
  const getStairDirections = (cell: number): number => getStairBits(grid, maze.cells, cell);
  const symbolSize =
    (hasCorridors(grid, renderOptions.style) ? getCorridorWidth(grid, grid.narrowestDoor) + 0.1 : 1) - wall;
  const occupiedCells = new Set([
    marks.start,
    marks.finish,
    ...(maze.locks ?? []).flatMap(({ key, door }) => [key, ...door]),
  ]);
  for (const { cell } of maze.labels ?? []) occupiedCells.add(cell);
  const cellsAcrossDoor = new Map(
    maze.locks?.flatMap(
      ({ door: [firstCell, secondCell] }) =>
        [
          [firstCell, secondCell],
          [secondCell, firstCell],
        ] as const,
    ),
  );
  const stairCells: number[] = [];
  for (const cell of visibleCells?.cells ?? maze.cells.keys()) if (getStairDirections(cell)) stairCells.push(cell);
  return [STAIR_UP, STAIR_DOWN].map((direction) => {
    const name = direction === STAIR_UP ? 'up' : 'down';
    const traceStairSymbol = (path: Path, cell: number): void => {
      const [x, y] = grid.center(cell);
      const scale = direction === STAIR_UP ? symbolSize : -symbolSize;
      const isShared = occupiedCells.has(cell) || getStairDirections(cell) !== direction;
      const offset = isShared ? SHARED_CELL_OFFSET * scale : 0;
      // Move the symbol away from a door, whose padlock would cover it.
      const [doorX, doorY] = grid.center(cellsAcrossDoor.get(cell) ?? cell);
      const isDoorVertical = Math.abs(doorX - x) > Math.abs(doorY - y);
      const getOffsetFromDoor = (doorDelta: number): number => -Math.sign(doorDelta) * Math.abs(offset) || -offset;
      const center = isDoorVertical
        ? ([x + getOffsetFromDoor(doorX - x), y - offset] as const)
        : ([x - offset, y + getOffsetFromDoor(doorY - y)] as const);
      tracePolygon(path, center, isShared ? SHARED_CELL_SCALE * scale : scale, TRIANGLE_VERTICES);
    };
    const cells = stairCells.filter((cell) => getStairDirections(cell) & direction);
    return createCellLayer(input, `stairs-${name}`, nonplanarLinkColors[name], cells, traceStairSymbol);
  });
}

function createFloorNumberLayer({ maze, grid, renderOptions }: RenderInput): Layer {
  const traceFloorNumbers = (path: Path): void => {
    for (let floor = 0; floor < (maze.grid.floors ?? 0); floor++) {
      const [[left, y], [right]] = [0, grid.width - 1].map((x) => grid.center(grid.cellAt(x, 0, floor)));
      traceNumber(path, floor, 'door', [(left + right) / 2, y - 1.55], FLOOR_NUMBER_SIZE);
    }
  };
  const pen = { width: 0.8 * NUMBER_STROKE_WIDTH * FLOOR_NUMBER_SIZE };
  return { ...createPathLayer('floor-numbers', renderOptions.wallColor, traceFloorNumbers), pen };
}

function createSeamLayer(input: RenderInput, flatGrid: Grid): Layer {
  const { maze, grid, visibleCells } = input;
  const traceSeamArrows = (path: Path, cell: number): void => {
    for (const side of flatGrid.sides(cell)) {
      if (!((maze.cells[cell] >> side) & 1) || grid.sideKind?.(cell, side) !== 'seam') continue;
      const [[x, y], tip] = [SEAM_OVERSHOOT - 0.06, SEAM_OVERSHOOT + 0.18].map((distance) =>
        getPointBeyondWall(grid, cell, side, distance),
      );
      const deltaX = tip[0] - x;
      const deltaY = tip[1] - y;
      tracePolygon(path, [x, y], 1, [deltaX, deltaY, -0.8 * deltaY, 0.8 * deltaX, 0.8 * deltaY, -0.8 * deltaX]);
    }
  };
  const cells = visibleCells?.cells ?? flatGrid.getBorderCells();
  return createCellLayer(input, 'seams', nonplanarLinkColors.seam, cells, traceSeamArrows);
}

export function createNonplanarLinkLayers(input: RenderInput, sizes: StrokeSizes): Layer[] {
  const { maze, grid } = input;
  return [
    ...(maze.grid.wrap && grid.flat ? [createSeamLayer(input, grid.flat)] : []),
    ...(maze.grid.floors ? [...createStairLayers(input, sizes), createFloorNumberLayer(input)] : []),
  ];
}
