import { ByteSink } from '../../core/utils/bytes.js';
import { escapeXml } from '../../core/utils/xml.js';
import { TRANSPARENT } from '../../render/color.js';
import { getStrokeSizes } from '../../render/compose.js';
import { LABEL_BASELINE, LABEL_FONT } from '../../render/labels.js';
import type { Layer, LayerComposer, PlacedText } from '../../render/layer.js';
import { createVectorLayout, type Layout, type LayoutGeometry } from '../../render/layout.js';
import { formatImageMetadata } from '../metadata/write.js';
import type { PartialWriterInput } from '../writer-input.js';
import { SvgPath, type SvgScale } from './path.js';

/** Returns the start tag of a layer's `<g>` element, and any content that precedes its texts and paths. */
type LayerStartFormatter = (layer: Layer, scale: SvgScale) => string;

export function roundLength(length: number): number {
  return Number(length.toFixed(5));
}

export function toSvgPaint(color: string): string {
  return color === TRANSPARENT ? 'none' : color;
}

function formatSvgHeader({ maze, marks, renderOptions }: PartialWriterInput, layout: Layout): string {
  const width = roundLength(layout.width);
  const height = roundLength(layout.height);
  const unit = layout.unit ?? '';
  const size = `width="${width}${unit}" height="${height}${unit}" viewBox="0 0 ${width} ${height}"`;
  const description =
    maze.algorithm && maze.seed ? `<desc>${escapeXml(`${maze.algorithm}, seed ${maze.seed}`)}</desc>\n` : '';
  const backgroundRect = `<rect width="${width}" height="${height}" fill="${renderOptions.background}"/>\n`;
  const title = `<title>${escapeXml(renderOptions.title || 'Maze')}</title>\n`;
  const metadata = formatImageMetadata(maze, layout, marks, renderOptions);
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} role="img">\n${metadata ? `<!-- ${metadata} -->\n` : ''}${title}${description}${renderOptions.background === TRANSPARENT ? '' : backgroundRect}`;
}

function formatLayerAttributes(layer: Layer, { pitch }: SvgScale): string {
  if (layer.floor) return 'shape-rendering="crispEdges"';
  const { pen } = layer;
  const paint = toSvgPaint(layer.color);
  if (layer.texts) return `fill="${paint}" font-family="${LABEL_FONT}" font-weight="bold" text-anchor="middle"`;
  if (!pen) return `fill="${paint}"`;
  const [cap, join] = pen.isSharp ? ['square', 'miter'] : ['round', 'round'];
  return `fill="none" stroke="${paint}" stroke-width="${roundLength(pen.width * pitch)}" stroke-linecap="${cap}" stroke-linejoin="${join}"`;
}

/** The layer's name is a class, not an id, so that a page can inline several SVGs. */
export function formatLayerStart(layer: Layer, scale: SvgScale, extraAttributes = ''): string {
  return `<g class="${layer.name}" ${formatLayerAttributes(layer, scale)}${extraAttributes}>\n`;
}

function formatTextElement({ text, center, size, direction }: PlacedText, { inset, pitch }: SvgScale): string {
  const [x, y] = [center[0], center[1] + LABEL_BASELINE * size].map((coordinate) =>
    roundLength(inset + pitch * coordinate),
  );
  const alignment = direction ? ` text-anchor="start" direction="${direction}"` : '';
  return `<text x="${x}" y="${y}" font-size="${roundLength(pitch * size)}"${alignment}>${escapeXml(text)}</text>\n`;
}

/** Writes a `<g>` element for each layer, and yields a chunk whenever `sink` is full. */
export function* writeSvgLayers(
  sink: ByteSink,
  layers: readonly Layer[],
  scale: SvgScale,
  formatStart: LayerStartFormatter,
): Generator<Uint8Array> {
  const path = new SvgPath(sink, scale);
  for (const layer of layers) {
    sink.writeText(formatStart(layer, scale));
    for (const text of layer.texts ?? []) sink.writeText(formatTextElement(text, scale));
    for (const { color, trace } of layer.parts) {
      path.writeElement(layer.floor ? `fill="${color}" ` : '', () => trace(path));
      if (sink.isFull) yield sink.takeChunk();
    }
    sink.writeText('</g>\n');
  }
}

export function* writeSvgDocument(
  input: PartialWriterInput,
  layout: Layout,
  layers: readonly Layer[],
  formatStart: LayerStartFormatter,
): Generator<Uint8Array> {
  const sink = new ByteSink();
  sink.writeText(formatSvgHeader(input, layout));
  yield* writeSvgLayers(sink, layers, layout, formatStart);
  sink.writeText('</svg>\n');
  yield sink.takeChunk();
}

/** Writes an SVG in which the walls are stroked along their center lines. `geometry` must match `compose`. */
export function writeStrokedSvg(
  input: PartialWriterInput,
  geometry: LayoutGeometry,
  compose: LayerComposer,
  formatStart: LayerStartFormatter = formatLayerStart,
): Generator<Uint8Array> {
  const layout = createVectorLayout(geometry, input.renderOptions);
  return writeSvgDocument(input, layout, compose(input, getStrokeSizes(layout)), formatStart);
}
