import { quoteValue } from '../../core/errors.js';
import type { Mesh } from '../../core/grid-size.js';
import { findSideToward } from '../../core/topology.js';
import { getGridType } from '../../grids/registry.js';
import { createGrid, type GridSize } from '../../grids/size.js';
import { computePrefixSums, MAX_SIDES, SHARED, UNITS_PER_PITCH } from '../../grids/table/mesh-encoding.js';
import { throwInvalidFile } from '../shared/file-errors.js';
import { readArtwork } from './read-artwork.js';
import { validateIntegers } from './read-numbers.js';

const MAX_MESH_CELLS = 2 ** 21;
/** How far a thickened outline may extend beyond the grid's size, in cell pitches. */
const MAX_OVERHANG = 2;
/** The width of the narrowest door that can be drawn, in cell pitches. */
const MIN_DOOR_WIDTH = 0.01;

function assertValidMeshGeometry(size: GridSize): void {
  const grid = createGrid(size);
  for (let cell = 0; cell < grid.cellCount; cell++) {
    for (const side of grid.sides(cell)) {
      const neighbour = grid.neighbour(cell, side);
      if (neighbour < 0) continue;
      const oppositeSide = findSideToward(grid, neighbour, cell);
      const [wall, oppositeWall] = [grid.wall(cell, side), grid.wall(neighbour, Math.max(0, oppositeSide))];
      const isSharedStraightWall =
        oppositeSide >= 0 && !wall.bends && `${wall.from} ${wall.to}` === `${oppositeWall.to} ${oppositeWall.from}`;
      if (!isSharedStraightWall || neighbour === cell || findSideToward(grid, cell, neighbour) !== side)
        throwInvalidFile(`in grid.mesh, cells ${cell} and ${neighbour} do not share one straight wall`);
    }
    if (grid.cellAt(...grid.position(cell)) !== cell)
      throwInvalidFile(`the cells of grid.mesh must be ordered by row, but cell ${cell} is out of order`);
  }
  if (grid.getBorderCells().length === 0)
    throwInvalidFile('grid.mesh.neighbours must mark at least one border side as a gate');
  if (grid.narrowestDoor < MIN_DOOR_WIDTH)
    throwInvalidFile(
      `the doors of grid.mesh must be at least ${MIN_DOOR_WIDTH} pitches wide, got ${grid.narrowestDoor}`,
    );
}

/** Validates and returns `value`, the `grid.mesh` field, which holds the geometry of irregular cells. */
export function readMesh(value: unknown, size: GridSize): Mesh {
  if (!getGridType(size.type).hasMesh) throwInvalidFile(`grid.mesh is not allowed for grid.type "${size.type}"`);
  const readIntegerArray = (
    name: Exclude<keyof Mesh, 'artwork'>,
    min: number,
    max: number,
    expectedLength?: number,
  ): number[] => {
    const numbers = Object(value)[name];
    if (!Array.isArray(numbers) || numbers.length === 0)
      throwInvalidFile(`grid.mesh.${name} must be a non-empty array of numbers, got ${quoteValue(numbers)}`);
    if (numbers.length !== (expectedLength ?? numbers.length))
      throwInvalidFile(`grid.mesh.${name} must have ${expectedLength} entries, got ${numbers.length}`);
    return validateIntegers(`grid.mesh.${name}`, numbers, max, min).slice();
  };
  const maxCoordinates = [size.width, size.height].map((cells) => UNITS_PER_PITCH * (cells + MAX_OVERHANG));
  const readCoordinates = (name: 'points' | 'centers', expectedLength?: number): number[] => {
    const numbers = readIntegerArray(name, 0, Math.max(...maxCoordinates), expectedLength);
    if (numbers.length % 2 !== 0 || numbers.some((number, index) => number > maxCoordinates[index % 2]))
      throwInvalidFile(
        `grid.mesh.${name} must be pairs of x and y, from 0 to ${maxCoordinates[0]} and ${maxCoordinates[1]} respectively`,
      );
    return numbers;
  };
  const sumCounts = (counts: number[]): number => computePrefixSums(counts)[counts.length];
  const sideCounts = readIntegerArray('sideCounts', 1, MAX_SIDES);
  const cellCount = Math.max(sideCounts.length, size.width * size.height);
  if (cellCount > MAX_MESH_CELLS)
    throwInvalidFile(`grid.mesh exceeds the limit of ${MAX_MESH_CELLS} cells, got ${cellCount}`);
  const points = readCoordinates('points');
  const cornerCounts = readIntegerArray('cornerCounts', 1, points.length / 2, sumCounts(sideCounts));
  const mesh = {
    points,
    centers: readCoordinates('centers', 2 * sideCounts.length),
    sideCounts,
    neighbours: readIntegerArray('neighbours', SHARED, sideCounts.length - 1, cornerCounts.length),
    cornerCounts,
    corners: readIntegerArray('corners', 0, points.length / 2 - 1, sumCounts(cornerCounts)),
  };
  assertValidMeshGeometry({ ...size, mesh });
  const { artwork } = Object(value);
  return artwork === undefined ? mesh : { ...mesh, artwork: readArtwork(artwork, maxCoordinates, points.length / 2) };
}
