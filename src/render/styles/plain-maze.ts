// Draws a maze that has no mask, decoration or label in the `walls` style. It takes the grid as a value, so that a
// bundle contains no other grid or style.

import { OuterEdge } from '../../maze/outer-edge.js';
import type { Layer, LayerComposer } from '../layer.js';
import { traceRouteOnGrid } from '../tracers/route.js';
import { traceWallsOfCell } from '../tracers/walls.js';
import { createMarkerLayers, iterateCellParts } from './common-layers.js';

export const composePlainMaze: LayerComposer = (input, sizes) => {
  const { maze, grid, marks, renderOptions } = input;
  const { wallColor, solutionColor } = renderOptions;
  const { start, finish, solution } = marks;
  const gaps = new OuterEdge(grid).gaps(start, finish);
  const wallLayer: Layer = {
    name: 'walls',
    color: wallColor,
    pen: { width: sizes.wall, isSharp: grid.isRectilinear },
    parts: iterateCellParts(input, [...maze.cells.keys()], wallColor, (path, cell) =>
      traceWallsOfCell(path, input, gaps, cell),
    ),
  };
  const solutionLayer: Layer = {
    name: 'solution',
    color: solutionColor,
    pen: { width: sizes.route },
    parts: solution ? [{ color: solutionColor, trace: (path) => traceRouteOnGrid(path, grid, solution) }] : [],
  };
  return [wallLayer, solutionLayer, ...createMarkerLayers(input, sizes)];
};
