// Draws a maze on a graph, in every style: each passage is a wide stroke in the wall color under a narrower one in
// the floor color. A passage that crosses or touches an unrelated one is drawn on a higher level, as a bridge.

import { getSquaredDistance } from '../../core/topology.js';
import { groupByBridgeLevel, type Segment } from '../bridge-levels.js';
import { getBackdropColor } from '../color.js';
import type { Layer, LayerComposer, RenderInput } from '../layer.js';
import { traceDisc } from '../path.js';
import { createMarkerLayers, createRouteLayers, iterateCellParts, resolveFloorColors } from './common-layers.js';
import { getCorridorWidth } from './proportions.js';

/** The diameter of the disc around an endpoint, a key or an isolated node, in cell pitches. */
const DISC_DIAMETER = 1;
/** How far from a node its passages are drawn again, to reopen the junction under a bridge or a disc. In cell pitches. */
const STUB_LENGTH = 0.8;

/** A passage, a part of one, or a disc around one node. It is drawn in the highest shade among its `cells`. */
interface GraphShape {
  readonly cells: readonly number[];
  readonly segment: Segment;
}

function listConnectedCells({ maze, grid }: RenderInput, cell: number): number[] {
  return grid.sides(cell).flatMap((side) => ((maze.cells[cell] >> side) & 1 ? grid.neighbour(cell, side) : []));
}

/** Returns the parts of the passages that lie within `STUB_LENGTH` of the cells of `shapes`, along the passages. */
function listStubs(input: RenderInput, shapes: readonly GraphShape[]): GraphShape[] {
  const remainingLengths = new Map(shapes.flatMap(({ cells }) => cells.map((cell) => [cell, STUB_LENGTH])));
  const stubs: GraphShape[] = [];
  for (const [cell, remainingLength] of remainingLengths) {
    for (const other of listConnectedCells(input, cell)) {
      const [x, y] = input.grid.center(cell);
      const [toX, toY] = input.grid.center(other);
      const length = Math.hypot(toX - x, toY - y);
      const fraction = Math.min(1, remainingLength / length);
      stubs.push({
        cells: [cell, other],
        segment: [
          [x, y],
          [x + fraction * (toX - x), y + fraction * (toY - y)],
        ],
      });
      if (length < remainingLength && !remainingLengths.has(other))
        remainingLengths.set(other, remainingLength - length);
    }
  }
  return stubs;
}

/** Whether `stub` ends inside the disc of another node, whose wall it must not open. */
function endsInOtherDisc(stub: GraphShape, disc: GraphShape): boolean {
  return (
    !stub.cells.includes(disc.cells[0]) &&
    getSquaredDistance(stub.segment[1], disc.segment[0]) < (DISC_DIAMETER / 2) ** 2
  );
}

export const composeGraph: LayerComposer = (input, sizes) => {
  const { maze, grid, marks, renderOptions } = input;
  const { wallColor } = renderOptions;
  const { wall } = sizes;
  const corridorWidth = getCorridorWidth(grid, grid.narrowestDoor);
  const floor = resolveFloorColors(input);
  // The floor must be opaque, because it covers the stroke in the wall color.
  const defaultColor = getBackdropColor(renderOptions);

  const cells = [...maze.cells.keys()];
  const createShape = (...ends: [number, number]): GraphShape => ({
    cells: ends,
    segment: ends.map((cell) => grid.center(cell)).sort((a, b) => a[0] - b[0]) as unknown as Segment,
  });
  const passages = cells.flatMap((cell) =>
    listConnectedCells(input, cell).flatMap((other) => (other > cell ? createShape(cell, other) : [])),
  );
  const markedCells = new Set([marks.start, marks.finish, ...(maze.locks ?? []).map(({ key }) => key)]);
  const discs = cells
    .filter((cell) => markedCells.has(cell) || (maze.cells[cell] === 0 && maze.mask?.[cell] !== 0))
    .map((cell) => createShape(cell, cell));

  /** Returns a layer that strokes `shapes` as passages, or fills them as discs. `outset` is added to their width. */
  const createLayer = (name: string, color: string, shapes: GraphShape[], outset: number, isDisc?: boolean): Layer => ({
    name,
    color,
    pen: isDisc ? undefined : { width: Math.max(0, corridorWidth + outset) },
    parts: iterateCellParts(input, [...shapes.keys()], color, (path, index) => {
      const [from, to] = shapes[index].segment;
      if (isDisc) return traceDisc(path, from, Math.max(0, DISC_DIAMETER + outset) / 2);
      path.moveTo(...from);
      path.lineTo(...to);
    }),
  });
  /** Returns a layer for each shade, in descending order, so that a node shows its own shade. */
  const createShadeLayers = (name: string, shapes: GraphShape[], isDisc?: boolean): Layer[] => {
    const shapesByShade: GraphShape[][] = [];
    for (const shape of shapes) {
      const shade = Math.max(...shape.cells.map((cell) => floor?.shades?.[cell] ?? 1));
      shapesByShade[shade] ??= [];
      shapesByShade[shade].push(shape);
    }
    return shapesByShade
      .flatMap((group, shade) => {
        const color = floor && shade ? floor.getColor(shade) : defaultColor;
        return createLayer(renderOptions.heat ? `${name}-heat-${shade}` : name, color, group, -wall, isDisc);
      })
      .reverse();
  };

  return [
    ...groupByBridgeLevel(passages, corridorWidth).flatMap((shapes, level) => {
      const prefix = level ? `bridge-${level}-` : '';
      return [
        createLayer(`${prefix}walls`, wallColor, shapes, wall),
        ...createShadeLayers(`${prefix}floor`, level ? [...shapes, ...listStubs(input, shapes)] : shapes),
      ];
    }),
    createLayer('disc-walls', wallColor, discs, wall, true),
    ...createShadeLayers(
      'disc-junctions',
      listStubs(input, discs).filter((stub) => !discs.some((disc) => endsInOtherDisc(stub, disc))),
    ),
    ...createShadeLayers('disc-floor', discs, true),
    ...createRouteLayers(input, { wall, route: Math.max(0, Math.min(sizes.route, (corridorWidth - wall) / 2)) }),
    ...createMarkerLayers(input, {
      ...sizes,
      marker: sizes.marker && Math.max(0, DISC_DIAMETER - 2 * wall),
      traceEntranceArrow: undefined,
    }),
  ];
};
