// Draws the maze of a photograph: smoothed walls in one stroked layer per width. The widths are computed from the walls
// that the maze has, so they stay correct after any transform or edit.

import type { PhotoArtwork } from '../core/artwork.js';
import type { Mesh } from '../core/grid-size.js';
import { findSideToward, type Point } from '../core/topology.js';
import { getGapEndpoints, listEntrances, traceArrow } from './entrances.js';
import type { RenderExtension } from './extension.js';
import { withLabels } from './labels.js';
import type { Layer, LayerComposer, RenderInput, StrokeSizes } from './layer.js';
import type { Path } from './path.js';
import { PHOTO_DOOR_WIDTH, WALL_WIDTHS } from './photo/proportions.js';
import { type SmoothedGeometry, smoothWalls } from './photo/smooth-walls.js';
import { buildWallNetwork, type WallNetwork } from './photo/wall-network.js';
import { chooseWallWidths } from './photo/wall-widths.js';
import { createFloorLayers, createMarkerLayers, createRouteLayers, iterateRangeParts } from './styles/common-layers.js';
import { computeOpenSides } from './tracers/walls.js';

/** The number of wall segments per layer part, for a file and for the visible cells on a canvas. */
const SEGMENTS_PER_PART = 8192;
const VISIBLE_SEGMENTS_PER_PART = 128;
/** The length of an entrance arrow, in cell pitches. A marker alone is hard to find among so many cells. */
const ARROW_LENGTH = 4;

interface PhotoDrawing extends SmoothedGeometry {
  readonly openSides: Uint8Array;
  readonly network: WallNetwork;
  /** For each segment of `network`, the index of its width in `WALL_WIDTHS`. */
  readonly levels: Uint8Array;
}

/** The last drawing of each mesh. The web app redraws the same maze in every frame, and a sheet on each page. */
const drawingsByMesh = new WeakMap<Mesh, PhotoDrawing>();

function getDrawing(input: RenderInput): PhotoDrawing {
  const { maze } = input;
  const mesh = maze.grid.mesh as Mesh;
  const openSides = computeOpenSides(maze, getGapEndpoints(input));
  const cachedDrawing = drawingsByMesh.get(mesh);
  if (cachedDrawing?.openSides.every((sides, cell) => sides === openSides[cell])) return cachedDrawing;
  const network = buildWallNetwork(mesh, openSides, maze.mask);
  const { tones } = mesh.artwork as PhotoArtwork;
  const geometry = smoothWalls(mesh, network, tones);
  const levels = chooseWallWidths(network, geometry, tones);
  const drawing = { ...geometry, openSides, network, levels };
  drawingsByMesh.set(mesh, drawing);
  return drawing;
}

/** Returns the indexes of all segments, or of those that touch `cells`. */
function listSegments({ network, levels }: PhotoDrawing, cells: readonly number[] | undefined): Iterable<number> {
  if (!cells) return levels.keys();
  const { cellPoints, pointSegments } = network;
  const segments = new Set<number>();
  for (const cell of cells) {
    for (let corner = cellPoints.starts[cell]; corner < cellPoints.starts[cell + 1]; corner++) {
      const point = cellPoints.items[corner];
      for (let index = pointSegments.starts[point]; index < pointSegments.starts[point + 1]; index++)
        segments.add(pointSegments.items[index]);
    }
  }
  return segments;
}

/** Traces `firstSegment`, and continues the stroke through pending segments of the same width. Clears `isPending`. */
function traceStroke(path: Path, drawing: PhotoDrawing, isPending: Uint8Array, firstSegment: number): void {
  const { points, levels } = drawing;
  const { segments, pointSegments } = drawing.network;
  const followSegments = (startPoint: number): number[] => {
    const chain = [startPoint];
    for (let point = startPoint, index = pointSegments.starts[point]; index < pointSegments.starts[point + 1]; ) {
      const segment = pointSegments.items[index++];
      if (!isPending[segment] || levels[segment] !== levels[firstSegment]) continue;
      isPending[segment] = 0;
      point = segments[2 * segment] + segments[2 * segment + 1] - point;
      chain.push(point);
      index = pointSegments.starts[point];
    }
    return chain;
  };
  isPending[firstSegment] = 0;
  const chain = followSegments(segments[2 * firstSegment])
    .reverse()
    .concat(followSegments(segments[2 * firstSegment + 1]));
  for (const [index, point] of chain.entries())
    path[index === 0 ? 'moveTo' : 'lineTo'](points[2 * point], points[2 * point + 1]);
}

function createWallLayers({ renderOptions, visibleCells }: RenderInput, drawing: PhotoDrawing): Layer[] {
  const color = renderOptions.wallColor;
  const segmentsByLevel = WALL_WIDTHS.map((): number[] => []);
  const isPending = new Uint8Array(drawing.levels.length);
  for (const segment of listSegments(drawing, visibleCells?.cells)) {
    segmentsByLevel[drawing.levels[segment]].push(segment);
    isPending[segment] = 1;
  }
  return segmentsByLevel.flatMap((segments, level) => {
    if (segments.length === 0) return [];
    const traceRange = (path: Path, startIndex: number, endIndex: number): void => {
      for (const segment of segments.slice(startIndex, endIndex))
        if (isPending[segment]) traceStroke(path, drawing, isPending, segment);
    };
    const partLength = visibleCells ? VISIBLE_SEGMENTS_PER_PART : SEGMENTS_PER_PART;
    const parts = iterateRangeParts(segments.length, color, traceRange, partLength);
    return { name: 'walls', color, pen: { width: WALL_WIDTHS[level], isExact: true }, parts };
  });
}

/** Traces `cells` along the center lines of the smoothed passages. */
function traceCenterLine(path: Path, { grid }: RenderInput, drawing: PhotoDrawing, cells: readonly number[]): void {
  const { points, centers, openSides } = drawing;
  const { starts, items } = drawing.network.cellDoors;
  const getCenter = (cell: number): Point => [centers[2 * cell], centers[2 * cell + 1]];
  path.moveTo(...getCenter(cells[0]));
  for (let step = 1; step < cells.length; step++) {
    const cell = cells[step - 1];
    let offset = starts[cell];
    for (let side = findSideToward(grid, cell, cells[step]) - 1; side >= 0; side--)
      offset += 2 * ((openSides[cell] >> side) & 1);
    const [from, to] = [2 * items[offset], 2 * items[offset + 1]];
    path.lineTo((points[from] + points[to]) / 2, (points[from + 1] + points[to + 1]) / 2);
    path.lineTo(...getCenter(cells[step]));
  }
}

const composePhoto: LayerComposer = (input, sizes) => {
  const drawing = getDrawing(input);
  const traceEntranceArrow: StrokeSizes['traceEntranceArrow'] = (path, endpoint) => {
    for (const entrance of listEntrances(input))
      if (entrance.name === endpoint) traceArrow(path, entrance, ARROW_LENGTH);
  };
  return [
    ...createFloorLayers(input),
    ...createWallLayers(input, drawing),
    // The solution fills the narrowest passage, because a thinner line would be lost among the walls.
    ...createRouteLayers(
      input,
      { ...sizes, route: PHOTO_DOOR_WIDTH },
      (path, cells) => traceCenterLine(path, input, drawing, cells),
      PHOTO_DOOR_WIDTH,
    ),
    ...createMarkerLayers(input, { ...sizes, traceEntranceArrow: sizes.traceEntranceArrow ?? traceEntranceArrow }),
  ];
};

export const photoExtension: RenderExtension = {
  wrapStyle: () => withLabels(composePhoto),
  getGeometry: (input) => ({
    narrowestDoor: PHOTO_DOOR_WIDTH,
    wallWeight: 0.1,
    defaultScale: 0.5,
    overhang: Math.max(
      listEntrances(input).length > 0 ? ARROW_LENGTH : 0,
      ...(input.icons ?? []).map(({ overhang }) => overhang),
    ),
  }),
};
