// The schemas of the options `illustration` and `photo`.

import type { Illustration } from '../core/artwork.js';
import { SettingError } from '../core/errors.js';
import type { OptionValues, Setting } from '../core/schema/setting.js';
import { isSingleEmoji } from '../core/utils/emoji.js';
import type { Pixels } from '../masks/mask.js';
import { isBitmap } from '../masks/mask-options.js';

/** Whether the argument has the fields of an `Illustration`. Its grid validates the shapes. */
const isIllustration = ({ width, height, shapes }: Partial<Illustration>): boolean =>
  Number(width) > 0 && Number(height) > 0 && Array.isArray(shapes);

export const artworkSettings: {
  /**
   * The artwork whose regions the maze fills: one emoji, or the result of `emojiIllustration` or `readIllustration`.
   * It implies the organic grid.
   */
  readonly illustration: Setting<string | Illustration | undefined>;
  /** The photograph that the maze shows, such as the result of `readPhoto`. It implies the organic grid. */
  readonly photo: Setting<Pixels | undefined>;
} = {
  illustration: {
    type: 'illustration',
    expects: 'one emoji, or { width, height, shapes } as readIllustration returns it',
    default: undefined,
    accept: (value) =>
      (typeof value === 'string' ? isSingleEmoji(value) : isIllustration(Object(value)))
        ? (value as string | Illustration)
        : undefined,
    fromText: (text) => text,
  },
  photo: {
    type: 'photo',
    expects: '{ width, height, data } with RGBA data of that size, as readPhoto returns it',
    default: undefined,
    accept: (value) => (Object(value).data && isBitmap(Object(value)) ? (value as Pixels) : undefined),
    fromText: (text) => text,
  },
};

/** The options that make a maze look like an image. They require `generateImageMaze` instead of `generate`. */
export type ArtworkOptions = Partial<OptionValues<typeof artworkSettings>>;

/** Returns the name of the first of the `ArtworkOptions` that is set in `options`, or undefined. */
export function findArtworkOption(
  options: Partial<Record<keyof ArtworkOptions, unknown>>,
): keyof ArtworkOptions | undefined {
  return (['illustration', 'photo'] as const).find((name) => options[name]);
}

/** Throws if `options` has one of the `ArtworkOptions`. */
export function assertNoArtwork(options: object): void {
  const name = findArtworkOption(options);
  if (name) throw new SettingError('unknown-setting', name, 'requires generateImageMaze');
}
