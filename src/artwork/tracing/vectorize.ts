// Converts a segmented image to the polygons of an illustration.

import type { ColoredShape, Illustration } from '../../core/artwork.js';
import { toHexColor } from '../../core/utils/hex-color.js';
import { blurBitmap, COVERAGE_THRESHOLD } from '../../grids/tilings/organic/coverage-bitmap.js';
import { traceContours } from '../contours.js';

/** An image in which each pixel is a blend of two layers. Layer 0 is the background, and higher layers are on top. */
export interface LayeredImage {
  readonly width: number;
  /** The red, green and blue of each layer. */
  readonly colors: readonly (readonly number[])[];
  /** The layer that covers most of each pixel. */
  readonly layers: Uint8Array;
  /** The layer that covers the rest of each pixel. */
  readonly minorLayers: Uint8Array;
  /** The fraction of each pixel that its minor layer covers. */
  readonly minorCoverage: Float32Array;
  /** Whether noise has made the edges ragged, so that they need more smoothing. */
  readonly isNoisy: boolean;
}

type Bounds = [left: number, top: number, right: number, bottom: number];

const ILLUSTRATION_SIDE = 4096;
/** The maximum distance, in pixels, of a polygon from the traced edge. */
const TOLERANCE = 0.3;
/** The margin around a layer's bounds, in pixels. `blurBitmap` skips two rows. */
const PADDING = 6;
/** Scales a layer's blurred coverage, so that it extends about one pixel under the layers above it. */
const OVERLAP_GAIN = 4;

/** Returns the half-open bounds of each layer. Those of an unused layer have a negative width. */
export function findLayerBounds(layers: Uint8Array, width: number, layerCount: number): Bounds[] {
  const bounds = Array.from({ length: layerCount }, (): Bounds => [width, layers.length, 0, 0]);
  for (let y = 0; y < layers.length / width; y++) {
    for (let x = 0; x < width; ) {
      const layer = layers[y * width + x];
      const box = bounds[layer];
      box[0] = Math.min(box[0], x);
      while (x < width && layers[y * width + x] === layer) x++;
      box[1] = Math.min(box[1], y);
      box[2] = Math.max(box[2], x);
      box[3] = y + 1;
    }
  }
  return bounds;
}

/** Returns the outlines of `layer`, in pixels from the top left corner of the image. */
function traceLayer(image: LayeredImage, layer: number, [left, top, right, bottom]: Bounds): number[][] {
  const { layers, minorLayers, minorCoverage } = image;
  const width = right - left + 2 * PADDING;
  const ownCoverage = new Float32Array(width * (bottom - top + 2 * PADDING));
  // The coverage of this layer and of those above it.
  const coverage = new Float32Array(ownCoverage.length);
  const [firstX, endX] = [Math.max(0, left - 2), Math.min(image.width, right + 2)];
  for (let y = Math.max(0, top - 2); y < Math.min(layers.length / image.width, bottom + 2); y++) {
    let target = (y - top + PADDING) * width + firstX - left + PADDING;
    for (let pixel = y * image.width + firstX; pixel < y * image.width + endX; pixel++, target++) {
      const fraction = minorCoverage[pixel];
      ownCoverage[target] =
        (layers[pixel] === layer ? 1 - fraction : 0) + (minorLayers[pixel] === layer ? fraction : 0);
      coverage[target] = (layers[pixel] >= layer ? 1 - fraction : 0) + (minorLayers[pixel] >= layer ? fraction : 0);
    }
  }
  const passCount = image.isNoisy ? 3 : 1;
  blurBitmap({ width, coverage: ownCoverage }, passCount + 1);
  blurBitmap({ width, coverage }, passCount);
  for (let pixel = 0; pixel < coverage.length; pixel++)
    if (OVERLAP_GAIN * ownCoverage[pixel] < coverage[pixel]) coverage[pixel] = OVERLAP_GAIN * ownCoverage[pixel];
  return traceContours(coverage, width, COVERAGE_THRESHOLD, TOLERANCE).map((ring) =>
    ring.map((value, index) => value + (index % 2 ? top : left) - PADDING + 0.5),
  );
}

/** Returns one shape per layer, cropped to the subject. Each extends under its upper neighbours, which avoids slivers. */
export function vectorizeLayers(image: LayeredImage): Illustration {
  const bounds = findLayerBounds(image.layers, image.width, image.colors.length);
  const [left, top, right, bottom] = [Math.min, Math.min, Math.max, Math.max].map((select, side) =>
    select(...bounds.slice(1).map((box) => box[side])),
  );
  // The margin of one pixel holds the outlines that lie outside the bounds.
  const scale = ILLUSTRATION_SIDE / (Math.max(right - left, bottom - top) + 2);
  const toUnits = (value: number, index: number): number => Math.round(scale * (value + 1 - (index % 2 ? top : left)));
  const shapes = image.colors.flatMap((color, layer): ColoredShape[] => {
    const rings = layer > 0 && bounds[layer][2] > 0 ? traceLayer(image, layer, bounds[layer]) : [];
    if (rings.length === 0) return [];
    return [{ color: toHexColor(color.map(Math.round)), rings: rings.map((ring) => ring.map(toUnits)) }];
  });
  return { width: toUnits(right + 1, 0), height: toUnits(bottom + 1, 1), shapes };
}
