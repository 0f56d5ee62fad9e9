// Segments a line drawing: closes its gaps, selects its subject, and fills the enclosed areas.

import { blurBitmap, drawThickLine } from '../../grids/tilings/organic/coverage-bitmap.js';
import { findGaps } from './close-gaps.js';
import { colorAreas } from './color-areas.js';
import type { FailureCause } from './errors.js';
import { type Drawing, toMask } from './ink.js';
import { findRegions } from './regions.js';
import { findLayerBounds, type LayeredImage } from './vectorize.js';

/** The minimum width of a traced line, in pixels. */
const MIN_PEN_WIDTH = 3;
/** The minimum area of a separate part of the subject, relative to the largest part. */
const MIN_PART_AREA = 0.1;
/** The minimum enclosed area, as a fraction of the square on the subject's longer side. */
const MIN_ENCLOSED_AREA = 0.05;
/** Strokes up to this mean width, relative to the drawing, are pen lines. Wider ones must enclose more than they cover. */
const MAX_PEN_WIDTH = 0.04;
/** The minimum area of a color without an outline that is part of the subject, relative to the enclosed area. */
const MIN_UNOUTLINED_AREA = 0.3;
/** An enclosed area of fewer pixels is a hole in a stroke. */
const MIN_HOLE_AREA = 24;

interface StrokeStatistics {
  /** The number of ink pixels. */
  readonly inkArea: number;
  /** The mean width of the strokes, in pixels. */
  readonly penWidth: number;
  /** The longer side of the bounding box of the ink, in pixels. */
  readonly extent: number;
}

function measureExtent(mask: Uint8Array, width: number): number {
  const [, [left, top, right, bottom]] = findLayerBounds(mask, width, 2);
  return Math.max(0, right - left, bottom - top);
}

function measureStrokes({ width, coverage }: Drawing): StrokeStatistics {
  const ink = toMask(coverage);
  let [inkArea, perimeter] = [0, 0];
  for (let pixel = width; pixel < ink.length; pixel++) {
    inkArea += ink[pixel];
    perimeter += (ink[pixel] ^ ink[pixel - 1]) + (ink[pixel] ^ ink[pixel - width]);
  }
  // Counting pixel edges overestimates the length of a curve by 4 / pi on average.
  const penWidth = inkArea && (8 * inkArea) / (Math.PI * perimeter);
  return { inkArea, penWidth, extent: measureExtent(ink, width) };
}

/** Returns a mask of `ink` and of all that it encloses. */
function fillHoles(ink: Uint8Array, width: number): Uint8Array {
  const { indices } = findRegions(ink, width);
  const filled = new Uint8Array(ink.length);
  for (let pixel = 0; pixel < ink.length; pixel++) if (indices[pixel] > 0) filled[pixel] = 1;
  return filled;
}

/** Returns a mask of the large parts of the drawing that enclose an area, and the number of enclosed pixels. */
function selectSubject(ink: Uint8Array, width: number): [subject: Uint8Array, enclosedArea: number] {
  const subject = fillHoles(ink, width);
  const { regions, indices } = findRegions(subject, width);
  const enclosedAreas = new Int32Array(regions.length);
  for (let pixel = 0; pixel < ink.length; pixel++) if (subject[pixel] && !ink[pixel]) enclosedAreas[indices[pixel]]++;
  const maxArea = enclosedAreas.reduce((a, b) => Math.max(a, b));
  for (let pixel = 0; pixel < ink.length; pixel++)
    if (enclosedAreas[indices[pixel]] < MIN_PART_AREA * maxArea) subject[pixel] = 0;
  return [subject, maxArea];
}

/** Returns whether `subject` is a quadrilateral that covers most of the sheet, such as a printed border. */
function isFrame(subject: Uint8Array, width: number): boolean {
  const signs = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  const corners = signs.map(() => ({ x: 0, y: 0, score: Number.NEGATIVE_INFINITY }));
  let area = 0;
  for (let y = 0; y < subject.length / width; y++) {
    const row = subject.subarray(y * width, (y + 1) * width);
    const [left, right] = [row.indexOf(1), row.lastIndexOf(1)];
    if (left < 0) continue;
    area += right - left + 1;
    signs.forEach(([signX, signY], index) => {
      const x = signX < 0 ? left : right;
      if (signX * x + signY * y > corners[index].score) corners[index] = { x, y, score: signX * x + signY * y };
    });
  }
  const [a, b, c, d] = corners;
  const quadrilateralArea = ((c.x - a.x) * (d.y - b.y) - (c.y - a.y) * (d.x - b.x)) / 2;
  return area > 0.35 * subject.length && Math.abs(quadrilateralArea - area) < 0.03 * area;
}

/** Closes the gaps in `coverage`, and widens a thin pen's lines, in place. */
function repairStrokes({ width, coverage }: Drawing, { penWidth, extent }: StrokeStatistics): void {
  const ink = toMask(coverage);
  for (const [from, to] of findGaps(ink, width, penWidth, extent))
    drawThickLine({ width, coverage }, from, to, Math.max(MIN_PEN_WIDTH, penWidth) / 2);
  if (penWidth >= MIN_PEN_WIDTH) return;
  for (let pixel = ink.indexOf(1); pixel >= 0; pixel = ink.indexOf(1, pixel + 1)) {
    coverage[pixel] = 1;
    for (const neighbour of [pixel - 1, pixel + 1, pixel - width, pixel + width])
      coverage[neighbour] = Math.max(coverage[neighbour], 0.75);
  }
}

/** Draws an outline around the colored areas outside `subject`, if they are large. Returns whether it did. */
function outlineFills({ width, coverage, fillMask }: Drawing, subject: Uint8Array, enclosedArea: number): boolean {
  let outsideArea = 0;
  for (let pixel = 0; pixel < subject.length; pixel++) if (fillMask[pixel] > subject[pixel]) outsideArea++;
  if (outsideArea <= MIN_UNOUTLINED_AREA * enclosedArea) return false;
  const blurred = new Float32Array(fillMask);
  blurBitmap({ width, coverage: blurred }, 24);
  // The isoline lies inside the mask, which includes a margin of one block.
  for (let pixel = 0; pixel < subject.length; pixel++)
    if (!subject[pixel])
      coverage[pixel] = Math.max(coverage[pixel], Math.min(1, 1.7 - 7 * Math.abs(blurred[pixel] - 0.7)));
  return true;
}

/**
 * Returns the layers of a line drawing, or the reason why it has none. It modifies `drawing.coverage`.
 *
 * @param requiresOutline - Whether to accept only a subject with a thin outline, since the image may be a photograph.
 */
export function segmentLineDrawing(drawing: Drawing, requiresOutline: boolean): LayeredImage | FailureCause {
  const { width, coverage } = drawing;
  const statistics = measureStrokes(drawing);
  const { inkArea, penWidth, extent } = statistics;
  if (requiresOutline && penWidth > (MAX_PEN_WIDTH * extent) / 2) return 'photograph';
  if (inkArea > 0) repairStrokes(drawing, statistics);
  let ink = toMask(coverage);
  let [subject, enclosedArea] = selectSubject(ink, width);
  if (outlineFills(drawing, subject, enclosedArea)) {
    if (requiresOutline) return 'photograph';
    ink = toMask(coverage);
    [subject, enclosedArea] = selectSubject(ink, width);
  }
  if (!ink.includes(1)) return 'blank-image';
  if (isFrame(subject, width)) {
    const { indices } = findRegions(ink, width);
    const frameIndex = indices[subject.indexOf(1)];
    const innerInk = ink.map((value, pixel) => (indices[pixel] === frameIndex ? 0 : value));
    const inner = selectSubject(innerInk, width);
    if (inner[1] > MIN_PART_AREA * enclosedArea) [subject, enclosedArea] = inner;
  }
  if (penWidth > MAX_PEN_WIDTH * extent && enclosedArea < inkArea) return 'photograph';
  const subjectExtent = Math.max(measureExtent(subject, width), extent / 3);
  if (enclosedArea <= MIN_ENCLOSED_AREA * subjectExtent * subjectExtent) return 'no-enclosed-area';

  const { regions, indices } = findRegions(ink, width);
  for (let pixel = width; pixel < ink.length - width; pixel++) {
    if (subject[pixel]) {
      if (!ink[pixel] && regions[indices[pixel]].area < MIN_HOLE_AREA) coverage[pixel] = 1;
    } else if (
      coverage[pixel] > 0 &&
      !(subject[pixel - 1] | subject[pixel + 1] | subject[pixel - width] | subject[pixel + width])
    )
      coverage[pixel] = 0;
  }
  return colorAreas(drawing, subject);
}
