import { distances } from '../analysis/distances.js';
import { findLockedStep } from '../analysis/locks.js';
import { solve } from '../analysis/solve.js';
import { MazeError, throwInvalidArgument } from '../core/errors.js';
import type { Grid } from '../core/grid.js';
import { across, backSide, getLowestSide, type Links } from '../core/links.js';
import type { Maze } from '../core/maze.js';
import type { Position } from '../core/topology.js';
import { createMazeLinks, type Endpoint, gridOf } from '../maze/accessors.js';
import { resolveCell } from '../maze/adjacency.js';
import { createMoveNamer } from './moves.js';
import { INFEASIBLE, parseAnswer } from './parse-answer.js';

/** Parsing takes up to 30 bytes per character. A route through every cell of the largest question needs far fewer. */
const MAX_ANSWER_LENGTH = 2 ** 24;

/** The first move of an answer that the maze does not allow. */
export interface IllegalMove {
  /** The zero-based index of the move in the answer. */
  readonly index: number;
  /** The name of the move, as `getMoves` spells it. */
  readonly move: string;
  /** The position of the cell from which the move starts. */
  readonly position: Position;
  /** `wall` if no passage leads that way, or `locked` if the passage has a door whose key was not collected. */
  readonly reason: 'wall' | 'locked';
}

/** The result of `scoreMoves`. It has no undefined fields, so JSON stores all of it. */
export interface MoveScore {
  /**
   * `optimal` is a shortest route, or the correct claim that none exists. `suboptimal` is a longer route. `incomplete`
   * has only legal moves but ends elsewhere. `illegal` has an illegal move. `false-infeasible` claims that no route
   * exists although one does. `unparsed` is text that is neither moves nor that claim.
   */
  readonly outcome: 'optimal' | 'suboptimal' | 'incomplete' | 'illegal' | 'false-infeasible' | 'unparsed';
  /** Whether the outcome is `optimal`, `suboptimal` or `incomplete`. */
  readonly valid: boolean;
  /** Whether the outcome is `optimal` or `suboptimal`. */
  readonly solved: boolean;
  /** Whether the outcome is `optimal`. */
  readonly optimal: boolean;
  /** The number of moves in the answer, or null if it is not a list of moves. */
  readonly steps: number | null;
  /** The number of moves of a shortest route, or null if no route exists. */
  readonly shortestSteps: number | null;
  /** The first illegal move, or null if there is none. */
  readonly illegalMove: IllegalMove | null;
  /** The fraction of `shortestSteps` that no longer remains where the legal moves end, from 0 to 1. It is 1 if `solved`. */
  readonly progress: number;
  /** 1 for `optimal`, 0.5 for `suboptimal` and otherwise 0, as in reasoning-gym's `shortest_path` task. */
  readonly reward: number;
}

/** Returns the cells that `moves` visit from `start`, up to the first wall. Locked doors count as open. */
function walkUntilWall({ cells }: Maze, grid: Grid, links: Links, start: number, moves: readonly string[]): number[] {
  const getMoveName = createMoveNamer(grid);
  const walk = [start];
  let cell = start;
  for (const move of moves) {
    let sides = links.exits[cell] & cells[cell];
    while (sides !== 0 && getMoveName(cell, getLowestSide(sides)) !== move) sides &= sides - 1;
    if (sides === 0) break;
    const side = getLowestSide(sides);
    const next = across(links, cell, side);
    // As in the solvers, a passage must be open in both of its cells.
    if (((cells[next] >> backSide(links, cell, side)) & 1) === 0) break;
    walk.push(next);
    cell = next;
  }
  return walk;
}

/**
 * Returns a function that counts the fewest steps to `finish` from the last cell of a walk, with the keys on that walk.
 * It returns -1 if there is no route.
 */
function createRemainingStepCounter(maze: Maze, finish: number): (walk: readonly number[]) => number {
  const { locks } = maze;
  if (locks?.length)
    return (walk) =>
      solve({ ...maze, locks: locks.filter(({ key }) => !walk.includes(key)) }, walk.at(-1), finish).length - 1;
  const cellDistances = distances(maze, finish);
  return (walk) => cellDistances[walk[walk.length - 1]];
}

function createScore(
  outcome: MoveScore['outcome'],
  shortestSteps: number | null,
  { steps = null, illegalMove = null, progress = 0 }: Partial<MoveScore> = {},
): MoveScore {
  const optimal = outcome === 'optimal';
  const solved = optimal || outcome === 'suboptimal';
  return {
    outcome,
    valid: solved || outcome === 'incomplete',
    solved,
    optimal,
    steps,
    shortestSteps,
    illegalMove,
    progress: solved ? 1 : progress,
    reward: optimal ? 1 : solved ? 0.5 : 0,
  };
}

/**
 * Replays an answer in a maze. It is solved if every move is legal and the last one ends at the finish. Any shortest
 * route is optimal, and a door is locked until the answer has visited its key.
 *
 * @param maze - The maze of the question.
 * @param answer - A model's text, or an array of moves. The text may be `infeasible`, or moves as words, letters or
 *   arrows in any case. If it has `<answer>` elements, only the last one counts.
 * @param start - A cell index or `[x, y]`. Defaults to `maze.start`.
 * @param finish - A cell index or `[x, y]`. Defaults to `maze.finish`.
 * @returns The score. Text that cannot be parsed has the outcome `unparsed`, and does not throw.
 * @throws MazeError `bad-argument` if `answer` has another type or over 2^24 characters; SettingError if an endpoint is
 *   not a cell of the maze.
 */
export function scoreMoves(
  maze: Maze,
  answer: string | readonly string[],
  start?: Endpoint,
  finish?: Endpoint,
): MoveScore {
  const grid = gridOf(maze);
  if (!isAnswer(answer)) throwInvalidArgument('answer', 'a string or an array of strings', answer);
  const answerText = getAnswerText(answer);
  const startCell = resolveCell(maze, grid, 'start', (start ?? maze.start) as Endpoint);
  const finishCell = resolveCell(maze, grid, 'finish', (finish ?? maze.finish) as Endpoint);
  const links = createMazeLinks(maze);
  const countRemainingSteps = createRemainingStepCounter(maze, finishCell);
  const distance = countRemainingSteps([startCell]);
  const shortestSteps = distance < 0 ? null : distance;

  const moves = parseAnswer(answerText, maze.grid.type);
  if (moves === INFEASIBLE) return createScore(shortestSteps === null ? 'optimal' : 'false-infeasible', shortestSteps);
  // An empty answer is a list of moves only if the start is the finish.
  if (!moves || (moves.length === 0 && distance !== 0)) return createScore('unparsed', shortestSteps);

  const walk = walkUntilWall(maze, grid, links, startCell, moves);
  const lockedStep = maze.locks && findLockedStep(maze.locks, walk);
  if (lockedStep) walk.length = lockedStep.index;
  const steps = moves.length;
  const index = walk.length - 1;
  if (index === steps && walk[index] === finishCell)
    return createScore(steps === distance ? 'optimal' : 'suboptimal', shortestSteps, { steps });
  const progress = distance > 0 ? Math.max(0, 1 - countRemainingSteps(walk) / distance) : 0;
  if (index === steps) return createScore('incomplete', shortestSteps, { steps, progress });
  const reason = lockedStep ? 'locked' : 'wall';
  const illegalMove = { index, move: moves[index], position: grid.position(walk[index]), reason } as const;
  return createScore('illegal', shortestSteps, { steps, progress, illegalMove });
}

export function isAnswer(value: unknown): value is string | readonly string[] {
  return typeof value === 'string' || (Array.isArray(value) && value.every((move) => typeof move === 'string'));
}

/** Returns `answer` as one string, and throws if that exceeds `MAX_ANSWER_LENGTH`. */
export function getAnswerText(answer: string | readonly string[]): string {
  const text = typeof answer === 'string' ? answer : answer.join(' ');
  if (text.length <= MAX_ANSWER_LENGTH) return text;
  const message = `answer must have at most ${MAX_ANSWER_LENGTH} characters, got ${text.length}`;
  throw new MazeError('bad-argument', message, { limit: MAX_ANSWER_LENGTH });
}
