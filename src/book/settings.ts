import {
  choiceSetting,
  flagSetting,
  integerSetting,
  listRegistryNames,
  withSummary,
} from '../core/schema/factories.js';
import type { OptionValues, Setting } from '../core/schema/setting.js';
import { isEmojiLike } from '../core/utils/emoji.js';
import { SHEET_LANGUAGES } from '../formats/sheet/settings.js';
import type { WriteOptions } from '../formats/writer-input.js';
import { type GridName, grids } from '../grids/registry.js';
import { createOptionalSizeSetting } from '../grids/size-setting.js';
import { type MaskSource, maskSettings } from '../masks/mask-options.js';
import { silhouettes } from '../masks/silhouettes.js';
import type { GenerateOptions } from '../options/generate-options.js';
import { describeSettings } from '../options/summaries.js';
import { createColorSchema, restrictToRgb, TRANSPARENT } from '../render/color.js';
import { createLengthSchema } from '../render/length.js';
import { createTitleSchema, renderSettings } from '../render/options.js';
import { paperSetting } from '../render/paper-size.js';
import { bookAgeSetting } from './age-range.js';
import { paperStocks } from './print-on-demand.js';
import type { BookProject } from './project/types.js';
import { themeSetting } from './themes/theme.js';

export const MAX_PUZZLE_COUNT = 5000;
const MAX_MAZES_PER_PAGE = 12;

/** The shape name for a maze without a mask. */
export const NO_SHAPE = 'plain';

/**
 * Creates the schema of a list option whose items are in `choices` or satisfy `isCustomItem`. Items may repeat. The
 * text `all` expands to `choices`.
 */
function createListSetting<Item>(
  summary: string,
  choices: (Item & string)[],
  isCustomItem: (item: unknown) => boolean = () => false,
  customItemsDescription = '',
): Setting<readonly Item[] | undefined> {
  const isValidItem = (item: Item & string): boolean => choices.includes(item) || isCustomItem(item);
  return {
    type: 'list',
    summary,
    expects: `all, or a comma-separated list of ${choices.join(', ')}${customItemsDescription}`,
    default: undefined,
    choices,
    accept: (value) => (Array.isArray(value) && value.length > 0 && value.every(isValidItem) ? value : undefined),
    fromText: (text) => (text.trim() === 'all' ? choices : text.split(/[\s,،，]+/).filter(Boolean)),
  };
}

/**
 * An item of the `shapes` option: a silhouette name, `plain` for no mask, an emoji, or a mask image with an optional
 * `name` for warnings. `prepareBook` converts an emoji to an image.
 */
export type PuzzleShape = string | (Exclude<MaskSource, string> & { readonly name?: string });

export const shapeNames: string[] = [NO_SHAPE, ...listRegistryNames(silhouettes)];

const isCustomShape = (shape: unknown): boolean =>
  typeof shape === 'string' ? isEmojiLike(shape) : maskSettings.mask.accept(shape) !== undefined;

const { style, floorColor, closed } = renderSettings;

/** Schemas of the book options, by option name. */
export const bookSettings = {
  /**
   * Number of puzzles, from 1 to 5000.
   *
   * @defaultValue 50
   */
  count: integerSetting('the number of puzzles', 1, MAX_PUZZLE_COUNT, 50),
  /**
   * The reader's age in years, from 3 to 120, or `adult`. Sets the default passage width, wall thickness, style, grids
   * and difficulty. With a range such as `'4-6'`, the first puzzle suits the youngest age and the last the oldest.
   *
   * @defaultValue 6 with a `theme`, otherwise none
   */
  age: bookAgeSetting,
  /**
   * Sets the text in black type of at least 16 points, and enlarges the cells, walls, markers and answers. `passage`,
   * `wall`, `answersPerPage` and a size take precedence.
   *
   * @defaultValue false
   */
  largePrint: flagSetting('enlarge the type, cells, walls and answers'),
  /**
   * A built-in theme name or a custom theme. Adds an illustration, two icons and a caption to each puzzle.
   * Requires `prepareBook`.
   *
   * @defaultValue none
   */
  theme: themeSetting,
  /**
   * How a `theme` shapes its mazes: `illustration` fills the regions of the artwork, and `silhouette` only its outline.
   *
   * @defaultValue `'illustration'`
   */
  artwork: choiceSetting(
    "how a theme shapes its mazes: illustration keeps the artwork's features, and silhouette only its outline",
    ['illustration', 'silhouette'],
    'illustration',
  ),
  /**
   * The title.
   *
   * @defaultValue the theme's title, or else "Mazes" in the book's language
   */
  title: withSummary(
    'the title; defaults to the theme\'s title, or to "Mazes" in the book\'s language',
    createTitleSchema(),
  ),
  /**
   * The line below the title.
   *
   * @defaultValue a description that states the number of puzzles
   */
  subtitle: withSummary('the line below the title; defaults to a description of the contents', createTitleSchema()),
  /**
   * The author's name, for the title page and the cover.
   *
   * @defaultValue none
   */
  author: withSummary("the author's name, for the title page and the cover", createTitleSchema()),
  /**
   * The notice on the copyright page. A book with `age` or `theme` has that page even without this option.
   *
   * @defaultValue none
   */
  copyright: withSummary(
    'the notice on the copyright page, such as "© 2030 A. Name"; a book with an age always has that page',
    createTitleSchema(),
  ),
  /**
   * Language code of the built-in text, a key of `bookLanguages`.
   *
   * @defaultValue `'en'`
   */
  lang: choiceSetting('the language of the built-in text', SHEET_LANGUAGES, 'en'),
  /**
   * Size of the first puzzle, in cells.
   *
   * @defaultValue derived from the paper size
   */
  minSize: createOptionalSizeSetting('the size of the first puzzle; defaults to a size that suits the paper'),
  /**
   * Size of the last puzzle, in cells.
   *
   * @defaultValue derived from the paper size
   */
  maxSize: createOptionalSizeSetting('the size of the last puzzle; defaults to a size that suits the paper'),
  /**
   * Grid types that the puzzles cycle through. Cannot be combined with `grid`.
   *
   * @defaultValue chosen by `age` and `shapes`, otherwise square
   */
  grids: createListSetting<GridName>(
    'grids to cycle through, such as square,hex,circle, or all',
    listRegistryNames(grids),
  ),
  /**
   * Shapes that the puzzles cycle through. Emoji require `prepareBook`. Cannot be combined with `mask`.
   *
   * @defaultValue none
   */
  shapes: createListSetting<PuzzleShape>(
    'shapes to cycle through, such as plain,heart,🐢, or all',
    shapeNames,
    isCustomShape,
    ' or emoji',
  ),
  ...describeSettings({ style, floorColor: restrictToRgb(floorColor), closed, paper: paperSetting }),
  /**
   * Minimum passage width of a puzzle: a number of pixels (0.75 pt each), or a length such as `0.5in`.
   *
   * @defaultValue none
   */
  passage: withSummary('the minimum passage width of a puzzle, such as 0.5in for young children', createLengthSchema()),
  /**
   * Wall thickness of the puzzles: a number of pixels (0.75 pt each), or a length such as `1mm`.
   *
   * @defaultValue derived from `age` and the passage width
   */
  wall: withSummary(
    'the wall thickness of the puzzles; by default derived from the passage width',
    createLengthSchema(),
  ),
  /**
   * Page margin: a number of pixels (0.75 pt each), or a length such as `15mm`.
   *
   * @defaultValue 20 to 45 points, depending on the paper size
   */
  margin: withSummary('the page margin; by default derived from the paper size', createLengthSchema()),
  /**
   * Number of puzzles per page, from 1 to 12.
   *
   * @defaultValue 1
   */
  perPage: integerSetting('the number of puzzles per page', 1, MAX_MAZES_PER_PAGE, 1),
  /**
   * Number of answers per page, from 1 to 12.
   *
   * @defaultValue the largest of 6, 4, 2 and 1 that fits; at most 2 with `largePrint`
   */
  answersPerPage: integerSetting(
    'the number of answers per page; by default as many as fit, up to 6',
    1,
    MAX_MAZES_PER_PAGE,
    undefined,
  ),
  /**
   * Adds a line for the pupil's name to each puzzle page.
   *
   * @defaultValue false
   */
  nameLine: flagSetting("add a line for the pupil's name to each puzzle page"),
  /**
   * Adds a page for the owner's name. A children's book always has that page.
   *
   * @defaultValue false
   */
  belongsTo: flagSetting("add a page for the owner's name; a children's book always has one"),
  /**
   * Leaves the back of each puzzle page blank, because felt pens bleed through.
   *
   * @defaultValue false
   */
  blankBacks: flagSetting('leave the back of each puzzle page blank, because felt pens bleed through'),
  /**
   * Prints the pages in greyscale, with illustrations as line drawings. The cover keeps its colors.
   *
   * @defaultValue false
   */
  blackAndWhite: flagSetting('print the pages in greyscale, with illustrations as line drawings to color in'),
  /**
   * Applies print-on-demand requirements: mirrored margins, an even page count of at least 24 (72 on `standard-color`),
   * and greyscale unless `stock` is a color stock.
   *
   * @defaultValue false
   */
  printOnDemand: flagSetting(
    'use mirrored margins that suit the page count, an even page count of at least 24, and greyscale',
  ),
  /**
   * The paper stock, which determines the spine width and the page limits. `color` (premium) and `standard-color` print
   * the pages in color.
   *
   * @defaultValue `'white'`
   */
  stock: choiceSetting(
    'the paper stock, which determines the spine width; color (premium) and standard-color print the pages in colour',
    listRegistryNames(paperStocks),
    'white',
  ),
  /**
   * Background color of the cover.
   *
   * @defaultValue the theme's color, or else blue
   */
  coverColor: {
    ...withSummary(
      "the cover's background colour; defaults to the theme's colour",
      restrictToRgb(createColorSchema(TRANSPARENT)),
    ),
    default: undefined,
  } as Setting<string | undefined>,
  /**
   * The text on the back cover.
   *
   * @defaultValue a built-in text in the book's language
   */
  blurb: withSummary('the text on the back cover', createTitleSchema()),
} as const;

const EDITABLE_OPTION_NAMES = [
  'title',
  'subtitle',
  'author',
  'copyright',
  'blurb',
  'coverColor',
  'stock',
  'printOnDemand',
  'blackAndWhite',
  'blankBacks',
  'nameLine',
  'belongsTo',
  'answersPerPage',
  'paper',
] as const;

/** The schemas of the options that can change in a project, because they do not select its mazes. */
export const editableBookSettings = Object.fromEntries(
  EDITABLE_OPTION_NAMES.map((name) => [name, bookSettings[name]]),
) as Pick<typeof bookSettings, (typeof EDITABLE_OPTION_NAMES)[number]>;

/** The validated value of each option in `bookSettings`. */
export type BookOptionValues = OptionValues<typeof bookSettings>;

/** The render options that a book shares with `writeMaze`. */
export type BookRenderOptions = Pick<WriteOptions, 'style' | 'floorColor' | 'closed' | 'paper'>;

/** The book options, and any options of `generate`, which apply to every puzzle. */
export interface BookOptions
  extends Partial<Omit<BookOptionValues, keyof BookRenderOptions>>,
    BookRenderOptions,
    GenerateOptions {
  /**
   * The earlier volumes of a series. The new book has none of their mazes, uses their theme pages last, and gets another
   * cover.
   */
  readonly excludeProjects?: readonly BookProject[];
}

/**
 * Receives the progress of planning or writing a book.
 *
 * @param stage - `making` after each generated puzzle; `writing` after each written page or pair of images.
 * @param completedCount - Number of items completed in this stage.
 * @param totalCount - Total number of items in this stage.
 */
export type BookProgressCallback = (stage: 'making' | 'writing', completedCount: number, totalCount: number) => void;

/**
 * Schema of the image format of `writeBookPictures`: `png` or `svg`.
 *
 * @defaultValue `'png'`
 */
export const picturesSetting = choiceSetting('the format of the images in a zip archive', ['png', 'svg'], 'png');

/** The format of the images that `writeBookPictures` writes. */
export type BookImageFormat = typeof picturesSetting.default;
