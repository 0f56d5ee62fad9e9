import { expect, test } from 'vitest';
import { getSlowWalkHint } from '../../../src/cli/slow-walk-hint.js';

test('the hint names wilson only if no option implies the puzzle algorithm', () => {
  const options = { mask: 'heart', invert: true } as const;
  expect(getSlowWalkHint(options)).toMatch(/^wilson uses random walks/);
  expect(getSlowWalkHint({ ...options, difficulty: 'easy' })).toBeUndefined();
  expect(getSlowWalkHint({ ...options, spell: 'CAT' })).toBeUndefined();
});
