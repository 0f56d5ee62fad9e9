// Generates several candidates from one seed, and selects one by its solution.

import { endpointSettings, type MarkOptions, markMaze } from '../analysis/marks.js';
import { computeRouteStatistics } from '../analysis/route-statistics.js';
import type { GenerationRequest, GenerationResult, MazeBuilder, Transform } from '../core/algorithm.js';
import { RelatedSettingError, SettingError } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import type { Maze } from '../core/maze.js';
import { type OptionValues, validateOptionValues } from '../core/schema/setting.js';
import { MAX_CELLS } from '../grids/size.js';
import { type RouteOptions, validateRouteOptions } from '../transforms/route-options.js';
import { assertRequestSupported, getStageOrder, NO_TRANSFORM } from '../transforms/stages.js';
import { difficulties, difficultySettings } from './difficulty.js';

/** The approximate limit on the total cells that a search generates. At least 4 attempts are allowed regardless. */
const CELL_BUDGET = 2 ** 24;
const MAX_ATTEMPTS = 2000;
const RANKED_CANDIDATE_COUNT = 16;

/**
 * While every candidate has at least this penalty, the target candidate count is multiplied by SEARCH_EXTENSION_FACTOR.
 */
export const SEVERE_PENALTY = 10_000;
const SEARCH_EXTENSION_FACTOR = 12;
/** The weight of a PenaltyFunction's result, relative to the scorer's own penalty. */
const EXTERNAL_PENALTY_WEIGHT = 10;

/** Decides which of several candidate mazes `selectCandidate` returns. */
export interface CandidateScorer {
  /** The number of candidates to compare. */
  readonly candidateCount: number;
  /** The quantile to select: 0 for the lowest score, 1 for the highest. */
  readonly quantile: number;
  /** Returns undefined to reject a candidate. Only the candidates with the lowest penalty are ranked. */
  scoreCandidate(
    maze: Maze,
    solution: readonly number[],
    index: number,
  ): { score: number; penalty?: number } | undefined;
}

/** Returns an additional penalty for a candidate maze. Lower is better, and 0 means no penalty. */
export type PenaltyFunction = (maze: Maze, solution: readonly number[]) => number;

/** Returns the number of cells inside the grid's mask, or all cells if it has none. */
export function countMazeCells({ mask, cellCount }: Pick<Grid, 'mask' | 'cellCount'>): number {
  return mask?.reduce((sum, value) => sum + value, 0) ?? cellCount;
}

/**
 * Generates the candidate at `index`. Candidate 0 equals the maze without selection. Changing the stream names changes
 * the maze of every seed.
 */
export function buildCandidate(request: GenerationRequest, buildInput: MazeBuilder, index: number): GenerationResult {
  return buildInput({ ...request, stream: index === 0 ? '' : `candidate ${index}` });
}

/** Throws a SettingError if `minLength` exceeds `maxLength` or the longest possible solution in `cellCount` cells. */
function assertPossibleLength(minLength: number, maxLength: number, cellCount: number): void {
  const limit = Math.min(maxLength, cellCount - 1);
  if (minLength <= limit) return;
  throw new RelatedSettingError(
    'impossible-length',
    'minLength',
    (formatName) =>
      limit === maxLength
        ? `(${minLength}) must not exceed ${formatName('maxLength')} (${limit})`
        : `(${minLength}) must not exceed ${limit}, the maximum solution length for ${cellCount} cells`,
    { value: minLength, most: limit },
  );
}

/**
 * Returns the candidate that the scorer selects among those whose solution length is in range. `request.recorder`
 * receives only that candidate's events.
 *
 * @param endpointOptions - The endpoints of the solution that is scored.
 * @param stopsAtZeroPenalty - Whether to end the search at the first candidate that has no penalty.
 */
export function selectCandidate(
  request: GenerationRequest,
  buildInput: MazeBuilder,
  scorer: CandidateScorer,
  endpointOptions: MarkOptions,
  { minLength = 0, maxLength = MAX_CELLS }: { readonly minLength?: number; readonly maxLength?: number },
  getPenalty?: PenaltyFunction,
  stopsAtZeroPenalty = false,
): GenerationResult {
  const cellCount = countMazeCells(request.grid);
  assertPossibleLength(minLength, maxLength, cellCount);
  const attemptCount = Math.max(difficulties.length, Math.min(MAX_ATTEMPTS, Math.floor(CELL_BUDGET / cellCount)));
  // Regenerate the selected candidate instead of storing all of them if there is a recorder, or the mazes are large.
  const keepsResults = !request.recorder && scorer.candidateCount * cellCount <= CELL_BUDGET;
  const candidates: { index: number; result?: GenerationResult; score: number; penalty: number }[] = [];
  const getTargetCount = (): number =>
    scorer.candidateCount *
    (candidates.every(({ penalty }) => penalty >= SEVERE_PENALTY) ? SEARCH_EXTENSION_FACTOR : 1);
  const getLengthError = (length: number): number => Math.max(0, minLength - length, length - maxLength);
  let closestLength = Number.POSITIVE_INFINITY;
  for (let index = 0; index < attemptCount && candidates.length < getTargetCount(); index++) {
    const result = buildCandidate({ ...request, recorder: undefined }, buildInput, index);
    const { solution } = markMaze(result.maze, { ...endpointOptions, solution: true });
    const length = solution.length - 1;
    if (getLengthError(length) < getLengthError(closestLength)) closestLength = length;
    const assessment = getLengthError(length) === 0 && scorer.scoreCandidate(result.maze, solution, index);
    if (!assessment) continue;
    const penalty = (assessment.penalty ?? 0) + EXTERNAL_PENALTY_WEIGHT * (getPenalty?.(result.maze, solution) ?? 0);
    candidates.push({ index, score: assessment.score, penalty, result: keepsResults ? result : undefined });
    if (penalty === 0 && stopsAtZeroPenalty) break;
  }
  if (candidates.length === 0) {
    const [name, value] = closestLength > maxLength ? ['maxLength', maxLength] : ['minLength', minLength];
    const reason = `(${value}) was not met in ${attemptCount} attempts: the closest solution has ${closestLength} steps`;
    throw new SettingError('length-not-reached', name, reason, { value, tries: attemptCount, best: closestLength });
  }
  const minPenalty = Math.min(...candidates.map(({ penalty }) => penalty));
  const ranking = candidates.filter(({ penalty }) => penalty === minPenalty).sort((a, b) => a.score - b.score);
  const { index, result } = ranking[Math.round(scorer.quantile * (ranking.length - 1))];
  return result ?? buildCandidate(request, buildInput, index);
}

/** Options of `selectByRoute`: the difficulty, the range of solution lengths, and the endpoints. */
export interface SelectionOptions extends Partial<OptionValues<typeof difficultySettings>>, RouteOptions {}

/** Like `selectByRoute`, but also applies `getPenalty` to each candidate. Mazes with labels use this. */
export function createSelectionStage(options: SelectionOptions, getPenalty?: PenaltyFunction): Transform {
  const { values, settings } = validateRouteOptions(difficultySettings, options);
  const { difficulty, minLength, maxLength } = values;
  if (!(difficulty || minLength || maxLength)) return NO_TRANSFORM;
  const scorer: CandidateScorer = {
    candidateCount: difficulty ? RANKED_CANDIDATE_COUNT : 1,
    quantile: difficulties.indexOf(difficulty ?? 'easy') / (difficulties.length - 1),
    scoreCandidate: (maze, solution) => ({ score: computeRouteStatistics(maze, solution).difficulty }),
  };
  return {
    order: getStageOrder('selection'),
    settings,
    prepare(request) {
      assertRequestSupported(request);
      return request;
    },
    run(request, buildInput) {
      const endpointOptions = validateOptionValues(endpointSettings, request.settings ?? {});
      return selectCandidate(request, buildInput, scorer, endpointOptions, values, getPenalty);
    },
  };
}

/**
 * Creates a transform that generates several mazes and selects one by the difficulty or length of its solution.
 *
 * @param options - `difficulty`, `minLength`, `maxLength` and the endpoints. Without any of the first three, the
 *   transform has no effect.
 * @returns A transform for `createMaze`.
 * @throws SettingError if an option is invalid. `createMaze` throws one if no candidate has a solution length in range.
 */
export function selectByRoute(options: SelectionOptions): Transform {
  return createSelectionStage(options);
}
