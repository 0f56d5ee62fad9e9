import { isSingleEmoji } from '../core/utils/emoji.js';
import { type Box, getBoxCenter } from '../grids/box.js';
import type { PlatformAdapter } from '../platform/adapter.js';
import { LABEL_BASELINE } from '../render/labels.js';
import type { Layer, LayerPart, PlacedText, SolidColorLayer } from '../render/layer.js';
import { type Contours, DEFAULT_FLATNESS, getContourBounds } from './contours.js';
import { Typeface } from './typeface.js';

/** Limits the outline cache: the letters of a word repeat often, but `countBy` yields thousands of distinct labels. */
const MAX_CACHED_OUTLINES = 500;

function* generateTextShapes(texts: readonly PlacedText[], typeface: Typeface, color: string): Generator<LayerPart> {
  const outlineCache = new Map<string, { contours: Contours; box: Box }>();
  const buildOutline = (text: string) => {
    const contours = typeface.shapeLine(text).flatMap((glyph) => glyph.contours);
    const outline = { contours, box: getContourBounds(contours) };
    if (outlineCache.size < MAX_CACHED_OUTLINES) outlineCache.set(text, outline);
    return outline;
  };
  for (const { text, center, size, maxWidth, direction } of texts) {
    const { contours, box } = outlineCache.get(text) ?? buildOutline(text);
    const scale = Math.min(size, maxWidth / box.width);
    const [centerX, centerY] = getBoxCenter(box);
    const baselineOffset = isSingleEmoji(text) ? -centerY : LABEL_BASELINE;
    const anchorX = direction ? box.x + (direction === 'rtl' ? box.width : 0) : centerX;
    const tracePath: LayerPart['trace'] = (path) => {
      const [left, top] = [center[0] - scale * anchorX, center[1] + scale * baselineOffset];
      for (const contour of contours) {
        contour.forEach((point, index) => {
          if (index === 0) path.moveTo(left + scale * point[0], top + scale * point[1]);
          else path.lineTo(left + scale * point[0], top + scale * point[1]);
        });
        path.closePath();
      }
    };
    yield { color, trace: tracePath };
  }
}

interface TextOutlineOptions {
  readonly shouldConvert?: (text: string) => boolean;
  /** The cell pitch in pixels. Small text needs fewer line segments, which saves memory during rendering. */
  readonly pitch?: number;
}

/** The maximum distance, in pixels, between a curve and the line segments that approximate it. */
const PIXEL_FLATNESS = 0.05;

/**
 * Returns `layers` with their texts converted to outlines in the bundled fonts: all texts, or those that
 * `shouldConvert` accepts. Throws for `optionName` if the fonts lack a character.
 */
export function convertTextsToOutlines(
  layers: readonly Layer[],
  optionName: string,
  host: PlatformAdapter,
  { shouldConvert = () => true, pitch = Infinity }: TextOutlineOptions,
): Promise<Layer[]> {
  const convertLayer = async (layer: SolidColorLayer): Promise<Layer> => {
    const { texts = [], color } = layer;
    const selectedTexts = texts.filter(({ text }) => shouldConvert(text));
    if (selectedTexts.length === 0) return layer;
    const maxFontSizePixels = pitch * selectedTexts.reduce((maxSize, { size }) => Math.max(maxSize, size), 0);
    const combinedText = [...new Set(selectedTexts.map(({ text }) => text))].join(' ');
    const typeface = await Typeface.load(
      combinedText,
      optionName,
      host,
      Math.max(DEFAULT_FLATNESS, PIXEL_FLATNESS / maxFontSizePixels),
    );
    return {
      ...layer,
      texts: texts.filter(({ text }) => !shouldConvert(text)),
      parts: generateTextShapes(selectedTexts, typeface, color),
    };
  };
  return Promise.all(layers.map((layer) => (layer.floor ? layer : convertLayer(layer))));
}
