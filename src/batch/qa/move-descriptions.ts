import type { GridSize } from '../../grids/size.js';

/** How a prompt explains the moves of each grid on which they are evident from a drawing. */
export const MOVE_DESCRIPTIONS: Readonly<Partial<Record<GridSize['type'], string>>> = {
  square: 'A move is up (y-1), down (y+1), left (x-1) or right (x+1).',
  hex: 'The cells are hexagons in rows, and north is at the top. A move is east, west, north-east, north-west, south-east or south-west.',
  triangle:
    'The cells are triangles in rows, and north is at the top. A move is east or west, through a slanted side to the next triangle in the same row, or north or south, through the horizontal side.',
  octagon:
    'The cells are octagons and small squares that alternate in each row and column, and north is at the top. A move is north, south, east or west, between an octagon and a square, or north-east, north-west, south-east or south-west, between two octagons.',
};
