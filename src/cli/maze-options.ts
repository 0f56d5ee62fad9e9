import { existsSync } from 'node:fs';
import { endpointSettings } from '../analysis/marks.js';
import type { QuestionListOptions } from '../batch/read-questions.js';
import { quoteValue, SettingError, throwOptionConflict } from '../core/errors.js';
import type { MaskRepairs } from '../core/maze.js';
import { formatSuggestion } from '../core/suggest.js';
import { isEmojiLike } from '../core/utils/emoji.js';
import { pictureSettings } from '../formats/full-writer-input.js';
import type { FormatName } from '../formats/registry.js';
import { resolveSheetOptions } from '../formats/sheet/sizing/fit-to-age.js';
import type { WriteOptionValues } from '../formats/writer-input.js';
import { sizeSetting } from '../grids/size-setting.js';
import { isTextMask } from '../masks/mask.js';
import { type MaskSource, silhouetteNames } from '../masks/mask-options.js';
import type { SilhouetteName } from '../masks/silhouettes.js';
import {
  algorithmSpecificSettings,
  allGenerateSettings,
  commonSettings,
  type GenerateOptions,
  generateSettings,
} from '../options/generate-options.js';
import { describeSettings } from '../options/summaries.js';
import { nodeAdapter } from '../platform/node.js';
import type { Question } from '../puzzle/questions/question-options.js';
import { ageSetting } from '../render/age-profiles.js';
import { textMask } from '../text/lazy-text-api.js';
import { loadIllustration, loadPhoto } from './artwork.js';
import { logToStderr } from './cli-error.js';
import { createFileSetting, type ParsedOptions, pickOptions } from './command.js';
import { createAdapterWithFont } from './font.js';

const { width: _width, height: _height, algorithm, illustration, photo, ...otherSettings } = commonSettings;

const EXPECTED_MASK_VALUE = 'a file path, an emoji or a built-in shape name';

/** The options shared by all commands that generate mazes. */
export const mazeOptions = {
  algorithm,
  size: sizeSetting,
  ...otherSettings,
  ...algorithmSpecificSettings,
  mask: createFileSetting(
    `shape of the maze: an image or text file, an emoji, or one of ${silhouetteNames.join(', ')}`,
    EXPECTED_MASK_VALUE,
  ),
  reveal: createFileSetting(
    `${describeSettings(otherSettings).reveal.summary}; accepts the same values as --mask`,
    EXPECTED_MASK_VALUE,
  ),
  questions: createFileSetting(
    'a CSV or text file whose rows are a question, its answer and wrong answers; each fork asks one question',
  ),
};

const artworkSchemas = describeSettings({ illustration, photo });

/** The options of the commands that generate mazes from images. */
export const artworkOptions = {
  illustration: createFileSetting(
    `${artworkSchemas.illustration.summary} (SVG, PNG or JPEG)`,
    'one emoji or a file path',
  ),
  photo: createFileSetting(`${artworkSchemas.photo.summary} (PNG or JPEG)`),
};

export type MazeCliOptions = ParsedOptions<typeof mazeOptions & typeof artworkOptions>;

export async function loadMask(optionName: string, source: string): Promise<MaskSource> {
  if (silhouetteNames.includes(source as SilhouetteName)) return source as SilhouetteName;
  if (source !== '-' && !existsSync(source)) {
    const textMaskHint = optionName === 'mask' ? '; for text, use --mask-text' : '';
    const reason = `must be an existing file or one of ${silhouetteNames.join(', ')}, got ${quoteValue(source)}${formatSuggestion(source, silhouetteNames) || textMaskHint}`;
    throw new SettingError('bad-value', optionName, reason);
  }
  const [{ readInputFile }, { readMask }] = await Promise.all([
    import('./read-file.js'),
    import('../formats/image/read-mask.js'),
  ]);
  return readInputFile(source, `--${optionName} `, (bytes) => readMask(bytes, nodeAdapter));
}

async function loadQuestions(file: string, lang: QuestionListOptions['lang']): Promise<Question[]> {
  const [{ readInputFile }, { readQuestions }] = await Promise.all([
    import('./read-file.js'),
    import('../batch/read-questions.js'),
  ]);
  const questions = await readInputFile(file, '--questions ', (bytes) =>
    readQuestions(bytes, { lang }, (message) => logToStderr(`note: --questions: ${message}`)),
  );
  // Show the first question, because a header in unknown words is read as one.
  const noun = questions.length === 1 ? 'question' : 'questions';
  logToStderr(`read ${questions.length} ${noun}, starting with ${quoteValue(questions[0].question)}`);
  return questions;
}

/** The `--age` option of the commands that write sheets. */
export const ageOptions = {
  age: {
    ...ageSetting,
    summary: "the reader's age in years, or adult; sets the size, difficulty, style and wall thickness of a sheet",
  } as typeof ageSetting,
};

type SheetCliOptions = ParsedOptions<typeof ageOptions & typeof pictureSettings> & { readonly font?: string };

/** A text that is wider than this multiple of its height fills less than a third of a page. */
const MAX_TEXT_ASPECT_RATIO = 4.5;

/** Converts `cliOptions` to options for `generate`. Reads mask, image and question files, and converts an emoji mask to `maskText`. */
export async function loadMazeOptions(
  cliOptions: MazeCliOptions & { paper?: string } & QuestionListOptions,
): Promise<GenerateOptions> {
  const options: GenerateOptions = {
    ...pickOptions(cliOptions, generateSettings),
    ...pickOptions(cliOptions, endpointSettings),
    ...cliOptions.size,
  };
  const { paper, questions, lang } = cliOptions;
  if (questions) options.questions = await loadQuestions(questions, lang);
  if (cliOptions.illustration) options.illustration = await loadIllustration(cliOptions.illustration);
  if (cliOptions.photo) options.photo = await loadPhoto(cliOptions.photo);
  for (const optionName of ['mask', 'reveal'] as const) {
    const source = cliOptions[optionName];
    const { grid, width, height } = options;
    if (!source) continue;
    if (!isEmojiLike(source) || existsSync(source)) options[optionName] = await loadMask(optionName, source);
    else if (optionName === 'reveal')
      options.reveal = await textMask(source, { grid, width, height, paper }, nodeAdapter);
    else if (options.maskText) throwOptionConflict('maskText', 'mask');
    else Object.assign(options, { mask: undefined, maskText: source });
  }
  return options;
}

/** Suggests `--age` if a text mask leaves most of a PDF page empty. */
function suggestAgeOption(
  { age, size }: MazeCliOptions & SheetCliOptions,
  { mask }: GenerateOptions,
  format: FormatName,
): void {
  if (!isTextMask(mask) || age || size || format !== 'pdf') return;
  const { width, height } = mask;
  if (width > MAX_TEXT_ASPECT_RATIO * height)
    logToStderr('note: with --age, this text fills the page and has larger cells');
}

/**
 * Returns the options for `generate`, in which text and emoji are converted to masks, and the render options that `--age`
 * implies for `format`.
 */
export async function resolveSheet(
  cliOptions: MazeCliOptions & SheetCliOptions,
  format: FormatName,
): Promise<{ generateOptions: GenerateOptions; ageRenderOptions: Partial<WriteOptionValues> }> {
  const { age, font } = cliOptions;
  const requestedOptions = { ...pickOptions(cliOptions, pictureSettings), ...(await loadMazeOptions(cliOptions)), age };
  const options = await resolveSheetOptions(requestedOptions, format, {
    ...createAdapterWithFont(font),
    tell: logToStderr,
  });
  const { style, wall } = options;
  suggestAgeOption(cliOptions, options, format);
  return {
    generateOptions: pickOptions(options, allGenerateSettings) as GenerateOptions,
    ageRenderOptions: { ...(style && { style }), ...(wall && { wall }) },
  };
}

export function printMaskRepairs({ bridges, specks }: MaskRepairs = { bridges: 0, specks: 0 }): void {
  const formatCount = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
  if (bridges > 0) logToStderr(`mask: ${bridges + 1} parts joined by ${formatCount(bridges, 'bridge')}`);
  if (specks > 0) logToStderr(`mask: ${formatCount(specks, 'speck')} dropped`);
}
