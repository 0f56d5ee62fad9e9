// The `qa` dataset format: one question per line, as JSON.

import type { Endpoints } from '../../analysis/endpoints.js';
import type { Marks } from '../../analysis/marks.js';
import { computeRouteStatistics, type RouteStatistics } from '../../analysis/route-statistics.js';
import type { Maze } from '../../core/maze.js';
import type { ByteSink } from '../../core/utils/bytes.js';
import { getMoves } from '../../evaluation/moves.js';
import { INFEASIBLE } from '../../evaluation/parse-answer.js';
import { formatSearchTrace } from '../../evaluation/search-trace.js';
import { appendJson } from '../../formats/json/write.js';
import { formatPrompt } from './prompt.js';
import type { QuestionOptions } from './settings.js';

const NO_ROUTE_STATISTICS: Readonly<Record<keyof RouteStatistics, null>> = {
  steps: null,
  turns: null,
  decisions: null,
  stepsAway: null,
  difficulty: null,
};

/** Returns the fields of a question, except `maze`. `marks` has both endpoints, and a solution unless none exists. */
export function createQuestionFields(maze: Maze, marks: Marks, options: QuestionOptions): object {
  const { start, finish, solution } = marks as Marks & Endpoints;
  return {
    id: maze.seed,
    prompt: formatPrompt(maze, { start, finish }, options),
    answer: solution ? getMoves(maze, solution).join(' ') : INFEASIBLE,
    solvable: Boolean(solution),
    algorithm: maze.algorithm,
    width: maze.grid.width,
    height: maze.grid.height,
    ...(solution ? computeRouteStatistics(maze, solution) : NO_ROUTE_STATISTICS),
    trace: options.trace && formatSearchTrace(maze, start, finish, options.trace),
  };
}

/** Appends the `json` of `maze` without its solution, and without the line break that ends it. */
export function appendQuestionMaze(sink: ByteSink, maze: Maze, { start, finish }: Marks): void {
  for (const _ of appendJson(sink, maze, { start, finish }));
  sink.length--;
}

export function appendQuestionRow(sink: ByteSink, maze: Maze, marks: Marks, options: QuestionOptions): void {
  sink.writeText(`${JSON.stringify(createQuestionFields(maze, marks, options)).slice(0, -1)},"maze":`);
  appendQuestionMaze(sink, maze, marks);
  sink.writeText('}\n');
}
