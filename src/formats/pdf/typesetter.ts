import type { TextDirection } from '../../text/bidi.js';
import type { GlyphLayout } from '../../text/number-layout.js';
import { getBaselineOffset, type SheetTextStyle } from '../sheet/line-breaking.js';
import { formatColorOperator } from './canvas.js';
import type { Fonts } from './fonts.js';
import { createFontFeatures, type ShapedTextBlock, type TextRun, TextShaper } from './shaper.js';

export type { ShapedTextBlock };

/** Returns a copy for pdfkit, which scales the positions in place. */
const copyLayout = (layout: GlyphLayout): GlyphLayout => ({
  glyphs: layout.glyphs,
  positions: layout.positions.map(({ xAdvance, yAdvance, xOffset, yOffset }) => ({
    xAdvance,
    yAdvance,
    xOffset,
    yOffset,
  })),
  advanceWidth: layout.advanceWidth,
});

/** Draws bidirectional text on the current page of a PDF. */
export class Typesetter extends TextShaper {
  /** The run that pdfkit is drawing. */
  private currentRun?: TextRun;

  constructor(
    private readonly pdfkitDocument: PDFKit.PDFDocument,
    fonts: Fonts,
  ) {
    super(fonts);
    // pdfkit lays out a text three times to draw it, so its fonts return the layout that `shapeLine` has cached.
    const layout = { value: () => copyLayout((this.currentRun as TextRun).layout) };
    for (const [fontName, font] of Object.entries(fonts))
      pdfkitDocument.registerFont(fontName, Object.create(font, { layout }));
  }

  /**
   * Draws `line` on the baseline `y`, and returns its width in points. `anchorFraction` is the fraction of the width
   * that lies left of `x`: 0 aligns left, and 0.5 centers.
   */
  drawTextLine(
    line: string,
    style: SheetTextStyle,
    x: number,
    y: number,
    anchorFraction = 0,
    direction?: TextDirection,
  ): number {
    const { size, weight = 'regular', color = '#000000' } = style;
    const width = this.measureWidth(line, style, direction);
    let left = x - anchorFraction * width;
    this.pdfkitDocument.addContent(formatColorOperator(color));
    for (const run of this.shapeLine(line, weight, direction)) {
      this.currentRun = run;
      this.pdfkitDocument.font(run.fontName, size * run.scale);
      // Passing `features` makes pdfkit lay out the run as a whole, instead of word by word from the left.
      this.pdfkitDocument.text(run.text, left, y, {
        features: createFontFeatures() as never,
        lineBreak: false,
        baseline: 'alphabetic',
      });
      left += size * run.width;
    }
    return width;
  }

  /** Draws a text block centered on `centerX`, starting at `top`. Returns the y coordinate of its bottom edge. */
  drawCenteredBlock({ lines, style, direction, height }: ShapedTextBlock, centerX: number, top: number): number {
    for (const [index, line] of lines.entries()) {
      this.drawTextLine(line, style, centerX, top + getBaselineOffset(index, style), 0.5, direction);
    }
    return top + height;
  }
}
