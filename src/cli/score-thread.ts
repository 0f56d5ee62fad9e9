// Entry point of a scoring worker thread. Each message is a block of lines of the dataset.

import { workerData } from 'node:worker_threads';
import { IdMapReader } from './score/id-map.js';
import { type LineBlock, mapRows } from './score/json-lines.js';
import { scoreRow } from './score/score-row.js';
import { serveRequests } from './threads/serve-requests.js';

const answers = new IdMapReader<string>(workerData);

serveRequests((block: LineBlock) => mapRows(block, (row) => scoreRow(row, answers)));
