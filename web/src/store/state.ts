// The types of the settings state, and the selectors that read it.

import { formats } from 'mazewright/formats';
import { isMenuView, type MenuViewName, type ViewName } from '../shell/view-names';
import { resolveFormat } from './format-support';
import type { AppOptions, MazeOptions, OutputOptions, ShellOptions } from './options';
import type { ViewSettings } from './schema';

/** Identifies a separate copy of the output options. The five tabs share one scope, and each menu view has its own. */
export type ScopeName = 'tabs' | MenuViewName;

/** The options whose unit depends on the format: pixels, tiles, metres or millimetres. */
export const LENGTH_NAMES = ['passage', 'wall', 'margin', 'wallHeight'] as const;

type LengthName = (typeof LENGTH_NAMES)[number];

interface OutputScope {
  readonly output: Omit<OutputOptions, LengthName>;
  /** The length options per unit, keyed by the result of `getLengthGroup`. */
  readonly lengths: Readonly<Record<string, Pick<OutputOptions, LengthName>>>;
}

/** The settings of all views. It is plain data, so a history entry can store it. */
export interface SettingsState {
  readonly shell: ShellOptions;
  readonly maze: MazeOptions;
  readonly scopes: Readonly<Partial<Record<ScopeName, OutputScope>>>;
  readonly views: ViewSettings;
  /** The seed of an unversioned URL to which the migration added a decoy bias. The bias applies only to that seed. */
  readonly migratedSeed?: string | null;
}

export const INITIAL_SETTINGS: SettingsState = {
  shell: {},
  maze: {},
  scopes: {},
  views: { watch: {}, play: {}, book: {}, rows: {}, plane: {} },
};

export const getScopeName = (view: ViewName | undefined): ScopeName => (isMenuView(view) ? view : 'tabs');

/** Returns a key that is equal for formats that measure lengths in the same unit. */
export function getLengthGroup(options: AppOptions): string {
  // `options.grid` is the grid of the tabs' maze, which a menu view does not show.
  const format = resolveFormat((!isMenuView(options.view) && options.grid) || 'square', options);
  const { settings, grids } = formats[format];
  // The formats that support `heat` are images, and those that support only the square grid are tile maps.
  return settings.includes('heat') ? 'image' : grids.length === 1 ? 'tiles' : format;
}

/** Returns the options in effect in the active view. */
export function selectOptions({ shell, maze, scopes }: SettingsState): AppOptions {
  const scope = scopes[getScopeName(shell.view)];
  const options = { ...shell, ...maze, ...scope?.output };
  return { ...options, ...scope?.lengths[getLengthGroup(options)] };
}
