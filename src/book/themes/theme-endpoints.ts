// Selects the endpoints of a themed puzzle near its top and bottom, where the page has space for the two icons.

import { distances } from '../../analysis/distances.js';
import type { MazeGrid } from '../../core/algorithm.js';
import type { Grid } from '../../core/grid.js';
import { getLowestSide } from '../../core/links.js';
import { computeGridBounds } from '../../grids/box.js';
import { createMazeLinks } from '../../maze/accessors.js';
import { createEmptyMaze } from '../../maze/editing.js';
import { OuterEdge } from '../../maze/outer-edge.js';
import type { GenerateOptions } from '../../options/generate-options.js';
import type { PuzzleSpec } from '../puzzle-specs.js';

/** Horizontal distance of an endpoint from its corner, as a fraction of the maze width. */
const CORNER_OFFSET_FRACTION = 0.22;

type CellPair = readonly [top: number, bottom: number];

/** Returns `penalty` if the gap of `cell` faces left or right, so that its icon would extend past the page edge. */
function getSidewaysPenalty(grid: Grid, edge: OuterEdge, cell: number, penalty: number): number {
  const { from, to } = grid.wall(cell, getLowestSide(edge.outerSides(cell)));
  return Math.abs(to[1] - from[1]) > 1.5 * Math.abs(to[0] - from[0]) ? penalty : 0;
}

/** Returns two border cells near opposite corners. Left and right alternate with `puzzleIndex`. */
function findDiagonalCells(grid: Grid, puzzleIndex: number): CellPair {
  const { x, y, width, height } = computeGridBounds(grid, grid.mask);
  const edge = new OuterEdge(grid, grid.mask);
  const borderCells = edge.cells();
  const findNearestBorderCell = (fractionX: number, fractionY: number): number => {
    const costs = borderCells.map((cell) => {
      const [centerX, centerY] = grid.center(cell);
      return (
        Math.abs(centerX - x - fractionX * width) +
        2 * Math.abs(centerY - y - fractionY * height) +
        getSidewaysPenalty(grid, edge, cell, height / 4)
      );
    });
    return borderCells[costs.indexOf(Math.min(...costs))];
  };
  const topFractionX = puzzleIndex % 2 === 0 ? CORNER_OFFSET_FRACTION : 1 - CORNER_OFFSET_FRACTION;
  return [findNearestBorderCell(topFractionX, 0), findNearestBorderCell(1 - topFractionX, 1)];
}

/**
 * Returns two border cells of an illustration that are far apart, both in steps and vertically. Its corners do not
 * suit, because artwork covers parts of the border and the rooms between them may be joined in any order.
 */
export function findDistantCells(grid: Grid): CellPair {
  const emptyMaze = createEmptyMaze(grid);
  const openMaze = { ...emptyMaze, cells: createMazeLinks(emptyMaze).exits };
  const edge = new OuterEdge(grid);
  const gaps = edge.cells().map((cell) => ({
    cell,
    y: grid.center(cell)[1],
    penalty: getSidewaysPenalty(grid, edge, cell, Math.max(...grid.extent) / 2),
  }));
  let best = { cells: [gaps[0].cell, gaps[1].cell] as CellPair, score: Number.NEGATIVE_INFINITY };
  for (const top of gaps) {
    const stepCounts = distances(openMaze, top.cell);
    for (const bottom of gaps) {
      const score = stepCounts[bottom.cell] + 2 * (bottom.y - top.y) - top.penalty - bottom.penalty;
      if (bottom.y > top.y && score > best.score) best = { cells: [top.cell, bottom.cell], score };
    }
  }
  return best.cells;
}

/**
 * Selects a start at the top and a finish at the bottom, or the reverse if `isUpward`. Returns an empty object if
 * `options` already determine the endpoints.
 */
export function selectThemeEndpoints(
  grid: MazeGrid,
  options: GenerateOptions,
  { artwork }: PuzzleSpec,
  puzzleIndex: number,
  isUpward: boolean,
): Pick<GenerateOptions, 'start' | 'finish'> {
  if (options.start || options.finish || options.endpoints !== true || options.reveal) return {};
  const [top, bottom] = (artwork?.endpointCells ?? findDiagonalCells(grid, puzzleIndex)).map((cell) =>
    grid.position(cell),
  );
  return isUpward ? { start: bottom, finish: top } : { start: top, finish: bottom };
}
