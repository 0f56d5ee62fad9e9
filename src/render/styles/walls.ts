// The `walls` style: walls drawn as lines of constant thickness.

import { getGapEndpoints } from '../entrances.js';
import type { LayerComposer, LayerPart, RenderInput } from '../layer.js';
import { UncheckedWallTracer } from '../tracers/walls.js';
import { createFloorLayers, createMarkerLayers, createRouteLayers, iterateRangeParts } from './common-layers.js';

function* iterateWallParts(input: RenderInput): Generator<LayerPart> {
  const { maze, grid, renderOptions } = input;
  const tracer = new UncheckedWallTracer(maze, getGapEndpoints(input));
  yield* iterateRangeParts(grid.cellCount, renderOptions.wallColor, (path, firstCell, endCell) =>
    tracer.trace(path, firstCell, endCell),
  );
}

export const composeWalls: LayerComposer = (input, sizes) => [
  ...createFloorLayers(input),
  {
    name: 'walls',
    color: input.renderOptions.wallColor,
    pen: { width: sizes.wall, isSharp: input.grid.isRectilinear },
    parts: input.visibleCells?.iterateWallParts(input) ?? iterateWallParts(input),
  },
  ...createRouteLayers(input, sizes),
  ...createMarkerLayers(input, sizes),
];
