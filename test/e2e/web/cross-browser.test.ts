// Smoke tests of the web app in Firefox and WebKit. The detailed tests run in Chromium.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { streamMaze, toFiles } from '../../../src/formats/node.js';
import { generate, gridOf, markMaze, toText } from '../../../src/index.js';
import { startServer } from '../../support/web-server.js';
import { type BrowserDriver, DRIVER_TIMEOUT_MS, OTHER_BROWSERS } from './browser-drivers.js';
import { defineReloadTests } from './reload.js';

const QUERY = 'grid=hex&size=6x5&seed=engines';
const maze = generate({ grid: 'hex', width: 6, height: 5, seed: 'engines' });

/**
 * Runs in the page. Records uncaught errors and the bytes of each download in `window.recorded`, because WebDriver
 * cannot read a downloaded file.
 */
function installPageSpies() {
  const recorded = { errors: [], downloads: [] };
  Object.assign(window, { recorded });
  addEventListener('error', (event) => recorded.errors.push(event.message));
  addEventListener('unhandledrejection', (event) => recorded.errors.push(String(event.reason)));
  const blobs = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = async function () {
    recorded.downloads.push([...new Uint8Array(await blobs.get(this.href).arrayBuffer())]);
  };
}

for (const { name, isInstalled, startDriver } of OTHER_BROWSERS) {
  describe.skipIf(!isInstalled)(`the web app in ${name}`, () => {
    let server: Awaited<ReturnType<typeof startServer>>;
    let driver: BrowserDriver;
    let homeDirectory: string;

    const pollExpression = (expression: string) =>
      expect.poll(() => driver.evaluate(expression), { timeout: DRIVER_TIMEOUT_MS });
    const toQueryExpression = (selector: string) => `document.querySelector(${JSON.stringify(selector)})`;
    const waitForSelector = (selector: string) => pollExpression(`Boolean(${toQueryExpression(selector)})`).toBe(true);
    const pollText = (selector: string) => pollExpression(`${toQueryExpression(selector)}?.textContent ?? ''`);

    async function openApp(query: string, readySelector = '.canvas-surface[aria-busy=false]') {
      await driver.goto(`${server.baseUrl}?lang=en&${query}`);
      await driver.evaluate(`(${installPageSpies})()`);
      await waitForSelector(readySelector);
    }

    async function downloadFile(query: string, readySelector = '.preview img') {
      await openApp(query, readySelector);
      await driver.click('.toolbar .primary:enabled, .panel .primary:enabled');
      await pollExpression('recorded.downloads.length').toBe(1);
      return Buffer.from((await driver.evaluate('recorded.downloads[0]')) as number[]);
    }

    beforeAll(async () => {
      homeDirectory = mkdtempSync(join(tmpdir(), 'mazewright-'));
      server = await startServer();
      driver = await startDriver(homeDirectory);
    });
    afterEach(async () => {
      expect(await driver.evaluate('recorded.errors')).toEqual([]);
      expect(await driver.evaluate(`${toQueryExpression('.notice')}?.textContent ?? ''`)).toBe('');
    });
    afterAll(async () => {
      server?.stop();
      await driver?.stop();
      rmSync(homeDirectory, { recursive: true, force: true, maxRetries: 5 });
    });

    test('the generator view renders a maze, generates a new one, and restores the first on Back', async () => {
      await openApp(QUERY);
      const dataUrlExpression = `${toQueryExpression('canvas')}.toDataURL()`;
      const hasNonZeroPixels = (dataUrl) =>
        PNG.sync.read(Buffer.from(dataUrl.split(',')[1], 'base64')).data.some(Boolean);
      const initialDataUrl = await driver.evaluate(dataUrlExpression);
      expect(hasNonZeroPixels(initialDataUrl)).toBe(true);
      await driver.click('.primary');
      await pollExpression(dataUrlExpression).not.toBe(initialDataUrl);
      await driver.evaluate('history.back()');
      await pollExpression('location.search').toContain('seed=engines');
    });

    test("the play view is won by typing the solution of the library's maze", async () => {
      await openApp(`view=play&${QUERY}`, '.canvas-surface:focus');
      const grid = gridOf(maze);
      const route = [...markMaze(maze, { solution: true }).solution];
      const digits = route.slice(1).map((nextCell, index) => {
        const openSides = grid.sides(route[index]).filter((side) => (maze.cells[route[index]] >> side) & 1);
        return 1 + openSides.findIndex((side) => grid.neighbour(route[index], side) === nextCell);
      });
      await driver.type(digits.join(''));
      await pollText('[role=dialog]').toContain('Not one step wasted');
    });

    test('the animation view plays to the last step of the algorithm', async () => {
      await openApp('view=watch&algorithm=prim&size=2&seed=engines');
      await pollText('.algorithm-steps [aria-current]').toContain('until every cell is in');
    });

    test("the export view downloads the library's SVG and PNG pixels, and a PDF", async () => {
      const exportWithLibrary = async (format) => Buffer.from((await toFiles(format, maze, `maze.${format}`))[0].bytes);
      const exportWithWebApp = (format) => downloadFile(`view=keep&${QUERY}&format=${format}`);
      expect(String(await exportWithWebApp('svg'))).toBe(String(await exportWithLibrary('svg')));
      expect(
        PNG.sync.read(await exportWithWebApp('png')).data.equals(PNG.sync.read(await exportWithLibrary('png')).data),
      ).toBe(true);
      expect((await exportWithWebApp('pdf')).toString('latin1')).toMatch(/^%PDF-.*\/Type \/Page\b.*%%EOF\s*$/s);
    });

    test('a text mask with icons exports the same SVG as in Node', async () => {
      const options = { maskText: 'Zoë علی🐘', grid: 'organic', icons: '🐭,🧀', seed: 'engines' };
      const query = `mask-text=${encodeURI(options.maskText)}&grid=organic&icons=${encodeURI(options.icons)}&seed=engines`;
      expect(String(await downloadFile(`view=keep&${query}&format=svg`))).toBe(await text(streamMaze('svg', options)));
    });

    test('a themed book is previewed, although its worker loads chunks lazily', async () => {
      await openApp('v=1&view=book&seed=engines&count=2&age=5&theme=animals', '.page-image.cover, .notice');
      await pollText('.notice').toBe('');
      await waitForSelector('.page-image.cover');
    });

    test('the solve view reads a pasted maze', async () => {
      await openApp('view=solve', '.drop-zone');
      const mazeTextLiteral = JSON.stringify(toText(generate({ width: 5, seed: 'engines' })));
      // Firefox clears the `clipboardData` passed to a synthetic paste event, so it is assigned after construction.
      await driver.evaluate(`(() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', ${mazeTextLiteral});
        return document.body.dispatchEvent(Object.assign(new Event('paste', { bubbles: true }), { clipboardData }));
      })()`);
      await waitForSelector('[data-perfect=true]');
      await waitForSelector('.canvas-surface[aria-busy=false]');
    });

    describe('reload', () =>
      defineReloadTests({
        open: (query) => openApp(query, '.panel'),
        evaluate: (expression) => driver.evaluate(expression),
        type: (keys) => driver.type(keys),
        async reload() {
          expect(await driver.evaluate('recorded.errors')).toEqual([]);
          await driver.reload();
          await driver.evaluate(`(${installPageSpies})()`);
        },
      }));
  });
}
