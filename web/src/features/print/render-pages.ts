import { computed, effect, signal } from '@preact/signals';
import { pictureSettings } from 'mazewright';
import { findLabelOption, renderSheetAsSvg, type SvgFont } from 'mazewright/internal';
import type { MazeScene } from '../../canvas/scene';
import { commonMessages, language } from '../../i18n/language';
import { type AppOptions, pickSchemaValues } from '../../store/options';
import { committedOptions } from '../../store/store';
import { customFont } from '../../views/export/custom-font';
import { createOffscreenContext } from '../files/decode-image';
import { withIcons } from '../icons/icon-store';
import { withAgeWall } from './sheet-age';

/** The cell limit for printing. Pages are rendered on the main thread, which a larger maze would block for too long. */
const MAX_PRINTABLE_CELLS = 700 * 700;
const MEASUREMENT_FONT_SIZE = 100;

/**
 * The font family of the PDF, once loaded. Printing is synchronous, so the font loads as soon as the options include
 * text.
 */
const loadedFamily = signal('sans-serif');
const hasText = computed(() => {
  const { title, caption, nameLine, keys } = committedOptions.value;
  return Boolean(title || caption || nameLine || keys || findLabelOption(committedOptions.value));
});

async function loadFont(file: File | undefined): Promise<void> {
  const family = file ? `own-${file.lastModified}-${file.size}` : 'Vazirmatn';
  // Use the one file for every weight, as the PDF writer does.
  if (file) document.fonts.add(new FontFace(family, await file.arrayBuffer(), { weight: '1 1000' }));
  await Promise.all(['normal', 'bold'].map((weight) => document.fonts.load(`${weight} 1px ${family}`)));
  if (file === customFont.peek()) loadedFamily.value = `${family}, sans-serif`;
}

effect(() => {
  // Ignore load errors: the PDF writer reports an invalid font file.
  if (hasText.value) loadFont(customFont.value).catch(() => {});
});

export const printFont = computed((): SvgFont => {
  const family = loadedFamily.value;
  const context = createOffscreenContext(1, 1);
  return {
    family,
    measure(line, { size, weight }) {
      context.font = `${weight === 'bold' ? 700 : 400} ${MEASUREMENT_FONT_SIZE}px ${family}`;
      return (context.measureText(line).width * size) / MEASUREMENT_FONT_SIZE;
    },
  };
});

/**
 * Returns the pages of a scene's PDF as SVG, or throws the PDF writer's error. `appOptions` must use the `pdf` format's
 * lengths.
 */
export function renderPrintPages(
  { maze, start, finish, route }: MazeScene,
  appOptions: AppOptions,
): ReturnType<typeof renderSheetAsSvg> {
  if (maze.cells.length > MAX_PRINTABLE_CELLS)
    throw { code: 'too-big-to-print', message: commonMessages.peek().tooDenseToPrint, details: {} };
  const renderOptions = pickSchemaValues(withIcons(withAgeWall(appOptions)), pictureSettings);
  return renderSheetAsSvg(
    maze,
    { ...renderOptions, lang: language.peek(), start, finish, solution: Boolean(route) },
    printFont.peek(),
  );
}
