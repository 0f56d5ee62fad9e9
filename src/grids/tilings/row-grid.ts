import type { Grid } from '../../core/grid.js';
import { STRAIGHT_WALL_RADIUS, type Wall } from '../../core/grid-geometry.js';
import type { GridName, GridSize } from '../../core/grid-size.js';
import type { Links } from '../../core/links.js';
import { getSquaredDistance, type Point } from '../../core/topology.js';

/** The base class of tilings with straight walls and cells in rows. The index of a cell is `y * width + x`. */
export abstract class RowGrid implements Grid {
  readonly cellCount: number;
  abstract readonly sideCount: number;
  abstract readonly isRectilinear: boolean;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.cellCount = width * height;
  }

  protected abstract get type(): GridName;

  get size(): GridSize {
    return { type: this.type, width: this.width, height: this.height };
  }

  get narrowestDoor(): number {
    return 1;
  }

  abstract get extent(): Point;
  abstract link(exits?: Uint8Array): Links;
  abstract sides(cell: number): readonly number[];
  abstract sideName(cell: number, side: number): string;
  abstract neighbour(cell: number, side: number): number;
  /** Returns the bitmasks of the sides that face the two ends of the longer axis of the grid, or of `mask`. */
  abstract getEndSides(mask?: Uint8Array): readonly [number, number];
  abstract center(cell: number): Point;
  abstract cellAtPoint(x: number, y: number): number;

  /**
   * Returns the post at which `side` of the cell at `x`, `y` starts, going clockwise. All cells that share a post must
   * get exactly the same coordinates.
   */
  protected abstract getPost(x: number, y: number, side: number): Point;

  wall(cell: number, side: number): Wall {
    const sides = this.sides(cell);
    const sideIndex = sides[side] === side ? side : sides.indexOf(side);
    const nextSide = sides[sideIndex + 1 < sides.length ? sideIndex + 1 : 0];
    const y = Math.floor(cell / this.width);
    const x = cell - y * this.width;
    return { from: this.getPost(x, y, side), to: this.getPost(x, y, nextSide), radius: STRAIGHT_WALL_RADIUS };
  }

  position(cell: number): Point {
    const x = cell % this.width;
    return [x, (cell - x) / this.width];
  }

  cellAt(x: number, y: number): number {
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? y * this.width + x : -1;
  }

  getBorderCells(): number[] {
    const { width, height } = this;
    const cells: number[] = [];
    for (let y = 0; y < height; y++) {
      const stride = y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1);
      for (let x = 0; x < width; x += stride) cells.push(y * width + x);
    }
    return cells;
  }

  getLandmarks(): ReturnType<Grid['getLandmarks']> {
    const middle = this.cellAt(Math.floor(this.width / 2), Math.floor(this.height / 2));
    return { first: 0, last: this.cellCount - 1, middle };
  }

  protected isWideExtent(columnCount: number, rowCount: number): boolean {
    return columnCount > rowCount;
  }

  isWide(mask?: Uint8Array): boolean {
    const { width, height } = this;
    if (!mask) return this.isWideExtent(width, height);
    let left = width;
    let right = 0;
    let rowCount = 0;
    for (let rowStart = 0; rowStart < mask.length; rowStart += width) {
      const row = mask.subarray(rowStart, rowStart + width);
      if (!row.includes(1)) continue;
      left = Math.min(left, row.indexOf(1));
      right = Math.max(right, row.lastIndexOf(1));
      rowCount++;
    }
    return this.isWideExtent(right - left + 1, rowCount);
  }

  getSeparation(cell: number, other: number): number {
    return getSquaredDistance(this.position(cell), this.position(other));
  }

  /** Returns the column of `cell` if `isHorizontal`, and otherwise its row. */
  getDepth(cell: number, isHorizontal: boolean): number {
    return this.position(cell)[isHorizontal ? 0 : 1];
  }

  /**
   * Fills `exits` for a grid whose rows repeat with period 2, then clears the sides that cross the top and bottom
   * borders.
   */
  protected fillExits(
    exits: Uint8Array,
    writeEvenRow: RowExitWriter,
    writeOddRow: RowExitWriter,
    topBorderSides: number,
    bottomBorderSides: number,
  ): void {
    const { width, cellCount } = this;
    writeEvenRow(0);
    if (cellCount > width) writeOddRow(width);
    for (let filledCount = 2 * width; filledCount < cellCount; filledCount *= 2)
      exits.copyWithin(filledCount, 0, filledCount);
    for (let x = 0; x < width; x++) {
      exits[x] &= ~topBorderSides;
      exits[cellCount - 1 - x] &= ~bottomBorderSides;
    }
  }
}

/** Writes the exits of the row that starts at cell `rowStart`, as if it had rows above and below. */
type RowExitWriter = (rowStart: number) => void;
