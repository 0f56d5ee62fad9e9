import type { Links } from '../core/links.js';
import type { Topology } from '../core/topology.js';

/**
 * The names of the events that a search emits. The visited cells are those of `begin` and `fill` events, and the
 * destinations of `enter` events.
 *
 * - `begin`: the search starts at `cell`.
 * - `enter`: the search moves from `cell` through `side` to the neighbour.
 * - `back`: the search backtracks from `cell` through `side`.
 * - `frontier`: `cell` is added to the frontier.
 * - `take`: `cell` is dequeued, and its neighbours are visited next.
 * - `fill`: the dead end `cell` is filled.
 */
export const searchEvents = ['begin', 'enter', 'back', 'frontier', 'take', 'fill'] as const;

/** The name of a search event. See `searchEvents`. */
export type SearchEvent = (typeof searchEvents)[number];

/**
 * A callback that is invoked synchronously for each search event.
 *
 * @param event - The event's name. See `searchEvents`.
 * @param cell - The index of the cell.
 * @param side - The index of the side, or 0 for an event that has none.
 * @param cost - From `astar` and `greedy` only: the steps from the start to the cell that is entered or added.
 * @param estimate - From the same solvers: the steps from that cell to the finish if there were no walls.
 */
export type SearchRecorder = (event: SearchEvent, cell: number, side: number, cost?: number, estimate?: number) => void;

export interface SolverInput {
  readonly grid: Topology;
  /** The grid's links, with `exits` set to the maze's open sides. The solver may mutate `exits`. */
  readonly links: Links;
  readonly mask: Uint8Array | undefined;
  readonly start: number;
  readonly finish: number;
  readonly recorder: SearchRecorder | undefined;
}

export interface SolverResult {
  /** The cells from the start to the finish, without repeats. Empty if no route was found. */
  readonly route: number[];
  /** The number of distinct cells that the solver visited. */
  readonly visited: number;
  /** True if the wall follower stopped because it was about to repeat its first move. A route may still exist. */
  readonly hasCircled?: boolean;
}

/** The description of a built-in solver, as listed in `solvers`. */
export interface Solver {
  /** A one-line description, in English. */
  readonly summary: string;
  /** Whether the solver always returns a shortest route, even in a maze with loops. */
  readonly findsShortest: boolean;
  /** Whether the solver always finds a route if one exists. */
  readonly alwaysFinds: boolean;
}

export type SolverFunction = (input: SolverInput) => SolverResult;
