import type { Illustration } from '../core/artwork.js';
import { quoteValue, SettingError } from '../core/errors.js';
import { decodeUtf8Chunks } from '../core/utils/bytes.js';
import { isSingleEmoji } from '../core/utils/emoji.js';
import { normalizeText } from '../core/utils/normalize-text.js';
import type { PlatformAdapter } from '../platform/adapter.js';
import { decodeIllustration, type EncodedIllustration, getEmojiFileName, getEmojiKey } from './emoji-data.js';

/** The message of each error for a valid emoji whose artwork is not returned. */
const FAILURE_REASONS = {
  'emoji-not-loaded': (value: string): string =>
    `requires the artwork of ${value}: pass a host whose shippedEmoji(file) returns the bytes of 'mazewright/emoji/FILE'`,
  'no-emoji-artwork': (value: string): string =>
    `must be an emoji that has artwork, got ${value}; national flags, families, couples and the newest emoji have none`,
};

/** Returns the color artwork of `emoji`, which must be one emoji, or the error code that says why there is none. */
export async function findEmojiIllustration(
  emoji: string,
  host: PlatformAdapter,
): Promise<Illustration | keyof typeof FAILURE_REASONS> {
  const key = getEmojiKey(emoji);
  const bytes = await host.shippedEmoji?.(getEmojiFileName(key));
  if (!bytes) return 'emoji-not-loaded';
  const images: Record<string, EncodedIllustration | undefined> = JSON.parse(decodeUtf8Chunks([bytes]));
  return images[key] ? decodeIllustration(images[key]) : 'no-emoji-artwork';
}

/** Returns the color artwork of `emoji`. Errors name the option `optionName`. */
export async function loadEmojiIllustration(
  emoji: string,
  host: PlatformAdapter,
  optionName = 'illustration',
): Promise<Illustration> {
  const text = typeof emoji === 'string' ? normalizeText(emoji) : '';
  const value = quoteValue(emoji);
  if (!isSingleEmoji(text))
    throw new SettingError('not-an-emoji', optionName, `must be one emoji, such as 🐸, got ${value}`, { value });
  const result = await findEmojiIllustration(text, host);
  if (typeof result !== 'string') return result;
  throw new SettingError(result, optionName, FAILURE_REASONS[result](value), { value });
}
