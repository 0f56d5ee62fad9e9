import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { loadBuiltInTheme } from '../../../src/book/themes/built-in-themes.js';
import { getEmojiFileName, getEmojiKey } from '../../../src/text/emoji-data.js';
import {
  chromiumPath,
  downloadExport,
  expectPolled,
  getField,
  openWebApp,
  startBrowser,
  stopBrowser,
  switchView,
} from '../../support/browser.js';

/** The main color of the artwork of 🐸. */
const FROG_GREEN = '#00d26a';
const ARTWORK_URL_PATTERN = /\/assets\/\d+-[^/]+\.json$/;

const countColoredPaths = (page: Page) => page.locator('.endpoint-icons path[fill]').count();

async function showIcon(page: Page, emoji: string): Promise<void> {
  await page.goto(new URL(`?size=5&seed=1&icons=${emoji},`, page.url()).href);
  await page.locator('.endpoint-icons svg').waitFor();
}

async function listCachedArtwork(page: Page): Promise<string[]> {
  const urls = await page.evaluate(async () => {
    const allCaches = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(allCaches.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });
  return urls.filter((url) => ARTWORK_URL_PATTERN.test(url));
}

describe.skipIf(!chromiumPath)('emoji artwork in the web app', () => {
  beforeAll(startBrowser);
  afterAll(stopBrowser);

  test.each([
    ['', true],
    ['&black-and-white=1', false],
  ])('with the query "%s", whether an icon has color on screen and in an export is %s', async (query, hasColor) => {
    const page = await openWebApp(`size=5&seed=1&icons=🐸,${query}`);
    await page.locator('.endpoint-icons svg').waitFor();
    expect((await countColoredPaths(page)) > 0).toBe(hasColor);
    await switchView(page, 'Download');
    expect(String(await downloadExport(page, 'svg')).includes(FROG_GREEN)).toBe(hasColor);
  });

  test('the offline cache has only the artwork that was used', async () => {
    const page = await openWebApp('size=5', { serviceWorkers: 'allow' });
    await page.keyboard.press('Control');
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    expect(await listCachedArtwork(page)).toEqual([]);
    await showIcon(page, '🐸');
    await expectPolled(() => listCachedArtwork(page)).toHaveLength(1);
  });

  test('a book fetches the artwork of its theme only, and reports artwork that cannot be fetched', async () => {
    const page = await openWebApp('v=1&view=book&seed=1&count=2');
    const requestedUrls = new Set<string>();
    page
      .context()
      .on('request', (request) => ARTWORK_URL_PATTERN.test(request.url()) && requestedUrls.add(request.url()));
    await getField(page, 'Theme').selectOption('animals');
    await page.locator('.page-image[alt*=Animal]').waitFor();
    const { pages } = await loadBuiltInTheme('animals');
    const themeEmoji = pages.flatMap(({ start, finish, illustration, shape }) =>
      [start, finish, illustration ?? shape ?? []].flat(),
    );
    expect(requestedUrls.size).toBeGreaterThan(0);
    const themeFileNames = themeEmoji.map((emoji: string) => getEmojiFileName(getEmojiKey(emoji)));
    const requestedFileNames = [...requestedUrls].map((url) => url.replace(/.*\/(\d+)-[^/]+$/, '$1.json'));
    expect(themeFileNames).toEqual(expect.arrayContaining(requestedFileNames));

    await page.context().route(ARTWORK_URL_PATTERN, (route) => route.abort());
    await getField(page, 'Theme').selectOption('food');
    await page
      .getByRole('alert')
      .getByText(/could not be loaded/)
      .first()
      .waitFor();
  });

  test('an icon is a line drawing if its artwork cannot be fetched', async () => {
    const page = await openWebApp('size=5');
    await page.route(ARTWORK_URL_PATTERN, (route) => route.abort());
    await showIcon(page, '🐸');
    expect(await countColoredPaths(page)).toBe(0);
  });
});
