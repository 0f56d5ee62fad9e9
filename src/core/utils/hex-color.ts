/** Formats the integer red, green and blue of `rgb` as `#rrggbb`. */
export function toHexColor(rgb: readonly number[]): string {
  return `#${rgb.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
