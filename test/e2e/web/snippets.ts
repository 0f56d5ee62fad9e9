// Helpers that read and run the CLI and code snippets displayed by the web app.

import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { CLI_SCRIPT_PATH, createTempDirectory, PROJECT_ROOT, runExecutable } from '../../support/command.js';

export const getSnippetText = (page: Page, title: string) =>
  page.getByRole('region', { name: title }).locator('pre').textContent();

type FilesByName = Record<string, Buffer>;

/**
 * Asserts exit status 0 and reads the files in `directory` other than `inputNames`. Returns the content if there is
 * exactly one file, otherwise the contents by file name.
 */
function readOutputFiles(directory: string, { status, err }: ReturnType<typeof runExecutable>, inputNames: string[]) {
  expect(status, err).toBe(0);
  const names = readdirSync(directory).filter((name) => !inputNames.includes(name));
  const files = names.map((name) => [name, readFileSync(join(directory, name))] as const);
  return files.length === 1 ? files[0][1] : Object.fromEntries(files);
}

export function unzipFiles(zip: Buffer): FilesByName {
  return Object.fromEntries(Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, Buffer.from(bytes)]));
}

export async function runCommandSnippet(page: Page, inputs: FilesByName = {}) {
  const cwd = createTempDirectory();
  for (const [name, bytes] of Object.entries(inputs)) writeFileSync(join(cwd, name), bytes);
  const script = `mazewright() { "$NODE" "$MAIN" "$@"; }\n${await getSnippetText(page, 'The command')}`;
  const env = { ...process.env, NODE: process.execPath, MAIN: CLI_SCRIPT_PATH };
  return readOutputFiles(cwd, runExecutable('sh', ['-c', script], { cwd, env }), Object.keys(inputs));
}

export async function runCodeSnippet(page: Page, inputs: FilesByName = {}) {
  const cwd = createTempDirectory();
  for (const [name, bytes] of Object.entries(inputs)) writeFileSync(join(cwd, name), bytes);
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(PROJECT_ROOT, join(cwd, 'node_modules/mazewright'));
  const input = await getSnippetText(page, 'The code');
  return readOutputFiles(cwd, runExecutable(process.execPath, ['--input-type=module'], { cwd, input }), [
    'node_modules',
    ...Object.keys(inputs),
  ]);
}

/**
 * Returns the text of `pdf` without its streams, their lengths and the cross-reference table. Those parts cannot be
 * compared, because browsers and Node compress differently.
 */
export const getPdfStructure = (pdf) =>
  pdf
    .toString('latin1')
    .split('\nxref\n')[0]
    .replace(/\nstream\n.*?\nendstream|\/Length \d+/gs, '');
