import * as fs from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { readMaze } from '../../../src/formats/node.js';
import { generate, gridOf } from '../../../src/index.js';
import english from '../../../web/src/locales/en/animation.js';
import { chromiumPath, expectPolled } from '../../support/browser.js';
import { PROJECT_ROOT } from '../../support/command.js';
import { createEmbedSite } from '../../support/embed-site.js';

test('the main script is at most 25 kB gzipped, and ASCII', () => {
  const script = fs.readFileSync(join(PROJECT_ROOT, 'dist/embed/mazewright.js'));
  expect(gzipSync(script).length).toBeLessThanOrEqual(25_000);
  expect(script.every((byte) => byte < 128)).toBe(true);
});

test('the ES module can be imported on a server', async () => {
  expect(Object.keys(await import(join(PROJECT_ROOT, 'dist/embed/index.js')))).toEqual([]);
});

describe.skipIf(!chromiumPath)('<maze-generator>', () => {
  let browser: Browser;
  let site: Awaited<ReturnType<typeof createEmbedSite>>;

  beforeAll(async () => {
    site = await createEmbedSite();
    browser = await chromium.launch({ executablePath: chromiumPath });
  });
  afterAll(async () => {
    await browser?.close();
    site?.close();
  });

  /** Opens a host page. The test fails on any uncaught error or violation of the Content-Security-Policy. */
  async function openPage(body: string, { script = undefined, isFile = false, ...contextOptions } = {}) {
    const context = await browser.newContext({ viewport: { width: 900, height: 700 }, ...contextOptions });
    const page = await context.newPage();
    const [errors, requestedFiles] = [[], []];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => /Security Policy/.test(message.text()) && errors.push(message.text()));
    page.on(
      'request',
      (request) => request.url().endsWith('.js') && requestedFiles.push(request.url().split('/').at(-1)),
    );
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.addInitScript(() => {
      window.events = [];
      for (const name of ['maze-change', 'maze-solved'])
        addEventListener(name, ({ type, detail }) => window.events.push({ type, ...detail, maze: undefined }));
    });
    await page.goto(site.writePage(body, script)[isFile ? 'fileUrl' : 'httpUrl']);
    const waitForChanges = (count: number) =>
      expectPolled(() => page.evaluate(() => events.filter(({ type }) => type === 'maze-change').length)).toBe(count);
    const element = page.locator('maze-generator').first();
    const readDisplayedMaze = () =>
      element.evaluate(({ maze: { cells, seed, start, finish, solution } }) => ({
        cells: [...cells],
        seed,
        start,
        finish,
        solution,
      }));
    return { page, element, requestedFiles, waitForChanges, readDisplayedMaze };
  }

  function generateExpected(options) {
    const { cells, seed, start, finish, solution } = generate(options);
    return { cells: [...cells], seed, start, finish, solution };
  }

  test('shows a maze without endpoints by default', async () => {
    const { element, waitForChanges, readDisplayedMaze } = await openPage('<maze-generator></maze-generator>');
    await waitForChanges(1);
    const maze = await readDisplayedMaze();
    expect(maze).toEqual(generateExpected({ seed: maze.seed }));
    expect(await element.locator('[part=start], button').count()).toBe(0);
  });

  test('the controls need only the main script, and download the displayed maze', async () => {
    const { page, requestedFiles, waitForChanges, readDisplayedMaze } = await openPage(
      '<maze-generator controls algorithm="eller" size="12x6" seed="a"></maze-generator>',
    );
    await page.getByLabel('Solution').check();
    await page.getByLabel('Size').fill('20');
    await page.keyboard.press('Enter');
    await waitForChanges(3);
    const expected = generateExpected({ algorithm: 'eller', width: 20, height: 10, seed: 'a', solution: true });
    expect(await readDisplayedMaze()).toEqual(expected);
    expect(await page.getByLabel('Size').evaluate((input) => input.matches(':focus'))).toBe(true);

    await page.getByLabel('Start and finish').uncheck();
    await waitForChanges(4);
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download').click()]);
    expect([...(await readMaze(fs.readFileSync(await download.path()))).maze.cells]).toEqual(expected.cells);

    await page.getByText('New maze').click();
    await waitForChanges(5);
    expect(await readDisplayedMaze()).toMatchObject({ seed: expect.not.stringMatching(/^a$/), start: undefined });
    expect(requestedFiles).toEqual(['mazewright.js']);
  });

  test.each([
    [
      'grid="hex" size="9x7" braid="0.5" solution',
      { grid: 'hex', width: 9, height: 7, braid: 0.5, solution: true },
      {},
    ],
    ['algorithm="prim" size="70" endpoints="corners"', { algorithm: 'prim', width: 70, endpoints: 'corners' }, {}],
    ['algorithm="prim" size="70"', { algorithm: 'prim', width: 70 }, { isFile: true }],
    [
      'mask="heart" size="70"',
      { mask: 'heart', width: 70 },
      { script: '<script type="module" src="embed/index.js"></script>' },
    ],
  ])('%s gives the maze of the library', async (attributes, options, pageOptions) => {
    const { waitForChanges, readDisplayedMaze } = await openPage(
      `<maze-generator seed="a" ${attributes}></maze-generator>`,
      pageOptions,
    );
    await waitForChanges(1);
    expect(await readDisplayedMaze()).toEqual(generateExpected({ seed: 'a', ...options }));
  });

  test.each(['difficulty="easy"', 'keys="1"', 'unicursal'])(
    'with %s, the control of the implied endpoints is checked and disabled',
    async (attribute) => {
      const { page, waitForChanges } = await openPage(
        `<maze-generator controls size="10" seed="a" ${attribute}></maze-generator>`,
      );
      await waitForChanges(1);
      const checkbox = page.getByLabel('Start and finish');
      expect([await checkbox.isChecked(), await checkbox.isDisabled()]).toEqual([true, true]);
    },
  );

  test('displays a maze that is assigned to its property', async () => {
    const { element, waitForChanges, readDisplayedMaze } = await openPage('<maze-generator solution></maze-generator>');
    await waitForChanges(1);
    const { cells, ...fields } = generate({ width: 5, seed: 'b' });
    await element.evaluate((target, maze) => Object.assign(target, { maze }), { ...fields, cells: [...cells] });
    await waitForChanges(2);
    expect(await readDisplayedMaze()).toEqual(generateExpected({ width: 5, seed: 'b', solution: true }));
  });

  test.each([
    ['algorithm="<img src=x>"', /algorithm must be one of eller, .* got "<img src=x>"/],
    ['size="big"', /size must be WxH or N .* got "big"/],
    ['size="2000"', /size must be at most 250000 cells, got 4000000/],
    ['size="60" mode="animate"', /size must be at most 2500 cells with mode="animate", got 3600/],
    ['mode="watch"', /mode must be one of view, play, animate, got "watch"/],
    ['wall-color="url(x)"', /wall-color must be a CSS color/],
    ['min-length="50" max-length="10"', /min-length \(50\) must not exceed max-length \(10\)/],
    ['mask-text="Mia"', /mask-text is not supported/],
    ['illustration="🐸"', /illustration is not supported/],
    ['photo="a.jpg"', /photo is not supported/],
  ])('%s shows an error as text, until it is removed', async (attributes, message) => {
    const { page, element, waitForChanges } = await openPage(`<maze-generator ${attributes}></maze-generator>`);
    await expectPolled(() => page.getByRole('alert').textContent()).toMatch(message);
    expect(await element.evaluate(({ maze, shadowRoot }) => [maze, shadowRoot.querySelector('img')])).toEqual([
      undefined,
      null,
    ]);
    await element.evaluate((target) => {
      for (const name of target.getAttributeNames()) target.removeAttribute(name);
    });
    await waitForChanges(1);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('follows the language and color of its host, and takes replaced labels as text', async () => {
    const { page, element, waitForChanges } = await openPage(
      '<maze-generator controls label-download="<b>Lataa"></maze-generator>',
    );
    await waitForChanges(1);
    await page.evaluate(() => {
      document.documentElement.lang = 'tr-TR';
      document.body.style.color = 'rgb(1, 2, 3)';
    });
    await expectPolled(() => page.getByRole('button').allTextContents()).toEqual(['Yeni labirent', '<b>Lataa']);
    const readWallColor = () => element.locator('[part=walls]').evaluate((path) => getComputedStyle(path).stroke);
    expect(await readWallColor()).toBe('rgb(1, 2, 3)');
    await page.evaluate(() => document.body.style.setProperty('--maze-wall-color', 'rgb(4, 5, 6)'));
    expect(await readWallColor()).toBe('rgb(4, 5, 6)');
    await waitForChanges(1);
  });

  const PLAY_ELEMENT = '<maze-generator mode="play" size="6" seed="a"></maze-generator>';
  const playedMaze = generate({ width: 6, seed: 'a', solution: true });
  const stepCount = playedMaze.solution.length - 1;
  const solvedEvent = { type: 'maze-solved', moves: stepCount, optimalMoves: stepCount };

  test('mode="play" is solved with the keyboard, and `solution` does not restart the game', async () => {
    const { page, element, waitForChanges } = await openPage(PLAY_ELEMENT);
    await waitForChanges(1);
    await page.keyboard.press('Tab');
    const keysByOffset = { '-6': 'ArrowUp', 1: 'ArrowRight', 6: 'ArrowDown', '-1': 'ArrowLeft' };
    for (const [index, cell] of playedMaze.solution.slice(1).entries())
      await page.keyboard.press(keysByOffset[cell - playedMaze.solution[index]]);
    expect(await page.evaluate(() => events.slice(1))).toEqual([solvedEvent]);
    await element.evaluate((node) => node.setAttribute('solution', ''));
    await waitForChanges(2);
    expect(await page.getByRole('status').textContent()).toContain('You found the way!');
    await element.evaluate((node) => node.setAttribute('seed', 'b'));
    await waitForChanges(3);
    expect(await page.getByRole('status').textContent()).toBe('Moves: 0');
  });

  test('mode="play" is solved with a finger', async () => {
    const { page, element, waitForChanges } = await openPage(PLAY_ELEMENT, { hasTouch: true });
    await waitForChanges(1);
    const {
      a: scale,
      e: left,
      f: top,
    } = await element.locator('svg').evaluate((svg) => {
      const { a, e, f } = svg.getScreenCTM();
      return { a, e, f };
    });
    for (const cell of playedMaze.solution.slice(1)) {
      const [x, y] = gridOf(playedMaze).center(cell);
      await page.touchscreen.tap(left + scale * x, top + scale * y);
    }
    expect(await page.evaluate(() => events.slice(1))).toEqual([solvedEvent]);
  });

  test('mode="animate" highlights the numbered steps, and waits if the user prefers reduced motion', async () => {
    const { page, waitForChanges } = await openPage(
      '<maze-generator mode="animate" algorithm="kruskal" size="4" label-step-1="Yksi"></maze-generator>',
      { reducedMotion: 'reduce' },
    );
    await waitForChanges(1);
    const { steps } = english.algorithms.kruskal;
    expect(await page.getByRole('listitem').allTextContents()).toEqual(['Yksi', ...steps.slice(1)]);
    const currentStep = page.locator('[aria-current=step]');
    expect(await currentStep.textContent()).toBe(steps.at(-1));
    await page.getByRole('slider').fill('0');
    expect(await currentStep.textContent()).toBe('Yksi');
    await page.getByRole('button', { name: english.stepForward }).click();
    expect(await currentStep.textContent()).toBe(steps[1]);
  });

  test('does no work while it is off screen', async () => {
    const { page, element, requestedFiles, waitForChanges } = await openPage(
      `${'<br>'.repeat(100)}<maze-generator mode="animate" size="30"></maze-generator>`,
    );
    const waitForFrames = () =>
      page.evaluate(async () => {
        for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      });
    const readPosition = async () => Number(await page.getByRole('slider').inputValue());
    await waitForFrames();
    expect(requestedFiles).toEqual(['mazewright.js']);

    await element.scrollIntoViewIfNeeded();
    await waitForChanges(1);
    await expectPolled(readPosition).toBeGreaterThan(0);
    await page.evaluate(() => scrollTo(0, 0));
    await waitForFrames();
    const pausedPosition = await readPosition();
    await waitForFrames();
    expect(await readPosition()).toBe(pausedPosition);
    await element.scrollIntoViewIfNeeded();
    await expectPolled(readPosition).toBeGreaterThan(pausedPosition);
  });

  test.each(['display: flex', 'display: grid; place-items: center', 'float: left', 'display: table'])(
    'has a width that fits a phone in a parent with %s',
    async (parentStyle) => {
      const { element, waitForChanges } = await openPage(
        `<div style="${parentStyle}"><div><maze-generator></maze-generator></div></div>`,
        { isFile: true, viewport: { width: 390, height: 844 } },
      );
      await waitForChanges(1);
      expect((await element.locator('svg').boundingBox()).width).toBe(374);
    },
  );

  test.each(['height: 200px', 'height: 600px', 'max-height: 200px'])('fills a box with %s', async (style) => {
    const { element, waitForChanges } = await openPage(`<maze-generator style="${style}"></maze-generator>`, {
      isFile: true,
    });
    await waitForChanges(1);
    expect(await element.locator('svg').boundingBox()).toEqual(await element.boundingBox());
  });

  test('fills the passages of a weave with a dark color if the text is light', async () => {
    const { element, waitForChanges } = await openPage(
      '<maze-generator weave="0.5" size="8" seed="a" style="color: #eee"></maze-generator>',
      { isFile: true },
    );
    await waitForChanges(1);
    const readFill = (path) => getComputedStyle(path).fill;
    expect(await element.locator('[part=floor]').first().evaluate(readFill)).toBe('color(srgb 0.112 0.112 0.112)');
  });

  test('loads its features and its worker under a nonce and Trusted Types', async () => {
    const policy =
      "default-src 'none'; script-src 'nonce-a'; worker-src blob:; require-trusted-types-for 'script'; trusted-types mazewright";
    const { waitForChanges } = await openPage('<maze-generator mode="play" grid="hex" size="40"></maze-generator>', {
      isFile: true,
      script: `<meta http-equiv="Content-Security-Policy" content="${policy}"><script nonce="a" src="embed/mazewright.js"></script>`,
    });
    await waitForChanges(1);
  });

  test('the controls restore the start and finish of the attributes', async () => {
    const { page, waitForChanges, readDisplayedMaze } = await openPage(
      '<maze-generator controls size="8" start="1,1" finish="4,4"></maze-generator>',
    );
    await page.getByLabel('Start and finish').uncheck();
    await waitForChanges(2);
    await page.getByLabel('Start and finish').check();
    await waitForChanges(3);
    expect(await readDisplayedMaze()).toMatchObject({ start: 9, finish: 36 });
  });

  test('the controls show and remove the marks of an assigned maze', async () => {
    const { page, element, waitForChanges, readDisplayedMaze } = await openPage(
      '<maze-generator controls></maze-generator>',
    );
    await waitForChanges(1);
    const { cells, ...fields } = generate({ width: 5, seed: 'b', solution: true });
    await element.evaluate((target, maze) => Object.assign(target, { maze }), { ...fields, cells: [...cells] });
    await waitForChanges(2);
    expect(await page.getByLabel('Size').inputValue()).toBe('5');
    expect(await page.getByLabel('Solution').isChecked()).toBe(true);
    await page.getByLabel('Start and finish').uncheck();
    await waitForChanges(3);
    expect(await readDisplayedMaze()).toEqual(generateExpected({ width: 5, seed: 'b' }));
  });

  test('assigning the displayed maze fires no event, so that a two-way binding does not loop', async () => {
    const { element, waitForChanges } = await openPage('<maze-generator></maze-generator>');
    await waitForChanges(1);
    const isUnchanged = await element.evaluate((target) => {
      const { maze } = target;
      target.maze = maze;
      return target.maze === maze;
    });
    expect(isUnchanged).toBe(true);
    await waitForChanges(1);
  });

  test('a game keeps its moves if a color changes, and the focus if the maze changes', async () => {
    const { page, element, waitForChanges } = await openPage(PLAY_ELEMENT);
    await waitForChanges(1);
    await page.keyboard.press('Tab');
    for (const key of ['ArrowDown', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
    const status = await page.getByRole('status').textContent();
    expect(status).not.toBe('Moves: 0');
    await element.evaluate((target) => target.setAttribute('wall-color', 'red'));
    await element.locator('[stroke=red]').waitFor();
    expect(await page.getByRole('status').textContent()).toBe(status);
    await element.evaluate((target) => target.setAttribute('seed', 'b'));
    await waitForChanges(2);
    expect(await page.getByRole('application').evaluate((game) => game.matches(':focus'))).toBe(true);
  });

  test('the controls keep the focus if an attribute changes', async () => {
    const { page, element, waitForChanges } = await openPage('<maze-generator controls></maze-generator>');
    await waitForChanges(1);
    await page.getByText('New maze').focus();
    await element.evaluate((target) => target.setAttribute('seed', 'b'));
    await waitForChanges(2);
    expect(await page.locator('button:focus').allTextContents()).toEqual(['New maze']);
  });

  test('mode="animate" scrolls its list to the current step from the start', async () => {
    const { page, waitForChanges } = await openPage(
      '<maze-generator mode="animate" difficulty="hard" size="8"></maze-generator>',
      { reducedMotion: 'reduce', viewport: { width: 320, height: 700 } },
    );
    await waitForChanges(1);
    expect(await page.getByRole('list').evaluate((list) => list.scrollTop)).toBeGreaterThan(0);
  });

  test('a large maze off screen is drawn before printing starts', async () => {
    const { page } = await openPage(`${'<br>'.repeat(100)}<maze-generator size="400"></maze-generator>`);
    await page.evaluate(() =>
      addEventListener('afterprint', () => {
        window.isPrinted = Boolean(document.querySelector('maze-generator').shadowRoot.querySelector('[part=walls]'));
      }),
    );
    await page.pdf();
    expect(await page.evaluate(() => isPrinted)).toBe(true);
  });

  test('an animation that has not started shows the finished maze, as in print', async () => {
    const { page, readDisplayedMaze } = await openPage(
      `${'<br>'.repeat(100)}<maze-generator mode="animate" size="5"></maze-generator>`,
    );
    await readDisplayedMaze();
    expect(await page.locator('[aria-current=step]').textContent()).toBe(english.algorithms.wilson.steps.at(-1));
  });

  test('the message of a win fits a phone', async () => {
    const { page, waitForChanges } = await openPage(
      '<maze-generator mode="play" lang="fr" size="2x1" start="0,0" finish="1,0"></maze-generator>',
      { viewport: { width: 340, height: 700 } },
    );
    await waitForChanges(1);
    await page.getByRole('application').press('ArrowRight');
    expect(await page.evaluate(() => events.at(-1).type)).toBe('maze-solved');
    expect(await page.getByRole('status').evaluate((status) => status.scrollHeight - status.clientHeight)).toBe(0);
  });

  const THREE_MODES = ['view', 'play', 'animate']
    .map((mode) => `<maze-generator controls lang="de" mode="${mode}" size="12x4"></maze-generator>`)
    .join('');

  test('takes no focus, history, wheel, style or global from its host, and shifts no layout', async () => {
    const viewport = { width: 400, height: 1500 };
    const { page, waitForChanges } = await openPage(`${THREE_MODES}<p>End</p>${'<br>'.repeat(100)}`, { viewport });
    await waitForChanges(3);
    const readHostState = () => ({
      focus: document.activeElement.tagName,
      historyLength: history.length,
      styleSheetCount: document.styleSheets.length + document.adoptedStyleSheets.length,
      globals: Object.keys(window),
    });
    const { page: emptyPage } = await openPage('', { script: '' });
    expect(await page.evaluate(readHostState)).toEqual(await emptyPage.evaluate(readHostState));
    const readLayoutShifts = () => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().flatMap(({ sources }) => sources.map(({ node }) => node?.nodeName));
    };
    expect(await page.evaluate(readLayoutShifts)).toEqual([]);
    await page.locator('[mode=play] svg').hover();
    await page.mouse.wheel(0, 100);
    await expectPolled(() => page.evaluate(() => scrollY)).toBe(100);
  });

  test('passes axe in every mode', async () => {
    const { page, waitForChanges } = await openPage(THREE_MODES, {
      viewport: { width: 900, height: 1600 },
      isFile: true,
    });
    await waitForChanges(3);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
});
