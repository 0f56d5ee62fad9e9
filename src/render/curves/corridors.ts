// Draws passages as corridors with their own edges, inset from the cell walls. Within a cell, an edge runs from each
// door to the next door clockwise:
//
//        |   |
//     ---'   |      three doors, so three edges
//     ---.   |
//        |   |

import type { Point } from '../../core/topology.js';
import { getStairBits } from '../../grids/decorations/nonplanar-links.js';
import type { CurvedPath } from '../path.js';
import { getRoomPostMask } from '../room-posts.js';
import { getCorridorWidth } from '../styles/proportions.js';
import { type CurveBuilder, createCurveBuilder } from './curve-builder.js';
import { getDoorPose, getWallChordLength, type Pose, reversePose, rotatePoseLeft, translatePose } from './pose.js';
import {
  addSide,
  getNextSide,
  getOppositeSide,
  getWall,
  hasSide,
  isOpen,
  NO_SIDE,
  type SideGraph,
  type SideId,
  toSideId,
} from './side-graph.js';

/** cos(105°). If a corridor turns by more than this angle, its outer edge is routed around the cell center. */
const HAIRPIN_COSINE = -0.26;
/** cos(150°). Replaces `HAIRPIN_COSINE` on grids with `hasTightCorners`. */
const TIGHT_HAIRPIN_COSINE = -0.87;
/** How far the apex of a hairpin turn is pulled inward so that the turn does not bulge, in half corridor widths. */
const HAIRPIN_INSET = 0.6;
/** The minimum distance between a corridor and the far wall of a small cell, in cell pitches. */
const WALL_CLEARANCE = 0.13;
/** The length of a bridge's shadow, in cell pitches. */
const SHADOW_LENGTH = 0.15;
/** Limits the path length, because some file viewers reject very long paths. */
const MAX_EDGES_PER_STROKE = 1000;

interface CorridorDoor {
  /** Located at the center of the door and pointing out of the cell. */
  readonly pose: Pose;
  readonly halfWidth: number;
}

/** Returns the pose at which a corridor edge enters the cell through a door. */
const getEdgeStart = ({ pose, halfWidth }: CorridorDoor): Pose => reversePose(translatePose(pose, 0, halfWidth));

/** Returns the pose at which a corridor edge leaves the cell through a door. */
const getEdgeEnd = ({ pose, halfWidth }: CorridorDoor): Pose => translatePose(pose, 0, -halfWidth);

export interface Corridors extends SideGraph {
  /** The maximum distance from a corner at which its rounding starts, in cell pitches. */
  readonly maxCornerDistance: number;
}

const isTunnel = (graph: Corridors, side: SideId): boolean => graph.grid.sideKind?.(side >>> 3, side & 7) === 'tunnel';

/** Returns the door on `side`. The door of a tunnel is outside its cell, at the edge of the bridge. */
function getDoor(graph: Corridors, side: SideId): CorridorDoor {
  const wall = getWall(graph, side);
  const pose = getDoorPose(wall, graph.extent);
  const halfWidth = getCorridorWidth(graph.grid, getWallChordLength(wall)) / 2;
  return { pose: isTunnel(graph, side) ? translatePose(pose, 0.5 - halfWidth) : pose, halfWidth };
}

/** Traces the shadows that bridges cast on the tunnel entrances of `cell`, as closed paths to fill. */
export function traceShadows(graph: Corridors, path: CurvedPath, cell: number): void {
  for (const side of listOpenSides(graph, cell)) {
    if (!isTunnel(graph, side)) continue;
    const { pose, halfWidth } = getDoor(graph, side);
    const corners = [
      translatePose(pose, 0, -halfWidth),
      translatePose(pose, 0, halfWidth),
      translatePose(pose, -SHADOW_LENGTH, halfWidth),
      translatePose(pose, -SHADOW_LENGTH, -halfWidth),
    ];
    for (const [index, { x, y }] of corners.entries()) path[index === 0 ? 'moveTo' : 'lineTo'](x, y);
    path.closePath();
  }
}

function findNextOpenSide(graph: Corridors, side: SideId): SideId {
  let next = side;
  do next = getNextSide(graph, next, 1);
  while (!isOpen(graph, next));
  return next;
}

/** Returns the post at the clockwise end of `side` if it is inside a room, where no corridor edge goes around it. */
function findRoomPost(graph: Corridors, side: SideId): Point | undefined {
  const roomPosts = getRoomPostMask(graph.input.maze);
  if (!roomPosts) return undefined;
  const post = getWall(graph, side).to;
  return roomPosts[graph.grid.cellAtPoint(post[0] + 0.5, post[1] + 0.5)] ? post : undefined;
}

function listOpenSides(graph: Corridors, cell: number): SideId[] {
  const sides = graph.grid.sides(cell).map((side) => toSideId(cell, side));
  return sides.filter((side) => isOpen(graph, side));
}

/**
 * Returns the pose at which the edge between two doors passes behind the cell center, or undefined if the edge can
 * connect them directly.
 */
function findApex(
  graph: Corridors,
  cell: number,
  { pose: from, halfWidth }: CorridorDoor,
  { pose: to, halfWidth: toHalfWidth }: CorridorDoor,
): Pose | undefined {
  const { grid, input } = graph;
  const cosine = -(from.dx * to.dx + from.dy * to.dy);
  // The corridor must cover the cell center if a marker is drawn there.
  const isMarked =
    cell === input.marks.start || cell === input.marks.finish || getStairBits(input.grid, input.maze.cells, cell) > 0;
  if (cosine > (isMarked ? 0.7 : grid.hasTightCorners ? TIGHT_HAIRPIN_COSINE : HAIRPIN_COSINE)) return undefined;
  const [x, y] = grid.center(cell);
  const crossProduct = (from.x - x) * (to.y - y) - (from.y - y) * (to.x - x);
  if (crossProduct > 1e-6) return undefined;
  const isDeadEnd = crossProduct > -1e-6;
  if (isMarked && !isDeadEnd && graph.maxCornerDistance < halfWidth) return undefined;
  const length = Math.sqrt(2 - 2 * cosine);
  const centerPose = { x, y, dx: (from.dy + to.dy) / length, dy: -(from.dx + to.dx) / length };
  const depthRatio = isDeadEnd ? 1 : 1 - HAIRPIN_INSET;
  const apexDistance = isMarked
    ? Math.max(halfWidth, toHalfWidth, getCorridorWidth(grid, grid.isIrregular ? 1 : 0) / 2)
    : (depthRatio * (halfWidth + toHalfWidth)) / 2;
  if (isMarked || !(grid.isIrregular || grid.hasTightCorners)) return translatePose(centerPose, 0, -apexDistance);
  // If the door of a dead end is far off-center, extend the corridor straight in from the door.
  const lateralOffset = (from.x - x) * centerPose.dx + (from.y - y) * centerPose.dy;
  const pivot =
    isDeadEnd && grid.hasTightCorners && Math.abs(lateralOffset) > 0.2
      ? translatePose(centerPose, lateralOffset)
      : centerPose;
  return translatePose(
    pivot,
    0,
    -Math.min(apexDistance, getDistanceToWall(graph, rotatePoseLeft(pivot), cell) - WALL_CLEARANCE),
  );
}

/** Returns the distance from the pose to the nearest wall of `cell` in the pose's direction. */
function getDistanceToWall(graph: Corridors, { x, y, dx, dy }: Pose, cell: number): number {
  let minDistance = Infinity;
  for (const side of graph.grid.sides(cell)) {
    const wall = getDoorPose(graph.grid.wall(cell, side), graph.extent);
    const cosine = wall.dx * dx + wall.dy * dy;
    const distance = (wall.x - x) * wall.dx + (wall.y - y) * wall.dy;
    if (cosine > 0.3 && distance > 0) minDistance = Math.min(minDistance, distance / cosine);
  }
  return minDistance;
}

function traceEdge(graph: Corridors, curve: CurveBuilder, cell: number, from: CorridorDoor, to: CorridorDoor): void {
  const apex = findApex(graph, cell, from, to);
  if (apex) curve.curveTo(apex, graph.maxCornerDistance);
  curve.curveTo(getEdgeEnd(to), graph.maxCornerDistance);
}

/** Traces a cell without doors as a circle or a square, depending on `maxCornerDistance`. */
function traceIsolatedCell(graph: Corridors, curve: CurveBuilder, cell: number): void {
  const [x, y] = graph.grid.center(cell);
  const halfWidth = getCorridorWidth(graph.grid, graph.grid.narrowestDoor) / 2;
  let pose: Pose = { x, y, dx: 1, dy: 0 };
  curve.moveTo(translatePose(pose, 0, -halfWidth));
  for (let turn = 0; turn < 4; turn++) {
    pose = reversePose(rotatePoseLeft(pose));
    curve.curveTo(translatePose(pose, 0, -halfWidth), graph.maxCornerDistance);
  }
}

/** Traces the corridor area inside `cell` as a closed path to fill. */
export function traceFloor(graph: Corridors, path: CurvedPath, cell: number): void {
  const curve = createCurveBuilder(path);
  const sides = listOpenSides(graph, cell);
  const doors = sides.map((side) => getDoor(graph, side));
  if (doors.length === 0) traceIsolatedCell(graph, curve, cell);
  for (const [index, door] of doors.entries()) {
    if (index === 0) curve.moveTo(getEdgeStart(door));
    else curve.lineTo(getEdgeStart(door));
    const next = doors[(index + 1) % doors.length];
    const post = findRoomPost(graph, sides[index]);
    if (post) curve.lineTo({ ...door.pose, x: post[0], y: post[1] });
    if (post) curve.lineTo(getEdgeEnd(next));
    else traceEdge(graph, curve, cell, door, next);
  }
  curve.flush();
  path.closePath();
}

/**
 * Traces the corridor edges of `cell`. If `drawnSides` (a side bitmask per cell) is passed, follows each edge into
 * other cells and records the sides drawn.
 */
export function traceWalls(graph: Corridors, curve: CurveBuilder, cell: number, drawnSides?: Uint8Array): void {
  let hasDoor = false;
  for (const sideIndex of graph.grid.sides(cell)) {
    const side = toSideId(cell, sideIndex);
    if (!isOpen(graph, side)) continue;
    hasDoor = true;
    if (findRoomPost(graph, side)) continue;
    if (!drawnSides || !hasSide(drawnSides, side)) traceStroke(graph, curve, side, drawnSides);
  }
  if (!hasDoor) traceIsolatedCell(graph, curve, cell);
}

/** Traces the edge that starts at the door on `firstSide`. With `drawnSides`, continues through adjacent cells. */
function traceStroke(graph: Corridors, curve: CurveBuilder, firstSide: SideId, drawnSides?: Uint8Array): void {
  let from = getDoor(graph, firstSide);
  curve.moveTo(getEdgeStart(from));
  for (let side = firstSide, edgeCount = 1; ; edgeCount++) {
    const exit = findNextOpenSide(graph, side);
    const to = exit === side ? from : getDoor(graph, exit);
    traceEdge(graph, curve, side >>> 3, from, to);
    if (!drawnSides) return;
    addSide(drawnSides, side);
    side = isTunnel(graph, exit) ? NO_SIDE : getOppositeSide(graph, exit);
    if (side === NO_SIDE || hasSide(drawnSides, side) || edgeCount === MAX_EDGES_PER_STROKE) return;
    from = { pose: reversePose(to.pose), halfWidth: to.halfWidth };
  }
}
