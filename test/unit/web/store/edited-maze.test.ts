import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { generate, toJson } from '../../../../src/index.js';
import { decodeMaze, encodeMaze, MAX_JSON_BYTES } from '../../../../web/src/features/edited-maze/codec.js';
import type { AppOptions } from '../../../../web/src/store/options.js';
import { discardsEditedMaze, reduceStore, type StoreState } from '../../../../web/src/store/reducer.js';
import { INITIAL_SETTINGS } from '../../../../web/src/store/state.js';
import { MAX_UNDO_COUNT } from '../../../../web/src/store/undo-limit.js';
import { decodeUrl, encodeUrl } from '../../../../web/src/store/url-codec.js';

const maze = generate({ seed: 'codec', width: 6, height: 5 });

describe('the edited maze codec', () => {
  test.each(['square', 'circle', 'organic'] as const)('round-trips a %s maze through a URL', async (grid) => {
    const source = generate({ seed: 'codec', grid, width: 12, height: 12 });
    const { settings } = decodeUrl({ search: `?v=1&edited=${await encodeMaze(source)}`, hash: '' });
    const decoded = decodeUrl(new URL(encodeUrl(settings), 'https://example.org'));
    expect(toJson(await decodeMaze(String(decoded.settings.maze.edited)))).toBe(toJson(source));
  });

  test('decodes a fixed link of version 1', async () => {
    const decoded = await decodeMaze(
      '1.eJwdyzEOgzAMQNG7_NkLTJWvUnWIwJBI0FAnLaIRd0fi7a8xZV9DRVnD33ZPc6wIP_OS8hvthNnTiDbqsRlK-XyDG8KexhrRXoh2N-1OYbBlKeizl8frvAAF8x8f',
    );
    expect([decoded.grid, [...decoded.cells]]).toEqual([{ type: 'square', width: 2, height: 1 }, [2, 8]]);
  });

  test('rejects a truncated or altered value', async () => {
    const text = await encodeMaze(maze);
    const damagedTexts = [
      '',
      '1.',
      'x',
      text.slice(0, -4),
      text.slice(0, 40),
      `${text.slice(0, 30)}AAAA${text.slice(34)}`,
    ];
    for (const damagedText of damagedTexts)
      await expect(decodeMaze(damagedText)).rejects.toMatchObject({
        code: 'bad-edited-maze',
        details: { setting: 'edited' },
      });
  });

  test('rejects a value that decompresses to more than MAX_JSON_BYTES', async () => {
    const text = `1.${deflateSync(Buffer.alloc(MAX_JSON_BYTES + 1, ' ')).toString('base64url')}`;
    await expect(decodeMaze(text)).rejects.toThrow(`exceeds ${MAX_JSON_BYTES} bytes`);
  });
});

describe('discardsEditedMaze', () => {
  const { settings } = decodeUrl({ search: '?v=1&seed=a&size=9x9&algorithm=puzzle&sheet-age=8&edited=1.x', hash: '' });
  test.each<[AppOptions, boolean]>([
    [{ seed: 'b' }, true],
    [{ size: { width: 9, height: 8 } }, true],
    [{ grid: 'hex' }, true],
    [{ algorithm: 'prim' }, true],
    [{ seed: 'a' }, false],
    [{ start: [1, 1], solution: true }, false],
    [{ style: 'tubes', heat: true }, false],
    [{ paper: 'a5' }, false],
    [{ view: 'book', seed: 'b' }, false],
  ])('for %j returns %s', (changes, expected) => {
    expect(discardsEditedMaze(settings, [{ type: 'setOptions', changes }])).toBe(expected);
  });
});

describe('the edit history in reduceStore', () => {
  const createSnapshot = (start: number) => ({ maze, start, finish: 0 });
  const recordEdits = (state: StoreState, starts: number[]) =>
    starts.reduce(
      (previous, start) => reduceStore(previous, { type: 'recordEdit', snapshot: createSnapshot(start) }),
      state,
    );
  const initialState = reduceStore(
    { draft: INITIAL_SETTINGS, committed: INITIAL_SETTINGS },
    { type: 'resetEdits', snapshot: createSnapshot(0) },
  );

  test('an edit after an undo discards the undone snapshots', () => {
    const undone = reduceStore(recordEdits(initialState, [1, 2]), { type: 'selectEdit', index: 1 });
    expect(recordEdits(undone, [3]).editHistory).toEqual({ snapshots: [0, 1, 3].map(createSnapshot), index: 2 });
  });

  test.each([-1, 1])('selectEdit ignores the out-of-range index %i', (index) => {
    expect(reduceStore(initialState, { type: 'selectEdit', index })).toBe(initialState);
  });

  test('keeps MAX_UNDO_COUNT earlier snapshots', () => {
    const { editHistory } = recordEdits(
      initialState,
      Array.from({ length: MAX_UNDO_COUNT + 5 }, (_, index) => index + 1),
    );
    expect([editHistory?.index, editHistory?.snapshots[0].start]).toEqual([MAX_UNDO_COUNT, 5]);
  });
});
