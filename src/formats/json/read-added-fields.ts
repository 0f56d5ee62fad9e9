// Reads the JSON fields that version 2 added. Each reader receives the field's value and the object parsed so far, and
// returns the validated value or throws.

import type { Maze } from '../../core/maze.js';
import { findDecoration } from '../../grids/decorations/registry.js';
import { withSurface } from '../../grids/decorations/surface.js';
import type { GridSize } from '../../grids/size.js';
import { addedGridFields, type addedMazeFields, pickDefinedFields } from '../../maze/added-fields.js';
import { throwInvalidFile } from '../shared/file-errors.js';
import { readCrossings } from './read-crossings.js';
import type { JsonFields } from './read-fields.js';
import { readLabels } from './read-labels.js';
import { readMesh } from './read-mesh.js';
import { readLocks, readRooms } from './read-rooms-and-locks.js';

type FieldReaders<Owner, Names extends readonly (keyof Owner)[]> = {
  readonly [Name in Names[number]]: (value: unknown, owner: Owner) => Owner[Name];
};

const gridReaders: FieldReaders<GridSize, typeof addedGridFields> = {
  mesh: readMesh,
  wrap: (wrap, size) => withSurface(size, { wrap }).wrap,
  floors: (floors, size) => withSurface(size, { floors }).floors,
};

/** In the order of reading. The crossings come first, because they determine which cells are adjacent. */
const mazeReaders: FieldReaders<Maze, typeof addedMazeFields> = {
  crossings: readCrossings,
  rooms: readRooms,
  locks: readLocks,
  labels: readLabels,
};

/** Returns a copy of `owner` with each of `fields` validated by its reader and added, in order. */
function applyFields<Owner>(owner: Owner, fields: Record<string, unknown>, readers: object): Owner {
  let result = owner;
  for (const name in fields) result = { ...result, [name]: Object(readers)[name](fields[name], result) };
  return result;
}

// In a version 1 file, the two functions below ignore any field with the name of a version 2 field, because it is user
// data.

export function readAddedGridFields(size: GridSize, file: JsonFields): GridSize {
  if (file.version === 2 && Object(file.grid).mesh?.artwork) throwInvalidFile('grid.mesh.artwork requires version 3');
  return file.version > 1 ? applyFields(size, pickDefinedFields(file.grid, addedGridFields), gridReaders) : size;
}

export function readAddedMazeFields(maze: Maze, file: JsonFields): Maze {
  if (file.version === 1) return maze;
  const decoration = findDecoration(maze);
  const incompatibleFields = maze.grid.wrap ? ['mask', 'crossings'] : ['crossings'];
  const conflictingField = decoration && incompatibleFields.find((name) => Object(file)[name]?.length);
  if (conflictingField) throwInvalidFile(`grid.${decoration} cannot be combined with ${conflictingField}`);
  if (file.version < 3 && Object(file).labels?.[0]?.answers) throwInvalidFile('labels[0].answers requires version 3');
  return applyFields(maze, pickDefinedFields(file, Object.keys(mazeReaders)), mazeReaders);
}
