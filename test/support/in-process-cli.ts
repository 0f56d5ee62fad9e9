// Runs the CLI inside the test process, for tests that run it hundreds of times.

import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, vi } from 'vitest';
import { toCliError } from '../../src/cli/cli-error.js';
import { commands } from '../../src/cli/commands/registry.js';
import { runCli } from '../../src/cli/run.js';
import { optionName } from '../../src/index.js';

export const SHARED_TEMP_DIRECTORY = mkdtempSync(join(tmpdir(), 'mazewright-'));
afterAll(() => rmSync(SHARED_TEMP_DIRECTORY, { recursive: true }));

/**
 * Runs the CLI with `HERE` in `args` replaced by a new temporary directory. Returns the error message (undefined on
 * success), the stderr text, and the files in that directory by relative path.
 */
export async function runCliInProcess(args: string[]) {
  const runDirectory = mkdtempSync(join(SHARED_TEMP_DIRECTORY, 'run-'));
  let stderrText = '';
  const stderrSpy = vi.spyOn(process.stderr, 'write').mockImplementation((text) => {
    stderrText += text;
    return true;
  });
  const errorMessage = await runCli(args.map((arg) => arg.replace('HERE', runDirectory)))
    .catch((error) => toCliError(error).message)
    .finally(() => stderrSpy.mockRestore());
  const files = Object.fromEntries(
    readdirSync(runDirectory, { recursive: true, encoding: 'utf8' })
      .filter((name) => statSync(join(runDirectory, name)).isFile())
      .map((name) => [name, readFileSync(join(runDirectory, name))]),
  );
  rmSync(runDirectory, { recursive: true });
  return { errorMessage, stderr: stderrText, files };
}

export const hashBuffers = (buffers: Buffer[]) => createHash('sha1').update(Buffer.concat(buffers)).digest('hex');

export const hashDirectoryFiles = (files) => `${Object.keys(files)} ${hashBuffers(Object.values(files))}`;

const outputHashCache = new Map<string, string | undefined>();

/**
 * Returns the names and a hash of the files that the CLI writes for `args`, or undefined if it fails. The result is
 * cached.
 */
export async function hashCliOutput(args: string[]) {
  const key = args.join(' ');
  if (!outputHashCache.has(key)) {
    const { errorMessage, files } = await runCliInProcess(args);
    outputHashCache.set(key, errorMessage ? undefined : hashDirectoryFiles(files));
  }
  return outputHashCache.get(key);
}

/** Loads the CLI command `name`, and returns it with the flags of all its options. */
export async function loadCommandOptions(name: string) {
  const { command } = await commands[name].load();
  const names = Object.values(command.options).flatMap((table) => Object.keys(table));
  return { command, names: names.map((option) => `--${optionName(option)}`) };
}
