// Entry point of a batch worker thread. Each message `[startIndex, count]` requests one block of mazes.

import { workerData } from 'node:worker_threads';
import { MazeBlockGenerator } from '../batch/block-generator.js';
import type { BatchWorkerData } from './batch/block-workers.js';
import { createAdapterWithFont } from './font.js';
import { serveRequests } from './threads/serve-requests.js';

const { job, font } = workerData as BatchWorkerData;
const blockGenerator = new MazeBlockGenerator(job, createAdapterWithFont(font));

serveRequests(
  ([startIndex, count]: number[]) => blockGenerator.generateBlock(startIndex, count),
  ({ bytes }) => [bytes.buffer],
);
