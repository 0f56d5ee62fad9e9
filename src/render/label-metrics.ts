// The measurements that labels and questions share.

import type { Maze } from '../core/maze.js';
import type { RenderInput } from './layer.js';
import type { RenderOptions } from './options.js';

/** The width of a bold digit, and of most letters, in em. */
export const CHARACTER_WIDTH = 0.62;

/** Matches code points that add no width: combining marks, skin tone modifiers and the trailing parts of an emoji. */
const ZERO_WIDTH_PATTERN = /\p{M}|\p{Emoji_Modifier}|\u200D\p{Extended_Pictographic}|(?<=\p{RI})\p{RI}/gu;

export type LabelInput = Pick<RenderInput, 'maze' | 'grid'> & { readonly renderOptions: Pick<RenderOptions, 'style'> };

/** Returns the width of `text` in characters. */
export const getTextLength = (text: string): number => text.replace(ZERO_WIDTH_PATTERN, '').length;

/** Returns whether the labels of `maze` are questions. */
export const hasQuestions = (maze: Maze): boolean => Boolean(maze.labels?.[0]?.answers);

/** Returns the scale of the label in `cell`: below 1 if the cell is smaller than normal. */
export const getLabelScale = (grid: RenderInput['grid'], cell: number): number =>
  Math.min(1, grid.getClearance?.(cell) ?? 1);
