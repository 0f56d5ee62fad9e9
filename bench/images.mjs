// Measures `generateImageMaze` with a designed puzzle, for images that are already loaded.

import { readFileSync } from 'node:fs';
import { emojiIllustration, generateImageMaze, readPhoto } from 'mazewright/formats';
import { computeMedian, formatMeasurement, printTableHeader, printTableRow } from './report.mjs';

const EMOJI = ['🦁', '🦉', '🐸', '🐻', '🐳', '🐘', '🐼', '🐱', '🎃', '🐷'];
const RUN_COUNT = 3;

const loadIllustrations = () => Promise.all(EMOJI.map((emoji) => emojiIllustration(emoji)));
const loadPhoto = async (name) => [
  await readPhoto(readFileSync(new URL(`../test/fixtures/photos/${name}`, import.meta.url))),
];

/** Each case is its name, the option that takes the image, a function that loads the images, and the size. */
const CASES = [
  ...[7, 10, 21, 32].map((size) => [`illustration ${size}x${size}`, 'illustration', loadIllustrations, size, size]),
  ['photo of a portrait', 'photo', () => loadPhoto('portrait.jpg'), 113, 150],
  ['photo of a cat', 'photo', () => loadPhoto('cat.jpg'), 150, 113],
];

/** Returns the best time of `RUN_COUNT` runs, and the cell count. */
async function measureImage(option, image, width, height) {
  let bestMs = Number.POSITIVE_INFINITY;
  let maze;
  for (let seed = 0; seed < RUN_COUNT; seed++) {
    const startTime = performance.now();
    // The grid is cached per image object, so each run gets a copy.
    maze = await generateImageMaze({ [option]: { ...image }, width, height, difficulty: 'medium', seed });
    bestMs = Math.min(bestMs, performance.now() - startTime);
  }
  return { bestMs, cellCount: maze.cells.length };
}

export async function runSuite({ only }) {
  printTableHeader('image', 'median cells', 'median ms', 'slowest image, ms');
  for (const [name, option, loadImages, width, height] of CASES.filter(([name]) => name.includes(only))) {
    const results = [];
    for (const image of await loadImages()) results.push(await measureImage(option, image, width, height));
    const times = results.map(({ bestMs }) => bestMs);
    printTableRow(
      name,
      computeMedian(results.map(({ cellCount }) => cellCount)),
      ...[computeMedian(times), Math.max(...times)].map(formatMeasurement),
    );
  }
}
