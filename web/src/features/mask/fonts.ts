import emojiFontUrl from 'mazewright/fonts/NotoEmoji_400Regular.ttf?url';
import fallbackRegularUrl from 'mazewright/fonts/NotoSans_400Regular.ttf?url';
import fallbackBoldUrl from 'mazewright/fonts/NotoSans_700Bold.ttf?url';
import letterFontUrl from 'mazewright/fonts/Vazirmatn_700Bold.ttf?url';
import type { PlatformAdapter, ShippedFont } from 'mazewright/formats';

const FONT_URLS: Record<ShippedFont, string> = {
  'Vazirmatn_700Bold.ttf': letterFontUrl,
  'NotoSans_400Regular.ttf': fallbackRegularUrl,
  'NotoSans_700Bold.ttf': fallbackBoldUrl,
  'NotoEmoji_400Regular.ttf': emojiFontUrl,
};

/** Platform adapter that fetches a bundled font or emoji artwork on demand, for a word, an emoji or an icon. */
export const bundledFontAdapter: PlatformAdapter = {
  shippedFont: async (fileName) => new Uint8Array(await (await fetch(FONT_URLS[fileName])).arrayBuffer()),
  shippedEmoji: async (fileName) => (await import('./emoji-artwork')).fetchEmojiFile(fileName),
};
