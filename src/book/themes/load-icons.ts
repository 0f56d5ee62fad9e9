import type { PlatformAdapter } from '../../platform/adapter.js';
import { type Icon, type IconSource, toLineIcon } from '../../render/icons/icon.js';
import { loadLineIcons, withEmojiArtwork } from '../../text/emoji-icon.js';
import { isPrintedInColor } from '../appearance.js';
import { createOpaqueIcon } from '../flatten-alpha.js';
import type { BookOptionValues } from '../settings.js';
import type { ThemeIcon } from './theme.js';

/** An icon as the pages show it, and as the cover does, which is always in color. */
export interface IconVariants {
  readonly interior: Icon;
  readonly cover: ThemeIcon;
}

/** Loads each distinct icon of `sources` once. Errors name the option `theme`. */
export async function loadIconVariants(
  sources: readonly IconSource[],
  values: BookOptionValues,
  host: PlatformAdapter,
): Promise<Map<IconSource, IconVariants>> {
  const distinctSources = [...new Set(sources)];
  const lineIcons = await loadLineIcons(
    distinctSources.filter((source) => typeof source === 'string'),
    'theme',
    host,
  );
  const isColor = isPrintedInColor(values);
  const hasColorArtwork = isColor && values.artwork === 'illustration';
  const loadVariants = async (source: IconSource): Promise<IconVariants> => {
    if (typeof source !== 'string') {
      const cover = await createOpaqueIcon(source, false, host);
      return { cover, interior: hasColorArtwork ? cover : await createOpaqueIcon(toLineIcon(cover), !isColor, host) };
    }
    const icon = lineIcons.get(source) as Icon;
    const interior = hasColorArtwork ? await withEmojiArtwork(icon, source, host) : icon;
    return { cover: { ...icon, emoji: source }, interior };
  };
  return new Map(
    await Promise.all(distinctSources.map(async (source) => [source, await loadVariants(source)] as const)),
  );
}
