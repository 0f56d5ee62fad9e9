// Mazes on every flat grid, and graph checks that share no code with src/editor.

import { generateImageMaze } from '../../src/formats/node.js';
import {
  createGraphGrid,
  createMaze,
  generate,
  getConnectedCells,
  gridOf,
  hasPassage,
  type Maze,
  wilson,
} from '../../src/index.js';
import { createStreetMap, DODECAHEDRON } from './graphs.js';

export type CellPair = [number, number];

/** Perfect mazes by name. The tests copy them before editing. */
export const FLAT_MAZES: [name: string, maze: Maze][] = Object.entries({
  square: generate({ width: 9, seed: 1 }),
  hex: generate({ grid: 'hex', width: 8, algorithm: 'backtracker', seed: 1 }),
  triangle: generate({ grid: 'triangle', width: 12, height: 7, seed: 1 }),
  circle: generate({ grid: 'circle', width: 6, seed: 1 }),
  octagon: generate({ grid: 'octagon', width: 8, seed: 1 }),
  organic: generate({ grid: 'organic', width: 9, seed: 1 }),
  'masked square': generate({ mask: 'heart', width: 12, algorithm: 'backtracker', seed: 1 }),
  'masked hex': generate({ grid: 'hex', mask: 'star', width: 16, seed: 1 }),
  torus: generate({ wrap: 'both', width: 8, seed: 1 }),
  'hex cylinder': generate({ grid: 'hex', wrap: 'x', width: 8, algorithm: 'backtracker', seed: 1 }),
  illustration: await generateImageMaze({ illustration: '🐼', width: 12, algorithm: 'wilson', seed: 1 }),
  'street graph': createMaze({ grid: createGraphGrid(createStreetMap(9, 8)), algorithm: wilson, seed: 1 }),
  dodecahedron: createMaze({ grid: createGraphGrid(DODECAHEDRON), algorithm: wilson, seed: 1 }),
});

export function listCells(maze: Maze): number[] {
  return [...maze.cells.keys()].filter((cell) => maze.mask?.[cell] !== 0);
}

/** Returns every pair of adjacent cells, each in ascending order. */
export function listWalls(maze: Maze): CellPair[] {
  const grid = gridOf(maze);
  return listCells(maze).flatMap((cell) =>
    grid
      .sides(cell)
      .map((side): CellPair => [cell, grid.neighbour(cell, side)])
      .filter(([, neighbour]) => neighbour > cell && maze.mask?.[neighbour] !== 0),
  );
}

export function listChangedWalls(before: Maze, after: Maze): CellPair[] {
  return listWalls(before).filter((wall) => hasPassage(before, ...wall) !== hasPassage(after, ...wall));
}

/** Returns the cells that a breadth-first search reaches from `origin` without crossing `excludedWall`. */
export function findReachableCells(maze: Maze, origin: number, excludedWall: readonly number[] = []): Set<number> {
  const cells = new Set([origin]);
  for (const cell of cells) {
    for (const neighbour of getConnectedCells(maze, cell))
      if (!(excludedWall.includes(cell) && excludedWall.includes(neighbour))) cells.add(neighbour);
  }
  return cells;
}

/** Returns `count` items of `items` in a scattered, deterministic order. Items may repeat. */
export function sampleItems<Item>(items: readonly Item[], count: number): Item[] {
  return Array.from({ length: count }, (_, index) => items[(index * 7919 + 13) % items.length]);
}
