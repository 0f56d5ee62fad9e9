import { type Marks, type Maze, pictureSettings, type WriteOptions } from 'mazewright';
import {
  type FormatName,
  formats,
  type NameListOptions,
  type SheetsOptions,
  type SolidDimensions,
} from 'mazewright/formats';
import { withImage } from '../../features/artwork/artwork-store';
import { withIcons } from '../../features/icons/icon-store';
import { withAgeWall } from '../../features/print/sheet-age';
import { language } from '../../i18n/language';
import { isMenuView } from '../../shell/view-names';
import { toGenerateOptions } from '../../store/maze/generate-options';
import { WorkerClient } from '../../store/maze/worker-client';
import { type AppOptions, pickSchemaValues } from '../../store/options';
import { type SerializedError, serializeError } from '../../store/serialized-error';
import { customFont } from './custom-font';
import type { CaptionedSolver } from './race-gif';
import type { ClassSetResult, ExportWorkerApi, ListKind, NameListPreview } from './worker';

export const createExportWorker = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

const exportWorker = new WorkerClient<ExportWorkerApi>(createExportWorker);

/** A maze to export, with its marks. If `solution` is omitted, it is computed from the endpoints when needed. */
export interface ExportInput extends Marks {
  readonly maze: Maze;
  /** The generation options as JSON. Set only if the maze was generated in the web app. */
  readonly recipe?: string;
}

/** Delay before an object URL is revoked. Some browsers read a download's URL only after `click()` has returned. */
const OBJECT_URL_LIFETIME_MS = 60_000;

/** Returns `appOptions` with the options that `format` does not support set to undefined. */
export function filterOptionsForFormat(format: FormatName, appOptions: AppOptions): AppOptions {
  const { settings, showsSolution } = formats[format];
  const unsupportedNames = Object.keys(pictureSettings).filter(
    (name) => !(settings as readonly string[]).includes(name),
  );
  // `solution` and `icons` imply endpoints, so keep the endpoints when either option is removed.
  const keepsEndpoints =
    (!showsSolution && appOptions.solution) || (unsupportedNames.includes('icons') && appOptions.icons);
  const markOptions = keepsEndpoints
    ? { solution: showsSolution ? appOptions.solution : undefined, endpoints: appOptions.endpoints || true }
    : {};
  // The fixed text on a PDF sheet uses the UI language.
  const lang = language.value === pictureSettings.lang.default ? undefined : language.value;
  return {
    ...(format === 'pdf' ? withAgeWall(appOptions) : appOptions),
    lang,
    // An edited maze has no generation to animate, so its GIF shows a solver.
    ...(appOptions.edited && !isMenuView(appOptions.view) && { solver: appOptions.solver ?? 'bfs' }),
    ...Object.fromEntries(unsupportedNames.map((name) => [name, undefined])),
    ...markOptions,
  };
}

function toWriterOptions(format: FormatName, input: ExportInput, appOptions: AppOptions): WriteOptions {
  const { start, finish, solution } = input;
  const recipe = format === 'gif' && input.recipe ? toGenerateOptions(withImage(JSON.parse(input.recipe))) : undefined;
  const formatOptions = filterOptionsForFormat(format, appOptions);
  return {
    ...pickSchemaValues(withIcons(formatOptions), pictureSettings),
    start,
    finish,
    solution: formatOptions.solution && (solution ?? true),
    recipe,
  };
}

/** Writes the maze to a file named `outputName`, or to a zip of that file and its sidecar files if it has any. */
export function writeMazeFile(
  format: FormatName,
  input: ExportInput,
  appOptions: AppOptions,
  outputName: string,
): Promise<File> {
  const isZip = hasSidecarFiles(format, appOptions);
  const options = toWriterOptions(format, input, appOptions);
  return exportWorker.call((api) =>
    (isZip ? api.writeZip : api.writeFile)(format, input.maze, options, outputName, customFont.peek()),
  );
}

/** Writes a GIF named `outputName` with the searches of `solvers` side by side. */
export function writeRaceGifFile(
  solvers: readonly CaptionedSolver[],
  input: ExportInput,
  appOptions: AppOptions,
  outputName: string,
): Promise<File> {
  const options = toWriterOptions('gif', input, appOptions);
  return exportWorker.call((api) => api.writeRaceFile(input.maze, options, solvers, outputName));
}

/** Writes one PDF with `options.count` sheets, or with one sheet for each of `options.names` or `options.words`. */
export function writeClassSet(options: SheetsOptions): Promise<ClassSetResult> {
  return exportWorker.call<ClassSetResult>((api) => api.writeClassSet(options, customFont.peek()));
}

export function previewNameList(file: File, kind: ListKind, options: NameListOptions): Promise<NameListPreview> {
  return exportWorker.call((api) => api.previewNameList(file, kind, options));
}

/** Resolves to the error that writing the file would throw, or to undefined if there is none. */
export function findWriteError(
  format: FormatName,
  input: ExportInput,
  appOptions: AppOptions,
): Promise<SerializedError | undefined> {
  const options = toWriterOptions(format, input, appOptions);
  return exportWorker
    .call((api) =>
      api.validateWrite(format, input.maze, options, getMazeFileName(format, appOptions), customFont.peek()),
    )
    .then(() => undefined, serializeError);
}

/**
 * Resolves to whether a reader could infer a different cell grid from the maze's MovingAI map. Resolves to false if the
 * map cannot be written; the download reports that error.
 */
export function isMapLayoutAmbiguous(input: ExportInput, appOptions: AppOptions): Promise<boolean> {
  const options = toWriterOptions('map', input, appOptions);
  return exportWorker.call((api) => api.isMapLayoutAmbiguous(input.maze, options)).catch(() => false);
}

/** Resolves to the STL dimensions, or to undefined if the STL cannot be written; the download reports that error. */
export function measureSolid(input: ExportInput, appOptions: AppOptions): Promise<SolidDimensions | undefined> {
  const options = toWriterOptions('stl', input, appOptions);
  return exportWorker.call((api) => api.measureSolid(input.maze, options)).catch(() => undefined);
}

/** Returns whether the export writes extra files: the tileset of a Tiled map, or a MovingAI scenario file. */
export function hasSidecarFiles(format: FormatName, appOptions: AppOptions): boolean {
  return formats[format].settings.includes('tileSize') || Boolean(filterOptionsForFormat(format, appOptions).scenarios);
}

/**
 * Returns `text` if it is safe in a file name and a shell command (1 to 40 word characters or hyphens), otherwise
 * undefined.
 */
export function toSafeFileNamePart(text = ''): string | undefined {
  return /^[\w-]{1,40}$/.test(text) ? text : undefined;
}

export function getMazeFileName(format: FormatName, { seed, solution, edited, view }: AppOptions): string {
  const parts = [
    'maze',
    edited && !isMenuView(view) ? 'edited' : toSafeFileNamePart(seed),
    solution && formats[format].showsSolution && 'solution',
  ];
  return `${parts.filter(Boolean).join('-')}.${formats[format].extensions[0]}`;
}

/** Starts a browser download of `file`. */
export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), OBJECT_URL_LIFETIME_MS);
}
