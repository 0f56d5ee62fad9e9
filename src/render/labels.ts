// Computes the position and font size of the labels (letters and numbers) in the cells of a maze.

import { countSides, getLowestSide } from '../core/links.js';
import type { Point } from '../core/topology.js';
import { getBackdropColor, mixColors } from './color.js';
import { CHARACTER_WIDTH, getLabelScale, getTextLength, type LabelInput } from './label-metrics.js';
import type { Layer, LayerComposer, RenderInput, StrokeSizes } from './layer.js';
import { getCorridorWidth, hasCorridors } from './styles/proportions.js';

/** The distance from the cell center down to a label's baseline, in em. */
export const LABEL_BASELINE = 0.33;

export const LABEL_FONT = 'Vazirmatn, Arial, sans-serif';

/** The minimum width that a single letter needs, in units of `CHARACTER_WIDTH`. By default 2 units are reserved. */
export const SINGLE_LETTER_LENGTH = 1.3;

/** Returns the maximum width of a label in a normal-sized cell, in cell pitches. */
function getMaxLabelWidth({ grid, renderOptions }: LabelInput, wallThickness: number): number {
  return (
    0.8 *
    Math.max(
      0.1,
      (hasCorridors(grid, renderOptions.style) ? getCorridorWidth(grid, grid.narrowestDoor) : 1) - wallThickness,
    )
  );
}

/**
 * Returns the position of the label in `cell`. A curved corridor misses the cell center, so there the label is moved
 * halfway toward the midpoint between the two doors.
 */
function getLabelCenter({ maze, grid, renderOptions }: RenderInput, cell: number): Point {
  const sides = maze.cells[cell];
  const center = grid.center(cell);
  if (renderOptions.style === 'walls' || !hasCorridors(grid, renderOptions.style) || countSides(sides) !== 2)
    return center;
  const [firstDoor, secondDoor] = [sides, sides & (sides - 1)].map((sideBits) =>
    grid.wall(cell, getLowestSide(sideBits)),
  );
  const [x, y] = center.map(
    (coordinate, axis) =>
      coordinate / 2 + (firstDoor.from[axis] + firstDoor.to[axis] + secondDoor.from[axis] + secondDoor.to[axis]) / 8,
  );
  return [x, y];
}

/**
 * Returns the font size, in cell pitches, at which the longest label fits. All labels use it, so that none stands out.
 */
export function getLabelFontSize(input: LabelInput, wallThickness: number, minLength = 2): number {
  const maxTextLength = (input.maze.labels ?? []).reduce(
    (maxLength, { text }) => Math.max(maxLength, getTextLength(text)),
    minLength,
  );
  return getMaxLabelWidth(input, wallThickness) / (CHARACTER_WIDTH * maxTextLength);
}

/** Returns the layers of `composeStyle` with the solution as a wide, pale band, so that texts on it stay legible. */
export function composeWithSolutionBand(composeStyle: LayerComposer, input: RenderInput, sizes: StrokeSizes): Layer[] {
  const { grid, renderOptions } = input;
  const solutionColor = mixColors(renderOptions.solutionColor, getBackdropColor(renderOptions), 176);
  const route = Math.max(sizes.route, 0.7 * getMaxLabelWidth(input, sizes.wall) * grid.narrowestDoor);
  return composeStyle({ ...input, renderOptions: { ...renderOptions, solutionColor } }, { ...sizes, route });
}

/** Wraps `composeStyle` to add a label layer on top. */
export const withLabels =
  (composeStyle: LayerComposer): LayerComposer =>
  (input, sizes) => {
    const { maze, grid, renderOptions, visibleCells } = input;
    if (!maze.labels) return composeStyle(input, sizes);
    const maxWidth = getMaxLabelWidth(input, sizes.wall);
    const fontSize = getLabelFontSize(input, sizes.wall);
    const texts = maze.labels
      .filter(({ cell }) => !visibleCells || visibleCells.has(cell))
      .map(({ cell, text }) => {
        const scale = getLabelScale(grid, cell);
        return { text, center: getLabelCenter(input, cell), size: scale * fontSize, maxWidth: scale * maxWidth };
      });
    return [
      ...composeWithSolutionBand(composeStyle, input, sizes),
      { name: 'labels', color: renderOptions.wallColor, parts: [], texts },
    ];
  };
