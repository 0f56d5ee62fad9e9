import { readEmojiSvgBodies } from '../../scripts/emoji/build.mjs';
import { getEmojiKey } from '../../src/text/emoji-data.js';

/** Each emoji that has artwork of its own, with the SVG elements that it is converted from. */
export const SOURCE_IMAGES: [string, string][] = [...readEmojiSvgBodies()].filter(
  ([emoji]) => getEmojiKey(emoji) === emoji,
);
