import { decodeText } from '../../core/utils/decode-text.js';
import type { Mask, Pixels } from '../../masks/mask.js';
import { maskFromText } from '../../masks/mask-from-text.js';
import type { PlatformAdapter } from '../../platform/adapter.js';
import { decodeImage } from './decode.js';
import { detectFileType } from './file-type.js';
import { assertReadArguments } from './read-arguments.js';

/**
 * The size in pixels to which a mask image is downscaled: enough for any maze that is drawn in full, while it limits
 * the memory that a large photograph uses.
 */
const MAX_MASK_SIDE = 4096;

/**
 * Reads a file as a value for the `mask` option of `generate`.
 *
 * @param bytes - The contents of a text file or an image file.
 * @param host - The platform adapter. Outside Node, most image formats require `host.decodePicture`.
 * @returns A mask for a text file, or the decoded pixels for an image.
 * @throws MazeError if the file is too large or cannot be decoded.
 */
export async function readMask(bytes: Uint8Array, host: PlatformAdapter = {}): Promise<Mask | Pixels> {
  assertReadArguments(bytes, host);
  const isText = (await detectFileType(bytes)) === 'text';
  return isText ? maskFromText(await decodeText(bytes)) : decodeImage(bytes, host, MAX_MASK_SIDE);
}
