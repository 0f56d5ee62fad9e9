import { MAX_TRACED_SIDE } from '../../artwork/tracing/resample.js';
import { traceIllustration } from '../../artwork/tracing/trace-illustration.js';
import type { Illustration } from '../../core/artwork.js';
import { MazeError } from '../../core/errors.js';
import type { Pixels } from '../../masks/mask.js';
import type { PlatformAdapter } from '../../platform/adapter.js';
import { decodeImage } from './decode.js';
import { detectFileType } from './file-type.js';
import { assertReadArguments } from './read-arguments.js';

/** Decodes an image file at the size that `traceIllustration` uses. The web app runs the two on different threads. */
export async function readIllustrationPixels(bytes: Uint8Array, host: PlatformAdapter): Promise<Pixels> {
  assertReadArguments(bytes, host);
  if ((await detectFileType(bytes)) === 'text')
    throw new MazeError(
      'not-a-picture',
      `an illustration must be an image file (SVG, PNG or JPEG), got ${bytes.length > 0 ? 'a text' : 'an empty'} file`,
    );
  return decodeImage(bytes, host, MAX_TRACED_SIDE);
}

/**
 * Reads a flat-color image or a line drawing, which may be photographed, as a value for the `illustration` option.
 *
 * @param bytes - The contents of an image file, such as an SVG, a PNG or a JPEG.
 * @param host - The platform adapter. Outside Node, most formats require `host.decodePicture`.
 * @returns The traced shapes.
 * @throws MazeError if the file is too large, is not an image or cannot be decoded, and as `traceIllustration` does.
 */
export async function readIllustration(bytes: Uint8Array, host: PlatformAdapter = {}): Promise<Illustration> {
  return traceIllustration(await readIllustrationPixels(bytes, host));
}
