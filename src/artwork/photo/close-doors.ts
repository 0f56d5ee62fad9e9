// Permanently closes doors of a mesh, so that the maze of any algorithm follows the contours and crosses the subject.

import type { Mesh } from '../../core/grid-size.js';
import { hashUint32 } from '../../core/random/hash.js';
import { UnionFind } from '../../core/structures/union-find.js';
import { getVectorLength } from '../../core/topology.js';
import { GATE, SHARED, WALL } from '../../grids/table/mesh-encoding.js';
import type { TableGrid } from '../../grids/table/table-grid.js';
import { type ContourFlow, getContourDirection } from './contour-flow.js';
import { clamp, sampleField } from './field.js';

/** A door runs along the contour if the cosine of the angle between them is at least this. */
const MIN_ALIGNMENT = 0.85;
/** The fraction of the doors across a contour that stays usable, where the contour is strongest and where it is absent. */
const MIN_CROSSING_FRACTION = 0.07;
const MAX_CROSSING_FRACTION = 0.3;
/** The radius of the opening at the subject, as a fraction of the shorter side, and its minimum in cell pitches. */
const SUBJECT_RADIUS = 0.08;
const MIN_SUBJECT_RADIUS = 3;

interface Door {
  readonly cell: number;
  readonly neighbour: number;
  /** Below 1, the door stays usable. Otherwise it is closed, unless connectivity requires it: lowest cost first. */
  cost: number;
}

function listDoors(grid: TableGrid, flow: ContourFlow): Door[] {
  const doors: Door[] = [];
  for (let cell = 0; cell < grid.cellCount; cell++) {
    const [x, y] = grid.center(cell);
    for (const side of grid.sides(cell)) {
      const neighbour = grid.neighbour(cell, side);
      if (neighbour < cell) continue;
      const [endX, endY] = grid.center(neighbour);
      const [doorX, doorY] = [(x + endX) / 2, (y + endY) / 2];
      const [dx, dy] = getContourDirection(flow, doorX, doorY);
      const alignment = Math.abs(dx * (endX - x) + dy * (endY - y)) / getVectorLength(endX - x, endY - y);
      const strength = clamp(2 * sampleField(flow.strengths, doorX, doorY) - 0.5, 0, 1);
      const usableFraction = MAX_CROSSING_FRACTION - strength * (MAX_CROSSING_FRACTION - MIN_CROSSING_FRACTION);
      const randomFraction = (hashUint32(cell, side) >>> 0) / 2 ** 32;
      doors.push({ cell, neighbour, cost: randomFraction / (alignment < MIN_ALIGNMENT ? usableFraction : 100) });
    }
  }
  return doors.sort((a, b) => a.cost - b.cost);
}

/**
 * Splits the grid into two halves, which contain its opposite ends and connect only at the subject, and sets the cost
 * of the other doors between them to the maximum. The halves grow by Kruskal's algorithm, so their boundary follows the
 * contours like any other wall. `doors` must be sorted by cost.
 */
function separateEnds(grid: TableGrid, doors: readonly Door[], subject: ContourFlow['subject']): void {
  const axis = grid.isWide() ? 0 : 1;
  const radius = Math.max(MIN_SUBJECT_RADIUS, SUBJECT_RADIUS * Math.min(...grid.extent));
  const getOffsets = (cell: number): number[] => grid.center(cell).map((value, index) => value - subject[index]);
  const sets = new UnionFind(grid.cellCount);
  // For the root of each set: -1 or 1 for its half, or 0 if that is undecided. Only a wedge on each side is undecided.
  const halves = Int8Array.from({ length: grid.cellCount }, (_, cell) => {
    const offsets = getOffsets(cell);
    const wedgeWidth = Math.min(Math.abs(offsets[1 - axis]) / 2, 0.15 * grid.extent[axis]);
    return Math.abs(offsets[axis]) > wedgeWidth ? Math.sign(offsets[axis]) : 0;
  });
  for (const door of doors) {
    const [half, otherHalf] = [halves[sets.find(door.cell)], halves[sets.find(door.neighbour)]];
    if (half * otherHalf >= 0) {
      sets.unite(door.cell, door.neighbour);
      halves[sets.find(door.cell)] = half || otherHalf;
      continue;
    }
    const [dx, dy] = getOffsets(door.cell);
    if (getVectorLength(dx, dy) > radius) door.cost = Number.MAX_VALUE;
  }
}

/**
 * Returns `grid.mesh.neighbours` with gates only at the two ends of the longer axis. An entrance on another side could
 * bypass the subject, and its arrow would reduce the printed size.
 */
function closeLateralGates(grid: TableGrid): number[] {
  const axis = grid.isWide() ? 0 : 1;
  const neighbours = [...grid.mesh.neighbours];
  for (const cell of grid.getBorderCells()) {
    const sideIndex = neighbours.indexOf(GATE, grid.sideStarts[cell]);
    const { from, to } = grid.wall(cell, sideIndex - grid.sideStarts[cell]);
    if (from[axis] !== to[axis]) neighbours[sideIndex] = WALL;
  }
  return neighbours;
}

/** Returns `grid.mesh.neighbours` with the doors closed. The grid stays connected. */
export function closeDoors(grid: TableGrid, flow: ContourFlow): Mesh['neighbours'] {
  const doors = listDoors(grid, flow);
  separateEnds(grid, doors, flow.subject);
  const neighbours = closeLateralGates(grid);
  const sets = new UnionFind(grid.cellCount);
  for (const { cell, neighbour, cost } of doors.sort((a, b) => a.cost - b.cost)) {
    if (sets.unite(cell, neighbour) || cost < 1) continue;
    neighbours[neighbours.indexOf(neighbour, grid.sideStarts[cell])] = WALL;
    neighbours[neighbours.indexOf(cell, grid.sideStarts[neighbour])] = SHARED;
  }
  return neighbours;
}
