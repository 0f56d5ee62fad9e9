import { isSingleEmoji } from '../../core/utils/emoji.js';
import type { PlatformAdapter } from '../../platform/adapter.js';
import { LABEL_BASELINE } from '../../render/labels.js';
import type { Layer } from '../../render/layer.js';
import { convertTextsToOutlines } from '../../text/text-to-outlines.js';
import { getCaption, hasText, layOutSheet, type SheetLayout, type SheetPage } from '../sheet/layout.js';
import { MIN_FONT_SIZE } from '../sheet/line-breaking.js';
import { getQuestionList } from '../sheet/question-list.js';
import type { WriterInput } from '../writer-input.js';
import type { PageTransform } from './canvas.js';
import { PdfStream } from './document.js';
import { loadFonts } from './fonts.js';
import { type ShapedTextBlock, Typesetter } from './typesetter.js';

/** Draws the `texts` of `layers`, and returns the layers without them. */
function drawLabels(typesetter: Typesetter, layers: readonly Layer[], { x, y, scale }: PageTransform): Layer[] {
  return layers.map((layer) => {
    if (!layer.texts) return layer;
    for (const { text, center, size, maxWidth } of layer.texts) {
      const maxFontSize = maxWidth / typesetter.measureWidth(text, { size: 1, weight: 'bold' });
      const fontSize = Math.max(MIN_FONT_SIZE, scale * Math.min(size, maxFontSize));
      const labelStyle = { size: fontSize, weight: 'bold', color: layer.color } as const;
      typesetter.drawTextLine(
        text,
        labelStyle,
        x + scale * center[0],
        y + scale * center[1] + LABEL_BASELINE * fontSize,
        0.5,
      );
    }
    return { ...layer, texts: undefined };
  });
}

/**
 * Writes one PDF with a puzzle page for each of `inputs`, followed by the solution pages. All validation errors are
 * thrown before the first chunk.
 */
export async function* writePdfSheets(
  inputs: readonly WriterInput[],
  options: { readonly keywords?: string; readonly isNumbered?: boolean },
  host: PlatformAdapter,
): AsyncGenerator<Uint8Array> {
  const { keywords, isNumbered } = options;
  // The default page size is unused, because each page passes its own.
  const pdf = new PdfStream([0, 0], { title: inputs[0].renderOptions.title, keywords }, host);
  const needsFont = isNumbered || inputs.some(hasText);
  const allLabels = new Set(
    inputs
      .flatMap(({ maze }) => maze.labels ?? [])
      .flatMap((label) => [label, ...(label.answers ?? [])].map(({ text }) => text)),
  );
  // A label that is a single emoji is drawn as an outline.
  const textLabels = [...allLabels].filter((text) => !isSingleEmoji(text));
  const texts = [
    ...inputs.flatMap((input) => [input.renderOptions.title, getCaption(input), ...getQuestionList(input).flat()]),
    ...textLabels,
  ];
  const typesetter = (needsFont && new Typesetter(pdf.pdfkitDocument, await loadFonts(host, texts))) as Typesetter;
  const sheets = inputs.map((input, index) =>
    layOutSheet(input, (...args) => typesetter.layOutBlock(...args), isNumbered ? index + 1 : undefined),
  );
  // Measure each label now, so that a missing glyph throws before the first chunk.
  for (const text of textLabels) typesetter.measureWidth(text, { size: 1, weight: 'bold' });

  async function* writeSheetPage(
    { paper, background, textColor, placedMaze }: SheetLayout<ShapedTextBlock>,
    page: SheetPage<ShapedTextBlock>,
  ) {
    const layers = await convertTextsToOutlines(placedMaze.createLayers(page.showsSolution), 'labels', host, {
      shouldConvert: isSingleEmoji,
    });
    yield* pdf.writePage(
      (canvas) => {
        if (background) canvas.fillBox(background, paper);
        for (const { text, centerX, top } of page.texts)
          typesetter.drawCenteredBlock({ ...text, style: { ...text.style, color: textColor } }, centerX, top);
        for (const { from, to, y } of page.rules) canvas.drawHorizontalLine(textColor, from, to, y);
        return canvas.drawLayers(drawLabels(typesetter, layers, placedMaze.placement), placedMaze.placement);
      },
      [paper.width, paper.height],
    );
  }
  for (const pageIndex of [0, 1])
    for (const sheet of sheets) if (sheet.pages[pageIndex]) yield* writeSheetPage(sheet, sheet.pages[pageIndex]);
  yield* pdf.end();
}

/** Writes the maze as a printable PDF page, followed by an answer page if a solution is marked. */
export function write(input: WriterInput, host: PlatformAdapter): AsyncGenerator<Uint8Array> {
  const { algorithm, seed } = input.maze;
  return writePdfSheets([input], { keywords: algorithm && seed && `${algorithm}, seed ${seed}` }, host);
}
