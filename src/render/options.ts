import { createChoiceSchema, createFlagSchema } from '../core/schema/factories.js';
import type { OptionValues, Setting } from '../core/schema/setting.js';
import { createColorSchema } from './color.js';
import { DEFAULT_COLORS } from './default-colors.js';
import { createLengthSchema } from './length.js';

export const styleNames = ['walls', 'rounded', 'tubes'] as const;

/** A drawing style: `walls` (straight lines), `rounded` (curved walls) or `tubes` (outlined paths). */
export type StyleName = (typeof styleNames)[number];

const MAX_TITLE_LENGTH = 200;

export function createTitleSchema(): Setting<string | undefined> {
  return {
    type: 'text',
    expects: `text of at most ${MAX_TITLE_LENGTH} characters`,
    default: undefined,
    max: MAX_TITLE_LENGTH,
    accept: (value) => (typeof value === 'string' && value.length <= MAX_TITLE_LENGTH ? value : undefined),
    fromText: (text) => text,
  };
}

/** The schemas of the rendering options that all image formats share. */
export const renderSettings = {
  /**
   * The drawing style: `walls` (straight lines), `rounded` (curved walls) or `tubes` (outlined paths).
   *
   * @defaultValue `'walls'`
   */
  style: createChoiceSchema(styleNames, 'walls'),
  /**
   * Whether to keep the border closed, with no gap next to the start or the finish.
   *
   * @defaultValue `false`
   */
  closed: createFlagSchema(),
  /**
   * The clear width of the narrowest door, from 0.01 to 1000: pixels or tiles, or a physical length such as `'8mm'`.
   *
   * @defaultValue 18 in SVG; 36 in raster images, or less for a large maze; 1 in tile maps
   */
  passage: createLengthSchema(),
  /**
   * The wall thickness, from 0.01 to 1000: pixels or tiles, or a physical length.
   *
   * @defaultValue one ninth of `passage` in the `walls` style, and at least 1 pixel in raster images; 1 in tile maps
   */
  wall: createLengthSchema(),
  /**
   * The space around the maze, from 0 to 1000: pixels or tiles, or a physical length.
   *
   * @defaultValue `passage`; 0 in tile maps
   */
  margin: createLengthSchema(true),
  /**
   * Whether to color each cell by its distance from the start (a heat map).
   *
   * @defaultValue `false`
   */
  heat: createFlagSchema(),
  /**
   * Whether to draw an illustration and emoji icons as line drawings, without their colors.
   *
   * @defaultValue `false`
   */
  blackAndWhite: createFlagSchema(),
  /**
   * The wall color: `#rrggbb`, `#rgb`, a CSS color name or `transparent`.
   * In SVG it may also be `currentColor` or a CSS color function.
   *
   * @defaultValue `'#000000'`
   */
  wallColor: createColorSchema(DEFAULT_COLORS.wallColor),
  /**
   * The floor color, in the syntax of `wallColor`.
   *
   * @defaultValue `'transparent'`; the letters of a text maze are tinted
   */
  floorColor: createColorSchema(DEFAULT_COLORS.floorColor),
  /**
   * The background color, in the syntax of `wallColor`.
   *
   * @defaultValue `'#ffffff'`
   */
  background: createColorSchema(DEFAULT_COLORS.background),
  /**
   * The color of the solution, in the syntax of `wallColor`.
   *
   * @defaultValue `'#1c64d9'`
   */
  solutionColor: createColorSchema(DEFAULT_COLORS.solutionColor),
  /**
   * The color of the start marker, in the syntax of `wallColor`.
   *
   * @defaultValue `'#12924f'`
   */
  startColor: createColorSchema(DEFAULT_COLORS.startColor),
  /**
   * The color of the finish marker, in the syntax of `wallColor`.
   *
   * @defaultValue `'#dc2626'`
   */
  finishColor: createColorSchema(DEFAULT_COLORS.finishColor),
  /**
   * A title of up to 200 characters. It is stored in the file, and printed only in a PDF.
   *
   * @defaultValue no title
   */
  title: createTitleSchema(),
} as const;

export type RenderOptions = OptionValues<typeof renderSettings>;
