import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { fitToAge } from '../../../src/formats/node.js';
import { generate } from '../../../src/index.js';
import {
  chromiumPath,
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
} from '../../support/browser.js';
import { hasPdfReaders, readPdf } from '../../support/pdfs.js';
import { runCodeSnippet, runCommandSnippet } from './snippets.js';

async function expectSize(page: Page, options: Parameters<typeof fitToAge>[0]) {
  const { width, height } = generate(await fitToAge(options)).grid;
  await expectPolled(() => getUrlParameter(page, 'size')).toBe(`${width}x${height}`);
}

async function downloadClassSet(page: Page) {
  const button = getButton(page, 'Download the sheets').and(page.locator(':enabled'));
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readPdf(await readFile(await download.path())).texts.map((text) => text.match(/spells (\p{L}+)/u)?.[1]);
}

const createCsvFile = (text: string) => ({ name: 'list.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

describe.skipIf(!chromiumPath)('age, word lists and fonts in the web app', () => {
  beforeAll(startBrowser);
  afterAll(stopBrowser);

  test('a note gives the cell width of a name that is too small for the age', async () => {
    const page = await openWebApp('v=1&seed=1&mask-text=Christopher&view=keep');
    const note = page.getByText(/cells of about 6\.\d mm, and this age suits 10\.2 mm/);
    await getField(page, 'Age').selectOption('6');
    await note.waitFor();
    await getField(page, 'Age').selectOption('adult');
    await expectPolled(() => page.getByText(/cells of about/).count()).toBe(0);
  });

  test('a margin that is too wide for the age is reported without an uncaught error', async () => {
    const page = await openWebApp('v=1&seed=1&sheet-age=6&view=keep');
    await page.evaluate(() => {
      for (const details of document.querySelectorAll('details')) details.open = true;
    });
    await submitField(page, 'Margin', '4in');
    await expectPolled(() => page.getByRole('alert').innerText()).toContain('leaves no room');
  });

  test('the age sets the size for the grid and the paper, until a size is entered', async () => {
    const page = await openWebApp('seed=1&size=20x20');
    await getField(page, 'Age').selectOption('6');
    await expectSize(page, { age: 6 });
    expect(['difficulty', 'style'].map((name) => getUrlParameter(page, name))).toEqual(['easy', 'rounded']);
    await page.getByRole('radio', { name: /^Hex/ }).check({ force: true });
    await expectSize(page, { age: 6, grid: 'hex' });
    await switchView(page, 'Download');
    await getField(page, 'Paper').selectOption('a5');
    await expectSize(page, { age: 6, grid: 'hex', paper: 'a5' });
    await switchView(page, 'Make');
    await submitField(page, 'Width', '30');
    await expectPolled(() => getUrlParameter(page, 'sheet-age')).toBeNull();
  });

  test('the snippets reproduce a Cyrillic name with an age', async () => {
    const page = await openWebApp({ seed: '1', 'mask-text': 'Александра', view: 'keep', format: 'svg' });
    await getField(page, 'Age').selectOption('7');
    await expectSize(page, { age: 7, maskText: 'Александра' });
    const svg = String(await downloadExport(page));
    expect(String(await runCommandSnippet(page))).toBe(svg);
    expect(String(await runCodeSnippet(page))).toBe(svg);
  });

  test.skipIf(!hasPdfReaders)('a class set takes a word list, or a word column of a name list', async () => {
    const page = await openWebApp('view=keep&seed=1&sheet-age=6&count-by=3&count-from=6');
    await page.getByText('Sheets for a class').click();
    await page.getByLabel(/^From a list of words/).setInputFiles(createCsvFile('Word\ncat\nκαλός'));
    await page.getByText('Words read: 2').waitFor();
    expect(await downloadClassSet(page)).toEqual(['cat', 'καλός']);
    await page.getByLabel(/^From a list of names/).setInputFiles(createCsvFile('Name,Word\nMia,sun\nBo,moon'));
    await page.getByText('Names read: 2').waitFor();
    await getField(page, 'Column with the words to spell').selectOption('2');
    await page.getByText('Bo (moon)').waitFor();
    expect(await downloadClassSet(page)).toEqual(['sun', 'moon']);
  });

  test('a font file shapes a word that the bundled fonts reject', async () => {
    const page = await openWebApp('seed=1');
    await page.getByText('Shape', { exact: true }).click();
    await submitField(page, 'A word or a name', 'मन');
    await page.getByRole('alert').getByText('The fonts lack “म”').waitFor();
    // Noto Sans has Devanagari, but it is a fallback only for Latin, Greek and Cyrillic.
    await page.getByLabel(/^Font for the text/).setInputFiles('dist/fonts/NotoSans_700Bold.ttf');
    await expectPolled(() => /mask=\d/.test(page.url())).toBe(true);
    expect(await page.getByRole('alert').getByText('The fonts lack').count()).toBe(0);
  });
});
