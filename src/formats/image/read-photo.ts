import { assertValidPhoto } from '../../artwork/photo/grid.js';
import type { Pixels } from '../../masks/mask.js';
import type { PlatformAdapter } from '../../platform/adapter.js';
import { decodeImage } from './decode.js';
import { assertReadArguments } from './read-arguments.js';

/** The size in pixels to which a photograph is downscaled: more than four pixels per cell on A1 paper. */
const MAX_PHOTO_SIDE = 2048;

/**
 * Reads an image file as a photograph for `createPhotoGrid`. It applies the EXIF orientation.
 *
 * @param bytes - The contents of an image file.
 * @param host - The platform adapter. Outside Node, most image formats require `host.decodePicture`.
 * @returns The decoded pixels. A large image may be downscaled to 2,048 pixels on its longer side.
 * @throws MazeError if the file is too large or cannot be decoded, or if the image is too small or too narrow.
 */
export async function readPhoto(bytes: Uint8Array, host: PlatformAdapter = {}): Promise<Pixels> {
  assertReadArguments(bytes, host);
  const pixels = await decodeImage(bytes, host, MAX_PHOTO_SIDE);
  assertValidPhoto(pixels);
  return pixels;
}
