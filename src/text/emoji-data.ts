// The format of the files in `mazewright/emoji`. `scripts/emoji` writes them, and imports this module.

import type { Illustration } from '../core/artwork.js';
import type { Point } from '../core/topology.js';
import { flattenBezier } from './contours.js';

/**
 * A closed outline. The first element is its start point. Each other is a line (one point) or a Bézier curve (two or
 * three points). Points are interleaved integer x and y, each relative to the previous point.
 */
type EncodedRing = readonly (readonly number[])[];

/** An `Illustration` whose curves are not yet flattened. */
export type EncodedIllustration = readonly [
  width: number,
  height: number,
  ...shapes: (readonly [color: string, ...rings: EncodedRing[]])[],
];

/** The images are distributed over this many files: each is a small request, and the package has few files. */
const EMOJI_FILE_COUNT = 127;
/** The tolerance for curves, in the unit of an illustration. Changing it changes every emoji's maze. */
const FLATNESS = 0.5;

/**
 * Returns the key of `emoji` in its file: the emoji without variation selectors and skin tones. A skin tone that
 * modifies nothing is kept. A handshake in two skin tones is a sequence of two hands.
 */
export const getEmojiKey = (emoji: string): string =>
  emoji
    .replace(/[\uFE0E\uFE0F]/g, '')
    .replace(/(?<=\p{Extended_Pictographic})\p{Emoji_Modifier}/gu, '')
    .replace('🫱\u200D🫲', '🤝');

/** Returns the name of the file that has the image for `key`, if there is such an image. */
export function getEmojiFileName(key: string): string {
  let hash = 0;
  for (const character of key) hash = (31 * hash + (character.codePointAt(0) as number)) % EMOJI_FILE_COUNT;
  return `${hash}.json`;
}

/**
 * Returns `ring` as a polygon with integer vertices, in which consecutive vertices differ.
 *
 * @public `scripts/emoji` imports it by path, which knip does not detect.
 */
export function decodeRing(ring: EncodedRing): number[] {
  const coordinates: number[] = [];
  let current: Point = [0, 0];
  for (const deltas of ring) {
    const controlPoints = [current];
    for (let index = 0; index < deltas.length; index += 2) {
      current = [current[0] + deltas[index], current[1] + deltas[index + 1]];
      controlPoints.push(current);
    }
    for (const point of flattenBezier(controlPoints, FLATNESS)) {
      // `| 0` converts -0, which JSON does not preserve.
      const [x, y] = [Math.round(point[0]) | 0, Math.round(point[1]) | 0];
      if (x !== coordinates.at(-2) || y !== coordinates.at(-1)) coordinates.push(x, y);
    }
  }
  const repeatsStart = coordinates[0] === coordinates.at(-2) && coordinates[1] === coordinates.at(-1);
  return repeatsStart ? coordinates.slice(0, -2) : coordinates;
}

export function decodeIllustration([width, height, ...shapes]: EncodedIllustration): Illustration {
  return { width, height, shapes: shapes.map(([color, ...rings]) => ({ color, rings: rings.map(decodeRing) })) };
}
