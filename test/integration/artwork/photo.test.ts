import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { UnionFind } from '../../../src/core/structures/union-find.js';
import { findSideToward } from '../../../src/core/topology.js';
import { getPhotoSize, readPhoto, toBytes } from '../../../src/formats/node.js';
import { createWriterInput } from '../../../src/formats/writer-input.js';
import * as library from '../../../src/index.js';
import { composeLayers } from '../../../src/render/compose.js';
import { PHOTO_DOOR_WIDTH } from '../../../src/render/photo/proportions.js';
import { smoothWalls } from '../../../src/render/photo/smooth-walls.js';
import { buildWallNetwork } from '../../../src/render/photo/wall-network.js';
import { FlattenedPath } from '../../../src/render/raster/flattened-path.js';
import { createVisibleCells } from '../../../src/render/visible-cells.js';
import { type Bitmap, readPng } from '../../support/bitmaps.js';
import { PROJECT_ROOT } from '../../support/command.js';
import { labelComponents } from '../../support/connected-components.js';
import { countDiscRegions } from '../../support/disc-clearance.js';
import { expectMazeInvariants } from '../../support/maze-invariants.js';
import { hasPdfReaders, readPdf } from '../../support/pdfs.js';

const { createMaze, createPhotoGrid, fromJson, gridOf, markMaze, toJson, wilson } = library;

const readFixture = (name: string) => readFileSync(join(PROJECT_ROOT, 'test/fixtures/photos', name));
const portrait = await readPhoto(readFixture('portrait.jpg'));

/** Returns an image whose pixels have the luma `getLuma(x, y)` and the given `alpha`. */
function createImage(width: number, height: number, getLuma: (x: number, y: number) => number, alpha = 255) {
  const data = Uint8Array.from({ length: 4 * width * height }, (_, offset) =>
    offset % 4 === 3 ? alpha : getLuma((offset >> 2) % width, Math.floor(offset / 4 / width)),
  );
  return { width, height, data };
}

const mostlyBlack = createImage(90, 90, (x, y) => (Math.hypot(x - 30, y - 40) < 12 ? 255 : 0));
const generatePhotoMaze = (pixels, width: number, algorithm = wilson) =>
  createMaze({ grid: createPhotoGrid(pixels, width), algorithm, seed: 1 });

/** Returns `bitmap` in pure black and white. */
const threshold = (bitmap: Bitmap): Bitmap => ({
  ...bitmap,
  at: (x, y) => (bitmap.at(x, y) < '#80' ? '#000000' : '#ffffff'),
});

/** Returns a copy of `maze` with every 16th passage closed, and the components that its cells then form. */
function splitMaze(maze: library.Maze) {
  const [grid, cells, components] = [gridOf(maze), maze.cells.slice(), new UnionFind(maze.cells.length)];
  for (let cell = 0, passageCount = 0; cell < cells.length; cell++) {
    for (const side of grid.sides(cell)) {
      const neighbour = grid.neighbour(cell, side);
      if (neighbour < cell || !((cells[cell] >> side) & 1)) continue;
      if (++passageCount % 16 > 0) components.unite(cell, neighbour);
      else {
        cells[cell] &= ~(1 << side);
        cells[neighbour] &= ~(1 << findSideToward(grid, neighbour, cell));
      }
    }
  }
  return { maze: { ...maze, cells }, roots: Array.from(cells, (_, cell) => components.find(cell)) };
}

describe.each([
  ['a portrait', portrait],
  ['a mostly black image', mostlyBlack],
])('the rendered maze of %s', (_, pixels) => {
  const perfectMaze = generatePhotoMaze(pixels, 32);
  const [passage, wall, margin] = [14, 1, 8];
  const render = async (maze) =>
    threshold(readPng(await toBytes('png', maze, { passage, wall, margin, endpoints: false })));

  test('is one connected wall, so it has no loop', async () => {
    expect(labelComponents(await render(perfectMaze)).blackCount).toBe(1);
  });

  test('connects exactly the cells that the data connects, for a flood fill and for a disc of `passage`', async () => {
    const { maze, roots } = splitMaze(perfectMaze);
    const bitmap = await render(maze);
    const { mesh } = maze.grid;
    const { centers } = smoothWalls(mesh, buildWallNetwork(mesh, maze.cells, undefined), mesh.artwork.tones);
    const toPixel = (coordinate: number) => margin + wall / 2 + (coordinate * (passage + wall)) / PHOTO_DOOR_WIDTH;
    const regions = labelComponents(bitmap);
    const labels = roots.map((_, cell) => regions.at(toPixel(centers[2 * cell]), toPixel(centers[2 * cell + 1])));
    const componentCount = new Set(roots).size;
    expect(componentCount).toBeGreaterThan(40);
    expect(new Set(labels).size).toBe(componentCount);
    expect(new Set(labels.map((label, cell) => `${label} ${roots[cell]}`)).size).toBe(componentCount);
    // The door is `passage + wall` pixels wide, and thresholding can add a pixel to the wall on each side.
    expect(countDiscRegions(bitmap, passage + wall - 2)).toBe(componentCount);
    expect(countDiscRegions(bitmap, 1.4 * passage)).not.toBe(componentCount);
  });
});

test.each(['portrait.jpg', 'cat.jpg'])('the A4 maze of %s correlates with it at 0.95 or more', async (name) => {
  const pixels = await readPhoto(readFixture(name));
  const maze = generatePhotoMaze(pixels, getPhotoSize(pixels).width);
  const sampleDeviations = async (image: Uint8Array) => {
    const samples = [...(await sharp(image).greyscale().resize(48, 48, { fit: 'fill' }).raw().toBuffer())];
    const mean = samples.reduce((a, b) => a + b) / samples.length;
    return samples.map((sample) => sample - mean);
  };
  const source = await sampleDeviations(readFixture(name));
  const rendered = await sampleDeviations(await toBytes('png', maze, { passage: 3, margin: 0, endpoints: false }));
  const dot = (a: number[], b: number[]) => a.reduce((sum, value, index) => sum + value * b[index], 0);
  expect(dot(source, rendered) / Math.sqrt(dot(source, source) * dot(rendered, rendered))).toBeGreaterThanOrEqual(0.95);
});

describe('createPhotoGrid', () => {
  const grid = createPhotoGrid(portrait, 44);
  const generalAlgorithms = Object.values(library).filter((value) => Object(value).description?.needs === 'neighbours');

  test.each(generalAlgorithms.map((algorithm) => [algorithm.name, algorithm]))(
    '%s gives a perfect maze whose default solution crosses the subject',
    (_, algorithm) => {
      const maze = createMaze({ grid, algorithm, seed: 3 });
      expectMazeInvariants(maze, { grid: 'organic' });
      const [x, y] = maze.grid.mesh.artwork.subject.map((coordinate) => coordinate / 1000);
      const distances = Array.from(markMaze(maze, { solution: true }).solution, (cell) =>
        Math.hypot(grid.center(cell)[0] - x, grid.center(cell)[1] - y),
      );
      expect(Math.min(...distances)).toBeLessThan(0.1 * 44);
    },
  );

  test('has gates only at the ends of the longer axis', () => {
    const depths = grid.getBorderCells().map((cell) => grid.center(cell)[1]);
    expect(depths.length).toBeGreaterThan(44);
    expect(depths.filter((depth) => depth > 1.5 && depth < grid.extent[1] - 1.5)).toEqual([]);
  });

  test('finds the subject of a portrait in its face', () => {
    const [x, y] = grid.size.mesh.artwork.subject.map((coordinate, axis) => coordinate / 1000 / grid.extent[axis]);
    expect(Math.hypot(x - 0.5, y - 0.4)).toBeLessThan(0.2);
  });

  test.each([0, 1])('passages follow stripes that vary along axis %i', (axis) => {
    const maze = generatePhotoMaze(
      createImage(160, 160, (...point) => 128 + 120 * Math.sin(point[axis] / 8)),
      40,
    );
    const stripedGrid = gridOf(maze);
    const lengths = [0, 0];
    for (const [cell, openSides] of maze.cells.entries()) {
      for (const side of stripedGrid.sides(cell).filter((side) => (openSides >> side) & 1)) {
        const end = stripedGrid.center(stripedGrid.neighbour(cell, side));
        for (const index of [0, 1]) lengths[index] += Math.abs(end[index] - stripedGrid.center(cell)[index]);
      }
    }
    expect(lengths[1 - axis]).toBeGreaterThan(3 * lengths[axis]);
  });

  test('gives a dark area more cells than a white one', () => {
    const halves = createPhotoGrid(
      createImage(300, 100, (x) => (x < 150 ? 0 : 255)),
      120,
    );
    const xs = Array.from({ length: halves.cellCount }, (_, cell) => halves.center(cell)[0]);
    expect(xs.filter((x) => x < 40).length).toBeGreaterThan(1.2 * xs.filter((x) => x > 80).length);
  });

  test('fits the photograph into `width` and `height`', () => {
    expect(createPhotoGrid(portrait, 100, 29).size).toMatchObject({ width: 23, height: 29 });
  });

  test('treats transparent pixels as white', () => {
    const data = mostlyBlack.data.map((value, offset) => (offset % 4 < 3 ? 0 : value - mostlyBlack.data[offset - 1]));
    expect(createPhotoGrid({ ...mostlyBlack, data }, 20).size).toEqual(createPhotoGrid(mostlyBlack, 20).size);
  });

  test.each([
    ['a blank image', createImage(50, 50, () => 90), 30, /photo must not be blank/],
    ['a transparent image', createImage(50, 50, (x) => 5 * x, 0), 30, /photo must not be blank/],
    ['a tiny image', createImage(8, 8, (x) => 30 * x), 30, /at least 16 pixels on each side, got 8x8/],
    ['a strip', createImage(200, 20, (x) => x), 300, /aspect ratio of at most 6:1, got 200x20/],
    ['too few cells', portrait, 10, /size must be at least 16x21 for this photo, got 10x13/],
    ['too many cells', portrait, 1000, /exceeds the limit of 524288 cells/],
    ['a fractional width', portrait, 20.5, /width/],
    ['truncated data', { ...portrait, data: new Uint8Array(4) }, 30, /pixels/],
  ])('rejects %s', (_, pixels, width, message) => expect(() => createPhotoGrid(pixels, width)).toThrow(message));
});

describe('readPhoto', () => {
  test('accepts the maximum aspect ratio after downscaling', async () => {
    const panorama = await sharp(readFixture('portrait.jpg')).resize(2400, 400).toBuffer();
    expect(await readPhoto(panorama)).toMatchObject({ width: 2048, height: 341 });
  });

  test('applies the EXIF orientation', async () => {
    const rotated = await sharp(readFixture('portrait.jpg'))
      .rotate(270)
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    expect(await readPhoto(rotated)).toMatchObject({ width: portrait.width, height: portrait.height });
  });

  test('downscales a large image', async () => {
    const { width, height } = await readPhoto(await sharp(readFixture('cat.jpg')).resize(4500, 3000).jpeg().toBuffer());
    expect([width, height]).toEqual([2048, 1365]);
  });

  test('rejects a file that is not an image', () =>
    expect(readPhoto(new Uint8Array([0, 1, 2, 255]))).rejects.toThrow(/image/));
});

describe('the output of a photo maze', () => {
  const maze = generatePhotoMaze(portrait, 30);

  test('json has version 3, and draws the same image again', async () => {
    const json = toJson(maze);
    expect(JSON.parse(json).version).toBe(3);
    const options = { solution: true };
    expect(await toBytes('svg', fromJson(json), options)).toEqual(await toBytes('svg', maze, options));
  });

  test.each([
    [{ tones: [1] }, /tones must be an array with one entry for each/],
    [{ tones: maze.grid.mesh.artwork.tones.map(() => 100) }, /tones\[0\] must be an integer from 0 to 99, got 100/],
    [{ subject: [1, 1e9] }, /subject must be two integers/],
    [{ subject: null }, /subject must be two integers/],
  ])('json with invalid artwork is rejected (%#)', (fields, message) => {
    const file = JSON.parse(toJson(maze));
    Object.assign(file.grid.mesh.artwork, fields);
    expect(() => fromJson(JSON.stringify(file))).toThrow(message);
  });

  test('`visibleCells` draws the same walls as the whole maze, or a part of them', () => {
    const input = createWriterInput(maze, { endpoints: false });
    const countSegments = (cells?: number[]) => {
      const path = new FlattenedPath();
      const visibleCells = cells && createVisibleCells(new Set(cells), undefined);
      for (const { parts } of composeLayers({ ...input, visibleCells }, { wall: 0.1, route: 0.1 }))
        for (const { trace } of parts) trace(path);
      return path.count;
    };
    expect(countSegments([...maze.cells.keys()])).toBe(countSegments());
    expect(countSegments([100])).toBeGreaterThan(0);
    expect(countSegments([100])).toBeLessThan(16);
  });
});

describe('getPhotoSize', () => {
  test('grows with the paper, and shrinks with `passage`', () => {
    const widths = ['a5', 'a4', 'a3', 'a2', 'a1'].map((paper) => getPhotoSize(portrait, { paper }).width);
    for (const [index, width] of widths.slice(1).entries()) expect(width).toBeGreaterThan(1.35 * widths[index]);
    expect(getPhotoSize(portrait).passage).toBeCloseTo(0.6);
    expect(getPhotoSize(portrait, { passage: '1.2mm' }).width).toBeLessThanOrEqual(widths[1] / 2);
  });

  test('rejects a margin that leaves no space', () => {
    expect(() => getPhotoSize(portrait, { margin: '5in' })).toThrow(/margin 5in leaves too little space/);
  });
});

describe.skipIf(!hasPdfReaders)('pdf', () => {
  const paper = '3.5x4.5in';
  const { width } = getPhotoSize(mostlyBlack, { paper });

  test('a disc of 0.6 mm passes every door at the default size', async () => {
    const maze = generatePhotoMaze(mostlyBlack, width);
    const dpi = 600;
    const page = readPdf(await toBytes('pdf', maze, { paper, endpoints: false })).renderPage(1, dpi);
    expect(countDiscRegions(page, (0.6 * dpi) / 25.4 - 2)).toBe(1);
  });

  test('a maze whose doors would be narrower than 0.5 mm is rejected', async () => {
    await expect(toBytes('pdf', generatePhotoMaze(mostlyBlack, 2 * width), { paper })).rejects.toThrow(
      /too many cells/,
    );
  });

  test.each([
    ['a2', [1190.55, 1683.78], 2],
    ['a1', [1683.78, 2383.94], 2.83],
    ['legal', [612, 1008], 1],
  ])('%s paper has the size %j, and a title %f times that of A4', async (paper, size, scale) => {
    const printTitle = async (paper: string) => {
      const pdf = readPdf(await toBytes('pdf', library.generate({ width: 5, seed: 1 }), { paper, title: 'Big maze' }));
      const [first, second] = pdf.listWords(1);
      return { size: pdf.size, wordDistance: second.x - first.x };
    };
    const [sheet, a4Sheet] = [await printTitle(paper), await printTitle('a4')];
    expect(sheet.size).toEqual(size);
    expect(sheet.wordDistance / a4Sheet.wordDistance).toBeCloseTo(scale, 1);
  });
});
