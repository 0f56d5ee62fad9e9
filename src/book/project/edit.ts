// Applies one edit to a project.

import { markMaze } from '../../analysis/marks.js';
import { assertIllustration } from '../../artwork/illustration/validate.js';
import type { Illustration } from '../../core/artwork.js';
import { MazeError, throwInvalidArgument } from '../../core/errors.js';
import type { Maze } from '../../core/maze.js';
import { drawSeed } from '../../core/random/seed.js';
import { assertKnownOptions, validateOptionValue, validateOptionValues } from '../../core/schema/setting.js';
import { isBytes } from '../../core/utils/bytes.js';
import { ILLUSTRATION_STYLE } from '../../formats/full-writer-input.js';
import { selectLevel } from '../../formats/sheet/sizing/levels.js';
import type { PlatformAdapter } from '../../platform/adapter.js';
import { type Difficulty, difficultySettings } from '../../puzzle/difficulty.js';
import { type IconSource, iconsSetting } from '../../render/icons/icon.js';
import { getIllustration } from '../../render/illustration.js';
import { loadEmojiIllustration } from '../../text/emoji-illustration.js';
import { assertMazeSuitsBook } from '../maze-support.js';
import { countCells } from '../puzzle-generator.js';
import { type BookOptions, editableBookSettings } from '../settings.js';
import { AssetCollector, withoutUnusedAssets } from './assets.js';
import { assertEditPrints } from './check-edit.js';
import { encodeMaze, omitUndefined } from './create.js';
import { convertProjectToPlan } from './load.js';
import { runForPage } from './page-errors.js';
import { PageRegenerator, type PuzzleChanges } from './regenerate.js';
import type { BookProject, ProjectPage } from './types.js';
import { validateProject } from './validate.js';

/** A change to a project. `index` is a position in `pages`; an insertion may also use the length of `pages`. */
export type ProjectEdit =
  /** Replaces a puzzle's maze. `illustration: null` gives a plain maze. Without `seed`, a random one is used. */
  | {
      readonly type: 'regenerate';
      readonly index: number;
      readonly level?: Difficulty;
      readonly illustration?: string | (Illustration & { readonly name?: string }) | null;
      readonly seed?: string;
    }
  | { readonly type: 'regenerateUnlocked'; readonly seed?: string }
  /** Sets the given fields, which the type of the page must have. */
  | {
      readonly type: 'update';
      readonly index: number;
      readonly locked?: boolean;
      readonly caption?: string;
      readonly heading?: string;
      readonly text?: string;
      readonly icons?: readonly [IconSource, IconSource];
    }
  | { readonly type: 'delete' | 'duplicate'; readonly index: number }
  | { readonly type: 'move'; readonly index: number; readonly toIndex: number }
  /** Uses the endpoints that are stored on `maze`, or else suggested ones. */
  | { readonly type: 'insertMaze'; readonly index: number; readonly maze: Maze; readonly caption?: string }
  | {
      readonly type: 'insertText' | 'insertCertificate';
      readonly index: number;
      readonly heading?: string;
      readonly text?: string;
    }
  /** `image` is the content of an image file. */
  | { readonly type: 'insertImage'; readonly index: number; readonly image: Uint8Array; readonly caption?: string }
  /** Replaces the given files. `null` removes one. */
  | { readonly type: 'setFiles'; readonly font?: Uint8Array | null; readonly coverPicture?: Uint8Array | null }
  /** The value `undefined` resets an option. */
  | { readonly type: 'setOptions'; readonly options: Pick<BookOptions, keyof typeof editableBookSettings> };

const FIELDS_BY_TYPE: Readonly<Record<ProjectEdit['type'], readonly string[]>> = {
  regenerate: ['index', 'level', 'illustration', 'seed'],
  regenerateUnlocked: ['seed'],
  update: ['index', 'locked', 'caption', 'heading', 'text', 'icons'],
  delete: ['index'],
  duplicate: ['index'],
  move: ['index', 'toIndex'],
  insertMaze: ['index', 'maze', 'caption'],
  insertText: ['index', 'heading', 'text'],
  insertCertificate: ['index', 'heading', 'text'],
  insertImage: ['index', 'image', 'caption'],
  setOptions: ['options'],
  setFiles: ['font', 'coverPicture'],
};

type EditOfType<Type> = Extract<ProjectEdit, { type: Type }>;

function assertIndex(name: string, index: number, maxIndex: number): void {
  if (!(Number.isInteger(index) && index >= 0 && index <= maxIndex))
    throwInvalidArgument(name, `an integer from 0 to ${maxIndex}`, index);
}

function getPage({ pages }: BookProject, index: number): ProjectPage {
  assertIndex('index', index, pages.length - 1);
  return pages[index];
}

function getUnlockedPage(project: BookProject, index: number): ProjectPage {
  const page = getPage(project, index);
  if (page.locked) throw new MazeError('page-locked', `page ${index + 1} is locked`, { page: index + 1 });
  return page;
}

const replacePage = (project: BookProject, index: number, page: ProjectPage): BookProject => ({
  ...project,
  pages: project.pages.with(index, page),
});

/** Inserts a page with `content` and a new id. */
function insertPage(project: BookProject, index: number, content: object): BookProject {
  assertIndex('index', index, project.pages.length);
  const page = omitUndefined({ ...content, id: drawSeed() }) as ProjectPage;
  return { ...project, pages: project.pages.toSpliced(index, 0, page) };
}

async function loadIllustration(
  source: EditOfType<'regenerate'>['illustration'],
  host: PlatformAdapter,
): Promise<PuzzleChanges['illustration']> {
  if (typeof source === 'string') return { ...(await loadEmojiIllustration(source, host)), name: source };
  if (source) assertIllustration(source);
  return source;
}

async function regeneratePage(
  project: BookProject,
  { index, level, illustration, seed = drawSeed() }: EditOfType<'regenerate'>,
  host: PlatformAdapter,
): Promise<BookProject> {
  const page = getUnlockedPage(project, index);
  if (page.type !== 'puzzle') throwInvalidArgument('index', 'the index of a puzzle', index);
  const changes = {
    level: validateOptionValue('level', difficultySettings.difficulty, level),
    illustration: await loadIllustration(illustration, host),
  };
  const regenerator = new PageRegenerator(await convertProjectToPlan(project, host));
  return replacePage(
    project,
    index,
    runForPage(index, () => regenerator.regenerate(page, seed, changes)),
  );
}

async function regenerateUnlockedPages(
  project: BookProject,
  seed: string,
  host: PlatformAdapter,
): Promise<BookProject> {
  const regenerator = new PageRegenerator(await convertProjectToPlan(project, host));
  const pages = project.pages.map((page, index) =>
    page.type === 'puzzle' && !page.locked
      ? runForPage(index, () => regenerator.regenerate(page, `${seed} ${index}`))
      : page,
  );
  return { ...project, pages };
}

function updatePage(
  project: BookProject,
  { type: _, index, locked, icons, ...texts }: EditOfType<'update'>,
): BookProject {
  const collector = new AssetCollector(project.assets);
  if (icons) validateOptionValue('icons', iconsSetting, icons);
  const changes = omitUndefined({ ...texts, icons: icons?.map((icon) => collector.addIcon(icon)) });
  const requiresUnlocked = Object.keys(changes).length > 0 && locked !== false;
  const page = requiresUnlocked ? getUnlockedPage(project, index) : getPage(project, index);
  const updatedPage = omitUndefined({ ...page, ...changes, locked: (locked ?? page.locked) || undefined });
  return replacePage({ ...project, assets: collector.assets }, index, updatedPage as ProjectPage);
}

function insertMaze(project: BookProject, { index, maze, caption = '' }: EditOfType<'insertMaze'>): BookProject {
  const { solution } = markMaze(maze, { solution: true });
  assertMazeSuitsBook(maze);
  const cellCount = countCells(maze);
  return insertPage(project, index, {
    type: 'puzzle',
    caption,
    level: selectLevel(1, cellCount, cellCount, difficultySettings.difficulty.accept(maze.settings?.difficulty)),
    style: getIllustration(maze) ? ILLUSTRATION_STYLE : maze.crossings && 'tubes',
    tint: index,
    maze: encodeMaze(maze, solution),
  });
}

function insertImage(project: BookProject, { index, image, caption = '' }: EditOfType<'insertImage'>): BookProject {
  if (!isBytes(image)) throwInvalidArgument('image', 'a Uint8Array', image);
  const collector = new AssetCollector(project.assets);
  const content = { type: 'image', image: collector.addFile(image), caption };
  return insertPage({ ...project, assets: collector.assets }, index, content);
}

function setOptions(project: BookProject, options: object): BookProject {
  assertKnownOptions(editableBookSettings, options);
  const values: Record<string, unknown> = validateOptionValues(editableBookSettings, options);
  const changes = Object.fromEntries(Object.keys(options).map((name) => [name, values[name]]));
  return { ...project, options: omitUndefined({ ...project.options, ...changes }) };
}

function setFiles(project: BookProject, edit: EditOfType<'setFiles'>): BookProject {
  const collector = new AssetCollector(project.assets);
  const [font, coverPicture] = (['font', 'coverPicture'] as const).map((name) => {
    const bytes = edit[name];
    if (bytes && !isBytes(bytes)) throwInvalidArgument(name, 'a Uint8Array or null', bytes);
    return bytes === undefined ? project[name] : bytes ? collector.addFile(bytes) : undefined;
  });
  return omitUndefined({ ...project, font, coverPicture, assets: collector.assets });
}

function applyEdit(project: BookProject, edit: ProjectEdit, host: PlatformAdapter): BookProject | Promise<BookProject> {
  switch (edit.type) {
    case 'regenerate':
      return regeneratePage(project, edit, host);
    case 'regenerateUnlocked':
      return regenerateUnlockedPages(project, edit.seed ?? drawSeed(), host);
    case 'update':
      return updatePage(project, edit);
    case 'delete':
      getUnlockedPage(project, edit.index);
      return { ...project, pages: project.pages.toSpliced(edit.index, 1) };
    case 'duplicate':
      return insertPage(project, edit.index + 1, { ...getPage(project, edit.index), locked: undefined });
    case 'move': {
      const page = getPage(project, edit.index);
      assertIndex('toIndex', edit.toIndex, project.pages.length - 1);
      return { ...project, pages: project.pages.toSpliced(edit.index, 1).toSpliced(edit.toIndex, 0, page) };
    }
    case 'insertMaze':
      return insertMaze(project, edit);
    case 'insertText':
    case 'insertCertificate': {
      const { index, heading = '', text = '' } = edit;
      return insertPage(project, index, { type: edit.type === 'insertText' ? 'text' : 'certificate', heading, text });
    }
    case 'insertImage':
      return insertImage(project, edit);
    case 'setOptions':
      return setOptions(project, edit.options);
    case 'setFiles':
      return setFiles(project, edit);
  }
}

export async function applyProjectEdit(
  project: BookProject,
  edit: ProjectEdit,
  host: PlatformAdapter,
): Promise<BookProject> {
  const fieldNames = Object.hasOwn(FIELDS_BY_TYPE, Object(edit).type) && FIELDS_BY_TYPE[edit.type];
  if (!fieldNames)
    throwInvalidArgument('edit.type', `one of ${Object.keys(FIELDS_BY_TYPE).join(', ')}`, Object(edit).type);
  assertKnownOptions(Object.fromEntries(['type', ...fieldNames].map((name) => [name, true])), edit);
  const editedProject = withoutUnusedAssets(await applyEdit(validateProject(project), edit, host));
  await assertEditPrints(editedProject, project, host);
  return editedProject;
}
