import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { collectChunks } from '../../../src/core/utils/bytes.js';
import {
  type BookOptions,
  type BookProject,
  createBookProject,
  editBookProject,
  type ProjectEdit,
  planBook,
  planBookProject,
  prepareBook,
  previewBook,
  readBookProject,
  readIcon,
  writeBook,
  writeBookPictures,
  writeBookProject,
  writeCover,
} from '../../../src/formats/node.js';
import { fromJson, generate, verify } from '../../../src/index.js';

const createPlan = async (options: BookOptions) => planBook(await prepareBook({ seed: 1, count: 4, ...options }));
const createProject = async (options: BookOptions = {}) => createBookProject(await createPlan(options));
const reopenProject = (project: unknown) => readBookProject(Buffer.from(JSON.stringify(project)));
const getMaze = (project, index: number) => fromJson(project.pages[index].maze);
const createImage = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 4, background: '#ff000080' } })
    .png()
    .toBuffer();

async function applyEdits(project: BookProject, ...edits: ProjectEdit[]) {
  for (const edit of edits) project = await editBookProject(project, edit);
  return project;
}

async function listPreviews(project: BookProject) {
  const plan = await planBookProject(project);
  return Promise.all(Array.from({ length: plan.pageCount }, (_, index) => previewBook(plan, index + 1)));
}

const createImageTheme = async () => ({
  pages: [{ start: await readIcon(await createImage(20, 30)), finish: '🧀', caption: 'Go.', shape: 'heart' }],
});

test.each<[string, () => Promise<BookOptions> | BookOptions]>([
  ['default options', () => ({})],
  ['an adult age', () => ({ age: 'adult', count: 7, perPage: 2, lang: 'ur', title: 'T', printOnDemand: true })],
  ['an age range in large print', () => ({ age: '4-6', largePrint: true })],
  ['keys and loops', () => ({ keys: 1, braid: 0.3, algorithm: 'wilson', floorColor: 'pink', passage: '4mm' })],
  ['shapes', () => ({ grids: ['hex', 'organic'], shapes: ['star', '🐢'], blankBacks: true })],
  ['illustrations', () => ({ theme: 'ocean', age: 5 })],
  ['silhouettes', () => ({ theme: 'food', artwork: 'silhouette', blackAndWhite: true })],
  ['an image icon', async () => ({ theme: await createImageTheme(), printOnDemand: true })],
])('a saved project with %s gives the same PDF, cover and zip', async (_, getOptions) => {
  const plan = await createPlan(await getOptions());
  const bytes = writeBookProject(await createBookProject(plan));
  const reopenedPlan = await planBookProject(await readBookProject(bytes));
  for (const write of [writeBook, writeCover, (bookPlan) => writeBookPictures(bookPlan, 'svg')])
    expect(Buffer.compare(await collectChunks(write(reopenedPlan)), await collectChunks(write(plan)))).toBe(0);
  expect(Buffer.compare(writeBookProject(await createBookProject(reopenedPlan)), bytes)).toBe(0);
});

test("a project holds the user's font and cover image", async () => {
  const plan = await createPlan({ title: 'Ω' });
  const font = readFileSync('dist/fonts/NotoSans_400Regular.ttf');
  const picture = await createImage(900, 1250);
  const project = await reopenProject(await createBookProject(plan, { font, coverPicture: picture }));
  const expected = await collectChunks(writeCover(plan, { picture }, { font: () => font }));
  expect(Buffer.compare(await collectChunks(writeCover(await planBookProject(project))), expected)).toBe(0);
});

describe('editBookProject', () => {
  test.each<BookOptions>([
    { age: 8, count: 8 },
    { age: 'adult', count: 7 },
    { theme: 'animals', age: 5 },
    { theme: 'animals', artwork: 'silhouette' },
    { algorithm: 'kruskal', keys: 1, shapes: ['heart'] },
    { mask: 'heart', prune: 0.1, algorithm: 'wilson', width: 20, height: 20 },
    { wrap: 'x', rooms: 2, algorithm: 'wilson' },
  ] as BookOptions[])('regenerating keeps the grid, the endpoints and the features of a page: %j', async (options) => {
    const project = await createProject(options);
    const edited = await applyEdits(project, { type: 'regenerateUnlocked', seed: 'again' });
    for (const index of project.pages.keys()) {
      const [before, after] = [project, edited].map((version) => getMaze(version, index));
      const describeMaze = ({ grid, mask, start, finish, algorithm, locks, crossings, rooms }) => [
        [grid, mask, start, finish, algorithm],
        [locks, crossings, rooms].map(Boolean),
      ];
      expect(describeMaze(after)).toEqual(describeMaze(before));
      expect(after.cells).not.toEqual(before.cells);
    }
  });

  test('regenerating one page changes only that page and its answer', async () => {
    const project = await createProject({ age: 6, count: 8 });
    const edited = await applyEdits(project, { type: 'regenerate', index: 2 });
    const [before, after] = [await listPreviews(project), await listPreviews(edited)];
    const changedTexts = after.filter(({ svg }, index) => svg !== before[index].svg).map(({ text }) => text);
    expect(changedTexts).toEqual([expect.stringMatching(/^Maze 3 /), expect.stringMatching(/^Answers Maze 1 /)]);
    expect(edited.pages.map((page, index) => page === project.pages[index])).toEqual(
      project.pages.map((_, index) => index !== 2),
    );
  });

  test('another level changes the size, and another illustration the artwork', async () => {
    const project = await createProject({ theme: 'animals', age: 11, count: 2 });
    const edited = await applyEdits(
      project,
      { type: 'regenerate', index: 0, level: 'expert', illustration: '🐸' },
      { type: 'regenerate', index: 1, level: 'easy', illustration: null },
    );
    expect(edited.pages).toMatchObject([
      { level: 'expert', illustration: '🐸', caption: project.pages[0].caption },
      { level: 'easy', framed: true },
    ]);
    expect(getMaze(edited, 0).cells.length).toBeGreaterThan(getMaze(project, 0).cells.length);
    expect(getMaze(edited, 1).grid.type).toBe('square');
    const easier = await applyEdits(edited, { type: 'regenerate', index: 0, level: 'easy' });
    expect(easier.pages[0]).toMatchObject({ illustration: '🐸' });
    expect(getMaze(easier, 0).cells.length).toBeLessThan(getMaze(edited, 0).cells.length / 2);
    expect([0, 1].map((index) => verify(getMaze(easier, index)).perfect)).toEqual([true, true]);
  });

  test('a level that does not fit at the passage width is rejected', async () => {
    const edit = applyEdits(await createProject({ age: 4 }), { type: 'regenerate', index: 0, level: 'expert' });
    await expect(edit).rejects.toMatchObject({ code: 'level-too-high', details: { page: 1, fits: 'easy' } });
  });

  test('a new size or new artwork keeps the options of a page', async () => {
    const circles = await createProject({ grid: 'circle', count: 2 });
    const resized = await applyEdits(circles, { type: 'regenerate', index: 0, level: 'hard', illustration: null });
    expect(getMaze(resized, 0)).toMatchObject({ grid: { type: 'circle' }, finish: 0 });
    const project = await createProject({ algorithm: 'kruskal', keys: 1, count: 1 });
    const illustrated = await applyEdits(project, { type: 'regenerate', index: 0, illustration: '🐸' });
    expect(getMaze(illustrated, 0)).toMatchObject({ algorithm: 'kruskal', locks: [{}] });
  });

  test.each([{ wall: '3mm' }, { passage: '10mm' }] as const)(
    'with %j, a paper that is too small is rejected',
    async (options) => {
      const edit = applyEdits(await createProject({ count: 2, answersPerPage: 1, ...options }), {
        type: 'setOptions',
        options: { paper: '5x8in' },
      });
      await expect(edit).rejects.toMatchObject({ code: 'too-fine', details: { page: expect.any(Number) } });
    },
  );

  test('an emoji illustration adds the licence notice to a book without a copyright page', async () => {
    const edited = await applyEdits(await createProject(), { type: 'regenerate', index: 0, illustration: '🐸' });
    expect((await listPreviews(edited))[1].text).toContain('Microsoft Corporation');
  });

  test('numbers, contents and answers follow inserted, moved and deleted pages', async () => {
    const edited = await applyEdits(
      await createProject({ count: 8, perPage: 2, printOnDemand: true }),
      { type: 'insertText', index: 0, heading: 'Hello', text: 'One.\n\nTwo <b>.' },
      { type: 'insertImage', index: 2, image: await createImage(600, 400), caption: 'Red' },
      { type: 'insertCertificate', index: 10 },
      { type: 'insertMaze', index: 1, maze: generate({ width: 9, seed: 1 }), caption: 'Mine' },
      { type: 'delete', index: 10 },
      { type: 'duplicate', index: 1 },
      { type: 'move', index: 2, toIndex: 10 },
    );
    const plan = await planBookProject(await reopenProject(edited));
    expect(plan.pageNumbers).toEqual([3, 4, 4, 5, 6, 6, 7, 7, 8, 8, 9, 10]);
    const texts = (await listPreviews(edited)).map(({ text }) => text);
    expect(texts[0]).toContain('9 puzzles');
    const getLevelPage = (level: string) => plan.pageNumbers[edited.pages.findIndex((page) => page.level === level)];
    const entries = ['easy', 'medium', 'hard', 'expert'].map((level) => `${level} ${getLevelPage(level)}`);
    expect(texts[1].toLowerCase()).toContain(`${entries.join(' ')} answers 11`);
    expect([texts[2], texts[4]]).toEqual(['Hello One. Two <b>. 3', 'Red 5']);
    for (const index of [3, 8]) expect(texts[index]).toContain('Mine');
    expect(texts[9]).toMatch(/^Certificate has solved/);
    expect(texts.slice(10).join()).toContain('Maze 9');
  });

  test('a moved page keeps its floor color', async () => {
    const project = await createProject({ age: 6 });
    const moved = await applyEdits(project, { type: 'move', index: 0, toIndex: 3 });
    const getFloorColor = async (version, index: number) => {
      const plan = await planBookProject(version);
      return (await previewBook(plan, plan.pageNumbers[index])).svg.match(
        /#(fff0b8|d9f1ff|ffe0e6|dff5d3|ece0ff|ffe4c7)/,
      )[0];
    };
    expect(await getFloorColor(moved, 3)).toBe(await getFloorColor(project, 0));
  });

  test('a locked page can only move, be copied or be unlocked', async () => {
    const project = await applyEdits(await createProject(), { type: 'update', index: 1, locked: true });
    for (const edit of [{ type: 'regenerate' }, { type: 'delete' }, { type: 'update', caption: 'X' }] as const)
      await expect(applyEdits(project, { ...edit, index: 1 })).rejects.toMatchObject({ code: 'page-locked' });
    expect((await applyEdits(project, { type: 'regenerateUnlocked' })).pages[1]).toBe(project.pages[1]);
    const edited = await applyEdits(
      project,
      { type: 'duplicate', index: 1 },
      { type: 'move', index: 1, toIndex: 0 },
      { type: 'update', index: 0, locked: false },
    );
    expect(edited.pages.filter(({ locked }) => locked)).toEqual([]);
  });

  test('deleting an image page removes its file', async () => {
    const project = await createProject();
    const image = await createImage(10, 10);
    const edited = await applyEdits(project, { type: 'insertImage', index: 0, image }, { type: 'delete', index: 0 });
    expect(edited).toEqual(project);
  });

  test.each<[object, RegExp]>([
    [{ type: 'delete', index: 0 }, /pages must have from 1 to 5000 puzzles/],
    [{ type: 'delete', index: 1 }, /index must be an integer from 0 to 0/],
    [{ type: 'update', index: 0, caption: '迷路' }, /^page 1 of the project: .*must have a glyph for "迷"/],
    [{ type: 'update', index: 0, heading: 'X' }, /pages\[0\].heading is not a known field/],
    [{ type: 'insertText', index: 0, text: 'a\n'.repeat(200) }, /does not fit on one page/],
    [{ type: 'insertImage', index: 0, image: Buffer.from('text') }, /needs an SVG, PNG or JPEG/],
    [{ type: 'insertMaze', index: 0, maze: generate({ width: 200, seed: 1 }) }, /too many cells to print/],
    [{ type: 'insertMaze', index: 0, maze: generate({ width: 5, floors: 2, seed: 1 }) }, /floors is not supported/],
    [{ type: 'setOptions', options: { count: 3 } }, /count is not a known option/],
    [{ type: 'regenerate', index: 0, illustration: 'frog' }, /must be one emoji/],
    [{ type: 'regenerate', index: 0, difficulty: 'expert' }, /difficulty is not a known option/],
    [{ type: 'update', index: 0, id: 'other' }, /id is not a known option/],
    [{ type: 'setOptions', options: { blurb: '迷' } }, /must have a glyph/],
    [{ type: 'setFiles', coverPicture: Buffer.from('text') }, /cover image must be/],
    [{ type: 'shuffle' }, /edit.type must be/],
  ])('rejects edit %#', async (edit, expectedMessage) => {
    await expect(applyEdits(await createProject({ count: 1 }), edit as ProjectEdit)).rejects.toThrow(expectedMessage);
  });
});

test.each<[(project) => unknown, RegExp, object]>([
  [(project) => (project.version = 2), /later release/, { field: 'version' }],
  [(project) => (project.format = 'mazewright'), /must be "mazewright-book"/, { field: 'format' }],
  [(project) => (project.options.paper = 'a9'), /^options.paper must be/, { field: 'options.paper' }],
  [(project) => (project.pages[1].caption = 3), /^page 2 .*pages\[1\].caption must be a string/, { page: 2 }],
  [(project) => (project.pages[1].type = 'poem'), /pages\[1\].type must be one of/, { field: 'type' }],
  [(project) => (project.pages[1] = null), /^page 2 /, { page: 2 }],
  [
    (project) => project.pages[2].maze.cells.pop(),
    /pages\[2\].maze is invalid: cells must/,
    { page: 3, field: 'maze' },
  ],
  [(project) => (project.pages[2].id = '1'), /pages\[2\].id must be unique/, { page: 3 }],
  [(project) => (project.pages[0].icons = [{ asset: 'x' }, 'A']), /must refer to an icon/, { field: 'icons' }],
  [(project) => (project.font = 'constructor'), /font must refer to a file/, { field: 'font' }],
  [
    (project) => (project.assets.a = { type: 'pixels', width: 1, height: 1, data: '!' }),
    /assets.a.data is damaged/,
    { field: 'assets.a.data' },
  ],
  [
    (project) => Object.assign(project.assets, Array(33).fill({ type: 'pixels', width: 2048, height: 2048, data: '' })),
    /assets must have at most 134217728 pixels in all icons, got 138412032/,
    { field: 'assets' },
  ],
])('readBookProject names the page and the field of defect %#', async (damage, expectedMessage, details) => {
  const project = structuredClone(await createProject({ count: 3 }));
  damage(project);
  const error = await reopenProject(project).catch((caught) => caught);
  expect(error).toMatchObject({ code: 'bad-project', message: expect.stringMatching(expectedMessage), details });
});

test('readBookProject accepts indentation, CRLF, a byte order mark and UTF-16', async () => {
  const project = await createProject({ count: 1 });
  const text = `\ufeff${JSON.stringify(project, null, 2).replaceAll('\n', '\r\n')}`;
  for (const encoding of ['utf8', 'utf16le'] as const)
    expect(await readBookProject(Buffer.from(text, encoding))).toEqual(project);
  await expect(readBookProject(Buffer.from(text.slice(0, 500)))).rejects.toThrow(/is not valid JSON/);
});

test('a second volume has other mazes, other captions and another cover', async () => {
  const options = { theme: 'space', age: 6, count: 5 } as const;
  const firstPlan = await createPlan(options);
  const secondPlan = await createPlan({ ...options, excludeProjects: [await createBookProject(firstPlan)] });
  const captions = [firstPlan, secondPlan].flatMap(({ puzzles }) => puzzles.map(({ scene }) => scene?.caption));
  expect(new Set(captions).size).toBe(10);
  const getCoverColor = async (plan) => (await previewBook(plan, 'cover')).svg.match(/class="shape" fill="(#\w+)"/)[1];
  expect(await getCoverColor(secondPlan)).not.toBe(await getCoverColor(firstPlan));
  expect((await createBookProject(secondPlan)).volume).toBe(2);
});

test('a second volume repeats no maze, even at a size that has few', async () => {
  const options = { width: 3, height: 3, count: 40, algorithm: 'wilson' } as const;
  const firstPlan = await createPlan(options);
  const secondPlan = await createPlan({ ...options, excludeProjects: [await createBookProject(firstPlan)] });
  const layouts = [firstPlan, secondPlan].flatMap(({ puzzles }) => puzzles.map(({ maze }) => maze.cells.join()));
  expect(new Set(layouts).size).toBe(80);
});
