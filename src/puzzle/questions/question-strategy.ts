import type { Maze } from '../../core/maze.js';
import { createRandom } from '../../core/random/stream.js';
import type { LabelStrategy } from '../labels/label-strategy.js';
import { SEVERE_PENALTY } from '../selection.js';
import { matchJunctionDensity } from './junction-density.js';
import { countForks, getJunctionPenalty, MAX_JUNCTION_DENSITY, rebuildBranches } from './junctions.js';
import { generateMathQuestions } from './math-questions.js';
import { placeQuestions } from './place-questions.js';
import type { QuestionOptions } from './question-options.js';

/** With `math`, the solution has one fork for this number of cells, if the route is long enough. */
const CELLS_PER_MATH_QUESTION = 13;

/** Returns the strategy for `questions` or `math`. */
export function createQuestionStrategy(
  values: QuestionOptions,
  canEditForks: boolean,
  seed: string,
  defaultCellCount: number,
): LabelStrategy {
  const questions = values.questions ?? generateMathQuestions(values, createRandom(seed, 'math'));
  const labelCount = values.questions?.length ?? 1;
  const getTargetCount = ({ cells }: Maze): number =>
    Math.min(questions.length, Math.max(labelCount, (cells.filter(Boolean).length / CELLS_PER_MATH_QUESTION) | 0));
  const rebuildForks = (maze: Maze, route: readonly number[]): Maze =>
    rebuildBranches(
      maze,
      route,
      Math.max(labelCount, Math.min(getTargetCount(maze), (route.length * MAX_JUNCTION_DENSITY) | 0)),
      seed,
    );
  return {
    labelCount,
    defaultCellCount,
    adaptForks: (maze, route) => matchJunctionDensity(rebuildForks(maze, route), route, seed),
    getPenalty(candidate, route) {
      const maze = canEditForks ? rebuildForks(candidate, route) : candidate;
      const forkCount = countForks(maze, route);
      // Omitting a question is worse than repeating one, and both are worse than any other defect.
      return (
        SEVERE_PENALTY * (forkCount < labelCount ? 1000 : 10 * Math.max(0, forkCount - questions.length)) +
        Math.abs(forkCount - getTargetCount(maze)) +
        getJunctionPenalty(maze, route)
      );
    },
    createLabels: (maze, route) =>
      countForks(maze, route) < labelCount
        ? undefined
        : placeQuestions(maze, route, questions, createRandom(seed, 'labels')),
  };
}
