// The legend of a sheet with keys: each key, an arrow, and the door that it opens. Lengths are in points.

import type { Point } from '../../core/topology.js';
import { getTextColor } from '../../render/color.js';
import type { Layer } from '../../render/layer.js';
import { type Path, tracePolygon } from '../../render/path.js';
import { createLockSymbolLayers } from '../../render/styles/game-level-layers.js';
import type { PageTransform } from '../pdf/canvas.js';
import type { WriterInput } from '../writer-input.js';
import { sheetTranslations } from './translations.js';

const SYMBOL_SIZE = 24;
/** The height of the row of symbols, including the space below it. */
export const KEY_LEGEND_HEIGHT = 1.3 * SYMBOL_SIZE;
/** The distance between adjacent pairs, and between a pair's center and its symbols, in symbol sizes. */
const PAIR_SPACING = 4.4;
const SYMBOL_OFFSET = 1.1;
/** More pairs than this would explain nothing further. */
const MAX_PAIR_COUNT = 4;
/** An arrow that points right, as x, y pairs in symbol sizes. */
const ARROW_VERTICES = [-0.35, -0.04, 0.1, -0.04, 0.1, -0.16, 0.38, 0, 0.1, 0.16, 0.1, 0.04, -0.35, 0.04];

/** The position of the legend: the center of its top edge, and the width available to it. */
export interface KeyLegendSlot {
  readonly centerX: number;
  readonly top: number;
  readonly width: number;
}

/** Returns the sentence that explains keys, or undefined if the maze has none or `caption` is empty. */
export function getKeyInstruction({ maze, renderOptions }: WriterInput): string | undefined {
  return maze.locks?.length && renderOptions.caption !== '' ? sheetTranslations[renderOptions.lang].keyRule : undefined;
}

/** Returns the layers of the legend in the coordinates of the maze, which `placement` maps to the page. */
export function createKeyLegendLayers(
  { maze, renderOptions }: WriterInput,
  { centerX, top, width }: KeyLegendSlot,
  { x, y, scale }: PageTransform,
): Layer[] {
  const size = SYMBOL_SIZE / scale;
  const fittingCount = Math.max(1, Math.floor(width / (PAIR_SPACING * SYMBOL_SIZE)));
  const pairCount = Math.min(maze.locks?.length ?? 0, MAX_PAIR_COUNT, fittingCount);
  const direction = sheetTranslations[renderOptions.lang].isRightToLeft ? -1 : 1;
  const getPoint = (pairIndex: number, offset: number): Point => [
    (centerX - x) / scale + direction * size * (PAIR_SPACING * (pairIndex - (pairCount - 1) / 2) + offset),
    (top - y) / scale + size / 2,
  ];
  const positions = Array.from({ length: pairCount }, (_, index) => ({
    key: getPoint(index, -SYMBOL_OFFSET),
    middle: getPoint(index, SYMBOL_OFFSET),
    from: getPoint(index, SYMBOL_OFFSET - 0.55),
    to: getPoint(index, SYMBOL_OFFSET + 0.55),
  }));
  const color = getTextColor(renderOptions.background);
  const traceArrows = (path: Path): void => {
    for (const index of positions.keys()) tracePolygon(path, getPoint(index, -0.05), direction * size, ARROW_VERTICES);
  };
  return [
    { name: 'arrows', color, parts: [{ color, trace: traceArrows }] },
    ...createLockSymbolLayers(positions, size, renderOptions),
  ].map((layer) => ({ ...layer, name: `legend-${layer.name}` }));
}
