import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

/** Reads one of the artwork files that ship with the package. `scripts/emoji` writes them. */
export function readShippedEmoji(fileName: string): Promise<Uint8Array> {
  return readFile(createRequire(import.meta.url).resolve(`mazewright/emoji/${fileName}`));
}
