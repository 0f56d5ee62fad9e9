import type { Maze } from '../core/maze.js';
import { generateMarked } from '../generate-any.js';
import type { PlatformAdapter } from '../platform/adapter.js';
import { fitToAge } from './sheet/sizing/fit-to-age.js';
import type { FitOptions } from './sheet/sizing/sheet-options.js';

/**
 * Generates a maze that looks like an emoji, an illustration or a photograph. Render it with `toBytes` or `writeMaze`.
 *
 * @param options - The options of `generateWorksheet`, with `illustration` or `photo`. Without `width` and `height`,
 *   the size suits the image, `age`, and the sheet's `paper`, `margin` and `passage`.
 * @param host - The platform adapter, which loads the artwork of an emoji.
 * @returns The new maze, with the requested marks stored on it.
 * @throws SettingError for an invalid or unknown option, a combination that is not supported, or a size at which the
 *   image has no room for a maze.
 */
export async function generateImageMaze(options: FitOptions, host: PlatformAdapter = {}): Promise<Maze> {
  return generateMarked(await fitToAge(options, host));
}
