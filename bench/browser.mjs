// Serves the built web app and opens it in Chromium. `CHROMIUM_PATH` overrides the default, /usr/bin/chromium.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { CLI_PATH } from './processes.mjs';

const VIEWPORT = { width: 1360, height: 850 };

let browser;
let baseUrl;

/** Starts the server and the browser, awaits `callback`, then stops both. The other exports work only inside it. */
export async function withBrowser(callback) {
  const server = spawn(process.execPath, [CLI_PATH, 'serve', '--port', '0']);
  try {
    baseUrl = String((await once(server.stdout, 'data'))[0]).trim();
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH ?? '/usr/bin/chromium' });
    return await callback();
  } finally {
    await browser?.close();
    server.kill();
  }
}

export const buildAppUrl = (query) => `${baseUrl}?${query}`;

/** Opens a browser tab. Reduced motion stops the endless rows view from scrolling until it is dragged. */
export const createBrowserPage = (pixelRatio = 1) =>
  browser.newPage({
    viewport: VIEWPORT,
    deviceScaleFactor: pixelRatio,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });

export const waitForRender = (page) =>
  page.waitForFunction(() => !document.querySelector('.busy-indicator') && document.querySelector('[aria-busy=false]'));

export async function openWebApp(query, pixelRatio) {
  const page = await createBrowserPage(pixelRatio);
  await page.goto(buildAppUrl(`${query}&seed=bench`));
  await waitForRender(page);
  return page;
}

/** Opens a page with the script of `<maze-generator>` and with `html`, and waits until it displays a maze. */
export async function openEmbedPage(html) {
  const page = await createBrowserPage();
  await page.route(`${baseUrl}embed/*`, (route) => {
    const fileName = route.request().url().split('/').pop();
    return route.fulfill(
      fileName
        ? { path: fileURLToPath(new URL(`../dist/embed/${fileName}`, import.meta.url)) }
        : { contentType: 'text/html', body: `<!doctype html><script src="mazewright.js"></script>${html}` },
    );
  });
  await page.goto(`${baseUrl}embed/`);
  await page.waitForSelector('maze-generator svg');
  return page;
}

/** Returns the milliseconds from a click on `buttonSelector` until the download is saved. */
export async function measureDownload(page, buttonSelector = '.panel .primary') {
  const startTime = performance.now();
  const [file] = await Promise.all([page.waitForEvent('download'), page.click(buttonSelector)]);
  await file.path();
  return performance.now() - startTime;
}
