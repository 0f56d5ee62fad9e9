// The color palette of a generation or solver animation, shared by the web app and the animated image formats.

import type { ColorRole, FrameColor } from '../animation/frame.js';
import { toHexColor } from '../core/utils/hex-color.js';
import { mixColors, parseRgba } from './color.js';

/** The default `accent` of a `BaseColorScheme`. */
export const ANIMATION_ACCENT_COLOR = '#d8401c';

/** The colors that the palette is derived from, as `#rrggbb`. `accent` highlights the moving parts. */
export interface BaseColorScheme {
  readonly background: string;
  readonly wall: string;
  readonly accent: string;
}

const HUE_COUNT = 89;
/** 34/89 of a full turn approximates the golden angle. */
const HUE_STRIDE = 34;

/** Returns the color at an angle of the color wheel. `turns` ranges from 0 to 1. */
function getHueColor(turns: number): string {
  const getChannel = (phase: number): number => Math.round(150 + 100 * Math.cos(2 * Math.PI * (turns - phase)));
  return toHexColor([getChannel(0), getChannel(1 / 3), getChannel(2 / 3)]);
}

/** Returns a function that maps a color key (a role name or a set index) to `#rrggbb`. */
export function createAnimationPalette({
  background,
  wall,
  accent,
}: BaseColorScheme): (colorKey: FrameColor) => string {
  const [red, green, blue] = parseRgba(background);
  const isDark = red + green + blue < 384;
  const blendWithBackground = (color: string, extraWeight = 0): string =>
    mixColors(background, color, (isDark ? 128 : 150) + extraWeight);
  // Vary the blend weight so that adjacent hues are easier to distinguish.
  const hues = Array.from({ length: HUE_COUNT }, (_, index) =>
    blendWithBackground(getHueColor(index / HUE_COUNT), 36 * ((index % 3) - 1)),
  );
  const [mint, amber, gray] = [
    blendWithBackground('#4cc0a0'),
    blendWithBackground('#ffb627'),
    mixColors(background, wall, 120),
  ];
  const colorsByName: Record<ColorRole, string> = {
    outside: mixColors(background, wall, isDark ? 44 : 40),
    root: mint,
    active: mint,
    frontier: amber,
    hunt: amber,
    room: gray,
    walk: accent,
    changed: accent,
    erased: isDark ? '#9db4ff' : '#5470d6',
    kept: isDark ? '#9db4ff' : '#3350c4',
    weight: isDark ? '#2b3f7e' : '#c9d6ff',
    pointer: gray,
    visited: blendWithBackground('#4cc0a0', -40),
    opposite: blendWithBackground('#b38cf0', -30),
    filled: gray,
    marks: wall,
  };
  // The stride gives consecutive set indexes very different hues.
  return (colorKey) =>
    typeof colorKey === 'number' ? hues[(colorKey * HUE_STRIDE) % HUE_COUNT] : colorsByName[colorKey];
}
