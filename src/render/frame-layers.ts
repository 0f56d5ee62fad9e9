// Converts an animation frame to render layers.

import type { AnimationFrame, FrameColor, FrameOverlay } from '../animation/frame.js';
import type { Geometry } from '../core/grid-geometry.js';
import { mixColors } from './color.js';
import type { FloorColors, LayerPart, SolidColorLayer } from './layer.js';
import { followWall, type Path, traceDisc } from './path.js';

type OverlayShape = Exclude<FrameOverlay, { kind: 'label' }>;

/**
 * Returns the floor colors of a frame, or undefined if no cell has one. `getDefaultColor` supplies the color, if any,
 * of a cell that the frame does not color.
 */
export function getFrameFloorColors(
  { floorColors }: AnimationFrame,
  getColor: (colorKey: FrameColor) => string,
  getDefaultColor: (cell: number) => string | undefined,
): FloorColors | undefined {
  const colors = floorColors.map((colorKey, cell) =>
    colorKey === undefined ? getDefaultColor(cell) : getColor(colorKey),
  );
  const palette = [...new Set([undefined, ...colors])];
  if (palette.length === 1) return undefined;
  return { shades: colors.map((color) => palette.indexOf(color)), getColor: (shade) => palette[shade] as string };
}

function traceOverlayShape(path: Path, grid: Geometry, shape: OverlayShape): void {
  if (shape.kind === 'line') {
    shape.points.forEach(([x, y], index) => {
      path[index === 0 ? 'moveTo' : 'lineTo'](x, y);
    });
  } else if (shape.kind === 'wall') {
    const wall = grid.wall(shape.cell, shape.side);
    path.moveTo(...wall.from);
    followWall(path, grid.extent, wall.from, wall);
  } else {
    traceDisc(path, shape.point, shape.radius);
  }
}

/**
 * Returns one layer per combination of color and stroke width, omitting labels. Layers have no opacity, so translucent
 * colors are blended with `background`.
 */
export function createOverlayLayers(
  { overlays }: AnimationFrame,
  grid: Geometry,
  getColor: (colorKey: FrameColor) => string,
  background: string,
): SolidColorLayer[] {
  const layers = new Map<string, SolidColorLayer & { parts: LayerPart[] }>();
  for (const overlay of overlays) {
    if (overlay.kind === 'label') continue;
    const opacity = overlay.kind === 'line' ? (overlay.opacity ?? 1) : 1;
    if (opacity === 0) continue;
    const color =
      opacity === 1 ? getColor(overlay.color) : mixColors(background, getColor(overlay.color), 256 * opacity);
    const pen = overlay.kind === 'dot' ? undefined : { width: overlay.width };
    const name = `${color} ${pen?.width}`;
    if (!layers.has(name)) layers.set(name, { name, color, pen, parts: [] });
    layers.get(name)?.parts.push({ color, trace: (path) => traceOverlayShape(path, grid, overlay) });
  }
  return [...layers.values()];
}
