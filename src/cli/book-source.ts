// Plans the book that the options of `book` describe: a new one, or a saved project.

import { type BookPlan, planBook } from '../book/plan.js';
import type { ProjectFiles } from '../book/project/create.js';
import type { BookProject } from '../book/project/types.js';
import { createBookProject, editBookProject, planBookProject, readBookProject } from '../book/project-api.js';
import { type BookProgressCallback, bookSettings, editableBookSettings } from '../book/settings.js';
import { prepareBook, previewBook } from '../book/write.js';
import { throwOptionConflict } from '../core/errors.js';
import { nodeAdapter } from '../platform/node.js';
import { withTextMask } from '../text/lazy-text-api.js';
import { type bookFileOptions, readBookFiles } from './book-files.js';
import { createFileSetting, type ParsedOptions, pickOptions } from './command.js';
import { createAdapterWithFont } from './font.js';
import { loadMazeOptions, type mazeOptions } from './maze-options.js';

export const projectOptions = {
  saveProject: createFileSetting('output .json file that holds the whole book, to render or edit later'),
  project: createFileSetting('render this project file instead of generating a book'),
  excludeProject: createFileSetting(
    'the project files of earlier volumes, separated by commas; the book gets other mazes and another cover',
  ),
};

type BookCliOptions = ParsedOptions<
  Omit<typeof bookSettings, keyof typeof bookFileOptions> &
    typeof bookFileOptions &
    typeof projectOptions &
    typeof mazeOptions
> & { readonly font?: string; readonly coverPicture?: string };

/** A book whose input files have been read. */
export interface BookSource {
  createPlan(onProgress: BookProgressCallback): Promise<BookPlan>;
  /** Returns the project of the result of `createPlan`. */
  createProject(plan: BookPlan): Promise<BookProject>;
}

/** The options that name files or select the output, and so apply to a project too. */
const OUTPUT_OPTION_NAMES = ['project', 'saveProject', 'output', 'format', 'pictures', 'cover', 'font', 'coverPicture'];

async function readProjectFile(file: string, flag: string): Promise<BookProject> {
  return (await import('./read-file.js')).readInputFile(file, `${flag} `, readBookProject);
}

async function readOptionalFile(file: string | undefined, flag: string): Promise<Uint8Array | undefined> {
  if (!file) return undefined;
  return (await import('./read-file.js')).readInputFile(file, `${flag} `, async (bytes) => bytes);
}

async function readBookAssets({ coverPicture, font }: BookCliOptions): Promise<ProjectFiles> {
  return {
    coverPicture: await readOptionalFile(coverPicture, '--cover-picture'),
    font: await readOptionalFile(font, '--font'),
  };
}

async function openProject(file: string, cliOptions: BookCliOptions): Promise<BookSource> {
  const otherOption = Object.keys(cliOptions).find(
    (name) => !OUTPUT_OPTION_NAMES.includes(name) && !Object.hasOwn(editableBookSettings, name),
  );
  if (otherOption) throwOptionConflict(otherOption, 'project');
  let project = await readProjectFile(file, '--project');
  const options = pickOptions(cliOptions, editableBookSettings);
  // The font comes first, because a new title may need it.
  if (cliOptions.font ?? cliOptions.coverPicture)
    project = await editBookProject(project, { type: 'setFiles', ...(await readBookAssets(cliOptions)) }, nodeAdapter);
  if (Object.keys(options).length > 0)
    project = await editBookProject(project, { type: 'setOptions', options }, nodeAdapter);
  return { createPlan: () => planBookProject(project, nodeAdapter), createProject: async () => project };
}

async function prepareNewBook(cliOptions: BookCliOptions): Promise<BookSource> {
  const files = await readBookAssets(cliOptions);
  const excludedFiles = cliOptions.excludeProject?.split(',') ?? [];
  const requestedOptions = {
    ...(await withTextMask(
      await loadMazeOptions(cliOptions),
      cliOptions.paper,
      createAdapterWithFont(cliOptions.font),
    )),
    ...pickOptions(cliOptions, bookSettings),
    ...(await readBookFiles(cliOptions)),
    excludeProjects: await Promise.all(excludedFiles.map((file) => readProjectFile(file.trim(), '--exclude-project'))),
  };
  const options = await prepareBook(requestedOptions, nodeAdapter);
  return {
    createPlan: async (onProgress) => ({ ...planBook(options, onProgress), ...files }),
    async createProject(plan) {
      // Lay out the cover, so that the project holds no image or text that it cannot print.
      if (files.coverPicture ?? plan.settings.blurb) await previewBook(plan, 'cover', {}, nodeAdapter);
      return createBookProject(plan);
    },
  };
}

export function loadBookSource(cliOptions: BookCliOptions): Promise<BookSource> {
  return cliOptions.project ? openProject(cliOptions.project, cliOptions) : prepareNewBook(cliOptions);
}
