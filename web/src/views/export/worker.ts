// The export worker. It writes both mazes and books, so that the offline cache holds only one copy of the PDF library.

import { expose } from 'comlink';
import type { Maze, WriteOptions } from 'mazewright';
import {
  type FormatName,
  formats,
  type NameColumn,
  NameColumnError,
  type NameList,
  type NameListOptions,
  readNameList,
  readWordList,
  type SheetsOptions,
  type SolidDimensions,
  toFiles,
  UnusableNamesError,
  writeMaze,
  writeSheets,
  zipFiles,
} from 'mazewright/formats';
import { isMovingAiMapAmbiguous } from 'mazewright/internal';
import { withSerializedErrors } from '../../store/maze/worker-client';
import { type SerializedError, serializeError } from '../../store/serialized-error';
import { bookWorkerApi } from '../book/worker-api';
import { collectBlob, createBrowserAdapter } from './platform-adapter';
import { writeRaceFile } from './race-gif';

type WriteArguments = [format: FormatName, maze: Maze, options: WriteOptions, fileName: string, font?: Blob];

export type ListKind = 'names' | 'words';

export interface NameListPreview {
  readonly columns: readonly NameColumn[];
  /** Exactly one of `nameList` and `error` is set. */
  readonly nameList?: NameList;
  readonly error?: SerializedError;
}

/** The error of each unusable name, by its index in the list. */
export type NameErrors = ReadonlyMap<number, SerializedError>;

export type ClassSetResult =
  { readonly file: File } | { readonly error: SerializedError; readonly nameErrors: NameErrors };

const exportWorkerApi = {
  writeFile: withSerializedErrors(async (...[format, maze, options, fileName, font]: WriteArguments): Promise<File> => {
    const blob = await collectBlob(writeMaze(format, maze, options, createBrowserAdapter(font)));
    return new File([blob], fileName, { type: formats[format].mediaType });
  }),

  writeZip: withSerializedErrors(async (...[format, maze, options, fileName]: WriteArguments): Promise<File> => {
    const blob = await collectBlob(zipFiles(await toFiles(format, maze, fileName, options)));
    return new File([blob], fileName.replace(/\w+$/, 'zip'), { type: 'application/zip' });
  }),

  writeRaceFile: withSerializedErrors(writeRaceFile),

  /**
   * Parses a name or word list. A failure is returned in `error` instead of thrown, together with the columns that the user can
   * choose from.
   */
  async previewNameList(file: Blob, kind: ListKind, options: NameListOptions): Promise<NameListPreview> {
    try {
      const nameList = await (kind === 'names' ? readNameList : readWordList)(
        new Uint8Array(await file.arrayBuffer()),
        options,
      );
      return { nameList, columns: nameList.columns };
    } catch (error) {
      return { error: serializeError(error), columns: error instanceof NameColumnError ? error.columns : [] };
    }
  },

  writeClassSet: withSerializedErrors(async (options: SheetsOptions, font?: Blob): Promise<ClassSetResult> => {
    try {
      const blob = await collectBlob(writeSheets(options, createBrowserAdapter(font)));
      return { file: new File([blob], 'class.pdf', { type: formats.pdf.mediaType }) };
    } catch (error) {
      if (!(error instanceof UnusableNamesError)) throw error;
      const nameErrors = new Map(error.failures.map((failure) => [failure.index, serializeError(failure.error)]));
      return { error: serializeError(error), nameErrors };
    }
  }),

  /** Throws if the file cannot be written. A writer throws before its first chunk, so only that chunk is requested. */
  validateWrite: withSerializedErrors(
    async (...[format, maze, options, fileName, font]: WriteArguments): Promise<void> => {
      for await (const _ of writeMaze(format, maze, options, {
        ...createBrowserAdapter(font),
        name: fileName,
        companion: async () => fileName,
      }))
        return;
    },
  ),

  measureSolid: withSerializedErrors(
    async (maze: Maze, options: WriteOptions): Promise<SolidDimensions | undefined> => {
      let result: SolidDimensions | undefined;
      const onDimensions = (dimensions: SolidDimensions): void => {
        result = dimensions;
      };
      await writeMaze('stl', maze, options, { onDimensions }).next();
      return result;
    },
  ),

  isMapLayoutAmbiguous: isMovingAiMapAmbiguous,

  ...bookWorkerApi,
};

export type ExportWorkerApi = typeof exportWorkerApi;

expose(exportWorkerApi);
