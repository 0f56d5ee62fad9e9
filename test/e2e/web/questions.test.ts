import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { toBytes } from '../../../src/formats/node.js';
import { generateWorksheet, markMaze } from '../../../src/index.js';
import {
  chromiumPath,
  downloadExport,
  expectPolled,
  getField,
  getUrlParameter,
  openWebApp,
  startBrowser,
  stopBrowser,
  submitField,
  switchView,
  waitForRender,
} from '../../support/browser.js';
import { runCodeSnippet, runCommandSnippet } from './snippets.js';

const questions = [
  { question: 'What is the capital of France?', answer: 'Paris', wrongAnswers: ['Lyon'] },
  { question: 'Who said "a; b"?', answer: 'Zoë', wrongAnswers: ['Ann', 'Bob'] },
  { question: 'What do bees make?', answer: 'honey', wrongAnswers: [] },
];
const TABLE = 'What is the capital of France?;Paris;Lyon\n"Who said ""a; b""?";Zoë;Ann;Bob\nWhat do bees make?;honey';

async function openLabelFields(query: string): Promise<Page> {
  const page = await openWebApp(query);
  await page.getByText('Letters and numbers').click();
  return page;
}

const getTextArea = (page: Page) => page.getByRole('textbox', { name: 'Your own questions' });

describe.skipIf(!chromiumPath)('questions in the web app', () => {
  beforeAll(startBrowser, 60_000);
  afterAll(stopBrowser);

  test('an opened file survives a reload, is playable, and both snippets reproduce the download', async () => {
    const page = await openLabelFields('seed=quiz');
    const buffer = Buffer.from(`Question;Answer\r\n${TABLE}`, 'latin1');
    await page.getByLabel('Open a file of questions').setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
    await expectPolled(() => getUrlParameter(page, 'questions')).toContain('Zoë');
    await page.goto(page.url());
    await waitForRender(page);
    if (!(await getTextArea(page).isVisible())) await page.getByText('Letters and numbers').click();
    expect(await getTextArea(page).inputValue()).toBe(TABLE);

    await switchView(page, 'Play');
    await expectPolled(() => page.locator('.question-list li').count()).toBe(3);
    const maze = generateWorksheet({ questions, seed: 'quiz', solution: true });
    const { solution = [], labels = [], grid } = maze;
    const keys = { [-1]: 'ArrowLeft', 1: 'ArrowRight', [-grid.width]: 'ArrowUp', [grid.width]: 'ArrowDown' };
    const forkIndex = solution.findIndex((cell) => labels.map((label) => label.cell).includes(cell));
    for (let index = 0; index < forkIndex; index++)
      await page.keyboard.press(keys[solution[index + 1] - solution[index]]);
    await expectPolled(() => page.locator('.status-message').innerText()).toContain(questions[0].question);
    expect(await page.locator('.direction-buttons').innerText()).toContain('(Paris)');

    await switchView(page, 'Download');
    const file = await downloadExport(page, 'svg');
    expect(String(file)).toBe(
      new TextDecoder().decode(await toBytes('svg', maze, { ...markMaze(maze), solution: undefined })),
    );
    expect(await runCommandSnippet(page)).toEqual(file);
    expect(await runCodeSnippet(page)).toEqual(file);
  });

  test('rejected rows stay in the field, with a translated error', async () => {
    const page = await openLabelFields('seed=quiz');
    for (const [text, message] of [
      ['1+1;2;3\n2+2;4;4', 'line 2. The right answer is also among the wrong ones.'],
      ['1+1;2', '“1+1” needs a wrong answer'],
    ]) {
      await getTextArea(page).fill(text);
      await getTextArea(page).blur();
      await page.getByText(message).waitFor();
      expect(await getTextArea(page).inputValue()).toBe(text);
    }
  });

  test('large numbers get a size with larger cells', async () => {
    const page = await openLabelFields('seed=quiz');
    await getField(page, 'Arithmetic questions').selectOption('subtraction');
    await expectPolled(() => getUrlParameter(page, 'size')).toBe('12x14');
    await submitField(page, 'Largest sum or factor', '1000');
    await expectPolled(() => getUrlParameter(page, 'size')).toBe('10x12');
  });

  test('a dependent field appears with its option, and is reset with it', async () => {
    const page = await openLabelFields('seed=quiz');
    await getField(page, 'Arithmetic questions').selectOption('multiplication');
    await submitField(page, 'Times table', '7');
    await expectPolled(() => getUrlParameter(page, 'times-table')).toBe('7');
    await submitField(page, 'Count in steps of', '-7');
    await expectPolled(() => getUrlParameter(page, 'count-from')).toBe('70');
    expect(page.url()).not.toMatch(/math|times-table/);
  });
});
