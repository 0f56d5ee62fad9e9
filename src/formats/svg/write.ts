import { composeLayers, getLayoutGeometry } from '../../render/compose.js';
import type { WriterInput } from '../writer-input.js';
import { writeStrokedSvg } from './document.js';
import { formatLayerStartWithImage } from './image-layer.js';

export { checkSize } from '../fabrication/limits.js';

/** Writes an SVG. The outline writer is imported lazily, which keeps it out of `toSvg` and the core bundle. */
export async function* write(input: WriterInput): AsyncGenerator<Uint8Array> {
  if (input.renderOptions.outline) yield* (await import('./outline.js')).write(input);
  else yield* writeStrokedSvg(input, getLayoutGeometry(input), composeLayers, formatLayerStartWithImage);
}
