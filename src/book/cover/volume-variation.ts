// Gives each volume of a series another cover.

/** A cover shows the artwork and the icons of about this many theme pages. */
export const PAGES_PER_COVER = 7;

/** The cover colors of the second and later volumes. */
const CHILD_COLORS = ['#d9480f', '#7048c4', '#2b8a3e', '#c2255c', '#1864ab'];
const ADULT_COLORS = ['#5a1a24', '#173f2f', '#3b2352', '#4a3418', '#26323a'];

/** Returns `items` rotated so that each volume begins with other ones. */
export function rotateForVolume<Item>(items: readonly Item[], volume = 1): Item[] {
  const offset = ((items.length > PAGES_PER_COVER ? PAGES_PER_COVER : 1) * (volume - 1)) % (items.length || 1);
  return [...items.slice(offset), ...items.slice(0, offset)];
}

/** Returns the cover color of a later volume, or undefined for the first. */
export function getVolumeColor(isForChildren: boolean, volume = 1): string | undefined {
  const colors = isForChildren ? CHILD_COLORS : ADULT_COLORS;
  return volume > 1 ? colors[(volume - 2) % colors.length] : undefined;
}
