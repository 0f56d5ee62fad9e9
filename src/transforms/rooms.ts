// Adds open rooms. Before the algorithm runs, this stage opens each room's interior and a few entrances, and seals its
// other walls. These passages are then merged into the maze, which stays perfect if each room counts as one cell.

import type { Transform } from '../core/algorithm.js';
import { SettingError } from '../core/errors.js';
import { across, type Links, openWall } from '../core/links.js';
import type { Room } from '../core/maze.js';
import { nextIntegerBelow } from '../core/random/stream.js';
import { createIntegerSchema } from '../core/schema/factories.js';
import { validateFactoryOptions } from '../core/schema/setting.js';
import type { GridSize } from '../grids/size.js';
import { EAST, NORTH, SOUTH, WEST } from '../grids/tilings/square.js';
import { createMaskedLinks } from '../masks/apply.js';
import { getRoomFirstCell } from '../maze/game-features.js';
import { applyPlan } from './planned-passages.js';
import { placeRooms } from './room-placement.js';
import { assertRequestSupported, getStageOrder, NO_TRANSFORM, type StageContext, type StageResult } from './stages.js';

const MAX_ROOM_COUNT = 1_000_000;

export const roomSettings = {
  /**
   * The number of open rooms on a square grid: an integer from 0 to 1,000,000.
   *
   * @defaultValue 0
   */
  rooms: createIntegerSchema(0, MAX_ROOM_COUNT, 0),
} as const;

function openRoomInterior({ cells, grid }: StageContext, room: Room): void {
  const { width, height } = room;
  for (let row = 0; row < height; row++) {
    const rowStart = getRoomFirstCell(room, grid) + row * grid.width;
    cells.fill(EAST | WEST | (row > 0 ? NORTH : 0) | (row < height - 1 ? SOUTH : 0), rowStart, rowStart + width);
    cells[rowStart] &= ~WEST;
    cells[rowStart + width - 1] &= ~EAST;
  }
}

/**
 * Returns the cells along `side` of `room` (0 to 3, clockwise from north) that have a neighbour in the maze on that
 * side.
 */
function listRoomBorderCells({ grid }: StageContext, { exits }: Links, room: Room, side: number): number[] {
  const { width, height } = room;
  const firstCell =
    getRoomFirstCell(room, grid) + (side === 2 ? (height - 1) * grid.width : side === 1 ? width - 1 : 0);
  const [sideLength, stride] = side % 2 === 0 ? [width, 1] : [height, grid.width];
  return Array.from({ length: sideLength }, (_, index) => firstCell + index * stride).filter(
    (cell) => (exits[cell] >> side) & 1,
  );
}

/** Opens up to three entrances on different sides of `room`, and marks its other outer walls in `sealed`. */
function sealRoomWalls(context: StageContext, links: Links, room: Room, sealed: Uint8Array): void {
  const { cells, random } = context;
  const firstSide = nextIntegerBelow(random, 4);
  let remainingEntrances = 2 + nextIntegerBelow(random, 2);
  for (const sideOffset of [0, 2, 1, 3]) {
    const side = (firstSide + sideOffset) & 3;
    const borderCells = listRoomBorderCells(context, links, room, side);
    // Skip outside cells that already have a passage: two entrances from one cell could form a loop through other
    // rooms.
    const candidates = borderCells.filter((cell) => cells[across(links, cell, side)] === 0);
    const entrance =
      remainingEntrances > 0 && candidates.length > 0 ? candidates[nextIntegerBelow(random, candidates.length)] : -1;
    if (entrance >= 0) remainingEntrances--;
    for (const cell of borderCells) openWall(links, cell === entrance ? cells : sealed, cell, side);
  }
}

function planRooms(context: StageContext, size: GridSize, count: number): StageResult {
  const placedRooms = placeRooms(context, size, count);
  if (placedRooms.length < count) {
    const reason = `must be at most ${placedRooms.length} for this maze, got ${count}; use fewer rooms or a larger size`;
    throw new SettingError('too-many-for-maze', 'rooms', reason, { value: count, most: placedRooms.length });
  }
  const links = createMaskedLinks(context);
  const sealed = new Uint8Array(context.cells.length);
  for (const room of placedRooms) openRoomInterior(context, room);
  for (const room of placedRooms) sealRoomWalls(context, links, room, sealed);
  return { rooms: placedRooms, sealed };
}

/**
 * Creates a transform that adds open rectangular rooms to a maze on a square grid.
 *
 * @param count - The number of rooms, an integer from 0 to 1,000,000.
 * @returns A transform for `createMaze`.
 * @throws SettingError if `count` is invalid. `createMaze` throws `too-many-for-maze` if the rooms do not fit.
 */
export function rooms(count: number): Transform {
  validateFactoryOptions(roomSettings, { rooms: count ?? null });
  return count ? createRoomsStage(count) : NO_TRANSFORM;
}

/** Like `rooms`, for a positive `count` that is already validated. */
export function createRoomsStage(count: number): Transform {
  return {
    order: getStageOrder('rooms'),
    settings: { rooms: count },
    prepare(request) {
      assertRequestSupported(request, 'a maze with rooms');
      return { ...request, emitsCarved: true, hasEdits: true };
    },
    run: (request, buildInput) =>
      request.skipsEdits
        ? buildInput(request)
        : applyPlan('rooms', (context) => planRooms(context, request.grid.size, count), true, request, buildInput),
  };
}
