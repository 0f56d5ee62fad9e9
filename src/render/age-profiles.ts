// Default cell sizes, wall thicknesses and maze kinds for each reader age. Younger readers get a larger pitch, which
// means fewer cells and easier puzzles.

import { integerSetting } from '../core/schema/factories.js';
import type { Setting } from '../core/schema/setting.js';
import type { Box } from '../grids/box.js';
import type { GridName } from '../grids/registry.js';
import type { StyleName } from './options.js';

/** A combination of grid, style and weave. The puzzles of a book cycle through a list of these. */
interface AgeMazeKind {
  readonly grid: GridName;
  readonly style?: StyleName;
  readonly weave?: number;
}

/** The youngest and the oldest age of a book's readers, in years, such as `4-6`. */
export type AgeRange = `${number}-${number}`;

/** The defaults of a book or a sheet for one reader age. Lengths are in points. */
export interface AgeProfile {
  readonly isChild: boolean;
  /** Cell pitch of the first puzzle and of the last puzzle. */
  readonly pitchRange: readonly [number, number];
  /** Minimum door width, for grids whose doors are narrower than their cells. */
  readonly minDoorWidth: number;
  readonly wallThickness: number;
  readonly style: StyleName;
  readonly mazeKinds: readonly AgeMazeKind[];
}

const [SQUARE_KIND, HEX_KIND, CIRCLE_KIND] = [{ grid: 'square' }, { grid: 'hex' }, { grid: 'circle' }] as const;
const TUBES_KIND = { grid: 'square', style: 'tubes' } as const;
const WEAVE_KIND = { ...TUBES_KIND, weave: 0.5 } as const;

const YOUNG_CHILD_KINDS = [SQUARE_KIND, TUBES_KIND, HEX_KIND, CIRCLE_KIND];
const OLDER_CHILD_KINDS = [SQUARE_KIND, HEX_KIND, WEAVE_KIND, CIRCLE_KIND];
const ALL_KINDS: AgeMazeKind[] = [
  ...OLDER_CHILD_KINDS,
  { grid: 'octagon' },
  { grid: 'organic', style: 'rounded' },
  { grid: 'triangle' },
];

const MAX_CHILD_AGE = 12;
export const ADULT_AGE = 18;

/** Age in years that is assumed if `theme` is set and `age` is not. */
const DEFAULT_THEME_AGE = 6;

/** Minimum pitch of a themed book, in points. With smaller cells a silhouette looks like a solid grey area. */
const MIN_THEME_PITCH = 16;

/**
 * Side of the largest square maze area in which a child's maze has the pitches of its age profile, in points. In a
 * larger area the pitches are scaled up, so that the cell count stays the same.
 */
const CHILD_REFERENCE_SIDE = 440;

/** The position of a single puzzle in the range from the first (0) to the last (1) puzzle of a book. */
export const SINGLE_PUZZLE_PROGRESS = 0.4;

/** Each row is [minimum age, first pitch, last pitch, minimum door width, wall thickness], with lengths in points. */
const DIMENSIONS_BY_AGE = [
  [3, 90, 62, 27, 5],
  [4, 76, 50, 21, 4.5],
  [5, 60, 40, 16, 4],
  [6, 48, 32, 12, 3.5],
  [7, 40, 26, 9.5, 3],
  [8, 33, 20, 7.5, 2.5],
  [9, 29, 18, 6.5, 2.2],
  [10, 26, 16, 6, 2],
  [11, 24, 14, 5, 1.7],
  [13, 24, 12, 0, 1.5],
  [ADULT_AGE, 22, 10, 0, 1.3],
];

const yearsSetting = integerSetting(
  "the reader's age in years, or adult; sets the passage width, wall thickness, style and difficulty",
  3,
  120,
  undefined,
);

export const ageSetting: Setting<number | 'adult' | undefined> = {
  ...yearsSetting,
  type: 'age',
  expects: `adult, or ${yearsSetting.expects} (only a book takes a range)`,
  accept: (value) => (value === 'adult' ? value : yearsSetting.accept(value)),
};

/**
 * Returns the defaults for `age`, or undefined if neither `age` nor `theme` is set. A range has those of its youngest
 * age. `puzzleAge`, the age of one puzzle in a range, overrides `age`.
 */
export function getAgeProfile(
  { age, theme }: { age?: number | 'adult' | AgeRange; theme?: unknown },
  puzzleAge?: number,
): AgeProfile | undefined {
  if (!age && !theme) return undefined;
  const years = puzzleAge ?? (age === 'adult' ? ADULT_AGE : Number.parseInt(`${age ?? DEFAULT_THEME_AGE}`, 10));
  const [, firstPitch, lastPitch, minDoorWidth, wallThickness] = DIMENSIONS_BY_AGE.findLast(
    ([minAge]) => minAge <= years,
  ) as number[];
  const isChild = years <= MAX_CHILD_AGE;
  const mazeKinds = isChild ? (years < 8 ? YOUNG_CHILD_KINDS : OLDER_CHILD_KINDS) : ALL_KINDS;
  return {
    isChild,
    pitchRange: [firstPitch, theme ? Math.max(lastPitch, MIN_THEME_PITCH) : lastPitch],
    minDoorWidth,
    wallThickness,
    style: isChild ? 'rounded' : 'walls',
    mazeKinds,
  };
}

/** Returns the pitches of the first and the last puzzle in `mazeArea`, in points. */
export function getPitchRange({ isChild, pitchRange }: AgeProfile, mazeArea: Box): number[] {
  const scale = isChild ? Math.max(1, Math.sqrt(mazeArea.width * mazeArea.height) / CHILD_REFERENCE_SIDE) : 1;
  return pitchRange.map((pitch) => scale * pitch);
}

/** Returns the smallest pitch that suits `profile` on any paper, in points. */
export function getMinAgePitch({ isChild, pitchRange }: AgeProfile): number {
  return isChild ? 0.9 * pitchRange[1] : 0;
}
