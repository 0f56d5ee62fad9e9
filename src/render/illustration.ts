// Draws an illustrated maze: the artwork, the tinted floors over it, and heavier walls along the artwork's lines.

import type { ColoredShape, IllustrationArtwork } from '../core/artwork.js';
import type { Grid } from '../core/grid.js';
import type { Wall } from '../core/grid-geometry.js';
import type { Maze } from '../core/maze.js';
import type { Point } from '../core/topology.js';
import { toHexColor } from '../core/utils/hex-color.js';
import { UNITS_PER_PITCH } from '../grids/table/mesh-encoding.js';
import { getBackdropColor, getColorLuma, isCssColor, mixColors, parseRgba, TRANSPARENT } from './color.js';
import { type Entrance, getPointOutsideEntrance, listEntrances } from './entrances.js';
import type { RenderExtension } from './extension.js';
import type { Layer, LayerComposer, RenderInput, SolidColorLayer } from './layer.js';
import { type Path, tracePolygon } from './path.js';
import { createPathLayer } from './styles/common-layers.js';

/** A floor has at least this luma, so that a pencil line and the walls stand out. */
const MIN_FLOOR_LUMA = 192;
/** In black and white, a shape with less luma is filled, such as an eye. */
const MAX_INK_LUMA = 72;
/** The width of a line in the artwork outside the maze, relative to the lines around the rooms. */
const FEATURE_LINE_WEIGHT = 0.55;
/** Thin walls let the artwork's lines stand out. */
const WALL_WEIGHT = 1.1;

/** Returns the artwork of `maze` if it is an illustration. */
export function getIllustration({ grid }: Maze): IllustrationArtwork | undefined {
  return grid.mesh?.artwork?.type === 'illustration' ? grid.mesh.artwork : undefined;
}

export function traceShape(path: Path, { rings }: ColoredShape): void {
  for (const ring of rings) tracePolygon(path, [0, 0], 1 / UNITS_PER_PITCH, ring);
}

/** Returns a decorative layer that fills `shape`, or strokes it with `pen`. */
function createShapeLayer(name: string, shape: ColoredShape, color: string, pen?: SolidColorLayer['pen']): Layer {
  return { ...createPathLayer(name, color, (path) => traceShape(path, shape)), pen, isShading: true };
}

/** Returns `color` made lighter, or darker for light walls, until the walls stand out on it. It keeps its hue. */
function toFloorColor(color: string, wallColor: string, backdrop: string): string {
  if (isCssColor(wallColor) || isCssColor(backdrop)) return mixColors(color, backdrop, 176);
  const luma = getColorLuma(color);
  const floorLuma =
    getColorLuma(wallColor) < 128 ? Math.max(luma, MIN_FLOOR_LUMA) : Math.min(luma, 255 - MIN_FLOOR_LUMA);
  const chroma = parseRgba(color).map((channel) => channel - luma);
  // Reduce the chroma only as far as the range of the channels requires.
  const factor = Math.min(
    1,
    ...chroma.slice(0, 3).map((offset) => (offset > 0 ? 255 - floorLuma : floorLuma) / (Math.abs(offset) || 1)),
  );
  const [red, green, blue] = chroma.map((offset) => Math.round(floorLuma + factor * offset));
  return toHexColor([red, green, blue]);
}

/** Returns the layers of the artwork and of the floors. `floorColor`, if it is set, replaces the floors' own colors. */
function createArtworkLayers({ renderOptions }: RenderInput, artwork: IllustrationArtwork, lineWidth: number): Layer[] {
  const { wallColor, floorColor, blackAndWhite } = renderOptions;
  const backdrop = getBackdropColor(renderOptions);
  const getFill = (color: string): string => {
    if (!blackAndWhite) return color;
    return getColorLuma(color) < MAX_INK_LUMA ? wallColor : backdrop;
  };
  const getFloorFill = (color: string): string => {
    if (floorColor !== TRANSPARENT) return floorColor;
    return blackAndWhite ? backdrop : toFloorColor(color, wallColor, backdrop);
  };
  return [
    ...artwork.shapes.flatMap((shape) => [
      createShapeLayer('artwork', shape, getFill(shape.color)),
      createShapeLayer('artwork', shape, wallColor, { width: FEATURE_LINE_WEIGHT * lineWidth }),
    ]),
    ...artwork.floors.map((shape) => createShapeLayer('floor', shape, getFloorFill(shape.color))),
  ];
}

/** Returns a layer that erases the artwork's outline in front of each of `entrances`. */
function createEntranceLayer(input: RenderInput, entrances: readonly Entrance[], depth: number): Layer {
  const trace = (path: Path): void => {
    for (const entrance of entrances) {
      const corners = [
        [0, -1],
        [depth, -1],
        [depth, 1],
        [0, 1],
      ].flatMap(([distance, side]) => getPointOutsideEntrance(entrance, distance, (side * entrance.width) / 2));
      tracePolygon(path, [0, 0], 1, corners);
    }
  };
  return { ...createPathLayer('artwork', getBackdropColor(input.renderOptions), trace), isShading: true };
}

/** Returns the walls that have no cell on their other side, except `entrances`. They follow the artwork's lines. */
function listOutlineWalls(grid: Grid, entrances: readonly Entrance[]): Wall[] {
  const walls: Wall[] = [];
  const sharedWalls = new Set<string>();
  for (let cell = 0; cell < grid.cellCount; cell++) {
    const sharedSides = grid.getSharedSides?.(cell) ?? 0;
    for (const side of grid.sides(cell)) {
      if (grid.neighbour(cell, side) >= 0) continue;
      const wall = grid.wall(cell, side);
      if ((sharedSides >> side) & 1) sharedWalls.add(`${wall.to} ${wall.from}`);
      else walls.push(wall);
    }
  }
  const isEntrance = ({ from, to }: Wall): boolean =>
    entrances.some(({ center }) => Math.hypot(from[0] + to[0] - 2 * center[0], from[1] + to[1] - 2 * center[1]) < 1e-6);
  return walls.filter((wall) => !sharedWalls.has(`${wall.from} ${wall.to}`) && !isEntrance(wall));
}

/** Traces `wall` at `offset` pitches outside its cell. */
function traceOffsetWall(path: Path, { from, to, bends = [] }: Wall, offset: number): void {
  const points: Point[] = [from, ...bends, to];
  const getNormal = (index: number): Point => {
    if (index < 0 || index + 1 >= points.length) return [0, 0];
    const [dx, dy] = [points[index + 1][0] - points[index][0], points[index + 1][1] - points[index][1]];
    const length = Math.hypot(dx, dy) || 1;
    return [dy / length, -dx / length];
  };
  points.forEach(([x, y], index) => {
    const [before, after] = [getNormal(index - 1), getNormal(index)];
    const [normalX, normalY] = [before[0] + after[0], before[1] + after[1]];
    const factor = offset / (Math.hypot(normalX, normalY) || 1);
    path[index === 0 ? 'moveTo' : 'lineTo'](x + factor * normalX, y + factor * normalY);
  });
}

const withIllustration =
  (composeStyle: LayerComposer): LayerComposer =>
  (input, sizes) => {
    const { maze, grid, renderOptions } = input;
    const artwork = getIllustration(maze) as IllustrationArtwork;
    const gapWidth = artwork.gapWidth / UNITS_PER_PITCH;
    const entrances = listEntrances(input);
    // The line grows away from the cells, so it narrows no passage.
    const outlineLayer: Layer = {
      ...createPathLayer('outline', renderOptions.wallColor, (path) => {
        for (const wall of listOutlineWalls(grid, entrances)) traceOffsetWall(path, wall, gapWidth / 2);
      }),
      pen: { width: sizes.wall + gapWidth },
      isShading: true,
    };
    const { wallColor, blackAndWhite } = renderOptions;
    const markerColors = blackAndWhite && { startColor: wallColor, finishColor: wallColor };
    const layers = composeStyle(
      { ...input, renderOptions: { ...renderOptions, ...markerColors, floorColor: TRANSPARENT } },
      sizes,
    );
    const wallIndex = layers.findIndex(({ name }) => name === 'walls');
    return [
      ...createArtworkLayers(input, artwork, sizes.wall + gapWidth),
      createEntranceLayer(input, entrances, gapWidth + 2 * sizes.wall),
      ...layers.toSpliced(wallIndex, 0, outlineLayer),
    ];
  };

export const illustrationExtension: RenderExtension = {
  wrapStyle: withIllustration,
  getGeometry: () => ({ wallWeight: WALL_WEIGHT }),
};
