// Converts a span in square cells to the size of a maze with any grid and mask.

import type { Point } from '../../../core/topology.js';
import type { Box } from '../../../grids/box.js';
import { type GridName, grids } from '../../../grids/registry.js';
import { createGrid, type GridSize } from '../../../grids/size.js';
import type { MaskSource } from '../../../masks/mask-options.js';
import { silhouettes } from '../../../masks/silhouettes.js';
import type { StyleName } from '../../../render/options.js';

/** Minimum length of the shorter side of a size that is derived from an age, in square cells. */
const MIN_SPAN_WITH_AGE = 5;

/** Minimum width of a masked maze, in square cells. A narrower shape is not recognizable. */
const MIN_SHAPE_SPAN = 15;
/**
 * Minimum length of the longer side of a masked maze on a mesh grid, in cells. Mesh cells follow the outline, so fewer
 * are needed.
 */
const MIN_MESH_SHAPE_SPAN = 6;

/** A circular or masked maze covers less of the page, so its pitch may be smaller by up to this factor. */
export const MAX_PITCH_REDUCTION = 1.5;

/** The combination of grid, mask, style and weave that a puzzle uses. */
export interface MazeKind {
  readonly grid: GridName;
  readonly mask?: MaskSource;
  /** If set, overrides the book's `style`. */
  readonly style?: StyleName;
  readonly weave?: number;
  /** The age in years that the puzzle suits. Set only in a book with an age range. */
  readonly age?: number;
}

/**
 * Returns the span, in square cells, that fills `area` at `pitch`. The pitch is reduced until the shorter side has
 * `minSpan` cells, but not below `minPitch`.
 */
export function computeSpanInArea(area: Box, pitch: number, minPitch: number, minSpan = MIN_SPAN_WITH_AGE): Point {
  const scale = Math.min(1 / minPitch, Math.max(1 / pitch, minSpan / Math.min(area.width, area.height)));
  return [scale * area.width, scale * area.height];
}

/**
 * Returns the factor by which a grid's span is scaled to look as dense as a square grid: the cube root of its wall
 * length. Long walls look sparse, and short walls look dense.
 */
function computeDensityFactor(type: GridName): number {
  if (grids[type].sizeUnit === 'rings') return 1;
  const grid = createGrid({ type, width: 2, height: 2 });
  const { from, to } = grid.wall(0, grid.sides(0)[0]);
  return Math.cbrt(Math.hypot(to[0] - from[0], to[1] - from[1]));
}

/**
 * Returns the grid size at which a maze kind covers about `spanX` by `spanY` square cells. `maxSpanX` limits the
 * enlargement of circular and masked mazes.
 */
export function computeSizeForSpan({ grid: type, mask }: MazeKind, [spanX, spanY]: Point, maxSpanX: number): GridSize {
  const heightRatio = !mask ? 1 : typeof mask === 'string' ? silhouettes[mask].height / 2 : mask.height / mask.width;
  const densityFactor = computeDensityFactor(type);
  const followsOutline = Boolean(grids[type].hasMesh);
  const minSpan = followsOutline
    ? MIN_MESH_SHAPE_SPAN / Math.max(1, heightRatio)
    : MIN_SHAPE_SPAN * Math.max(densityFactor, 1 / densityFactor);
  if (mask || grids[type].sizeUnit === 'rings') {
    const fittedSpanX = Math.min(spanX, spanY / heightRatio);
    const enlargedSpanX = Math.max(
      mask ? minSpan : 0,
      (mask ? MAX_PITCH_REDUCTION : Math.sqrt(MAX_PITCH_REDUCTION)) * fittedSpanX,
    );
    spanX = Math.min(enlargedSpanX, (maxSpanX * fittedSpanX) / spanX);
    // Make the grid taller than wide, so that the route runs from top to bottom, where the page has space for the
    // endpoint labels.
    spanY = spanX * (mask && followsOutline ? heightRatio : Math.max(heightRatio, 1.06));
  }
  // The extent is linear in the size, so extrapolate from sizes 10 and 11.
  const [extentAt10, extentAt11] = [10, 11].map((side) => createGrid({ type, width: side, height: side }).extent);
  const [width, height] = [spanX, spanY].map((span, axis) =>
    Math.max(2, Math.round(10 + (densityFactor * span - extentAt10[axis]) / (extentAt11[axis] - extentAt10[axis]))),
  );
  // Use an odd column count for a mask, so that a pointed shape has a center column for its tip.
  return {
    type,
    width: mask && !followsOutline ? width - 1 + (width % 2) : width,
    height: grids[type].sizeUnit === 'rings' ? width : height,
  };
}
