import { createBandShuffler, getCellsPerBand } from '../algorithms/internal/wall-order.js';
import type { GenerationRequest, GenerationResult, MazeBuilder } from '../core/algorithm.js';
import { createGenerationContext } from '../core/create-maze.js';
import { across, closeWall, getLowestSide, openWall } from '../core/links.js';
import { UnionFind } from '../core/structures/union-find.js';
import { createMaskedLinks } from '../masks/apply.js';
import type { StageContext, StageName, StageResult } from './stages.js';

/**
 * Opens `plannedPassages` in a perfect maze, then removes the resulting loops with Kruskal's algorithm. Only loops that
 * consist of planned passages remain, such as those inside a room. The walls in `context.sealed` are closed, and other
 * walls are opened to reconnect the maze.
 */
export function mergePlannedPassages(context: StageContext, plannedPassages: Uint8Array): void {
  const { cells, random, recorder, sealed } = context;
  const links = createMaskedLinks(context);
  const regionSets = new UnionFind(cells.length);
  let remainingUnions = context.cellsInMaze - 1;
  for (let cell = 0; cell < cells.length; cell++) {
    for (let sides = plannedPassages[cell]; sides !== 0; sides &= sides - 1) {
      const side = getLowestSide(sides);
      if (((cells[cell] >> side) & 1) === 0) recorder?.('open', cell, side);
      if (regionSets.unite(cell, openWall(links, cells, cell, side))) remainingUnions--;
    }
  }

  // Visit the unplanned passages in random order, so that the one closed to break a loop may be anywhere on that loop.
  const cellsPerBand = getCellsPerBand(links);
  const shuffleBand = createBandShuffler(links, random);
  const closedWalls = new Int32Array(sealed ? cells.length * links.ownSides.length : 0);
  let closedWallCount = 0;
  for (let bandStart = 0; bandStart < cells.length; bandStart += cellsPerBand) {
    const walls = shuffleBand(bandStart);
    for (let index = 0; index < walls.length; index++) {
      const cell = walls[index] >> 3;
      const side = walls[index] & 7;
      if (((cells[cell] & ~plannedPassages[cell]) >> side) & 1) {
        const isSealed = sealed !== undefined && ((sealed[cell] >> side) & 1) === 1;
        if (!isSealed && regionSets.unite(cell, across(links, cell, side))) {
          remainingUnions--;
          continue;
        }
        closeWall(links, cells, cell, side);
        recorder?.('close', cell, side);
      }
      if (sealed !== undefined) closedWalls[closedWallCount++] = walls[index];
    }
  }

  // Reconnect the maze through unsealed walls first. The second pass opens a sealed wall only if a region has no other
  // access, such as cells enclosed by a room and the edge of the mask.
  for (const excludedWalls of [sealed, undefined]) {
    for (let index = 0; index < closedWallCount && remainingUnions > 0; index++) {
      const cell = closedWalls[index] >> 3;
      const side = closedWalls[index] & 7;
      if (excludedWalls !== undefined && (excludedWalls[cell] >> side) & 1) continue;
      if (!regionSets.unite(cell, across(links, cell, side))) continue;
      openWall(links, cells, cell, side);
      recorder?.('open', cell, side);
      remainingUnions--;
    }
  }
}

/** The name of the random stream of `mergePlannedPassages`. Changing it changes the maze of a seed. */
const MERGE_STREAM = 'fit';

/**
 * Runs `planPassages`, which opens some passages, and then the algorithm through `buildInput`.
 *
 * @param hasLoops - Whether the plan has loops or sealed walls. No algorithm can start from those, so the planned
 *   passages are merged into its maze afterwards. The same applies to every algorithm without `keepsPassages`.
 */
export function applyPlan(
  name: StageName,
  planPassages: (context: StageContext) => StageResult | undefined,
  hasLoops: boolean,
  request: GenerationRequest,
  buildInput: MazeBuilder,
): GenerationResult {
  const isMergedAfterward = hasLoops || !request.algorithm.description.keepsPassages;
  const plannedPassages = new Uint8Array(request.grid.cellCount);
  // If the passages are merged afterwards, `mergePlannedPassages` reports their events, so disable `recorder` here.
  const planRequest = isMergedAfterward ? { ...request, recorder: undefined } : request;
  const { sealed, ...fields } =
    planPassages(createGenerationContext(planRequest, plannedPassages, `${name} ${request.stream}`)) ?? {};
  const { maze, stream } = buildInput(isMergedAfterward ? request : { ...request, cells: plannedPassages });
  if (isMergedAfterward)
    mergePlannedPassages(
      { ...createGenerationContext(request, maze.cells, `${MERGE_STREAM} ${stream}`), sealed },
      plannedPassages,
    );
  return { maze: { ...maze, ...fields }, stream };
}
