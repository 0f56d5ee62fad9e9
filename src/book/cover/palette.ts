import { getAgeProfile } from '../../render/age-profiles.js';
import { getColorLuma, mixColors, TRANSPARENT } from '../../render/color.js';
import type { BookPlan } from '../plan.js';
import type { LoadedTheme } from '../themes/theme.js';
import { getVolumeColor } from './volume-variation.js';

const MAX_DARK_LUMA = 185;

export const WHITE = '#ffffff';
const [CHILD_COVER_COLOR, ADULT_COVER_COLOR] = ['#2f7fe0', '#14284b'];

/** Colors of the discs behind theme icons, and of the floors of sample puzzles. */
export const STICKER_COLORS = ['#ff9fb4', '#9be07a', '#ffb35c', '#8fd8ff', '#cdb0ff'];

export interface CoverPalette {
  readonly isForChildren: boolean;
  readonly backgroundColor: string;
  /** Wall color of the maze pattern that covers the background. */
  readonly patternColor: string;
  readonly darkColor: string;
  /** Fill color of the panels behind the title and the blurb. */
  readonly panelColor: string;
  readonly textColor: string;
  readonly accentColor: string;
  readonly routeColor: string;
}

export function createCoverPalette({ settings, volume }: BookPlan): CoverPalette {
  const isForChildren = Boolean(getAgeProfile(settings)?.isChild);
  const baseColor =
    settings.coverColor ??
    getVolumeColor(isForChildren, volume) ??
    (settings.theme as LoadedTheme | undefined)?.color ??
    (isForChildren ? CHILD_COVER_COLOR : ADULT_COVER_COLOR);
  const backgroundColor = baseColor === TRANSPARENT ? WHITE : baseColor;
  const isLight = isLightColor(backgroundColor);
  const darkColor = mixColors(backgroundColor, '#0b1030', isLight ? 215 : 175);
  const patternColor = mixColors(backgroundColor, isLight ? darkColor : WHITE, isForChildren ? 34 : 22);
  return isForChildren
    ? {
        isForChildren,
        backgroundColor,
        patternColor,
        darkColor,
        panelColor: '#fffaf0',
        textColor: darkColor,
        accentColor: '#ffd23f',
        routeColor: '#f0403c',
      }
    : {
        isForChildren,
        backgroundColor,
        patternColor,
        darkColor,
        panelColor: darkColor,
        textColor: WHITE,
        accentColor: '#f2c14e',
        routeColor: '#ff5a4d',
      };
}

/** Returns whether text on `color` must be dark. */
export function isLightColor(color: string): boolean {
  return getColorLuma(color) > MAX_DARK_LUMA;
}
