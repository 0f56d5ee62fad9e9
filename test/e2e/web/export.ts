import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formats, toFiles } from '../../../src/formats/index.js';
import { generate } from '../../../src/index.js';
import {
  downloadExport,
  expectPolled,
  getField,
  getUrlParameter,
  openWebApp,
  submitField,
  waitForRender,
} from '../../support/browser.js';
import { PROJECT_ROOT } from '../../support/command.js';
import { getPdfStructure, getSnippetText, runCodeSnippet, runCommandSnippet, unzipFiles } from './snippets.js';
import { defineWorksheetTests } from './worksheets.js';

export function defineExportViewTests() {
  defineWorksheetTests();

  test('the download in each format matches the library output', async () => {
    const page = await openWebApp('view=keep&size=7x3&seed=files');
    const maze = generate({ width: 7, height: 3, seed: 'files' });
    for (const [index, format] of Object.keys(formats).entries()) {
      // Chromium drops the eleventh consecutive download from one page, so reload before that limit.
      if (index % 10 === 9) await page.reload();
      const file = await downloadExport(page, format);
      const expectedFiles = await toFiles(format, maze, `maze-files.${formats[format].extensions[0]}`);
      if (format === 'pdf') expect(getPdfStructure(file)).toBe(getPdfStructure(Buffer.from(expectedFiles[0].bytes)));
      else if (expectedFiles.length === 1) expect(file, format).toEqual(Buffer.from(expectedFiles[0].bytes));
      else
        expect(unzipFiles(file)).toEqual(
          Object.fromEntries(expectedFiles.map(({ name, bytes }) => [name, Buffer.from(bytes)])),
        );
    }
  });

  test.each([
    'size=9x7&seed=same&algorithm=growing-tree&pick=newest:3,oldest:1&heat=1&wall-color=navy&passage=8mm',
    'grid=circle&size=5&seed=same&difficulty=hard&endpoints=center&braid=0.3',
    'size=8&seed=same&difficulty=easy',
    'grid=hex&size=16&seed=same&mask=heart&min-length=20&start=8,8',
  ])('%s: the download, the CLI command and the code snippet match, with and without the solution', async (query) => {
    const page = await openWebApp(`view=keep&${query}`);
    const puzzleSvg = await downloadExport(page, 'svg');
    expect(String(puzzleSvg)).not.toContain('class="solution"');
    expect(await runCommandSnippet(page)).toEqual(puzzleSvg);
    expect(await runCodeSnippet(page)).toEqual(puzzleSvg);
    await getField(page, 'Solution').check();
    await waitForRender(page);
    const solutionSvg = await downloadExport(page, 'svg');
    expect(String(solutionSvg)).toContain('class="solution"');
    expect(await runCommandSnippet(page)).toEqual(solutionSvg);
    expect(await runCodeSnippet(page)).toEqual(solutionSvg);
  });

  test('format-specific options apply to the download, the CLI command and the code snippet', async () => {
    const page = await openWebApp('view=keep&size=6x4&seed=own&format=map');
    await submitField(page, 'Routes in a .scen file', '3');
    const files = unzipFiles(await downloadExport(page));
    expect(Object.keys(files)).toEqual(['maze-own.map', expect.stringMatching(/\.scen$/)]);
    expect(await runCommandSnippet(page)).toEqual(files);
    expect(await runCodeSnippet(page)).toEqual(files);
    await getField(page, 'Format').selectOption('dxf');
    const lineDxf = await downloadExport(page);
    await getField(page, 'Closed outlines, for a cutter').check();
    const outlineDxf = await downloadExport(page);
    expect(outlineDxf).not.toEqual(lineDxf);
    expect(await runCommandSnippet(page)).toEqual(outlineDxf);
    await getField(page, 'Format').selectOption('stl');
    await submitField(page, 'Wall height', '0.5in');
    expect(await getSnippetText(page, 'The command')).toContain('--wall-height 0.5in');
    expect(await runCommandSnippet(page)).toEqual(await downloadExport(page));
  });

  test('the STL export shows its dimensions and applies the overall size', async () => {
    const page = await openWebApp('view=keep&size=10x5&seed=solid&format=stl');
    await page.getByText('The solid measures 102 × 52 × 8 mm. Its passages are 8 mm wide.').waitFor();
    await submitField(page, 'Overall size', '51mm');
    await page.getByText('The solid measures 51 × 26 × 5 mm. Its passages are 4 mm wide.').waitFor();
    expect(await getSnippetText(page, 'The command')).toContain('--overall-size 51mm');
    expect(await runCommandSnippet(page)).toEqual(await downloadExport(page));
  });

  test('warns about render options that the format ignores and glyphs that the font lacks, and accepts an uploaded font', async () => {
    const page = await openWebApp('view=keep&size=4&seed=lack&style=tubes&heat=1&format=stl&title=世界');
    await page.getByText('This format leaves out: Style, Colour by distance.').waitFor();
    await getField(page, 'Format').selectOption('pdf');
    await page.getByRole('alert').getByText('The font lacks “世”').waitFor();
    await page.getByLabel(/^Font for the text/).setInputFiles(join(PROJECT_ROOT, 'dist/fonts/Vazirmatn_700Bold.ttf'));
    expect(await getSnippetText(page, 'The command')).toContain('--font Vazirmatn_700Bold.ttf');
    expect(await getSnippetText(page, 'The code')).toContain('font: () => readFile("Vazirmatn_700Bold.ttf")');
  });

  test('warns when cell positions cannot be recovered from an exported tile map', async () => {
    const page = await openWebApp('view=keep&size=6&seed=lack&format=map&outside=wall&margin=2');
    const warning = page.getByText('cannot tell where the maze’s cells lie');
    await warning.waitFor();
    await getField(page, 'Outside the maze').selectOption('floor');
    await expectPolled(() => getUrlParameter(page, 'outside')).toBe('floor');
    await waitForRender(page);
    expect(await warning.count()).toBe(0);
  });

  test('HTML and shell syntax in a seed or title is escaped', async () => {
    const text = `-<img src=x onerror=alert(1)>'; touch a; "$(touch b)" \`touch c\` \\ &#`;
    const page = await openWebApp({ view: 'keep', size: '4', seed: text, title: text, algorithm: text });
    expect(await page.getByRole('alert').innerText()).toContain('<img src=x');
    expect(await page.locator('img[src=x]').count()).toBe(0);
    const svg = await downloadExport(page, 'svg');
    expect(String(svg)).not.toContain('<img');
    expect(await runCommandSnippet(page)).toEqual(svg);
    expect(await runCodeSnippet(page)).toEqual(svg);
    expect(JSON.parse(String(await downloadExport(page, 'json'))).seed).toBe(text);
    await page.goto(await getSnippetText(page, 'Link'));
    expect(await getField(page, 'Seed').inputValue()).toBe(text);
  });
}
