// Rasterizes outlines with exact arithmetic. Canvas rasterization differs between browsers, which would change the
// maze.

import type { Box } from '../grids/box.js';
import { createGrid } from '../grids/size.js';
import { type CellRun, findMaskComponents } from '../masks/connected-components.js';
import type { Mask, Pixels } from '../masks/mask.js';
import { type Contours, getContourBounds, transformContours } from './contours.js';

/** A binary image: a mask with one cell per pixel. */
export type Bitmap = Mask;

/**
 * The dilation radius, as a fraction of a drawing's longer side. Gaps narrower than twice the radius count as closed.
 */
const CLOSING_RADIUS_FRACTION = 0.025;

/**
 * Areas that only dilation encloses stay empty unless they exceed this fraction of the silhouette's area. This
 * preserves small concavities, such as the space between an animal's legs.
 */
const MIN_CONCAVITY_FRACTION = 0.1;

const countPixels = (runs: readonly CellRun[]): number => runs.reduce((area, { first, end }) => area + end - first, 0);

export function createEmptyBitmap(width: number, height: number): Bitmap {
  return { width, height, cells: new Uint8Array(width * height) };
}

/** Returns RGBA pixels that show the foreground as black on a transparent background. */
export function convertBitmapToPixels({ width, height, cells }: Bitmap): Pixels {
  // The object precedes the loop, because V8 would deoptimize code after it in every call.
  const pixels = { width, height, data: new Uint8Array(4 * cells.length), keepMargins: true };
  for (let pixel = 0; pixel < cells.length; pixel++) pixels.data[4 * pixel + 3] = cells[pixel] && 255;
  return pixels;
}

/** Returns the index of the first pixel whose center is at or after `coordinate`, clamped to [0, `pixelCount`]. */
const toPixelIndex = (coordinate: number, pixelCount: number): number =>
  Math.max(0, Math.min(pixelCount, Math.ceil(coordinate - 0.5)));

/** Sets the pixels whose centers are inside `contours`, using a scanline fill with the nonzero winding rule. */
export function fillContours({ width, height, cells }: Bitmap, contours: Contours): void {
  const crossings = new Map<number, [x: number, windingDelta: number][]>();
  for (const contour of contours) {
    contour.forEach(([x, y], index) => {
      const [toX, toY] = contour[(index + 1) % contour.length];
      for (let row = toPixelIndex(Math.min(y, toY), height); row < toPixelIndex(Math.max(y, toY), height); row++) {
        if (!crossings.has(row)) crossings.set(row, []);
        crossings.get(row)?.push([x + ((row + 0.5 - y) * (toX - x)) / (toY - y), toY > y ? 1 : -1]);
      }
    });
  }
  for (const [row, rowCrossings] of crossings) {
    let [winding, previousX] = [0, 0];
    for (const [x, windingDelta] of rowCrossings.sort(([a], [b]) => a - b)) {
      if (winding !== 0)
        cells.fill(1, row * width + toPixelIndex(previousX, width), row * width + toPixelIndex(x, width));
      [winding, previousX] = [winding + windingDelta, x];
    }
  }
}

export function fillBox({ width, height, cells }: Bitmap, box: Box): void {
  const [left, right] = [toPixelIndex(box.x, width), toPixelIndex(box.x + box.width, width)];
  for (let row = toPixelIndex(box.y, height); row < toPixelIndex(box.y + box.height, height); row++) {
    cells.fill(1, row * width + left, row * width + right);
  }
}

/** Returns the connected components of the pixels that equal `value`, from top to bottom, each as a list of runs. */
export function findBitmapComponents({ width, height, cells }: Bitmap, value: 0 | 1 = 1): CellRun[][] {
  return findMaskComponents(createGrid({ type: 'square', width, height }), cells, value);
}

/** Sets every pixel within Chebyshev distance `radius` of `runs`. */
function fillDilatedRuns(bitmap: Bitmap, runs: readonly CellRun[], radius: number): void {
  for (const { first, end } of runs) {
    const [x, y] = [first % bitmap.width, Math.floor(first / bitmap.width)];
    fillBox(bitmap, { x: x - radius, y: y - radius, width: end - first + 2 * radius, height: 1 + 2 * radius });
  }
}

/** Fills the line drawing `contours` and the area that it encloses, even if its lines have small gaps. */
export function fillSilhouette(bitmap: Bitmap, contours: Contours): void {
  const box = getContourBounds(contours);
  const radius = Math.ceil(CLOSING_RADIUS_FRACTION * Math.max(box.width, box.height));
  const padding = radius + 2;
  const [left, top] = [Math.floor(box.x) - padding, Math.floor(box.y) - padding];
  const createPaddedBitmap = (): Bitmap =>
    createEmptyBitmap(Math.ceil(box.width) + 2 * padding + 1, Math.ceil(box.height) + 2 * padding + 1);
  const [drawing, dilated] = [createPaddedBitmap(), createPaddedBitmap()];
  fillContours(drawing, transformContours(contours, 1, -left, -top));
  fillDilatedRuns(dilated, findBitmapComponents(drawing).flat(), radius);
  // Skip the first background component, which surrounds the drawing.
  const findHoles = (image: Bitmap): CellRun[] => findBitmapComponents(image, 0).slice(1).flat();
  fillDilatedRuns(drawing, findHoles(drawing), 0);
  const area = countPixels(findBitmapComponents(drawing).flat());
  const concavities = findHoles(dilated).filter(({ first }) => !drawing.cells[first]);
  if (countPixels(concavities) > MIN_CONCAVITY_FRACTION * area) {
    fillDilatedRuns(drawing, concavities, radius + 1);
    fillDilatedRuns(drawing, findHoles(drawing), 0);
  }
  for (const { first, end } of findBitmapComponents(drawing).flat()) {
    const [x, y] = [left + (first % drawing.width), top + Math.floor(first / drawing.width)];
    fillBox(bitmap, { x, y, width: end - first, height: 1 });
  }
}
