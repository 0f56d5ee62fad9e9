import { findMazeDefects, solve } from 'mazewright';
import type { EditSnapshot } from '../../store/reducer';

export interface MazeAnalysis extends ReturnType<typeof findMazeDefects> {
  /** The shortest route between the endpoints. It is empty if there is none. */
  readonly solution: readonly number[];
}

/** Computes the results that the canvas shows in the same frame as an edit. */
export function analyzeSnapshot({ maze, start, finish }: EditSnapshot): MazeAnalysis {
  return { ...findMazeDefects(maze, start), solution: solve(maze, start, finish) };
}
