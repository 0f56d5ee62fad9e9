// Tests that option changes are validated before they are applied: a rejected change leaves the maze, URL and history
// unchanged, and a download matches the displayed options.

import { expect, test } from 'vitest';
import { generate, markMaze, statistics } from '../../../src/index.js';
import {
  createScreenProjection,
  dispatchFileEvent,
  downloadExport,
  expectPolled,
  getButton,
  getDownloadButton,
  getField,
  getUrlParameter,
  openWebApp,
  submitField,
  switchView,
  waitForRender,
} from '../../support/browser.js';
import { getPdfStructure, getSnippetText, runCodeSnippet, runCommandSnippet } from './snippets.js';
import { IMPERFECT_MAZE_TEXT } from './solve.js';

const getAlertText = (page) => page.getByRole('alert').innerText();
const getHistoryLength = (page) => page.evaluate(() => history.length);
const toggleSection = (page, title) => page.locator('summary', { hasText: title }).click();
const uploadTextFile = (page, name, text) =>
  page
    .locator('[type=file]')
    .first()
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function enterMaskText(page, text) {
  await toggleSection(page, 'Shape');
  await submitField(page, 'A word or a name', text);
  await expectPolled(() => getUrlParameter(page, 'mask-text') && getUrlParameter(page, 'size')).toMatch(/\d+x\d+/);
  await waitForRender(page);
}

const getMaskParameter = (page) => /mask=([^&#]*)/.exec(page.url())?.[1];
/** Counts the cells inside an encoded `mask`: `WxH`, then base-36 run lengths that alternate outside and inside. */
const countMaskCells = (mask) =>
  mask.split('.').reduce((sum, runLength, index) => sum + (index && index % 2 === 0 ? parseInt(runLength, 36) : 0), 0);

async function enterDimension(page, label, cellCount) {
  const previousUrl = page.url();
  await submitField(page, label, String(cellCount));
  await expectPolled(() => page.url()).not.toBe(previousUrl);
}

export function defineOptionChangeTests() {
  test('painted mask cells survive changes of grid, size, seed and view, and collapsing their section', async () => {
    const page = await openWebApp('size=6x4&seed=paint');
    const toScreen = await createScreenProjection(page, generate({ width: 6, height: 4 }));
    await toggleSection(page, 'Shape');
    await getButton(page, 'Paint cells').click();
    await getField(page, 'Brush size').fill('0.5');
    await page.getByRole('application', { name: 'Drag over cells' }).waitFor();
    for (const x of [1.5, 2.5, 3.5]) await page.mouse.click(...toScreen([x, 1.5]));
    expect(await page.locator('.toolbar .primary').innerText()).toBe('Make the maze');
    await toggleSection(page, 'Shape');
    await page.getByRole('radio', { name: 'Hex', exact: true }).check();
    await submitField(page, 'Seed', 'other');
    await expectPolled(() => getUrlParameter(page, 'seed')).toBe('other');
    await enterDimension(page, 'Width', 2);
    await enterDimension(page, 'Width', 6);
    await switchView(page, 'Compare');
    await switchView(page, 'Make');
    await getButton(page, 'Make the maze').click();
    await expectPolled(() => getUrlParameter(page, 'mask')).toBe('6x4.7.3.e');
    expect(getUrlParameter(page, 'grid')).toBe('hex');
  });

  test('a rejected size, mask or grid leaves the maze, endpoints, URL and history unchanged', async () => {
    const page = await openWebApp('size=9x7&seed=kept&mask=disc&start=4,1&finish=4,5');
    const initialState = [page.url(), await getHistoryLength(page)];
    await toggleSection(page, 'Shape');
    for (const [performChange, expectedMessage] of [
      [() => submitField(page, 'Width', '9000000'), 'too large'],
      [() => uploadTextFile(page, 'blank.txt', '...\n...'), 'The shape is empty'],
      [() => page.getByRole('radio', { name: 'Circle' }).click(), 'Shapes do not work'],
    ] as const) {
      await performChange();
      await expectPolled(() => getAlertText(page)).toContain(expectedMessage);
      await waitForRender(page);
      expect([page.url(), await getHistoryLength(page)]).toEqual(initialState);
      await expectPolled(() => getField(page, 'Width').inputValue()).toBe(
        expectedMessage === 'too large' ? '9000000' : '9',
      );
      expect(await page.getByRole('radio', { name: 'Square' }).isChecked()).toBe(true);
    }
    await getButton(page, /^Start at 4,1/).press('ArrowDown');
    await getButton(page, /^Start at 4,2/).waitFor();
  });

  test('rejected input stays in its field for editing, and re-entering the previous value leaves the URL unchanged', async () => {
    const page = await openWebApp('size=9x7&seed=kept&start=4,1&finish=4,5');
    const initialUrl = page.url();
    await submitField(page, 'Width', '9000000');
    await expectPolled(() => getField(page, 'Width').getAttribute('aria-invalid')).toBe('true');
    await submitField(page, 'Width', '9');
    await expectPolled(() => page.getByRole('alert').count()).toBe(0);
    await waitForRender(page);
    expect(page.url()).toBe(initialUrl);
    await toggleSection(page, 'Shape');
    await submitField(page, 'A word or a name', 'Mia迷');
    await expectPolled(() => getField(page, 'A word or a name').getAttribute('aria-invalid')).toBe('true');
    await getField(page, 'A word or a name').press('End');
    await page.keyboard.press('Backspace');
    await page.keyboard.press('Enter');
    await expectPolled(() => getUrlParameter(page, 'mask-text')).toBe('Mia');
  });

  test.each([
    ['tmj', 'Passage width', '8mm', 'must be a whole number'],
    ['pdf', 'Passage width', '5cm', '“Passage width” leaves no room'],
    ['stl', 'Wall thickness', '900', 'times as thick'],
  ])(
    'a length that is invalid for format %s leaves the URL and history unchanged and blocks the download',
    async (format, label, text, expectedMessage) => {
      const page = await openWebApp(`view=keep&size=9&seed=fit&format=${format}`);
      const initialState = [page.url(), await getHistoryLength(page)];
      const downloads = [];
      page.on('download', (file) => downloads.push(file));
      await toggleSection(page, 'Sizes and colours');
      await getField(page, label).fill(text);
      await getDownloadButton(page).click();
      expect(await getAlertText(page)).toContain(expectedMessage);
      expect([page.url(), await getHistoryLength(page), downloads]).toEqual([...initialState, []]);
      await getField(page, label).fill('3');
      await getField(page, label).press('Enter');
      await downloadExport(page);
      expect(page.url()).toContain('=3');
    },
  );

  test('a larger paper size is accepted while the maze is too fine for the current paper', async () => {
    const page = await openWebApp('view=keep&size=400&seed=fit&format=pdf');
    await getField(page, 'Paper').selectOption('a3');
    await expectPolled(() => getUrlParameter(page, 'paper')).toBe('a3');
  });

  test('selecting the circle grid offers to remove the mask, and Back restores the mask', async () => {
    const page = await openWebApp('seed=ring&mask=3x3.0.4.1.4');
    await page.getByRole('radio', { name: 'Circle' }).click();
    await getButton(page, 'Go on without the shape').click();
    await expectPolled(() => getUrlParameter(page, 'grid')).toBe('circle');
    expect([getMaskParameter(page), await page.getByRole('alert').count()]).toEqual([undefined, 0]);
    await page.goBack();
    expect(getMaskParameter(page)).toBe('3x3.0.4.1.4');
  });

  test('a rejected file leaves the open maze and its endpoints unchanged, and the text area accepts another maze', async () => {
    const page = await openWebApp('size=4&seed=file');
    const initialState = [page.url(), await getHistoryLength(page)];
    await dispatchFileEvent(page, 'drop', '{"format":"mazewright","version":9}', 'new.json');
    await getButton(page, /Solve it/).click();
    expect(await getAlertText(page)).toContain('version 9');
    expect([page.url(), await getHistoryLength(page)]).toEqual(initialState);
    await dispatchFileEvent(page, 'paste', IMPERFECT_MAZE_TEXT);
    await getButton(page, /Solve it/).click();
    await getButton(page, /^Start at 0,0/).press('ArrowDown');
    await getButton(page, /^Start at 0,1/).waitFor();
    await uploadTextFile(page, 'new.json', '{"format":"mazewright","version":9}');
    expect(await getAlertText(page)).toContain('version 9');
    await getButton(page, /^Start at 0,1/).press('ArrowRight');
    await getButton(page, /^Start at 1,1/).waitFor();
    await page.locator('textarea').fill('+--+--+\n|S   F|\n+--+--+');
    await page.locator('textarea').blur();
    await expectPolled(() => page.locator('.report').innerText()).toMatch(/^A perfect maze/);
  });

  test('pasting clipboard data with both text and an image into a field is not intercepted', async () => {
    const page = await openWebApp('size=4&seed=paste');
    const isDefaultAllowed = await getField(page, 'Seed').evaluate((input) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', 'Mia');
      clipboardData.items.add(new File(['picture'], 'image.png', { type: 'image/png' }));
      return input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    });
    expect(isDefaultAllowed).toBe(true);
  });

  test('mask-text survives a reload, and selecting a silhouette restores the size from before the text mask', async () => {
    const page = await openWebApp('size=21x17&seed=name');
    await enterMaskText(page, 'MIA');
    await enterDimension(page, 'Width', 30);
    await page.reload();
    expect(getUrlParameter(page, 'mask-text')).toBe('MIA');
    await toggleSection(page, 'Shape');
    await page.getByRole('radio', { name: 'Heart' }).check();
    await expectPolled(() => ['mask', 'mask-text', 'size'].map((name) => getUrlParameter(page, name))).toEqual([
      'heart',
      null,
      '21x17',
    ]);
  });

  test('a mask from the URL is resampled from the original at each size change', async () => {
    const mask = `30x6.${Array.from({ length: 36 }, () => 5).join('.')}`;
    const page = await openWebApp({ mask, seed: 'link' });
    await enterDimension(page, 'Height', 2);
    await enterDimension(page, 'Height', 40);
    expect(countMaskCells(getMaskParameter(page))).toBeGreaterThan(0.75 * countMaskCells(mask));
  });

  test('the book view parses lengths with units, and an invalid length blocks the download', async () => {
    const page = await openWebApp('view=book&seed=typed&count=2');
    let downloadCount = 0;
    page.on('download', () => downloadCount++);
    await toggleSection(page, 'Page layout');
    for (const [text, expectedMessage] of [
      ['2 feet', '“Page margin” cannot be "2 feet"'],
      ['9in', '“Page margin” leaves no room'],
    ]) {
      await getField(page, 'Page margin').fill(text);
      await getButton(page, 'Download').click();
      await expectPolled(() => getAlertText(page)).toContain(expectedMessage);
      await waitForRender(page);
      await getButton(page, 'Dismiss').click();
      expect([await getField(page, 'Page margin').inputValue(), getUrlParameter(page, 'book-margin')]).toEqual([
        '',
        null,
      ]);
    }
    await downloadExport(page);
    expect(downloadCount).toBe(1);
    await getField(page, 'Narrowest passage').fill('0.5 inch');
    const pdf = await downloadExport(page);
    expect(await getSnippetText(page, 'The command')).toContain('--passage 0.5in');
    expect(getPdfStructure(pdf)).toBe(getPdfStructure(await runCommandSnippet(page)));
  });

  test('book-lang is stored in the URL and follows the UI language by default', async () => {
    const page = await openWebApp('view=book&seed=lang&count=1', { locale: 'tr' });
    expect(getUrlParameter(page, 'book-lang')).toBe('tr');
    await page.locator('.preferences select').selectOption('de');
    await expectPolled(() => getUrlParameter(page, 'book-lang')).toBe('de');
  });

  test.each([
    ['Growing tree', 'algorithm=growing-tree&pick=oldest', { algorithm: 'growing-tree', pick: 'oldest' }],
    ['Eller', 'algorithm=eller&join-odds=0.9', { algorithm: 'eller', joinOdds: 0.9 }],
  ] as const)(
    "the comparison card for %s uses the generator view's options and endpoints",
    async (name, query, options) => {
      const page = await openWebApp(`view=compare&size=12x9&seed=card&endpoints=longest&${query}`);
      const maze = generate({ ...options, width: 12, height: 9, seed: 'card' });
      const { steps } = statistics(maze, markMaze(maze, { endpoints: 'longest' })).solution;
      const card = page.getByRole('listitem').filter({ has: getButton(page, name) });
      expect(await card.locator('.metric-bar', { hasText: 'Solution length' }).locator('dd').innerText()).toBe(
        `${steps}`,
      );
    },
  );

  test.each([
    'size=4&solution=1&format=stl',
    'size=4&icons=A,B&format=json',
    'size=4&unicursal=1&format=svg',
    'size=6&mask=disc&prune=0.5&format=gif&seconds=1',
  ])(
    '%s: the CLI command and the code snippet reproduce the download, even if the format omits a feature',
    async (query) => {
      const page = await openWebApp(`view=keep&seed=solid&${query}`);
      const file = await downloadExport(page);
      expect((await runCommandSnippet(page)) as Buffer).toEqual(file);
      expect(await runCodeSnippet(page)).toEqual(file);
    },
  );

  test.each(['size=20000', 'size=5000&grid=hex&algorithm=eller', 'mask=5000x5000.0.evu4g'])(
    '%s is rejected as too large, without suggesting a CLI command',
    async (query) => {
      const page = await openWebApp(`${query}&seed=s`);
      expect(await page.getByRole('alert').first().innerText()).toMatch(/too large: .* cells\.$/);
    },
  );

  test('error messages name a field by its translated label, and a ring count of 1 is singular', async () => {
    const page = await openWebApp('view=rows&seed=a&lang=de');
    await submitField(page, 'Gehe zu Zeile', '-1');
    expect(await getAlertText(page)).toContain('„Gehe zu Zeile“');
    await page.goto(page.url().replace(/\?.*/, '?view=plane&seed=a&lang=de'));
    await submitField(page, 'Spalte', '0.5');
    expect(await getAlertText(page)).toContain('„Spalte“ kann nicht "0.5"');
    await page.goto(page.url().replace(/\?.*/, '?grid=circle&size=1&seed=a'));
    await page.getByRole('application', { name: '1 ring,' }).waitFor();
  });

  test('key repeat adds one history entry, and the URL catches up after pushState throws', async () => {
    const page = await openWebApp('size=30x3&seed=held&start=0,0&finish=29,2');
    const initialHistoryLength = await getHistoryLength(page);
    await getButton(page, /^Start at 0,0/).focus();
    for (let x = 1; x <= 8; x++) {
      await page.keyboard.down('ArrowRight');
      await getButton(page, new RegExp(`^Start at ${x},0`)).waitFor();
    }
    await page.keyboard.up('ArrowRight');
    await expectPolled(() => getUrlParameter(page, 'start')).toBe('8,0');
    expect(await getHistoryLength(page)).toBe(initialHistoryLength + 1);
    await page.goBack();
    await getButton(page, /^Start at 0,0/).waitFor();
    await page.evaluate(() => {
      history.pushState = () => {
        throw new DOMException('more than 100 times per 30 seconds', 'SecurityError');
      };
    });
    await page.keyboard.press('ArrowDown');
    await getButton(page, /^Start at 0,1/).waitFor();
    await page.evaluate(() => delete history.pushState);
    await expectPolled(() => getUrlParameter(page, 'start')).toBe('0,1');
  });
}
