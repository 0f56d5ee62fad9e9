import { quoteValue, SettingError, throwOptionConflict } from '../../core/errors.js';
import { choiceSetting, createNumberSetting, withSummary } from '../../core/schema/factories.js';
import type { OptionValues, Setting } from '../../core/schema/setting.js';
import { findRequestedDecoration } from '../../grids/decorations/registry.js';
import { createBoundedGrid, type GridSize, hasTiles } from '../../grids/size.js';
import { sizeSetting } from '../../grids/size-setting.js';
import type { GenerateOptions } from '../../options/generate-options.js';
import { type SolverName, solverSetting } from '../../solvers/setting.js';
import { MOVE_DESCRIPTIONS } from './move-descriptions.js';
import { assertTemplateShowsMaze, type PromptTemplate } from './template.js';

const PROMPT_STYLES = ['tiles', 'walls', 'adjacency', 'image'] as const;

export type PromptStyle = (typeof PROMPT_STYLES)[number];

/** The prompt of a larger maze has over a million characters, and each row is held in memory. */
const MAX_QUESTION_CELLS = 2 ** 18;

const MAX_IMAGE_SIDE = 4096;

const imageSizeSetting: Setting<typeof sizeSetting.default> = {
  ...sizeSetting,
  summary: 'the size of each image of an imagefolder, in pixels',
  expects: `WxH or N with integers from 1 to ${MAX_IMAGE_SIDE}, such as 448`,
  default: { width: 512, height: 512 },
  accept(value) {
    const size = sizeSetting.accept(value);
    return size && Math.max(size.width, size.height) <= MAX_IMAGE_SIDE ? size : undefined;
  },
};

/** The options of the formats `qa` and `imagefolder`. */
export const questionSettings = {
  promptStyle: choiceSetting(
    'how a prompt shows its maze (default: image for an imagefolder; otherwise tiles, or adjacency if tiles cannot show it)',
    PROMPT_STYLES,
    undefined,
  ),
  unsolvable: {
    ...createNumberSetting('the fraction of questions that have no route, and whose answer is infeasible', 0, 1, 0),
    type: 'share',
  } as Setting<number>,
  trace: withSummary("add this solver's search events to each question", solverSetting),
  imageSize: imageSizeSetting,
};

/** The resolved options of a dataset of questions. Plain data, so it can be sent to a worker thread. */
export interface QuestionOptions {
  readonly promptStyle: PromptStyle;
  readonly template?: PromptTemplate;
  /** The fraction of the mazes that have no route. */
  readonly unsolvable: number;
  readonly trace?: SolverName;
  readonly imageSize: typeof sizeSetting.default;
}

/** Returns the name of the option that `promptStyle` cannot show, or undefined if it can show the mazes. */
function findUnsupportedOption(promptStyle: PromptStyle, size: GridSize, options: GenerateOptions): string | undefined {
  if (promptStyle === 'adjacency') return undefined;
  const showsGrid = promptStyle === 'image' ? size.type in MOVE_DESCRIPTIONS : hasTiles(size);
  return showsGrid ? findRequestedDecoration(options) : 'grid';
}

/** Validates `values` for mazes with `options` and at most `size`, and applies the defaults. */
export function resolveQuestionOptions(
  values: Partial<OptionValues<typeof questionSettings>> & Pick<QuestionOptions, 'template'>,
  hasImages: boolean,
  size: GridSize,
  options: GenerateOptions,
): QuestionOptions {
  const { template, trace, unsolvable = 0, imageSize = imageSizeSetting.default } = values;
  createBoundedGrid({ ...size, floors: options.floors }, MAX_QUESTION_CELLS, 'the maze of a question');
  if (!hasImages && (values.imageSize || values.promptStyle === 'image')) {
    const [name, prefix] = values.imageSize ? ['imageSize', ''] : ['promptStyle', '"image" '];
    throw new SettingError('not-for-format', name, `${prefix}requires format "imagefolder", got "qa"`);
  }
  const preferredStyle = values.promptStyle ?? (hasImages ? 'image' : 'tiles');
  const unsupportedOption = findUnsupportedOption(preferredStyle, size, options);
  // The prompt of an image must not contain the maze as text unless that is requested.
  if (unsupportedOption && (values.promptStyle || hasImages)) {
    const subject =
      unsupportedOption === 'grid' ? `the grid ${quoteValue(size.type)}` : `a maze with ${unsupportedOption}`;
    throw new SettingError('conflict', 'promptStyle', `"${preferredStyle}" cannot show ${subject}: use adjacency`);
  }
  // A cut through a room, a bridge or a maze without dead ends would be evident without a search.
  const conflictingOption = (['rooms', 'weave', 'unicursal', 'prune'] as const).find((name) => options[name]);
  if (unsolvable && conflictingOption) throwOptionConflict('unsolvable', conflictingOption);
  const promptStyle = unsupportedOption ? 'adjacency' : preferredStyle;
  if (template && !hasImages) assertTemplateShowsMaze(template);
  return { promptStyle, template, unsolvable, trace, imageSize };
}
