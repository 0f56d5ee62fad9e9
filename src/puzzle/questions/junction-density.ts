// Rearranges the wrong branches by local search, so that neither the density of their questions nor a one-cell dead end
// reveals the solution.

import { across, closeWall, countSides, openWall } from '../../core/links.js';
import type { Maze } from '../../core/maze.js';
import { createRandom, nextIntegerBelow } from '../../core/random/stream.js';
import { createMazeLinks } from '../../maze/accessors.js';
import { listRouteBranches, listSides } from '../labels/forks.js';
import { countForks } from './junctions.js';

const MOVES_PER_CELL = 150;
const MAX_MOVE_COUNT = 300_000;

/** A move reverses at most this many parent links. */
const MAX_REVERSED_LINKS = 4;

// The costs of a junction's defects, and of each junction above or below the target count.
const DEAD_END_COST = 5;
// Adjacent junctions shrink the font of all questions, so no move may add one.
const ADJACENT_JUNCTION_COST = 100;
const EXTRA_BRANCH_COST = 8;
const COUNT_ERROR_COST = 3;

/** The first moves are accepted up to this cost increase. The threshold falls linearly to 0. */
const INITIAL_THRESHOLD = 5;

const NO_PARENT = -1;

/** Returns a perfect maze with the same `route` and forks, whose other cells fork about as often as `route`. */
export function matchJunctionDensity(maze: Maze, route: readonly number[], seed: string): Maze {
  const links = createMazeLinks(maze);
  const random = createRandom(seed, 'junctions');
  const cells = maze.cells.slice();
  const listConnected = (cell: number): number[] => listSides(cells[cell]).map((side) => across(links, cell, side));
  const isJunction = (cell: number): boolean => countSides(cells[cell]) > 2;

  // Per cell off the route: its neighbour toward the route.
  const parents = new Int32Array(cells.length).fill(NO_PARENT);
  const branchCells = listRouteBranches(maze, links, route).map(({ cell, routeIndex }) => {
    parents[cell] = route[routeIndex];
    return cell;
  });
  for (const cell of branchCells) {
    for (const child of listConnected(cell)) {
      if (child === parents[cell]) continue;
      parents[child] = cell;
      branchCells.push(child);
    }
  }
  const isOffRoute = (cell: number): boolean => parents[cell] !== NO_PARENT;

  /** Returns the cost of the passage between `cell` and its parent, and of any third branch at `cell`. */
  function getCellCost(cell: number): number {
    if (!isOffRoute(cell)) return 0;
    const sideCount = countSides(cells[cell]);
    const passageCost = sideCount === 1 ? DEAD_END_COST : sideCount > 2 ? ADJACENT_JUNCTION_COST : 0;
    return (isJunction(parents[cell]) ? passageCost : 0) + EXTRA_BRANCH_COST * Math.max(0, sideCount - 3);
  }
  const getCost = (area: Iterable<number>): number => [...area].reduce((sum, cell) => sum + getCellCost(cell), 0);
  const countJunctions = (area: Iterable<number>): number => [...area].filter(isJunction).length;

  /** Attaches `chain[0]` to `parent` and detaches the last cell of `chain`, whose other cells are its descendants. */
  function reattachBranch(chain: readonly number[], parent: number): void {
    const getSide = (cell: number, other: number): number =>
      listSides(links.exits[cell]).find((side) => across(links, cell, side) === other) as number;
    const root = chain[chain.length - 1];
    for (const side of listSides(cells[root]))
      if (across(links, root, side) === parents[root]) closeWall(links, cells, root, side);
    openWall(links, cells, chain[0], getSide(chain[0], parent));
    for (const [index, cell] of chain.entries()) parents[cell] = chain[index - 1] ?? parent;
  }

  let countError = countJunctions(branchCells) - (countForks(maze, route) / route.length) * branchCells.length;
  const moveCount = Math.min(MAX_MOVE_COUNT, MOVES_PER_CELL * branchCells.length);
  for (let moveIndex = 0; moveIndex < moveCount; moveIndex++) {
    const cell = branchCells[nextIntegerBelow(random, branchCells.length)];
    const closedSides = listSides(links.exits[cell] & ~cells[cell]);
    if (closedSides.length === 0) continue;
    const newParent = across(links, cell, closedSides[nextIntegerBelow(random, closedSides.length)]);
    const chain = [cell];
    for (let count = nextIntegerBelow(random, MAX_REVERSED_LINKS + 1); count > 0 && isOffRoute(chain[0]); count--)
      chain.unshift(parents[chain[0]]);
    const [root] = chain;
    const oldParent = parents[root];
    if (!isOffRoute(newParent) || !isOffRoute(root) || !isOffRoute(oldParent)) continue;
    let ancestor = newParent;
    while (ancestor !== root && isOffRoute(ancestor)) ancestor = parents[ancestor];
    // Attaching a subtree to one of its own cells would disconnect it.
    if (ancestor === root) continue;

    const area = new Set([...chain, oldParent, newParent].flatMap((other) => [other, ...listConnected(other)]));
    const oldCost = getCost(area) + COUNT_ERROR_COST * Math.abs(countError);
    const oldJunctionCount = countJunctions(area);
    reattachBranch([...chain].reverse(), newParent);
    const newCountError = countError + countJunctions(area) - oldJunctionCount;
    const costIncrease = getCost(area) + COUNT_ERROR_COST * Math.abs(newCountError) - oldCost;
    if (costIncrease <= INITIAL_THRESHOLD * (1 - moveIndex / moveCount)) countError = newCountError;
    else reattachBranch(chain, oldParent);
  }
  return { ...maze, cells };
}
