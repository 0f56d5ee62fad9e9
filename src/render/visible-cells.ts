// Draws only some cells of a maze, such as those in a viewport, with no state whose size depends on the maze.

import { findSideToward } from '../core/topology.js';
import type { Gaps } from '../maze/outer-edge.js';
import { NO_SIDE, toSideId } from './curves/side-graph.js';
import type { VisibleCells } from './layer.js';
import { omitLinkSlivers } from './link-slivers.js';
import { iterateCellParts } from './styles/common-layers.js';
import { traceWallsOfCell } from './tracers/walls.js';

/** Returns the `visibleCells` of a `RenderInput` that draws only `cellSet`. `gaps` are those of its endpoints. */
export function createVisibleCells(cellSet: ReadonlySet<number>, gaps: Gaps | undefined): VisibleCells {
  const cells = [...cellSet];
  const [minCell, maxCell] = [Math.min, Math.max].map((selectExtreme) =>
    cells.reduce((a, b) => selectExtreme(a, b), cells[0]),
  );
  // Most cells of a long route are outside `minCell..maxCell`, and the range check is faster than the set lookup.
  const has = (cell: number): boolean => cell >= minCell && cell <= maxCell && cellSet.has(cell);
  return {
    cells,
    gaps,
    has,
    *iterateWallParts(input) {
      const { closed, wallColor } = input.renderOptions;
      const drawnInput = omitLinkSlivers(input);
      yield* iterateCellParts(input, cells, wallColor, (path, cell) =>
        traceWallsOfCell(path, drawnInput, closed ? undefined : gaps, cell),
      );
    },
    *clipRoute(route) {
      for (let startIndex = 0, endIndex = 0; startIndex < route.length; startIndex = ++endIndex) {
        while (endIndex < route.length && has(route[endIndex])) endIndex++;
        if (endIndex > startIndex) yield route.slice(startIndex, endIndex);
      }
    },
    getOppositeSide(grid, mask, cell, side) {
      const neighbour = grid.neighbour(cell, side);
      return neighbour < 0 || mask?.[neighbour] === 0
        ? NO_SIDE
        : toSideId(neighbour, findSideToward(grid, neighbour, cell));
    },
  };
}
