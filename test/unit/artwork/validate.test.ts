import { expect, test } from 'vitest';
import { assertIllustration } from '../../../src/artwork/illustration/validate.js';

/** Returns an illustration with `squareCount` squares of its full size. */
const createSquares = (squareCount: number) => ({
  width: 10,
  height: 10,
  shapes: Array(squareCount).fill({ color: '#ff8800', rings: [[0, 0, 10, 0, 10, 10, 0, 10]] }),
});

test('assertIllustration limits the total length of the rings', () => {
  expect(() => assertIllustration(createSquares(500))).not.toThrow();
  expect(() => assertIllustration(createSquares(501))).toThrow('must be at most 2000 times its longer side, got 2004');
});
