import { createChoiceSchema, createFlagSchema } from '../../core/schema/factories.js';
import { createTitleSchema } from '../../render/options.js';

/** The languages of the built-in text of sheets and books. Listing them here keeps that text out of a schema's bundle. */
export const SHEET_LANGUAGES = ['en', 'de', 'tr', 'az', 'ur', 'es', 'fr'] as const;

/** Options for the text on a printed worksheet. */
export const sheetSettings = {
  /**
   * For `pdf`: a sentence under the title, of at most 200 characters. An empty string omits it, and
   * the legend of a maze with keys.
   *
   * @defaultValue The instruction for a maze with labels, otherwise no caption.
   */
  caption: createTitleSchema(),
  /**
   * For `pdf`: adds a line for the pupil's name.
   *
   * @defaultValue false
   */
  nameLine: createFlagSchema(),
  /**
   * For `pdf`: the language of the built-in text, such as "Name", "Answer" and the default caption.
   *
   * @defaultValue `en`
   */
  lang: createChoiceSchema(SHEET_LANGUAGES, 'en'),
} as const;
