// Keeps a later volume of a series distinct from the earlier ones.

import { SettingError } from '../core/errors.js';
import type { Maze } from '../core/maze.js';
import { fromJson } from '../formats/json/read.js';
import { type BookProject, PROJECT_FORMAT } from './project/types.js';
import type { LoadedTheme } from './themes/theme.js';

/** What the earlier volumes contain. */
export interface EarlierVolumes {
  /** The number of the new volume, from 1. */
  readonly nextVolume: number;
  readonly mazes: readonly Maze[];
  /** For each page of the theme, the number of puzzles that were made from it. */
  readonly themePageUseCounts: readonly number[];
}

/** Returns what `projects` contain. Only those whose theme has the title and the page count of `theme` have used it. */
export function readEarlierVolumes(projects: readonly BookProject[] = [], theme?: LoadedTheme): EarlierVolumes {
  if (
    !Array.isArray(projects) ||
    projects.some((project) => project?.format !== PROJECT_FORMAT || !Array.isArray(project.pages))
  )
    throw new SettingError('bad-value', 'excludeProjects', 'must be an array of book projects', { value: '' });
  const mazes: Maze[] = [];
  const themePageUseCounts = theme?.pages.map(() => 0) ?? [];
  for (const project of projects as readonly BookProject[]) {
    const hasSameTheme =
      project.theme?.icons.length === theme?.pages.length &&
      JSON.stringify(project.theme?.title) === JSON.stringify(theme?.title);
    for (const page of project.pages) {
      if (page.type !== 'puzzle') continue;
      mazes.push(fromJson(page.maze));
      if (hasSameTheme && Number(page.themePage) < themePageUseCounts.length)
        themePageUseCounts[Number(page.themePage)]++;
    }
  }
  return { nextVolume: 1 + Math.max(0, ...projects.map(({ volume }) => volume)), mazes, themePageUseCounts };
}
