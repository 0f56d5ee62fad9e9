// Lays out a text mask for the `age` option: long words are split and letters are stretched, so that the text fills the
// page with the largest cells that its letters allow.

import type { Point } from '../core/topology.js';
import { type AgeProfile, SINGLE_PUZZLE_PROGRESS } from '../render/age-profiles.js';
import { POINTS_PER_MM } from '../render/paper-size.js';
import type { TextDirection } from './bidi.js';
import { fitLayoutToExtent, getPitchOnPaper, listPrintableAreas } from './fit-layout.js';
import {
  type CellSpacing,
  type GlyphCluster,
  layOutText,
  listLineBreakings,
  MAX_UNBROKEN_WORD_LENGTH,
  stretchCluster,
  type TextLayout,
} from './text-layout.js';
import type { Typeface } from './typeface.js';

/** The maximum numbers of letters in a part of a word, in order of preference. */
const PART_LENGTHS = [MAX_UNBROKEN_WORD_LENGTH, 6, 4];
/** A word with at most this many letters is never split. */
const MAX_SHORT_WORD_LENGTH = 6;
/** Whole words are easier to read, so shorter parts must enlarge the letters by this factor. */
const MIN_GAIN_PER_SPLIT = 1.2;

/** The maximum factor by which letters are stretched vertically, and the step in which it is searched. */
const MAX_STRETCH = 2;
const STRETCH_STEP = 1 / 32;

/** The minimum stroke width, in cells. A thinner stroke has few junctions. */
const MIN_STROKE_WIDTH = 1.7;
/** Pairs of a stroke width for a young child on a mesh grid, and the target pitch in millimetres from which it applies. */
const MESH_STROKE_WIDTHS = [
  [1.2, 14],
  [1.4, 9],
];

/** The line breakings of a text for each of `PART_LENGTHS`. */
type BreakingGroups = readonly (readonly GlyphCluster[][][])[];

export function listBreakingGroups(text: string, typeface: Typeface, direction: TextDirection): BreakingGroups {
  return PART_LENGTHS.map((length) => listLineBreakings(text, typeface, direction, length, MAX_SHORT_WORD_LENGTH));
}

/** Returns the pitch of a single puzzle for `profile`, in millimetres. */
export function getTargetPitch({ pitchRange: [firstPitch, lastPitch] }: AgeProfile): number {
  return (firstPitch + SINGLE_PUZZLE_PROGRESS * (lastPitch - firstPitch)) / POINTS_PER_MM;
}

/** Returns the minimum stroke width in cells. Only a mesh grid keeps a letter legible with fewer than 1.7. */
export function getMinStrokeWidth(targetPitch: number, hasMesh: boolean): number {
  return (hasMesh && MESH_STROKE_WIDTHS.find(([, minPitch]) => targetPitch >= minPitch)?.[0]) || MIN_STROKE_WIDTH;
}

/** Returns `layout` with its letters stretched as far as `maxHeight` allows. */
function stretchLayout(layout: TextLayout, spacing: CellSpacing, maxHeight: number): TextLayout {
  for (let stretch = MAX_STRETCH; stretch > 1; stretch -= STRETCH_STEP) {
    const clusterLines = layout.lines.map(({ clusters }) =>
      clusters.map(({ cluster }) => stretchCluster(cluster, stretch)),
    );
    const stretchedLayout = layOutText(clusterLines, layout.fontSize, spacing);
    if (stretchedLayout.height <= maxHeight) return stretchedLayout;
  }
  return layout;
}

/** Returns the layout with the largest letters in `extent`, which is in cell pitches, stretched to its height. */
export function fillExtent(groups: BreakingGroups, spacing: CellSpacing, extent: Point): TextLayout {
  const layout = groups
    .map((lineBreakings) => fitLayoutToExtent(lineBreakings, spacing, extent))
    .reduce((best, candidate) => (candidate.fontSize > MIN_GAIN_PER_SPLIT * best.fontSize ? candidate : best));
  return stretchLayout(layout, spacing, extent[1]);
}

/**
 * Returns the layout that fills `paper` at `targetPitch`, in millimetres. If its font size would be below
 * `minFontSize`, the pitch is reduced until it is not.
 */
export function fillPaper(
  groups: BreakingGroups,
  spacing: CellSpacing,
  paper: string,
  targetPitch: number,
  minFontSize: number,
): TextLayout {
  const getPitchAtMinSize = (clusterLines: GlyphCluster[][]): number => {
    const { width, height } = layOutText(clusterLines, minFontSize, spacing);
    return getPitchOnPaper(paper, [width, height]);
  };
  const maxPitch = Math.max(...groups.flat().map(getPitchAtMinSize));
  // `fillExtent` may prefer fewer lines with smaller letters, which need a smaller pitch than `maxPitch`.
  for (let pitch = Math.min(targetPitch, maxPitch); ; pitch *= 0.98) {
    const layout = listPrintableAreas(paper)
      .map(([width, height]) => fillExtent(groups, spacing, [width / pitch + 1e-9, height / pitch + 1e-9]))
      .reduce((best, candidate) => (candidate.fontSize > best.fontSize ? candidate : best));
    if (layout.fontSize >= minFontSize) return layout;
  }
}
