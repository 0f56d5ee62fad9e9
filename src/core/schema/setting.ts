import { MazeError, quoteValue, SettingError } from '../errors.js';
import { formatSuggestion } from '../suggest.js';

/** The schema of one option, shared by the library, the CLI and the web app's URL parameters. */
export interface Setting<Value = unknown> {
  /**
   * The type of the value, such as `integer` or `choice`. A user interface uses it to select a control and to translate
   * errors.
   */
  readonly type: string;
  /** One line of help. The library's own schemas omit it, and get it from `options/summaries.ts` when they are exported. */
  readonly summary?: string;
  /** A description of the valid values, which follows "must be" in error messages. */
  readonly expects: string;
  /** The value of an omitted option. */
  readonly default: Value;
  /** The minimum of a numeric option, inclusive. */
  readonly min?: number;
  /** The maximum of a numeric option, or the maximum length of a text option, inclusive. */
  readonly max?: number;
  /** The valid names, if the option takes one of a fixed set. */
  readonly choices?: readonly string[];
  /**
   * Validates and normalizes a value.
   *
   * @param value - The value that the caller passed.
   * @returns The normalized value, or undefined if `value` is invalid.
   */
  accept(value: unknown): Value | undefined;
  /**
   * Converts text to a value, without validating it.
   *
   * @param text - A CLI argument or a URL parameter.
   * @returns The value to pass to `accept`.
   */
  fromText(text: string): unknown;
}

/** An option schema that has a `summary`. */
export type DescribedSetting<Value = unknown> = Setting<Value> & { readonly summary: string };

/**
 * A table of option schemas, keyed by option name. Annotate a table that spreads others as `typeof a & typeof b`: an
 * inferred type loses the spread options' doc comments in the declaration files.
 */
export type Settings = Readonly<Record<string, Setting>>;

/** The validated values of the options in `Table`, with defaults applied. */
export type OptionValues<Table extends Settings> = { -readonly [Name in keyof Table]: Table[Name]['default'] };

/** The options that a caller may pass for `Table`. Each is optional, and `seed` may also be a number. */
export type OptionInputs<Table extends Settings> = {
  -readonly [Name in keyof Table]?: Table[Name]['default'] | (Name extends 'seed' ? number : never);
};

/**
 * Returns `value` normalized by `setting`, or throws a SettingError that quotes `rawInput`, the value before parsing.
 */
function validateValue<Value>(name: string, setting: Setting<Value>, value: unknown, rawInput: unknown): Value {
  const normalized = setting.accept(value);
  if (normalized !== undefined) return normalized;
  const quotedInput = quoteValue(rawInput);
  const reason = `must be ${setting.expects}, got ${quotedInput}${formatSuggestion(rawInput, setting.choices ?? [])}`;
  throw new SettingError('bad-value', name, reason, { value: quotedInput });
}

/** Returns the normalized `value`, or the default if it is undefined. Throws a SettingError if it is invalid. */
export function validateOptionValue<Value>(name: string, setting: Setting<Value>, value: unknown): Value {
  return value === undefined ? setting.default : validateValue(name, setting, value, value);
}

/**
 * Parses and validates the text of an option, such as a CLI argument or a URL parameter.
 *
 * @param name - The option's name, for the error message.
 * @param setting - The option's schema, such as `generateSettings.width`.
 * @param text - The text to parse.
 * @returns The normalized value.
 * @throws SettingError `bad-value` if `text` is not a valid value.
 */
export function parseSetting<Value>(name: string, setting: Setting<Value>, text: string): Value {
  return validateValue(name, setting, setting.fromText(text), text);
}

/**
 * Returns `options` if it is an object. Null or a primitive would otherwise cause a TypeError or be treated as empty.
 */
export function validateOptionsObject<Options extends object>(options: Options): Options {
  if (typeof options === 'object' && options !== null) return options;
  throw new MazeError('not-settings', `options must be an object, got ${quoteValue(options)}`);
}

const defaultsByTable = new WeakMap<Settings, object>();

/**
 * Returns a copy of the cached defaults of `table`. That is many times faster than assigning them one by one, which
 * matters for small mazes.
 */
function copyDefaults(table: Settings): Record<string, unknown> {
  let defaults = defaultsByTable.get(table);
  if (!defaults) {
    defaults = Object.fromEntries(Object.entries(table).map(([name, setting]) => [name, setting.default]));
    defaultsByTable.set(table, defaults);
  }
  return { ...defaults };
}

/**
 * Returns the value of every option in `table`: validated if `options` has it, otherwise its default. Unknown keys are
 * ignored.
 */
export function validateOptionValues<Table extends Settings>(table: Table, options: object): OptionValues<Table> {
  validateOptionsObject(options);
  const values = copyDefaults(table);
  for (const name in options) {
    if (Object.hasOwn(table, name))
      values[name] = validateOptionValue(name, table[name], options[name as keyof object]);
  }
  return values as OptionValues<Table>;
}

/** Throws if `options` has a key that `table` lacks, so that a misspelled option is not silently ignored. */
export function assertKnownOptions(table: object, options: object): void {
  validateOptionsObject(options);
  for (const name in options) {
    if (Object.hasOwn(table, name)) continue;
    throw new SettingError(
      'unknown-setting',
      name,
      `is not a known option${formatSuggestion(name, Object.keys(table))}`,
    );
  }
}

/**
 * Returns the `values` that were passed in `options` and differ from their defaults, or undefined if there are none.
 */
export function getNonDefaultValues(
  table: Settings,
  values: Readonly<Record<string, unknown>>,
  options: object,
): Record<string, unknown> | undefined {
  let nonDefaultValues: Record<string, unknown> | undefined;
  for (const name in options) {
    if (table[name] && values[name] !== table[name].default)
      nonDefaultValues = { ...nonDefaultValues, [name]: values[name] };
  }
  return nonDefaultValues;
}

/**
 * Converts an option name to its spelling in the CLI and in URLs.
 *
 * @param name - The name in camel case, such as `joinOdds`.
 * @returns The name in kebab case, such as `join-odds`.
 */
export function optionName(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/**
 * Validates the options of a factory function.
 *
 * @returns All `values` with their defaults, and the `settings` that differ from those, for `maze.settings`.
 */
export function validateFactoryOptions<Table extends Settings>(
  table: Table,
  options: object,
): { values: OptionValues<Table>; settings: Record<string, unknown> | undefined } {
  assertKnownOptions(table, options);
  const values = validateOptionValues(table, options);
  return { values, settings: getNonDefaultValues(table, values, options) };
}
