import type { Maze } from '../core/maze.js';
import { createRandom, nextIntegerBelow } from '../core/random/stream.js';
import { createMazeLinks, gridOf } from '../maze/accessors.js';
import { edgeOf } from '../maze/outer-edge.js';
import { getTextEndCells } from '../maze/text-cells.js';
import { type EndpointRule, type Endpoints, endpointRules } from './endpoints.js';
import { findOppositeEdgeCells } from './opposite-edge-cells.js';
import { solve } from './solve.js';

/**
 * Selects endpoints by `rule` for a maze that has no passages yet. Rules that normally search for a long route choose
 * among their candidate cells at random instead.
 */
export function planEndpoints(uncarvedMaze: Maze, rule: EndpointRule = 'opposite'): Endpoints {
  if (rule !== 'opposite' && rule !== 'longest' && rule !== 'center') return endpointRules[rule].suggest(uncarvedMaze);
  const random = createRandom(uncarvedMaze.seed ?? '', 'endpoints');
  const sampleCellExcluding = (excludedCell: number, cells: readonly number[]): number => {
    const candidates = cells.filter((cell) => cell !== excludedCell);
    return candidates.length > 0 ? candidates[nextIntegerBelow(random, candidates.length)] : excludedCell;
  };
  const { starts, finishes } = findOppositeEdgeCells(uncarvedMaze);
  const finish =
    rule === 'center' ? endpointRules.center.suggest(uncarvedMaze).finish : sampleCellExcluding(-1, finishes);
  return { start: sampleCellExcluding(finish, starts), finish };
}

/** A cell is far from another if their separation is at least this fraction of the greatest one. */
const MIN_SEPARATION_FRACTION = 0.6;

/**
 * Selects two edge cells that are far apart, in any direction, for a maze that has no passages yet. Text is always
 * solved in reading order, and floors from the first to the last.
 */
export function planVariedEndpoints(uncarvedMaze: Maze): Endpoints {
  const grid = gridOf(uncarvedMaze);
  if (grid.floor || getTextEndCells(uncarvedMaze)) return planEndpoints(uncarvedMaze);
  const random = createRandom(uncarvedMaze.seed ?? '', 'endpoints');
  const edgeCells = edgeOf(uncarvedMaze).getEndpointCandidates();
  const sampleCell = (cells: readonly number[]): number => cells[nextIntegerBelow(random, cells.length)];
  const sampleFarCell = (origin: number): number => {
    const maxSeparation = edgeCells.reduce((max, cell) => Math.max(max, grid.getSeparation(cell, origin)), 0);
    return sampleCell(
      edgeCells.filter((cell) => grid.getSeparation(cell, origin) >= MIN_SEPARATION_FRACTION * maxSeparation),
    );
  };
  // The first sample is discarded, so that in an elongated shape the start is also near an end.
  const start = sampleFarCell(sampleCell(edgeCells));
  return { start, finish: sampleFarCell(start) };
}

/** The approximate ratio of the length of a puzzle's route to the shortest possible length between its endpoints. */
const ROUTE_DETOUR_FACTOR = 1.5;
/** The limit on the total number of cells that the searches of all attempts may visit. */
const MAX_VISITED_CELLS = 2 ** 22;
const MAX_ATTEMPTS = 1000;

/**
 * Calls `sampleEndpoints` with different seeds until the endpoints are close enough for a puzzle route of at most
 * `maxLength` steps. Returns the closest pair if the attempt limit is reached.
 */
export function sampleEndpointsForLength(
  uncarvedMaze: Maze,
  minLength: number,
  maxLength: number,
  sampleEndpoints: (uncarvedMaze: Maze) => Endpoints,
): Endpoints {
  const openMaze = { ...uncarvedMaze, cells: createMazeLinks(uncarvedMaze).exits };
  const maxAttempts = Math.min(MAX_ATTEMPTS, MAX_VISITED_CELLS / uncarvedMaze.cells.length);
  let bestEndpoints = sampleEndpoints(uncarvedMaze);
  let minSteps = Number.POSITIVE_INFINITY;
  for (let attempt = 0; attempt < maxAttempts && ROUTE_DETOUR_FACTOR * minSteps > maxLength; attempt++) {
    const endpoints =
      attempt === 0 ? bestEndpoints : sampleEndpoints({ ...uncarvedMaze, seed: `${uncarvedMaze.seed} ${attempt}` });
    const steps = solve(openMaze, endpoints.start, endpoints.finish).length - 1;
    // On square and triangle grids, the lengths of all routes between two cells have the same parity. If an exact
    // length is requested, skip a pair with the wrong parity.
    if (minLength === maxLength && (maxLength - steps) % 2 !== 0) continue;
    if (steps < minSteps) [bestEndpoints, minSteps] = [endpoints, steps];
  }
  return bestEndpoints;
}
