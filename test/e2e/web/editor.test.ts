import { readFile } from 'node:fs/promises';
import { inflateSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  fromJson,
  generate,
  gridOf,
  hasPassage,
  type Maze,
  solve,
  toJson,
  toText,
  verify,
} from '../../../src/index.js';
import {
  chromiumPath,
  createScreenProjection,
  dispatchFileEvent,
  downloadExport,
  expectPolled,
  getButton,
  getField,
  getUrlParameter,
  openWebApp,
  readCellsFromCanvas,
  simulateSwipe,
  startBrowser,
  stopBrowser,
  submitField,
  switchView,
  waitForRender,
} from '../../support/browser.js';
import { runCodeSnippet, runCommandSnippet } from './snippets.js';

const QUERY = 'v=1&seed=edit&size=8x6&start=0,0&finish=7,5';
const original = generate({ seed: 'edit', width: 8, height: 6 });

function getEditedParameter(page: Page): string | null {
  const { search, hash } = new URL(page.url());
  return new URLSearchParams(`${search}&${hash.slice(1)}`).get('edited');
}

/** Runs `performEdit`, and returns the maze in the URL once that has changed. The decoder is independent of the app's. */
async function waitForEdit(page: Page, performEdit: () => Promise<unknown>): Promise<Maze> {
  const previousValue = getEditedParameter(page);
  await performEdit();
  await expectPolled(() => getEditedParameter(page)).not.toBe(previousValue);
  await waitForRender(page);
  return fromJson(inflateSync(Buffer.from(String(getEditedParameter(page)).slice(2), 'base64url')));
}

/** Returns the cells and the midpoint of a closed wall of the middle cell or of one after it. */
function findClosedWall(maze: Maze) {
  const grid = gridOf(maze);
  for (let cell = grid.getLandmarks().middle; ; cell++) {
    const side = grid.sides(cell).find((side) => grid.neighbour(cell, side) >= 0 && !((maze.cells[cell] >> side) & 1));
    if (side === undefined) continue;
    const { from, to } = grid.wall(cell, side);
    return { cell, neighbour: grid.neighbour(cell, side), point: [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2] };
  }
}

async function openEditor(query = QUERY, maze = original, contextOptions = {}) {
  const page = await openWebApp(`${query}&view=edit`, contextOptions);
  const toScreen = await createScreenProjection(page, maze);
  const openWall = () => waitForEdit(page, () => page.mouse.click(...toScreen(findClosedWall(maze).point)));
  return { page, toScreen, openWall };
}

const countChangedCells = (maze: Maze, other: Maze) =>
  maze.cells.filter((sides, cell) => sides !== other.cells[cell]).length;
const getStatusText = (page: Page) => page.locator('.editor-status').innerText();

describe.skipIf(!chromiumPath)('the maze editor', () => {
  beforeAll(startBrowser, 60_000);
  afterAll(stopBrowser);

  test.each(['square', 'hex', 'triangle', 'circle', 'octagon', 'organic'] as const)(
    'opening a wall on the %s grid closes another, and the maze stays perfect',
    async (grid) => {
      const maze = generate({ seed: 'edit', grid, width: 6, height: 6 });
      const { page, openWall } = await openEditor(`v=1&seed=edit&size=6x6&grid=${grid}`, maze);
      const edited = await openWall();
      const { cell, neighbour } = findClosedWall(maze);
      expect(hasPassage(edited, cell, neighbour)).toBe(true);
      expect(verify(edited).perfect).toBe(true);
      expect(edited.seed).toBeUndefined();
      expect(await page.getByRole('status').textContent()).toMatch(/^Opened the wall .+ Closed the wall /);
    },
  );

  test('free mode reports a loop, and undo and redo restore each state', async () => {
    const { page, openWall } = await openEditor();
    await page.getByRole('switch', { name: 'Keep the maze perfect' }).click();
    const edited = await openWall();
    expect(countChangedCells(edited, original)).toBe(2);
    expect(await getStatusText(page)).toMatch(/Not a perfect maze.+Cells on a loop: \d+/s);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.keyboard.press('Control+z');
    await expectPolled(() => getEditedParameter(page)).toBeNull();
    expect(await getStatusText(page)).toContain('A perfect maze');
    expect(await waitForEdit(page, () => page.keyboard.press('Control+Shift+z'))).toEqual(edited);
    await page.goBack();
    await expectPolled(() => getButton(page, 'Undo').getAttribute('aria-disabled')).toBe('true');
    expect(await waitForEdit(page, () => getButton(page, 'Redo').click())).toEqual(edited);
  });

  test('a route drawn by touch becomes the solution, and two fingers draw nothing', async () => {
    const { page, toScreen } = await openEditor(QUERY, original, { hasTouch: true });
    await getButton(page, 'Draw route').click();
    await simulateSwipe(page, [toScreen([0.5, 1.5])], [toScreen([6.5, 1.5])]);
    await simulateSwipe(page, [toScreen([6.5, 1.5])], [toScreen([6.5, 4.5])]);
    await simulateSwipe(page, [toScreen([5, 3]), toScreen([6, 3])], [toScreen([4, 3]), toScreen([7, 3])]);
    const edited = await waitForEdit(page, () => getButton(page, 'Design puzzle').click());
    expect([getUrlParameter(page, 'start'), getUrlParameter(page, 'finish')]).toEqual(['0,1', '6,4']);
    expect(solve(edited, [0, 1], [6, 4])).toEqual([8, 9, 10, 11, 12, 13, 14, 22, 30, 38]);
    expect(verify(edited).perfect).toBe(true);
  });

  test('regenerating a dragged area changes no cell outside it', async () => {
    const { page, toScreen } = await openEditor();
    await getButton(page, 'Area').click();
    await page.mouse.move(...toScreen([0.1, 0.1]));
    await page.mouse.down();
    await page.mouse.move(...toScreen([4.9, 5.9]), { steps: 4 });
    await page.mouse.up();
    const edited = await waitForEdit(page, () => getButton(page, 'Regenerate area').click());
    const changedColumns = [...edited.cells.keys()]
      .filter((cell) => edited.cells[cell] !== original.cells[cell])
      .map((cell) => cell % 8);
    expect(changedColumns.length).toBeGreaterThan(0);
    expect(Math.max(...changedColumns)).toBeLessThan(5);
    expect(verify(edited).perfect).toBe(true);
  });

  test('the keyboard carves an empty grid and draws a route, and Play and Download report a missing route', async () => {
    const { page } = await openEditor();
    await page.getByText('Start again').click();
    await waitForEdit(page, () => getButton(page, 'Empty grid').click());
    const canvas = page.getByRole('application');
    await canvas.press('ArrowRight');
    const carved = await waitForEdit(page, () => canvas.press('Shift+ArrowDown'));
    expect([...carved.cells.keys()].filter((cell) => carved.cells[cell])).toEqual([1, 9]);
    expect(await getStatusText(page)).toMatch(/No route joins.+Unreachable cells: 47/s);
    await switchView(page, 'Play');
    await page.getByRole('alert').getByText('No route joins').waitFor();
    await switchView(page, 'Download');
    await page.getByRole('alert').getByText('No route joins').waitFor();
    await page.goBack();
    await page.goBack();
    await getButton(page, 'Draw route').click();
    for (const key of ['Space', 'ArrowDown', 'ArrowDown', 'ArrowRight']) await canvas.press(key);
    // Selecting the active tool again keeps the route.
    await getButton(page, 'Draw route').click();
    expect(solve(await waitForEdit(page, () => canvas.press('Enter')), 1, 18)).toEqual([1, 9, 17, 18]);
  });

  test('the link, the exports and both snippets contain the edited maze', async () => {
    const { page, openWall } = await openEditor();
    const edited = await openWall();
    await switchView(page, 'Download');
    expect(fromJson(await downloadExport(page, 'json')).cells).toEqual(edited.cells);
    expect((await downloadExport(page, 'gif')).subarray(0, 3).toString()).toBe('GIF');
    const svg = await downloadExport(page, 'svg');
    const [download] = await Promise.all([page.waitForEvent('download'), getButton(page, 'maze.json').click()]);
    const inputs = { 'maze.json': await readFile(await download.path()) };
    expect(String(await runCommandSnippet(page, inputs))).toBe(String(svg));
    expect(String(await runCodeSnippet(page, inputs))).toBe(String(svg));
    expect(await page.getByRole('region', { name: 'Embed it in a web page' }).innerText()).toContain('edited by hand');

    const link = await page.locator('.snippet pre').first().innerText();
    const otherPage = await openWebApp('');
    await otherPage.goto(link);
    await waitForRender(otherPage);
    expect(await readCellsFromCanvas(otherPage, edited)).toEqual(edited.cells);
    await switchView(otherPage, 'Watch');
    await otherPage.getByRole('note').getByText('without your edits').waitFor();
  });

  test('an option that replaces the walls asks first, and Back restores the edits', async () => {
    const { page, openWall } = await openEditor();
    const edited = await openWall();
    const editedValue = getEditedParameter(page);
    await page.getByRole('link', { name: 'Done' }).click();
    await page.getByRole('switch', { name: 'Colour by distance' }).click();
    await expectPolled(() => getUrlParameter(page, 'heat')).toBe('1');
    await page.getByRole('switch', { name: 'Colour by distance' }).click();
    await submitField(page, 'Width', '9');
    await getButton(page, 'Keep my edits').click();
    await expectPolled(() => getField(page, 'Width').inputValue()).toBe('8');
    expect(getEditedParameter(page)).toBe(editedValue);

    await getButton(page, 'New maze').click();
    await getButton(page, 'Discard edits').click();
    await expectPolled(() => getEditedParameter(page)).toBeNull();
    await page.goBack();
    await page.getByRole('application', { name: 'Edited maze, 8×6' }).waitFor();
    await waitForRender(page);
    expect(await readCellsFromCanvas(page, edited)).toEqual(edited.cells);
  });

  test('Back closes the discard dialog, and Back from another maze into the editor shows the edited maze', async () => {
    const { page, openWall } = await openEditor();
    const edited = await openWall();
    await page.getByText('Start again').click();
    await getButton(page, 'New maze').click();
    await page.getByRole('dialog').waitFor();
    await page.goBack();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await page.goForward();
    await waitForRender(page);
    await getButton(page, 'New maze').click();
    await getButton(page, 'Discard edits').click();
    await expectPolled(() => getEditedParameter(page)).toBeNull();
    await switchView(page, 'Play');
    await page.evaluate(() => history.go(-2));
    await page.getByRole('switch', { name: 'Show the solution' }).click();
    await expectPolled(() => readCellsFromCanvas(page, edited)).toEqual(edited.cells);
  });

  test('a dropped file opens in the editor with its endpoints', async () => {
    const maze = generate({ seed: 'file', width: 5, height: 4 });
    const page = await openWebApp('v=1&seed=other&grid=hex&size=9x9&keys=1');
    await dispatchFileEvent(page, 'drop', toText(maze, { start: [0, 1], finish: [4, 2] }), 'maze.txt');
    const edited = await waitForEdit(page, () => getButton(page, /^Edit it/).click());
    expect(edited.cells).toEqual(maze.cells);
    expect(['view', 'size', 'start', 'keys'].map((name) => getUrlParameter(page, name))).toEqual([
      'edit',
      '5x4',
      '0,1',
      null,
    ]);

    await dispatchFileEvent(page, 'drop', toJson(original), 'maze.json');
    await getButton(page, /^Edit it/).click();
    expect((await waitForEdit(page, () => getButton(page, 'Discard edits').click())).cells).toEqual(original.cells);
  });

  test('a maze that is too large for a link survives a reload, and its URL gives an error elsewhere', async () => {
    const page = await openWebApp('v=1&seed=edit&size=420x420&view=edit');
    await page.getByText('Start again').waitFor();
    await page.getByRole('application').press('1');
    await page.getByRole('note').getByText('too large for a link').waitFor();
    await page.reload();
    await page.getByRole('note').getByText('too large for a link').waitFor();
    await waitForRender(page);
    expect(getEditedParameter(page)).toMatch(/^session\./);
    const otherPage = await openWebApp(new URL(page.url()).search.slice(1));
    await otherPage.getByRole('alert').getByText('is not stored in this tab').waitFor();
  });

  test.each([
    ['edited=1.eJyrVkrLL8pNLFGy', 'damaged or cut short'],
    ['edited=2.abc', 'from a later version'],
    ['floors=2', 'Only a flat maze'],
    ['keys=1', 'depend on its walls'],
  ])('a URL with %s gives the reason that it cannot be edited', async (parameter, message) => {
    const page = await openWebApp(`v=1&seed=edit&size=8x6&view=edit&${parameter}`);
    await expectPolled(() => page.getByRole('alert').innerText()).toContain(message);
  });
});
