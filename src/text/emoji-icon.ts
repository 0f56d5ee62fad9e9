import { quoteValue, SettingError } from '../core/errors.js';
import type { Point } from '../core/topology.js';
import { isSingleEmoji } from '../core/utils/emoji.js';
import { normalizeText } from '../core/utils/normalize-text.js';
import { getBoxCenter } from '../grids/box.js';
import type { PlatformAdapter } from '../platform/adapter.js';
import type { Icon } from '../render/icons/icon.js';
import { type Contours, getContourBounds, transformContours } from './contours.js';
import { findEmojiIllustration } from './emoji-illustration.js';
import { Typeface } from './typeface.js';

/** Returns the normalized `input`. Throws a SettingError for `optionName` unless it is one emoji or one character. */
function validateIconText(input: string, optionName: string): string {
  const text = typeof input === 'string' ? normalizeText(input) : '';
  if (isSingleEmoji(text) || /^[\p{L}\p{N}\p{P}\p{S}]\p{M}*$/u.test(text)) return text;
  const value = quoteValue(input);
  const reason =
    optionName === 'icons'
      ? `must each be one emoji, one letter or an image, such as 🐭,🧀, got ${value}`
      : `contains an invalid item: expected one emoji (such as 🐭), one letter or an image, got ${value}`;
  throw new SettingError('bad-value', optionName, reason, { value });
}

/** Returns a function that moves and scales contours by the amounts that fit `allContours` into the unit circle. */
function createUnitCircleFitter(allContours: Contours): (contours: Contours) => Contours {
  const [centerX, centerY] = getBoxCenter(getContourBounds(allContours));
  const squaredDistances = allContours
    .flat()
    .map(([pointX, pointY]) => (pointX - centerX) * (pointX - centerX) + (pointY - centerY) * (pointY - centerY));
  const scale = 1 / Math.sqrt(Math.max(...squaredDistances));
  return (contours) => transformContours(contours, scale, -scale * centerX, -scale * centerY);
}

/** An icon that is drawn in one color. */
interface LineIcon {
  readonly contours: Contours;
}

/** Returns a line icon for each of `sources`, loading the fonts only once. Errors name the option `optionName`. */
export async function loadLineIcons(
  sources: readonly string[],
  optionName: string,
  host: PlatformAdapter,
): Promise<Map<string, LineIcon>> {
  if (sources.length === 0) return new Map();
  const texts = sources.map((text) => validateIconText(text, optionName));
  const typeface = await Typeface.load(texts.join(''), optionName, host);
  const createIcon = (text: string): LineIcon => {
    const contours = typeface.shapeLine(text).flatMap((glyph) => glyph.contours);
    return { contours: createUnitCircleFitter(contours)(contours) };
  };
  return new Map(sources.map((source, index) => [source, createIcon(texts[index])]));
}

const toPoints = (ring: readonly number[]): Point[] =>
  Array.from({ length: ring.length / 2 }, (_, index) => [ring[2 * index], ring[2 * index + 1]]);

/** Returns `icon` with the color artwork of `emoji`, unless there is none or U+FE0E requests the text presentation. */
export async function withEmojiArtwork(icon: Icon, emoji: string, host: PlatformAdapter): Promise<Icon> {
  const text = normalizeText(emoji);
  if (!isSingleEmoji(text) || text.includes('\uFE0E')) return icon;
  const illustration = await findEmojiIllustration(text, host);
  if (typeof illustration === 'string') return icon;
  const shapeContours = illustration.shapes.map(({ rings }) => rings.map(toPoints));
  const fitContours = createUnitCircleFitter(shapeContours.flat());
  const shapes = illustration.shapes.map(({ color }, index) => ({
    color,
    contours: fitContours(shapeContours[index]),
  }));
  return { ...icon, shapes };
}

export async function loadEmojiIcon(emoji: string, host: PlatformAdapter): Promise<Icon> {
  return withEmojiArtwork((await loadLineIcons([emoji], 'icons', host)).get(emoji) as LineIcon, emoji, host);
}
