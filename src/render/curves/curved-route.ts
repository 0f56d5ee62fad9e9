import type { Grid } from '../../core/grid.js';
import { findSideToward } from '../../core/topology.js';
import { SEAM_OVERSHOOT } from '../../grids/decorations/nonplanar-links.js';
import type { CurvedPath } from '../path.js';
import { createCurveBuilder } from './curve-builder.js';
import { getDoorPose, type Pose, reversePose, translatePose } from './pose.js';

/**
 * Traces the route `cells` as a smooth stroke through the centers of its doors. Lengths are in cell pitches.
 *
 * @param maxCornerDistance - The maximum distance from a corner at which its rounding starts.
 * @param bridgeClearance - The distance from the center of a bridge at which the stroke is interrupted to pass under it.
 */
export function traceCurvedRoute(
  path: CurvedPath,
  grid: Grid,
  cells: readonly number[],
  maxCornerDistance = Infinity,
  bridgeClearance = 0,
): void {
  const { extent } = grid;
  const curve = createCurveBuilder(path);
  const getCenterPose = (cell: number, { dx, dy }: Pose): Pose => {
    const [x, y] = grid.center(cell);
    return { x, y, dx, dy };
  };

  /** The door through which the route entered the current cell. Undefined at the start and after a stair. */
  let entry: Pose | undefined;
  for (let step = 1; step < cells.length; step++) {
    const cell = cells[step - 1];
    const next = cells[step];
    const sideIndex = findSideToward(grid, cell, next);
    const kind = grid.sideKind?.(cell, sideIndex);
    if (kind === 'stair') {
      if (entry) curve.curveTo(getCenterPose(cell, entry));
      entry = undefined;
      continue;
    }
    const door = getDoorPose(grid.wall(cell, sideIndex), extent);
    if (!entry) curve.moveTo(getCenterPose(cell, door));
    entry = door;
    if (kind === 'tunnel') {
      curve.curveTo(translatePose(door, 0.5 - bridgeClearance), maxCornerDistance);
      curve.moveTo(translatePose(door, 0.5 + bridgeClearance));
    } else curve.curveTo(door, maxCornerDistance);
    if (kind === 'seam') {
      curve.curveTo(translatePose(door, SEAM_OVERSHOOT));
      entry = reversePose(getDoorPose(grid.wall(next, findSideToward(grid, next, cell)), extent));
      curve.moveTo(translatePose(entry, -SEAM_OVERSHOOT));
      curve.curveTo(entry);
    }
  }
  if (entry) curve.curveTo(getCenterPose(cells[cells.length - 1], entry));
  curve.flush();
}
