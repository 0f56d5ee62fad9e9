import type { Maze } from '../core/maze.js';
import { composeCoreLayers } from './compose-core.js';
import { findTextExtension } from './compose-text.js';
import type { RenderExtension } from './extension.js';
import { getIllustration, illustrationExtension } from './illustration.js';
import { withLabels } from './labels.js';
import type { LayerComposer, RenderInput, StrokeSizes } from './layer.js';
import type { Layout, LayoutGeometry } from './layout.js';
import { hasPhoto } from './photo/proportions.js';
import { photoExtension } from './photo.js';
import { getStyleGeometry } from './styles/proportions.js';

/** Returns `extension` with the maze's labels drawn over it, or with the questions that `textExtension` draws. */
const withText = (extension: RenderExtension, textExtension?: RenderExtension): RenderExtension => ({
  wrapStyle: (composeStyle) => (textExtension?.wrapStyle ?? withLabels)(extension.wrapStyle(composeStyle)),
  getGeometry: (input) => ({ ...extension.getGeometry(input), ...textExtension?.getGeometry(input) }),
});

/** Returns the extension that draws `maze`, if it needs one. `toSvg` must reject every such maze. */
function findExtension(maze: Maze): RenderExtension | undefined {
  const textExtension = findTextExtension(maze);
  if (getIllustration(maze)) return withText(illustrationExtension, textExtension);
  if (hasPhoto(maze)) return photoExtension;
  return textExtension;
}

/** Returns all layers of an image, bottom to top. The formats and the web app only translate them to their output. */
export const composeLayers: LayerComposer = (input, sizes) =>
  (input.icons ?? []).reduce(
    (layers, icon) => icon.addLayer(layers, input.renderOptions.wallColor, sizes),
    composeCoreLayers(input, sizes, findExtension(input.maze)?.wrapStyle),
  );

/** Returns the geometry that a layout must fit: the grid in the selected style, its icons and its extension. */
export function getLayoutGeometry(input: RenderInput): LayoutGeometry {
  return {
    ...getStyleGeometry(input.grid, input.renderOptions.style),
    overhang: Math.max(0, ...(input.icons ?? []).map((icon) => icon.overhang)),
    ...findExtension(input.maze)?.getGeometry(input),
  };
}

/** Converts the sizes of a layout to cell pitches. */
export function getStrokeSizes({ pitch, wall, route, passage }: Layout): StrokeSizes {
  return { wall: wall / pitch, route: route / pitch, marker: passage / pitch };
}
