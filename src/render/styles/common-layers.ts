// The layers that all styles share. Each `create*Layers` function returns an empty list if there is nothing to draw.

import { TRANSPARENT } from '../color.js';
import { type CurveBuilder, createCurveBuilder } from '../curves/curve-builder.js';
import { heatShades, shadeColor } from '../heat-map.js';
import type { FloorColors, Layer, LayerPart, RenderInput, SolidColorLayer, StrokeSizes } from '../layer.js';
import type { CurvedPath } from '../path.js';
import { endpointNames, traceMarker } from '../tracers/markers.js';
import { splitAtReversals, traceRouteOnGrid } from '../tracers/route.js';
import { traceCell } from '../tracers/walls.js';

/** A trade-off: fewer paths make a smaller file, but some viewers reject very long paths. */
const CELLS_PER_PART = 4096;

/** A canvas draws short paths much faster than one long one. */
const VISIBLE_CELLS_PER_PART = 64;

/** An array cannot hold all cells of the largest mazes, so a batch is flushed when it reaches this length. */
const MAX_BATCH_LENGTH = 2 ** 22;

type CellTracer = (path: CurvedPath, cell: number) => void;

type RouteTracer = (path: CurvedPath, cells: readonly number[]) => void;

/** Splits the indexes below `count` into ranges of `rangeLength`, and yields a layer part for each. */
export function* iterateRangeParts(
  count: number,
  color: string,
  traceRange: (path: CurvedPath, startIndex: number, endIndex: number) => void,
  rangeLength = CELLS_PER_PART,
): Generator<LayerPart> {
  for (let startIndex = 0; startIndex < count; startIndex += rangeLength)
    yield { color, trace: (path) => traceRange(path, startIndex, Math.min(count, startIndex + rangeLength)) };
}

/** Yields layer parts that trace `cells` in batches. The batches are smaller when only `visibleCells` are drawn. */
export function iterateCellParts(
  { visibleCells }: RenderInput,
  cells: readonly number[],
  color: string,
  traceOneCell: CellTracer,
): Generator<LayerPart> {
  const traceRange = (path: CurvedPath, startIndex: number, endIndex: number): void => {
    for (let index = startIndex; index < endIndex; index++) traceOneCell(path, cells[index]);
  };
  return iterateRangeParts(cells.length, color, traceRange, visibleCells && VISIBLE_CELLS_PER_PART);
}

/** Returns a layer that traces `cells` in batches. */
export function createCellLayer(
  input: RenderInput,
  name: string,
  color: string,
  cells: readonly number[],
  traceOneCell: CellTracer,
): SolidColorLayer {
  return { name, color, parts: iterateCellParts(input, cells, color, traceOneCell) };
}

/** Returns a layer that has a single path. */
export function createPathLayer(name: string, color: string, trace: LayerPart['trace']): SolidColorLayer {
  return { name, color, parts: [{ color, trace }] };
}

/** Yields the parts of a floor layer, grouped by shade. Cells with shade 0 are skipped. */
function* iterateFloorParts(
  input: RenderInput,
  { shades, getColor }: FloorColors,
  traceOneCell: CellTracer,
): Generator<LayerPart> {
  const { grid, visibleCells } = input;
  const cellsByShade = new Map<number, number[]>();
  for (let index = 0; index < (visibleCells?.cells.length ?? grid.cellCount); index++) {
    const cell = visibleCells ? visibleCells.cells[index] : index;
    const shade = shades ? shades[cell] : 1;
    if (shade === 0) continue;
    const cells = cellsByShade.get(shade);
    if (!cells) cellsByShade.set(shade, [cell]);
    else if (cells.push(cell) === MAX_BATCH_LENGTH)
      yield* iterateCellParts(input, cells.splice(0), getColor(shade), traceOneCell);
  }
  for (const [shade, cells] of [...cellsByShade].sort(([a], [b]) => a - b)) {
    yield* iterateCellParts(input, cells, getColor(shade), traceOneCell);
  }
}

/** Returns the first of these that applies: the heat map, `floor` or `floorColor`. Undefined means no floor layer. */
export function resolveFloorColors({ maze, marks, renderOptions, floor }: RenderInput): FloorColors | undefined {
  if (renderOptions.heat) return { shades: heatShades(maze, marks.start), getColor: shadeColor };
  if (floor || renderOptions.floorColor === TRANSPARENT) return floor;
  return { shades: maze.mask, getColor: () => renderOptions.floorColor };
}

/** Returns the floor layer, if any. `traceShape` traces the floor of a cell; the default is the whole cell. */
export function createFloorLayers(input: RenderInput, traceShape?: CellTracer): Layer[] {
  const floor = resolveFloorColors(input);
  if (!floor) return [];
  const parts = iterateFloorParts(input, floor, traceShape ?? ((path, cell) => traceCell(path, input.grid, cell)));
  return [{ name: input.renderOptions.heat ? 'heat' : 'floor', floor, isShaped: Boolean(traceShape), parts }];
}

/**
 * Returns the wall layer of a curved style. `traceOneCell` traces the lines of one cell. When the whole maze is drawn
 * it receives `drawnSides`, a side bitmask per cell, in which it records the sides drawn.
 */
export function createCurvedWallLayer(
  input: RenderInput,
  { wall }: StrokeSizes,
  traceOneCell: (curve: CurveBuilder, cell: number, drawnSides?: Uint8Array) => void,
): Layer {
  const { maze, renderOptions, visibleCells } = input;
  const color = renderOptions.wallColor;
  const drawnSides = visibleCells ? undefined : new Uint8Array(maze.cells.length);
  const traceCellRange = (path: CurvedPath, startIndex: number, endIndex: number): void => {
    const curve = createCurveBuilder(path);
    for (let cell = startIndex; cell < endIndex; cell++)
      if (maze.mask?.[cell] !== 0) traceOneCell(curve, cell, drawnSides);
    curve.flush();
  };

  const parts = visibleCells
    ? iterateCellParts(input, visibleCells.cells, color, (path, cell) => traceCellRange(path, cell, cell + 1))
    : iterateRangeParts(maze.cells.length, color, traceCellRange);
  return { name: 'walls', color, pen: { width: wall }, parts };
}

/** Yields one part per visible section of the solution. A section also ends where the solution reverses. */
function* iterateRouteParts(
  { marks: { solution = [] }, renderOptions, visibleCells }: RenderInput,
  traceCells: RouteTracer,
): Generator<LayerPart> {
  const color = renderOptions.solutionColor;
  if (solution.length === 0) return;
  for (const visibleSection of visibleCells?.clipRoute(solution) ?? [solution])
    for (const section of splitAtReversals(visibleSection)) yield { color, trace: (path) => traceCells(path, section) };
}

/** Returns the solution layer, if any. `clearance` is the clear width of the narrowest door, in cell pitches. */
export function createRouteLayers(
  input: RenderInput,
  { route, wall }: StrokeSizes,
  traceCells: RouteTracer = (path, cells) => traceRouteOnGrid(path, input.grid, cells),
  clearance = input.grid.narrowestDoor - wall,
): Layer[] {
  if (!input.marks.solution) return [];
  // With the `reveal` option the solution fills the passage, so that it reads as an image rather than a line.
  const minWidth = input.maze.settings?.reveal ? clearance : 0;
  const pen = { width: Math.max(route, minWidth) };
  return [
    { name: 'solution', color: input.renderOptions.solutionColor, pen, parts: iterateRouteParts(input, traceCells) },
  ];
}

export function createMarkerLayers(input: RenderInput, { marker, traceEntranceArrow }: StrokeSizes): Layer[] {
  const { grid, marks, renderOptions } = input;
  return endpointNames.flatMap((name) => {
    const cell = marks[name];
    if (cell === undefined || !marker) return [];
    return createPathLayer(name, renderOptions[`${name}Color`], (path) => {
      traceMarker(path, name, grid.center(cell), marker * Math.min(1, grid.getClearance?.(cell) ?? 1));
      traceEntranceArrow?.(path, name);
    });
  });
}
