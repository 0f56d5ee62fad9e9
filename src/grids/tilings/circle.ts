import { assertValidOption } from '../../core/errors.js';
import type { Grid, GridType } from '../../core/grid.js';
import { STRAIGHT_WALL_RADIUS, type Wall } from '../../core/grid-geometry.js';
import type { GridSize } from '../../core/grid-size.js';
import type { Links } from '../../core/links.js';
import type { Point } from '../../core/topology.js';
import { getVectorLength } from '../../core/topology.js';
import { assertDimensions } from '../dimensions.js';

const INWARD = 0;
const CLOCKWISE = 1;
const OUTWARD = 2;
const ANTICLOCKWISE = 3;
const SECOND_OUTWARD = 4;

const SIDE_NAMES = ['inward', 'clockwise', 'outward', 'anticlockwise', 'outward-clockwise'];
// Side `s` of the center cell leads to cell `s` of ring 1.
const CENTER_SIDES = [0, 1, 2, 3, 4, 5];
const SINGLE_OUTWARD_SIDES = [OUTWARD, CLOCKWISE, INWARD, ANTICLOCKWISE];
const DOUBLE_OUTWARD_SIDES = [OUTWARD, SECOND_OUTWARD, CLOCKWISE, INWARD, ANTICLOCKWISE];
const OWN_SIDES = [INWARD, ANTICLOCKWISE];
const SIDE_COUNT = 6;
const CENTER_RADIUS = 0.75;
/**
 * The minimum door width, in cell pitches. Doors are narrowest where the cell count doubles, and the minimum is at ring
 * 3: its inner radius times sin(15 degrees).
 */
const NARROWEST_DOOR = ((CENTER_RADIUS + 2) * (Math.sqrt(6) - Math.SQRT2)) / 4;

/**
 * Returns the cell count of `ring`, where `innerCellCount` is that of the next ring inward. The count doubles when a
 * cell would be at least 1.5 pitches wide (with pi approximated as 22/7).
 */
function computeRingCellCount(ring: number, innerCellCount: number): number {
  if (ring < 2) return ring === 0 ? 1 : CENTER_SIDES.length;
  return 22 * (4 * ring + 1) >= 21 * innerCellCount ? 2 * innerCellCount : innerCellCount;
}

function getRingCellCount(grid: CircleGrid, ring: number): number {
  return ring < grid.width ? grid.ringStarts[ring + 1] - grid.ringStarts[ring] : 0;
}

function getRingSides(grid: CircleGrid, ring: number): readonly number[] {
  if (ring === 0) return CENTER_SIDES;
  return getRingCellCount(grid, ring + 1) > getRingCellCount(grid, ring) ? DOUBLE_OUTWARD_SIDES : SINGLE_OUTWARD_SIDES;
}

function computeNeighbour(grid: CircleGrid, indexInRing: number, ring: number, side: number): number {
  const ringCellCount = getRingCellCount(grid, ring);
  if (ring === 0) return grid.cellAt(side, 1);
  if (side === INWARD)
    return grid.ringStarts[ring - 1] + Math.floor((indexInRing * getRingCellCount(grid, ring - 1)) / ringCellCount);
  if (side === CLOCKWISE) return grid.ringStarts[ring] + ((indexInRing + 1) % ringCellCount);
  if (side === ANTICLOCKWISE) return grid.ringStarts[ring] + ((indexInRing + ringCellCount - 1) % ringCellCount);
  return grid.cellAt(
    (indexInRing * getRingCellCount(grid, ring + 1)) / ringCellCount + Number(side === SECOND_OUTWARD),
    ring + 1,
  );
}

function getBackSide(grid: CircleGrid, indexInRing: number, ring: number, side: number): number {
  if (ring === 0 || side === OUTWARD || side === SECOND_OUTWARD) return INWARD;
  if (side !== INWARD) return side === CLOCKWISE ? ANTICLOCKWISE : CLOCKWISE;
  if (ring === 1) return indexInRing;
  return getRingCellCount(grid, ring - 1) < getRingCellCount(grid, ring) && indexInRing % 2 === 1
    ? SECOND_OUTWARD
    : OUTWARD;
}

/**
 * Returns whether `ring` has the same cell count as the rings next to it. All its cells except the first and the last
 * then share one kind in `Links`.
 */
function isUniformRing(grid: CircleGrid, ring: number): boolean {
  return (
    ring > 1 &&
    getRingCellCount(grid, ring - 1) === getRingCellCount(grid, ring) &&
    getRingCellCount(grid, ring + 1) <= getRingCellCount(grid, ring)
  );
}

function toCartesian(grid: CircleGrid, radius: number, turns: number): Point {
  const centerCoordinate = grid.extent[0] / 2;
  const angle = 2 * Math.PI * (turns % 1);
  return [centerCoordinate + radius * Math.sin(angle), centerCoordinate - radius * Math.cos(angle)];
}

/** A polar grid. Ring 0 is the center cell. Cells are numbered ring by ring, clockwise from the top. */
class CircleGrid implements Grid {
  readonly height: number;
  readonly cellCount: number;
  readonly sideCount = SIDE_COUNT;
  readonly extent: Point;
  readonly isRectilinear = false;
  readonly hasTightCorners = true;
  /** The index of the first cell of each ring, followed by the total cell count. */
  readonly ringStarts = [0];

  constructor(readonly width: number) {
    this.height = width;
    // Stop counting at 2^32 cells, which is enough for the caller to reject the size.
    for (let ring = 0, ringCellCount = 0; ring < width && this.ringStarts[ring] < 2 ** 32; ring++) {
      ringCellCount = computeRingCellCount(ring, ringCellCount);
      this.ringStarts.push(this.ringStarts[ring] + ringCellCount);
    }
    this.cellCount = this.ringStarts[this.ringStarts.length - 1];
    const diameter = 2 * (CENTER_RADIUS + width - 1);
    this.extent = [diameter, diameter];
  }

  get size(): GridSize {
    return { type: 'circle', width: this.width, height: this.width };
  }

  get narrowestDoor(): number {
    return this.width > 3 ? NARROWEST_DOOR : CENTER_RADIUS;
  }

  link(exits: Uint8Array = new Uint8Array(this.cellCount)): Links {
    let kindCount = 0;
    for (let ring = 0; ring < this.width; ring++)
      kindCount += isUniformRing(this, ring) ? 3 : getRingCellCount(this, ring);
    const kinds = new Int32Array(this.cellCount);
    const steps = new Int32Array(kindCount * SIDE_COUNT);
    const backs = new Uint8Array(steps.length);
    const owns = new Uint8Array(steps.length);
    for (let ring = 0, kind = 0; ring < this.width; ring++) {
      const ringCellCount = getRingCellCount(this, ring);
      for (let indexInRing = 0; indexInRing < ringCellCount; indexInRing++, kind += SIDE_COUNT) {
        const cell = this.ringStarts[ring] + indexInRing;
        kinds[cell] = kind;
        for (const side of getRingSides(this, ring)) {
          const neighbour = computeNeighbour(this, indexInRing, ring, side);
          if (neighbour < 0) continue;
          exits[cell] |= 1 << side;
          steps[kind + side] = neighbour - cell;
          backs[kind + side] = getBackSide(this, indexInRing, ring, side);
          owns[kind + side] = Number(ring > 0 && OWN_SIDES.includes(side));
        }
        if (indexInRing !== 1 || !isUniformRing(this, ring)) continue;
        // In a uniform ring, reuse the entries of cell 1 for all following cells except the last.
        exits.fill(exits[cell], cell, cell + ringCellCount - 2);
        kinds.fill(kind, cell, cell + ringCellCount - 2);
        indexInRing = ringCellCount - 2;
      }
    }
    return { exits, kinds, steps, backs, owns, ownSides: OWN_SIDES };
  }

  sides(cell: number): readonly number[] {
    return getRingSides(this, this.position(cell)[1]);
  }

  sideName(cell: number, side: number): string {
    return SIDE_NAMES[cell === 0 ? OUTWARD : side];
  }

  neighbour(cell: number, side: number): number {
    const [indexInRing, ring] = this.position(cell);
    return computeNeighbour(this, indexInRing, ring, side);
  }

  position(cell: number): Point {
    let ring = 0;
    for (let endRing = this.width; endRing - ring > 1; ) {
      const middleRing = (ring + endRing) >> 1;
      if (this.ringStarts[middleRing] <= cell) ring = middleRing;
      else endRing = middleRing;
    }
    return [cell - this.ringStarts[ring], ring];
  }

  cellAt(indexInRing: number, ring: number): number {
    return ring >= 0 && indexInRing >= 0 && indexInRing < getRingCellCount(this, ring)
      ? this.ringStarts[ring] + indexInRing
      : -1;
  }

  getBorderCells(): number[] {
    const ring = this.width - 1;
    return Array.from(
      { length: getRingCellCount(this, ring) },
      (_, indexInRing) => this.ringStarts[ring] + indexInRing,
    );
  }

  getLandmarks(): ReturnType<Grid['getLandmarks']> {
    const first = this.ringStarts[this.width - 1];
    return { first, last: first + (getRingCellCount(this, this.width - 1) >> 1), middle: 0 };
  }

  isWide(): boolean {
    return false;
  }

  getDepth(cell: number): number {
    const [indexInRing, ring] = this.position(cell);
    const ringCellCount = getRingCellCount(this, ring);
    // Quantize to eight levels from top to bottom, so that each extreme is an arc of cells instead of a single cell.
    return Math.floor((8 * Math.min(2 * indexInRing + 1, 2 * (ringCellCount - indexInRing) - 1)) / (ringCellCount + 1));
  }

  getSeparation(cell: number, other: number): number {
    const [indexInRing, ring] = this.position(cell);
    const [otherIndexInRing, otherRing] = this.position(other);
    const turns = Math.abs(
      (indexInRing + 0.5) / getRingCellCount(this, ring) - (otherIndexInRing + 0.5) / getRingCellCount(this, otherRing),
    );
    const halfTurns = 2 * Math.min(turns, 1 - turns);
    // Apply the law of cosines, with a cubic approximation of 1 - cos, because `Math.cos` differs between engines.
    const versine = 2 * halfTurns * halfTurns * (3 - 2 * halfTurns);
    return Math.round(16 * ((ring - otherRing) * (ring - otherRing) + 2 * ring * otherRing * versine));
  }

  getEndSides(): readonly [number, number] {
    return this.width === 1 ? [1 << 0, 1 << 3] : [1 << OUTWARD, 1 << OUTWARD];
  }

  center(cell: number): Point {
    const [indexInRing, ring] = this.position(cell);
    return toCartesian(
      this,
      ring === 0 ? 0 : CENTER_RADIUS + ring - 0.5,
      (indexInRing + 0.5) / getRingCellCount(this, ring),
    );
  }

  wall(cell: number, side: number): Wall {
    const [indexInRing, ring] = this.position(cell);
    const ringCellCount = ring === 0 ? CENTER_SIDES.length : getRingCellCount(this, ring);
    const outerRadius = CENTER_RADIUS + ring;
    const innerRadius = outerRadius - 1;
    const getPost = (radius: number, cellFraction: number): Point =>
      toCartesian(this, radius, (indexInRing + cellFraction) / ringCellCount);
    const createOuterWall = (from: number, to: number): Wall => ({
      from: getPost(outerRadius, from),
      to: getPost(outerRadius, to),
      radius: outerRadius,
    });
    if (ring === 0) return createOuterWall(side, side + 1);
    if (side === INWARD) return { from: getPost(innerRadius, 1), to: getPost(innerRadius, 0), radius: -innerRadius };
    if (side === CLOCKWISE)
      return { from: getPost(outerRadius, 1), to: getPost(innerRadius, 1), radius: STRAIGHT_WALL_RADIUS };
    if (side === ANTICLOCKWISE)
      return { from: getPost(innerRadius, 0), to: getPost(outerRadius, 0), radius: STRAIGHT_WALL_RADIUS };
    if (side === SECOND_OUTWARD) return createOuterWall(0.5, 1);
    return createOuterWall(0, getRingSides(this, ring) === DOUBLE_OUTWARD_SIDES ? 0.5 : 1);
  }

  cellAtPoint(x: number, y: number): number {
    const dx = x - this.extent[0] / 2;
    const dy = this.extent[1] / 2 - y;
    const ring = Math.floor(getVectorLength(dx, dy) + 1 - CENTER_RADIUS);
    const turns = (Math.atan2(dx, dy) / (2 * Math.PI) + 1) % 1;
    return this.cellAt(Math.floor(turns * getRingCellCount(this, ring)), ring);
  }
}

export const circle: GridType = {
  sizeUnit: 'rings',
  takesMasks: false,
  hasTiles: false,
  hasLabyrinths: true,
  create: (rings) => new CircleGrid(rings),
};

/**
 * Creates a circular grid of concentric rings, for `createMaze`.
 *
 * @param rings - The number of rings, including the center cell.
 * @returns The grid.
 * @throws SettingError unless `rings` is a positive integer that gives at most 2^28 cells.
 */
export function createCircleGrid(rings: number): Grid {
  // `assertDimensions` would report an invalid `rings` as `width`, so it is used only for the cell limit.
  const received = typeof rings === 'number' ? rings : typeof rings;
  assertValidOption(Number.isInteger(rings) && rings > 0, 'rings', `a positive integer, got ${received}`);
  const grid = new CircleGrid(rings);
  assertDimensions(rings, rings, grid.cellCount);
  return grid;
}
