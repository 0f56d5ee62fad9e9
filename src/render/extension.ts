import type { LayerComposer, RenderInput } from './layer.js';
import type { LayoutGeometry } from './layout.js';

/** Draws a feature that `toSvg` does not bundle. `compose.ts` selects it by the fields of the maze. */
export interface RenderExtension {
  /** Wraps the composer of the style, in place of `withLabels`, to add layers or change its input. */
  readonly wrapStyle: (composeStyle: LayerComposer) => LayerComposer;
  /** Returns the properties of the layout geometry that the feature overrides. */
  readonly getGeometry: (input: RenderInput) => Partial<LayoutGeometry>;
}
