import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  chromiumPath,
  dispatchFileEvent,
  downloadExport,
  expectPolled,
  getField,
  getUrlParameter,
  openWebApp,
  startBrowser,
  stopBrowser,
  switchView,
  waitForRender,
} from '../../support/browser.js';

const FROG_QUERY = { v: '1', seed: 'frog', illustration: '🐸', endpoints: '1' };
const PHOTO_QUERY = { v: '1', seed: 'portrait', photo: 'eileen-collins.jpg' };
/** Two areas of the sample photograph, as fractions of its size: left, top, right and bottom. */
const LIGHT_AREA = [0.8, 0.1, 0.95, 0.4];
const DARK_AREA = [0.35, 0.75, 0.6, 0.85];

/** Returns the mean luma of each of `areas` in a screenshot of the maze, from 0 to 255. */
async function measureLumas(page: Page, areas: number[][]): Promise<number[]> {
  const screenshot = await page.locator('.canvas-surface').screenshot({ style: '.zoom-controls { display: none }' });
  const mazeImage = await sharp(screenshot).trim().toBuffer();
  const { data, info } = await sharp(mazeImage).grayscale().raw().toBuffer({ resolveWithObject: true });
  return areas.map((area) => {
    const [left, top, right, bottom] = area.map((edge, index) =>
      Math.round(edge * (index % 2 ? info.height : info.width)),
    );
    let sum = 0;
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) sum += data[y * info.width + x];
    return sum / (right - left) / (bottom - top);
  });
}

async function readCanvasImage(page: Page): Promise<string> {
  await waitForRender(page);
  return page
    .locator('canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

async function selectStyle(page: Page, style: string): Promise<void> {
  await getField(page, 'Style').selectOption(style);
  await expectPolled(() => getUrlParameter(page, 'style')).toBe(style);
}

describe.skipIf(!chromiumPath)('artwork in the other views', () => {
  beforeAll(startBrowser);
  afterAll(stopBrowser);

  test.each([
    ['Make at low zoom', {}],
    ['Watch at low zoom', { view: 'watch' }],
    ['Watch in the dark scheme', { view: 'watch', scheme: 'dark' }],
    ['Watch with large cells', { view: 'watch', size: '40x50' }],
    ['the animation of a solver', { view: 'watch', solver: 'bfs', size: '40x50' }],
  ])('a photograph has its tones in %s', async (_, query) => {
    const page = await openWebApp({ ...PHOTO_QUERY, ...query });
    if ('view' in query) await page.locator('input[type=range]').first().fill('1');
    await waitForRender(page);
    const [lightLuma, darkLuma] = await measureLumas(page, [LIGHT_AREA, DARK_AREA]);
    expect(darkLuma / lightLuma).toBeLessThan(0.7);
  });

  test('Solve a file draws an illustration in the rounded style unless another is selected', async () => {
    const json = await downloadExport(await openWebApp({ ...FROG_QUERY, view: 'keep' }), 'json');
    const page = await openWebApp({ v: '1', view: 'solve' });
    await dispatchFileEvent(page, 'drop', json, 'frog.json', 'application/json');
    await page.locator('.canvas-container[data-paper] .marker').first().waitFor();
    await page.getByText('Sizes and colours').click();
    const defaultImage = await readCanvasImage(page);
    await selectStyle(page, 'walls');
    await expectPolled(async () => (await readCanvasImage(page)) === defaultImage).toBe(false);
    await selectStyle(page, 'rounded');
    await expectPolled(async () => (await readCanvasImage(page)) === defaultImage).toBe(true);
  });

  test.each([
    ['an illustration', FROG_QUERY],
    ['a photograph', { ...PHOTO_QUERY, size: '40x50' }],
  ])('Play moves the player through %s', async (_, query) => {
    const page = await openWebApp(query);
    await switchView(page, 'Play');
    await page.locator('.canvas-container[data-paper] .canvas-surface').focus();
    await page.keyboard.press('1');
    await expectPolled(() => page.locator('dt:text-is("Moves") + dd').innerText()).toBe('1');
  });

  test('the GIF of an illustration is animated, and ends with the colors of the artwork', async () => {
    const gif = await downloadExport(await openWebApp({ ...FROG_QUERY, view: 'keep' }), 'gif');
    const { pages: frameCount } = await sharp(gif).metadata();
    expect(frameCount).toBeGreaterThan(10);
    const { channels } = await sharp(gif, { page: frameCount - 1 }).stats();
    expect(channels[1].mean - channels[2].mean).toBeGreaterThan(30);
  });
});
