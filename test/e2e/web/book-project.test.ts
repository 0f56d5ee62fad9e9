import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { fromJson, generate } from '../../../src/index.js';
import {
  chromiumPath,
  createScreenProjection,
  dispatchFileEvent,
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
  waitForRender,
} from '../../support/browser.js';
import { hasPdfReaders, readPdf } from '../../support/pdfs.js';
import { getPdfStructure, runCommandSnippet } from './snippets.js';

const BOOK_QUERY = { v: '1', view: 'book', seed: 'project', count: '4' };

const getTiles = (page: Page) => page.locator('.page-tile');
const waitForSave = (page: Page) => page.getByText('Saved in this browser').waitFor();
const listTileLabels = (page: Page) => getTiles(page).evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
const getFocusedLabel = (page: Page) => page.evaluate(() => document.activeElement.ariaLabel);

async function openEditor(query = {}): Promise<Page> {
  const page = await openWebApp({ ...BOOK_QUERY, ...query });
  await getButton(page, 'Edit pages').click();
  await waitForSave(page);
  return page;
}

async function openSecondTab(page: Page, url = page.url()): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await waitForRender(tab);
  return tab;
}

async function downloadProjectFile(page: Page): Promise<Buffer> {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    getButton(page, 'Download the project').first().click(),
  ]);
  return readFile(await file.path());
}

const downloadProject = async (page: Page) => JSON.parse(String(await downloadProjectFile(page)));

async function setCaption(page: Page, caption: string): Promise<void> {
  await submitField(page, 'Caption', caption);
  await page.getByRole('option', { name: caption }).waitFor();
}

const isUnloadPrevented = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

describe.skipIf(!chromiumPath)('the book project editor', () => {
  beforeAll(startBrowser);
  afterAll(stopBrowser);

  test.skipIf(!hasPdfReaders)(
    'three replaced pages of 30 survive a reload, and the CLI renders the same PDF',
    async () => {
      const page = await openWebApp({ ...BOOK_QUERY, count: '30' });
      const generatedPdf = readPdf(await downloadExport(page));
      await getButton(page, 'Edit pages').click();
      const originalProject = await downloadProject(page);
      const replacedIndexes = [1, 14, 29];
      for (const index of replacedIndexes) {
        await getTiles(page).nth(index).click();
        await getButton(page, 'Replace').click();
      }
      await waitForSave(page);
      await page.reload();
      const [projectFile, pdfBytes] = [await downloadProjectFile(page), await downloadExport(page)];
      const cliBytes = (await runCommandSnippet(page, { 'book.json': projectFile }))['book.pdf'];
      const [pdf, cliPdf] = [readPdf(pdfBytes), readPdf(cliBytes)];
      expect(getPdfStructure(pdfBytes)).toBe(getPdfStructure(cliBytes));
      expect(pdf.texts).toEqual(cliPdf.texts);
      expect(pdf.listPaths()).toEqual(cliPdf.listPaths());

      const listChangedIndexes = (items: unknown[], originalItems: unknown[]) =>
        items.flatMap((item, index) => (JSON.stringify(item) === JSON.stringify(originalItems[index]) ? [] : index));
      expect(listChangedIndexes(JSON.parse(String(projectFile)).pages, originalProject.pages)).toEqual(replacedIndexes);
      expect(pdf.texts).toEqual(generatedPdf.texts);
      const pageNumbers = (await listTileLabels(page)).map((label) => Number(/\d+/.exec(label)));
      const [strokes, generatedStrokes] = [pdf, generatedPdf].map(({ listStrokes }) => pageNumbers.map(listStrokes));
      expect(listChangedIndexes(strokes, generatedStrokes)).toEqual(replacedIndexes);
    },
  );

  test('the keyboard selects, moves, locks, duplicates and deletes pages, keeps the focus, and undoes it all', async () => {
    const page = await openEditor();
    await setCaption(page, 'First');
    const originalProject = await downloadProject(page);
    await getTiles(page).first().focus();
    for (const [key, expectedLabel, expectedAnnouncement] of [
      ['Shift+ArrowRight', /Puzzle 2, First$/, 'Moved to page'],
      ['d', /Puzzle 3, First$/, 'Inserted as page'],
      ['l', /Puzzle 3, First, locked$/, 'is locked'],
      ['Delete', /Puzzle 3, First, locked$/, 'is locked'],
      ['End', /Puzzle 5$/, 'is locked'],
      ['Delete', /Puzzle 4$/, 'Deleted'],
      ['r', /Puzzle 4$/, 'has a new maze'],
    ] as const) {
      await page.keyboard.press(key);
      await expectPolled(() => page.locator('.panel > [role=status]').textContent()).toContain(expectedAnnouncement);
      await expectPolled(() => getFocusedLabel(page)).toMatch(expectedLabel);
    }
    const editedProject = await downloadProject(page);
    for (let count = 0; count < 5; count++) await page.keyboard.press('Control+z');
    expect(await downloadProject(page)).toEqual(originalProject);
    for (let count = 0; count < 5; count++) await getButton(page, 'Redo').click();
    expect(await downloadProject(page)).toEqual(editedProject);
  });

  test('thumbnails are rendered only near the visible rows, and again only if their page changes', async () => {
    const page = await openEditor({ count: '40' });
    const listImageUrls = async () => {
      await waitForRender(page);
      return getTiles(page).evaluateAll((tiles) => tiles.map((tile) => tile.querySelector('img')?.src));
    };
    const originalUrls = await listImageUrls();
    expect(originalUrls.at(-1)).toBeUndefined();
    await getButton(page, 'Replace').click();
    await expectPolled(async () => (await listImageUrls())[0]).not.toBe(originalUrls[0]);
    expect((await listImageUrls()).slice(1)).toEqual(originalUrls.slice(1));
    await getTiles(page).first().dragTo(getTiles(page).nth(1));
    await expectPolled(async () => (await listImageUrls())[1]).not.toBe(originalUrls[1]);
    expect((await listImageUrls()).slice(2)).toEqual(originalUrls.slice(2));
    await getTiles(page).last().click();
    await getTiles(page).last().locator('img').waitFor();
  });

  test('inserted pages, artwork, a level and the title reach the project and match the CLI output', async () => {
    const page = await openEditor();
    await getField(page, 'Hard').click();
    await page.getByText('Artwork').click();
    await getField(page, '🐸').click();
    await getButton(page, 'The maze from Make').click();
    await expectPolled(() => getTiles(page).count()).toBe(5);
    await getButton(page, 'Text page').click();
    await submitField(page, 'Heading', '<b>Rules</b>');
    await page.getByRole('textbox', { name: 'Text', exact: true }).fill('Use a pencil.');
    await getButton(page, 'Certificate').click();
    await expectPolled(() => getTiles(page).count()).toBe(7);
    const image = sharp({ create: { width: 1200, height: 1600, channels: 3, background: '#4080c0' } });
    await getField(page, 'Full-page picture').setInputFiles({
      name: 'blue.jpg',
      mimeType: 'image/jpeg',
      buffer: await image.jpeg().toBuffer(),
    });
    await page.getByText('Title and author').click();
    await submitField(page, 'Title', 'My book');

    const projectFile = await downloadProjectFile(page);
    const { options, pages } = JSON.parse(String(projectFile));
    expect(options.title).toBe('My book');
    expect(pages.slice(0, 5)).toMatchObject([
      { level: 'hard', illustration: '🐸' },
      { type: 'puzzle' },
      { type: 'text', heading: '<b>Rules</b>', text: 'Use a pencil.' },
      { type: 'certificate' },
      { type: 'image' },
    ]);
    expect(fromJson(pages[1].maze).cells).toEqual(generate({ seed: BOOK_QUERY.seed }).cells);
    const cliFiles = await runCommandSnippet(page, { 'book.json': projectFile });
    expect(getPdfStructure(await downloadExport(page))).toBe(getPdfStructure(cliFiles['book.pdf']));
    await getButton(page, 'Preview the book').click();
    await page.locator('.page-image.cover[alt*="My book"]').waitFor();
  });

  test('on a phone, an insertion is scrolled into view, and destructive or invalid edits are prevented', async () => {
    const page = await openEditor({ count: '1', size: '4', floors: '2' });
    await page.setViewportSize({ width: 390, height: 600 });
    await getButton(page, 'Text page').click();
    await expectPolled(async () => (await getTiles(page).nth(1).boundingBox()).y).toBeGreaterThanOrEqual(0);
    await getButton(page, 'The maze from Make').click();
    await expectPolled(() => page.getByRole('alert').innerText()).toContain('A book cannot hold');
    await page.getByLabel('Open a project').setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from('x') });
    await expectPolled(() => page.getByRole('alert').innerText()).toBe(
      'This project cannot be used. Its JSON is broken or cut off.',
    );
    await getTiles(page).first().click();
    expect(await getButton(page, 'Delete').isDisabled()).toBe(true);

    const project = await downloadProject(page);
    for (const isConfirmed of [false, true]) {
      await page.evaluate((result) => {
        window.confirm = () => result;
      }, isConfirmed);
      await getButton(page, 'Replace all unlocked puzzles').click();
      expect(JSON.stringify(await downloadProject(page)) !== JSON.stringify(project)).toBe(isConfirmed);
    }
    await getButton(page, 'Close and start a new book').click();
    await page.locator('.page-image.cover').waitFor();
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('a project stays open while a maze is chosen in Make', async () => {
    const page = await openEditor();
    await switchView(page, 'Make');
    await getField(page, 'Hex').check();
    await expectPolled(() => getUrlParameter(page, 'grid')).toBe('hex');
    await page.getByRole('link', { name: 'Puzzle book' }).click();
    await getButton(page, 'The maze from Make').click();
    expect(fromJson((await downloadProject(page)).pages[1].maze).grid.type).toBe('hex');
  });

  test('the maze from Make has its edits and endpoints, also after a reload in the book view', async () => {
    const maze = generate({ seed: 'edit', width: 8, height: 6 });
    const page = await openWebApp('v=1&view=edit&seed=edit&size=8x6&start=1,0&finish=7,5&count=4');
    await page.mouse.click(...(await createScreenProjection(page, maze))([4, 3.5]));
    await page.waitForURL(/edited=/);
    await switchView(page, 'Download');
    const editedMaze = fromJson(await downloadExport(page, 'json'));
    expect(editedMaze.cells).not.toEqual(maze.cells);
    await page.getByRole('link', { name: 'Puzzle book' }).first().click();
    await getButton(page, 'Edit pages').click();
    await waitForSave(page);
    await page.reload();
    await getButton(page, 'The maze from Make').click();
    await expectPolled(() => getTiles(page).count()).toBe(5);
    expect(fromJson((await downloadProject(page)).pages[1].maze)).toMatchObject({
      cells: editedMaze.cells,
      start: 1,
      finish: 47,
    });
  });

  test('a book URL shows its own book and offers the stored project, which is deleted only after a confirmation', async () => {
    const page = await openEditor({ title: 'Stored' });
    await setCaption(page, 'Edited');
    await waitForSave(page);
    const projectUrl = page.url();
    const tab = await openSecondTab(page, projectUrl.replace(/&project=[^&]*/, ''));
    await page.close();
    await tab.locator('.page-image.cover').waitFor();
    await getButton(tab, /^Stored/).click();
    await tab.getByRole('option', { name: 'Edited' }).waitFor();
    await tab.goBack();
    tab.once('dialog', (dialog) => dialog.dismiss());
    await getButton(tab, /^Delete the project/).click();
    tab.once('dialog', (dialog) => dialog.accept());
    await getButton(tab, /^Delete the project/).click();
    await tab.locator('.project-list').waitFor({ state: 'detached' });
    await tab.goto(projectUrl);
    await expectPolled(() => tab.getByRole('alert').innerText()).toContain('does not have the project');
    await tab.locator('.page-image.cover').waitFor();
  });

  test('a dropped project opens in any view, and an invalid one is rejected with its page and field', async () => {
    const project = await downloadProject(await openEditor());
    project.pages[1].caption = 'Dropped';
    const page = await openWebApp('');
    await dispatchFileEvent(page, 'drop', JSON.stringify(project), 'book.json');
    await page.getByRole('option', { name: 'Dropped' }).waitFor();
    project.pages[2].level = 'impossible';
    await getField(page, 'Open a project').setInputFiles({
      name: 'bad.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(project)),
    });
    await expectPolled(() => page.getByRole('alert').innerText()).toMatch(/3.*level/);
    expect(await getTiles(page).count()).toBe(4);
  });

  test('a second volume has the same options, none of the same mazes, and matches the CLI output', async () => {
    const page = await openEditor({ title: 'Series', theme: 'ocean', artwork: 'silhouette' });
    const firstFile = await downloadProjectFile(page);
    await getButton(page, 'Make a second volume').click();
    await page.waitForURL(/exclude-project=/);
    // With the seed of the first volume, only the exclusion can make the mazes differ.
    await page.goto(page.url().replace(/seed=[^&]*/, `seed=${BOOK_QUERY.seed}`));
    const cliFiles = await runCommandSnippet(page, { 'book.json': firstFile });
    expect(getPdfStructure(await downloadExport(page))).toBe(getPdfStructure(cliFiles['mazes-project.pdf']));
    await getButton(page, 'Edit pages').click();
    const [first, second] = [JSON.parse(String(firstFile)), await downloadProject(page)];
    expect(second).toMatchObject({ volume: 2, options: first.options, theme: { title: first.theme.title } });
    expect(new Set([...first.pages, ...second.pages].map(({ maze }) => String(fromJson(maze).cells))).size).toBe(8);
  });

  test('a conflict between two tabs is reported, and both versions are stored', async () => {
    const page = await openEditor();
    const tab = await openSecondTab(page);
    await setCaption(page, 'From tab 1');
    await waitForSave(page);
    await setCaption(tab, 'From tab 2');
    await expectPolled(() => tab.getByRole('alert').innerText()).toContain('Another tab');
    await waitForSave(tab);
    const copyUrl = tab.url();
    await getButton(tab, 'Load the other version').click();
    await tab.getByRole('option', { name: 'From tab 1' }).waitFor();
    await page.goto(copyUrl);
    await page.getByRole('option', { name: 'From tab 2' }).waitFor();
    await getButton(page, 'Close and start a new book').click();
    await expectPolled(() => page.locator('.project-list strong').allInnerTexts()).toEqual([
      'Puzzle book (copy)',
      'Puzzle book',
    ]);
  });

  test('a tab downloads and shows the version that another tab has saved', async () => {
    const page = await openEditor();
    const tab = await openSecondTab(page);
    await setCaption(tab, 'From tab 2');
    await tab.getByRole('option', { name: 'From tab 2' }).waitFor();
    await waitForSave(tab);
    expect((await downloadProject(page)).pages[0].caption).toBe('From tab 2');
    await page.getByRole('option', { name: 'From tab 2' }).waitFor();
  });

  test('typed text is saved without leaving its field, and rejected text stays as an unsaved draft', async () => {
    const page = await openEditor();
    await getButton(page, 'Text page').click();
    const textField = page.getByRole('textbox', { name: 'Text', exact: true });
    await textField.fill('Short.');
    await waitForSave(page);
    expect((await downloadProject(await openSecondTab(page))).pages[1].text).toBe('Short.');
    const longText = 'Line\n'.repeat(200);
    await textField.fill(longText);
    await getTiles(page).first().click();
    await expectPolled(() => page.getByRole('alert').innerText()).toContain('does not fit on one page');
    await page.getByText('Not saved').waitFor();
    expect(await isUnloadPrevented(page)).toBe(true);
    await getTiles(page).nth(1).click();
    expect(await textField.inputValue()).toBe(longText);
  });

  test('full storage is reported, prevents unloading until a download, and leaves the stored version intact', async () => {
    const page = await openEditor();
    expect(await isUnloadPrevented(page)).toBe(false);
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value, key) {
        if (value.caption === 'Too large') throw new DOMException('mock', 'QuotaExceededError');
        return put.call(this, value, key);
      };
    });
    await getButton(page, 'Duplicate').click();
    await waitForSave(page);
    await setCaption(page, 'Too large');
    await expectPolled(() => page.getByRole('alert').innerText()).toContain('storage is full or unavailable');
    expect(await isUnloadPrevented(page)).toBe(true);
    expect((await downloadProject(page)).pages[1].caption).toBe('Too large');
    expect(await isUnloadPrevented(page)).toBe(false);
    expect((await downloadProject(await openSecondTab(page))).pages[1].caption).toBe('');
    await setCaption(page, 'Small');
    await waitForSave(page);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('without IndexedDB, the editor warns before the first edit and keeps a closed project', async () => {
    const page = await openWebApp(BOOK_QUERY);
    await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
    await page.reload();
    await getButton(page, 'Edit pages').click();
    await expectPolled(() => page.getByRole('alert').innerText()).toContain('storage is full or unavailable');
    await setCaption(page, 'In memory');
    await getButton(page, 'Close and start a new book').click();
    await getButton(page, /Not saved$/).click();
    await page.getByRole('option', { name: 'In memory' }).waitFor();
  });

  test('in Urdu on a dark phone screen, the editor is accessible and has 44 px targets', async () => {
    const page = await openWebApp(
      { ...BOOK_QUERY, lang: 'ur' },
      { viewport: { width: 390, height: 844 }, colorScheme: 'dark', hasTouch: true },
    );
    await page.locator('.toolbar > button').last().tap();
    await getTiles(page).nth(1).tap();
    await page.keyboard.press('ArrowLeft');
    await expectPolled(() => getTiles(page).nth(2).getAttribute('aria-selected')).toBe('true');
    await waitForRender(page);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    const sideLengths = await page
      .locator('main button')
      .evaluateAll((buttons: HTMLElement[]) => buttons.flatMap((button) => [button.offsetWidth, button.offsetHeight]));
    expect(Math.min(...sideLengths)).toBeGreaterThanOrEqual(44);
  });
});
