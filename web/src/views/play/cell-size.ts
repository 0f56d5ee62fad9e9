// Chooses the zoom level at which a game opens. All sizes are in CSS pixels.

import { getMinLabelFontSize } from 'mazewright/internal';
import { getMazeRenderOptions } from '../../canvas/render-options';
import type { MazeScene } from '../../canvas/scene';
import { getScreenWallWidth } from '../../canvas/vector-renderer';
import { committedOptions } from '../../store/store';

/** If the cells would be smaller than this, the view zooms in to `ZOOMED_CELL_PIXELS`. */
const MIN_CELL_PIXELS = 12;
const ZOOMED_CELL_PIXELS = 30;
/** The minimum cell size of an easy maze on a touch screen, which children play. It is WCAG's enhanced target size. */
const TOUCH_TARGET_PIXELS = 44;
const MIN_LABEL_FONT_PIXELS = 9;

/** Returns the cell size at which the smallest label is readable, or 0 if the maze has no labels. */
function getMinCellSizeForLabels({ maze, grid }: MazeScene): number {
  const renderOptions = getMazeRenderOptions(maze);
  return (
    MIN_LABEL_FONT_PIXELS / getMinLabelFontSize({ maze, grid, renderOptions }, getScreenWallWidth(grid, renderOptions))
  );
}

/** Returns `currentSize` if cells of that size are large enough to play `scene`, and otherwise a larger size. */
export function getInitialCellSize(scene: MazeScene, currentSize: number): number {
  const needsTouchTargets = committedOptions.peek().difficulty === 'easy' && matchMedia('(pointer: coarse)').matches;
  const minSize = Math.max(
    MIN_CELL_PIXELS,
    getMinCellSizeForLabels(scene),
    needsTouchTargets ? TOUCH_TARGET_PIXELS : 0,
  );
  return currentSize < minSize ? Math.max(ZOOMED_CELL_PIXELS, minSize) : currentSize;
}
