import type { MazeGrid } from '../../core/algorithm.js';
import { MAX_PHOTO_TONE, type PhotoArtwork } from '../../core/artwork.js';
import { SettingError, throwInvalidArgument } from '../../core/errors.js';
import type { Point } from '../../core/topology.js';
import { assertDimensions } from '../../grids/dimensions.js';
import { UNITS_PER_PITCH } from '../../grids/table/mesh-encoding.js';
import { TableGrid } from '../../grids/table/table-grid.js';
import { buildMesh } from '../../grids/tilings/organic/build-mesh.js';
import { rasterizeShape } from '../../grids/tilings/organic/rasterize-shape.js';
import { assertMeshSize, fillWithCells, organic } from '../../grids/tilings/organic.js';
import type { Pixels } from '../../masks/mask.js';
import { closeDoors } from './close-doors.js';
import { computeContourFlow } from './contour-flow.js';
import { sampleField } from './field.js';
import { createStreamlineSites } from './streamline-sites.js';
import { computeTones } from './tones.js';

/** The minimum length of each side of a photograph, in pixels, and of its grid, in cell pitches. */
const MIN_SIDE_LENGTH = 16;
/** The maximum ratio of the longer side of a photograph to the shorter one. */
const MAX_ASPECT_RATIO = 6;

/** Throws unless `pixels` is an RGBA image whose size and aspect ratio have room for a maze. */
export function assertValidPhoto(pixels: Pixels): void {
  const { width, height, data } = Object(pixels) as Pixels;
  if (!Number.isInteger(width) || !Number.isInteger(height) || data?.length !== 4 * width * height)
    throwInvalidArgument('pixels', 'an image with width, height and 4 bytes of RGBA data per pixel', pixels);
  const value = `${width}x${height}`;
  const throwBadSize = (expects: string): never => {
    throw new SettingError('unusable-photo', 'photo', `must be ${expects}, got ${value} pixels`, { value });
  };
  // Downscaling may have rounded the shorter side down.
  if (Math.max(width, height) > MAX_ASPECT_RATIO * (Math.min(width, height) + 0.5))
    throwBadSize(`cropped to an aspect ratio of at most ${MAX_ASPECT_RATIO}:1`);
  if (Math.min(width, height) < MIN_SIDE_LENGTH) throwBadSize(`at least ${MIN_SIDE_LENGTH} pixels on each side`);
}

/** Returns the largest integer size with the aspect ratio of `pixels` that fits into `maxWidth` by `maxHeight`. */
export function fitPhotoSize({ width, height }: Pixels, maxWidth: number, maxHeight: number): Point {
  const fittedWidth = Math.round((maxHeight * width) / height);
  const fittedHeight = Math.round((maxWidth * height) / width);
  // A size that differs from the aspect ratio only by rounding is returned unchanged.
  if (fittedWidth === maxWidth || fittedHeight === maxHeight) return [maxWidth, maxHeight];
  return [Math.min(maxWidth, fittedWidth), Math.min(maxHeight, fittedHeight)];
}

function buildPhotoGrid(pixels: Pixels, width: number, height: number): MazeGrid {
  const tones = computeTones(pixels, width, height);
  const flow = computeContourFlow(tones);
  const { bitmap } = rasterizeShape(width, height);
  const toPixel = (coordinate: number): number => Math.floor(coordinate * bitmap.scale) + bitmap.padding;
  const sitePixels = createStreamlineSites(tones, flow).map(([x, y]) => toPixel(y) * bitmap.width + toPixel(x));
  // Row-major order improves memory locality.
  sitePixels.sort((a, b) => a - b);
  const { mesh } = buildMesh(fillWithCells(bitmap, width, height, undefined, sitePixels), bitmap);
  const { points } = mesh;
  const artwork: PhotoArtwork = {
    type: 'photo',
    tones: Array.from({ length: points.length / 2 }, (_, point) =>
      Math.round(
        MAX_PHOTO_TONE *
          sampleField(tones, points[2 * point] / UNITS_PER_PITCH, points[2 * point + 1] / UNITS_PER_PITCH),
      ),
    ),
    subject: [Math.round(flow.subject[0] * UNITS_PER_PITCH), Math.round(flow.subject[1] * UNITS_PER_PITCH)],
  };
  const neighbours = closeDoors(new TableGrid(width, height, mesh), flow);
  return organic.create(width, height, { ...mesh, neighbours, artwork });
}

/**
 * Creates an organic grid whose mazes show a photograph, for `createMaze`. The cells follow the tones and the contours,
 * and every route between the opposite ends of the grid crosses the subject.
 *
 * @param pixels - The photograph, for example from `readPhoto`. Transparent pixels count as white.
 * @param width - The maximum width, in cell pitches. `getPhotoSize` returns the size that suits a paper.
 * @param height - The maximum height, in cell pitches. By default it is not limited.
 * @returns The grid, which has the aspect ratio of the photograph.
 * @throws SettingError if the photograph is blank, has a side below 16 pixels or an aspect ratio above 6:1, or if the
 *   grid would have a side below 16 pitches or an area above 2^19.
 */
export function createPhotoGrid(pixels: Pixels, width: number, height?: number): MazeGrid {
  assertValidPhoto(pixels);
  assertDimensions(width, height ?? 1);
  const size = fitPhotoSize(pixels, width, height ?? Number.POSITIVE_INFINITY);
  assertMeshSize(...size);
  if (Math.min(...size) < MIN_SIDE_LENGTH) {
    const scale = MIN_SIDE_LENGTH / Math.min(pixels.width, pixels.height);
    const [value, fits] = [size.join('x'), `${Math.ceil(scale * pixels.width)}x${Math.ceil(scale * pixels.height)}`];
    throw new SettingError('too-small-for-photo', 'size', `must be at least ${fits} for this photo, got ${value}`, {
      value,
      fits,
    });
  }
  return buildPhotoGrid(pixels, ...size);
}
