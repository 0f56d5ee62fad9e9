import type { Illustration } from '../../core/artwork.js';
import { throwInvalidArgument } from '../../core/errors.js';

/** These limits are far above the most detailed emoji, and bound the time to rasterize and draw the shapes. */
const MAX_SHAPE_COUNT = 2000;
const MAX_COORDINATE_COUNT = 2 ** 20;
/**
 * The maximum of the horizontal plus the vertical length of all rings, as a multiple of the longer side. Rasterizing
 * takes time and memory in proportion to it. A traced chessboard of 88x88 squares has about 300.
 */
const MAX_OUTLINE_LENGTH = 2000;

/** Returns whether `value` is a list of `ColoredShape` whose coordinates are from 0 to `maxima`, which are x and y. */
export function isShapeList(value: unknown, maxima: readonly number[]): boolean {
  let coordinateCount = 0;
  const isRing = (ring: unknown): boolean => {
    if (!Array.isArray(ring) || ring.length % 2 !== 0) return false;
    coordinateCount += ring.length;
    return (
      coordinateCount <= MAX_COORDINATE_COUNT &&
      ring.every(
        (coordinate, offset) => Number.isInteger(coordinate) && coordinate >= 0 && coordinate <= maxima[offset & 1],
      )
    );
  };
  const isShape = (shape: unknown): boolean => {
    const { color, rings } = Object(shape);
    return typeof color === 'string' && /^#[\da-f]{6}$/.test(color) && Array.isArray(rings) && rings.every(isRing);
  };
  return Array.isArray(value) && value.length <= MAX_SHAPE_COUNT && value.every(isShape);
}

/** The description of a valid list of shapes, for error messages. */
export const SHAPE_LIST_DESCRIPTION = `at most ${MAX_SHAPE_COUNT} shapes with a lowercase #rrggbb color and rings of integer x and y`;

function computeOutlineLength({ shapes }: Illustration): number {
  let length = 0;
  for (const ring of shapes.flatMap(({ rings }) => rings))
    for (let offset = 0; offset < ring.length; offset++)
      length += Math.abs(ring[offset] - ring[(offset + 2) % ring.length]);
  return length;
}

export function assertIllustration(value: unknown): asserts value is Illustration {
  const { width, height, shapes } = Object(value);
  if (
    !([width, height].every((length) => Number.isFinite(length) && length > 0) && isShapeList(shapes, [width, height]))
  )
    throwInvalidArgument('illustration', `a width, a height and ${SHAPE_LIST_DESCRIPTION} within them`, value);
  const outlineLength = Math.ceil(computeOutlineLength(value as Illustration) / Math.max(width, height));
  if (outlineLength > MAX_OUTLINE_LENGTH)
    throwInvalidArgument(
      "the length of the illustration's rings",
      `at most ${MAX_OUTLINE_LENGTH} times its longer side`,
      outlineLength,
    );
}
