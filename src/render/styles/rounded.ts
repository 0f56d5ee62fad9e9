// The `rounded` style: walls drawn as smooth curves.

import { traceCurvedRoute } from '../curves/curved-route.js';
import { traceFloor, traceWalls } from '../curves/rounded-walls.js';
import { createSideGraph } from '../curves/side-graph.js';
import type { LayerComposer } from '../layer.js';
import { omitLinkSlivers } from '../link-slivers.js';
import { createCurvedWallLayer, createFloorLayers, createMarkerLayers, createRouteLayers } from './common-layers.js';

export const composeRounded: LayerComposer = (input, sizes) => {
  // A spread would give each object a new hidden class in V8, which slows the tracers.
  const graph = Object.assign(createSideGraph(omitLinkSlivers(input)), { thickness: sizes.wall });
  return [
    ...createFloorLayers(input, (path, cell) => traceFloor(graph, path, cell)),
    createCurvedWallLayer(input, sizes, (curve, cell, drawnSides) => traceWalls(graph, curve, cell, drawnSides)),
    ...createRouteLayers(input, sizes, (path, cells) => traceCurvedRoute(path, input.grid, cells)),
    ...createMarkerLayers(input, sizes),
  ];
};
