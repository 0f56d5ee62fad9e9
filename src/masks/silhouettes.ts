import type { Grid } from '../core/grid.js';

/** A shape that is symmetric about its vertical axis, in a bounding box of width 2. */
interface Silhouette {
  /** The height of the bounding box. */
  readonly height: number;
  /**
   * Returns the range of distances from the axis that the shape covers.
   *
   * @param y - The distance from the top, from 0 to `height`.
   */
  getSpan(y: number): readonly [inner: number, outer: number];
}

const SQRT_3 = Math.sqrt(3);
/** Returns half the length of the chord at distance `offset` from the center of a circle, or 0 outside the circle. */
const getHalfChord = (radius: number, offset: number): number =>
  Math.sqrt(Math.max(0, radius * radius - offset * offset));

type Vertex = readonly [x: number, y: number];

const STAR_HEIGHT = 1.902;
const STAR_FOOT: Vertex = [0.618, STAR_HEIGHT];
/** The point on the axis between the star's legs. */
const STAR_FORK: Vertex = [0, 1.577];
/** The star's outline from its tip: neck, arm, waist and foot. A pentagram's arms would be too thin for passages. */
const STAR_OUTLINE: readonly Vertex[] = [[0, 0], [0.309, 0.626], [1, 0.727], [0.5, 1.214], STAR_FOOT];

const interpolateX = (y: number, [fromX, fromY]: Vertex, [toX, toY]: Vertex): number =>
  fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY);

function getStarSpan(y: number): readonly [number, number] {
  let index = 1;
  while (index < STAR_OUTLINE.length - 1 && y >= STAR_OUTLINE[index][1]) index++;
  return [
    Math.max(0, interpolateX(y, STAR_FORK, STAR_FOOT)),
    interpolateX(y, STAR_OUTLINE[index - 1], STAR_OUTLINE[index]),
  ];
}

// The heart consists of two discs on a square that is rotated by 45 degrees.
const LOBE_RADIUS = 2 - Math.SQRT2;
const HEART_HEIGHT = LOBE_RADIUS + (3 * LOBE_RADIUS) / Math.SQRT2;

function getHeartSpan(y: number): readonly [number, number] {
  const chord = getHalfChord(LOBE_RADIUS, y - LOBE_RADIUS);
  if (y > LOBE_RADIUS + LOBE_RADIUS / Math.SQRT2) return [0, HEART_HEIGHT - y];
  return [y < LOBE_RADIUS ? Math.max(0, 1 - LOBE_RADIUS - chord) : 0, 1 - LOBE_RADIUS + chord];
}

/** The built-in shapes that the `mask` and `reveal` options accept by name. */
export const silhouettes = {
  disc: { height: 2, getSpan: (y) => [0, getHalfChord(1, y - 1)] },
  heart: { height: HEART_HEIGHT, getSpan: getHeartSpan },
  star: { height: STAR_HEIGHT, getSpan: getStarSpan },
  triangle: { height: SQRT_3, getSpan: (y) => [0, y / SQRT_3] },
  hexagon: { height: SQRT_3, getSpan: (y) => [0, 1 - Math.abs(y / SQRT_3 - 0.5)] },
} as const satisfies Record<string, Silhouette>;

/** The name of a built-in shape. */
export type SilhouetteName = keyof typeof silhouettes;

/**
 * Returns one byte per cell, which is 1 if the cell's center is inside the silhouette `name`, scaled to fit `grid` and
 * centered.
 */
export function rasterizeSilhouette(grid: Grid, name: SilhouetteName): Uint8Array {
  const silhouette: Silhouette = silhouettes[name];
  const [width, height] = grid.extent;
  const scale = Math.min(width / 2, height / silhouette.height);
  const pitch = grid.width > 1 ? grid.center(1)[0] - grid.center(0)[0] : 1;
  const mask = new Uint8Array(grid.cellCount);
  for (let row = 0; row < grid.height; row++) {
    const y = (((row + 0.5) / grid.height - 0.5) * height) / scale + silhouette.height / 2;
    if (y < 0 || y > silhouette.height) continue;
    const firstCell = row * grid.width;
    const centerColumn = (width / 2 - grid.center(firstCell)[0]) / pitch;
    const [inner, outer] = silhouette.getSpan(y).map((distance) => (distance * scale) / pitch);
    const fillColumns = (firstColumn: number, lastColumn: number): void => {
      mask.fill(
        1,
        firstCell + Math.max(0, Math.ceil(firstColumn)),
        firstCell + Math.min(grid.width, Math.floor(lastColumn) + 1),
      );
    };
    fillColumns(centerColumn - outer, centerColumn - inner);
    fillColumns(centerColumn + inner, centerColumn + outer);
  }
  return mask;
}
