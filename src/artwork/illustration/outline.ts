// Detects the thin outline that an emoji has around a white body, to separate it from a white page. The outer wall of
// the maze does that already, so both together would be a double line.

import { BACKGROUND, type ColorMap, getRgbLuma } from './color-map.js';

/** The minimum luma of the body. */
const MIN_BODY_LUMA = 225;
/** The luma range of an outline. A darker line is a pen line, whose width varies, and a lighter one is shading. */
const MIN_OUTLINE_LUMA = 50;
const MAX_OUTLINE_LUMA = 200;
/** The maximum difference between the channels of an outline's color. A saturated border is part of the subject. */
const MAX_OUTLINE_CHROMA = 50;
/** The maximum width of an outline, as a fraction of the longer side of the map. */
const MAX_WIDTH_FRACTION = 0.07;
/** The minimum fraction of the silhouette that an outline covers. */
const MIN_SILHOUETTE_FRACTION = 0.4;

export interface Outline {
  readonly color: number;
  /** The median width along the rows and columns, in cell pitches. */
  readonly width: number;
}

function isOutlineColor(color: number): boolean {
  const channels = [color >> 16, (color >> 8) & 255, color & 255];
  const luma = getRgbLuma(color);
  const chroma = Math.max(...channels) - Math.min(...channels);
  return luma >= MIN_OUTLINE_LUMA && luma <= MAX_OUTLINE_LUMA && chroma <= MAX_OUTLINE_CHROMA;
}

/** Returns the outline of `map`, or undefined if it has none. It scans each row and column inward from both ends. */
export function findOutline({ width, scale, colors }: ColorMap): Outline | undefined {
  const height = colors.length / width;
  const maxWidth = MAX_WIDTH_FRACTION * Math.max(width, height);
  const widthsByColor = new Map<number, number[]>();
  let hitCount = 0;
  const scanLine = (firstPixel: number, step: number, length: number): void => {
    const lastPixel = firstPixel + (length - 1) * step;
    let start = firstPixel;
    while (start !== lastPixel && colors[start] === BACKGROUND) start += step;
    if (start === lastPixel) return;
    hitCount++;
    const color = colors[start];
    if (!isOutlineColor(color)) return;
    let end = start;
    while (colors[end] === color) end += step;
    const runLength = (end - start) / step;
    if (runLength > maxWidth || colors[end] === BACKGROUND || getRgbLuma(colors[end]) < MIN_BODY_LUMA) return;
    const widths = widthsByColor.get(color) ?? [];
    widths.push(runLength / scale);
    widthsByColor.set(color, widths);
  };
  for (let y = 0; y < height; y++) {
    scanLine(y * width, 1, width);
    scanLine((y + 1) * width - 1, -1, width);
  }
  for (let x = 0; x < width; x++) {
    scanLine(x, width, height);
    scanLine((height - 1) * width + x, -width, height);
  }
  for (const [color, widths] of widthsByColor)
    if (widths.length >= MIN_SILHOUETTE_FRACTION * hitCount)
      return { color, width: widths.sort((a, b) => a - b)[widths.length >> 1] };
  return undefined;
}
