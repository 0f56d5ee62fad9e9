import { expect, test } from 'vitest';
import { fitToAge } from '../../../src/formats/node.js';
import { generate } from '../../../src/index.js';

const countCells = async (maskText: string): Promise<number> =>
  generate({ ...(await fitToAge({ age: 'adult', maskText })), seed: 1 }).cells.filter(Boolean).length;

test('a text in two fonts with opposite contour directions has about as many cells as one in a single font', async () => {
  expect(await countCells('عائشة Ελένη')).toBeLessThan(1.5 * (await countCells('عائشة Eleni')));
});
