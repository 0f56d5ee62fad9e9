// Renders book pages as SVG previews. Text is drawn as glyph outlines of the font that the PDF uses, so both look the
// same.

import { ByteSink, decodeUtf8Chunks } from '../core/utils/bytes.js';
import { TextShaper } from '../formats/pdf/shaper.js';
import { writeSvgLayers } from '../formats/svg/document.js';
import { formatLayerStartWithImage } from '../formats/svg/image-layer.js';
import type { PlatformAdapter } from '../platform/adapter.js';
import { buildCoverPage } from './cover/build-cover.js';
import { loadBookFonts } from './fonts.js';
import type { BookPage, PlacedLayers, RigidTransform, TextLine } from './pages/book-page.js';
import { loadBookPage } from './pages/build-page.js';
import { PageContext } from './pages/page-context.js';
import type { BookPlan } from './plan.js';

/** One page or the cover, rendered as SVG. */
export interface PagePreview {
  /** Page width, in points. */
  readonly width: number;
  /** Page height, in points. */
  readonly height: number;
  /** The SVG document. */
  readonly svg: string;
  /** The text on the page, for screen readers. */
  readonly text: string;
}

const formatTransformAttribute = (transform: RigidTransform | undefined, x: number, y: number): string =>
  `transform="${transform ? `translate(${transform.position.join(' ')}) rotate(${transform.degrees}) ` : ''}translate(${x} ${y})"`;

/** Repeats the layers for each transform. A `<use>` element would need an id, which two previews on a page would share. */
function formatDrawingElement({ layers, placement: { x, y, scale }, transforms }: PlacedLayers): string {
  const sink = new ByteSink();
  const layerElements = decodeUtf8Chunks([
    ...writeSvgLayers(sink, layers, { inset: 0, pitch: scale }, formatLayerStartWithImage),
    sink.takeChunk(),
  ]);
  return (transforms ?? [undefined])
    .map((transform) => `<g ${formatTransformAttribute(transform, x, y)}>\n${layerElements}</g>\n`)
    .join('');
}

function formatTextElement({ text, textStyle, x, y, direction, transform }: TextLine, shaper: TextShaper): string {
  const { size, weight = 'regular', color = '#000000' } = textStyle;
  let [pathData, penX] = ['', 0];
  for (const run of shaper.shapeLine(text, weight, direction)) {
    const scale = (size * run.scale) / shaper.getFont(run.fontName).unitsPerEm;
    const { glyphs, positions } = shaper.layOutGlyphs(run);
    for (const [index, { xOffset, yOffset, xAdvance }] of positions.entries()) {
      pathData += glyphs[index].path.transform(scale, 0, 0, -scale, penX + scale * xOffset, -scale * yOffset).toSVG();
      penX += scale * xAdvance;
    }
  }
  return `<path fill="${color}" ${formatTransformAttribute(transform, x, y)} d="${pathData}"/>\n`;
}

function renderPagePreview({ size: [width, height], drawings, textLines, shaper }: BookPage): PagePreview {
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}pt" height="${height}pt" viewBox="0 0 ${width} ${height}">\n`,
    `<rect width="${width}" height="${height}" fill="#ffffff"/>\n`,
    ...drawings.map(formatDrawingElement),
    ...textLines.map((line) => formatTextElement(line, shaper)),
    '</svg>\n',
  ].join('');
  return { width, height, svg, text: textLines.map(({ text }) => text).join(' ') };
}

export async function createBookPreview(
  plan: BookPlan,
  page: number | 'cover',
  imageBytes: Uint8Array | undefined,
  host: PlatformAdapter,
): Promise<PagePreview> {
  const context = new PageContext(plan, new TextShaper(await loadBookFonts(plan, host)));
  return renderPagePreview(
    page === 'cover'
      ? await buildCoverPage(context, imageBytes, host, true)
      : await loadBookPage(context, page, host, true),
  );
}
