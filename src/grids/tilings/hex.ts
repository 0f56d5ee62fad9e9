import type { Grid, GridType } from '../../core/grid.js';
import type { GridName } from '../../core/grid-size.js';
import type { Links } from '../../core/links.js';
import type { Point } from '../../core/topology.js';
import { assertDimensions } from '../dimensions.js';
import { RowGrid } from './row-grid.js';

const NORTH_EAST = 1;
const EAST = 2;
const SOUTH_EAST = 4;
const SOUTH_WEST = 8;
const WEST = 16;
const NORTH_WEST = 32;

const SIDES = [0, 1, 2, 3, 4, 5];
const OWN_SIDES = [0, 4, 5];
const SIDE_NAMES = ['north-east', 'east', 'south-east', 'south-west', 'west', 'north-west'];
// The x step for each side: six entries for a cell in an even row, then six for a cell in an odd row.
const STEP_X = [0, 1, 0, -1, -1, -1, 1, 1, 1, 0, -1, 0];
const STEP_Y = [-1, 0, 1, 1, 0, -1];
const BACK_SIDES = Uint8Array.of(3, 4, 5, 0, 1, 2, 3, 4, 5, 0, 1, 2);
const OWNERSHIP_FLAGS = Uint8Array.of(1, 0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 1);

// Posts are on a lattice whose spacing is half a cell width in x and half a wall length in y.
const HALF_WALL_LENGTH = Math.sqrt(3) / 6;
const POST_X = [1, 2, 2, 1, 0, 0];
const POST_Y = [0, 1, 3, 4, 3, 1];

/** A grid of pointy-top hexagons. Odd rows are shifted half a cell to the right. */
class HexGrid extends RowGrid {
  readonly sideCount = 6;
  readonly isRectilinear = false;

  protected get type(): GridName {
    return 'hex';
  }

  override get narrowestDoor(): number {
    return 2 * HALF_WALL_LENGTH;
  }

  get extent(): Point {
    return [this.width + (this.height > 1 ? 0.5 : 0), (3 * this.height + 1) * HALF_WALL_LENGTH];
  }

  link(exits: Uint8Array = new Uint8Array(this.cellCount)): Links {
    const { width, cellCount } = this;
    const createRowWriter =
      (leftBorderSides: number, rightBorderSides: number) =>
      (rowStart: number): void => {
        exits.fill(63, rowStart, rowStart + width);
        exits[rowStart] &= ~leftBorderSides;
        exits[rowStart + width - 1] &= ~rightBorderSides;
      };
    this.fillExits(
      exits,
      createRowWriter(WEST | NORTH_WEST | SOUTH_WEST, EAST),
      createRowWriter(WEST, EAST | NORTH_EAST | SOUTH_EAST),
      NORTH_EAST | NORTH_WEST,
      SOUTH_EAST | SOUTH_WEST,
    );
    const kinds = new Int32Array(cellCount);
    for (let rowStart = width; rowStart < cellCount; rowStart += 2 * width) kinds.fill(6, rowStart, rowStart + width);
    const steps = new Int32Array(STEP_X.map((stepX, entry) => STEP_Y[entry % 6] * width + stepX));
    return { exits, kinds, steps, backs: BACK_SIDES, owns: OWNERSHIP_FLAGS, ownSides: OWN_SIDES };
  }

  sides(): readonly number[] {
    return SIDES;
  }

  sideName(_cell: number, side: number): string {
    return SIDE_NAMES[side];
  }

  neighbour(cell: number, side: number): number {
    const [x, y] = this.position(cell);
    return this.cellAt(x + STEP_X[(y % 2) * 6 + side], y + STEP_Y[side]);
  }

  /** Returns 4 times the squared distance between the cell centers, which is an integer. */
  override getSeparation(cell: number, other: number): number {
    const [x, y] = this.position(cell);
    const [otherX, otherY] = this.position(other);
    const halfCellsX = 2 * (x - otherX) + (y % 2) - (otherY % 2);
    return halfCellsX * halfCellsX + 3 * (y - otherY) * (y - otherY);
  }

  getEndSides(mask?: Uint8Array): readonly [number, number] {
    return this.isWide(mask) ? [WEST, EAST] : [NORTH_EAST | NORTH_WEST, SOUTH_EAST | SOUTH_WEST];
  }

  center(cell: number): Point {
    const [x, y] = this.position(cell);
    return [x + ((y % 2) + 1) / 2, (3 * y + 2) * HALF_WALL_LENGTH];
  }

  cellAtPoint(x: number, y: number): number {
    const row = Math.floor(y / (3 * HALF_WALL_LENGTH));
    const shiftedX = x - (row & 1) / 2;
    const column = Math.floor(shiftedX);
    const centerOffset = shiftedX - column - 0.5;
    // The top third of a row's horizontal band also contains the bottom tips of the row above.
    const isInRowAbove = y / HALF_WALL_LENGTH - 3 * row < 2 * Math.abs(centerOffset);
    return isInRowAbove
      ? this.cellAt(column + (row & 1) - Number(centerOffset < 0), row - 1)
      : this.cellAt(column, row);
  }

  protected getPost(x: number, y: number, side: number): Point {
    return [(2 * x + (y % 2) + POST_X[side]) / 2, (3 * y + POST_Y[side]) * HALF_WALL_LENGTH];
  }
}

export const hex: GridType = {
  sizeUnit: 'cells',
  takesMasks: true,
  hasTiles: false,
  hasLabyrinths: true,
  period: [1, 2],
  hasFloors: true,
  create: (width, height) => new HexGrid(width, height),
};

/**
 * Creates a grid of hexagonal cells, for `createMaze`.
 *
 * @param width - The number of columns.
 * @param height - The number of rows. Defaults to `width`.
 * @returns The grid.
 * @throws SettingError unless `width` and `height` are positive integers whose product is at most 2^28.
 */
export function createHexGrid(width: number, height = width): Grid {
  assertDimensions(width, height);
  return new HexGrid(width, height);
}
