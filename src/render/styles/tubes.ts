// The `tubes` style: passages drawn as wide outlined paths. A woven maze is drawn this way in every style, with the
// corner rounding of that style.

import { type Corridors, traceFloor, traceShadows, traceWalls } from '../curves/corridors.js';
import { traceCurvedRoute } from '../curves/curved-route.js';
import { getPoseOnWall, translatePose } from '../curves/pose.js';
import { createSideGraph, isGap, type SideGraph, toSideId } from '../curves/side-graph.js';
import type { Layer, LayerComposer, RenderInput, StrokeSizes } from '../layer.js';
import type { StyleName } from '../options.js';
import { type CurvedPath, followWall } from '../path.js';
import {
  createCellLayer,
  createCurvedWallLayer,
  createFloorLayers,
  createMarkerLayers,
  createRouteLayers,
} from './common-layers.js';
import { getCorridorWidth } from './proportions.js';

/** For each style, the maximum distance from a corner at which its rounding starts, in cell pitches. */
const MAX_CORNER_DISTANCES: Record<StyleName, number> = { walls: 0, rounded: 0.3, tubes: Infinity };

/** In cell pitches. Used instead of `narrowestDoor` on irregular grids, where few doors are that narrow. */
const TYPICAL_IRREGULAR_DOOR_WIDTH = 0.62;

const SHADOW_COLOR = '#8c8c8c';

function createShadowLayers(input: RenderInput, graph: Corridors): Layer[] {
  const { maze, grid, visibleCells } = input;
  if (!grid.hasTunnels) return [];
  const cells =
    visibleCells?.cells ??
    (maze.crossings ?? []).flatMap((cell) => [1, -1, grid.width, -grid.width].map((step) => cell + step));
  return [
    {
      ...createCellLayer(input, 'shadows', SHADOW_COLOR, [...new Set(cells)], (path, cell) =>
        traceShadows(graph, path, cell),
      ),
      isShading: true,
    },
  ];
}

/**
 * Returns a layer with the outline of an irregular grid, which the tubes do not show because they are inset from it.
 */
function createSilhouetteLayers(input: RenderInput, sideGraph: SideGraph, { wall }: StrokeSizes): Layer[] {
  const { grid, visibleCells } = input;
  if (!grid.isIrregular) return [];
  const traceBorder = (path: CurvedPath, cell: number): void => {
    for (const side of grid.sides(cell)) {
      if (grid.neighbour(cell, side) >= 0 || isGap(sideGraph, toSideId(cell, side))) continue;
      const borderWall = grid.wall(cell, side);
      // Skip an inner wall that can never open, which also has no neighbour.
      const outsidePose = translatePose(getPoseOnWall(borderWall, 0.5, grid.extent), 0, -0.01);
      if (!borderWall.bends && grid.cellAtPoint(outsidePose.x, outsidePose.y) >= 0) continue;
      path.moveTo(...borderWall.from);
      followWall(path, grid.extent, borderWall.from, borderWall);
    }
  };
  const cells = visibleCells?.cells ?? [...input.maze.cells.keys()];
  return [
    {
      ...createCellLayer(input, 'silhouette', SHADOW_COLOR, cells, traceBorder),
      isShading: true,
      pen: { width: wall },
    },
  ];
}

export const composeTubes: LayerComposer = (input, requestedSizes) => {
  const { grid, renderOptions } = input;
  const maxCornerDistance = MAX_CORNER_DISTANCES[renderOptions.style];
  // A spread would give each object a new hidden class in V8, which slows the tracers.
  const graph = Object.assign(createSideGraph(input), { maxCornerDistance });
  const corridorWidth = getCorridorWidth(grid, grid.narrowestDoor);
  const clearWidth = corridorWidth - requestedSizes.wall;
  const typicalWidth = grid.isIrregular
    ? getCorridorWidth(grid, TYPICAL_IRREGULAR_DOOR_WIDTH) - requestedSizes.wall
    : clearWidth;
  const marker =
    requestedSizes.marker &&
    Math.min(requestedSizes.marker, getCorridorWidth(grid, 1) - requestedSizes.wall, 1.1 * typicalWidth);
  const sizes = {
    ...requestedSizes,
    route: Math.min(requestedSizes.route, 0.45 * typicalWidth, 0.8 * clearWidth),
    marker,
  };
  const bridgeClearance = (corridorWidth + requestedSizes.wall + sizes.route) / 2;
  return [
    ...createSilhouetteLayers(input, graph, sizes),
    ...createFloorLayers(input, (path, cell) => traceFloor(graph, path, cell)),
    ...createShadowLayers(input, graph),
    ...createRouteLayers(
      input,
      sizes,
      (path, cells) => traceCurvedRoute(path, grid, cells, maxCornerDistance, bridgeClearance),
      clearWidth,
    ),
    ...createMarkerLayers(input, sizes),
    // The walls are the top layer, so that a marker in a narrow tube does not cover the tube's outline.
    createCurvedWallLayer(input, sizes, (curve, cell, drawnSides) => traceWalls(graph, curve, cell, drawnSides)),
  ];
};
