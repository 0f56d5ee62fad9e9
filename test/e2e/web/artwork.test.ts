import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { generateImageMaze } from '../../../src/formats/node.js';
import { fromJson } from '../../../src/index.js';
import {
  chromiumPath,
  dispatchFileEvent,
  downloadExport,
  expectPolled,
  getButton,
  getField,
  getUrlParameter,
  openWebApp,
  startBrowser,
  stopBrowser,
  submitField,
  switchView,
  waitForRender,
} from '../../support/browser.js';
import { FISH_DRAWING_SVG, SAMPLE_PHOTO_PATH } from '../../support/sample-images.js';

const expandArtworkSection = (page: Page) => page.locator('summary', { hasText: 'Illustration or photo' }).click();

/** Returns the fraction of the maze canvas that has a saturated color. */
const measureColoredFraction = (page: Page) =>
  page
    .locator('canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      let coloredCount = 0;
      for (let offset = 0; offset < data.length; offset += 4)
        coloredCount += Number(Math.abs(data[offset + 1] - data[offset + 2]) > 30);
      return (4 * coloredCount) / data.length;
    });

describe.skipIf(!chromiumPath)('illustrations and photographs', () => {
  beforeAll(startBrowser);
  afterAll(stopBrowser);

  test('an emoji replaces conflicting options, goes in the URL, and gives the maze of the library', async () => {
    const page = await openWebApp({ seed: 'frog', mask: 'heart', weave: '0.5' });
    await expandArtworkSection(page);
    await submitField(page, 'Any emoji', '🐸');
    const maze = await generateImageMaze({ illustration: '🐸', seed: 'frog' });
    const size = `${maze.grid.width}x${maze.grid.height}`;
    await expectPolled(() => getUrlParameter(page, 'size')).toBe(size);
    expect(['illustration', 'mask', 'weave'].map((name) => getUrlParameter(page, name))).toEqual(['🐸', null, null]);
    expect(await getField(page, 'Any emoji').inputValue()).toBe('🐸');
    await expectPolled(() => measureColoredFraction(page)).toBeGreaterThan(0.1);
    await page.getByText('Black and white').click();
    await expectPolled(() => measureColoredFraction(page)).toBe(0);
    await switchView(page, 'Download');
    await page.getByText(`--illustration '🐸' --size ${size}`).waitFor();
    expect(fromJson(await downloadExport(page, 'json')).cells).toEqual(maze.cells);
  });

  test('a dropped drawing survives a reload but not a link, and its json opens with the artwork', async () => {
    const page = await openWebApp({ seed: 'fish' });
    await dispatchFileEvent(page, 'drop', FISH_DRAWING_SVG, 'fish.svg', 'image/svg+xml');
    await getButton(page, /^Use it as an illustration/).click();
    await expectPolled(() => getUrlParameter(page, 'illustration')).toBe('fish.svg');
    await switchView(page, 'Download');
    await page.getByText(/A link cannot hold your picture .?fish\.svg/).waitFor();
    const json = await downloadExport(page, 'json');
    expect(fromJson(json).grid.mesh.artwork.type).toBe('illustration');
    await page.reload();
    await waitForRender(page);
    expect(await downloadExport(page, 'json')).toEqual(json);

    const otherPage = await openWebApp(new URL(page.url()).search);
    await otherPage
      .getByRole('alert')
      .getByText(/Choose it again under/)
      .waitFor();
    await dispatchFileEvent(otherPage, 'paste', json, 'maze.json', 'application/json');
    await getButton(otherPage, /^Solve it/).click();
    await otherPage.locator('.view-solve .canvas-container[data-paper] [aria-busy=false]').waitFor();
  });

  test('a photograph is rejected as an illustration, and can be played as a photograph', async () => {
    const page = await openWebApp({ seed: 'portrait', paper: '4x6in' });
    const file = { name: 'me.jpg', mimeType: 'image/jpeg', buffer: readFileSync(SAMPLE_PHOTO_PATH) };
    await expandArtworkSection(page);
    await getField(page, 'Choose or drop a drawing').setInputFiles(file);
    await page
      .getByRole('alert')
      .getByText(/It looks like a photograph/)
      .waitFor();
    await getField(page, 'Choose or drop a photo').setInputFiles(file);
    await expectPolled(() => getUrlParameter(page, 'photo')).toBe('me.jpg');
    await switchView(page, 'Play');
    await page.locator('.canvas-container[data-paper] .marker.player').waitFor();
    await switchView(page, 'Download');
    expect(String(await downloadExport(page, 'pdf'))).toMatch(/^%PDF/);
    expect(await getField(page, 'Format').locator('option[value=stl]:enabled').count()).toBe(0);
  });

  test('a size that is too small for the artwork is rejected in the selected language', async () => {
    const page = await openWebApp({ illustration: '🐸', size: '2', lang: 'de' });
    await page
      .getByRole('alert')
      .getByText(/2x2.*zu klein/)
      .waitFor();
    await expectPolled(() => getUrlParameter(page, 'size')).toMatch(/^\d\dx\d\d$/);
  });
});
