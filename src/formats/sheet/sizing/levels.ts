// Selects the difficulty level that a cell count supports.

import { type Difficulty, difficulties } from '../../../puzzle/difficulty.js';

/** Minimum cell count for each difficulty level. A smaller maze cannot contain the features that define the level. */
export const MIN_CELLS_BY_LEVEL: Readonly<Record<Difficulty, number>> = {
  easy: 0,
  medium: 150,
  hard: 280,
  expert: 500,
};

function getMaxLevelIndex(cellCount: number): number {
  return difficulties.findLastIndex((level) => cellCount >= MIN_CELLS_BY_LEVEL[level]);
}

/**
 * Returns the level of a puzzle at `progress` (0 to 1) through the book. Without `requestedLevel`, the levels that
 * `maxCellCount` supports get equal parts of the book. The result is capped at the level that `cellCount` supports.
 */
export function selectLevel(
  progress: number,
  cellCount: number,
  maxCellCount: number,
  requestedLevel?: Difficulty,
): Difficulty {
  const topLevelIndex = getMaxLevelIndex(maxCellCount);
  const targetLevelIndex = requestedLevel
    ? difficulties.indexOf(requestedLevel)
    : Math.min(topLevelIndex, Math.floor(progress * (topLevelIndex + 1)));
  return difficulties[Math.min(targetLevelIndex, getMaxLevelIndex(cellCount))];
}

/**
 * Returns the position of a puzzle in the range of sizes, from 0 to 1. With `level`, `progress` spans only that level's
 * part of the range.
 */
export function getGrowthExponent(progress: number, level?: Difficulty): number {
  return level ? (difficulties.indexOf(level) + progress) / difficulties.length : progress;
}
