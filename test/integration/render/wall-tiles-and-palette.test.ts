import { describe, expect, test } from 'vitest';
import { markMaze } from '../../../src/analysis/marks.js';
import { createFullWriterInput } from '../../../src/formats/full-writer-input.js';
import type { WriteOptionValues } from '../../../src/formats/writer-input.js';
import { generate } from '../../../src/index.js';
import { composeLayers, getStrokeSizes } from '../../../src/render/compose.js';
import { createAntialiasedLayout } from '../../../src/render/raster/antialiased-layout.js';
import { tryRasterizeToPalette } from '../../../src/render/raster/palette-rasterizer.js';
import { rasterizeLayers } from '../../../src/render/raster/rasterizer.js';
import { composeRasterLayers } from '../../../src/render/raster/wall-tiles.js';

type MazeOptions = Partial<Parameters<typeof generate>[0]>;

function createScene(mazeOptions: MazeOptions, renderOptions: Partial<WriteOptionValues>) {
  const maze = generate({ width: 16, height: 13, seed: 1, ...mazeOptions });
  const input = createFullWriterInput(maze, { ...markMaze(maze, { solution: true }), ...renderOptions });
  const layout = createAntialiasedLayout(input);
  const rasterize = (layers = composeLayers(input, getStrokeSizes(layout))): Uint8Array =>
    Buffer.concat(
      Array.from(rasterizeLayers(layers, input.grid, layout, input.renderOptions.background), (line) => line.slice()),
    );
  return { input, layout, rasterize };
}

function getMaxDifference(actual: ArrayLike<number>, expected: Uint8Array): number {
  expect(actual).toHaveLength(expected.length);
  return expected.reduce((maxDifference, byte, index) => Math.max(maxDifference, Math.abs(byte - actual[index])), 0);
}

describe.each(['walls', 'rounded', 'tubes'] as const)('composeRasterLayers in the %s style', (style) => {
  test.each<[string, MazeOptions, Partial<WriteOptionValues>]>([
    ['a rectangle', {}, {}],
    ['a mask', { mask: 'heart' }, {}],
    ['loops', { braid: 1 }, {}],
    ['a single column', { width: 1, height: 100 }, {}],
    ['no margin', {}, { margin: 0 }],
    ['a closed border', {}, { closed: true }],
    ['an explicit passage', {}, { passage: 16, wall: 2 }],
  ])('copies wall tiles that match the traced walls, with %s', (_description, mazeOptions, renderOptions) => {
    const { input, layout, rasterize } = createScene(mazeOptions, { style, ...renderOptions });
    const layers = composeRasterLayers(input, layout);
    expect(layers.filter(({ renderCoverage }) => renderCoverage)).toHaveLength(1);
    expect(getMaxDifference(rasterize(layers), rasterize())).toBeLessThanOrEqual(8);
  });
});

test.each<[string, MazeOptions, Partial<WriteOptionValues>]>([
  ['a fractional pitch', {}, { passage: 7 }],
  ['tubes that reach into adjacent cells', {}, { passage: 6, wall: 12 }],
  ['a weave', { weave: 1 }, {}],
  ['the hex grid', { grid: 'hex' }, {}],
])('composeRasterLayers traces the walls with %s', (_description, mazeOptions, renderOptions) => {
  const { input, layout } = createScene(mazeOptions, { style: 'tubes', ...renderOptions });
  expect(composeRasterLayers(input, layout).some(({ renderCoverage }) => renderCoverage)).toBe(false);
});

describe('tryRasterizeToPalette', () => {
  function rasterizeToPalette({ input, layout }: ReturnType<typeof createScene>) {
    return tryRasterizeToPalette(composeLayers(input, getStrokeSizes(layout)), layout, input.renderOptions);
  }

  test.each<Partial<WriteOptionValues>>([
    { style: 'rounded' },
    { style: 'tubes' },
    { style: 'rounded', background: 'navy', wallColor: 'yellow' },
  ])('matches the RGBA image with %o', (renderOptions) => {
    const scene = createScene({ width: 6, height: 5 }, renderOptions);
    const { palette = [], lines = [] } = rasterizeToPalette(scene) ?? {};
    const pixels = Array.from(lines, (line) => [...line].flatMap((index) => palette[index])).flat();
    expect(palette.length).toBeLessThanOrEqual(256);
    expect(getMaxDifference(pixels, scene.rasterize())).toBeLessThanOrEqual(8);
  });

  test('has a transparent entry for a transparent background, and opaque walls', () => {
    const { palette } = rasterizeToPalette(createScene({}, { style: 'tubes', background: 'transparent' })) ?? {};
    expect(palette?.[0][3]).toBe(0);
    expect(palette).toContainEqual([0, 0, 0, 255]);
  });

  test('returns undefined for a floor, and for more than four colors', () => {
    expect(rasterizeToPalette(createScene({}, { style: 'rounded', heat: true }))).toBeUndefined();
    expect(rasterizeToPalette(createScene({ keys: 2 }, { style: 'rounded' }))).toBeUndefined();
  });
});
