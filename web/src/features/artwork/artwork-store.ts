// The images of the options `illustration` and `photo`. The URL identifies one by its emoji, which the worker loads, or
// by the name of a file that is stored for this session.

import type { Illustration, Pixels } from 'mazewright';
import type { AppOptions } from '../../store/options';
import { isFileName } from '../../store/schema';

export type ArtworkOptionName = 'illustration' | 'photo';
export type ArtworkImage = Illustration | Pixels;

/** The `photo` of the preset. The web app ships it, so a link can name it. */
export const SAMPLE_PHOTO_NAME = 'eileen-collins.jpg';

/** The loaded images, by `getImageKey`. */
export const loadedImages = new Map<string, ArtworkImage>();

export const getImageKey = (optionName: ArtworkOptionName, fileName: string): string => `${optionName}/${fileName}`;

/** Returns the option and the file name of the image of `appOptions`, unless it has none or an emoji. */
export function findArtworkFile({ illustration, photo }: AppOptions): [ArtworkOptionName, string] | undefined {
  if (photo) return ['photo', photo];
  return illustration && isFileName(illustration) ? ['illustration', illustration] : undefined;
}

/** Returns `appOptions` with the `image` that it names, which must be loaded. That of the displayed maze is. */
export function withImage(appOptions: AppOptions): AppOptions {
  const file = findArtworkFile(appOptions);
  return file ? { ...appOptions, image: loadedImages.get(getImageKey(...file)) } : appOptions;
}
