import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { generate, markMaze, toSvg } from '../../../src/index.js';
import { readPng } from '../../support/bitmaps.js';
import {
  downloadExport,
  expectPolled,
  getButton,
  getField,
  getUrlParameter,
  openWebApp,
  submitField,
  switchView,
  waitForRender,
} from '../../support/browser.js';
import { hasPdfReaders, readPdf } from '../../support/pdfs.js';
import { runCodeSnippet, runCommandSnippet } from './snippets.js';

const downloadPdf = async (page, startDownload) => {
  const [downloadEvent] = await Promise.all([page.waitForEvent('download'), startDownload()]);
  return readPdf(await readFile(await downloadEvent.path()));
};

const uploadNames = (page: Page, text: string) =>
  page.getByLabel(/list of names/).setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

const pollNames = (page: Page) => expectPolled(() => page.locator('.name-preview li').allInnerTexts());

export function defineWorksheetTests() {
  test('the letters of a spell word are drawn in the play view, and both snippets reproduce the download', async () => {
    const page = await openWebApp('seed=spelt');
    await page.getByText('Letters and numbers').click();
    await submitField(page, 'Word to spell', 'Kədu');
    await expectPolled(() => getUrlParameter(page, 'spell')).toBe('Kədu');
    await page.evaluate(() => {
      const drawnTexts = new Set();
      Object.assign(window, { drawnTexts });
      CanvasRenderingContext2D.prototype.fillText = (text) => void drawnTexts.add(text);
    });
    await switchView(page, 'Play');
    const maze = generate({ spell: 'Kədu', seed: 'spelt' });
    await expectPolled(() => page.evaluate('[...drawnTexts].sort()')).toEqual(
      [...new Set(maze.labels?.map(({ text }) => text))].sort(),
    );
    await page.getByText('Find the way that spells Kədu.').waitFor();
    await switchView(page, 'Download');
    expect(await getField(page, 'Format').locator('option').count()).toBe(5);
    const file = await downloadExport(page, 'svg');
    expect(String(file)).toBe(toSvg(maze, markMaze(maze)));
    expect(await runCommandSnippet(page)).toEqual(file);
    expect(await runCodeSnippet(page)).toEqual(file);
    expect(readPng(await downloadExport(page, 'png')).width).toBeGreaterThan(0);
  });

  test.skipIf(!hasPdfReaders)(
    "a worksheet's built-in text is in the UI language, in the PDF and in the print output",
    async () => {
      const page = await openWebApp('view=keep&format=pdf&size=6&seed=1&count-by=7&name-line=1&lang=de');
      const expectedText = /^Name Zähle in 7er-Schritten/;
      expect((await downloadPdf(page, () => getButton(page, 'PDF herunterladen').click())).texts[0]).toMatch(
        expectedText,
      );
      expect(readPdf(await page.pdf({ preferCSSPageSize: true })).texts[0]).toMatch(expectedText);
    },
  );

  test.skipIf(!hasPdfReaders)('a class set is generated from a sheet count or from a list of names', async () => {
    const page = await openWebApp('view=keep&size=6&seed=1&solution=1');
    await page.getByText('Sheets for a class').click();
    await submitField(page, 'Sheets', '2');
    await waitForRender(page);
    const numberedPdf = await downloadPdf(page, () => getButton(page, 'Download the sheets').click());
    expect(numberedPdf.texts).toEqual(['1', '2', 'Answer 1', 'Answer 2']);
    await uploadNames(page, 'Name;Age\nEla;7\n');
    await pollNames(page).toEqual(['Ela']);
    expect((await downloadPdf(page, () => getButton(page, 'Download the sheets').click())).texts).toEqual([
      '1',
      'Answer 1',
    ]);
  });

  test('name list: the preview shows the names and skipped rows, and follows the selected column', async () => {
    const page = await openWebApp('view=keep&size=6&seed=1');
    await page.getByText('Sheets for a class').click();
    const columnSelect = getField(page, 'Column with the names');
    await uploadNames(page, 'Students\nLast name,First name\nKaya,Ela\nLee,Bo\nTotal,2\n');
    await pollNames(page).toEqual(['Ela', 'Bo']);
    expect(await page.getByText(/^Skipped line/).allInnerTexts()).toEqual([
      'Skipped line 1 (title): Students',
      'Skipped line 2 (header): Last name,First name',
      'Skipped line 5 (total): Total,2',
    ]);
    await columnSelect.selectOption({ label: 'Last name: Kaya, Lee' });
    await pollNames(page).toEqual(['Kaya', 'Lee']);

    await uploadNames(page, 'Kaya, Ela\nLee, Bo\n');
    await page.getByText(/Several columns could hold the names/).waitFor();
    expect(await getButton(page, 'Download the sheets').isDisabled()).toBe(true);
    await columnSelect.selectOption({ label: 'Column 2: Ela, Bo' });
    await pollNames(page).toEqual(['Ela', 'Bo']);

    await uploadNames(page, 'Ad\nİpek\n');
    await page.getByText(/“Ad” could be a header or a name/).waitFor();
    await columnSelect.selectOption({ label: 'Below the header “Ad”' });
    await pollNames(page).toEqual(['İpek']);
    await switchView(page, 'Make');
    await switchView(page, 'Download');
    await page.getByText('Sheets for a class').click();
    await pollNames(page).toEqual(['İpek']);
  });

  test('name list: every unusable name is shown with its reason, and nothing is downloaded', async () => {
    const page = await openWebApp('view=keep&format=pdf&seed=1&count-by=7&paper=a5');
    const downloads: string[] = [];
    page.on('download', (downloadEvent) => downloads.push(downloadEvent.suggestedFilename()));
    await page.getByText('Sheets for a class').click();
    await uploadNames(page, '민준\nBo\nChristopher\n李明\n');
    await getButton(page, 'Download the sheets').and(page.locator(':enabled')).click();
    await page.getByText(/cannot be used: 민준, Christopher, 李明\./).waitFor();
    expect(await page.locator('.name-preview .invalid-name').allInnerTexts()).toEqual([
      expect.stringMatching(/^민준\s+The fonts lack “민”/),
      expect.stringMatching(/^Christopher\s+The shape’s cells are too small/),
      expect.stringMatching(/^李明\s+The fonts lack “李”/),
    ]);
    expect(downloads).toEqual([]);
  });
}
