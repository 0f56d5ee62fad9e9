// Chooses a color for each enclosed area of a line drawing.

import { computeLuma } from '../../core/utils/luma.js';
import { COVERAGE_THRESHOLD } from '../../grids/tilings/organic/coverage-bitmap.js';
import { type Drawing, MIN_FILL_CHROMA, toMask } from './ink.js';
import { fillFromNearest, findRegions, forEachBoundary } from './regions.js';
import type { LayeredImage } from './vectorize.js';

const PALE_COLORS = [
  [255, 224, 130],
  [160, 212, 255],
  [255, 178, 196],
  [176, 228, 160],
  [206, 184, 255],
  [255, 192, 140],
  [140, 226, 218],
];
const WHITE = [255, 255, 255];
/** The maximum luma of the traced lines, so that pencil becomes dark. */
const MAX_PEN_LUMA = 40;
/** An area has the color of the drawing if at least this fraction of it is colored. */
const MIN_COLORED_FRACTION = 0.35;
/** A blank area that is a smaller fraction of the subject stays white, as the white of an eye should. */
const MIN_PALE_FRACTION = 0.002;
/** Colors of the drawing whose channels all differ by less than this are merged. */
const MIN_COLOR_DIFFERENCE = 36;
const MAX_COLOR_COUNT = 32;

/** The sums of the red, green and blue of some pixels, and their number. */
type ColorSum = [red: number, green: number, blue: number, count: number];

const getMeanColor = (sum: ColorSum): number[] => sum.slice(0, 3).map((channel) => (255 * channel) / sum[3]);

function addColor(sum: ColorSum, channels: readonly Float32Array[], pixel: number): void {
  for (let channel = 0; channel < 3; channel++) sum[channel] += channels[channel][pixel];
  sum[3]++;
}

/** Returns a number that identifies the order of the channels, or -1 for a gray, such as paper between crayon strokes. */
function getHueClass(red: number, green: number, blue: number): number {
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < MIN_FILL_CHROMA) return -1;
  return Number(red > green) + 2 * Number(green > blue) + 4 * Number(blue > red);
}

const getDominantColor = (sums: readonly ColorSum[]): number[] =>
  getMeanColor(sums.reduce((a, b) => (b[3] > a[3] ? b : a)));

/** Returns the index of a color of `colors` that is similar to `color`, which is appended if there is none. */
function findOrAddColor(colors: number[][], color: number[]): number {
  const differences = colors.map((other) =>
    Math.max(...other.map((value, channel) => Math.abs(value - color[channel]))),
  );
  const minDifference = Math.min(...differences);
  const isNew = minDifference >= MIN_COLOR_DIFFERENCE && colors.length < MAX_COLOR_COUNT;
  return isNew ? colors.push(color) - 1 : differences.indexOf(minDifference);
}

/**
 * Returns the layers of `drawing`: the enclosed areas of `subject`, and the pen lines on top. An area keeps the color
 * that it was given. A blank one gets a pale color that its neighbours do not have.
 */
export function colorAreas({ width, channels, coverage, fillMask }: Drawing, subject: Uint8Array): LayeredImage {
  const { regions, indices } = findRegions(toMask(coverage), width);
  // Per region and hue. The mean of different hues would be muddy, so the most frequent one is used.
  const sums = regions.map((): ColorSum[] => []);
  const coloredAreas = new Int32Array(regions.length);
  const penSum: ColorSum = [0, 0, 0, 0];
  let subjectArea = 0;
  for (let pixel = 0; pixel < indices.length; pixel++) {
    subjectArea += subject[pixel];
    const isInk = coverage[pixel] > COVERAGE_THRESHOLD;
    if (isInk) {
      addColor(penSum, channels, pixel);
      indices[pixel] = -1;
    } else if (subject[pixel] && fillMask[pixel]) {
      coloredAreas[indices[pixel]]++;
      const hue = getHueClass(channels[0][pixel], channels[1][pixel], channels[2][pixel]);
      if (hue < 0) continue;
      sums[indices[pixel]][hue] ??= [0, 0, 0, 0];
      addColor(sums[indices[pixel]][hue], channels, pixel);
    }
  }
  // The areas meet under the middle of each line.
  fillFromNearest(indices, width);
  const neighbours = regions.map(() => new Set<number>());
  forEachBoundary(indices, width, (pixel, neighbour) => {
    neighbours[indices[pixel]].add(indices[neighbour]);
    neighbours[indices[neighbour]].add(indices[pixel]);
  });

  // Region 0 surrounds the subject, and keeps layer 0.
  const areas = Array.from(regions.keys()).filter((index) => index > 0 && regions[index].value === 0);
  areas.sort((a, b) => regions[b].area - regions[a].area || a - b);
  const isColored = (index: number): boolean =>
    sums[index].length > 0 && coloredAreas[index] > MIN_COLORED_FRACTION * regions[index].area;
  const coloredArea = areas.reduce((total, index) => total + (isColored(index) ? regions[index].area : 0), 0);
  // In a drawing that is mostly colored, a blank area is meant to be white.
  const minPaleArea = coloredArea > MIN_COLORED_FRACTION * subjectArea ? subjectArea : MIN_PALE_FRACTION * subjectArea;
  const drawnColors: number[][] = [];
  const regionLayers = new Uint8Array(regions.length);
  const whiteLayer = PALE_COLORS.length + 1;
  areas.forEach((index, rank) => {
    if (isColored(index))
      regionLayers[index] = whiteLayer + 1 + findOrAddColor(drawnColors, getDominantColor(sums[index]));
    else if (regions[index].area < minPaleArea) regionLayers[index] = whiteLayer;
    else {
      const usedLayers = new Set(Array.from(neighbours[index], (neighbour) => regionLayers[neighbour]));
      const candidates = PALE_COLORS.map((_, offset) => 1 + ((rank + offset) % PALE_COLORS.length));
      regionLayers[index] = candidates.find((layer) => !usedLayers.has(layer)) ?? whiteLayer;
    }
  });

  const [red, green, blue] = getMeanColor(penSum);
  const penGain = Math.min(1, MAX_PEN_LUMA / computeLuma(red, green, blue));
  const colors = [[], ...PALE_COLORS, WHITE, ...drawnColors, [red, green, blue].map((channel) => penGain * channel)];
  const layers = new Uint8Array(indices.length);
  const minorLayers = new Uint8Array(indices.length);
  const minorCoverage = new Float32Array(indices.length);
  for (let pixel = 0; pixel < indices.length; pixel++) {
    const isInk = coverage[pixel] > COVERAGE_THRESHOLD;
    layers[pixel] = isInk ? colors.length - 1 : regionLayers[indices[pixel]];
    minorLayers[pixel] = isInk ? regionLayers[indices[pixel]] : colors.length - 1;
    minorCoverage[pixel] = isInk ? 1 - coverage[pixel] : coverage[pixel];
  }
  return { width, colors, layers, minorLayers, minorCoverage, isNoisy: false };
}
