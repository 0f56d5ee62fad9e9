// Builds the grid that the named options describe: its tiling, size, seams, floors and mask.

import type { MazeGrid, Transform } from '../core/algorithm.js';
import { SettingError } from '../core/errors.js';
import type { Grid, MeshLayoutFunction } from '../core/grid.js';
import { type OptionValues, validateFactoryOptions } from '../core/schema/setting.js';
import type { Point } from '../core/topology.js';
import { extendGrid } from '../grids/decorations/extend.js';
import { meshGenerators } from '../grids/registry.js';
import { createBoundedGrid, type GridSize, gridSettings } from '../grids/size.js';
import { withMask } from '../masks/apply.js';
import { isTextMask } from '../masks/mask.js';
import { type MaskSource, maskSettings, rasterizeMask, resolveGridSize } from '../masks/mask-options.js';
import { repairMask } from '../masks/repair.js';
import { createShapeSampler } from '../masks/shape-sampler.js';
import { assertConstraints, type OptionSet } from '../transforms/constraints.js';
import { getStageOrder } from '../transforms/stages.js';
import { createStairStage, stairSettings } from '../transforms/stairs.js';
import { createTextMetadata } from './text-metadata.js';

/** The validated options that determine a grid, with defaults applied. */
export type GridValues = OptionValues<typeof gridSettings & typeof maskSettings & typeof stairSettings>;

/** The options of `createGridFromOptions`. */
export type GridOptions = Partial<Omit<GridValues, 'maskText'>>;

/**
 * A grid with its mask applied. On an organic grid, `getPixel` returns a cell's center in pixels of the mask's image.
 */
interface MaskedGrid {
  readonly grid: Grid;
  readonly getPixel?: (cell: number) => Point;
}

/** Creates a grid of irregular cells that fill the mask, so that no cell is outside it. */
function createMeshGrid(size: GridSize, buildMesh: MeshLayoutFunction, { mask, invert }: GridValues): MaskedGrid {
  const shape = mask && createShapeSampler(mask, size.width, size.height, invert);
  const { mesh, origin, repairs } = buildMesh(size.width, size.height, shape);
  const grid = createBoundedGrid({ ...size, mesh });
  const getPixel = (cell: number): Point => {
    const [x, y] = grid
      .center(cell)
      .map((offset, axis) => (shape ? shape.origin[axis] + (origin[axis] + offset) / shape.pixelSize : 0));
    return [x, y];
  };
  return { grid: repairs ? extendGrid(grid, { repairs }) : grid, getPixel };
}

/** Rasterizes and repairs the mask, and applies it to every floor of `grid`. */
function applyMaskToFloors(grid: Grid, { mask: source, invert }: GridValues): MaskedGrid {
  if (!source) return { grid };
  const floor = grid.floor ?? grid;
  const floorMask = rasterizeMask(floor, source, invert);
  const repairs = repairMask(floor, floorMask);
  const mask = grid.floor ? new Uint8Array(grid.cellCount) : floorMask;
  for (let floorOffset = 0; grid.floor && floorOffset < mask.length; floorOffset += floorMask.length)
    mask.set(floorMask, floorOffset);
  return { grid: withMask(grid, mask, repairs) };
}

/** Throws if `values` violate the constraint table. A `TextMask` in `mask` is checked as the option `maskText`. */
export function assertOptionConstraints(values: OptionSet & Pick<GridValues, 'mask'>): void {
  if (values.maskText) {
    const reason =
      "requires fonts: pass `mask: await textMask(text)`, or call streamMaze, both from 'mazewright/formats'";
    throw new SettingError('no-font', 'maskText', reason);
  }
  assertConstraints(isTextMask(values.mask) ? { ...values, mask: undefined, maskText: true } : values);
}

/** Builds the grid for `values` that are already validated. A `reveal` shape affects only the size. */
export function buildGrid(values: GridValues & { reveal?: MaskSource }): MazeGrid {
  const { mask, invert } = values;
  const size = resolveGridSize(mask ?? values.reveal, values);
  const buildMesh = meshGenerators[size.type];
  const { grid, getPixel } = buildMesh
    ? createMeshGrid(size, buildMesh, values)
    : applyMaskToFloors(createBoundedGrid(size), values);
  const stages: Transform[] = size.floors ? [createStairStage(values.stairs)] : [];
  if (isTextMask(mask)) {
    stages.push({
      order: getStageOrder('text'),
      prepare: (request) => ({ ...request, metadata: createTextMetadata(request.grid, mask, invert, getPixel) }),
    });
  }
  return stages.length > 0 ? extendGrid(grid, { stages } as Partial<MazeGrid>) : grid;
}

/**
 * Creates a grid for `createMaze` with a mask, joined borders or floors. Unlike `createSquareGrid` and the other
 * single-tiling factories, it adds every tiling to a bundle.
 *
 * @param options - `grid`, `width`, `height`, `wrap`, `floors`, `stairs`, `mask` and `invert`, as for `generate`.
 * @returns The grid, with the stages that it needs.
 * @throws SettingError for an invalid or unknown option, or a combination that is not supported.
 */
export function createGridFromOptions(options: GridOptions = {}): MazeGrid {
  const { values } = validateFactoryOptions({ ...gridSettings, ...maskSettings, ...stairSettings }, options);
  assertOptionConstraints(values);
  return buildGrid(values);
}
