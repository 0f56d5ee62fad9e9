import type { Grid } from '../../core/grid.js';
import { STRAIGHT_WALL_RADIUS, type Wall } from '../../core/grid-geometry.js';
import type { GridSize, Mesh } from '../../core/grid-size.js';
import type { Point } from '../../core/topology.js';
import { COMPASS_DIRECTION_NAMES } from './compass.js';
import { computePrefixSums, GATE, UNITS_PER_PITCH } from './mesh-encoding.js';
import { getDoorClearance, getFreeDiameter } from './polygon.js';
import { TableTopology } from './table-topology.js';

const ALL_SIDES = 255;

function getRow(grid: TableGrid, cell: number): number {
  return Math.floor(grid.mesh.centers[2 * cell + 1] / UNITS_PER_PITCH);
}

function getCornerPoint(grid: TableGrid, corner: number): Point {
  const { points, corners } = grid.mesh;
  return [points[2 * corners[corner]] / UNITS_PER_PITCH, points[2 * corners[corner] + 1] / UNITS_PER_PITCH];
}

function getRing(grid: TableGrid, cell: number): number[] {
  const { cornerStarts, sideStarts } = grid;
  const ring: number[] = [];
  for (let corner = cornerStarts[sideStarts[cell]]; corner < cornerStarts[sideStarts[cell + 1]]; corner++) {
    const point = getCornerPoint(grid, corner);
    ring.push(point[0], point[1]);
  }
  return ring;
}

function getBucketIndex(grid: TableGrid, x: number, y: number): number {
  return Math.floor(y) * Math.floor(grid.extent[0] + 1) + Math.floor(x);
}

function buildSpatialIndex(grid: TableGrid): number[][] {
  const buckets = Array.from({ length: getBucketIndex(grid, ...grid.extent) + 1 }, (): number[] => []);
  for (let cell = 0; cell < grid.cellCount; cell++) {
    const minima = [...grid.extent];
    const maxima = [0, 0];
    getRing(grid, cell).forEach((value, offset) => {
      minima[offset & 1] = Math.min(minima[offset & 1], Math.floor(value));
      maxima[offset & 1] = Math.max(maxima[offset & 1], value);
    });
    for (let y = minima[1]; y <= maxima[1]; y++)
      for (let x = minima[0]; x <= maxima[0]; x++) buckets[getBucketIndex(grid, x, y)].push(cell);
  }
  return buckets;
}

/**
 * Tests whether `cell` contains `x`, `y` (in mesh units) by ray casting. Two adjacent cells get exactly the same
 * result for their shared wall.
 */
function containsPoint(grid: TableGrid, cell: number, x: number, y: number): boolean {
  const { points, corners } = grid.mesh;
  const end = grid.cornerStarts[grid.sideStarts[cell + 1]];
  let isInside = false;
  for (let corner = grid.cornerStarts[grid.sideStarts[cell]], from = 2 * corners[end - 1]; corner < end; corner++) {
    const to = 2 * corners[corner];
    if (points[from + 1] > y !== points[to + 1] > y) {
      const crossProduct = (points[from] - x) * (points[to + 1] - y) - (points[to] - x) * (points[from + 1] - y);
      if ((points[to + 1] > y ? crossProduct : -crossProduct) > 0) isInside = !isInside;
    }
    from = to;
  }
  return isInside;
}

function getSquaredDistanceTo(grid: TableGrid, cell: number, x: number, y: number): number {
  const { centers } = grid.mesh;
  return (centers[2 * cell] - x) * (centers[2 * cell] - x) + (centers[2 * cell + 1] - y) * (centers[2 * cell + 1] - y);
}

/** A grid whose cell polygons are defined by a `Mesh`. Cells are numbered in row-major order of their centers. */
export class TableGrid extends TableTopology implements Grid {
  readonly isRectilinear = false;
  readonly isIrregular = true;
  readonly extent: Point;
  /** For each side, the index of its first corner in `mesh.corners`. */
  readonly cornerStarts: Int32Array;
  /** For each cell, the x that `position` returns. */
  private readonly columns: Int32Array;
  /**
   * For each bucket (a square of one pitch), the cells whose bounding box overlaps it. The index is built on first use.
   */
  private spatialIndex: number[][] | undefined;
  private cachedNarrowestDoor: number | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly mesh: Mesh,
  ) {
    super(mesh);
    this.cornerStarts = computePrefixSums(mesh.cornerCounts);
    const maxima = [0, 0];
    for (let offset = 0; offset < mesh.points.length; offset++)
      maxima[offset & 1] = Math.max(maxima[offset & 1], mesh.points[offset]);
    this.extent = [maxima[0] / UNITS_PER_PITCH, maxima[1] / UNITS_PER_PITCH];
    this.columns = new Int32Array(this.cellCount);
    for (let cell = 0; cell < this.cellCount; cell++) {
      // If two centers are in the same unit square, the second cell gets the next free column.
      const minColumn = getRow(this, cell) === getRow(this, cell - 1) ? this.columns[cell - 1] + 1 : 0;
      this.columns[cell] = Math.max(minColumn, mesh.centers[2 * cell] / UNITS_PER_PITCH);
    }
  }

  get size(): GridSize {
    return { type: 'organic', width: this.width, height: this.height, mesh: this.mesh };
  }

  center(cell: number): Point {
    const { centers } = this.mesh;
    return [centers[2 * cell] / UNITS_PER_PITCH, centers[2 * cell + 1] / UNITS_PER_PITCH];
  }

  getClearance(cell: number): number {
    return getFreeDiameter(getRing(this, cell), ...this.center(cell));
  }

  wall(cell: number, side: number): Wall {
    const { cornerStarts, sideStarts } = this;
    const sideIndex = sideStarts[cell] + side;
    const bends: Point[] = [];
    for (let corner = cornerStarts[sideIndex] + 1; corner < cornerStarts[sideIndex + 1]; corner++)
      bends.push(getCornerPoint(this, corner));
    const from = getCornerPoint(this, cornerStarts[sideIndex]);
    const to = getCornerPoint(
      this,
      cornerStarts[sideIndex + 1 < sideStarts[cell + 1] ? sideIndex + 1 : sideStarts[cell]],
    );
    return bends.length > 0
      ? { from, to, radius: STRAIGHT_WALL_RADIUS, bends }
      : { from, to, radius: STRAIGHT_WALL_RADIUS };
  }

  get narrowestDoor(): number {
    if (this.cachedNarrowestDoor !== undefined) return this.cachedNarrowestDoor;
    const { cornerStarts, sideStarts } = this;
    let minWidth = 1;
    for (let cell = 0; cell < this.cellCount; cell++) {
      const ring = getRing(this, cell);
      const [x, y] = this.center(cell);
      for (let sideIndex = sideStarts[cell]; sideIndex < sideStarts[cell + 1]; sideIndex++) {
        if (this.mesh.neighbours[sideIndex] < 0 && this.mesh.neighbours[sideIndex] !== GATE) continue;
        const doorOffset = 2 * (cornerStarts[sideIndex] - cornerStarts[sideStarts[cell]]);
        // An open gate is a straight segment, so its bends are removed.
        const openedRing = ring.slice();
        openedRing.splice(doorOffset + 2, 2 * (this.mesh.cornerCounts[sideIndex] - 1));
        minWidth = Math.min(minWidth, getDoorClearance(openedRing, x, y, doorOffset));
      }
    }
    this.cachedNarrowestDoor = minWidth;
    return minWidth;
  }

  cellAtPoint(x: number, y: number): number {
    if (!(x >= 0 && y >= 0 && x <= this.extent[0] && y <= this.extent[1])) return -1;
    this.spatialIndex ??= buildSpatialIndex(this);
    for (const cell of this.spatialIndex[getBucketIndex(this, x, y)])
      if (containsPoint(this, cell, x * UNITS_PER_PITCH, y * UNITS_PER_PITCH)) return cell;
    return -1;
  }

  sideName(cell: number, side: number): string {
    const { from, to } = this.wall(cell, side);
    return COMPASS_DIRECTION_NAMES[Math.round((4 * Math.atan2(from[0] - to[0], to[1] - from[1])) / Math.PI) & 7];
  }

  position(cell: number): Point {
    return [this.columns[cell], getRow(this, cell)];
  }

  /**
   * Returns the cell whose position is `x`, `y`, found by binary search. If there is none, returns the cell that
   * contains the center of that unit square, or -1.
   */
  cellAt(x: number, y: number): number {
    let cell = 0;
    for (let step = 2 ** 21; step >= 1; step /= 2) {
      const probe = cell + step;
      if (probe < this.cellCount && (getRow(this, probe) - y || this.columns[probe] - x) <= 0) cell = probe;
    }
    return this.columns[cell] === x && getRow(this, cell) === y ? cell : this.cellAtPoint(x + 0.5, y + 0.5);
  }

  getLandmarks(): ReturnType<Grid['getLandmarks']> {
    const findNearestCell = (cells: number[], extentFraction: number): number => {
      const [x, y] = this.extent.map((length) => extentFraction * length * UNITS_PER_PITCH);
      return cells.reduce((best, cell) =>
        getSquaredDistanceTo(this, cell, x, y) < getSquaredDistanceTo(this, best, x, y) ? cell : best,
      );
    };
    const borderCells = this.getBorderCells();
    const first = findNearestCell(borderCells, 0);
    const last = findNearestCell(
      borderCells.length > 1 ? borderCells.filter((cell) => cell !== first) : borderCells,
      1,
    );
    return { first, last, middle: findNearestCell([...this.columns.keys()], 0.5) };
  }

  isWide(): boolean {
    return this.extent[0] > this.extent[1] + 0.5;
  }

  getDepth(cell: number, isHorizontal: boolean): number {
    return this.mesh.centers[2 * cell + Number(!isHorizontal)];
  }

  getSeparation(cell: number, other: number): number {
    return getSquaredDistanceTo(this, cell, this.mesh.centers[2 * other], this.mesh.centers[2 * other + 1]);
  }

  getEndSides(): readonly [number, number] {
    return [ALL_SIDES, ALL_SIDES];
  }
}
