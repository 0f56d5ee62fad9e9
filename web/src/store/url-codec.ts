// Converts between the settings and a URL. Both directions are pure.

import { MazeError, optionName, parseSetting, type Setting } from 'mazewright';
import { findArtworkOption, isDesignedAlgorithm, resolveAlgorithmName } from 'mazewright/internal';
import type { ViewName } from '../shell/view-names';
import { migrateUrlParameters, URL_VERSION } from './migrate-url';
import { type AppOptions, pickSchemaValues, serializeOptionValue, toExternalOptions } from './options';
import { reduceSettings } from './reducer';
import { findOwningView, findSetting, hasViewSettings, optionSchema, viewSchemas } from './schema';
import { type SerializedError, serializeError } from './serialized-error';
import { INITIAL_SETTINGS, type SettingsState, selectOptions } from './state';

/**
 * The maximum length of a value in the query string. A longer value goes in the fragment, which is not sent to the
 * server and so cannot exceed its URL length limit.
 */
const MAX_QUERY_VALUE_LENGTH = 400;

const URL_KEYS = new Set([optionSchema, ...Object.values(viewSchemas)].flatMap(Object.keys));

export interface UrlParts {
  readonly search: string;
  readonly hash: string;
}

export interface DecodedUrl {
  readonly settings: SettingsState;
  /** One error per invalid parameter value. The affected keys get their defaults. */
  readonly errors: readonly SerializedError[];
}

/** Returns the query string and the fragment that encode `options` and the active view's `viewValues`. */
export function encodeOptions(options: AppOptions, viewValues: object = {}): string {
  const optionEntries = Object.entries(pickSchemaValues(toExternalOptions(options), optionSchema));
  const query = new URLSearchParams({ v: URL_VERSION });
  const fragment = new URLSearchParams();
  for (const [name, value] of [
    ...optionEntries.filter(([name]) => !findOwningView(name, options.view)),
    ...Object.entries(viewValues),
  ]) {
    const text = serializeOptionValue(value);
    (text.length > MAX_QUERY_VALUE_LENGTH ? fragment : query).set(optionName(name), text);
  }
  return `?${query}${String(fragment) && `#${fragment}`}`.replaceAll('%2C', ',');
}

/** Returns the query and the fragment for the active view of `settings`. */
export function encodeUrl(settings: SettingsState): string {
  const { view } = settings.shell;
  return encodeOptions(
    selectOptions(settings),
    hasViewSettings(view) ? pickSchemaValues(settings.views[view], viewSchemas[view]) : {},
  );
}

/** Converts the parsed `reveal`, a mask, to the store's form, and makes an implied `puzzle` or grid explicit for the controls. */
function normalizeOptions(values: Readonly<Record<string, unknown>>): AppOptions {
  const impliedAlgorithm = resolveAlgorithmName(values);
  const algorithm = isDesignedAlgorithm(impliedAlgorithm) ? impliedAlgorithm : values.algorithm;
  const grid = values.grid ?? (findArtworkOption(values) && 'organic');
  return { ...values, algorithm, grid, ...(values.reveal ? { mask: values.reveal, reveal: true } : {}) } as AppOptions;
}

/**
 * Parses a URL's query string and fragment into settings. Settings that the URL's view does not encode are taken from
 * `savedSettings`. Unknown parameters are ignored.
 *
 * @throws MazeError with the code `unsupported-url-version` if `v` is present and is not `URL_VERSION`.
 */
export function decodeUrl({ search, hash }: UrlParts, savedSettings = INITIAL_SETTINGS): DecodedUrl {
  const originalParameters = new URLSearchParams(`${search}&${hash.slice(1)}`);
  const parameters = migrateUrlParameters(originalParameters);
  const version = String(parameters.get('v'));
  if (version !== URL_VERSION) {
    const message = `URL parameter v must be ${URL_VERSION} for this release, got ${version}`;
    throw new MazeError('unsupported-url-version', message, { value: version });
  }

  // An invalid view owns no keys, and is reported with the other values.
  const activeView = parameters.get('view') as ViewName;
  const errors: SerializedError[] = [];
  const optionValues: Record<string, unknown> = {};
  const biasName = activeView === 'book' ? 'book-decoy-bias' : 'decoy-bias';
  const isBiasMigrated = parameters.get(biasName) !== originalParameters.get(biasName);
  let settings = isBiasMigrated ? { ...savedSettings, migratedSeed: parameters.get('seed') } : savedSettings;
  for (const name of URL_KEYS) {
    const text = parameters.get(optionName(name));
    const view = findOwningView(name, activeView);
    let value: unknown;
    try {
      if (text !== null) value = parseSetting(name, findSetting(name, activeView) as Setting, text);
    } catch (error) {
      errors.push({ ...serializeError(error), isFromUrl: true });
    }
    if (!view) optionValues[name] = value;
    // An absent key resets a setting of the active view only.
    else if (view === activeView || value !== undefined) {
      settings = reduceSettings(settings, { type: 'setViewSettings', view, changes: { [name]: value } });
    }
  }
  return {
    settings: reduceSettings(settings, { type: 'setOptions', changes: normalizeOptions(optionValues) }),
    errors,
  };
}
