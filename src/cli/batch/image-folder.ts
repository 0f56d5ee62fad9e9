import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BatchEntry } from '../../batch/generate-batch.js';
import {
  getImagePaths,
  IMAGE_DIRECTORY_NAMES,
  METADATA_FILE_NAME,
  splitImageRecord,
} from '../../batch/qa/image-record.js';
import { writeDirectoryAtomically } from '../output/atomic-directory.js';

/** Writes the records of `batch` to `directory`, or to one subdirectory per split that has a maze. */
export function writeImageFolder(
  directory: string,
  splitNames: readonly string[],
  batch: AsyncIterable<BatchEntry[]>,
): Promise<void> {
  return writeDirectoryAtomically(directory, async (tempDirectory) => {
    const createdDirectories = new Set<string>();
    for await (const entries of batch) {
      for (const { index, splitIndex, bytes } of entries) {
        const splitDirectory = join(tempDirectory, splitNames[splitIndex] ?? '');
        if (!createdDirectories.has(splitDirectory))
          for (const name of IMAGE_DIRECTORY_NAMES) mkdirSync(join(splitDirectory, name), { recursive: true });
        createdDirectories.add(splitDirectory);
        const parts = splitImageRecord(bytes);
        for (const [partIndex, path] of getImagePaths(index).entries())
          writeFileSync(join(splitDirectory, path), parts[partIndex]);
        appendFileSync(join(splitDirectory, METADATA_FILE_NAME), parts[parts.length - 1]);
      }
    }
  });
}
