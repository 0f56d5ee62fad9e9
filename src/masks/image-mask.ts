import type { Grid } from '../core/grid.js';
import type { Point } from '../core/topology.js';
import { computeLuma } from '../core/utils/luma.js';
import { type Box, getBoxCenter } from '../grids/box.js';
import type { Pixels } from './mask.js';

/** Returns the foreground coverage, from 0 to 1, of the pixel at `byteOffset` in the RGBA data. */
type CoverageReader = (byteOffset: number) => number;

type PixelRange = readonly [from: number, to: number];

/**
 * An image with a smaller fraction of transparent pixels is treated as opaque, since it may only have rounded corners.
 */
const MIN_TRANSPARENT_FRACTION = 0.05;
/**
 * The chroma of a pixel's difference from the background (maximum channel minus minimum channel) that counts as full
 * coverage.
 */
const FULL_COVERAGE_CHROMA = 96;
/** A smaller difference from the background, on a scale of 0 to 255, is treated as noise. */
const MIN_FOREGROUND_CONTRAST = 40;
/**
 * Margins are trimmed if that moves an edge of the foreground by more than this fraction of the grid, and by more than
 * one pitch.
 */
const MAX_KEPT_MARGIN = 0.1;
const WHITE = [255, 255, 255];

/**
 * Returns the median color of the image's border if that is uniform. Otherwise the foreground reaches the border, and
 * the result is white.
 */
function detectBackgroundColor({ width, height, data }: Pixels): number[] {
  const borderPixels: number[] = [];
  for (let x = 0; x < width; x++) borderPixels.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) borderPixels.push(y * width, (y + 1) * width - 1);
  const getChannelMedian = (channel: number): number =>
    Uint8Array.from(borderPixels, (pixel) => (data[4 * pixel + 3] ? data[4 * pixel + channel] : 255)).sort()[
      borderPixels.length >> 1
    ];
  const [red, green, blue] = [0, 1, 2].map(getChannelMedian);
  const isUniform =
    borderPixels.filter((pixel) => Math.abs(data[4 * pixel + 2] - blue) < MIN_FOREGROUND_CONTRAST).length >
    0.9 * borderPixels.length;
  return isUniform ? [red, green, blue] : WHITE;
}

function hasTransparentBackground(data: Pixels['data']): boolean {
  let remainingCount = (MIN_TRANSPARENT_FRACTION * data.length) / 4;
  for (let byteOffset = 3; byteOffset < data.length; byteOffset += 4)
    if (data[byteOffset] === 0 && --remainingCount <= 0) return true;
  return false;
}

/**
 * Returns a reader of the foreground coverage of `image`. With a transparent background, the foreground is the opaque
 * pixels; with a light one, the pixels that differ from it; with a dark one, the background itself.
 */
export function createCoverageReader(image: Pixels): CoverageReader {
  const { data } = image;
  if (hasTransparentBackground(data)) return (byteOffset) => data[byteOffset + 3] / 255;

  const [red, green, blue] = detectBackgroundColor(image);
  const getLumaContrast = (byteOffset: number): number =>
    Math.abs(computeLuma(red - data[byteOffset], green - data[byteOffset + 1], blue - data[byteOffset + 2]));
  const isDark = computeLuma(red, green, blue) < 128;
  let maxContrast = 2 * MIN_FOREGROUND_CONTRAST;
  for (let byteOffset = 0; byteOffset < data.length; byteOffset += 4)
    maxContrast = Math.max(maxContrast, getLumaContrast(byteOffset));
  return (byteOffset) => {
    const r = red - data[byteOffset];
    const g = green - data[byteOffset + 1];
    const b = blue - data[byteOffset + 2];
    const chroma = Math.min(1, (Math.max(r, g, b) - Math.min(r, g, b)) / FULL_COVERAGE_CHROMA);
    const difference = Math.max(getLumaContrast(byteOffset) / maxContrast, chroma);
    return ((isDark ? 1 - difference : difference) * data[byteOffset + 3]) / 255;
  };
}

/** Returns the mean coverage of the pixels in a range of columns and rows. */
function computeMeanCoverage(
  readCoverage: CoverageReader,
  width: number,
  [left, right]: PixelRange,
  [top, bottom]: PixelRange,
): number {
  let sum = 0;
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) sum += readCoverage(4 * (y * width + x));
  return sum / ((right - left) * (bottom - top));
}

/**
 * Returns the half-open range of pixels within `radius` of `center` on one axis, clamped to [0, `limit`). It always
 * includes the pixel at `center`.
 */
function getPixelRange(center: number, radius: number, limit: number): PixelRange {
  const centerPixel = Math.floor(center);
  const from = Math.min(centerPixel, Math.max(0, Math.round(center - radius)));
  return [from, Math.max(centerPixel + 1, Math.min(limit, Math.round(center + radius)))];
}

/** Returns the bounding box of the pixels for which `getCoverage` is at least 0.5, or undefined if there are none. */
export function findForegroundBounds(
  { width, height }: Pick<Pixels, 'width' | 'height'>,
  getCoverage: (x: number, y: number) => number,
): Box | undefined {
  let left = width;
  let top = height;
  let right = 0;
  let bottom = 0;
  for (let y = 0; y < height; y++) {
    let from = 0;
    let to = width;
    while (from < to && getCoverage(from, y) < 0.5) from++;
    if (from === to) continue;
    while (getCoverage(to - 1, y) < 0.5) to--;
    [left, top, right, bottom] = [Math.min(left, from), Math.min(top, y), Math.max(right, to), y + 1];
  }
  return right === 0 ? undefined : { x: left, y: top, width: right - left, height: bottom - top };
}

const getImageBox = ({ width, height }: Pixels): Box => ({ x: 0, y: 0, width, height });

function getPixelsPerPitch({ extent }: Grid, region: Box): number {
  return Math.max(region.width / extent[0], region.height / extent[1]);
}

/**
 * Returns the region of `image` to fit to `grid`: the foreground's bounding box if the margins are wide, otherwise the
 * whole image.
 */
function getFittedRegion(grid: Grid, image: Pixels, readCoverage: CoverageReader): Box {
  const imageBox = getImageBox(image);
  // An image with one pixel per cell is not resampled.
  if (image.keepMargins || (image.width === grid.width && image.height === grid.height)) return imageBox;
  const foregroundBox = findForegroundBounds(image, (x, y) => readCoverage(4 * (y * image.width + x)));
  if (!foregroundBox) return imageBox;
  const [untrimmedScale, trimmedScale] = [imageBox, foregroundBox].map((box) => 1 / getPixelsPerPitch(grid, box));
  const hasWideMargin = [foregroundBox.width, foregroundBox.height].some((foregroundLength, axis) => {
    const centerShift = Math.abs(getBoxCenter(foregroundBox)[axis] - getBoxCenter(imageBox)[axis]) * untrimmedScale;
    const edgeShift = centerShift + (foregroundLength * (trimmedScale - untrimmedScale)) / 2;
    return edgeShift > Math.max(1, MAX_KEPT_MARGIN * grid.extent[axis]);
  });
  return hasWideMargin ? foregroundBox : imageBox;
}

/**
 * Returns a function from a cell to the pixel coordinates of its center, with `region` fitted to `grid` and centered.
 */
export function createCellToPixelMapper(
  grid: Grid,
  image: Pixels,
  region = getImageBox(image),
): (cell: number) => Point {
  const [width, height] = grid.extent;
  const pixelsPerPitch = getPixelsPerPitch(grid, region);
  const [centerX, centerY] = getBoxCenter(region);
  return (cell) => {
    const [x, y] = grid.center(cell);
    return [(x - width / 2) * pixelsPerPitch + centerX, (y - height / 2) * pixelsPerPitch + centerY];
  };
}

/**
 * Returns one byte per cell, which is 1 on the foreground of `image` (with `invert`, on its background), fitted to
 * `grid` and centered. Cells outside the image are always 0.
 */
export function sampleImageAtCells(grid: Grid, image: Pixels, invert: boolean): Uint8Array {
  const readCoverage = createCoverageReader(image);
  // With `invert`, the margins are part of the maze.
  const region = invert ? getImageBox(image) : getFittedRegion(grid, image, readCoverage);
  const pixelsPerPitch = getPixelsPerPitch(grid, region);
  const getPixel = createCellToPixelMapper(grid, image, region);
  const mask = new Uint8Array(grid.cellCount);
  for (let cell = 0; cell < mask.length; cell++) {
    const [x, y] = getPixel(cell);
    if (x < 0 || y < 0 || x >= image.width || y >= image.height) continue;
    const columns = getPixelRange(x, pixelsPerPitch / 2, image.width);
    const rows = getPixelRange(y, pixelsPerPitch / 2, image.height);
    mask[cell] = Number(computeMeanCoverage(readCoverage, image.width, columns, rows) >= 0.5 !== invert);
  }
  return mask;
}
