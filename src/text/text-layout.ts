// Lays out the text of a text mask. Lengths are in cell pitches, and the font size is an integer number of pitches.

import type { Point } from '../core/topology.js';
import type { Box } from '../grids/box.js';
import type { TextDirection } from './bidi.js';
import { type Contours, getContourBounds } from './contours.js';
import { enlargeDiacritics, separateDiacritics } from './diacritics.js';
import { JOINED_SCRIPT_PATTERN, type PositionedGlyph, type Typeface } from './typeface.js';

/** The width of a vertical stroke of the bold font, in em. */
export const STEM_WIDTH = 0.141;

/** Glyphs that are positioned as a unit: a letter with its diacritics, or joined letters. Coordinates are in em. */
export interface GlyphCluster {
  readonly glyphs: readonly PositionedGlyph[];
  readonly box: Box;
  /** The x of the longest vertical edge. The layout aligns it with a cell boundary, so that it stays straight. */
  readonly stemX: number;
  readonly followsSpace: boolean;
}

interface LayoutLine {
  /** Each cluster with the x of its origin. */
  readonly clusters: readonly { readonly cluster: GlyphCluster; readonly x: number }[];
  readonly width: number;
  readonly baseline: number;
  /** The y of the top edge of the horizontal connector that leads to the next line. */
  readonly connectorY: number;
}

export interface TextLayout {
  readonly fontSize: number;
  readonly lines: readonly LayoutLine[];
  readonly width: number;
  readonly height: number;
}

/** The distance between adjacent columns and between adjacent rows, in cell pitches. */
export type CellSpacing = readonly [horizontal: number, vertical: number];

const MAX_LINE_COUNT = 8;
/** A word with more letters than this may be split across lines. */
export const MAX_UNBROKEN_WORD_LENGTH = 13;

/** Returns the x of the longest vertical edge, or undefined if none is longer than 0.2 em. */
function findLongestVerticalEdge(contours: Contours): number | undefined {
  let [edgeX, maxLength]: [number | undefined, number] = [undefined, 0.2];
  for (const contour of contours) {
    contour.forEach(([x, y], index) => {
      const [toX, toY] = contour[(index + 1) % contour.length];
      if (x === toX && Math.abs(toY - y) > maxLength) [edgeX, maxLength] = [x, Math.abs(toY - y)];
    });
  }
  return edgeX;
}

function groupIntoClusters(glyphs: readonly PositionedGlyph[]): GlyphCluster[] {
  const groups: { glyphs: PositionedGlyph[]; followsSpace: boolean }[] = [];
  let [right, followsSpace] = [-Infinity, false];
  for (const glyph of glyphs) {
    if (glyph.kind === 'space') {
      followsSpace = true;
      continue;
    }
    const { x, width } = getContourBounds(glyph.contours);
    const lastGroup = groups.at(-1);
    const isAttachable = ({ kind }: PositionedGlyph): boolean => kind === 'joined' || kind === 'mark';
    if (lastGroup && !followsSpace && x <= right && isAttachable(glyph)) lastGroup.glyphs.push(glyph);
    else groups.push({ glyphs: [glyph], followsSpace });
    [right, followsSpace] = [Math.max(right, x + width), false];
  }
  return groups.map((group) => {
    const contours = group.glyphs.flatMap((glyph) => glyph.contours);
    const box = getContourBounds(contours);
    return { ...group, box, stemX: findLongestVerticalEdge(contours) ?? box.x };
  });
}

/** Returns `cluster` scaled vertically by `factor` about the baseline. An emoji keeps its proportions. */
export function stretchCluster(cluster: GlyphCluster, factor: number): GlyphCluster {
  if (cluster.glyphs[0].kind === 'emoji') return cluster;
  const { glyphs, box } = cluster;
  const stretchContour = (contour: Contours[number]): Point[] => contour.map(([x, y]) => [x, factor * y]);
  return {
    ...cluster,
    glyphs: glyphs.map((glyph) => ({ ...glyph, contours: glyph.contours.map(stretchContour) })),
    box: { ...box, y: factor * box.y, height: factor * box.height },
  };
}

/**
 * Returns the alternative line breakings of `text`, one per possible line count, each with lines as balanced as
 * possible. Each breaking is a list of lines, and each line is a list of clusters. A word is split into parts of at most
 * `maxWordLength` letters, unless it has at most `maxShortWordLength`.
 */
export function listLineBreakings(
  text: string,
  typeface: Typeface,
  direction: TextDirection,
  maxWordLength: number,
  maxShortWordLength = -1,
): GlyphCluster[][][] {
  const fragments = text.split(/(?<=[ -])/).flatMap((word) => {
    const letters = word.match(/\p{L}\p{M}*|[^\p{L}]+/gu) ?? [];
    const isUnbreakable =
      JOINED_SCRIPT_PATTERN.test(word) || (word.match(/\p{L}/gu) ?? []).length <= maxShortWordLength;
    const fragmentCount = isUnbreakable ? 1 : Math.ceil(letters.length / maxWordLength);
    const getSplitIndex = (fragmentIndex: number): number =>
      Math.round((fragmentIndex * letters.length) / fragmentCount);
    return Array.from({ length: fragmentCount }, (_, fragmentIndex) =>
      letters.slice(getSplitIndex(fragmentIndex), getSplitIndex(fragmentIndex + 1)).join(''),
    );
  });
  const linesByCount = new Map<number, string[]>();
  // Wrap greedily at each line length, in descending order. The last result for a line count is the most balanced.
  for (let maxLineLength = text.length + 1; maxLineLength > 0; maxLineLength--) {
    const lines = [''];
    for (const fragment of fragments) {
      const extendedLine = lines[lines.length - 1] + fragment;
      if (extendedLine === fragment || extendedLine.trim().length <= maxLineLength)
        lines[lines.length - 1] = extendedLine;
      else lines.push(fragment);
    }
    if (lines.length <= MAX_LINE_COUNT) linesByCount.set(lines.length, lines);
  }
  const shapeLineClusters = (line: string): GlyphCluster[] =>
    groupIntoClusters(
      typeface
        .shapeLine(line.trim(), direction)
        .map((glyph) => (typeface.usesFallback ? enlargeDiacritics : separateDiacritics)(glyph)),
    );
  return [...linesByCount.values()].map((lines) => lines.map((line) => shapeLineClusters(line)));
}

/** Returns the gap between letters, and between a connector and adjacent letters, in cell pitches. */
export const getLetterSpacing = (fontSize: number): number => Math.max(2, Math.round(0.115 * fontSize));

/**
 * Positions the clusters of `clusterLines` at `fontSize`, aligning baselines and vertical stems with cell boundaries.
 */
export function layOutText(
  clusterLines: readonly GlyphCluster[][],
  fontSize: number,
  [columnSpacing, rowSpacing]: CellSpacing,
): TextLayout {
  const gap = getLetterSpacing(fontSize);
  // Rounds `length` to a multiple of `spacing`: down if it exceeds one by at most 0.4 × `spacing`, otherwise up.
  const snapToSpacing = (length: number, spacing: number): number => spacing * Math.ceil(length / spacing - 0.4);
  let top = 0;
  const lines = clusterLines.map((lineClusters): LayoutLine => {
    let width = -gap;
    const clusters = lineClusters.map((cluster) => {
      const { box, stemX, followsSpace } = cluster;
      const x =
        snapToSpacing(width + gap * (followsSpace ? 3 : 1) + fontSize * (stemX - box.x), columnSpacing) -
        fontSize * stemX;
      width = x + fontSize * (box.x + box.width);
      return { cluster, x };
    });
    const baseline = snapToSpacing(top - fontSize * Math.min(...lineClusters.map(({ box }) => box.y)), rowSpacing);
    const bottom = snapToSpacing(
      baseline + fontSize * Math.max(0, ...lineClusters.map(({ box }) => box.y + box.height)),
      rowSpacing,
    );
    const connectorY = snapToSpacing(bottom + gap, rowSpacing);
    top = connectorY + rowSpacing + gap;
    return { clusters, width: snapToSpacing(width, columnSpacing), baseline, connectorY };
  });
  // With several lines, reserve space on both sides for the connectors between them.
  const width =
    Math.max(...lines.map((line) => line.width)) + (lines.length > 1 ? 2 * snapToSpacing(gap + 1.5, columnSpacing) : 0);
  return { fontSize, lines, width, height: lines[lines.length - 1].connectorY - snapToSpacing(gap, rowSpacing) };
}
