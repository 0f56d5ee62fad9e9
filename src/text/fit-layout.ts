// Chooses the font size and line breaks of a text mask, to fit a requested maze size or a paper size.

import type { Point } from '../core/topology.js';
import { getPitchForLabels } from '../render/label-pitch.js';
import { getPaperSize, isNamedPaper, POINTS_PER_MM } from '../render/paper-size.js';
import { type CellSpacing, type GlyphCluster, layOutText, type TextLayout } from './text-layout.js';

/** The total space that margins and arrows take from the paper's width or height, in millimetres. */
const PAPER_MARGIN_MM = 36;

/**
 * Pairs of a stroke width in cells and the minimum pitch in millimetres at which it is used, in order of preference.
 */
const STROKE_WIDTHS = [
  [5, 6],
  [4, 5],
  [3, 3],
  [2, 0],
];

/** The minimum stroke width in cells with `unicursal`, whose 2×2 resampling of the mask would merge thinner letters. */
export const MIN_UNICURSAL_STROKE_WIDTH = 4;

/** Like `STROKE_WIDTHS`, for cells that must fit a three-digit label. */
const LABELLED_STROKE_WIDTHS = [
  [3, 8],
  [2, 0],
];

/**
 * A silhouette's target pitch in millimetres, and the range of its longer side in cells. With fewer than `minSide`
 * cells it is unrecognizable.
 */
const FINE_RESOLUTION = { pitch: 5.5, minSide: 24, maxSide: 60 };
const MEDIUM_RESOLUTION = { pitch: 8, minSide: 14, maxSide: 60 };
/** For irregular cells with labels: the smallest cell must fit a three-digit label. */
const COARSE_RESOLUTION = { pitch: 16, minSide: 10, maxSide: 60 };

/** Returns the minimum font size, in cell pitches. Below it, a stroke of `stemWidth` em is under about one cell wide. */
export const getMinFontSize = (stemWidth: number): number => Math.ceil(1.1 / stemWidth);

/** Fewer lines are easier to read, so a layout with more lines must score higher by this factor. */
const MIN_GAIN_PER_EXTRA_LINE = 1.15;

/** Returns the width and height, in millimetres, of each orientation that `paper` allows, without the margins. */
export function listPrintableAreas(paper: string): Point[] {
  const [width, height] = (getPaperSize(paper) as Point).map((side) => side / POINTS_PER_MM - PAPER_MARGIN_MM);
  return isNamedPaper(paper)
    ? [
        [width, height],
        [height, width],
      ]
    : [[width, height]];
}

/**
 * Returns the pitch, in millimetres, at which `width` × `height` cell pitches fill `paper`. A named paper may be
 * rotated.
 */
export function getPitchOnPaper(paper: string, [width, height]: Point): number {
  return Math.max(...listPrintableAreas(paper).map((area) => Math.min(area[0] / width, area[1] / height)));
}

/**
 * Returns the layout with the highest score, preferring fewer lines. `layouts` must be in ascending order of line
 * count.
 */
function selectBestLayout(layouts: readonly TextLayout[], getScore: (layout: TextLayout) => number): TextLayout {
  return layouts.reduce((best, layout) =>
    getScore(layout) > MIN_GAIN_PER_EXTRA_LINE * getScore(best) ? layout : best,
  );
}

/**
 * Returns the layout with the widest strokes whose cells are still large enough for a pencil on `paper`. `stemWidth` is
 * the font's stroke width in em.
 */
export function fitLayoutToPaper(
  lineBreakings: readonly GlyphCluster[][][],
  spacing: CellSpacing,
  paper: string,
  stemWidth: number,
  { hasMesh, unicursal, hasLabels }: Record<'hasMesh' | 'unicursal' | 'hasLabels', boolean>,
): TextLayout {
  const getPitch = ({ width, height }: TextLayout): number => getPitchOnPaper(paper, [width, height]);
  const strokeWidths =
    hasLabels && !unicursal
      ? LABELLED_STROKE_WIDTHS
      : STROKE_WIDTHS.filter(([cellCount]) => !unicursal || cellCount >= MIN_UNICURSAL_STROKE_WIDTH);
  const layouts = strokeWidths.map(([cellCount]) => {
    // A mesh grid follows the outline without aliasing, so letters are legible with fewer cells.
    const thickness = hasMesh ? Math.max(2, 0.8 * cellCount) : cellCount;
    const fontSize = Math.round((thickness * Math.max(1, spacing[1])) / stemWidth);
    return selectBestLayout(
      lineBreakings.map((clusterLines) => layOutText(clusterLines, fontSize, spacing)),
      getPitch,
    );
  });
  return layouts.find((layout, index) => getPitch(layout) >= strokeWidths[index][1]) ?? layouts[layouts.length - 1];
}

/**
 * Returns the index of the first of `layouts` whose cells fit labels of `labelLength` characters at the minimum
 * printable font size. If none does, returns the index of the layout with the largest pitch.
 */
export function findLayoutIndexForLabels(layouts: readonly TextLayout[], paper: string, labelLength: number): number {
  const pitches = layouts.map(({ width, height }) => getPitchOnPaper(paper, [width, height]));
  const requiredPitch = getPitchForLabels(labelLength);
  return pitches.findIndex((pitch) => pitch >= Math.min(requiredPitch, Math.max(...pitches)));
}

/**
 * Returns the largest layout that fits in `width` × `height` cell pitches, by binary search on the font size. If none
 * fits, the font size is 1.
 */
export function fitLayoutToExtent(
  lineBreakings: readonly GlyphCluster[][][],
  spacing: CellSpacing,
  [width, height]: Point,
): TextLayout {
  const findLargestLayout = (clusterLines: GlyphCluster[][]): TextLayout => {
    let [low, high] = [1, Math.ceil(4 * Math.max(width, height))];
    while (high - low > 1) {
      const middle = Math.floor((low + high) / 2);
      const layout = layOutText(clusterLines, middle, spacing);
      if (layout.width <= width && layout.height <= height) low = middle;
      else high = middle;
    }
    return layOutText(clusterLines, low, spacing);
  };
  return selectBestLayout(lineBreakings.map(findLargestLayout), ({ fontSize }) => fontSize);
}

/**
 * Returns the extent, in cell pitches, of a silhouette with aspect ratio `width`:`height` on `paper`. A mesh grid
 * allows larger cells, and labels require them. `targetPitch`, in millimetres, replaces the default pitch.
 */
export function getSilhouetteExtent(
  paper: string,
  [width, height]: Point,
  hasMesh: boolean,
  hasLabels: boolean,
  targetPitch?: number,
): Point {
  const {
    pitch: defaultPitch,
    minSide,
    maxSide,
  } = [FINE_RESOLUTION, MEDIUM_RESOLUTION, COARSE_RESOLUTION][Number(hasMesh) + Number(hasLabels)];
  const pitch = Math.max(targetPitch ?? defaultPitch, hasLabels ? defaultPitch : 0);
  const longerSide = Math.max(width, height);
  const sideLength = Math.max(
    minSide,
    Math.min(maxSide, (longerSide * getPitchOnPaper(paper, [width, height])) / pitch),
  );
  return [(sideLength * width) / longerSide, (sideLength * height) / longerSide];
}
