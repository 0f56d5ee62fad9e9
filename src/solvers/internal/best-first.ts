import { searchBreadthFirst } from '../../core/breadth-first-search.js';
import { across, backSide, getLowestSide } from '../../core/links.js';
import type { SolverInput, SolverResult } from '../solver.js';
import { BucketQueue } from './bucket-queue.js';
import { PredecessorMap } from './predecessor-map.js';

/**
 * Returns each cell's distance to `finish` in the grid without walls, which is the Manhattan distance on a square grid.
 * Walls only increase distances, so this heuristic is admissible on every grid, including those with seams, stairs or
 * tunnels.
 */
function computeHeuristic({ grid, finish }: SolverInput): Int32Array {
  const links = grid.link();
  const estimates = new Int32Array(grid.cellCount);
  searchBreadthFirst(links, links.exits, finish, -1, estimates);
  return estimates;
}

/**
 * Runs a best-first search, which always expands the frontier cell with the lowest priority value. `getPriority`
 * receives a cell's `distance` from the start and the `estimate` of its distance to the finish.
 */
export function searchBestFirst(
  input: SolverInput,
  getPriority: (distance: number, estimate: number) => number,
): SolverResult {
  const { links, start, finish, recorder } = input;
  const estimates = computeHeuristic(input);
  const distances = new Int32Array(estimates.length);
  const isVisited = new Uint8Array(estimates.length);
  const predecessors = new PredecessorMap(links, start);
  const frontier = new BucketQueue();
  let visitedCount = 0;
  frontier.push(start, getPriority(0, estimates[start]));
  while (!frontier.isEmpty) {
    const cell = frontier.pop();
    // Skip a stale entry: a cell is queued again when a shorter path to it is found.
    if (isVisited[cell]) continue;
    isVisited[cell] = 1;
    visitedCount++;
    const parentSide = predecessors.getParentSide(cell);
    if (cell === start) recorder?.('begin', cell, 0, 0, estimates[cell]);
    else if (recorder) {
      const parent = across(links, cell, parentSide);
      recorder('enter', parent, backSide(links, cell, parentSide), distances[cell], estimates[cell]);
    }
    if (cell === finish) break;
    for (let sides = links.exits[cell]; sides !== 0; sides &= sides - 1) {
      const side = getLowestSide(sides);
      const next = across(links, cell, side);
      if (isVisited[next] || (predecessors.has(next) && distances[next] <= distances[cell] + 1)) continue;
      predecessors.add(cell, side);
      distances[next] = distances[cell] + 1;
      recorder?.('frontier', next, 0, distances[next], estimates[next]);
      frontier.push(next, getPriority(distances[next], estimates[next]));
    }
  }
  return { route: predecessors.getRouteTo(finish), visited: visitedCount };
}
