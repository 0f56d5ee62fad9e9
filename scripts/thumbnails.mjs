// Regenerates the thumbnails of the web app's presets. Each has fewer cells than its preset, to stay legible when
// small.

import { readFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { readPhoto, streamMaze } from 'mazewright/formats';
import sharp from 'sharp';

/** Width and height in pixels: twice the displayed size, for high-density screens. */
const THUMBNAIL_SIZE = 120;

const photo = await readPhoto(
  await readFile(new URL('../web/src/features/artwork/eileen-collins.jpg', import.meta.url)),
);

const optionsByPreset = {
  classic: { width: 7 },
  child: { grid: 'organic', maskText: '🦕', width: 9, style: 'rounded', floorColor: '#a9dc8a', wall: 2 },
  illustration: { illustration: '🐸', width: 12, wall: 2 },
  photo: { photo, width: 64, height: 80, endpoints: false, passage: 4, wall: undefined },
  name: { grid: 'organic', maskText: 'Mia', width: 22, height: 10, floorColor: '#ffb02e', wall: 3, margin: 30 },
  bridges: { width: 4, weave: 1, style: 'tubes', floorColor: '#ffd48a' },
  hidden: { width: 16, reveal: 'heart', solution: true, solutionColor: '#e0245e', wall: 2 },
  round: { grid: 'circle', width: 4, algorithm: 'backtracker', style: 'rounded' },
  level: { width: 7, rooms: 2, keys: 1 },
};

for (const [name, options] of Object.entries(optionsByPreset)) {
  const svg = await text(streamMaze('svg', { seed: 'gallery', passage: 20, wall: 3, margin: 10, ...options }));
  await sharp(Buffer.from(svg))
    .resize(THUMBNAIL_SIZE, THUMBNAIL_SIZE, { fit: 'contain', background: '#fff' })
    .png({ colors: 16 })
    .toFile(fileURLToPath(new URL(`../web/src/features/presets/thumbnails/${name}.png`, import.meta.url)));
}
