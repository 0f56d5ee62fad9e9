import type { Point } from '../../core/topology.js';
import { PlacedMaze } from '../../formats/sheet/placed-maze.js';
import { getFittingPitch, getSafeArea } from '../../formats/sheet/print-sizes.js';
import { computeGridBounds, getBoxCenter } from '../../grids/box.js';
import { toLineIcon } from '../../render/icons/icon.js';
import { getInscribedDisc } from '../../render/icons/placement.js';
import { getIllustration } from '../../render/illustration.js';
import { endpointNames } from '../../render/tracers/markers.js';
import { BLACK, computePuzzleWallThickness } from '../appearance.js';
import type { PuzzleSlot } from '../layout.js';
import type { BookPuzzle } from '../plan.js';
import { computeThemedSlotAreas, type ThemedSlotAreas } from '../themes/slot-areas.js';
import type { PuzzleScene } from '../themes/theme.js';
import type { BookPage } from './book-page.js';
import { drawIconBorder, placeMazeAndIcons } from './icon-placement.js';
import type { PageContext } from './page-context.js';
import { createDiscPath } from './path-shapes.js';

/** Grey, so that the start and finish icons are distinguishable from the border icons. */
const BORDER_ICON_COLOR = '#9a9a9a';

/** Draws `caption` at the top of `slot`, and returns the areas of the slot. */
export function drawCaption(context: PageContext, page: BookPage, caption: string, slot: PuzzleSlot): ThemedSlotAreas {
  const areas = computeThemedSlotAreas(slot);
  const { captionBox } = areas;
  const captionBlock = context.layOutText(
    caption,
    { size: 1.1 * slot.fontSize, weight: 'bold' },
    captionBox.width,
    0.9 * captionBox.height,
  );
  page.drawCenteredBlock(
    captionBlock,
    getBoxCenter(captionBox)[0],
    captionBox.y + (0.85 * captionBox.height - captionBlock.height) / 2,
  );
  return areas;
}

/** Draws the caption, the maze with its start and finish icons, and an icon border if the scene is framed. */
export function drawThemedPuzzle(
  context: PageContext,
  page: BookPage,
  puzzle: BookPuzzle,
  scene: PuzzleScene,
  slot: PuzzleSlot,
): void {
  const areas = drawCaption(context, page, scene.caption, slot);
  if (scene.isFramed)
    drawIconBorder(
      page,
      areas.sceneBox,
      areas.borderWidth,
      [scene.start, scene.finish].map(toLineIcon),
      BORDER_ICON_COLOR,
    );

  const input = context.createWriterInput(puzzle);
  const { grid, maze, renderOptions } = input;
  const [availableArea, guaranteedArea] = scene.isFramed
    ? [areas.insideBorderBox, areas.framedMazeBox]
    : [areas.sceneBox, areas.silhouetteMazeBox];
  const minPitch = getFittingPitch(getSafeArea(guaranteedArea), computeGridBounds(grid, maze.mask));
  const wallThickness = computePuzzleWallThickness(context.plan, grid, minPitch, renderOptions.style, puzzle.age);
  const { placement, iconDiscs } = placeMazeAndIcons(input, availableArea, areas.iconRadius, minPitch, wallThickness);
  const { x, y, scale } = placement;
  // An icon that does not fit outside the maze is drawn in its endpoint cell and replaces the marker.
  const endpointsInCells: string[] = endpointNames.filter((name) => !iconDiscs[name]);
  const layers = new PlacedMaze(input, availableArea, {
    wall: wallThickness,
    placement,
    isLargePrint: slot.isLargePrint,
  }).createLayers(false);
  page.drawLayers(
    layers.filter(({ name }) => !endpointsInCells.includes(name)),
    placement,
  );
  for (const name of endpointNames) {
    const cellDisc = getInscribedDisc(grid, puzzle[name]);
    const fallbackDisc = {
      center: [x + scale * cellDisc.center[0], y + scale * cellDisc.center[1]] as Point,
      radius: 0.68 * scale * cellDisc.radius - wallThickness / 2,
    };
    const { center, radius } = iconDiscs[name] ?? fallbackDisc;
    // A colored floor could hide a small icon.
    if (!iconDiscs[name] && getIllustration(maze)) page.fillPath('#ffffff', createDiscPath(center, 1.15 * radius));
    page.drawIcon(scene[name], radius, [{ position: center, degrees: 0 }], BLACK);
  }
}
