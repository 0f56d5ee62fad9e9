import { describe, expect, it } from 'vitest';
import { planBook } from '../../../src/book/plan.js';

describe('planBook', () => {
  it('grades puzzles of equal width and height by the cell count of their own grid', () => {
    const cells = Uint8Array.from({ length: 144 }, (_, cell) => Number(cell % 12 > 2 || cell < 36));
    const mask = { width: 12, height: 12, cells };
    const { puzzles } = planBook({ count: 8, grids: ['square', 'circle'], mask, seed: '1' });
    expect(puzzles.slice(2, 4).map(({ maze: { grid }, level }) => [grid.type, grid.width, grid.height, level])).toEqual(
      [
        ['square', 12, 12, 'easy'],
        ['circle', 12, 12, 'medium'],
      ],
    );
  });
});
