import { backtracker } from '../algorithms/backtracker.js';
import { listWallsByWeight } from '../algorithms/internal/wall-order.js';
import { deadEnds } from '../analysis/dead-ends.js';
import { withAllDoorsClosed } from '../analysis/locks.js';
import { analyzeConnectivity } from '../analysis/verify.js';
import { createMaze } from '../core/create-maze.js';
import { throwInvalidArgument } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import { across, closeWall, openWall } from '../core/links.js';
import type { Maze } from '../core/maze.js';
import { drawSeed, seedSetting } from '../core/random/seed.js';
import { createRandom } from '../core/random/stream.js';
import { assertKnownOptions, validateOptionValue } from '../core/schema/setting.js';
import { createMaskedLinks, withMask } from '../masks/apply.js';
import { type Endpoint, normalizeMaze } from '../maze/accessors.js';
import { getCachedGrid, resolveCell } from '../maze/adjacency.js';
import { findPassageOwner } from '../maze/editing.js';
import { hasLocks } from '../maze/game-features.js';
import { countMazeCells } from '../puzzle/selection.js';
import { applyEdit } from './apply-edit.js';

/** The options of `regenerateArea`. */
export interface RegenerateAreaOptions {
  /**
   * A number, or text of 1 to 1000 characters. The same maze, area and seed give the same result.
   *
   * @defaultValue A random seed.
   */
  readonly seed?: string | number;
}

/** Below this fraction of dead ends, a maze has long corridors. The backtracker makes 10%, and Kruskal's algorithm 31%. */
const MAX_CORRIDOR_DEAD_END_FRACTION = 0.2;

/** Returns one byte per cell, which is 1 for each of `cells`. */
function createAreaMask(maze: Maze, grid: Grid, cells: Iterable<Endpoint>): Uint8Array {
  if (typeof cells !== 'object' || !cells?.[Symbol.iterator])
    throwInvalidArgument('cells', 'an iterable of cell indexes or positions', cells);
  const areaMask = new Uint8Array(grid.cellCount);
  let index = 0;
  for (const cell of cells) areaMask[resolveCell(maze, grid, `cells[${index++}]`, cell)] = 1;
  return areaMask;
}

function hasLongCorridors(maze: Maze): boolean {
  const cellCount = countMazeCells({ mask: maze.mask, cellCount: maze.cells.length });
  return deadEnds(maze).length < MAX_CORRIDOR_DEAD_END_FRACTION * cellCount;
}

/**
 * Generates the walls inside an area again, with long corridors if the maze has them. The result has no loop through a
 * regenerated wall, so a perfect maze stays perfect. Doors, rooms, crossings and stairs are unchanged, and every key
 * stays on its side of each door. The other fields change as with `togglePassage`.
 *
 * @param maze - The source maze. It is not modified.
 * @param cells - The cells of the area, as indexes or positions. Only a wall between two of them can change.
 * @param options - The seed.
 * @returns A new maze.
 * @throws SettingError `outside-maze` or `not-a-cell` for a cell that the maze lacks.
 */
export function regenerateArea(maze: Maze, cells: Iterable<Endpoint>, options: RegenerateAreaOptions = {}): Maze {
  assertKnownOptions({ seed: true }, options);
  const seed = validateOptionValue('seed', seedSetting, options.seed) ?? drawSeed();
  const source = normalizeMaze(maze);
  const grid = getCachedGrid(source);
  const areaMask = createAreaMask(source, grid, cells);
  const links = createMaskedLinks({ grid, mask: areaMask });
  const getNeighbour = (wall: number): number => across(links, wall >> 3, wall & 7);
  const crossings = new Set(source.crossings);
  // A wall is encoded as `8 * cell + side`.
  const walls = listWallsByWeight(links, createRandom(seed, 'area')).filter((wall) => {
    const [cell, neighbour] = [wall >> 3, getNeighbour(wall)];
    const kind = grid.sideKind?.(cell, wall & 7);
    const isFixed = kind === 'stair' || kind === 'tunnel' || crossings.has(cell) || crossings.has(neighbour);
    return !isFixed && !findPassageOwner(source, cell, neighbour);
  });
  const result = { ...source, cells: source.cells.slice() };
  if (walls.length === 0) return result;

  const editedCells = source.cells.slice();
  for (const wall of walls) closeWall(links, editedCells, wall >> 3, wall & 7);
  const { regionSets } = analyzeConnectivity({ ...source, cells: editedCells });
  const zoneSets = hasLocks(source) ? analyzeConnectivity(withAllDoorsClosed(source)).regionSets : undefined;
  const zoneWalls = walls.filter((wall) => zoneSets?.find(wall >> 3) === zoneSets?.find(getNeighbour(wall)));
  const corridorCells = hasLongCorridors(source)
    ? createMaze({ grid: withMask(grid, areaMask, undefined), algorithm: backtracker, seed }).cells
    : undefined;
  const corridorWalls = corridorCells ? zoneWalls.filter((wall) => (corridorCells[wall >> 3] >> (wall & 7)) & 1) : [];
  // Kruskal's algorithm, starting from the regions that the unchanged passages form. A wall between two zones (the
  // regions that doors separate) comes last, so it opens only if the source maze is disconnected.
  for (const candidates of [corridorWalls, zoneWalls, walls]) {
    for (const wall of candidates)
      if (regionSets.unite(wall >> 3, getNeighbour(wall))) openWall(links, editedCells, wall >> 3, wall & 7);
  }
  if (editedCells.some((sides, cell) => sides !== source.cells[cell])) applyEdit(result, editedCells);
  return result;
}
