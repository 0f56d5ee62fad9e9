import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { themeNames } from '../../../src/book/themes/theme.js';
import {
  downloadExport,
  expectPolled,
  getButton,
  getField,
  getUrlParameter,
  openWebApp,
  submitField,
  waitForRender,
} from '../../support/browser.js';
import { getPdfStructure, runCommandSnippet, unzipFiles } from './snippets.js';

export function defineBookViewTests() {
  test('the options survive a reload, update the preview and produce the same book as the CLI', async () => {
    const page = await openWebApp('view=book&seed=class&count=4&book-lang=tr');
    await submitField(page, 'Title', '<b>Sınıf</b> 3');
    await getField(page, 'Paper').selectOption('a5');
    await page.getByText('Sizes, grids and shapes').click();
    await getField(page, 'Hex').check();
    await waitForRender(page);
    await page.reload();
    await waitForRender(page);
    expect(getUrlParameter(page, 'grids')).toBe('square,hex');
    expect(await page.locator('.page-image.cover').getAttribute('alt')).toContain('<b>Sınıf</b> 3');
    await getField(page, 'Leaf through the book').press('End');
    await page.locator('.page-image[alt*=Çözümler]').last().waitFor();
    const pdf = await downloadExport(page);
    expect(await page.locator('.page-count').innerText()).toBe(`${String(pdf).match(/\/Type \/Page\b/g).length} pages`);
    expect(getPdfStructure(pdf)).toBe(getPdfStructure(await runCommandSnippet(page)));

    await getField(page, 'SVG pictures').check();
    const svgFiles = unzipFiles(await downloadExport(page));
    expect(Object.keys(svgFiles)).toHaveLength(8);
    expect(svgFiles).toEqual(unzipFiles((await runCommandSnippet(page)) as Buffer));
  });

  test('a themed book and its cover match the CLI output, and theme and mask files can be uploaded', async () => {
    const page = await openWebApp('view=book&seed=zoo&count=3&book-lang=fr');
    await getField(page, 'Age').selectOption('5');
    await getField(page, 'Theme').selectOption('animals');
    await page.locator('.page-image[alt*="Dès 5 ans"][alt*="des animaux"]').waitFor();
    const cliFiles = await runCommandSnippet(page);
    expect(getPdfStructure(await downloadExport(page))).toBe(getPdfStructure(cliFiles['mazes-zoo.pdf']));
    const [coverDownload] = await Promise.all([
      page.waitForEvent('download'),
      getButton(page, 'Save the cover').click(),
    ]);
    expect(getPdfStructure(readFileSync(await coverDownload.path()))).toBe(
      getPdfStructure(cliFiles[coverDownload.suggestedFilename()]),
    );

    await page.getByText('Sizes, grids and shapes').click();
    const uploadFile = (label: string, name: string, text: string) =>
      page.getByLabel(label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
    await uploadFile('Use your own theme', 'bad.json', '{"pages":[{"start":"🐭"}]}');
    await expectPolled(() => page.getByRole('alert').innerText()).toContain('pages[0].finish');
    await uploadFile(
      'Use your own theme',
      'mine.json',
      '{"title":"Mine","pages":[{"start":"🐭","finish":"🧀","caption":"Go"}]}',
    );
    await page.locator('.page-image[alt*=Mine]').waitFor();
    await uploadFile('Add a shape', 'block.txt', '####\n####\n##..\n##..\n');
    await page.getByText(/--theme mine.json.*--shapes block.txt/).waitFor({ state: 'attached' });
  });

  test('an age range and large print reach the cover, the URL and the CLI command', async () => {
    const page = await openWebApp('view=book&seed=range&count=3');
    await getField(page, 'Age').selectOption('4');
    await getField(page, 'Up to age').selectOption('6');
    await page.locator('.page-image[alt*="Ages 4-6"]').waitFor();
    await getField(page, 'Large print').check();
    await page.getByText(/--age 4-6 --large-print/).waitFor({ state: 'attached' });
    await expectPolled(() => getUrlParameter(page, 'age')).toBe('4-6');
    const cliFiles = await runCommandSnippet(page);
    expect(getPdfStructure(await downloadExport(page))).toBe(getPdfStructure(cliFiles['mazes-range.pdf']));
    await getField(page, 'Age').selectOption('7');
    await page.locator('.page-image[alt*="Ages 7+"]').waitFor();
  });

  test('a theme offers illustrations, silhouettes and black and white, which match the CLI output', async () => {
    const page = await openWebApp('v=1&view=book&seed=sea&count=2&pictures=svg');
    expect(await getField(page, 'Silhouettes').count()).toBe(0);
    expect(await getField(page, 'Theme').locator('option').count()).toBe(themeNames.length + 1);
    const downloadPuzzle = async () => {
      const files = unzipFiles(await downloadExport(page));
      expect(files).toEqual(unzipFiles((await runCommandSnippet(page)) as Buffer));
      return String(Object.values(files)[0]);
    };
    await getField(page, 'Theme').selectOption('ocean');
    const colorPuzzle = await downloadPuzzle();
    await getField(page, 'Black and white, for colouring in').check();
    await expectPolled(() => getUrlParameter(page, 'black-and-white')).toBe('1');
    const blackAndWhitePuzzle = await downloadPuzzle();
    await getField(page, 'Silhouettes').check();
    await expectPolled(() => getUrlParameter(page, 'artwork')).toBe('silhouette');
    expect(new Set([colorPuzzle, blackAndWhitePuzzle, await downloadPuzzle()]).size).toBe(3);
    await getField(page, 'Theme').selectOption('');
    await page.getByText(/^mazewright book (?!.*--artwork)/).waitFor();
  });

  test('an unversioned URL with a theme shows silhouettes, and other grids get a hint with illustrations', async () => {
    const page = await openWebApp('view=book&seed=old&count=2&theme=animals&grids=hex');
    expect(await getField(page, 'Silhouettes').isChecked()).toBe(true);
    await page.getByText(/--artwork silhouette/).waitFor();
    await getField(page, 'Illustrations').check();
    await page.getByText('the book has no illustrations').waitFor();
  });

  test('the page count of a short print-on-demand book includes its filler pages', async () => {
    const page = await openWebApp('view=book&seed=thin&count=2&print-on-demand=1');
    const pageCount = String(await downloadExport(page)).match(/\/Type \/Page\b/g).length;
    expect([await page.locator('.page-count').innerText(), pageCount]).toEqual(['24 pages', 24]);
  });

  test('an error cites the typed size, and opens the section of the field that it names', async () => {
    const page = await openWebApp('view=book&seed=fine&count=4&age=6&max-size=300x300');
    await expectPolled(() => page.getByRole('alert').innerText()).toMatch(/“Last puzzle”: 300x300 is too fine/);
    expect(await getField(page, 'Last puzzle').isVisible()).toBe(true);

    const smallPaperPage = await openWebApp(
      'view=book&seed=small&book-algorithm=puzzle&count=4&age=5&theme=animals&per-page=4',
    );
    expect(await getField(smallPaperPage, 'Puzzles a page').count()).toBe(0);
    await getField(smallPaperPage, 'Paper').selectOption('a5');
    await expectPolled(() => smallPaperPage.getByRole('alert').innerText()).toMatch(
      /“Puzzles a page”.* 2 would fit on a5/,
    );
    expect(await getField(smallPaperPage, 'Puzzles a page').inputValue()).toBe('4');
  });

  test('a warning names an omitted emoji shape, not its grid', async () => {
    const page = await openWebApp(
      'view=book&seed=omit&book-algorithm=puzzle&count=4&book-passage=15mm&shapes=plain,🦒',
    );
    expect(await page.getByText(/^.*Left out/).innerText()).toContain('🦒');
  });

  test('a long job shows progress and is cancelled by an option change; errors name the missing glyph or a size that fits', async () => {
    const page = await openWebApp('view=book&seed=long&count=2');
    await submitField(page, 'Title', '迷');
    await expectPolled(() => page.getByRole('alert').innerText()).toContain('U+8FF7');
    await submitField(page, 'Puzzles', '5000');
    await expectPolled(() =>
      page.locator('progress').evaluate((progressBar: HTMLProgressElement) => progressBar.value),
    ).toBeGreaterThan(0);
    await getField(page, 'Puzzles').fill('1');
    await getButton(page, 'Download').click();
    expect(await page.getByRole('alert').innerText()).toContain('“迷” (U+8FF7)');
    await page.getByText('Sizes, grids and shapes').click();
    await submitField(page, 'First puzzle', '900');
    await expectPolled(() => page.getByRole('alert').innerText()).toMatch(/too fine.*\d+x\d+ would fit/);
    await expectPolled(() => getButton(page, 'Download').isDisabled()).toBe(true);
  });
}
