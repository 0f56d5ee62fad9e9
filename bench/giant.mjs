// Measures the time and peak resident memory of very large mazes, the endless plane and batches, one process per run.

import { createCliArgs, createLibraryArgs, runProcessGroups } from './processes.mjs';

const PIXEL_PER_TILE_FLAGS = '--passage 1 --wall 1 --margin 0';
const createEllerArgs = (size, flags) => createCliArgs(`generate -a eller -s ${size} ${flags}`);

function createRowsOnlyArgs(size) {
  const [width, height] = size.split('x');
  return createLibraryArgs(`for (const row of mazewright.ellerRows({ width: ${width}, height: ${height}, seed: 1 }));`);
}

function createFormatCases(size, formats) {
  const formatCases = formats.map((format) => [
    format,
    createEllerArgs(size, `${format === 'text' ? '' : `${PIXEL_PER_TILE_FLAGS} `}-o maze.${format}`),
  ]);
  return Object.fromEntries([['generation only', createRowsOnlyArgs(size)], ...formatCases]);
}

const COLD_START_SCRIPT = `const startTime = performance.now(); mazewright.createWorld({ seed: 1 }).cells(-5000, 777, 256, 256);
console.log((performance.now() - startTime) / 1000);`;

const createBatchArgs = (count, flags) => createCliArgs(`batch --count ${count} -s 16 --solution ${flags}`);

const GROUPS = [
  { name: 'wide 100000x3000', cases: createFormatCases('100000x3000', ['pbm', 'png']) },
  { name: 'square 4000x4000', runCount: 5, cases: createFormatCases('4000x4000', ['pbm', 'png', 'blocks', 'text']) },
  { name: 'narrow 7x2000000', cases: createFormatCases('7x2000000', ['pbm', 'png', 'blocks', 'text']) },
  { name: 'widest 5000000x7', cases: createFormatCases('5000000x7', ['pbm', 'png']) },
  {
    name: 'solved 3000x60000',
    cases: {
      png: createEllerArgs('3000x60000', '-o maze.png'),
      'png, solved': createEllerArgs('3000x60000', '--solution -o maze.png'),
    },
  },
  {
    name: 'solved 3000x60000',
    cases: {
      pbm: createEllerArgs('3000x60000', '-o maze.pbm'),
      'pbm, solved': createEllerArgs('3000x60000', '--solution -o maze.pbm'),
    },
  },
  { name: 'plane 256x256', runCount: 9, cases: { 'first window, cold start': createLibraryArgs(COLD_START_SCRIPT) } },
  {
    name: 'batch 16x16',
    cases: {
      '100,000 to npz': createBatchArgs(100_000, '-o mazes.npz'),
      '100,000 to npz, one thread': createBatchArgs(100_000, '--threads 1 -o mazes.npz'),
      '100,000 to npz with tiles': createBatchArgs(100_000, '--tiles -o mazes.npz'),
      '100,000 to tokens': createBatchArgs(100_000, '-o mazes.tokens'),
      '100,000 to csv': createBatchArgs(100_000, '-o mazes.csv'),
      '100,000 to jsonl': createBatchArgs(100_000, '-o mazes.jsonl'),
      '400,000 to npz': createBatchArgs(400_000, '-o mazes.npz'),
    },
  },
  { name: 'ten-billion 100000x100000', isLongRunning: true, cases: createFormatCases('100000x100000', ['pbm', 'png']) },
];

/** The ten-billion-cell runs take minutes and 5 GB of disk, and run only with `--only ten-billion`. */
export function runSuite({ only }) {
  return runProcessGroups(
    GROUPS.filter(({ name, isLongRunning }) => (isLongRunning ? only.startsWith('ten-billion') : name.includes(only))),
  );
}
