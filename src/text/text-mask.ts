// Selects the size and the layout of the mask of a word, a name or an emoji.

import { SettingError } from '../core/errors.js';
import { assertKnownOptions, validateOptionValue, validateOptionValues } from '../core/schema/setting.js';
import type { Point } from '../core/topology.js';
import { isSingleEmoji } from '../core/utils/emoji.js';
import { getGridType } from '../grids/registry.js';
import { formatSizeOption, type GridSize, parseGridSize } from '../grids/size.js';
import type { TextMask } from '../masks/mask.js';
import { assertGridSupportsMasks, maskSettings } from '../masks/mask-options.js';
import type { PlatformAdapter } from '../platform/adapter.js';
import { getAgeProfile } from '../render/age-profiles.js';
import { getPitchForLabels } from '../render/label-pitch.js';
import { detectTextDirection } from './bidi.js';
import { getContourBounds, measureStrokeWidth } from './contours.js';
import { fillExtent, fillPaper, getMinStrokeWidth, getTargetPitch, listBreakingGroups } from './fill-page.js';
import {
  findLayoutIndexForLabels,
  fitLayoutToExtent,
  fitLayoutToPaper,
  getMinFontSize,
  getSilhouetteExtent,
  MIN_UNICURSAL_STROKE_WIDTH,
} from './fit-layout.js';
import { getCellSpacing, getCoveringGridSize, getGridExtent } from './grid-spacing.js';
import { drawSilhouette, drawText, MaskCanvas, toTextMask } from './mask-canvas.js';
import {
  type GlyphCluster,
  layOutText,
  listLineBreakings,
  MAX_UNBROKEN_WORD_LENGTH,
  STEM_WIDTH,
  type TextLayout,
} from './text-layout.js';
import { type TextMaskOptions, textMaskSettings } from './text-mask-options.js';
import { Typeface } from './typeface.js';

/**
 * The stroke width of Arabic script, in em. Its strokes are thinner than Latin ones, and its dots are closely spaced.
 */
const ARABIC_STEM_WIDTH = 0.105;

/** The stem width of a font divided by its mean stroke width, which includes the thinner horizontal strokes. */
const STEM_TO_MEAN_RATIO = 1.15;
/** Limits the cell count with a hairline font. In em. */
const MIN_STEM_WIDTH = 0.04;

/** The maximum word lengths to try, in order, if the cells are too small for their labels. */
const FALLBACK_WORD_LENGTHS = [8, 6, 5, 4, 3];

/** Returns the width of a vertical stroke of `text`, in em. It is measured unless the font is Vazirmatn. */
function getStemWidth(text: string, typeface: Typeface): number {
  if (!typeface.usesFallback) return /\p{Script=Arabic}/u.test(text) ? ARABIC_STEM_WIDTH : STEM_WIDTH;
  const glyphs = typeface.shapeLine(text).map(({ kind, contours }) => (kind === 'emoji' ? [] : contours));
  return Math.min(STEM_WIDTH, Math.max(MIN_STEM_WIDTH, STEM_TO_MEAN_RATIO * measureStrokeWidth(glyphs) || 0));
}

/** Implements `textMask`, which documents the parameters and errors. */
export async function renderTextMask(
  input: string,
  options: TextMaskOptions,
  host: PlatformAdapter,
): Promise<TextMask> {
  const text = validateOptionValue('maskText', maskSettings.maskText, input ?? null) as string;
  assertKnownOptions(textMaskSettings, options);
  const { grid: type, paper, invert, unicursal, labelLength, age } = validateOptionValues(textMaskSettings, options);
  const hasLabels = labelLength > 0;
  const ageProfile = getAgeProfile({ age });
  const agePitch = ageProfile && Math.max(getTargetPitch(ageProfile), hasLabels ? getPitchForLabels(labelLength) : 0);
  assertGridSupportsMasks(type, 'maskText');
  const requestedSize = (options.width ?? options.height) ? parseGridSize(options) : undefined;
  const typeface = await Typeface.load(text, 'maskText', host);
  const hasMesh = Boolean(getGridType(type).hasMesh);
  const margin = invert ? 3 : 0;
  const padExtent = ([width, height]: Point, padding: number): Point => [width + 2 * padding, height + 2 * padding];

  if (isSingleEmoji(text)) {
    const contours = typeface.shapeLine(text).flatMap((glyph) => glyph.contours);
    const { width, height } = getContourBounds(contours);
    const canvas = new MaskCanvas(
      requestedSize ??
        getCoveringGridSize(
          type,
          padExtent(getSilhouetteExtent(paper, [width, height], hasMesh, hasLabels, agePitch), margin),
        ),
    );
    return toTextMask(canvas, text, drawSilhouette(canvas, contours, margin), invert);
  }

  const direction = detectTextDirection(text);
  const spacing = getCellSpacing(type);
  const getSizeForLayout = ({ width, height }: TextLayout): GridSize =>
    getCoveringGridSize(type, padExtent([width, height], margin));
  const stemWidth = getStemWidth(text, typeface);
  const fitToPaper = (lineBreakings: GlyphCluster[][][]): TextLayout =>
    fitLayoutToPaper(lineBreakings, spacing, paper, stemWidth, { hasMesh, unicursal, hasLabels });
  const fitText = (): [GridSize, TextLayout] => {
    // If the cells would be too small for their labels, split long words across lines.
    const breakingsByWordLength = [MAX_UNBROKEN_WORD_LENGTH, ...(hasLabels ? FALLBACK_WORD_LENGTHS : [])].map(
      (maxWordLength) => listLineBreakings(text, typeface, direction, maxWordLength),
    );
    const lineBreakings =
      breakingsByWordLength[
        hasLabels ? findLayoutIndexForLabels(breakingsByWordLength.map(fitToPaper), paper, labelLength) : 0
      ];
    const size = requestedSize ?? getSizeForLayout(fitToPaper(lineBreakings));
    return [size, fitLayoutToExtent(lineBreakings, spacing, padExtent(getGridExtent(size), -margin))];
  };
  const fillPage = (targetPitch: number): [GridSize, TextLayout] => {
    const groups = listBreakingGroups(text, typeface, direction);
    const strokeWidth = unicursal ? MIN_UNICURSAL_STROKE_WIDTH : getMinStrokeWidth(targetPitch, hasMesh);
    const minFontSize = Math.max(
      getMinFontSize(stemWidth),
      Math.round((strokeWidth * Math.max(1, spacing[1])) / stemWidth),
    );
    const size = requestedSize ?? getSizeForLayout(fillPaper(groups, spacing, paper, targetPitch, minFontSize));
    return [size, fillExtent(groups, spacing, padExtent(getGridExtent(size), -margin))];
  };
  const [size, layout] = agePitch ? fillPage(agePitch) : fitText();
  // Arabic script in Vazirmatn has the limit and the connectors of its Latin letters.
  const nominalStemWidth = typeface.usesFallback ? stemWidth : STEM_WIDTH;
  if (layout.fontSize < getMinFontSize(nominalStemWidth)) {
    const clusterLines = layout.lines.map(({ clusters }) => clusters.map(({ cluster }) => cluster));
    const [value, suggestedSize] = [
      size,
      getSizeForLayout(layOutText(clusterLines, Math.round(2 / stemWidth), spacing)),
    ].map(formatSizeOption);
    const reason = `${value} is too small for legible text; use ${suggestedSize}, or omit the size`;
    throw new SettingError('text-too-small', 'size', reason, { value, fits: suggestedSize });
  }
  const canvas = new MaskCanvas(size);
  return toTextMask(canvas, text, drawText(canvas, layout, direction === 'rtl', nominalStemWidth), invert);
}
