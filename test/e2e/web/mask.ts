import { expect, test } from 'vitest';
import { algorithms, generate, statistics, suggestEndpoints, verify } from '../../../src/index.js';
import {
  createScreenProjection,
  dispatchFileEvent,
  downloadExport,
  expectPolled,
  getButton,
  getField,
  getUrlParameter,
  openWebApp,
  submitField,
  switchView,
  waitForRender,
} from '../../support/browser.js';
import { runCodeSnippet, runCommandSnippet } from './snippets.js';

async function openMaskSection(query) {
  const page = await openWebApp(`${query}&seed=shape`);
  await page.getByText('Shape', { exact: true }).click();
  await page.getByRole('radio', { name: 'Heart' }).waitFor();
  return page;
}

const waitForMaskInUrl = (page) => expectPolled(() => page.url()).toMatch(/mask(-text)?=/);

/**
 * Reloads `page`, downloads its maze as JSON, and asserts that the maze is perfect and that the CLI command and the
 * code snippet reproduce it. Returns the maze with `rows`, its mask as one string of 0s and 1s per row.
 */
async function exportAndVerifyMaze(page) {
  await waitForMaskInUrl(page);
  await page.reload();
  await switchView(page, 'Download');
  const file = await downloadExport(page, 'json');
  expect(await runCommandSnippet(page)).toEqual(file);
  expect(await runCodeSnippet(page)).toEqual(file);
  const { grid, cells } = JSON.parse(String(file));
  const maze = { grid, cells: Uint8Array.from(cells), mask: Uint8Array.from(cells, (sides) => Number(sides !== 0)) };
  expect(verify(maze).perfect).toBe(true);
  const rows = Array.from({ length: grid.height }, (_, y) =>
    maze.mask.subarray(y * grid.width, (y + 1) * grid.width).join(''),
  );
  return { ...maze, rows };
}

export function defineMaskTests() {
  test('a silhouette mask can be selected and inverted', async () => {
    const page = await openMaskSection('size=21');
    await page.getByRole('radio', { name: 'Star' }).check();
    await getField(page, 'Invert').check();
    await waitForRender(page);
    const { cells } = await exportAndVerifyMaze(page);
    expect(cells).toEqual(generate({ width: 21, seed: 'shape', mask: 'star', invert: true }).cells);
  });

  test('a text mask produces one perfect maze that matches the CLI output', async () => {
    const page = await openMaskSection('grid=hex&size=10');
    await submitField(page, 'A word or a name', 'IDA');
    await expectPolled(() => page.url()).toMatch(/size=\d+x\d+/);
    const { grid } = await exportAndVerifyMaze(page);
    expect(grid.width).toBeGreaterThan(1.5 * grid.height);
  });

  test('an emoji mask can be switched to the reveal option and back', async () => {
    const page = await openMaskSection('size=10');
    await page.getByRole('radio', { name: '🍄' }).check();
    await expectPolled(() => getUrlParameter(page, 'mask-text')).toBe('🍄');
    const revealCheckbox = getField(page, 'Hide it: the solution draws the shape');
    await revealCheckbox.click();
    await expectPolled(() => getUrlParameter(page, 'reveal')).toMatch(/^\d+x/);
    await revealCheckbox.click();
    await expectPolled(() => getUrlParameter(page, 'mask-text')).toBe('🍄');
    await exportAndVerifyMaze(page);
  });

  test('endpoint icons appear on the canvas and in the SVG export, and the start icon marks the player', async () => {
    const page = await openWebApp('size=6');
    await page.getByText('Look', { exact: true }).click();
    await page.getByRole('radio', { name: '🐭🧀' }).check();
    await expectPolled(() => page.locator('.endpoint-icons svg').count()).toBe(2);
    await switchView(page, 'Download');
    const svg = await downloadExport(page, 'svg');
    expect(await runCommandSnippet(page)).toEqual(svg);
    await switchView(page, 'Play');
    const getBoundingBox = (selector) => page.locator(selector).boundingBox();
    const [icon, player] = [
      await getBoundingBox('.endpoint-icons [data-endpoint=start]'),
      await getBoundingBox('.marker.player'),
    ];
    expect(icon.x + icon.width / 2).toBeCloseTo(player.x + player.width / 2, 0);
  });

  test('painted cells become the mask', async () => {
    const page = await openMaskSection('size=6x4');
    const toScreen = await createScreenProjection(page, generate({ width: 6, height: 4 }));
    await getButton(page, 'Paint cells').click();
    await getField(page, 'Brush size').fill('0.5');
    await page.getByRole('application', { name: 'Drag over cells' }).waitFor();
    await page.mouse.move(...toScreen([1.5, 1.5]));
    await page.mouse.down();
    await page.mouse.move(...toScreen([4.5, 1.5]));
    await page.mouse.move(...toScreen([4.5, 2.5]));
    await page.mouse.up();
    await getButton(page, 'Make the maze').click();
    expect((await exportAndVerifyMaze(page)).rows).toEqual(['000000', '011110', '000010', '000000']);
  });

  test('a dropped image is scaled to the maze size, and rescaled when the size changes', async () => {
    const page = await openWebApp('size=4&seed=shape');
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><path d="M0 0h20v20h20v20H0z"/></svg>';
    await dispatchFileEvent(page, 'drop', svg, 'corner.svg', 'image/svg+xml');
    await getButton(page, /Use it as a shape/).click();
    await waitForMaskInUrl(page);
    await submitField(page, 'Height', '2');
    await expectPolled(() => getUrlParameter(page, 'mask')).toMatch(/^4x2/);
    expect((await exportAndVerifyMaze(page)).rows).toEqual(['0100', '0110']);
  });

  test('a text file maps one character to one cell, and an invalid or blank file is rejected', async () => {
    const page = await openMaskSection('size=9');
    const uploadFile = (name, mimeType, text) =>
      page
        .locator('[type=file]')
        .first()
        .setInputFiles({ name, mimeType, buffer: Buffer.from(text) });
    await uploadFile('broken.png', 'image/png', 'no picture');
    await page.getByRole('alert').getByText('not a picture').waitFor();
    await uploadFile('blank.txt', 'text/plain', '...\n...');
    await page.getByRole('alert').getByText('The shape is empty').waitFor();
    expect(getUrlParameter(page, 'mask')).toBe(null);
    await uploadFile('ring.txt', 'text/plain', '\uFEFF###\r\n#.#\r\n###\r\n');
    expect((await exportAndVerifyMaze(page)).rows).toEqual(['111', '101', '111']);
  });

  test("the statistics section and the comparison view show the library's solution lengths", async () => {
    const page = await openWebApp('size=14x9&seed=figures&endpoints=1');
    const computeSolutionSteps = (algorithm) => {
      const maze = generate({ algorithm, width: 14, height: 9, seed: 'figures' });
      return String(statistics(maze, suggestEndpoints(maze)).solution.steps);
    };
    const getDisplayedSteps = () =>
      page.locator('.metric-bar', { hasText: 'Solution length' }).locator('dd').allInnerTexts();
    await page.getByText('Statistics').click();
    await expectPolled(getDisplayedSteps).toEqual([computeSolutionSteps('wilson')]);
    await switchView(page, 'Compare');
    await expectPolled(getDisplayedSteps).toEqual(Object.keys(algorithms).map(computeSolutionSteps));
    await getButton(page, 'Backtracker').click();
    await waitForRender(page);
    expect(await getField(page, 'Algorithm').inputValue()).toBe('backtracker');
  });
}
