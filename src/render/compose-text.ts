// Composes a maze with its labels or questions, but without artwork or icons. The web app's initial load has only this
// part of `compose.ts`.

import type { Maze } from '../core/maze.js';
import { composeCoreLayers } from './compose-core.js';
import type { RenderExtension } from './extension.js';
import { hasQuestions } from './label-metrics.js';
import type { LayerComposer } from './layer.js';
import { questionExtension } from './questions.js';

/** Returns the extension that draws the questions of `maze`, if it has any. */
export const findTextExtension = (maze: Maze): RenderExtension | undefined =>
  hasQuestions(maze) ? questionExtension : undefined;

export const composeWithoutArtwork: LayerComposer = (input, sizes) =>
  composeCoreLayers(input, sizes, findTextExtension(input.maze)?.wrapStyle);
