// Selects between the two polarities of an image: dark walls on a light floor, or light walls on a dark floor.

import { verify } from '../../analysis/verify.js';
import { throwAmbiguousWalls } from '../assumptions.js';
import { getLatticeCellCenter } from '../coordinates.js';
import { getSquareIndex, WALL } from '../floor-map.js';
import type { ParsedMaze } from '../parsed-maze.js';
import { DECISIVE_POLARITY_SCORE, MIN_CELL_COUNT } from '../thresholds.js';
import { enclosesBox } from './bounding-boxes.js';
import { hasBorder } from './detect-maze.js';
import type { DetectedGeometry } from './detection-types.js';

/** The maze that was detected with one polarity. */
export interface PolarityDetection extends DetectedGeometry {
  readonly hasLightWalls: boolean;
  readonly parsedMaze: ParsedMaze;
}

const hasFewCells = ({ parsedMaze }: PolarityDetection): boolean => parsedMaze.maze.cells.length < MIN_CELL_COUNT;

/**
 * Returns whether a detection may be a masked maze with wall and floor swapped. Such an inverted maze has no finish,
 * and has solid areas where the outside of the mask was.
 */
function mayBeInvertedMaze({ maze, lattice, hasCells, context, parsedMaze }: PolarityDetection): boolean {
  const { map } = context.segmentation;
  const isSolidCell = (maskValue: number, cell: number): boolean =>
    !maskValue && !!lattice && map.floor[getSquareIndex(map, getLatticeCellCenter(lattice, cell))] === WALL;
  return parsedMaze.squares.goals.length === 0 && (!hasCells || Boolean(maze?.mask?.some(isSolidCell)));
}

/**
 * Returns whether `detection` is a plausible maze regardless of the votes: it has a border with at most two gaps and
 * one connected floor region, and does not appear to be inverted.
 */
function isWellFormed(detection: PolarityDetection): boolean {
  const { gaps = [], maze } = detection;
  return (
    hasBorder(detection) && gaps.length <= 2 && (!maze || verify(maze).regions === 1) && !mayBeInvertedMaze(detection)
  );
}

/**
 * Returns whether the border of `outer` is only the margin around `inner`. A dark-walled `outer` is not a margin around
 * a very small `inner`, because the walls of a small maze can enclose a smaller one.
 */
function isMarginAround(outer: PolarityDetection, inner: PolarityDetection): boolean {
  return (
    outer.gaps?.length === 0 &&
    enclosesBox(outer.context.candidate.box, inner.context.candidate.box) &&
    (outer.hasLightWalls || !hasFewCells(inner))
  );
}

/**
 * Returns the detection for the more plausible polarity, or undefined if neither gives a plausible maze.
 *
 * @param polarityScore - The sum of the polarity votes, which is positive for dark walls. At 0, dark walls are tried
 *   first.
 * @param detectWithPolarity - Detects and verifies the maze with one polarity.
 * @throws MazeError `two-readings` if neither the votes nor the detections determine the polarity.
 */
export function selectPolarity(
  polarityScore: number,
  detectWithPolarity: (hasLightWalls: boolean) => PolarityDetection | undefined,
): PolarityDetection | undefined {
  const firstDetection = detectWithPolarity(polarityScore < 0);
  const isDecisive = Math.abs(polarityScore) >= DECISIVE_POLARITY_SCORE;
  // With wall and floor swapped, a maze with two gaps is disconnected, so the other polarity need not be tried.
  const hasTwoGaps = firstDetection?.gaps?.length === 2 && !hasFewCells(firstDetection) && isWellFormed(firstDetection);
  if (
    firstDetection &&
    (isDecisive || firstDetection.wraps || hasTwoGaps || (polarityScore !== 0 && hasBorder(firstDetection)))
  )
    return firstDetection;
  const secondDetection = detectWithPolarity(polarityScore >= 0);
  // To override the votes, the second detection needs a lattice. To override a decisive score, it also needs a finish.
  const isSecondPlausible =
    secondDetection &&
    isWellFormed(secondDetection) &&
    (polarityScore === 0 || secondDetection.lattice) &&
    (!isDecisive || secondDetection.parsedMaze.squares.goals.length > 0);
  if (!isSecondPlausible)
    return firstDetection?.gaps?.length === 0 && firstDetection.hasCells && mayBeInvertedMaze(firstDetection)
      ? throwAmbiguousPolarity()
      : firstDetection;
  if (
    firstDetection &&
    hasBorder(firstDetection) &&
    (hasFewCells(secondDetection) || isMarginAround(secondDetection, firstDetection)) &&
    !isMarginAround(firstDetection, secondDetection)
  )
    return firstDetection;
  return !firstDetection || !isWellFormed(firstDetection) || isMarginAround(firstDetection, secondDetection)
    ? secondDetection
    : throwAmbiguousPolarity();
}

function throwAmbiguousPolarity(): never {
  return throwAmbiguousWalls('dark', 'light', (formatName) => `set ${formatName('walls')} to dark or light`);
}
