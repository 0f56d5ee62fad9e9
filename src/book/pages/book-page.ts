// The display list of one book page. The PDF writer and the SVG preview both render it.

import type { Point } from '../../core/topology.js';
import { IDENTITY_PAGE_TRANSFORM, MIN_PRINTED_LINE_WIDTH, type PageTransform } from '../../formats/pdf/canvas.js';
import type { ShapedTextBlock, TextShaper } from '../../formats/pdf/shaper.js';
import { getBaselineOffset, type SheetTextStyle } from '../../formats/sheet/line-breaking.js';
import type { Icon } from '../../render/icons/icon.js';
import { createIconLayers } from '../../render/icons/layers.js';
import type { Layer } from '../../render/layer.js';
import type { CurvedPath } from '../../render/path.js';
import type { TextDirection } from '../../text/bidi.js';

export type PathTracer = (path: CurvedPath) => void;

/** A clockwise rotation by `degrees` about the origin, followed by a translation to `position`. */
export interface RigidTransform {
  readonly position: Point;
  readonly degrees: number;
}

export interface PlacedLayers {
  readonly layers: readonly Layer[];
  readonly placement: PageTransform;
  /** If set, the layers are drawn once per transform, and stored only once in the output file. */
  readonly transforms?: readonly RigidTransform[];
}

/** A line of text. `x` and `y` are the left end of its baseline. */
export interface TextLine {
  readonly text: string;
  readonly textStyle: SheetTextStyle;
  readonly x: number;
  readonly y: number;
  readonly direction?: TextDirection;
  readonly transform?: RigidTransform;
}

/**
 * The drawings and text of one page. Lengths are in points, and y increases downward. All text is drawn above all
 * drawings.
 */
export class BookPage {
  readonly drawings: PlacedLayers[] = [];
  readonly textLines: TextLine[] = [];
  private transform: RigidTransform | undefined;

  constructor(
    readonly size: Point,
    readonly shaper: TextShaper,
  ) {}

  /** Applies `transform` to the layers and text that `drawContent` adds. Calls cannot be nested. */
  withTransform(transform: RigidTransform, drawContent: () => void): void {
    this.transform = transform;
    drawContent();
    this.transform = undefined;
  }

  drawLayers(layers: readonly Layer[], placement: PageTransform): void {
    this.drawings.push({ layers, placement, transforms: this.transform && [this.transform] });
  }

  fillPath(color: string, tracePath: PathTracer): void {
    this.drawLayers([{ name: 'shape', color, parts: [{ color, trace: tracePath }] }], IDENTITY_PAGE_TRANSFORM);
  }

  strokePath(color: string, width: number, tracePath: PathTracer): void {
    const pen = { width: Math.max(MIN_PRINTED_LINE_WIDTH, width) };
    this.drawLayers([{ name: 'line', color, pen, parts: [{ color, trace: tracePath }] }], IDENTITY_PAGE_TRANSFORM);
  }

  drawHorizontalRule(color: string, startX: number, endX: number, y: number): void {
    this.strokePath(color, MIN_PRINTED_LINE_WIDTH, (path) => {
      path.moveTo(startX, y);
      path.lineTo(endX, y);
    });
  }

  /**
   * Draws `icon` fitted into a disc of `radius`, once per transform. `fillColor` fills the contours of a line icon.
   */
  drawIcon(icon: Icon, radius: number, transforms: readonly RigidTransform[], color: string, fillColor?: string): void {
    const disc = { center: [0, 0], radius } as const;
    const fillLayers =
      fillColor && 'contours' in icon && !icon.shapes
        ? icon.contours.flatMap((contour) => createIconLayers('filling', { contours: [contour] }, disc, fillColor))
        : [];
    this.drawings.push({
      layers: [...fillLayers, ...createIconLayers('icon', icon, disc, color)],
      placement: IDENTITY_PAGE_TRANSFORM,
      transforms,
    });
  }

  /** Draws one line of text and returns its width. `align` is the fraction of the width that is left of `x`. */
  drawTextLine(
    text: string,
    textStyle: SheetTextStyle,
    x: number,
    y: number,
    align = 0,
    direction?: TextDirection,
  ): number {
    const width = this.shaper.measureWidth(text, textStyle, direction);
    this.textLines.push({ text, textStyle, x: x - align * width, y, direction, transform: this.transform });
    return width;
  }

  /** Draws a text block centered on `centerX`, and returns the y coordinate of its bottom edge. */
  drawCenteredBlock({ lines, style, direction, height }: ShapedTextBlock, centerX: number, top: number): number {
    for (const [index, line] of lines.entries())
      this.drawTextLine(line, style, centerX, top + getBaselineOffset(index, style), 0.5, direction);
    return top + height;
  }
}
