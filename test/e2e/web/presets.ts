import { expect, test } from 'vitest';
import { toBytes } from '../../../src/formats/index.js';
import { generate, gridOf, markMaze } from '../../../src/index.js';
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

const PHONE_OPTIONS = { viewport: { width: 390, height: 800 }, hasTouch: true };

const listUrlKeys = (page) => [...new URL(page.url()).searchParams.keys()].filter((key) => key !== 'v').sort();
const expandSection = (page, title) => page.locator('summary', { hasText: title }).click();

export function definePresetTests() {
  test('each preset is applied by one tap, and replaces all options of the previous one', async () => {
    const page = await openWebApp({ seed: 'start', size: '5', braid: '0.5', heat: '1' }, PHONE_OPTIONS);
    for (const [name, expectedKeys] of Object.entries({
      'For a child': 'algorithm difficulty floor-color grid icons mask-text seed size style',
      Illustration: 'algorithm endpoints grid illustration seed size',
      Photo: 'endpoints grid photo seed size',
      Bridges: 'algorithm floor-color seed size style weave',
      'Hidden picture': 'algorithm reveal seed size solution',
      Round: 'algorithm endpoints grid seed size style',
      'Game level': 'keys rooms seed size',
      Classic: 'seed size',
    })) {
      await getButton(page, name).tap();
      await expectPolled(() => listUrlKeys(page).join(' ')).toBe(expectedKeys);
      await expectPolled(() =>
        getButton(page, name)
          .locator('img')
          .evaluate((image: HTMLImageElement) => image.naturalWidth),
      ).toBeGreaterThan(0);
    }
    await page.goBack();
    await expectPolled(() => getUrlParameter(page, 'keys')).toBe('2');
  });

  test('the name preset shows a text field, and fits the maze size to the text', async () => {
    const page = await openWebApp({ seed: 'start' }, PHONE_OPTIONS);
    await getButton(page, 'A name').tap();
    await expectPolled(() => getUrlParameter(page, 'size')).toMatch(/\d+x\d+/);
    const previousSize = getUrlParameter(page, 'size');
    await submitField(page, 'Whose name?', 'Olivia');
    await expectPolled(() => getUrlParameter(page, 'mask-text')).toBe('Olivia');
    await expectPolled(() => getUrlParameter(page, 'size') ?? previousSize).not.toBe(previousSize);
    await page.setViewportSize({ width: 1100, height: 720 });
    await page.reload();
    // The click fails if another control covers the field.
    await getField(page, 'Whose name?').click();
    await submitField(page, 'Whose name?', '李明');
    await page.getByRole('alert').getByText('The fonts lack “李”').waitFor();
    await getButton(page, 'Use this device’s letters').tap();
    await expectPolled(() => [getUrlParameter(page, 'mask-text'), /mask=\d/.test(page.url())]).toEqual([null, true]);
  });

  test('a control is shown only if its option applies, and a section with an option in use is expanded', async () => {
    const page = await openWebApp({ grid: 'hex', size: '8', seed: 'start', keys: '1' });
    await expandSection(page, 'Advanced options');
    await getField(page, 'Keys and locked doors').waitFor();
    expect(await getField(page, 'Rooms').count()).toBe(0);
    expect(await getField(page, 'Minimum solution length').count()).toBe(0);
    await expandSection(page, 'Bridges, loops');
    await page.getByLabel('Dead ends turned into loops').waitFor();
    expect(await page.getByText(/One path, no forks|Letters and numbers/).count()).toBe(0);
    await expandSection(page, 'Length of the solution');
    await getField(page, 'Minimum solution length').waitFor();
  });

  test('a conflicting choice is disabled, and its label names the option that it conflicts with', async () => {
    const page = await openWebApp({ mask: 'heart', seed: 'start', weave: '0.5' });
    const disabledOptions = page.locator('optgroup:disabled[label="Ruled out by “Bridges”"] option');
    await expectPolled(() => disabledOptions.allTextContents()).toContain('Eller');
    await page.getByText('Ruled out by “Bridges”: Hex, Triangle, Circle, Octagon, Organic').waitFor();
    expect(await page.getByRole('radio', { name: 'Hex' }).isDisabled()).toBe(true);
    await expandSection(page, 'Shape');
    expect(await getField(page, 'Hide it: the solution draws the shape').isDisabled()).toBe(true);
    await switchView(page, 'Play');
    expect([await getField(page, 'First person').isDisabled(), await getField(page, 'Rooms').count()]).toEqual([
      true,
      0,
    ]);
  });

  test("an organic maze has the library's mesh, and works in the animation and play views", async () => {
    const maze = generate({ grid: 'organic', mask: 'heart', width: 6, height: 6, seed: 'start' });
    const page = await openWebApp({ mask: 'heart', size: '6', seed: 'start' });
    await page.getByRole('radio', { name: 'Organic' }).check();
    await expectPolled(() => getUrlParameter(page, 'grid')).toBe('organic');
    await waitForRender(page);
    await switchView(page, 'Download');
    expect(JSON.parse(String(await downloadExport(page, 'json'))).grid.mesh).toEqual(
      JSON.parse(String(await toBytes('json', maze).then(Buffer.from))).grid.mesh,
    );
    await switchView(page, 'Watch');
    await switchView(page, 'Play');
    await page.locator('.canvas-surface:focus').waitFor();
    const grid = gridOf(maze);
    const { solution } = markMaze(maze, { solution: true });
    for (const [index, nextCell] of solution.slice(1).entries()) {
      const cell = solution[index];
      const openSides = grid.sides(cell).filter((side) => (maze.cells[cell] >> side) & 1);
      await page.keyboard.press(String(1 + openSides.findIndex((side) => grid.neighbour(cell, side) === nextCell)));
    }
    expect(await page.getByRole('dialog').innerText()).toContain(`Your moves: ${solution.length - 1}.`);
  });
}
