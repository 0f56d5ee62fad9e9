// The presets of the gallery. `npm run gallery` generates their thumbnails.

import { markSettings } from 'mazewright';
import { findArtworkOption } from 'mazewright/internal';
import {
  type AppOptions,
  createResetChanges,
  getDefaultSizeForViewport,
  getOptionNames,
  type OptionName,
} from '../../store/options';
import { mazeSchema } from '../../store/schema';
import { setOptions } from '../../store/store';
import { canvasOverride } from '../../views/generator/canvas-override';
import { SAMPLE_PHOTO_NAME } from '../artwork/artwork-store';

export const mazePresets = {
  classic: {},
  child: {
    grid: 'organic',
    maskText: '🦕',
    size: { width: 16, height: 16 },
    algorithm: 'puzzle',
    difficulty: 'easy',
    style: 'rounded',
    floorColor: '#d5eec4',
    icons: ['🥚', '🌿'],
  },
  illustration: { grid: 'organic', illustration: '🐸', algorithm: 'puzzle', endpoints: true },
  photo: { grid: 'organic', photo: SAMPLE_PHOTO_NAME, endpoints: true },
  name: { grid: 'organic', maskText: 'Mia', icons: ['🐝', '🌻'], endpoints: true },
  bridges: { size: { width: 12, height: 12 }, algorithm: 'puzzle', weave: 0.6, style: 'tubes', floorColor: '#ffe4b5' },
  hidden: { size: { width: 26, height: 26 }, algorithm: 'puzzle', mask: 'heart', reveal: true, solution: true },
  round: {
    grid: 'circle',
    size: { width: 9, height: 9 },
    algorithm: 'backtracker',
    style: 'rounded',
    endpoints: 'center',
  },
  level: { size: { width: 18, height: 18 }, rooms: 4, keys: 2 },
} satisfies Record<string, AppOptions>;

export type MazePresetName = keyof typeof mazePresets;

const RENDER_OPTION_NAMES: readonly OptionName[] = ['style', 'floorColor', 'blackAndWhite', 'closed', 'icons', 'heat'];

/**
 * Resets all maze options except `seed` and applies `preset`, as one history entry. Resolves to whether it was
 * accepted.
 */
export async function applyPreset(preset: AppOptions): Promise<boolean> {
  const names = [
    ...getOptionNames({ ...mazeSchema, ...markSettings }),
    ...RENDER_OPTION_NAMES,
    'drawing' as const,
    'sheetAge' as const,
  ];
  const resetChanges = createResetChanges(names.filter((name) => name !== 'seed'));
  // The size is derived from a text or an artwork.
  const isAccepted = await setOptions({
    ...resetChanges,
    size: preset.maskText || findArtworkOption(preset) ? undefined : getDefaultSizeForViewport(),
    ...preset,
  });
  if (isAccepted) canvasOverride.peek()?.close();
  return isAccepted;
}
