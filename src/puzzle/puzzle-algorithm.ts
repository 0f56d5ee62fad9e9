// The `puzzle` algorithm. Its stage first fixes the endpoints, then generates several candidates and selects one.

import { decoyBiasSettings } from '../algorithms/decoy-bias.js';
import { algorithms } from '../algorithms/registry.js';
import { findDeepBranches } from '../analysis/deep-branches.js';
import type { Endpoints } from '../analysis/endpoints.js';
import { estimateGreedyEffort } from '../analysis/greedy-effort.js';
import { completeEndpoints, endpointSettings, getEndpointRule, markMaze } from '../analysis/marks.js';
import { planEndpoints, planVariedEndpoints, sampleEndpointsForLength } from '../analysis/planned-endpoints.js';
import { createRouteDefectCounter } from '../analysis/route-defects.js';
import { computeRouteStatistics } from '../analysis/route-statistics.js';
import type { Algorithm, GenerationRequest, GenerationResult, MazeBuilder } from '../core/algorithm.js';
import { createUncarvedMaze, sortSettings } from '../core/create-maze.js';
import type { Grid } from '../core/grid.js';
import type { Maze } from '../core/maze.js';
import { type OptionValues, validateOptionValues } from '../core/schema/setting.js';
import { createBoundedGrid, MAX_CELLS_WITH_FEATURES } from '../grids/size.js';
import { maskSettings } from '../masks/mask-options.js';
import { type RouteOptions, validateRouteOptions } from '../transforms/route-options.js';
import { assertRequestSupported, getStageOrder } from '../transforms/stages.js';
import { carvePuzzle, type PuzzleParameters } from './carve/carve-puzzle.js';
import { type Difficulty, difficultySettings } from './difficulty.js';
import { createRevealMask, createRevealScorer, findRevealEndpoints, revealSettings } from './reveal.js';
import {
  buildCandidate,
  type CandidateScorer,
  countMazeCells,
  type PenaltyFunction,
  selectCandidate,
} from './selection.js';

export const DEFAULT_DIFFICULTY: Difficulty = 'hard';

/** Small mazes vary most between seeds, so candidates are compared until their cell counts total this number. */
const COMPARED_CELL_COUNT = 10_000;
const MAX_COMPARED_COUNT = 48;

/** The quantile of solver effort, among the compared candidates, that each difficulty selects. */
const QUANTILE_BY_DIFFICULTY = { easy: 0.3, medium: 0.6, hard: 0.8, expert: 1 };

const getPuzzleSettings = (): typeof difficultySettings &
  typeof decoyBiasSettings &
  typeof revealSettings &
  Pick<typeof maskSettings, 'invert'> => ({
  ...difficultySettings,
  ...decoyBiasSettings,
  ...revealSettings,
  invert: maskSettings.invert,
});

/** The validated options of the `puzzle` algorithm, with defaults applied. */
export type PuzzleValues = OptionValues<ReturnType<typeof getPuzzleSettings>>;

/** Options of `createPuzzle`: the difficulty, the solution length, an image to reveal, and the endpoints. */
export interface PuzzleOptions extends Partial<PuzzleValues>, RouteOptions {}

/**
 * Creates a scorer that ranks candidates by a greedy solver's wasted effort. It penalizes a candidate that causes no
 * wasted effort, or whose route is too simple.
 */
function createEffortScorer(grid: Grid, uncarvedMaze: Maze, difficulty: Difficulty): CandidateScorer {
  const cellCount = countMazeCells(grid);
  const candidateCount = Math.max(1, Math.min(MAX_COMPARED_COUNT, Math.floor(COMPARED_CELL_COUNT / cellCount)));
  if (candidateCount === 1) return { candidateCount, quantile: 0, scoreCandidate: () => ({ score: 0 }) };
  const countDefects = createRouteDefectCounter(uncarvedMaze, cellCount);
  return {
    candidateCount,
    quantile: QUANTILE_BY_DIFFICULTY[difficulty],
    scoreCandidate(maze, solution) {
      const metrics = computeRouteStatistics(maze, solution);
      const { wasted, traps } = estimateGreedyEffort(solution, findDeepBranches(maze, solution), (cell, other) =>
        grid.getSeparation(cell, other),
      );
      const score = wasted + (metrics.stepsAway / 2 + 4 * traps) / cellCount;
      return { score, penalty: countDefects(solution, metrics) + Number(wasted === 0) };
    },
  };
}

/** Chooses the endpoints, generates candidates with `carvePuzzle`, and returns the selected one. */
function generatePuzzle(
  values: PuzzleValues,
  request: GenerationRequest,
  buildInput: MazeBuilder,
  getPenalty?: PenaltyFunction,
): GenerationResult {
  const { grid } = request;
  const { reveal, decoyBias, minLength, maxLength, difficulty = DEFAULT_DIFFICULTY } = values;
  const endpointOptions = validateOptionValues(endpointSettings, request.settings ?? {});
  const endpointRule = getEndpointRule(endpointOptions);
  const revealMask = reveal && createRevealMask(grid, reveal, values.invert);
  const uncarvedMaze = createUncarvedMaze(request);
  const isBalanced = decoyBias === 'none';
  const suggestEndpoints = (maze: Maze): Endpoints => {
    if (endpointRule) return planEndpoints(maze, endpointRule);
    if (revealMask) return findRevealEndpoints(grid, revealMask);
    const variesEndpoints = isBalanced && !endpointOptions.start && !endpointOptions.finish;
    return variesEndpoints ? planVariedEndpoints(maze) : planEndpoints(maze);
  };
  const chooseEndpoints = (maze: Maze): Endpoints =>
    completeEndpoints(maze, endpointOptions, () => suggestEndpoints(maze));
  const endpointCells =
    maxLength === undefined
      ? chooseEndpoints(uncarvedMaze)
      : sampleEndpointsForLength(uncarvedMaze, minLength ?? 0, maxLength, chooseEndpoints);
  const positions = { start: grid.position(endpointCells.start), finish: grid.position(endpointCells.finish) };
  const parameters: PuzzleParameters = { ...positions, difficulty, decoyBias, minLength, maxLength, revealMask };
  const puzzleRequest: GenerationRequest = {
    ...request,
    algorithm: { ...request.algorithm, carve: (context) => carvePuzzle(context, parameters) },
    endpoints: { ...endpointOptions, ...positions },
    // With the `longest` rule, the endpoints are known only after generation, so their positions are not stored.
    settings: sortSettings({ ...request.settings, difficulty, ...(endpointRule !== 'longest' && positions) }),
  };
  const scorer = revealMask ? createRevealScorer(revealMask) : createEffortScorer(grid, uncarvedMaze, difficulty);
  // Score the candidate without edits such as braiding, while it is still a perfect maze.
  const scoreUneditedCandidate: CandidateScorer['scoreCandidate'] = (_maze, _solution, index) => {
    const { maze } = buildCandidate({ ...puzzleRequest, skipsEdits: true, recorder: undefined }, buildInput, index);
    return scorer.scoreCandidate(maze, markMaze(maze, { solution: true }).solution, index);
  };
  const finalScorer = request.hasEdits ? { ...scorer, scoreCandidate: scoreUneditedCandidate } : scorer;
  // A balanced puzzle stops at zero penalty: ranking by a greedy solver's effort would bias the decoys toward the goal again.
  return selectCandidate(puzzleRequest, buildInput, finalScorer, endpointOptions, values, getPenalty, isBalanced);
}

/** Like `createPuzzle`, but also applies `getPenalty` to each candidate. Mazes with labels use this. */
export function createPenalizedPuzzle(options: PuzzleOptions, getPenalty?: PenaltyFunction): Algorithm {
  const { values, settings: { reveal, invert, ...settings } = {} } = validateRouteOptions(getPuzzleSettings(), options);
  return {
    name: 'puzzle',
    description: algorithms.puzzle,
    stage: {
      order: getStageOrder('selection'),
      // An image is too large to store in the maze's settings. `reveal: true` still makes writers thicken the solution.
      settings: {
        ...settings,
        ...(values.reveal && { reveal: typeof reveal === 'string' ? reveal : true, ...(values.invert && { invert }) }),
      },
      prepare(request) {
        assertRequestSupported(request);
        createBoundedGrid(
          request.grid.size,
          MAX_CELLS_WITH_FEATURES,
          'a puzzle',
          '; other algorithms allow more cells',
        );
        return request;
      },
      run: (request, buildInput) => generatePuzzle(values, request, buildInput, getPenalty),
    },
    // The stage replaces this with a function that knows the endpoints.
    carve: () => undefined,
  };
}

/**
 * Creates the `puzzle` algorithm with options.
 *
 * @param options - The difficulty (default `hard`), the range of solution lengths, an image to reveal, and the
 *   endpoints.
 * @returns An algorithm for `createMaze`.
 * @throws SettingError if an option is invalid or unknown.
 */
export function createPuzzle(options: PuzzleOptions = {}): Algorithm {
  return createPenalizedPuzzle(options);
}

/** The `puzzle` algorithm with default options. It builds a winding solution first, then adds misleading branches. */
export const puzzle: Algorithm = /* @__PURE__ */ createPuzzle();
