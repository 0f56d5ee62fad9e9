import * as fs from 'node:fs';
import { join } from 'node:path';
import { CliError, convertSystemError, EXIT_FAILURE, EXIT_USAGE, wrapSystemErrors } from '../cli-error.js';
import { createTempPath } from './atomic-file-set.js';
import { listMissingDirectories, removeDirectoryIfEmpty, resolveDirectory } from './directories.js';
import { reraiseSignal, TERMINATION_SIGNALS } from './signals.js';

/** Throws unless `directory` is missing or empty. Files of an earlier run would be loaded as part of the new output. */
export function assertEmptyDirectory(directory: string): void {
  if (!fs.existsSync(directory) || wrapSystemErrors(`write ${directory}`, () => fs.readdirSync(directory)).length === 0)
    return;
  throw new CliError(`the directory ${directory} is not empty: delete it or choose another --output path`, EXIT_USAGE);
}

/**
 * Calls `writeFiles` with a temporary directory, and then moves its content into `directory`. If `writeFiles` throws or
 * is interrupted, nothing remains. Unlike `AtomicFileSet`, this needs no memory per file.
 */
export async function writeDirectoryAtomically(
  directory: string,
  writeFiles: (tempDirectory: string) => Promise<void>,
): Promise<void> {
  const path = wrapSystemErrors(`write ${directory}`, () => resolveDirectory(directory));
  const missingDirectories = listMissingDirectories(path).reverse();
  const tempDirectory = createTempPath(path);
  const removeTempFiles = (): void => {
    if (fs.existsSync(tempDirectory)) fs.rmSync(tempDirectory, { recursive: true });
    for (const missingDirectory of missingDirectories) removeDirectoryIfEmpty(missingDirectory);
    for (const signal of TERMINATION_SIGNALS) process.off(signal, onSignal);
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    removeTempFiles();
    reraiseSignal(signal);
  };
  for (const signal of TERMINATION_SIGNALS) process.on(signal, onSignal);
  try {
    fs.mkdirSync(tempDirectory, { recursive: true });
    await writeFiles(tempDirectory);
    // Directories move first: that fails if another run has filled `directory` meanwhile, whereas a file would replace its own.
    const entries = fs.readdirSync(tempDirectory, { withFileTypes: true });
    for (const { name } of entries.sort((a, b) => Number(a.isFile()) - Number(b.isFile())))
      fs.renameSync(join(tempDirectory, name), join(path, name));
  } catch (error) {
    throw convertSystemError(error, `write ${directory}`, EXIT_FAILURE);
  } finally {
    removeTempFiles();
  }
}
