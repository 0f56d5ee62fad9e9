// The three ways in which a prompt shows a maze as text. All are ASCII, and have a closed border.

import type { Endpoints } from '../../analysis/endpoints.js';
import { across, getLowestSide } from '../../core/links.js';
import type { Maze } from '../../core/maze.js';
import type { Topology } from '../../core/topology.js';
import { allocateBytes, ByteSink, decodeUtf8Chunks } from '../../core/utils/bytes.js';
import { createMoveNamer } from '../../evaluation/moves.js';
import { assignLockLetters } from '../../formats/shared/lock-letters.js';
import { gridOf, hasCell } from '../../maze/accessors.js';
import { appendTiles, getCellTileIndex } from '../tile-encoder.js';

const [WALL, FLOOR, START, FINISH, POST, HORIZONTAL_WALL, VERTICAL_WALL, SPACE, NEWLINE] = Array.from(
  '#.SF+-| \n',
  (character) => character.charCodeAt(0),
);

const COLUMNS_PER_CELL = 4;

/** Reused for every maze, because allocating a buffer takes longer than drawing a small maze. */
const sink = new ByteSink();

export function formatPosition(grid: Topology, cell: number): string {
  return `(${grid.position(cell).join(',')})`;
}

/** Returns the character code of each tile, in row-major order. The result is valid until the next call. */
function getTileCharacters(maze: Maze, { start, finish }: Endpoints, floor: number): Uint8Array {
  sink.length = 0;
  appendTiles(sink, maze, { start, finish }, true, { floor, wall: WALL, route: floor, start: START, finish: FINISH });
  const tiles = sink.bytes.subarray(0, sink.length);
  for (const { key, door, keyLetter, doorLetter } of assignLockLetters(maze, 'qa')) {
    const [keyTile, tileA, tileB] = [key, ...door].map((cell) => getCellTileIndex(maze.grid.width, cell));
    tiles[keyTile] = keyLetter.charCodeAt(0);
    tiles[(tileA + tileB) / 2] = doorLetter.charCodeAt(0);
  }
  return tiles;
}

/** Draws a square-grid maze with one character per cell, wall and post. */
export function drawTiles(maze: Maze, endpoints: Endpoints): string {
  const text = decodeUtf8Chunks([getTileCharacters(maze, endpoints, FLOOR)]);
  const rowLength = 2 * maze.grid.width + 1;
  const lines: string[] = [];
  for (let offset = 0; offset < text.length; offset += rowLength) lines.push(text.slice(offset, offset + rowLength));
  return lines.join('\n');
}

/** Draws a square-grid maze with `+` for posts and `---` and `|` for walls. */
export function drawWalls(maze: Maze, endpoints: Endpoints): string {
  const { width, height } = maze.grid;
  const tiles = getTileCharacters(maze, endpoints, SPACE);
  const output = allocateBytes(sink, (COLUMNS_PER_CELL * width + 2) * (2 * height + 1));
  for (let row = 0, tileIndex = 0, offset = 0; row <= 2 * height; row++) {
    const isCellRow = row % 2 === 1;
    for (let x = 0; ; x++) {
      const edgeTile = tiles[tileIndex++];
      output[offset++] = !isCellRow ? POST : edgeTile === WALL ? VERTICAL_WALL : edgeTile;
      if (x === width) break;
      const tile = tiles[tileIndex++];
      const fill = tile !== WALL ? SPACE : isCellRow ? WALL : HORIZONTAL_WALL;
      output[offset++] = fill;
      output[offset++] = tile === WALL ? fill : tile;
      output[offset++] = fill;
    }
    output[offset++] = NEWLINE;
  }
  return decodeUtf8Chunks([output.subarray(0, -1)]);
}

/** Lists each cell of any grid with its moves, as in `(0,0): right (1,0), down (0,1)`. */
export function listAdjacency(maze: Maze): string {
  const grid = gridOf(maze);
  const links = grid.link();
  const getMoveName = createMoveNamer(grid);
  const positions = Array.from(maze.cells, (_, cell) => formatPosition(grid, cell));
  let text = '';
  for (let cell = 0; cell < positions.length; cell++) {
    if (!hasCell(maze, cell)) continue;
    text += `${text && '\n'}${positions[cell]}:`;
    for (let sides = maze.cells[cell], separator = ' '; sides !== 0; sides &= sides - 1, separator = ', ') {
      const side = getLowestSide(sides);
      text += `${separator}${getMoveName(cell, side)} ${positions[across(links, cell, side)]}`;
    }
  }
  return text;
}
