import type { Maze } from 'mazewright';
import type { MazeScene } from '../../../canvas/scene';
import { displayedMaze, validateMazeOptions } from '../../../store/maze/displayed-maze';
import { reduceSettings } from '../../../store/reducer';
import { selectOptions } from '../../../store/state';
import { committedSettings } from '../../../store/store';

/**
 * Resolves to the maze of the Make view, with its endpoints. Generates it if `displayedMaze` is absent or outdated, as
 * when the user left Make before a change was displayed.
 */
export async function loadMazeFromMake(): Promise<Maze> {
  const settings = reduceSettings(committedSettings.peek(), { type: 'setOptions', changes: { view: undefined } });
  (await validateMazeOptions(selectOptions(settings)))?.();
  const { maze, start, finish } = displayedMaze.peek() as MazeScene;
  // A stored solution may belong to other endpoints than those that the user placed.
  return start === undefined ? maze : { ...maze, start, finish, solution: undefined };
}
