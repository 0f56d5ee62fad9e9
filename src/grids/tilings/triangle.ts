import { SettingError } from '../../core/errors.js';
import type { Grid, GridType } from '../../core/grid.js';
import type { GridName } from '../../core/grid-size.js';
import type { Point } from '../../core/topology.js';
import { assertDimensions } from '../dimensions.js';
import { EAST, NORTH, SOUTH, SquareGrid, WEST } from './square.js';

const HALF_SIDE = Math.sqrt(3) / 2;
const ROW_HEIGHT = 1.5;
const UP_TRIANGLE_SIDES = [1, 2, 3];
const DOWN_TRIANGLE_SIDES = [0, 1, 3];

function isPointingUp(grid: TriangleGrid, cell: number): boolean {
  const [x, y] = grid.position(cell);
  return (x + y) % 2 === 0;
}

/**
 * A grid of triangles with the side numbers of the square grid. A cell points up and has no north side if x + y is
 * even. The other cells have no south side.
 */
class TriangleGrid extends SquareGrid {
  protected override get type(): GridName {
    return 'triangle';
  }

  override get isRectilinear(): boolean {
    return false;
  }

  override get extent(): Point {
    return [(this.width + 1) * HALF_SIDE, this.height * ROW_HEIGHT];
  }

  protected override isWideExtent(columnCount: number, rowCount: number): boolean {
    // The extent is wider than high if (`columnCount` + 1) / `rowCount` exceeds √3, which 7/4 approximates.
    return 4 * (columnCount + 1) > 7 * rowCount;
  }

  protected override fillRow(exits: Uint8Array, rowStart: number): void {
    let verticalSide = isPointingUp(this, rowStart) ? SOUTH : NORTH;
    for (let x = 0; x < this.width; x++, verticalSide ^= NORTH | SOUTH)
      exits[rowStart + x] = EAST | WEST | verticalSide;
  }

  override sides(cell: number): readonly number[] {
    return isPointingUp(this, cell) ? UP_TRIANGLE_SIDES : DOWN_TRIANGLE_SIDES;
  }

  /** Excludes the cells of the first and last rows that touch the border only with a vertex. */
  override getBorderCells(): number[] {
    return super.getBorderCells().filter((cell) => this.sides(cell).some((side) => this.neighbour(cell, side) < 0));
  }

  /** Returns 4 times the squared distance between the cell centers, which is an integer. */
  override getSeparation(cell: number, other: number): number {
    const [x, y] = this.position(cell);
    const [otherX, otherY] = this.position(other);
    const dy = 3 * (y - otherY) + Number(isPointingUp(this, cell)) - Number(isPointingUp(this, other));
    return 3 * (x - otherX) * (x - otherX) + dy * dy;
  }

  override center(cell: number): Point {
    const [x, y] = this.position(cell);
    return [(x + 1) * HALF_SIDE, y * ROW_HEIGHT + (isPointingUp(this, cell) ? 1 : 0.5)];
  }

  override cellAtPoint(x: number, y: number): number {
    const row = Math.floor(y / ROW_HEIGHT);
    const strip = Math.floor(x / HALF_SIDE);
    const rowFraction = y / ROW_HEIGHT - row;
    // One diagonal wall crosses each vertical strip, and separates column `strip - 1` from column `strip`.
    const wallFraction = (strip + row) % 2 === 0 ? 1 - rowFraction : rowFraction;
    return this.cellAt(x / HALF_SIDE - strip < wallFraction ? strip - 1 : strip, row);
  }

  protected override getPost(x: number, y: number, side: number): Point {
    const [offsetX, offsetY] = isPointingUp(this, this.cellAt(x, y))
      ? [side % 3, Number(side !== 1)]
      : [side === 3 ? 1 : 2 * side, Number(side === 3)];
    return [(x + offsetX) * HALF_SIDE, (y + offsetY) * ROW_HEIGHT];
  }
}

export const triangle: GridType = {
  sizeUnit: 'cells',
  takesMasks: true,
  hasTiles: false,
  period: [2, 2],
  create(width, height) {
    if (width === 1 && height > 2) {
      const reason = `must have a width of at least 2 on the triangle grid if the height exceeds 2, got 1x${height}`;
      throw new SettingError('grid-falls-apart', 'size', reason, { value: `1x${height}` });
    }
    return new TriangleGrid(width, height);
  },
};

/**
 * Creates a grid of triangular cells, for `createMaze`.
 *
 * @param width - The number of triangles per row.
 * @param height - The number of rows. Defaults to `width`.
 * @returns The grid.
 * @throws SettingError unless `width` and `height` are positive integers whose product is at most 2^28, or if `width`
 *   is 1 and `height` exceeds 2, which is disconnected.
 */
export function createTriangleGrid(width: number, height = width): Grid {
  assertDimensions(width, height);
  return triangle.create(width, height);
}
