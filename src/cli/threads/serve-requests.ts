import { parentPort } from 'node:worker_threads';
import { toCliError } from '../cli-error.js';

export type WorkerReply<Result> = { readonly result: Result } | { readonly message: string; readonly exitCode: number };

/**
 * Answers the requests of `mapInWorkers`, one at a time and in order. `getTransferList` returns the buffers of a result
 * that are moved instead of copied.
 */
export function serveRequests<Request, Result>(
  handleRequest: (request: Request) => Result | Promise<Result>,
  getTransferList?: (result: Result) => ArrayBuffer[],
): void {
  async function reply(request: Request): Promise<void> {
    try {
      const result = await handleRequest(request);
      parentPort?.postMessage({ result } satisfies WorkerReply<Result>, getTransferList?.(result));
    } catch (error) {
      const { message, exitCode } = toCliError(error);
      parentPort?.postMessage({ message, exitCode } satisfies WorkerReply<Result>);
    }
  }
  let requestQueue = Promise.resolve();
  parentPort?.on('message', (request: Request) => {
    requestQueue = requestQueue.then(() => reply(request));
  });
}
