import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { CliError } from '../cli-error.js';
import type { WorkerReply } from './serve-requests.js';

/** Maximum number of requests per worker that are sent but whose results are not yet consumed. */
const MAX_PENDING_REQUESTS_PER_THREAD = 4;

/**
 * Size of V8's young generation in a worker. Mazes are short-lived, so a small size makes the garbage collector free
 * them early.
 */
const YOUNG_GENERATION_MB = 6;

/**
 * Yields the result of each request in order. The module at `url` must call `serveRequests`. Requests are assigned to
 * the workers round-robin, with backpressure from the consumer. A worker starts with its first request.
 */
export async function* mapInWorkers<Result>(
  url: URL,
  workerData: object,
  requests: Iterable<unknown> | AsyncIterable<unknown>,
  threadCount: number,
): AsyncGenerator<Result> {
  const threads: { worker: Worker; replies: AsyncIterator<WorkerReply<Result>[]> }[] = [];
  let [sentCount, receivedCount] = [0, 0];
  async function receiveResult(): Promise<Result> {
    const [reply] = (await threads[receivedCount++ % threadCount].replies.next()).value;
    if ('result' in reply) return reply.result;
    throw new CliError(reply.message, reply.exitCode);
  }
  try {
    for await (const request of requests) {
      if (sentCount < threadCount) {
        const worker = new Worker(url, {
          workerData,
          resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
        });
        threads.push({ worker, replies: on(worker, 'message') });
      }
      threads[sentCount++ % threadCount].worker.postMessage(request);
      if (sentCount - receivedCount === MAX_PENDING_REQUESTS_PER_THREAD * threadCount) yield await receiveResult();
    }
    while (receivedCount < sentCount) yield await receiveResult();
  } finally {
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }
}
