import { markSettings } from '../../analysis/marks.js';
import type { BookPlan } from '../../book/plan.js';
import { writeBookProject } from '../../book/project-api.js';
import { type BookImageFormat, type BookProgressCallback, bookSettings, picturesSetting } from '../../book/settings.js';
import type { BookWarnings } from '../../book/warnings.js';
import { writeBook, writeBookPictures, writeCover } from '../../book/write.js';
import { quoteValue, SettingError } from '../../core/errors.js';
import { choiceSetting } from '../../core/schema/factories.js';
import { nodeAdapter } from '../../platform/node.js';
import { difficultySettings } from '../../puzzle/difficulty.js';
import { findLabelOption } from '../../puzzle/labels/label-options.js';
import { labelSettings } from '../../puzzle/questions/question-options.js';
import { bookFileOptions } from '../book-files.js';
import { loadBookSource, projectOptions } from '../book-source.js';
import { logToStderr } from '../cli-error.js';
import { createFileSetting, defineCommand, type ParsedOptions } from '../command.js';
import { fontSetting } from '../font.js';
import { mazeOptions } from '../maze-options.js';
import { AtomicFileSet } from '../output/atomic-file-set.js';
import { getFileExtension } from '../output/maze-output.js';
import { ProgressIndicator } from '../output/progress.js';
import { writeToTarget } from '../output/safe-write.js';
import {
  assertNotTerminal,
  type OutputTarget,
  registerOutputTarget,
  resolveOutputOption,
  resolveWritableTarget,
} from '../output/target.js';
import { warnUnusedOption } from '../unused-options.js';

/** The assumed cell count of one puzzle, chosen so that a book of four or more puzzles shows a progress line. */
const ESTIMATED_CELLS_PER_PUZZLE = 1000;

const MAX_LISTED_PUZZLE_NUMBERS = 6;

const bookFormatSetting = choiceSetting(
  'output format (default: from the file extension, or pdf)',
  ['pdf', 'zip'],
  undefined,
);

const bookOutputOptions = {
  format: bookFormatSetting,
  output: createFileSetting('output file: a .pdf, or a .zip of puzzle and answer images'),
  pictures: picturesSetting,
  cover: createFileSetting('output .pdf file for the cover: back, spine and front, with bleed'),
  coverPicture: createFileSetting('image file that fills the front cover'),
  font: fontSetting,
};

/** Returns the image format if the output is a zip, or undefined if it is a PDF. */
function resolveZipImageFormat({
  output = '-',
  format,
  pictures,
}: ParsedOptions<typeof bookOutputOptions>): BookImageFormat | undefined {
  const bookFormat = format ?? (getFileExtension(output) || (pictures ? 'zip' : 'pdf'));
  if (bookFormat === 'zip') return pictures ?? picturesSetting.default;
  if (bookFormat === 'pdf' && !pictures) return undefined;
  if (format) throw new SettingError('not-for-format', 'pictures', 'has no effect on pdf; it requires zip output');
  const reason = `must end in ${pictures ? '.zip when --pictures is set' : '.pdf or .zip'}, got ${quoteValue(output)}`;
  throw new SettingError('unknown-extension', 'output', reason);
}

/** Throws if an option is not supported by books or by the output format, or lacks an option that it depends on. */
function assertBookOptionsApply(cliOptions: Record<string, unknown>, isZip: boolean): void {
  const labelOption = findLabelOption(cliOptions);
  if (labelOption)
    throw new SettingError(
      'not-for-format',
      labelOption,
      'is not supported by book: use batch -o FILE.pdf for labelled sheets',
    );
  const pdfOnlyOption = isZip && ['cover', 'copyright', 'belongsTo', 'blankBacks'].find((name) => cliOptions[name]);
  if (pdfOnlyOption)
    throw new SettingError('not-for-format', pdfOnlyOption, 'has no effect on zip; it requires pdf output');
  if (cliOptions.cover || cliOptions.saveProject) return;
  const coverOnlyOption = ['coverPicture', 'coverColor', 'blurb'].find((name) => cliOptions[name] !== undefined);
  if (coverOnlyOption)
    throw new SettingError('not-for-format', coverOnlyOption, 'has no effect without --cover FILE.pdf');
  if (cliOptions.stock && !cliOptions.printOnDemand && !cliOptions.project)
    throw new SettingError('not-for-format', 'stock', 'has no effect without --cover or --print-on-demand');
}

/** Warns about harmless options that had no effect. A zip has no pages, so its only text is the captions of a theme. */
function warnUnusedBookOptions(cliOptions: Record<string, unknown>, { puzzles }: BookPlan, isZip: boolean): void {
  const pdfOnlyOptions = ['title', 'subtitle', 'author', 'font', ...(cliOptions.theme ? [] : ['lang'])];
  if (!cliOptions.age && !cliOptions.theme) pdfOnlyOptions.push('answersPerPage');
  for (const name of pdfOnlyOptions)
    if (isZip && cliOptions[name]) warnUnusedOption(name, 'has no effect on zip; it requires pdf output');
  if (cliOptions.artwork && !cliOptions.theme) warnUnusedOption('artwork', 'has no effect without --theme');
  if (cliOptions.weave && !puzzles.some(({ maze }) => maze.crossings))
    warnUnusedOption('weave', 'has no effect: no puzzle in this book supports crossings; add --grid square');
  if (cliOptions.invert && !['mask', 'maskText', 'reveal', 'shapes', 'theme'].some((name) => cliOptions[name]))
    warnUnusedOption('invert', 'has no effect without --mask or --shapes');
}

/** Resolves the file of the output option `name`. It must have `extension`, and differ from the `otherTargets`. */
function resolveSideTarget(
  name: string,
  file: string | undefined,
  extension: string,
  otherTargets: Readonly<Record<string, OutputTarget | undefined>>,
): OutputTarget | undefined {
  if (!file) return undefined;
  if (getFileExtension(file) !== extension)
    throw new SettingError('unknown-extension', name, `must end in .${extension}, got ${quoteValue(file)}`);
  const target = registerOutputTarget(file);
  const other = Object.keys(otherTargets).find((otherName) => otherTargets[otherName]?.path === target.path);
  if (!other) return target;
  throw new SettingError('conflict', name, `must be a different file from --${other}, got ${quoteValue(file)}`, {
    other,
  });
}

function printBookWarnings({ topLevel, leftOut }: BookWarnings): void {
  if (topLevel) logToStderr(`levels: the puzzles are too small for a difficulty above ${topLevel}`);
  for (const { grid, shape, style, numbers } of leftOut) {
    const unlistedCount = numbers.length - MAX_LISTED_PUZZLE_NUMBERS;
    const numberList = `${numbers.slice(0, MAX_LISTED_PUZZLE_NUMBERS).join(', ')}${unlistedCount > 0 ? ` and ${unlistedCount} more` : ''}`;
    logToStderr(
      `skipped: ${shape}${style ? ` ${style}` : ''} on the ${grid} grid for puzzle ${numberList}, because it would not reach the difficulty level or be recognisable`,
    );
  }
}

export const command = defineCommand({
  options: {
    Book: { ...bookSettings, ...bookFileOptions },
    Output: bookOutputOptions,
    Project: projectOptions,
    'Every puzzle': {
      ...mazeOptions,
      algorithm: { ...mazeOptions.algorithm, summary: 'generation algorithm', default: 'puzzle' as const },
      size: { ...mazeOptions.size, summary: 'one size for all puzzles, as WxH or N' },
      difficulty: { ...difficultySettings.difficulty, summary: 'one difficulty level for all puzzles' },
      ...markSettings,
      solution: { ...markSettings.solution, summary: 'has no effect: a book always includes the solutions' },
    },
  },
  unsupportedOptions: ['floors', 'stairs', 'unicursal', ...Object.keys(labelSettings)],
  examples: [
    'mazewright book --count 50 -o book.pdf',
    'mazewright book --age 5 --theme animals --print-on-demand --cover cover.pdf -o interior.pdf',
    'mazewright book --count 100 --paper 6x9in --print-on-demand --title "Lost Again" -o book.pdf',
    'mazewright book --count 24 --per-page 4 --name-line --max-size 12x15 --lang tr -o class.pdf',
    'mazewright book --count 60 --grids all --shapes plain,heart,star -o mixed.pdf',
    'mazewright book --count 30 --save-project book.json -o book.pdf',
    'mazewright book --count 20 --pictures svg -o pictures.zip',
  ],
  async run({ cliOptions }) {
    const imageFormat = resolveZipImageFormat(cliOptions);
    assertBookOptionsApply(cliOptions, Boolean(imageFormat));
    const target = resolveOutputOption(cliOptions.output);
    // A terminal cannot take the book, so it is omitted if only the project is named.
    const writesBook = Boolean(target || !cliOptions.saveProject || !process.stdout.isTTY);
    if (writesBook) assertNotTerminal(imageFormat ? 'zip' : 'pdf', target);
    const coverTarget = resolveSideTarget('cover', cliOptions.cover, 'pdf', { output: target });
    // A project may replace the file that it was read from, because it holds all of that file's content.
    const projectTarget =
      cliOptions.saveProject && cliOptions.saveProject === cliOptions.project
        ? resolveWritableTarget(cliOptions.saveProject)
        : resolveSideTarget('saveProject', cliOptions.saveProject, 'json', {
            output: target,
            cover: coverTarget,
          });
    const source = await loadBookSource(cliOptions);
    const count = cliOptions.count ?? bookSettings.count.default;
    const plan = await ProgressIndicator.withProgress(count * ESTIMATED_CELLS_PER_PUZZLE, async (progress) => {
      const onProgress: BookProgressCallback = (stage, completedCount, totalCount) =>
        progress.startStep(
          `${stage} ${stage === 'writing' && !imageFormat ? 'page' : 'puzzle'} ${completedCount} of ${totalCount}`,
        );
      const plan = await source.createPlan(onProgress);
      const host = { ...nodeAdapter, onProgress };
      // Write the cover first, so that a cover error leaves stdout empty.
      await AtomicFileSet.runTransaction(async (fileSet) => {
        if (coverTarget) await writeToTarget(coverTarget, writeCover(plan, {}, host), fileSet);
        if (projectTarget)
          await writeToTarget(projectTarget, [writeBookProject(await source.createProject(plan))], fileSet);
        if (!writesBook) return;
        await writeToTarget(
          target,
          imageFormat ? writeBookPictures(plan, imageFormat, host) : writeBook(plan, host),
          fileSet,
        );
      });
      return plan;
    });
    warnUnusedBookOptions(cliOptions, plan, Boolean(imageFormat));
    printBookWarnings(plan.remarks);
    if (cliOptions.seed === undefined && !cliOptions.project) logToStderr(`seed: ${plan.seed}`);
  },
});
