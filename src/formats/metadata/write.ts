// Formats the metadata comment of an image or a tile map, which stores what a reader cannot infer from pixels or tiles.

import type { Marks } from '../../analysis/marks.js';
import { isStartAtFinish } from '../../analysis/marks.js';
import type { MazeWithoutCells } from '../../core/maze.js';
import { findDecoration } from '../../grids/decorations/registry.js';
import { hasTiles } from '../../grids/size.js';
import { hasLocks, isEnclosed } from '../../maze/game-features.js';
import { getColorLuma, isCssColor, TRANSPARENT } from '../../render/color.js';
import type { Layout } from '../../render/layout.js';
import type { RenderOptions } from '../../render/options.js';
import * as metadataComments from './comments.js';

/** If the shorter side has at most this many cells, light walls could be misread as the passages of another maze. */
const MAX_AMBIGUOUS_SIDE = 6;
/** If the shorter side has at most this many cells, the solution in a 1-bit image could be misread as a wall. */
const MAX_MONOCHROME_SOLUTION_SIDE = 10;

/** In a passage of at most this many pixels, a marker is hard to detect. */
const MAX_NARROW_PASSAGE = 2;

/** Returns whether the walls are lighter than the background, or undefined if a CSS color makes that unknown. */
function hasLightWalls({ wallColor, background }: RenderOptions): boolean | undefined {
  if (isCssColor(wallColor) || isCssColor(background)) return undefined;
  return ![wallColor, background].includes(TRANSPARENT) && getColorLuma(wallColor) > getColorLuma(background);
}

/** Run-length encodes the mask. The runs alternate between excluded and included cells, starting with excluded ones. */
function encodeMaskRuns({ grid: { width, height }, mask }: MazeWithoutCells): number[] {
  const runs = mask ? [] : [0, width * height];
  for (let cell = 0; mask && cell < mask.length; cell += runs[runs.length - 1]) {
    const end = mask.indexOf(1 - (runs.length % 2), cell);
    runs.push((end < 0 ? mask.length : end) - cell);
  }
  return runs;
}

/**
 * Formats the layout, the endpoints and the mask. Walls are omitted: the reader takes them from the drawing, and checks
 * these fields against it.
 */
function formatDrawingMetadata(
  maze: MazeWithoutCells,
  { passage, wall, margin }: Layout,
  { marks, isShaded }: MetadataInput,
): string {
  const { width, height } = maze.grid;
  const fields = Object.entries({ width, height, passage, wall, margin, start: marks.start, finish: marks.finish });
  return `${metadataComments.DRAWING_PREFIX} ${[
    ...fields.flatMap(([name, value]) => (value === undefined ? [] : `${name} ${Number(value.toFixed(5))}`)),
    ...(marks.solution ? ['solution'] : []),
    ...(isShaded ? ['shaded'] : []),
    `runs ${encodeMaskRuns(maze).join(' ')}`,
  ].join(', ')};`;
}

interface MetadataInput {
  readonly marks: Marks;
  /** If undefined, the drawing metadata is omitted. */
  readonly layout?: Layout;
  readonly isShaded?: boolean;
}

/** Returns the metadata comment for a maze's file, or an empty string if the file needs none. */
export function formatMetadata(maze: MazeWithoutCells, input: MetadataInput): string {
  const featureComments = [
    hasLocks(maze) && metadataComments.LOCKED,
    findDecoration(maze) && metadataComments.DECORATED,
    maze.grid.graph && metadataComments.GRAPH,
  ].filter(Boolean);
  if (featureComments.length > 0 || !input.layout || !hasTiles(maze.grid)) return featureComments.join('; ');
  return formatDrawingMetadata(maze, input.layout, input);
}

/** Returns whether a reader could misread an image of `maze` in any colors. */
function hasAmbiguousLayout(maze: MazeWithoutCells, marks: Marks): boolean {
  const { grid, settings } = maze;
  const hasOpenAreas = maze.rooms || settings?.percolation || settings?.braid;
  const hasUnclearMarkers = marks.start !== undefined && Math.min(grid.width, grid.height) === 1;
  return Boolean(hasUnclearMarkers || maze.mask || hasOpenAreas || isEnclosed(maze) || isStartAtFinish(marks));
}

/**
 * Returns the metadata comment for a color image. It includes the drawing metadata only if the pixels are ambiguous, so
 * it is usually empty for a perfect rectangular maze.
 */
export function formatImageMetadata(
  maze: MazeWithoutCells,
  layout: Layout,
  marks: Marks,
  renderOptions: RenderOptions,
): string {
  const hasAmbiguousLightWalls =
    Math.min(maze.grid.width, maze.grid.height) <= MAX_AMBIGUOUS_SIDE && hasLightWalls(renderOptions);
  const hasSmallMarkers = marks.start !== undefined && layout.passage <= MAX_NARROW_PASSAGE;
  const isAmbiguous = hasSmallMarkers || hasAmbiguousLightWalls !== false || hasAmbiguousLayout(maze, marks);
  const isShaded = renderOptions.heat || renderOptions.floorColor !== TRANSPARENT;
  const metadata = formatMetadata(maze, { marks, isShaded, layout: isAmbiguous ? layout : undefined });
  return [hasAmbiguousLightWalls && metadataComments.LIGHT_WALLS, metadata].filter(Boolean).join('; ');
}

/**
 * Like `formatImageMetadata`, for black walls on a white floor. `isBackward` is whether a reader would swap the start
 * and the finish if it inferred them from the gaps.
 */
export function formatMonochromeMetadata(
  maze: MazeWithoutCells,
  layout: Layout,
  marks: Marks,
  isBackward = false,
): string {
  // In a small 1-bit image, the solution is as prominent as the walls.
  const hasProminentSolution =
    marks.solution && Math.min(maze.grid.width, maze.grid.height) <= MAX_MONOCHROME_SOLUTION_SIDE;
  const isAmbiguous = hasProminentSolution || isBackward || hasAmbiguousLayout(maze, marks);
  return formatMetadata(maze, { marks, layout: isAmbiguous ? layout : undefined });
}
