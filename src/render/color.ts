import namedColors from 'color-name';
import type { Setting } from '../core/schema/setting.js';
import { toHexColor } from '../core/utils/hex-color.js';
import { computeLuma } from '../core/utils/luma.js';

/** A color as red, green and blue channels, each an integer from 0 to 255. */
export type Rgb = readonly [red: number, green: number, blue: number];

export const TRANSPARENT = 'transparent';

const MAX_COLOR_LENGTH = 500;

/**
 * Matches a call without nested calls: of a color function or, except at the start, of a math function. Its arguments
 * cannot contain a CSS escape or comment, or a character that ends an XML attribute or a CSS declaration.
 */
const INNERMOST_CALL_PATTERN =
  /(?<![\w-])(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?|light-dark|var(?=\( *--)|(?<!^)(calc|min|max|clamp|))\(([\w #%.,+*-]|\/(?!\*))+\)/i;

/** Returns whether `text` is one color function call that nests only color and math functions, and thus no `url()`. */
function isColorFunction(text: string): boolean {
  const reduced = text.replace(INNERMOST_CALL_PATTERN, '#');
  return reduced !== text && (reduced === '#' || isColorFunction(reduced));
}

/** Returns whether the normalized `color` is `currentColor` or a CSS function, which only an SVG viewer can resolve. */
export const isCssColor = (color: string): boolean => color[0] !== '#' && color !== TRANSPARENT;

/**
 * Creates the schema of a color option, normalized to `#rrggbb`, `transparent`, `currentColor` or a CSS color function.
 * The `#` is optional in the input, because a shell treats it as the start of a comment.
 */
export function createColorSchema(defaultColor: string): Setting<string> {
  return {
    type: 'color',
    expects: 'a color such as #1a2b3c, navy or transparent, or in SVG currentColor or a color function',
    default: defaultColor,
    accept(value) {
      if (typeof value !== 'string' || value.length > MAX_COLOR_LENGTH) return undefined;
      const trimmedValue = value.trim();
      const text = trimmedValue.toLowerCase();
      if (text === 'currentcolor') return 'currentColor';
      // Preserve the case, because custom property names are case-sensitive.
      if (isColorFunction(trimmedValue)) return trimmedValue;
      if (text === TRANSPARENT || text === 'none') return TRANSPARENT;
      if (Object.hasOwn(namedColors, text)) return toHexColor(namedColors[text as keyof typeof namedColors]);
      const digits = /^#?((?:[\da-f]{3}){1,2})$/.exec(text)?.[1];
      return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
    },
    fromText: (text) => text,
  };
}

/** Returns a copy of the color schema `setting` that rejects `currentColor` and CSS color functions. */
export function restrictToRgb<Schema extends Setting<string>>(setting: Schema): Schema {
  return {
    ...setting,
    expects: 'a color such as #1a2b3c, navy or transparent',
    accept(value) {
      const color = setting.accept(value);
      return color && !isCssColor(color) ? color : undefined;
    },
  };
}

/** Returns the rounded luma of `color`, from 0 for black to 255 for white. */
export function getColorLuma(color: string): number {
  const [red, green, blue] = parseRgba(color);
  return Math.round(computeLuma(red, green, blue));
}

/** Returns black or white, whichever has the higher WCAG 2 contrast ratio on `background`. Transparent counts as white. */
export function getTextColor(background: string): string {
  const [red, green, blue] = parseRgba(background)
    .map((channel) => channel / 255)
    .map((channel) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4));
  const offsetLuminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  return offsetLuminance / 0.05 >= 1.05 / offsetLuminance ? '#000000' : '#ffffff';
}

/** Returns the gray with the same luma as `color`. `transparent` is returned unchanged. */
export function toGrayscaleColor(color: string): string {
  const luma = getColorLuma(color);
  return color === TRANSPARENT ? color : toHexColor([luma, luma, luma]);
}

/** Parses `#rrggbb` or `transparent` into red, green, blue and alpha, each from 0 to 255. */
export function parseRgba(color: string): number[] {
  if (color === TRANSPARENT) return [255, 255, 255, 0];
  return [...[1, 3, 5].map((offset) => Number.parseInt(color.slice(offset, offset + 2), 16)), 255];
}

/**
 * Returns an opaque color for the area behind the maze. A transparent background counts as white, or as black if the
 * viewer resolves a CSS `wallColor` to a light color.
 */
export function getBackdropColor({
  wallColor,
  background = TRANSPARENT,
}: {
  wallColor: string;
  background?: string;
}): string {
  if (background !== TRANSPARENT) return background;
  return isCssColor(wallColor) ? `oklch(from ${wallColor} clamp(0, (0.65 - l) * 1000, 1) 0 0 / 1)` : '#ffffff';
}

/** Interpolates linearly between two colors. `weight` ranges from 0 (`from`) to 256 (`to`). */
export function mixColors(from: string, to: string, weight: number): string {
  if (isCssColor(from) || isCssColor(to)) return `color-mix(in srgb, ${from}, ${to} ${(100 * weight) / 256}%)`;
  const fromRgba = parseRgba(from);
  const toRgba = parseRgba(to);
  const mixChannel = (channelIndex: number): number =>
    (fromRgba[channelIndex] * (256 - weight) + toRgba[channelIndex] * weight) >> 8;
  return toHexColor([mixChannel(0), mixChannel(1), mixChannel(2)]);
}
