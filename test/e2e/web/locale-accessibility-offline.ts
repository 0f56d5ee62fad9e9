import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { generate } from '../../../src/index.js';
import { isMenuView, viewNames } from '../../../web/src/shell/view-names.js';
import {
  dispatchFileEvent,
  downloadExport,
  expectPolled,
  getField,
  openWebApp,
  readCellsFromCanvas,
  switchView,
  waitForRender,
} from '../../support/browser.js';
import { PROJECT_ROOT } from '../../support/command.js';
import { IMPERFECT_MAZE_TEXT } from './solve.js';

const getLanguageAndDirection = (page) =>
  page.evaluate(() => `${document.documentElement.lang} ${document.documentElement.dir}`);

export function defineLocaleAccessibilityOfflineTests() {
  test('the UI language defaults to the browser locale, and a selected language persists across navigation', async () => {
    const page = await openWebApp('view=watch&size=0', { locale: 'de-AT' });
    expect(await getLanguageAndDirection(page)).toBe('de ltr');
    for (const [languageCode, direction, expectedError, expectedHeading] of [
      ['tr', 'ltr', 'geçersiz', 'Tarihçe'],
      ['az', 'ltr', 'yararsızdır', 'Tarixçə'],
      ['ur', 'rtl', 'درست نہیں', 'تاریخ'],
    ]) {
      await page.locator('header select').selectOption(languageCode);
      await expectPolled(() => getLanguageAndDirection(page)).toBe(`${languageCode} ${direction}`);
      await page.getByRole('heading', { name: expectedHeading }).waitFor();
      await page.goto(page.url().replace(/seed=\w+/, 'braid=2'));
      expect(await page.getByRole('alert').innerText()).toContain(expectedError);
    }
  });

  test('the Urdu UI loads the Vazirmatn font and does not mirror the maze', async () => {
    const page = await openWebApp('lang=ur&size=9x5&seed=rtl');
    const maze = generate({ width: 9, height: 5, seed: 'rtl' });
    expect(await readCellsFromCanvas(page, maze)).toEqual(maze.cells);
    const listLoadedFonts = () =>
      page.evaluate(() => [...document.fonts].filter((font) => font.status === 'loaded').map((font) => font.family));
    await expectPolled(listLoadedFonts).toContain('Vazirmatn');
  });

  test.each([
    ['en', 'light', 1100],
    ['en', 'dark', 360],
    ['ur', 'light', 360],
    ['ur', 'dark', 1100],
  ] as const)(
    'no view has axe violations or horizontal overflow: %s, %s, %i px wide',
    async (lang, colorScheme, width) => {
      const page = await openWebApp(
        { lang, size: '2x1', seed: 'axe', solution: '1', count: '1', braid: 'bad' },
        { colorScheme, viewport: { width, height: 720 } },
      );
      const assertAccessible = async () => {
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      };
      const assertViewAccessible = async (view) => {
        await page.locator(`.view-${view} .panel`).waitFor();
        await waitForRender(page);
        for (const sectionSummary of await page.locator('summary').all()) await sectionSummary.click();
        await page.waitForFunction(
          () => !document.querySelector('.collapsible-section > .stack:empty, .statistics-placeholder'),
        );
        if (await page.locator('.direction-buttons').count()) await page.locator('.direction-buttons button').click();
        await assertAccessible();
      };
      await assertViewAccessible('make');
      const menuButton = page.locator('nav button');
      const hasMenu = width === 360;
      for (const view of viewNames.slice(1)) {
        if (isMenuView(view) && hasMenu) await menuButton.click();
        // The editor's link is in the toolbar of Make.
        if (view === 'edit') await page.locator('nav a').first().click();
        await page.locator(`${view === 'edit' ? '.toolbar' : 'nav'} a[href*="view=${view}"]:visible`).click();
        await assertViewAccessible(view);
      }
      if (hasMenu) {
        await menuButton.click();
        await page.locator('.menu').waitFor();
        await assertAccessible();
        await page.keyboard.press('Escape');
        await page.locator('.menu').waitFor({ state: 'detached' });
      }
      await dispatchFileEvent(page, 'paste', IMPERFECT_MAZE_TEXT);
      await page.getByRole('dialog').waitFor();
      await assertAccessible();
      await page.keyboard.press('Enter');
      await page.locator('.report').waitFor();
      await assertViewAccessible('solve');
    },
  );

  test('the web app runs under a URL sub-path, and offline after a visit with an interaction', async () => {
    const serveStaticFiles = sirv(join(PROJECT_ROOT, 'dist/web'));
    const server = createServer((request, response) => {
      request.url = request.url.startsWith('/sub/path/') ? request.url.slice('/sub/path'.length) : '/elsewhere';
      serveStaticFiles(request, response);
    });
    const stopServer = () => server.close().closeAllConnections();
    onTestFinished(stopServer);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const baseUrl = `http://127.0.0.1:${server.address().port}/sub/path/`;
    const page = await openWebApp('size=5', { serviceWorkers: 'allow' }, baseUrl);
    await getField(page, 'Solution').check();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    stopServer();
    await page.goto(`${baseUrl}?size=6&seed=offline`);
    await switchView(page, 'Download');
    expect(JSON.parse(String(await downloadExport(page, 'json'))).cells).toEqual([
      ...generate({ width: 6, seed: 'offline' }).cells,
    ]);
    await getField(page, 'Language').selectOption('tr');
    await expectPolled(() => getLanguageAndDirection(page)).toBe('tr ltr');
    await page.goto(`${baseUrl}?view=book&count=1`);
    expect(String(await downloadExport(page))).toContain('Vazirmatn');
  });
}
