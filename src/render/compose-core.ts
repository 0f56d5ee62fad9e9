// Composes a maze that has no icons and no `RenderExtension`. `toSvg` imports only this part of `compose.ts`.

import { withLabels } from './labels.js';
import type { Layer, LayerComposer, RenderInput, StrokeSizes } from './layer.js';
import type { StyleName } from './options.js';
import { createLockLayers, createPrunedCellLayers } from './styles/game-level-layers.js';
import { composeGraph } from './styles/graph.js';
import { createNonplanarLinkLayers } from './styles/nonplanar-links.js';
import { hasCorridors } from './styles/proportions.js';
import { composeRounded } from './styles/rounded.js';
import { composeTubes } from './styles/tubes.js';
import { composeWalls } from './styles/walls.js';

const composersByStyle: Record<StyleName, LayerComposer> = {
  walls: composeWalls,
  rounded: composeRounded,
  tubes: composeTubes,
};

export function selectStyleComposer({ grid, renderOptions }: RenderInput): LayerComposer {
  return grid.isGraph
    ? composeGraph
    : composersByStyle[hasCorridors(grid, renderOptions.style) ? 'tubes' : renderOptions.style];
}

/** Returns the layers of an image without its icons, bottom to top. `wrapStyle` adds to the layers of the style. */
export function composeCoreLayers(input: RenderInput, sizes: StrokeSizes, wrapStyle = withLabels): Layer[] {
  return [
    ...createPrunedCellLayers(input),
    ...wrapStyle(selectStyleComposer(input))(input, sizes),
    ...createLockLayers(input, sizes),
    ...createNonplanarLinkLayers(input, sizes),
  ];
}
