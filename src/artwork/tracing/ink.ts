// Separates the marks on a sheet of paper into pen lines and colored areas.

import { blurBitmap, COVERAGE_THRESHOLD } from '../../grids/tilings/organic/coverage-bitmap.js';
import { applyExtremumFilter, getQuantile } from './morphology.js';
import { BLOCK_SIZE, type Paper, sampleBilinear } from './paper.js';
import { findRegions } from './regions.js';
import type { WorkingImage } from './resample.js';

/** The blank margin around a `Drawing`, in pixels. It is a multiple of `BLOCK_SIZE`. */
const MARGIN = 24;
/** The minimum darkness of a line, from 0 to 1. */
const MIN_INK_DARKNESS = 0.06;
/** Darkness is discounted by this much in all but the lightest channel, which hides pale blue or red ruling. */
const CHROMA_DISCOUNT = 0.2;
/** The side, in pixels, of the tiles whose darkest pixels show the level of the noise and the ruling. */
const TILE_SIZE = 40;
/** The minimum difference between the mean channels of a colored block, from 0 to 1. */
export const MIN_FILL_CHROMA = 0.12;
/** The radius, in blocks, of the opening that separates colored areas from colored lines. */
const FILL_RADIUS = 2;
/** A line on a colored area reflects at most this fraction of the area's lightest channel. */
const MAX_REFLECTANCE_ON_FILL = 0.62;
/** The minimum area of a mark, in pixels. */
const MIN_MARK_AREA = 6;

/** The marks on a sheet, with even light, white paper and a blank margin. */
export interface Drawing {
  readonly width: number;
  /** The red, green and blue of each pixel relative to the paper, from 0 to 1. */
  readonly channels: readonly Float32Array[];
  /** The coverage of each pixel by pen lines. */
  readonly coverage: Float32Array;
  /** 1 in the colored areas. */
  readonly fillMask: Uint8Array;
}

/** Divides `image` by the color of its paper. All that is not on the sheet becomes white. */
function computeReflectance(image: WorkingImage, paper: Paper, width: number, height: number): Float32Array[] {
  const { columnCount, sheetMask } = paper;
  const toBlock = (position: number): number => (position + 0.5) / BLOCK_SIZE - 0.5;
  return paper.channels.map((levels, channel) => {
    const reflectance = new Float32Array(width * height).fill(1);
    const rowLevels = new Float32Array(columnCount + 1);
    for (let y = 0; y < image.height; y++) {
      for (let column = 0; column <= columnCount; column++)
        rowLevels[column] = sampleBilinear(levels, columnCount, column, toBlock(y));
      const firstBlock = Math.floor(y / BLOCK_SIZE) * columnCount;
      for (let x = 0; x < image.width; x++) {
        if (!sheetMask[firstBlock + Math.floor(x / BLOCK_SIZE)]) continue;
        const position = Math.max(0, toBlock(x));
        const column = Math.floor(position);
        const level = rowLevels[column] + (position - column) * (rowLevels[column + 1] - rowLevels[column]);
        const value = image.data[4 * (y * image.width + x) + channel];
        if (value < level) reflectance[(y + MARGIN) * width + x + MARGIN] = value / level;
      }
    }
    return reflectance;
  });
}

/** Returns per block the mean lightest channel if the block lies in a wide colored area, and otherwise 0. */
function findFills([red, green, blue]: readonly Float32Array[], width: number): Float32Array {
  const columnCount = width / BLOCK_SIZE;
  const chromas = new Float32Array(red.length / BLOCK_SIZE / BLOCK_SIZE);
  const lightnesses = new Float32Array(chromas.length);
  for (let y = 0, pixel = 0; pixel < red.length; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const block = Math.floor(y / BLOCK_SIZE) * columnCount + Math.floor(x / BLOCK_SIZE);
      const lightness = Math.max(red[pixel], green[pixel], blue[pixel]);
      chromas[block] += (lightness - Math.min(red[pixel], green[pixel], blue[pixel])) / BLOCK_SIZE / BLOCK_SIZE;
      lightnesses[block] += lightness / BLOCK_SIZE / BLOCK_SIZE;
    }
  }
  // The closing bridges the paper between crayon strokes, and the opening removes colored lines.
  const cores = applyExtremumFilter(applyExtremumFilter(chromas, columnCount, 1, 1), columnCount, FILL_RADIUS + 1, -1);
  const fillChromas = applyExtremumFilter(cores, columnCount, FILL_RADIUS + 1, 1);
  blurBitmap({ width: columnCount, coverage: lightnesses }, 8);
  return lightnesses.map((lightness, block) => (fillChromas[block] > MIN_FILL_CHROMA ? lightness : 0));
}

/** Returns the darkness above which a pixel is ink: above the noise and the ruling, and below the pen's. */
function selectThreshold(darkness: Float32Array, width: number, isDigital: boolean): number {
  const columnCount = Math.ceil(width / TILE_SIZE);
  const maxima = new Float32Array(columnCount * Math.ceil(darkness.length / width / TILE_SIZE));
  for (let y = 0, pixel = 0; pixel < darkness.length; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const tile = Math.floor(y / TILE_SIZE) * columnCount + Math.floor(x / TILE_SIZE);
      if (darkness[pixel] > maxima[tile]) maxima[tile] = darkness[pixel];
    }
  }
  // In a photograph, the tiles without any noise lie outside the sheet.
  const markedMaxima = maxima.filter((maximum) => maximum > 0);
  const noiseLevel = isDigital ? getQuantile(maxima, 0.4) : getQuantile(markedMaxima, 0.3);
  // The outer tiles may show the grain of a pale table.
  const isCentral = (tile: number): boolean =>
    Math.max(Math.abs(((tile % columnCount) + 0.5) / columnCount - 0.5), Math.abs(tile / maxima.length - 0.5)) < 0.3;
  const minPenLevel = Math.min(0.6, Math.max(MIN_INK_DARKNESS, 1.5 * noiseLevel));
  const penLevel = getQuantile(
    maxima.filter((maximum, tile) => maximum > minPenLevel && isCentral(tile)),
    0.6,
  );
  // In a dense drawing, that quantile measures the pen.
  const floor = noiseLevel > 0.5 ? 0 : 1.35 * noiseLevel;
  return Math.max(MIN_INK_DARKNESS, floor, 0.42 * penLevel);
}

/** Returns a mask of the pixels that are mostly covered. */
export function toMask(coverage: Float32Array): Uint8Array {
  const mask = new Uint8Array(coverage.length);
  for (let pixel = 0; pixel < mask.length; pixel++) if (coverage[pixel] > COVERAGE_THRESHOLD) mask[pixel] = 1;
  return mask;
}

/** Returns the pen lines and the colored areas of `image`. */
export function extractDrawing(image: WorkingImage, paper: Paper): Drawing {
  const [width, height] = [image.width, image.height].map(
    (side) => BLOCK_SIZE * Math.ceil(side / BLOCK_SIZE) + 2 * MARGIN,
  );
  const channels = computeReflectance(image, paper, width, height);
  const [red, green, blue] = channels;
  const fillLightnesses = findFills(channels, width);
  const fillMask = new Uint8Array(red.length);
  const coverage = new Float32Array(red.length);
  for (let y = 0, pixel = 0; y < height; y++) {
    const firstBlock = (Math.floor(y / BLOCK_SIZE) * width) / BLOCK_SIZE;
    for (let x = 0; x < width; x++, pixel++) {
      const lightness = Math.max(red[pixel], green[pixel], blue[pixel]);
      const minChannel = Math.min(red[pixel], green[pixel], blue[pixel]);
      const fillLightness = fillLightnesses[firstBlock + Math.floor(x / BLOCK_SIZE)];
      if (fillLightness === 0) coverage[pixel] = Math.max(1 - lightness, 1 - minChannel - CHROMA_DISCOUNT);
      else {
        fillMask[pixel] = 1;
        const isPen = lightness - minChannel < MIN_FILL_CHROMA || lightness < MAX_REFLECTANCE_ON_FILL * fillLightness;
        if (isPen) coverage[pixel] = 1 - lightness;
      }
    }
  }
  if (!paper.isDigital) blurBitmap({ width, coverage }, 1);
  const threshold = selectThreshold(coverage, width, paper.isDigital);
  for (let pixel = 0; pixel < coverage.length; pixel++) {
    const value = COVERAGE_THRESHOLD + (0.75 * (coverage[pixel] - threshold)) / threshold;
    coverage[pixel] = value <= 0 ? 0 : Math.min(1, value);
  }
  const { regions, indices } = findRegions(toMask(coverage), width);
  for (let pixel = 0; pixel < coverage.length; pixel++)
    if (coverage[pixel] > COVERAGE_THRESHOLD && regions[indices[pixel]].area < MIN_MARK_AREA) coverage[pixel] = 0;
  return { width, channels, coverage, fillMask };
}
