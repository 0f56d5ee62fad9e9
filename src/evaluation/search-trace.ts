// Formats a solver's search as space-separated tokens. A best-first search has the tokens of Searchformer's maze traces.

import { search } from '../analysis/search.js';
import { SettingError } from '../core/errors.js';
import type { Maze } from '../core/maze.js';
import { gridOf } from '../maze/accessors.js';
import type { SolverName } from '../solvers/registry.js';

/** Eight events per cell of the largest question. Only a search that restarts for several keys reaches it. */
const MAX_EVENT_COUNT = 2 ** 21;

/**
 * Returns the events of `solver`, then `plan X Y` for each cell of its route. An event with a cost is `create` or `close`,
 * followed by `X Y cCOST cESTIMATE`. Any other is its name in `searchEvents` and the cell at which it ends.
 */
export function formatSearchTrace(maze: Maze, start: number, finish: number, solver: SolverName): string {
  const grid = gridOf(maze);
  const formatPosition = (cell: number): string => grid.position(cell).join(' ');
  const events: string[] = [];
  const { route } = search(maze, start, finish, solver, (event, cell, side, cost, estimate) => {
    if (events.length >= MAX_EVENT_COUNT)
      throw new SettingError('too-long', 'trace', `exceeds ${MAX_EVENT_COUNT} events: use fewer keys or cells`);
    const position = formatPosition(event === 'enter' || event === 'back' ? grid.neighbour(cell, side) : cell);
    if (cost === undefined) {
      events.push(`${event} ${position}`);
      return;
    }
    const node = `${position} c${cost} c${estimate}`;
    // `begin` is both, because the start enters the frontier and leaves it at once.
    if (event !== 'enter') events.push(`create ${node}`);
    if (event !== 'frontier') events.push(`close ${node}`);
  });
  return events.concat(route.map((cell) => `plan ${formatPosition(cell)}`)).join(' ');
}
