import { MAX_PHOTO_TONE, type PhotoArtwork } from '../../core/artwork.js';
import { throwInvalidFile } from '../shared/file-errors.js';
import { validateIntegers } from './read-numbers.js';

/** Validates and returns `value`, a `grid.mesh.artwork` of type `photo`, for a mesh with `pointCount` points. */
export function readPhotoArtwork(value: unknown, maxCoordinates: readonly number[], pointCount: number): PhotoArtwork {
  const { tones, subject } = Object(value);
  if (!Array.isArray(tones) || tones.length !== pointCount)
    throwInvalidFile(`grid.mesh.artwork.tones must be an array with one entry for each of the ${pointCount} points`);
  const isCoordinate = (max: number, axis: number): boolean =>
    Number.isInteger(subject[axis]) && subject[axis] >= 0 && subject[axis] <= max;
  if (!Array.isArray(subject) || subject.length !== 2 || !maxCoordinates.every(isCoordinate))
    throwInvalidFile(`grid.mesh.artwork.subject must be two integers, from 0 to ${maxCoordinates.join(' and ')}`);
  return {
    type: 'photo',
    tones: validateIntegers('grid.mesh.artwork.tones', tones, MAX_PHOTO_TONE).slice(),
    subject: [subject[0], subject[1]],
  };
}
