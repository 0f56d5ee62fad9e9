import { isShapeList, SHAPE_LIST_DESCRIPTION } from '../../artwork/illustration/validate.js';
import type { ColoredShape, IllustrationArtwork, MeshArtwork } from '../../core/artwork.js';
import { quoteValue } from '../../core/errors.js';
import { UNITS_PER_PITCH } from '../../grids/table/mesh-encoding.js';
import { throwInvalidFile } from '../shared/file-errors.js';
import { readPhotoArtwork } from './read-photo-artwork.js';

function readIllustrationArtwork(value: unknown, maxCoordinates: readonly number[]): IllustrationArtwork {
  const readShapes = (name: 'shapes' | 'floors'): ColoredShape[] => {
    const shapes = Object(value)[name];
    if (!isShapeList(shapes, maxCoordinates))
      throwInvalidFile(`grid.mesh.artwork.${name} must be ${SHAPE_LIST_DESCRIPTION} within the grid`);
    return shapes.map(({ color, rings }: ColoredShape) => ({ color, rings }));
  };
  const { gapWidth } = Object(value);
  if (!(Number.isInteger(gapWidth) && gapWidth >= 0 && gapWidth <= UNITS_PER_PITCH))
    throwInvalidFile(
      `grid.mesh.artwork.gapWidth must be an integer from 0 to ${UNITS_PER_PITCH}, got ${quoteValue(gapWidth)}`,
    );
  return { type: 'illustration', shapes: readShapes('shapes'), floors: readShapes('floors'), gapWidth };
}

/** Validates and returns `value`, the `grid.mesh.artwork` field. `maxCoordinates` are the largest x and y of the mesh. */
export function readArtwork(value: unknown, maxCoordinates: readonly number[], pointCount: number): MeshArtwork {
  const { type } = Object(value);
  if (type === 'illustration') return readIllustrationArtwork(value, maxCoordinates);
  if (type === 'photo') return readPhotoArtwork(value, maxCoordinates, pointCount);
  return throwInvalidFile(`grid.mesh.artwork.type is not a known kind of artwork, got ${quoteValue(type)}`);
}
