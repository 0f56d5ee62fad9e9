import type { PlatformAdapter } from '../platform/adapter.js';
import { nodeAdapter } from '../platform/node.js';
import { createFileSetting } from './command.js';
import { registerInput } from './overwrite-check.js';

export const fontSetting = createFileSetting(
  'a .ttf or .otf file for the text in a pdf, and for a text mask or png labels that Vazirmatn does not cover (default: the bundled fonts, for Latin, Greek, Cyrillic and Arabic script)',
);

/** Returns the Node platform adapter, with its font loaded from `file` (the value of `--font`) if that is set. */
export function createAdapterWithFont(file: string | undefined): PlatformAdapter {
  if (!file) return nodeAdapter;
  // Register the file as an input now: it is read lazily, and in a batch by worker threads, which have their own input
  // guard.
  registerInput(file);
  let fontBytes: Promise<Uint8Array> | undefined;
  const loadFont = (): Promise<Uint8Array> => {
    fontBytes ??= import('./read-file.js').then(({ readInputBytes, createReadErrorHandler }) =>
      readInputBytes(file).catch(createReadErrorHandler(file, '--font ')),
    );
    return fontBytes;
  };
  return { ...nodeAdapter, font: loadFont };
}
