import type { Wall } from '../../core/grid-geometry.js';
import type { Point } from '../../core/topology.js';
import { getVectorLength } from '../../core/topology.js';

/** A point on a curve and the curve's unit tangent (`dx`, `dy`) at that point. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
}

/**
 * The first pose allocated, so that V8 stores the fields of all poses as doubles. If V8 started with small integers, it
 * would migrate every later pose, which makes a large drawing 15 times slower.
 */
export const NAN_POSE: Pose = { x: Number.NaN, y: Number.NaN, dx: Number.NaN, dy: Number.NaN };

/** Returns the pose moved by `forward` along its direction and by `right` perpendicular to it. */
export function translatePose({ x, y, dx, dy }: Pose, forward: number, right = 0): Pose {
  return { x: x + forward * dx - right * dy, y: y + forward * dy + right * dx, dx, dy };
}

export function reversePose({ x, y, dx, dy }: Pose): Pose {
  return { x, y, dx: -dx, dy: -dy };
}

export function rotatePoseLeft({ x, y, dx, dy }: Pose): Pose {
  return { x, y, dx: dy, dy: -dx };
}

/** Returns the straight-line distance between the two posts of a wall. */
export function getWallChordLength({ from, to }: Wall): number {
  return getVectorLength(to[0] - from[0], to[1] - from[1]);
}

/**
 * Returns the pose at `fraction` (0 to 1) of the length of `wall`, with the wall's cell on the right. `extent` is the
 * grid size; arcs are centered on the grid.
 */
export function getPoseOnWall(wall: Wall, fraction: number, extent: Point): Pose {
  const { from, to, radius } = wall;
  const deltaX = to[0] - from[0];
  const deltaY = to[1] - from[1];
  const x = from[0] + fraction * deltaX;
  const y = from[1] + fraction * deltaY;
  if (radius === 0) {
    const length = getVectorLength(deltaX, deltaY);
    return { x, y, dx: deltaX / length, dy: deltaY / length };
  }
  const radialX = x - extent[0] / 2;
  const radialY = y - extent[1] / 2;
  const scale = Math.sign(radius) / getVectorLength(radialX, radialY);
  const dx = -radialY * scale;
  const dy = radialX * scale;
  return { x: extent[0] / 2 + radius * dy, y: extent[1] / 2 - radius * dx, dx, dy };
}

/** Returns the pose at the midpoint of `wall`, pointing out of the wall's cell. */
export function getDoorPose(wall: Wall, extent: Point): Pose {
  return rotatePoseLeft(getPoseOnWall(wall, 0.5, extent));
}
