import * as v from 'valibot';
import { SettingError } from '../../core/errors.js';
import { describeSchemaIssue } from '../../formats/shared/schema-issue.js';
import { maskSettings } from '../../masks/mask-options.js';
import { artworkSettings } from '../../options/artwork-options.js';
import { createColorSchema, restrictToRgb, TRANSPARENT } from '../../render/color.js';
import { iconsSetting } from '../../render/icons/icon.js';
import { type BookTheme, getLocalizedText } from './theme.js';

const MAX_PAGE_COUNT = 500;
const MAX_TEXT_LENGTH = 200;

const colorSetting = restrictToRgb(createColorSchema(TRANSPARENT));
export const themeColorSchema = v.custom((value) => Boolean(colorSetting.accept(value)), colorSetting.expects);
const EXPECTED_TEXT = `a string of at most ${MAX_TEXT_LENGTH} characters`;
export const textSchema = v.pipe(v.string(EXPECTED_TEXT), v.maxLength(MAX_TEXT_LENGTH, EXPECTED_TEXT));
export const localizedTextSchema = v.union(
  [textSchema, v.record(v.string(), textSchema)],
  `${EXPECTED_TEXT}, or an object with such a string for each language code`,
);
const iconSchema = v.custom((value) => Boolean(iconsSetting.accept([value])), 'an emoji or an image');
const shapeSchema = v.custom(
  (value) => typeof value === 'string' || Boolean(maskSettings.mask.accept(value)),
  'an emoji or an image',
);
const illustrationSchema = v.custom(
  (value) => typeof value === 'string' || Boolean(artworkSettings.illustration.accept(value)),
  'an emoji or an image',
);
const directionSchema = v.optional(v.picklist(['up', 'down'], '"up" or "down"'));
const EXPECTED_OBJECT = 'an object';
const EXPECTED_PAGES = `an array of 1 to ${MAX_PAGE_COUNT} pages`;

const themeSchema = v.strictObject(
  {
    title: v.optional(localizedTextSchema),
    color: v.optional(themeColorSchema),
    pages: v.pipe(
      v.array(
        v.strictObject(
          {
            start: iconSchema,
            finish: iconSchema,
            illustration: v.optional(illustrationSchema),
            shape: v.optional(shapeSchema),
            caption: localizedTextSchema,
            olderCaption: v.optional(localizedTextSchema),
            direction: directionSchema,
          },
          EXPECTED_OBJECT,
        ),
        EXPECTED_PAGES,
      ),
      v.minLength(1, EXPECTED_PAGES),
      v.maxLength(MAX_PAGE_COUNT, EXPECTED_PAGES),
    ),
  },
  EXPECTED_OBJECT,
);

function throwInvalidTheme(fieldPath: string, reason: string): never {
  throw new SettingError('bad-theme', 'theme', `is invalid: ${fieldPath} ${reason}`, { value: fieldPath });
}

function validateThemeFields(input: unknown): BookTheme {
  const issue = describeSchemaIssue(themeSchema, input);
  if (issue) throwInvalidTheme(issue.fieldPath || 'the root value', issue.reason);
  return input as BookTheme;
}

/** Parses and validates the text of a theme file. */
export function parseTheme(text: string): BookTheme {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throwInvalidTheme('the file', `is not valid JSON: ${(error as Error).message}`);
  }
  return validateThemeFields(parsed);
}

/** Validates a theme, including that every page has a caption in `lang`. Returns it with `color` normalized. */
export function validateTheme(input: unknown, lang: string): BookTheme {
  const theme = validateThemeFields(input);
  const untranslatedIndex = theme.pages.findIndex(({ caption }) => getLocalizedText(caption, lang) === undefined);
  if (untranslatedIndex >= 0)
    throwInvalidTheme(`pages[${untranslatedIndex}].caption`, `has no text for the book's language "${lang}"`);
  return { ...theme, color: colorSetting.accept(theme.color) };
}
