// Child process of library.mjs: times one scaling case through the library. For each shape, prints a JSON line with the
// median milliseconds, or with the error code if the options are rejected.
// Arguments: NAME [SHAPE...]

import { createRouter, generate, MazeError, markMaze, maskFromText, search } from 'mazewright';
import { planBook, prepareBook, streamMaze, textMask, writeBook, writeSheets } from 'mazewright/formats';
import { computeMedian } from '../report.mjs';
import { resolveCaseRun } from './shapes.mjs';

const MIN_DURATION_MS = 80;
const WARM_UP_MS = 120;

async function drainChunks(chunks) {
  for await (const _ of chunks);
}

const host = { companion: (suffix, chunks) => drainChunks(chunks).then(() => suffix) };

function createRouterOperation(maze, routeCount) {
  const cells = [...maze.cells.keys()].filter((cell) => maze.cells[cell]);
  return () => {
    const router = createRouter(maze);
    for (let routeIndex = 0; routeIndex < routeCount; routeIndex++)
      router.route(cells[(routeIndex * 7919) % cells.length], cells[(routeIndex * 104_729) % cells.length]);
  };
}

/** Returns the function to time, which takes a seed, or undefined for dataset formats, which only the CLI writes. */
function createOperation({ job, format, routes, maskRows, ...caseOptions }) {
  const options = maskRows ? { ...caseOptions, mask: maskFromText(maskRows) } : caseOptions;
  if (job === 'book') return async (seed) => drainChunks(writeBook(planBook(await prepareBook({ ...options, seed }))));
  if (job) return format === 'pdf' ? (seed) => drainChunks(writeSheets({ ...options, seed })) : undefined;
  // Alternate between two heights, because the library caches the most recent rectangular organic grid, and the most
  // recent grid of an illustration.
  const hasCachedGrid = (caseOptions.grid === 'organic' && !maskRows) || caseOptions.illustration;
  const getSeedOptions = (seed) => ({
    seed,
    height: hasCachedGrid ? caseOptions.height + (seed % 2) : caseOptions.height,
  });
  if (format) return (seed) => drainChunks(streamMaze(format, { ...options, ...getSeedOptions(seed) }, host));
  const { solver, maskText, ...generateOptions } = options;
  const { grid, width, height } = generateOptions;
  if (maskText)
    return async (seed) =>
      generate({ ...generateOptions, mask: await textMask(maskText, { grid, width, height }), seed });
  if (!solver && !routes) return (seed) => generate({ ...generateOptions, ...getSeedOptions(seed) });
  const maze = generate({ ...generateOptions, seed: 1 });
  if (routes) return createRouterOperation(maze, routes);
  const { start, finish } = markMaze(maze, { endpoints: true });
  return () => search(maze, start, finish, solver);
}

let callCount = 0;

async function measureMedianTime(operation, minDurationMs) {
  const times = [];
  for (const deadline = performance.now() + minDurationMs; performance.now() < deadline; ) {
    const startTime = performance.now();
    await operation(++callCount);
    times.push(performance.now() - startTime);
  }
  return computeMedian(times);
}

const [caseName, ...shapes] = process.argv.slice(2);
let isWarm = false;
for (const shape of shapes) {
  const caseRun = resolveCaseRun(caseName, shape);
  try {
    const operation = caseRun && createOperation(caseRun.options);
    if (!operation) continue;
    if (!isWarm) await measureMedianTime(operation, WARM_UP_MS);
    isWarm = true;
    console.log(JSON.stringify([shape, { ms: await measureMedianTime(operation, MIN_DURATION_MS) }]));
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    console.log(JSON.stringify([shape, { rejection: error.code }]));
  }
}
