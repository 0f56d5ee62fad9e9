import { copyFileSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { resolveProjectPath } from './project.mjs';

/**
 * The font files to ship, relative to the @expo-google-fonts development dependencies. Node and the web app both load
 * them as `mazewright/fonts/FILE`.
 */
const FONTS = [
  'vazirmatn/400Regular/Vazirmatn_400Regular.ttf',
  'vazirmatn/700Bold/Vazirmatn_700Bold.ttf',
  'noto-sans/400Regular/NotoSans_400Regular.ttf',
  'noto-sans/700Bold/NotoSans_700Bold.ttf',
  'noto-emoji/400Regular/NotoEmoji_400Regular.ttf',
];

const resolveFontPath = (...segments) => resolveProjectPath('node_modules', '@expo-google-fonts', ...segments);

/** Maps each font's file name to its path in node_modules. */
export const fontPathsByName = new Map(FONTS.map((path) => [basename(path), resolveFontPath(path)]));

/** Copies the fonts and their licences to `outputDirectory`. */
export function copyFonts(outputDirectory) {
  mkdirSync(outputDirectory, { recursive: true });
  for (const [name, path] of fontPathsByName) copyFileSync(path, join(outputDirectory, name));
  for (const family of new Set(FONTS.map((path) => path.split('/')[0]))) {
    copyFileSync(resolveFontPath(family, 'LICENSE_FONT'), join(outputDirectory, `${family}-licence.txt`));
  }
}
