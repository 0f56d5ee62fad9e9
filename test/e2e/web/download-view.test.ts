// Tests the print section, the format list and the embed code of the Download view, and the GIF of a race.

import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { formats } from '../../../src/formats/index.js';
import {
  chromiumPath,
  expectPolled,
  getButton,
  getField,
  getUrlParameter,
  openWebApp,
  startBrowser,
  stopBrowser,
  switchView,
} from '../../support/browser.js';
import { hasPdfReaders, readPdf } from '../../support/pdfs.js';
import { getSnippetText } from './snippets.js';

const EMBED_TITLE = 'Embed it in a web page';

/** Parses the embed code as HTML, and returns the name and the attributes of each element. */
async function parseEmbedCode(page: Page) {
  return page.evaluate(
    (html) =>
      [...new DOMParser().parseFromString(`<body>${html}`, 'text/html').body.querySelectorAll('*')].map((element) => [
        element.localName,
        Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
      ]),
    await getSnippetText(page, EMBED_TITLE),
  );
}

describe.skipIf(!chromiumPath)('Download view', () => {
  beforeAll(startBrowser);
  afterAll(stopBrowser);

  test('on a phone, three taps without scrolling preview and print a puzzle with its answer page', async () => {
    const page = await openWebApp('', { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });
    await page.evaluate(() => {
      window.print = () => dispatchEvent(new Event('beforeprint'));
    });
    await switchView(page, 'Download');
    for (const control of [getField(page, 'Paper'), getField(page, 'Include answer page'), getButton(page, 'Print')]) {
      const { y, height } = await control.boundingBox();
      expect(y + height).toBeLessThanOrEqual(664);
    }
    await getField(page, 'Include answer page').tap();
    await getButton(page, 'Print').tap();
    const sheets = page.locator('.print-sheet > svg');
    await expectPolled(() => sheets.count()).toBe(2);
    const countLayers = (name: string) =>
      sheets.evaluateAll((pages, name) => pages.map((svg) => svg.querySelectorAll(`.${name}`).length), name);
    expect(await countLayers('start')).toEqual([1, 1]);
    expect(await countLayers('finish')).toEqual([1, 1]);
    expect(await countLayers('solution')).toEqual([0, 1]);
    await expectPolled(() => page.locator('.preview img').count()).toBe(2);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test.skipIf(!hasPdfReaders)('a new visitor on a phone prints a hard maze with its answer in four taps', async () => {
    const page = await openWebApp('', { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
    // The stub stands for the print dialog, whose confirmation is the fifth tap.
    await page.evaluate(() => {
      window.print = () => document.body.setAttribute('data-print-requested', '');
    });
    for (const control of [
      page.getByText('Hard', { exact: true }),
      page.getByRole('link', { name: 'Download' }),
      getField(page, 'Include answer page'),
      getButton(page, 'Print'),
    ]) {
      await control.tap();
      expect(await page.evaluate(() => scrollY)).toBe(0);
    }
    await page.locator('[data-print-requested]').waitFor();
    const pdf = readPdf(await page.pdf({ preferCSSPageSize: true }));
    await expectPolled(() => getUrlParameter(page, 'difficulty')).toBe('hard');

    // The answer page has every stroke of the puzzle page, and the solution as its only other stroke.
    expect(pdf.texts).toHaveLength(2);
    const [puzzleStrokes, answerStrokes] = [1, 2].map(pdf.listStrokes);
    const puzzleColors = puzzleStrokes.map(({ color }) => color);
    const solutionStrokes = answerStrokes.filter(({ color }) => !puzzleColors.includes(color));
    expect(puzzleStrokes.length).toBeGreaterThan(0);
    expect(solutionStrokes).toHaveLength(1);
    expect(answerStrokes.filter((stroke) => stroke !== solutionStrokes[0])).toEqual(puzzleStrokes);
  });

  test('a shared link of 2.0.0 with SVG lengths that exceed the paper still has a preview', async () => {
    const page = await openWebApp('seed=a&size=10&passage=300&wall=100');
    await switchView(page, 'Download');
    expect(await getField(page, 'Format').inputValue()).toBe('svg');
    await expectPolled(() => page.locator('.preview img').count()).toBe(1);
  });

  test('an unsupported format is reported, and the instructions of a sheet can be omitted', async () => {
    const page = await openWebApp('v=1&view=keep&seed=a&spell=cat&format=text');
    await page.getByText('The TEXT format cannot hold this maze, so SVG is selected instead.').waitFor();
    await getField(page, 'Format').selectOption('pdf');
    await getField(page, 'Include the instructions').uncheck();
    await page.waitForURL(/caption=(&|$)/);
    await page.reload();
    expect(await getSnippetText(page, 'The command that makes it')).toContain("--caption ''");
  });

  test.each([
    ['v=1&view=keep', 'pdf'],
    ['view=keep', 'svg'],
    ['view=keep&format=stl', 'stl'],
  ])('%s selects the format %s, and also offers the PDF', async (query, expected) => {
    const page = await openWebApp(`${query}&seed=a&size=5`);
    expect(await getField(page, 'Format').inputValue()).toBe(expected);
    expect(await getField(page, 'Format').locator('optgroup > option').count()).toBe(Object.keys(formats).length);
    const [download] = await Promise.all([page.waitForEvent('download'), getButton(page, 'Download PDF').click()]);
    expect(download.suggestedFilename()).toBe('maze-a.pdf');
  });

  test('the embed code has the absolute script URL and the options of the maze, and keeps the seed as text', async () => {
    const seed = '"><img src=x>\t&amp;\r\n\u0085é';
    const options = { seed, size: '12x9', grid: 'hex', mask: 'heart', 'wall-color': '#123456' };
    const page = await openWebApp({
      ...options,
      view: 'keep',
      style: 'tubes',
      solution: '1',
      paper: 'a5',
      format: 'stl',
      passage: '9mm',
    });
    expect(await parseEmbedCode(page)).toEqual([
      ['script', { src: `${new URL(page.url()).origin}/embed/mazewright.js` }],
      ['maze-generator', { ...options, 'maze-style': 'tubes', solution: '' }],
    ]);
  });

  test('the embed code of a puzzle requests the endpoints that the web app implies', async () => {
    const page = await openWebApp('v=1&view=keep&seed=a&size=8&difficulty=hard');
    const [, [, attributes]] = await parseEmbedCode(page);
    expect(attributes).toEqual({ algorithm: 'puzzle', seed: 'a', size: '8x8', difficulty: 'hard', endpoints: '' });
  });

  test.each([
    ['mask-text=A&size=20', 'A shape from text'],
    ['size=6&icons=🐭,🧀', 'does not support'],
    ['size=501x500', 'at most 250,000 cells'],
  ])('%s has a reason instead of the embed code', async (query, expected) => {
    const page = await openWebApp(`view=keep&seed=a&${query}`);
    const section = page.getByRole('region', { name: EMBED_TITLE });
    expect(await section.innerText()).toContain(expected);
    expect(await section.locator('pre').count()).toBe(0);
  });

  test('the GIF of a race has one panel per solver, each with a different caption', async () => {
    const page = await openWebApp('view=watch&size=6&seed=a&solver=bfs&race=dfs,tremaux&seconds=1');
    const [download] = await Promise.all([page.waitForEvent('download'), getButton(page, 'Download as GIF').click()]);
    expect(download.suggestedFilename()).toBe('maze-a-race.gif');
    const gif = sharp(await download.path());
    const width = (await gif.metadata()).width / 3;
    const captions = await Promise.all(
      [0, 1, 2].map(async (index) =>
        (
          await gif
            .clone()
            .extract({ left: index * width, top: 0, width, height: 40 })
            .raw()
            .toBuffer()
        ).toString('hex'),
      ),
    );
    expect(new Set(captions).size).toBe(3);
  });
});
