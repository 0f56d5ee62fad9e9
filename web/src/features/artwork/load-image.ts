import type { AppOptions } from '../../store/options';
import { findArtworkFile, withImage } from './artwork-store';

/** Like `withImage`, but loads the image first. Throws if this session does not have it. */
export async function loadImage(appOptions: AppOptions): Promise<AppOptions> {
  const file = findArtworkFile(appOptions);
  if (file) await (await import('./artwork-files')).loadArtworkFile(...file);
  return withImage(appOptions);
}
