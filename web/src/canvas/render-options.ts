import { computed } from '@preact/signals';
import { type Maze, pictureSettings } from 'mazewright';
import { getColorLuma } from 'mazewright/internal';
import { ARTWORK_PALETTE, getSchemePalette, HEAT_MAP_PALETTE, palette } from '../shell/color-scheme';
import { draftOptions } from '../store/store';
import { toPackedColor } from './color';
import { getMazeStyle, isOnPaper, type MazeScene, type Palette, type ScreenRenderOptions } from './scene';

/** Returns a computed signal of the draft value of the option `name`, or of its default. */
const createOptionSignal = <Name extends 'blackAndWhite' | 'closed' | 'floorColor'>(name: Name) =>
  computed(
    () => (draftOptions.value[name] ?? pictureSettings[name].default) as (typeof pictureSettings)[Name]['default'],
  );

const style = computed(() => draftOptions.value.style);
const [blackAndWhite, closed, floorColor] = [
  createOptionSignal('blackAndWhite'),
  createOptionSignal('closed'),
  createOptionSignal('floorColor'),
];

const hasCustomFloorColor = (): boolean => floorColor.value !== pictureSettings.floorColor.default;

/** The render options that apply on screen as well as in exported and printed images. */
export const screenRenderOptions = computed(() => ({
  style: style.value,
  closed: closed.value,
  blackAndWhite: blackAndWhite.value,
  tint: hasCustomFloorColor() ? toPackedColor(Number.parseInt(floorColor.value.slice(1), 16)) : 0,
}));

/** Returns `screenRenderOptions` with the default style of `maze`, which may come from a file. */
export function getMazeRenderOptions(maze: Maze): ScreenRenderOptions {
  const options = screenRenderOptions.value;
  return { ...options, style: options.style ?? getMazeStyle(maze) };
}

/** Returns a palette that contrasts with the floor color of `scene`. */
export function getScenePalette(scene: MazeScene): Palette {
  if (scene.palette || scene.isHeatMap) return scene.palette ?? HEAT_MAP_PALETTE;
  if (isOnPaper(scene)) return ARTWORK_PALETTE;
  return hasCustomFloorColor() && !scene.colors
    ? getSchemePalette(getColorLuma(floorColor.value) < 110)
    : palette.value;
}
