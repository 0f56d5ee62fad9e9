import { expect, test } from 'vitest';
import { generate, pictureSettings, toSvg } from '../../../src/index.js';

const maze = generate({ seed: 'a', width: 5 });

test('toSvg accepts the default of every option in pictureSettings', () => {
  const defaults = Object.entries(pictureSettings).map(([name, setting]) => [name, setting.default]);
  expect(toSvg(maze, Object.fromEntries(defaults))).toBe(toSvg(maze));
});

test('toSvg ignores the options of other formats, but rejects a misspelled one', () => {
  expect(toSvg(maze, { paper: 'letter', tileSize: 8, lang: 'de' })).toBe(toSvg(maze));
  expect(() => toSvg(maze, { papr: 'letter' } as never)).toThrow('papr is not a known option (did you mean "paper"?)');
});
