// Loaded endpoint icons. The URL identifies an icon by its emoji, or by the name of an uploaded file stored for this
// session.

import { signal } from '@preact/signals';
import { type Icon, type IconSource, MazeError } from 'mazewright';
import type { AppOptions } from '../../store/options';
import { isFileName } from '../../store/schema';
import { serializeError } from '../../store/serialized-error';
import { addValidator } from '../../store/store';

/** The loaded icons. It is a signal, because a URL's options are committed before its icons have loaded. */
export const iconsByName = signal<ReadonlyMap<string, Icon>>(new Map());

function addIcon(name: string, icon: Icon): void {
  iconsByName.value = new Map(iconsByName.peek()).set(name, icon);
}

export const getIconNames = ({ icons }: AppOptions): readonly string[] => (icons as string[] | undefined) ?? [];

/** Returns `appOptions` with each name in `icons` replaced by its loaded icon, in the form that the library draws. */
export function withIcons(appOptions: AppOptions): AppOptions {
  const icons = getIconNames(appOptions).map((name): IconSource => iconsByName.value.get(name) ?? name);
  return icons.length > 0 ? { ...appOptions, icons } : appOptions;
}

/** Loads the emoji or the uploaded image `name` into `iconsByName`. */
async function loadIcon(name: string): Promise<void> {
  const { loadEmojiIcon, loadSavedIcon } = await import('./icon-loaders');
  const icon = await (isFileName(name) ? loadSavedIcon(name) : loadEmojiIcon(name));
  if (!icon)
    throw new MazeError('icon-not-here', `icon image "${name}" is not stored in this session`, { value: name });
  addIcon(name, icon);
}

/** Returns the changes that remove the icon `name` and keep that of the other endpoint. */
function omitIcon(appOptions: AppOptions, name: string): AppOptions {
  const icons = getIconNames(appOptions).map((iconName) => (iconName === name ? '' : iconName));
  return { icons: icons.some(Boolean) ? icons : undefined };
}

/**
 * Loads and stores `file` as an icon, and returns its name for the `icons` option. If a different image already has
 * that name, prefixes it with underscores.
 */
export async function addImageIcon(file: File): Promise<string> {
  const { loadImageIcon, loadSavedIcon, saveIcon } = await import('./icon-loaders');
  const icon = await loadImageIcon(file);
  const getImageUri = (candidate: Icon | undefined): unknown =>
    candidate && 'image' in candidate && candidate.image.uri;
  let name = file.name.replace(/[,،，]/g, '-').trim();
  if (!isFileName(name)) name = 'picture.png';
  // After a reload, an earlier history entry can name an image that is saved but not loaded.
  const isNameTaken = async (): Promise<boolean> => {
    const existingIcon = iconsByName.peek().get(name) ?? (await loadSavedIcon(name));
    return existingIcon !== undefined && getImageUri(existingIcon) !== getImageUri(icon);
  };
  while (await isNameTaken()) name = `_${name}`;
  addIcon(name, icon);
  saveIcon(name, icon);
  return name;
}

/**
 * Registers a validator that accepts the `icons` option only after its icons have loaded, so that drawing can be
 * synchronous.
 */
export function registerIconValidator(): void {
  const validateIcons = (appOptions: AppOptions): Promise<() => void> | undefined => {
    const names = getIconNames(appOptions).filter((name) => name && !iconsByName.peek().has(name));
    if (names.length === 0) return undefined;
    const pendingLoads = names.map((name) =>
      loadIcon(name).catch((error) =>
        Promise.reject({ ...serializeError(error), fallback: omitIcon(appOptions, name) }),
      ),
    );
    return Promise.all(pendingLoads).then(() => () => {});
  };
  addValidator({ validate: validateIcons, fallbackKeys: ['icons'] });
}
