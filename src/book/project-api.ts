// The public functions of book projects. Their code loads on first use.

import { throwInvalidArgument } from '../core/errors.js';
import { validateOptionsObject } from '../core/schema/setting.js';
import { isBytes } from '../core/utils/bytes.js';
import { decodeText } from '../core/utils/decode-text.js';
import { checkFileSize } from '../formats/shared/file-errors.js';
import type { PlatformAdapter } from '../platform/adapter.js';
import type { BookPlan } from './plan.js';
import type { ProjectFiles } from './project/create.js';
import type { ProjectEdit } from './project/edit.js';
import type { ProjectPlan } from './project/load.js';
import type { BookProject } from './project/types.js';
import { validateBookPlan } from './validate-plan.js';

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/**
 * Converts a planned book to a project, which can be saved and edited page by page.
 *
 * @param plan - A plan from `planBook`.
 * @param files - The user's font and cover image, which the project then holds.
 * @returns The project. `planBookProject` gives the same book from it.
 * @throws MazeError with code `bad-argument` if `plan` is not a book plan, or a file is not a `Uint8Array`.
 */
export async function createBookProject(plan: BookPlan, files: ProjectFiles = {}): Promise<BookProject> {
  for (const [name, bytes] of Object.entries(validateOptionsObject(files)))
    if (bytes !== undefined && !isBytes(bytes)) throwInvalidArgument(name, 'a Uint8Array', bytes);
  return (await import('./project/create.js')).convertPlanToProject(validateBookPlan(plan), files);
}

/**
 * Parses and validates a project file.
 *
 * @param bytes - The content of the JSON file.
 * @returns The project.
 * @throws MazeError with code `bad-project`, whose `details` have the `field` and its 1-based `page`, if any.
 */
export async function readBookProject(bytes: Uint8Array): Promise<BookProject> {
  if (!isBytes(bytes)) throwInvalidArgument('bytes', 'a Uint8Array', bytes);
  checkFileSize(bytes.length);
  return (await import('./project/validate.js')).parseProject(await decodeText(bytes));
}

/**
 * Serializes a project as JSON, with one line per page and per asset.
 *
 * @param project - The project.
 * @returns The content of a project file.
 * @throws MazeError with code `file-too-large` if `readBookProject` could not open the result.
 */
export function writeBookProject(project: BookProject): Uint8Array {
  if (!(Array.isArray(project?.pages) && project.assets)) throwInvalidArgument('project', 'a book project', project);
  const { pages, assets, ...header } = project;
  const pageLines = pages.map((page) => JSON.stringify(page));
  const assetLines = Object.entries(assets).map(([id, asset]) => `${JSON.stringify(id)}:${JSON.stringify(asset)}`);
  const text = `${JSON.stringify(header).slice(0, -1)},\n"pages":[\n${pageLines.join(',\n')}\n],\n"assets":{\n${assetLines.join(',\n')}\n}}\n`;
  const bytes = new TextEncoder().encode(text);
  checkFileSize(bytes.length);
  return bytes;
}

/**
 * Lays out a project for `writeBook`, `writeCover`, `writeBookPictures` and `previewBook`, which then use its font and
 * its cover image. Pages that an earlier call has decoded are reused.
 *
 * @param project - The project.
 * @param host - The platform adapter, which supplies the fonts and the artwork of emoji.
 * @returns The plan.
 * @throws MazeError with code `bad-project` if `project` is invalid.
 * @throws SettingError if a maze is too fine for its page, or the book exceeds a print-on-demand limit.
 */
export async function planBookProject(project: BookProject, host: PlatformAdapter = {}): Promise<ProjectPlan> {
  return (await import('./project/load.js')).convertProjectToPlan(project, validateOptionsObject(host));
}

/**
 * Applies one edit to a project.
 *
 * @param project - The project. It is not modified.
 * @param edit - The change.
 * @param host - The platform adapter, which supplies fonts, the artwork of emoji and image decoders.
 * @returns A new project, which shares every unchanged page with `project`.
 * @throws MazeError with code `page-locked` for a change to a locked page, or any error that the new book would cause.
 */
export async function editBookProject(
  project: BookProject,
  edit: ProjectEdit,
  host: PlatformAdapter = {},
): Promise<BookProject> {
  return (await import('./project/edit.js')).applyProjectEdit(project, edit, validateOptionsObject(host));
}
