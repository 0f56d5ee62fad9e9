// Segments a flat-color image: removes specks, merges the bands of gradients, and finds the background.

import { UnionFind } from '../../core/structures/union-find.js';
import { computeLuma } from '../../core/utils/luma.js';
import { getSquaredColorDistance, type QuantizedImage, quantizeImage } from './palette.js';
import { fillFromNearest, findRegions, forEachBoundary, type RegionMap } from './regions.js';
import type { WorkingImage } from './resample.js';
import type { LayeredImage } from './vectorize.js';

/** The minimum area of a region, in pixels. */
const MIN_REGION_AREA = 14;
/** A region that is thinner than this many source pixels is a compression artifact, unless its contrast is high. */
const MAX_FRINGE_WIDTH = 2.5;
const MAX_FRINGE_CONTRAST = 75;
/** Two regions are bands of one gradient if the mean color distance across their boundary is smaller. */
const MIN_EDGE_CONTRAST = 13;
/** A pixel at a greater distance from the color of its region counts as texture or shading. */
const MAX_COLOR_ERROR = 40;
/** The limits above which an image is a photograph: of the subject's shaded pixels, and of its textured pixels. */
const MAX_SHADED_FRACTION = 0.3;
const MAX_TEXTURED_FRACTION = 0.14;
/** A subject with a larger fraction of textured pixels has compression noise along its edges. */
const MIN_NOISY_FRACTION = 0.015;
/** The minimum fraction of the image's border that the background covers, unless it covers three corners. */
const MIN_BACKGROUND_BORDER = 0.7;
/** An image with fewer transparent pixels may only have rounded corners, so it can have an opaque background too. */
const MIN_TRANSPARENT_FRACTION = 0.05;

/** Reassigns the pixels of specks and of fringes along edges to the nearest other region. Returns a mask of them. */
function removeSpecks({ width, pixelSize }: WorkingImage, quantized: QuantizedImage): Uint8Array {
  const { palette, labels, minorLabels, minorCoverage } = quantized;
  const { regions, indices } = findRegions(labels, width);
  const perimeters = new Int32Array(regions.length);
  const lowContrastLengths = new Int32Array(regions.length);
  forEachBoundary(indices, width, (pixel, neighbour) => {
    const distance = getSquaredColorDistance(palette[labels[pixel]], 0, palette[labels[neighbour]], 0);
    for (const index of [indices[pixel], indices[neighbour]]) {
      perimeters[index]++;
      if (distance < MAX_FRINGE_CONTRAST * MAX_FRINGE_CONTRAST) lowContrastLengths[index]++;
    }
  });
  const isSpeck = regions.map(
    ({ area }, index) =>
      area < MIN_REGION_AREA ||
      (2 * area < MAX_FRINGE_WIDTH * pixelSize * perimeters[index] &&
        3 * lowContrastLengths[index] > perimeters[index]),
  );
  const isRemoved = new Uint8Array(labels.length);
  if (!isSpeck.includes(false)) return isRemoved.fill(1);
  for (let pixel = 0; pixel < labels.length; pixel++) {
    if (isSpeck[indices[pixel]]) isRemoved[pixel] = 1;
    indices[pixel] = isRemoved[pixel] ? -1 : labels[pixel];
  }
  fillFromNearest(indices, width);
  for (let pixel = 0; pixel < labels.length; pixel++) {
    if (!isRemoved[pixel]) continue;
    labels[pixel] = minorLabels[pixel] = indices[pixel];
    minorCoverage[pixel] = 0;
  }
  return isRemoved;
}

/** Gives the regions that no visible edge separates the same index, in place. */
function mergeGradientBands({ width, data, pixelSize }: WorkingImage, { regions, indices }: RegionMap): void {
  const boundaries = new Map<number, { length: number; contrast: number }>();
  forEachBoundary(indices, width, (pixel, neighbour) => {
    const [a, b] = [indices[pixel], indices[neighbour]];
    const key = Math.min(a, b) * regions.length + Math.max(a, b);
    const boundary = boundaries.get(key) ?? { length: 0, contrast: 0 };
    if (boundary.length++ === 0) boundaries.set(key, boundary);
    const step = pixelSize * (neighbour - pixel);
    const [before, after] = [Math.max(0, pixel - step), Math.min(indices.length - 1, neighbour + step)];
    boundary.contrast += Math.sqrt(getSquaredColorDistance(data, 4 * before, data, 4 * after));
  });
  const sets = new UnionFind(regions.length);
  for (const [key, { length, contrast }] of boundaries)
    if (length > 4 && contrast < MIN_EDGE_CONTRAST * length)
      sets.unite(Math.floor(key / regions.length), key % regions.length);
  const roots = regions.map((_, index) => sets.find(index));
  for (let pixel = 0; pixel < indices.length; pixel++) indices[pixel] = roots[indices[pixel]];
}

/** Returns, per merged region, the palette color that is nearest to its mean color among those that it contains. */
function selectRegionLabels({ palette, labels }: QuantizedImage, { regions, indices }: RegionMap): number[] {
  const areas = regions.map((): number[] => []);
  for (let pixel = 0, end = 0; pixel < labels.length; pixel = end) {
    while (indices[end] === indices[pixel] && labels[end] === labels[pixel]) end++;
    areas[indices[pixel]][labels[pixel]] = (areas[indices[pixel]][labels[pixel]] ?? 0) + end - pixel;
  }
  return areas.map((labelAreas) => {
    const errors = labelAreas.map((_, label) =>
      labelAreas.reduce(
        (sum, area, other) => sum + area * getSquaredColorDistance(palette[label], 0, palette[other], 0),
        0,
      ),
    );
    return Math.max(0, errors.indexOf(errors.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY)));
  });
}

/** Returns per region whether it is transparent, or else reaches the border in the color that surrounds the subject. */
function findBackground(
  { width, height }: WorkingImage,
  { palette }: QuantizedImage,
  { regions, indices }: RegionMap,
  regionLabels: readonly number[],
): boolean[] {
  const isTransparent = regionLabels.map((label) => palette[label][3] < 128);
  const transparentArea = regions.reduce((sum, { area, value }) => sum + (palette[value][3] < 128 ? area : 0), 0);
  if (transparentArea >= MIN_TRANSPARENT_FRACTION * indices.length) return isTransparent;
  const borderRegions: number[] = [];
  for (let x = 0; x < width; x++) borderRegions.push(indices[x], indices[(height - 1) * width + x]);
  for (let y = 0; y < height; y++) borderRegions.push(indices[y * width], indices[(y + 1) * width - 1]);
  const borderLengths = palette.map(() => 0);
  for (const index of borderRegions) borderLengths[regionLabels[index]]++;
  const cornerLabels = [0, width - 1, indices.length - width, indices.length - 1].map(
    (pixel) => regionLabels[indices[pixel]],
  );
  const label = borderLengths.findIndex(
    (length, candidate) =>
      length > MIN_BACKGROUND_BORDER * borderRegions.length ||
      cornerLabels.filter((other) => other === candidate).length >= 3,
  );
  for (const index of borderRegions) isTransparent[index] ||= regionLabels[index] === label;
  return isTransparent;
}

/** Returns the layers of a flat-color image, or undefined if it has the texture or the shading of a photograph. */
export function segmentFlatColors(image: WorkingImage): LayeredImage | undefined {
  const { width, data } = image;
  const quantized = quantizeImage(image);
  const { palette, labels, minorLabels, minorCoverage } = quantized;
  const isRemoved = removeSpecks(image, quantized);
  const regionMap = findRegions(labels, width);
  mergeGradientBands(image, regionMap);
  const { indices } = regionMap;
  const regionLabels = selectRegionLabels(quantized, regionMap);
  const isBackground = findBackground(image, quantized, regionMap, regionLabels);

  // Dark colors are on top, so that outlines keep their width.
  const getLuma = ([red, green, blue]: readonly number[]): number => computeLuma(red, green, blue);
  const sortedColors = [...palette].sort((a, b) => getLuma(b) - getLuma(a));
  const regionLayers = regionLabels.map((label, index) =>
    isBackground[index] ? 0 : 1 + sortedColors.indexOf(palette[label]),
  );
  const layers = new Uint8Array(labels.length);
  let [subjectArea, shadedArea, texturedArea] = [0, 0, 0];
  for (let pixel = 0; pixel < labels.length; pixel++) {
    layers[pixel] = regionLayers[indices[pixel]];
    if (layers[pixel] === 0) continue;
    subjectArea++;
    texturedArea += isRemoved[pixel];
    const error = getSquaredColorDistance(palette[regionLabels[indices[pixel]]], 0, data, 4 * pixel);
    if (error > MAX_COLOR_ERROR * MAX_COLOR_ERROR && minorCoverage[pixel] < 0.05) shadedArea++;
  }
  if (shadedArea > MAX_SHADED_FRACTION * subjectArea || texturedArea > MAX_TEXTURED_FRACTION * subjectArea) return;

  // A pixel's minor color has the layer of an adjacent pixel with that color.
  const minorLayers = layers.slice();
  const steps = [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
  for (let pixel = 0; pixel < labels.length; pixel++) {
    if (minorCoverage[pixel] === 0) continue;
    const step = steps.find((offset) => labels[pixel + offset] === minorLabels[pixel]);
    if (step) minorLayers[pixel] = layers[pixel + step];
  }
  const colors = [[], ...sortedColors.map((color) => color.slice(0, 3))];
  return {
    width,
    colors,
    layers,
    minorLayers,
    minorCoverage,
    isNoisy: texturedArea > MIN_NOISY_FRACTION * subjectArea,
  };
}
