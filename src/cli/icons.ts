import type { WriteOptionValues } from '../formats/writer-input.js';
import { nodeAdapter } from '../platform/node.js';
import type { IconSource } from '../render/icons/icon.js';
import { withIconsLoaded } from '../text/lazy-text-api.js';

/**
 * Returns whether `text` contains a dot, slash or backslash next to another character, which no emoji or letter does.
 */
export const isFileName = (text: string): boolean => /.[./\\]|[./\\]./.test(text);

/** Returns the values of `--icons` that are file paths. */
function listIconFiles(icons: WriteOptionValues['icons']): string[] {
  return [...(icons ?? [])].filter((icon): icon is string => typeof icon === 'string' && isFileName(icon));
}

export async function readIconFile(file: string, messagePrefix = '--icons '): Promise<IconSource> {
  const [{ readInputFile }, { readIcon }] = await Promise.all([
    import('./read-file.js'),
    import('../formats/image/read-icon.js'),
  ]);
  return readInputFile(file, messagePrefix, (bytes) => readIcon(bytes, nodeAdapter));
}

/** Returns `renderOptions` with its icons loaded from image files and fonts. */
export async function loadIconFiles(renderOptions: Partial<WriteOptionValues>): Promise<Partial<WriteOptionValues>> {
  if (!renderOptions.icons) return renderOptions;
  const files: readonly IconSource[] = listIconFiles(renderOptions.icons);
  const icons = [...renderOptions.icons].map((icon) => (files.includes(icon) ? readIconFile(icon as string) : icon));
  return withIconsLoaded({ ...renderOptions, icons: await Promise.all(icons) }, nodeAdapter);
}
