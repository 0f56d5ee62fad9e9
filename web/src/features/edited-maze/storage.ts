// Converts between an edited maze and the value of the `edited` option: the encoded maze or, if that is too long for a
// link, a reference to it in sessionStorage.

import { drawSeed, type Maze, SettingError } from 'mazewright';
import type { AppOptions } from '../../store/options';
import { readSessionValue, writeSessionValue } from '../../store/session';
import { setOptions } from '../../store/store';
import { decodeMaze } from './codec';

/** The maximum length, in characters, of an encoded maze in a URL. */
export const MAX_LINK_LENGTH = 100_000;
const SESSION_PREFIX = 'session.';
const SESSION_KEY = 'editedMaze';
const MAX_CACHED_MAZES = 200;

/** The recently stored mazes by option value, oldest first. sessionStorage has room for only the latest large maze. */
const cachedMazes = new Map<string, Maze>();

export const isStoredInSession = (edited: string): boolean => edited.startsWith(SESSION_PREFIX);

/**
 * Makes `maze`, whose result of `encodeMaze` is `text`, the current maze, and applies `changes` in the same history
 * entry. Resolves to whether the change was committed.
 */
export function storeEditedMaze(maze: Maze, text: string, changes: AppOptions): Promise<boolean> {
  const edited = text.length > MAX_LINK_LENGTH ? SESSION_PREFIX + drawSeed() : text;
  cachedMazes.set(edited, maze);
  if (cachedMazes.size > MAX_CACHED_MAZES) cachedMazes.delete(cachedMazes.keys().next().value as string);
  const result = setOptions({ ...changes, edited });
  // `setOptions` clears the displayed errors, so a storage failure must be reported after it.
  if (edited !== text) writeSessionValue(SESSION_KEY, { edited, text });
  return result;
}

/** Resolves to the maze for a value of the `edited` option. Rejects with a `SettingError` if there is none. */
export async function loadEditedMaze(edited: string): Promise<Maze> {
  const cachedMaze = cachedMazes.get(edited);
  if (cachedMaze) return cachedMaze;
  if (!isStoredInSession(edited)) return decodeMaze(edited);
  const saved = readSessionValue<{ edited: string; text: string }>(SESSION_KEY);
  if (saved?.edited === edited) return decodeMaze(saved.text);
  throw new SettingError('edited-maze-missing', 'edited', "refers to a maze that is not in this tab's sessionStorage");
}
