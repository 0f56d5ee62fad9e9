// On the plain square grid, the walls in one tile (a square of one pitch) depend only on a few wall bits. Each distinct
// tile is therefore traced and rasterized once, where it first occurs, and then copied.

import { allocateBytes, ByteSink } from '../../core/utils/bytes.js';
import { findDecoration } from '../../grids/decorations/registry.js';
import { hasTiles } from '../../grids/size.js';
import { EAST, NORTH, SOUTH, WEST } from '../../grids/tilings/square.js';
import { edgeOf } from '../../maze/outer-edge.js';
import { TRANSPARENT } from '../color.js';
import { composeLayers, getStrokeSizes } from '../compose.js';
import { selectStyleComposer } from '../compose-core.js';
import { getGapEndpoints } from '../entrances.js';
import { getIllustration } from '../illustration.js';
import type { RenderInput } from '../layer.js';
import type { Layout } from '../layout.js';
import { hasPhoto } from '../photo/proportions.js';
import { getCorridorWidth, hasCorridors } from '../styles/proportions.js';
import { createVisibleCells } from '../visible-cells.js';
import { type CoverageRenderer, createCoverageRenderer, type RasterLayer } from './coverage.js';

/** A smaller maze has too few repeated tiles. */
const MIN_CELL_COUNT = 100;
/** In pixels. It limits the memory of the tiles. */
const MAX_PITCH = 256;
/** A tile row is copied four bytes at a time, so up to three more bytes are read and written. */
const WORD_BYTES = 4;

/** The state of a cell is its open sides and this bit, or 0 if the cell is not part of the maze. */
const PRESENT = 16;

/** Returns the position of the first pixel of a tile, relative to the post or cell center in its middle. */
function getTileOrigin({ inset, pitch }: Layout, isCellCentered: boolean): number {
  return Math.floor(inset - pitch * (isCellCentered ? 1 : 0.5));
}

function canTileWalls({ maze, grid, renderOptions }: RenderInput, layout: Layout): boolean {
  const { pitch, wall } = layout;
  if (!hasTiles(maze.grid) || findDecoration(maze) || maze.rooms || hasPhoto(maze) || getIllustration(maze))
    return false;
  if (!Number.isInteger(pitch) || pitch > MAX_PITCH || grid.cellCount < MIN_CELL_COUNT) return false;
  // The anti-aliased edge of a tube must not reach into the tile of an adjacent cell.
  return !hasCorridors(grid, renderOptions.style) || pitch * getCorridorWidth(grid, 1) + wall + 1 <= pitch;
}

/** Returns a function that rasterizes the walls of `cells` into `tile`, whose top left pixel is (`left`, `top`). */
function createTileRasterizer(input: RenderInput, layout: Layout, wall: number) {
  const { start, finish } = getGapEndpoints(input);
  const gaps = edgeOf(input.maze).gaps(start, finish);
  const composeStyle = selectStyleComposer(input);
  const { pitch } = layout;
  const wallInput = { ...input, renderOptions: { ...input.renderOptions, heat: false, floorColor: TRANSPARENT } };
  return (tile: Uint8Array, left: number, top: number, cells: ReadonlySet<number>): void => {
    const layers = composeStyle({ ...wallInput, visibleCells: createVisibleCells(cells, gaps) }, { wall, route: 0 });
    const wallLayer = layers.find(({ name }) => name === 'walls') as RasterLayer;
    const renderCoverage = createCoverageRenderer(wallLayer, { ...layout, width: pitch, height: pitch }, [left, top]);
    for (let y = 0; y < pitch; y++) renderCoverage(tile.subarray(y * pitch, (y + 1) * pitch), y);
  };
}

/**
 * Returns the coverage renderer of the wall layer, whose stroke width is `wall` pitches. Tile (`column`, `row`) is
 * centered on the top left post of that cell, or, for tubes, on the cell above and to the left of it.
 */
function createTiledWallRenderer(input: RenderInput, layout: Layout, wall: number): CoverageRenderer {
  const { maze, grid, marks, renderOptions } = input;
  const { width, height } = grid;
  const { cells, mask } = maze;
  const pitch = layout.pitch | 0;
  const isCellCentered = hasCorridors(grid, renderOptions.style);
  const origin = getTileOrigin(layout, isCellCentered);
  /** The number of cells along each axis that a tile and its strokes depend on. */
  const span = isCellCentered ? 3 : 2;
  const [columnCount, rowCount] = [width + span - 1, height + span - 1];
  const rasterizeTile = createTileRasterizer(input, layout, wall);
  const atlas = new ByteSink();
  const atlasOffsetsByKey = new Map<number, number>();

  const getState = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= width || y >= height || mask?.[y * width + x] === 0 ? 0 : PRESENT | cells[y * width + x];

  const endpoints = [marks.start, marks.finish].flatMap((cell) =>
    cell === undefined ? [] : { x: cell % width, y: Math.floor(cell / width) },
  );

  function getTileKey(column: number, row: number): number {
    // An endpoint has a gap or a wider tube, so each tile near it has its own key.
    for (const { x, y } of endpoints)
      if (row >= y && row < y + span && column >= x && column < x + span) return -1 - (row * columnCount + column);
    if (isCellCentered) return getState(column - 1, row - 1);
    return (
      (getState(column - 1, row - 1) & (PRESENT | EAST | SOUTH)) |
      ((getState(column, row - 1) & PRESENT) << 1) |
      ((getState(column - 1, row) & PRESENT) << 2) |
      ((getState(column, row) & (PRESENT | NORTH | WEST)) << 7)
    );
  }

  function addTile(column: number, row: number): number {
    const nearbyCells = new Set<number>();
    for (let y = row - span + 1; y <= row; y++)
      for (let x = column - span + 1; x <= column; x++) if (getState(x, y)) nearbyCells.add(y * width + x);
    const offset = atlas.length;
    const tile = allocateBytes(atlas, pitch * pitch + WORD_BYTES).fill(0);
    rasterizeTile(tile, origin + column * pitch, origin + row * pitch, nearbyCells);
    return offset;
  }

  const atlasOffsets = new Int32Array(columnCount);
  let atlasView = new DataView(atlas.bytes.buffer);

  function loadTileRow(row: number): void {
    for (let column = 0; column < columnCount; column++) {
      const key = getTileKey(column, row);
      let offset = atlasOffsetsByKey.get(key);
      if (offset === undefined) {
        offset = addTile(column, row);
        atlasOffsetsByKey.set(key, offset);
      }
      atlasOffsets[column] = offset;
    }
    atlasView = new DataView(atlas.bytes.buffer);
  }

  const line = new Uint8Array(columnCount * pitch + WORD_BYTES);
  const lineView = new DataView(line.buffer);
  // The outermost tiles extend beyond an image with a narrow margin.
  const visibleLine = line.subarray(Math.max(0, -origin), Math.min(columnCount * pitch, layout.width - origin));
  let loadedRow = -1;
  return (coverage, y) => {
    const row = Math.floor((y - origin) / pitch);
    if (row < 0 || row >= rowCount) return false;
    if (row !== loadedRow) loadTileRow(row);
    loadedRow = row;
    copyTileLines(lineView, atlasView, atlasOffsets, (y - origin - row * pitch) * pitch, pitch);
    coverage.set(visibleLine, Math.max(0, origin));
    return true;
  };
}

/** Concatenates into `line` the `pitch` bytes at `lineOffset` within each tile of `atlasOffsets`. */
function copyTileLines(
  line: DataView,
  atlas: DataView,
  atlasOffsets: Int32Array,
  lineOffset: number,
  pitch: number,
): void {
  for (let column = 0; column < atlasOffsets.length; column++) {
    const source = (atlasOffsets[column] + lineOffset) | 0;
    const target = (column * pitch) | 0;
    for (let x = 0; x < pitch; x += WORD_BYTES) line.setInt32(target + x, atlas.getInt32(source + x, true), true);
  }
}

/** Returns the layers of an anti-aliased image. Its walls are copied from tiles if the grid and `layout` allow it. */
export function composeRasterLayers(input: RenderInput, layout: Layout): RasterLayer[] {
  const layers = composeLayers(input, getStrokeSizes(layout));
  if (!canTileWalls(input, layout)) return layers;
  return layers.map((layer) =>
    layer.name === 'walls' && layer.pen
      ? { ...layer, renderCoverage: createTiledWallRenderer(input, layout, layer.pen.width) }
      : layer,
  );
}
