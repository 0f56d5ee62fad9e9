import { MazeError } from '../../core/errors.js';
import { decodeImage } from '../../formats/image/decode.js';
import { detectFileType } from '../../formats/image/file-type.js';
import { downsamplePixels, toPngDataUri } from '../../formats/image/read-icon.js';
import { checkFileSize } from '../../formats/shared/file-errors.js';
import type { PlatformAdapter } from '../../platform/adapter.js';
import { isPrintedInColor } from '../appearance.js';
import { createOpaquePixels } from '../flatten-alpha.js';
import type { PageImage } from './inserted-pages.js';
import type { PageContext } from './page-context.js';

/** The resolution at which an image is decoded, in pixels per inch of the page's longer side. */
const PRINT_RESOLUTION = 300;
/** A preview is decoded at the lowest resolution to which an image is enlarged, so that both have one size. */
const PREVIEW_RESOLUTION = 100;
const MAX_PREVIEW_SIDE = 800;

/** Decodes the file of an image page, on white and in the colors of the book. Only a preview has a `uri`. */
export async function decodePageImage(
  { plan, layout }: PageContext,
  bytes: Uint8Array,
  host: PlatformAdapter,
  isPreview: boolean,
): Promise<PageImage> {
  checkFileSize(bytes.length);
  if ((await detectFileType(bytes)) === 'text')
    throw new MazeError('not-a-picture', 'an image page needs an SVG, PNG or JPEG file, got a text file');
  const maxSide = Math.ceil((Math.max(...layout.paper) * (isPreview ? PREVIEW_RESOLUTION : PRINT_RESOLUTION)) / 72);
  const decoded = await decodeImage(bytes, host, maxSide);
  const pixels = createOpaquePixels(
    isPreview ? downsamplePixels(decoded, MAX_PREVIEW_SIDE) : decoded,
    !isPrintedInColor(plan.settings),
  );
  return { ...pixels, fullWidth: decoded.width, uri: isPreview ? await toPngDataUri(pixels, host) : '' };
}
