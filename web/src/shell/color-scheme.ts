import { computed, effect, signal } from '@preact/signals';
import { toPackedColor } from '../canvas/color';
import type { Palette } from '../canvas/scene';
import { draftOptions } from '../store/store';

// `background`, `wall` and `routeColor` must match `--background`, `--wall-color` and `--route-color` in base.css.
const LIGHT_PALETTE: Palette = {
  isDark: false,
  background: toPackedColor(0xf7f1e3),
  wall: toPackedColor(0x15342c),
  routeColor: toPackedColor(0xd8401c),
  maskFloorColor: toPackedColor(0xd5e5c8),
};
const DARK_PALETTE: Palette = {
  isDark: true,
  background: toPackedColor(0x0c1714),
  wall: toPackedColor(0xdfd6bb),
  routeColor: toPackedColor(0xff7a55),
  maskFloorColor: toPackedColor(0x1b3a30),
};

/** The heat map has light, warm colors in both schemes, so it needs dark walls and a blue route. */
export const HEAT_MAP_PALETTE: Palette = { ...LIGHT_PALETTE, routeColor: toPackedColor(0x1450c8) };

/** Artwork is drawn as on paper in both schemes, because light walls would turn a photograph into its negative. */
export const ARTWORK_PALETTE: Palette = {
  ...LIGHT_PALETTE,
  background: toPackedColor(0xffffff),
  wall: toPackedColor(0),
};

const darkQuery = matchMedia('(prefers-color-scheme: dark)');
const prefersDark = signal(darkQuery.matches);

export const getSchemePalette = (isDark: boolean): Palette => (isDark ? DARK_PALETTE : LIGHT_PALETTE);

export const palette = computed(() => {
  const { scheme } = draftOptions.value;
  return getSchemePalette(scheme ? scheme === 'dark' : prefersDark.value);
});

export function startColorSchemeSync(): void {
  darkQuery.onchange = () => {
    prefersDark.value = darkQuery.matches;
  };
  effect(() => {
    document.documentElement.dataset.scheme = palette.value.isDark ? 'dark' : 'light';
  });
}
