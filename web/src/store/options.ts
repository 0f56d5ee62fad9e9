import {
  type GenerateOptions,
  type GridName,
  type Illustration,
  markSettings,
  type Pixels,
  type Position,
  type pictureSettings,
  type Question,
  type Settings,
} from 'mazewright';
import type { AgeOption, FormatName, StyleName } from 'mazewright/formats';
import { findArtworkOption, findLabelOption, ILLUSTRATION_STYLE, isDesignedAlgorithm } from 'mazewright/internal';
import { isMenuView } from '../shell/view-names';
import { mazeSchema, type SchemaValues, type shellSchema } from './schema';

export interface MazeDimensions {
  readonly width: number;
  readonly height: number;
}

/** The height, in CSS pixels, below which a landscape viewport is assumed to be a phone's. */
const MIN_REGULAR_VIEWPORT_HEIGHT = 450;

export function getDefaultSizeForViewport(): MazeDimensions {
  if (innerWidth <= innerHeight) return { width: 16, height: 16 };
  return innerHeight < MIN_REGULAR_VIEWPORT_HEIGHT ? { width: 24, height: 10 } : { width: 30, height: 20 };
}

/** A custom mask in its original form, which is resampled whenever the size or the grid changes. */
export interface SourceMask {
  /** The encoded mask, or an empty string if `maskText` defines the shape. */
  readonly mask: string;
  readonly grid: GridName;
  /** The text that the mask was rendered from, if the bundled fonts can render it again. */
  readonly word?: string;
  /** The maze's size before the mask replaced it. */
  readonly formerSize?: MazeDimensions;
}

/** The options of `generate`, as the web app stores them. */
export interface MazeOptions
  extends Readonly<
    Omit<
      GenerateOptions,
      'width' | 'height' | 'seed' | 'mask' | 'reveal' | 'start' | 'finish' | 'illustration' | 'photo'
    >
  > {
  readonly size?: MazeDimensions;
  /** The name of a built-in silhouette, or an encoded mask. */
  readonly mask?: string;
  /** If true, the solution draws `mask` and the maze itself stays rectangular. See `toExternalOptions`. */
  readonly reveal?: boolean;
  /** An emoji, or the name of an uploaded file. */
  readonly illustration?: string;
  /** The name of an uploaded file, or of the preset's photograph. */
  readonly photo?: string;
  /** The contents of the file that `illustration` or `photo` names. `withImage` adds it; the store never has it. */
  readonly image?: Illustration | Pixels;
  readonly start?: Position;
  readonly finish?: Position;
  /** The age from which `size` is derived. It also selects the page-filling layout of `maskText`. */
  readonly sheetAge?: AgeOption['age'];
  /** The source of a custom `mask`. Stored in the history entry, not in the URL. */
  readonly drawing?: SourceMask;
  /**
   * An edited maze, as `loadEditedMaze` reads it. It is displayed instead of the maze that the other options generate.
   */
  readonly edited?: string;
}

/** The options that are stored per scope: one copy for all tabs, and one for each menu view. */
export interface OutputOptions extends Omit<SchemaValues<typeof pictureSettings>, 'lang'> {
  readonly seed?: string;
  readonly format?: FormatName;
}

export type ShellOptions = SchemaValues<typeof shellSchema>;

/** The options in effect in the active view. An absent or undefined option has its default. */
export type AppOptions = Readonly<MazeOptions & OutputOptions & ShellOptions>;

export type OptionName = keyof AppOptions;

export const getOptionNames = (schema: Settings): OptionName[] => Object.keys(schema) as OptionName[];

/** Returns the changes that reset the options `names` to their defaults. */
export const createResetChanges = (names: readonly OptionName[]): AppOptions =>
  Object.fromEntries(names.map((name) => [name, undefined]));

/** The option changes that remove the mask and everything that depends on it. */
export const MASK_RESET_CHANGES: AppOptions = {
  mask: undefined,
  maskText: undefined,
  reveal: undefined,
  invert: undefined,
  drawing: undefined,
};

export const ARTWORK_RESET_CHANGES: AppOptions = { illustration: undefined, photo: undefined };

export const getDefaultStyle = ({ illustration, view }: AppOptions): StyleName =>
  illustration && !isMenuView(view) ? ILLUSTRATION_STYLE : 'walls';

/** Returns whether `text` contains a letter, which distinguishes a word from an emoji in `maskText`. */
export const containsLetter = (text: string | undefined): text is string => /\p{L}/u.test(text ?? '');

/** Returns the defined properties of `values` that `schema` declares, in the order of `schema`. */
export function pickSchemaValues<Values extends object>(values: Values, schema: Settings): Partial<Values> {
  const entries = Object.keys(schema).map((name) => [name, values[name as keyof Values]]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/**
 * Returns whether `options` constrain the route between the endpoints (a puzzle, difficulty, keys, pruning, length or
 * labels). The endpoints then affect the walls.
 */
export function isRouteConstrained(options: AppOptions): boolean {
  const { algorithm, difficulty, minLength, maxLength, keys, prune } = options;
  return Boolean(
    isDesignedAlgorithm(algorithm) || difficulty || keys || prune || minLength || maxLength || findLabelOption(options),
  );
}

/** Returns whether `options` give the maze endpoints even if `endpoints` is not set. */
export const hasImpliedEndpoints = (options: AppOptions): boolean =>
  isRouteConstrained(options) || Boolean(options.unicursal || options.icons || options.photo);

/** Returns the subset of `options` that determines the walls. */
export function selectWallOptions(options: AppOptions): AppOptions {
  const { endpoints, start, finish, sheetAge, size, maskText, paper } = options;
  // Once the derived size is stored, the age affects only a text, and the paper nothing.
  const ageOptions = size ? maskText && { sheetAge } : { sheetAge, paper };
  const endpointOptions = { endpoints: typeof endpoints === 'string' ? endpoints : undefined, start, finish };
  return {
    ...pickSchemaValues(options, mazeSchema),
    ...((sheetAge || findArtworkOption(options)) && ageOptions),
    ...(isRouteConstrained(options) ? pickSchemaValues(endpointOptions, markSettings) : {}),
  };
}

/**
 * Converts the store's `{ mask, reveal: true }` to `{ reveal: mask }`, the form used by the URL, the CLI and the
 * library.
 */
export function toExternalOptions(options: AppOptions): Omit<AppOptions, 'reveal'> & { readonly reveal?: string } {
  return options.reveal ? { ...options, mask: undefined, reveal: options.mask } : { ...options, reveal: undefined };
}

/** Returns the cells of each question: its text, its answer and its wrong answers. */
export const toQuestionRows = (questions: readonly Question[]): string[][] =>
  questions.map(({ question, answer, wrongAnswers = [] }) => [question, answer, ...wrongAnswers].map(String));

/** Converts an option value to the text that `parseSetting` parses. */
export function serializeOptionValue(value: unknown): string {
  if (typeof value === 'boolean') return value ? '1' : '0';
  if (Object(value)[0]?.question)
    return toQuestionRows(value as Question[])
      .map((row) => row.join('\t'))
      .join('\n');
  const { width, height } = Object(value);
  return width ? `${width}x${height}` : String(value);
}
