import { across, countSides, getLowestSide, type Links } from '../core/links.js';

/** The subtrees attached to the cells of a route. */
type RouteBranches = readonly [
  /** For each cell, the index in the route at which its subtree is attached, or -1 if it is unreachable. */
  routeIndexes: Int32Array,
  /** All reachable cells, in ascending order of distance from the route. */
  cellsByDepth: Int32Array,
  /** For each route index, the number of cells in its subtree, including the route cell. */
  cellCounts: Int32Array,
  /** For each route index, the index in `cellsByDepth` of its deepest dead end, or 0 if it has none. */
  deepestDeadEnds: Int32Array,
];

export function computeRouteBranches(links: Links, cells: Uint8Array, route: readonly number[]): RouteBranches {
  const routeIndexes = new Int32Array(cells.length).fill(-1);
  const cellsByDepth = new Int32Array(cells.length);
  const cellCounts = new Int32Array(route.length);
  const deepestDeadEnds = new Int32Array(route.length);
  cellsByDepth.set(route);
  for (let routeIndex = 0; routeIndex < route.length; routeIndex++) routeIndexes[route[routeIndex]] = routeIndex;
  for (let head = 0, tail = route.length; head < tail; head++) {
    const cell = cellsByDepth[head];
    const routeIndex = routeIndexes[cell];
    cellCounts[routeIndex]++;
    if (head >= route.length && countSides(cells[cell]) === 1) deepestDeadEnds[routeIndex] = head;
    for (let sides = cells[cell]; sides !== 0; sides &= sides - 1) {
      const next = across(links, cell, getLowestSide(sides));
      if (routeIndexes[next] >= 0) continue;
      routeIndexes[next] = routeIndex;
      cellsByDepth[tail++] = next;
    }
  }
  return [routeIndexes, cellsByDepth, cellCounts, deepestDeadEnds];
}
