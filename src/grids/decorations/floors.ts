// Stacks copies of a grid as floors. The cells of floor 0 come first. Each cell gets two more sides after its own, up
// and then down, which lead to the same position on the adjacent floor. The floors are drawn side by side:
//
//        0           1
//       +-------+   +-------+
//       | A   B |   | C   D |      up from A leads to C, and down from C to A
//       +-------+   +-------+

import type { Grid } from '../../core/grid.js';
import { STRAIGHT_WALL_RADIUS } from '../../core/grid-geometry.js';
import type { Links } from '../../core/links.js';
import type { Point } from '../../core/topology.js';
import { extendGrid } from './extend.js';

/** The distance between two floors, in cell pitches. */
const FLOOR_GAP = 2;
/** The height reserved for the floor numbers, in cell pitches. */
const HEADING_HEIGHT = 1.25;
/** Up to this many floors are drawn in one row. More floors are arranged in an approximately square grid. */
const MAX_SINGLE_ROW_FLOORS = 3;
const EMPTY_STAIR_MASK = new Uint8Array();

/**
 * Returns the links of stacked copies of `floor`. `stairMask` is 1 for each cell that may have a stair up. If it is
 * omitted, all cells below the top floor may have one.
 */
function createStackedLinks(floor: Grid, exits: Uint8Array, stairMask?: Uint8Array): Links {
  const { cellCount: floorCellCount, sideCount: upSide } = floor;
  const floorLinks = floor.link(exits.subarray(0, floorCellCount));
  const kinds = new Int32Array(exits.length);
  // Each kind in `Links` gains two table entries for the stairs, so rescale the offsets in `kinds`.
  const floorKinds = floorLinks.kinds?.map((kind) => (kind / upSide) * (upSide + 2));
  for (let floorStart = 0; floorStart < exits.length; floorStart += floorCellCount) {
    exits.copyWithin(floorStart, 0, floorCellCount);
    if (floorKinds) kinds.set(floorKinds, floorStart);
  }
  const addStair = (cell: number): void => {
    exits[cell] |= 1 << upSide;
    exits[cell + floorCellCount] |= 2 << upSide;
  };
  if (stairMask) for (let cell = stairMask.indexOf(1); cell >= 0; cell = stairMask.indexOf(1, cell + 1)) addStair(cell);
  else for (let cell = 0; cell < exits.length - floorCellCount; cell++) addStair(cell);
  const appendStairEntries = (table: ArrayLike<number>, upEntry: number, downEntry: number): number[] => {
    const entries: number[] = [];
    for (let index = 0; index < table.length; index++) {
      entries.push(table[index]);
      if (index % upSide === upSide - 1) entries.push(upEntry, downEntry);
    }
    return entries;
  };
  return {
    exits,
    kinds,
    steps: new Int32Array(appendStairEntries(floorLinks.steps, floorCellCount, -floorCellCount)),
    backs: new Uint8Array(appendStairEntries(floorLinks.backs, upSide + 1, upSide)),
    owns: new Uint8Array(appendStairEntries(floorLinks.owns, 0, 1)),
    ownSides: [...floorLinks.ownSides, upSide + 1],
    isMostlyPlain: floorLinks.isMostlyPlain ?? !floorLinks.kinds,
  };
}

function createStackOverrides(floor: Grid, floorCount: number, stairMask?: Uint8Array): Partial<Grid> {
  const { cellCount: floorCellCount, sideCount: upSide, extent: floorExtent } = floor;
  const cellCount = floorCount * floorCellCount;
  const columnCount = floorCount <= MAX_SINGLE_ROW_FLOORS ? floorCount : Math.ceil(Math.sqrt(floorCount));
  const strideX = floorExtent[0] + FLOOR_GAP;
  const strideY = floorExtent[1] + FLOOR_GAP;
  const getFloorIndex = (cell: number): number => Math.floor(cell / floorCellCount);
  const getCellOnFloor = (floorIndex: number, cell: number): number =>
    cell >= 0 && floorIndex >= 0 && floorIndex < floorCount ? floorIndex * floorCellCount + cell : -1;
  const repeatOnAllFloors = (cells: number[]): number[] =>
    Array.from({ length: floorCount }, (_, floorIndex) =>
      cells.map((cell) => floorIndex * floorCellCount + cell),
    ).flat();
  const translateToFloor = (cell: number, [x, y]: Point): Point => [
    x + strideX * (getFloorIndex(cell) % columnCount),
    y + strideY * Math.floor(getFloorIndex(cell) / columnCount) + HEADING_HEIGHT,
  ];
  const getCenter = (cell: number): Point => translateToFloor(cell, floor.center(cell % floorCellCount));
  const getUpStairBit = (cell: number): number =>
    Number(stairMask ? stairMask[cell] === 1 : cell >= 0 && cell < cellCount - floorCellCount);
  // The side lists, indexed by stair bits: 1 for a stair up, 2 for a stair down.
  const sideLists = [[], [upSide], [upSide + 1], [upSide, upSide + 1]].map((stairs) => [...floor.sides(0), ...stairs]);
  const { first, last, middle } = floor.getLandmarks();
  // Put the entrance and exit at the left and right, away from the floor numbers, unless those borders are a seam.
  const isWide = (): boolean => !floor.flat || floor.isWide();
  return {
    floor,
    cellCount,
    sideCount: upSide + 2,
    extent: [
      columnCount * strideX - FLOOR_GAP,
      Math.ceil(floorCount / columnCount) * strideY - FLOOR_GAP + HEADING_HEIGHT,
    ],
    link: (exits = new Uint8Array(cellCount)) => createStackedLinks(floor, exits, stairMask),
    sides: (cell) => sideLists[getUpStairBit(cell) + 2 * getUpStairBit(cell - floorCellCount)],
    sideName: (cell, side) => ['up', 'down'][side - upSide] ?? floor.sideName(cell % floorCellCount, side),
    sideKind: (cell, side) => (side >= upSide ? 'stair' : (floor.sideKind?.(cell % floorCellCount, side) ?? 'plain')),
    neighbour: (cell, side) =>
      side < upSide
        ? getCellOnFloor(getFloorIndex(cell), floor.neighbour(cell % floorCellCount, side))
        : getCellOnFloor(getFloorIndex(cell) + (side === upSide ? 1 : -1), cell % floorCellCount),
    position(cell) {
      const [x, y] = floor.position(cell % floorCellCount);
      return [x, y, getFloorIndex(cell)];
    },
    cellAt: (x, y, floorIndex = 0) => getCellOnFloor(floorIndex, floor.cellAt(x, y)),
    getBorderCells: () => repeatOnAllFloors(floor.getBorderCells()),
    getFarCells: () => repeatOnAllFloors(floor.getFarCells?.() ?? []),
    getLandmarks: () => ({
      first,
      last: getCellOnFloor(floorCount - 1, last),
      middle: getCellOnFloor(floorCount >> 1, middle),
    }),
    isWide,
    getDepth: (cell, isHorizontal) =>
      getFloorIndex(cell) * floorCellCount + floor.getDepth(cell % floorCellCount, isHorizontal),
    // Each floor of difference adds `floorCellCount`, about the squared width of a floor, because reaching a stair may
    // require crossing the floor.
    getSeparation: (cell, other) =>
      floor.getSeparation(cell % floorCellCount, other % floorCellCount) +
      Math.abs(getFloorIndex(cell) - getFloorIndex(other)) * floorCellCount,
    center: getCenter,
    wall(cell, side) {
      if (side < upSide) {
        const { from, to, radius } = floor.wall(cell % floorCellCount, side);
        return { from: translateToFloor(cell, from), to: translateToFloor(cell, to), radius };
      }
      // The wall of a stair is a short horizontal segment through the cell center. Its direction distinguishes up from
      // down.
      const [x, y] = getCenter(cell);
      const halfLength = side === upSide ? 0.25 : -0.25;
      return { from: [x - halfLength, y], to: [x + halfLength, y], radius: STRAIGHT_WALL_RADIUS };
    },
    cellAtPoint(x, y) {
      const column = Math.floor(x / strideX);
      const row = Math.floor((y - HEADING_HEIGHT) / strideY);
      const cell = floor.cellAtPoint(x - column * strideX, y - HEADING_HEIGHT - row * strideY);
      return column >= 0 && column < columnCount ? getCellOnFloor(row * columnCount + column, cell) : -1;
    },
  };
}

/** Returns the overrides that stack `floorCount` copies of `floor`. All cells of `floor` must have the same sides. */
export function createFloorOverrides(floor: Grid, floorCount: number): Partial<Grid> {
  const flatFloor = floor.flat ?? floor;
  return Object.assign(createStackOverrides(floor, floorCount), {
    flat: extendGrid(flatFloor, createStackOverrides(flatFloor, floorCount, EMPTY_STAIR_MASK)),
    withStairsAt: (stairMask: Uint8Array) => extendGrid(floor, createStackOverrides(floor, floorCount, stairMask)),
  });
}
