// The cases of the scaling benchmark, as `[name, cell count of the largest run, options]`. `options` holds library
// options, or is a function from the cell count to them. CLI flags and URL parameters are derived from it.
//
// The options select what is timed:
// - `job`: a batch or a book. The maze count scales instead of the maze size.
// - `format`: generating and writing the maze.
// - `solver` without `format`: searching the maze.
// - `routes`: that number of router queries.
// - none of these: generation only.

import { solvers } from 'mazewright';

const LONG_WORD = 'abcdefghij';
const createLevelOptions = (cellCount) => ({ rooms: Math.ceil(cellCount / 250), keys: 5, braid: 0.3, prune: 0.5 });
const PIXEL_PER_TILE_OPTIONS = { passage: 1, wall: 1 };
const POSTER_OPTIONS = { paper: '200x200in' };

const generationCases = [
  ['wilson, for comparison', 1e6, { algorithm: 'wilson' }],
  ['puzzle, easy', 1e6, { difficulty: 'easy' }],
  ['puzzle, expert', 1e6, { difficulty: 'expert' }],
  ['puzzle, expert, not balanced', 1e6, { difficulty: 'expert', decoyBias: 'goal' }],
  ['puzzle, hex', 1e5, { difficulty: 'expert', grid: 'hex' }],
  ['puzzle, long route', 1e5, (cellCount) => ({ algorithm: 'puzzle', minLength: Math.round(cellCount / 2) })],
  ['puzzle, short route', 1e5, (cellCount) => ({ algorithm: 'puzzle', maxLength: Math.round(cellCount / 4) })],
  ['puzzle, floors', 1e5, { difficulty: 'expert', floors: 4 }],
  ['reveal', 1e5, { reveal: 'heart' }],
  ['origin-shift', 1e5, { algorithm: 'origin-shift' }],
  ['octagon', 1e6, { grid: 'octagon' }],
  ['organic', 1e5, { grid: 'organic' }],
  ['organic, heart', 3e4, { grid: 'organic', mask: 'heart' }],
  ['organic, word', 3e4, { grid: 'organic', maskText: 'Olivia' }],
  ['mask-text', 1e6, { maskText: 'Olivia' }],
  ['mask-text, sentence', 1e6, { maskText: 'the quick brown fox jumps over the lazy dog '.repeat(2).trim() }],
  ['mask-text, emoji on hex', 1e6, { maskText: '🦕', grid: 'hex' }],
  ['weave', 1e6, { weave: 1 }],
  ['weave, kruskal', 1e6, { weave: 1, algorithm: 'kruskal' }],
  ['wrap', 1e6, { wrap: 'both' }],
  ['floors', 1e6, { floors: 4 }],
  ['floors, 99', 1e6, { floors: 99 }],
  ['floors, one stair each', 1e6, { floors: 4, stairs: 0 }],
  ...['kruskal', 'backtracker'].flatMap((algorithm) => [
    [`${algorithm}, for comparison`, 1e6, { algorithm }],
    [`floors, all stairs, ${algorithm}`, 1e6, { algorithm, floors: 4, stairs: 1 }],
  ]),
  ['unicursal', 1e6, { unicursal: true }],
  ['unicursal, heart', 1e5, { unicursal: true, mask: 'heart' }],
  ['percolation', 1e6, { percolation: 0.5 }],
  ['rooms', 1e6, (cellCount) => ({ rooms: Math.ceil(cellCount / 250) })],
  ['rooms, crowded', 1e6, (cellCount) => ({ rooms: Math.ceil(cellCount / 12) })],
  ['keys', 1e6, { keys: 5 }],
  ['keys, 99 and solved', 1e6, { keys: 99, solution: true, format: 'json' }],
  ['keys, 99 with loops', 1e6, { keys: 99, braid: 1, solution: true, format: 'json' }],
  ['prune', 1e6, { prune: 1 }],
  ['level', 1e6, createLevelOptions],
  ['spell', 16e3, { spell: 'mazes' }],
  ['spell, long', 16e3, (cellCount) => ({ spell: LONG_WORD.repeat(Math.ceil(cellCount / 800)) })],
  ['count-by', 16e3, { countBy: 7 }],
];

const solverCases = [
  ...Object.keys(solvers).map((solver) => [`solver ${solver}, loops`, 1e6, { solver, braid: 0.5 }]),
  ['solver astar, 99 keys', 1e6, { solver: 'astar', keys: 99 }],
  ['router', 1e6, { routes: 100 }],
  ['router, loops', 1e5, { routes: 100, braid: 0.5 }],
];

const writerCases = [
  ...['svg', 'png', 'pdf'].flatMap((format) =>
    ['walls', 'rounded', 'tubes'].map((style) => [
      `${format}, ${style}`,
      format === 'png' ? 3e4 : 1e5,
      { format, style, solution: true, ...(format === 'pdf' && POSTER_OPTIONS) },
    ]),
  ),
  ['svg, hex', 1e5, { format: 'svg', grid: 'hex' }],
  ['svg, hex, rounded', 1e5, { format: 'svg', grid: 'hex', style: 'rounded' }],
  ['svg, weave in tubes', 1e5, { format: 'svg', weave: 1, style: 'tubes', solution: true }],
  ['svg, floors and seams', 1e5, { format: 'svg', floors: 4, stairs: 1, wrap: 'both', solution: true }],
  ['svg, level', 1e5, (cellCount) => ({ format: 'svg', solution: true, ...createLevelOptions(cellCount) })],
  ['svg, icons', 1e5, { format: 'svg', icons: ['🐭', '🧀'], mask: 'star' }],
  ['svg, floor colour', 1e5, { format: 'svg', floorColor: 'wheat', mask: 'heart', grid: 'hex' }],
  ['png, count-by', 16e3, { format: 'png', countBy: 7 }],
  ['pdf, sheet', 16e3, { format: 'pdf', countBy: 7, nameLine: true, caption: 'Count by 7', ...POSTER_OPTIONS }],
  ['json, math', 16e3, { format: 'json', math: 'mixed' }],
  ['pdf, math', 16e3, { format: 'pdf', math: 'mixed', ...POSTER_OPTIONS }],
  ['svg, decoy labels', 16e3, { format: 'svg', labels: ['dog', 'cup', 'hat'], decoyLabels: ['run', 'eat'] }],
  ['svg, illustration', 4e3, { format: 'svg', illustration: '🐸', difficulty: 'medium' }],
  ['png, illustration', 4e3, { format: 'png', illustration: '🐸', difficulty: 'medium' }],
  ['png, floors', 1e5, { format: 'png', floors: 4 }],
  ['text, floors', 1e6, { format: 'text', floors: 4 }],
  ['tmj, level', 1e5, (cellCount) => ({ format: 'tmj', ...PIXEL_PER_TILE_OPTIONS, ...createLevelOptions(cellCount) })],
  ['json, organic', 1e4, { format: 'json', grid: 'organic' }],
  ['gif', 1e4, { format: 'gif' }],
  ['gif, kruskal, rounded', 1e4, { format: 'gif', algorithm: 'kruskal', style: 'rounded' }],
  ['gif, solver', 1e4, { format: 'gif', solver: 'astar' }],
  ['glb', 1e5, { format: 'glb' }],
  ['glb, level on floors', 3e4, (cellCount) => ({ format: 'glb', floors: 4, ...createLevelOptions(cellCount) })],
  ['stl', 1e5, { format: 'stl' }],
  ['stl, marble in a heart', 3e4, { format: 'stl', closed: true, goal: 'cup', mask: 'heart' }],
  ['stl, cylinder', 3e4, { format: 'stl', wrap: 'x' }],
  ['stl, organic', 1e4, { format: 'stl', grid: 'organic' }],
  ['dxf, parts with kerf', 3e4, { format: 'dxf', parts: true, kerf: '0.2mm', mask: 'heart' }],
];

const batchCases = [
  ['class set', 4e4, { job: 'batch', format: 'pdf', width: 20, nameLine: true, solution: true }],
  ['class set by age', 4e4, { job: 'batch', format: 'pdf', age: 8, solution: true }],
  ['qa', 4e6, { job: 'batch', format: 'qa', width: 16, unsolvable: 0.1 }],
  ['imagefolder', 1e5, { job: 'batch', format: 'imagefolder', width: 16 }],
  ['tokens', 4e6, { job: 'batch', format: 'tokens', width: 16, endpoints: 'anywhere', solution: true }],
  ['csv', 4e6, { job: 'batch', format: 'csv', width: 16, solution: true }],
  ['npz with tiles', 4e6, { job: 'batch', format: 'npz', width: 16, tiles: true, percolation: 0.1, solution: true }],
  ['themed book', 4e4, { job: 'book', format: 'pdf', age: 5, theme: 'animals' }],
];

export const SCALING_CASES = [...generationCases, ...solverCases, ...writerCases, ...batchCases].map(
  ([name, cellCount, options]) => ({
    name,
    cellCount,
    getOptions: typeof options === 'function' ? options : () => options,
  }),
);
