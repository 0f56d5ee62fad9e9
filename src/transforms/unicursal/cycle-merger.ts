import { UnionFind } from '../../core/structures/union-find.js';
import type { Topology } from '../../core/topology.js';
import { findSideToward } from '../../core/topology.js';
import type { BlockCycles } from './block-cycles.js';

const NO_CELL = -1;

/**
 * Merges disjoint cycles of cells into one. Each merge replaces the edges a-b and c-d of two cycles with a-c and b-d:
 *
 *     a   c        a---c
 *     |   |   ->
 *     b   d        b---d
 */
export function createCycleMerger(grid: Topology, blocks: BlockCycles) {
  /** The two neighbours of each cell on its cycle, at indexes `2 * cell` and `2 * cell + 1`. */
  const cycleNeighbours = new Int32Array(2 * grid.cellCount).fill(NO_CELL);
  /** For each cell, the first cell of its block, or `NO_CELL` if it is in no block. */
  const blockIds = new Int32Array(grid.cellCount).fill(NO_CELL);
  const cycleSets = new UnionFind(grid.cellCount);
  for (const block of blocks) {
    for (const [index, cell] of block.entries()) {
      cycleNeighbours[2 * cell] = block[(index + 1) % block.length];
      cycleNeighbours[2 * cell + 1] = block[(index + block.length - 1) % block.length];
      blockIds[cell] = block[0];
    }
  }

  function hasCell(cell: number): boolean {
    return cell >= 0 && blockIds[cell] !== NO_CELL;
  }

  function replaceNeighbour(cell: number, oldNeighbour: number, newNeighbour: number): void {
    cycleNeighbours[2 * cell + Number(cycleNeighbours[2 * cell] !== oldNeighbour)] = newNeighbour;
  }

  /**
   * Merges the cycles of the adjacent cells `a` and `c` as in the diagram above. Does nothing if they are on the same
   * cycle or no suitable cells `b` and `d` exist.
   */
  function mergeCycles(a: number, c: number): void {
    if (!hasCell(a) || !hasCell(c) || cycleSets.find(blockIds[a]) === cycleSets.find(blockIds[c])) return;
    if (findSideToward(grid, a, c) < 0) return;
    for (let combination = 0; combination < 4; combination++) {
      const b = cycleNeighbours[2 * a + (combination & 1)];
      const d = cycleNeighbours[2 * c + (combination >> 1)];
      if (blockIds[b] !== blockIds[a] || blockIds[d] !== blockIds[c] || findSideToward(grid, b, d) < 0) continue;
      replaceNeighbour(a, b, c);
      replaceNeighbour(b, a, d);
      replaceNeighbour(c, d, a);
      replaceNeighbour(d, c, b);
      cycleSets.unite(blockIds[a], blockIds[c]);
      return;
    }
  }

  /** Writes the cycle that starts at `firstCell` into `path`, from `startIndex` to the end of `path`. */
  function writeCycle(firstCell: number, path: Int32Array, startIndex: number): void {
    for (let cell = firstCell, previousCell = NO_CELL, index = startIndex; index < path.length; index++) {
      path[index] = cell;
      [cell, previousCell] = [cycleNeighbours[2 * cell + Number(cycleNeighbours[2 * cell] === previousCell)], cell];
    }
  }

  return { hasCell, mergeCycles, writeCycle };
}

export type CycleMerger = ReturnType<typeof createCycleMerger>;
