import { expect, test } from 'vitest';
import type { AppOptions } from '../../../../web/src/store/options.js';
import { reduceSettings, reduceStore, type SettingsAction } from '../../../../web/src/store/reducer.js';
import { INITIAL_SETTINGS, selectOptions } from '../../../../web/src/store/state.js';

const createAction = (changes: AppOptions): SettingsAction => ({ type: 'setOptions', changes });
const applyChanges = (...changes: AppOptions[]) => changes.map(createAction).reduce(reduceSettings, INITIAL_SETTINGS);
const getOptionsAfter = (...changes: AppOptions[]) => selectOptions(applyChanges(...changes));

test('the tabs share their options, and a menu view inherits only the seed', () => {
  const changes = { seed: 'a', title: 'Sheet', format: 'pdf' } as const;
  expect(getOptionsAfter(changes, { view: 'keep' })).toEqual({ ...changes, view: 'keep' });
  expect(getOptionsAfter(changes, { view: 'book' })).toEqual({ seed: 'a', view: 'book' });
});

test('changes that accompany a view apply to that view, and each view keeps its own', () => {
  const changes: AppOptions[] = [
    { seed: 'a', title: 'Sheet' },
    { view: 'book', seed: 'b', title: 'Book' },
    { view: 'keep' },
  ];
  expect(getOptionsAfter(...changes)).toMatchObject({ seed: 'a', title: 'Sheet' });
  expect(getOptionsAfter(...changes, { view: 'book' })).toMatchObject({ seed: 'b', title: 'Book' });
});

test('lengths are stored per unit, also when the grid makes the format unavailable', () => {
  const changes: AppOptions[] = [{ passage: 20 }, { format: 'tmj', passage: 3 }];
  expect(getOptionsAfter(...changes).passage).toBe(3);
  expect(getOptionsAfter(...changes, { format: 'stl' }).passage).toBeUndefined();
  expect(getOptionsAfter(...changes, { format: 'png' }).passage).toBe(20);
  expect(getOptionsAfter(...changes, { grid: 'hex' }).passage).toBe(20);
});

test('setGeometry replaces explicit endpoints with suggested ones, and keeps a rule', () => {
  const switchToHexGrid = (changes: AppOptions) =>
    selectOptions(reduceSettings(applyChanges(changes), { type: 'setGeometry', changes: { grid: 'hex' } }));
  expect(switchToHexGrid({ start: [1, 1] })).toEqual({ grid: 'hex', endpoints: true });
  expect(switchToHexGrid({ start: [1, 1], endpoints: 'center' })).toEqual({ grid: 'hex', endpoints: 'center' });
  expect(switchToHexGrid({})).toEqual({ grid: 'hex' });
});

test('setGeometry keeps the endpoints that its changes request', () => {
  const state = reduceSettings(applyChanges({}), { type: 'setGeometry', changes: { grid: 'hex', endpoints: true } });
  expect(selectOptions(state)).toEqual({ grid: 'hex', endpoints: true });
});

test("a view's setting does not affect an option of the same name, or the previous state", () => {
  const previousState = applyChanges({ joinOdds: 0.2 });
  const snapshot = structuredClone(previousState);
  const nextState = reduceSettings(previousState, {
    type: 'setViewSettings',
    view: 'rows',
    changes: { joinOdds: 0.9 },
  });
  expect([selectOptions(nextState).joinOdds, nextState.views.rows.joinOdds]).toEqual([0.2, 0.9]);
  expect(previousState).toEqual(snapshot);
});

test('a rollback discards proposed changes and keeps applied ones', () => {
  const initial = { draft: INITIAL_SETTINGS, committed: INITIAL_SETTINGS };
  const proposed = reduceStore(initial, { type: 'propose', actions: [createAction({ braid: 0.5 })] });
  const applied = reduceStore(proposed, { type: 'apply', actions: [createAction({ lang: 'de' })] });
  expect(selectOptions(reduceStore(applied, { type: 'rollback' }).draft)).toEqual({ lang: 'de' });
  expect(selectOptions(reduceStore(applied, { type: 'commit' }).committed)).toEqual({ lang: 'de', braid: 0.5 });
});
