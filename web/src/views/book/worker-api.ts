// The book methods of the export worker. The latest plan is cached, so that previews and downloads share its puzzles.

import {
  type BookOptions,
  type BookPlan,
  type BookProgressCallback,
  type BookProject,
  type BookWarnings,
  bookLanguages,
  type CoverOptions,
  createBookProject,
  editBookProject,
  type PagePreview,
  type PlatformAdapter,
  type ProjectEdit,
  type ProjectPlan,
  planBook,
  planBookProject,
  prepareBook,
  previewBook,
  readBookProject,
  writeBook,
  writeBookPictures,
  writeBookProject,
  writeCover,
} from 'mazewright/formats';
import { decodeBitmap } from '../../features/files/decode-image';
import { withSerializedErrors } from '../../store/maze/worker-client';
import { collectBlob, createBrowserAdapter } from '../export/platform-adapter';
import { applyProjectPatch, createProjectPatch, type ProjectPatch } from './project/patch';

export type BookImageFormat = 'png' | 'svg';

export interface PlannedBook {
  readonly pageCount: number;
  readonly isRightToLeft: boolean;
  readonly warnings: BookWarnings;
}

export interface ProjectLayout extends PlannedBook {
  /** The printed page of each page of the project. */
  readonly pageNumbers: readonly number[];
}

const PROGRESS_INTERVAL_MS = 50;

let latestPlan: BookPlan | Promise<BookPlan>;
/** This worker's copy of the project that the main thread edits. */
let latestProject: BookProject;

/**
 * Returns a callback that forwards at most one report per `PROGRESS_INTERVAL_MS` to `onProgress`, and drops the rest.
 */
function throttleProgress(onProgress: BookProgressCallback): BookProgressCallback {
  let nextReportTime = 0;
  return (...progress) => {
    if (performance.now() < nextReportTime) return;
    nextReportTime = performance.now() + PROGRESS_INTERVAL_MS;
    onProgress(...progress);
  };
}

const createBookPlan = async (options: BookOptions, onProgress?: BookProgressCallback): Promise<BookPlan> =>
  planBook(await prepareBook(options, createBrowserAdapter(undefined)), onProgress);

const readOptionalFile = async (file: Blob | undefined): Promise<Uint8Array | undefined> =>
  file && new Uint8Array(await file.arrayBuffer());

function createBookAdapter(font?: Blob): PlatformAdapter {
  return { ...createBrowserAdapter(font), decodePicture: (bytes) => decodeBitmap(new Blob([bytes as BlobPart])) };
}

function summarizePlan({ pageCount, remarks: warnings, settings }: BookPlan): PlannedBook {
  return { pageCount, warnings, isRightToLeft: Boolean(bookLanguages[settings.lang].isRightToLeft) };
}

const toProjectLayout = (plan: ProjectPlan): ProjectLayout => ({
  ...summarizePlan(plan),
  pageNumbers: plan.pageNumbers,
});

async function createCoverArguments(
  font: Blob | undefined,
  coverImage: File | undefined,
): Promise<[CoverOptions, PlatformAdapter]> {
  return [{ picture: await readOptionalFile(coverImage) }, createBookAdapter(font)];
}

export const bookWorkerApi = {
  planBook: withSerializedErrors(
    async (options: BookOptions, onProgress: BookProgressCallback): Promise<PlannedBook> => {
      latestPlan = await createBookPlan(options, throttleProgress(onProgress));
      return summarizePlan(latestPlan);
    },
  ),

  /** Throws if `options` are invalid. Tests them by planning a short book with at least one puzzle per shape. */
  validateBookOptions: withSerializedErrors(async (options: BookOptions): Promise<void> => {
    await createBookPlan({ ...options, count: Math.max(2, options.shapes?.length ?? 0) });
  }),

  renderPreviews: withSerializedErrors(
    async (pages: readonly (number | 'cover')[], font?: Blob, coverImage?: File): Promise<PagePreview[]> => {
      const [plan, coverArguments] = [await latestPlan, await createCoverArguments(font, coverImage)];
      return Promise.all(pages.map((page) => previewBook(plan, page, ...coverArguments)));
    },
  ),

  writeCoverFile: withSerializedErrors(async (fileName: string, font?: Blob, coverImage?: File): Promise<File> => {
    return new File(
      [await collectBlob(writeCover(await latestPlan, ...(await createCoverArguments(font, coverImage))))],
      fileName,
      {
        type: 'application/pdf',
      },
    );
  }),

  /** Writes the latest plan as a PDF, or as a zip of images if `imageFormat` is set. */
  writeBookFile: withSerializedErrors(
    async (
      fileName: string,
      imageFormat: BookImageFormat | undefined,
      font: Blob | undefined,
      onProgress: BookProgressCallback,
    ): Promise<File> => {
      const plan = await latestPlan;
      const host = { ...createBookAdapter(font), onProgress: throttleProgress(onProgress) };
      const chunks = imageFormat ? writeBookPictures(plan, imageFormat, host) : writeBook(plan, host);
      return new File([await collectBlob(chunks)], fileName, {
        type: imageFormat ? 'application/zip' : 'application/pdf',
      });
    },
  ),

  createProject: withSerializedErrors(
    async (font?: Blob, coverImage?: File): Promise<BookProject> =>
      createBookProject(await latestPlan, {
        font: await readOptionalFile(font),
        coverPicture: await readOptionalFile(coverImage),
      }),
  ),

  readProjectFile: withSerializedErrors(
    async (file: File): Promise<BookProject> => readBookProject(new Uint8Array(await file.arrayBuffer())),
  ),

  /** Updates `latestProject` and makes it the book of the later calls, which report any error in it. */
  patchProject(patch: ProjectPatch): void {
    latestProject = applyProjectPatch(latestProject, patch);
    latestPlan = planBookProject(latestProject, createBookAdapter());
    latestPlan.catch(() => {});
  },

  getProjectLayout: withSerializedErrors(
    async (): Promise<ProjectLayout> => toProjectLayout((await latestPlan) as ProjectPlan),
  ),

  /** Returns the result of `edit`. Does not change `latestProject`. */
  editProject: withSerializedErrors(
    async (edit: ProjectEdit): Promise<{ patch: ProjectPatch; layout: ProjectLayout }> => {
      const [project, host] = [latestProject, createBookAdapter()];
      const editedProject = await editBookProject(project, edit, host);
      return {
        patch: createProjectPatch(project, editedProject),
        layout: toProjectLayout(await planBookProject(editedProject, host)),
      };
    },
  ),

  writeProjectFile: withSerializedErrors(
    (fileName: string): File =>
      new File([writeBookProject(latestProject) as BlobPart], fileName, { type: 'application/json' }),
  ),
};
