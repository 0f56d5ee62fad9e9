// Converts Microsoft's Fluent Emoji to the files of `mazewright/emoji`, whose format is in src/text/emoji-data.ts.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readEmojiLicence } from '../licence-notices.mjs';
import { readJson, resolveProjectPath } from '../project.mjs';
import { encodeRing } from './outlines.mjs';
import { parseShapes } from './shapes.mjs';

/** The modules of the library that the conversion uses. */
export const EMOJI_SOURCE_MODULES = ['src/text/emoji-data.ts', 'src/text/contours.ts', 'src/render/color.ts'];

/** The length of an illustration's longer side. */
const ILLUSTRATION_SIZE = 4096;

const readIconifyFile = (name) => readJson(resolveProjectPath('node_modules/@iconify-json/fluent-emoji-flat', name));

/** Bundles the TypeScript module at `path` in memory, and imports it. */
async function importSourceModule(path) {
  const { build } = await import('rolldown');
  const { output } = await build({ input: resolveProjectPath(path), write: false });
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}

/** Imports what the conversion needs. It cannot be static, because this module loads before `installDependencies` runs. */
async function importTools() {
  return Object.assign(
    {
      clipper: await import('clipper2-ts'),
      parseXml: (await import('@rgrove/parse-xml')).parseXml,
      svgpath: (await import('svgpath')).default,
    },
    ...(await Promise.all(EMOJI_SOURCE_MODULES.map(importSourceModule))),
  );
}

/** Returns a map from each emoji of the source, including those with skin tones, to the SVG elements of its image. */
export function readEmojiSvgBodies() {
  const { icons } = readIconifyFile('icons.json');
  const toEmoji = (codes) => String.fromCodePoint(...codes.split('-').map((code) => Number.parseInt(code, 16)));
  const bodies = new Map(
    Object.entries(readIconifyFile('chars.json')).map(([codes, name]) => [toEmoji(codes), icons[name].body]),
  );
  // Iconify stores this image as a mirrored alias, which chars.json omits.
  return bodies.set('👉', `<g transform="matrix(-1 0 0 1 32 0)">${bodies.get('👈')}</g>`);
}

/** Encodes `shapes` at `scale`, without the rings that enclose nothing. Also returns their bounding box. */
function encodeShapes({ decodeRing }, shapes, scale) {
  const [minimum, maximum] = [Infinity, -Infinity].map((limit) => [limit, limit]);
  const encodedShapes = shapes.map(({ color, outlines }) => {
    const encodedShape = [color];
    for (const ring of outlines.map((outline) => encodeRing(outline, scale))) {
      const coordinates = decodeRing(ring);
      if (coordinates.length < 6) continue;
      encodedShape.push(ring);
      coordinates.forEach((value, index) => {
        minimum[index % 2] = Math.min(minimum[index % 2], value);
        maximum[index % 2] = Math.max(maximum[index % 2], value);
      });
    }
    return encodedShape;
  });
  const size = maximum.map((value, axis) => value - minimum[axis]);
  return { encodedShapes: encodedShapes.filter((shape) => shape.length > 1), origin: minimum, size };
}

/** Returns the SVG elements in `body` as an `EncodedIllustration` that is cropped to their bounding box. */
function convertImage(tools, body) {
  const shapes = parseShapes(tools, body);
  const scale = ILLUSTRATION_SIZE / Math.max(...encodeShapes(tools, shapes, 1).size);
  const { encodedShapes, origin, size } = encodeShapes(tools, shapes, scale);
  for (const [, ...rings] of encodedShapes)
    for (const ring of rings) ring[0] = ring[0].map((value, axis) => value - origin[axis]);
  return [...size, ...encodedShapes];
}

/** Returns a map from each file name to its content: the `EncodedIllustration` of each of its emoji. */
export async function convertEmoji() {
  const tools = await importTools();
  const files = new Map();
  for (const [emoji, body] of readEmojiSvgBodies()) {
    if (tools.getEmojiKey(emoji) !== emoji) continue;
    const fileName = tools.getEmojiFileName(emoji);
    files.set(fileName, { ...files.get(fileName), [emoji]: convertImage(tools, body) });
  }
  return files;
}

/** Writes the artwork and its licence to dist/emoji. */
export async function buildEmoji() {
  const outputDirectory = resolveProjectPath('dist/emoji');
  const files = await convertEmoji();
  rmSync(outputDirectory, { recursive: true, force: true });
  mkdirSync(outputDirectory, { recursive: true });
  for (const [name, images] of files) writeFileSync(join(outputDirectory, name), JSON.stringify(images));
  writeFileSync(join(outputDirectory, 'fluent-emoji-licence.txt'), readEmojiLicence());
}
