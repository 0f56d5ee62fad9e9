// Measures the CPU time of the calls that an editor makes for one edit.

import {
  findMazeDefects,
  findWallAtPoint,
  generate,
  gridOf,
  markMaze,
  regenerateArea,
  solve,
  statistics,
  togglePassage,
} from 'mazewright';
import { formatMeasurement, printTableHeader, printTableRow } from './report.mjs';

const SIZE_IN_CELLS = 100;
const AREA_CELL_COUNT = 1000;
const CALL_COUNT = 40;

const CASES = {
  square: {},
  hex: { grid: 'hex' },
  organic: { grid: 'organic' },
  'square, `percolation` 0.5': { percolation: 0.5 },
};

/** Returns the mean CPU time of `callback` in milliseconds, after as many calls to warm up. */
function measureCpuTime(callback) {
  for (let index = 0; index < CALL_COUNT; index++) callback(index);
  const startUsage = process.cpuUsage();
  for (let index = CALL_COUNT; index < 2 * CALL_COUNT; index++) callback(index);
  const { user, system } = process.cpuUsage(startUsage);
  return (user + system) / 1000 / CALL_COUNT;
}

export function runSuite({ only }) {
  const functionNames = ['togglePassage', 'solve', 'findMazeDefects', 'statistics', 'regenerateArea'];
  printTableHeader('maze', ...functionNames.map((name) => `\`${name}\``));
  for (const [name, options] of Object.entries(CASES).filter(([caseName]) => caseName.includes(only))) {
    const maze = generate({ width: SIZE_IN_CELLS, seed: 1, ...options });
    Object.assign(maze, markMaze(maze, { endpoints: true }));
    const grid = gridOf(maze);
    const callbacks = [
      (index) => togglePassage(maze, ...findWallAtPoint(maze, ...grid.center((index * 7919 + 150) % grid.cellCount))),
      () => solve(maze),
      () => findMazeDefects(maze),
      () => statistics(maze),
      (seed) => regenerateArea(maze, Array(AREA_CELL_COUNT).keys(), { seed }),
    ];
    printTableRow(name, ...callbacks.map((callback) => formatMeasurement(measureCpuTime(callback))));
  }
}
