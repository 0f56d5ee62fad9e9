// Draws rounded walls. Where exactly two walls meet at a post, a curve joins their midpoints. Where more meet, they
// extend to the post and the corners between them get fillets.

import type { Wall } from '../../core/grid-geometry.js';
import type { CurvedPath } from '../path.js';
import { type CurveBuilder, createCurveBuilder, getCurveMidpoint } from './curve-builder.js';
import { getPoseOnWall, getWallChordLength, type Pose } from './pose.js';
import {
  addSide,
  getNextSide,
  getOppositeSide,
  getWall,
  hasSide,
  isGap,
  isOpen,
  NO_SIDE,
  type SideGraph,
  type SideId,
  toSideId,
} from './side-graph.js';

/** The distance from a post at which a fillet starts, in wall thicknesses. A value above 2.6 could leave a hole. */
const FILLET_LENGTH = 2.5;
/** cos(40°). A corner that turns by less needs no fillet. */
const MAX_FILLET_COSINE = 0.766;

export interface RoundedWalls extends SideGraph {
  /** The wall thickness, in cell pitches. */
  readonly thickness: number;
}

/**
 * Returns the next wall or gap that a wall follower reaches at the end post (`direction` 1) or start post (-1) of
 * `side`, or `NO_SIDE` if that post has none.
 */
function findNextWall(graph: RoundedWalls, side: SideId, direction: number): SideId {
  const first = getNextSide(graph, side, direction);
  let next = first;
  while (hasSide(graph.cells, next)) {
    const opposite = getOppositeSide(graph, next);
    next = opposite === NO_SIDE ? opposite : getNextSide(graph, opposite, direction);
    if (next === first || next === NO_SIDE) return NO_SIDE;
  }
  return next;
}

/** Returns whether `wall` and `next` are the only two walls at their common post. */
function isBend(graph: RoundedWalls, wall: SideId, next: SideId): boolean {
  if (wall === NO_SIDE || next === NO_SIDE || isGap(graph, wall) || isGap(graph, next)) return false;
  const opposite = getOppositeSide(graph, wall);
  const nextOpposite = getOppositeSide(graph, next);
  if (opposite === NO_SIDE || nextOpposite === NO_SIDE) return opposite === nextOpposite && !graph.grid.isIrregular;
  return next !== opposite && findNextWall(graph, nextOpposite, 1) === opposite;
}

const getWallPose = (graph: RoundedWalls, wall: Wall, fraction: number): Pose =>
  getPoseOnWall(wall, fraction, graph.extent);

const getSidePose = (graph: RoundedWalls, side: SideId, fraction: number): Pose =>
  getWallPose(graph, getWall(graph, side), fraction);

/** If the wall follows a mask outline (has `bends`), traces that polyline from the wall's start and returns true. */
function tryTraceOutline(curve: CurveBuilder, { bends, to }: Wall): boolean {
  if (bends) for (const [x, y] of [...bends, to]) curve.lineTo({ x, y, dx: 1, dy: 0 });
  return Boolean(bends);
}

/**
 * Traces the area of `cell` inside the rounded walls, as a closed path to fill. A post at a bend is moved to the
 * midpoint of that bend.
 */
export function traceFloor(graph: RoundedWalls, path: CurvedPath, cell: number): void {
  const curve = createCurveBuilder(path);
  for (const [index, sideIndex] of graph.grid.sides(cell).entries()) {
    const side = toSideId(cell, sideIndex);
    const startPose = getPostPose(graph, side, -1);
    const endPose = getPostPose(graph, side, 1);
    if (index === 0) curve.moveTo(startPose);
    else curve.setDirection(startPose);
    if (hasSide(graph.cells, side)) {
      curve.lineTo(endPose);
      continue;
    }
    if (tryTraceOutline(curve, getWall(graph, side))) continue;
    curve.curveTo(getSidePose(graph, side, 0.5));
    curve.curveTo(endPose);
  }
  curve.flush();
  path.closePath();
}

/** Returns the pose at the end (`direction` 1) or start (-1) of `side`, allowing for a rounded bend. */
function getPostPose(graph: RoundedWalls, side: SideId, direction: number): Pose {
  const ahead = findNextWall(graph, side, direction);
  const behind = findNextWall(graph, getNextSide(graph, side, direction), -direction);
  const [wall, next] = direction > 0 ? [behind, ahead] : [ahead, behind];
  if (isBend(graph, wall, next)) return getCurveMidpoint(getSidePose(graph, wall, 0.5), getSidePose(graph, next, 0.5));
  return getSidePose(graph, side, (direction + 1) / 2);
}

/**
 * Traces the walls of `cell`. If `drawnSides` (a side bitmask per cell) is passed, follows each wall into other cells
 * and records the sides drawn.
 */
export function traceWalls(graph: RoundedWalls, curve: CurveBuilder, cell: number, drawnSides?: Uint8Array): void {
  const sharedSides = graph.grid.getSharedSides?.(cell) ?? 0;
  for (const sideIndex of graph.grid.sides(cell)) {
    const side = toSideId(cell, sideIndex);
    if (isOpen(graph, side) || ((sharedSides | (drawnSides ? drawnSides[cell] : 0)) >> sideIndex) & 1) continue;
    const opposite = getOppositeSide(graph, side);
    if (drawnSides || opposite < side) traceStroke(graph, curve, side, opposite, drawnSides);
  }
}

/** Traces the wall on `firstSide`. With `drawnSides`, continues along the walls that are joined to it by bends. */
function traceStroke(
  graph: RoundedWalls,
  curve: CurveBuilder,
  firstSide: SideId,
  firstOpposite: SideId,
  drawnSides?: Uint8Array,
): void {
  const previous = findNextWall(graph, firstSide, -1);
  // The preceding bend may be drawn from either of its walls, or from both.
  if (isBend(graph, previous, firstSide)) curve.moveTo(getSidePose(graph, previous, 0.5));
  else {
    if (firstOpposite !== NO_SIDE) traceFillet(graph, curve, firstOpposite, findNextWall(graph, firstOpposite, 1));
    curve.moveTo(getSidePose(graph, firstSide, 0));
  }
  for (let side = firstSide, opposite = firstOpposite; ; opposite = getOppositeSide(graph, side)) {
    const wall = getWall(graph, side);
    const isDrawn = tryTraceOutline(curve, wall);
    if (!isDrawn) curve.curveTo(getWallPose(graph, wall, 0.5));
    if (drawnSides) {
      addSide(drawnSides, side);
      if (opposite !== NO_SIDE) addSide(drawnSides, opposite);
    }
    const next = findNextWall(graph, side, 1);
    if (!isBend(graph, side, next)) {
      if (!isDrawn) curve.curveTo(getWallPose(graph, wall, 1));
      if (next !== opposite) traceFillet(graph, curve, side, next);
      return;
    }
    if (!drawnSides || hasSide(drawnSides, next)) {
      curve.curveTo(getSidePose(graph, next, 0.5));
      return;
    }
    side = next;
  }
}

/** Rounds the inner corner between the walls `side` and `next`. */
function traceFillet(graph: RoundedWalls, curve: CurveBuilder, side: SideId, next: SideId): void {
  if (next === NO_SIDE || isGap(graph, next)) return;
  const wall = getWall(graph, side);
  const nextWall = getWall(graph, next);
  if (wall.bends || nextWall.bends) return;
  const from = getWallPose(graph, wall, 1);
  const to = getWallPose(graph, nextWall, 0);
  const cosine = from.dx * to.dx + from.dy * to.dy;
  if (cosine > MAX_FILLET_COSINE || from.dx * to.dy - from.dy * to.dx < 1e-6) return;
  const filletLength = Math.min(
    FILLET_LENGTH * graph.thickness,
    getWallChordLength(wall) / 2,
    getWallChordLength(nextWall) / 2,
  );
  curve.moveTo(getWallPose(graph, wall, 1 - filletLength / getWallChordLength(wall)));
  curve.curveTo(getWallPose(graph, nextWall, filletLength / getWallChordLength(nextWall)));
}
