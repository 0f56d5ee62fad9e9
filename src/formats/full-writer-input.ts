// Extends the writer input with icons and outline options, which the synchronous writers such as `toSvg` do not
// support.

import { markMaze } from '../analysis/marks.js';
import { throwOptionConflict } from '../core/errors.js';
import type { Maze } from '../core/maze.js';
import { validateOptionValue } from '../core/schema/setting.js';
import { hasIllustration } from '../maze/accessors.js';
import { type IconSource, iconsSetting } from '../render/icons/icon.js';
import { createPlacedIcons } from '../render/icons/layers.js';
import { throwGraphUnsupported } from '../render/unsupported-features.js';
import { createWriterInput, settingsWithoutIcons, type WriteOptions, type WriterInput } from './writer-input.js';

/** The schemas of the options of all output formats. `formats[name].settings` lists those that a format uses. */
export const pictureSettings = { ...settingsWithoutIcons, icons: iconsSetting } as const;

/** The default `style` of a maze with an illustration. */
export const ILLUSTRATION_STYLE = 'rounded';

/** Sets `renderOptions.outline` if `parts` or `kerf` implies it, and rejects an outline that cannot be drawn. */
function resolveOutlineOption({ maze, renderOptions }: WriterInput): void {
  const optionName = renderOptions.parts ? 'parts' : renderOptions.kerf === undefined ? 'outline' : 'kerf';
  if (optionName !== 'outline') renderOptions.outline = true;
  if (!renderOptions.outline) return;
  if (maze.grid.graph) throwGraphUnsupported(`the option ${optionName}`);
  if (renderOptions.style !== 'walls') throwOptionConflict(optionName, 'style', renderOptions.style);
}

/**
 * Like `createWriterInput`, but also resolves the outline options and an illustration's style, and positions the icons.
 * It is separate so that `toSvg`, which supports none of them, does not bundle that code.
 */
export function createFullWriterInput(sourceMaze: Maze, options?: WriteOptions): WriterInput {
  const input = createWriterInput(sourceMaze, options);
  resolveOutlineOption(input);
  const { maze, marks, renderOptions } = input;
  if (hasIllustration(maze) && !options?.style && !renderOptions.outline) renderOptions.style = ILLUSTRATION_STYLE;
  renderOptions.icons = validateOptionValue('icons', iconsSetting, options?.icons);
  if (!renderOptions.icons) return input;
  // `icons` implies `endpoints: true`.
  const markedInput = marks.solution
    ? input
    : { ...input, marks: markMaze(maze, { start: marks.start, finish: marks.finish, endpoints: true }) };
  const isMonochrome = renderOptions.blackAndWhite || renderOptions.outline;
  return { ...markedInput, icons: createPlacedIcons(markedInput, renderOptions.icons as IconSource[], isMonochrome) };
}
