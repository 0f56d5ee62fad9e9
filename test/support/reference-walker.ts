// Scores moves on the square grid from the fields of a maze's JSON alone. It shares no code with `src`.

/** The side bit and the step of each move. */
export const REFERENCE_MOVES = { up: [1, 0, -1], right: [2, 1, 0], down: [4, 0, 1], left: [8, -1, 0] };

const collectKeys = (maze, cell: number, keys: string) =>
  [...keys].map((flag, index) => (maze.locks[index].key === cell ? '1' : flag)).join('');

/** Returns the state after `move`, or the reason why the move is illegal. */
function applyMove(maze, { cell, keys }, move: string) {
  const [bit, dx, dy] = REFERENCE_MOVES[move];
  if ((maze.cells[cell] & bit) === 0) return 'wall';
  const next = cell + dy * maze.grid.width + dx;
  const isLocked = maze.locks?.some(
    ({ door }, index) => door.includes(cell) && door.includes(next) && keys[index] === '0',
  );
  return isLocked ? 'locked' : { cell: next, keys: collectKeys(maze, next, keys) };
}

const createStartState = (maze) => ({
  cell: maze.start,
  keys: collectKeys(maze, maze.start, '0'.repeat(maze.locks?.length ?? 0)),
});

/** Returns the moves of a shortest route from `state`, preferring the moves in `moveOrder`, or undefined. */
export function findShortestMoves(maze, moveOrder = Object.keys(REFERENCE_MOVES), state = createStartState(maze)) {
  const queue = [{ state, moves: [] as string[] }];
  const seenStates = new Set([JSON.stringify(state)]);
  for (const { state, moves } of queue) {
    if (state.cell === maze.finish) return moves;
    for (const move of moveOrder) {
      const next = applyMove(maze, state, move);
      if (typeof next === 'string' || seenStates.has(JSON.stringify(next))) continue;
      seenStates.add(JSON.stringify(next));
      queue.push({ state: next, moves: [...moves, move] });
    }
  }
  return undefined;
}

export function walkMoves(maze, moves: string[]) {
  let state = createStartState(maze);
  let illegalMove = null;
  for (const [index, move] of moves.entries()) {
    const next = applyMove(maze, state, move);
    if (typeof next === 'string') {
      const position = [state.cell % maze.grid.width, Math.floor(state.cell / maze.grid.width)];
      illegalMove = { index, move, position, reason: next };
      break;
    }
    state = next;
  }
  const shortestSteps = findShortestMoves(maze)?.length ?? null;
  const solved = !illegalMove && state.cell === maze.finish;
  const remainingSteps = findShortestMoves(maze, undefined, state)?.length;
  return {
    valid: !illegalMove,
    solved,
    optimal: solved && moves.length === shortestSteps,
    steps: moves.length,
    shortestSteps,
    illegalMove,
    progress: solved ? 1 : shortestSteps ? Math.max(0, 1 - remainingSteps / shortestSteps) : 0,
  };
}
