import { SettingError } from '../../core/errors.js';
import type { Layer, PlacedIcon, RenderInput } from '../layer.js';
import type { Path } from '../path.js';
import { getStyleGeometry } from '../styles/proportions.js';
import { type EndpointName, endpointNames } from '../tracers/markers.js';
import { type Icon, type IconDisc, type IconSource, toLineIcon } from './icon.js';
import { computeOverhang, getInscribedDisc, placeIcons } from './placement.js';

/**
 * Returns the disc available for an icon in `cell`. Curved walls cut the corners of the cell, which limits the diameter
 * to slightly less than the door width.
 */
function getCellIconDisc({ grid, renderOptions }: RenderInput, cell: number): IconDisc {
  const { center, radius } = getInscribedDisc(grid, cell);
  const doorWidth =
    renderOptions.style === 'walls' ? Infinity : getStyleGeometry(grid, renderOptions.style).narrowestDoor;
  return { center, radius: Math.min(radius, 0.42 * doorWidth) };
}

function createPlacedIcon(
  input: RenderInput,
  name: EndpointName,
  icon: Icon,
  disc: IconDisc | undefined,
  cell: number,
): PlacedIcon {
  const { center, radius } = getCellIconDisc(input, cell);
  return {
    name,
    disc,
    overhang: computeOverhang(input.grid, [disc]),
    addLayer: (layers, color, { wall }) => [
      ...layers.filter((layer) => disc || layer.name !== name),
      ...createIconLayers(
        `${name}-icon`,
        icon,
        disc ?? { center, radius: Math.max(0, 0.92 * (radius - wall / 2)) },
        color,
      ),
    ],
  };
}

/**
 * Positions the start and finish icons in `sources`. Throws a SettingError for a non-empty string, which needs fonts.
 * If `isMonochrome`, emoji are line drawings.
 */
export function createPlacedIcons(
  input: RenderInput,
  sources: readonly IconSource[],
  isMonochrome: boolean,
): PlacedIcon[] {
  const discs = placeIcons(input);
  return sources.flatMap((icon, index) => {
    const name = endpointNames[index];
    const cell = input.marks[name];
    if (icon === '' || cell === undefined) return [];
    if (typeof icon !== 'string')
      return createPlacedIcon(input, name, isMonochrome ? toLineIcon(icon) : icon, discs[name], cell);
    const reason =
      "requires fonts for a string: pass `await emojiIcon(emoji)` instead, or call toBytes (both in 'mazewright/formats')";
    throw new SettingError('no-font', 'icons', reason);
  });
}

export const listIconDiscs = ({ icons = [] }: RenderInput): (IconDisc | undefined)[] => icons.map(({ disc }) => disc);

/** Returns the layers that draw `icon`, scaled to fit the disc. `color` fills the contours of a line icon. */
export function createIconLayers(name: string, icon: Icon, disc: IconDisc, color: string): Layer[] {
  const {
    center: [x, y],
    radius,
  } = disc;
  if ('image' in icon) {
    const { image } = icon;
    const scale = (2 * radius) / Math.sqrt(image.width * image.width + image.height * image.height);
    const [width, height] = [scale * image.width, scale * image.height];
    return [
      { name, color, parts: [], image: { ...image, box: { x: x - width / 2, y: y - height / 2, width, height } } },
    ];
  }
  return (icon.shapes ?? [{ color, contours: icon.contours }]).map((shape) => {
    const tracePath = (path: Path): void => {
      for (const contour of shape.contours) {
        for (const [index, point] of contour.entries()) {
          path[index === 0 ? 'moveTo' : 'lineTo'](x + radius * point[0], y + radius * point[1]);
        }
        path.closePath();
      }
    };
    return { name, color: shape.color, parts: [{ color: shape.color, trace: tracePath }] };
  });
}
