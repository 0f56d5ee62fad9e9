import { type BookOptions, bookSettings } from 'mazewright/formats';
import { language } from '../../i18n/language';
import type { Language } from '../../i18n/languages';
import { type AppOptions, pickSchemaValues } from '../../store/options';
import type { ViewSettings } from '../../store/schema';
import { type SerializedError, serializeError } from '../../store/serialized-error';
import { type SettingsState, selectOptions } from '../../store/state';
import { dispatchReplace, draftSettings } from '../../store/store';

/**
 * The URL key of each book option whose name is already a URL parameter (for the UI language, or a length in a single
 * exported maze).
 */
const URL_KEY_BY_OPTION: Readonly<Record<string, string>> = {
  lang: 'bookLang',
  passage: 'bookPassage',
  wall: 'bookWall',
  margin: 'bookMargin',
};

export const toUrlKey = (name: string): string => URL_KEY_BY_OPTION[name] ?? name;

/**
 * Serializes a library error and converts `details.setting` to the URL key that the book form uses. A maze that a book
 * does not support gets the code `not-for-book`.
 */
export function serializeBookError(error: unknown): SerializedError {
  const { code, message, details } = serializeError(error);
  return {
    code: code === 'not-for-format' && details.format === 'book' ? 'not-for-book' : code,
    message,
    details: { ...details, setting: toUrlKey(String(details.setting)) },
  };
}

/**
 * The URL keys of the book options, in the order in which they are reset after an error. The options that can make
 * planning fail precede the text options.
 */
export const bookUrlKeys = Object.keys(bookSettings).map(toUrlKey).toReversed();

/** The options in effect in the book view, and that view's own settings. */
export type BookState = AppOptions & ViewSettings['book'];

export const selectBookState = (settings: SettingsState): BookState => ({
  ...selectOptions(settings),
  ...settings.views.book,
});

/** Returns the ids of the earlier volumes, in order. */
export const listExcludedProjectIds = (settings: ViewSettings['book'] | undefined): string[] =>
  settings?.excludeProject?.split(',') ?? [];

/** Returns the default name of the project file of the 1-based `volume`. */
export const getProjectFileName = (volume: number): string => (volume > 1 ? `book-${volume}.json` : 'book.json');

/** The UI language that `syncBookLanguage` last copied to `bookLang`. */
let lastSyncedLanguage: Language | undefined;

/**
 * Copies the UI language to `bookLang`, unless the user chose a different book language. It is stored in the URL so
 * that a link produces the same book in any browser.
 */
export function syncBookLanguage(): void {
  const { bookLang } = draftSettings.peek().views.book;
  if (bookLang !== undefined && bookLang !== lastSyncedLanguage) return;
  lastSyncedLanguage = language.peek();
  dispatchReplace({ type: 'setViewSettings', view: 'book', changes: { bookLang: lastSyncedLanguage } });
}

/** Returns the options for `planBook` and the CLI. Ignores the maze size, grid and shape of the other views. */
export function toBookOptions(state: BookState): BookOptions {
  const values = Object.fromEntries(
    Object.keys(bookSettings).map((name) => [name, state[toUrlKey(name) as keyof BookState]]),
  );
  const lang = values.lang ?? language.peek();
  const options = { ...values, lang: lang === bookSettings.lang.default ? undefined : lang } as BookOptions;
  const { seed, bookAlgorithm: algorithm = 'puzzle', bookDecoyBias: decoyBias } = state;
  return {
    ...pickSchemaValues(options, bookSettings),
    ...(algorithm === 'puzzle' ? decoyBias && { decoyBias } : { algorithm }),
    seed,
  };
}
