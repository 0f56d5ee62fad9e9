import type { Grid, GridType } from '../../core/grid.js';
import type { GridName } from '../../core/grid-size.js';
import type { Links } from '../../core/links.js';
import type { Point } from '../../core/topology.js';
import { assertDimensions } from '../dimensions.js';
import { RowGrid } from './row-grid.js';

const NORTH = 1;
const EAST = 4;
const SOUTH = 16;
const WEST = 64;
// Each bit mask has one axis-aligned side and the two diagonal sides next to it.
const UPWARD = 0b10000011;
const RIGHTWARD = 0b00001110;
const DOWNWARD = 0b00111000;
const LEFTWARD = 0b11100000;

const OCTAGON_SIDES = [0, 1, 2, 3, 4, 5, 6, 7];
const SQUARE_SIDES = [0, 2, 4, 6];
const OWN_SIDES = [0, 1, 6, 7];
const SIDE_NAMES = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];
const STEP_X = [0, 1, 1, 1, 0, -1, -1, -1];
const STEP_Y = [-1, -1, 0, 1, 1, 1, 0, -1];
const BACK_SIDES = Uint8Array.of(4, 5, 6, 7, 0, 1, 2, 3);
const OWNERSHIP_FLAGS = Uint8Array.of(1, 1, 0, 0, 0, 0, 1, 1);

/** The distance between the centers of adjacent cells in a row or column, for walls of length 1. */
const SPACING = 1 + Math.SQRT1_2;

// Every post is a corner of a square cell. For each side of an octagon, this table has the corner (numbered clockwise
// from the top left) at which the side starts. The corner belongs to the square across that side or, for a diagonal
// side, across the preceding side.
const OCTAGON_CORNERS = [3, 2, 0, 3, 1, 0, 2, 1];

function isOctagon(grid: OctagonGrid, cell: number): boolean {
  const [x, y] = grid.position(cell);
  return (x + y) % 2 === 0;
}

/** Octagons and squares in a checkerboard pattern. A cell is an octagon if x + y is even. */
class OctagonGrid extends RowGrid {
  protected get type(): GridName {
    return 'octagon';
  }

  readonly sideCount = 8;
  readonly isRectilinear = false;
  readonly spacing = SPACING;

  get extent(): Point {
    // A grid with a single row or column may end in a square, which is smaller than an octagon.
    const computeSpan = (cellCount: number, lineCount: number): number =>
      lineCount === 1 && cellCount % 2 === 0 ? cellCount * SPACING : (cellCount + 1) * SPACING - 1;
    return [computeSpan(this.width, this.height), computeSpan(this.height, this.width)];
  }

  link(exits: Uint8Array = new Uint8Array(this.cellCount)): Links {
    const { width } = this;
    const writeRowExits = (rowStart: number): void => {
      exits.fill(NORTH | EAST | SOUTH | WEST, rowStart, rowStart + width);
      for (let x = Number(!isOctagon(this, rowStart)); x < width; x += 2) exits[rowStart + x] = 255;
      exits[rowStart] &= ~LEFTWARD;
      exits[rowStart + width - 1] &= ~RIGHTWARD;
    };
    this.fillExits(exits, writeRowExits, writeRowExits, UPWARD, DOWNWARD);
    const steps = Int32Array.from(STEP_X, (stepX, side) => STEP_Y[side] * width + stepX);
    return {
      exits,
      kinds: new Int32Array(this.cellCount),
      steps,
      backs: BACK_SIDES,
      owns: OWNERSHIP_FLAGS,
      ownSides: OWN_SIDES,
    };
  }

  sides(cell: number): readonly number[] {
    return isOctagon(this, cell) ? OCTAGON_SIDES : SQUARE_SIDES;
  }

  sideName(_cell: number, side: number): string {
    return SIDE_NAMES[side];
  }

  neighbour(cell: number, side: number): number {
    const [x, y] = this.position(cell);
    return this.cellAt(x + STEP_X[side], y + STEP_Y[side]);
  }

  getEndSides(mask?: Uint8Array): readonly [number, number] {
    return this.isWide(mask) ? [WEST, EAST] : [NORTH, SOUTH];
  }

  center(cell: number): Point {
    const [x, y] = this.position(cell);
    return [(x + 1) * SPACING - 0.5, (y + 1) * SPACING - 0.5];
  }

  cellAtPoint(x: number, y: number): number {
    const column = Math.round((x + 0.5) / SPACING) - 1;
    const row = Math.round((y + 0.5) / SPACING) - 1;
    const dx = x + 0.5 - (column + 1) * SPACING;
    const dy = y + 0.5 - (row + 1) * SPACING;
    if ((column + row) % 2 === 0 || Math.max(Math.abs(dx), Math.abs(dy)) <= 0.5) return this.cellAt(column, row);
    // The point is outside the square cell, so it is in one of the four adjacent octagons.
    const isHorizontalOffset = Math.abs(dx) > Math.abs(dy);
    return isHorizontalOffset ? this.cellAt(column + Math.sign(dx), row) : this.cellAt(column, row + Math.sign(dy));
  }

  protected getPost(x: number, y: number, side: number): Point {
    const [column, row, corner] = isOctagon(this, this.cellAt(x, y))
      ? [x + STEP_X[side & 6], y + STEP_Y[side & 6], OCTAGON_CORNERS[side]]
      : [x, y, side / 2];
    return [(column + 1) * SPACING - Number(corner === 0 || corner === 3), (row + 1) * SPACING - Number(corner < 2)];
  }
}

export const octagon: GridType = {
  sizeUnit: 'cells',
  takesMasks: true,
  hasTiles: false,
  hasLabyrinths: true,
  period: [2, 2],
  create: (width, height) => new OctagonGrid(width, height),
};

/**
 * Creates a grid of alternating octagons and squares, for `createMaze`.
 *
 * @param width - The number of columns.
 * @param height - The number of rows. Defaults to `width`.
 * @returns The grid.
 * @throws SettingError unless `width` and `height` are positive integers whose product is at most 2^28.
 */
export function createOctagonGrid(width: number, height = width): Grid {
  assertDimensions(width, height);
  return new OctagonGrid(width, height);
}
