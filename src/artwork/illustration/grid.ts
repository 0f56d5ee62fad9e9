// Builds an organic grid that follows an illustration. Each area of one color that is wide enough becomes a room. Thin
// gaps separate the rooms, and openings connect them. The organic grid fills the result as it fills any shape, so every
// line of the artwork between two rooms is a real wall.

import type { Illustration } from '../../core/artwork.js';
import { MazeError, SettingError } from '../../core/errors.js';
import type { Grid } from '../../core/grid.js';
import type { Mesh } from '../../core/grid-size.js';
import { assertDimensions } from '../../grids/dimensions.js';
import { UNITS_PER_PITCH } from '../../grids/table/mesh-encoding.js';
import { buildMesh } from '../../grids/tilings/organic/build-mesh.js';
import type { CellPolygons } from '../../grids/tilings/organic/cell-polygons.js';
import { fillWithCells, organic } from '../../grids/tilings/organic.js';
import { BACKGROUND, transformShapes } from './color-map.js';
import { type FloorPlan, generateFloorPlans } from './floor-plan.js';
import { createFloorBitmap, traceFloors } from './floors.js';
import { closeBlockedGates } from './gates.js';
import { HALF_GAP_WIDTH } from './rooms.js';
import { assertIllustration } from './validate.js';

/** The maximum of `width * height`. A finer maze would hide the artwork. */
const MAX_AREA = 2 ** 12;
/** The longest side at which an illustration of any aspect ratio is within MAX_AREA. */
export const MAX_SPAN = Math.sqrt(MAX_AREA);

/** The mesh rounds per attempt. Later rounds would accept doors that are too narrow. */
const MAX_MESH_ROUNDS = 16;

/** An error tries at most MAX_SUGGESTION_COUNT larger sizes, each SIZE_STEP times the previous one. */
const SIZE_STEP = 1.2;
const MAX_SUGGESTION_COUNT = 8;
/** The shorter side of the smallest size that is suggested. */
const MIN_SUGGESTED_SIDE = 6;

const toMeshUnits = (pitches: number): number => Math.max(0, Math.round(UNITS_PER_PITCH * pitches));

/** Calls `fillWithCells`, but returns undefined if the bitmap is too intricate. */
function tryFillWithCells(...args: Parameters<typeof fillWithCells>): CellPolygons | undefined {
  try {
    return fillWithCells(...args);
  } catch (error) {
    if (error instanceof MazeError && error.code === 'mask-too-intricate') return undefined;
    throw error;
  }
}

/** Returns the mesh that fills `plan`, or undefined. `extent` is the size of the artwork in cell pitches. */
function tryCreateMesh(plan: FloorPlan, extent: readonly number[]): Mesh | undefined {
  const { width, scale, padding, colors } = plan.map;
  const bitmap = createFloorBitmap(plan);
  const polygons = tryFillWithCells(bitmap, extent[0], extent[1], MAX_MESH_ROUNDS);
  if (!polygons) return undefined;
  // Two posts that no cell uses mark the corners of the artwork, so that the extent of the grid includes all of it.
  const margin = (padding - 0.5) / scale;
  polygons.posts.push(margin, margin, margin + extent[0], margin + extent[1]);
  const { mesh, origin } = buildMesh(polygons, bitmap);
  const fromPixels = (coordinate: number, axis: number): number =>
    toMeshUnits(coordinate / scale - margin - origin[axis]);
  const isBackground = (...point: number[]): boolean => {
    const [x, y] = point.map((coordinate, axis) => Math.floor((coordinate + origin[axis]) * scale) + padding);
    return x < 0 || x >= width || (colors[y * width + x] ?? BACKGROUND) === BACKGROUND;
  };
  return {
    ...mesh,
    neighbours: closeBlockedGates(mesh, isBackground),
    artwork: {
      type: 'illustration',
      shapes: transformShapes(plan.shapes, fromPixels),
      floors: transformShapes(traceFloors(plan, bitmap), fromPixels),
      gapWidth: toMeshUnits((2 * HALF_GAP_WIDTH) / scale),
    },
  };
}

/** Returns the grid, or undefined if the artwork has no room for a maze with an entrance and an exit. */
export function tryCreateGrid(illustration: Illustration, width: number, height: number): Grid | undefined {
  const pitchesPerUnit = Math.min(width / illustration.width, height / illustration.height);
  const extent = [illustration.width * pitchesPerUnit, illustration.height * pitchesPerUnit];
  for (const plan of generateFloorPlans(illustration, pitchesPerUnit)) {
    const mesh = tryCreateMesh(plan, extent);
    const grid = mesh && organic.create(width, height, mesh);
    if (grid && grid.getBorderCells().length > 1) return grid;
  }
  return undefined;
}

/** Throws because the artwork has no room for a maze at this size. The error names the first larger size that does. */
function throwSizeTooSmall(illustration: Illustration, width: number, height: number): never {
  const value = `${width}x${height}`;
  let factor = Math.max(SIZE_STEP, MIN_SUGGESTED_SIDE / Math.min(width, height));
  for (let attempt = 0; attempt < MAX_SUGGESTION_COUNT; attempt++, factor *= SIZE_STEP) {
    const [largerWidth, largerHeight] = [Math.ceil(factor * width), Math.ceil(factor * height)];
    if (largerWidth * largerHeight > MAX_AREA) break;
    if (!tryCreateGrid(illustration, largerWidth, largerHeight)) continue;
    const fits = `${largerWidth}x${largerHeight}`;
    const reason = `(${value}) is too small for a maze in this illustration; use ${fits}`;
    throw new SettingError('too-small-for-illustration', 'size', reason, { value, fits });
  }
  const reason = `has no connected area that is wide enough for a maze at or near the size ${value}; use an image with larger areas of one color`;
  throw new SettingError('illustration-too-intricate', 'illustration', reason, { value });
}

/**
 * Creates an organic grid whose cells fill the areas of an illustration, for `createMaze`. Small areas, such as eyes,
 * stay artwork. Render its mazes with `toBytes` or `writeMaze`.
 *
 * @param illustration - The artwork, from `emojiIllustration` or `readIllustration`.
 * @param width - The width of the box into which the artwork is fitted, in cell pitches.
 * @param height - The height of that box. Defaults to `width`.
 * @returns The grid. It depends only on the arguments.
 * @throws SettingError if `width * height` exceeds 4,096, or if the artwork has no room for a maze at this size. In the
 *   second case, `details.fits` is a size that works.
 */
export function createIllustrationGrid(illustration: Illustration, width: number, height = width): Grid {
  assertIllustration(illustration);
  assertDimensions(width, height);
  if (width * height > MAX_AREA) {
    const value = `${width}x${height}`;
    const reason = `${value} exceeds the limit of ${MAX_AREA} cells for an illustration`;
    throw new SettingError('too-many-cells', 'size', reason, { value, limit: MAX_AREA });
  }
  return tryCreateGrid(illustration, width, height) ?? throwSizeTooSmall(illustration, width, height);
}
