// Converts a plan to a project.

import type { Maze } from '../../core/maze.js';
import { toJson } from '../../formats/to-string.js';
import { pickDefinedFields } from '../../maze/added-fields.js';
import type { BookPlan, BookPuzzle } from '../plan.js';
import type { LoadedTheme, SceneIcons } from '../themes/theme.js';
import { AssetCollector } from './assets.js';
import { type BookProject, PROJECT_FORMAT, PROJECT_VERSION, type ProjectIcon, type ProjectPage } from './types.js';
import { projectSettings } from './validate.js';

/** The user's files that a project stores beside its plan. */
export interface ProjectFiles {
  /** The font of all text: the bytes that `host.font` would return. */
  readonly font?: Uint8Array;
  /** The image file that fills the front cover. */
  readonly coverPicture?: Uint8Array;
}

export const encodeMaze = (maze: Maze, solution: readonly number[]): object => JSON.parse(toJson(maze, { solution }));

/** Returns `object` without its undefined fields, as it would be after saving and opening. */
export function omitUndefined<Fields extends object>(object: Fields): Fields {
  return pickDefinedFields(object, Object.keys(object)) as Fields;
}

export function convertPlanToProject(plan: BookPlan, files: ProjectFiles): BookProject {
  const collector = new AssetCollector();
  const addIcons = ({ start, finish }: SceneIcons): [ProjectIcon, ProjectIcon] => [
    collector.addIcon(start),
    collector.addIcon(finish),
  ];
  const convertPuzzle = (puzzle: BookPuzzle): ProjectPage => {
    const { number, level, style, age, scene, maze, solution, tint = number, illustration } = puzzle;
    return omitUndefined({
      id: `${number}`,
      type: 'puzzle',
      caption: puzzle.caption ?? scene?.caption ?? '',
      level,
      style,
      age,
      tint,
      illustration,
      icons: scene && addIcons(scene.coverIcons),
      framed: scene?.isFramed || undefined,
      upward: scene?.isUpward || undefined,
      themePage: scene && scene.index >= 0 ? scene.index : undefined,
      maze: encodeMaze(maze, solution),
    });
  };
  const pages = plan.puzzles.map(convertPuzzle);
  for (const [index, { precedingPuzzleCount, ...page }] of (plan.insertedPages ?? []).entries()) {
    const content = page.type === 'image' ? { ...page, image: collector.addFile(page.image) } : page;
    pages.splice(precedingPuzzleCount + index, 0, { id: `inserted-${index + 1}`, ...content });
  }
  const theme = plan.settings.theme as LoadedTheme | undefined;
  const { font = plan.font, coverPicture = plan.coverPicture } = files;
  const options = Object.entries(plan.settings).filter(([name]) => Object.hasOwn(projectSettings, name));
  return omitUndefined({
    format: PROJECT_FORMAT,
    version: PROJECT_VERSION,
    seed: plan.seed,
    volume: plan.volume ?? 1,
    // The defaults are stored too, so that a later release with other defaults gives the same book.
    options: omitUndefined(Object.fromEntries(options)),
    theme: theme && omitUndefined({ title: theme.title, color: theme.color, icons: theme.coverPages.map(addIcons) }),
    font: font && collector.addFile(font),
    coverPicture: coverPicture && collector.addFile(coverPicture),
    pages,
    assets: collector.assets,
  });
}
