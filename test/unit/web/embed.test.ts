import { expect, test } from 'vitest';
import { generate, generateSettings, markSettings } from '../../../src/index.js';
import { renderSettings } from '../../../src/render/options.js';
import { COLOR_OPTION_NAMES, MAZE_OPTION_NAMES } from '../../../web/src/embed/attributes.js';
import { createFullScene } from '../../../web/src/embed/full-scene.js';
import { createPlainScene } from '../../../web/src/embed/plain-scene.js';

test("the element's attributes are the library's options, except those that it does not support", () => {
  const attributeNames = [
    ...MAZE_OPTION_NAMES,
    ...Object.values(COLOR_OPTION_NAMES),
    'maskText',
    'illustration',
    'photo',
    'blackAndWhite',
    'title',
  ];
  const optionNames = [...Object.keys({ ...generateSettings, ...markSettings, ...renderSettings }), 'size'];
  expect(attributeNames.sort()).toEqual(optionNames.sort());
});

const cases = ['eller', 'wilson', 'kruskal'].flatMap((algorithm) =>
  [
    [1, 1],
    [1, 9],
    [9, 1],
    [7, 7],
    [12, 5],
    [5, 12],
    [90, 4],
  ].map(([width, height]) => ({ algorithm, width, height })),
);

test.each(cases)('createPlainScene equals the full library for %j', ({ algorithm, width, height }) => {
  const request = { options: { algorithm, size: `${width}x${height}`, seed: 'a', solution: '' }, isRecorded: true };
  const [plainScene, fullScene] = [createPlainScene(request), createFullScene(request)];
  expect(plainScene.maze).toEqual(generate({ algorithm, width, height, seed: 'a', solution: true }));
  expect(plainScene.layout).toEqual(fullScene.layout);
  expect(plainScene.recording.events).toEqual(fullScene.recording.events);
  const listMarkShapes = ({ shapes }) => [...shapes].filter(({ layerName }) => layerName !== 'walls');
  expect(listMarkShapes(plainScene)).toEqual(listMarkShapes(fullScene));
});

test.each([{ algorithm: 'prim' }, { grid: 'hex' }, { braid: '1' }, { endpoints: 'corners' }])(
  'createPlainScene leaves %j to the full library',
  (options) => expect(createPlainScene({ options, isRecorded: false })).toBeUndefined(),
);

test('createFullScene shows the endpoints of a designed puzzle, as the CLI does', () => {
  const { maze } = createFullScene({ options: { difficulty: 'easy', size: '8', seed: 'a' }, isRecorded: false });
  expect(maze).toEqual(generate({ difficulty: 'easy', width: 8, seed: 'a', endpoints: true }));
});
