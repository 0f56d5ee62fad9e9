// Tests that the browser's print output has the same layout as the exported PDF.

import { expect, test } from 'vitest';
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

async function printToPdf(page) {
  // The print sheet loads at the first interaction, such as the Ctrl key of Ctrl+P.
  await page.keyboard.press('Control');
  await page.locator('.print-sheet').waitFor({ state: 'attached' });
  await page.evaluate(() => document.fonts.ready);
  return readPdf(await page.pdf({ preferCSSPageSize: true }));
}

/**
 * Asserts that the print output and the downloaded PDF have the same text, and that their paper size and the content
 * bounds of each page differ by at most 2 points. Returns the parsed print output.
 */
async function expectPrintMatchesPdf(page) {
  const [printedPdf, downloadedPdf] = [await printToPdf(page), readPdf(await downloadExport(page, 'pdf'))];
  expect(printedPdf.texts).toEqual(downloadedPdf.texts);
  const listMeasurements = ({ size, texts, measureMargins }) => [
    ...size,
    ...texts.flatMap((_, index) => Object.values(measureMargins(index + 1)).map(Number)),
  ];
  const expected = listMeasurements(downloadedPdf);
  expect(
    listMeasurements(printedPdf).map((length, index) =>
      Math.abs(length - expected[index]) <= 2 ? expected[index] : length,
    ),
  ).toEqual(expected);
  return printedPdf;
}

export function definePrintTests() {
  test.skipIf(!hasPdfReaders)('the print output of a text mask matches its PDF, in landscape orientation', async () => {
    const page = await openWebApp('seed=name&endpoints=1&paper=letter&scheme=dark&lang=en');
    await page.getByText('Shape', { exact: true }).click();
    await submitField(page, 'A word or a name', 'MIA & LEO');
    await expectPolled(() => page.url()).toMatch(/(?=.*mask-text=).*size=/);
    await switchView(page, 'Download');
    expect((await expectPrintMatchesPdf(page)).size).toEqual([792, 612]);
  });

  test.skipIf(!hasPdfReaders)(
    'the print output includes the title, the physical passage width and the solution page',
    async () => {
      const title = 'Class 3 <b> and all their friends, on the very last day before the holidays';
      const page = await openWebApp({ view: 'keep', grid: 'hex', size: '6x9', seed: 'paper', solution: '1', title });
      await getField(page, 'Format').selectOption('pdf');
      await getField(page, 'Paper').selectOption('a5');
      await page.getByText('Sizes and colours').click();
      await submitField(page, 'Passage width', '6mm');
      await getField(page, 'Format').selectOption('stl');
      await submitField(page, 'Passage width', '20mm');
      expect(getUrlParameter(page, 'paper')).toBe('a5');
      await waitForRender(page);
      expect((await expectPrintMatchesPdf(page)).texts).toEqual([title, title]);
    },
  );

  test.skipIf(!hasPdfReaders).each([
    ['an illustration', { illustration: '🐸' }],
    ['a photograph', { photo: 'eileen-collins.jpg', size: '40x50' }],
  ])('the print output of %s matches its PDF', async (_, query) => {
    const page = await openWebApp({ ...query, v: '1', view: 'keep', seed: 'art', solution: '1', title: 'Art' });
    expect((await expectPrintMatchesPdf(page)).texts).toEqual(['Art', 'Art']);
  });

  test.skipIf(!hasPdfReaders)('printing warns if a maze has no entrance or its cells are too small', async () => {
    const page = await openWebApp('size=8&seed=closed');
    expect((await printToPdf(page)).texts).toEqual(['']);
    expect(await page.getByRole('alert').innerText()).toContain('no way in');
    await switchView(page, 'Download');
    await page.locator('.panel').getByText('no way in').waitFor();
    await getField(page, 'Start and finish').check();
    await page.locator('.panel').getByText('no way in').waitFor({ state: 'detached' });
    await page.goto(page.url().replace('8x8', '400x400'));
    await waitForRender(page);
    expect((await printToPdf(page)).texts).toEqual(['']);
    expect(await page.getByRole('alert').innerText()).toContain('400x400 is too fine');
  });

  test('Print opens the print dialog only if the sheet can be laid out, and otherwise shows the error', async () => {
    const query = { view: 'keep', algorithm: 'puzzle', grid: 'organic', 'mask-text': '🦕', size: '16', seed: 'demo' };
    const page = await openWebApp({ ...query, difficulty: 'easy', style: 'rounded', 'count-by': '7' });
    const printDialogLog: string[] = [];
    await page.exposeFunction('print', () => printDialogLog.push(getUrlParameter(page, 'paper')));
    await getButton(page, 'Print').click();
    await page.getByRole('alert').getByText('too small on this paper').waitFor();
    await getField(page, 'Format').selectOption('pdf');
    await getField(page, 'Paper').selectOption('a3');
    await expectPolled(() => getUrlParameter(page, 'paper')).toBe('a3');
    await getButton(page, 'Print').click();
    await expectPolled(() => printDialogLog).toEqual(['a3']);
  });
}
