import type { Mesh } from '../../core/grid-size.js';
import { computePrefixSums, GATE, WALL } from '../../grids/table/mesh-encoding.js';
import { organic } from '../../grids/tilings/organic.js';

/** The distances in front of a gate, in cell pitches, at which there must be no artwork. */
const GATE_CLEARANCES = [0.3, 0.5, 0.75, 1];

/** Returns `mesh.neighbours` with a wall in place of each gate that has artwork in front of it. Lengths are in pitches. */
export function closeBlockedGates(mesh: Mesh, isBackground: (x: number, y: number) => boolean): number[] {
  const grid = organic.create(1, 1, mesh);
  const sideStarts = computePrefixSums(mesh.sideCounts);
  const neighbours = [...mesh.neighbours];
  for (const cell of grid.getBorderCells()) {
    const side = neighbours.indexOf(GATE, sideStarts[cell]) - sideStarts[cell];
    const { from, to } = grid.wall(cell, side);
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const length = Math.sqrt(dx * dx + dy * dy);
    const isClear = GATE_CLEARANCES.every((distance) =>
      [0.1, 0.5, 0.9].every((fraction) =>
        isBackground(
          from[0] + fraction * dx + (distance * dy) / length,
          from[1] + fraction * dy - (distance * dx) / length,
        ),
      ),
    );
    if (!isClear) neighbours[sideStarts[cell] + side] = WALL;
  }
  return neighbours;
}
