// Tests of URL compatibility, session storage and accidental input, in Chromium.

import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { toBytes } from '../../../src/formats/index.js';
import { generate, markMaze } from '../../../src/index.js';
import {
  chromiumPath,
  createScreenProjection,
  downloadExport,
  expectPolled,
  getButton,
  getField,
  getUrlParameter,
  openWebApp,
  startBrowser,
  stopBrowser,
  waitForRender,
} from '../../support/browser.js';
import { createPng, defineReloadTests } from './reload.js';
import { createTouchDispatcher, getPhoneOptions } from './touch.js';

const expandSection = (page: Page, title: string) => page.locator('summary', { hasText: title }).click();
const uploadIcon = (page: Page, gray: number) =>
  getField(page, 'Own first picture').setInputFiles({
    name: 'cat.png',
    mimeType: 'image/png',
    buffer: createPng(16, gray),
  });

async function startPainting(page: Page) {
  await expandSection(page, 'Shape');
  await getButton(page, 'Paint cells').click();
  await page.getByRole('application', { name: 'Drag over cells' }).press(' ');
}

describe.skipIf(!chromiumPath)('web app state', () => {
  beforeAll(startBrowser);
  afterAll(stopBrowser);

  describe('reload', () => {
    let page: Page;
    defineReloadTests({
      async open(query) {
        page = await openWebApp(query);
      },
      evaluate: (expression) => page.evaluate(expression),
      type: (keys) => page.keyboard.type(keys),
      reload: () => page.reload(),
    });
  });

  test('a 2.0.0 URL of closed endless rows opens, and its height stays out of other views', async () => {
    const page = await openWebApp('seed=demo&closed=24&view=rows&columns=32');
    await page.getByText('Closed and perfect. Rows: 24').waitFor();
    expect([getUrlParameter(page, 'closed'), getUrlParameter(page, 'closed-height')]).toEqual([null, '24']);
    await page.reload();
    await page.getByText('Closed and perfect. Rows: 24').waitFor();
    await getButton(page, 'Download').click();
    await expectPolled(() => getUrlParameter(page, 'size')).toBe('32x24');
    expect([getUrlParameter(page, 'closed'), getUrlParameter(page, 'closed-height')]).toEqual([null, null]);
  });

  test('a URL of a later version shows an error and stays in the history', async () => {
    const page = await openWebApp('v=2&seed=future&size=7x7');
    const expectedUrl = page.url();
    expect(expectedUrl).toContain('?v=2&seed=future&size=7x7');
    expect(await page.getByRole('alert').innerText()).toMatch(/later version.*v=2/);
    await getButton(page, 'New maze').click();
    await expectPolled(() => getUrlParameter(page, 'v')).toBe('1');
    expect(await page.getByRole('alert').count()).toBe(0);
    await page.goBack();
    await page.getByRole('alert').waitFor();
    expect(page.url()).toBe(expectedUrl);
  });

  test('a maze with a closed border downloads after a visit to an endless view', async () => {
    const page = await openWebApp('seed=demo&size=6&endpoints=1&closed=1&view=keep');
    await page.getByRole('link', { name: 'Endless rows' }).click();
    await getButton(page, 'Close the maze').waitFor();
    await page.goBack();
    await getField(page, 'Format').waitFor();
    await waitForRender(page);
    const maze = generate({ width: 6, seed: 'demo' });
    const expected = await toBytes('svg', maze, { ...markMaze(maze, { endpoints: true }), closed: true });
    expect(String(await downloadExport(page))).toBe(String(Buffer.from(expected)));
  });

  test("a link with a missing icon image keeps the other endpoint's emoji and names the section", async () => {
    const page = await openWebApp('size=6&seed=link&icons=cat.png,🧀');
    expect(await page.getByRole('alert').innerText()).toContain('cat.png. Choose it again under “Look”.');
    expect(getUrlParameter(page, 'icons')).toBe(',🧀');
    await page.locator('[data-endpoint=finish] path').first().waitFor();
  });

  test('an upload after a reload does not replace a saved icon of the same file name', async () => {
    const page = await openWebApp('size=6&seed=names');
    const getImageUri = () => page.locator('[data-endpoint=start] image').getAttribute('href');
    await expandSection(page, 'Look');
    await uploadIcon(page, 0);
    const firstUri = await getImageUri();
    await getButton(page, 'No icons').click();
    await expectPolled(() => getUrlParameter(page, 'icons')).toBe(null);
    await page.reload();
    await expandSection(page, 'Look');
    await uploadIcon(page, 128);
    await expectPolled(() => getUrlParameter(page, 'icons')).toBe('_cat.png,');
    await page.evaluate(() => history.go(-2));
    await expectPolled(getImageUri).toBe(firstUri);
  });

  test('an upload is deleted after 7 days', async () => {
    const page = await openWebApp('size=6&seed=expiry');
    await expandSection(page, 'Look');
    await uploadIcon(page, 0);
    await page.waitForFunction(() => location.search.includes('cat.png') && sessionStorage.length > 0);
    await page.clock.setFixedTime(Date.now() + 8 * 24 * 60 * 60 * 1000);
    await page.reload();
    expect(await page.getByRole('alert').innerText()).toContain('cat.png');
  });

  test('a link opened in the same tab does not restore the mask draft, and Back does', async () => {
    const page = await openWebApp('size=6&seed=first');
    await startPainting(page);
    await page.goto(page.url().replace('first', 'second'));
    await getButton(page, 'New maze').waitFor();
    await page.goBack();
    expect(await getButton(page, 'Make the maze').isEnabled()).toBe(true);
  });

  test('with storage blocked, painting works and a warning is shown', async () => {
    const page = await openWebApp('size=6&seed=blocked');
    await page.addInitScript(`Object.defineProperty(window, 'sessionStorage', {
      get() { throw new DOMException('access denied', 'SecurityError'); },
    })`);
    await page.reload();
    await startPainting(page);
    expect(await page.getByRole('alert').innerText()).toContain('a reload will lose it');
    await getButton(page, 'Make the maze').click();
    await expectPolled(() => getUrlParameter(page, 'mask')).toMatch(/^6x6\./);
  });

  test('a tap does not change the maze of the child preset', async () => {
    const page = await openWebApp('seed=child', getPhoneOptions());
    await getButton(page, 'For a child').tap();
    await expectPolled(() => getUrlParameter(page, 'difficulty')).toBe('easy');
    await waitForRender(page);
    const expectedUrl = page.url();
    await getButton(page, /^Start at/).tap();
    const { x, y, width, height } = await page.locator('.canvas-surface').boundingBox();
    for (const fraction of [0.4, 0.5, 0.6]) await page.touchscreen.tap(x + fraction * width, y + 0.6 * height);
    await waitForRender(page);
    expect(page.url()).toBe(expectedUrl);
  });

  test("selecting a puzzle's endpoint in the panel enables one tap", async () => {
    const page = await openWebApp('size=9x6&seed=select&algorithm=puzzle&start=0,0&finish=8,5');
    const toScreen = await createScreenProjection(page, generate({ width: 9, height: 6 }));
    await page.getByRole('radio', { name: 'Start', exact: true }).check();
    await page.mouse.click(...toScreen([0.5, 3.5]));
    await expectPolled(() => getUrlParameter(page, 'start')).toBe('0,3');
    await waitForRender(page);
    await page.mouse.click(...toScreen([5.5, 2.5]));
    await waitForRender(page);
    expect([getUrlParameter(page, 'start'), getUrlParameter(page, 'finish')]).toEqual(['0,3', '8,5']);
  });

  test('a tap that moves 3 pixels near the edge of a marker does not move the endpoint', async () => {
    const page = await openWebApp('size=60&seed=jitter&start=30,30&finish=0,0', getPhoneOptions());
    const dispatchTouch = await createTouchDispatcher(page);
    const { x, y, width, height } = await getButton(page, /^Start at/).boundingBox();
    // Chromium suppresses small touch moves, which other engines deliver, so the tap uses the mouse.
    await page.mouse.move(x + width - 5, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width - 2, y + height / 2);
    await page.mouse.up();
    await waitForRender(page);
    expect(getUrlParameter(page, 'start')).toBe('30,30');
    await dispatchTouch('touchStart', [x + width / 2, y + height / 2]);
    await dispatchTouch('touchMove', [x + width / 2 + 60, y + height / 2]);
    await dispatchTouch('touchEnd');
    await expectPolled(() => getUrlParameter(page, 'start')).toMatch(/^4\d,30$/);
  });
});
