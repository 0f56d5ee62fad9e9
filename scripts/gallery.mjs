// Regenerates the images in docs/images.

import { readFileSync, writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { algorithms, difficulties, generate, outlines, suggestEndpoints, toSvg } from 'mazewright';
import {
  BookLayout,
  planBook,
  prepareBook,
  previewBook,
  readPhoto,
  streamMaze,
  textMask,
  toBytes,
} from 'mazewright/formats';
import sharp from 'sharp';

const TILE_SIZE = 240;
const LABEL_HEIGHT = 26;

/** Returns an SVG that arranges the labelled images of `svgByLabel` in a grid of `columnCount` columns. */
function buildContactSheet(columnCount, svgByLabel) {
  const tiles = Object.entries(svgByLabel).map(([label, svg], index) => {
    const [x, y] = [(index % columnCount) * TILE_SIZE, Math.floor(index / columnCount) * (TILE_SIZE + LABEL_HEIGHT)];
    const positionedSvg = svg.replace(
      / width="[^"]*" height="[^"]*"/,
      ` x="${x}" y="${y}" width="${TILE_SIZE}" height="${TILE_SIZE}"`,
    );
    return `${positionedSvg}<text x="${x + TILE_SIZE / 2}" y="${y + TILE_SIZE + 12}">${label}</text>\n`;
  });
  const size = `width="${columnCount * TILE_SIZE}" height="${Math.ceil(tiles.length / columnCount) * (TILE_SIZE + LABEL_HEIGHT)}"`;
  const style = 'font-family="sans-serif" font-size="15" text-anchor="middle"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${style}>\n<rect ${size} fill="#fff"/>\n${tiles.join('')}</svg>\n`;
}

function writeSvgSheet(name, columnCount, svgByLabel) {
  writeFileSync(new URL(`../docs/images/${name}.svg`, import.meta.url), buildContactSheet(columnCount, svgByLabel));
}

/** Writes a contact sheet as PNG. For curved styles, that is much smaller than SVG. */
async function writePngSheet(name, columnCount, svgByLabel, density = 120) {
  const sheet = sharp(Buffer.from(buildContactSheet(columnCount, svgByLabel)), { density }).png({
    colors: 64,
    dither: 0,
  });
  writeFileSync(new URL(`../docs/images/${name}.png`, import.meta.url), await sheet.toBuffer());
}

const seed = 'gallery';
const squareMaze = generate({ width: 14, seed });
const circleMaze = generate({ grid: 'circle', width: 8, seed });

writeSvgSheet('grids', 6, {
  square: toSvg(squareMaze, suggestEndpoints(squareMaze)),
  hex: toSvg(generate({ grid: 'hex', width: 12, height: 14, seed }), { solution: true }),
  triangle: toSvg(generate({ grid: 'triangle', width: 18, height: 11, seed }), { solution: true }),
  circle: toSvg(circleMaze, { ...suggestEndpoints(circleMaze, 'center'), heat: true }),
  octagon: toSvg(generate({ grid: 'octagon', width: 11, seed }), { solution: true }),
  organic: toSvg(generate({ grid: 'organic', width: 12, seed }), { solution: true }),
});

const renderStyledMaze = (options, renderOptions) =>
  toSvg(generate({ width: 11, seed, ...options }), { solution: true, ...renderOptions });
const floorColor = 'moccasin';
await writePngSheet('styles', 3, {
  rounded: renderStyledMaze({ grid: 'hex', height: 13 }, { style: 'rounded' }),
  tubes: renderStyledMaze({ algorithm: 'backtracker' }, { style: 'tubes', floorColor }),
  'tubes on triangles': renderStyledMaze({ grid: 'triangle', width: 17, height: 10 }, { style: 'tubes', heat: true }),
  '--weave 0.7': renderStyledMaze({ weave: 0.7, difficulty: 'hard' }, { style: 'tubes', floorColor }),
  '--weave 0.4': renderStyledMaze({ weave: 0.4, algorithm: 'backtracker' }, { floorColor: 'lightcyan' }),
  '--unicursal': renderStyledMaze({ grid: 'circle', width: 7, unicursal: true }, { style: 'rounded', floorColor }),
});

const algorithmImages = Object.keys(algorithms).map((algorithm) => [
  algorithm,
  toSvg(generate({ algorithm, width: 20, seed })),
]);
writeSvgSheet('algorithms', 5, Object.fromEntries(algorithmImages));

const sizeByOutline = {
  disc: { grid: 'hex', width: 22, height: 25 },
  star: { grid: 'hex', width: 26, height: 29 },
  hexagon: { grid: 'triangle', width: 31, height: 16 },
};
const outlineImages = Object.keys(outlines).map((mask) => {
  const maze = generate({ mask, seed, width: 25, ...sizeByOutline[mask] });
  return [mask, toSvg(maze, suggestEndpoints(maze))];
});
writeSvgSheet('masks', 5, Object.fromEntries(outlineImages));

const renderTextMaze = async (text, width, height, renderOptions) => {
  const size = { grid: 'organic', width, height };
  const maze = generate({ ...size, mask: await textMask(text, size), algorithm: 'backtracker', seed });
  return toSvg(maze, { ...suggestEndpoints(maze), floorColor: '#fdf3d8', margin: 8, ...renderOptions });
};
await writePngSheet('organic', 5, {
  elephant: await renderTextMaze('🐘', 15, 15),
  dinosaur: await renderTextMaze('🦕', 16, 16, { solution: true }),
  butterfly: await renderTextMaze('🦋', 18, 18, { style: 'rounded' }),
  apple: await renderTextMaze('🍎', 13, 13, { style: 'rounded' }),
  Jill: await renderTextMaze('Jill', 26, 16),
});

const SHOWCASE_OPTIONS = {
  'a shape from an emoji': {
    grid: 'organic',
    maskText: '🦕',
    width: 15,
    style: 'rounded',
    floorColor: '#d5eec4',
    icons: '🥚,🌿',
  },
  'a name': { grid: 'organic', maskText: 'Mia', width: 28, height: 13, style: 'rounded' },
  bridges: { width: 9, weave: 0.7, algorithm: 'puzzle', style: 'tubes', icons: '🐭,🧀' },
  'a hidden picture': { width: 24, reveal: 'heart', solution: true, solutionColor: '#e0245e' },
  'a word to spell': { spell: 'RABBIT', width: 7, height: 7 },
  'a labyrinth': { grid: 'circle', width: 7, unicursal: true, style: 'rounded', floorColor: 'lightcyan' },
  'a level with keys': { width: 12, rooms: 3, keys: 2, solution: true },
  'two floors': { width: 5, height: 10, floors: 2, solution: true },
};
const showcaseImages = Object.entries(SHOWCASE_OPTIONS).map(async ([label, options]) => [
  label,
  await text(streamMaze('svg', { ...options, seed })),
]);
await writePngSheet('showcase', 4, Object.fromEntries(await Promise.all(showcaseImages)));

const renderSolvedMaze = (options) => toSvg(generate({ ...options, seed }), { solution: true });
writeSvgSheet('puzzles', 5, {
  ...Object.fromEntries(difficulties.map((difficulty) => [difficulty, renderSolvedMaze({ difficulty, width: 22 })])),
  '--reveal heart': renderSolvedMaze({ reveal: 'heart', width: 30 }),
});

writeSvgSheet('surfaces', 3, {
  '--wrap x': renderSolvedMaze({ width: 12, wrap: 'x' }),
  '--wrap both': renderStyledMaze({ grid: 'hex', width: 10, height: 12, wrap: 'both' }, { style: 'rounded' }),
  '--floors 2': renderSolvedMaze({ width: 6, height: 11, floors: 2 }),
});

writeSvgSheet('levels', 4, {
  '--rooms 4': renderSolvedMaze({ width: 16, rooms: 4 }),
  '--rooms 4 --keys 2': renderSolvedMaze({ width: 16, rooms: 4, keys: 2 }),
  'the same, with --prune 1': renderSolvedMaze({ width: 16, rooms: 4, keys: 2, prune: 1 }),
  '--grid hex --keys 3': renderSolvedMaze({ grid: 'hex', width: 11, height: 13, keys: 3 }),
});

const braidedMaze = generate({ width: 30, height: 14, seed, braid: 0.4 });
const searchGif = await toBytes('gif', braidedMaze, { solver: 'astar', start: [0, 0], finish: [29, 13], passage: 18 });
writeFileSync(new URL('../docs/images/search.gif', import.meta.url), searchGif);

/** Writes a contact sheet with one row, from the `streamMaze` options of each label. */
async function writeStreamedSheet(name, optionsByLabel, density) {
  const entries = Object.entries(optionsByLabel).map(async ([label, options]) => [
    label,
    await text(streamMaze('svg', { ...options, seed })),
  ]);
  await writePngSheet(name, entries.length, Object.fromEntries(await Promise.all(entries)), density);
}

await writeStreamedSheet('names', {
  '--mask-text Mia': { maskText: 'Mia', grid: 'organic' },
  'an emoji, with icons': { maskText: '🦕', grid: 'organic', icons: '🥚,🌿' },
  'a sentence': { maskText: 'Well done Ali' },
  '--icons': { width: 8, style: 'rounded', icons: '🐭,🧀' },
});

const portrait = await readPhoto(
  readFileSync(new URL('../web/src/features/artwork/eileen-collins.jpg', import.meta.url)),
);
const illustrationOptions = { width: 17, height: 17, difficulty: 'medium', endpoints: true };
await writeStreamedSheet(
  'images',
  {
    '--illustration': { illustration: '🐸', ...illustrationOptions },
    '--solution': { illustration: '🦊', solution: true, ...illustrationOptions },
    '--black-and-white': { illustration: '🦉', blackAndWhite: true, ...illustrationOptions },
    '--photo': { photo: portrait, width: 80, height: 80 },
  },
  200,
);

const book = planBook(
  await prepareBook({ age: 5, theme: 'animals', paper: 'letter', printOnDemand: true, stock: 'color', seed }),
);
const layout = new BookLayout(book.settings, book.settings.answersPerPage);
const findPageByCaption = (keyword) =>
  layout.getPuzzlePageNumber(book.puzzles.findIndex(({ scene }) => scene.caption.includes(keyword)));
const renderPageLayer = async (page, left, top, height) => {
  const { svg } = await previewBook(book, page);
  return { input: await sharp(Buffer.from(svg), { density: 144 }).resize({ height }).png().toBuffer(), left, top };
};
const pageLayers = ['elephant', 'lion', 'fox', 'penguin'].map((animal, index) =>
  renderPageLayer(findPageByCaption(animal), 1168 + 288 * (index % 2), 16 + 368 * (index >> 1), 352),
);
const bookImage = sharp({ create: { width: 1744, height: 752, channels: 3, background: '#dfe3e8' } });
bookImage.composite(await Promise.all([renderPageLayer('cover', 24, 16, 720), ...pageLayers]));
writeFileSync(
  new URL('../docs/images/animal-book.png', import.meta.url),
  await bookImage.png({ palette: true }).toBuffer(),
);
