// Reads the attributes of `<maze-generator>`. It loads no option schema except those that the page's layout depends on.

import { optionName, parseSetting, SettingError, sizeSetting } from 'mazewright';
import { createChoiceSchema, createFlagSchema, quoteValue } from 'mazewright/internal';

/** The options that are passed to the library. A unit test compares this list with the library's schemas. */
export const MAZE_OPTION_NAMES = [
  'algorithm',
  'grid',
  'width',
  'height',
  'wrap',
  'floors',
  'seed',
  'mask',
  'invert',
  'reveal',
  'stairs',
  'weave',
  'unicursal',
  'braid',
  'percolation',
  'rooms',
  'keys',
  'prune',
  'difficulty',
  'minLength',
  'maxLength',
  'spell',
  'countBy',
  'countFrom',
  'countTo',
  'labels',
  'decoyLabels',
  'questions',
  'math',
  'minNumber',
  'maxNumber',
  'timesTable',
  'joinOdds',
  'downOdds',
  'pick',
  'decoyBias',
  'endpoints',
  'start',
  'finish',
  'solution',
  'size',
  'style',
  'closed',
  'passage',
  'wall',
  'margin',
  'heat',
  'floorColor',
] as const;

/** The text of each option that is set. */
export type OptionTexts = Partial<Record<(typeof MAZE_OPTION_NAMES)[number], string>>;

export type Mode = 'view' | 'play' | 'animate';

/** These options need fonts or image files. */
const UNSUPPORTED_OPTION_NAMES = ['maskText', 'icons', 'illustration', 'photo'];

/** What a color is used for. CSS can replace the color of each role. */
export type ColorRole = 'wall' | 'background' | 'floor' | 'solution' | 'start' | 'finish';

/** The option that sets the color of each role. It accepts any CSS color. */
export const COLOR_OPTION_NAMES = {
  wall: 'wallColor',
  background: 'background',
  solution: 'solutionColor',
  start: 'startColor',
  finish: 'finishColor',
} as const;

export type ColorOverrides = Partial<Record<ColorRole, string>>;

export const flagSchema = createFlagSchema();
const modeSchema = createChoiceSchema<Mode, Mode>(['view', 'play', 'animate'], 'view');

const readAttribute = (element: Element, name: string): string | undefined =>
  element.getAttribute(optionName(name)) ?? undefined;

export function readOptionTexts(element: Element): OptionTexts {
  const texts: OptionTexts = {};
  for (const name of MAZE_OPTION_NAMES) texts[name] = readAttribute(element, name);
  // HTML uses `style` for CSS declarations, so only a single word there is the option.
  texts.style = readAttribute(element, 'mazeStyle') ?? texts.style?.match(/^\w+$/)?.[0];
  return texts;
}

/** Returns whether a flag's text is true. Any other text than a flag's, such as an endpoint rule, counts as true. */
export const isFlagSet = (text: string | undefined): boolean =>
  text !== undefined && flagSchema.fromText(text) !== false;

/** Returns the mode, or `view` if the attribute is absent or invalid. `readDisplayOptions` reports an invalid one. */
export const readMode = (element: Element): Mode => modeSchema.accept(readAttribute(element, 'mode')) ?? 'view';

/** Returns the size in cells, or the default size if the options are absent or invalid. */
export function readSize({ size, width, height }: OptionTexts): typeof sizeSetting.default {
  const text = size ?? `${width ?? height}x${height ?? width}`;
  return sizeSetting.accept(sizeSetting.fromText(text)) ?? sizeSetting.default;
}

/**
 * Validates the attributes that are not passed to the library, and returns the colors among them.
 *
 * @throws SettingError if one is invalid or unsupported.
 */
export function readDisplayOptions(element: Element): ColorOverrides {
  parseSetting('mode', modeSchema, readAttribute(element, 'mode') ?? 'view');
  const unsupportedName = UNSUPPORTED_OPTION_NAMES.find((name) => readAttribute(element, name) !== undefined);
  if (unsupportedName) throw new SettingError('not-for-format', unsupportedName, 'is not supported by this element');
  const colors: ColorOverrides = {};
  for (const [role, name] of Object.entries(COLOR_OPTION_NAMES)) {
    const value = readAttribute(element, name);
    if (value === undefined) continue;
    if (!CSS.supports('color', value))
      throw new SettingError('bad-value', name, `must be a CSS color, got ${quoteValue(value)}`);
    colors[role as ColorRole] = value;
  }
  return colors;
}
