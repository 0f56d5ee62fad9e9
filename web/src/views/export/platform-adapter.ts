import regular from 'mazewright/fonts/Vazirmatn_400Regular.ttf?url';
import bold from 'mazewright/fonts/Vazirmatn_700Bold.ttf?url';
import type { Chunks, PlatformAdapter } from 'mazewright/formats';
import { bundledFontAdapter } from '../../features/mask/fonts';

const FONT_URLS = { regular, bold };

const bundledFontsByUrl = new Map<string, Uint8Array>();

/** Resolves to the same array for every later call, so that the library can reuse the parsed font. */
async function fetchBundledFont(url: string): Promise<Uint8Array> {
  const cachedBytes = bundledFontsByUrl.get(url);
  if (cachedBytes) return cachedBytes;
  const response = await fetch(url);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (response.ok) bundledFontsByUrl.set(url, bytes);
  return bytes;
}

/** Returns a platform adapter that supplies `customFont` for every weight, or the bundled fonts if it is undefined. */
export function createBrowserAdapter(customFont: Blob | undefined): PlatformAdapter {
  return {
    ...bundledFontAdapter,
    font: async (weight) =>
      customFont ? new Uint8Array(await customFont.arrayBuffer()) : fetchBundledFont(FONT_URLS[weight]),
  };
}

/**
 * Concatenates `chunks` into a Blob. Each chunk is wrapped in a Blob immediately, so that the browser can move it to
 * disk.
 */
export async function collectBlob(chunks: Chunks): Promise<Blob> {
  const parts: Blob[] = [];
  for await (const chunk of chunks) parts.push(new Blob([chunk as BlobPart]));
  return new Blob(parts);
}
