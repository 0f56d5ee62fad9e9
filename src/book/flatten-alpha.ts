// Prepares raster images for print services, which accept no transparency, and no color in a greyscale book.

import { toPngDataUri } from '../formats/image/read-icon.js';
import type { Pixels } from '../masks/mask.js';
import type { PlatformAdapter } from '../platform/adapter.js';
import { parseRgba } from '../render/color.js';
import type { Icon } from '../render/icons/icon.js';

/** Composites RGBA pixels over `backgroundColor`, in place. */
export function flattenAlpha({ data }: Pixels, backgroundColor: string): void {
  const backgroundRgba = parseRgba(backgroundColor);
  for (let offset = 0; offset < data.length; offset += 4) {
    const opacity = data[offset + 3] / 255;
    for (let channel = 0; channel < 3; channel++)
      data[offset + channel] = backgroundRgba[channel] + opacity * (data[offset + channel] - backgroundRgba[channel]);
    data[offset + 3] = 255;
  }
}

/** Returns a copy of `source` composited over white, and converted to grey if `isGreyscale`. */
export function createOpaquePixels(source: Pixels, isGreyscale: boolean): Pixels {
  const pixels = { width: source.width, height: source.height, data: Uint8Array.from(source.data) };
  flattenAlpha(pixels, '#ffffff');
  const { data } = pixels;
  for (let offset = 0; isGreyscale && offset < data.length; offset += 4)
    data.fill((data[offset] + 2 * data[offset + 1] + data[offset + 2]) / 4, offset, offset + 3);
  return pixels;
}

/** Applies `createOpaquePixels` to a raster icon. Returns a vector icon unchanged. */
export async function createOpaqueIcon(icon: Icon, isGreyscale: boolean, host: PlatformAdapter): Promise<Icon> {
  if (!('image' in icon)) return icon;
  const pixels = createOpaquePixels(icon.image, isGreyscale);
  return { image: { ...pixels, uri: await toPngDataUri(pixels, host) } };
}
