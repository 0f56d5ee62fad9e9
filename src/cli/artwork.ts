// Loads the values of `--illustration` and `--photo`.

import { existsSync } from 'node:fs';
import type { Illustration } from '../core/artwork.js';
import { quoteValue, SettingError } from '../core/errors.js';
import { isSingleEmoji } from '../core/utils/emoji.js';
import type { Pixels } from '../masks/mask.js';
import { nodeAdapter } from '../platform/node.js';
import { isFileName } from './icons.js';

/** Returns `source` if it is an emoji, which the library loads, and otherwise the illustration in that file. */
export async function loadIllustration(source: string): Promise<string | Illustration> {
  if (source !== '-' && !existsSync(source)) {
    if (isSingleEmoji(source)) return source;
    if (!isFileName(source)) {
      const reason = `must be one emoji, such as 🐸, or an existing image file, got ${quoteValue(source)}; for text, use --mask-text`;
      throw new SettingError('bad-value', 'illustration', reason);
    }
  }
  return readIllustrationFile(source, '--illustration ');
}

/** Reads the illustration in `file`. An error message starts with `prefix`. */
export async function readIllustrationFile(file: string, prefix: string): Promise<Illustration> {
  const [{ readInputFile }, { readIllustration }] = await Promise.all([
    import('./read-file.js'),
    import('../formats/image/read-illustration.js'),
  ]);
  return readInputFile(file, prefix, (bytes) => readIllustration(bytes, nodeAdapter));
}

export async function loadPhoto(file: string): Promise<Pixels> {
  if (isSingleEmoji(file) && !existsSync(file))
    throw new SettingError(
      'bad-value',
      'photo',
      `must be an image file, got ${file}; for an emoji, use --illustration`,
    );
  const [{ readInputFile }, { readPhoto }] = await Promise.all([
    import('./read-file.js'),
    import('../formats/image/read-photo.js'),
  ]);
  return readInputFile(file, '--photo ', (bytes) => readPhoto(bytes, nodeAdapter));
}
