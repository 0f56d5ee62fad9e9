import { readFileSync } from 'node:fs';

// The build emits this module into dist/cli or dist/chunks. The relative URLs below are valid from both directories.

export const WEB_APP_DIRECTORY_URL = new URL('../web', import.meta.url);

export const PROGRESS_THREAD_URL = new URL('../cli/progress-thread.js', import.meta.url);

export const BATCH_THREAD_URL = new URL('../cli/batch-thread.js', import.meta.url);

export const SCORE_THREAD_URL = new URL('../cli/score-thread.js', import.meta.url);

export function readPackageVersion(): string {
  return JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version;
}
