import type { Point } from '../../core/topology.js';
import { PlacedMaze } from '../../formats/sheet/placed-maze.js';
import { createWriterInput, type WriterInput } from '../../formats/writer-input.js';
import { type Box, computeGridBounds, getBoxCenter, insetBox } from '../../grids/box.js';
import { UNITS_PER_PITCH } from '../../grids/table/mesh-encoding.js';
import { edgeOf } from '../../maze/outer-edge.js';
import { mixColors } from '../../render/color.js';
import type { Icon } from '../../render/icons/icon.js';
import { getIllustration } from '../../render/illustration.js';
import { endpointNames } from '../../render/tracers/markers.js';
import { parseAgeRange } from '../age-range.js';
import { bookCover, CHILD_EMBLEM_RING_COUNT, listThemeIcons } from '../appearance.js';
import type { BookPage } from '../pages/book-page.js';
import { getPointDistance } from '../pages/icon-placement.js';
import type { PageContext } from '../pages/page-context.js';
import { createDiscPath, createRosettePath, createRoundedBoxPath } from '../pages/path-shapes.js';
import type { BookPuzzle } from '../plan.js';
import { drawTextPanel, getCoverFloorOptions, listArtworkPuzzles, type Sticker } from './cover-elements.js';
import { getLayoutUnit, SAFE_MARGIN } from './geometry.js';
import { type CoverPalette, WHITE } from './palette.js';

/** Fraction of the solution that is drawn in the puzzle on the cover, so that the full answer is not revealed. */
const VISIBLE_SOLUTION_FRACTION = 0.45;

/** Radius of the featured maze, as a fraction of the radius of the rosette behind it. */
const MAZE_RADIUS_FRACTION = 0.92;

/** Returns the distance from `center` to the farthest point of a maze or of its illustration, in cell pitches. */
function computeMazeRadius({ maze, grid }: WriterInput, center: Point): number {
  const distances = edgeOf(maze)
    .cells()
    .map((cell) => 0.6 + getPointDistance(grid.center(cell), center));
  for (const ring of getIllustration(maze)?.shapes.flatMap(({ rings }) => rings) ?? []) {
    for (let offset = 0; offset < ring.length; offset += 2)
      distances.push(getPointDistance([ring[offset] / UNITS_PER_PITCH, ring[offset + 1] / UNITS_PER_PITCH], center));
  }
  return distances.reduce((radius, distance) => Math.max(radius, distance));
}

/** Draws an illustration or a silhouette on a rosette. Returns the stickers of its start and finish icons, which go on the rim. */
function drawFeaturedPuzzle(
  context: PageContext,
  page: BookPage,
  featuredPuzzle: BookPuzzle,
  box: Box,
  palette: CoverPalette,
  unit: number,
): Sticker[] {
  const { darkColor, routeColor, accentColor } = palette;
  const [center, rosetteRadius] = [getBoxCenter(box), Math.min(box.width, box.height) / 2];
  page.fillPath(accentColor, createRosettePath(center, rosetteRadius, 22));
  const colorOptions = {
    wallColor: darkColor,
    background: accentColor,
    ...getCoverFloorOptions(featuredPuzzle, WHITE),
    solutionColor: routeColor,
    startColor: routeColor,
    finishColor: routeColor,
  };
  const input = context.createWriterInput(featuredPuzzle, false, colorOptions);
  const { grid, maze, marks } = input;
  const mazeCenter = getBoxCenter(computeGridBounds(grid, maze.mask));
  const scale = (MAZE_RADIUS_FRACTION * rosetteRadius) / computeMazeRadius(input, mazeCenter);
  const placement = { x: center[0] - scale * mazeCenter[0], y: center[1] - scale * mazeCenter[1], scale };
  const wallThickness = Math.min(0.9 * unit, scale / 8);
  const partialMarks = {
    ...marks,
    solution: featuredPuzzle.solution.slice(0, Math.ceil(VISIBLE_SOLUTION_FRACTION * featuredPuzzle.solution.length)),
  };
  page.drawLayers(
    new PlacedMaze({ ...input, marks: partialMarks }, box, {
      wall: wallThickness,
      placement,
      routeWidth: 1.4 * wallThickness,
    }).createLayers(true),
    placement,
  );

  const stickerRadius = 10 * unit;
  const distance = MAZE_RADIUS_FRACTION * rosetteRadius + 0.9 * stickerRadius;
  const offsetY = Math.min(box.height / 2 - stickerRadius, 0.8 * distance);
  const offsetX = Math.min(box.width / 2 - stickerRadius, Math.sqrt(distance * distance - offsetY * offsetY));
  const startSignX = grid.center(featuredPuzzle.start)[0] <= grid.center(featuredPuzzle.finish)[0] ? -1 : 1;
  const startOffsetY = featuredPuzzle.scene?.isUpward ? offsetY : -offsetY;
  return endpointNames.map((name, index) => {
    const sign = index === 0 ? 1 : -1;
    const stickerCenter: Point = [center[0] + sign * startSignX * offsetX, center[1] + sign * startOffsetY];
    const icon = featuredPuzzle.scene?.coverIcons[name] as Icon;
    return { icon, center: stickerCenter, radius: stickerRadius, index: 3 * index };
  });
}

/** Draws the circular maze from `bookCover` with its solution. */
function drawEmblem({ plan }: PageContext, page: BookPage, box: Box, palette: CoverPalette, unit: number): void {
  const { isForChildren, darkColor, routeColor, accentColor } = palette;
  const { maze, solution } = bookCover(plan, isForChildren ? CHILD_EMBLEM_RING_COUNT : 13);
  const [center, radius] = [getBoxCenter(box), Math.min(box.width, box.height) / 2];
  if (isForChildren) page.fillPath(accentColor, createRosettePath(center, radius, 22));
  else page.fillPath(darkColor, createDiscPath(center, radius));
  const colorOptions = isForChildren
    ? { wallColor: darkColor, floorColor: WHITE, style: 'rounded' as const }
    : { wallColor: mixColors(darkColor, WHITE, 150) };
  const highlightColor = isForChildren ? routeColor : accentColor;
  const input = createWriterInput(maze, {
    solution,
    ...colorOptions,
    solutionColor: highlightColor,
    startColor: highlightColor,
    finishColor: highlightColor,
  });
  const frame = { x: center[0] - radius, y: center[1] - radius, width: 2 * radius, height: 2 * radius };
  const wallThickness = (isForChildren ? 0.9 : 0.5) * unit;
  const scale = ((isForChildren ? 1.66 : 1.8) * radius) / input.grid.extent[0];
  const [x, y] = center.map((coordinate, axis) => coordinate - (scale * input.grid.extent[axis]) / 2);
  const placedMaze = new PlacedMaze(input, frame, {
    wall: wallThickness,
    routeWidth: 1.3 * unit,
    placement: { x, y, scale },
  });
  page.drawLayers(placedMaze.createLayers(true), placedMaze.placement);
}

/** Returns the corner of the box that is farthest from `occupiedPoints`. Distances are capped at half the box width. */
function findFreeCorner({ x, y, width, height }: Box, occupiedPoints: readonly Point[]): Point {
  const corners: Point[] = [
    [x + width, y],
    [x, y],
    [x + width, y + height],
    [x, y + height],
  ];
  const getClearance = (corner: Point): number =>
    Math.min(width / 2, ...occupiedPoints.map((point) => getPointDistance(point, corner)));
  return corners.reduce((best, corner) => (getClearance(corner) > getClearance(best) ? corner : best));
}

function drawBadge(
  page: BookPage,
  text: string,
  center: Point,
  radius: number,
  { routeColor, darkColor }: CoverPalette,
): void {
  const block = page.shaper.layOutBlock(
    text,
    { size: 0.47 * radius, weight: 'bold', color: WHITE },
    1.3 * radius,
    1.35 * radius,
  );
  page.withTransform({ position: center, degrees: 8 }, () => {
    page.fillPath(darkColor, createRosettePath([0, 0.06 * radius], radius, 16));
    page.fillPath(WHITE, createRosettePath([0, 0], radius, 16));
    page.fillPath(routeColor, createRosettePath([0, 0], 0.92 * radius, 16));
    page.drawCenteredBlock(block, 0, -0.52 * block.height);
  });
}

/** Draws `text` on a banner with rounded ends, centered horizontally in `area` and vertically at `y`. */
function drawTextBanner(
  page: BookPage,
  text: string,
  area: Box,
  y: number,
  fontSize: number,
  [bannerColor, textColor]: readonly string[],
): void {
  const block = page.shaper.layOutBlock(
    text,
    { size: fontSize, weight: 'bold', color: textColor },
    area.width - 3 * fontSize,
    2.2 * fontSize,
  );
  if (block.height === 0) return;
  const [width, height] = [block.width + 2.4 * fontSize, block.height + 0.7 * fontSize];
  const [centerX] = getBoxCenter(area);
  page.fillPath(
    bannerColor,
    createRoundedBoxPath({ x: centerX - width / 2, y: y - height / 2, width, height }, Math.min(fontSize, height / 2)),
  );
  page.drawCenteredBlock(block, centerX, y - block.height / 2);
}

/**
 * Draws the front cover, except for its stickers, which it returns. If `hasImage`, omits the maze and the stickers, so
 * that the user's image stays visible.
 */
export function drawFrontCover(
  context: PageContext,
  page: BookPage,
  front: Box,
  palette: CoverPalette,
  hasImage: boolean,
): Sticker[] {
  const { plan, strings, shaper } = context;
  const { title, subtitle, author } = bookCover(plan);
  const { isForChildren, darkColor, textColor, accentColor } = palette;
  const unit = getLayoutUnit(front);
  const safeArea = insetBox(front, Math.max(SAFE_MARGIN, 6 * unit));
  const [centerX] = getBoxCenter(safeArea);

  const titleStyle = { size: 16 * unit, weight: 'bold', color: textColor } as const;
  const heading = shaper.layOutBlock(title, titleStyle, safeArea.width - 9 * unit, 0.225 * safeArea.height);
  const panelBox = { ...safeArea, height: heading.height + 9 * unit };
  drawTextPanel(page, panelBox, palette, unit);
  page.drawCenteredBlock(heading, centerX, panelBox.y + 3.4 * unit);
  drawTextBanner(page, subtitle, insetBox(safeArea, 4 * unit), panelBox.y + panelBox.height, 3.4 * unit, [
    accentColor,
    darkColor,
  ]);
  drawTextBanner(page, author, safeArea, safeArea.y + safeArea.height - 3.6 * unit, 3.6 * unit, [darkColor, WHITE]);

  const featuredPuzzle = listArtworkPuzzles(plan)[0] as BookPuzzle | undefined;
  const featuredIcons = featuredPuzzle?.scene?.coverIcons;
  const otherIcons = listThemeIcons(plan, 'cover').filter(
    (icon) => icon !== featuredIcons?.start && icon !== featuredIcons?.finish,
  );
  const rowIcons = hasImage ? [] : otherIcons.slice(0, 5);
  const [stickerRadius, footerHeight] = [8 * unit, author ? 9.5 * unit : 0];
  const rowStickers = rowIcons.map((icon, index): Sticker => {
    const x = centerX + ((index - (rowIcons.length - 1) / 2) * (safeArea.width - 2 * stickerRadius)) / 4;
    const y = safeArea.y + safeArea.height - footerHeight - stickerRadius;
    return { icon, center: [x, y], radius: stickerRadius, index: index + 1 };
  });
  const box = insetBox(
    safeArea,
    0,
    panelBox.height + 6 * unit,
    footerHeight + (rowIcons.length > 0 ? 2 * stickerRadius + 2 * unit : 0),
  );
  const rimStickers =
    featuredPuzzle && !hasImage ? drawFeaturedPuzzle(context, page, featuredPuzzle, box, palette, unit) : [];
  if (!featuredPuzzle && !hasImage) drawEmblem(context, page, box, palette, unit);
  const { age } = plan.settings;
  const ageRange = parseAgeRange(age);
  const badgeText = ageRange
    ? strings.formatAgeRangeBadge(...ageRange)
    : isForChildren && typeof age === 'number' && strings.formatAgeBadge(age);
  if (badgeText) {
    const badgeRadius = 9 * unit;
    drawBadge(
      page,
      badgeText,
      findFreeCorner(
        insetBox(box, badgeRadius),
        rimStickers.map(({ center }) => center),
      ),
      badgeRadius,
      palette,
    );
  }
  return [...rowStickers, ...rimStickers];
}
