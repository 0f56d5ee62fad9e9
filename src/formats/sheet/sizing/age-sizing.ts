// Applies the book's sizing rule to a single sheet. Lengths are in points unless stated otherwise.

import { SettingError } from '../../../core/errors.js';
import { assertKnownOptions, type OptionInputs, validateOptionValues } from '../../../core/schema/setting.js';
import type { Point } from '../../../core/topology.js';
import { type Box, insetBox } from '../../../grids/box.js';
import { createGrid } from '../../../grids/size.js';
import { type Difficulty, difficulties, difficultySettings } from '../../../puzzle/difficulty.js';
import {
  type AgeProfile,
  ageSetting,
  getAgeProfile,
  getMinAgePitch,
  getPitchRange,
  SINGLE_PUZZLE_PROGRESS,
} from '../../../render/age-profiles.js';
import { getPassageForPitch } from '../../../render/layout.js';
import type { StyleName } from '../../../render/options.js';
import { getPaperSize, POINTS_PER_MM, paperSetting } from '../../../render/paper-size.js';
import { getStyleGeometry } from '../../../render/styles/proportions.js';
import { pictureSettings } from '../../full-writer-input.js';
import { DEFAULT_MARGIN, getArrowMargin, getWallThicknessForAge, toPrintPoints } from '../print-sizes.js';
import { getGrowthExponent, MIN_CELLS_BY_LEVEL, selectLevel } from './levels.js';
import { computeSpanInArea } from './maze-kind.js';
import { MIN_CELL_COUNT } from './size-candidates.js';

/** The height that is reserved for a title and a name line, whether or not they are set, so that they change no maze. */
export const HEADER_HEIGHT = 60;
/** The minimum width and height of the maze area. */
const MIN_AREA_SIDE = 72;

/** The options that determine the sizing. */
const ageSizingSettings: {
  /** The reader's age: an integer from 3 to 120, or `adult`. Required. */
  readonly age: typeof ageSetting;
  /**
   * The paper size, as for the `pdf` format.
   *
   * @defaultValue `a4`
   */
  readonly paper: typeof paperSetting;
  /**
   * The page margin, as for the `pdf` format.
   *
   * @defaultValue `0.5in`
   */
  readonly margin: typeof pictureSettings.margin;
  /**
   * A level other than the age's default selects that level's part of the age's range of sizes.
   *
   * @defaultValue A size at 40% of the range.
   */
  readonly difficulty: typeof difficultySettings.difficulty;
} = { age: ageSetting, paper: paperSetting, margin: pictureSettings.margin, difficulty: difficultySettings.difficulty };

/** The options of `getAgeSizing`. */
export type AgeSizingOptions = OptionInputs<typeof ageSizingSettings>;

/** The dimensions of a maze that suits an age and fills one sheet. Lengths are in millimetres, on the square grid. */
export interface AgeSizing {
  /** The number of cells, for any grid or shape. */
  readonly cellCount: number;
  /** The distance between the centers of adjacent cells. */
  readonly pitch: number;
  /** The smallest pitch that suits the age, for a shape that needs more cells. It is 0 from age 13. */
  readonly minPitch: number;
  /** The clear width of a passage. */
  readonly passage: number;
  /** The wall thickness. */
  readonly wall: number;
  /** The width and height that are available to the maze. */
  readonly area: readonly [width: number, height: number];
  /** The `difficulty` option, or the level that a book has at this size. */
  readonly difficulty: Difficulty;
  /** The drawing style. */
  readonly style: StyleName;
}

/** Returns the part of a portrait sheet that is available to the maze below a header of `headerHeight`. */
export function getSheetMazeArea(options: AgeSizingOptions, headerHeight = HEADER_HEIGHT): Box {
  const { paper, margin } = validateOptionValues(ageSizingSettings, options);
  const [width, height] = getPaperSize(paper) as Point;
  const frame = insetBox({ x: 0, y: 0, width, height }, toPrintPoints(margin) ?? DEFAULT_MARGIN);
  const area = insetBox(frame, 0, headerHeight + getArrowMargin(frame), getArrowMargin(frame));
  if (Math.min(area.width, area.height) >= MIN_AREA_SIDE) return area;
  const [name, value] = margin ? ['margin', margin] : ['paper', paper];
  throw new SettingError('no-room', name, `${value} leaves too little space for a maze on ${paper} paper`, { value });
}

/**
 * Returns the passage width and the cell count that suit an age on one sheet. They are those of a book with one puzzle.
 *
 * @param options - `age`, and optionally `paper`, `margin` and `difficulty`.
 * @returns The cell count, the lengths in millimetres, the level and the style.
 * @throws SettingError if `age` is missing, an option is invalid or unknown, or the margin leaves no space for a maze.
 */
export function getAgeSizing(options: AgeSizingOptions): AgeSizing {
  assertKnownOptions(ageSizingSettings, options);
  const { age, difficulty } = validateOptionValues(ageSizingSettings, options);
  if (!age) throw new SettingError('bad-value', 'age', `is required: ${ageSetting.expects}`);
  const profile = getAgeProfile({ age }) as AgeProfile;
  const area = getSheetMazeArea(options);
  const [firstCellCount, lastCellCount] = getPitchRange(profile, area).map((pitch) => {
    const [spanX, spanY] = computeSpanInArea(area, pitch, getMinAgePitch(profile));
    return Math.max(MIN_CELL_COUNT, Math.round(spanX) * Math.round(spanY));
  });
  const getCellCount = (exponent: number): number =>
    Math.round(firstCellCount * (lastCellCount / firstCellCount) ** exponent);
  const defaultCellCount = getCellCount(SINGLE_PUZZLE_PROGRESS);
  const defaultLevel = selectLevel(SINGLE_PUZZLE_PROGRESS, defaultCellCount, lastCellCount);
  const level = difficulty ?? defaultLevel;
  // Naming the default level changes nothing, and a harder level never has fewer cells.
  const isHarder = difficulties.indexOf(level) > difficulties.indexOf(defaultLevel);
  const cellCount =
    level === defaultLevel
      ? defaultCellCount
      : Math.max(
          getCellCount(getGrowthExponent(SINGLE_PUZZLE_PROGRESS, level)),
          Math.min(lastCellCount, MIN_CELLS_BY_LEVEL[level]),
          isHarder ? defaultCellCount : 0,
        );
  const pitch = Math.sqrt((area.width * area.height) / cellCount);
  const geometry = getStyleGeometry(createGrid({ type: 'square', width: 2, height: 2 }), profile.style);
  const wall = getWallThicknessForAge(profile, pitch, geometry);
  return {
    cellCount,
    pitch: pitch / POINTS_PER_MM,
    minPitch: getMinAgePitch(profile) / POINTS_PER_MM,
    passage: getPassageForPitch(geometry, pitch, wall) / POINTS_PER_MM,
    wall: wall / POINTS_PER_MM,
    area: [area.width / POINTS_PER_MM, area.height / POINTS_PER_MM],
    difficulty: level,
    style: profile.style,
  };
}
