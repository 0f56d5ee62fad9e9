// Draws a text layout or a silhouette into the bitmap of a mask, and connects its parts.

import type { Point } from '../core/topology.js';
import { getGridType } from '../grids/registry.js';
import { createBoundedGrid, createGrid, type GridSize, MAX_CELLS_WITH_FEATURES } from '../grids/size.js';
import type { TextMask, TextMaskLayout } from '../masks/mask.js';
import {
  type Bitmap,
  convertBitmapToPixels,
  createEmptyBitmap,
  fillBox,
  fillContours,
  fillSilhouette,
} from './bitmap.js';
import { ConnectorBuilder, type ConnectorMetrics } from './connector-builder.js';
import { type Contours, getContourBounds, transformContours } from './contours.js';
import { getCellSpacing, getGridExtent, getRowStagger } from './grid-spacing.js';
import { getLetterSpacing, type TextLayout } from './text-layout.js';

/** The range of the bitmap's longer side, in pixels. The minimum keeps outlines smooth; the maximum limits the cost. */
const MIN_BITMAP_SIDE = 900;
const MAX_BITMAP_SIDE = 3000;

/** A bitmap that covers the extent of a grid. */
export class MaskCanvas {
  readonly bitmap: Bitmap;
  readonly extent: Point;
  /** Pixels per cell pitch. */
  readonly scale: number;

  constructor(readonly size: GridSize) {
    this.extent = createBoundedGrid(size, MAX_CELLS_WITH_FEATURES, 'a maze with a text mask').extent;
    const longerSide = Math.max(...this.extent);
    this.scale = Math.min(Math.max(4, Math.ceil(MIN_BITMAP_SIDE / longerSide)), MAX_BITMAP_SIDE / longerSide);
    const [width, height] = this.extent.map((length) => Math.max(1, Math.round(length * this.scale)));
    this.bitmap = createEmptyBitmap(width, height);
  }

  /** Returns the metrics of connectors that are `thicknessInCells` thick. */
  getConnectorMetrics(thicknessInCells: number): ConnectorMetrics {
    const { scale, extent } = this;
    const grid = createGrid(this.size);
    const [columnSpacing, rowSpacing] = getCellSpacing(this.size.type);
    // With staggered rows, a vertical connector halfway between two cell centers covers one cell in each row.
    const stagger = getRowStagger(this.size.type) / 2;
    const snapToCell = ([x, y]: Point): Point => {
      const cell = getGridType(this.size.type).hasMesh ? -1 : grid.cellAtPoint(x / scale, y / scale);
      if (cell < 0) return [x, y];
      const row = grid.position(cell)[1] - (grid.height - 1) / 2;
      return [scale * (grid.center(cell)[0] + stagger), scale * (extent[1] / 2 + row * rowSpacing)];
    };
    return {
      horizontalThickness: thicknessInCells * rowSpacing * scale,
      verticalThickness: thicknessInCells * (columnSpacing < 1 ? 2 * columnSpacing : columnSpacing) * scale,
      snapToCell,
    };
  }
}

/** The connector rectangles (`links`) and the points at which the text begins and ends (`ends`), in pixels. */
type TextGeometry = Pick<TextMaskLayout, 'links' | 'ends'>;

/** Draws `contours` as a filled silhouette, centered and scaled to leave `margin` cell pitches on each side. */
export function drawSilhouette(canvas: MaskCanvas, contours: Contours, margin: number): TextGeometry {
  const { bitmap } = canvas;
  const box = getContourBounds(contours);
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, side - 2 * margin * canvas.scale));
  const scale = Math.min(width / box.width, height / box.height);
  const [x, y] = [
    bitmap.width / 2 - scale * (box.x + box.width / 2),
    bitmap.height / 2 - scale * (box.y + box.height / 2),
  ];
  fillSilhouette(bitmap, transformContours(contours, scale, x, y));
  const connectors = new ConnectorBuilder(bitmap, canvas.getConnectorMetrics(1));
  connectors.connectRemaining();
  return { links: connectors.boxes };
}

/**
 * Draws `layout` and computes its connectors. Letters are connected near the baseline, where a connector does not look
 * like a stroke. Lines are connected in reading order.
 */
export function drawText(canvas: MaskCanvas, layout: TextLayout, isRtl: boolean, stemWidth: number): TextGeometry {
  const { bitmap, scale, extent, size } = canvas;
  const { fontSize, lines } = layout;
  const [spacing, gridExtent] = [getCellSpacing(size.type), getGridExtent(size)];
  const getCenteredOffset = (axis: number, length: number): number =>
    (extent[axis] - gridExtent[axis]) / 2 + spacing[axis] * Math.floor((gridExtent[axis] - length) / 2 / spacing[axis]);
  const top = getCenteredOffset(1, layout.height);
  for (const { clusters, width, baseline } of lines) {
    for (const { cluster, x } of clusters) {
      for (const { contours, kind } of cluster.glyphs) {
        const pixelContours = transformContours(
          contours,
          scale * fontSize,
          scale * (getCenteredOffset(0, width) + x),
          scale * (top + baseline),
        );
        (kind === 'emoji' ? fillSilhouette : fillContours)(bitmap, pixelContours);
      }
    }
  }
  const thicknessInCells = Math.max(1, Math.floor((stemWidth * fontSize) / 4));
  const metrics = canvas.getConnectorMetrics(thicknessInCells);
  const connectors = new ConnectorBuilder(bitmap, metrics);
  const baselineOffset = (stemWidth * fontSize > 2.5 * spacing[1] ? 1.5 : 0.5) * metrics.horizontalThickness;
  const connectedLines = lines.flatMap(({ baseline, connectorY, width }) => {
    const ends = connectors.connectAlongRow(scale * (top + baseline) - baselineOffset);
    if (!ends) return [];
    const marginXs = [-getLetterSpacing(fontSize) - 0.5, width + getLetterSpacing(fontSize) + 0.5].map(
      (x) => metrics.snapToCell([scale * (getCenteredOffset(0, width) + x), ends[0][1]])[0],
    );
    const [first, last] = (isRtl ? [1, 0] : [0, 1]).map((end) => ({ point: ends[end], marginX: marginXs[end] }));
    return { first, last, connectorCenterY: scale * (top + connectorY) + metrics.horizontalThickness / 2 };
  });
  connectedLines.slice(1).forEach(({ first }, index) => {
    const { last, connectorCenterY } = connectedLines[index];
    const exitPoints: Point[] = [last.point, [last.marginX, last.point[1]], [last.marginX, connectorCenterY]];
    connectors.connectAlongPolyline([
      ...exitPoints,
      [first.marginX, connectorCenterY],
      [first.marginX, first.point[1]],
      first.point,
    ]);
  });
  connectors.connectRemaining();
  if (connectedLines.length === 0) return { links: connectors.boxes };
  const [{ first }, { last }] = [connectedLines[0], connectedLines[connectedLines.length - 1]];
  return {
    links: connectors.boxes,
    ends: [connectors.findOutermostPoint(first.point, isRtl), connectors.findOutermostPoint(last.point, !isRtl)],
  };
}

export function toTextMask(
  { bitmap, size }: MaskCanvas,
  text: string,
  geometry: TextGeometry,
  invert: boolean,
): TextMask {
  if (!invert) for (const connector of geometry.links) fillBox(bitmap, connector);
  return { ...convertBitmapToPixels(bitmap), lettering: { text, size, ...geometry } };
}
