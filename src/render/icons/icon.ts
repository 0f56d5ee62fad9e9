import type { Setting } from '../../core/schema/setting.js';
import type { Point } from '../../core/topology.js';
import type { Pixels } from '../../masks/mask.js';

/** A user-supplied image, decoded to RGBA pixels. */
export interface IconImage extends Pixels {
  /** The same image as a base64 `data:` URL of a PNG or SVG file. */
  readonly uri: string;
}

/** Polygons within the unit circle. They are filled together, by the nonzero winding rule. */
export type IconContours = readonly (readonly Point[])[];

/**
 * An endpoint icon as plain data, returned by `emojiIcon` or `readIcon`: either an `image`, or `contours` to fill with
 * the wall color. An emoji also has its color artwork as `shapes`, from bottom to top, each with a `#rrggbb` color.
 * Output in color draws them instead of `contours`.
 */
export type Icon =
  | {
      readonly contours: IconContours;
      readonly shapes?: readonly { readonly color: string; readonly contours: IconContours }[];
    }
  | { readonly image: IconImage };

/** Returns `icon` without its color artwork. */
export const toLineIcon = (icon: Icon): Icon => ('contours' in icon ? { contours: icon.contours } : icon);

/** An entry of the `icons` option: an emoji or a letter, a loaded `Icon`, or `''` for no icon. */
export type IconSource = string | Icon;

/** The circle that an icon must fit in, in cell pitches. */
export interface IconDisc {
  readonly center: Point;
  readonly radius: number;
}

/** The pattern is strict because the URI is written into an XML attribute without escaping. */
const IMAGE_URI_PATTERN = /^data:image\/(png|svg\+xml);base64,[\w+/=]+$/;
/** Long enough for a file path, which the CLI accepts as an icon. */
const MAX_SOURCE_LENGTH = 1000;

const isPoint = (point: unknown): boolean => Array.isArray(point) && point.every(Number.isFinite);

const isContourList = (contours: unknown): boolean =>
  Array.isArray(contours) && contours.every((contour) => Array.isArray(contour) && contour.every(isPoint));

/** The color's pattern is strict because it is written into an XML attribute without escaping. */
function isIconShape(shape: unknown): boolean {
  const { color, contours } = Object(shape);
  return typeof color === 'string' && /^#[\da-f]{6}$/i.test(color) && isContourList(contours);
}

function isIconSource(source: unknown): boolean {
  if (typeof source === 'string') return source.length <= MAX_SOURCE_LENGTH;
  const { contours, shapes = [], image } = Object(source);
  if (image)
    return (
      IMAGE_URI_PATTERN.test(image.uri) && image.width > 0 && image.data?.length === 4 * image.width * image.height
    );
  return isContourList(contours) && Array.isArray(shapes) && shapes.every(isIconShape);
}

export const iconsSetting: Setting<readonly IconSource[] | string | undefined> = {
  type: 'icons',
  expects: 'START,FINISH, such as 🐭,🧀',
  default: undefined,
  accept(value) {
    const sources = typeof value === 'string' ? value.split(/[,،，]/, 3).map((name) => name.trim()) : value;
    return Array.isArray(sources) && sources.length <= 2 && sources.some(Boolean) && sources.every(isIconSource)
      ? sources
      : undefined;
  },
  fromText: (text) => text,
};
