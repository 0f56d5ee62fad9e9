// Builds the grid of the option `illustration` or `photo`.

import { createIllustrationGrid } from '../artwork/illustration/grid.js';
import { createPhotoGrid } from '../artwork/photo/grid.js';
import type { MazeGrid } from '../core/algorithm.js';
import type { Illustration } from '../core/artwork.js';
import { parseGridSize } from '../grids/size.js';
import type { Pixels } from '../masks/mask.js';
import type { GenerateOptions } from './generate-options.js';

/**
 * The latest grid of each image. Building it takes most of the time, and sizing, label placement and every maze of a
 * batch request the same one.
 */
const gridsByImage = new WeakMap<object, { sizeKey: string; isUnchanged: () => boolean; grid: MazeGrid }>();

/** Returns a function that compares `illustration` with its current content. */
function snapshotIllustration(illustration: Illustration): () => boolean {
  const json = JSON.stringify(illustration);
  return () => JSON.stringify(illustration) === json;
}

/** Returns a function that compares `photo` with its current content. A caller may reuse one buffer for many images. */
function snapshotPhoto(photo: Pixels): () => boolean {
  const { width, height } = photo;
  const bytes = new Uint8Array(photo.data);
  return () => {
    const { data } = photo;
    if (photo.width !== width || photo.height !== height || data.length !== bytes.length) return false;
    for (let offset = 0; offset < bytes.length; offset++) if (data[offset] !== bytes[offset]) return false;
    return true;
  };
}

/** Returns the grid for validated `options` that have a size, and either a `photo` or a loaded `illustration`. */
export function getArtworkGrid(
  options: Pick<GenerateOptions, 'illustration' | 'photo' | 'width' | 'height'>,
): MazeGrid {
  const image = (options.photo ?? options.illustration) as Pixels | Illustration;
  const { width, height } = parseGridSize({ width: options.width, height: options.height });
  const sizeKey = `${width}x${height}`;
  const cached = gridsByImage.get(image);
  if (cached?.sizeKey === sizeKey && cached.isUnchanged()) return cached.grid;
  const grid = options.photo
    ? createPhotoGrid(options.photo, width, height)
    : createIllustrationGrid(image as Illustration, width, height);
  const isUnchanged = options.photo ? snapshotPhoto(options.photo) : snapshotIllustration(image as Illustration);
  gridsByImage.set(image, { sizeKey, isUnchanged, grid });
  return grid;
}
