import { ByteSink } from '../../core/utils/bytes.js';
import type { Box } from '../../grids/box.js';
import { parseRgba, TRANSPARENT } from '../../render/color.js';
import type { Layer, PlacedImage } from '../../render/layer.js';
import type { CurvedPath } from '../../render/path.js';
import { throwLabelsUnsupported } from '../../render/unsupported-features.js';

const NEWLINE = 10;
const SPACE = 32;
// ASCII codes of the PDF path operators c, h, l and m.
const CURVE_TO = 99;
const CLOSE_PATH = 104;
const LINE_TO = 108;
const MOVE_TO = 109;

/** Coordinates are rounded to multiples of `1 / SUBUNITS_PER_POINT` points. */
const SUBUNITS_PER_POINT = 100;

/** The minimum stroke width in points. Printers may drop a thinner line. */
export const MIN_PRINTED_LINE_WIDTH = 0.75;

/** Maps drawing coordinates to the page, in points: `point` becomes `[x, y] + scale * point`. */
export interface PageTransform {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export const IDENTITY_PAGE_TRANSFORM: PageTransform = { x: 0, y: 0, scale: 1 };

/** Returns the PDF operator that sets the fill color. A grey uses DeviceGray, so that it prints with black ink only. */
export function formatColorOperator(color: string): string {
  const [red, green, blue] = parseRgba(color).map((channel) => Number((channel / 255).toFixed(3)));
  return red === green && green === blue ? `${red} g` : `${red} ${green} ${blue} rg`;
}

/**
 * Writes the paths and images of a page as PDF operators. Coordinates are in points, with the origin at the top left.
 */
export class PdfCanvas implements CurvedPath {
  readonly sink = new ByteSink();
  private transform = IDENTITY_PAGE_TRANSFORM;

  /** `height` is the page height in points. `addImage` embeds an image in the PDF and returns its resource name. */
  constructor(
    private readonly height: number,
    private readonly addImage: (image: PlacedImage) => string,
  ) {}

  private writePoint(x: number, y: number): void {
    const { sink, transform } = this;
    sink.writeDecimal(Math.round(SUBUNITS_PER_POINT * (transform.x + transform.scale * x)), SUBUNITS_PER_POINT);
    sink.writeByte(SPACE);
    sink.writeDecimal(
      Math.round(SUBUNITS_PER_POINT * (this.height - transform.y - transform.scale * y)),
      SUBUNITS_PER_POINT,
    );
    sink.writeByte(SPACE);
  }

  private writeOperator(charCode: number): void {
    this.sink.writeByte(charCode);
    this.sink.writeByte(NEWLINE);
  }

  moveTo(x: number, y: number): void {
    this.writePoint(x, y);
    this.writeOperator(MOVE_TO);
  }

  lineTo(x: number, y: number): void {
    this.writePoint(x, y);
    this.writeOperator(LINE_TO);
  }

  /**
   * Approximates the arc with cubic Bézier curves of at most 45 degrees, because PDF has no arc operator. The error is
   * about 4e-6 of `radius`.
   */
  arc(x: number, y: number, radius: number, startAngle: number, endAngle: number): void {
    // The tolerance gives a multiple of 45 degrees the same count in every engine, whose angles differ in the last bit.
    const segmentCount = Math.ceil(Math.abs(endAngle - startAngle) / (Math.PI / 4) - 1e-9);
    const step = (endAngle - startAngle) / segmentCount;
    const handleRatio = (4 / 3) * Math.tan(step / 4);
    let offsetX = radius * Math.cos(startAngle);
    let offsetY = radius * Math.sin(startAngle);
    for (let segment = 1; segment <= segmentCount; segment++) {
      this.writePoint(x + offsetX - handleRatio * offsetY, y + offsetY + handleRatio * offsetX);
      offsetX = radius * Math.cos(startAngle + segment * step);
      offsetY = radius * Math.sin(startAngle + segment * step);
      this.writePoint(x + offsetX + handleRatio * offsetY, y + offsetY - handleRatio * offsetX);
      this.writePoint(x + offsetX, y + offsetY);
      this.writeOperator(CURVE_TO);
    }
  }

  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void {
    this.writePoint(x1, y1);
    this.writePoint(x2, y2);
    this.writePoint(x, y);
    this.writeOperator(CURVE_TO);
  }

  closePath(): void {
    this.writeOperator(CLOSE_PATH);
  }

  /** Writes `stateOperators`, the path and the painting `operator`. Writes nothing if `tracePath` draws nothing. */
  private paintPath(stateOperators: string, operator: string, transform: PageTransform, tracePath: () => void): void {
    const sink = this.sink;
    const initialLength = sink.length;
    sink.writeText(`${stateOperators}\n`);
    const pathStartOffset = sink.length;
    this.transform = transform;
    tracePath();
    if (sink.length === pathStartOffset) sink.length = initialLength;
    else sink.writeText(`${operator}\n`);
  }

  fill(color: string, transform: PageTransform, tracePath: () => void): void {
    if (color !== TRANSPARENT) this.paintPath(formatColorOperator(color), 'f', transform, tracePath);
  }

  stroke(color: string, width: number, isSharp: boolean, transform: PageTransform, tracePath: () => void): void {
    if (color === TRANSPARENT) return;
    const strokeOperators = `${width.toFixed(2)} w ${isSharp ? '2 J 0 j' : '1 J 1 j'}`;
    this.paintPath(`${formatColorOperator(color).toUpperCase()} ${strokeOperators}`, 'S', transform, tracePath);
  }

  private drawImage(image: PlacedImage, { x, y, scale }: PageTransform): void {
    const { box } = image;
    const corner = [x + scale * box.x, this.height - y - scale * (box.y + box.height)];
    const matrix = [scale * box.width, 0, 0, scale * box.height, ...corner].map((entry) => entry.toFixed(2));
    this.sink.writeText(`q ${matrix.join(' ')} cm /${this.addImage(image)} Do Q\n`);
  }

  /**
   * Draws `layers`, and yields after each part. Throws if a layer has `texts`: this class has no font, so the caller
   * must typeset and remove them first.
   */
  *drawLayers(layers: readonly Layer[], transform: PageTransform): Generator<void> {
    for (const { pen, parts, image, texts } of layers) {
      if (texts) throwLabelsUnsupported('a book');
      if (image) this.drawImage(image, transform);
      const minWidth = pen?.isExact ? 0 : MIN_PRINTED_LINE_WIDTH;
      for (const { color, trace } of parts) {
        yield pen
          ? this.stroke(color, Math.max(minWidth, pen.width * transform.scale), pen.isSharp ?? false, transform, () =>
              trace(this),
            )
          : this.fill(color, transform, () => trace(this));
      }
    }
  }

  drawHorizontalLine(color: string, startX: number, endX: number, y: number): void {
    this.stroke(color, MIN_PRINTED_LINE_WIDTH, false, IDENTITY_PAGE_TRANSFORM, () => {
      this.moveTo(startX, y);
      this.lineTo(endX, y);
    });
  }

  fillBox(color: string, { x, y, width, height }: Box): void {
    this.fill(color, IDENTITY_PAGE_TRANSFORM, () => {
      this.moveTo(x, y);
      this.lineTo(x + width, y);
      this.lineTo(x + width, y + height);
      this.lineTo(x, y + height);
    });
  }
}
