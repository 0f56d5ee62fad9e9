// A gate is a door-wide segment of a cell's outer border that can be opened as an entrance or exit. The rest of the
// outline stays closed.

import { getVectorLength } from '../../../core/topology.js';
import { GATE, MAX_SIDES, WALL } from '../../table/mesh-encoding.js';
import { getDoorClearance, getFreeDiameter, getSquaredSegmentDistance } from '../../table/polygon.js';
import {
  buildCellRing,
  buildSidePolyline,
  type CellPolygons,
  getBends,
  hasNeighbour,
  listSidePoints,
} from './cell-polygons.js';
import { COVERAGE_THRESHOLD, type CoverageBitmap, labelComponents } from './coverage-bitmap.js';
import { MIN_DOOR_WIDTH } from './doors.js';

/** The preferred length of a gate, in cell pitches. */
const GATE_LENGTH = 0.7;
/** The minimum length of a wall beside a gate, in cell pitches. */
const MIN_STUB_LENGTH = 0.12;
/** The distance between candidate gates, in cell pitches. */
const CANDIDATE_SPACING = 0.1;

/**
 * The criteria for a gate, from strict to lenient, in cell pitches: the minimum free diameter of its cell, the maximum
 * deviation of the outline from the gate, and the minimum free distance outside it. The last row applies only if the
 * others yield no gate.
 */
const GATE_CRITERIA = [
  [0.78, 0.08, 1.5],
  [0.5, 0.15, 1],
  [0, 1, 0],
];

/** A split of a border side into three polylines (interleaved x and y), of which `gap` becomes the gate. */
type GateCandidate = readonly [side: number, lineBefore: number[], gap: number[], lineAfter: number[]];

/** Returns the part of `polyline` between the arc lengths `from` and `to`. */
function slicePolyline(polyline: readonly number[], from: number, to: number): number[] {
  const points: number[] = [];
  for (let offset = 0, distance = 0; offset + 2 < polyline.length && distance <= to; offset += 2) {
    const dx = polyline[offset + 2] - polyline[offset];
    const dy = polyline[offset + 3] - polyline[offset + 1];
    const length = getVectorLength(dx, dy);
    const addPoint = (segmentDistance: number): number =>
      points.push(
        polyline[offset] + (dx * segmentDistance) / length,
        polyline[offset + 1] + (dy * segmentDistance) / length,
      );
    if (length > 0 && distance + length > from) {
      if (points.length === 0) addPoint(Math.max(0, from - distance));
      addPoint(Math.min(length, to - distance));
    }
    distance += length;
  }
  return points;
}

/** Adds a gate to each cell on the outer border that has room for one. */
export function addGates(polygons: CellPolygons, { width, scale, coverage }: CoverageBitmap): void {
  const { posts, centers, sideStarts, sideEnds, neighbours, sidePosts, bends } = polygons;
  const { labels } = labelComponents(coverage, COVERAGE_THRESHOLD, width, false);
  const isOutside = (x: number, y: number): boolean =>
    x < 0 || x * scale >= width - 1 || (labels[Math.round(y * scale) * width + Math.round(x * scale)] ?? 1) === 1;
  const centerX = width / scale / 2;
  const centerY = coverage.length / width / scale / 2;

  const findBestGate = (
    cell: number,
    [minDiameter, maxDeviation, minFreeDistance]: number[],
  ): GateCandidate | undefined => {
    const x = centers[2 * cell];
    const y = centers[2 * cell + 1];
    if (getFreeDiameter(buildCellRing(polygons, cell), x, y) < minDiameter) return undefined;
    const sideCount = sideEnds[cell] - sideStarts[cell];
    let bestGate: GateCandidate | undefined;
    let bestScore = 0;
    for (let side = sideStarts[cell]; side < sideEnds[cell]; side++) {
      if (neighbours[side] !== WALL) continue;
      const otherPoints = [
        ...listSidePoints(polygons, side + 1, sideEnds[cell]),
        ...listSidePoints(polygons, sideStarts[cell], side),
      ];
      const polyline = buildSidePolyline(polygons, side);
      let length = 0;
      for (let offset = 2; offset < polyline.length; offset += 2)
        length += getVectorLength(polyline[offset] - polyline[offset - 2], polyline[offset + 1] - polyline[offset - 1]);
      for (
        let gateCenter = Math.min(length, GATE_LENGTH) / 2;
        gateCenter <= length / 2 || gateCenter <= length - GATE_LENGTH / 2;
        gateCenter += CANDIDATE_SPACING
      ) {
        const from = gateCenter - GATE_LENGTH / 2 < MIN_STUB_LENGTH ? 0 : gateCenter - GATE_LENGTH / 2;
        const to = gateCenter + GATE_LENGTH / 2 > length - MIN_STUB_LENGTH ? length : gateCenter + GATE_LENGTH / 2;
        if (sideCount + Number(from > 0) + Number(to < length) > MAX_SIDES || to - from < MIN_DOOR_WIDTH) continue;
        const gap = slicePolyline(polyline, from, to);
        const [ax, ay, bx, by] = [...gap.slice(0, 2), ...gap.slice(-2)];
        if (
          gap.some(
            (value, offset) =>
              offset % 2 === 0 &&
              getSquaredSegmentDistance(value, gap[offset + 1], ax, ay, bx, by) > maxDeviation * maxDeviation,
          )
        )
          continue;
        const normalX = (by - ay) / (to - from);
        const normalY = (ax - bx) / (to - from);
        const gateX = (ax + bx) / 2;
        const gateY = (ay + by) / 2;
        if (
          ![0.25, minFreeDistance / 2, minFreeDistance].every(
            (distance) => distance < 0.25 || isOutside(gateX + distance * normalX, gateY + distance * normalY),
          )
        )
          continue;
        // Prefer a gate that faces away from the center of the shape and is near the center of its cell.
        const outwardness = (normalX * (gateX - centerX)) / centerX + (normalY * (gateY - centerY)) / centerY;
        const score = outwardness - 2 * ((gateX - x) * (gateX - x) + (gateY - y) * (gateY - y));
        if (bestGate && score <= bestScore) continue;
        const lineBefore = from > 0 ? slicePolyline(polyline, 0, from) : [ax, ay];
        const lineAfter = to < length ? slicePolyline(polyline, to, length).slice(0, -2) : [];
        const openedRing = [...otherPoints, ...lineBefore, ...lineAfter];
        if (
          minDiameter > 0 &&
          getDoorClearance(openedRing, x, y, otherPoints.length + lineBefore.length - 2) < MIN_DOOR_WIDTH
        )
          continue;
        bestGate = [side, lineBefore, gap, lineAfter];
        bestScore = score;
      }
    }
    return bestGate;
  };

  const appendSide = (neighbour: number, post: number, sideBends: readonly number[]): void => {
    bends.set(neighbours.length, sideBends);
    neighbours.push(neighbour);
    sidePosts.push(post);
  };
  const appendPolyline = (neighbour: number, polyline: readonly number[]): void =>
    appendSide(neighbour, posts.push(polyline[0], polyline[1]) / 2 - 1, polyline.slice(2));
  /** Inserts `gate` into `cell`. The sides of the cell move to the end of the arrays, because their count may grow. */
  const insertGate = (cell: number, [gateSide, lineBefore, gap, lineAfter]: GateCandidate): void => {
    const newStart = neighbours.length;
    for (let side = sideStarts[cell]; side < sideEnds[cell]; side++) {
      if (side !== gateSide) {
        appendSide(neighbours[side], sidePosts[side], getBends(polygons, side));
        continue;
      }
      if (lineBefore.length > 2) {
        appendSide(WALL, sidePosts[side], lineBefore.slice(2, -2));
        appendPolyline(GATE, gap.slice(0, -2));
      } else appendSide(GATE, sidePosts[side], gap.slice(2, -2));
      if (lineAfter.length > 0) appendPolyline(WALL, lineAfter);
    }
    sideStarts[cell] = newStart;
    sideEnds[cell] = neighbours.length;
  };

  let gateCount = 0;
  for (const criteria of GATE_CRITERIA) {
    if (gateCount > 0 && criteria[0] === 0) return;
    for (let cell = 0; cell < sideStarts.length; cell++) {
      if (!hasNeighbour(polygons, cell, WALL) || hasNeighbour(polygons, cell, GATE)) continue;
      const gate = findBestGate(cell, criteria);
      if (!gate) continue;
      insertGate(cell, gate);
      gateCount++;
    }
  }
}
