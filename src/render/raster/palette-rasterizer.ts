// Rasterizes an image with few colors to one palette index per pixel, which is a quarter of the bytes of RGBA. A PNG
// has its palette before its pixels, so the palette is computed from the layers' colors: a ramp between each two.

import { parseRgba } from '../color.js';
import type { SolidColorLayer } from '../layer.js';
import type { Layout } from '../layout.js';
import { createCoverageRenderer, type RasterLayer } from './coverage.js';
import { blendPixel } from './rasterizer.js';

type Rgba = readonly number[];

const PALETTE_SIZE = 256;
/** Enough for the walls, the solution and two markers. More colors would leave too few entries for each ramp. */
const MAX_COLOR_COUNT = 4;
/** The first ramp leads from the background to the wall color. An index in it is the top 6 bits of the coverage. */
const WALL_RAMP_STEPS = 63;
const WALL_RAMP_SHIFT = 2;
const WALL_RAMP_MASK = 0x3f3f3f3f;
/** A group is four pixels. Most of a scanline has zero coverage, so it is skipped a block of groups at a time. */
const GROUPS_PER_BLOCK = 4;

function blendColors(backdrop: Rgba, color: Rgba, coverage: number): number[] {
  const pixel = Uint8Array.from(backdrop);
  if (coverage > 0) blendPixel(pixel, 0, coverage, color);
  return [...pixel];
}

/** Returns `stepCount` colors at equal steps from `from` (exclusive) to `to` (inclusive). */
function createRamp(from: Rgba, to: Rgba, stepCount: number): number[][] {
  return Array.from({ length: stepCount }, (_, step) =>
    blendColors(from, to, Math.round((255 * (step + 1)) / stepCount)),
  );
}

/** Most edges lie on the background, so a ramp from it has twice the steps of one between two colors. */
function createPalette(background: Rgba, wallColor: Rgba, otherColors: readonly Rgba[]): number[][] {
  const pairs = otherColors.flatMap((color, index) =>
    [wallColor, ...otherColors.slice(0, index)].map((previousColor) => [previousColor, color]),
  );
  const stepCount = Math.floor((PALETTE_SIZE - 1 - WALL_RAMP_STEPS) / (2 * otherColors.length + pairs.length));
  return [
    [...background],
    ...createRamp(background, wallColor, WALL_RAMP_STEPS),
    ...otherColors.flatMap((color) => createRamp(background, color, 2 * stepCount)),
    ...pairs.flatMap(([from, to]) => createRamp(from, to, stepCount)),
  ];
}

/** Returns the index of the entry of `palette` that is nearest to `color`, comparing premultiplied channels. */
function findNearestIndex(palette: readonly Rgba[], color: Rgba): number {
  let [nearestIndex, minDistance] = [0, Infinity];
  for (let index = 0; index < palette.length; index++) {
    const entry = palette[index];
    let distance = (255 * (entry[3] - color[3])) ** 2;
    for (let channel = 0; channel < 3; channel++)
      distance += (entry[3] * entry[channel] - color[3] * color[channel]) ** 2;
    if (distance >= minDistance) continue;
    minDistance = distance;
    nearestIndex = index;
  }
  return nearestIndex;
}

/** Returns a function that paints `layer` onto scanline `y` of `indexGroups`, which has four indexes per element. */
function createIndexPainter(
  layer: SolidColorLayer,
  layout: Layout,
  palette: readonly Rgba[],
  indexGroups: Int32Array,
  hasWallColor: boolean,
): (y: number) => void {
  const color = parseRgba(layer.color);
  const renderCoverage = createCoverageRenderer(layer, layout);
  const coverageGroups = new Int32Array(indexGroups.length);
  const zeroGroups = coverageGroups.slice();
  const coverage = new Uint8Array(coverageGroups.buffer);
  const lineCoverage = coverage.subarray(0, layout.width);
  const indexes = new Uint8Array(indexGroups.buffer);
  /** For each backdrop index and coverage, 1 more than the index of their blend, or 0 until it is first needed. */
  const blendCache = new Uint16Array(PALETTE_SIZE * 256);

  function blendGroup(group: number): void {
    for (let x = 4 * group; x < 4 * group + 4; x++) {
      const cacheKey = 256 * indexes[x] + coverage[x];
      blendCache[cacheKey] ||= 1 + findNearestIndex(palette, blendColors(palette[indexes[x]], color, coverage[x]));
      indexes[x] = blendCache[cacheKey] - 1;
    }
  }

  return (y) => {
    if (!renderCoverage(lineCoverage, y)) return;
    if (hasWallColor) paintWallGroups(indexGroups, coverageGroups, blendGroup);
    else paintGroups(coverageGroups, blendGroup);
    coverageGroups.set(zeroGroups);
  };
}

function paintGroups(coverageGroups: Int32Array, blendGroup: (group: number) => void): void {
  for (let first = 0; first < coverageGroups.length; first += GROUPS_PER_BLOCK) {
    if (
      (coverageGroups[first] | coverageGroups[first + 1] | coverageGroups[first + 2] | coverageGroups[first + 3]) ===
      0
    )
      continue;
    for (let group = first; group < first + GROUPS_PER_BLOCK; group++)
      if (coverageGroups[group] !== 0) blendGroup(group);
  }
}

/** Converts four pixels at once where they lie on the background, without an unpredictable branch on their coverage. */
function paintWallGroups(
  indexGroups: Int32Array,
  coverageGroups: Int32Array,
  blendGroup: (group: number) => void,
): void {
  for (let group = 0; group < coverageGroups.length; group++) {
    if (indexGroups[group] === 0) indexGroups[group] = (coverageGroups[group] >> WALL_RAMP_SHIFT) & WALL_RAMP_MASK;
    else if (coverageGroups[group] !== 0) blendGroup(group);
  }
}

/**
 * Returns a palette of RGBA colors and the anti-aliased scanlines of `layers` as indexes into it, or undefined if the
 * layers have a floor, an image or too many colors. All scanlines reuse the same buffer.
 */
export function tryRasterizeToPalette(
  layers: readonly RasterLayer[],
  layout: Layout,
  { background, wallColor }: { readonly background: string; readonly wallColor: string },
): { palette: number[][]; lines: Iterable<Uint8Array> } | undefined {
  if (layers.some(({ floor, image }) => floor ?? image)) return undefined;
  const visibleLayers = (layers as SolidColorLayer[]).filter(({ color }) => parseRgba(color)[3] > 0);
  const colors = [...new Set([wallColor, ...visibleLayers.map(({ color }) => color)])];
  if (colors.length > MAX_COLOR_COUNT) return undefined;
  const palette = createPalette(parseRgba(background), parseRgba(wallColor), colors.slice(1).map(parseRgba));

  function* generateLines(): Generator<Uint8Array> {
    const indexGroups = new Int32Array(GROUPS_PER_BLOCK * Math.ceil(layout.width / (4 * GROUPS_PER_BLOCK)));
    // Copying a line is several times faster than filling it.
    const backgroundGroups = indexGroups.slice();
    const line = new Uint8Array(indexGroups.buffer, 0, layout.width);
    const painters = visibleLayers.map((layer) =>
      createIndexPainter(layer, layout, palette, indexGroups, layer.color === wallColor),
    );
    for (let y = 0; y < layout.height; y++) {
      indexGroups.set(backgroundGroups);
      for (const paintLayer of painters) paintLayer(y);
      yield line;
    }
  }
  return { palette, lines: generateLines() };
}
