// Renderer for high zoom levels. It draws the same layers as the file writers, but only for the visible cells.

import type { Grid } from 'mazewright';
import {
  composeWithoutArtwork,
  createVisibleCells,
  type FloorColors,
  getLetterMask,
  getStyleGeometry,
  type Layer,
  type RenderInput,
} from 'mazewright/internal';
import { runAndReportErrors } from '../store/displayed-errors';
import { toCssColor } from './color';
import { GridContext } from './grid-context';
import { type CanvasStrip, getFloorTint, hasCell, type ScreenRenderOptions, showsArtwork } from './scene';

const CELL_BUDGET_PER_FRAME = 4000;
/** The cost of rendering one cell, relative to an uncolored square cell. */
const CELL_COSTS = { square: { plain: 1, colored: 1.5 }, other: { plain: 2, colored: 4 } };
/** Stroke widths in cell pitches. */
const [WALL_WIDTH, ARTWORK_WALL_WIDTH, ROUTE_WIDTH] = [0.13, 0.11, 0.26];

export const getScreenWallWidth = (grid: Grid, { style }: ScreenRenderOptions): number =>
  WALL_WIDTH * getStyleGeometry(grid, style).wallWeight;

let artworkComposer: typeof import('./artwork-composer') | undefined;
let artworkRequest: Promise<unknown> | undefined;

/** Loads the code that draws artwork, and resolves to whether that succeeded. Until then, a scene with artwork renders no rows. */
export async function loadArtworkComposer(): Promise<boolean> {
  artworkRequest ??= runAndReportErrors(async () => {
    artworkComposer = await import('./artwork-composer');
  });
  await artworkRequest;
  return Boolean(artworkComposer);
}

type GridBounds = readonly [left: number, top: number, right: number, bottom: number];

/** Returns the grid area under the strip's rows up to `endRow`, padded by 1.5 cell pitches and clipped to the grid. */
function getVisibleBounds(
  { context, camera: { scale, left, top }, scene, startRow }: CanvasStrip,
  endRow: number,
): GridBounds {
  const [width, height] = scene.grid.extent;
  return [
    Math.max(0, -left / scale - 1.5),
    Math.max(0, (startRow - top) / scale - 1.5),
    Math.min(width, (context.canvas.width - left) / scale + 1.5),
    Math.min(height, (endRow - top) / scale + 1.5),
  ];
}

function findCellsInBounds({ scene }: CanvasStrip, [left, top, right, bottom]: GridBounds): Set<number> {
  // A regular cell contains a disc about 1 pitch wide, and every cell contains one as wide as a door, so sampling at
  // this spacing finds every cell.
  const sampleSpacing = scene.grid.isIrregular ? Math.max(0.15, 0.7 * scene.grid.narrowestDoor) : 0.5;
  const cells = new Set<number>();
  for (let y = top + sampleSpacing / 2; y < bottom; y += sampleSpacing) {
    for (let x = left + sampleSpacing / 2; x < right; x += sampleSpacing) {
      const cell = scene.grid.cellAtPoint(x, y);
      if (hasCell(scene, cell)) cells.add(cell);
    }
  }
  return cells;
}

function getFloorColors(strip: CanvasStrip): FloorColors | undefined {
  const { maze, colors } = strip.scene;
  if (colors) return { shades: colors, getColor: toCssColor };
  const tint = getFloorTint(strip);
  return tint === 0 ? undefined : { shades: getLetterMask(maze), getColor: () => toCssColor(tint) };
}

/** Builds the input for `composeLayers`. The endpoint markers are draggable DOM elements, so they are not drawn as layers. */
function createRenderInput(strip: CanvasStrip, cellSet: Set<number>): RenderInput {
  const { scene, palette, renderOptions } = strip;
  const { maze, grid, start, finish, route } = scene;
  const [wallColor, solutionColor] = [palette.wall, palette.routeColor].map(toCssColor);
  return {
    maze,
    grid,
    marks: { start, finish, solution: route?.cells },
    renderOptions: {
      ...renderOptions,
      heat: false,
      background: toCssColor(palette.background),
      floorColor: 'transparent',
      wallColor,
      solutionColor,
      startColor: wallColor,
      finishColor: wallColor,
    },
    floor: getFloorColors(strip),
    showsAllWalls: renderOptions.showsAllWalls,
    visibleCells: createVisibleCells(cellSet, scene.gaps),
  };
}

function renderLayer({ context, camera, scene: { grid } }: CanvasStrip, layer: Layer): void {
  const { pen, floor, parts } = layer;
  const strokePixels = (pen?.width ?? 0) * camera.scale;
  // Snap horizontal and vertical edges to integer pixels to keep them crisp.
  const isCrisp = grid.isRectilinear && (pen ? pen.isSharp : Boolean(layer.floor && !layer.isShaped));
  const lineWidth =
    pen && isCrisp ? Math.max(1, Math.round(strokePixels)) : Math.max(pen?.isExact ? 0 : 1, strokePixels);
  const gridContext = new GridContext(context, camera, grid, isCrisp ? (pen ? (lineWidth % 2) / 2 : 0) : undefined);
  context.lineWidth = lineWidth;
  context.lineCap = pen?.isSharp ? 'square' : 'round';
  context.lineJoin = pen?.isSharp ? 'miter' : 'round';
  if (layer.texts) for (const text of layer.texts) gridContext.drawLabel(text, layer.color);
  for (const { color, trace } of parts) {
    context.beginPath();
    context.strokeStyle = context.fillStyle = color;
    trace(gridContext);
    if (!pen) context.fill();
    // A hairline stroke around each cell covers the seams that anti-aliasing leaves between adjacent cells.
    if (pen || (floor && !isCrisp)) context.stroke();
  }
}

/** Renders as many rows of `strip` as `CELL_BUDGET_PER_FRAME` allows. Returns the first row not rendered. */
export function renderVectorStrip(strip: CanvasStrip): number {
  const { context, camera, scene, renderOptions, startRow } = strip;
  const composer = showsArtwork(scene) && artworkComposer;
  if (composer === undefined) {
    loadArtworkComposer();
    return startRow;
  }
  const [left, top, right, bottom] = getVisibleBounds(strip, strip.endRow);
  const floor = getFloorColors(strip);
  const isPlain = scene.grid.isRectilinear && renderOptions.style === 'walls' && !scene.maze.crossings;
  const cellCost = CELL_COSTS[isPlain ? 'square' : 'other'][floor ? 'colored' : 'plain'];
  const maxHeight = CELL_BUDGET_PER_FRAME / cellCost / Math.max(1, right - left);
  const endRow =
    bottom - top <= maxHeight + 1
      ? strip.endRow
      : Math.min(strip.endRow, Math.ceil((top + maxHeight + 1.5) * camera.scale + camera.top));
  const input = createRenderInput(strip, findCellsInBounds(strip, getVisibleBounds(strip, endRow)));
  context.save();
  context.beginPath();
  context.rect(0, startRow, context.canvas.width, endRow - startRow);
  context.clip();
  context.clearRect(0, startRow, context.canvas.width, endRow - startRow);
  const layers = composer
    ? composer.composeLayers(input, { wall: ARTWORK_WALL_WIDTH, route: ROUTE_WIDTH })
    : composeWithoutArtwork(input, { wall: getScreenWallWidth(scene.grid, renderOptions), route: ROUTE_WIDTH });
  for (const layer of layers) renderLayer(strip, layer);
  context.restore();
  return endRow;
}
