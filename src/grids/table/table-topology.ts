import type { Grid } from '../../core/grid.js';
import type { Mesh } from '../../core/grid-size.js';
import type { Links } from '../../core/links.js';
import { computePrefixSums, GATE, MAX_SIDES, SHARED } from './mesh-encoding.js';

const createRange = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** The side list for each side count. Cells with the same number of sides share one array. */
const SIDES_BY_COUNT = createRange(MAX_SIDES + 1).map(createRange);

/** Returns the bit set of the sides of `cell` whose entry in `table.neighbours` is `neighbourCode`. */
function findSidesWithCode(topology: TableTopology, cell: number, neighbourCode: number): number {
  let sideBits = 0;
  for (const side of topology.sides(cell))
    if (topology.table.neighbours[topology.sideStarts[cell] + side] === neighbourCode) sideBits |= 1 << side;
  return sideBits;
}

/** Creates links in which no two cells share table entries: each cell is its own kind in `Links`. */
function createLinks(topology: TableTopology): Links {
  const { cellCount, sideStarts } = topology;
  const { neighbours } = topology.table;
  const exits = new Uint8Array(cellCount);
  const kinds = new Int32Array(cellCount);
  const steps = new Int32Array(MAX_SIDES * cellCount);
  const backs = new Uint8Array(steps.length);
  const owns = new Uint8Array(steps.length);
  for (let cell = 0; cell < cellCount; cell++) {
    kinds[cell] = MAX_SIDES * cell;
    for (const side of topology.sides(cell)) {
      const neighbour = neighbours[sideStarts[cell] + side];
      if (neighbour < 0) continue;
      exits[cell] |= 1 << side;
      steps[kinds[cell] + side] = neighbour - cell;
      backs[kinds[cell] + side] = neighbours.indexOf(cell, sideStarts[neighbour]) - sideStarts[neighbour];
      owns[kinds[cell] + side] = Number(neighbour < cell);
    }
  }
  return { exits, kinds, steps, backs, owns, ownSides: SIDES_BY_COUNT[MAX_SIDES] };
}

/**
 * A topology defined by an adjacency table. It supports any graph with at most eight sides per cell and no parallel
 * edges.
 */
export class TableTopology implements Partial<Grid> {
  readonly cellCount: number;
  readonly sideCount = MAX_SIDES;
  /** For each cell, the index of its first side in `table.neighbours`. */
  readonly sideStarts: Int32Array;
  private links: Links | undefined;

  constructor(readonly table: Pick<Mesh, 'sideCounts' | 'neighbours'>) {
    this.cellCount = table.sideCounts.length;
    this.sideStarts = computePrefixSums(table.sideCounts);
  }

  sides(cell: number): readonly number[] {
    return SIDES_BY_COUNT[this.table.sideCounts[cell]];
  }

  neighbour(cell: number, side: number): number {
    return side < this.table.sideCounts[cell] ? Math.max(-1, this.table.neighbours[this.sideStarts[cell] + side]) : -1;
  }

  getGateSides(cell: number): number {
    return findSidesWithCode(this, cell, GATE);
  }

  getSharedSides(cell: number): number {
    return findSidesWithCode(this, cell, SHARED);
  }

  getBorderCells(): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.cellCount; cell++) if (this.getGateSides(cell) !== 0) cells.push(cell);
    return cells;
  }

  link(exits: Uint8Array = new Uint8Array(this.cellCount)): Links {
    this.links ??= createLinks(this);
    exits.set(this.links.exits);
    return { ...this.links, exits };
  }
}
