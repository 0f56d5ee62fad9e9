// Irregular cells of similar size that fill a shape up to its exact outline.
//
// The shape is rasterized, thickened where no passage would fit, and connected. Sites are scattered over it and relaxed
// with Lloyd's algorithm (S. Lloyd, "Least squares quantization in PCM", 1982). The pixels of each site become a cell,
// with straight walls toward its neighbours and the outline as its border. The cells depend only on the size and the
// shape, not on the seed.

import { MazeError, SettingError } from '../../core/errors.js';
import type { Grid, GridType, MeshLayout, ShapeSampler } from '../../core/grid.js';
import type { Mesh } from '../../core/grid-size.js';
import { assertDimensions } from '../dimensions.js';
import { TableGrid } from '../table/table-grid.js';
import { buildMesh } from './organic/build-mesh.js';
import type { CellPolygons } from './organic/cell-polygons.js';
import type { CoverageBitmap } from './organic/coverage-bitmap.js';
import { chooseDoors, MIN_DOOR_WIDTH } from './organic/doors.js';
import { rasterizeShape } from './organic/rasterize-shape.js';
import { traceCells } from './organic/trace-cells.js';
import { createVoronoiRegions } from './organic/voronoi-regions.js';
import { square } from './square.js';

/** Mesh generation uses up to 2 kB per cell, so about 1 GB at this limit. */
const MAX_ORGANIC_CELLS = 2 ** 19;
/**
 * The number of regeneration rounds in which the minimum door width and the minimum cell area apply in full. They then
 * decrease linearly to 0 at `ZERO_STRICTNESS_ROUND`. A cell with an invalid polygon is rejected in every round.
 */
const STRICT_ROUNDS = 12;
const ZERO_STRICTNESS_ROUND = 40;
const MAX_ROUNDS = 120;
/**
 * Above this cell count, the strictness reaches 0 in proportionally fewer rounds, because each round processes all
 * cells.
 */
const LARGE_MAZE_CELLS = 25_000;

/** Returns the fraction of the minimum door width and the minimum cell area that `round` requires. */
function getStrictness(round: number, cellCount: number): number {
  const roundMultiplier = Math.max(1, cellCount / LARGE_MAZE_CELLS);
  const strictness = (ZERO_STRICTNESS_ROUND - round * roundMultiplier) / (ZERO_STRICTNESS_ROUND - STRICT_ROUNDS);
  // In a large maze, accept doors slightly below the minimum width to avoid another round.
  return Math.min(strictness, roundMultiplier > 1 && round > 0 ? 0.85 : 1);
}

/** Throws a SettingError if a mesh of `width` by `height` pitches would have too many cells. */
export function assertMeshSize(width: number, height: number): void {
  if (width * height > MAX_ORGANIC_CELLS) {
    const value = `${width}x${height}`;
    const reason = `${value} exceeds the limit of ${MAX_ORGANIC_CELLS} cells for an organic maze`;
    throw new SettingError('too-many-cells', 'size', reason, { value, limit: MAX_ORGANIC_CELLS });
  }
}

/**
 * Fills `bitmap`, which must be connected, with cells. `width` and `height` are for the error message.
 *
 * `sitePixels` are the initial sites. With them, a large grid has the same minimum door width as a small one.
 */
export function fillWithCells(
  bitmap: CoverageBitmap,
  width: number,
  height: number,
  maxRounds = MAX_ROUNDS,
  sitePixels?: readonly number[],
): CellPolygons {
  const regions = createVoronoiRegions(bitmap, sitePixels);
  const postsByCorner = new Int32Array(bitmap.coverage.length);
  for (let round = 0; round < maxRounds; round++) {
    const invalidCells: number[] = [];
    const polygons = traceCells(bitmap, regions, invalidCells, postsByCorner);
    const undersizedCells = chooseDoors(
      polygons,
      getStrictness(round, sitePixels ? 0 : regions.areas.length),
      invalidCells,
    );
    const defectiveCells = [...invalidCells, ...undersizedCells];
    if (defectiveCells.length === 0) return polygons;
    regions.regenerateRegions(defectiveCells, round);
  }
  throw new MazeError(
    'mask-too-intricate',
    `the mask is too intricate for the organic grid at size ${width}x${height}: try another size`,
  );
}

function generateMesh(width: number, height: number, shape?: ShapeSampler): MeshLayout {
  assertMeshSize(width, height);
  const { bitmap, repairs } = rasterizeShape(width, height, shape);
  return { ...buildMesh(fillWithCells(bitmap, width, height), bitmap), repairs };
}

/** The last mesh generated without a shape, cached because a batch requests the same size repeatedly. */
let cachedRectangleLayout: (MeshLayout & { width: number; height: number }) | undefined;

export function generateOrganicMesh(width: number, height: number, shape?: ShapeSampler): MeshLayout {
  if (shape) return generateMesh(width, height, shape);
  if (cachedRectangleLayout?.width !== width || cachedRectangleLayout.height !== height)
    cachedRectangleLayout = { ...generateMesh(width, height), width, height };
  return cachedRectangleLayout;
}

const gridsByMesh = new WeakMap<Mesh, TableGrid>();

function createGridFromMesh(width: number, height: number, mesh?: Mesh): Grid {
  // Mesh generation is slow. Without `mesh`, return a square grid, whose cell size and count are close enough for
  // estimates.
  if (!mesh) return Object.defineProperty(square.create(width, height), 'narrowestDoor', { value: MIN_DOOR_WIDTH });
  const grid = gridsByMesh.get(mesh) ?? new TableGrid(width, height, mesh);
  gridsByMesh.set(mesh, grid);
  return grid;
}

export const organic: GridType = {
  sizeUnit: 'cells',
  takesMasks: true,
  hasTiles: false,
  hasMesh: true,
  create: createGridFromMesh,
};

/**
 * Creates a grid of irregular (Voronoi) cells that fill a rectangle, for `createMaze`.
 *
 * @param width - The width of the rectangle, in cell pitches.
 * @param height - The height of the rectangle, in cell pitches. Defaults to `width`.
 * @returns The grid, which has about `width * height` cells.
 * @throws SettingError unless `width` and `height` are positive integers whose product is at most 2^19.
 */
export function createOrganicGrid(width: number, height = width): Grid {
  assertDimensions(width, height);
  return createGridFromMesh(width, height, generateOrganicMesh(width, height).mesh);
}
