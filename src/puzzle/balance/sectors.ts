import type { Topology } from '../../core/topology.js';
import type { CellGraph } from '../carve/cell-graph.js';

/** Returns the number of sectors that `route` visits, in a 3x3 partition of the maze. */
export type SectorCounter = (route: ArrayLike<number>) => number;

export function createSectorCounter(grid: Topology, { cellByNode }: CellGraph): SectorCounter {
  const sectors = new Uint8Array(cellByNode.length);
  for (const isHorizontal of [false, true]) {
    const depths = cellByNode.map((cell) => grid.getDepth(cell, isHorizontal));
    const minDepth = depths.reduce((a, b) => Math.min(a, b));
    const span = depths.reduce((a, b) => Math.max(a, b)) - minDepth + 1;
    depths.forEach((depth, node) => {
      sectors[node] = 3 * sectors[node] + Math.floor((3 * (depth - minDepth)) / span);
    });
  }
  return (route) => {
    const isVisited = new Uint8Array(9);
    for (let index = 0; index < route.length; index++) isVisited[sectors[route[index]]] = 1;
    return isVisited.reduce((sum, value) => sum + value);
  };
}
