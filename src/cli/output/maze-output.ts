import { extname } from 'node:path';
import type { Marks } from '../../analysis/marks.js';
import { quoteValue, SettingError } from '../../core/errors.js';
import type { Maze } from '../../core/maze.js';
import { listRegistryNames } from '../../core/schema/factories.js';
import { type Setting, validateOptionValues } from '../../core/schema/setting.js';
import type { Chunks } from '../../core/utils/bytes.js';
import { assertFormatSupports } from '../../formats/format-conflict.js';
import { pictureSettings } from '../../formats/full-writer-input.js';
import { type FormatName, formatSetting, formats } from '../../formats/registry.js';
import { writeMaze } from '../../formats/write.js';
import type { WriteOptionValues } from '../../formats/writer-input.js';
import type { GridSize } from '../../grids/size.js';
import type { PlatformAdapter, SolidDimensions } from '../../platform/adapter.js';
import { findLabelOption } from '../../puzzle/labels/label-options.js';
import { createTileLayout } from '../../render/layout.js';
import { logToStderr } from '../cli-error.js';
import { createFileSetting, type ParsedOptions, pickOptions } from '../command.js';
import { createAdapterWithFont, fontSetting } from '../font.js';
import { loadIconFiles } from '../icons.js';
import { AtomicFileSet } from './atomic-file-set.js';
import { formatDimensions } from './dimensions.js';
import type { ProgressIndicator } from './progress.js';
import { writeToTarget } from './safe-write.js';
import { createSidecarAdapter, getSidecarPath } from './sidecar-files.js';
import { shouldUseColor } from './standard-output.js';
import {
  assertNoStaleFile,
  assertNotTerminal,
  isRegularFileTarget,
  type OutputTarget,
  registerOutputTarget,
  resolveOutputOption,
} from './target.js';

const formatOption: Setting<FormatName | undefined> = {
  ...formatSetting,
  default: undefined,
  summary: 'output format (default: from the file extension, or text)',
};

/** The options shared by all commands that write a maze, grouped by help heading. */
export const outputOptions = {
  Output: {
    format: formatOption,
    output: createFileSetting('output file (default: standard output)'),
    font: fontSetting,
  },
  Rendering: pictureSettings,
};

export type OutputCliOptions = ParsedOptions<typeof outputOptions.Output & typeof outputOptions.Rendering>;

export function getFileExtension(fileName: string): string {
  return extname(fileName).slice(1).toLowerCase();
}

export function findFormatByExtension(extension: string): FormatName | undefined {
  return listRegistryNames(formats).find((format) => formats[format].extensions.includes(extension));
}

function inferOutputFormat(fileName: string): FormatName {
  const extension = getFileExtension(fileName);
  const format = extension ? findFormatByExtension(extension) : 'text';
  if (format) return format;
  const knownExtensions = new Set(Object.values(formats).map(({ extensions }) => `.${extensions[0]}`));
  const advice = /^(npz|jsonl|tokens)$/.test(extension)
    ? 'only the batch command writes this format'
    : `use one of ${[...knownExtensions].join(', ')}, or add --format`;
  const reason = `${quoteValue(fileName)} has an unknown extension: ${advice}`;
  throw new SettingError('unknown-extension', 'output', reason);
}

function assertRenderOptionsSupported(format: FormatName, renderOptions: Partial<WriteOptionValues>): void {
  for (const name of Object.keys(renderOptions) as (keyof WriteOptionValues)[]) {
    if (formats[format].settings.includes(name)) continue;
    const supportingFormats = listRegistryNames(formats).filter((candidate) =>
      formats[candidate].settings.includes(name),
    );
    throw new SettingError(
      'not-for-format',
      name,
      `has no effect on ${format}; supported formats: ${supportingFormats.join(', ')}`,
      { format, suggestedFormat: supportingFormats[0] },
    );
  }
}

type ChunkWriter = (host: PlatformAdapter) => AsyncGenerator<Uint8Array>;

/**
 * The format, render options and target for writing one maze. The constructor runs every validation that needs no maze.
 */
export class MazeOutput {
  readonly format: FormatName;
  /** The output file, device or pipe, or undefined for stdout. */
  readonly target: OutputTarget | undefined;
  readonly renderOptions: Partial<WriteOptionValues>;
  readonly host: PlatformAdapter;
  private dimensions: SolidDimensions | undefined;

  /** If `fileSet` is passed, the output is committed atomically with the other files of that set. */
  constructor(
    cliOptions: OutputCliOptions & { readonly maskText?: string },
    private readonly fileSet?: AtomicFileSet,
    allowsMissingDirectory = false,
  ) {
    const fileName = cliOptions.output === '-' ? undefined : cliOptions.output;
    this.format = cliOptions.format ?? inferOutputFormat(fileName ?? '');
    this.renderOptions = pickOptions(cliOptions, pictureSettings);
    assertRenderOptionsSupported(this.format, this.renderOptions);
    const labelOption = findLabelOption(cliOptions);
    if (cliOptions.font && !['pdf', 'png'].includes(this.format) && !cliOptions.maskText)
      throw new SettingError(
        'not-for-format',
        'font',
        `has no effect on ${this.format}; it requires pdf or png output, or --mask-text`,
        { format: this.format, suggestedFormat: 'pdf' },
      );
    if (labelOption && !formats[this.format].acceptsLabels)
      throw new SettingError(
        'not-for-format',
        labelOption,
        `cannot be shown in the ${this.format} format: use pdf, svg, png or json`,
        { format: this.format, suggestedFormat: 'pdf' },
      );
    this.target = resolveOutputOption(fileName, allowsMissingDirectory);
    const onDimensions = (dimensions: SolidDimensions): void => {
      this.dimensions = dimensions;
    };
    this.host = {
      ...createAdapterWithFont(cliOptions.font),
      color: !this.target && shouldUseColor(),
      tell: logToStderr,
      onDimensions,
    };
    if (this.format === 'map' && this.target && isRegularFileTarget(this.target)) {
      const scenarioPath = getSidecarPath(this.target, '.map.scen');
      if (this.renderOptions.scenarios) registerOutputTarget(scenarioPath, allowsMissingDirectory);
      else assertNoStaleFile(scenarioPath, 'add --scenarios N to replace it too, or remove it');
    }
    if (formats[this.format].isBinary) assertNotTerminal(this.format, this.target);
  }

  get isTerminal(): boolean {
    return !this.target && Boolean(process.stdout.isTTY);
  }

  assertSupports(gridType: GridSize['type'], hasSolution: boolean): void {
    assertFormatSupports(this.format, { grid: gridType, solution: hasSolution });
  }

  /**
   * Throws if `--scenarios` is not supported for a maze of `width` x `height` cells. Call it before generating the
   * maze.
   */
  async assertScenariosSupported(width: number, height: number): Promise<void> {
    if (!this.renderOptions.scenarios) return;
    const { checkScenarioMapSize } = await import('../../formats/movingai/scenarios.js');
    checkScenarioMapSize(createTileLayout([width, height], validateOptionValues(pictureSettings, this.renderOptions)));
  }

  async write(maze: Maze, marks: Marks, progress: ProgressIndicator): Promise<void> {
    const renderOptions = await loadIconFiles(this.renderOptions);
    return this.runWriter((host) => writeMaze(this.format, maze, { ...marks, ...renderOptions }, host), progress);
  }

  /** Calls `generateChunks` with the platform adapter, and writes the chunks and any sidecar files atomically. */
  runWriter(generateChunks: ChunkWriter, progress: ProgressIndicator): Promise<void> {
    const writeFiles = (fileSet: AtomicFileSet): Promise<void> =>
      this.writeToFileSet(generateChunks, progress, fileSet);
    return this.fileSet ? writeFiles(this.fileSet) : AtomicFileSet.runTransaction(writeFiles);
  }

  private async writeToFileSet(
    generateChunks: ChunkWriter,
    progress: ProgressIndicator,
    fileSet: AtomicFileSet,
  ): Promise<void> {
    progress.startStep(`writing ${this.format}`);
    const chunks = generateChunks({ ...this.host, ...createSidecarAdapter(this.target, fileSet) });
    // Await the first chunk before opening the file, because a writer validates its input and does its slow setup
    // before that chunk.
    const firstResult = await chunks.next();
    // End the progress line if the output could overwrite it. Piped text often reaches the terminal too.
    if (this.isTerminal || (!this.target && this.format === 'text')) progress.end();
    async function* trackProgress(): AsyncGenerator<Uint8Array> {
      let byteCount = 0;
      try {
        for (let next = firstResult; !next.done; next = await chunks.next()) {
          yield next.value;
          byteCount += next.value.length;
          progress.setBytesWritten(byteCount);
        }
      } finally {
        await chunks.return(undefined);
      }
    }
    await writeToTarget(this.target, trackProgress(), fileSet);
  }

  /** Prints the dimensions to stderr if a 3D model was written. The progress line must have ended. */
  printDimensions(): void {
    if (this.dimensions) logToStderr(formatDimensions(this.dimensions));
  }

  writeChunks(chunks: Chunks): Promise<void> {
    return writeToTarget(this.target, chunks, this.fileSet);
  }
}
