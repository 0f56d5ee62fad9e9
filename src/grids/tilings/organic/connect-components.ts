// Connects the components of a shape with straight lines: horizontal ones near the bottom between components that are
// side by side, such as letters, and vertical ones under the center of a component such as the dot of an i. A neck that
// is too thin is widened in the same way. A core is a connected region that is wide enough for a passage.

import { UnionFind } from '../../../core/structures/union-find.js';
import {
  COVERAGE_THRESHOLD,
  type CoverageBitmap,
  computeDepths,
  drawThickLine,
  labelComponents,
} from './coverage-bitmap.js';

/** The lowest-cost line between two cores in one direction. `from` and `to` are pixel indexes. */
interface Connector {
  from: number;
  to: number;
  cost: number;
  /** Connectors are drawn in ascending order of `rank`. */
  rank: number;
}

/**
 * The cost reduction of a horizontal connector per pixel row from the top, in pixels. It favors connectors near the
 * bottom.
 */
const LOW_POSITION_BONUS = 1.2;
/**
 * Multiplies the rank of a horizontal connector to a small component, so that a dot is usually connected vertically.
 */
const DOT_PENALTY = 4;
/**
 * The amount by which the stroke radius of a bridge between components exceeds that of other connectors, in cell
 * pitches.
 */
const BRIDGE_EXTRA_RADIUS = 0.06;

/**
 * Connects all cores of `bitmap` with Kruskal's algorithm, and returns the number of bridges drawn between separate
 * components. `coreDepth` and `radius` are in pixels.
 */
export function connectComponents(bitmap: CoverageBitmap, coreDepth: number, radius: number): number {
  const { width, scale, coverage } = bitmap;
  const { components: cores, labels } = labelComponents(computeDepths(bitmap), coreDepth, width);
  if (cores.length < 2) return 0;
  const shapeLabelling = labelComponents(coverage, COVERAGE_THRESHOLD, width);
  const getComponentAt = (pixel: number) => shapeLabelling.components[shapeLabelling.labels[pixel] - 1];
  const maxRowSpan = shapeLabelling.components.reduce((maximum, { rowSpan }) => Math.max(maximum, rowSpan), 0);
  const connectors = new Map<number, Connector>();

  const addCandidate = (from: number, to: number, step: number): void => {
    const a = getComponentAt(from);
    const b = getComponentAt(to);
    const isDiagonal = step !== 1 && step !== width;
    const length = ((to - from) / step) * (isDiagonal ? Math.SQRT2 : 1);
    let cost = length;
    let rank = length / 8;
    if (a !== b && step === 1) {
      cost -= (LOW_POSITION_BONUS * from) / width;
      rank = length * (3 * Math.min(a.rowSpan, b.rowSpan) < maxRowSpan ? DOT_PENALTY : 1);
    } else if (a !== b) {
      if (!isDiagonal) cost += Math.abs((from % width) - (a.area < b.area ? a : b).meanX) / 2;
      rank = length * (isDiagonal ? 3 : 1.2);
    }
    const key = (labels[from] * (cores.length + 1) + labels[to]) * 4 + (step === 1 ? 3 : step - width + 1);
    const previousConnector = connectors.get(key);
    const connector =
      previousConnector && previousConnector.cost <= cost ? previousConnector : { from, to, cost, rank };
    connector.rank = Math.min(rank, previousConnector?.rank ?? rank);
    connectors.set(key, connector);
  };
  for (const step of [1, width - 1, width, width + 1]) {
    // For each scan line in this direction, the last core pixel on it. The entry is reset at column 0.
    const lastCorePixels = new Int32Array(step);
    for (
      let index = 0, scanLine = 0, x = 0;
      index < coverage.length;
      index++, scanLine = scanLine + 1 < step ? scanLine + 1 : 0, x = x + 1 < width ? x + 1 : 0
    ) {
      if (x === 0) lastCorePixels[scanLine] = 0;
      if (labels[index] === 0) continue;
      if (lastCorePixels[scanLine] !== 0 && labels[lastCorePixels[scanLine]] !== labels[index])
        addCandidate(lastCorePixels[scanLine], index, step);
      lastCorePixels[scanLine] = index;
    }
  }

  const sets = new UnionFind(cores.length + 1);
  let bridgeCount = 0;
  const drawConnector = (from: number, to: number): void => {
    if (!sets.unite(labels[from], labels[to])) return;
    const isBridge = getComponentAt(from) !== getComponentAt(to);
    const strokeRadius = isBridge ? radius + BRIDGE_EXTRA_RADIUS * scale : radius;
    // Shift a horizontal bridge up, so that it does not extend below the baseline of the letters.
    const upwardOffset =
      isBridge && to - from < width - 1 ? width * Math.min(2, Math.round(strokeRadius - coreDepth)) : 0;
    drawThickLine(bitmap, from - upwardOffset, to - upwardOffset, strokeRadius);
    bridgeCount += Number(isBridge);
  };
  for (const { from, to } of [...connectors.values()].sort((a, b) => a.rank - b.rank)) drawConnector(from, to);

  // Connect the remaining cores, which share no scan line with another, at approximately their nearest pixels.
  const findNearestCorePixel = (pixel: number, set: number): number => {
    let nearestPixel = pixel;
    let minSquaredDistance = Number.POSITIVE_INFINITY;
    for (let index = 0; index < labels.length; index++) {
      if (labels[index] === 0 || sets.find(labels[index]) !== set) continue;
      const dx = (index % width) - (pixel % width);
      const dy = (index - pixel) / width;
      if (dx * dx + dy * dy < minSquaredDistance) [nearestPixel, minSquaredDistance] = [index, dx * dx + dy * dy];
    }
    return nearestPixel;
  };
  for (const { firstPixel } of cores) {
    const set = sets.find(labels[firstPixel]);
    // The root of a set is its lowest label, so set 1 contains the first core.
    if (set === 1) continue;
    const to = findNearestCorePixel(firstPixel, 1);
    drawConnector(findNearestCorePixel(to, set), to);
  }
  return bridgeCount;
}
