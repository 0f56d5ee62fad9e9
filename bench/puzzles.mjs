// Prints the fraction of the cells that modelled solvers explore in wrong branches, per puzzle difficulty.

import * as library from 'mazewright';
import { computeStrategyWaste } from '../dist/esm/analysis/solving-effort.js';
import { measureClassifierWaste } from './junction-classifier.mjs';
import { printTableHeader, printTableRow } from './report.mjs';

const SHAPES = {
  'square 30x40': { width: 30, height: 40 },
  'hex 32x32': { grid: 'hex', width: 32 },
  'triangle 40x26': { grid: 'triangle', width: 40, height: 26 },
  'octagon 32x32': { grid: 'octagon', width: 32 },
  'circle 18': { grid: 'circle', width: 18 },
  'organic 32x32': { grid: 'organic', width: 32 },
  'heart 41x41': { mask: 'heart', width: 41 },
  'star 51x51': { mask: 'star', width: 51 },
  'square 15x15': { width: 15 },
  'square 100x100': { width: 100 },
  'goal bias 30x40': { decoyBias: 'goal', width: 30, height: 40 },
  'wilson 30x40': { algorithm: 'wilson', width: 30, height: 40 },
};

const SEED_COUNT = 200;
const CLASSIFIER_SEED_COUNT = 1000;
const CLASSIFIED_SHAPES = ['square 30x40', 'goal bias 30x40'];
const HIDDEN_UNIT_COUNT = 12;

const generateMazes = (options, count) =>
  Array.from({ length: count }, (_, seed) => library.generate({ ...options, seed }));

/** Formats the mean waste of the best strategy, and that of a coin toss, which is the mean over all strategies. */
function formatStrategyWaste(options) {
  const rows = generateMazes(options, SEED_COUNT).map((maze) =>
    computeStrategyWaste(maze, library.markMaze(maze, { solution: true }).solution),
  );
  const means = rows[0].map((_, strategy) => rows.reduce((sum, row) => sum + row[strategy], 0) / rows.length);
  const coinToss = means.reduce((sum, mean) => sum + mean) / means.length;
  return `${Math.min(...means).toFixed(2)}, ${coinToss.toFixed(2)}`;
}

export function runSuite({ only }) {
  const names = Object.keys(SHAPES).filter((name) => name.includes(only));
  printTableHeader('best strategy, coin toss', ...library.difficulties);
  for (const name of names)
    printTableRow(
      name,
      ...library.difficulties.map((difficulty) => formatStrategyWaste({ ...SHAPES[name], difficulty })),
    );
  console.log();
  printTableHeader('expert', 'logistic regression', 'neural network');
  for (const name of names.filter((name) => CLASSIFIED_SHAPES.includes(name))) {
    const mazes = generateMazes({ ...SHAPES[name], difficulty: 'expert' }, CLASSIFIER_SEED_COUNT);
    printTableRow(
      name,
      ...[0, HIDDEN_UNIT_COUNT].map((count) => measureClassifierWaste(library, mazes, count).toFixed(2)),
    );
  }
}
