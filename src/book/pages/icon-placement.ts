// Places a maze with an icon at each endpoint, and draws borders of small icons.

import type { Point } from '../../core/topology.js';
import type { PageTransform } from '../../formats/pdf/canvas.js';
import { OuterWallCollider } from '../../formats/sheet/outer-wall-collider.js';
import { getArrowMargin, getFittingPitch } from '../../formats/sheet/print-sizes.js';
import type { WriterInput } from '../../formats/writer-input.js';
import { type Box, computeGridBounds, getBoxCenter, insetBox } from '../../grids/box.js';
import { type Entrance, getPointOutsideEntrance, listEntrances } from '../../render/entrances.js';
import type { Icon, IconDisc } from '../../render/icons/icon.js';
import { expandBoxToDiscs } from '../../render/icons/placement.js';
import { FULL_TURN } from '../../render/path.js';
import type { BookPage, RigidTransform } from './book-page.js';

/**
 * Directions in which an icon may be placed, in radians from the outward direction of its arrow, in order of
 * preference.
 */
const CANDIDATE_ANGLES = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6].map((step) => (step * FULL_TURN) / 20);

/** Minimum distance between an icon and a wall, in points. */
const ICON_CLEARANCE = 4;

/**
 * Factors by which the search shrinks the maze scale and the icon radius. The radius shrinks only after the scale has
 * reached its minimum.
 */
const SCALE_STEP = 0.975;
const RADIUS_STEP = 0.88;
const MIN_ICON_RADIUS = 6;

export interface MazeIconLayout {
  readonly placement: PageTransform;
  /** Icon areas in page coordinates. An endpoint has no entry if its icon does not fit outside the maze. */
  readonly iconDiscs: Partial<Record<Entrance['name'], IconDisc>>;
}

export const getPointDistance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * Returns candidate icon areas next to the outer end of an entrance arrow that do not overlap the arrow. Lengths are in
 * cell pitches.
 */
function listCandidateDiscs(entrance: Entrance, arrowSize: number, radius: number): IconDisc[] {
  const arrowCenter = getPointOutsideEntrance(entrance, 0.45 * arrowSize);
  return [1, 1.3].flatMap((radiusFactor) =>
    CANDIDATE_ANGLES.map((angle) => {
      const distance = radiusFactor * radius + 0.3 * arrowSize;
      return {
        radius,
        center: getPointOutsideEntrance(
          entrance,
          0.75 * arrowSize + distance * Math.cos(angle),
          distance * Math.sin(angle),
        ),
      };
    }).filter(({ center }) => getPointDistance(center, arrowCenter) >= radius + 0.27 * arrowSize),
  );
}

/**
 * Fits a maze and its two endpoint icons into `area`, at the largest scale that is at least `minScale`. If the icons do
 * not fit, centers the maze at `minScale` and returns no icon areas.
 */
export function placeMazeAndIcons(
  input: WriterInput,
  area: Box,
  preferredRadius: number,
  minScale: number,
  wallThickness: number,
): MazeIconLayout {
  const bounds = computeGridBounds(input.grid, input.maze.mask);
  // Pass `closed: false`, so that a maze with a closed border gets its icons where the gaps would be.
  const entrances = listEntrances({ ...input, renderOptions: { closed: false } });
  const outerWalls = new OuterWallCollider(input, wallThickness / minScale);
  const innerArea = insetBox(area, wallThickness / 2);

  const centerInArea = (box: Box, scale: number): PageTransform => {
    const [x, y] = getBoxCenter(area).map((coordinate, axis) => coordinate - scale * getBoxCenter(box)[axis]);
    return { x, y, scale };
  };

  // Returns the layout that centers the maze, its arrows and an icon of `iconRadius` per entrance in `area`, or undefined
  // if they do not fit at `scale`.
  const tryLayout = (scale: number, iconRadius: number): MazeIconLayout | undefined => {
    const arrowSize = getArrowMargin(area) / scale;
    const radius = iconRadius / scale;
    const clearance = radius + ICON_CLEARANCE / scale;
    const arrowBox = expandBoxToDiscs(
      bounds,
      entrances.map((entrance) => ({
        center: getPointOutsideEntrance(entrance, 0.75 * arrowSize),
        radius: 0.35 * arrowSize,
      })),
    );
    const fitsArea = (discs: readonly IconDisc[]): boolean =>
      getFittingPitch(innerArea, expandBoxToDiscs(arrowBox, discs)) >= scale;
    const isClear = ({ center }: IconDisc): boolean =>
      !outerWalls.isOnMaze(center) &&
      outerWalls.isClearOfWalls(center, clearance) &&
      outerWalls.isClearOfArtwork(center, clearance);
    // The Cartesian product of the candidates: each combination has one disc per entrance. The collision tests cost the
    // most, so they come last.
    let combinations: IconDisc[][] = [[]];
    for (const entrance of entrances) {
      const candidates = listCandidateDiscs(entrance, arrowSize, radius).filter(
        (disc) => fitsArea([disc]) && isClear(disc),
      );
      if (candidates.length === 0) return undefined;
      combinations = combinations.flatMap((prefix) => candidates.map((disc) => [...prefix, disc]));
    }
    const discs = combinations.find(
      (discs) =>
        (discs.length < 2 || getPointDistance(discs[0].center, discs[1].center) >= 2 * radius) && fitsArea(discs),
    );
    if (!discs) return undefined;
    const placement = centerInArea(expandBoxToDiscs(arrowBox, discs), scale);
    const pageDiscEntries = discs.map(({ center }, index) => [
      entrances[index].name,
      { center: [placement.x + scale * center[0], placement.y + scale * center[1]], radius: scale * radius },
    ]);
    return { placement, iconDiscs: Object.fromEntries(pageDiscEntries) };
  };

  for (let radius = preferredRadius; minScale > 0 && radius >= MIN_ICON_RADIUS; radius *= RADIUS_STEP) {
    for (
      let scale = Math.max(minScale, getFittingPitch(innerArea, bounds));
      ;
      scale = Math.max(minScale, SCALE_STEP * scale)
    ) {
      const layout = tryLayout(scale, radius);
      if (layout) return layout;
      if (scale === minScale) break;
    }
  }
  return { placement: centerInArea(bounds, minScale), iconDiscs: {} };
}

/** Draws a border of `borderWidth` along the inside of `box`, cycling through `icons`. */
export function drawIconBorder(
  page: BookPage,
  box: Box,
  borderWidth: number,
  icons: readonly Icon[],
  color: string,
): void {
  const centerline = insetBox(box, borderWidth / 2);
  const [horizontalCount, verticalCount] = [centerline.width, centerline.height].map((length) =>
    Math.max(1, Math.round(length / (1.25 * borderWidth))),
  );
  const relativePositions: Point[] = [
    ...Array.from({ length: horizontalCount }, (_, step): Point => [step / horizontalCount, 0]),
    ...Array.from({ length: verticalCount }, (_, step): Point => [1, step / verticalCount]),
    ...Array.from({ length: horizontalCount }, (_, step): Point => [1 - step / horizontalCount, 1]),
    ...Array.from({ length: verticalCount }, (_, step): Point => [0, 1 - step / verticalCount]),
  ];
  const transforms = relativePositions.map(
    ([fractionX, fractionY]): RigidTransform => ({
      position: [centerline.x + fractionX * centerline.width, centerline.y + fractionY * centerline.height],
      degrees: 0,
    }),
  );
  for (const [iconIndex, icon] of icons.slice(0, transforms.length).entries()) {
    page.drawIcon(
      icon,
      borderWidth / 2,
      transforms.filter((_, index) => index % icons.length === iconIndex),
      color,
    );
  }
}
