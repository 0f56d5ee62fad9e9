// Chooses the positions and sizes of rooms. Rooms are separated by at least one cell, so they are never adjacent.

import type { GenerationContext } from '../core/algorithm.js';
import type { Room } from '../core/maze.js';
import { nextIntegerBelow } from '../core/random/stream.js';
import type { GridSize } from '../grids/size.js';
import { copyMask } from '../masks/apply.js';
import { getRoomFirstCell } from '../maze/game-features.js';

const MIN_ROOM_SIDE = 2;
const MAX_ROOM_SIDE = 12;
/** The fraction of the maze that the rooms would cover if all had the maximum size. */
const MAX_ROOM_COVERAGE = 0.5;
const ATTEMPTS_PER_SIZE = 24;

/** Returns one `{ floor }` object per floor to spread into a room, or one empty object if the grid has no floors. */
function listFloorFields({ floors }: GridSize): Pick<Room, 'floor'>[] {
  return floors ? Array.from({ length: floors }, (_, floor) => ({ floor })) : [{}];
}

/** Returns one byte per cell: 1 if it is available for a room. */
function createFreeCellMask(context: GenerationContext, { width, height, wrap }: GridSize): Uint8Array {
  const isFree = copyMask(context);
  // Reserve one row or column along each seam, so that rooms cannot be adjacent across it.
  for (let rowEnd = width; wrap && rowEnd <= isFree.length; rowEnd += width) {
    if (wrap !== 'y') isFree[rowEnd - 1] = 0;
    if (wrap !== 'x' && rowEnd % (width * height) === 0) isFree.fill(0, rowEnd - width, rowEnd);
  }
  return isFree;
}

/** If all cells of `room` are free, marks them and a margin of one cell as unavailable, and returns true. */
function tryReserveRoom(isFree: Uint8Array, size: GridSize, room: Room): boolean {
  const { x, y, width, height } = room;
  for (let row = 0; row < height; row++) {
    const rowStart = getRoomFirstCell(room, size) + row * size.width;
    for (let cell = rowStart; cell < rowStart + width; cell++) if (isFree[cell] === 0) return false;
  }
  for (let row = y > 0 ? -1 : 0; row <= height && y + row < size.height; row++) {
    const rowStart = getRoomFirstCell(room, size) + row * size.width;
    isFree.fill(0, x > 0 ? rowStart - 1 : rowStart, rowStart + Math.min(width + 1, size.width - x));
  }
  return true;
}

/**
 * Places up to `roomCount` rooms by rejection sampling. The size limit decreases after every `ATTEMPTS_PER_SIZE` failed
 * attempts. Stops early if a room of the minimum size cannot be placed.
 */
function placeRoomsRandomly(context: GenerationContext, size: GridSize, roomCount: number, maxSide: number): Room[] {
  const { grid, random } = context;
  const isFree = createFreeCellMask(context, size);
  const rooms: Room[] = [];
  const floorFields = listFloorFields(size);
  const sampleSideLength = (maxLength: number): number => {
    const minLength = Math.max(MIN_ROOM_SIDE, (maxLength + 2) >> 1);
    return minLength + nextIntegerBelow(random, maxLength - minLength + 1);
  };
  for (let attempt = 0; rooms.length < roomCount; attempt++) {
    const sideLimit = maxSide - Math.floor(attempt / ATTEMPTS_PER_SIZE);
    if (sideLimit < MIN_ROOM_SIDE) break;
    const width = sampleSideLength(Math.min(sideLimit, grid.width));
    const height = sampleSideLength(Math.min(sideLimit, grid.height));
    const x = nextIntegerBelow(random, grid.width - width + 1);
    const y = nextIntegerBelow(random, grid.height - height + 1);
    // Assign rooms to floors in round-robin order.
    const room = { x, y, width, height, ...floorFields[rooms.length % floorFields.length] };
    if (!tryReserveRoom(isFree, size, room)) continue;
    rooms.push(room);
    attempt = -1;
  }
  return rooms;
}

/** Greedily places as many rooms of the minimum size as fit, in row-major order. */
function packMinimalRooms(context: GenerationContext, size: GridSize): Room[] {
  const isFree = createFreeCellMask(context, size);
  const rooms: Room[] = [];
  for (const floorField of listFloorFields(size)) {
    for (let y = 0; y + MIN_ROOM_SIDE <= size.height; y++) {
      for (let x = 0; x + MIN_ROOM_SIDE <= size.width; x++) {
        const room = { x, y, width: MIN_ROOM_SIDE, height: MIN_ROOM_SIDE, ...floorField };
        if (tryReserveRoom(isFree, size, room)) rooms.push(room);
      }
    }
  }
  return rooms;
}

/** Returns `roomCount` rooms in row-major order, or fewer if they do not fit in the maze. */
export function placeRooms(context: GenerationContext, size: GridSize, roomCount: number): Room[] {
  const { grid, random, cellsInMaze } = context;
  if (Math.min(grid.width, grid.height) < MIN_ROOM_SIDE) return [];
  const coverageSideLimit = Math.floor(Math.sqrt((MAX_ROOM_COVERAGE * cellsInMaze) / roomCount));
  const floorSide = Math.sqrt(cellsInMaze / listFloorFields(size).length);
  const maxSide = Math.max(MIN_ROOM_SIDE, Math.min(MAX_ROOM_SIDE, coverageSideLimit, Math.floor(floorSide / 2.5)));
  let rooms = placeRoomsRandomly(context, size, roomCount, maxSide);
  if (rooms.length < roomCount) {
    rooms = packMinimalRooms(context, size);
    while (rooms.length > roomCount) {
      rooms[nextIntegerBelow(random, rooms.length)] = rooms[rooms.length - 1];
      rooms.pop();
    }
  }
  return rooms.sort((a, b) => getRoomFirstCell(a, grid) - getRoomFirstCell(b, grid));
}
