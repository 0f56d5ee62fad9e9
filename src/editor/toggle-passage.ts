import { markMaze } from '../analysis/marks.js';
import { solve } from '../analysis/solve.js';
import { analyzeConnectivity } from '../analysis/verify.js';
import { MazeError } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import { across, getLowestSide } from '../core/links.js';
import type { Maze } from '../core/maze.js';
import { createFlagSchema } from '../core/schema/factories.js';
import { assertKnownOptions, validateOptionValue } from '../core/schema/setting.js';
import { findSideToward } from '../core/topology.js';
import { createMazeLinks, type Endpoint, getMaskBytes } from '../maze/accessors.js';
import { getCachedGrid, isWallOpen, resolveWall } from '../maze/adjacency.js';
import { assertClosable, closePassage, findPassageOwner, openPassage } from '../maze/editing.js';
import { hasLocks } from '../maze/game-features.js';
import { applyEdit } from './apply-edit.js';
import { findUnreachableCells, type Passage } from './find-defects.js';

/** The options of `togglePassage`. */
export interface TogglePassageOptions {
  /**
   * Whether to change a second wall where that prevents a new loop or a new unreachable region.
   *
   * @defaultValue true
   */
  readonly keepPerfect?: boolean;
}

/** The walls that `togglePassage` changed, each as its two cell indexes. Each list has at most one entry. */
export interface PassageChanges {
  /** The walls that became passages. */
  readonly opened: [number, number][];
  /** The passages that became walls. */
  readonly closed: [number, number][];
}

/** In a maze with locks, each candidate costs a pass over all cells, so only the nearest ones are tested. */
const MAX_TESTED_CANDIDATES = 64;

/** Returns a maze with only the walls of `maze`, whose `cells` can be edited freely. */
function copyWalls(maze: Maze): Maze {
  return { grid: maze.grid, crossings: maze.crossings, mask: getMaskBytes(maze), cells: Uint8Array.from(maze.cells) };
}

function throwCannotToggle([cellA, cellB]: Passage, isOpening: boolean, reason: string, field: string): never {
  const action = isOpening ? 'open the wall' : 'close the passage';
  const message = `cannot ${action} between cells ${cellA} and ${cellB} with keepPerfect: ${reason}`;
  throw new MazeError('passage-required', message, { cellA, cellB, field });
}

/** Returns the passages that could be closed to break the loop that opening `wall` creates, if it creates one. */
function listLoopPassages(maze: Maze, wall: Passage): Passage[] {
  const route = solve(copyWalls(maze), ...wall);
  const passages = route.slice(1).map((cell, index): Passage => [route[index], cell]);
  const closablePassages = passages.filter((passage) => !findPassageOwner(maze, ...passage));
  if (passages.length === 0 || closablePassages.length > 0) return closablePassages;
  const { field } = findPassageOwner(maze, ...passages[0]) as { field: string };
  return throwCannotToggle(wall, true, `maze.${field} requires the passages of the resulting loop`, field);
}

/** Returns the other walls between the two regions that closing `wall` has separated in `editedMaze`, if it has. */
function listReconnectingWalls(editedMaze: Maze, wall: Passage): Passage[] {
  const { regionSets } = analyzeConnectivity(editedMaze);
  const [regionA, regionB] = wall.map((cell) => regionSets.find(cell));
  if (regionA === regionB) return [];
  const links = createMazeLinks(editedMaze);
  const walls: Passage[] = [];
  for (let cell = 0; cell < links.exits.length; cell++) {
    if (regionSets.find(cell) !== regionA) continue;
    for (let sides = links.exits[cell] & ~editedMaze.cells[cell]; sides !== 0; sides &= sides - 1) {
      const neighbour = across(links, cell, getLowestSide(sides));
      if (regionSets.find(neighbour) === regionB && (cell !== wall[0] || neighbour !== wall[1]))
        walls.push([cell, neighbour]);
    }
  }
  if (walls.length > 0) return walls;
  // In an unfinished maze, the two regions can still be joined later through a third one.
  const openMaze = { ...editedMaze, cells: links.exits };
  closePassage(openMaze, ...wall);
  if (solve(openMaze, ...wall).length > 0) return [];
  return throwCannotToggle(wall, false, 'the grid has no other connection between them', 'grid');
}

/** Sorts `candidates` by their distance from `wall`, and then by cell index. Stairs come last. */
function sortByDistance(grid: Grid, wall: Passage, candidates: Passage[]): Passage[] {
  const getDistance = (cell: number): number => grid.getSeparation(cell, wall[0]) + grid.getSeparation(cell, wall[1]);
  return candidates
    .map(([cell, other]) => ({
      passage: (cell < other ? [cell, other] : [other, cell]) as Passage,
      isStair: Number(grid.sideKind?.(cell, findSideToward(grid, cell, other)) === 'stair'),
      distance: getDistance(cell) + getDistance(other),
    }))
    .sort(
      (a, b) =>
        a.isStair - b.isStair || a.distance - b.distance || a.passage[0] - b.passage[0] || a.passage[1] - b.passage[1],
    )
    .map(({ passage }) => passage);
}

/** Returns the wall whose change compensates for toggling `wall`, or undefined if none is needed. */
function findCompensatingWall(maze: Maze, editedMaze: Maze, wall: Passage, isOpening: boolean): Passage | undefined {
  const candidates = sortByDistance(
    getCachedGrid(maze),
    wall,
    isOpening ? listLoopPassages(maze, wall) : listReconnectingWalls(editedMaze, wall),
  );
  if (!hasLocks(maze) || candidates.length === 0) return candidates[0];
  const { start } = markMaze({ ...maze, solution: undefined }, { endpoints: true });
  const countUnreachable = (walls: Maze): number => findUnreachableCells({ ...walls, locks: maze.locks }, start).length;
  const unreachableCount = countUnreachable(copyWalls(maze));
  const keepsKeysReachable = (candidate: Passage): boolean => {
    const trialMaze = copyWalls(editedMaze);
    (isOpening ? closePassage : openPassage)(trialMaze, ...candidate);
    return countUnreachable(trialMaze) <= unreachableCount;
  };
  return (
    candidates.slice(0, MAX_TESTED_CANDIDATES).find(keepsKeysReachable) ??
    throwCannotToggle(wall, isOpening, 'a key of maze.locks would be unreachable', 'locks')
  );
}

/**
 * Opens the wall between two adjacent cells if it is closed, and closes it otherwise. By default, a perfect maze stays
 * perfect: opening also closes the nearest passage on the resulting loop, and closing also opens the nearest wall that
 * reconnects the two regions. The maze loses its `algorithm`, `seed`, `solution` and generation `settings`, and its
 * `labels` if they no longer match the solution.
 *
 * @param maze - The maze to modify in place. It is unchanged if an error is thrown.
 * @param cellA - A cell index, `[x, y]` or `[x, y, floor]`.
 * @param cellB - A cell that is adjacent to `cellA`, also across a seam, a stair or a tunnel.
 * @param options - Whether to keep the maze perfect.
 * @returns The changed walls, including the requested one as `[cellA, cellB]`.
 * @throws MazeError `passage-required` if a door, a room or `keepPerfect` prevents the change.
 * @throws MazeError `not-adjacent`; SettingError `outside-maze` or `not-a-cell` for a cell that the maze lacks.
 */
export function togglePassage(
  maze: Maze,
  cellA: Endpoint,
  cellB: Endpoint,
  options: TogglePassageOptions = {},
): PassageChanges {
  assertKnownOptions({ keepPerfect: true }, options);
  const keepsPerfect = validateOptionValue('keepPerfect', createFlagSchema(), options.keepPerfect ?? true);
  const sharedWall = resolveWall(maze, cellA, cellB);
  const wall: Passage = [sharedWall.cellA, sharedWall.cellB];
  const isOpening = !isWallOpen(maze, sharedWall);
  if (!isOpening) assertClosable(maze, sharedWall);
  const editedMaze = copyWalls(maze);
  (isOpening ? openPassage : closePassage)(editedMaze, ...wall);
  const otherWall = keepsPerfect ? findCompensatingWall(maze, editedMaze, wall, isOpening) : undefined;
  if (otherWall) (isOpening ? closePassage : openPassage)(editedMaze, ...otherWall);
  applyEdit(maze, editedMaze.cells);
  const otherWalls = otherWall ? [otherWall] : [];
  return isOpening ? { opened: [wall], closed: otherWalls } : { opened: otherWalls, closed: [wall] };
}
