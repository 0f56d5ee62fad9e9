import { describe, expect, test } from 'vitest';
import { createBookProject, editBookProject, planBook } from '../../../src/formats/index.js';
import { MAX_UNDO_COUNT } from '../../../web/src/store/undo-limit.js';
import {
  createEditHistory,
  type HistoryAction,
  reduceEditHistory,
} from '../../../web/src/views/book/project/edit-history.js';
import { applyProjectPatch, createProjectPatch } from '../../../web/src/views/book/project/patch.js';

/** Returns a version with one page per letter of `pageIds`. */
const createVersion = (pageIds: string) => ({ project: { pages: [...pageIds].map((id) => ({ id })) } });

type Action = HistoryAction<ReturnType<typeof createVersion>>;

const UNDO: Action = { type: 'undo' };
const REDO: Action = { type: 'redo' };
const createSelect = (index: number): Action => ({ type: 'select', index });
const createEdit = (pageIds: string, index?: number): Action => ({
  type: 'edit',
  version: createVersion(pageIds),
  index,
});

/** Returns the page ids after `actions`, with the selected one in upper case. */
function formatPagesAfter(...actions: Action[]): string {
  const { version, selectedIndex } = actions.reduce(reduceEditHistory, createEditHistory(createVersion('abc')));
  return version.project.pages.map(({ id }, index) => (index === selectedIndex ? id.toUpperCase() : id)).join('');
}

describe('reduceEditHistory', () => {
  test.each([
    ['an insertion selects the new page', 'abxc', 'abXc'],
    ['a move keeps the page selected', 'acb', 'acB'],
    ['a deletion selects the next page', 'ac', 'aC'],
    ['a deletion at the end selects the last page', 'a', 'A'],
  ])('%s, and undo and redo restore the selection', (_, pageIds, expected) => {
    const actions = [createSelect(1), createEdit(pageIds)];
    expect(formatPagesAfter(...actions)).toBe(expected);
    expect(formatPagesAfter(...actions, createSelect(0), UNDO)).toBe('aBc');
    expect(formatPagesAfter(...actions, UNDO, createSelect(0), REDO)).toBe(expected);
  });

  test('an edit keeps a selection that changed meanwhile, and its undo selects the edited page', () => {
    expect(formatPagesAfter(createSelect(2), createEdit('abc', 0))).toBe('abC');
    expect(formatPagesAfter(createSelect(2), createEdit('abc', 0), UNDO)).toBe('Abc');
  });

  test('select limits the index to the existing pages', () => {
    expect([-Infinity, Infinity].map((index) => formatPagesAfter(createSelect(index)))).toEqual(['Abc', 'abC']);
  });

  test('undo and redo return the same state if their stack is empty', () => {
    const state = createEditHistory(createVersion('abc'));
    for (const action of [UNDO, REDO]) expect(reduceEditHistory(state, action)).toBe(state);
  });

  test('an edit after an undo clears the redo stack', () => {
    expect(formatPagesAfter(createEdit('ab'), UNDO, createEdit('ac'), REDO)).toBe('Ac');
  });

  test('only the latest MAX_UNDO_COUNT edits can be undone', () => {
    const edits = [createEdit('ab'), ...Array(MAX_UNDO_COUNT).fill(createEdit('a'))];
    expect(formatPagesAfter(...edits, ...edits.map(() => UNDO))).toBe('Ab');
  });
});

describe('project patches', () => {
  const createProject = () =>
    createBookProject(planBook({ count: 3, seed: 'patch' }), { coverPicture: Uint8Array.of(1) });

  test('a patch without a base holds the whole project', async () => {
    const project = await createProject();
    expect(applyProjectPatch(undefined, structuredClone(createProjectPatch(undefined, project)))).toEqual(project);
  });

  test.each([
    [{ type: 'regenerate', index: 1 }, ['header', 'page/2']],
    [{ type: 'delete', index: 2 }, ['header', 'page/3']],
    [{ type: 'move', index: 1, toIndex: 2 }, ['header']],
  ] as const)('the patch of %o holds only %o', async (edit, expectedKeys) => {
    const base = await createProject();
    const project = await editBookProject(base, edit);
    const patch = structuredClone(createProjectPatch(base, project));
    expect([...patch.keys()]).toEqual(expectedKeys);
    const patchedProject = applyProjectPatch(base, patch);
    expect(patchedProject).toEqual(project);
    expect(patchedProject.pages[0]).toBe(base.pages[0]);
  });
});
