// Parses a maze's JSON, given as text or as a parsed object, and validates the types of its fields.

import { MazeError, quoteValue } from '../../core/errors.js';
import { labelSettings } from '../../puzzle/questions/question-options.js';
import { throwInvalidFile } from '../shared/file-errors.js';
import { JSON_FORMAT, JSON_VERSION } from './write.js';

const MAX_NESTING_DEPTH = 64;

/** The type-checked fields of a maze's JSON. An optional field may be null. Array elements are not validated yet. */
export interface JsonFields {
  readonly version: number;
  readonly grid: { readonly type: string; readonly width: number; readonly height: number; readonly graph?: unknown };
  readonly algorithm?: string | null;
  readonly seed?: string | number | null;
  readonly settings?: Readonly<Record<string, unknown>> | null;
  readonly start?: number | null;
  readonly finish?: number | null;
  readonly cells: readonly unknown[];
  readonly mask?: readonly unknown[] | null;
  readonly solution?: readonly unknown[] | null;
}

type FieldType = readonly [description: string, isValid: (value: unknown) => boolean];

const isScalar = (value: unknown): boolean => ['string', 'number', 'boolean'].includes(typeof value);
const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const isScalarOrFlatObject = (value: unknown): boolean =>
  isScalar(value) || (isObject(value) && Object.values(value).every(isScalar));

const STRING_FIELD: FieldType = ['a string', (value) => typeof value === 'string'];
const NUMBER_FIELD: FieldType = ['a number', (value) => typeof value === 'number'];
const ARRAY_FIELD: FieldType = ['an array of numbers', Array.isArray];

/** Keyed by dotted path. Fields are validated in this order, so an object must precede its properties. */
const REQUIRED_FIELDS: Readonly<Record<string, FieldType>> = {
  version: ['1, 2 or 3', (value) => value === 1 || value === 2 || value === 3],
  grid: ['an object', isObject],
  'grid.type': STRING_FIELD,
  'grid.width': NUMBER_FIELD,
  'grid.height': NUMBER_FIELD,
  cells: ARRAY_FIELD,
};

const OPTIONAL_FIELDS: Readonly<Record<string, FieldType>> = {
  algorithm: STRING_FIELD,
  seed: ['a string or a number', (value) => STRING_FIELD[1](value) || NUMBER_FIELD[1](value)],
  settings: [
    'an object of option values',
    (value) =>
      isObject(value) &&
      !Array.isArray(value) &&
      Object.entries(value).every(
        ([name, option]) =>
          isScalarOrFlatObject(option) || (name === 'questions' && labelSettings.questions.accept(option)),
      ),
  ],
  start: NUMBER_FIELD,
  finish: NUMBER_FIELD,
  mask: ARRAY_FIELD,
  solution: ARRAY_FIELD,
};

/** The paths are split once, because `score` parses a maze per line. */
const FIELDS = Object.entries({ ...REQUIRED_FIELDS, ...OPTIONAL_FIELDS }).map(([path, type]) => ({
  path,
  names: path.split('.'),
  type,
  isOptional: path in OPTIONAL_FIELDS,
}));

/** Truncates `message`, which may quote the file, and replaces its line breaks and control characters with spaces. */
function toSingleLine(message: string): string {
  return message.slice(0, 160).replace(/[\p{Cc}\s]+/gu, ' ');
}

/** Throws if `text` exceeds `MAX_NESTING_DEPTH`. It runs before `JSON.parse`, which would allocate every level. */
function assertNestingDepth(text: string): void {
  let depth = 0;
  let isInString = false;
  for (const [token] of text.matchAll(/\\.|["[\]{}]/g)) {
    if (token === '"') isInString = !isInString;
    if (isInString) continue;
    depth += Number('[{'.includes(token)) - Number(']}'.includes(token));
    if (depth > MAX_NESTING_DEPTH) throwInvalidFile(`the JSON nesting depth exceeds the limit of ${MAX_NESTING_DEPTH}`);
  }
}

function parseJsonText(text: string): unknown {
  assertNestingDepth(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (/\}\s*\n\s*\{/.test(text))
      throwInvalidFile('the text contains several JSON objects, expected one', 'several-mazes');
    throwInvalidFile(`the JSON is invalid or truncated (${toSingleLine((error as Error).message)})`, 'not-json');
  }
}

export function parseJsonFields(json: string | object): JsonFields {
  const data = typeof json === 'string' ? parseJsonText(json.trim()) : json;
  if (!isObject(data) || data.format !== JSON_FORMAT)
    throwInvalidFile(`the JSON is not a maze: the field "format": "${JSON_FORMAT}" is missing`);
  const { version } = data;
  if (typeof version === 'number' && version > JSON_VERSION) {
    const message = `version must be at most ${JSON_VERSION}, got ${version}; the file requires a newer Mazewright`;
    throw new MazeError('later-version', message, { version });
  }
  for (const { path, names, type, isOptional } of FIELDS) {
    const [typeDescription, isValid] = type;
    const value = names.reduce<unknown>((parent, name) => Object(parent)[name], data);
    if ((isOptional && (value === undefined || value === null)) || isValid(value)) continue;
    throwInvalidFile(
      value === undefined
        ? `${path} is missing`
        : toSingleLine(`${path} must be ${typeDescription}, got ${quoteValue(value)}`),
    );
  }
  return data as unknown as JsonFields;
}
