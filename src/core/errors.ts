import type { MazeErrorCode } from './error-code.js';

/**
 * An error caused by invalid input, as opposed to a bug in the library. An application can use `code` and `details` to
 * build a translated message.
 */
export class MazeError extends Error {
  override name = 'MazeError';

  /**
   * @param code - The stable identifier of the error.
   * @param message - The English description.
   * @param details - The values that the message mentions, by name.
   */
  constructor(
    readonly code: MazeErrorCode,
    message: string,
    readonly details: Readonly<Record<string, string | number>> = {},
  ) {
    super(message);
  }
}

/** An error caused by an invalid or unknown option. Its message is the option's name followed by `reason`. */
export class SettingError extends MazeError {
  override name = 'SettingError';

  /**
   * @param code - The stable identifier of the error.
   * @param setting - The name of the option, in camel case. It is also added to `details`.
   * @param reason - The message without the option's name, such as `must be a function, got 5`.
   * @param details - The values that the message mentions, by name.
   */
  constructor(
    code: MazeErrorCode,
    readonly setting: string,
    readonly reason: string,
    details: Readonly<Record<string, string | number>> = {},
  ) {
    super(code, `${setting} ${reason}`, { setting, ...details });
  }
}

/** Throws a `bad-value` error with the message "`name` must be `expected`" unless `isValid` is truthy. */
export function assertValidOption(isValid: unknown, name: string, expected: string): asserts isValid {
  if (!isValid) throw new SettingError('bad-value', name, `must be ${expected}`);
}

const MAX_QUOTE_LENGTH = 60;

/** Formats `value` for an error message: on one line, and truncated to `MAX_QUOTE_LENGTH` characters. */
export function quoteValue(value: unknown): string {
  const isShortList = Array.isArray(value) && value.length < 10 && value.every((item) => typeof item === 'number');
  const isObject = Object(value) === value && !isShortList;
  const text = isObject
    ? `a value of type ${typeof value}`
    : typeof value === 'string' || isShortList
      ? JSON.stringify(value)
      : String(value);
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
}

/** Throws a `bad-argument` error with the message "`argumentName` must be `expected`, got `value`". */
export function throwInvalidArgument(argumentName: string, expected: string, value: unknown): never {
  throw new MazeError('bad-argument', `${argumentName} must be ${expected}, got ${quoteValue(value)}`);
}

/** Converts an option name to its spelling in a user interface, such as `--max-length` for `maxLength`. */
type NameFormatter = (option: string) => string;

/** A SettingError whose reason names other options, so that the CLI can spell those as flags too. */
export class RelatedSettingError extends SettingError {
  readonly #buildReason: (formatName: NameFormatter) => string;

  constructor(
    code: MazeErrorCode,
    setting: string,
    buildReason: (formatName: NameFormatter) => string,
    details?: MazeError['details'],
  ) {
    super(code, setting, buildReason(String), details);
    this.#buildReason = buildReason;
  }

  formatReason(formatName: NameFormatter): string {
    return this.#buildReason(formatName);
  }
}

/** Throws because the option `name` conflicts with the option `other`, or only with its `value`. */
export function throwOptionConflict(name: string, other: string, value?: string): never {
  const buildReason = (formatName: NameFormatter): string =>
    `cannot be combined with ${formatName(other)}${value ? ` ${value}` : ''}`;
  throw new RelatedSettingError('conflict', name, buildReason, { other });
}

/** Throws because the option `name` is set without the option `other`. `condition` restricts when that is required. */
export function throwOptionRequired(name: string, other: string, condition = ''): never {
  throw new RelatedSettingError('needs-option', name, (formatName) => `requires ${formatName(other)}${condition}`, {
    other,
  });
}

export function createEmptyMaskError(): MazeError {
  return new MazeError('empty-mask', 'the mask is empty: it must contain at least one cell');
}
