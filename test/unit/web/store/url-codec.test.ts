import { expect, test } from 'vitest';
import { reduceSettings } from '../../../../web/src/store/reducer.js';
import { optionSchema, viewSchemas } from '../../../../web/src/store/schema.js';
import { type SettingsState, selectOptions } from '../../../../web/src/store/state.js';
import { decodeUrl, encodeUrl } from '../../../../web/src/store/url-codec.js';
import frozen from '../../../golden/hashes.json' with { type: 'json' };

const decodeUrlString = (url: string, savedSettings?: SettingsState) =>
  decodeUrl(new URL(url, 'https://example.test/'), savedSettings);

test.each([
  '?v=1&algorithm=eller&seed=two&join-odds=0.8&size=11x6',
  '?v=1&algorithm=puzzle&seed=a&reveal=heart&solution=1',
  '?v=1&seed=a&view=watch&race=dfs,astar',
  '?v=1&seed=a&view=play&first-person=1',
  '?v=1&seed=a&title=Book&lang=ur&view=book&count=4&book-lang=de&book-passage=15mm',
  '?v=1&seed=a&closed=1&view=rows&columns=8&closed-height=24&join-odds=0.7',
  '?v=1&seed=a&view=plane&at=-5,20&zoom=12',
])('%s is encoded as it was decoded', (url) => {
  const { settings, errors } = decodeUrlString(url);
  expect(errors).toEqual([]);
  expect(encodeUrl(settings)).toBe(url);
});

test.each(frozen.addresses)('the unversioned URL $query has the same options after encoding', ({ query }) => {
  const { settings, errors } = decodeUrlString(`?${query}`);
  expect(errors).toEqual([]);
  expect(selectOptions(decodeUrlString(encodeUrl(settings)).settings)).toEqual(selectOptions(settings));
});

test('a difficulty implies wilson without a version, and puzzle with one', () => {
  expect(decodeUrlString('?difficulty=hard').settings.maze.algorithm).toBe('wilson');
  expect(decodeUrlString('?v=1&difficulty=hard').settings.maze.algorithm).toBe('puzzle');
});

test.each([
  ['?seed=a&algorithm=puzzle', 'a', true],
  ['?seed=a&algorithm=puzzle', 'b', false],
  ['?seed=a&algorithm=puzzle&view=book', 'b', false],
  ['?seed=a&algorithm=puzzle&decoy-bias=goal', 'b', true],
  ['?v=1&seed=a&algorithm=puzzle&decoy-bias=goal', 'b', true],
])('after a reload of %s, the seed %s keeps the decoy bias: %s', (url, seed, expected) => {
  const { settings } = decodeUrlString(url);
  const reloadedSettings = decodeUrlString(encodeUrl(settings), settings).settings;
  const { maze, views, shell } = reduceSettings(reloadedSettings, { type: 'setOptions', changes: { seed } });
  expect((shell.view === 'book' ? views.book.bookDecoyBias : maze.decoyBias) === 'goal').toBe(expected);
});

test.each(['2', '0', 'x', ''])('v=%s is rejected', (version) => {
  const expected = expect.objectContaining({ code: 'unsupported-url-version', details: { value: version } });
  expect(() => decodeUrlString(`?v=${version}&seed=a`)).toThrow(expected);
});

test('each invalid value is reported and replaced by its default', () => {
  const { settings, errors } = decodeUrlString('?v=1&seed=a&braid=2&view=rows&columns=0&row=5&utm_source=x');
  expect(errors.map(({ details }) => details.setting)).toEqual(['braid', 'columns']);
  expect(encodeUrl(settings)).toBe('?v=1&seed=a&view=rows&row=5');
});

test('a long value is stored in the fragment', () => {
  const mask = `300x1.${'1.'.repeat(299)}1`;
  const url = encodeUrl(decodeUrlString(`?mask=${mask}`).settings);
  expect(url).toBe(`?v=1#mask=${mask}`);
  expect(decodeUrlString(url).settings.maze.mask).toBe(mask);
});

test('the settings of an inactive view are decoded, and are encoded only when it is active', () => {
  const { settings } = decodeUrlString('?v=1&view=keep&seed=a&count=12');
  expect(encodeUrl(settings)).toBe('?v=1&seed=a&view=keep');
  const bookSettings = reduceSettings(settings, { type: 'setOptions', changes: { view: 'book' } });
  expect(encodeUrl(bookSettings)).toBe('?v=1&seed=a&view=book&count=12');
});

test('the URL overrides the saved settings of the active view, and no others', () => {
  const generatorSettings = decodeUrlString('?v=1&join-odds=0.2&title=Sheet&count=12&row=5').settings;
  const { settings } = decodeUrlString('?v=1&view=rows&join-odds=0.9', generatorSettings);
  expect(encodeUrl(settings)).toBe('?v=1&view=rows&join-odds=0.9');
  expect([settings.maze.joinOdds, settings.scopes.tabs?.output.title, settings.views.book.count]).toEqual([
    0.2,
    'Sheet',
    12,
  ]);
});

test('URL keys are unique, except for the Eller options that the rows view duplicates', () => {
  const keys = ['v', ...[optionSchema, ...Object.values(viewSchemas)].flatMap(Object.keys)];
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual(['joinOdds', 'downOdds']);
});
