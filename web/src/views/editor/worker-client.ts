import { WorkerClient } from '../../store/maze/worker-client';
import type { EditorWorkerApi } from './worker';

export const editorWorker = new WorkerClient<EditorWorkerApi>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);
