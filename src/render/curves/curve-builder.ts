import { getVectorLength } from '../../core/topology.js';
import type { CurvedPath } from '../path.js';
import { NAN_POSE, type Pose, translatePose } from './pose.js';

const EPSILON = 1e-6;

/** cos(40°). A smaller turn is spread over the whole distance between two poses; a larger one is a circular arc. */
const GENTLE_TURN_COSINE = 0.766;

/**
 * Returns the ratio of handle length to chord length of a cubic Bézier curve that approximates a circular arc. `cosine`
 * is the cosine of the turn angle.
 */
const getHandleRatio = (cosine: number): number => 2 / (3 + 3 * Math.sqrt(Math.max(0, 1 + cosine) / 2));

/**
 * Returns the lengths of the straight lines before and after a circular arc that joins two poses, or undefined for a
 * gentle turn or an S-curve. The arc starts and ends at most `maxCornerDistance` from the corner.
 *
 *     from ---before---.__
 *                         \
 *                          | after
 *                          to
 */
function getStraightLengths(
  from: Pose,
  to: Pose,
  maxCornerDistance: number,
): [before: number, after: number] | undefined {
  const cosine = from.dx * to.dx + from.dy * to.dy;
  if (cosine > GENTLE_TURN_COSINE) return undefined;
  const fromProjection = (to.x - from.x) * from.dx + (to.y - from.y) * from.dy;
  const toProjection = (to.x - from.x) * to.dx + (to.y - from.y) * to.dy;
  // The sum and the difference of the distances from the two poses to their corner.
  const sum = (fromProjection + toProjection) / Math.max(EPSILON, 1 + cosine);
  const difference = (fromProjection - toProjection) / (1 - cosine);
  const shorterLeg = (sum - Math.abs(difference)) / 2;
  if (shorterLeg < -EPSILON) return undefined;
  const excess = Math.max(0, shorterLeg - maxCornerDistance);
  return [excess + Math.max(0, difference), excess + Math.max(0, -difference)];
}

/** Returns the pose at the midpoint of the curve that `CurveBuilder` draws between `from` and `to`. */
export function getCurveMidpoint(from: Pose, to: Pose): Pose {
  const [before, after] = getStraightLengths(from, to, Infinity) ?? [0, 0];
  const curveStart = translatePose(from, before);
  const curveEnd = translatePose(to, -after);
  const deltaX = curveEnd.x - curveStart.x;
  const deltaY = curveEnd.y - curveStart.y;
  const handleLength = getVectorLength(deltaX, deltaY) * getHandleRatio(from.dx * to.dx + from.dy * to.dy);
  const dx = deltaX - (handleLength * (from.dx + to.dx)) / 2;
  const dy = deltaY - (handleLength * (from.dy + to.dy)) / 2;
  const tangentLength = getVectorLength(dx, dy);
  return {
    x: curveStart.x + deltaX / 2 + 0.375 * handleLength * (from.dx - to.dx),
    y: curveStart.y + deltaY / 2 + 0.375 * handleLength * (from.dy - to.dy),
    dx: dx / tangentLength,
    dy: dy / tangentLength,
  };
}

/** Draws smooth curves from pose to pose. Consecutive collinear segments are merged into one line. */
export function createCurveBuilder(path: CurvedPath) {
  let currentPose: Pose = NAN_POSE;
  /** Whether the straight line that ends at `currentPose` has not been drawn yet. */
  let hasPendingLine = false;

  function moveTo(pose: Pose): void {
    flush();
    path.moveTo(pose.x, pose.y);
    currentPose = pose;
  }

  /** Draws the pending straight line, if any. */
  function flush(): void {
    if (hasPendingLine) path.lineTo(currentPose.x, currentPose.y);
    hasPendingLine = false;
  }

  /** Continues in the direction of `pose`, which must be at the current position. */
  function setDirection(pose: Pose): void {
    flush();
    currentPose = pose;
  }

  /** Draws a straight line to `pose`, without rounding the corners at its ends. */
  function lineTo(pose: Pose): void {
    flush();
    path.lineTo(pose.x, pose.y);
    currentPose = pose;
  }

  /** Draws a smooth curve to `to`. A turn is rounded only within `maxCornerDistance` of its corner. */
  function curveTo(to: Pose, maxCornerDistance = Infinity): void {
    const from = currentPose;
    const sine = from.dx * to.dy - from.dy * to.dx;
    const lateralOffset = from.dx * (to.y - from.y) - from.dy * (to.x - from.x);
    if (Math.abs(sine) < EPSILON && Math.abs(lateralOffset) < EPSILON) {
      extendLine(to);
      return;
    }
    const straightLengths = getStraightLengths(from, to, maxCornerDistance);
    if (straightLengths && straightLengths[0] > EPSILON) extendLine(translatePose(from, straightLengths[0]));
    const hasTrailingLine = straightLengths && straightLengths[1] > EPSILON;
    drawBezier(hasTrailingLine ? translatePose(to, -straightLengths[1]) : to);
    if (hasTrailingLine) extendLine(to);
  }

  function extendLine(pose: Pose): void {
    currentPose = pose;
    hasPendingLine = true;
  }

  function drawBezier(to: Pose): void {
    flush();
    const { x, y, dx, dy } = currentPose;
    const chordLength = getVectorLength(to.x - x, to.y - y);
    const handleLength = chordLength * getHandleRatio(dx * to.dx + dy * to.dy);
    if (chordLength > EPSILON)
      path.bezierCurveTo(
        x + handleLength * dx,
        y + handleLength * dy,
        to.x - handleLength * to.dx,
        to.y - handleLength * to.dy,
        to.x,
        to.y,
      );
    currentPose = to;
  }

  return { moveTo, flush, setDirection, lineTo, curveTo };
}

export type CurveBuilder = ReturnType<typeof createCurveBuilder>;
