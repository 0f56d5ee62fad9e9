// Checks whether text or tiles identify the maze under the rules of the format. If they do not, the writer draws the
// masked cells differently or adds a metadata comment. No check here calls recognition.

import { isStartAtFinish } from '../../analysis/marks.js';
import type { Maze, MazeWithoutCells } from '../../core/maze.js';
import { computeGridBounds } from '../../grids/box.js';
import { findDecoration } from '../../grids/decorations/registry.js';
import { EAST, NORTH, SOUTH, WEST } from '../../grids/tilings/square.js';
import { iterateCodedRows, NO_POST } from '../../render/tiles/coded-rows.js';
import { createSingleFloorRowSource, listRowEndpoints, type RowSource } from '../../render/tiles/row-source.js';
import type { EndpointName } from '../../render/tracers/markers.js';
import type { WriterInput } from '../writer-input.js';
import { inferMaskFromPosts } from './mask-rule.js';

/**
 * Returns the grid corners (0 top left, 1 top right, 2 bottom left, 3 bottom right) that need an isolated post. Without
 * one, fully masked-out rows and columns around the maze would be read as margin.
 */
export function listCornerPosts({ maze, grid }: WriterInput): number[] {
  if (!maze.mask || findDecoration(maze)) return [];
  const { x, y, width, height } = computeGridBounds(grid, maze.mask);
  const [left, top, right, bottom] = [x > 0, y > 0, x + width < grid.width, y + height < grid.height];
  return [top || left, top || right, bottom || left, bottom || right].flatMap((needsPost, corner) =>
    needsPost ? corner : [],
  );
}

/**
 * Returns the mask that a reader would infer from a drawing of `source`. `hasMarkers` is whether the drawing marks the
 * endpoints.
 */
function inferMaskFromRows(source: RowSource, hasMarkers: boolean): Uint8Array | undefined {
  const { width, height } = source;
  const cells = new Uint8Array(width * height);
  const missingPosts = new Uint8Array((width + 1) * (height + 1));
  for (const { codes, y, isBottomBorder } of iterateCodedRows(source)) {
    const [firstCell, firstPost] = [y * width, y * (width + 1)];
    for (let x = 0; x <= width; x++) missingPosts[firstPost + x] = (codes[x] & NO_POST) >> 8;
    for (let x = 0; y > 0 && x < width; x++) cells[firstCell - width + x] |= (codes[x] & NORTH) * SOUTH;
    for (let x = 0; !isBottomBorder && x < width; x++)
      cells[firstCell + x] = (codes[x] & (NORTH | WEST)) | (((codes[x + 1] & WEST) >> 3) * EAST);
  }
  return inferMaskFromPosts(
    { width, height, cells, missingPosts },
    hasMarkers ? source.endpoints.map(({ x, y }) => y * width + x) : [],
  );
}

/**
 * Returns the rows of `input` with `mask` applied. Labels are removed, so that the writer rejects them later under its
 * own format name.
 */
const createRowSource = (input: WriterInput, mask: Uint8Array | undefined): RowSource =>
  createSingleFloorRowSource(
    {
      ...input,
      maze: { ...input.maze, mask, labels: undefined },
      marks: { ...input.marks, solution: undefined },
    },
    'text',
  );

/** Returns whether a reader would infer the maze's actual mask if masked-out cells are drawn as floor. */
export function isMaskRecoverable(input: WriterInput, cornerPosts: readonly number[], hasMarkers: boolean): boolean {
  const { maze } = input;
  const { mask } = maze;
  if ((!mask && !maze.rooms) || findDecoration(maze)) return true;
  const inferredMask = inferMaskFromRows({ ...createRowSource(input, mask), cornerPosts }, hasMarkers);
  if (!inferredMask || !mask) return !inferredMask && !mask?.includes(0);
  for (let cell = 0; cell < inferredMask.length; cell++) if (inferredMask[cell] !== mask[cell]) return false;
  return true;
}

/**
 * Returns whether a reader can infer the cell size from `text` output. A masked maze with rooms could be read as fewer,
 * larger cells, unless it has both horizontal and vertical corridors.
 */
export function isCellSizeRecoverable({ cells, mask, rooms }: Maze): boolean {
  const hasCorridor = (walls: number): boolean => cells.some((sides) => sides !== 0 && (sides & walls) === 0);
  return !mask || !rooms || (hasCorridor(EAST | WEST) && hasCorridor(NORTH | SOUTH));
}

/** Returns whether no room would be misread as a hole in the mask if masked-out cells are not drawn as floor. */
export function areRoomsRecoverable(input: WriterInput, hasMarkers: boolean): boolean {
  const { mask, rooms } = input.maze;
  const inferredMask = rooms && inferMaskFromRows(createRowSource(input, undefined), hasMarkers);
  return !inferredMask?.some((maskValue, cell) => maskValue < (mask?.[cell] ?? 1));
}

type MarkedMazeInput = Pick<WriterInput, 'marks' | 'renderOptions'> & { readonly maze: MazeWithoutCells };

/**
 * Returns whether the start cannot be read back. If it is in the same cell as the finish, only a separate open gap
 * shows it.
 */
export function isStartHidden(
  { maze, marks, renderOptions }: MarkedMazeInput,
  closedGaps: readonly EndpointName[] = [],
): boolean {
  if (!isStartAtFinish(marks)) return false;
  const [start, finish] = listRowEndpoints(maze, marks, renderOptions.closed).map(({ gap }) => gap);
  return closedGaps.length > 0 || start === finish;
}

/**
 * Returns whether a reader could miss the mask in `blocks` output, where a grid without spaces is read as unmasked.
 * That happens if the solution covers every cell and all masked-out cells are at the ends of their rows.
 */
export function isBackgroundHidden({ maze: { grid, mask }, marks }: WriterInput): boolean {
  if (!mask?.includes(0) || !marks.solution) return false;
  let unvisitedCount = -marks.solution.length;
  for (let cell = 0; cell < mask.length; cell++) {
    if (mask[cell] > mask[cell - 1] && cell % grid.width > 0) return false;
    unvisitedCount += mask[cell];
  }
  return unvisitedCount <= 0;
}

/**
 * The maximum number of seam crossings that a reader could mistake for the entrance and the exit. Each crossing is
 * drawn as a pair of gaps in opposite borders.
 */
const MAX_AMBIGUOUS_CROSSINGS = 2;

/** Returns whether a reader could miss that the maze wraps. */
export function isSeamAmbiguous({ maze }: WriterInput): boolean {
  const { wrap, floors, width } = maze.grid;
  if (!wrap || floors) return false;
  let crossingCount = 0;
  for (let cell = 0; cell < maze.cells.length; cell += width) crossingCount += (maze.cells[cell] & WEST) >> 3;
  for (let cell = 0; cell < width; cell++) crossingCount += maze.cells[cell] & NORTH;
  return Boolean(maze.rooms) || crossingCount <= MAX_AMBIGUOUS_CROSSINGS;
}
