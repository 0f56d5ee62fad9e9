// Places locked doors and their keys. Each door is on the route from start to finish and outside any room, so it splits
// the maze in two. The doors partition the maze into zones, and each zone contains the key to its exit door:
//
//     zone 0          zone 1        zone 2
//     S --+---- [1] ----+-- [2] ---- F
//         |             |
//         +-- key 1     +---- key 2
//
// Later stages may add loops only within a zone.

import { computeRouteBranches } from '../analysis/route-branches.js';
import { solve } from '../analysis/solve.js';
import type { GenerationRequest, GenerationResult, MazeBuilder, Transform } from '../core/algorithm.js';
import { SettingError } from '../core/errors.js';
import { across, getLowestSide, type Links, openWall } from '../core/links.js';
import type { Lock, Maze } from '../core/maze.js';
import { createIntegerSchema } from '../core/schema/factories.js';
import { isNonPlanarLink } from '../grids/decorations/nonplanar-links.js';
import { createMaskedLinks } from '../masks/apply.js';
import { gridOf } from '../maze/accessors.js';
import { createRoomMask, MAX_KEY_COUNT } from '../maze/game-features.js';
import { pinEndpoints, type RouteOptions, validateRouteOptions } from './route-options.js';
import { createEditStage, NO_TRANSFORM, type StageContext, type StageResult } from './stages.js';

export const keySettings = {
  /**
   * The number of locked doors on the solution, each with a key before it: an integer from 0 to 99.
   *
   * @defaultValue 0
   */
  keys: createIntegerSchema(0, MAX_KEY_COUNT, 0),
} as const;

/** A section of the route that has at least one dead end in its branches and ends at a valid door position. */
interface RouteSection {
  /** The route index of the section's last cell. The door is between that cell and the next. */
  readonly lastRouteIndex: number;
  /** The number of cells that are reachable from the start without passing the door. */
  readonly reachableCellCount: number;
  /** The index in `cellsByDepth` of the section's deepest dead end, which would hold the key. */
  readonly deepestDeadEnd: number;
}

function splitRouteIntoSections(
  maze: Maze,
  route: readonly number[],
  cellCounts: Int32Array,
  deepestDeadEnds: Int32Array,
): RouteSection[] {
  const grid = gridOf(maze);
  const isInRoom = maze.rooms ? createRoomMask(maze.rooms, maze.grid) : [];
  const sections: RouteSection[] = [];
  for (let routeIndex = 0, reachableCellCount = 0, deepestDeadEnd = 0; routeIndex < route.length - 1; routeIndex++) {
    reachableCellCount += cellCounts[routeIndex];
    deepestDeadEnd = Math.max(deepestDeadEnd, deepestDeadEnds[routeIndex]);
    // Rooms are never adjacent, so a step between two room cells is inside one room, where a door could be bypassed.
    if (deepestDeadEnd === 0 || (isInRoom[route[routeIndex]] && isInRoom[route[routeIndex + 1]])) continue;
    // A door on a seam or a stair would have no single position in the drawing.
    if (isNonPlanarLink(grid, route[routeIndex], route[routeIndex + 1])) continue;
    sections.push({ lastRouteIndex: routeIndex, reachableCellCount, deepestDeadEnd });
    deepestDeadEnd = 0;
  }
  return sections;
}

/** Doors that are closer together overlap when drawn. The limit is ignored if the route is too short for it. */
const MIN_STEPS_BETWEEN_DOORS = 3;

/**
 * Merges consecutive `sections` into `zoneCount` zones, so that they and the final zone, which contains the finish,
 * have similar cell counts.
 */
function mergeSectionsIntoZones(
  sections: readonly RouteSection[],
  zoneCount: number,
  cellCount: number,
): RouteSection[] {
  let sectionIndex = 0;
  return Array.from({ length: zoneCount }, (_, zone) => {
    const previousCellCount = sectionIndex > 0 ? sections[sectionIndex - 1].reachableCellCount : 0;
    const targetCellCount = previousCellCount + (cellCount - previousCellCount) / (zoneCount + 1 - zone);
    const getSizeError = (index: number): number => Math.abs(sections[index].reachableCellCount - targetCellCount);
    let { deepestDeadEnd } = sections[sectionIndex];
    const minRouteIndex = sectionIndex > 0 ? sections[sectionIndex - 1].lastRouteIndex + MIN_STEPS_BETWEEN_DOORS : 0;
    const shouldExtendZone = (index: number): boolean =>
      sections[index].lastRouteIndex < minRouteIndex || getSizeError(index + 1) < getSizeError(index);
    while (sectionIndex + zoneCount - zone < sections.length && shouldExtendZone(sectionIndex))
      deepestDeadEnd = Math.max(deepestDeadEnd, sections[++sectionIndex].deepestDeadEnd);
    return { ...sections[sectionIndex++], deepestDeadEnd };
  });
}

/**
 * Returns the walls that later stages must not open, as side bits per cell: those between zones and those around each
 * key.
 */
function sealZones(links: Links, cells: Uint8Array, getZone: (cell: number) => number, locks: Lock[]): Uint8Array {
  const sealed = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    for (let walls = links.exits[cell] & ~cells[cell]; walls !== 0; walls &= walls - 1) {
      if (getZone(cell) !== getZone(across(links, cell, getLowestSide(walls)))) sealed[cell] |= walls & -walls;
    }
  }
  for (const { key } of locks) {
    for (let walls = links.exits[key] & ~cells[key]; walls !== 0; walls &= walls - 1)
      openWall(links, sealed, key, getLowestSide(walls));
  }
  return sealed;
}

/** Places `keyCount` doors and their keys. Also seals the walls between zones if a later stage may open walls. */
function placeLocks(keyCount: number, context: StageContext, maze: Maze, request: GenerationRequest): StageResult {
  const { start, finish, settings } = pinEndpoints(maze, request);
  const links = createMaskedLinks(context);
  const route = solve(maze, start, finish);
  const [routeIndexes, cellsByDepth, cellCounts, deepestDeadEnds] = computeRouteBranches(links, context.cells, route);
  const sections = splitRouteIntoSections(maze, route, cellCounts, deepestDeadEnds);
  if (sections.length < keyCount) {
    const value = keyCount;
    const maxKeyCount = sections.length;
    const reason = `must be at most ${maxKeyCount} for this maze's route, got ${value}; use fewer keys or a larger size`;
    throw new SettingError('too-many-for-maze', 'keys', reason, { value, most: maxKeyCount });
  }
  const zones = mergeSectionsIntoZones(sections, keyCount, context.cellsInMaze);
  const locks = zones.map(
    ({ lastRouteIndex, deepestDeadEnd }): Lock => ({
      key: cellsByDepth[deepestDeadEnd],
      door: [route[lastRouteIndex], route[lastRouteIndex + 1]],
    }),
  );
  if (!request.settings?.braid && !request.settings?.percolation && !request.hasCustomEdits) return { settings, locks };
  const zoneByRouteIndex = new Uint8Array(route.length);
  for (const [zone, { lastRouteIndex }] of zones.entries()) zoneByRouteIndex.fill(zone + 1, lastRouteIndex + 1);
  return {
    settings,
    locks,
    sealed: sealZones(links, context.cells, (cell) => zoneByRouteIndex[routeIndexes[cell]], locks),
  };
}

/** A maze that is too small for its keys is regenerated until this many cells have been generated in total. */
const MAX_RETRY_CELLS = 2 ** 18;
/** The maximum number of attempts to generate a maze in which all keys fit. */
const MAX_ATTEMPTS = 100;

/** Returns the first generated maze in which all keys can be placed. Only that attempt is reported to the recorder. */
function retryUntilKeysFit(request: GenerationRequest, buildAttempt: MazeBuilder): GenerationResult {
  const { grid, recorder } = request;
  const cellCount = grid.mask?.reduce((sum, value) => sum + value, 0) ?? grid.cellCount;
  let closestError: SettingError | undefined;
  for (let attempt = 0; attempt < Math.min(MAX_ATTEMPTS, MAX_RETRY_CELLS / cellCount); attempt++) {
    const stream = attempt === 0 ? request.stream : `${request.stream} attempt ${attempt}`;
    try {
      const result = buildAttempt({ ...request, stream, recorder: undefined });
      return recorder ? buildAttempt({ ...request, stream }) : result;
    } catch (error) {
      if (!(error instanceof SettingError) || error.setting !== 'keys') throw error;
      if (!closestError || error.details.most > closestError.details.most) closestError = error;
    }
  }
  throw closestError;
}

/**
 * Creates a transform that places locked doors on the solution, each with a key that is reachable before it.
 *
 * @param count - The number of keys, an integer from 0 to 99.
 * @param routeOptions - The endpoints of the solution. Defaults to those of the default endpoint rule.
 * @returns A transform for `createMaze`.
 * @throws SettingError if an argument is invalid. `createMaze` throws `too-many-for-maze` if the keys do not fit.
 */
export function keys(count: number, routeOptions: RouteOptions = {}): Transform {
  const { settings } = validateRouteOptions(keySettings, { ...routeOptions, keys: count ?? null });
  if (!count) return NO_TRANSFORM;
  const stage = createEditStage('keys', settings, (...editArgs) => placeLocks(count, ...editArgs), 'a maze with keys');
  return {
    ...stage,
    run: (request, buildInput) => retryUntilKeysFit(request, (attemptRequest) => stage.run(attemptRequest, buildInput)),
  };
}
