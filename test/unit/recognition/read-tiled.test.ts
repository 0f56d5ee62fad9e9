import { expect, test } from 'vitest';
import { readMaze, solveReading } from '../../../src/formats/node.js';
import { readFormatFixture } from '../../support/format-fixtures.js';

const FINISH_OBJECT = '<object name="finish" x="208" y="144" width="16" height="16"/>';
const START_OBJECT = '<object name="start" x="80" y="48" width="16" height="16"/>';
const BASE_MAP = String(readFormatFixture('spawner.tmx'));

/**
 * Returns `BASE_MAP` with `objects` and a finish as its objects, and an optional second `tileset`. The expected start
 * is tile 5,3.
 */
const createMap = (objects: string, tileset = ''): string =>
  BASE_MAP.replace(
    /<objectgroup id="2".*<\/objectgroup>/s,
    `<objectgroup>${objects}${FINISH_OBJECT}</objectgroup>`,
  ).replace('</tileset>', `</tileset>${tileset}`);

const createPlatformAdapter = (files: Record<string, string>) => ({
  readReferencedFile: (path: string) => (path in files ? Buffer.from(files[path]) : undefined),
});

async function expectFixtureSolution(map: string | Buffer, files: Record<string, string> = {}): Promise<void> {
  const parsedMaze = await readMaze(map, createPlatformAdapter(files));
  expect(solveReading(parsedMaze)).toMatchObject({ start: [5, 3], finish: [13, 9], steps: 22 });
  expect(parsedMaze.assumptions).toEqual({ start: 'file', finish: 'file', wallSymbol: '2' });
}

test.each(['layer-offset.tmx', 'spawner.tmx', 'rotated-object.tmx', 'group-layer.tmj'])('%s is solved', (name) =>
  expectFixtureSolution(readFormatFixture(name)),
);

test.each([
  ['a point', '<object name="PlayerStart" x="88" y="56"><point/></object>'],
  ['a class', "<object class='spawn_point' x='88' y='56'/>"],
  ['a polygon', '<object name="start" x="16" y="16"><polygon points="64,32 80,32 80,48"/></object>'],
  ['a rotation by 90 degrees', '<object name="start" x="112" y="32" width="48" height="48" rotation="90"/>'],
  ['a rotated tile object', '<object name="start" gid="2147483649" x="80" y="48" rotation="90"/>'],
  ['a spawn before the start', `<object name="spawn" x="16" y="176"/>${START_OBJECT}`],
  ['an object in a comment', `<!-- <object name="start" x="16" y="176"/> -->${START_OBJECT}`],
])('the start is found with %s', (_, objects) => expectFixtureSolution(createMap(objects)));

test.each([
  ['unspecified', 56, 88],
  ['topleft', 56, 24],
  ['top', 88, 24],
  ['right', 120, 56],
  ['center', 88, 56],
  ['bottomright', 120, 88],
])('objectalignment %s locates a tile object', (alignment, x, y) =>
  expectFixtureSolution(
    createMap(
      `<object name="start" gid="10" x="${x}" y="${y}" width="64" height="64"/>`,
      `<tileset firstgid="10" tilewidth="16" tileheight="16" objectalignment="${alignment}"/>`,
    ),
  ),
);

test('a tile offset scales with the object', () =>
  expectFixtureSolution(
    createMap(
      '<object name="start" gid="10" x="48" y="64" width="16" height="16"/>',
      '<tileset firstgid="10" tilewidth="8" tileheight="8"><tileoffset x="16" y="0"/></tileset>',
    ),
  ));

test('the offsets of nested groups and of the tile layer accumulate', () =>
  expectFixtureSolution(
    createMap(START_OBJECT)
      .replace('<layer id="1"', '<layer offsetx="64" offsety="32"')
      .replace(
        /<objectgroup>.*<\/objectgroup>/s,
        '<group offsetx="32"><group offsetx="32" offsety="32">$&</group></group>',
      ),
  ));

test.each([
  ['two starts', `${START_OBJECT}<object name="start" x="16" y="176"/>`],
  ['only a spawner', '<object name="spawner" x="16" y="176"/>'],
])('a map with %s has unclear endpoints', async (_, objects) => {
  const parsedMaze = await readMaze(createMap(objects));
  expect(() => solveReading(parsedMaze)).toThrow(expect.objectContaining({ code: 'unclear-endpoints' }));
});

test('an object inherits from its template, whose tileset is relative to the template', async () => {
  const map = createMap('<object template="objects/start.tx" x="88" y="56"/>');
  const template = `<template><tileset firstgid="1" source="../sets/a.tsj"/>
    <object name="start" gid="1" width="64" height="64"/></template>`;
  const files = { 'objects/start.tx': template };
  await expect(readMaze(map)).rejects.toMatchObject({ details: { cause: 'missing-file', path: 'objects/start.tx' } });
  await expect(readMaze(map, createPlatformAdapter(files))).rejects.toMatchObject({ details: { path: 'sets/a.tsj' } });
  await expectFixtureSolution(map, { ...files, 'sets/a.tsj': '{"type":"tileset","objectalignment":"center"}' });
});

test('an instance overrides its JSON template', () =>
  expectFixtureSolution(createMap('<object template="a.tj" name="start" x="80" y="48" rotation="0"/>'), {
    'a.tj': '{"type":"template","object":{"name":"coin","width":16,"height":16,"rotation":180}}',
  }));

test('a missing referenced file is ignored if the result does not depend on it', () =>
  expectFixtureSolution(
    createMap(`${START_OBJECT}<object name="coin" template="coin.tx"/>`, '<tileset firstgid="10" source="items.tsx"/>'),
  ));

test('an external tileset supplies the walls, and wallSymbol replaces it', async () => {
  const map = readFormatFixture('external-tileset.tmx');
  await expect(readMaze(map)).rejects.toThrow(/tileset "maze\.tsx".*as wallSymbol$/);
  const parsedMaze = await readMaze(map, { readReferencedFile: readFormatFixture });
  expect(solveReading(parsedMaze)).toMatchObject({ start: [1, 1], finish: [23, 19], solvable: true });
  expect(await readMaze(map, {}, { wallSymbol: parsedMaze.assumptions.wallSymbol })).toEqual(parsedMaze);
  await expect(readMaze(map, createPlatformAdapter({ 'maze.tsx': '<map/>' }))).rejects.toThrow(
    /"maze\.tsx" is not a valid/,
  );
});

test('tile properties in the JSON format of Tiled 1.1 are read', () => {
  const map = JSON.parse(String(readFormatFixture('group-layer.tmj')));
  map.tilesets = [{ firstgid: 1, tiles: { 1: {} }, tileproperties: { 1: { collides: true } } }];
  return expectFixtureSolution(JSON.stringify(map));
});

test.each([
  ['encoding="csv"', 'encoding="base64" compression="zstd"'],
  ['infinite="0"', 'infinite="1"'],
  ['"orthogonal"', '"hexagonal"'],
])('replacing %s by %s makes a map unsupported', (original, replacement) =>
  expect(readMaze(BASE_MAP.replace(original, replacement))).rejects.toMatchObject({
    details: { cause: 'unsupported' },
  }),
);

test('readMaze reports a truncated map', () =>
  expect(readMaze(BASE_MAP.slice(0, -30))).rejects.toThrow(/not a valid Tiled map, or is truncated/));
