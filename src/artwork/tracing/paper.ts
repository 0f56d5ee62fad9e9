// Finds the sheet of paper in an image, and estimates its color and illumination at a coarse resolution.

import { UnionFind } from '../../core/structures/union-find.js';
import { applyExtremumFilter, getQuantile } from './morphology.js';
import type { WorkingImage } from './resample.js';

/** The side, in pixels, of the blocks in which the paper is estimated. */
export const BLOCK_SIZE = 4;
/** The radius, in blocks, of the closing that erases the pen lines. */
const CLOSING_RADIUS = 2;
/** The maximum relative difference in brightness across a block of paper. It admits the edge of a shadow. */
const MAX_BRIGHTNESS_STEP = 0.25;
/** The maximum relative difference across a block of paper that a change in brightness does not explain. */
const MAX_HUE_STEP = 0.045;
/** The maximum relative difference in brightness across a block that is evenly lit. */
const MAX_EVEN_STEP = 0.025;
/** Paper whose lightest channel reaches this value is digital or scanned, since a camera exposes it darker. */
const MIN_DIGITAL_BRIGHTNESS = 240;
/** The minimum difference from the paper, in any channel, of a marked block. */
const MIN_MARK_CONTRAST = 14;
/** A block whose channels are all below this value is black ink. */
const MAX_BLACK_LEVEL = 64;
/** The maximum difference between the chromaticity of a block of paper and that of the whole sheet. */
const MAX_CHROMATICITY_ERROR = 0.022;
/** The minimum fraction of the image that is blank paper. */
const MIN_PAPER_FRACTION = 0.12;
const MIN_PAPER_BRIGHTNESS = 90;
/** The paper's color is the median of one in this many blocks. */
const MEDIAN_STRIDE = 13;
/** The width, in blocks, of the strip along the sheet's edge that is ignored. */
const EDGE_WIDTH = 2;

/** The sheet of paper in an image, per block. */
export interface Paper {
  readonly columnCount: number;
  /** The red, green and blue that blank paper would have. */
  readonly channels: readonly Float32Array[];
  /** Positive on the sheet, and 0 around it. */
  readonly sheetMask: Float32Array;
  /** Whether the image is digital or scanned, so that its light is even and no table surrounds the sheet. */
  readonly isDigital: boolean;
  /** The fraction of the sheet that is blank and evenly lit, apart from thin lines. */
  readonly blankFraction: number;
  /** The fraction of the marked blocks that lie in wide areas of any color but black. It is 0 unless `isDigital`. */
  readonly filledFraction: number;
}

function computeBlockMeans({ width, height, data }: WorkingImage, columnCount: number): Float32Array[] {
  const blockCount = columnCount * Math.ceil(height / BLOCK_SIZE);
  const [red, green, blue, counts] = [0, 1, 2, 3].map(() => new Float32Array(blockCount));
  for (let y = 0, offset = 0; y < height; y++) {
    for (let x = 0; x < width; x++, offset += 4) {
      const block = Math.floor(y / BLOCK_SIZE) * columnCount + Math.floor(x / BLOCK_SIZE);
      red[block] += data[offset];
      green[block] += data[offset + 1];
      blue[block] += data[offset + 2];
      counts[block]++;
    }
  }
  return [red, green, blue].map((sums) => sums.map((sum, block) => sum / counts[block]));
}

/** Returns the blocks of the smooth area that is most like paper: large, bright, and not only around the center. */
function findSmoothArea([red, green, blue]: readonly Float32Array[], width: number): number[] {
  const sets = new UnionFind(red.length);
  const isSmooth = (a: number, b: number): boolean => {
    const gain = (green[a] + 1) / (green[b] + 1);
    const hueStep = Math.max(Math.abs(red[a] - gain * red[b]), Math.abs(blue[a] - gain * blue[b]));
    return Math.abs(gain - 1) < MAX_BRIGHTNESS_STEP && hueStep < MAX_HUE_STEP * Math.max(red[a], green[a], blue[a]);
  };
  // Both sides of a block are compared, because an edge may run through it.
  const isFlat = red.map((_, block) => {
    const x = block % width;
    const [up, down] = [block < width ? block : block - width, block + width < red.length ? block + width : block];
    return Number(isSmooth(block - Number(x > 0), block + Number(x < width - 1)) && isSmooth(up, down));
  });
  for (let block = 0; block < red.length; block++) {
    if (!isFlat[block]) continue;
    if (block % width > 0 && isFlat[block - 1]) sets.unite(block, block - 1);
    if (isFlat[block - width]) sets.unite(block, block - width);
  }
  const scores = new Float32Array(red.length);
  let bestRoot = 0;
  for (let block = 0; block < red.length; block++) {
    const root = sets.find(block);
    const whiteness = Math.min(red[block], green[block], blue[block]);
    const [x, y] = [((block % width) + 0.5) / width, block / red.length];
    scores[root] += whiteness * whiteness * Math.min(x, 1 - x, y, 1 - y, 0.2);
    if (scores[root] > scores[bestRoot]) bestRoot = root;
  }
  return Array.from(red.keys()).filter((block) => sets.find(block) === bestRoot);
}

/** Returns a mask of the convex hull of `blocks`, which must be in ascending order. */
function fillConvexHull(blocks: readonly number[], width: number, blockCount: number): Float32Array {
  const [leftEdge, rightEdge] = [1, -1].map((sign) => {
    const chain: number[][] = [];
    blocks.forEach((block, index) => {
      const [x, y] = [block % width, Math.floor(block / width)];
      if (Math.floor(blocks[index - sign] / width) === y) return;
      while (chain.length > 1) {
        const [[ax, ay], [bx, by]] = chain.slice(-2);
        if (sign * ((x - ax) * (by - ay) - (bx - ax) * (y - ay)) > 0) break;
        chain.pop();
      }
      chain.push([x, y]);
    });
    const edge: number[] = [];
    chain.forEach(([x, y], index) => {
      const [nextX, nextY] = chain[index + 1] ?? [x, y + 1];
      for (let row = y; row < nextY; row++) edge[row] = Math.round(x + ((nextX - x) * (row - y)) / (nextY - y));
    });
    return edge;
  });
  const mask = new Float32Array(blockCount);
  leftEdge.forEach((x, y) => {
    mask.fill(1, y * width + x, y * width + rightEdge[y] + 1);
  });
  return mask;
}

/** Replaces the values whose weight is 0 by a smooth interpolation of the others (push-pull on an image pyramid). */
function inpaint(values: Float32Array, weights: Float32Array, width: number): Float32Array {
  if (values.length === 1) return values;
  const height = values.length / width;
  const halfWidth = Math.ceil(width / 2);
  const sums = new Float32Array(halfWidth * Math.ceil(height / 2));
  const halfWeights = new Float32Array(sums.length);
  for (let index = 0; index < values.length; index++) {
    const parent = (Math.floor(index / width) >> 1) * halfWidth + ((index % width) >> 1);
    sums[parent] += weights[index] * values[index];
    halfWeights[parent] += weights[index];
  }
  const means = sums.map((sum, index) => sum && sum / halfWeights[index]);
  const coarse = inpaint(means, halfWeights, halfWidth);
  return values.map((value, index) =>
    weights[index]
      ? value
      : sampleBilinear(coarse, halfWidth, (index % width) / 2 - 0.25, Math.floor(index / width) / 2 - 0.25),
  );
}

/** Interpolates `values` at a position, which is clamped to their bounds. */
export function sampleBilinear(values: Float32Array, width: number, x: number, y: number): number {
  const clampedX = Math.max(0, Math.min(width - 1, x));
  const clampedY = Math.max(0, Math.min(values.length / width - 1, y));
  const [fractionX, fractionY] = [clampedX % 1, clampedY % 1];
  const upper = Math.floor(clampedY) * width + Math.floor(clampedX);
  const lower = fractionY ? upper + width : upper;
  const step = fractionX ? 1 : 0;
  const top = values[upper] + fractionX * (values[upper + step] - values[upper]);
  return top + fractionY * (values[lower] + fractionX * (values[lower + step] - values[lower]) - top);
}

const sumValues = (values: Float32Array): number => values.reduce((sum, value) => sum + value);

/** Returns `Paper.filledFraction`. `closed` is `blockMeans` without its thin lines, and `color` is the paper's. */
function measureFilledFraction(
  blockMeans: readonly Float32Array[],
  closed: readonly Float32Array[],
  color: readonly number[],
  width: number,
): number {
  const markBlocks = ([red, green, blue]: readonly Float32Array[], minLevel: number): Float32Array =>
    red.map((value, block) => {
      const contrast = Math.max(
        Math.abs(value - color[0]),
        Math.abs(green[block] - color[1]),
        Math.abs(blue[block] - color[2]),
      );
      return Number(contrast > MIN_MARK_CONTRAST && Math.max(value, green[block], blue[block]) >= minLevel);
    });
  const filledCount = sumValues(applyExtremumFilter(markBlocks(closed, MAX_BLACK_LEVEL), width, 1, -1));
  return filledCount && filledCount / sumValues(markBlocks(blockMeans, 0));
}

/** Returns the paper of `image`, or undefined if it has no large, smooth and bright area. */
export function findPaper(image: WorkingImage): Paper | undefined {
  const columnCount = Math.ceil(image.width / BLOCK_SIZE);
  const blockMeans = computeBlockMeans(image, columnCount);
  const closed = blockMeans.map((means) =>
    applyExtremumFilter(applyExtremumFilter(means, columnCount, CLOSING_RADIUS, 1), columnCount, CLOSING_RADIUS, -1),
  );
  const [red, green, blue] = closed;
  const smoothBlocks = findSmoothArea(closed, columnCount);
  const sampleBlocks = smoothBlocks.filter((_, index) => index % MEDIAN_STRIDE === 0);
  const getMedian = (values: Float32Array): number =>
    getQuantile(
      sampleBlocks.map((block) => values[block]),
      0.5,
    );
  const sums = red.map((value, block) => value + green[block] + blue[block] + 1);
  const medianSum = getMedian(sums);
  if (smoothBlocks.length < MIN_PAPER_FRACTION * red.length || medianSum < 3 * MIN_PAPER_BRIGHTNESS) return;
  const chromaticityErrors = new Float32Array(red.length);
  for (const channel of closed) {
    const chromaticities = channel.map((value, block) => value / sums[block]);
    const median = getMedian(chromaticities);
    for (let block = 0; block < red.length; block++)
      chromaticityErrors[block] = Math.max(chromaticityErrors[block], Math.abs(chromaticities[block] - median));
  }
  const isBlank = new Float32Array(red.length);
  for (const block of smoothBlocks) isBlank[block] = Number(chromaticityErrors[block] < MAX_CHROMATICITY_ERROR);
  if (!isBlank.includes(1)) return;
  const color = closed.map(getMedian);
  const uniformCount = smoothBlocks.filter((block) => Math.abs(sums[block] - medianSum) < 2).length;
  const isUniform = uniformCount > 0.6 * smoothBlocks.length;
  const isDigital = isUniform || Math.max(...color) >= MIN_DIGITAL_BRIGHTNESS;
  const hull = fillConvexHull(smoothBlocks, columnCount, red.length);
  const isEven = (block: number): boolean =>
    [1, columnCount].every(
      (step) => !(Math.abs(sums[block + step] - sums[block - step]) > MAX_EVEN_STEP * sums[block]),
    );
  // The erosion keeps the dark side of a shadow's edge from looking like a line.
  const estimateLevels = (values: Float32Array, channel: number): Float32Array =>
    isUniform
      ? values.fill(color[channel])
      : applyExtremumFilter(inpaint(values, isBlank, columnCount), columnCount, 1, -1);
  return {
    columnCount,
    isDigital,
    filledFraction: isDigital ? measureFilledFraction(blockMeans, closed, color, columnCount) : 0,
    blankFraction: sumValues(isBlank.map((value, block) => value * Number(isEven(block)))) / sumValues(hull),
    sheetMask: isUniform ? hull.fill(1) : applyExtremumFilter(hull, columnCount, EDGE_WIDTH, -1),
    channels: closed.map(estimateLevels),
  };
}
