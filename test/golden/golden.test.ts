// Tests the guarantees of docs/compatibility.md. A failure here is a breaking change: do not update the hashes.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { chromiumPath, downloadExport, getButton, openWebApp, startBrowser, stopBrowser } from '../support/browser.js';
import { PROJECT_ROOT, runMazewright } from '../support/command.js';
import {
  computeBookHash,
  computeFingerprints,
  computeHash,
  computeIllustrationFingerprints,
  computeJsonHash,
  withGoalBias,
} from './fingerprints.js';

const library = await import(pathToFileURL(join(PROJECT_ROOT, 'dist/index.js')).href);
const formats = await import(pathToFileURL(join(PROJECT_ROOT, 'dist/formats/node.js')).href);
const { createBookProject, editBookProject, planBook, prepareBook, readMaze, textMask } = formats;
const readTextFile = (...pathSegments) => readFileSync(join(import.meta.dirname, ...pathSegments), 'utf8');
const golden = JSON.parse(readTextFile('hashes.json'));

test('every seed generates the maze and endpoints of its golden hash', () => {
  expect(computeFingerprints(library)).toEqual(golden.mazes);
});

test('an image and a seed generate the maze of their golden hash', async () => {
  expect(await computeIllustrationFingerprints(formats)).toEqual(golden.illustrations);
});

test.each(golden.books)('planBook with $options matches its golden hash', async ({ options, puzzles }) => {
  const plan = planBook(await prepareBook(options));
  expect(computeBookHash(plan.puzzles)).toBe(puzzles);
});

test('a regenerated page and a later volume match their golden hashes', async () => {
  const options = { count: 2, width: 8, seed: 'frozen' };
  const project = await createBookProject(planBook(options));
  const { pages } = await editBookProject(project, { type: 'regenerate', index: 0, level: 'medium', seed: 'frozen' });
  const { puzzles } = planBook({ ...options, excludeProjects: [project] });
  expect({ regenerated: computeBookHash(pages), laterVolume: computeBookHash(puzzles) }).toEqual(golden.projects);
});

test.each(golden.questions)('batch -f qa $args matches its golden hash', ({ args, rows }) => {
  const { status, out, err } = runMazewright(`batch -f qa --seed frozen --threads 1 ${args}`);
  expect(status, err).toBe(0);
  const values = out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map(({ id, algorithm, answer, trace, maze }) => [
      id,
      algorithm,
      answer,
      trace,
      maze.cells,
      maze.start,
      maze.finish,
    ]);
  expect(computeJsonHash(values)).toBe(rows);
});

test.each(golden.words)(
  'the text mask $text on the $grid grid matches its golden hash',
  async ({ text, grid, maze }) => {
    const { cells, mask = [] } = library.generate({ grid, mask: await textMask(text, { grid }), seed: 'frozen' });
    expect(computeHash(cells, mask)).toBe(maze);
  },
);

/** These files store a derived mask, so regenerating their mazes needs the original mask options. */
const ORIGINAL_MASK_OPTIONS = {
  'maze-organic-heart.json': { mask: 'heart' },
  'maze-pruned.json': { mask: undefined },
  'maze-name.json': { mask: await textMask('I'), width: undefined, height: undefined },
};

const savedMazes = readdirSync(join(import.meta.dirname, 'saved'))
  .filter((name) => name.startsWith('maze'))
  .flatMap((name) =>
    readTextFile('saved', name)
      .trim()
      .split(/(?<=\})\n(?=\{)/)
      .map((text) => ({ name, text })),
  );

test.each(savedMazes)(
  'readMaze loads every field of $name, and its options regenerate the maze',
  async ({ name, text }) => {
    const { format, version, ...expected } = JSON.parse(text);
    const { maze, marks } = await readMaze(text);
    const actual = { ...maze, ...marks, cells: [...maze.cells], mask: maze.mask && [...maze.mask] };
    expect(actual).toMatchObject(expected);
    if (!maze.algorithm) return;
    const { type, mesh, ...size } = maze.grid;
    const mask = maze.mask && { width: size.width, height: size.height, cells: maze.mask };
    const { maskText, textEnds, textLinks, ...settings } = maze.settings ?? {};
    const options = { algorithm: maze.algorithm, grid: type, ...size, seed: maze.seed, mask, ...settings };
    expect(library.generate(withGoalBias({ ...options, ...ORIGINAL_MASK_OPTIONS[name] })).cells).toEqual(maze.cells);
  },
);

test('ellerRows resumes from a saved state with the same rows', () => {
  const resume = JSON.parse(readTextFile('saved', 'eller-state.json'));
  const options = { width: 12, height: 20, seed: 'saved', joinOdds: 0.6 };
  expect([...library.ellerRows({ resume, height: 20 })]).toEqual([...library.ellerRows(options)].slice(resume.row));
});

describe.skipIf(!chromiumPath)('in Chromium', { timeout: 120_000 }, () => {
  beforeAll(startBrowser, 120_000);
  afterAll(stopBrowser);

  /** Evaluates `expression` in a page that serves the project at /project and has fingerprints.js as `module`. */
  async function evaluateInProject(expression: string): Promise<unknown> {
    const page = await openWebApp('');
    await page.route('**/project/**', (route) =>
      route.fulfill({ path: join(PROJECT_ROOT, new URL(route.request().url()).pathname.replace('/project/', '')) }),
    );
    return page.evaluate(`import('/project/test/golden/fingerprints.js').then(async (module) => ${expression})`);
  }

  test('every seed generates the same maze as in Node', async () => {
    const hashes = await evaluateInProject(
      `module.${computeFingerprints.name}(await import('/project/dist/index.js'))`,
    );
    expect(hashes).toEqual(golden.mazes);
  });

  test('an image and a seed generate the same maze as in Node', async () => {
    const hashes = await evaluateInProject(`module.${computeIllustrationFingerprints.name}(
      {
        ...(await import('/project/dist/esm/formats/generate-image-maze.js')),
        ...(await import('/project/dist/esm/artwork/tracing/trace-illustration.js')),
      },
      { shippedEmoji: async (file) => new Uint8Array(await (await fetch('/project/dist/emoji/' + file)).arrayBuffer()) },
    )`);
    expect(hashes).toEqual(golden.illustrations);
  });

  test.each(golden.addresses)('the URL query $query exports the maze of its golden hash', async ({ query, maze }) => {
    const page = await openWebApp(`${query}&view=keep`);
    const { cells, start, finish, solution = [] } = JSON.parse(String(await downloadExport(page, 'json')));
    expect(computeHash(cells, [start ?? -1, finish ?? -1], solution)).toBe(maze);
  });

  test.each(golden.books.filter(({ query }) => query))(
    'the URL query $query shows the book of its golden hash',
    async ({ query, puzzles }) => {
      const page = await openWebApp(query);
      await getButton(page, 'Edit pages').click();
      const [file] = await Promise.all([
        page.waitForEvent('download'),
        getButton(page, 'Download the project').first().click(),
      ]);
      expect(computeBookHash(JSON.parse(readFileSync(await file.path(), 'utf8')).pages)).toBe(puzzles);
    },
  );
});
