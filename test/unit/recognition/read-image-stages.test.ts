import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { readMaze, solveReading } from '../../../src/formats/node.js';
import { generate, toSvg } from '../../../src/index.js';
import { ConnectedRegions } from '../../../src/recognition/connected-regions.js';
import { FLOOR, WALL } from '../../../src/recognition/floor-map.js';
import { findAnnotations } from '../../../src/recognition/image/annotations.js';
import { getArrowDirection } from '../../../src/recognition/image/arrows.js';
import { detectMaze } from '../../../src/recognition/image/detect-maze.js';
import { computeDistanceTransform } from '../../../src/recognition/image/distance-transform.js';
import { findMazeCandidates } from '../../../src/recognition/image/maze-candidates.js';
import { searchPixels } from '../../../src/recognition/image/pixel-search.js';
import { collectPolarityVotes } from '../../../src/recognition/image/polarity-votes.js';
import { HUE_CLASSES, segmentImage } from '../../../src/recognition/image/segmentation.js';

const maze = generate({ width: 8, seed: 1 });
const HIDDEN_MARKERS = { startColor: 'transparent', finishColor: 'transparent' };

/**
 * Returns the centre pixel of `cell` at the default sizes of `renderMazeImage`, which give an image 282 pixels wide.
 */
const getCenter = (cell) => [71 + 20 * (cell % 8), 71 + 20 * Math.floor(cell / 8)];
const drawDisc = (cell, color) =>
  `<circle cx="${getCenter(cell)[0]}" cy="${getCenter(cell)[1]}" r="6" fill="${color}"/>`;

function renderMazeImage(options = {}, overlay = '') {
  const svg = toSvg(maze, { passage: 18, wall: 2, margin: 60, ...options });
  return sharp(Buffer.from(svg.replace('</svg>', `${overlay}</svg>`)));
}

async function toPixels(image) {
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

async function findImageAnnotations(image) {
  const segmentation = segmentImage(await toPixels(image), false);
  const foregroundRegions = new ConnectedRegions(segmentation.map.floor, segmentation.map.width, FLOOR, true);
  return findAnnotations(segmentation, foregroundRegions, findMazeCandidates(segmentation.map, foregroundRegions)[0]);
}

test('computeDistanceTransform adds 5 for each orthogonal step and 7 for each diagonal step', () => {
  const values = new Uint8Array(49).fill(1).fill(0, 24, 25);
  expect([24, 25, 26, 32, 33, 40].map((index) => computeDistanceTransform(values, 7, 0)[index])).toEqual([
    0, 5, 10, 7, 12, 14,
  ]);
});

describe('collectPolarityVotes', () => {
  const markers = drawDisc(9, 'red') + drawDisc(50, 'lime');

  test.each([
    [{}, markers, { background: 1, markers: 1, lineWidth: 1 }],
    [{ wallColor: 'white', background: 'black' }, markers, { background: -1, markers: -1, lineWidth: -1 }],
    [{ passage: 9, wall: 9 }, '', { background: 1, markers: 0, lineWidth: 0 }],
    [{ passage: 9, wall: 9, margin: 0 }, '', { background: 0, markers: 0, lineWidth: 0 }],
    [{ passage: 9, wall: 9, margin: 0, background: 'gold' }, '', { background: 0, markers: 0, lineWidth: 0 }],
  ])('votes on a maze drawn with %j', async (options, overlay, expected) => {
    expect(collectPolarityVotes(await toPixels(renderMazeImage(options, overlay)))).toEqual(expected);
  });
});

test('segmentImage separates wall, floor and annotation, also under a shadow', async () => {
  const shadow = '<linearGradient id="g"><stop stop-opacity="0"/><stop offset="1" stop-opacity=".6"/></linearGradient>';
  for (const overlay of ['', `${shadow}<rect width="282" height="282" fill="url(#g)"/>`]) {
    const { map, hues } = segmentImage(await toPixels(renderMazeImage({}, drawDisc(7, 'red') + overlay)), false);
    const toIndex = ([x, y]) => y * map.width + x;
    expect([[221, 71], getCenter(63), getCenter(7)].map((point) => map.floor[toIndex(point)])).toEqual([
      WALL,
      FLOOR,
      FLOOR,
    ]);
    expect([getCenter(7), getCenter(63)].map((point) => hues[toIndex(point)])).toEqual([HUE_CLASSES.red, 0]);
  }
});

describe('findAnnotations', () => {
  test('finds markers in a JPEG, and none in its colour noise', async () => {
    const renderJpeg = async (overlay) =>
      sharp(await renderMazeImage({ wallColor: 'navy', background: 'gold' }, overlay).jpeg({ quality: 35 }).toBuffer());
    const listHues = async (overlay) =>
      (await findImageAnnotations(await renderJpeg(overlay))).shapes.map(({ hue }) => hue).filter(Boolean);
    expect(await listHues('')).toEqual([]);
    expect(await listHues(drawDisc(9, 'red'))).toEqual([HUE_CLASSES.red]);
  });

  test('classifies many dots of one hue as a route', async () => {
    const { shapes, hasRoute } = await findImageAnnotations(
      renderMazeImage({}, [0, 2, 4, 6, 16].map((cell) => drawDisc(cell, 'blue')).join('')),
    );
    expect([shapes, hasRoute]).toEqual([[], true]);
  });
});

test.each([
  ['M100 10v36m-8 -10l8 10l8 -10', 1],
  ['M100 46v-36m-8 10l8 -10l8 10', -1],
  ['M100 46v-36m-10 0h20', 0],
])('getArrowDirection of %s toward a point below it is %i', async (path, expected) => {
  const { shapes } = await findImageAnnotations(
    renderMazeImage({}, `<path d="${path}" fill="none" stroke="black" stroke-width="2"/>`),
  );
  expect(getArrowDirection(shapes[0], [100, 61], false)).toBe(expected);
});

test('detectMaze finds cells in an upright or a rotated maze, and only an outline in a rounded hex maze', async () => {
  for (const angle of [0, 10]) {
    const image = renderMazeImage({ start: 0, finish: 63, ...HIDDEN_MARKERS }).rotate(angle, { background: 'white' });
    const geometry = detectMaze(await toPixels(image), false, false);
    expect([geometry.maze.cells, geometry.gaps.map(({ cell }) => cell)]).toEqual([maze.cells, [0, 63]]);
  }
  const hexImage = sharp(Buffer.from(toSvg(generate({ grid: 'hex', width: 8, seed: 1 }))));
  expect(detectMaze(await toPixels(hexImage), false, false)).toMatchObject({ hasCells: false, gaps: [] });
});

describe('verification', () => {
  const readRenderedMaze = async (options, overlay, readOptions) =>
    readMaze(await renderMazeImage(options, overlay).png().toBuffer(), {}, readOptions);
  const gapOptions = { start: 0, finish: 63, ...HIDDEN_MARKERS };

  test('reports the wall colour and the source of each endpoint', async () => {
    const { assumptions } = solveReading(
      await readRenderedMaze({ ...gapOptions, wallColor: '#203040' }, drawDisc(0, 'lime')),
    );
    expect(assumptions).toEqual({ walls: 'dark', wallColor: '#203040', start: 'marker', finish: 'gap' });
  });

  test.each([
    ['a marker that is at neither gap', drawDisc(28, 'red')],
    ['two markers that are at neither gap', drawDisc(28, 'red') + drawDisc(41, 'lime')],
  ])('rejects %s', async (_, overlay) => {
    const parsedMaze = await readRenderedMaze(gapOptions, overlay);
    expect(parsedMaze.squares.unexplained).toContainEqual({ kind: 'gap', position: expect.anything() });
    expect(() => solveReading(parsedMaze)).toThrow(/other possible endpoints \(gap at \d+,\d+.*pass start and finish/);
  });

  test('the walls option overrides the votes', async () => {
    expect((await readRenderedMaze(gapOptions, '', { walls: 'light' })).assumptions).toMatchObject({
      walls: 'light',
      wallColor: '#ffffff',
    });
  });
});

describe('searchPixels', () => {
  test('does not leave the maze to pass a blocked passage', async () => {
    const barrier = '<path d="M61 141H221" stroke="black" stroke-width="2"/>';
    const pixels = await toPixels(renderMazeImage({ start: 0, finish: 63, ...HIDDEN_MARKERS }, barrier));
    expect(() => searchPixels(pixels, false, [getCenter(0), getCenter(63)], 1)).toThrow(
      expect.objectContaining({ code: 'no-route' }),
    );
  });

  test('reports an endpoint that is outside the maze', async () => {
    const pixels = await toPixels(renderMazeImage());
    expect(() => searchPixels(pixels, false, [getCenter(0), [5, 5]], 1)).toThrow('finish (5,5) is outside the maze');
  });
});
