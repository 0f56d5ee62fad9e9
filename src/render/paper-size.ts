import type { Setting } from '../core/schema/setting.js';
import type { Point } from '../core/topology.js';
import { parseLength, UNITS_PER_INCH, type Unit } from './length.js';

const PAPER_SIZES: Readonly<Record<string, string>> = {
  a1: '594x841mm',
  a2: '420x594mm',
  a3: '297x420mm',
  a4: '210x297mm',
  a5: '148x210mm',
  letter: '8.5x11in',
  legal: '8.5x14in',
};

const MIN_SIDE_INCHES = 3;
/** PDF viewers cannot display a larger page. */
const MAX_SIDE_INCHES = 200;

/** Returns the width and height in points, or undefined if `paper` is neither a paper name nor a valid trim size. */
export function getPaperSize(paper: string): Point | undefined {
  const [, width, height, unit] = /^([\d.]+)x([\d.]+)(mm|cm|in|pt)$/.exec(PAPER_SIZES[paper] ?? paper) ?? [];
  const inches = [width, height].map((side) => Number(side) / UNITS_PER_INCH[unit as Unit]);
  return inches.every((side) => side >= MIN_SIDE_INCHES && side <= MAX_SIDE_INCHES)
    ? [72 * inches[0], 72 * inches[1]]
    : undefined;
}

/** Returns whether `paper` is a name such as `a4`. Named papers may be rotated; trim sizes keep their orientation. */
export const isNamedPaper = (paper: string): boolean => Object.hasOwn(PAPER_SIZES, paper);

/** Unitless sides up to 14 are read as inches, and from 100 as millimeters. Values in between could be centimeters. */
const MAX_UNITLESS_INCHES = 14;
const MIN_UNITLESS_MILLIMETERS = 100;

function inferUnit(sides: readonly number[]): Unit | undefined {
  if (sides.every((side) => side >= MIN_UNITLESS_MILLIMETERS)) return 'mm';
  return sides.every((side) => side <= MAX_UNITLESS_INCHES) ? 'in' : undefined;
}

/** Normalizes a user-typed trim size such as `8.5x11`, `6" x 9"` or `17 × 24 cm`. Returns `''` for mixed units. */
function normalizeTrimSize(text: string): string {
  const sides = text.split(/[x×*]|by/).map(parseLength);
  const amounts = sides.map(({ amount }) => amount);
  const units = new Set(sides.flatMap(({ unit }) => unit ?? []));
  const [unit = inferUnit(amounts)] = units;
  return units.size > 1 ? '' : `${amounts.join('x')}${unit}`;
}

export const paperSetting: Setting<string> = {
  type: 'paper',
  expects: `a1, a2, a3, a4, a5, letter, legal, or a trim size such as 6x9in or 170x240mm with sides of ${MIN_SIDE_INCHES} to ${MAX_SIDE_INCHES} inches`,
  default: 'a4',
  accept(value) {
    const text = typeof value === 'string' ? value.toLowerCase() : '';
    const name = text.replace(/\s/g, '').replace(/^(din|us)-?/, '');
    const paper = Object.hasOwn(PAPER_SIZES, name) ? name : normalizeTrimSize(text);
    return getPaperSize(paper) && paper;
  },
  fromText: (text) => text,
};

export const POINTS_PER_MM = 72 / 25.4;
