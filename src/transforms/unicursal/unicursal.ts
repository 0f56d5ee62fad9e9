// A unicursal maze (labyrinth) is a Hamiltonian path. The cells are partitioned into small cycles, which are merged in
// depth-first order of the generated maze. The resulting cycle is cut at the border, and backbite moves, each of which
// reverses a suffix of the path, move its other end toward the center.

import type { GenerationContext, Transform } from '../../core/algorithm.js';
import type { Grid } from '../../core/grid.js';
import { across, closeWall, getLowestSide, type Links, openWall } from '../../core/links.js';
import { nextIntegerBelow, type Random } from '../../core/random/stream.js';
import { createFlagSchema } from '../../core/schema/factories.js';
import { findSideToward, type Topology } from '../../core/topology.js';
import { SquareGrid } from '../../grids/tilings/square.js';
import { createMaskedLinks, withMask } from '../../masks/apply.js';
import { createEditStage } from '../stages.js';
import { iterateCircularBlocks, iterateRectangularBlocks } from './block-cycles.js';
import { repairMaskInBlocks } from './block-mask.js';
import { type CycleMerger, createCycleMerger } from './cycle-merger.js';

export const unicursalSettings = {
  /**
   * Whether to generate a labyrinth: a single path through every cell, with no junctions.
   *
   * @defaultValue false
   */
  unicursal: createFlagSchema(),
} as const;

/**
 * Limits the number of moves times the path length. A move takes linear time, so in a very large maze the path may end
 * before the center.
 */
const MAX_BACKBITE_WORK = 2 ** 28;
const MAX_BACKBITE_MOVES = 20_000;

function listNeighbours(grid: Topology, cell: number): number[] {
  return grid.sides(cell).map((side) => grid.neighbour(cell, side));
}

/**
 * Merges cycles along the passages in `cells` in depth-first order, so that long corridors become long runs of the
 * path.
 */
function mergeCyclesAlongPassages(merger: CycleMerger, links: Links, cells: Uint8Array, startCell: number): void {
  const unvisitedSides = cells.slice();
  for (const stack = [startCell]; stack.length > 0; ) {
    const cell = stack[stack.length - 1];
    if (unvisitedSides[cell] === 0) {
      stack.pop();
      continue;
    }
    const next = closeWall(links, unvisitedSides, cell, getLowestSide(unvisitedSides[cell]));
    merger.mergeCycles(cell, next);
    stack.push(next);
  }
}

/**
 * Applies backbite moves to `path` in place until its end is near `targetCell`. A move links the end to an adjacent
 * cell on the path and reverses the suffix after that cell.
 */
function movePathEndToward(targetCell: number, path: Int32Array, grid: Topology, random: Random): void {
  const lastIndex = path.length - 1;
  const getDistanceAfterMove = (index: number): number => grid.getSeparation(path[index + 1], targetCell);
  const maxMoves = Math.min(MAX_BACKBITE_MOVES, MAX_BACKBITE_WORK / path.length);
  for (let move = 0; move < maxMoves && grid.getSeparation(path[lastIndex], targetCell) > 1; move++) {
    const pivotIndexes = listNeighbours(grid, path[lastIndex])
      .map((cell) => path.lastIndexOf(cell))
      .filter((index) => index >= 0 && index < lastIndex - 1)
      .sort((a, b) => getDistanceAfterMove(a) - getDistanceAfterMove(b));
    if (pivotIndexes.length === 0) return;
    // Choose a random move with probability 1/3, because greedy moves alone can cycle forever.
    path
      .subarray(pivotIndexes[nextIntegerBelow(random, 3) === 0 ? nextIntegerBelow(random, pivotIndexes.length) : 0] + 1)
      .reverse();
  }
}

function replacePassagesWithPath({ grid, cells, recorder }: GenerationContext, links: Links, path: Int32Array): void {
  const pathSides = new Uint8Array(cells.length);
  for (let index = 1; index < path.length; index++) {
    openWall(links, pathSides, path[index - 1], findSideToward(grid, path[index - 1], path[index]));
  }
  for (const cell of path) {
    for (let sides = cells[cell] ^ pathSides[cell]; sides !== 0; sides &= sides - 1) {
      const side = getLowestSide(sides);
      const isOpened = (pathSides[cell] >> side) & 1;
      (isOpened ? openWall : closeWall)(links, cells, cell, side);
      recorder?.(isOpened ? 'open' : 'close', cell, side);
    }
  }
}

/** Replaces the maze in `context.cells` with a Hamiltonian path from the border toward the center. */
function buildUnicursalPath(context: GenerationContext): undefined {
  const { grid, mask, cells, random } = context;
  // A maze with a single row or column is already a path.
  if (Math.min(grid.width, grid.height) === 1) return;
  const isRectangular = grid.cellCount === grid.width * grid.height;
  // Hexagon and octagon grids include all adjacencies of a square grid of the same size.
  const lattice = isRectangular ? new SquareGrid(grid.width, grid.height) : grid;
  const merger = createCycleMerger(
    lattice,
    isRectangular ? iterateRectangularBlocks(grid, mask) : iterateCircularBlocks(grid),
  );
  const links = createMaskedLinks(context);
  const { first, last, middle } = grid.getLandmarks();
  const start = mask?.indexOf(1) ?? (merger.hasCell(last) ? first : last);

  mergeCyclesAlongPassages(merger, links, cells, start);
  for (let cell = 0; cell < cells.length; cell++) {
    for (let sides = links.exits[cell]; sides !== 0; sides &= sides - 1)
      merger.mergeCycles(cell, across(links, cell, getLowestSide(sides)));
  }

  const path = new Int32Array(context.cellsInMaze);
  // If width and height are both odd, the last corner cell is in no block, so the path starts there and then enters the
  // cycle.
  path[0] = start;
  if (merger.hasCell(start)) merger.writeCycle(start, path, 0);
  else merger.writeCycle(start - 1, path, 1);
  movePathEndToward(middle, path, grid, random);
  replacePassagesWithPath(context, links, path);
}

/** Returns `grid` with its mask aligned to the 2x2 blocks that the path requires. */
function alignMaskToBlocks(grid: Grid): Grid {
  if (!grid.mask) return grid;
  const mask = grid.mask.slice();
  const { bridges, specks } = repairMaskInBlocks(grid, mask);
  const repairs = { bridges: bridges + (grid.repairs?.bridges ?? 0), specks: specks + (grid.repairs?.specks ?? 0) };
  return withMask(grid, mask, repairs);
}

/**
 * Creates a transform that converts the maze into a labyrinth: a single path through every cell, with no junctions.
 *
 * @returns A transform for `createMaze`.
 */
export function unicursal(): Transform {
  const stage = createEditStage('unicursal', { unicursal: true }, buildUnicursalPath, 'a labyrinth');
  return { ...stage, prepare: (request) => ({ ...stage.prepare(request), grid: alignMaskToBlocks(request.grid) }) };
}
